//! A vertical shooter whose stages are text. This file ties it to the engine.

mod about;
mod autopilot;
mod geometry;
mod helm;
mod pool;
mod practice;
mod rules;
mod scene;
mod script;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

pub use about::ABOUT;

use crate::engine::text::{grouped, quote};
use crate::engine::{
    Button, Ending, Error, Frame, Game, Gesture, Hands, Host, Input, Look, Object, Pointer, Purpose, Result, Setup,
    StateHash,
};
use helm::Helm;
use rules::{Mode, Outcome, World};
use scene::{Scene, Title};
use script::{Difficulty, Script};
use view::View;

/// Names the files in levels/shooter that a shared text was played on.
const REVISION: &str = "stages.1";

struct Shooter {
    scene: &'static dyn Scene,
    world: World,
    view: View,
    helm: Helm,
    /// The stages are the user's own.
    custom: bool,
    /// The last practice point that this game has stored as reached.
    reached: usize,
}

fn open(setup: &Setup) -> Result<Box<dyn Game>> {
    if !setup.position.is_empty() && setup.position != REVISION {
        return Err(Error::new(format!("This needs the stages {}, from a newer version", quote(&setup.position))));
    }
    let difficulty = Difficulty::ALL[setup.options.choice("difficulty")];
    let script = match &setup.content {
        Some(text) => Script::custom(text, difficulty)?,
        None => Script::campaign(difficulty)?,
    };
    let mode = match setup.options.text("mode") {
        "classic" => Mode::Classic,
        "endless" if script.stages.iter().any(|stage| stage.waves.is_empty() && stage.bosses.is_empty()) => {
            return Err(Error::new("Endless mode needs a send or a boss line in every stage"));
        }
        "endless" => Mode::Endless,
        "practice" => practice::mode(&script, &setup.options)?,
        _ => Mode::Campaign,
    };
    let mut world = World::new(Rc::new(script), mode, difficulty, setup.seed);
    world.ship.weapon = (setup.options.choice("weapon") % world.weapon_count()) as u8;
    let (view, helm, custom) = (View::default(), Helm::default(), setup.content.is_some());
    let mut game = Shooter { scene: &Title, world, view, helm, custom, reached: 0 };
    game.scene.enter(&mut game.view);
    Ok(Box::new(game))
}

impl Shooter {
    /// The name under which a best score is kept.
    fn league(&self) -> Option<String> {
        let difficulty = Difficulty::WORDS[self.world.difficulty as usize];
        match self.world.mode {
            Mode::Classic => Some("Classic".into()),
            _ if self.custom => None,
            Mode::Campaign => Some(format!("Campaign, {difficulty}")),
            Mode::Endless => Some(format!("Endless, {difficulty}")),
            Mode::Practice { stage, boss } => {
                Some(format!("Practice, {}, {difficulty}", practice::title(&self.world.script, (stage, boss))))
            }
        }
    }
}

impl Game for Shooter {
    fn tick(&mut self, input: &Input, host: &mut Host) {
        while let Some(next) = self.scene.update(&mut self.world, &mut self.view, helm::controls(input)) {
            self.scene = next;
            next.enter(&mut self.view);
        }
        sound::play(&self.world, host);
        if !self.custom {
            practice::note_progress(&self.world, &mut self.reached, host);
        }
    }

    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        self.scene.draw(&self.world, &mut self.view, frame, look);
    }

    fn hash(&self, hash: &mut StateHash) {
        self.world.hash(hash);
    }

    fn state(&self, state: Object) -> Object {
        let World { ship, score, .. } = &self.world;
        state
            .with("score", score.points)
            .with("lives", ship.lives)
            .with("ship", ship.at.pixels())
            .with("shots", self.world.shots.len())
            .with("enemies", self.world.enemies.len())
            .with("bullets", self.world.bullets.len())
            .with("bombs", ship.bombs)
            .with("weapon", ship.weapon().name())
            .with("power", ship.power)
            .with("grazes", score.grazes)
            .with("stage", self.world.director.stage + 1)
            .with("scene", self.scene.name())
            .with("won", self.world.outcome == Some(Outcome::Won))
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        let World { ship, score, .. } = &self.world;
        let mut stats = vec![("Score", grouped(score.points)), ("Lives", grouped(u32::from(ship.lives)))];
        if !self.world.is_classic() {
            stats.push(("Bombs", grouped(u32::from(ship.bombs))));
        }
        stats
    }

    fn is_over(&self) -> bool {
        self.world.outcome.is_some()
    }

    fn ending(&self) -> Ending {
        let World { score, director, mode, script, .. } = &self.world;
        let mut rows = vec![("Score", grouped(score.points)), ("Shot down", grouped(score.kills))];
        if *mode != Mode::Classic {
            rows.extend([("Longest chain", grouped(score.best_chain)), ("Grazes", grouped(score.grazes))]);
            rows.push(("Ships lost, bombs used", format!("{}, {}", score.lives_lost, score.bombs_used)));
        }
        let (title, text) = match (self.world.outcome, mode) {
            (Some(Outcome::Won), Mode::Campaign) if !self.custom => {
                ("Mission complete", "The Crown has fallen, and the sky is quiet again.".into())
            }
            (Some(Outcome::Won), _) => ("Stage clear", String::new()),
            (_, Mode::Endless) => ("Game over", format!("You reached wave {}.", director.round)),
            (_, Mode::Campaign) if !self.custom => (
                "Game over",
                format!("You reached stage {}, {}.", director.stage + 1, script.stages[director.stage].title),
            ),
            _ => ("Game over", String::new()),
        };
        let score = self.league().map(|league| (league, score.points.min(i32::MAX as u64) as u32));
        let more = match mode {
            Mode::Classic => vec![],
            Mode::Practice { .. } => {
                vec![Button::new("Practise another", "practice"), Button::new("Campaign", "campaign")]
            }
            _ => vec![Button::new("Practise", "practice")],
        };
        Ending { title: title.into(), text, rows, score, next: None, more }
    }

    fn steer(&mut self, input: &mut Input, hands: Hands) {
        self.helm.steer(&self.world, input, hands.autoplay);
    }

    fn command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        match name {
            "practice" => host.show(practice::panel(&self.world.script, self.custom, host)),
            "campaign" => {
                let mut setup = host.new_setup();
                setup.options.set("mode", "campaign")?;
                host.start(setup);
            }
            "practice!" => practice::start(&self.world.script, arg, host)?,
            _ => {}
        }
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        self.helm.point(pointer, self.world.ship.at);
        host.unchanged();
    }

    fn gesture(&self) -> Gesture {
        Gesture::Drag
    }

    fn animate(&mut self) -> bool {
        self.scene.animate(&mut self.view)
    }

    fn load(&mut self, text: &str, host: &mut Host) -> Result<()> {
        let mut setup = Setup { content: Some(text.into()), ..host.new_setup() };
        setup.options.set("mode", "campaign")?;
        host.start(setup);
        Ok(())
    }

    fn capture(&self, setup: &mut Setup, _: Purpose) -> Result<()> {
        setup.position = REVISION.into();
        Ok(())
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, _: &Look) {
        let script = &self.world.script;
        if let Some((stage, boss)) = practice::points(script).nth(picture as usize) {
            let stage = &script.stages[stage];
            view::portrait(frame, stage.backdrop, boss.map(|boss| script.kinds[stage.bosses[boss].1].look));
        }
    }
}
