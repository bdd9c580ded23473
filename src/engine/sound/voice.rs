//! One note, by frequency modulation: a sine wave whose phase is pushed about by a second wave.
//!
//! A sample depends on nothing but its time, so a tune can be made in pieces of any length, and they join exactly.

use super::SAMPLE_RATE;

const VIBRATO_HERTZ: f64 = 5.5;

/// A timbre.
#[derive(Clone, Copy)]
pub struct Voice {
    /// The second wave is noise, as in a drum, and not a sine.
    pub is_noisy: bool,
    /// The second wave's pitch, in times the note's.
    pub ratio: f32,
    /// How far it pushes, in cycles. More is brighter.
    pub depth: f32,
    /// In seconds.
    pub attack: f32,
    /// A held note is down to a quarter after one second over this.
    pub decay: f32,
    /// In seconds.
    pub release: f32,
    /// How far the pitch sways in a long note, as a share of it.
    pub vibrato: f32,
}

impl Voice {
    pub const SINE: Self =
        Self { is_noisy: false, ratio: 1.0, depth: 0.0, attack: 0.004, decay: 0.0, release: 0.04, vibrato: 0.0 };
}

#[derive(Clone, Copy)]
pub struct Note {
    pub voice: Voice,
    /// In samples.
    pub start: i32,
    /// In samples, before the release.
    pub length: i32,
    pub from_hertz: f32,
    pub to_hertz: f32,
    /// The seconds that it takes from the one pitch to the other.
    pub slide: f32,
    /// Full scale is 1.
    pub amplitude: f32,
}

impl Note {
    /// The sample after its last.
    pub fn end(&self) -> i32 {
        self.start + self.length + (self.voice.release * SAMPLE_RATE as f32) as i32
    }

    /// Adds its part of the samples that begin with number `first`.
    pub fn add_to(&self, samples: &mut [f32], first: i32) {
        let Voice { is_noisy, ratio, depth, attack, decay, release, vibrato } = self.voice;
        let end = self.end();
        for number in self.start.max(first)..end.min(first + samples.len() as i32) {
            let seconds = (number - self.start) as f32 / SAMPLE_RATE as f32;
            let left = (end - number) as f32 / SAMPLE_RATE as f32;
            let fade = 1.0 / (1.0 + decay * seconds);
            let loudness = up_to_one(seconds / attack) * fade * fade * up_to_one(left / release);

            // A phase runs to thousands of cycles, which would leave an `f32` too coarse.
            let time = f64::from(number - self.start) / f64::from(SAMPLE_RATE);
            let to_slide = 1.0 - up_to_one(seconds / self.slide);
            let lead = (self.from_hertz - self.to_hertz) * self.slide * (1.0 - to_slide * to_slide * to_slide) / 3.0;
            let sway = vibrato * up_to_one(2.0 * seconds) * sine(VIBRATO_HERTZ * time) / 35.0;
            let phase = f64::from(self.to_hertz) * (time + f64::from(sway)) + f64::from(lead);

            let push = if is_noisy { noise(phase * f64::from(ratio)) } else { sine(phase * f64::from(ratio)) };
            samples[(number - first) as usize] +=
                self.amplitude * loudness * sine(phase + f64::from(depth * fade * push));
        }
    }
}

#[inline(always)]
fn up_to_one(value: f32) -> f32 {
    if value < 1.0 { value } else { 1.0 }
}

/// Of an angle in cycles: two parabolas, bent to within a thousandth of the true curve.
#[inline(always)]
fn sine(cycles: f64) -> f32 {
    let angle = (cycles - (cycles + 0.5).floor()) as f32;
    let parabola = 8.0 * angle * (1.0 - 2.0 * angle.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A line through a random height between -1 and 1 at each whole number.
#[inline(always)]
fn noise(place: f64) -> f32 {
    let height = |whole: i32| {
        let mixed = whole.wrapping_mul(0x2c1b_3c6d);
        (mixed ^ (mixed >> 15)).wrapping_mul(0x297a_2d39) as f32 / i32::MAX as f32
    };
    let before = height(place as i32);
    before + (height(place as i32 + 1) - before) * (place - place.floor()) as f32
}
