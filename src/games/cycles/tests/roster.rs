use crate::engine::Rng;
use crate::games::cycles::arena::{FREE, WALL};
use crate::games::cycles::builtin;
use crate::games::cycles::roster::Roster;

const CLEAN: &str = "red,2,1,2,0,3\nblue,7,8,9,2,0,0\n";

fn read(text: &str) -> Result<Roster, String> {
    Roster::read(text, [10, 10]).map_err(|error| error.to_string())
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
        ("red,2,-1,2,0,3", "line 1, column 3 (x): expected a whole number from 0 to 9, found \"-1\""),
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
fn what_is_written_reads_back() {
    for index in 0..builtin::ROSTERS.len() {
        let roster = Roster { map: builtin::map(index % 5).unwrap(), ..builtin::roster(index, [10, 10]).unwrap() };
        assert_eq!(read(&roster.write()), Ok(roster));
    }
}

#[test]
fn a_map_is_stretched_and_cleared_around_a_start() {
    let arena = read("red,0,9,9,0,0\n#.\n.#").unwrap().arena([10, 10]);
    assert_eq!([[4, 4], [5, 4], [5, 5], [8, 8], [9, 9]].map(|cell| arena.get(cell)), [WALL, FREE, WALL, FREE, 0]);
}

#[test]
fn scrambled_text_is_refused_or_gives_a_sound_roster() {
    let (mut rng, letters) = (Rng::new(4), "#.,;\t\n\" 0189-xé倉".chars().collect::<Vec<_>>());
    for _ in 0..5000 {
        let mut text: Vec<char> = format!("colour,direction,x,y,speed,caprice\n{CLEAN}#.\n..").chars().collect();
        for _ in 0..3 {
            let at = rng.below(text.len() as u32) as usize;
            text[at] = *rng.pick(&letters).unwrap();
        }
        if let Ok(roster) = read(&text.into_iter().collect::<String>()) {
            let arena = roster.arena([10, 10]);
            assert!((0..).zip(&roster.entries).all(|(index, entry)| !entry.alive || arena.get(entry.at) == index));
        }
    }
}
