//! A level's two pars: the fewest moves and the fewest pushes, which seldom come in one solution.

use pocket_arcade::internal::sokoban::files::{Level, lurd};
use pocket_arcade::internal::sokoban::jobs::search::{Outcome, Search};
use pocket_arcade::internal::sokoban::jobs::solver::{Optimised, Optimiser};
use pocket_arcade::internal::sokoban::rules::{Fewest, Play};

/// Of about a millisecond, for each par.
const SLICES: u32 = 1_500;

/// Prints a level as a file holds it, with a second solution if that has fewer pushes. `won` is any win.
pub fn print(level: &Level, won: &Play) {
    let for_moves = shorten(won, Fewest::Moves);
    // The solver's own win may lie in another valley.
    let starts = [Some(for_moves.play.clone()), solve(won)].into_iter().flatten();
    let fewest_pushes = starts.min_by_key(|play| Fewest::Pushes.order(play.counts())).expect("one is given");
    let for_pushes = shorten(&fewest_pushes, Fewest::Pushes);
    // In lower case, which packs better.
    let spelled = |found: &Optimised| lurd::write(&found.play.steps()).to_ascii_lowercase();
    let mut solutions = vec![spelled(&for_moves)];
    if for_pushes.play.pushes() < for_moves.play.pushes() {
        solutions.push(spelled(&for_pushes));
    }
    println!("{}", Level { solutions, ..level.clone() }.text());
    let proof = |found: &Optimised| if found.is_proved { "proved" } else { "not proved" };
    let (moves, pushes) = (for_moves.play.moves(), for_pushes.play.pushes());
    eprintln!("{}: {moves} moves, {}; {pushes} pushes, {}", level.title, proof(&for_moves), proof(&for_pushes));
}

fn shorten(won: &Play, fewest: Fewest) -> Optimised {
    let mut optimiser = Optimiser::new(won, fewest, SLICES);
    std::iter::repeat_with(|| optimiser.run()).flatten().next().expect("it ends")
}

fn solve(won: &Play) -> Option<Play> {
    let mut search = Search::new(won.start());
    let Outcome::Solved(moves) = (0..SLICES / 5).find_map(|_| search.run())? else { return None };
    Play::after(won.start(), &moves).ok()
}
