//! How each skin looks. The original has no style: it is drawn in the page's palette.

use super::art::{Art, Stroke, dot, line};
use super::fruit;
use crate::engine::{Colour, Look, Palette};
use crate::games::snake::skins::Skin;

/// In the light theme, and in the dark.
#[derive(Clone, Copy)]
pub struct Themed(u32, u32);

impl Themed {
    pub fn under(self, look: &Look) -> Colour {
        Colour::hex(if look.dark { self.1 } else { self.0 })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// Walls and rim are grown over.
    Leafy,
    Stony,
    /// Everything is a lit tube.
    Glowing,
    /// Everything is a block of one ink.
    Pixels,
}

pub struct Style {
    pub finish: Finish,
    /// The two squares of the chequer.
    pub floor: [Themed; 2],
    pub wall: Themed,
    /// The light that falls on the walls.
    pub sun: u32,
    /// Strewn over the floor, and too faint to be taken for food.
    pub litter: &'static [&'static [Stroke]],
    pub fruit: &'static [Art],
    pub coat: Coat,
}

pub struct Coat {
    /// The body goes from each to the next, and round again.
    pub colours: &'static [u32],
    pub cells_a_colour: usize,
    /// On each segment.
    pub marking: &'static [Stroke],
    /// Fins or horns, under the head.
    pub crest: &'static [Stroke],
}

impl Coat {
    /// The first snake of two people, who are told apart by name in every skin.
    pub const GREEN: Self = Self { colours: &[0x10b083], cells_a_colour: 1, marking: &[], crest: &[] };
    pub const AMBER: Self = Self { colours: &[0xffab1f], marking: &[dot((0, 0, 15), 0x7c3f08)], ..Self::GREEN };

    pub fn colour(&self, segment: usize) -> Colour {
        let nth = |index: usize| Colour::hex(self.colours[index % self.colours.len()]);
        let (index, part) = (segment / self.cells_a_colour, segment % self.cells_a_colour);
        nth(index).mix(nth(index + 1), (part * 255 / self.cells_a_colour) as u8)
    }
}

const TUFT: &[Stroke] = &[
    line((-7, 10, 3), (-14, -6, 1), 0x3c9a3c).faint(130),
    line((0, 10, 3), (0, -12, 1), 0x3c9a3c).faint(130),
    line((7, 10, 3), (14, -6, 1), 0x3c9a3c).faint(130),
];
const DAISY: &[Stroke] = &[
    line((-7, 0, 4), (7, 0, 4), 0xffffff).faint(150),
    line((0, -7, 4), (0, 7, 4), 0xffffff).faint(150),
    dot((0, 0, 3), 0xffd23c),
];
const RIPPLES: &[Stroke] =
    &[line((-24, -4, 1), (10, -8, 3), 0x8a5216).faint(45), line((-8, 10, 3), (24, 6, 1), 0x8a5216).faint(45)];
const PEBBLES: &[Stroke] = &[dot((-6, 0, 6), 0x000000).faint(30), dot((8, 7, 4), 0x000000).faint(30)];
const BUBBLES: &[Stroke] = &[dot((-5, 6, 9), 0xffffff).faint(50), dot((9, -11, 5), 0xffffff).faint(50)];
const CRACK: &[Stroke] = &[
    line((-22, -12, 1), (-2, -3, 3), 0xff6a1e).faint(130),
    line((-2, -3, 3), (6, 18, 1), 0xff6a1e).faint(130),
    line((-2, -3, 2), (20, -10, 1), 0xff6a1e).faint(130),
];

const GARDEN: Style = Style {
    finish: Finish::Leafy,
    floor: [Themed(0xb2df68, 0x1f4a3a), Themed(0xa5d65b, 0x1b4234)],
    wall: Themed(0x2c8a32, 0x2b8248),
    sun: 0xb8f040,
    litter: &[TUFT, DAISY, TUFT],
    fruit: fruit::ORCHARD,
    coat: Coat {
        colours: &[0x5a6cff, 0x1fb6ee],
        cells_a_colour: 24,
        marking: &[dot((8, -10, 9), 0xffe37a), dot((-22, 12, 6), 0xffe37a)],
        crest: &[],
    },
};
const DUNES: Style = Style {
    finish: Finish::Stony,
    floor: [Themed(0xf8dfa0, 0x5c4747), Themed(0xf2d48e, 0x544041)],
    wall: Themed(0xc9793f, 0x9a5f3c),
    sun: 0xffe0a0,
    litter: &[RIPPLES, PEBBLES, RIPPLES],
    fruit: fruit::MELON,
    coat: Coat {
        colours: &[0xec4a34],
        cells_a_colour: 1,
        marking: &[line((0, -16, 17), (0, 16, 17), 0xfff0c8), line((0, -24, 9), (0, 24, 9), 0x2a1a1c)],
        crest: &[],
    },
};
const POCKET: Style = Style {
    finish: Finish::Pixels,
    floor: [Themed(0xb5c78e, 0x7f9a52), Themed(0xaec186, 0x79944d)],
    wall: Themed(0x46582e, 0x2e3f1c),
    sun: 0xffffff,
    litter: &[],
    fruit: fruit::BLIP,
    coat: Coat { colours: &[0x1d2b12], ..Coat::GREEN },
};
const REEF: Style = Style {
    finish: Finish::Leafy,
    floor: [Themed(0x74d6e6, 0x0f4670), Themed(0x68cde1, 0x0d3f67)],
    wall: Themed(0xf2788a, 0xa8466c),
    sun: 0xffe0c0,
    litter: &[BUBBLES, PEBBLES, BUBBLES],
    fruit: fruit::FISH,
    coat: Coat {
        colours: &[0xf4f7ff],
        cells_a_colour: 1,
        marking: &[line((12, 0, 10), (-6, -26, 7), 0x23307a), line((12, 0, 10), (-6, 26, 7), 0x23307a)],
        crest: &[line((-12, -36, 5), (-40, -52, 14), 0xffd23c), line((-12, 36, 5), (-40, 52, 14), 0xffd23c)],
    },
};
const NEON: Style = Style {
    finish: Finish::Glowing,
    floor: [Themed(0x1a1038, 0x0d0820), Themed(0x150c30, 0x080516)],
    wall: Themed(0x2ee6ff, 0x2ee6ff),
    sun: 0xffffff,
    litter: &[&[dot((0, 0, 2), 0xffffff).faint(110)]],
    fruit: fruit::ORB,
    coat: Coat { colours: &[0xff3ea5, 0x9a5bff, 0x2ec8ff, 0x3dffa0], cells_a_colour: 7, ..Coat::GREEN },
};
const DRAGON: Style = Style {
    finish: Finish::Stony,
    floor: [Themed(0x5a4a52, 0x2e242c), Themed(0x52434b, 0x281f27)],
    wall: Themed(0xe2571e, 0xb8400f),
    sun: 0xffd23c,
    litter: &[CRACK, PEBBLES],
    fruit: fruit::COIN,
    coat: Coat {
        colours: &[0x22b866, 0x0f9a9a],
        cells_a_colour: 20,
        marking: &[
            line((10, -30, 9), (-16, -50, 1), 0xffd23c),
            line((10, 30, 9), (-16, 50, 1), 0xffd23c),
            line((14, 0, 12), (-26, 0, 1), 0xffd23c),
        ],
        crest: &[line((-22, -24, 13), (-74, -46, 1), 0xfff0c8), line((-22, 24, 13), (-74, 46, 1), 0xfff0c8)],
    },
};

impl Style {
    pub fn of(skin: Skin) -> Option<&'static Self> {
        match skin {
            Skin::Original => None,
            Skin::Garden => Some(&GARDEN),
            Skin::Dunes => Some(&DUNES),
            Skin::Pocket => Some(&POCKET),
            Skin::Reef => Some(&REEF),
            Skin::Neon => Some(&NEON),
            Skin::Dragon => Some(&DRAGON),
        }
    }

    /// For toadstools, portals and sparks.
    pub fn palette(&self) -> Palette {
        let usual = Look::new(false).palette;
        if self.finish == Finish::Pixels {
            let ink = self.coat.colour(0).mix(self.floor[0].under(&Look::new(false)), 110);
            Palette { accent: ink, red: ink, amber: ink, blue: ink, ..usual }
        } else {
            Palette { accent: Colour::hex(0xa53ad6), amber: Colour::hex(0xffd23c), ..usual }
        }
    }

    /// What a thing casts on the floor. It is opaque, so that overlapping parts cast one even shadow.
    pub fn shadow(&self, look: &Look) -> Colour {
        self.floor[1].under(look).darker(42)
    }
}
