//! The opening pictures, and how the board lies in the frame.

use super::player::{Player, ROOM};
use crate::engine::testing::json;
use crate::engine::{Look, MemoryStore, Motion, Opening, Pixel, Pointer, Rect, Session};

const WIDE: &str = "12#|#10-#|#@-$6-.#|#10-#|12#";

fn in_the_menu(store: &MemoryStore) -> Player {
    let opening = Opening { picker: true, save: true, ..Opening::from_attributes(&[("set", "journey")]) };
    Player { session: Session::open(&opening, 5, store.as_stores()).unwrap(), store: store.clone() }
}

fn drawn(player: &mut Player, width: i32, height: i32) -> bool {
    player.session.invalidate();
    player.session.draw(width, height, &Look::new(false));
    player.session.screen().controls.is_turned
}

fn middle(player: &Player, x: i32, y: i32) -> Pixel {
    let cell = player.session.pixels_of(Rect::new(x, y, 1, 1)).unwrap();
    Pixel { x: cell.x + cell.width / 2, y: cell.y + cell.height / 2 }
}

#[test]
fn the_pictures_lead_to_the_next_stage_the_map_the_sets_and_the_editor() {
    let store = MemoryStore::default();
    assert_eq!(in_the_menu(&store).click("Journey").walk("ulluuurrdd").get("solved"), true);
    let cards = json(&in_the_menu(&store).session.screen().choices);
    assert_eq!([&cards[0]["note"], &cards[1]["note"]], ["Stage 2: Woodpile", "3 of 240 ★"]);
    assert_eq!(in_the_menu(&store).click("Journey").get("stage"), 2);
    assert_eq!(in_the_menu(&store).click("Map").choices()[0], "1. Yard");
    assert!(in_the_menu(&store).click("More levels").choices().contains(&"Endless, hard".into()));
    assert!(in_the_menu(&store).click("Make a level").get("draft").is_array());
}

#[test]
fn going_on_with_the_journey_finds_the_moves_that_were_left() {
    let mut player = in_the_menu(&MemoryStore::default());
    let left = player.click("Journey").act("next").walk("r").position();
    assert_eq!(player.click("What to play").click("Journey").position(), left);
    assert_eq!(player.open("room.sok", ROOM).unwrap().click("What to play").click("Journey").position(), left);
}

#[test]
fn a_wide_level_turns_on_an_upright_screen_and_taps_and_hints_turn_with_it() {
    let mut player = Player::new(&[("data", WIDE)]);
    assert!(!drawn(&mut player, 750, 390) && drawn(&mut player, 390, 750));
    let (hero, goal) = (middle(&player, 1, 2), middle(&player, 10, 2));
    assert!(hero.x == goal.x && hero.y > goal.y);
    assert!(player.act("hint").said().contains("box up (column 3, row 9)"));
    for (motion, x) in [(Motion::Down, 3), (Motion::Drag, 10), (Motion::Up, 10)] {
        player.session.pointer(Pointer::mouse(motion, middle(&player, x, 2))).unwrap();
    }
    assert_eq!(player.get("solved"), true);
}

#[test]
fn the_editor_and_its_trial_never_turn() {
    let mut player = Player::new(&[("data", WIDE)]);
    assert!(drawn(&mut player, 390, 750) && !drawn(player.act("edit"), 390, 750));
    assert!(!drawn(player.click("Test"), 390, 750));
}
