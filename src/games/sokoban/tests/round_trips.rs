//! Whatever is written is read back the same, in every notation.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Board, board, lurd, random_board, read_collection, seeded};
use crate::engine::Rng;
use crate::games::sokoban::files::Level;
use crate::games::sokoban::rules::{Direction, Step};

fn boards() -> impl Strategy<Value = Board> {
    any::<u32>().prop_map(|seed| random_board(&mut Rng::new(seed)))
}

/// Notes with every mark that means something to a reader.
fn notes() -> impl Strategy<Value = String> {
    "[a-z倉#$@<&:;*\"]([a-z0-9倉é#$@.<>&:;*\"' ]{0,12}[a-z#$])?"
}

fn levels() -> impl Strategy<Value = Vec<Level>> {
    let level = (boards(), notes(), notes()).prop_map(|(board, title, author)| Level {
        title,
        author,
        ..Level::new(Ok(board))
    });
    proptest::collection::vec(level, 1..4)
}

/// As in `3#2-`.
fn run_lengths(text: &str) -> String {
    let run = |run: &[u8]| format!("{}{}", run.len(), char::from(run[0]));
    text.as_bytes().chunk_by(u8::eq).map(run).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn levels_come_back_from_sok_with_any_line_end(levels in levels(), end in select(&["\n", "\r\n", "\r"][..])) {
        let text = levels.iter().map(Level::text).collect::<Vec<_>>().join("\n").replace('\n', end);
        prop_assert_eq!(read_collection(&text).unwrap().levels, levels);
    }

    #[test]
    fn levels_come_back_from_slc(levels in levels()) {
        let mut text = String::from("<?xml version=\"1.0\"?>\n<SokobanLevels><LevelCollection>\n");
        for level in &levels {
            let [title, author] = [&level.title, &level.author].map(quick_xml::escape::escape);
            let rows = level.board.as_ref().unwrap().rows().join("</L>\n<L>");
            text += &format!("<Level Id=\"{title}\" Copyright=\"{author}\"><L>{rows}</L></Level>\n");
        }
        text += "</LevelCollection></SokobanLevels>";
        prop_assert_eq!(read_collection(&text).unwrap().levels, levels);
    }

    #[test]
    fn a_board_comes_back_from_one_line_of_run_lengths(original in boards()) {
        let rows: Vec<_> = original.rows().iter().map(|row| run_lengths(&row.replace(' ', "-"))).collect();
        prop_assert_eq!(board(&rows.join("|")), original);
    }

    #[test]
    fn moves_come_back_plain_or_counted(moves in proptest::collection::vec((select(&Direction::ALL[..]), any::<bool>()), 0..60)) {
        let steps: Vec<_> = moves.iter().map(|&(direction, pushed)| Step { direction, pushed }).collect();
        let directions: Vec<_> = steps.iter().map(|step| step.direction).collect();
        let text = lurd::write(&steps);
        prop_assert_eq!(&lurd::read(&text).unwrap(), &directions);
        prop_assert_eq!(&lurd::read(&run_lengths(&text)).unwrap(), &directions);
    }
}

const SAMPLE: &str = "; One\n#######\n#@ $ .#\n#######\nSolution: rRR\n\n *\n-\n#####\n#+$ #\n#   #\n#####\nTitle: <b>\n\
    7#|#p-b-.#|2(7#|)\n<Level Id=\"é\"><L>#</L></Level>";

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn whatever_loads_from_a_damaged_file_is_written_back_the_same(slips in proptest::collection::vec(any::<(Index, Index, bool)>(), 0..6)) {
        let letters: Vec<char> = SAMPLE.chars().collect();
        let mut text = letters.clone();
        for (place, letter, inserts) in slips {
            let place = place.index(text.len());
            let replaced = if inserts { place..place } else { place..place + 1 };
            text.splice(replaced, [*letter.get(&letters)]);
        }
        let collection = read_collection(&String::from_iter(text));
        prop_assume!(collection.is_ok());
        for level in collection.unwrap().levels {
            if let Ok(original) = &level.board {
                prop_assert_eq!(&board(&level.text()), original, "{}", level.text());
            }
        }
    }
}
