//! "What is this?", on what the library does not cover.

use super::{open, verdict_on};
use crate::games::life::jobs::identify::{Kind, Verdict};
use crate::games::life::rules::sim::tree::Tree;

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

fn verdict(rule: &str, cells: &str) -> Verdict {
    let tree = &mut Tree::new(64);
    let moment = open(tree, &format!("x = 0, y = 0, rule = {rule}\n{cells}")).unwrap();
    verdict_on(tree, &moment)
}

#[test]
fn each_kind_is_told_with_its_census() {
    for (rule, cells, headline, census) in [
        ("Life", "2ob2o$2ob2o!", "Still life", "It is made of 2 blocks"),
        ("Life", "2o$o2bo$2b2o!", "Still life", ""),
        ("Life", "3o3b2o$6b2o!", "Oscillator, period 2", "It is made of 1 blinker, 1 block"),
        ("Life", GUN, "Gun, period 30", "Each period adds 1 glider"),
        ("Life:T64,48", GUN, "Gun, period 30", "Each period adds 1 glider"),
        ("Life:P9,9", "bo$2bo$3o!", "Spaceship, c/4 diagonal, period 4", ""),
        ("LifeHistory", ".C$2.A2B$3E!", "Spaceship, c/4 diagonal, period 4", ""),
        ("/2/3", "2A$2B!", "Spaceship, c orthogonal, period 1", ""),
        ("B0/S:T4,4", "4o$4o$4o$4o!", "Oscillator, period 2", ""),
        // Its population never changes, but for one generation it is not yet a beehive.
        ("Life", "3o$3o!", "Settles at generation 1, with a population of 6", "It leaves 1 beehive"),
        ("Life:P4,4", "3o$bo!", "Settles at generation 5, with a population of 6", "It leaves 1 beehive"),
        // All looks calm until the glider arrives.
        ("Life", "bo$2bo$3o498$501b2o$501b2o!", "Dies out at generation 1,993", ""),
    ] {
        let verdict = verdict(rule, cells);
        let found = [verdict.headline(), verdict.census_in_words().unwrap_or_default()];
        assert_eq!(found, [headline, census], "{rule} {cells}");
    }
}

#[test]
fn the_r_pentomino_leaves_what_it_is_known_to() {
    let verdict = verdict("Life", "b2o$2o$bo!");
    assert_eq!((verdict.kind, verdict.generation, verdict.motion.unwrap().period), (Kind::Settles, 1103, 2));
    let mut census: Vec<_> = verdict.census.iter().map(|tally| tally.counted()).collect();
    assert_eq!(census[..2], ["8 blocks", "6 gliders"]);
    census.sort();
    assert_eq!(census[..5], ["1 boat", "1 loaf", "1 ship", "4 beehives", "4 blinkers"]);
}

#[test]
fn an_apgcode_opens_as_the_object_that_has_that_code() {
    let tree = &mut Tree::new(64);
    for code in [
        "xs4_33",
        "xs7_178c",
        "xs12_g8o653z11",
        "xs15_354cgc453",
        "xp2_7",
        "xp15_4r4z4r4",
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
        "xp30_w33z8kqrqk8zzzx33",
        "xq4_153",
        "xq4_27deee6",
        "xq7_3nw17862z6952",
        "xs8_33yzy033",
    ] {
        let moment = open(tree, code).unwrap();
        let verdict = verdict_on(tree, &moment);
        assert_eq!(verdict.apgcode.unwrap(), code);
    }
}

#[test]
fn names_are_counted_in_english() {
    let mut tally = verdict("Life", "2ob2o$2ob2o!").census.remove(0);
    for (name, expected) in [
        (Some("Loaf"), "2 loaves"),
        (Some("Half-bakery"), "2 half-bakeries"),
        (Some("Kok's galaxy"), "2 Kok's galaxies"),
        (Some("Unix"), "2 unixes"),
        (None, "2 × xs4_33"),
    ] {
        tally.name = name.map(String::from);
        assert_eq!(tally.counted(), expected);
    }
    tally.apgcode = Some("xs28_g88m952z1255d552".into());
    assert_eq!(tally.counted(), "2 × (still life)");
}

#[test]
fn what_outgrows_its_memory_is_not_known() {
    let tree = &mut Tree::new(1);
    let moment = open(tree, "x = 0, y = 0, rule = Seeds\n2o$obo!").unwrap();
    let verdict = verdict_on(tree, &moment);
    assert!(verdict.kind == Kind::Unknown && verdict.headline().starts_with("Has not settled by generation"));
}
