//! Work that takes a while: hints, solutions and new levels. Also the computer's own play.

use super::Sokoban;
use crate::engine::text::grouped;
use crate::engine::{Button, Cue, Host, Panel, Progress, Result};
use crate::games::sokoban::advice::{Advice, Adviser};
use crate::games::sokoban::board::Direction;
use crate::games::sokoban::pack::Order;

/// Ticks that autoplay looks at a new level before it moves.
const LOOK_TICKS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Hint,
    Solution,
    Autoplay,
}

impl Wish {
    /// How many slices, of about a millisecond, it is worth.
    fn slices(self) -> u32 {
        [15_000, 60_000, 3_000][self as usize]
    }
}

pub enum Job {
    Advise { adviser: Box<Adviser>, wish: Wish, slices: u32 },
    Generate(Box<Order>),
}

impl Job {
    pub fn progress(&self) -> Option<Progress> {
        match self {
            Self::Advise { wish: Wish::Autoplay, .. } => None,
            Self::Advise { adviser, wish, slices } => Some(Progress {
                label: format!("Searching: {} positions", grouped(adviser.nodes() / 1000 * 1000)),
                done: Some((slices * 1000 / wish.slices()).min(1000)),
            }),
            Self::Generate(_) => Some(Progress { label: "Making a level".into(), done: None }),
        }
    }
}

impl Sokoban {
    pub(super) fn ask(&mut self, wish: Wish, host: &mut Host) {
        if self.stage.play.is_solved() {
            return host.say("This level is solved.");
        }
        self.catch_up();
        if wish != Wish::Autoplay {
            // The level's name would replace the answer.
            self.moment.introduced = true;
            host.play();
        }
        match self.stage.known_way() {
            Some(moves) => self.grant(wish, moves, host),
            None => {
                let adviser = Box::new(Adviser::new(&self.stage.play, &self.stage.solution, wish.slices()));
                self.job = Some(Job::Advise { adviser, wish, slices: 0 });
            }
        }
    }

    pub(super) fn continue_job(&mut self, host: &mut Host) -> Result<()> {
        match &mut self.job {
            Some(Job::Advise { adviser, wish, slices }) => {
                *slices += 1;
                if let Some(advice) = adviser.run() {
                    let wish = *wish;
                    self.stage.solution = std::mem::take(&mut adviser.solution);
                    self.job = None;
                    self.advise(wish, advice, host);
                    return Ok(());
                }
            }
            Some(Job::Generate(order)) => {
                if let Some(pack) = order.run() {
                    let stage = order.stage;
                    self.job = None;
                    return self.enter(Some(pack?), stage, host);
                }
            }
            None => {}
        }
        host.unchanged();
        Ok(())
    }

    fn advise(&mut self, wish: Wish, advice: Advice, host: &mut Host) {
        match advice {
            Advice::Onward(moves) => self.grant(wish, moves, host),
            // The player may have taken over meanwhile.
            Advice::Undo(moves) if wish == Wish::Autoplay && host.spectating => self.rewind(moves, host),
            _ if wish == Wish::Autoplay => self.moment.stumped = true,
            Advice::Undo(moves) => {
                let count = if moves == 1 { "1 move".into() } else { format!("{} moves", grouped(moves)) };
                let text =
                    format!("The level is unsolvable from here. Undo {count} to get back to where it can be won.");
                let undo = Button::new(&format!("Undo {count}"), "rewind").arg(moves).primary();
                host.show(Panel::new("No way on").text(&text).button(Button::new("Stay here", "")).button(undo));
            }
            Advice::Lost => host.say("Unsolvable from here. The solver gave up on the positions before it."),
            Advice::Unsolvable => host.say("This level is unsolvable: no sequence of moves wins it."),
            Advice::GaveUp => host.say("The solver gave up. The level may still be solvable."),
        }
    }

    fn grant(&mut self, wish: Wish, mut moves: Vec<Direction>, host: &mut Host) {
        match wish {
            Wish::Hint => {
                let mut board = self.stage.board().clone();
                if let Some(&direction) = moves.iter().find(|&&direction| board.step(direction) == Some(true)) {
                    self.moment.hint = Some((board.hero(), direction));
                    let (x, y) = board.place(board.hero());
                    host.say(&format!("Push the marked box {} (column {}, row {}).", direction.name(), x + 1, y + 1));
                    host.cue(Cue::PICKUP.volume(30));
                }
            }
            Wish::Solution => self.watch_solution(&moves, host),
            Wish::Autoplay => {
                moves.reverse();
                self.moment.script = moves;
            }
        }
    }

    /// One tick of autoplay.
    pub(super) fn play_alone(&mut self, host: &mut Host) {
        self.moment.idle = self.moment.idle.saturating_add(1);
        if self.moment.stumped {
            if self.pack.neighbour(self.stage.number, true).is_some() {
                _ = self.turn_page(true, host);
            }
        } else if self.moment.script.is_empty() {
            if self.job.is_none() {
                self.ask(Wish::Autoplay, host);
            }
        } else if self.motion.is_ready() && (self.stage.play.moves() > 0 || self.moment.idle > LOOK_TICKS) {
            if let Some(step) = self.moment.script.pop().and_then(|direction| self.stage.play.assist(direction)) {
                self.motion.stroll(step, host);
            }
            self.moment.idle = 0;
            self.arrive(host);
        }
    }
}
