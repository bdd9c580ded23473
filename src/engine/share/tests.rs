//! Shared texts: whole ones read back, and each kind of damage is named.

use super::*;
use crate::engine::testing::seeded;
use crate::engine::{Rng, TickInput};
use proptest::prelude::*;

const ID: &str = "example";

fn shared(inputs: &[TickInput]) -> Shared {
    let mut log = InputLog::default();
    (0..).zip(inputs).for_each(|(tick, input)| log.record(tick, input));
    let options = vec![("lanes".into(), "5".into())];
    let setup = Setup { seed: 7, options, content: None, details: "é\n".into(), version: 1 };
    Shared { setup, log, ticks: inputs.len() as u32, is_assisted: false, standing: None }
}

fn random_inputs(ticks: u32) -> Vec<TickInput> {
    let (mut rng, mut input) = (Rng::new(1), TickInput::default());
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

fn text_of(inputs: &[TickInput]) -> String {
    encode(ID, shared(inputs)).unwrap()
}

fn refusal(text: &str) -> String {
    decode(ID, text).err().expect("a refusal").to_string()
}

/// A text with a sound envelope around any header.
fn claiming(numbers: &[u32]) -> String {
    let mut coder = Coder::writer();
    numbers.iter().for_each(|&number| _ = coder.number(coder::HEADER, number));
    envelope::seal(ID, &coder.finish()).unwrap()
}

#[test]
fn any_inputs_read_back_from_a_url_safe_text() {
    let inputs = random_inputs(9000);
    let text = text_of(&inputs);
    assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    let mut shared = decode(ID, &format!(" {}\r\n{}\n", &text[..40], &text[40..])).unwrap();
    assert_eq!((shared.setup.seed, shared.setup.details.as_str(), shared.ticks), (7, "é\n", 9000));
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
    for place in "example-2-".len()..text.len() {
        for other in ["A", "_", "%", "é"].into_iter().filter(|other| **other != text[place..=place]) {
            assert!(refusal(&[&text[..place], other, &text[place + 1..]].concat()).contains("altered"), "{place}");
        }
    }
    assert!(refusal(&format!("{text}AAAA")).contains("altered"));
}

#[test]
fn a_newer_format_is_called_newer_and_a_wrong_one_altered() {
    assert!(refusal(&text_of(&[]).replacen("-2-", "-3-", 1)).contains("newer version"));
    assert!(refusal(&text_of(&[]).replacen("-2-", "-1-", 1)).contains("altered"));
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

#[test]
fn a_file_that_mentions_a_shared_text_is_not_one() {
    for file in ["#C https://example.org/#life&shared=life-2-AAAA\nbo$2bo$3o!", "my-2-rooms\n####\n#..#", "lurd-rr-dd"]
    {
        assert_eq!(find(file), None, "{file}");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_content_and_standing_read_back(
        content in prop::option::of("(?s).{0,40}".prop_flat_map(|text| (0..300usize).prop_map(move |n| text.repeat(n)))),
        score: u64,
        outcome in prop::sample::select(&OUTCOMES[..]),
    ) {
        let mut written = Shared { standing: Some(Standing { score, outcome }), ..shared(&[]) };
        written.setup.content = content.clone();
        let read = decode(ID, &encode(ID, written).unwrap()).unwrap();
        prop_assert_eq!((read.setup.content, read.standing), (content, Some(Standing { score, outcome })));
    }
}
