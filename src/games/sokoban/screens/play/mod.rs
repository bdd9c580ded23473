//! Playing one level: making moves and taking them back, and keeping the picture in step.

mod guide;
mod panels;
mod pointer;

use serde::{Deserialize, Serialize};

use self::guide::Guide;
pub use self::guide::Wish;
use self::panels::Stored;
pub use self::panels::{ending, stage_clear, stats, toolbar};
use self::pointer::{Grip, Touch};
use super::Sokoban;
use super::command::{Key, Switch};
use super::edit::Editing;
use super::watch::Showing;
use crate::engine::{Cue, Error, Filled, Frame, Host, Look, Pixel, Pointer, Result, Wave};
use crate::games::sokoban::files::{Level, LevelId, Pack, Way, lurd, records};
use crate::games::sokoban::jobs::advice::Advice;
use crate::games::sokoban::options::Options;
use crate::games::sokoban::pilot::{Intent, Pilot};
use crate::games::sokoban::rules::{BOX, Change, Direction, Maker, Play, Step};
use crate::games::sokoban::view::{Animation, Mark, Painter};

const UNDO: Cue = Cue::new(Wave::Triangle, 420, 300, 50).volume(25);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlayCommand {
    Step(Direction),
    Undo,
    Redo,
    /// Undoes this many moves, as a hint advised.
    Rewind(usize),
    Ask(Wish),
    Details,
    Watch(Stored),
    CopyMoves,
    ShowMovesForm,
    PlayTypedMoves,
    Export,
    Edit,
    Turn(Way),
}

/// How far the player has got past the winning push.
#[derive(Clone, Copy, PartialEq)]
enum Applause {
    Plain,
    NewBest,
    /// It was the last level, and the player has gone on to the ending.
    Finale,
}

/// Typed or pasted moves that fit the level.
pub struct Entered {
    steps: Vec<Step>,
    is_from_start: bool,
}

pub struct Playing {
    pub pack: Pack,
    pub number: usize,
    pub level: Level,
    pub id: LevelId,
    /// The editor to go back to, if this level is its draft on trial.
    pub editor: Option<Box<Editing>>,
    pub painter: Painter,
    play: Play,
    guide: Guide,
    grip: Grip,
    pilot: Pilot,
    animation: Animation,
    applause: Applause,
    /// The level's title and comment have had their turn.
    is_introduced: bool,
}

/// What the engine and the other modes ask.
impl Playing {
    pub fn new(pack: Pack, number: usize, options: &Options) -> Result<Box<Self>> {
        let (level, start) = pack.level(number)?;
        let play = Play::new(start);
        Ok(Box::new(Self {
            number,
            level: level.clone(),
            id: LevelId::of(start),
            editor: None,
            painter: Painter::default(),
            guide: Guide::new(level, options.warn),
            grip: Grip::default(),
            pilot: Pilot::default(),
            animation: Animation::new(&play, options.speed.step_ticks()),
            applause: Applause::Plain,
            is_introduced: false,
            play,
            pack,
        }))
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn is_unfinished(&self) -> bool {
        self.play.moves() > 0 && !self.play.is_solved()
    }

    /// Solved, and seen to be.
    pub fn is_won(&self) -> bool {
        self.play.is_solved() && !self.animation.is_on_route()
    }

    pub fn is_finale(&self) -> bool {
        self.applause == Applause::Finale
    }

    pub fn is_hopeless(&self) -> bool {
        self.guide.stuck_box().is_some()
    }

    pub fn is_resting(&self) -> bool {
        self.is_introduced && !self.animation.is_moving()
    }

    pub fn has_neighbours(&self) -> bool {
        self.pack.has_many() || self.pack.is_endless()
    }

    pub fn has_box_at(&self, pixel: Pixel) -> bool {
        self.cell_at(pixel).is_some_and(|cell| self.play.board().has(cell, BOX))
    }

    pub fn cursor(&self) -> &'static str {
        self.grip.cursor(self.play.board())
    }

    /// Goes on with a game of this level.
    pub fn resume(&mut self, play: Play) {
        self.play = play;
        self.show_position();
    }

    pub fn restart(&mut self) {
        self.play.restart();
        self.show_position();
    }

    /// Plays on from a position that was being watched. The player's own moves stay an undo away.
    pub fn take_over(&mut self, shown: &Play) {
        self.play.adopt(shown);
        self.show_position();
    }

    pub fn begin_finale(&mut self, host: &mut Host<Sokoban>) {
        self.applause = Applause::Finale;
        self.animation.celebrate(host);
    }

    pub fn adjust(&mut self, options: &Options) {
        self.guide.warns = options.warn;
        self.animation.step_ticks = options.speed.step_ticks();
        self.guide.boxes_moved(&self.play);
        if let Some(editor) = &mut self.editor {
            editor.behind.adjust(options);
        }
    }

    /// Shows the position at once, and drops what belonged to the one before.
    pub fn show_position(&mut self) {
        self.animation.jump(&self.play);
        self.forget_position(true);
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let mut marks = self.grip.marks(self.play.board());
        if !self.animation.is_on_route() {
            marks.extend(self.guide.hint());
            marks
                .extend(self.guide.stuck_box().filter(|_| self.animation.is_ready()).map(|cell| (cell, Mark::Warning)));
        }
        self.painter.draw_play(frame, &self.animation, &marks, look);
    }

    pub fn animate(&mut self) -> bool {
        self.animation.animate()
    }

    pub fn ask(&mut self, wish: Wish, host: &mut Host<Sokoban>) -> Option<Switch> {
        self.catch_up();
        if wish != Wish::Autoplay {
            // The level's name would replace the answer.
            self.is_introduced = true;
            host.play();
        }
        let moves = self.guide.way_or_search(&self.play, wish, host)?;
        self.grant(wish, moves, host)
    }

    /// A search has ended. `solution` is the latest that it knows from the start.
    pub fn advise(
        &mut self,
        wish: Wish,
        advice: Advice,
        solution: Vec<Step>,
        host: &mut Host<Sokoban>,
    ) -> Option<Switch> {
        self.guide.solution = solution;
        match (advice, wish) {
            (Advice::Onward(moves), _) => return self.grant(wish, moves, host),
            // The player may have taken over meanwhile.
            (Advice::Undo(moves), Wish::Autoplay) if host.is_autoplay => self.rewind(moves, host),
            (_, Wish::Autoplay) => self.pilot.give_up(),
            (Advice::Undo(moves), _) => host.show(panels::no_way_on(moves)),
            (Advice::Lost, _) => host.say("Unsolvable from here. The solver gave up on the positions before it."),
            (Advice::Unsolvable, _) => host.say("This level is unsolvable: no sequence of moves wins it."),
            (Advice::GaveUp, _) => host.say("The solver gave up. The level may still be solvable."),
        }
        None
    }

    /// Moves go on from here, unless they are a whole solution or fit only from the start.
    pub fn fit_moves(&self, text: &str) -> Result<Entered> {
        let moves = lurd::read(text)?;
        if moves.is_empty() {
            return Err(Error::new("Enter some moves, such as rrUL or 3r2(ul)"));
        }
        let follow = |is_from_start: bool| {
            let mut board = if is_from_start { self.play.start() } else { self.play.board() }.clone();
            let steps = board.follow(&moves)?;
            let wins = board.loose_boxes() == 0 && steps.last().is_some_and(|step| step.pushed);
            Ok((Entered { steps, is_from_start }, wins))
        };
        match (follow(self.play.is_solved()), follow(true)) {
            (Ok((entered, true)), _) | (_, Ok((entered, true))) | (Ok((entered, _)), _) | (_, Ok((entered, _))) => {
                Ok(entered)
            }
            (Err(error), Err(_)) => Err(error),
        }
    }

    pub fn play_moves(&mut self, entered: Entered, host: &mut Host<Sokoban>) {
        if entered.is_from_start {
            self.play.restart();
        }
        for step in entered.steps {
            self.play.walk(step.direction, Maker::Player);
        }
        self.animation.jump(&self.play);
        self.moved(true, host);
        self.arrive(host);
        host.play();
    }
}

/// Input and time.
impl Playing {
    pub fn meaning(&self, key: Key) -> Option<PlayCommand> {
        let is_open = !self.play.is_solved();
        match key {
            Key::Arrow(direction) => is_open.then_some(PlayCommand::Step(direction)),
            Key::Space => (self.is_won() && self.has_neighbours()).then_some(PlayCommand::Turn(Way::Next)),
            Key::Undo => Some(PlayCommand::Undo),
            Key::Redo => Some(PlayCommand::Redo),
            Key::Hint => is_open.then_some(PlayCommand::Ask(Wish::Hint)),
            Key::Solve => is_open.then_some(PlayCommand::Ask(Wish::Solution)),
            Key::Details => Some(PlayCommand::Details),
            Key::Editor => Some(PlayCommand::Edit),
            Key::Turn(way) => self.has_neighbours().then_some(PlayCommand::Turn(way)),
            Key::Levels => None,
        }
    }

    pub fn command(
        &mut self,
        command: PlayCommand,
        filled: &Filled,
        host: &mut Host<Sokoban>,
    ) -> Result<Option<Switch>> {
        match command {
            PlayCommand::Step(_) | PlayCommand::Ask(_) if self.play.is_solved() => {}
            PlayCommand::Step(direction) => self.press(direction, host),
            PlayCommand::Undo => self.undo(host),
            PlayCommand::Redo => self.redo(host),
            PlayCommand::Rewind(moves) => self.rewind(moves, host),
            PlayCommand::Ask(wish) => return Ok(self.ask(wish, host)),
            PlayCommand::Details => host.show(panels::details(self, host)),
            PlayCommand::Watch(stored) => return Ok(Some(Switch::Watch(Box::new(stored.showing(self, host)?)))),
            PlayCommand::CopyMoves => host.export("moves.txt", lurd::write(&self.play.steps())),
            PlayCommand::ShowMovesForm => host.show(panels::moves_form()),
            PlayCommand::PlayTypedMoves => self.play_moves(self.fit_moves(&panels::typed_moves(filled)?)?, host),
            PlayCommand::Export => host.export("level.sok", panels::level_with_solution(self)),
            PlayCommand::Edit => return Ok(Some(Switch::OpenEditor)),
            PlayCommand::Turn(way) => return Ok(Some(Switch::Turn(way))),
        }
        Ok(None)
    }

    pub fn pointer(&mut self, pointer: Pointer, host: &mut Host<Sokoban>) {
        if self.painter.camera.steer(pointer) {
            return;
        }
        if self.play.is_solved() {
            return host.unchanged();
        }
        let cell = self.cell_at(pointer.at);
        match self.grip.take(pointer, cell, &self.play, &mut self.guide) {
            Touch::Ignored => host.unchanged(),
            Touch::Looked => {}
            Touch::Pressed => self.catch_up(),
            Touch::Grabbed => {
                self.catch_up();
                host.cue(Cue::CLICK);
            }
            Touch::Refused(cell) => {
                self.catch_up();
                self.animation.refuse(cell);
                host.cue(Cue::BUMP.volume(35));
            }
            Touch::Walk { to, moves } => {
                self.take_route(&moves, host);
                self.animation.ring(to);
            }
            Touch::Push(moves) => self.take_route(&moves, host),
            Touch::Undo => self.undo(host),
        }
    }

    pub fn tick(&mut self, host: &mut Host<Sokoban>) -> Option<Switch> {
        if !std::mem::replace(&mut self.is_introduced, true) && !host.is_autoplay && self.play.moves() <= 1 {
            panels::introduce(&self.level, host);
        }
        let mut switch = None;
        let is_piloted = host.is_autoplay && !self.animation.is_on_route();
        if self.animation.is_on_route() {
            self.animation.continue_route(host);
            if !self.animation.is_on_route() {
                self.arrive(host);
            }
        } else if is_piloted {
            switch = self.let_pilot_play(host);
        }
        if !self.animation.tick() && is_piloted && switch.is_none() {
            host.unchanged();
        }
        switch
    }

    fn let_pilot_play(&mut self, host: &mut Host<Sokoban>) -> Option<Switch> {
        match self.pilot.tick(&self.play, self.animation.is_ready()) {
            Intent::Search if !host.is_busy() => return self.ask(Wish::Autoplay, host),
            Intent::Wait | Intent::Search => {}
            Intent::GiveUp => return self.pack.neighbour(self.number, Way::Next).map(|_| Switch::Turn(Way::Next)),
            Intent::Step(direction) => {
                let step = self.play.walk(direction, Maker::Computer)?;
                self.animation.stroll(step, host);
                self.guide.boxes_moved(&self.play);
                self.arrive(host);
            }
        }
        None
    }

    fn grant(&mut self, wish: Wish, moves: Vec<Direction>, host: &mut Host<Sokoban>) -> Option<Switch> {
        match wish {
            Wish::Hint => self.guide.show_hint(self.play.board(), &moves, host),
            Wish::Autoplay => self.pilot.follow(moves),
            Wish::Solution => {
                let mut play = self.play.clone();
                for direction in moves {
                    play.walk(direction, Maker::Computer);
                }
                return Some(Switch::Watch(Box::new(Showing { play, from: self.play.moves(), is_solve: true })));
            }
        }
        None
    }

    fn cell_at(&self, pixel: Pixel) -> Option<usize> {
        self.painter.camera.cell_at(self.play.board(), pixel)
    }

    fn press(&mut self, direction: Direction, host: &mut Host<Sokoban>) {
        self.catch_up();
        host.play();
        let Some(step) = self.play.press(direction) else {
            self.animation.bump(direction);
            return host.cue(Cue::BUMP.volume(35));
        };
        self.animation.step(step, host);
        self.moved(step.pushed, host);
        self.arrive(host);
    }

    /// Makes the moves of one click, which are then seen one by one.
    fn take_route(&mut self, moves: &[Direction], host: &mut Host<Sokoban>) {
        let mut steps = Vec::new();
        for &direction in moves {
            let maker = if steps.is_empty() { Maker::Player } else { Maker::SameClick };
            steps.extend(self.play.walk(direction, maker));
            if self.play.is_solved() {
                break;
            }
        }
        self.moved(steps.iter().any(|step| step.pushed), host);
        self.animation.follow(steps);
        host.play();
    }

    /// A held key stops at the start: only a new press goes on, through a restart, into the attempt before.
    fn undo(&mut self, host: &mut Host<Sokoban>) {
        if host.is_repeat && self.play.moves() == 0 {
            return host.unchanged();
        }
        self.catch_up();
        match self.play.undo() {
            None => return host.say("Nothing to undo."),
            Some(Change::Step(step)) => self.animation.step_back(step),
            Some(Change::Jump) => self.animation.jump(&self.play),
        }
        host.cue(UNDO);
        self.travelled(host);
    }

    fn redo(&mut self, host: &mut Host<Sokoban>) {
        if host.is_repeat && !self.play.can_redo_step() {
            return host.unchanged();
        }
        self.catch_up();
        match self.play.redo() {
            None => return host.say("Nothing to redo."),
            Some(Change::Step(step)) => self.animation.step(step, host),
            Some(Change::Jump) => {
                self.animation.jump(&self.play);
                host.cue(UNDO);
            }
        }
        self.travelled(host);
    }

    fn travelled(&mut self, host: &mut Host<Sokoban>) {
        self.moved(true, host);
        if self.play.is_solved() {
            self.arrive(host);
        }
        host.play();
    }

    fn rewind(&mut self, moves: usize, host: &mut Host<Sokoban>) {
        self.play.seek(self.play.moves().saturating_sub(moves));
        self.show_position();
        host.cue(UNDO);
        host.play();
    }

    /// Ends the walk on show, so that new input acts on what the player sees.
    fn catch_up(&mut self) {
        if self.animation.is_on_route() {
            self.animation.jump(&self.play);
        }
    }

    fn forget_position(&mut self, boxes_moved: bool) {
        self.grip = Grip::default();
        self.pilot = Pilot::default();
        self.applause = Applause::Plain;
        if boxes_moved {
            self.guide.boxes_moved(&self.play);
        }
    }

    /// Follows any move of the player's.
    fn moved(&mut self, boxes_moved: bool, host: &mut Host<Sokoban>) {
        self.forget_position(boxes_moved);
        let is_own_win = self.play.is_solved() && !self.play.is_assisted() && !host.is_autoplay;
        if is_own_win && records::keep_win(host, &self.id, &self.play) {
            self.applause = Applause::NewBest;
        }
    }

    /// Follows a move once it is on show.
    fn arrive(&mut self, host: &mut Host<Sokoban>) {
        if self.play.is_solved() {
            self.animation.celebrate(host);
        } else {
            self.guide.warn_once(host);
        }
    }
}
