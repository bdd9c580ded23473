//! The upright campaign, as a pilot with a person's limits finds it. The ignored tests print their figures:
//! `cargo test --release --lib shooter::tests::fairness -- --ignored --nocapture`.

use super::person::Person;
use super::*;
use crate::engine::{Outcome, Rules};
use crate::games::shooter::rules::EventKind;
use crate::games::shooter::rules::script::Checkpoint;

/// An attack counts as possible if it is flown untouched within this many tries.
const MOST_TRIES: u32 = 12;

#[derive(Default)]
struct Flight {
    hits: u32,
    ticks: u32,
    most_bullets: usize,
}

/// Flies until the game ends, or until `ends` says so.
fn fly(world: &mut World, seed: u32, ends: impl Fn(&World, &Flight) -> bool) -> Flight {
    let mut person = Person::new(world, seed);
    let mut flight = Flight::default();
    while !world.is_over() && !ends(world, &flight) {
        flight.hits += person.play_tick(world).iter().filter(|event| event.kind == EventKind::ShipHit).count() as u32;
        flight.ticks += 1;
        flight.most_bullets = flight.most_bullets.max(world.bullets.len());
    }
    flight
}

/// With no bombs. Returns the number of the first try without a hit, and that flight.
fn first_clean_flight(attack: Checkpoint, difficulty: Difficulty, craft: Craft) -> Option<(u32, Flight)> {
    (1..=MOST_TRIES).find_map(|seed| {
        let mut world = upright(Mode::Practice(attack), difficulty, craft, seed);
        world.ship.bombs = 0;
        let flight = fly(&mut world, seed, |world, flight| flight.hits > 0 || world.score.attacks > 0);
        (flight.hits == 0).then_some((seed, flight))
    })
}

#[test]
fn the_first_stage_on_easy_costs_a_person_no_ship() {
    let mut world = upright(Mode::Practice(Checkpoint::default()), Difficulty::Easy, Craft::Kestrel, 1);
    fly(&mut world, 1, |_, _| false);
    assert_eq!((world.outcome, world.score.lives_lost, world.score.attacks), (Outcome::Won, 0, 6));
}

#[test]
fn the_last_attack_on_hard_passes_400_bullets_and_needs_no_bomb() {
    let last = upright_campaign(Difficulty::Hard).unwrap().attacks().last().unwrap();
    let (_, flight) = first_clean_flight(last, Difficulty::Hard, Craft::Kestrel).expect("a clean flight");
    assert!(flight.most_bullets > 400, "{}", flight.most_bullets);
}

#[test]
#[ignore = "flies for minutes"]
fn every_attack_on_every_difficulty_can_be_flown_untouched_without_a_bomb() {
    let script = upright_campaign(Difficulty::Easy).unwrap();
    let mut unflown = Vec::new();
    for attack in script.attacks() {
        print!("{:20}", script.title_at(attack));
        for difficulty in Difficulty::ALL {
            match first_clean_flight(attack, difficulty, Craft::Kestrel) {
                Some((tries, flight)) => {
                    print!(" | try {tries:2}, {:2} s, {:4} bullets", flight.ticks / 60, flight.most_bullets)
                }
                None => {
                    print!(" | {:26}", "never");
                    unflown.push((script.title_at(attack), difficulty));
                }
            }
        }
        println!();
    }
    assert_eq!(unflown, []);
}

#[test]
#[ignore = "flies for minutes"]
fn a_person_clears_easy_in_every_ship_without_a_continue_in_about_twenty_minutes() {
    for craft in Craft::ALL {
        let mut world = upright(Mode::Campaign, Difficulty::Easy, craft, 1);
        let Flight { hits, ticks, .. } = fly(&mut world, 1, |_, _| false);
        let score = world.score;
        println!("{craft:?}: {} s, {hits} hits, {} ships lost, {} points", ticks / 60, score.lives_lost, score.points);
        assert_eq!(world.outcome, Outcome::Won);
        assert!((16..25).contains(&(ticks / 3600)));
    }
}

#[test]
#[ignore = "flies for minutes"]
fn normal_grows_harder_from_stage_to_stage() {
    const FLIGHTS: u32 = 12;
    let mut hits = [0; 5];
    let mut ticks = [0; 5];
    let mut grazes = [0; 5];
    for seed in 1..=FLIGHTS {
        let mut world = upright(Mode::Campaign, Difficulty::Normal, Craft::Kestrel, seed);
        for stage in 0..5 {
            world.ship.lives = 99;
            let before = world.score.grazes;
            let flight = fly(&mut world, seed, |world, _| world.director.stage_index > stage);
            hits[stage] += flight.hits;
            ticks[stage] += flight.ticks;
            grazes[stage] += world.score.grazes - before;
        }
    }
    // Hits are too few to rank every stage by, so the bullets that come close do.
    let pressure: [u32; 5] = std::array::from_fn(|stage| grazes[stage] * 3600 / ticks[stage]);
    let seconds = ticks.map(|ticks| ticks / 60 / FLIGHTS);
    println!("grazes a minute {pressure:?}, hits in {FLIGHTS} flights {hits:?}, seconds {seconds:?}");
    assert!(pressure.is_sorted() && hits[0] < hits[2] && hits[2] < hits[4]);
}
