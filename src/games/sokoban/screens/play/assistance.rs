//! What the computer does on a level in play: hints, solutions and autoplay.

use super::{Playing, Wish, panels};
use crate::engine::Host;
use crate::games::sokoban::files::Way;
use crate::games::sokoban::jobs::advice::Advice;
use crate::games::sokoban::pilot::Intent;
use crate::games::sokoban::rules::{Direction, Maker, Step};
use crate::games::sokoban::screens::Sokoban;
use crate::games::sokoban::screens::command::Switch;
use crate::games::sokoban::screens::watch::Showing;

impl Playing {
    pub fn ask(&mut self, wish: Wish, host: &mut Host<Sokoban>) -> Option<Switch> {
        self.table.catch_up();
        if wish != Wish::Autoplay {
            // The level's name would replace the answer.
            self.is_introduced = true;
            host.play();
        }
        let moves = self.table.guide.way_or_search(&self.table.play, wish, host)?;
        self.grant(wish, moves, host)
    }

    /// A search has ended. `solution` is the latest that it knows from the start.
    pub fn advise(
        &mut self,
        wish: Wish,
        advice: Advice,
        solution: Vec<Step>,
        host: &mut Host<Sokoban>,
    ) -> Option<Switch> {
        self.table.guide.solution = solution;
        match (advice, wish) {
            (Advice::Onward(moves), _) => return self.grant(wish, moves, host),
            // The player may have taken over meanwhile.
            (Advice::Undo(moves), Wish::Autoplay) if host.is_autoplay => self.table.rewind(moves, host),
            (_, Wish::Autoplay) => self.table.pilot.give_up(),
            (Advice::Undo(moves), _) => host.show(panels::no_way_on(moves)),
            (Advice::Lost, _) => host.say("Unsolvable from here. The solver gave up on the positions before it."),
            (Advice::Unsolvable, _) => host.say("This level is unsolvable: no sequence of moves wins it."),
            (Advice::GaveUp, _) => host.say("The solver gave up. The level may still be solvable."),
        }
        None
    }

    pub(super) fn let_pilot_play(&mut self, host: &mut Host<Sokoban>) -> Option<Switch> {
        match self.table.pilot.tick(&self.table.play, self.table.animation.is_ready()) {
            Intent::Search if !host.is_busy() => match self.table.script.rest_after(&self.table.play) {
                Some(rest) if rest.is_empty() => host.pause(),
                Some(rest) => self.table.pilot.follow(rest),
                None => return self.ask(Wish::Autoplay, host),
            },
            Intent::Wait | Intent::Search => {}
            Intent::GiveUp if host.is_figure => host.pause(),
            Intent::GiveUp => return self.pack.neighbour(self.number, Way::Next).map(|_| Switch::Turn(Way::Next)),
            Intent::Step(direction) => {
                let step = self.table.play.walk(direction, Maker::Computer)?;
                self.table.animation.stroll(step, host);
                self.table.guide.boxes_moved(&self.table.play);
                self.table.arrive(host);
            }
        }
        None
    }

    fn grant(&mut self, wish: Wish, moves: Vec<Direction>, host: &mut Host<Sokoban>) -> Option<Switch> {
        match wish {
            Wish::Hint => self.table.guide.show_hint(self.table.play.board(), &moves, &self.painter.camera, host),
            Wish::Autoplay => self.table.pilot.follow(moves),
            Wish::Solution => {
                let mut play = self.table.play.clone();
                for direction in moves {
                    play.walk(direction, Maker::Computer);
                }
                return Some(Switch::Watch(Box::new(Showing { play, from: self.table.play.moves(), is_solve: true })));
            }
        }
        None
    }
}
