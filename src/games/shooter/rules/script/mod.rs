//! What the rules run: stages, waves, enemies and bullet patterns, compiled from a stage file for one difficulty.

mod formula;
mod value;
mod words;

pub use formula::{FINE, Function, MAX_NAMED, MAX_TERMS, Operator, Reading, Term, evaluate};
pub use value::{Arguments, Counters, ONE, Parameter, Value};
pub(crate) use words::vocabulary;
pub use words::{Backdrop, Difficulty, FieldShape, Hue, Hull, Prize, Shape};

/// How deep `repeat` may nest.
pub const MAX_DEPTH: usize = 3;

/// An index into `Script::code`.
pub type Address = usize;

#[derive(Debug, PartialEq)]
pub enum Op {
    Wait(Value),
    Repeat,
    End {
        body: Address,
        times: u16,
    },
    Fire(Volley),
    Laser(Volley),
    /// Sets one of the block's named values.
    Let {
        slot: u8,
        formula: Vec<Term>,
    },
    Fly(Arguments),
    Go(Arguments),
    /// Starts a pattern beside the enemy's own commands.
    Use {
        pattern: usize,
    },
    Stop,
    Spawn {
        kind: usize,
        arguments: Arguments,
    },
    Part {
        kind: usize,
        arguments: Arguments,
    },
    /// Starts a wave beside the stage's own commands.
    Send {
        wave: usize,
        mirrored: bool,
    },
    /// Waits until the field is free of enemies.
    Clear,
    Warning,
    Boss {
        kind: usize,
    },
    /// Ends a boss's entrance.
    FirstAttack,
    Jump(Address),
    Halt,
}

#[derive(Debug, PartialEq)]
pub struct Volley {
    pub shape: Shape,
    pub hue: Hue,
    pub arguments: Arguments,
    /// The pattern that each bullet fires as it flies.
    pub trail: Option<usize>,
    /// The pattern that each bursts into.
    pub then: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub struct EnemyKind {
    pub title: String,
    pub hull: Hull,
    pub health: i32,
    pub score: u32,
    pub prize: Option<Prize>,
    pub entry: Address,
    pub attacks: Vec<Attack>,
}

impl EnemyKind {
    pub fn is_boss(&self) -> bool {
        !self.attacks.is_empty()
    }
}

#[derive(Debug, PartialEq)]
pub struct Attack {
    pub title: String,
    pub health: i32,
    pub ticks: u32,
    pub entry: Address,
}

/// One `stage` block. A stage file holds up to nine.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub title: String,
    pub backdrop: Backdrop,
    pub entry: Address,
    pub bosses: Vec<BossCall>,
    /// The wave of each `send` line, which endless mode picks from.
    pub waves: Vec<usize>,
}

/// A `midboss` or `boss` line.
#[derive(Debug, PartialEq)]
pub struct BossCall {
    pub entry: Address,
    pub kind: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Script {
    pub code: Vec<Op>,
    pub patterns: Vec<Address>,
    pub waves: Vec<Address>,
    pub kinds: Vec<EnemyKind>,
    pub stages: Vec<Stage>,
    /// The lines that show after the last stage.
    pub ending: Vec<String>,
    /// Nothing hurts the ship: for showing a pattern.
    pub harmless: bool,
    /// It is only watched: bullets aim at where the ship would be, and nothing touches it.
    pub has_no_ship: bool,
}

/// A place at which play can begin: the start of a stage, one of its bosses, or one attack of that. All count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    pub stage_index: usize,
    pub boss_index: Option<usize>,
    pub attack_index: Option<usize>,
}

impl Script {
    /// Stages and bosses, in the order in which a campaign meets them.
    pub fn checkpoints(&self) -> impl Iterator<Item = Checkpoint> {
        self.stages.iter().enumerate().flat_map(|(stage_index, stage)| {
            let bosses = (0..stage.bosses.len()).map(Some);
            std::iter::once(None).chain(bosses).map(move |boss_index| Checkpoint {
                stage_index,
                boss_index,
                attack_index: None,
            })
        })
    }

    /// Every attack, in the same order.
    pub fn attacks(&self) -> impl Iterator<Item = Checkpoint> {
        self.checkpoints().flat_map(|boss| {
            let count = self.boss_at(boss).map_or(0, |kind| kind.attacks.len());
            (0..count).map(move |index| Checkpoint { attack_index: Some(index), ..boss })
        })
    }

    pub fn boss_at(&self, checkpoint: Checkpoint) -> Option<&EnemyKind> {
        let call = &self.stages[checkpoint.stage_index].bosses[checkpoint.boss_index?];
        Some(&self.kinds[call.kind])
    }

    pub fn title_at(&self, checkpoint: Checkpoint) -> &str {
        match (self.boss_at(checkpoint), checkpoint.attack_index) {
            (Some(boss), Some(index)) => &boss.attacks[index].title,
            (Some(boss), None) => &boss.title,
            (None, _) => &self.stages[checkpoint.stage_index].title,
        }
    }
}
