//! Making moves and taking them back, with everything that must keep in step with the position.

use super::guide::Guide;
use super::panels;
use super::pointer::Grip;
use crate::engine::{Cue, Error, Host, Result, Wave};
use crate::games::sokoban::files::{Level, LevelId, Pack, lurd, records};
use crate::games::sokoban::journey::{Earned, Stars};
use crate::games::sokoban::options::Options;
use crate::games::sokoban::pilot::Pilot;
use crate::games::sokoban::rules::meeting::Meeting;
use crate::games::sokoban::rules::{Board, Change, Direction, Maker, Play, Step};
use crate::games::sokoban::screens::Sokoban;
use crate::games::sokoban::screens::script::Script;
use crate::games::sokoban::view::Animation;

pub const UNDO: Cue = Cue::new(Wave::Triangle, 420, 300, 50).volume(25);

/// How far the player has got past the winning push.
#[derive(Clone, Copy, PartialEq)]
pub enum Applause {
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

pub struct Table {
    pub id: LevelId,
    pub script: Script,
    /// A message on show is about this very position, and goes with the next move.
    pub has_message: bool,
    pub(super) play: Play,
    pub(super) guide: Guide,
    pub(super) grip: Grip,
    pub(super) pilot: Pilot,
    pub(super) animation: Animation,
    pub(super) applause: Applause,
    /// The reverse game, if the player has come from one in which a box was pulled.
    pub(super) reverse: Option<Play>,
    pub(super) has_met: bool,
    /// The journey and this level's number, if it is a stage of that.
    pub(super) stage: Option<(Pack, usize)>,
    /// There, once the player has won it.
    pub(super) earned: Option<Earned>,
}

impl Table {
    pub(super) fn new(level: &Level, start: &Board, options: &Options) -> Self {
        let play = Play::new(start);
        Self {
            id: LevelId::of(start),
            script: Script::of(level),
            has_message: false,
            guide: Guide::new(level, options.warn),
            grip: Grip::default(),
            pilot: Pilot::default(),
            animation: Animation::new(&play, options.speed.step_ticks()),
            applause: Applause::Plain,
            reverse: None,
            has_met: false,
            stage: None,
            earned: None,
            play,
        }
    }

    /// Goes on with a game of this level.
    pub fn resume(&mut self, play: Play) {
        self.play = play;
        self.show_position();
    }

    /// A link opens with the sign that it has always had. The deeper proofs come with the next push.
    pub fn drop_subtle_warning(&mut self) {
        self.guide.warning.take_if(|warning| warning.is_subtle());
    }

    pub fn set_script(&mut self, script: Script) {
        self.script = script;
        self.pilot = Pilot::default();
    }

    pub fn set_reverse_game(&mut self, reverse: Play) {
        self.reverse = Some(reverse).filter(|reverse| reverse.pushes() > 0);
        self.show_position();
    }

    /// Plays out the win that this game makes with the reverse one. Every move of it is the player's own.
    pub fn finish(&mut self, host: &mut Host<Sokoban>) {
        if let Some(Meeting { opening, rest }) = self.meeting() {
            self.take_over(&opening);
            self.take_route(&rest.into_iter().map(Step::walk).collect::<Vec<_>>(), host);
        }
    }

    pub fn restart(&mut self) {
        self.play.restart();
        self.show_position();
    }

    /// Plays on from a position that was watched or bookmarked. The player's own moves stay an undo away.
    pub fn take_over(&mut self, shown: &Play) {
        self.play.go_to(shown);
        self.show_position();
    }

    pub fn begin_finale(&mut self, host: &mut Host<Sokoban>) {
        self.applause = Applause::Finale;
        self.animation.celebrate(host);
    }

    /// Shows the position at once, and drops what belonged to the one before.
    pub fn show_position(&mut self) {
        self.animation.jump(&self.play);
        self.forget_position(true);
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

    pub(super) fn press(&mut self, direction: Direction, host: &mut Host<Sokoban>) {
        self.catch_up();
        host.play();
        let Some(step) = self.play.press(direction) else {
            return self.animation.bump(direction, host);
        };
        self.animation.step(step, host);
        self.moved(step.pushed, host);
        self.arrive(host);
    }

    /// Makes the moves of one click, which are then seen one by one.
    pub(super) fn take_route(&mut self, steps: &[Step], host: &mut Host<Sokoban>) {
        let steps = self.play.click(steps);
        self.moved(steps.iter().any(|step| step.pushed), host);
        self.animation.follow(steps);
        host.play();
    }

    /// A held key stops at the start: only a new press goes on, through a restart, into the attempt before.
    pub(super) fn undo(&mut self, host: &mut Host<Sokoban>) {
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

    pub(super) fn redo(&mut self, host: &mut Host<Sokoban>) {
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

    pub(super) fn seek(&mut self, moves: usize, host: &mut Host<Sokoban>) {
        if moves != self.play.moves() {
            self.play.seek(moves);
            self.animation.jump(&self.play);
            self.travelled(host);
        }
    }

    pub(super) fn rewind(&mut self, moves: usize, host: &mut Host<Sokoban>) {
        self.play.seek(self.play.moves().saturating_sub(moves));
        self.show_position();
        host.cue(UNDO);
        host.play();
    }

    /// Ends the walk on show, so that new input acts on what the player sees.
    pub(super) fn catch_up(&mut self) {
        if self.animation.is_on_route() {
            self.animation.jump(&self.play);
        }
    }

    /// Follows a move once it is on show.
    pub(super) fn arrive(&mut self, host: &mut Host<Sokoban>) {
        if self.play.is_solved() {
            self.animation.celebrate(host);
        } else if let Some(warning) = &mut self.guide.warning {
            warning.tell_once(host);
        }
    }

    fn travelled(&mut self, host: &mut Host<Sokoban>) {
        self.moved(true, host);
        if self.play.is_solved() {
            self.arrive(host);
        }
        host.play();
    }

    fn forget_position(&mut self, boxes_moved: bool) {
        self.grip = Grip::default();
        self.pilot = Pilot::default();
        self.applause = Applause::Plain;
        if boxes_moved {
            self.guide.boxes_moved(&self.play);
            self.has_met = self.meeting().is_some();
        }
    }

    fn meeting(&self) -> Option<Meeting> {
        Meeting::of(&self.play, self.reverse.as_ref().filter(|_| !self.play.is_solved())?)
    }

    /// Follows any move of the player's.
    fn moved(&mut self, boxes_moved: bool, host: &mut Host<Sokoban>) {
        let had_met = self.has_met;
        let had_marks = self.guide.has_marks();
        self.forget_position(boxes_moved);
        // The words of a hint or a warning go with its mark.
        if std::mem::take(&mut self.has_message) || (had_marks && !self.guide.has_marks()) {
            host.hush();
        }
        if self.has_met && !had_met {
            panels::announce_meeting(host);
        }
        if self.play.is_solved() && !self.play.is_assisted() && !host.is_autoplay {
            self.keep_win(host);
        }
    }

    fn keep_win(&mut self, host: &mut Host<Sokoban>) {
        let stars_before = self.stage.as_ref().map(|(journey, _)| Stars::of(journey, host));
        if records::keep_win(host, &self.id, &self.play) {
            self.applause = Applause::NewBest;
        }
        if let (Some(stars), Some((journey, number))) = (stars_before, &self.stage) {
            self.earned = stars.award(*number, &journey.levels()[number - 1], host);
        }
    }
}
