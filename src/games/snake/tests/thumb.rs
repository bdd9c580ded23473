//! A player with a thumb's limits, which makes the challenges' recordings and is the yardstick for their marks. It goes
//! for a near fruit, plans no further, and never turns twice in quick succession.

use std::collections::{BTreeSet, VecDeque};

use super::session::open;
use crate::engine::testing::{json, press};
use crate::engine::{HasRules, Rng, Rules, Session};
use crate::games::snake::game::SnakeGame;
use crate::games::snake::rules::board::Heading;
use crate::games::snake::rules::{Fate, World};

/// A little over a quarter of a second.
pub const TICKS_BETWEEN_TURNS: u32 = 16;
/// Steps that it makes sure of surviving after a meal.
const FORESIGHT: u32 = 10;
const MOST_STEPS: u32 = 1500;

/// A world, and the ticks since the thumb last turned in it.
#[derive(Clone)]
struct Position {
    world: World,
    rest: u32,
}

impl Position {
    /// What each harmless next step leads to, straight on first.
    fn successors(&self) -> Vec<(Heading, Self)> {
        let straight = self.world.snakes[0].heading;
        let turns = Heading::ALL.into_iter().filter(|way| way.is_across(straight) && self.rest >= TICKS_BETWEEN_TURNS);
        let stepped = [straight].into_iter().chain(turns).map(|heading| {
            let mut world = self.world.clone();
            let rest = if heading == straight { self.rest } else { 0 } + world.ticks_a_step();
            world.turn(0, heading);
            world.step();
            (heading, Self { world, rest: rest.min(TICKS_BETWEEN_TURNS) })
        });
        stepped.filter(|(_, next)| matches!(next.world.snakes[0].fate, Fate::Moved | Fate::Ate)).collect()
    }

    fn survives(&self, steps: u32) -> bool {
        steps == 0 || self.world.is_full() || self.successors().iter().any(|(_, next)| next.survives(steps - 1))
    }

    /// The turns to a near fruit that leaves a way on; or else one step that does.
    fn route(&self, rng: &mut Rng) -> Vec<Heading> {
        let (mut queue, mut seen) = (VecDeque::from([(self.clone(), Vec::new())]), BTreeSet::new());
        while let Some((position, route)) = queue.pop_front() {
            for (heading, next) in position.successors() {
                let (snake, route) = (&next.world.snakes[0], [&route[..], &[heading]].concat());
                if snake.fate == Fate::Ate && !rng.one_in(6) && next.survives(FORESIGHT) {
                    return route;
                }
                if snake.fate == Fate::Moved && seen.insert((snake.head(), heading as u8, next.rest)) {
                    queue.push_back((next, route));
                }
            }
        }
        let safe = self.successors().into_iter().find(|(_, next)| next.survives(FORESIGHT));
        vec![safe.map_or(self.world.snakes[0].heading, |(heading, _)| heading)]
    }
}

/// Plays a challenge to its end. The seed also decides which fruit it overlooks.
pub fn play(number: u8, seed: u32) -> Session<SnakeGame> {
    let mut session = open(&[("challenge", &number.to_string()), ("seed", &seed.to_string())]);
    let (mut rng, mut route, mut rest) = (Rng::new(seed), Vec::new(), TICKS_BETWEEN_TURNS);
    while !session.game().rules().is_over() && session.game().rules().steps < MOST_STEPS {
        let mut world = session.game().rules().clone();
        let (straight, ticks) = (world.snakes[0].heading, world.ticks_a_step());
        if route.is_empty() || world.snakes.len() > 1 {
            // It takes a rival for a wall, and so must look again at every step.
            world.snakes.truncate(1);
            world.recipe.snakes = 1;
            route = Position { world, rest }.route(&mut rng);
        }
        let heading = route.remove(0);
        if heading != straight {
            press(&mut session, json(&heading).as_str().unwrap());
            rest = 0;
        }
        session.step(ticks.into()).unwrap();
        rest = TICKS_BETWEEN_TURNS.min(rest + ticks);
    }
    session
}
