//! Watching a solution, with the player's own game put aside.

use super::{Sokoban, number};
use crate::engine::{Button, Error, Host, Icon, Result};
use crate::games::sokoban::board::Direction;
use crate::games::sokoban::records::{Best, Fewest};
use crate::games::sokoban::rules::{Change, Play};

const PLAY: Icon = Icon("M8 5v14l11-7z");
const PAUSE: Icon = Icon("M8 5v14m8-14v14");

pub struct Watch {
    pub own: Play,
    pub running: bool,
    length: usize,
    /// The solver was asked to finish the level, so its win stands.
    finishes: bool,
}

impl Watch {
    pub fn toolbar(&self, shown: &Play) -> Vec<Button> {
        let (label, icon) = if self.running { ("Pause", PAUSE) } else { ("Play", PLAY) };
        vec![
            Button::new(label, "watch-run").icon(icon),
            Button::new("Move", "watch-seek").slider(shown.moves() as u32, self.length as u32),
            Button::new("Take over", "watch-take"),
            Button::new("Back to my game", "watch-stop").icon(Icon::CLOSE),
        ]
    }
}

impl Sokoban {
    /// `which` is `moves` or `pushes` for the player's best, `par` for the file's, and otherwise the game on show.
    pub(super) fn watch_stored(&mut self, which: &str, host: &mut Host) -> Result<()> {
        let start = self.stage.play.start();
        let best = |fewest| Best::of(host, start, fewest)?.replay(start);
        let play = match which {
            "moves" => best(Fewest::Moves),
            "pushes" => best(Fewest::Pushes),
            "par" => self.stage.level.solution().map(|given| {
                let mut play = Play::new(start);
                given.steps().iter().for_each(|step| _ = play.assist(step.direction));
                play
            }),
            _ => Some(self.stage.play.clone()),
        };
        self.begin_watching(play.ok_or_else(|| Error::new("That solution is no longer stored"))?, 0, false, host);
        Ok(())
    }

    pub(super) fn watch_solution(&mut self, moves: &[Direction], host: &mut Host) {
        let mut play = self.stage.play.clone();
        let from = play.moves();
        moves.iter().for_each(|&direction| _ = play.assist(direction));
        self.begin_watching(play, from, true, host);
    }

    fn begin_watching(&mut self, mut play: Play, from: usize, finishes: bool, host: &mut Host) {
        self.stop_watching();
        let length = play.moves();
        play.seek(from);
        self.watch =
            Some(Watch { own: std::mem::replace(&mut self.stage.play, play), running: true, length, finishes });
        self.show_position();
        host.play();
    }

    pub(super) fn stop_watching(&mut self) {
        if let Some(watch) = self.watch.take() {
            self.stage.play = watch.own;
            self.show_position();
        }
    }

    /// False if the command is not the viewer's.
    pub(super) fn watch_command(&mut self, name: &str, arg: &str, host: &mut Host) -> bool {
        let Some(watch) = &mut self.watch else { return false };
        let play = &mut self.stage.play;
        let was_running = std::mem::take(&mut watch.running);
        match name {
            "watch-run" | "paint" => {
                watch.running = !was_running;
                if play.moves() == watch.length {
                    play.seek(0);
                    self.show_position();
                }
            }
            "watch-seek" => {
                play.seek(number(arg).min(watch.length));
                self.show_position();
            }
            "left" | "up" | "undo" => {
                if let Some(Change::Step(step)) = (play.moves() > 0).then(|| play.undo_one()).flatten() {
                    self.motion.step_back(step);
                }
            }
            "right" | "down" | "redo" => self.show_next_step(host),
            "watch-stop" => self.stop_watching(),
            "watch-take" | "hint" | "solve" => {
                self.watch = None;
                self.show_position();
                if name != "watch-take" {
                    return false;
                }
            }
            _ => return false,
        }
        host.play();
        true
    }

    /// One tick of the viewer.
    pub(super) fn play_back(&mut self, host: &mut Host) {
        if self.watch.as_ref().is_some_and(|watch| watch.running) && self.motion.is_ready() {
            self.show_next_step(host);
        }
    }

    fn show_next_step(&mut self, host: &mut Host) {
        let Some(watch) = self.watch.as_mut().filter(|watch| self.stage.play.moves() < watch.length) else { return };
        if let Some(Change::Step(step)) = self.stage.play.redo_one() {
            self.motion.stroll(step, host);
        }
        if self.stage.play.moves() == watch.length {
            watch.running = false;
            self.watch.take_if(|watch| watch.finishes);
            self.arrive(host);
        }
    }
}
