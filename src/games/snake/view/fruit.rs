//! What there is to eat in each skin.

use super::art::{Art, Stroke, dot, line};

const LEAF: u32 = 0x3fae3c;
const STALK: u32 = 0x7a4a22;
const GLEAM: Stroke = line((-20, 0, 4), (-14, -11, 5), 0xffffff).faint(190);

const APPLE: Art = Art {
    shapes: &[
        line((0, -18, 3), (-3, -38, 3), STALK),
        line((10, -33, 8), (29, -40, 2), LEAF),
        line((-11, 3, 27), (-7, 16, 22), 0xee3a2c),
        line((11, 3, 27), (7, 16, 22), 0xee3a2c),
    ],
    details: &[line((26, 8, 4), (13, 28, 5), 0xc4231f), GLEAM],
};
const ORANGE: Art = Art {
    shapes: &[dot((0, 5, 34), 0xff9416), line((6, -30, 8), (27, -36, 2), LEAF)],
    details: &[dot((18, 12, 2), 0xd66a08), dot((9, 23, 2), 0xd66a08), dot((6, 10, 2), 0xd66a08), GLEAM],
};
const CHERRIES: Art = Art {
    shapes: &[
        line((-18, 8, 2), (6, -36, 2), LEAF),
        line((20, 12, 2), (6, -36, 2), LEAF),
        line((14, -35, 7), (33, -30, 2), LEAF),
        dot((-21, 15, 19), 0xe01b48),
        dot((21, 21, 19), 0xe01b48),
    ],
    details: &[dot((-27, 8, 5), 0xffc2cc), dot((15, 14, 5), 0xffc2cc)],
};
const STRAWBERRY: Art = Art {
    shapes: &[line((-9, -4, 24), (0, 29, 11), 0xf5384e), line((9, -4, 24), (0, 29, 11), 0xf5384e)],
    details: &[
        line((0, -29, 8), (-25, -22, 2), 0x23862f),
        line((0, -29, 8), (25, -22, 2), 0x23862f),
        line((0, -38, 3), (0, -20, 6), 0x23862f),
        dot((-17, -2, 3), 0xffe9a0),
        dot((0, 0, 3), 0xffe9a0),
        dot((17, -2, 3), 0xffe9a0),
        dot((-8, 16, 3), 0xffe9a0),
        dot((8, 16, 3), 0xffe9a0),
    ],
};
pub const ORCHARD: &[Art] = &[APPLE, STRAWBERRY, APPLE, ORANGE, CHERRIES];

pub const MELON: &[Art] = &[Art {
    shapes: &[line((-5, 4, 32), (5, 4, 32), 0x58c04a)],
    details: &[
        line((-22, -12, 4), (-24, 18, 3), 0x1d7030),
        line((0, -23, 4), (0, 31, 4), 0x1d7030),
        line((22, -12, 4), (24, 18, 3), 0x1d7030),
        line((0, -29, 3), (8, -40, 3), STALK),
        line((-12, -2, 3), (-11, -14, 4), 0xffffff).faint(190),
    ],
}];

pub const BLIP: &[Art] = &[Art {
    shapes: &[],
    details: &[
        dot((0, -24, 14), 0x1d2b12),
        dot((-24, 0, 14), 0x1d2b12),
        dot((24, 0, 14), 0x1d2b12),
        dot((0, 24, 14), 0x1d2b12),
    ],
}];

pub const FISH: &[Art] = &[Art {
    shapes: &[
        line((20, 0, 4), (35, -15, 8), 0xffb020),
        line((20, 0, 4), (35, 15, 8), 0xffb020),
        line((-13, 0, 26), (16, 0, 11), 0xff7a1a),
    ],
    details: &[line((1, -16, 4), (1, 16, 4), 0xffffff), dot((-21, -5, 8), 0xffffff), dot((-23, -5, 4), 0x14161c)],
}];

pub const ORB: &[Art] = &[Art {
    shapes: &[],
    details: &[
        dot((0, 0, 48), 0xffe14a).faint(36),
        dot((0, 0, 37), 0xffe14a).faint(70),
        dot((0, 0, 26), 0xffe14a),
        dot((0, 0, 17), 0xffffff),
    ],
}];

pub const COIN: &[Art] = &[Art {
    shapes: &[dot((0, 0, 35), 0xffd23c)],
    details: &[
        dot((0, 0, 26), 0xe9a414),
        line((0, 0, 9), (0, -19, 1), 0xfff3b0),
        line((0, 0, 9), (0, 19, 1), 0xfff3b0),
        line((-16, 0, 2), (16, 0, 2), 0xfff3b0),
    ],
}];
