//! Joins Snake's screens to the engine, and carries out their commands.

use super::SnakeGame;
use crate::engine::text::grouped;
use crate::engine::{
    Action, Button, Card, Choice, Controls, Effect, Ending, Error, Filled, Host, Motion, Phase, Point, Pointer, Result,
    Screens, Setup, Stat,
};
use crate::games::snake::options::{Options, Players, WIDE};
use crate::games::snake::screens::{self, SnakeCommand, galleries};
use crate::games::snake::skins::Skin;
use crate::games::snake::sounds;
use crate::games::snake::trophies::Trophies;

impl SnakeGame {
    /// The options that describe this game, unless it is played on a maze of the player's own.
    fn on_show(&self, host: &Host<Self>) -> Option<&Options> {
        host.setup.content.is_none().then_some(&self.options)
    }

    fn toggle_autopilot(&self, host: &mut Host<Self>) {
        let mut setup = host.new_setup();
        if self.options.players == Players::Autopilot {
            setup.options.players = Players::One;
        } else {
            setup.options.players = Players::Autopilot;
            host.play();
        }
        host.start(setup);
    }

    fn wear(&mut self, skin: Skin, host: &mut Host<Self>) -> Result<()> {
        if !self.trophies.has_unlocked(skin) {
            return Err(Error::new(format!("{} to unlock {}", skin.requirement(), skin.label())));
        }
        Trophies::keep_skin(host, skin);
        self.options.skin = Some(skin);
        host.setup.options.skin = Some(skin);
        Ok(())
    }
}

impl Screens for SnakeGame {
    fn stats(&self) -> Vec<Stat> {
        if let Some(challenge) = &self.challenge {
            return screens::progress(&self.world, challenge.goal);
        }
        let mut stats = screens::scores(&self.world, self.options.players);
        if let Some(pilot) = &self.crew.pilots[0] {
            stats.push(Stat::new("Autopilot", if pilot.is_sure { "will fill the board" } else { "no guarantee" }));
        } else if let Some(best) = self.best {
            stats.push(Stat::new("Best", grouped(best.max(self.world.snakes[0].score))));
        }
        stats
    }

    fn ending(&self) -> Ending {
        let mut ending = match &self.challenge {
            Some(challenge) => screens::challenge_ending(&self.world, challenge, self.trophies.medal(challenge.number)),
            None => screens::ending(&self.world, &self.options, self.league()),
        };
        if let Some(skin) = self.new_skin {
            ending.rows.push(Stat::new("New skin", skin.label()));
            ending.more.push(Button::new("Skins", SnakeCommand::ShowSkins));
        }
        ending
    }

    fn choices(&mut self, host: &mut Host<Self>) -> Vec<Card> {
        self.trophies = Trophies::read(host);
        let classic = screens::league(WIDE, &self.options.afresh(), false);
        galleries::choices(self.on_show(host), &self.trophies, classic.map_or(0, |league| host.best_score(&league)))
    }

    fn tune(&self, phase: Phase) -> Option<&'static str> {
        (phase == Phase::Playing).then(|| sounds::tune(&self.world))
    }

    fn controls(&self) -> Controls {
        let is_turned = self.picture.layout.facing.is_turned;
        Controls { is_turned, ..screens::controls(&self.options, self.challenge.as_ref()) }
    }

    fn offers(&self, action: &Action<SnakeCommand>) -> bool {
        self.options.players != Players::Autopilot || matches!(action.effect, Effect::Command(_))
    }

    fn command(&mut self, command: SnakeCommand, _: &Filled, host: &mut Host<Self>) -> Result<()> {
        // Another tab may have won something.
        self.trophies = Trophies::read(host);
        let on_show = self.on_show(host);
        match command {
            SnakeCommand::ToggleAutopilot => self.toggle_autopilot(host),
            SnakeCommand::ShowChallenges => host.show(galleries::challenges(&self.trophies, self.options.challenge)?),
            SnakeCommand::ShowModes => host.show(galleries::modes(on_show)),
            SnakeCommand::ShowMazes => host.show(galleries::mazes(on_show)),
            SnakeCommand::ShowSkins => host.show(galleries::skins(&self.trophies, self.picture.skin)),
            SnakeCommand::Wear(skin) => self.wear(skin, host)?,
            _ => {
                if let Some(options) = command.options(&self.options) {
                    host.start(Setup { options, content: None, ..host.new_setup() });
                    host.play();
                }
            }
        }
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host<Self>) {
        if pointer.motion == Motion::Down && host.phase == Phase::Playing && !host.is_replay {
            let layout = self.picture.layout;
            let head = layout.centre(&self.world.board, self.world.snakes[0].head());
            self.crew.click(&self.world, layout.on_board(head, Point::new(pointer.at.x as f32, pointer.at.y as f32)));
        }
    }
}
