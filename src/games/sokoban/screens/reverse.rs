//! Reverse play: the boxes begin on the goals, and are pulled to where they stand in the player's own game.

use serde::{Deserialize, Serialize};

use super::command::{Key, Switch};
use super::play::{Grip, Playing, Touch, UNDO, finish_button, seek_bar};
use super::{Sokoban, icons};
use crate::engine::{Button, Cue, Error, Filled, Frame, Host, Look, Pixel, Pointer, Result, Stat};
use crate::games::sokoban::files::{Way, positions};
use crate::games::sokoban::rules::meeting::Meeting;
use crate::games::sokoban::rules::{BOX, Board, Change, Direction, Maker, Play, Step, routes};
use crate::games::sokoban::view::{Animation, Painter};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ReverseCommand {
    Step(Direction),
    /// Takes hold of boxes, or lets go.
    Grip,
    Undo,
    Redo,
    /// To the move that the slider gives.
    Seek,
    OtherSide,
    Forward,
    Turn(Way),
}

pub struct Reversing {
    pub own: Box<Playing>,
    pub play: Play,
    /// A step by key takes along the box that it leaves behind.
    pulls: bool,
    has_met: bool,
    grip: Grip,
    pub animation: Animation,
    pub painter: Painter,
}

/// The level's reverse game, as it was left or else at its start.
pub fn game_of(own: &Playing, host: &Host<Sokoban>) -> Result<Play> {
    let board = own.play().board();
    if board.is_cut_off() {
        return Err(Error::new("A box or a goal is out of the hero's reach, so this level has no end to start from"));
    }
    let heroes = [board.hero(), own.play().start().hero()].into_iter().chain(0..board.cells.len());
    let fresh = || heroes.into_iter().find_map(|hero| board.swapped(hero)).map(|start| on_useful_side(board, start));
    let play = positions::reverse_game(host, own.id(), board).or_else(|| Some(Play::pulling(&fresh()?)));
    play.ok_or_else(|| Error::new("The goals leave the hero no room"))
}

/// Moves a hero who could pull nothing to a side of the boxes where he can.
fn on_useful_side(forward: &Board, start: Board) -> Board {
    const MOST_SIDES: usize = 16;
    let next_side = |board: &Board| forward.swapped(routes::next_region(board)?);
    std::iter::successors(Some(start.clone()), next_side).take(MOST_SIDES).find(routes::can_pull).unwrap_or(start)
}

impl Reversing {
    pub fn new(own: Box<Playing>, play: Play, host: &mut Host<Sokoban>) -> Self {
        let mut reversing = Self {
            pulls: true,
            has_met: false,
            grip: Grip::default(),
            animation: Animation::new(&play, host.setup.options.speed.step_ticks()),
            painter: own.painter.twin(),
            own,
            play,
        };
        host.say("Pull the boxes onto the blue rings.");
        reversing.look_for_meeting(host);
        reversing
    }

    pub fn back_to_game(mut self) -> Box<Playing> {
        self.own.table.set_reverse_game(self.play);
        self.own
    }

    pub fn meaning(&self, key: Key) -> Option<ReverseCommand> {
        match key {
            Key::Arrow(direction) => Some(ReverseCommand::Step(direction)),
            Key::Space => Some(ReverseCommand::Grip),
            Key::Undo => Some(ReverseCommand::Undo),
            Key::Redo => Some(ReverseCommand::Redo),
            Key::Reverse => Some(ReverseCommand::Forward),
            Key::Turn(way) => self.own.has_neighbours().then_some(ReverseCommand::Turn(way)),
            _ => None,
        }
    }

    pub fn command(&mut self, command: ReverseCommand, filled: &Filled, host: &mut Host<Sokoban>) -> Option<Switch> {
        self.catch_up();
        let pulls_before = self.play.pushes();
        match command {
            ReverseCommand::Forward => return Some(Switch::BackToGame),
            ReverseCommand::Turn(way) => return Some(Switch::Turn(way)),
            ReverseCommand::Grip => self.pulls = !self.pulls,
            ReverseCommand::Step(direction) => {
                match self.play.make(Step { direction, pushed: self.pulls }, Maker::Player) {
                    Some(step) => self.animation.step(step, host),
                    None => self.animation.bump(direction, host),
                }
            }
            ReverseCommand::Undo if host.is_repeat && self.play.moves() == 0 => {}
            ReverseCommand::Undo => self.undo(host),
            ReverseCommand::Redo => match self.play.redo() {
                None => host.say("Nothing to redo."),
                Some(Change::Step(step)) => self.animation.step(step, host),
                Some(Change::Jump) => self.animation.jump(&self.play),
            },
            ReverseCommand::Seek => {
                self.play.seek(filled.slider as usize);
                self.animation.jump(&self.play);
            }
            ReverseCommand::OtherSide => _ = routes::next_region(self.play.board()).map(|cell| self.start_at(cell)),
        }
        self.moved(pulls_before, host);
        None
    }

    pub fn restart(&mut self, host: &mut Host<Sokoban>) {
        let pulls_before = self.play.pushes();
        self.play.restart();
        self.animation.jump(&self.play);
        self.moved(pulls_before, host);
    }

    pub fn pointer(&mut self, pointer: Pointer, host: &mut Host<Sokoban>) {
        if self.painter.camera.steer(pointer) {
            return;
        }
        let pulls_before = self.play.pushes();
        let touch = self.grip.take(pointer, self.cell_at(pointer.at), &self.play, None);
        match touch {
            Touch::Ignored => return host.unchanged(),
            Touch::Looked => return,
            _ => self.catch_up(),
        }
        match touch {
            Touch::Grabbed => return host.cue(Cue::CLICK),
            Touch::Refused(cell) if self.start_at(cell) => {}
            Touch::Refused(cell) => self.animation.refuse(cell, host),
            Touch::Walk { steps, .. } | Touch::Push(steps) => self.animation.follow(self.play.click(&steps)),
            Touch::Undo => self.undo(host),
            Touch::Ignored | Touch::Looked | Touch::Pressed => return,
        }
        self.moved(pulls_before, host);
    }

    pub fn has_box_at(&self, pixel: Pixel) -> bool {
        self.cell_at(pixel).is_some_and(|cell| self.play.board().has(cell, BOX))
    }

    pub fn cursor(&self) -> &'static str {
        self.grip.cursor(self.play.board())
    }

    pub fn tick(&mut self, host: &mut Host<Sokoban>) {
        self.animation.continue_route(host);
        self.animation.tick();
    }

    pub fn stats(&self) -> Vec<Stat> {
        vec![
            Stat::new("Reverse", format!("Stage {}", self.own.number)),
            Stat::new("Moves", self.play.moves()),
            Stat::new("Pulls", self.play.pushes()),
        ]
    }

    pub fn toolbar(&self) -> Vec<Button> {
        let mut tools = vec![
            seek_bar(&self.play, ReverseCommand::Seek),
            Button::new("Pull", ReverseCommand::Grip).icon(icons::HOOK).pressed(self.pulls),
        ];
        if self.play.pushes() == 0 && routes::next_region(self.play.board()).is_some() {
            tools.push(Button::new("Other side", ReverseCommand::OtherSide).icon(icons::HERO));
        }
        tools.push(Button::new("Forward", ReverseCommand::Forward).icon(icons::FORWARD));
        tools.extend(self.has_met.then(finish_button));
        tools
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look) {
        // Blue goals say at a glance which way the game runs.
        let mut look = *look;
        look.palette.green = look.palette.blue;
        self.painter.draw_play(frame, &mut self.animation, &self.grip.marks(self.play.board()), &look);
    }

    /// A win may end on any side of the boxes, so until his first pull the hero can be put anywhere.
    fn start_at(&mut self, cell: usize) -> bool {
        let Some(start) = self.own.play().board().swapped(cell).filter(|_| self.play.pushes() == 0) else {
            return false;
        };
        self.play = Play::pulling(&start);
        self.animation.jump(&self.play);
        self.animation.ring(cell);
        true
    }

    fn undo(&mut self, host: &mut Host<Sokoban>) {
        match self.play.undo() {
            None => return host.say("Nothing to undo."),
            Some(Change::Step(step)) => self.animation.step_back(step),
            Some(Change::Jump) => self.animation.jump(&self.play),
        }
        host.cue(UNDO);
    }

    fn catch_up(&mut self) {
        if self.animation.is_on_route() {
            self.animation.jump(&self.play);
        }
    }

    fn moved(&mut self, pulls_before: usize, host: &mut Host<Sokoban>) {
        self.grip = Grip::default();
        host.play();
        if self.play.pushes() != pulls_before {
            positions::keep_reverse_game(host, self.own.id(), &self.play);
            self.look_for_meeting(host);
        }
    }

    fn look_for_meeting(&mut self, host: &mut Host<Sokoban>) {
        let had_met = std::mem::replace(&mut self.has_met, Meeting::of(self.own.play(), &self.play).is_some());
        if self.has_met && !had_met {
            super::play::announce_meeting(host);
        } else if !self.has_met && self.play.pushes() > 0 && self.play.board().loose_boxes() == 0 {
            host.say("The boxes match, but in your game the hero is on another side of them.");
        }
    }

    fn cell_at(&self, pixel: Pixel) -> Option<usize> {
        self.painter.camera.cell_at(self.play.board(), pixel)
    }
}
