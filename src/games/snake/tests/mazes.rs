//! The maze reader and the built-in mazes.

use super::*;
use crate::engine::Choice;
use crate::engine::testing::seeded;
use crate::games::snake::catalogue::CATALOGUE;
use crate::games::snake::files::read;
use crate::games::snake::options::Maze;
use proptest::prelude::*;

const CLEAN: &str = "#....#\n......\n......\n......\n##..##\n";

#[test]
fn a_maze_reads_the_same_however_it_was_saved() {
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "  \r"),
        CLEAN.replace('\n', "\n\n"),
        format!("\u{feff}My maze\n# by me\n\n{CLEAN}"),
        CLEAN.lines().map(|row| format!("\t  {row}\n")).collect(),
        "#    #\n.\n.\n.\n##  ##".into(),
    ] {
        let board = read(&text).unwrap();
        assert_eq!((board.width, board.all(Tile::Wall)), (6, vec![0, 5, 24, 25, 28, 29]), "{text:?}");
    }
}

#[test]
fn refusals_name_the_cause() {
    let message = |text: &str| read(text).err().unwrap().to_string();
    assert!(message("####\n#.é#\n").starts_with("line 2: column 3 is neither"));
    assert!(message("##x#\n....\n....\n....\n....").starts_with("line 1:"));
    assert!(message("").ends_with("this is 0x0"));
    assert!(message(&format!("{}\n", ".".repeat(101)).repeat(4)).ends_with("this is 101x4"));
}

#[test]
fn a_maze_gives_way_to_the_snake_and_holds_no_food_out_of_reach() {
    let world = World::new(read("..######\n########\n########\n########").unwrap(), BASE, 1).unwrap();
    assert_eq!(world.board.spots(&|spot| world.board.tile(spot) != Tile::Wall), [18, 19, 20, 21, 22]);
}

#[test]
fn built_in_mazes_have_no_dead_ends_and_leave_the_starts_clear() {
    for name in Maze::all().into_iter().map(Maze::name) {
        let text = CATALOGUE.revision(name, "").unwrap().text();
        let board = read(text).unwrap();
        for spot in board.all(Tile::Free) {
            assert!(Heading::ALL.iter().filter_map(|&way| board.next(spot, way)).count() > 1, "{name}: {spot}");
        }
        for snakes in [1, 2] {
            let mut world = World::new(read(text).unwrap(), Recipe { snakes, ..BASE }, 1).unwrap();
            assert_eq!(world.board.all(Tile::Wall), board.all(Tile::Wall), "{name}");
            drive(&mut world, "rrrrr");
            assert!(!world.is_over(), "{name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_maze_reads_back_as_it_was_written(
        (width, walls) in (4..30usize, 4..30usize)
            .prop_flat_map(|(width, height)| (Just(width), prop::collection::vec(any::<bool>(), width * height))),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        indent in 0..5usize,
    ) {
        let row = |row: &[bool]| row.iter().map(|&is_wall| if is_wall { '#' } else { '.' }).collect::<String>();
        let text: String = walls.chunks(width).map(|cells| " ".repeat(indent) + &row(cells) + line_end).collect();
        let board = read(&text).unwrap();
        prop_assert_eq!(board.width as usize, width);
        prop_assert_eq!(board.tiles.iter().map(|&tile| tile == Tile::Wall).collect::<Vec<_>>(), walls);
    }
}
