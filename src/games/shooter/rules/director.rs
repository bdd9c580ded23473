//! Decides what comes next in each mode: stages in order, endless waves, or classic mode's rain.

use super::geometry::Point;
use super::script::{Arguments, Checkpoint, Op, Script};
use super::thread::Thread;
use super::tuning::Tuning;
use super::{Enemy, EventKind, World};
use crate::engine::Outcome;

const WAVES_AT_ONCE: usize = 6;
/// An epilogue takes this long for each line, and two more.
const TICKS_A_LINE: u32 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Campaign,
    Endless,
    Classic,
    /// One stage, only one of its bosses, or only one attack.
    Practice(Checkpoint),
    /// The campaign from here on, after a lost game.
    Continued(Checkpoint),
}

impl Mode {
    pub fn is_campaign(self) -> bool {
        matches!(self, Self::Campaign | Self::Continued(_))
    }

    pub fn is_one_attack(self) -> bool {
        matches!(self, Self::Practice(Checkpoint { attack_index: Some(_), .. }))
    }
}

/// A pause in the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interlude {
    pub kind: InterludeKind,
    pub age: u32,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InterludeKind {
    Warning,
    StageClear,
    /// The script's `ending` lines.
    Epilogue,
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
    /// The last stage or attack to have begun, where a continue goes on.
    pub reached: Checkpoint,
    /// The next boss begins with this one.
    pub(super) first_attack: Option<usize>,
    /// Waves and bosses sent in endless mode.
    pub round: u32,
    /// Endless mode raises it.
    pub(super) bullet_speed_percent: i32,
    /// The boss's attack has cost neither a life nor a bomb so far.
    pub flawless: bool,
    awaiting: Awaiting,
    /// The stage's own commands.
    thread: Thread,
    /// The waves that it has sent.
    waves: [Thread; WAVES_AT_ONCE],
    /// The stage was entered at a boss's line, and ends with that boss.
    pub(super) boss_only: bool,
    pub(super) ticks_to_next_round: u32,
}

impl Director {
    pub(super) fn new(tuning: &Tuning, script: &Script, mode: Mode) -> Self {
        let mut director =
            Self { bullet_speed_percent: 100, ticks_to_next_round: tuning.endless.first_gap_ticks, ..Self::default() };
        match mode {
            Mode::Campaign => director.enter(script, Checkpoint::default()),
            Mode::Practice(checkpoint) | Mode::Continued(checkpoint) => director.enter(script, checkpoint),
            Mode::Endless | Mode::Classic => {}
        }
        director.boss_only &= !mode.is_campaign();
        director
    }

    pub(super) fn enter(&mut self, script: &Script, checkpoint: Checkpoint) {
        let Checkpoint { stage_index, boss_index, attack_index } = checkpoint;
        let stage = &script.stages[stage_index];
        let entry = boss_index.map_or(stage.entry, |index| stage.bosses[index].entry);
        // Whoever comes for an attack has had the warning before.
        let skips_warning = attack_index.is_some() && matches!(script.code[entry], Op::Warning);
        self.reached = checkpoint;
        self.first_attack = attack_index;
        self.stage_index = stage_index;
        self.boss_only = boss_index.is_some();
        self.thread = Thread::new(entry + usize::from(skips_warning), 0, false);
    }

    pub(super) fn send(&mut self, script: &Script, wave: usize, mirrored: bool) {
        Thread::new(script.waves[wave], 0, mirrored).start_in(&mut self.waves);
    }
}

impl World {
    /// Whether another stage follows this one.
    pub fn has_next_stage(&self) -> bool {
        match self.mode {
            Mode::Endless => true,
            Mode::Campaign | Mode::Continued(_) => self.director.stage_index + 1 < self.script.stages.len(),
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
            let x = self.rng.between(0, self.tuning.field.width - 1);
            self.enemies.spawn(Enemy::classic(self.tuning, Point::from_pixels(x, 0)));
        }
    }

    pub(super) fn field_is_empty(&self) -> bool {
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
        let top = Point::from_pixels(self.tuning.field.width / 2, 0);
        thread.wake();
        while let Some(action) = thread.next_action(script, self, top) {
            match action {
                Op::Spawn { kind, arguments } => {
                    self.spawn(*kind, None, arguments, thread.context(self, top));
                }
                Op::Send { wave, mirrored } => self.director.send(script, *wave, *mirrored),
                Op::Warning => {
                    self.begin_interlude(InterludeKind::Warning, self.tuning.interlude_ticks);
                    self.report(EventKind::Warning, self.ship.at);
                    break;
                }
                Op::Boss { kind } => {
                    self.spawn(*kind, None, &Arguments::default(), Thread::default().context(self, top));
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

    fn begin_interlude(&mut self, kind: InterludeKind, ticks: u32) {
        self.director.interlude = Some(Interlude { kind, age: 0, ticks });
    }

    fn pass_interlude(&mut self, script: &Script, Interlude { kind, age, ticks }: Interlude) {
        if age < ticks {
            self.director.interlude = Some(Interlude { kind, age: age + 1, ticks });
            return;
        }
        self.director.interlude = None;
        match kind {
            InterludeKind::Warning => {}
            InterludeKind::StageClear if self.has_next_stage() => self.leave_stage(script),
            InterludeKind::StageClear if self.has_epilogue() => {
                self.begin_interlude(InterludeKind::Epilogue, (script.ending.len() as u32 + 2) * TICKS_A_LINE);
            }
            InterludeKind::StageClear | InterludeKind::Epilogue => self.outcome = Outcome::Won,
        }
    }

    pub fn has_epilogue(&self) -> bool {
        self.mode.is_campaign() && !self.script.ending.is_empty()
    }

    /// How long a stage's result shows, where there is one.
    pub fn result_ticks(&self) -> Option<u32> {
        self.tuning.result_ticks.filter(|_| self.mode != Mode::Endless && !self.director.boss_only)
    }

    fn clear_stage(&mut self) {
        let scoring = &self.tuning.scoring;
        let ticks = self.result_ticks().unwrap_or(self.tuning.interlude_ticks);
        self.begin_interlude(InterludeKind::StageClear, ticks);
        self.score.stage_bonus =
            scoring.stage_per_life * u32::from(self.ship.lives) + scoring.stage_per_bomb * u32::from(self.ship.bombs);
        self.score.add(self.score.stage_bonus);
        self.report(EventKind::StageCleared, self.ship.at);
        self.ship.safe_ticks = self.tuning.interlude_ticks as u16;
        self.cash_in_bullets();
    }

    fn leave_stage(&mut self, script: &Script) {
        let stage_index = (self.director.stage_index + 1) % script.stages.len();
        if self.mode == Mode::Endless {
            self.director.stage_index = stage_index;
            self.director.boss_only = false;
        } else {
            self.director.enter(script, Checkpoint { stage_index, ..Checkpoint::default() });
        }
        self.director.stage_ticks = 0;
        self.enemies.clear();
        self.clear_fire();
        self.score.begin_stage();
    }
}
