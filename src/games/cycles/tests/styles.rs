//! The ladder's riders, by what they do in whole rounds.

use crate::engine::{Form, Game, Hands, Rules, Setup, TickInput};
use crate::games::cycles::Cycles;
use crate::games::cycles::ladder::{self, LADDER, TOP};
use crate::games::cycles::options::Options;
use crate::games::cycles::pilot::{Driver, Level, Steering, Style};
use crate::games::cycles::rules::{Direction, Duel, Events, RoundPhase, orders};

/// Stand-ins for people. This one has no plan, rides into dead ends, and misses one turn in four.
const NEWCOMER: Style = Style { room: 0, course: 20, whim: 24, lapses: 4, ..Style::PLAIN };
/// Keeps out of dead ends, takes some ground, and seldom slips.
const REGULAR: Style = Style { territory: 1, course: 20, whim: 24, greed: 6, lapses: 25, ..Style::PLAIN };
/// The medium computer, with a mind of its own.
const EXPERT: Style = Style { whim: 200, ..Style::USUAL };

/// Plays a round between a stand-in and the computers in the `rung`'s style. True if the stand-in wins.
fn round(
    attributes: &[(&str, &str)],
    rung: u32,
    stand_in: &'static Style,
    seed: u32,
    mut watch: impl FnMut(&Duel, &Events),
) -> bool {
    let mut options = Options { wide: true, ..Options::default() };
    for (name, value) in attributes {
        options.set(name, value).unwrap();
    }
    let setup = Setup { seed, options, content: None, details: String::new(), version: 1 };
    let Cycles { mut rules, options, .. } = Cycles::open(&setup).unwrap();
    let mut computers = Steering::new(options.drivers(), ladder::style(rung), seed);
    let mut seats = vec![Driver::Person; options.drivers().len()];
    seats[0] = Driver::Computer(Level::Medium);
    let mut person = Steering::new(seats, stand_in, seed);
    loop {
        let duel = rules.duel().unwrap();
        match duel.phase {
            RoundPhase::Decided(winner) => return winner == Some(0),
            _ if !duel.arena.riders[0].is_riding() => return false,
            _ => {}
        }
        let mut input = computers.steer(duel, &TickInput::default(), Hands::default());
        let own = person.steer(duel, &TickInput::default(), Hands::default());
        orders::turns(&own).for_each(|(seat, direction)| orders::turn(&mut input, seat, direction));
        orders::boost(&mut input, 0, orders::boosts(&own, 0));
        let events = rules.tick(&input);
        watch(rules.duel().unwrap(), &events);
    }
}

/// In percent, of rounds under the rung's own terms.
fn won_by(stand_in: &'static Style, rung: u32, rounds: u32) -> u32 {
    let is_won = |&seed: &u32| round(&[("rung", &rung.to_string())], rung, stand_in, seed, |_, _| {});
    (0..rounds).filter(is_won).count() as u32 * 100 / rounds
}

/// Percentages, but for the gap.
#[derive(Debug, Default)]
struct Habits {
    /// Of its steps.
    turns: u32,
    beside_walls: u32,
    /// The mean, in cells from the other rider.
    gap: u32,
    /// Of all that were taken.
    pickups: u32,
    /// Of rounds: it crashed though it had a way out.
    blunders: u32,
}

/// Of the opening of each round, with every rider on the same ground and without its search.
fn habits(rung: u32) -> Habits {
    const ROUNDS: u32 = 16;
    const OPENING_STEPS: usize = 80;
    let mut sums = Habits::default();
    let mut steps = 0;
    let mut pickups = 0;
    for seed in 0..ROUNDS {
        let mut seen = 0;
        round(&[("mode", "duel"), ("pickups", "on")], rung, &REGULAR, seed, |duel, events| {
            let [other, rider] = &duel.arena.riders[..] else { unreachable!() };
            pickups += events.powered.len() as u32;
            sums.pickups += u32::from(events.powered.contains(1));
            let has_way_out = Direction::STRAIGHT.iter().any(|&way| duel.arena.is_open(rider.at, way));
            sums.blunders += u32::from(events.crashed.contains(1) && other.is_riding() && has_way_out);
            if rider.path.len() > seen && seen < OPENING_STEPS {
                seen = rider.path.len();
                steps += 1;
                sums.turns += u32::from(matches!(rider.path[..], [.., before, last] if before != last));
                sums.beside_walls += u32::from(duel.arena.is_beside_a_wall(1));
                sums.gap += rider.at.blocks_to(other.at) as u32;
            }
        });
    }
    Habits {
        turns: 100 * sums.turns / steps,
        beside_walls: 100 * sums.beside_walls / steps,
        gap: sums.gap / steps,
        pickups: 100 * sums.pickups / pickups.max(1),
        blunders: 100 * sums.blunders / ROUNDS,
    }
}

#[test]
#[ignore = "prints a table: cargo test --lib cycles::tests::styles -- --ignored --nocapture"]
fn the_whole_ladder() {
    for rung in 1..=TOP {
        let rounds = if rung < 9 { 60 } else { 6 };
        let wins = [&NEWCOMER, &REGULAR, &EXPERT].map(|stand_in| won_by(stand_in, rung, rounds));
        println!("{:8} {wins:?} {:?}", LADDER[rung as usize - 1].name, habits(rung));
    }
}
