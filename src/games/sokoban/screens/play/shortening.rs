//! Has the optimiser shorten one of the player's solutions, and shows what came of it.

use std::task::Poll;

use super::panels::{self, Stored};
use super::{PlayCommand, Playing};
use crate::engine::{Button, Host, Job, Panel, Progress, Result};
use crate::games::sokoban::files::LevelId;
use crate::games::sokoban::files::records::{self, Best, Kept};
use crate::games::sokoban::jobs::solver::{Optimised, Optimiser};
use crate::games::sokoban::rules::{Counts, Fewest};
use crate::games::sokoban::screens::Sokoban;
use crate::games::sokoban::screens::mode::Mode;

/// Slices of about a millisecond: for a player's solution, and for another try at one that was shortened before.
const FIRST_SLICES: u32 = 3_000;
const FURTHER_SLICES: u32 = 30_000;

pub struct Shortening {
    optimiser: Optimiser,
    level: LevelId,
    source: Stored,
    before: Counts,
    fewest: Fewest,
    slices: u32,
}

impl Shortening {
    pub fn begin(playing: &Playing, source: Stored, fewest: Fewest, host: &mut Host<Sokoban>) -> Result<()> {
        let won = source.play(playing, host)?;
        // The button may have outlived the win.
        if won.is_solved() {
            let slices = if source == Stored::Kept(Kept::Shortened(fewest)) { FURTHER_SLICES } else { FIRST_SLICES };
            let optimiser = Optimiser::new(&won, fewest, slices);
            host.begin(Self { optimiser, level: playing.id().clone(), source, before: won.counts(), fewest, slices });
        }
        Ok(())
    }

    fn report(&self, found: &Optimised, host: &mut Host<Sokoban>) -> Panel {
        let Self { source, fewest, .. } = *self;
        let (noun, kept) = (fewest.noun(), Kept::Shortened(fewest));
        let has_gained = fewest.order(found.play.counts()) < fewest.order(self.before);
        let mut rows = vec![panels::row("Before", self.before, Vec::new())];
        if has_gained {
            records::keep(host, &self.level, kept, &found.play);
            rows.extend(
                Best::of(host, &self.level, kept).map(|best| panels::row("Shortened", best.counts, Vec::new())),
            );
        }
        let text = match (has_gained, found.is_proved) {
            (true, true) => format!("Here is a better one, and the best there is. No solution has fewer {noun}."),
            (true, false) => "Here is a better one. There may be a better one still.".into(),
            (false, true) => format!("It can't be beaten: no solution has fewer {noun}."),
            (false, false) => "No shorter solution was found near this one.".into(),
        };
        let other = fewest.other();
        let mut panel = Panel::new(&format!("Fewer {noun}"))
            .text(&text)
            .table(&["", "Moves/pushes"], rows)
            .button(Button::new(&format!("Fewer {}", other.noun()), PlayCommand::Shorten(source, other)));
        if has_gained && !found.is_proved {
            panel = panel.button(Button::new("Search longer", PlayCommand::Shorten(Stored::Kept(kept), fewest)));
        }
        if has_gained {
            panel = panel.button(Button::new("Copy", PlayCommand::Copy(Stored::Kept(kept))));
            panel = panel.button(Button::new("Watch", PlayCommand::Watch(Stored::Kept(kept))).primary());
        }
        panel
    }
}

impl Job<Sokoban> for Shortening {
    fn work(&mut self, game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<Poll<()>> {
        if !matches!(&game.mode, Mode::Play(playing) if *playing.id() == self.level) {
            return Ok(Poll::Ready(()));
        }
        let Some(found) = self.optimiser.run() else {
            host.unchanged();
            return Ok(Poll::Pending);
        };
        let panel = self.report(&found, host);
        host.show(panel);
        Ok(Poll::Ready(()))
    }

    fn progress(&self, _: &Sokoban) -> Option<Progress> {
        let done = 1000 - self.optimiser.slices_left() * 1000 / self.slices;
        Some(Progress { label: format!("Looking for fewer {}", self.fewest.noun()), done: Some(done) })
    }
}
