//! Watching a solution, with the player's own game put aside.

use serde::{Deserialize, Serialize};

use super::command::{Key, Switch};
use super::play::{self, Playing};
use super::{Sokoban, icons};
use crate::engine::{Button, Ending, Filled, Frame, Host, Look, Pointer};
use crate::games::sokoban::files::Way;
use crate::games::sokoban::options::Options;
use crate::games::sokoban::pilot::LOOK_TICKS;
use crate::games::sokoban::rules::{Change, Direction, Play};
use crate::games::sokoban::view::Animation;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum WatchCommand {
    RunOrPause,
    /// To the move that the slider gives.
    Seek,
    StepBack,
    StepOn,
    TakeOver,
    BackToGame,
    Edit,
    Turn(Way),
}

/// Moves to watch.
pub struct Showing {
    /// Played to its end.
    pub play: Play,
    /// The move at which the viewer starts.
    pub from: usize,
    /// The solver was asked to finish the level, so its end is a win.
    pub is_solve: bool,
}

pub struct Watching {
    pub own: Box<Playing>,
    /// The moves still to come are those that it can redo.
    shown: Play,
    length: usize,
    from: usize,
    is_solve: bool,
    is_running: bool,
    /// Ticks for which the first position still stands, so that the eye can find it.
    wait: u32,
    animation: Animation,
}

impl Watching {
    pub fn new(own: Box<Playing>, Showing { play: mut shown, from, is_solve }: Showing, options: &Options) -> Self {
        let length = shown.moves();
        shown.seek(from);
        let animation = Animation::new(&shown, options.speed.step_ticks());
        Self {
            own,
            shown,
            length,
            from,
            is_solve,
            is_running: true,
            wait: if is_solve { 0 } else { LOOK_TICKS },
            animation,
        }
    }

    pub fn shown(&self) -> &Play {
        &self.shown
    }

    pub fn back_to_game(mut self) -> Box<Playing> {
        self.own.table.show_position();
        self.own
    }

    pub fn take_over(mut self) -> Box<Playing> {
        self.own.table.take_over(&self.shown);
        self.own
    }

    pub fn is_won(&self) -> bool {
        self.is_solve && self.is_at_end()
    }

    pub fn is_resting(&self) -> bool {
        !self.is_running && !self.animation.is_moving()
    }

    pub fn meaning(&self, key: Key) -> Option<WatchCommand> {
        match key {
            Key::Arrow(Direction::Left | Direction::Up) | Key::Undo => Some(WatchCommand::StepBack),
            Key::Arrow(Direction::Right | Direction::Down) | Key::Redo => Some(WatchCommand::StepOn),
            Key::Space => Some(WatchCommand::RunOrPause),
            Key::Editor => Some(WatchCommand::Edit),
            Key::Turn(way) => self.own.has_neighbours().then_some(WatchCommand::Turn(way)),
            _ => None,
        }
    }

    pub fn command(&mut self, command: WatchCommand, filled: &Filled, host: &mut Host<Sokoban>) -> Option<Switch> {
        let was_running = std::mem::take(&mut self.is_running);
        match command {
            WatchCommand::TakeOver => return Some(Switch::TakeOver),
            WatchCommand::BackToGame => return Some(Switch::BackToGame),
            WatchCommand::Edit => return Some(Switch::OpenEditor),
            WatchCommand::Turn(way) => return Some(Switch::Turn(way)),
            WatchCommand::RunOrPause => {
                self.is_running = !was_running;
                if self.is_at_end() {
                    self.seek(self.from);
                }
            }
            WatchCommand::Seek => self.seek((filled.slider as usize).min(self.length)),
            WatchCommand::StepBack if self.shown.moves() > 0 => {
                if let Some(Change::Step(step)) = self.shown.undo_one() {
                    self.animation.step_back(step);
                }
            }
            WatchCommand::StepBack => {}
            WatchCommand::StepOn => self.step_on(host),
        }
        host.play();
        None
    }

    pub fn tick(&mut self, host: &mut Host<Sokoban>) {
        if self.is_running && self.animation.is_ready() {
            match self.wait.checked_sub(1) {
                Some(less) => self.wait = less,
                None => self.step_on(host),
            }
        }
        self.animation.tick();
    }

    pub fn pointer(&mut self, pointer: Pointer, host: &mut Host<Sokoban>) {
        if !self.own.painter.camera.steer(pointer) {
            host.unchanged();
        }
    }

    pub fn toolbar(&self) -> Vec<Button> {
        if self.is_won() {
            return Vec::new();
        }
        vec![
            Button::new("Back to my game", WatchCommand::BackToGame).icon(icons::LEAVE),
            Button::new("Move", WatchCommand::Seek).slider(self.shown.moves() as u32, self.length as u32),
            Button::new("Run", WatchCommand::RunOrPause).icon(icons::FORWARD).disabled(self.is_running),
            Button::new("Step", WatchCommand::StepOn).icon(icons::STEP),
            Button::new("Take over", WatchCommand::TakeOver).icon(icons::FOOTPATH),
        ]
    }

    pub fn ending(&self) -> Ending {
        let back = Button::new("Back to my game", WatchCommand::BackToGame);
        let again = Button::new("Watch again", WatchCommand::RunOrPause);
        let cleared = play::stage_clear(&self.own, &self.shown);
        match cleared.next {
            Some(_) => Ending { more: vec![back, again], ..cleared },
            None => Ending { next: Some(back), more: vec![again], ..cleared },
        }
    }

    pub fn adjust(&mut self, options: &Options) {
        self.animation.step_ticks = options.speed.step_ticks();
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look) {
        self.own.painter.draw_play(frame, &mut self.animation, &[], look);
    }

    pub fn animate(&mut self) -> bool {
        self.animation.animate()
    }

    fn is_at_end(&self) -> bool {
        self.shown.moves() == self.length
    }

    fn seek(&mut self, moves: usize) {
        self.shown.seek(moves);
        self.animation.jump(&self.shown);
    }

    fn step_on(&mut self, host: &mut Host<Sokoban>) {
        if !self.is_at_end()
            && let Some(Change::Step(step)) = self.shown.redo_one()
        {
            self.animation.stroll(step, host);
            if self.shown.is_solved() {
                self.animation.celebrate(host);
            }
        }
        self.is_running &= !self.is_at_end();
    }
}
