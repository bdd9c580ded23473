//! The theme, and all else that a draw needs to know.

use super::Colour;
use crate::engine::Phase;

/// The family's colours. A page overrides each with the CSS property `--arcade-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The playfield's ground.
    pub field: Colour,
    /// Around the playfield; the box has the same colour.
    pub surface: Colour,
    /// Grid lines and other faint marks.
    pub line: Colour,
    pub wall: Colour,
    /// The strongest contrast with the field.
    pub ink: Colour,
    pub accent: Colour,
    pub red: Colour,
    pub amber: Colour,
    pub green: Colour,
    pub blue: Colour,
}

impl Palette {
    /// In the order of the fields, which `COLOURS` in www/shell/theme.js follows.
    const LIGHT: [u32; 10] =
        [0xfdfcf8, 0xf1eee6, 0xe4e0d5, 0x7d8597, 0x14161c, 0x5a45e0, 0xe23d3d, 0xe79a1c, 0x2da44e, 0x2b6fe3];
    const DARK: [u32; 10] =
        [0x07080c, 0x151823, 0x1d2130, 0x4d566e, 0xfafaff, 0xa496ff, 0xff5a5a, 0xffbb45, 0x3fce6c, 0x4f95ff];

    /// `overrides` has `0xrrggbb` in the place of each colour that a page sets, and is negative elsewhere.
    pub fn new(dark: bool, overrides: &[i32]) -> Self {
        let mut colours = if dark { Self::DARK } else { Self::LIGHT };
        for (colour, &given) in colours.iter_mut().zip(overrides) {
            *colour = u32::try_from(given).unwrap_or(*colour);
        }
        let [field, surface, line, wall, ink, accent, red, amber, green, blue] = colours.map(Colour::hex);
        Self { field, surface, line, wall, ink, accent, red, amber, green, blue }
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    pub palette: Palette,
    pub dark: bool,
    /// The user prefers reduced motion: no shake and no flashes.
    pub calm: bool,
    /// Frame pixels to a CSS pixel.
    pub ratio: f32,
    /// How far to interpolate from the tick before (0) to the last one (1). It is 1 unless the clock runs.
    pub blend: f32,
    pub phase: Phase,
    /// The computer plays, as on a menu card.
    pub autoplay: bool,
}

impl Look {
    pub fn new(dark: bool) -> Self {
        let palette = Palette::new(dark, &[]);
        Self { palette, dark, calm: false, ratio: 1.0, blend: 1.0, phase: Phase::Paused, autoplay: false }
    }
}
