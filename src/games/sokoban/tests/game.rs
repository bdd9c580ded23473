//! The whole game through a session: stages, pointer, hints, records, links and the editor.

use serde_json::{Value, json};

use super::board;
use crate::engine::testing::{json, press};
use crate::engine::{Look, MemoryStore, Motion, Pixel, Pointer, Rng, Session, Store};
use crate::games::sokoban::ABOUT;
use crate::games::sokoban::board::Plan;
use crate::games::sokoban::files::lurd;
use crate::games::sokoban::view::Camera;

const CLASSIC: [&str; 2] =
    ["rrdddddddrrrrrrrrrruulllllLLLLLddlluuRlddrruUUUU", "rrrrRdrrddrrrrddlllLLrddlluUUllldlUUrrrRR"];
const ROOM: &str = "8#|#6-#|#@-$-.-#|#6-#|8#";
const PAIR: &str = "7#|#@-$-.#|7#|Title: One||7#|#.-$-@#|7#|Title: Two";

struct Player(Session);

impl Player {
    fn new(attributes: &[(&str, &str)]) -> Self {
        Self::with(attributes, &MemoryStore::default())
    }

    fn with(attributes: &[(&str, &str)], store: &MemoryStore) -> Self {
        Self(Session::open(&ABOUT, attributes, 5, Box::new(store.clone())).unwrap())
    }

    fn get(&self, key: &str) -> Value {
        json(&self.0.state())[key].clone()
    }

    fn screen(&self) -> Value {
        json(&self.0.screen())
    }

    fn keys(&mut self, moves: &str) -> &mut Self {
        lurd::read(moves).unwrap().iter().for_each(|direction| press(&mut self.0, direction.name()));
        self
    }

    /// Runs a command and its long work, and returns what the game said and showed.
    fn run(&mut self, name: &str, arg: &str) -> String {
        self.0.take_mail();
        self.0.command(name, arg).unwrap();
        while self.0.is_busy() {
            self.0.work().unwrap();
        }
        json(&self.0.take_mail())["notices"].to_string()
    }

    /// Presses on the first cell of `plan`, drags through the others, and lets go.
    fn stroke(&mut self, plan: &Plan, cells: &[(i32, i32)]) {
        let mut camera = Camera::default();
        self.0.invalidate();
        camera.place(self.0.draw(320, 240, &Look::new(false)).unwrap().bounds(), plan, 1.0, None);
        let (corner, size) = (camera.grid.bounds, camera.grid.cell);
        let at = |(x, y)| Pixel { x: corner.x + x * size + size / 2, y: corner.y + y * size + size / 2 };
        self.0.pointer(Pointer::mouse(Motion::Down, at(cells[0]))).unwrap();
        cells[1..].iter().for_each(|&cell| self.0.pointer(Pointer::mouse(Motion::Drag, at(cell))).unwrap());
        self.0.pointer(Pointer::mouse(Motion::Up, at(cells[cells.len() - 1]))).unwrap();
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.0.advance(16_667).unwrap();
            while self.0.is_busy() {
                self.0.work().unwrap();
            }
        }
    }

    fn position(&self) -> Vec<Value> {
        ["hash", "stage", "title", "keys", "moves", "pushes", "solved", "board"].map(|key| self.get(key)).into()
    }
}

#[test]
fn the_classic_stages_lead_to_an_ending_whatever_the_counts() {
    let mut player = Player::new(&[("set", "classic")]);
    player.keys("uu").keys(CLASSIC[0]).keys("dd");
    assert_eq!([player.get("phase"), player.get("keys"), player.get("moves")], [json!("over"), json!(50), json!(48)]);
    assert_eq!(player.screen()["ending"]["title"], "Stage Clear");
    player.run("next", "");
    assert_eq!([player.get("stage"), player.get("keys"), player.get("title")], [json!(2), json!(0), json!("")]);
    assert_eq!(player.keys(CLASSIC[1]).screen()["ending"]["title"], "Stage Clear");
    player.run("next", "");
    assert_eq!(player.screen()["ending"]["title"], "The End");
    player.run("next", "");
    assert_eq!([player.get("stage"), player.get("phase")], [json!(1), json!("playing")]);
}

#[test]
fn restart_asks_first_and_can_be_undone() {
    let mut player = Player::new(&[("data", ROOM)]);
    let before = player.keys("rr").position();
    assert!(player.run("restart", "").contains("Yes"));
    assert_eq!(player.position(), before);
    player.run("restart!", "");
    assert_eq!(player.get("keys"), 0);
    player.run("undo", "");
    assert_eq!(player.position(), before);
}

#[test]
fn the_pointer_walks_and_moves_boxes_by_click_or_drag() {
    let (mut player, room) = (Player::new(&[("data", ROOM)]), board(ROOM));
    player.stroke(&room, &[(6, 3)]);
    assert_eq!([player.get("moves"), player.get("keys")], [6, 0]);
    player.stroke(&room, &[(0, 0)]);
    player.stroke(&room, &[(3, 2)]);
    player.stroke(&room, &[(2, 2)]);
    assert_eq!(player.get("board")[2], "# $@ . #");
    player.run("undo", "");
    assert_eq!(player.get("moves"), 6);
    player.stroke(&room, &[(3, 2), (4, 2), (5, 2)]);
    assert_eq!([player.get("solved"), player.get("phase")], [json!(true), json!("playing")]);
    player.wait(120);
    assert_eq!(player.get("phase"), "over");
    player.wait(300);
    assert!(!player.0.wants_frames());
}

#[test]
fn a_hopeless_push_is_pointed_out_once_unless_that_is_turned_off() {
    let mut player = Player::new(&[("data", ROOM)]);
    player.keys("rdr");
    assert!(player.run("up", "").contains("can't be won"));
    assert!(!player.run("left", "").contains("can't be won") && player.get("hopeless") == true);
    player.run("rewind", "2");
    assert_eq!(player.get("hopeless"), false);
    assert_eq!(Player::new(&[("data", ROOM), ("warn", "off")]).keys("rdru").get("hopeless"), false);
}

#[test]
fn hints_lead_to_a_win() {
    let mut player = Player::new(&[("set", "classic"), ("level", "2")]);
    for _ in 0..60 {
        let said = player.run("hint", "");
        let Some((_, advice)) = said.split_once("marked box ") else { break };
        let words: Vec<_> = advice.split([' ', ',', ')']).collect();
        let [x, y] = [words[2], words[5]].map(|number| number.parse::<i32>().unwrap() - 1);
        let now = board(&serde_json::from_value::<Vec<String>>(player.get("board")).unwrap().join("\n"));
        let direction = lurd::read(&words[0][..1]).unwrap()[0];
        let moves = crate::games::sokoban::routes::push(&now, now.cell_at(x, y).unwrap(), direction).unwrap();
        moves.iter().for_each(|direction| press(&mut player.0, direction.name()));
    }
    assert_eq!(player.get("solved"), true);
}

#[test]
fn a_hint_in_a_lost_position_says_how_far_to_undo() {
    let mut player = Player::new(&[("data", ROOM)]);
    player.keys("rRdrUluRR");
    assert!(player.run("hint", "").contains("Undo 5 moves"));
    let mut player = Player::new(&[("data", "7#|#@$*-.#|7#")]);
    assert!(player.run("solve", "").contains("This level is unsolvable"));
}

#[test]
fn a_search_can_be_cancelled() {
    let mut player = Player::new(&[("set", "classic")]);
    player.0.command("solve", "").unwrap();
    assert!(player.screen()["progress"].is_array());
    player.run("cancel", "");
    player.wait(60);
    assert_eq!(player.get("moves"), 0);
}

#[test]
fn bests_are_kept_by_content_and_never_for_the_computer() {
    let store = MemoryStore::default();
    let mut player = Player::with(&[("data", ROOM)], &store);
    player.run("solve", "");
    player.wait(100);
    assert_eq!(player.screen()["ending"]["text"], "Solved by the computer.");
    let mut copy = Player::with(&[("shared", &player.0.share().unwrap())], &store);
    copy.run("undo", "");
    assert_eq!((copy.keys("r").get("solved"), store.keys("").len()), (json!(true), 0));

    Player::with(&[("data", ROOM)], &store).keys("udrRR");
    assert_eq!(Player::with(&[("data", ROOM)], &store).keys("rRR").screen()["ending"]["text"], "A new best!");
    Player::with(&[("data", ROOM)], &store).keys("ududrRR");
    let mut player =
        Player::with(&[("data", &format!("5#|#@$.#|5#||{}|Title: Renamed", ROOM.replace('@', "p")))], &store);
    assert!(player.run("levels", "").contains("3 moves, 2 pushes"));
    player.run("stage", "2");
    let own = player.keys("u").position();
    player.run("watch", "moves");
    player.wait(100);
    assert_eq!([player.get("solved"), player.get("moves")], [json!(true), json!(3)]);
    player.run("watch-stop", "");
    assert_eq!(player.position(), own);
}

#[test]
fn a_link_carries_the_level_and_the_moves() {
    for attributes in [&[("set", "classic"), ("level", "2")][..], &[("data", PAIR), ("level", "2")], &[("set", "easy")]]
    {
        let mut player = Player::new(attributes);
        player.keys("ulrdr");
        assert_eq!(Player::new(&[("shared", &player.0.share().unwrap())]).position(), player.position());
        let snippet = json(&player.0.embed_attributes().unwrap());
        let snippet = snippet.as_object().unwrap().iter().map(|(name, value)| (name.as_str(), value.as_str().unwrap()));
        let mut embedded = Player::new(&snippet.collect::<Vec<_>>());
        assert_eq!(
            [embedded.keys("ulrdr").get("hash"), embedded.get("title")],
            [player.get("hash"), player.get("title")]
        );
    }
}

#[test]
fn a_loaded_collection_is_listed_and_resumed() {
    let store = MemoryStore::default();
    let mut player = Player::with(&[("save", "menu"), ("level", "3")], &store);
    player.0.load(PAIR).unwrap();
    player.run("next", "");
    let saved = player.keys("l").0.save().unwrap().unwrap();
    let mut resumed = Player::with(&[("save", "menu"), ("resume", &saved)], &store);
    assert_eq!(resumed.position(), player.position());
    assert!(resumed.run("sets", "").contains("2 levels"));
    resumed.run("previous", "");
    assert_eq!(resumed.get("title"), "One");
    // Without the records, the level in progress still opens.
    assert_eq!(Player::new(&[("resume", &saved)]).position(), player.position());
}

#[test]
fn bad_text_leaves_the_game_as_it_was_and_bad_levels_are_skipped() {
    let mut player = Player::new(&[("data", ROOM)]);
    let before = player.keys("r").position();
    for text in ["", "6#|#@$$.#|6#", "llllll"] {
        assert!(player.0.load(text).is_err(), "{text}");
        assert_eq!(player.position(), before);
    }
    player.0.load("3r\n").unwrap();
    assert_eq!(player.get("solved"), true);
    player.0.load(&format!("6#|#@$$.#|6#||{PAIR}")).unwrap();
    assert_eq!(player.get("stage"), 2);
    assert!(player.0.take_mail().finish().contains("1 of 3 levels did not load"));
}

#[test]
fn generated_levels_follow_the_seed_and_go_on_for_ever() {
    let level = |seed, level| Player::new(&[("set", "easy"), ("seed", seed), ("level", level)]);
    assert_eq!(level("7", "1").get("board"), level("7", "").get("board"));
    assert_ne!(level("7", "1").get("board"), level("8", "1").get("board"));
    let mut player = level("7", "1");
    player.run("next", "");
    assert_eq!(player.position(), level("7", "2").position());
    assert_eq!(player.screen()["stats"][4][0], "Par");
}

#[test]
fn the_editor_paints_validates_tests_and_shares() {
    let (mut player, sheet) = (Player::new(&[("data", ROOM)]), Plan::new(12, 9));
    player.run("edit", "");
    player.run("clear", "");
    assert!(player.0.command("test", "").unwrap_err().message().contains("no hero"));
    assert!(player.0.share().is_err());
    player.stroke(&sheet, &[(3, 4), (8, 4)]);
    for (tool, cell) in [("8", (3, 2)), ("4", (4, 2)), ("2", (6, 2))] {
        player.run("tool", tool);
        player.stroke(&sheet, &[cell]);
    }
    let draft = json!(["########", "#@$ .  #", "#      #", "########", "#      #", "#      #", "########"]);
    assert_eq!(player.get("draft"), draft);
    player.stroke(&sheet, &[(6, 2)]);
    assert_eq!(player.screen()["stats"][2][1], "needs a goal");
    assert_eq!(Player::new(&[("resume", &player.0.save().unwrap().unwrap())]).get("draft"), player.get("draft"));
    player.run("undo", "");
    assert!(player.run("name-export", "Mine\tMe").contains("Title: Mine"));
    let shared = Player::new(&[("shared", &player.0.share().unwrap())]);
    assert_eq!([shared.get("board"), shared.get("title")], [draft.clone(), json!("Mine")]);
    player.run("test", "");
    assert_eq!(player.keys("rr").get("phase"), "over");
    player.run("edit", "");
    assert_eq!(player.get("draft"), draft);
}

#[test]
fn the_picture_is_the_same_however_the_position_was_reached() {
    let picture = |player: &mut Player, dark| {
        player.0.invalidate();
        player.0.draw(160, 120, &Look::new(dark)).unwrap().clone()
    };
    let (mut player, mut fresh) = (Player::new(&[("data", PAIR)]), Player::new(&[("data", PAIR), ("level", "2")]));
    picture(&mut player, false);
    player.run("next", "");
    assert!(picture(&mut player, false) == picture(&mut fresh, false));
    assert!(picture(&mut player, true) == picture(&mut Player::new(&[("data", PAIR), ("level", "2")]), true));
}

#[test]
fn autoplay_wins_and_goes_on() {
    let mut player = Player::new(&[("data", PAIR), ("autoplay", "")]);
    player.0.play();
    player.wait(260);
    assert_eq!(player.get("stage"), 2);
}

#[test]
fn no_order_of_commands_and_pointer_events_panics() {
    let commands = "up down left right up down left right undo redo restart! hint solve next previous paint details watch \
        edit edit test clear tool levels page stage sets browse rewind watch-run watch-seek watch-take watch-stop name-";
    let commands: Vec<_> = commands.split(' ').collect();
    let motions =
        [Motion::Down, Motion::Drag, Motion::Up, Motion::Hover, Motion::Cancel, Motion::Zoom(1.4), Motion::Pan(9, -9)];
    let mut rng = Rng::new(4);
    let mut player = Player::new(&[("data", &format!("{ROOM}||*-7#|--#@$-*.#|--7#||{PAIR}"))]);
    for _ in 0..20_000 {
        let at = Pixel { x: rng.between(-5, 70), y: rng.between(-5, 50) };
        match rng.below(8) {
            0..3 => {
                _ = player
                    .0
                    .command(rng.pick(&commands).unwrap(), rng.pick(&["", "1", "2", "4", "8", "moves"]).unwrap())
            }
            3..6 => player.0.pointer(Pointer::mouse(*rng.pick(&motions).unwrap(), at)).unwrap(),
            6 => player.wait(3),
            _ => _ = player.0.draw(64, 48, &Look::new(true)),
        }
        if rng.one_in(100) {
            let resumed = Player::new(&[("resume", &player.0.save().unwrap().unwrap())]);
            assert_eq!(resumed.get("stage"), player.get("stage"));
        }
    }
}
