use serde_json::json;

use super::{Session, click, each, exported, library, open};
use crate::engine::File;
use crate::engine::testing::{self, press, said};

const FAR_OUT: &str = "red,E,250,180,1,1";

fn load(session: &mut Session, name: &str, text: &str) {
    session.load(File::new(name, text)).unwrap();
}

#[test]
fn a_saved_roster_keeps_its_size() {
    let saved = exported(&mut open(&[("size", "300x200")]));
    for attributes in [&[][..], &[("size", "160x120")], &[("mode", "duel")]] {
        let mut session = open(attributes);
        load(&mut session, "Wide", &saved);
        assert_eq!(exported(&mut session), saved);
    }
}

#[test]
fn a_roster_without_a_size_enlarges_the_arena_or_says_to() {
    let mut session = open(&[]);
    load(&mut session, "Old", FAR_OUT);
    assert_eq!(said(&mut session), ["The arena is enlarged to 260x200, to hold every cycle"]);
    assert!(exported(&mut session).starts_with("arena size,260x200\n"));

    let refusal = open(&[("size", "160x120")]).load(File::new("Old", FAR_OUT)).unwrap_err();
    assert!(refusal.message().ends_with("Choose a larger size"), "{refusal}");
}

#[test]
fn a_roster_is_scaled_only_into_an_arena_that_would_not_hold_it() {
    let text = format!("arena size,300x200|{FAR_OUT}");
    for (size, at) in [("400x400", [250, 180]), ("150x100", [125, 90])] {
        assert_eq!(each(&open(&[("size", size), ("data", &text)]), "at"), json!([at]));
    }
}

#[test]
fn a_pages_roster_goes_into_the_library_when_a_duel_replaces_it() {
    let mut session = open(&[("data", "red,E,7,8,1,1")]);
    press(&mut session, "duel");
    click(&mut session, "Ride");
    assert_eq!(library(&mut session), ["Roster"]);
    press(&mut session, "races");
    click(&mut session, "Roster");
    assert_eq!(each(&session, "at"), json!([[7, 8]]));
    click(&mut session, "Built-in races");
    assert_eq!(each(&session, "at").as_array().unwrap().len(), 8);
    assert_eq!(library(&mut session), ["Roster"]);
}

#[test]
fn choosing_an_arena_replaces_a_rosters_own_map_and_keeps_its_cycles() {
    let mut session = open(&[]);
    load(&mut session, "Walled", "red,E,7,8,1,1\n#.\n..");
    assert!(exported(&mut session).ends_with("#.\n..\n"));
    press(&mut session, "arenas");
    click(&mut session, "Rooms");
    let expected = open(&[("data", "red,E,7,8,1,1"), ("arena", "rooms")]);
    assert!(session.game().rules.roster == expected.game().rules.roster);
    assert_eq!(library(&mut session), ["Walled"]);
}

#[test]
fn a_map_alone_stays_in_a_duel_until_another_arena_is_chosen() {
    let mut session = open(&[("mode", "duel")]);
    load(&mut session, "Corner", "#.\n..");
    for (arena, has_own_map) in [("open", true), ("cross", false)] {
        press(&mut session, "duel");
        testing::click(&mut session, "Ride", &testing::filled(&[("arena", arena)])).unwrap();
        assert!(session.game().rules.duel().is_some());
        assert_eq!(session.game().has_own_map, has_own_map);
    }
}
