//! All that can be undone and redone on a level, as text for a save.
//!
//! A step is a letter, by its direction and its maker. A restart is the count of keys before it, and a semicolon. A bar
//! stands where the player is.

use super::{Board, Direction, Maker, Play, Step};

/// In letters. A longer history is neither written nor read.
const LONGEST: usize = 100_000;
const DIRECTIONS: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
const MAKERS: [Maker; 3] = [Maker::Player, Maker::SameClick, Maker::Computer];
const LETTERS: [&[u8; 4]; 3] = [b"lurd", b"LURD", b"wnes"];

#[derive(Clone, Copy, Debug)]
pub(super) enum Entry {
    Step { step: Step, maker: Maker },
    Restart { keys: u32 },
}

fn alphabet() -> impl Iterator<Item = (char, Direction, Maker)> {
    let of_maker = |(letters, maker): (&'static [u8; 4], Maker)| {
        letters.iter().zip(DIRECTIONS).map(move |(&letter, direction)| (letter.into(), direction, maker))
    };
    LETTERS.into_iter().zip(MAKERS).flat_map(of_maker)
}

/// Nothing where the moves that stand are the whole history.
pub fn write(play: &Play) -> Option<String> {
    let (entries, done) = play.history();
    if entries.len() == play.moves() || entries.len() > LONGEST {
        return None;
    }
    let mut text = String::new();
    for index in 0..=entries.len() {
        text.extend((index == done).then_some('|'));
        match entries.get(index) {
            Some(&Entry::Step { step, maker }) => {
                text.push(alphabet().find(|&(_, way, by)| way == step.direction && by == maker)?.0);
            }
            Some(Entry::Restart { keys }) => text += &format!("{keys};"),
            None => {}
        }
    }
    (text.len() <= LONGEST).then_some(text)
}

/// Nothing if the text is no history of that level. `keys` is the count where the player is.
pub fn read(text: &str, start: &Board, keys: u32) -> Option<Play> {
    if text.len() > LONGEST {
        return None;
    }
    let mut play = Play::new(start);
    let (mut done, mut count) = (0, 0u32);
    for letter in text.chars() {
        match letter {
            '|' => done = play.history().1,
            '0'..='9' => count = count.checked_mul(10)?.checked_add(letter.to_digit(10)?)?,
            ';' if play.moves() > 0 => {
                play.set_keys(std::mem::take(&mut count));
                play.restart();
            }
            _ => {
                let (_, direction, maker) = alphabet().find(|&(known, ..)| known == letter)?;
                play.walk(direction, maker)?;
            }
        }
    }
    while play.history().1 > done {
        play.undo_one();
    }
    play.set_keys(keys);
    Some(play)
}
