//! The shooter's attributes, and the game that they ask for.

use super::files;
use super::rules::script::{Checkpoint, Difficulty, FieldShape, Script};
use super::rules::{Craft, Mode, WeaponKind};
use crate::engine::{Choice, Error, Field, Result, choices, form};

/// How many bosses of one stage can be practised.
const MOST_BOSSES: u8 = 99;

choices! {
    pub enum ModeChoice {
        Campaign = "campaign": "Campaign",
        Endless = "endless": "Endless",
        Classic = "classic": "Classic",
        Practice = "practice": "Practice",
    }
}

form! {
    pub struct Options {
        mode: ModeChoice = Field::choice("Mode", ModeChoice::Campaign),
        difficulty: Difficulty = Field::choice("Difficulty", Difficulty::Normal),
        field: FieldShape = Field::choice("Field", FieldShape::Wide).shapes_box(),
        ship: Craft = Field::choice("Ship, if upright", Craft::Kestrel),
        weapon: WeaponKind = Field::choice("First weapon, if wide", WeaponKind::Gun),
        /// Counts from 1.
        stage: u8 = Field::int("Stage to practise", 1..=9, 1).not_in_form(),
        /// Counts from 1; 0 is the whole stage.
        boss: u8 = Field::int("Boss to practise", 0..=MOST_BOSSES, 0).not_in_form(),
        /// Counts from 1; 0 is all of the boss's.
        attack: u8 = Field::int("Attack to practise", 0..=12, 0).not_in_form(),
        /// Above 0, an upright campaign begins at `stage`, `boss` and `attack`, and sets no record.
        continues: u8 = Field::int("Continues used", 0..=99, 0).preset(),
        /// In place of `field`, for a stage that was opened over the built-in ones. It was written for no page's field.
        opened: Option<FieldShape> = Field::choice("Field of an opened stage", FieldShape::Wide).optional().not_in_form(),
        /// Off, it takes the ship away too, so it is a part of the rules.
        hud: bool = Field::toggle("Ship and score", true).not_in_form(),
    }
}

impl Options {
    /// `content` is the player's own stage, if there is one.
    pub fn field_for(&self, content: Option<&str>) -> FieldShape {
        if self.mode == ModeChoice::Classic {
            return FieldShape::Wide;
        }
        content.and_then(|text| files::field_of(text).or(self.opened)).unwrap_or(self.field)
    }

    /// Fails if the script has nothing to play that way.
    pub fn mode_for(&self, script: &Script, field: FieldShape) -> Result<Mode> {
        match self.mode {
            ModeChoice::Campaign if self.continues > 0 && field == FieldShape::Tall => {
                self.checkpoint_in(script).map(Mode::Continued)
            }
            ModeChoice::Campaign => Ok(Mode::Campaign),
            ModeChoice::Classic => Ok(Mode::Classic),
            ModeChoice::Practice => self.checkpoint_in(script).map(Mode::Practice),
            ModeChoice::Endless
                if script.stages.iter().any(|stage| stage.waves.is_empty() && stage.bosses.is_empty()) =>
            {
                Err(Error::new("Endless mode needs a send or a boss line in every stage"))
            }
            ModeChoice::Endless => Ok(Mode::Endless),
        }
    }

    /// These options, for all the stages in order.
    pub fn for_campaign(&self) -> Self {
        Self { mode: ModeChoice::Campaign, stage: 1, boss: 0, attack: 0, continues: 0, ..*self }
    }

    /// These options, for the built-in upright campaign.
    pub fn upright(&self) -> Self {
        Self { field: FieldShape::Tall, opened: None, hud: true, ..self.for_campaign() }
    }

    /// These options, for the campaign from a checkpoint on.
    pub fn for_continue(&self, checkpoint: Checkpoint) -> Option<Self> {
        let continues = (self.continues + 1).min(99);
        Some(Self { mode: ModeChoice::Campaign, continues, ..self.for_practice(checkpoint)? })
    }

    /// None for a boss that the attribute can't count up to.
    pub fn for_practice(&self, checkpoint: Checkpoint) -> Option<Self> {
        let stage = u8::try_from(checkpoint.stage_index + 1).ok()?;
        let boss = u8::try_from(checkpoint.boss_index.map_or(0, |index| index + 1)).ok()?;
        let attack = checkpoint.attack_index.map_or(0, |index| index as u8 + 1);
        (boss <= MOST_BOSSES).then_some(Self { mode: ModeChoice::Practice, stage, boss, attack, continues: 0, ..*self })
    }

    fn checkpoint_in(&self, script: &Script) -> Result<Checkpoint> {
        let too_large = |name, most| Error::new(format!("{name} must be at most {most} here"));
        let stage_index = usize::from(self.stage) - 1;
        let stage = script.stages.get(stage_index).ok_or_else(|| too_large("stage", script.stages.len()))?;
        if usize::from(self.boss) > stage.bosses.len() {
            return Err(too_large("boss", stage.bosses.len()));
        }
        let index = |number: u8| usize::from(number).checked_sub(1);
        let checkpoint = Checkpoint { stage_index, boss_index: index(self.boss), attack_index: index(self.attack) };
        match script.boss_at(checkpoint) {
            None if self.attack > 0 => Err(Error::new("attack needs a boss")),
            Some(boss) if usize::from(self.attack) > boss.attacks.len() => Err(too_large("attack", boss.attacks.len())),
            _ => Ok(checkpoint),
        }
    }
}

impl Choice for Difficulty {
    fn all() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn name(self) -> &'static str {
        self.word()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
        }
    }
}

impl Choice for WeaponKind {
    fn all() -> Vec<Self> {
        vec![Self::Gun, Self::Knife, Self::Spread, Self::Homing]
    }

    fn name(self) -> &'static str {
        self.word()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Gun => "Gun",
            Self::Knife => "Knife",
            Self::Spread => "Spread",
            Self::Homing => "Homing",
            Self::Lance => "Lance",
        }
    }
}

impl Choice for FieldShape {
    fn all() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn name(self) -> &'static str {
        self.word()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Wide => "Wide",
            Self::Tall => "Upright",
        }
    }
}

impl Choice for Craft {
    fn all() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn name(self) -> &'static str {
        self.word()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Kestrel => "Kestrel",
            Self::Lancer => "Lancer",
            Self::Moth => "Moth",
        }
    }
}
