//! Decides what comes next in each mode: stages in order, endless waves, or classic mode's rain.

use super::geometry::{Point, WIDTH};
use super::script::{Arguments, Checkpoint, Op, Script};
use super::thread::{Context, Thread};
use super::tuning::Tuning;
use super::{Enemy, EventKind, World};
use crate::engine::Outcome;

const WAVES_AT_ONCE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Campaign,
    Endless,
    Classic,
    /// One stage, or only one of its bosses.
    Practice(Checkpoint),
}

/// A pause in the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interlude {
    pub kind: InterludeKind,
    pub age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InterludeKind {
    Warning,
    StageClear,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Awaiting {
    #[default]
    Nothing,
    EmptyField,
    BossGone,
}

#[derive(Clone, Copy, Default)]
pub struct Director {
    /// An index into `Script::stages`.
    pub stage_index: usize,
    /// Ticks since the stage began.
    pub stage_ticks: u32,
    pub interlude: Option<Interlude>,
    /// Waves and bosses sent in endless mode.
    pub round: u32,
    /// Endless mode raises it.
    pub(super) bullet_speed_percent: i32,
    /// The boss's attack has cost neither a life nor a bomb so far.
    pub(super) flawless: bool,
    awaiting: Awaiting,
    /// The stage's own commands.
    thread: Thread,
    /// The waves that it has sent.
    waves: [Thread; WAVES_AT_ONCE],
    /// The stage was entered at a boss's line, and ends with that boss.
    boss_only: bool,
    ticks_to_next_round: u32,
}

impl Director {
    pub(super) fn new(tuning: &Tuning, script: &Script, mode: Mode) -> Self {
        let mut director =
            Self { bullet_speed_percent: 100, ticks_to_next_round: tuning.endless.first_gap_ticks, ..Self::default() };
        match mode {
            Mode::Campaign => director.enter(script, Checkpoint::default()),
            Mode::Practice(checkpoint) => director.enter(script, checkpoint),
            Mode::Endless | Mode::Classic => {}
        }
        director
    }

    fn enter(&mut self, script: &Script, Checkpoint { stage_index, boss_index }: Checkpoint) {
        let stage = &script.stages[stage_index];
        self.stage_index = stage_index;
        self.boss_only = boss_index.is_some();
        self.thread = Thread::new(boss_index.map_or(stage.entry, |index| stage.bosses[index].entry), 0, false);
    }

    fn send(&mut self, script: &Script, wave: usize, mirrored: bool) {
        Thread::new(script.waves[wave], 0, mirrored).start_in(&mut self.waves);
    }
}

impl World {
    /// Whether another stage follows this one.
    pub fn has_next_stage(&self) -> bool {
        match self.mode {
            Mode::Endless => true,
            Mode::Campaign => self.director.stage_index + 1 < self.script.stages.len(),
            Mode::Classic | Mode::Practice(_) => false,
        }
    }

    pub(super) fn direct(&mut self, script: &Script) {
        self.director.stage_ticks += 1;
        if self.is_classic() {
            self.rain_classic_enemies();
            return;
        }
        for slot in 0..WAVES_AT_ONCE {
            self.director.waves[slot] = self.run_stage_thread(script, self.director.waves[slot]);
        }
        if let Some(interlude) = self.director.interlude {
            self.pass_interlude(script, interlude);
        } else if !self.is_waiting() {
            self.director.awaiting = Awaiting::Nothing;
            if self.director.thread.is_running() {
                self.director.thread = self.run_stage_thread(script, self.director.thread);
            } else if self.mode == Mode::Endless && !self.director.boss_only {
                self.send_endless(script);
            } else if self.ship.is_flying() {
                self.clear_stage();
            }
        }
    }

    fn rain_classic_enemies(&mut self) {
        if self.rng.one_in(self.tuning.classic.spawn_odds) {
            let x = self.rng.between(0, WIDTH - 1);
            self.enemies.spawn(Enemy::classic(self.tuning, Point::from_pixels(x, 0)));
        }
    }

    fn field_is_empty(&self) -> bool {
        self.enemies.is_empty() && !self.director.waves.iter().any(Thread::is_running)
    }

    fn is_waiting(&self) -> bool {
        match self.director.awaiting {
            Awaiting::Nothing => false,
            Awaiting::EmptyField => !self.field_is_empty(),
            Awaiting::BossGone => self.boss().is_some(),
        }
    }

    /// Runs what is due of a stage's or a wave's commands, up to one that the stage must wait for.
    fn run_stage_thread(&mut self, script: &Script, mut thread: Thread) -> Thread {
        thread.wake();
        while let Some(action) = thread.next_action(script, self) {
            match action {
                Op::Spawn { kind, arguments } => {
                    self.spawn(*kind, None, arguments, thread.context());
                }
                Op::Send { wave, mirrored } => self.director.send(script, *wave, *mirrored),
                Op::Warning => {
                    self.begin_interlude(InterludeKind::Warning);
                    self.report(EventKind::Warning, self.ship.at);
                    break;
                }
                Op::Boss { kind } => {
                    self.spawn(*kind, None, &Arguments::default(), Context::default());
                    self.director.awaiting = Awaiting::BossGone;
                    if self.director.boss_only {
                        thread.stop();
                    }
                    break;
                }
                Op::Clear => {
                    self.director.awaiting = Awaiting::EmptyField;
                    break;
                }
                // The reader lets no other command into a stage or a wave.
                _ => {}
            }
        }
        thread
    }

    fn begin_interlude(&mut self, kind: InterludeKind) {
        self.director.interlude = Some(Interlude { kind, age: 0 });
    }

    fn pass_interlude(&mut self, script: &Script, Interlude { kind, age }: Interlude) {
        if age < self.tuning.interlude_ticks {
            self.director.interlude = Some(Interlude { kind, age: age + 1 });
            return;
        }
        self.director.interlude = None;
        if kind == InterludeKind::StageClear {
            self.leave_stage(script);
        }
    }

    fn clear_stage(&mut self) {
        let scoring = &self.tuning.scoring;
        self.begin_interlude(InterludeKind::StageClear);
        self.score.stage_bonus =
            scoring.stage_per_life * u32::from(self.ship.lives) + scoring.stage_per_bomb * u32::from(self.ship.bombs);
        self.score.add(self.score.stage_bonus);
        self.report(EventKind::StageCleared, self.ship.at);
        self.ship.safe_ticks = self.tuning.interlude_ticks as u16;
        self.cash_in_bullets();
    }

    fn leave_stage(&mut self, script: &Script) {
        if !self.has_next_stage() {
            self.outcome = Outcome::Won;
            return;
        }
        let stage_index = (self.director.stage_index + 1) % script.stages.len();
        if self.mode == Mode::Endless {
            self.director.stage_index = stage_index;
            self.director.boss_only = false;
        } else {
            self.director.enter(script, Checkpoint { stage_index, boss_index: None });
        }
        self.director.stage_ticks = 0;
        self.enemies.clear();
        self.bullets.clear();
    }

    /// Sends the stage's waves in a random order, ever sooner and with ever faster bullets, and then one of its bosses.
    fn send_endless(&mut self, script: &Script) {
        let endless = &self.tuning.endless;
        let empty = self.field_is_empty();
        let director = &mut self.director;
        let passed = if empty { endless.empty_field_haste } else { 1 };
        director.ticks_to_next_round = director.ticks_to_next_round.saturating_sub(passed);
        let stage = &script.stages[director.stage_index];
        let boss_is_due = (director.round + 1).is_multiple_of(endless.waves_per_boss + 1) && !stage.bosses.is_empty();
        if director.ticks_to_next_round > 0 || (boss_is_due && !empty) {
            return;
        }
        director.round += 1;
        director.bullet_speed_percent = 100 + director.round.min(endless.most_extra_percent) as i32;
        let gap = endless.longest_gap_ticks.saturating_sub(director.round * endless.gap_ticks_lost_per_round);
        director.ticks_to_next_round = gap.max(endless.shortest_gap_ticks);
        if boss_is_due {
            let boss_index = Some(self.rng.below(stage.bosses.len() as u32) as usize);
            director.enter(script, Checkpoint { stage_index: director.stage_index, boss_index });
        } else if let Some(&wave) = self.rng.pick(&stage.waves) {
            director.send(script, wave, self.rng.one_in(2));
        }
    }
}
