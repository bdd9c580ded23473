//! Makes a level of a room. Many starts are proposed, those that need the idea are kept, and the solver judges the
//! most promising. All of it is counted work, so a room and its seed give the same level until the solver changes.

use pocket_arcade::internal::Rng;
use pocket_arcade::internal::sokoban::rules::Play;
use rustc_hash::FxHashSet;

use crate::appraisal::{Tracks, solve};
use crate::breeding::breed;
use crate::ideas::{Idea, careless_wins};
use crate::layouts::{layout, looks, with_hero};
use crate::pulling;
use crate::pushing::Pusher;
use crate::puzzle::Puzzle;
use crate::rooms::Room;

const MOST_LAYOUTS: usize = 1_500;
/// Positions to pull through: for all of a room's layouts, and for any one.
const MOST_STARTS: usize = 4_000_000;
const MOST_STARTS_A_LAYOUT: usize = 500_000;
const PROPOSALS_A_LAYOUT: usize = 8;
/// Positions to push through in testing the idea: for all proposals, and for any one.
const IDEA_PATIENCE: u32 = 400_000;
pub const PATIENCE_A_LEVEL: u32 = 40_000;
const MOST_NEEDY: usize = 200;
const FINALISTS: usize = 40;

pub struct Proposal {
    pub puzzle: Puzzle,
    /// For all that is known before the solver has seen it.
    pub score: i32,
}

pub fn place(room: &Room, idea: Idea) -> Option<Play> {
    let mut rng = Rng::new(room.seed);
    let mut proposals = if room.is_scattered { breed(room, idea, &mut rng) } else { pull(room, idea, &mut rng) };
    proposals.sort_by_key(|proposal| -proposal.score);
    let mut patience = IDEA_PATIENCE;
    let mut needy = Vec::new();
    for Proposal { puzzle, mut score } in proposals {
        let allowed = patience.min(PATIENCE_A_LEVEL);
        let mut pusher = Pusher { patience: allowed };
        if idea.is_needed(&puzzle, &mut pusher) {
            if idea == Idea::Order {
                score -= 4 * (2 * careless_wins(&puzzle, 40) + 1).ilog2() as i32;
            }
            needy.push(Proposal { puzzle, score });
        }
        patience -= allowed - pusher.patience;
        if patience == 0 || needy.len() == MOST_NEEDY {
            break;
        }
    }
    needy.sort_by_key(|proposal| -proposal.score);
    let judged = needy.iter().take(FINALISTS).filter_map(|proposal| judge(proposal, room, idea));
    let (_, puzzle) = judged.min_by_key(|(score, _)| -score)?;
    finish(puzzle)
}

/// The final score, and the puzzle without its wasted floor.
fn judge(Proposal { puzzle, score }: &Proposal, room: &Room, idea: Idea) -> Option<(i32, Puzzle)> {
    let (won, effort) = solve(puzzle, 200, 60)?;
    let tracks = Tracks::of(&won);
    let trimmed = Puzzle { floor: tracks.puzzle.floor & !tracks.wasted, ..tracks.puzzle };
    let still_needs_it = tracks.wasted == 0 || idea.is_needed(&trimmed, &mut Pusher { patience: PATIENCE_A_LEVEL });
    still_needs_it.then_some((score + tracks.worth(room, idea, effort), trimmed))
}

/// Finds the par. A shorter solution may leave more floor unused, which then goes too.
fn finish(puzzle: Puzzle) -> Option<Play> {
    let (won, _) = solve(&puzzle, 2_000, 400)?;
    let Tracks { puzzle, wasted, .. } = Tracks::of(&won);
    if wasted == 0 { Some(won) } else { finish(Puzzle { floor: puzzle.floor & !wasted, ..puzzle }) }
}

fn pull(room: &Room, idea: Idea, rng: &mut Rng) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    let mut seen = FxHashSet::default();
    let mut spent = 0;
    for _ in 0..MOST_LAYOUTS {
        let Some((layout, _)) = layout(room, rng) else { continue };
        let images = room.symmetries().into_iter().map(|symmetry| room.grid.image(layout.goals, symmetry));
        if !seen.insert((layout.floor, images.min())) {
            continue;
        }
        let starts = pulling::starts(&layout, room.carries, MOST_STARTS_A_LAYOUT);
        let symmetries = layout.grid.symmetries(&[layout.floor, layout.goals]);
        let deepest = starts.last().map_or(0, |start| start.carries);
        let mut ranked = Vec::new();
        for start in starts.iter().filter(|start| start.carries + 3 >= deepest) {
            let puzzle = Puzzle { boxes: start.boxes, ..layout };
            let is_as_drawn = room.fixed_boxes & !start.boxes == 0 && room.hero & !start.reach == 0;
            if is_as_drawn && start.reach & !layout.goals != 0 && idea.suits(&puzzle, start.reach) {
                let score = looks(&puzzle, &symmetries, idea) - 4 * room.carries.abs_diff(start.carries) as i32;
                ranked.push((-score, rng.next_u32(), start));
            }
        }
        ranked.sort_by_key(|&(score, lot, _)| (score, lot));
        for (place, (score, _, start)) in (0..).zip(ranked.into_iter().take(PROPOSALS_A_LAYOUT)) {
            // A layout's runners-up give way to other layouts.
            let puzzle = with_hero(room, Puzzle { boxes: start.boxes, ..layout }, start.reach);
            proposals.push(Proposal { puzzle, score: -score - place / 2 });
        }
        spent += starts.len();
        if spent > MOST_STARTS {
            break;
        }
    }
    proposals
}
