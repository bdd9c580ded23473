//! What the cards of the galleries show.

use super::choices::Outing;
use crate::engine::{Frame, Result};
use crate::games::shooter::game::launch;
use crate::games::shooter::options::Options;
use crate::games::shooter::rules::script::{Checkpoint, Difficulty};
use crate::games::shooter::rules::{Craft, Launch, Mode, World};
use crate::games::shooter::view::portrait::{self, Snapshot};

#[derive(Clone, Copy)]
pub enum Picture {
    /// Of the stages in play, by its number.
    Checkpoint(usize),
    /// Of the upright campaign, by its number.
    Attack(usize),
    Mystery,
    Gallery,
    Craft(Craft),
    Outing(Outing),
}

/// How many numbers each sort of picture has to itself.
const EACH: u32 = 10_000;
const OUTINGS: [Outing; 4] = [Outing::Campaign, Outing::Endless, Outing::WideCampaign, Outing::Classic];

impl Picture {
    pub fn number(self) -> u32 {
        match self {
            Self::Checkpoint(number) => number as u32,
            Self::Attack(number) => EACH + number as u32,
            Self::Mystery => 2 * EACH,
            Self::Gallery => 3 * EACH,
            Self::Craft(craft) => 4 * EACH + craft as u32,
            Self::Outing(outing) => 5 * EACH + outing as u32,
        }
    }

    pub fn numbered(number: u32) -> Option<Self> {
        let index = (number % EACH) as usize;
        Some(match number / EACH {
            0 => Self::Checkpoint(index),
            1 => Self::Attack(index),
            2 => Self::Mystery,
            3 => Self::Gallery,
            4 => Self::Craft(*Craft::ALL.get(index)?),
            _ => Self::Outing(*OUTINGS.get(index)?),
        })
    }

    pub fn draw(self, frame: &mut Frame, world: &World) -> Result<()> {
        let upright = Options { difficulty: Difficulty::Hard, ..Options::default().upright() };
        let attack = |number: usize| -> Result<Launch> {
            let launch = launch(&upright)?;
            let checkpoint = launch.script.attacks().nth(number).unwrap_or_default();
            Ok(Launch { mode: Mode::Practice(checkpoint), ..launch })
        };
        let alone = |ticks| Snapshot { ticks, has_ship: false };
        let in_play = |ticks| Snapshot { ticks, has_ship: true };
        match self {
            Self::Checkpoint(number) => {
                if let Some(checkpoint) = world.script.checkpoints().nth(number) {
                    portrait::draw_portrait(frame, world, checkpoint);
                }
            }
            Self::Attack(number) => portrait::draw_snapshot(frame, attack(number)?, alone(360)),
            Self::Mystery => portrait::draw_mystery(frame),
            Self::Gallery => portrait::draw_snapshot(frame, attack(14)?, alone(290)),
            Self::Craft(ship) => portrait::draw_craft(frame, launch(&Options { ship, ..upright })?),
            Self::Outing(Outing::Campaign) => portrait::draw_snapshot(frame, attack(3)?, in_play(270)),
            Self::Outing(Outing::Endless) => portrait::draw_snapshot(frame, attack(21)?, in_play(300)),
            Self::Outing(Outing::WideCampaign) => {
                let mode = Mode::Practice(Checkpoint { stage_index: 0, boss_index: Some(1), attack_index: Some(1) });
                portrait::draw_snapshot(frame, Launch { mode, ..launch(&Options::default())? }, in_play(330));
            }
            Self::Outing(Outing::Classic) => {
                portrait::draw_snapshot(frame, launch(&Outing::Classic.options(&upright))?, in_play(420));
            }
        }
        Ok(())
    }
}
