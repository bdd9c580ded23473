//! Decides what comes next in each mode: stages in order, endless waves, or classic mode's rain.

use super::thread::{Context, Thread};
use super::{Enemy, Event, Outcome, World};
use crate::games::shooter::geometry::{Point, WIDTH};
use crate::games::shooter::script::{Key, Op, Script, Settings};

const WAVES_AT_ONCE: usize = 6;
/// Endless mode sends this many waves before each boss.
const WAVES_PER_BOSS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Campaign,
    Endless,
    Classic,
    /// One stage, or only one of its bosses; both count from 0.
    Practice {
        stage: usize,
        boss: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    Warning,
    StageClear,
}

impl Interlude {
    pub const TICKS: u32 = 200;
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Awaiting {
    #[default]
    Nothing,
    EmptyField,
    Boss,
}

#[derive(Default)]
pub struct Director {
    pub stage: usize,
    /// Ticks since the stage began.
    pub stage_ticks: u32,
    /// A pause in the action, and the ticks since it began.
    pub interlude: Option<(Interlude, u32)>,
    /// Waves and bosses sent in endless mode.
    pub round: u32,
    /// Bullet speed in percent, which endless mode raises.
    pub(super) pace: i32,
    /// The boss's attack has cost neither a life nor a bomb so far.
    pub(super) flawless: bool,
    awaiting: Awaiting,
    /// The stage's own commands, then the waves that it has sent.
    threads: [Thread; 1 + WAVES_AT_ONCE],
    /// The stage was entered at a boss's line, and ends with that boss.
    boss_only: bool,
    /// Ticks until endless mode's next wave.
    countdown: u32,
}

impl Director {
    pub(super) fn new(script: &Script, mode: Mode) -> Self {
        let mut director = Self { pace: 100, countdown: 90, ..Self::default() };
        match mode {
            Mode::Campaign => director.enter(script, 0, None),
            Mode::Practice { stage, boss } => director.enter(script, stage, boss),
            Mode::Endless | Mode::Classic => {}
        }
        director
    }

    fn enter(&mut self, script: &Script, number: usize, boss: Option<usize>) {
        let stage = &script.stages[number];
        (self.stage, self.boss_only) = (number, boss.is_some());
        self.threads[0] = Thread::new(boss.map_or(stage.entry, |boss| stage.bosses[boss].0), 0, false);
    }

    fn send(&mut self, wave: Thread) {
        if let Some(free) = self.threads[1..].iter_mut().find(|thread| !thread.is_running()) {
            *free = wave;
        }
    }
}

impl World {
    pub(super) fn direct(&mut self, script: &Script) {
        self.director.stage_ticks += 1;
        if self.is_classic() {
            if self.rng.one_in(100) {
                let x = self.rng.between(0, WIDTH - 1);
                self.enemies.spawn(Enemy::classic(Point::from_pixels(x, 0)));
            }
            return;
        }
        for slot in 1..=WAVES_AT_ONCE {
            self.run_stage_thread(script, slot);
        }
        if let Some((interlude, ticks)) = self.director.interlude {
            self.director.interlude = (ticks < Interlude::TICKS).then_some((interlude, ticks + 1));
            if ticks == Interlude::TICKS && interlude == Interlude::StageClear {
                self.next_stage(script);
            }
        } else if !self.is_waiting() {
            self.director.awaiting = Awaiting::Nothing;
            if self.director.threads[0].is_running() {
                self.run_stage_thread(script, 0);
            } else if self.mode == Mode::Endless && !self.director.boss_only {
                self.send_endless(script);
            } else if self.ship.is_flying() {
                self.clear_stage();
            }
        }
    }

    fn field_is_empty(&self) -> bool {
        self.enemies.is_empty() && !self.director.threads[1..].iter().any(Thread::is_running)
    }

    fn is_waiting(&self) -> bool {
        match self.director.awaiting {
            Awaiting::Nothing => false,
            Awaiting::EmptyField => !self.field_is_empty(),
            Awaiting::Boss => self.boss().is_some(),
        }
    }

    fn run_stage_thread(&mut self, script: &Script, slot: usize) {
        let mut thread = self.director.threads[slot];
        thread.wake();
        while let Some(action) = thread.next_action(script, self) {
            match action {
                Op::Spawn(kind, settings) => {
                    self.spawn(*kind, None, settings, thread.context());
                    continue;
                }
                Op::Send(wave, settings) => {
                    self.director.send(Thread::new(script.waves[*wave], 0, settings.has(Key::Mirrored)));
                    continue;
                }
                Op::Warning => {
                    self.director.interlude = Some((Interlude::Warning, 0));
                    self.report(Event::Warning, self.ship.at);
                }
                Op::Boss(kind) => {
                    self.spawn(*kind, None, &Settings::default(), Context::default());
                    self.director.awaiting = Awaiting::Boss;
                    if self.director.boss_only {
                        thread.stop();
                    }
                }
                _ => self.director.awaiting = Awaiting::EmptyField,
            }
            break;
        }
        self.director.threads[slot] = thread;
    }

    fn clear_stage(&mut self) {
        self.director.interlude = Some((Interlude::StageClear, 0));
        self.score.stage_bonus = 5000 * u32::from(self.ship.lives) + 2000 * u32::from(self.ship.bombs);
        self.score.add(self.score.stage_bonus);
        self.report(Event::StageCleared, self.ship.at);
        self.ship.safe = Interlude::TICKS as u16;
        self.clear_bullets(true);
    }

    fn next_stage(&mut self, script: &Script) {
        let next = self.director.stage + 1;
        match self.mode {
            Mode::Endless => (self.director.stage, self.director.boss_only) = (next % script.stages.len(), false),
            Mode::Campaign if next < script.stages.len() => self.director.enter(script, next, None),
            _ => return self.outcome = Some(Outcome::Won),
        }
        self.director.stage_ticks = 0;
        self.enemies.clear();
        self.bullets.clear();
    }

    /// Sends the stage's waves in a random order, ever sooner and with ever faster bullets, and then one of its bosses.
    fn send_endless(&mut self, script: &Script) {
        let empty = self.field_is_empty();
        let director = &mut self.director;
        director.countdown = director.countdown.saturating_sub(if empty { 6 } else { 1 });
        let stage = &script.stages[director.stage];
        let boss_is_due = director.round % (WAVES_PER_BOSS + 1) == WAVES_PER_BOSS && !stage.bosses.is_empty();
        if director.countdown > 0 || boss_is_due && !empty {
            return;
        }
        director.round += 1;
        director.pace = 100 + director.round.min(150) as i32;
        director.countdown = 260u32.saturating_sub(director.round * 3).max(70);
        if boss_is_due {
            director.enter(script, director.stage, Some(self.rng.below(stage.bosses.len() as u32) as usize));
        } else if let Some(&wave) = self.rng.pick(&stage.waves) {
            director.send(Thread::new(script.waves[wave], 0, self.rng.one_in(2)));
        }
    }
}
