//! Every format, as people type it, as it is written, and as it goes wrong.

use super::*;
use crate::engine::Rng;
use crate::games::life::sim::tests::{listed, soup};

fn open(tree: &mut Tree, text: &str) -> Result<Moment> {
    let pattern = Pattern::read(tree, text)?;
    pattern.place(tree, pattern.rule.unwrap_or(Rule::LIFE))
}

fn tree() -> Tree {
    Tree::new(64 << 20)
}

#[test]
fn a_glider_is_a_glider_however_it_is_typed() {
    let tree = &mut tree();
    let glider = open(tree, "x = 3, y = 3\nbo$2bo$3o!").unwrap();
    assert_eq!(listed(tree, &glider.cells), [[0, 2], [1, 0], [1, 2], [2, 1], [2, 2]]);
    for text in [
        "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
        "Bob\nbo$2bo$3o! by Richard Guy",
        "x = 3, y = 3,\nrule = Life\n.A$2.A$\n#C the last row\n3A!",
        "\u{a0}\u{a0}x = 0, y = 0\n\n b o $ 2b o $ 3o\n",
        "The glider\n\n\t.O.\n\t..O\n\tOOO\n\n",
        "    *\n     *\n   ***",
        ". o .\n. . o\no o o\n!a note",
        "#Life 1.05\n#D note\n#P 0 0\n\n.*\n..*\n***\n\u{1a}",
        "Glider\n#LIFE 1.06\n1,0\n2\t1\n\n0 2\n1  2\n+2 2\n1 0",
        "1 0\n2 1\n0 2\n1 2\n2 2",
        "[M2]\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2",
        "[m2]\n1 0 0 0 1\n1 0 0 1 1\n1 1 0 1 0\n2 0 0 1 0\n2 2 3 0 0\n1 0 0 1 1\n1 1 0 1 0\n2 6 7 0 0\n3 0 4 0 8",
    ] {
        assert_eq!(open(tree, text), Ok(glider.clone()), "{text}");
    }
}

#[test]
fn bad_files_are_refused_with_the_cause() {
    for (text, cause) in [
        ("", "no pattern found"),
        ("<html>Not found</html>", "no pattern found"),
        ("x = 3, y = 3\nbo$2bo$\n3q!", "line 3"),
        ("x = 2, y = 1\nAB!", "line 2"),
        ("bo$2bq$3o!", "line 1"),
        ("x = 3, y = 1 3o!", "below the header"),
        (".O?.\n..O", "line 1"),
        (".O.\n..O\nthe end", "line 3"),
        ("#Life 1.06\n1 2\n3", "line 3"),
        ("#Life 1.06\n9223372036854775808 0", "line 2"),
        ("#CXRLE Pos=1\nx = 1, y = 1\no!", "line 1"),
        ("#CXRLE Gen=-1\nx = 1, y = 1\no!", "line 1"),
        ("x = 1, y = 1\n999999999999o!", "too many live cells"),
        ("x = 1, y = 1\n4000000000000000000b4000000000000000000bo!", "2^62"),
        ("x = 9, y = 1, rule = B3/S23:T8,8\n9o!", "does not fit"),
        ("#CXRLE Pos=4,0\nx = 1, y = 1, rule = B3/S23:P8,8\no!", "does not fit"),
        ("[M2]\n*********$", "line 2"),
        ("[M2]\n*$\n5 1 0 0 0", "line 3"),
        ("[M2]\n1 0 2 0 0", "two-state"),
        ("[M2]\n500 0 0 0 0", "line 2"),
    ] {
        let error = open(&mut tree(), text).unwrap_err();
        assert!(error.message().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_pattern_without_a_position_is_centred_in_a_bounded_world() {
    let tree = &mut tree();
    let moment = open(tree, "x = 4, y = 3, rule = B3/S23:T20,20\no!").unwrap();
    assert_eq!(listed(tree, &moment.cells), [[-2, -1]]);
    let full = open(tree, "x = 99, y = 99, rule = B3/S23:P5,2\n5o$5o!").unwrap();
    assert_eq!(tree.summary(&full.cells).bounds, Some(full.rule.world.rect()));
}

#[test]
fn the_ends_of_the_64_bit_range_are_read() {
    let tree = &mut tree();
    let moment = open(tree, &format!("#Life 1.06\n{} {}\n{0} {0}", i64::MAX, i64::MIN)).unwrap();
    let (low, high) = (i64::MIN.into(), i64::MAX.into());
    assert_eq!(tree.summary(&moment.cells).bounds, Some(Rect { left: high, top: low, right: high, bottom: high }));
    assert_eq!(Format::Rle.write(tree, &moment, "", MAX_BYTES), Err(too_large()));
    assert_eq!(Format::Plaintext.write(tree, &moment, "", MAX_BYTES), Err(too_large()));
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = Rng::new(5);
    let tree = &mut tree();
    for round in 0..40 {
        let area = Rect::sized([0, 0], rng.between(0, 150).into(), rng.between(1, 40).into());
        let cells = soup(tree, &mut rng, &area, [3, 50, 99][round % 3]);
        let by = [i128::from(rng.between(-99, 99)) << (round * 2), rng.between(-99, 99).into()];
        let rule = Rule::parse("B36/S23").unwrap();
        let moment = Moment { cells: tree.shift(&cells, by).unwrap(), rule, generation: (round as u128) << 90 };
        for format in [Format::Rle, Format::Macrocell] {
            let text = format.write(tree, &moment, "A name", MAX_BYTES).unwrap();
            assert!(format != Format::Rle || text.lines().skip(1).all(|line| line.len() <= 70));
            assert_eq!(open(tree, &text), Ok(moment.clone()), "{text}");
            assert_eq!(Pattern::read(tree, &text).unwrap().name, "A name");
        }
        let text = Format::Plaintext.write(tree, &moment, "A name", MAX_BYTES).unwrap();
        let [left, top] = tree.summary(&moment.cells).bounds.map_or([0, 0], |bounds| bounds.corner());
        let cells = tree.shift(&moment.cells, [-left, -top]).unwrap();
        assert_eq!(open(tree, &text), Ok(Moment { cells, rule, generation: 0 }));
    }
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = Rng::new(9);
    let samples = [
        "#CXRLE Pos=-4,7 Gen=12\n#N é\nx = 3, y = 3, rule = B3/S23:T18,28\nbo$2bo$3o!",
        "#Life 1.05\n#R 23/3\n#P -1 -1\n.**\n#P 9 0\n**\n",
        "#Life 1.06\n7 -3\n",
        "!Name: R\n .**\n **\n",
        "[M2]\n#G 5\n$$.**$**$.*$\n4 0 0 0 1\n5 2 0 0 2\n",
    ];
    let mut opened = 0;
    for _ in 0..4000 {
        let mut letters: Vec<char> = rng.pick(&samples).unwrap().chars().collect();
        for _ in 0..rng.between(1, 4) {
            let (from, to) = (rng.below(letters.len() as u32) as usize, rng.below(letters.len() as u32) as usize);
            if rng.one_in(2) { letters.insert(to, letters[from]) } else { letters[to] = letters[from] }
        }
        opened += u32::from(open(&mut tree(), &String::from_iter(letters)).is_ok());
    }
    assert!((500..3500).contains(&opened), "{opened}");
}
