//! What is on screen while it catches up with the rules: a move is made at once, and then seen to happen.

use super::art::Pose;
use crate::engine::{Colour, Cue, Host, Point, Sparks, Wave};
use crate::games::sokoban::board::{BOX, Board, Direction, GOAL};
use crate::games::sokoban::rules::Step;

/// A route takes about this long at most, however far it goes.
const ROUTE_TICKS: f32 = 150.0;
pub const PULSE_TICKS: u32 = 20;
const PARTY_TICKS: u32 = 110;
const CONFETTI: [u32; 4] = [0xf2a62b, 0x35b95c, 0x4585f0, 0xf04c4c];

/// How far a thing is drawn from its cell, in cells, at this tick and the one before.
#[derive(Clone, Copy, Default)]
pub struct Glide {
    now: Point,
    before: Point,
}

impl Glide {
    pub fn at(self, blend: f32) -> Point {
        self.before.toward(self.now, blend)
    }

    fn lag(self) -> f32 {
        self.now.distance(Point::default())
    }

    fn fall_behind(&mut self, direction: Direction, cells: f32) {
        let (x, y) = direction.offset();
        let (x, y) = (-x as f32 * cells, -y as f32 * cells);
        *self = Self { now: self.now.moved(x, y), before: self.before.moved(x, y) };
    }

    fn advance(&mut self, speed: f32) -> bool {
        let (lag, moved) = (self.lag(), self.before != self.now);
        // Keys can come faster than the walk, which then hurries.
        let speed = if lag > 1.2 { speed + (lag - 1.2) * 0.5 } else { speed };
        self.before = self.now;
        self.now = if lag > speed { self.now.toward(Point::default(), speed / lag) } else { Point::default() };
        moved || lag > 0.0
    }
}

pub struct Motion {
    pub board: Board,
    /// Steps still to be shown, the next one last.
    route: Vec<Step>,
    pub step_ticks: u32,
    /// In cells a tick.
    speed: f32,
    pub hero: Glide,
    pub sliding: (usize, Glide),
    pose: Pose,
    left_foot: bool,
    /// A cell that has just been reached or refused, and the ticks left of its ripple.
    pub pulse: (usize, u32),
    pub refused: bool,
    pub party: u32,
    pub sparks: Sparks,
    /// The last tick changed the picture.
    lively: bool,
}

impl Motion {
    pub fn new(board: &Board, step_ticks: u32) -> Self {
        Self {
            board: board.clone(),
            route: Vec::new(),
            step_ticks,
            speed: 1.0,
            hero: Glide::default(),
            sliding: (0, Glide::default()),
            pose: Pose::STANDING,
            left_foot: false,
            pulse: (0, 0),
            refused: false,
            party: 0,
            sparks: Sparks::new(240),
            lively: false,
        }
    }

    /// Shows that position at once.
    pub fn jump(&mut self, board: &Board, facing: Direction) {
        *self = Self::new(board, self.step_ticks);
        self.pose.facing = facing;
    }

    pub fn is_on_route(&self) -> bool {
        !self.route.is_empty()
    }

    /// True when another step may begin without hurrying.
    pub fn is_ready(&self) -> bool {
        self.hero.lag() < self.speed
    }

    pub fn is_moving(&self) -> bool {
        self.is_on_route() || self.hero.before != Point::default() || self.hero.now != Point::default()
    }

    pub fn is_lively(&self) -> bool {
        self.lively
    }

    pub fn follow(&mut self, mut steps: Vec<Step>) {
        let (usual, needed) = (1.2 / self.step_ticks as f32, steps.len() as f32 / ROUTE_TICKS);
        self.speed = if needed > usual { needed } else { usual };
        steps.reverse();
        self.route = steps;
    }

    /// Begins the route's next steps when the last has been seen.
    pub fn continue_route(&mut self, host: &mut Host) {
        let speed = self.speed;
        for _ in 0..=speed as u32 {
            let Some(step) = self.route.pop_if(|_| self.hero.now.distance(Point::default()) < speed) else { break };
            self.step(step, host);
            self.speed = speed;
        }
    }

    pub fn step(&mut self, step: Step, host: &mut Host) {
        self.board.step(step.direction);
        let ahead = self.board.beside(self.board.hero(), step.direction);
        self.slide(step, 1.0, self.board.hero(), ahead);
        host.cue(if step.pushed {
            Cue::new(Wave::Noise, 620, 260, 120).volume(45)
        } else {
            Cue::new(Wave::Sine, if self.left_foot { 210 } else { 180 }, 120, 40).volume(22)
        });
        if step.pushed && self.board.has(ahead, GOAL) {
            let (boxes, loose) = (self.board.find(BOX).count(), self.board.loose_boxes());
            let pitch = (440 + 440 * (boxes - loose) / boxes) as u16;
            host.cue(Cue::note(pitch, 180).volume(40).after(60));
            self.ripple(ahead, false);
        }
    }

    /// A step at a pace for watching.
    pub fn stroll(&mut self, step: Step, host: &mut Host) {
        self.step(step, host);
        self.speed *= if step.pushed { 0.55 } else { 0.7 };
    }

    pub fn step_back(&mut self, step: Step) {
        let left = self.board.hero();
        self.board.step_back(step.direction, step.pushed);
        self.slide(step, -1.0, self.board.beside(left, step.direction), left);
        self.pose.cheering = false;
    }

    fn slide(&mut self, step: Step, cells: f32, box_from: usize, box_to: usize) {
        self.pose = Pose { facing: step.direction, pushing: step.pushed, ..Pose::STANDING };
        (self.speed, self.left_foot, self.party) = (1.0 / self.step_ticks as f32, !self.left_foot, 0);
        self.hero.fall_behind(step.direction, cells);
        if step.pushed {
            let glide = if self.sliding.0 == box_from { self.sliding.1 } else { Glide::default() };
            self.sliding = (box_to, glide);
            self.sliding.1.fall_behind(step.direction, cells);
        }
    }

    /// The hero turns, leans into what blocks the way, and springs back.
    pub fn bump(&mut self, direction: Direction) {
        self.pose = Pose { facing: direction, ..Pose::STANDING };
        if !self.is_moving() {
            self.speed = 0.025;
            self.hero.fall_behind(direction, -0.14);
        }
    }

    pub fn ripple(&mut self, cell: usize, refused: bool) {
        (self.pulse, self.refused) = ((cell, PULSE_TICKS), refused);
    }

    pub fn celebrate(&mut self) {
        self.party = PARTY_TICKS;
    }

    pub fn pose(&self, blend: f32) -> Pose {
        let lag = self.hero.at(blend).distance(Point::default());
        let swing = if lag < 1.0 { 4.0 * lag * (1.0 - lag) } else { 0.0 };
        Pose { stride: if self.left_foot { swing } else { -swing }, ..self.pose }
    }

    /// Moves everything on by a tick. True if that changed the picture.
    pub fn advance(&mut self) -> bool {
        let moving = self.hero.advance(self.speed) | self.sliding.1.advance(self.speed) | self.sparks.advance();
        let waiting = self.pulse.1 > 0 || self.party > 0;
        self.pulse.1 = self.pulse.1.saturating_sub(1);
        if self.party > 0 && !self.is_moving() {
            self.party -= 1;
            self.pose = Pose { cheering: true, ..Pose::STANDING };
            let turn = self.party as usize / 9;
            let cell = self.board.find(BOX).nth(turn * 7 % self.board.find(BOX).count().max(1));
            if let (Some((x, y)), 0) = (cell.map(|cell| self.board.place(cell)), self.party % 9) {
                let at = Point::new(x as f32 + 0.5, y as f32 + 0.5);
                self.sparks.burst(at, 26, 0.22, Colour::hex(CONFETTI[turn % 4]));
            }
        }
        self.lively = moving || waiting;
        self.lively
    }
}
