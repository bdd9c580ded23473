//! Every format, as people type it, as it is written, and as it goes wrong.

use std::rc::Rc;

use proptest::prelude::*;

use super::{cells_of, listed, open, soup, soup_of_states, with_states};
use crate::engine::testing::seeded;
use crate::engine::{Result, Rng};
use crate::games::life::files::numbers::generation_count;
use crate::games::life::files::{Format, MAX_BYTES, Overrides, Pattern, ShortestWriter, Source, Writer};
use crate::games::life::rules::caption::{Caption, Label, Script};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::rule::table::Table;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;
use crate::games::life::rules::world::Topology;

fn write(format: Format, tree: &mut Tree, moment: &Moment, name: &str) -> Result<String> {
    Writer::new(format, tree, moment, &Caption { name: name.into(), ..Caption::default() }, MAX_BYTES)?.finish(tree)
}

fn tree() -> Tree {
    Tree::new(64)
}

#[test]
fn a_glider_is_a_glider_however_it_is_typed() {
    let tree = &mut tree();
    let glider = open(tree, "x = 3, y = 3\nbo$2bo$3o!").unwrap();
    assert_eq!(listed(tree, &glider.cells), [[0, 2], [1, 0], [1, 2], [2, 1], [2, 2]]);
    for text in [
        "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
        "x = 3, y = 3, rule = B3/S23, h = 0, v = 0\nbo$2bo$3o!",
        "x=3;y=3;rule=Conway's Life;color=red\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o! a = b",
        "x = 3, y = 3, rule = B3 / S23, h = 0, bo$2b o$3o!",
        "x = 3, y = 3 bo$2bo$\n3o!",
        "x = 3, y = 3, rule = 23/3:T0, 0\tbo\n$2bo$3o!",
        "Bob\nbo$2bo$3o! by Richard Guy",
        "x = 3, y = 3,\nrule = Life\n.A$2.A$\n#C the last row\n3A!",
        "\u{a0}\u{a0}x = 0, y = 0\n\n b o $ 2b o $ 3o\n",
        "The glider\n\n\t.O.\n\t..O\n\tOOO\n\n",
        "    *\n     *\n   ***",
        ". o .\n. . o\no o o\n!a note",
        "#Life 1.05\n#D note\n#P 0 0\n\n.*\n..*\n***\n\u{1a}",
        "Glider\n#LIFE 1.06\n1,0\n2\t1\n\n0 2\n1  2\n+2 2\n1 0",
        "#MCell 3.00\n#GAME Life\n#RULE 23/3\n#BOARD 60x60\n#D a note\n#L .A$..C$\n#L 2AaB",
        "! A glider\n5k10h@!\n.O\n2.O\n3O",
        "xq4_456",
        "Glider\n XQ4_456 B3/S23",
        "https://catagolue.hatsya.com/object/xq4_456/b3s23",
        "xq4_153\n.O.\n..O\nOOO",
        "x = 3, y = 3, rule = MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==\nbo$2bo$3o!",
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
        ("x = 3, y = 1, rule = B3/S233o!", "on a line below"),
        ("x = 3, y = 1, rule = WireWorld 3A!", "WireWorld"),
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
        ("[M2]\n1 0 2 0 0", "line 2: there is no state 2"),
        ("x = 1, y = 1, rule = 345/2/4\nAD!", "one of this rule's 4 states"),
        ("x = 1, y = 1, rule = /2/256\nyP!", "line 2"),
        ("x = 1, y = 1, rule = /2/256\np.A!", "line 2"),
        ("#MCell 4.00\n#GAME Cyclic CA\n#L A", "line 2: MCell's game \"Cyclic CA\""),
        ("#MCell 4.00\n#L 3A$\n3A", "line 3"),
        ("xq1_3_03", "two-state apgcode"),
        ("x = 1, y = 1, rule = /2/3\nB$\n#r 23/3", "line 3: this rule lacks states"),
        ("[M2]\n#R /2/3\n1 2 0 0 0\n#R Life", "line 4: this rule lacks states"),
        ("xs4_33y", "line 1"),
        ("xs4_33\nxp2_7", "line 2"),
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
    for format in [Format::Rle, Format::Plaintext] {
        assert!(write(format, tree, &moment, "").unwrap_err().message().contains("save it as macrocell"));
    }
}

#[test]
fn a_rule_or_world_that_cannot_be_run_can_be_overridden() {
    let tree = &mut tree();
    let rule = Overrides { rule: Some(Rule::LIFE), ..Overrides::NONE };
    let torus = Overrides { topology: Some(Topology::Torus), ..Overrides::NONE };
    for (own, overrides, expected) in [
        ("Langtons-Ant", rule, Some("B3/S23")),
        ("WireWorld:T20,16", rule, Some("B3/S23:T20,16")),
        ("WireWorld:T20,16", Overrides::exactly(Rule::LIFE), Some("B3/S23")),
        ("B36/S23:Q20,16", rule, Some("B3/S23")),
        ("B36/S23:K20*,16", rule, Some("B3/S23:K20*,16")),
        ("B36/S23:K20*,16", torus, Some("B36/S23:T20,16")),
        ("WireWorld", torus, None),
    ] {
        for text in [format!("x = 3, y = 1, rule = {own}\n3o!"), format!("[M2]\n#R {own}\n***$")] {
            let moment = Pattern::read(tree, &text, overrides).and_then(|pattern| pattern.place(tree));
            assert_eq!(moment.ok().map(|moment| moment.rule.to_string()).as_deref(), expected, "{text}");
        }
    }
}

#[test]
fn many_states_are_read_in_every_notation() {
    let tree = &mut tree();
    let expected = [([0, 0], 1), ([0, 1], 24), ([1, 1], 24), ([2, 0], 25), ([2, 1], 255)];
    for text in [
        "x = 3, y = 2, rule = /2/256\nA.pA$2XyO!",
        "x = 3, y = 2, rule = B2/S/C256 A.pA$2XyO!",
        "x = 3, y = 2, rule = g256b2s\nobp\nA$2Xy\nO",
        "#MCell 4.00\n#GAME Generations\n#RULE /2/256\n#L A.aA$2XjO",
    ] {
        let moment = open(tree, text).unwrap();
        assert_eq!(with_states(tree, &moment.cells), expected, "{text}");
    }
}

#[test]
fn many_states_are_written_and_read_back() {
    let tree = &mut tree();
    for (seed, rule) in (0..).zip(["LifeHistory", "345/2/4:S99", "/2/256H"]) {
        let rule = Rule::parse(rule).unwrap();
        let cells = soup_of_states(tree, &mut Rng::new(seed), &Rect::sized([-40, -17], 70, 50), rule.states());
        let moment = Moment { cells, rule, generation: 7 };
        for format in [Format::Rle, Format::Macrocell] {
            let text = write(format, tree, &moment, "").unwrap();
            assert_eq!(open(tree, &text).unwrap(), moment, "{text}");
        }
        assert!(write(Format::Plaintext, tree, &moment, "").unwrap_err().message().contains("two states"));
    }
}

#[test]
fn under_a_rule_that_lacks_its_states_a_file_keeps_its_live_cells() {
    let tree = &mut tree();
    for (own, rule, expected) in [
        ("LifeHistory", "Life", vec![([0, 0], 1), ([2, 0], 1)]),
        ("/2/4", "LifeHistory", vec![([0, 0], 1)]),
        ("/2/4", "/2/3", vec![([0, 0], 1)]),
        ("/2/4", "/2/5", vec![([0, 0], 1), ([1, 0], 2), ([2, 0], 3)]),
    ] {
        let (text, overrides) =
            (format!("x = 3, y = 1, rule = {own}\nABC!"), Overrides::exactly(Rule::parse(rule).unwrap()));
        let moment = Pattern::read(tree, &text, overrides).unwrap().place(tree).unwrap();
        assert_eq!(with_states(tree, &moment.cells), expected, "{own} as {rule}");
    }
}

#[test]
fn a_script_is_read_wherever_it_stands_and_what_is_not_known_is_skipped() {
    let tree = &mut tree();
    let mut script_of = |text: &str| {
        let pattern = Pattern::read(tree, text, Overrides::NONE).unwrap();
        let moment = pattern.place(tree).unwrap();
        Rc::into_inner(pattern.caption(tree, &moment).script).unwrap()
    };
    let text = "#CXRLE Pos=10,20\n#C A 5\" ZOOM 3 [[ THEME 6 ZOOM 9.5 X -3.4 Y 2\n#C GPS 8 COLOR LABEL Red ]] STOP 1\n\
                x = 3, y = 3\n$3o! [[ STEP 3 AUTOSTART AUTOFIT OFF ]]\n\
                #C [[ LABEL 1 -2 1/4 \"STOP 4 ]] here\" STOP 50 LOOP 99 T 20 ZOOM 1 X 7 ]]";
    let expected = Script {
        zoom: Some(9.5),
        offset: [-3, 2],
        steps_a_second: Some(8),
        generations_a_step: Some(3).into(),
        starts: true,
        follows: false,
        stop: Some(50),
        loop_at: Some(99),
        labels: vec![Label { at: [11, 18], zoom: 250, text: "STOP 4 ]] here".into() }],
    };
    assert_eq!(script_of(text), expected);
    for zoom in ["-4", "0.25", ".25", "1/4"] {
        assert_eq!(script_of(&format!("![[ ]]\n! [[ Z {zoom} ]]\nOOO")).zoom, Some(0.25), "{zoom}");
    }
    assert_eq!(script_of("#C [[ ZOOM 0 GPS -1 STEP x LOOP 1/0 LABEL 1 2 ]]\no!"), Script::default());
}

#[test]
fn cells_scattered_too_widely_are_refused_before_any_is_put_in_the_tree() {
    let tree = &mut tree();
    let mut rng = Rng::new(1);
    let mut place = || (i64::from(rng.next_u32()) << 18) + i64::from(rng.next_u32());
    let lines: Vec<String> = (0..4_000).map(|_| format!("{} {}\n", place(), place())).collect();
    let refusal = Pattern::read_from(Source::Outside, tree, &lines.concat(), Overrides::NONE).err().unwrap();
    assert_eq!((refusal.message(), tree.nodes()), ("too many cells are too far apart from each other", 0));
    let few = Pattern::read_from(Source::Outside, tree, &lines[..2000].concat(), Overrides::NONE).unwrap();
    assert_eq!(tree.summary(&few.cells).population.saturated(), 2000);
    let stream: String = (0..30_000).map(|step| format!("{} {}\n", step * 300, step * 300)).collect();
    assert!(Pattern::read_from(Source::Outside, tree, &stream, Overrides::NONE).is_ok());
}

#[test]
fn generations_are_read_as_people_type_them() {
    for text in [
        "1000000",
        " 1,000,000 ",
        "1 000 000",
        "1\u{202f}000\u{202f}000",
        "10,00,000",
        "1e6",
        "1E+6",
        "0.10e7",
        "10 ^ 6",
    ] {
        assert_eq!(generation_count(text), Ok(1_000_000), "{text}");
    }
    assert_eq!(generation_count("1.000000000000000000001e30"), Ok(10u128.pow(30) + 10u128.pow(9)));
    for text in ["", "-1", "1,5", "1.5", "1.000", "1.25e1", "1e-3", "e6", "1e39", "2^128", "ten"] {
        assert!(generation_count(text).is_err(), "{text}");
    }
}

#[test]
fn a_large_pattern_is_written_in_small_slices_that_outlast_the_collector() {
    for format in Format::ALL {
        let tree = &mut tree();
        let area = Rect::sized([0, 0], 512, 512);
        let moment = Moment { cells: soup(tree, &mut Rng::new(1), &area, 50), rule: Rule::LIFE, generation: 0 };
        let mut writer = Writer::new(format, tree, &moment, &Caption::default(), MAX_BYTES).unwrap();
        drop(moment);
        let mut progress = Vec::new();
        let text = loop {
            if let Some(text) = writer.work(tree).unwrap() {
                break text;
            }
            progress.push(writer.progress());
            tree.collect(&[], false);
            soup(tree, &mut Rng::new(2), &Rect::sized([0, 0], 64, 64), 50);
        };
        assert!(progress.len() >= 2 && progress.is_sorted() && progress[0] > 0.0, "{format:?}: {progress:?}");
        assert_eq!(open(tree, &text).unwrap().cells, soup(tree, &mut Rng::new(1), &area, 50), "{format:?}");
    }
}

#[test]
fn the_shortest_form_is_macrocell_only_for_what_is_regular() {
    let tree = &mut tree();
    let mut shortest = |text: &str, most_bytes| {
        let moment = open(tree, text).unwrap();
        ShortestWriter::new(moment, &Caption::default(), most_bytes).finish(tree)
    };
    assert!(shortest("bo$2bo$3o!", 1000).unwrap().starts_with("#CXRLE"));
    for most_bytes in [1000, MAX_BYTES] {
        assert!(shortest(&"ob".repeat(4000), most_bytes).unwrap().starts_with("[M2]"));
    }
    assert!(shortest(&"ob".repeat(4000), 50).unwrap_err().message().contains("too large"));
}

/// Runs of cells close enough to touch, on both sides of every kind of edge in the tree.
fn runs() -> impl Strategy<Value = Vec<(i64, i64, i64)>> {
    prop::collection::vec((prop_oneof![-140..140i64, Just(-64)], prop_oneof![-70..70i64, Just(-64)], 1..90i64), 0..40)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn what_is_written_reads_back(
        runs in runs(),
        far in prop_oneof![Just(0), any::<i128>().prop_map(|far| far >> 10)],
        (birth, survival) in (0..512u16, 0..512u16),
        generation in prop_oneof![Just(0), any::<u128>()],
        name in "([A-Za-zé#!$=][A-Za-z0-9 ,=]{0,20}[a-z])?",
    ) {
        let tree = &mut tree();
        let cells = cells_of(tree, &runs);
        let rule = Rule { table: Table::totalistic(birth, survival), ..Rule::LIFE };
        let moment = Moment { cells: tree.shift(&cells, [far, -far]).unwrap(), rule, generation };
        for format in Format::ALL {
            let text = write(format, tree, &moment, &name).unwrap();
            let mut expected = moment.clone();
            if format == Format::Plaintext {
                let [left, top] = tree.summary(&cells).bounds.map_or([0, 0], |bounds| bounds.corner());
                expected = Moment { cells: tree.shift(&cells, [-left, -top]).unwrap(), rule, generation: 0 };
            }
            prop_assert!(format != Format::Rle || text.lines().skip(1).all(|line| line.len() <= 70));
            prop_assert_eq!(open(tree, &text), Ok(expected), "{}", text);
            prop_assert_eq!(&Pattern::read(tree, &text, Overrides::NONE).unwrap().name, &name);
        }
    }

    #[test]
    fn an_rle_is_the_same_with_its_lines_joined(runs in runs(), space in "[ \t]{1,2}") {
        let tree = &mut tree();
        let moment = Moment { cells: cells_of(tree, &runs), rule: Rule::parse("B36/S23:T500,200").unwrap(), generation: 0 };
        let text = write(Format::Rle, tree, &moment, "").unwrap();
        let (position, rest) = text.split_once('\n').unwrap();
        prop_assert_eq!(open(tree, &format!("{position}\n{}", rest.replace('\n', &space))), Ok(moment));
    }

    #[test]
    fn both_life_formats_place_their_cells(runs in runs()) {
        let tree = &mut tree();
        let cells = cells_of(tree, &runs);
        let pictures: String = runs.iter().map(|(x, y, length)| format!("#P {x} {y}\n{}\n", "*".repeat(*length as usize))).collect();
        let list: String = listed(tree, &cells).iter().map(|[x, y]| format!("{x} {y}\n")).collect();
        prop_assert_eq!(&open(tree, &format!("#Life 1.05\n{pictures}")).unwrap().cells, &cells);
        prop_assert_eq!(&open(tree, &format!("#Life 1.06\n{list}")).unwrap().cells, &cells);
    }
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = Rng::new(9);
    let samples = [
        "#CXRLE Pos=-4,7 Gen=12\n#N é\nx = 3, y = 3, rule = B3/S23:T18,28\nbo$2bo$3o!",
        "#Life 1.05\n#R 23/3\n#P -1 -1\n.**\n#P 9 0\n**\n",
        "x = 3,\u{a0}y = 3, rule = B3/S23:T18, 28, é = 1 bo$2bo$3o!",
        "#Life 1.06\n7 -3\n",
        "#C [[ ZOOM -2.5 X 1/4 LABEL 1 2 3 \"é\" ]]\nx = 2, y = 1, rule = 345/2a-c/40H:K8*+1,6\n.pA$2B!",
        "#MCell\n#RULE /2/30\n#BOARD 9x9\n#WRAP 1\n#L .aB$2A",
        "xq4_27y1dee6z1/b3s23",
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
