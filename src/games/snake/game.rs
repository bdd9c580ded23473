//! Snake as the engine sees it: options in, state and pictures out.

use super::board::{Board, Heading};
use super::pilot::Pilot;
use super::view::View;
use super::world::{Outcome, Rules, World};
use super::{TICKS_A_STEP, maze};
use crate::engine::text::{grouped, quote};
use crate::engine::{
    Ending, Error, Frame, Game, Hands, Host, Input, Look, Motion, Object, Options, Phase, Pointer, Purpose, Result,
    Setup, StateHash,
};

/// In the order of the `players` option.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Players {
    One,
    Two,
    Computer,
    Autopilot,
}

struct SnakeGame {
    world: World,
    view: View,
    players: Players,
    /// For each seat, while the computer has it.
    pilots: [Option<Pilot>; 2],
    /// The step that the pilots last chose for.
    piloted: Option<u32>,
    clicked: Option<Heading>,
    shows_plan: bool,
    /// The built-in maze's name and revision, or empty.
    maze: &'static str,
    /// What best scores are kept under.
    mode_name: String,
}

pub fn open(setup: &Setup) -> Result<Box<dyn Game>> {
    let options = &setup.options;
    let has = |mode| options.has_flag("mode", mode);
    let players = [Players::One, Players::Two, Players::Computer, Players::Autopilot][options.choice("players")];
    let (maze, mut board) = match &setup.content {
        Some(text) => ("", maze::read(text)?),
        None if has("maze") => {
            let newest = maze::BUILT_IN[options.choice("maze")].0;
            let wanted = if setup.position.is_empty() { newest } else { &setup.position };
            let found = maze::BUILT_IN.iter().find(|maze| maze.0 == wanted);
            let (name, text) =
                found.ok_or_else(|| Error::new(format!("This release has no maze {}", quote(wanted))))?;
            (*name, maze::read(text)?)
        }
        None => {
            let (width, height) = options.size("size");
            ("", Board::open(width, height))
        }
    };
    board.wraps = has("wrap");
    let rules = Rules {
        snakes: if matches!(players, Players::Two | Players::Computer) { 2 } else { 1 },
        foods: options.int("foods"),
        ticks_a_step: TICKS_A_STEP[options.choice("speed")],
        growing_walls: has("walls"),
        portals: has("portals"),
        poison: has("poison"),
        speeds_up: has("speedup"),
        peaceful: has("peaceful"),
        ..Rules::BASE
    };
    let mut mode_name = format!("{}x{}", board.width, board.height);
    let berries = format!("{} berries", rules.foods);
    for (applies, words) in [
        (true, options.text("speed")),
        (true, options.text("mode")),
        (!maze.is_empty(), options.text("maze")),
        (rules.foods > 1, &berries),
        (players == Players::Computer, "against the computer"),
    ] {
        if applies && !words.is_empty() {
            mode_name = format!("{mode_name}, {words}");
        }
    }
    Ok(Box::new(SnakeGame {
        world: World::new(board, rules, setup.seed)?,
        view: View::new(),
        players,
        pilots: [None, None],
        piloted: None,
        clicked: None,
        shows_plan: options.is_on("plan"),
        maze,
        mode_name,
    }))
}

impl Game for SnakeGame {
    fn tick(&mut self, input: &Input, host: &mut Host) {
        for &control in input.taps() {
            let seat = usize::from(control / 4);
            let heading = Heading::ALL[usize::from(control % 4)];
            if self.world.snakes.get_mut(seat).is_some_and(|snake| snake.turn(heading)) && self.pilots[seat].is_none() {
                host.cue(View::TURN);
            }
        }
        if self.world.tick() {
            self.view.react(&self.world, host);
        }
    }

    fn steer(&mut self, input: &mut Input, hands: Hands) {
        if let Some(heading) = self.clicked.take() {
            input.tap(heading as u8);
        }
        let is_new_step = self.piloted.replace(self.world.steps) != Some(self.world.steps);
        for (seat, snake) in self.world.snakes.iter().enumerate() {
            if !hands.autoplay && self.players != [Players::Autopilot, Players::Computer][seat] {
                self.pilots[seat] = None;
                continue;
            }
            input.retain_taps(|control| usize::from(control / 4) != seat);
            if (is_new_step || self.pilots[seat].is_none()) && snake.turns.is_empty() {
                let heading =
                    self.pilots[seat].get_or_insert_with(|| Pilot::new(&self.world, seat)).choose(&self.world);
                if heading != snake.heading {
                    input.tap(4 * seat as u8 + heading as u8);
                }
            }
        }
    }

    fn seats(&self) -> u8 {
        match self.players {
            Players::Autopilot => 0,
            Players::One | Players::Computer => 1,
            Players::Two => 2,
        }
    }

    fn offers(&self, action: &str) -> bool {
        self.seats() > 0 || action == "watch"
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        if pointer.motion == Motion::Down && host.phase == Phase::Playing {
            let snake = &self.world.snakes[0];
            let head = self.view.grid.point(self.world.board.cell(snake.head()).centre());
            self.clicked = Some(if snake.intent().is_across(Heading::Up) {
                Heading::ALL[usize::from(pointer.at.y as f32 > head.y)]
            } else {
                Heading::ALL[2 + usize::from(pointer.at.x as f32 > head.x)]
            });
        }
    }

    fn command(&mut self, name: &str, _: &str, host: &mut Host) -> Result<()> {
        if name == "watch" {
            let mut setup = host.new_setup();
            setup.options.set("players", if self.players == Players::Autopilot { "one" } else { "autopilot" })?;
            host.start(setup);
            if self.players != Players::Autopilot {
                host.play();
            }
        }
        Ok(())
    }

    fn adjust(&mut self, options: &Options, _: &mut Host) -> Result<()> {
        self.shows_plan = options.is_on("plan");
        Ok(())
    }

    fn capture(&self, setup: &mut Setup, _: Purpose) -> Result<()> {
        setup.position = self.maze.into();
        Ok(())
    }

    fn animate(&mut self) -> bool {
        self.view.animate()
    }

    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let pilot = self.pilots[0].as_ref().filter(|_| self.shows_plan && !self.world.is_over());
        self.view.draw(frame, look, &self.world, pilot.map_or(&[], |pilot| &pilot.plan));
    }

    fn hash(&self, hash: &mut StateHash) {
        self.world.add_to(hash);
    }

    fn state(&self, state: Object) -> Object {
        let world = &self.world;
        let place = |&spot: &u16| [world.board.cell(spot).x, world.board.cell(spot).y];
        let describe = |object: Object, seat: usize| {
            let snake = &world.snakes[seat];
            object
                .with("score", snake.score)
                .with("length", snake.body.len() as u32)
                .with("head", place(&snake.head()))
                .with("won", world.winner() == Some(seat))
        };
        let state = describe(state, 0).with("food", world.foods.iter().map(place).collect::<Vec<_>>());
        if world.snakes.len() > 1 { state.with("rival", describe(Object::new(), 1)) } else { state }
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        let snakes = &self.world.snakes;
        let (labels, second) = match (snakes.get(1), self.players) {
            (None, _) => (["Score", "Length"], snakes[0].body.len() as u32),
            (Some(rival), Players::Computer) => (["You", "Computer"], rival.score),
            (Some(rival), _) => (["Green", "Amber"], rival.score),
        };
        let mut stats = vec![(labels[0], grouped(snakes[0].score)), (labels[1], grouped(second))];
        if let Some(pilot) = &self.pilots[0] {
            stats.push(("Autopilot", if pilot.is_sure { "will fill the board" } else { "no guarantee" }.into()));
        }
        stats
    }

    fn is_over(&self) -> bool {
        self.world.is_over()
    }

    fn ending(&self) -> Ending {
        let (world, snake) = (&self.world, &self.world.snakes[0]);
        let title = match (self.players, world.winner()) {
            (Players::One | Players::Autopilot, None) => "Game over",
            (Players::One | Players::Autopilot, Some(_)) => "The board is full!",
            (_, None) => "A draw",
            (Players::Two, Some(seat)) => ["Green wins", "Amber wins"][seat],
            (Players::Computer, Some(seat)) => ["You win", "The computer wins"][seat],
        };
        let text = match snake.outcome {
            _ if world.snakes.len() > 1 => "",
            Outcome::HitWall => "The snake hit a wall.",
            Outcome::HitSnake => "The snake bit itself.",
            Outcome::Poisoned => "The snake was too short to survive the poison.",
            _ => "",
        };
        let mut rows = self.stats();
        rows.truncate(2);
        rows.push(("Steps", grouped(world.steps)));
        let score =
            matches!(self.players, Players::One | Players::Computer).then(|| (self.mode_name.clone(), snake.score));
        Ending { title: title.into(), text: text.into(), rows, score, ..Ending::default() }
    }
}
