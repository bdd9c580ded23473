use std::fs;
use std::path::Path;

use super::{Cue, SAMPLE_RATE, Tune, Wave};

const SECOND: usize = SAMPLE_RATE as usize;

fn tune(parts: &str) -> Tune {
    Tune::read(&format!("tune: 1\ntempo: 120\n{parts}")).unwrap()
}

fn whole(tune: &Tune) -> Vec<f32> {
    tune.samples(0, tune.length() as usize)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn rising_crossings(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[test]
fn every_tune_loops_without_a_gap_or_clipping() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/music").read_dir().unwrap();
    for path in files.map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let tune = Tune::read(&text).unwrap_or_else(|word| panic!("{path:?} goes wrong at {word:?}"));
        let samples = whole(&tune);
        assert!(samples.len() >= 15 * SECOND, "{path:?} repeats too soon");
        // Half of full scale is left for the effects.
        assert!((0.08..0.5).contains(&peak(&samples)), "{path:?} peaks at {}", peak(&samples));
        assert!(samples.chunks_exact(SECOND / 2).all(|part| peak(part) > 0.002), "{path:?} falls silent");

        let seam = tune.samples(tune.length() - 1600, 3200);
        assert_eq!(seam, [&samples[samples.len() - 1600..], &samples[..1600]].concat(), "{path:?}");
        assert!(seam.chunks(800).all(|part| peak(part) > 0.001), "{path:?} has a gap where it repeats");
        let jump = |pair: &[f32]| (pair[1] - pair[0]).abs();
        let usual = seam[1400..1600].windows(2).map(jump).fold(0.0, f32::max);
        assert!(jump(&seam[1599..1601]) <= 1.5 * usual, "{path:?} clicks where it repeats");
    }
}

#[test]
fn notes_have_their_pitches_and_lengths() {
    let pad = |words: &str| whole(&tune(&format!("Low: /16 a3\npad 100: {words}")));
    assert_eq!(pad("/4 a4 - . . |").len(), 2 * SECOND);
    for (words, hertz) in [("/16 a4", 440), ("/16 bb3", 233), ("/16 f#5", 740), ("Low^7", 330), ("Low^-12*2", 110)] {
        assert!(rising_crossings(&pad(words)[SECOND / 2..][..SECOND]).abs_diff(hertz) <= 2, "{words}");
    }
    let held = pad("/4 a4 - . .");
    assert!(peak(&held[SECOND * 9 / 10..SECOND]) > 0.05 && peak(&held[SECOND * 3 / 2..]) == 0.0);
}

#[test]
fn a_short_part_repeats_to_the_length_of_the_first() {
    assert_eq!(
        whole(&tune("bass 50: /16 c2\nhat 50: x . o .")),
        whole(&tune("bass 50: /16 c2\nH: x . o .\nhat 50: H*4"))
    );
}

#[test]
fn a_mistake_is_named() {
    let mistakes = [
        ("tuba 50: c2", "tuba"),
        ("bass 50: h2", "h2"),
        ("bass 50: Verse", "Verse"),
        ("bass 50: c2 |", " c2 |"),
        ("bass 50: /4 c2\nhat 50: x x x", "hat 50"),
    ];
    for (parts, word) in mistakes {
        assert_eq!(Tune::read(&format!("tune: 1\ntempo: 90\n{parts}")).err(), Some(word));
    }
}

#[test]
fn an_effect_waits_slides_and_dies_away() {
    let samples = Cue::mix(&[Cue::new(Wave::Sine, 2000, 500, 1000).after(500)]);
    let (before, sound) = samples.split_at(SECOND / 2);
    assert_eq!(peak(before), 0.0);
    assert!((90..=100).contains(&rising_crossings(&sound[..SECOND / 20])));
    assert!((24..=26).contains(&rising_crossings(&sound[sound.len() - SECOND / 20..])));
    assert!(peak(sound) > 0.13 && peak(&sound[sound.len() - 100..]) < 0.001);
}
