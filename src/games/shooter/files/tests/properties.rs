//! What holds for any stage file.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::Rules;
use crate::games::shooter::rules::{Controls, Mode};
use crate::games::shooter::tests::world;

/// Hundredths, as a file would have them.
fn decimal(hundredths: i32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// A number within a range of hundredths, in each way that one can be written.
fn number(range: std::ops::RangeInclusive<i32>) -> impl Strategy<Value = String> {
    let one = move || range.clone().prop_map(decimal);
    prop_oneof![
        one(),
        (one(), one(), one()).prop_map(|(easy, normal, hard)| format!("{easy}/{normal}/{hard}")),
        (one(), one()).prop_map(|(from, to)| format!("{from}..{to}")),
        (one(), -9999..9999, select(&["i", "j", "n"][..]))
            .prop_map(|(base, step, counter)| format!("{base}{step:+}{counter}")),
    ]
}

fn volley() -> impl Strategy<Value = String> {
    let head = select(&["fire", "fire star", "fire green needle", "on hard fire ball red", "fire aim chase"][..]);
    let arguments = (number(100..=900), number(0..=1600), number(0..=4500), number(200..=900), number(100..=9000));
    (head, arguments).prop_map(|(head, (ring, speed, turn, split, ticks))| {
        format!("{head} ring {ring} speed {speed} turn {turn} split {split} for {ticks}")
    })
}

/// An enemy's lines, with loops as deep as they may be.
fn orders() -> impl Strategy<Value = String> {
    let command = prop_oneof![
        volley(),
        (number(0..=36_000), number(400..=9600))
            .prop_map(|(angle, width)| format!("laser angle {angle} width {width} turn sin(t)")),
        number(0..=74_000)
            .prop_map(|size| format!("let a a*a+{size}\nfire absolute x a y 9cos(a)/i hold a%9 then pod-drip")),
        (1..40).prop_map(|ticks| format!("wait {ticks}")),
        (number(0..=74_000), number(100..=5000)).prop_map(|(x, ticks)| format!("go x {x} in {ticks}")),
        (number(0..=36_000), number(0..=1600)).prop_map(|(angle, speed)| format!("fly angle {angle} speed {speed}")),
        number(0..=9000).prop_map(|x| format!("part turret x {x} turn 3")),
        select(&["spawn dart mirrored", "use pod-drip", "stop"][..]).prop_map(String::from),
    ];
    let block = command.prop_recursive(3, 12, 3, |inner| {
        (1..4, prop::collection::vec(inner, 1..4))
            .prop_map(|(times, body)| format!("repeat {times}\n{}\nend", body.join("\n")))
    });
    prop::collection::vec(block, 1..4).prop_map(|blocks| blocks.join("\n"))
}

fn stage_file() -> impl Strategy<Value = String> {
    (orders(), orders(), orders()).prop_map(|(small, entrance, attack)| {
        format!("stage\nspawn a y 60\nmidboss b\nenemy a\n{small}\nenemy b\n{entrance}\nattack seconds 1\n{attack}")
    })
}

/// The lines of a sound file, with some of its words swapped for others.
fn damaged_file() -> impl Strategy<Value = String> {
    let junk = prop_oneof![
        select(
            &["", "end", "on", "stage", "enemy", "attack", "\n", "#", "é", "1..", "-", "1/2", "99999999999999999"][..]
        )
        .prop_map(String::from),
        "[-+*/%().0-9ijnta]{1,12}",
        "\\PC{1,4}",
    ];
    (stage_file(), prop::collection::vec((any::<prop::sample::Index>(), junk), 1..4)).prop_map(|(text, swaps)| {
        let mut words: Vec<_> = text.split(' ').collect();
        for (place, junk) in &swaps {
            *place.get_mut(&mut words) = junk;
        }
        words.join(" ")
    })
}

fn play(text: &str, difficulty: Difficulty) {
    let mut world = world(Some(text), Mode::Campaign, difficulty, 1);
    while world.ticks < 300 && !world.is_over() {
        world.step(&Controls { fire: true, ..Controls::default() });
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_decimal_is_read_to_the_nearest_256th(hundredths in 0..360_000, is_negative: bool) {
        let sign = if is_negative { -1 } else { 1 };
        let word = format!("{}{}", if is_negative { "-" } else { "" }, decimal(hundredths));
        let value = numbers::value("angle", &word, -3600..=3600, &Scope::new(Difficulty::Easy)).unwrap();
        prop_assert_eq!(value.least, sign * (f64::from(hundredths) * 2.56).round() as i32);
    }

    #[test]
    fn a_sound_file_reads_the_same_however_it_is_typed_and_plays(
        text in stage_file(),
        difficulty in select(&Difficulty::ALL[..]),
        gap in select(&["  ", "\t", ", ", ": ", "=", "\u{a0}"][..]),
        line_end in select(&["\r\n", "\r", "\n\n    ", "; # a remark\n"][..]),
    ) {
        let retyped = format!("\u{feff}{}", text.replace(' ', gap).replace('\n', line_end).to_uppercase());
        let mut from_retyped = read(&retyped, difficulty).unwrap();
        // An enemy's name is also its title, which keeps its letter case.
        from_retyped.kinds.iter_mut().for_each(|kind| kind.title.make_ascii_lowercase());
        prop_assert_eq!(read(&text, difficulty).unwrap(), from_retyped);
        play(&text, difficulty);
    }

    #[test]
    fn a_damaged_file_plays_or_is_refused_with_one_of_its_lines(text in damaged_file()) {
        match read(&text, Difficulty::Hard) {
            Ok(_) => play(&text, Difficulty::Hard),
            Err(error) => {
                let message = error.to_string();
                let line = message.strip_prefix("line ").and_then(|rest| rest.split_once(':')?.0.parse::<usize>().ok());
                prop_assert!(line.is_some_and(|line| (1..=text.lines().count()).contains(&line)), "{}", message);
            }
        }
    }
}
