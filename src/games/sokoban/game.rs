//! Joins Sokoban's parts to the engine.

use super::about::ABOUT;
use super::options::Options;
use super::rules::moves_text;
use super::screens::{Command, Sokoban, invitation, saving};
use super::state::SokobanState;
use crate::engine::{
    About, AsEdited, Edited, Ending, Frame, Game, Host, Look, Outcome, Purpose, Rect, Result, Setup, Standing,
    StateHash, Steps, View,
};

impl Game for Sokoban {
    type Kind = AsEdited;
    type Options = Options;
    type Command = Command;
    type State = SokobanState;

    const ABOUT: &'static About<Command> = &ABOUT;

    fn open(setup: &Setup<Options>) -> Result<Self> {
        saving::open(setup)
    }

    fn opened(&mut self, host: &mut Host<Self>) {
        saving::opened(self, host);
    }

    fn adjust(&mut self, options: &Options, host: &mut Host<Self>) -> Result<()> {
        if options.moves != host.setup.options.moves {
            self.take_moves(&options.moves)?;
        }
        self.mode.adjust(options);
        Ok(())
    }

    fn state(&self) -> SokobanState {
        self.mode.state()
    }
}

impl View for Sokoban {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        self.mode.draw(frame, look);
    }

    fn animate(&mut self) -> bool {
        self.mode.animate()
    }

    fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        self.mode.painter().map(|painter| painter.camera.grid.block(painter.camera.facing.block(cells)))
    }

    fn drop_pictures(&mut self) {
        self.mode.drop_pictures();
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        self.browser.thumbnail(picture, frame, look);
    }
}

impl Edited for Sokoban {
    fn tick(&mut self, host: &mut Host<Self>) {
        self.pass_tick(host);
    }

    fn is_resting(&self) -> bool {
        self.mode.is_resting()
    }

    fn standing(&self) -> Standing {
        let score = self.mode.shown().map_or(0, |play| play.moves() as u64);
        Standing { score, outcome: if self.mode.is_won() { Outcome::Won } else { Outcome::Unfinished } }
    }

    fn is_assisted(&self) -> bool {
        self.mode.shown().is_some_and(|play| play.is_assisted())
    }

    fn boast(&self) -> Option<String> {
        self.mode.own_win().map(|won| moves_text(won.moves()))
    }

    fn invitation(&self) -> Option<Ending> {
        self.mode.playing().and_then(invitation)
    }

    fn has_progress(&self) -> bool {
        let is_unfinished = self.mode.home().is_some_and(|home| home.is_unfinished());
        is_unfinished || self.memory.has_unfinished() || self.mode.editor().is_some()
    }

    fn restart(&mut self, host: &mut Host<Self>) {
        self.mode.restart(host);
    }

    fn steps(&self) -> Steps {
        self.mode.steps()
    }

    fn seek(&mut self, step: u128, _: &mut Host<Self>) -> Result<()> {
        self.mode.seek(step.try_into().unwrap_or(usize::MAX))
    }

    fn hash(&self, hash: &mut StateHash) {
        self.mode.hash(hash);
    }

    fn capture(&self, setup: &mut Setup<Options>, purpose: Purpose) -> Result<()> {
        saving::capture(self, setup, purpose)
    }
}
