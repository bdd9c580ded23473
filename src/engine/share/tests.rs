//! Shared texts: whole ones read back, and each kind of damage is named.

use super::*;
use crate::engine::{Input, Rng};
use crate::games::example::ABOUT;

fn setup() -> Setup {
    Setup { seed: 7, options: Options::defaults(ABOUT.options), content: None, position: "é\n".into(), rules: 1 }
}

fn random_inputs(ticks: u32) -> Vec<Input> {
    let (mut rng, mut input) = (Rng::new(1), Input::default());
    let next = |_| {
        input.clear_taps();
        match rng.below(8) {
            0 => (0..rng.below(20)).for_each(|_| input.tap(rng.below(64) as u8)),
            1 => input.hold(rng.below(64) as u8, rng.one_in(2)),
            2 => input.stick = [rng.next_u32() as i8, rng.next_u32() as i8],
            _ => {}
        }
        input
    };
    (0..ticks).map(next).collect()
}

fn text_of(inputs: &[Input]) -> String {
    let mut log = InputLog::default();
    (0..).zip(inputs).for_each(|(tick, input)| log.record(tick, input));
    encode(&ABOUT, &setup(), &log, inputs.len() as u32, false).unwrap()
}

fn refusal(text: &str) -> String {
    decode(&ABOUT, text).err().expect("a refusal").to_string()
}

/// A text with a sound envelope around any header.
fn claiming(numbers: &[u32]) -> String {
    let mut coder = Coder::writer();
    numbers.iter().for_each(|&number| _ = coder.number(coder::HEADER, number));
    envelope::seal(ABOUT.id, &coder.finish()).unwrap()
}

#[test]
fn any_inputs_read_back_from_a_url_safe_text() {
    let inputs = random_inputs(3000);
    let text = text_of(&inputs);
    assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    let mut shared = decode(&ABOUT, &format!(" {}\r\n{}\n", &text[..40], &text[40..])).unwrap();
    assert_eq!((shared.setup.seed, shared.setup.position.as_str(), shared.ticks), (7, "é\n", 3000));
    assert!((0..).zip(&inputs).all(|(tick, input)| shared.log.play(tick) == *input));
}

#[test]
fn a_text_cut_anywhere_is_called_cut_off() {
    let text = text_of(&random_inputs(60));
    for end in 0..text.len() {
        assert!(refusal(&text[..end]).contains("cut off"), "{end}: {}", refusal(&text[..end]));
    }
}

#[test]
fn a_text_changed_anywhere_is_called_altered() {
    let text = text_of(&random_inputs(60));
    for place in "example-1-".len()..text.len() {
        for other in ["A", "_", "%", "é"].into_iter().filter(|other| **other != text[place..=place]) {
            assert!(refusal(&[&text[..place], other, &text[place + 1..]].concat()).contains("altered"), "{place}");
        }
    }
    assert!(refusal(&format!("{text}AAAA")).contains("altered"));
}

#[test]
fn a_newer_format_or_newer_rules_are_called_newer() {
    assert!(refusal(&text_of(&[]).replace("-1-", "-2-")).contains("newer version"));
    assert!(refusal(&claiming(&[2, 0, 0, 0, 0])).contains("newer version"));
}

#[test]
fn claims_past_a_limit_are_called_too_large() {
    let claims: [&[u32]; 4] =
        [&[1, 0, u32::MAX, 0, 0], &[1, 0, 9, 0, 999], &[1, 0, 9, 0, 0, u32::MAX], &[1, 0, 9, 0, 0, 0, 0, u32::MAX]];
    for claim in claims {
        assert!(refusal(&claiming(claim)).contains("too large"), "{claim:?}");
    }
    assert!(refusal(&"a".repeat(1_000_001)).contains("too large"));
}

#[test]
fn a_short_text_cannot_claim_a_long_log() {
    assert!(refusal(&claiming(&[1, 0, MOST_TICKS, 0, 0, 0, 0, 999_999])).contains("altered"));
}

#[test]
fn other_texts_are_told_apart() {
    assert_eq!(refusal("other-1-AAAA"), "This shared text is for \"other\", not example");
    assert_eq!(refusal("hello"), "\"hello\" is not a shared text");
}
