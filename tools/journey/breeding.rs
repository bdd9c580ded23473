//! Finds starts in a room that has too many to pull through. Boxes are laid in patterns, the solver tries each, and the
//! best so far are varied.

use pocket_arcade::internal::Rng;
use rustc_hash::FxHashSet;

use crate::appraisal::{Tracks, solve};
use crate::grid::{Squares, Symmetry, pick};
use crate::ideas::Idea;
use crate::layouts::{layout, looks, pattern, with_hero};
use crate::placing::Proposal;
use crate::pushing::Pusher;
use crate::puzzle::Puzzle;
use crate::rooms::Room;

/// How many starts are proposed at most, and how many that are not plainly lost go to the solver.
const MOST_STARTS: usize = 4_000;
const TRIALS: usize = 300;
/// How many of the best are varied.
const PARENTS: usize = 5;
/// Positions in which to show that a start needs its idea, and the score for it.
const IDEA_PATIENCE: u32 = 3_000;
const IDEA_SCORE: i32 = 30;

struct Specimen {
    proposal: Proposal,
    /// Those that its boxes and goals keep.
    symmetries: Vec<Symmetry>,
    /// The proposal's score, with what the solver made of it.
    fitness: i32,
}

pub fn breed(room: &Room, idea: Idea, rng: &mut Rng) -> Vec<Proposal> {
    let mut herd: Vec<Specimen> = Vec::new();
    let mut seen = FxHashSet::default();
    let mut trials = 0;
    for _ in 0..20 * MOST_STARTS {
        let is_varied = herd.len() >= PARENTS && !rng.one_in(5);
        let parent = if is_varied { rng.pick(&herd[..PARENTS]) } else { None };
        let begun = match parent {
            Some(parent) => vary(room, parent, rng),
            None => layout(room, rng),
        };
        let Some((partial, symmetries)) = begun else { continue };
        let Some(puzzle) = complete(room, idea, partial, &symmetries, rng) else { continue };
        let is_new = seen.insert([puzzle.floor, puzzle.goals, puzzle.boxes, puzzle.hero]);
        if is_new && !Pusher::for_a_glance().is_lost(&puzzle) {
            trials += 1;
            herd.extend(appraise(room, idea, puzzle, symmetries));
            herd.sort_by_key(|specimen| -specimen.fitness);
        }
        if trials == TRIALS || seen.len() == MOST_STARTS {
            break;
        }
    }
    eprintln!("{}: {} starts, {trials} tried, {} solved", room.title, seen.len(), herd.len());
    herd.into_iter().map(|specimen| specimen.proposal).take(2 * PARENTS).collect()
}

/// Lifts a symmetric set of boxes, or moves one of goals, or settles one of the open walls otherwise.
fn vary(room: &Room, parent: &Specimen, rng: &mut Rng) -> Option<(Puzzle, Vec<Symmetry>)> {
    let mut puzzle = parent.proposal.puzzle;
    let symmetries = &parent.symmetries;
    let without_some = |squares: Squares, rng: &mut Rng| squares & !room.grid.orbit(pick(rng, squares), symmetries);
    match rng.below(5) {
        0 => {
            let kept = room.goals | without_some(puzzle.goals, rng);
            puzzle.goals = pattern(room, kept, room.goal_spots(puzzle.floor), symmetries, rng)?;
        }
        1 => {
            puzzle.floor ^= room.grid.orbit(pick(rng, room.optional_floor), &room.symmetries());
            puzzle.boxes &= puzzle.floor;
        }
        _ => puzzle.boxes = without_some(puzzle.boxes, rng),
    }
    (puzzle.goals & !puzzle.floor == 0 && room.grid.is_connected(puzzle.floor)).then(|| (puzzle, symmetries.clone()))
}

/// Adds the boxes that are missing, and the hero.
fn complete(room: &Room, idea: Idea, partial: Puzzle, symmetries: &[Symmetry], rng: &mut Rng) -> Option<Puzzle> {
    let Puzzle { grid, floor, goals, .. } = partial;
    let spots = partial.live() & if matches!(idea, Idea::Returning | Idea::Doors) { !0 } else { !goals };
    let boxes = pattern(room, partial.boxes & spots | room.fixed_boxes, spots, symmetries, rng)?;
    let free = floor & !boxes;
    let reach = grid.flood(if room.hero == 0 { pick(rng, free & !goals) } else { room.hero }, free);
    let puzzle = Puzzle { boxes, ..partial };
    let is_frozen = grid.fourth_corners(!free) & boxes & !goals != 0;
    let has_room = reach & !goals != 0 && reach & boxes == 0;
    (!is_frozen && has_room && idea.suits(&puzzle, reach)).then(|| with_hero(room, puzzle, reach))
}

fn appraise(room: &Room, idea: Idea, puzzle: Puzzle, symmetries: Vec<Symmetry>) -> Option<Specimen> {
    // A level that takes the solver longer than this is no journey's.
    let (won, effort) = solve(&puzzle, 30, 8)?;
    let tracks = Tracks::of(&won);
    let miss = room.carries.abs_diff(tracks.carries) as i32;
    let needs_idea = idea.is_needed(&puzzle, &mut Pusher { patience: IDEA_PATIENCE });
    let score = looks(&puzzle, &room.grid.symmetries(&[puzzle.floor, puzzle.goals]), idea) - miss;
    let fitness = score + tracks.worth(room, idea, effort) + if needs_idea { IDEA_SCORE } else { 0 };
    Some(Specimen { proposal: Proposal { puzzle, score }, symmetries, fitness })
}
