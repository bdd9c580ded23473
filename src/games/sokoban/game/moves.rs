//! Making moves and taking them back, and keeping the picture in step.

use super::Sokoban;
use crate::engine::{Cue, Error, Host, Result, Wave};
use crate::games::sokoban::board::Direction;
use crate::games::sokoban::files::lurd;
use crate::games::sokoban::records;
use crate::games::sokoban::rules::Change;

const UNDO: Cue = Cue::new(Wave::Triangle, 420, 300, 50).volume(25);
const WARNING: Cue = Cue::new(Wave::Triangle, 330, 196, 320).volume(40).after(90);

impl Sokoban {
    pub(super) fn press(&mut self, direction: Direction, host: &mut Host) {
        if self.stage.play.is_solved() {
            return;
        }
        self.catch_up();
        host.play();
        match self.stage.play.press(direction) {
            Some(step) => {
                self.motion.step(step, host);
                self.moved(step.pushed, host);
                self.arrive(host);
            }
            None => {
                self.motion.bump(direction);
                host.cue(Cue::BUMP.volume(35));
            }
        }
    }

    /// Makes the moves of one click, which are then seen one by one.
    pub(super) fn take_route(&mut self, moves: &[Direction], host: &mut Host) {
        let mut steps = Vec::new();
        for &direction in moves {
            if !self.stage.play.is_solved() {
                steps.extend(self.stage.play.walk(direction, !steps.is_empty()));
            }
        }
        self.moved(steps.iter().any(|step| step.pushed), host);
        self.motion.follow(steps);
        host.play();
    }

    pub(super) fn travel(&mut self, forward: bool, host: &mut Host) {
        self.catch_up();
        let play = &mut self.stage.play;
        let Some(change) = (if forward { play.redo() } else { play.undo() }) else {
            return host.cue(Cue::BUMP.volume(20));
        };
        match change {
            Change::Step(step) if forward => self.motion.step(step, host),
            Change::Step(step) => self.motion.step_back(step),
            Change::Jump => self.motion.jump(play.board(), play.facing),
        }
        if !forward || change == Change::Jump {
            host.cue(UNDO);
        }
        self.moved(true, host);
        if self.stage.play.is_solved() {
            self.arrive(host);
        }
        host.play();
    }

    /// Undoes that many moves, as a hint advised.
    pub(super) fn rewind(&mut self, moves: usize, host: &mut Host) {
        self.stage.play.seek(self.stage.play.moves().saturating_sub(moves));
        self.show_position();
        host.cue(UNDO);
        host.play();
    }

    /// Plays typed or pasted moves: from the start if they fit there, and otherwise from here.
    pub(super) fn enter_moves(&mut self, text: &str, host: &mut Host) -> Result<()> {
        let moves = lurd::read(text)?;
        if moves.is_empty() {
            return Err(Error::new("Enter some moves, such as rrUL or 3r2(ul)"));
        }
        let from_start = self.stage.play.start().clone().follow(&moves);
        if from_start.is_err() && self.stage.board().clone().follow(&moves).is_err() {
            return from_start.map(drop);
        }
        self.watch = None;
        if from_start.is_ok() {
            self.stage.play.restart();
        }
        moves.iter().for_each(|&direction| _ = self.stage.play.walk(direction, false));
        self.show_position();
        self.moved(true, host);
        self.arrive(host);
        host.play();
        Ok(())
    }

    /// Shows the position at once, and drops what belonged to the one before.
    pub(super) fn show_position(&mut self) {
        self.motion.jump(self.stage.board(), self.stage.play.facing);
        self.forget_moment(true);
    }

    /// Ends the walk on show, so that new input acts on what the player sees.
    pub(super) fn catch_up(&mut self) {
        if self.motion.is_on_route() {
            self.motion.jump(self.stage.board(), self.stage.play.facing);
        }
    }

    fn forget_moment(&mut self, boxes_moved: bool) {
        let before = std::mem::take(&mut self.moment);
        (self.moment.introduced, self.moment.warned, self.job) = (before.introduced, before.stuck.is_some(), None);
        if !boxes_moved {
            (self.moment.hint, self.moment.stuck) = (before.hint, before.stuck);
        } else if self.warns && self.watch.is_none() {
            self.moment.stuck = self.stage.stuck_box(before.stuck);
        }
    }

    /// Follows any move of the player's.
    pub(super) fn moved(&mut self, boxes_moved: bool, host: &mut Host) {
        self.forget_moment(boxes_moved);
        if self.stage.play.is_solved() && !self.stage.play.is_assisted() && !host.spectating {
            self.moment.new_best = records::keep_win(host, &self.stage.play);
        }
    }

    /// Follows a move once it is on show.
    pub(super) fn arrive(&mut self, host: &mut Host) {
        if self.stage.play.is_solved() {
            self.motion.celebrate();
            Cue::FANFARE.into_iter().for_each(|cue| host.cue(cue));
        } else if self.moment.stuck.is_some() && !std::mem::replace(&mut self.moment.warned, true) {
            host.say("The level can't be won from here. Undo that push.");
            host.cue(WARNING);
        }
    }
}
