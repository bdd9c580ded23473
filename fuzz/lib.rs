//! What the fuzz targets share. Any text may be refused; none may panic, hang or swell.

use pocket_arcade::internal::share::{self, Shared};
use pocket_arcade::internal::{Console, File, GAMES, Listing, Look, Result, Setup};

/// Bounds the work that a valid but huge input may ask for.
const SLICES: usize = 8;

fn game(id: &str) -> &'static Listing {
    GAMES.iter().find(|listing| listing.id == id).expect("a registered game")
}

/// Loads a text into a running game, as a dropped file is. A refusal must leave the game as it was.
pub fn load(id: &str, attributes: &[(&str, &str)], text: &str) {
    let mut session = game(id).start(attributes).expect("valid attributes");
    let before = session.hash();
    match session.load(File::new("", text)).and_then(|()| work(&mut *session)) {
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
    let listing = GAMES[usize::from(choice) % GAMES.len()];
    open(listing, "shared", &String::from_utf8_lossy(body));
    open(listing, "shared", &share::seal(listing.id, body).unwrap_or_default());
}

/// The text is the game's id and a `name=value` line for each option; then a zero, content, a zero and details.
pub fn save(text: &str) {
    let mut parts = text.splitn(3, '\0');
    let [head, content, details] = [(); 3].map(|()| parts.next().unwrap_or(""));
    let Some(listing) = GAMES.iter().find(|listing| head.starts_with(listing.id)) else { return };
    let options = head.lines().filter_map(|line| line.split_once('='));
    let options = options.map(|(name, value)| (name.into(), value.into())).collect();
    let content = Some(content.into()).filter(|_| !content.is_empty());
    let setup = Setup { seed: 1, options, content, details: details.into(), version: 1 };
    let save = Shared { setup, log: Default::default(), ticks: 0, is_assisted: false, standing: None };
    let save = share::encode(listing.id, save).unwrap_or_default();
    _ = (listing.inspect)(&save);
    open(listing, "resume", &save);
}

fn open(listing: &Listing, attribute: &str, text: &str) {
    if let Ok(session) = listing.start(&[(attribute, text)]) {
        exercise(session);
    }
}

fn work(session: &mut dyn Console) -> Result<()> {
    (0..SLICES).try_for_each(|_| session.work())
}

fn exercise(mut session: Box<dyn Console>) {
    _ = session.begin_steps(24).and_then(|()| work(&mut *session));
    session.cancel();
    session.draw(48, 36, &Look::new(false));
    _ = (session.state(), session.screen());
}
