//! What every registered game must do, driven only by its declaration. A new game is covered as soon as it is listed.

mod kept;

use std::collections::BTreeSet;
use std::path::Path;

use pocket_arcade::internal::{
    Console, FieldKind, Filled, GAMES, Listing, Look, Motion, Order, Pixel, Pointer, PointerButton, Press,
    ReplayCommand, Rng, share,
};
use serde_json::Value;

const FRAME: (i32, i32) = (160, 120);
/// Slices of long work that the random player waits for before it cancels.
const PATIENCE: usize = 40;
/// The only reasons why a game after random play may not be shared: its editor holds something unplayable.
const UNSHAREABLE: [&str; 4] = ["hero", "box", "goal", "wall"];

fn json(value: &impl serde::Serialize) -> Value {
    serde_json::from_str(&pocket_arcade::internal::json::write_json(value)).unwrap()
}

/// Each value of each option that has a closed set of them, and the bounds of each number.
fn settings(game: &Listing) -> Vec<(&'static str, String)> {
    let mut all = Vec::new();
    for option in (game.declaration)().options {
        let values: Vec<String> = match option.kind {
            FieldKind::Choice { choices } | FieldKind::Flags { choices } => {
                choices.iter().map(|choice| choice.name.into()).collect()
            }
            FieldKind::Toggle => vec!["on".into(), "off".into()],
            FieldKind::Int { min, max } => vec![min.to_string(), max.to_string()],
            FieldKind::Size { min, .. } => vec![format!("{min}x{min}"), "31x12".into()],
            FieldKind::Text | FieldKind::Lines | FieldKind::Colour => Vec::new(),
        };
        all.extend(values.into_iter().map(|value| (option.name, value)));
    }
    all
}

/// The order of every button in a screen or in the mail.
fn buttons(value: &Value, found: &mut Vec<Order>) {
    match value {
        Value::Object(object) if object.contains_key("order") => {
            found.push(serde_json::from_value(object["order"].clone()).unwrap());
        }
        Value::Object(object) => object.values().for_each(|inner| buttons(inner, found)),
        Value::Array(items) => items.iter().for_each(|inner| buttons(inner, found)),
        _ => {}
    }
}

fn random_pointer(rng: &mut Rng) -> Pointer {
    use Motion::*;
    let motions = [Down, Drag, Drag, Up, Cancel, Hover, Leave, Zoom(0.5), Zoom(1.7), Pan { dx: 9, dy: -30 }];
    Pointer {
        motion: *rng.pick(&motions).unwrap(),
        at: Pixel { x: rng.between(-20, FRAME.0 + 20), y: rng.between(-20, FRAME.1 + 20) },
        button: *rng.pick(&[PointerButton::Left, PointerButton::Left, PointerButton::Right]).unwrap(),
        touch: rng.one_in(4),
        shift: rng.one_in(8),
    }
}

/// Presses keys and buttons and drags the pointer at random. Refusals are fine; panics are not.
fn play_at_random(game: &Listing, session: &mut dyn Console, rng: &mut Rng, turns: u32) {
    let declaration = (game.declaration)();
    let mut offered = Vec::new();
    for turn in 0..turns {
        if turn % 16 == 0 {
            session.draw(FRAME.0, FRAME.1, &Look::new(rng.one_in(2)));
        }
        let action = rng.pick(&declaration.actions).unwrap();
        match rng.below(20) {
            0..=2 => _ = session.pointer(random_pointer(rng)),
            3 => {
                buttons(&json(&session.screen()), &mut offered);
                if let Some(order) = rng.pick(&std::mem::take(&mut offered)) {
                    let filled = Filled { slider: rng.below(200), ..Filled::default() };
                    _ = session.press_button(order.clone(), &filled, Press::Down);
                }
            }
            // Most commands end the game in progress, so they come seldom where there is steering to do.
            _ if declaration.is_played && json(&action.delivery) == "command" && !rng.one_in(10) => {}
            _ => {
                _ = session
                    .input(action.name, *rng.pick(&[Press::Down, Press::Down, Press::Repeat, Press::Up]).unwrap())
            }
        }
        _ = session.play();
        _ = session.advance(rng.below(100_000));
        _ = (0..PATIENCE).try_for_each(|_| session.work());
        session.cancel();
        buttons(&json(&session.take_mail()), &mut offered);
    }
}

fn is_trying_a_draft(session: &dyn Console) -> bool {
    json(&session.screen()).to_string().contains("Back to the editor")
}

fn replayed(game: &Listing, shared: &str) -> Box<dyn Console> {
    let mut session = game.start(&[("shared", shared)]).unwrap();
    session.step(session.replay_length().unwrap_or(0).into()).unwrap();
    assert_eq!(session.divergence(), None);
    session
}

#[test]
fn random_play_in_every_mode_never_panics_and_shares_exactly() {
    let mut refused = Vec::new();
    for game in GAMES {
        let settings = settings(game);
        for (seed, setting) in (0..).zip(&settings) {
            let mut rng = Rng::new(seed);
            let seed = seed.to_string();
            let others = [rng.pick(&settings).unwrap(), rng.pick(&settings).unwrap(), setting];
            let mut attributes: Vec<(&str, &str)> = others.iter().map(|(name, value)| (*name, &**value)).collect();
            attributes.push(("seed", &seed));
            println!("{} {attributes:?}", game.id);
            // Some options exclude each other.
            let Ok(mut session) = game.start(&attributes).or_else(|_| game.start(&attributes[2..])) else {
                refused.push(format!("{} {}={}", game.id, setting.0, setting.1));
                continue;
            };
            play_at_random(game, &mut *session, &mut rng, 150);
            match session.save() {
                Ok(Some(save)) => _ = game.start(&[("resume", &save)]).unwrap(),
                Ok(None) => {}
                // Life says so of a fill, or of an explosive rule's growth, that no save or link could hold.
                Err(error) if error.message().contains("pattern is too large") => continue,
                Err(error) => panic!("{error}"),
            }
            match session.share() {
                Ok(shared) => {
                    session.step(session.replay_length().unwrap_or(0).into()).unwrap();
                    let again = replayed(game, &shared);
                    let difference = format!("{} is not {}", again.state(), session.state());
                    // A draft alone is shared without the moves that its author or the solver has tried on it.
                    if again.hash() != session.hash() {
                        session.restart().unwrap();
                        assert!(is_trying_a_draft(&*session), "{difference}");
                    }
                    assert_eq!(again.hash(), session.hash(), "{difference}");
                }
                Err(error) => {
                    let is_flawed_draft = UNSHAREABLE.iter().any(|word| error.message().contains(word));
                    assert!(session.screen().controls.is_editing && is_flawed_draft, "{error}");
                }
            }
        }
    }
    // Each of these is within its option's range, and makes no game with the other options at their defaults.
    assert_eq!(refused, ["sokoban level=1000000"]);
}

#[test]
fn a_seek_either_way_gives_the_state_of_playing_there() {
    for game in GAMES.iter().filter(|game| (game.declaration)().is_played) {
        let mut played = game.start(&[("seed", "3"), ("autoplay", "")]).unwrap();
        let hashes = [130, 370, 100].map(|ticks| played.step(ticks).map(|()| played.hash()).unwrap());
        let mut replay = game.start(&[("shared", &played.share().unwrap())]).unwrap();
        for (tick, hash) in [(600, hashes[2]), (130, hashes[0]), (500, hashes[1])] {
            let filled = Filled { slider: tick, ..Filled::default() };
            replay.press_button(ReplayCommand::Seek.into(), &filled, Press::Down).unwrap();
            replay.finish_work().unwrap();
            assert_eq!(replay.hash(), hash, "{} at {tick}", game.id);
            assert!(replay.draw(FRAME.0, FRAME.1, &Look::new(true)).is_some());
        }
    }
}

#[test]
fn the_preview_and_the_daily_challenge_open_and_fill_any_frame() {
    for game in GAMES {
        let declaration = (game.declaration)();
        for attributes in [Some(declaration.preview), declaration.daily].into_iter().flatten() {
            let mut session =
                game.start(&[&attributes[..], &[("seed", "20260131"), ("autoplay", "")]].concat()).unwrap();
            let start = session.hash();
            session.step(200).unwrap();
            assert_ne!(session.hash(), start, "{} stands still under autoplay", game.id);
            for (width, height) in [(1, 1), (3, 200), (333, 211)] {
                session.invalidate();
                let frame = session.draw(width, height, &Look::new(false)).unwrap();
                assert!(frame.pixels().iter().all(|pixel| pixel >> 24 == 255), "{} at {width} x {height}", game.id);
            }
        }
    }
}

#[test]
fn declarations_are_consistent() {
    for game in GAMES {
        let declaration = (game.declaration)();
        let mut keys: Vec<&str> =
            declaration.actions.iter().flat_map(|action| action.keys.split_whitespace()).collect();
        keys.sort_unstable();
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{} binds a key twice: {keys:?}", game.id);
        for option in declaration.options {
            let taken =
                ["seed", "theme", "controls", "autoplay", "data", "src", "shared", "save", "sound", "title", "id"];
            assert!(!taken.contains(&option.name), "{} {}", game.id, option.name);
            game.start(&[(option.name, &option.default)]).unwrap();
        }
    }
}

#[test]
fn the_catalogue_has_every_file_in_levels_and_each_revision_once() {
    for game in GAMES {
        let revisions = game.catalogue.revisions();
        let listed: BTreeSet<String> =
            revisions.iter().flat_map(|each| each.files).map(|file| file.path.into()).collect();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(game.id);
        let names = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().file_name());
        assert_eq!(listed, names.map(|name| format!("{}/{}", game.id, name.display())).collect());
        assert_eq!(revisions.iter().map(|each| each.id()).collect::<BTreeSet<_>>().len(), revisions.len());
        (1..=game.catalogue.newest_version()).for_each(|version| game.catalogue.check_version(version).unwrap());
    }
}

/// The guard of stored links: a change that breaks one of these needs a new rules version, not a new recording.
#[test]
fn kept_recordings_end_as_they_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recordings");
    let mut seen = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let recording: Value = serde_json::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let shared = recording["shared"].as_str().unwrap();
        let game = GAMES.iter().find(|game| game.id == share::game_of(shared)).unwrap();
        let state: Value = serde_json::from_str(&replayed(game, shared).state()).unwrap();
        assert_eq!(kept::compare("state", &state, &recording["expect"]), Ok(()), "{}", path.display());
        seen.push(game.id);
    }
    for game in GAMES {
        assert!(seen.contains(&game.id), "{} has no kept recording", game.id);
    }
}
