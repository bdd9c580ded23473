//! Playing one level: what keys, the pointer, the pilot and the solver's answers do to it.

mod assistance;
mod endings;
mod guide;
mod panels;
mod pointer;
mod shortening;
mod table;
mod warning;

use serde::{Deserialize, Serialize};

pub use self::endings::{ending, invitation, stage_clear};
pub use self::guide::Wish;
use self::panels::Stored;
pub use self::panels::{announce_meeting, finish_button, seek_bar, stats, toolbar};
pub use self::pointer::{Grip, Touch};
use self::shortening::Shortening;
pub use self::table::UNDO;
use self::table::{Applause, Table};
use super::Sokoban;
use super::command::{Key, Switch};
use super::edit::Editing;
use super::watch::Showing;
use crate::engine::{Cue, Filled, Frame, Host, Look, Pixel, Pointer, Result};
use crate::games::sokoban::files::{Level, LevelId, Pack, Source, Way, export, lurd};
use crate::games::sokoban::options::Options;
use crate::games::sokoban::rules::{BOX, Direction, Fewest, Play};
use crate::games::sokoban::view::{Mark, Painter};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlayCommand {
    Step(Direction),
    Undo,
    Redo,
    /// Undoes this many moves, as a hint advised.
    Rewind(usize),
    /// To the move that the slider gives.
    Seek,
    SeekBar,
    Reverse,
    Ask(Wish),
    Details,
    Watch(Stored),
    Copy(Stored),
    Shorten(Stored, Fewest),
    ShowMovesForm,
    PlayTypedMoves,
    Export,
    Edit,
    Turn(Way),
}

pub struct Playing {
    pub pack: Pack,
    pub number: usize,
    pub level: Level,
    pub table: Table,
    /// The editor to go back to, if this level is its draft on trial.
    pub editor: Option<Box<Editing>>,
    pub painter: Painter,
    /// A friend's win, which the player is to beat.
    pub rival: Option<Play>,
    /// The level's title and comment have had their turn.
    is_introduced: bool,
}

impl Playing {
    pub fn new(pack: Pack, number: usize, options: &Options) -> Result<Box<Self>> {
        let (level, start) = pack.level(number)?;
        let mut painter = Painter::default();
        painter.set_chapter(pack.chapter_of(number));
        // A draft on trial lies as it does in the editor.
        painter.camera.may_turn = !matches!(pack.source, Source::Draft);
        let mut table = Table::new(level, start, options);
        if pack.is_journey() {
            table.stage = Some((pack.clone(), number));
            table.guide.par = level.best_counts();
        }
        Ok(Box::new(Self {
            number,
            level: level.clone(),
            table,
            editor: None,
            painter,
            rival: None,
            is_introduced: false,
            pack,
        }))
    }

    pub fn play(&self) -> &Play {
        &self.table.play
    }

    pub fn id(&self) -> &LevelId {
        &self.table.id
    }

    pub fn is_unfinished(&self) -> bool {
        self.table.play.moves() > 0 && !self.table.play.is_solved()
    }

    /// Solved, and seen to be.
    pub fn is_won(&self) -> bool {
        self.table.play.is_solved() && !self.table.animation.is_on_route()
    }

    pub fn is_finale(&self) -> bool {
        self.table.applause == Applause::Finale
    }

    pub fn is_hopeless(&self) -> bool {
        self.table.guide.warning.is_some()
    }

    pub fn is_resting(&self) -> bool {
        self.is_introduced && !self.table.animation.is_moving()
    }

    pub fn has_neighbours(&self) -> bool {
        self.pack.has_many() || self.pack.is_endless()
    }

    pub fn has_box_at(&self, pixel: Pixel) -> bool {
        self.cell_at(pixel).is_some_and(|cell| self.table.play.board().has(cell, BOX))
    }

    pub fn cursor(&self) -> &'static str {
        self.table.grip.cursor(self.table.play.board())
    }

    pub fn adjust(&mut self, options: &Options) {
        self.table.guide.warns = options.warn;
        self.table.animation.step_ticks = options.speed.step_ticks();
        self.table.guide.boxes_moved(&self.table.play);
        if let Some(editor) = &mut self.editor {
            editor.behind.adjust(options);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let Table { play, grip, guide, animation, reverse, .. } = &self.table;
        let mut marks = Vec::new();
        if let Some(reverse) = reverse.as_ref().filter(|_| !play.is_solved()) {
            marks.extend(reverse.board().boxes_inside().into_iter().map(|cell| (cell, Mark::Meeting)));
        }
        marks.extend(grip.marks(play.board()));
        if !animation.is_on_route() {
            marks.extend(guide.hint());
            if let Some(warning) = guide.warning.as_ref().filter(|_| animation.is_ready()) {
                warning.add_marks(&mut marks);
            }
        }
        self.painter.draw_play(frame, &mut self.table.animation, &marks, look);
    }

    pub fn animate(&mut self) -> bool {
        self.table.animation.animate()
    }

    pub fn meaning(&self, key: Key) -> Option<PlayCommand> {
        let is_open = !self.table.play.is_solved();
        match key {
            Key::Arrow(direction) => is_open.then_some(PlayCommand::Step(direction)),
            Key::Space => (self.is_won() && self.has_neighbours()).then_some(PlayCommand::Turn(Way::Next)),
            Key::Undo => Some(PlayCommand::Undo),
            Key::Redo => Some(PlayCommand::Redo),
            Key::Hint => is_open.then_some(PlayCommand::Ask(Wish::Hint)),
            Key::Solve => is_open.then_some(PlayCommand::Ask(Wish::Solution)),
            Key::ShowSolution => self.offers_solution().then_some(PlayCommand::Watch(Stored::Script)),
            Key::Details => Some(PlayCommand::Details),
            Key::Editor => Some(PlayCommand::Edit),
            Key::Turn(way) => self.has_neighbours().then_some(PlayCommand::Turn(way)),
            Key::SeekBar => Some(PlayCommand::SeekBar),
            Key::Reverse => (is_open && self.editor.is_none()).then_some(PlayCommand::Reverse),
            Key::Levels | Key::Bookmark | Key::Bookmarks => None,
        }
    }

    pub fn command(
        &mut self,
        command: PlayCommand,
        filled: &Filled,
        host: &mut Host<Sokoban>,
    ) -> Result<Option<Switch>> {
        match command {
            PlayCommand::Step(_) | PlayCommand::Ask(_) if self.table.play.is_solved() => {}
            PlayCommand::Step(direction) => self.table.press(direction, host),
            PlayCommand::Undo => self.table.undo(host),
            PlayCommand::Redo => self.table.redo(host),
            PlayCommand::Rewind(moves) => self.table.rewind(moves, host),
            PlayCommand::Seek => self.table.seek(filled.slider as usize, host),
            PlayCommand::SeekBar => return Ok(Some(Switch::SeekBar)),
            PlayCommand::Reverse => return Ok(Some(Switch::Reverse)),
            PlayCommand::Ask(wish) => return Ok(self.ask(wish, host)),
            PlayCommand::Details => host.show(panels::details(self, host)),
            PlayCommand::Watch(stored) => {
                let showing = Showing { play: stored.play(self, host)?, from: 0, is_solve: false };
                return Ok(Some(Switch::Watch(Box::new(showing))));
            }
            PlayCommand::Copy(stored) => host.export("moves.txt", lurd::write(&stored.play(self, host)?.steps())),
            PlayCommand::Shorten(stored, fewest) => Shortening::begin(self, stored, fewest, host)?,
            PlayCommand::ShowMovesForm => host.show(panels::moves_form()),
            PlayCommand::PlayTypedMoves => {
                self.table.play_moves(self.table.fit_moves(&panels::typed_moves(filled)?)?, host)
            }
            PlayCommand::Export => host.export("level.sok", export::entry(&self.level, host)),
            PlayCommand::Edit => return Ok(Some(Switch::OpenEditor)),
            PlayCommand::Turn(way) => return Ok(Some(Switch::Turn(way))),
        }
        Ok(None)
    }

    pub fn pointer(&mut self, pointer: Pointer, host: &mut Host<Sokoban>) {
        if self.painter.camera.steer(pointer) {
            return;
        }
        if self.table.play.is_solved() {
            return host.unchanged();
        }
        let cell = self.cell_at(pointer.at);
        match self.table.grip.take(pointer, cell, &self.table.play, Some(&mut self.table.guide)) {
            Touch::Ignored => host.unchanged(),
            Touch::Looked => {}
            Touch::Pressed => self.table.catch_up(),
            Touch::Grabbed => {
                self.table.catch_up();
                host.cue(Cue::CLICK);
            }
            Touch::Refused(cell) => {
                self.table.catch_up();
                self.table.animation.refuse(cell, host);
            }
            Touch::Walk { to, steps } => {
                self.table.take_route(&steps, host);
                self.table.animation.ring(to);
            }
            Touch::Push(steps) => self.table.take_route(&steps, host),
            Touch::Undo => self.table.undo(host),
        }
    }

    pub fn tick(&mut self, host: &mut Host<Sokoban>) -> Option<Switch> {
        if !std::mem::replace(&mut self.is_introduced, true) && !host.is_autoplay && self.table.play.moves() <= 1 {
            panels::introduce(&self.level, host);
        }
        let mut switch = None;
        let is_piloted = (host.is_autoplay || host.is_figure) && !self.table.animation.is_on_route();
        if self.table.animation.is_on_route() {
            self.table.animation.continue_route(host);
            if !self.table.animation.is_on_route() {
                self.table.arrive(host);
            }
        } else if is_piloted {
            switch = self.let_pilot_play(host);
        }
        if !self.table.animation.tick() && is_piloted && switch.is_none() {
            host.unchanged();
        }
        switch
    }

    fn offers_solution(&self) -> bool {
        !self.table.script.is_empty() && self.editor.is_none()
    }

    fn cell_at(&self, pixel: Pixel) -> Option<usize> {
        self.painter.camera.cell_at(self.table.play.board(), pixel)
    }
}
