//! What is around the field, and what the player's commands and pointer do.

mod attacks;
mod choices;
mod ending;
mod helm;
mod pictures;
mod practice;

use serde::{Deserialize, Serialize};

pub use self::attacks::Log;
use self::choices::Outing;
pub use self::helm::Helm;
pub use self::pictures::Picture;
use super::options::Options;
use super::rules::controls::{BOMB, FOCUS, SWAP};
use super::rules::script::{Checkpoint, Difficulty, FieldShape};
use super::rules::{Craft, Event};
use super::view::sound;
use super::{Shooter, files};
use crate::engine::text::grouped;
use crate::engine::{
    Action, Button, Card, Command, Controls, Effect, Ending, File, Filled, Gesture, Host, Phase, Pixel, Pointer,
    Result, Screens, Setup, Stat,
};

/// Whose stages are being flown, which decides what the screens offer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    /// Practice opens as far as a campaign has come. `furthest` is the last checkpoint that this game has stored.
    BuiltIn { furthest: usize },
    /// A file of the player's or the page's. All of it can be practised.
    Own,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShooterCommand {
    ShowPractice,
    /// From the checkpoint with this number.
    Practise(usize),
    /// Every stage of this course, in order.
    PlayAll,
    /// The campaign from where it was lost.
    Continue,
    /// The upright campaign from the checkpoint with this number.
    ContinueFrom(usize),
    /// On the difficulty in play.
    ShowAttacks,
    ShowAttacksOn(Difficulty),
    /// The upright campaign's attack with this number.
    PractiseAttack(usize, Difficulty),
    ShowHangar,
    /// The upright campaign, on the difficulty in the hangar's form.
    Fly(Craft),
    ShowOutings,
    SetOut(Outing),
}

impl Command for ShooterCommand {}

impl Screens for Shooter {
    fn stats(&self) -> Vec<Stat> {
        if self.world.script.has_no_ship {
            return vec![Stat::new("Bullets", grouped(self.world.bullets.len()))];
        }
        let ship = &self.world.ship;
        let mut stats = vec![Stat::new("Score", grouped(self.world.score.points)), Stat::new("Lives", ship.lives)];
        if !self.world.is_classic() {
            stats.push(Stat::new("Bombs", ship.bombs));
        }
        stats
    }

    fn ending(&self) -> Ending {
        ending::card(self)
    }

    fn choices(&mut self, host: &mut Host<Self>) -> Vec<Card> {
        choices::opening(&self.world, self.course, host)
    }

    fn tune(&self, phase: Phase) -> Option<&'static str> {
        sound::tune(&self.world).filter(|_| phase != Phase::Paused)
    }

    fn controls(&self) -> Controls {
        if self.world.script.has_no_ship {
            return Controls { seats: 0, can_take_over: false, touch_hint: "", ..Controls::default() };
        }
        Controls {
            mouse_hint: "Drag to fly and fire",
            touch_hint: "Drag anywhere to fly and fire",
            ..Controls::default()
        }
    }

    fn offers(&self, action: &Action<ShooterCommand>) -> bool {
        match action.effect {
            Effect::Tap(_) | Effect::Hold(_) if self.world.script.has_no_ship => false,
            Effect::Tap(BOMB) | Effect::Hold(FOCUS) => !self.world.is_classic(),
            Effect::Tap(SWAP) => self.world.tuning.weapons.fixed.is_none(),
            Effect::Command(ShooterCommand::ShowAttacks) => self.world.is_tall() && self.course != Course::Own,
            _ => true,
        }
    }

    fn command(&mut self, command: ShooterCommand, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        match command {
            ShooterCommand::ShowPractice => host.show(practice::panel(&self.world, self.course, host)),
            ShooterCommand::Practise(number) => practice::start(&self.world.script, number, host),
            ShooterCommand::PlayAll => start_campaign(host.setup.content.clone(), host.setup.options.opened, host),
            ShooterCommand::Continue => continue_from(Some(self.world.director.reached), host),
            ShooterCommand::ContinueFrom(number) => continue_from(self.world.script.checkpoints().nth(number), host),
            ShooterCommand::ShowAttacks => host.show(attacks::panel(self.world.difficulty, host)?),
            ShooterCommand::ShowAttacksOn(difficulty) => host.show(attacks::panel(difficulty, host)?),
            ShooterCommand::PractiseAttack(number, difficulty) => attacks::start(number, difficulty, host)?,
            ShooterCommand::ShowHangar => host.show(choices::hangar(&host.setup.options)),
            ShooterCommand::Fly(craft) => choices::fly(craft, filled, host)?,
            ShooterCommand::ShowOutings => host.show(choices::outings()),
            ShooterCommand::SetOut(outing) => choices::start(outing.options(&host.setup.options), host),
        }
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host<Self>) {
        self.helm.point(pointer, self.presenter.origin, &self.world);
        host.unchanged();
    }

    fn gesture(&self, _at: Pixel) -> Gesture {
        Gesture::Drag
    }

    fn load(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        let options = &host.setup.options;
        let replaces_upright = self.course != Course::Own && options.field == FieldShape::Tall;
        let opened = if replaces_upright { Some(FieldShape::Wide) } else { options.opened };
        start_campaign(Some(file.text.clone()), opened, host);
        let title = files::title_of(&file.text);
        host.keep(file.or_named(&title));
        Ok(())
    }

    fn open_built_in(&mut self, host: &mut Host<Self>) -> Result<()> {
        start_campaign(None, None, host);
        Ok(())
    }
}

fn continue_from(checkpoint: Option<Checkpoint>, host: &mut Host<Shooter>) {
    if let Some(options) = checkpoint.and_then(|checkpoint| host.setup.options.for_continue(checkpoint)) {
        host.start(Setup { options, ..host.new_setup() });
        host.play();
    }
}

/// Other stages may have nothing for the present mode, but all can be played in order.
fn start_campaign(content: Option<String>, opened: Option<FieldShape>, host: &mut Host<Shooter>) {
    let options = Options { opened, ..host.setup.options.for_campaign() };
    host.start(Setup { content, options, ..host.new_setup() });
}

impl Shooter {
    /// Stores what a person's play of the built-in stages has reached or beaten on this tick.
    pub(super) fn note_progress(&mut self, events: &[Event], host: &mut Host<Self>) {
        if self.course == Course::Own || self.world.script.has_no_ship || host.is_autoplay || host.is_replay {
            return;
        }
        self.course.note_checkpoint(&self.world, host);
        if self.world.is_tall() && !host.is_assisted {
            self.last_attack = attacks::note(&self.world, events, host).or(self.last_attack);
        }
    }
}

impl Course {
    /// The button that leaves a practice.
    fn play_all(self) -> Button {
        let label = match self {
            Self::BuiltIn { .. } => "New campaign",
            Self::Own => "Play from the start",
        };
        Button::new(label, ShooterCommand::PlayAll)
    }
}
