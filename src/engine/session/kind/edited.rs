//! The session's side of an edited game, which keeps its own past and has no tape.

use super::{Kind, Tape};
use crate::engine::{
    Edited, Ending, Hands, Host, Outcome, Purpose, Result, Setup, Slices, Standing, StateHash, Steps, TickInput,
};

pub struct AsEdited;

impl<G: Edited> Kind<G> for AsEdited {
    const IS_PLAYED: bool = false;

    fn new(_: &G, _: Option<Tape>) -> Self {
        Self
    }

    fn tape(&self) -> Option<&Tape> {
        None
    }

    fn tape_mut(&mut self) -> Option<&mut Tape> {
        None
    }

    fn tick(&mut self, game: &mut G, _: u32, _: (TickInput, Hands), host: &mut Host<G>) {
        game.tick(host);
    }

    fn seek(&mut self, _: &mut G, _: u32, to: u32) -> u32 {
        to
    }

    fn go_live(&mut self, _: &mut G, _: u32) {}

    fn take_over(_: &mut G, _: &mut Host<G>) {}

    fn is_due(_: &G, _: usize) -> bool {
        false
    }

    fn waits_for_input(_: &G) -> bool {
        false
    }

    fn boast(game: &G) -> Option<String> {
        game.boast()
    }

    fn invitation(game: &G) -> Option<Ending> {
        game.invitation()
    }

    fn steps(game: &G, _: u32) -> Steps {
        game.steps()
    }

    fn go_to(game: &mut G, step: u128, host: &mut Host<G>) -> Result<bool> {
        game.seek(step, host).map(|()| true)
    }

    fn jump(game: &mut G, steps: u128, host: &mut Host<G>) -> Result<bool> {
        game.jump(steps, host)
    }

    fn restart(game: &mut G, host: &mut Host<G>) {
        game.restart(host);
    }

    fn pace(game: &G) -> Option<u32> {
        (!game.is_resting()).then_some(100)
    }

    fn standing(game: &G) -> Standing {
        game.standing()
    }

    fn is_assisted(&self, game: &G) -> bool {
        game.is_assisted()
    }

    fn is_over(game: &G) -> bool {
        game.standing().outcome != Outcome::Unfinished
    }

    fn leave(game: &mut G, host: &mut Host<G>) {
        game.leave(host);
    }

    fn has_progress(game: &G, _: u32) -> bool {
        game.has_progress()
    }

    fn hash(game: &G, hash: &mut StateHash) {
        game.hash(hash);
    }

    fn capture(game: &G, setup: &mut Setup<G::Options>, purpose: Purpose) -> Result<()> {
        game.capture(setup, purpose)
    }

    fn capture_in_slices(game: &G, setup: Setup<G::Options>) -> Slices<G, Setup<G::Options>> {
        game.capture_in_slices(setup)
    }
}
