//! A snake's face, which shows what it sees coming and what has just happened to it.

use super::art::{Art, Pose, Stroke, cone, dot, line};
use super::serpent::Serpent;
use super::style::Coat;
use crate::engine::{Colour, Frame, Look, Point};
use crate::games::snake::rules::board::Tile;

const INK: Colour = Colour::hex(0x1b1830);
const QUEASY: Colour = Colour::hex(0xa53ad6);
const TONGUE: &[Stroke] = &[
    line((40, 0, 4), (76, 0, 4), 0xf0304a),
    line((76, 0, 4), (90, -10, 2), 0xf0304a),
    line((76, 0, 4), (90, 10, 2), 0xf0304a),
];
/// About the middle of the open jaw.
const MOUTH: &[Stroke] = &[
    dot((0, 0, 36), 0x5c0f28),
    line((4, 0, 14), (18, 0, 13), 0xff6b86),
    line((2, -21, 7), (22, -19, 1), 0xffffff),
    line((2, 21, 7), (22, 19, 1), 0xffffff),
];
/// The mouth begins to open this many cells from a fruit.
const APPETITE_REACH: f32 = 2.8;
const RELISH_TICKS: u32 = 20;
const QUEASY_TICKS: u32 = 50;
const RECOIL_TICKS: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Eyes {
    Watchful,
    /// Blinking, or relishing a meal.
    Shut,
    /// Something deadly is one step ahead.
    Alarmed,
    Queasy,
    Crossed,
}

pub struct Face {
    pose: Pose,
    eyes: Eyes,
    /// What the pupils follow.
    gaze: Point,
    /// How far the mouth is open, from 0 to 1.
    gape: f32,
    shows_tongue: bool,
}

impl Face {
    /// The head swings into a turn as soon as that is pressed, a moment before the body follows.
    pub fn of(serpent: &Serpent, at: Point, look: &Look) -> Self {
        let (world, snake, mood, cell) = (serpent.world, serpent.snake(), serpent.mood, serpent.layout.cell());
        let ahead = match snake.turns.first() {
            Some(&turn) => serpent.between(snake.heading, turn, 0.4),
            None => {
                let swing = (0.4 + 1.5 * serpent.progress).clamp(0.0, 1.0);
                serpent.between(serpent.segment(1).heading, snake.heading, swing)
            }
        };
        let mut pose = Pose { at, size: cell, ahead };
        if snake.is_dead() && !look.calm {
            pose.at = pose.near(0.3 * (1.0 - mood.since_crash as f32 / RECOIL_TICKS).clamp(0.0, 1.0), 0.0);
        }
        let gaze = serpent.nearest_food(at).unwrap_or(pose.near(9.0, 0.0));
        let is_ahead = gaze.distance(pose.near(1.0, 0.0)) < gaze.distance(at) - cell * 0.3;
        let is_biting = mood.since_meal < world.ticks_a_step() * 2 / 3;
        let next = world.board.next(snake.head(), snake.heading).map(|spot| world.board.tile(spot));
        let is_doomed = snake.turns.is_empty() && matches!(next, None | Some(Tile::Snake | Tile::Poison));
        let eyes = match () {
            () if snake.is_dead() => Eyes::Crossed,
            () if mood.since_poison < QUEASY_TICKS => Eyes::Queasy,
            () if is_doomed && !world.recipe.peaceful => Eyes::Alarmed,
            () if (!is_biting && mood.since_meal < RELISH_TICKS) || world.ticks % 220 > 212 => Eyes::Shut,
            () => Eyes::Watchful,
        };
        let gape = match eyes {
            Eyes::Crossed | Eyes::Queasy => 0.0,
            _ if is_biting => 1.0,
            Eyes::Alarmed => 0.45,
            _ if is_ahead => ((APPETITE_REACH - gaze.distance(at) / cell) / 1.4).clamp(0.0, 1.0),
            _ => 0.0,
        };
        let shows_tongue = gape == 0.0 && (world.ticks % 130 < 14 || matches!(eyes, Eyes::Crossed | Eyes::Queasy));
        Self { pose, eyes, gaze, gape, shows_tongue }
    }

    pub fn draw(&self, frame: &mut Frame, coat: &Coat) {
        let (pose, cell) = (self.pose, self.pose.size);
        let colour = coat.colour(0).mix(QUEASY, if self.eyes == Eyes::Queasy { 170 } else { 0 });
        pose.draw(frame, &Art { shapes: coat.crest, details: if self.shows_tongue { TONGUE } else { &[] } });
        let jaw = Pose { at: pose.near(0.16 + 0.2 * self.gape, 0.0), size: cell * (0.7 + 0.35 * self.gape), ..pose };
        let snout = pose.near(0.22 - 0.34 * self.gape, 0.0);
        let skull = |frame: &mut Frame, swell: f32, colour| {
            cone(frame, (pose.near(-0.1, 0.0), cell * (0.43 + swell)), (snout, cell * (0.35 + swell)), colour);
        };
        for (swell, colour) in [(0.055, colour.darker(105)), (0.0, colour)] {
            frame.disc(jaw.at, jaw.size * 0.43 + cell * swell, colour);
            skull(frame, swell, colour);
        }
        if self.gape > 0.0 {
            jaw.strokes(frame, MOUTH);
            skull(frame, 0.0, colour);
        }
        for side in [-1.0, 1.0] {
            frame.disc(pose.near(0.44 - 0.24 * self.gape, 0.1 * side), cell * 0.035, colour.darker(130));
            self.eye(frame, Pose { at: pose.near(-0.08, 0.27 * side), ..pose }, colour);
        }
    }

    fn eye(&self, frame: &mut Frame, eye: Pose, lid: Colour) {
        let cell = eye.size;
        let radius = cell * if self.eyes == Eyes::Alarmed { 0.26 } else { 0.21 };
        frame.disc(eye.at, radius + cell * 0.04, lid.darker(105));
        frame.disc(eye.at, radius, if self.eyes == Eyes::Shut { lid.lighter(40) } else { Colour::WHITE });
        match self.eyes {
            Eyes::Watchful => {
                let pupil = eye.at.toward(self.gaze, cell * 0.075 / (eye.at.distance(self.gaze) + 1.0));
                frame.disc(pupil, cell * 0.12, INK);
                frame.disc(pupil.moved(-0.04 * cell, -0.045 * cell), cell * 0.04, Colour::WHITE);
            }
            Eyes::Alarmed => frame.disc(eye.near(0.08, 0.0), cell * 0.06, INK),
            Eyes::Queasy => frame.ring(eye.at, cell * 0.1, cell * 0.05, INK),
            Eyes::Shut | Eyes::Crossed => {
                let meeting = if self.eyes == Eyes::Shut { 0.0 } else { -1.0 };
                for side in [-0.11, 0.11] {
                    frame.capsule(eye.near(-0.08, side), eye.near(0.08, side * meeting), cell * 0.035, INK);
                }
            }
        }
    }
}
