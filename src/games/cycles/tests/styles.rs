//! The ladder's riders, by what they do in whole rounds.

use crate::engine::{Form, Game, Hands, Rules, Setup, TickInput};
use crate::games::cycles::Cycles;
use crate::games::cycles::ladder::{self, LADDER, TOP};
use crate::games::cycles::options::Options;
use crate::games::cycles::pilot::{Driver, Level, Steering, Style};
use crate::games::cycles::rules::{Direction, Duel, Events, RoundPhase, orders};

/// Stand-ins for people. This one has no plan, rides into dead ends, and misses one turn in four.
const NEWCOMER: Style = Style { room: 0, course: 20, whim: 24, lapses: 4, alert_steps: 0, ..Style::PLAIN };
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
fn each_rider_has_the_habit_that_its_card_names() {
    let all: Vec<_> = (1..TOP).map(habits).collect();
    let foremost = |measure: fn(&Habits) -> i64| {
        let (_, rung) = all.iter().zip(&LADDER).max_by_key(|(habits, _)| measure(habits)).unwrap();
        rung.name
    };
    assert_eq!(foremost(|habits| -i64::from(habits.turns)), "Ruler", "{all:#?}");
    assert_eq!(foremost(|habits| habits.pickups.into()), "Magpie", "{all:#?}");
    assert_eq!(foremost(|habits| -i64::from(habits.gap)), "Hound", "{all:#?}");
    assert_eq!(foremost(|habits| habits.gap.into()), "Hermit", "{all:#?}");
    assert_eq!(foremost(|habits| habits.turns.into()), "Stitch", "{all:#?}");
    let [moth, _, ivy, .., wolf, viper] = &all[..] else { unreachable!() };
    assert!(moth.blunders > 60 && moth.turns > 25, "{moth:?}");
    assert!(ivy.beside_walls > 70 && wolf.beside_walls < 30 && viper.turns < 15, "{all:#?}");

    // Any two differ by ten points in some habit, or by five cells in their gap.
    let measures =
        |habits: &Habits| [habits.turns, habits.beside_walls, 2 * habits.gap, habits.pickups, habits.blunders];
    let oracle = habits(TOP);
    for (index, one) in all.iter().enumerate() {
        for other in all[..index].iter().chain([&oracle]) {
            let differs = measures(one).into_iter().zip(measures(other)).any(|(one, other)| one.abs_diff(other) >= 10);
            assert!(differs, "{one:?} is like {other:?}");
        }
    }
}

#[test]
fn the_ladder_rises() {
    let wins = [1, 4, 7].map(|rung| won_by(&REGULAR, rung, 20));
    assert!(wins[0] >= 80 && wins[0] > wins[1] && wins[1] > wins[2] && wins[2] <= 40, "{wins:?}");
}

#[test]
fn moth_falls_to_whoever_lasts_a_little_but_not_to_an_idle_hand() {
    const IDLE: Style = Style { lapses: 1, alert_steps: 0, ..Style::PLAIN };
    let mut ticks: Vec<_> = (0..21)
        .map(|seed| {
            let mut lasted = 0;
            round(&[("rung", "1")], 1, &Style::USUAL, seed, |duel, _| lasted = lasted.max(duel.clock));
            lasted
        })
        .collect();
    ticks.sort();
    assert!(ticks[10] < 12 * 60, "{ticks:?}");
    assert!(won_by(&IDLE, 1, 20) <= 10);
    assert!(won_by(&NEWCOMER, 1, 40) >= 40);
}

#[test]
fn the_medium_and_hard_computers_fetch_pickups() {
    for level in ["medium", "hard"] {
        let mut taken = 0;
        for seed in 0..4 {
            let attributes = [("mode", "duel"), ("rider2", level), ("pickups", "on"), ("speed", "fast")];
            round(&attributes, 0, &NEWCOMER, seed, |_, events| taken += u32::from(events.powered.contains(1)));
        }
        assert!(taken > 0, "{level}");
    }
}

#[test]
#[ignore = "prints a table: cargo test --lib cycles::tests::styles -- --ignored --nocapture"]
fn the_whole_ladder() {
    for rung in 1..=TOP {
        let rounds = if rung < 9 { 100 } else { 6 };
        let wins = [&NEWCOMER, &REGULAR, &EXPERT].map(|stand_in| won_by(stand_in, rung, rounds));
        println!("{:8} {wins:?} {:?}", LADDER[rung as usize - 1].name, habits(rung));
    }
}
