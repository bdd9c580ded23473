//! What every registered game must do, driven only by its declaration. A new game is covered as soon as it is listed.

use pocket_arcade::internal::{About, GAMES, Look, Motion, Pixel, Pointer, PointerButton, Rng, Session, game_of};
use serde_json::Value;

const FRAME: (i32, i32) = (160, 120);
/// Slices of long work that the random player waits for before it cancels.
const PATIENCE: usize = 40;

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Each value of each option that has a closed set of them, and the bounds of each number.
fn settings(about: &About) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for option in list(&parse(&about.declaration().finish()), "options") {
        let values: Vec<String> = match text(&option["kind"]) {
            "choice" | "flags" => list(option, "choices").iter().map(|choice| text(&choice[0]).into()).collect(),
            "toggle" => vec!["on".into(), "off".into()],
            "int" => list(option, "range").iter().map(Value::to_string).collect(),
            "size" => vec![format!("{0}x{0}", option["range"][0]), "31x12".into()],
            _ => Vec::new(),
        };
        all.extend(values.into_iter().map(|value| (text(&option["name"]).into(), value)));
    }
    all
}

/// Every button in a screen or a notice, as command and argument.
fn buttons(value: &Value, found: &mut Vec<(String, String)>) {
    match value {
        Value::Object(object) if object.contains_key("command") => {
            found.push((text(&object["command"]).into(), text(&object["arg"]).into()));
        }
        Value::Object(object) => object.values().for_each(|inner| buttons(inner, found)),
        Value::Array(items) => items.iter().for_each(|inner| buttons(inner, found)),
        _ => {}
    }
}

/// Presses keys and buttons and drags the pointer at random. Refusals are fine; panics are not.
fn play_at_random(about: &About, session: &mut Session, rng: &mut Rng, turns: u32) {
    use Motion::*;
    let declaration = parse(&about.declaration().finish());
    let mut offered = Vec::new();
    for turn in 0..turns {
        if turn % 16 == 0 {
            session.draw(FRAME.0, FRAME.1, &Look::new(rng.one_in(2)));
        }
        let action = rng.pick(list(&declaration, "actions")).unwrap();
        match rng.below(20) {
            0..=2 => {
                let motion = *rng
                    .pick(&[Down, Drag, Drag, Up, Cancel, Hover, Leave, Zoom(0.5), Zoom(1.7), Pan(9, -30)])
                    .unwrap();
                let at = Pixel { x: rng.between(-20, FRAME.0 + 20), y: rng.between(-20, FRAME.1 + 20) };
                let button = *rng.pick(&[PointerButton::Left, PointerButton::Left, PointerButton::Right]).unwrap();
                _ = session.pointer(Pointer { motion, at, button, touch: rng.one_in(4), shift: rng.one_in(8) });
            }
            3 => {
                buttons(&parse(&session.screen().finish()), &mut offered);
                if let Some((command, arg)) = rng.pick(&std::mem::take(&mut offered)) {
                    _ = session.command(command, arg);
                }
            }
            // Most commands end the game in progress, so they come seldom where there is steering to do.
            _ if about.recorded && action["delivery"] == "command" && !rng.one_in(10) => {}
            _ => _ = session.input(text(&action["name"]), !rng.one_in(3)),
        }
        session.play();
        _ = session.advance(rng.below(100_000));
        for _ in 0..PATIENCE {
            if session.is_busy() {
                _ = session.work();
            }
        }
        session.cancel();
        buttons(&parse(&session.take_mail().finish()), &mut offered);
    }
}

fn replayed(about: &'static About, shared: &str) -> Session {
    let mut session = Session::new(about, &[("shared", shared)]).unwrap();
    session.step(session.replay_length().unwrap_or(0).into()).unwrap();
    session
}

#[test]
fn random_play_in_every_mode_never_panics_and_shares_exactly() {
    for about in GAMES {
        let settings = settings(about);
        let mut played = 0;
        for (seed, setting) in (0..).zip(&settings) {
            let mut rng = Rng::new(seed);
            let seed = seed.to_string();
            let others = [rng.pick(&settings).unwrap(), rng.pick(&settings).unwrap(), setting];
            let mut attributes: Vec<(&str, &str)> = others.iter().map(|(name, value)| (&**name, &**value)).collect();
            attributes.push(("seed", &seed));
            // Some options exclude each other.
            let opened = Session::new(about, &attributes).or_else(|_| Session::new(about, &attributes[2..]));
            let Ok(mut session) = opened else { continue };
            println!("{} {attributes:?}", about.id);
            play_at_random(about, &mut session, &mut rng, 150);
            let Ok(shared) = session.share() else { continue };
            if let Some(ticks) = session.replay_length() {
                session.step(ticks.into()).unwrap();
            }
            let again = replayed(about, &shared);
            assert_eq!(again.hash(), session.hash(), "{} is not {}", again.state().finish(), session.state().finish());
            played += 1;
        }
        assert!(
            played * 10 >= settings.len() * 7,
            "{}: only {played} of {} games were shared",
            about.id,
            settings.len()
        );
    }
}

#[test]
fn the_preview_and_the_daily_challenge_open_and_fill_any_frame() {
    for about in GAMES {
        for attributes in [Some(about.preview), about.daily].into_iter().flatten() {
            let mut session =
                Session::new(about, &[attributes, &[("seed", "20260131"), ("autoplay", "")]].concat()).unwrap();
            let start = session.hash();
            session.step(200).unwrap();
            assert_ne!(session.hash(), start, "{} stands still under autoplay", about.id);
            for (width, height) in [(1, 1), (3, 200), (333, 211)] {
                session.invalidate();
                let frame = session.draw(width, height, &Look::new(false)).unwrap();
                assert!(frame.pixels().iter().all(|pixel| pixel >> 24 == 255), "{} at {width} x {height}", about.id);
            }
        }
    }
}

#[test]
fn declarations_are_consistent() {
    for about in GAMES {
        let declaration = parse(&about.declaration().finish());
        let actions = list(&declaration, "actions");
        let controls = actions.iter().take_while(|action| action["delivery"] != "command").count();
        assert!(
            controls <= 64 && actions[controls..].iter().all(|action| action["delivery"] == "command"),
            "{}",
            about.id
        );
        let mut keys: Vec<&str> = actions.iter().flat_map(|action| text(&action["keys"]).split_whitespace()).collect();
        keys.sort_unstable();
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{} binds a key twice: {keys:?}", about.id);
        for option in list(&declaration, "options") {
            let taken =
                ["seed", "theme", "controls", "autoplay", "data", "src", "shared", "save", "sound", "title", "id"];
            assert!(!taken.contains(&text(&option["name"])), "{} {}", about.id, option["name"]);
            Session::new(about, &[(text(&option["name"]), text(&option["default"]))]).unwrap();
        }
    }
}

/// The guard of stored links: a change that breaks one of these needs a new rules version, not a new recording.
#[test]
fn kept_recordings_end_as_they_did() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recordings");
    let mut seen = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let recording = parse(&std::fs::read_to_string(&path).unwrap());
        let shared = text(&recording["shared"]);
        let about = GAMES.iter().find(|about| about.id == game_of(shared)).unwrap();
        let state = parse(&replayed(about, shared).state().finish());
        for (field, expected) in recording["expect"].as_object().unwrap() {
            assert_eq!(&state[field], expected, "{field} of {}", path.display());
        }
        seen.push(about.id);
    }
    for about in GAMES {
        assert!(seen.contains(&about.id), "{} has no kept recording", about.id);
    }
}
