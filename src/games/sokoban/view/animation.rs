//! What is on screen while it catches up with the rules: a move is made at once, and then seen to happen.

use super::art::Pose;
use super::camera::turned;
use crate::engine::{Colour, Cue, Facing, Game, Host, Point, Sparks, Wave};
use crate::games::sokoban::rules::{BOX, Board, Direction, Force, GOAL, Play, Step};

/// A route takes about this long at most, however far it goes.
const ROUTE_TICKS: f32 = 150.0;
const RIPPLE_TICKS: u32 = 20;
const PARTY_TICKS: u32 = 110;
/// The hero hops, and confetti bursts, every so many ticks.
const HOP_TICKS: u32 = 22;
const BURST_TICKS: u32 = 9;
const BUMP: Cue = Cue::BUMP.volume(35);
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

/// The box that was pushed last, on its way to its cell.
#[derive(Clone, Copy, Default)]
pub struct Sliding {
    pub cell: usize,
    pub glide: Glide,
}

/// A ring on a cell that has just been reached, or a cross on one that was refused.
#[derive(Clone, Copy)]
pub struct Ripple {
    pub cell: usize,
    pub is_refusal: bool,
    /// In ticks.
    pub age: u32,
}

impl Ripple {
    pub fn alpha(self) -> u8 {
        ((RIPPLE_TICKS - self.age) * 255 / RIPPLE_TICKS) as u8
    }
}

pub struct Animation {
    pub board: Board,
    force: Force,
    /// Steps still to be shown, the next one last.
    route: Vec<Step>,
    pub step_ticks: u32,
    /// In cells a tick.
    speed: f32,
    pub hero: Glide,
    pub sliding: Sliding,
    pose: Pose,
    /// Before his first step the hero looks out of the screen, however the board lies.
    is_fresh: bool,
    /// As last drawn.
    pub facing: Facing,
    left_foot: bool,
    pub ripple: Option<Ripple>,
    /// Ticks left of the celebration.
    party: u32,
    pub sparks: Sparks,
    /// Whether the picture changed, if `tick` has moved it on since `animate` last came.
    ticked: Option<bool>,
}

impl Animation {
    pub fn new(play: &Play, step_ticks: u32) -> Self {
        Self {
            board: play.board().clone(),
            force: play.force(),
            route: Vec::new(),
            step_ticks,
            speed: 1.0,
            hero: Glide::default(),
            sliding: Sliding::default(),
            pose: Pose { facing: play.facing(), ..Pose::STANDING },
            is_fresh: play.moves() == 0 && play.keys() == 0,
            facing: Facing::default(),
            left_foot: false,
            ripple: None,
            party: 0,
            sparks: Sparks::new(240),
            ticked: None,
        }
    }

    /// Shows that position at once.
    pub fn jump(&mut self, play: &Play) {
        *self = Self { facing: self.facing, ..Self::new(play, self.step_ticks) };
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

    pub fn follow(&mut self, mut steps: Vec<Step>) {
        let usual = 1.2 / self.step_ticks as f32;
        self.speed = usual.max(steps.len() as f32 / ROUTE_TICKS);
        steps.reverse();
        self.route = steps;
    }

    /// Begins the route's next steps when the last has been seen.
    pub fn continue_route(&mut self, host: &mut Host<impl Game>) {
        let speed = self.speed;
        for _ in 0..=speed as u32 {
            let Some(step) = self.route.pop_if(|_| self.hero.lag() < speed) else { break };
            self.step(step, host);
            self.speed = speed;
        }
    }

    pub fn step(&mut self, step: Step, host: &mut Host<impl Game>) {
        let ahead = if self.is_pull(step) { self.retreat(step.reversed()) } else { self.go_on(step) };
        host.cue(if step.pushed {
            Cue::new(Wave::Noise, 620, 260, 120).volume(45)
        } else {
            Cue::new(Wave::Sine, if self.left_foot { 210 } else { 180 }, 120, 40).volume(22)
        });
        if step.pushed && self.board.has(ahead, GOAL) {
            // The note climbs an octave as the goals fill.
            let boxes = self.board.find(BOX).count();
            let pitch = 440 + 440 * (boxes - self.board.loose_boxes()) / boxes;
            host.cue(Cue::note(pitch as u16, 180).volume(40).after(60).buzz(12));
            self.ring(ahead);
        }
    }

    /// A step at a pace that the eye can follow: at the usual speed, five a second, and a push takes longer.
    pub fn stroll(&mut self, step: Step, host: &mut Host<impl Game>) {
        self.step(step, host);
        self.speed *= if step.pushed { 0.35 } else { 0.5 };
    }

    pub fn step_back(&mut self, step: Step) {
        if self.is_pull(step) {
            self.go_on(step.reversed());
        } else {
            self.retreat(step);
        }
    }

    /// A pull looks like a push that is taken back.
    fn is_pull(&self, step: Step) -> bool {
        step.pushed && self.force == Force::Pull
    }

    /// Returns the cell where a box that it moves ends, as does `retreat`.
    fn go_on(&mut self, step: Step) -> usize {
        self.board.step(step.direction);
        let ahead = self.board.beside(self.board.hero(), step.direction);
        self.slide(step, 1.0, self.board.hero(), ahead);
        ahead
    }

    fn retreat(&mut self, step: Step) -> usize {
        let left = self.board.hero();
        self.board.step_back(step);
        self.slide(step, -1.0, self.board.beside(left, step.direction), left);
        left
    }

    fn slide(&mut self, step: Step, cells: f32, box_from: usize, box_to: usize) {
        self.pose = Pose { facing: step.direction, pushing: step.pushed, ..Pose::STANDING };
        self.speed = 1.0 / self.step_ticks as f32;
        self.left_foot = !self.left_foot;
        self.party = 0;
        self.is_fresh = false;
        self.hero.fall_behind(step.direction, cells);
        if step.pushed {
            let mut glide = if self.sliding.cell == box_from { self.sliding.glide } else { Glide::default() };
            glide.fall_behind(step.direction, cells);
            self.sliding = Sliding { cell: box_to, glide };
        }
    }

    /// The hero turns, leans into what blocks the way, and springs back.
    pub fn bump(&mut self, direction: Direction, host: &mut Host<impl Game>) {
        host.cue(BUMP);
        self.is_fresh = false;
        self.pose = Pose { facing: direction, ..Pose::STANDING };
        if !self.is_moving() {
            self.speed = 0.025;
            self.hero.fall_behind(direction, -0.14);
        }
    }

    pub fn ring(&mut self, cell: usize) {
        self.ripple = Some(Ripple { cell, is_refusal: false, age: 0 });
    }

    pub fn refuse(&mut self, cell: usize, host: &mut Host<impl Game>) {
        host.cue(BUMP);
        self.ripple = Some(Ripple { cell, is_refusal: true, age: 0 });
    }

    pub fn celebrate(&mut self, host: &mut Host<impl Game>) {
        self.party = PARTY_TICKS;
        for cue in Cue::FANFARE {
            host.cue(cue);
        }
    }

    /// How high the cheering hero is, in cells.
    pub fn hop(&self) -> f32 {
        let phase = (self.party % HOP_TICKS) as f32 / HOP_TICKS as f32;
        if self.is_moving() { 0.0 } else { phase * (1.0 - phase) }
    }

    pub fn pose(&self, blend: f32) -> Pose {
        let lag = self.hero.at(blend).distance(Point::default());
        let swing = if lag < 1.0 { 4.0 * lag * (1.0 - lag) } else { 0.0 };
        let is_frontal = self.is_fresh || self.pose.cheering;
        let facing = if is_frontal { self.pose.facing } else { turned(self.facing, self.pose.facing) };
        Pose { facing, stride: if self.left_foot { swing } else { -swing }, ..self.pose }
    }

    /// Moves on with the game's clock, between whose ticks a frame is blended. True if that changed the picture.
    pub fn tick(&mut self) -> bool {
        let is_changed = self.advance();
        self.ticked = Some(is_changed);
        is_changed
    }

    /// Moves on while that clock stands still, so that a step or a celebration ends after a pause or a win.
    pub fn animate(&mut self) -> bool {
        self.ticked.take().unwrap_or_else(|| self.advance())
    }

    fn advance(&mut self) -> bool {
        let has_moved = self.hero.advance(self.speed) | self.sliding.glide.advance(self.speed) | self.sparks.advance();
        let was_showing = self.ripple.is_some() || self.party > 0;
        let older = self.ripple.map(|ripple| Ripple { age: ripple.age + 1, ..ripple });
        self.ripple = older.filter(|ripple| ripple.age < RIPPLE_TICKS);
        if self.party > 0 && !self.is_moving() {
            self.party -= 1;
            self.pose = Pose { cheering: true, ..Pose::STANDING };
            if self.party.is_multiple_of(BURST_TICKS) {
                self.throw_confetti((self.party / BURST_TICKS) as usize);
            }
        }
        has_moved || was_showing
    }

    fn throw_confetti(&mut self, burst: usize) {
        let boxes: Vec<_> = self.board.find(BOX).collect();
        // A stride of seven scatters the bursts over the boxes.
        let (x, y) = self.board.place(boxes[burst * 7 % boxes.len()]);
        let at = self.facing.point(Point::new(x as f32 + 0.5, y as f32 + 0.5));
        self.sparks.burst(at, 26, 0.22, Colour::hex(CONFETTI[burst % CONFETTI.len()]));
    }
}
