//! "What is this?": runs a copy of a pattern until it repeats, settles or grows at a steady rate, and takes it apart.

mod census;
mod colony;
mod inquiry;
mod subject;
mod trend;
mod verdict;

use std::task::Poll;

pub use inquiry::identify;
pub use subject::Subject;
pub use verdict::Verdict;
#[cfg(any(test, feature = "cli"))]
pub use verdict::{Kind, Tally};

use crate::engine::{Cue, Host, Job, Progress, Result};
use crate::games::life::Life;
use crate::games::life::slices::{Pace, Task, share};

pub struct Identify {
    task: Task<'static, Verdict>,
    pace: Pace,
}

impl Identify {
    pub fn new(subject: Subject) -> Self {
        let pace = Pace::default();
        Self { task: Task::new(identify(subject, pace.clone())), pace }
    }
}

impl Job<Life> for Identify {
    fn work(&mut self, life: &mut Life, host: &mut Host<Life>) -> Result<Poll<()>> {
        host.unchanged();
        Ok(self.task.work().map(|verdict| {
            life.show_verdict(verdict, host);
            host.cue(Cue::PICKUP);
        }))
    }

    fn progress(&self, _: &Life) -> Option<Progress> {
        super::progress("Watching what it does", share(self.pace.spent().into(), inquiry::MAX_EFFORT.into()))
    }
}
