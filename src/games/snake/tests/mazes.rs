//! The maze reader and the built-in mazes.

use super::*;
use crate::games::snake::maze::{BUILT_IN, CHOICES, read};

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
    let world = World::new(read("..######\n########\n########\n########").unwrap(), Rules::BASE, 1).unwrap();
    assert_eq!(world.board.spots(&|spot| world.board.tile(spot) != Tile::Wall), [18, 19, 20, 21, 22]);
}

#[test]
fn built_in_mazes_have_no_dead_ends_and_leave_the_starts_clear() {
    for ((name, text), (choice, _)) in BUILT_IN.iter().zip(CHOICES) {
        assert!(name.starts_with(choice));
        let board = read(text).unwrap();
        for spot in board.all(Tile::Free) {
            assert!(Heading::ALL.iter().filter_map(|&way| board.next(spot, way)).count() > 1, "{name}: {spot}");
        }
        for snakes in [1, 2] {
            let mut world = World::new(read(text).unwrap(), Rules { snakes, ..Rules::BASE }, 1).unwrap();
            assert_eq!(world.board.all(Tile::Wall), board.all(Tile::Wall), "{name}");
            drive(&mut world, "rrrrr");
            assert!(!world.is_over(), "{name}");
        }
    }
}
