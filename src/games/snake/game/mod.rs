//! Joins Snake's parts to the engine.

mod commands;

use super::catalogue::CATALOGUE;
use super::challenges::Challenge;
use super::options::{Mode, Options, Players};
use super::pilot::Crew;
use super::rules::board::Board;
use super::rules::{Events, Fate, World};
use super::screens::{self, SnakeCommand};
use super::skins::Skin;
use super::state::SnakeState;
use super::trophies::Trophies;
use super::view::{Dress, Picture, thumbnails};
use super::{about, files, sounds};
use crate::engine::{
    About, AsPlayed, Choice, Frame, Game, Hands, HasRules, Host, Look, Played, Rect, Result, Revision, Rules, Setup,
    Size, TickInput, View,
};

pub struct SnakeGame {
    world: World,
    picture: Picture,
    crew: Crew,
    options: Options,
    /// The built-in maze or file of challenges in use.
    revision: Option<&'static Revision>,
    challenge: Option<Challenge>,
    trophies: Trophies,
    /// In this game's league, if it has one, before it began.
    best: Option<u32>,
    /// What this game has unlocked.
    new_skin: Option<Skin>,
}

impl SnakeGame {
    fn league(&self) -> Option<String> {
        let size = Size::new(self.world.board.width, self.world.board.height);
        screens::league(size, &self.options, self.revision.is_some()).filter(|_| self.challenge.is_none())
    }

    /// A figure, or a page that sets colours, keeps the look that its author saw unless it names a skin.
    fn skin(&self, look: &Look) -> Skin {
        let is_pages_look = look.figure || look.palette != Look::new(look.dark).palette;
        let usual = if is_pages_look { Skin::Original } else { self.trophies.skin.unwrap_or(Skin::Garden) };
        self.options.skin.unwrap_or(usual)
    }

    fn is_duel(&self) -> bool {
        self.options.players == Players::Two && self.challenge.is_none()
    }
}

impl Game for SnakeGame {
    type Kind = AsPlayed<Self>;
    type Options = Options;
    type Command = SnakeCommand;
    type State = SnakeState;

    const ABOUT: &'static About<SnakeCommand> = &about::ABOUT;

    const RECORDS_UNFINISHED: bool = true;

    fn open(setup: &Setup<Options>) -> Result<Self> {
        let options = setup.options.clone();
        let numbers = CATALOGUE.numbers(setup.version)?;
        let number = options.challenge.filter(|_| setup.content.is_none());
        let wants_maze = setup.content.is_none() && options.mode.has(Mode::Maze);
        let built_in = number.map(|_| "challenges").or(wants_maze.then(|| options.maze.name()));
        let revision = built_in.map(|name| CATALOGUE.revision(name, &setup.details)).transpose()?;
        let challenge = number.zip(revision).map(|(number, file)| Challenge::read(file.text(), number)).transpose()?;
        let world = if let Some(challenge) = &challenge {
            challenge.world(numbers, setup.seed)?
        } else {
            let mut board = match setup.content.as_deref().or(revision.map(Revision::text)) {
                Some(text) => files::read(text)?,
                None => Board::open(options.size.width, options.size.height),
            };
            board.wraps = options.mode.has(Mode::Wrap);
            World::new(board, options.recipe(numbers), setup.seed)?
        };
        Ok(Self {
            world,
            picture: Picture::new(),
            crew: Crew::default(),
            options,
            revision,
            challenge,
            trophies: Trophies::default(),
            best: None,
            new_skin: None,
        })
    }

    fn opened(&mut self, host: &mut Host<Self>) {
        if !host.is_figure {
            self.trophies = Trophies::read(host);
            self.best = self
                .league()
                .filter(|_| !host.is_replay)
                .map(|league| host.best_score(&league).try_into().unwrap_or(0));
        }
    }

    fn adjust(&mut self, options: &Options, _: &mut Host<Self>) -> Result<()> {
        self.options = options.clone();
        Ok(())
    }

    fn state(&self) -> SnakeState {
        SnakeState::of(&self.world)
    }
}

impl HasRules for SnakeGame {
    type Rules = World;

    fn rules(&self) -> &World {
        &self.world
    }

    fn rules_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Played for SnakeGame {
    fn steer(&mut self, input: &mut TickInput, hands: Hands) {
        let piloted = [self.options.players == Players::Autopilot, !self.is_duel()];
        self.crew.steer(&self.world, input, hands, piloted);
    }

    fn is_due(&self, seat: usize) -> bool {
        seat < self.world.snakes.len() && self.world.is_due()
    }

    fn react(&mut self, events: Events, host: &mut Host<Self>) {
        if events.turned.iter().zip(&self.crew.pilots).any(|(&has_turned, pilot)| has_turned && pilot.is_none()) {
            host.cue(sounds::TURN);
        }
        self.picture.react(&self.world, events.has_stepped, &mut |cue| host.cue(cue));
        let first = &self.world.snakes[0];
        let is_just_past_best = self.best.is_some_and(|best| best > 0 && first.score == best + 1);
        if events.has_stepped && first.fate == Fate::Ate && is_just_past_best {
            sounds::MILESTONE.into_iter().for_each(|cue| host.cue(cue));
        }
        if self.world.is_over() && !host.is_assisted && self.options.players != Players::Autopilot {
            let number = self.challenge.as_ref().map(|challenge| challenge.number);
            self.new_skin = self.trophies.award(host, &self.world, number);
        }
    }

    fn waits_for_input(&self) -> bool {
        self.options.players != Players::Autopilot
    }

    fn rules_jumped(&mut self) {
        self.picture.settle();
    }

    fn drop_plans(&mut self) {
        self.crew = Crew::default();
    }

    fn take_over(&mut self, host: &mut Host<Self>) {
        if self.options.players == Players::Autopilot {
            self.options.players = Players::One;
            host.setup.options.players = Players::One;
        }
    }

    fn revision(&self) -> Option<&'static Revision> {
        self.revision
    }
}

impl View for SnakeGame {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let shows_plan = self.options.plan && !self.world.is_over();
        let plan = if shows_plan { self.crew.plan(&self.world) } else { &[] };
        let dress = Dress { skin: self.skin(look), is_duel: self.is_duel() };
        self.picture.draw(frame, look, &self.world, dress, plan);
    }

    fn draw_ghost(&mut self, ghost: &Self, frame: &mut Frame, look: &Look) {
        self.picture.draw_ghost(frame, look, &ghost.world, &self.world);
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        frame.clear(look.palette.surface);
        if let Some(&command) = SnakeCommand::pictured().get(picture as usize) {
            // Built-in content always opens, and a blank card would do no harm.
            _ = thumbnails::draw(frame, command, self.skin(look), &self.trophies, look);
        }
    }

    fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        Some(self.picture.layout.grid.block(self.picture.layout.facing.block(cells)))
    }

    fn drop_pictures(&mut self) {
        self.picture = Picture::new();
    }

    fn animate(&mut self) -> bool {
        self.picture.animate()
    }
}
