//! Skins: which is shown, how they are unlocked, and that each draws everything.

use super::challenges::{visit, win_the_first};
use crate::engine::testing::{click, filled, press};
use crate::engine::{Choice, Colour, Frame, Look, MemoryStore, Phase, Session, Store};
use crate::games::snake::game::SnakeGame;
use crate::games::snake::screens::SnakeCommand;
use crate::games::snake::skins::Skin;

fn picture(session: &mut Session<SnakeGame>, look: &Look) -> Frame {
    session.invalidate();
    session.draw(120, 120, look).unwrap().clone()
}

/// The skin whose attribute gives the same picture.
fn shown(store: &MemoryStore, attributes: &[(&str, &str)], look: &Look) -> Option<Skin> {
    let seen = picture(&mut visit(store, attributes), look);
    let named = |skin: &Skin| picture(&mut visit(store, &[attributes, &[("skin", skin.name())]].concat()), look);
    Skin::all().into_iter().find(|skin| named(skin) == seen)
}

#[test]
fn figures_and_a_pages_colours_keep_the_original_unless_a_skin_is_named() {
    let (mut store, plain, mut tinted) = (MemoryStore::default(), Look::new(false), Look::new(false));
    tinted.palette.accent = Colour::hex(0x008080);
    assert_eq!(shown(&store, &[], &plain), Some(Skin::Garden));
    store.keep("skin1", 0, "reef").unwrap();
    assert_eq!(shown(&store, &[], &plain), Some(Skin::Reef));
    assert_eq!(shown(&store, &[], &tinted), Some(Skin::Original));
    assert_eq!(shown(&store, &[("figure", "")], &plain), Some(Skin::Original));
    assert_eq!(shown(&store, &[("figure", ""), ("skin", "neon")], &tinted), Some(Skin::Neon));
    store.keep("skin1", 0, "damaged").unwrap();
    assert_eq!(shown(&store, &[], &plain), Some(Skin::Garden));
}

#[test]
fn a_third_win_unlocks_a_skin_and_the_choice_is_remembered() {
    let mut store = MemoryStore::default();
    for key in ["medal1:2", "medal1:3"] {
        store.keep(key, 1, "").unwrap();
    }
    let mut session = visit(&store, &[("challenge", "1")]);
    press(&mut session, "skins");
    let refusal = click(&mut session, "Dunes", &filled(&[])).unwrap_err();
    assert_eq!(refusal.message(), "Win 3 challenges to unlock Dunes");
    win_the_first(&mut session, 0);
    assert!(session.screen().ending.unwrap().rows.iter().any(|row| (row.label, &*row.value) == ("New skin", "Dunes")));
    click(&mut session, "Skins", &filled(&[])).unwrap();
    click(&mut session, "Dunes", &filled(&[])).unwrap();
    assert_eq!(shown(&store, &[], &Look::new(true)), Some(Skin::Dunes));
}

#[test]
fn every_skin_draws_every_pixel_of_a_game_at_any_size() {
    for skin in Skin::all() {
        for (number, width, height) in [("24", 130, 250), ("23", 250, 130), ("20", 3, 2)] {
            let attributes = [("challenge", number), ("skin", skin.name()), ("autoplay", "")];
            let mut session = visit(&MemoryStore::default(), &attributes);
            session.play().unwrap();
            for _ in 0..60 {
                session.advance(70_000).unwrap();
                session.draw(width, height, &Look { phase: Phase::Playing, ..Look::new(false) });
                assert!(session.frame().pixels().iter().all(|pixel| pixel >> 24 == 255));
            }
        }
    }
}

#[test]
fn every_card_has_a_picture_of_its_own() {
    let mut session = visit(&MemoryStore::default(), &[]);
    let count = SnakeCommand::pictured().len();
    let pictures: Vec<_> = (0..count as u32).map(|card| session.thumbnail(card, 96, 72, &Look::new(false))).collect();
    for (index, picture) in pictures.iter().enumerate() {
        assert!(picture.pixels().iter().all(|pixel| pixel >> 24 == 255), "{index}");
        assert!(!pictures[..index].contains(picture), "{index}");
    }
}
