//! Sounds, as recipes that the shell synthesises.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// White noise through a low-pass filter at the cue's pitch.
    Noise,
}

/// One fading note that slides from a pitch to another.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cue {
    wave: Wave,
    from_hertz: u16,
    to_hertz: u16,
    milliseconds: u16,
    /// In percent.
    volume: u16,
    /// In milliseconds.
    delay: u16,
}

impl Cue {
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
        Self { wave, from_hertz, to_hertz, milliseconds, volume: 50, delay: 0 }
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
}
