//! Bullets that fire patterns of their own: as they fly, or where they burst.

use super::script::{Op, Script, Volley};
use super::thread::Thread;
use super::volley::Source;
use super::{Bullet, World};

/// Few bullets have a pattern, and all must stay small, so a pattern flies beside its bullet on a copy of it.
#[derive(Clone, Copy)]
pub struct Shell {
    twin: Bullet,
    thread: Thread,
    /// It fires on its way, and not at its end.
    trails: bool,
}

impl Shell {
    fn has_burst(&self) -> bool {
        !self.trails && self.twin.has_vanished()
    }
}

impl World {
    /// Gives a new bullet the patterns that its volley names. `number` is its place in the volley.
    pub(super) fn load_shell(&mut self, twin: Bullet, volley: &Volley, number: u16, mirrored: bool) {
        let thread = |pattern: usize| Thread::new(self.script.patterns[pattern], number, mirrored);
        if let Some(pattern) = volley.trail {
            self.shells.spawn(Shell { twin, thread: thread(pattern), trails: true });
        }
        if let Some(pattern) = volley.then {
            self.shells.spawn(Shell { twin, thread: thread(pattern).once(), trails: false });
        }
    }

    /// Follows `move_bullets`, so that each twin is where its bullet is.
    pub(super) fn work_shells(&mut self, script: &Script) {
        let eraser = self.eraser();
        for index in 0..self.shells.len() {
            let mut shell = self.shells[index];
            if !shell.has_burst() {
                shell.twin.advance();
            }
            let is_erased = eraser.is_some_and(|eraser| eraser.removes(&shell.twin, self.ship.at));
            if is_erased || (!shell.has_burst() && shell.twin.is_gone(self.tuning)) {
                shell.thread.stop();
            } else if shell.trails || shell.has_burst() {
                self.run_shell(script, &mut shell);
            }
            self.shells[index] = shell;
        }
        self.shells.retain(|shell| shell.thread.is_running());
    }

    fn run_shell(&mut self, script: &Script, Shell { twin, thread, .. }: &mut Shell) {
        let source = Source { at: twin.at, facing: twin.heading, volleys: 0 };
        thread.facing = twin.heading;
        thread.wake();
        while let Some(action) = thread.next_action(script, self, twin.at) {
            let context = thread.context(self, twin.at);
            match action {
                Op::Fire(volley) => self.fire(source, volley, &context),
                Op::Laser(volley) => self.light_lasers(source, volley, &context),
                // The reader lets no other command into a pattern.
                _ => {}
            }
        }
    }
}
