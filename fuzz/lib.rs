//! What the fuzz targets share. Any text may be refused; none may panic, hang or swell.

use pocket_arcade::internal::{About, GAMES, Look, Options, Session, Setup, encode, seal};

/// Bounds the work that a valid but huge input may ask for.
const SLICES: usize = 8;

fn game(id: &str) -> &'static About {
    GAMES.iter().find(|about| about.id == id).expect("a registered game")
}

/// Loads a text into a running game, as a dropped file is. A refusal must leave the game as it was.
pub fn load(id: &str, attributes: &[(&str, &str)], text: &str) {
    let mut session = Session::new(game(id), attributes).expect("valid attributes");
    let before = session.hash();
    match session.load(text) {
        Ok(()) => exercise(session),
        Err(_) => assert_eq!(session.hash(), before),
    }
}

pub fn moves(text: &str) {
    const LEVEL: &str = "#######\n#     #\n# @$ .#\n#     #\n#######\n";
    load("sokoban", &[("data", LEVEL)], text);
    load("sokoban", &[("data", LEVEL)], &format!("{LEVEL}Solution\n{text}"));
}

/// Tries the bytes as a text, and as a body in a sound envelope, since a fuzzer would never get past the checksum.
pub fn shared(bytes: &[u8]) {
    let Some((&choice, body)) = bytes.split_first() else { return };
    let about = GAMES[usize::from(choice) % GAMES.len()];
    open(about, "shared", &String::from_utf8_lossy(body));
    open(about, "shared", &seal(about.id, body).unwrap_or_default());
}

/// The text is the game's id and a `name=value` line for each option; then a zero, content, a zero and a position.
pub fn save(text: &str) {
    let mut parts = text.splitn(3, '\0');
    let [head, content, position] = [(); 3].map(|()| parts.next().unwrap_or(""));
    let Some(about) = GAMES.iter().find(|about| head.starts_with(about.id)) else { return };
    let mut options = Options::defaults(about.options);
    for (name, value) in head.lines().filter_map(|line| line.split_once('=')) {
        _ = options.set(name, value);
    }
    let content = Some(content.into()).filter(|_| !content.is_empty());
    let setup = Setup { seed: 1, options, content, position: position.into(), rules: about.rules };
    open(about, "resume", &encode(about, &setup, &Default::default(), 0, false).unwrap_or_default());
}

fn open(about: &'static About, attribute: &str, text: &str) {
    if let Ok(session) = Session::new(about, &[(attribute, text)]) {
        exercise(session);
    }
}

fn exercise(mut session: Session) {
    _ = session.begin_steps(24);
    for _ in 0..SLICES {
        if session.is_busy() {
            _ = session.work();
        }
    }
    session.cancel();
    session.draw(48, 36, &Look::new(false));
    _ = (session.state(), session.screen());
}
