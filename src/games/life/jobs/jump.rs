//! Computing generations that take more than one slice.

use std::task::Poll;

use crate::engine::{Host, Job, Phase, Progress, Result};
use crate::games::life::Life;

/// The work, in tiles, between pictures of a long jump: about a tenth of a second.
const GLIMPSE_EFFORT: u64 = 600_000;

/// Who asked for the generations that are being computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The running pattern. A pause ends it.
    Clock,
    /// A step, or a jump to some generation.
    Player,
}

/// Works on the document itself, as what it has done shows and is kept. An edit ends it.
pub struct Jump;

impl Job<Life> for Jump {
    fn work(&mut self, life: &mut Life, host: &mut Host<Life>) -> Result<Poll<()>> {
        if life.cause == Cause::Clock && host.phase != Phase::Playing {
            self.cancel(life);
            return Ok(Poll::Ready(()));
        }
        let before = &life.document.get_mut().universe;
        let (generation, effort) = (before.generation(), before.effort());
        life.compute_slice().inspect_err(|_| host.pause())?;
        let universe = &life.document.get_mut().universe;
        if !universe.is_busy() {
            return Ok(Poll::Ready(()));
        }
        let is_worth_drawing = match life.cause {
            Cause::Clock => universe.generation() != generation,
            Cause::Player => universe.effort() / GLIMPSE_EFFORT != effort / GLIMPSE_EFFORT,
        };
        if !is_worth_drawing {
            host.unchanged();
        }
        Ok(Poll::Pending)
    }

    fn progress(&self, life: &Life) -> Option<Progress> {
        match life.cause {
            Cause::Clock => None,
            Cause::Player => super::progress("Computing generations", life.document.borrow().universe.progress()),
        }
    }

    fn cancel(&mut self, life: &mut Life) {
        life.document.get_mut().universe.cancel();
    }
}
