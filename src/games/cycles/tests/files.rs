use proptest::prelude::*;

use crate::engine::testing::seeded;
use crate::engine::{Rng, Size};
use crate::games::cycles::files::{self, colour};
use crate::games::cycles::rules::{Caprice, Cell, Direction, Entry, MAX_CYCLES, MAX_SIDE, Roster, Speed, Tile};

const SIZE: Size = Size::new(10, 10);
const CLEAN: &str = "red,2,1,2,0,3\nblue,7,8,9,2,0,0\n";

fn read(text: &str) -> Result<Roster, String> {
    files::read(text, Some(SIZE)).map_err(|error| error.to_string())
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    for text in [
        "red;2;1;2;0;3\r\nblue;7;8;9;2;0;0",
        "red\t2\t1\t2\t0\t3\t\rblue\t7\t8\t9\t2\t0\t0\r",
        "  RED   east 1 2 0 3 yes\n\n  Blue  North-West  8 9 2 0 no\n",
        "Race 3, 2024\n\n#f00, E, 1, 2, 0, 3, TRUE\n0000FF, nw, 8, 9, 2, 0, FALSE\n,,,,,,\n",
        "##########\n# My race\n##########\nred,2,1,2,0,3\n# blue,0,0,0,0,0\n// two\nblue,7,8,9,2,0,0",
        ";red;2;1,0;2,00;0;3\n;blue;7;8.0;9;2;0;0",
        ",,\n,My race\n,colour,direction,x,y,speed,caprice,alive\n,red,E,1,2,0,3\n,# the spare\n,blue,NW,8,9,2,0,no",
        "\tred\tE\t1\t2\t0\t3\n\"# one, then the other\"\n\tblue\tNW\t8\t9\t2\t0\tno",
        "sep=,\n#,Notes,Start Y,Start X,Color,Heading,Alive,Caprice,Speed\n1,\"a; \"\"b\"\", c\",2,1,red,E,,3,0\n2,,9,8,blue,NW,n,0,2",
    ] {
        assert_eq!(read(text), read(CLEAN), "{text:?}");
    }
    assert_eq!(read(CLEAN).unwrap().entries.len(), 2);
}

#[test]
fn a_refusal_names_the_line_and_the_column() {
    let crowd: String = (0..65).map(|index| format!("red,0,{},{},0,0\n", index % 10, index / 10)).collect();
    for (text, cause) in [
        ("rde,2,1,2,0,3", "line 1, column 1 (colour)"),
        ("Title\nred,8,1,2,0,3", "line 2, column 2 (direction)"),
        ("red,2,-1,2,0,3", "line 1, column 3 (x): expected a whole number from 0 to 499, found \"-1\""),
        ("red,2,10,2,0,3", "10 is outside the arena, which ends at 9. Choose a larger size"),
        ("y,x,colour,direction,speed,caprice\n10,1,red,2,0,0", "line 2, column 1 (y)"),
        ("red,2,1,2,1.5,3", "line 1, column 5 (speed)"),
        ("red,E,1,2", "line 1, column 5 (speed): expected a whole number from 0 to 2, found nothing"),
        ("red,2,1,2,0,4", "column 6 (caprice)"),
        ("red,2,1,2,0,3,maybe", "column 7 (alive)"),
        ("red,2,1,2,0,3,1,1", "line 1: more than 7 columns"),
        ("red,2,1,2,0,3\n\nblue,0,1,2,0,0", "line 3, column 3 (x): another cycle already starts at 1, 2"),
        ("colour,x,y,speed,caprice", "line 1: the header has no direction column"),
        ("colour,direction,x,x,y,speed,caprice", "two x columns"),
        ("#..\n..", "line 2: this row of the map"),
        (&crowd, "line 65: a race is limited to 64 cycles"),
        ("just words", "no cycles found"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(cause), "{text:?} gave {message}");
    }
}

#[test]
fn cycles_with_no_colour_get_the_usual_ones() {
    let coloured = read("tomato,2,1,2,0,3\ndodgerblue,7,8,9,2,0,0").unwrap();
    for text in [",2,1,2,0,3\n,NW,8,9,2,0,0", "colour;direction;x;y;speed;caprice;alive\n;2;1;2;0;3\n;7;8;9;2;0;0"] {
        assert_eq!(read(text).as_ref(), Ok(&coloured), "{text:?}");
    }
}

#[test]
fn a_stated_size_is_read_however_it_was_saved() {
    for line in ["arena size,300x200", ",Arena size,300 × 200,,,", "\"arena size\";\"300X200\"", "Arena size: 300x200"]
    {
        assert_eq!(read(&format!("{line}\nred,E,299,199,1,1")).unwrap().size, Some(Size::new(300, 200)), "{line}");
    }
}

#[test]
fn a_map_is_stretched_and_cleared_around_a_start() {
    let arena = read("red,0,9,9,0,0\n#.\n.#").unwrap().arena(SIZE);
    let tiles = [(4, 4), (5, 4), (5, 5), (8, 8), (9, 9)].map(|(x, y)| arena.get(Cell::new(x, y)));
    assert_eq!(tiles, [Tile::WALL, Tile::FREE, Tile::WALL, Tile::FREE, Tile::trail(0)]);
}

fn any_entry(size: Size) -> impl Strategy<Value = Entry> {
    let colour = prop_oneof![0..=0xff_ffff_u32, prop::sample::select(&colour::USUAL[..])];
    let at = (0..size.width, 0..size.height).prop_map(|(x, y)| Cell::new(x, y));
    let direction = prop::sample::select(&Direction::ALL[..]);
    let speed = prop::sample::select(&Speed::ALL[..]);
    let caprice = prop::sample::select(&Caprice::ALL[..]);
    (colour, direction, at, speed, caprice, any::<bool>()).prop_map(|(colour, direction, at, speed, caprice, alive)| {
        Entry { colour, direction, at, speed, caprice, alive }
    })
}

/// No map, or one with some floor.
fn any_map() -> impl Strategy<Value = Vec<String>> {
    let row = |width| prop::collection::vec(prop::sample::select(&['#', '.'][..]), width).prop_map(String::from_iter);
    (1..9_usize)
        .prop_flat_map(move |width| prop::collection::vec(row(width), 0..6))
        .prop_filter("all wall", |rows| rows.is_empty() || rows.concat().contains('.'))
}

fn any_roster() -> impl Strategy<Value = Roster> {
    (1..=MAX_SIDE, 1..=MAX_SIDE, any::<bool>()).prop_flat_map(|(width, height, is_stated)| {
        let size = Size::new(width, height);
        (prop::collection::vec(any_entry(size), 1..=MAX_CYCLES), any_map()).prop_map(move |(entries, map)| {
            // Stretching has all but the first on a cell sit out.
            let roster = Roster { size: None, entries, map }.stretched(size, size);
            Roster { size: is_stated.then_some(size), ..roster }
        })
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn what_is_written_reads_back(roster in any_roster()) {
        prop_assert_eq!(files::read(&files::write(&roster), None), Ok(roster));
    }

    #[test]
    fn it_also_reads_back_from_a_spreadsheet(
        roster in any_roster(),
        separator in prop::sample::select(&[",", ";", "\t"][..]),
        empty_columns in 0..3_usize,
    ) {
        let margin = separator.repeat(empty_columns);
        let resave = |line: &str| format!("{margin}{}{separator}\r\n", line.replace(',', separator));
        let text: String = files::write(&roster).lines().map(resave).collect();
        prop_assert_eq!(files::read(&text, None), Ok(roster));
    }
}

#[test]
fn scrambled_text_is_refused_or_gives_a_sound_roster() {
    let mut rng = Rng::new(4);
    let letters: Vec<_> = "#.,;\t\n\" 0189-xé倉".chars().collect();
    for _ in 0..5000 {
        let mut text: Vec<char> = format!("colour,direction,x,y,speed,caprice\n{CLEAN}#.\n..").chars().collect();
        for _ in 0..3 {
            let at = rng.below(text.len() as u32) as usize;
            text[at] = *rng.pick(&letters).unwrap();
        }
        if let Ok(roster) = read(&text.into_iter().collect::<String>()) {
            let arena = roster.arena(SIZE);
            assert!(
                (0..)
                    .zip(&roster.entries)
                    .all(|(index, entry)| !entry.alive || arena.get(entry.at) == Tile::trail(index))
            );
        }
    }
}
