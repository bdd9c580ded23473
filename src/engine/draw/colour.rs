//! Colours, and blending of packed pixels.

use serde::{Serialize, Serializer};

/// Red, green, blue and straight alpha, red in the lowest byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(u32);

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From `0xrrggbb`, opaque.
    pub const fn hex(rgb: u32) -> Self {
        Self(rgb.swap_bytes() >> 8 | 0xff00_0000)
    }

    pub const fn alpha(self, alpha: u8) -> Self {
        Self(self.0 & 0x00ff_ffff | (alpha as u32) << 24)
    }

    /// `amount` goes from 0, this colour, to 255, the other.
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        let weight = amount as u32 + (amount as u32 >> 7);
        let low = (self.0 & EVEN) * (256 - weight) + (other.0 & EVEN) * weight;
        let high = (self.0 >> 8 & EVEN) * (256 - weight) + (other.0 >> 8 & EVEN) * weight;
        Self(low >> 8 & EVEN | high & !EVEN)
    }

    pub const fn lighter(self, amount: u8) -> Self {
        self.mix(Self::WHITE, amount)
    }

    pub const fn darker(self, amount: u8) -> Self {
        self.mix(Self::BLACK, amount)
    }

    /// As a frame stores it: premultiplied.
    #[inline(always)]
    pub const fn pixel(self) -> u32 {
        let alpha = self.0 >> 24;
        scale(self.0, alpha + (alpha >> 7)) & 0x00ff_ffff | alpha << 24
    }

    /// As `#rrggbb`.
    pub fn css(self) -> String {
        format!("#{:06x}", self.0.swap_bytes() >> 8)
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.css())
    }
}

/// Every other byte, so that two channels are multiplied at once.
const EVEN: u32 = 0x00ff_00ff;

/// Multiplies each channel by `weight`/256.
#[inline(always)]
pub(super) const fn scale(pixel: u32, weight: u32) -> u32 {
    ((pixel & EVEN) * weight) >> 8 & EVEN | ((pixel >> 8 & EVEN) * weight) & !EVEN
}

/// Lays one premultiplied pixel over another. An opaque one stays opaque.
#[inline(always)]
pub(super) const fn over(top: u32, under: u32) -> u32 {
    top.wrapping_add(scale(under, 256 - (top >> 24)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_reaches_both_ends() {
        let (red, teal) = (Colour::hex(0xff0000), Colour::hex(0x008081));
        assert_eq!([red.mix(teal, 0), red.mix(teal, 255)], [red, teal]);
        assert_eq!(teal.css(), "#008081");
        assert_eq!(teal.pixel().to_le_bytes(), [0, 0x80, 0x81, 255]);
    }

    #[test]
    fn white_over_white_stays_opaque_white_at_every_alpha() {
        for alpha in 0..=255 {
            let [red, _, _, opacity] = over(Colour::WHITE.alpha(alpha).pixel(), u32::MAX).to_le_bytes();
            assert!(red >= 254 && opacity == 255, "{alpha}: {red} {opacity}");
        }
    }
}
