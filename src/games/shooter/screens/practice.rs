//! Practice: the stages and bosses that a player has reached, and starting at one.

use super::pictures::Picture;
use super::{Course, ShooterCommand};
use crate::engine::{Button, Card, Host, Outcome, Panel, Setup};
use crate::games::shooter::Shooter;
use crate::games::shooter::rules::script::{Checkpoint, Script};
use crate::games::shooter::rules::{Mode, World};

/// The text of this record is on the menu's card. Its rank is the number of the last upright checkpoint passed.
const PROGRESS: &str = "progress1";

/// The rank of this record is the number of the last checkpoint reached. Its text is its format's version.
fn record_of(world: &World) -> &'static str {
    if world.is_tall() { "reached-upright" } else { "reached" }
}

/// The furthest checkpoint that the upright campaign has come to, with its number, until it has been won.
pub fn furthest(script: &Script, host: &Host<Shooter>) -> Option<(usize, Checkpoint)> {
    let number = usize::try_from(host.record(PROGRESS)?.rank).ok()?;
    Some((number, script.checkpoints().nth(number)?))
}

impl Course {
    /// Stores how far a player's campaign has come, each time it comes further.
    pub fn note_checkpoint(&mut self, world: &World, host: &mut Host<Shooter>) {
        let Self::BuiltIn { furthest } = self else { return };
        if !world.mode.is_campaign() {
            return;
        }
        let here = world.checkpoint();
        let is_won = world.is_tall() && world.outcome == Outcome::Won;
        let mut checkpoints = world.script.checkpoints();
        let number = if is_won { checkpoints.count() } else { checkpoints.position(|each| each == here).unwrap_or(0) };
        if number <= *furthest {
            return;
        }
        *furthest = number;
        host.keep_record(record_of(world), number as i32, "1");
        if world.is_tall() && !host.is_assisted {
            let stage = format!("Stage {} of {}", here.stage_index + 1, world.script.stages.len());
            host.keep_record(PROGRESS, number as i32, if is_won { "All stages cleared" } else { &stage });
        }
    }

    fn last_open_checkpoint(self, world: &World, host: &Host<Shooter>) -> usize {
        match self {
            Self::Own => usize::MAX,
            Self::BuiltIn { furthest } => {
                let stored = host.record(record_of(world)).and_then(|record| usize::try_from(record.rank).ok());
                furthest.max(stored.unwrap_or(0))
            }
        }
    }
}

pub fn panel(world: &World, course: Course, host: &Host<Shooter>) -> Panel {
    let last_open = course.last_open_checkpoint(world, host);
    let checkpoints = world.script.checkpoints().enumerate();
    let practicable = checkpoints.filter(|&(_, checkpoint)| host.setup.options.for_practice(checkpoint).is_some());
    let cards: Vec<_> =
        practicable.map(|(number, checkpoint)| card(world, number, checkpoint, number <= last_open)).collect();
    let mut panel = Panel::new("Practice");
    if cards.iter().any(|card| card.button.disabled) {
        panel = panel.text("Reach a stage or a boss in the campaign, and you can practise it here.");
    }
    panel = panel.gallery(cards);
    if world.mode == Mode::Campaign { panel } else { panel.button(course.play_all()) }
}

fn card(world: &World, number: usize, checkpoint: Checkpoint, is_open: bool) -> Card {
    let stage = format!("Stage {}", checkpoint.stage_index + 1);
    let (place, untitled) = match checkpoint.boss_index {
        Some(index) => (format!("{stage} boss"), format!("Boss {}", index + 1)),
        None => (stage, "From the start".into()),
    };
    let title = world.script.title_at(checkpoint);
    let mut button = Button::new(if title.is_empty() { &untitled } else { title }, ShooterCommand::Practise(number));
    if world.mode == Mode::Practice(checkpoint) {
        button = button.pressed(true);
    }
    let note = if is_open { place } else { "Not reached yet".into() };
    Card { picture: Picture::Checkpoint(number).number(), note, button: button.disabled(!is_open) }
}

pub fn start(script: &Script, number: usize, host: &mut Host<Shooter>) {
    let checkpoint = script.checkpoints().nth(number);
    if let Some(options) = checkpoint.and_then(|checkpoint| host.setup.options.for_practice(checkpoint)) {
        host.start(Setup { options, ..host.new_setup() });
        host.play();
    }
}
