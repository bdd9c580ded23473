//! Links, saves and records across a change of rules and content.

use super::tally::Tally;
use super::*;
use crate::engine::testing::shown_panel;

fn take<G: Playable>(session: &mut Session<G>, count: u32) {
    for _ in 0..count {
        press(session, "take");
        session.step(1).unwrap();
    }
}

fn won<G: Playable>(store: &MemoryStore) -> Session<G> {
    let mut session = open(&[], store);
    take(&mut session, 3);
    session
}

#[test]
fn an_old_link_plays_by_its_own_rules_and_content_and_a_new_game_by_the_newest() {
    let link = won::<Tally<1>>(&MemoryStore::default()).share().unwrap();
    let mut later = Session::<Tally<2>>::new(&[("shared", &link)]).unwrap();
    later.step(9).unwrap();
    assert_eq!((field(&later, "score"), later.divergence(), later.share().unwrap()), (literal!(6), None, link));
    choose(&mut later, "Play");
    take(&mut later, 3);
    assert_eq!(field(&later, "score"), 30);
}

#[test]
fn a_link_from_a_later_release_says_so() {
    let link = won::<Tally<2>>(&MemoryStore::default()).share().unwrap();
    let refusal = Session::<Tally<1>>::new(&[("shared", &link)]).err().unwrap();
    assert_eq!(refusal.message(), "This needs rules version 2, from a newer version of Pocket Arcade");
}

#[test]
fn an_old_save_is_finished_by_the_old_rules_unless_it_had_not_begun() {
    for (taken, score) in [(1, 6), (0, 30)] {
        let mut old = Session::<Tally<1>>::new(&[]).unwrap();
        take(&mut old, taken);
        let mut later = Session::<Tally<2>>::new(&[("resume", &old.save().unwrap().unwrap())]).unwrap();
        take(&mut later, 3);
        assert_eq!(field(&later, "score"), score);
    }
}

#[test]
fn records_are_kept_for_each_rules_version() {
    let store = MemoryStore::default();
    won::<Tally<1>>(&store);
    let mut later = won::<Tally<2>>(&store);
    choose(&mut later, "Best scores");
    let table = json(&shown_panel(&mut later))["parts"][0]["rows"].clone();
    assert_eq!(
        [&table[0]["cells"], &table[1]["cells"]],
        [&literal!(["Score", "30"]), &literal!(["Score (by rules 1)", "6"])]
    );
    later.order(EngineCommand::WatchBest("best:Score".into()), &Filled::default()).unwrap();
    later.step(9).unwrap();
    assert_eq!(field(&later, "score"), 6);
}

#[test]
fn a_replay_gives_its_score_at_once_and_says_if_it_goes_another_way() {
    for taken in [2, 3] {
        let mut old = Session::<Tally<1>>::new(&[]).unwrap();
        take(&mut old, taken);
        // As if the rules had changed with no new version.
        let mut shared = share::decode("tally", &old.share().unwrap()).unwrap();
        shared.setup.version = 2;
        let mut later = Session::<Tally<2>>::new(&[("shared", &share::encode("tally", shared).unwrap())]).unwrap();
        let claimed = later.screen().replay.unwrap().standing.unwrap();
        assert_eq!((literal!(claimed.score), later.divergence()), (field(&old, "score"), None));
        later.step(9).unwrap();
        let told = later.screen().ending.map_or_else(|| said(&mut later).concat(), |ending| ending.text);
        assert_eq!(
            told,
            format!("This replay went differently from the game it records, which scored {}.", claimed.score)
        );
    }
}
