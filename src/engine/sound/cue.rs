//! Sound effects, as recipes.

use super::SAMPLE_RATE;
use super::voice::{Note, Voice};

/// The amplitude of one percent of volume. A tune's parts have less, so that effects are heard above them.
const PERCENT: f32 = 0.003;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// Noise that reaches about as high as the cue's pitch.
    Noise,
}

/// One fading note that slides from a pitch to another.
#[derive(Clone, Copy)]
pub struct Cue {
    wave: Wave,
    from_hertz: u16,
    to_hertz: u16,
    milliseconds: u16,
    /// In percent.
    volume: u16,
    /// In milliseconds.
    delay: u16,
    /// In milliseconds.
    pub(in crate::engine) buzz: u16,
}

impl Cue {
    pub const CHIME: Self = Self::new(Wave::Triangle, 440, 660, 70).volume(30);
    pub const CLICK: Self = Self::new(Wave::Triangle, 660, 520, 35).volume(30);
    pub const BUMP: Self = Self::new(Wave::Sine, 150, 70, 90);
    pub const PICKUP: Self = Self::new(Wave::Triangle, 520, 1040, 100);
    pub const CRASH: Self = Self::new(Wave::Noise, 2400, 90, 450).volume(70);
    pub const FANFARE: [Self; 4] = [
        Self::note(523, 140),
        Self::note(659, 140).after(100),
        Self::note(784, 140).after(200),
        Self::note(1047, 420).after(300),
    ];

    pub const fn new(wave: Wave, from_hertz: u16, to_hertz: u16, milliseconds: u16) -> Self {
        Self { wave, from_hertz, to_hertz, milliseconds, volume: 50, delay: 0, buzz: 0 }
    }

    pub const fn note(hertz: u16, milliseconds: u16) -> Self {
        Self::new(Wave::Triangle, hertz, hertz, milliseconds)
    }

    /// In percent; 50 unless set.
    pub const fn volume(self, volume: u16) -> Self {
        Self { volume, ..self }
    }

    pub const fn after(self, milliseconds: u16) -> Self {
        Self { delay: milliseconds, ..self }
    }

    /// Also vibrates the phone of someone who is steering: about 15 for a touch, and 120 for a blow.
    pub const fn buzz(self, milliseconds: u16) -> Self {
        Self { buzz: milliseconds, ..self }
    }

    /// The samples of some cues that sound together.
    pub fn mix(cues: &[Self]) -> Vec<f32> {
        let mut samples = Vec::new();
        for cue in cues {
            let note = cue.as_note();
            samples.resize(samples.len().max(note.end() as usize), 0.0);
            note.add_to(&mut samples, 0);
        }
        samples
    }

    fn as_note(&self) -> Note {
        let seconds = f32::from(self.milliseconds + 4) / 1000.0;
        let (is_noisy, ratio, depth) = match self.wave {
            Wave::Sine => (false, 1.0, 0.0),
            Wave::Triangle => (false, 2.0, 0.06),
            Wave::Square => (false, 2.0, 0.3),
            Wave::Noise => (true, 1.0, 1.0),
        };
        Note {
            voice: Voice { is_noisy, ratio, depth, decay: 2.0 / seconds, release: seconds, ..Voice::SINE },
            start: i32::from(self.delay) * (SAMPLE_RATE / 1000) as i32,
            length: 0,
            from_hertz: self.from_hertz.into(),
            to_hertz: self.to_hertz.into(),
            slide: seconds,
            amplitude: f32::from(self.volume) * PERCENT,
        }
    }
}
