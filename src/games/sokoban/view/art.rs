//! The pictures of walls, goals, boxes and the hero, drawn from shapes at any size.

use super::scenery::{Patch, Scenery};
use crate::engine::{Colour, Frame, Look, Point, Rect, Sprite};
use crate::games::sokoban::rules::Direction;

const OUTLINE: Colour = Colour::hex(0x2a2030);
const SKIN: Colour = Colour::hex(0xffd3a8);
const HAIR: Colour = Colour::hex(0x6a4128);
const SHADOW: Colour = Colour::BLACK.alpha(46);

/// Draws within one cell, in 64ths of its side.
pub struct Pen<'a> {
    pub frame: &'a mut Frame,
    pub origin: Point,
    pub size: f32,
}

impl Pen<'_> {
    fn at(&self, x: i32, y: i32) -> Point {
        self.origin.moved(x as f32 * self.size / 64.0, y as f32 * self.size / 64.0)
    }

    /// A rounded rectangle: left, top, right, bottom and the corners' radius.
    pub fn slab(&mut self, [left, top, right, bottom, radius]: [i32; 5], colour: Colour) {
        let (from, to, radius) = (self.at(left, top), self.at(right, bottom), radius as f32 * self.size / 64.0);
        let centre = from.toward(to, 0.5);
        let bounds =
            Rect::new(from.x as i32 - 1, from.y as i32 - 1, (to.x - from.x) as i32 + 4, (to.y - from.y) as i32 + 4);
        self.frame.shape(bounds, colour, &|at| {
            let x = (at.x - centre.x).abs() - (to.x - centre.x) + radius;
            let y = (at.y - centre.y).abs() - (to.y - centre.y) + radius;
            let is_corner = x > 0.0 && y > 0.0;
            let distance = if is_corner { (x * x + y * y).sqrt() } else { x.max(y) };
            distance - radius
        });
    }

    /// Draws as much of each as lies within the bounds: left, top, right and bottom.
    fn patches(&mut self, patches: &[Patch], [start, top, end, bottom]: [i32; 4]) {
        for &(shape, colour) in patches {
            let [left, up, right, down, radius] = shape.map(i32::from);
            let (left, up, right, down) = (left.max(start), up.max(top), right.min(end), down.min(bottom));
            if left < right && up < down {
                self.slab([left, up, right, down, radius], colour);
            }
        }
    }

    fn outlined(&mut self, [left, top, right, bottom, radius]: [i32; 5], colour: Colour) {
        self.slab([left - 2, top - 2, right + 2, bottom + 2, radius + 2], OUTLINE);
        self.slab([left, top, right, bottom, radius], colour);
    }

    pub fn line(&mut self, [x0, y0, x1, y1]: [i32; 4], width: i32, colour: Colour) {
        self.frame.capsule(self.at(x0, y0), self.at(x1, y1), width as f32 * self.size / 128.0, colour);
    }

    pub fn dot(&mut self, x: i32, y: i32, width: i32, colour: Colour) {
        self.line([x, y, x, y], width, colour);
    }

    pub fn ring(&mut self, radius: f32, width: f32, colour: Colour) {
        self.frame.ring(self.at(32, 32), radius * self.size / 64.0, width * self.size / 64.0, colour);
    }

    pub fn cross(&mut self, reach: i32, width: i32, colour: Colour) {
        self.line([32 - reach, 32 - reach, 32 + reach, 32 + reach], width, colour);
        self.line([32 + reach, 32 - reach, 32 - reach, 32 + reach], width, colour);
    }

    pub fn arrow(&mut self, direction: Direction, width: i32, colour: Colour) {
        let (x, y) = direction.offset();
        let tip = [32 + 16 * x, 32 + 16 * y];
        for [tail_x, tail_y] in [[-14 * x, -14 * y], [3 * x + 13 * y, 3 * y + 13 * x], [3 * x - 13 * y, 3 * y - 13 * x]]
        {
            self.line([32 + tail_x, 32 + tail_y, tip[0], tip[1]], width, colour);
        }
    }

    /// Four corner marks around the cell.
    pub fn brackets(&mut self, colour: Colour) {
        for (x, y) in [(1, 1), (63, 1), (1, 63), (63, 63)] {
            self.line([x, y, (x * 4 + 96) / 7, y], 5, colour);
            self.line([x, y, x, (y * 4 + 96) / 7], 5, colour);
        }
    }
}

/// The sprites for one cell size and theme.
pub struct Tiles {
    pub size: i32,
    even_floor: Colour,
    odd_floor: Colour,
    /// What lies on each of those, in a chapter of the journey.
    litter: Option<[Sprite; 2]>,
    /// By which neighbours are walls: a `join` bit for each.
    walls: Vec<Sprite>,
    pub goal: Sprite,
    loose_box: Sprite,
    home_box: Sprite,
}

impl Tiles {
    pub fn new(size: i32, scenery: Option<&Scenery>, look: &Look) -> Self {
        let palette = &look.palette;
        let sprite = |draw: &dyn Fn(&mut Pen)| {
            let mut frame = Sprite::new(size, size);
            draw(&mut Pen { frame: &mut frame, origin: Point::default(), size: size as f32 });
            frame
        };
        let (floor, stone) = match (scenery, look.dark) {
            (None, false) => (palette.field, palette.wall),
            (None, true) => (palette.line.mix(palette.wall, 70), palette.wall.lighter(24)),
            (Some(scenery), false) => (scenery.floor.lighter(160), scenery.wall),
            (Some(scenery), true) => (scenery.floor.darker(190), scenery.wall.darker(12)),
        };
        let litter = |patches| sprite(&|pen| pen.patches(patches, [0, 0, 64, 64]));
        Self {
            size,
            even_floor: floor,
            odd_floor: floor.mix(scenery.map_or(palette.wall, |scenery| scenery.wall), if look.dark { 22 } else { 16 }),
            litter: scenery.map(|scenery| scenery.on_floor.map(litter)),
            walls: (0..16).map(|joins| sprite(&|pen| wall(pen, joins, stone, scenery))).collect(),
            goal: sprite(&|pen| {
                // A coloured floor, such as the lawn, would swallow the ring.
                if scenery.is_some() {
                    pen.dot(32, 32, 44, palette.field.alpha(215));
                }
                goal(pen, palette.green);
            }),
            loose_box: sprite(&|pen| wooden_box(pen, false, look)),
            home_box: sprite(&|pen| wooden_box(pen, true, look)),
        }
    }

    pub fn floor(&self, x: i32, y: i32) -> Colour {
        if (x + y) % 2 == 0 { self.even_floor } else { self.odd_floor }
    }

    pub fn litter(&self, x: i32, y: i32) -> Option<&Sprite> {
        self.litter.as_ref().map(|[even, odd]| if (x + y) % 2 == 0 { even } else { odd })
    }

    /// The wall that runs on towards each side that `is_wall`.
    pub fn wall(&self, is_wall: impl Fn(Direction) -> bool) -> &Sprite {
        let joins: u8 = Direction::ALL.into_iter().filter(|&side| is_wall(side)).map(join).sum();
        &self.walls[usize::from(joins)]
    }

    pub fn wooden_box(&self, is_home: bool) -> &Sprite {
        if is_home { &self.home_box } else { &self.loose_box }
    }
}

fn join(side: Direction) -> u8 {
    1 << side as u8
}

fn wall(pen: &mut Pen, joins: u8, stone: Colour, scenery: Option<&Scenery>) {
    let [left, up, right, down] = Direction::ALL.map(|side| joins & join(side) != 0);
    // A joined side runs on past the sprite's edge, so that only free corners are round.
    let body = |inset: i32, top: i32, bottom: i32| {
        let side = |joined, free, beyond| if joined { beyond } else { free };
        [side(left, inset, -16), side(up, top, -16), side(right, 64 - inset, 80), side(down, bottom, 80), 8 - inset]
    };
    pen.slab(body(0, 0, 64), stone.darker(125));
    pen.slab(body(2, 2, 62), stone.darker(70));
    pen.slab(body(2, 2, 49), stone.lighter(60));
    pen.slab(body(2, 5, 49), stone);
    if pen.size < 12.0 {
        return;
    }
    let mortar = stone.darker(40);
    let (start, end) = (if left { -8 } else { 2 }, if right { 72 } else { 62 });
    let (top, bottom) = (if up { -8 } else { 5 }, if down { 72 } else { 49 });
    if let Some(scenery) = scenery {
        return pen.patches(scenery.on_wall, [start, top, end, bottom]);
    }
    pen.slab([4, 28, 27, 46, 2], stone.lighter(14));
    for joint in [[start, 24, end, 26, 0], [30, 26, 32, if down { 56 } else { 49 }, 0]] {
        pen.slab(joint, mortar);
    }
    if left {
        pen.slab([0, top, 2, 24, 0], mortar);
        pen.slab([0, 58, 2, bottom.max(58), 0], mortar.alpha(if down { 255 } else { 0 }));
    }
    if down {
        pen.slab([start, 56, end, 58, 0], mortar);
    }
}

fn goal(pen: &mut Pen, colour: Colour) {
    pen.dot(32, 32, 34, colour.alpha(50));
    pen.ring(16.0, if pen.size < 12.0 { 9.0 } else { 4.0 }, colour);
    pen.dot(32, 32, 11, colour);
}

fn wooden_box(pen: &mut Pen, home: bool, look: &Look) {
    let wood = if home { look.palette.green } else { look.palette.amber };
    let (edge, groove) = (wood.darker(165), wood.darker(95));
    pen.slab([4, 10, 63, 64, 9], SHADOW);
    pen.slab([3, 2, 61, 61, 8], edge);
    pen.slab([5, 4, 59, 59, 6], wood.darker(75));
    pen.slab([5, 4, 59, 52, 6], wood.lighter(110));
    pen.slab([5, 6, 59, 52, 6], wood.lighter(35));
    pen.slab([12, 11, 52, 46, 3], groove);
    pen.slab([14, 14, 50, 44, 1], wood.darker(25));
    if home {
        for (width, down, colour) in [(8, 2, groove), (7, 0, Colour::WHITE)] {
            pen.line([22, 29 + down, 29, 36 + down], width, colour);
            pen.line([29, 36 + down, 42, 21 + down], width, colour);
        }
        return;
    }
    for x in [22, 31, 40] {
        pen.slab([x, 14, x + 2, 44, 0], wood.darker(60));
    }
    pen.line([16, 42, 48, 16], 11, groove);
    pen.line([11, 46, 53, 12], 7, wood.lighter(35));
    for (x, y) in [(9, 10), (55, 10), (9, 48), (55, 48)] {
        pen.dot(x, y, 3, groove);
    }
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub facing: Direction,
    /// From -1 to 1: which foot is forward, and how far.
    pub stride: f32,
    pub pushing: bool,
    pub cheering: bool,
}

impl Pose {
    pub const STANDING: Self = Self { facing: Direction::Down, stride: 0.0, pushing: false, cheering: false };
}

/// A porter in a hard hat and a jacket with a reflective band.
pub fn hero(pen: &mut Pen, pose: Pose, look: &Look) {
    let (hat, jacket) = (Colour::hex(0xf4f6fb), look.palette.red);
    let (side, ahead) = pose.facing.offset();
    let swing = (pose.stride * 5.0) as i32;
    pen.slab([13, 52, 51, 63, 5], SHADOW);
    for foot in [-1, 1] {
        let (x, lift) =
            if side == 0 { (32 + 7 * foot, (swing * foot).max(0)) } else { (32 + side + foot * (swing + 2), 0) };
        pen.outlined([x - 5, 52 - lift, x + 5, 58 - lift, 3], HAIR);
    }
    let lean = if pose.pushing { 4 * side } else { 0 };
    pen.origin = pen.origin.moved(lean as f32 * pen.size / 64.0, -pose.stride.abs() * pen.size / 40.0);
    let half = if side == 0 { 12 } else { 10 };
    pen.outlined([32 - half, 32, 32 + half, 52, 7], jacket.darker(45));
    pen.slab([32 - half, 32, 32 + half, 48, 6], jacket);
    pen.slab([32 - half, 43, 32 + half, 47, 0], hat);
    if ahead > 0 {
        pen.slab([31, 36, 33, 52, 0], jacket.darker(110));
    }
    for hand in [-1, 1] {
        let [x, y] = match (pose.cheering, pose.pushing, side) {
            (true, ..) => [32 + 24 * hand, 21],
            (_, true, 0) => [32 + hand * if ahead > 0 { 12 } else { 20 }, if ahead > 0 { 57 } else { 12 }],
            (_, true, _) => [32 + 24 * side, 39 + 3 * hand],
            (_, false, 0) => [32 + 17 * hand, 45 + swing * hand / 2],
            _ => [32 - swing, 46],
        };
        let arm = [if side == 0 { 32 + 12 * hand } else { 32 }, 38, x, y];
        pen.line(arm, 11, OUTLINE);
        pen.line(arm, 7, jacket.lighter(30));
        pen.dot(x, y, 7, SKIN);
    }
    pen.outlined([17, 7, 47, 35, 13], if ahead < 0 { HAIR } else { SKIN });
    if side != 0 {
        pen.slab([26 - 9 * side, 14, 38 - 9 * side, 29, 5], HAIR);
    }
    let brim = if ahead < 0 { 20 } else { 16 };
    pen.outlined([18, 2, 46, brim + 2, 9], hat);
    pen.slab([29 + 5 * side, 2, 35 + 5 * side, brim, 2], look.palette.blue);
    pen.outlined([14 + 3 * side, brim, 50 + 3 * side, brim + 3, 1], hat.darker(30));
    if ahead < 0 {
        return;
    }
    let eyes: &[i32] = match pose.facing {
        Direction::Left => &[24],
        Direction::Right => &[40],
        Direction::Up | Direction::Down => &[26, 38],
    };
    for &x in eyes {
        pen.line([x, 25, x, 27], 4, OUTLINE);
    }
    let mouth = 32 + 8 * side;
    pen.line([mouth - 2, 32, mouth + 2, 32], if pose.cheering { 5 } else { 2 }, jacket.darker(110));
}
