//! Nothing is thrown away unasked.

use super::*;

fn in_progress(drops: u32, store: &MemoryStore) -> (Session<Catch>, Value) {
    let mut session = open(&[], store);
    catch(&mut session, drops);
    let state = json(&session.state());
    (session, state)
}

#[test]
fn a_restart_or_a_change_of_options_can_be_undone() {
    for change in [EngineCommand::Restart, EngineCommand::ApplyOptions] {
        let (mut session, before) = in_progress(3, &MemoryStore::default());
        session.order(change, &filled(&[("lanes", "3")])).unwrap();
        assert_eq!(field(&session, "score"), 0);
        choose(&mut session, "Undo");
        assert_eq!(json(&session.state()), before);
    }
}

#[test]
fn many_restarts_do_not_push_out_a_long_game() {
    let (mut session, before) = in_progress(3, &MemoryStore::default());
    for _ in 0..20 {
        session.restart().unwrap();
        session.step(5).unwrap();
    }
    choose(&mut session, "Earlier games");
    let oldest = testing::buttons_of(testing::shown_panel(&mut session)).pop().unwrap();
    session.order(oldest.order.clone(), &Filled::default()).unwrap();
    assert_eq!(json(&session.state()), before);
}

#[test]
fn a_game_that_is_over_or_has_not_begun_is_not_set_aside() {
    for mut session in [fresh(&[]), finished(1, &MemoryStore::default())] {
        session.restart().unwrap();
        assert_eq!(said(&mut session), [""; 0]);
    }
}

#[test]
fn watching_a_record_or_taking_it_over_spares_the_game_in_progress() {
    let store = MemoryStore::default();
    finished(4, &store);
    for way_back in [&["Leave"][..], &["Take over", "Back to my last game"]] {
        let (mut session, before) = in_progress(1, &store);
        let save = session.save().unwrap();
        choose(&mut session, "Best scores");
        choose(&mut session, "Watch");
        assert_eq!(session.save().unwrap(), save);
        session.step(140).unwrap();
        assert_eq!(field(&session, "score"), 2);
        way_back.iter().for_each(|label| choose(&mut session, label));
        assert_eq!(json(&session.state()), before);
    }
}

#[test]
fn a_pasted_text_link_or_snippet_opens_and_spares_the_game_in_progress() {
    let text = finished(2, &MemoryStore::default()).share().unwrap();
    for pasted in [
        format!(" {}\n{}\n", &text[..30], &text[30..]),
        format!("https://example.org/#example&shared={text}&theme=dark"),
        format!("<script src=\"example.js\"></script>\n<arcade-example shared=\"{text}\"></arcade-example>"),
    ] {
        let (mut session, before) = in_progress(1, &MemoryStore::default());
        session.paste(&pasted).unwrap();
        session.step(999).unwrap();
        assert_eq!(field(&session, "score"), 2);
        choose(&mut session, "Back to my game");
        assert_eq!(json(&session.state()), before);
    }
}

#[test]
fn a_restart_while_a_save_resumes_gives_a_new_game_and_keeps_the_save() {
    let (mut played, before) = in_progress(9, &MemoryStore::default());
    let mut session = fresh(&[("resume", &played.save().unwrap().unwrap())]);
    session.work().unwrap();
    session.restart().unwrap();
    assert_eq!((session.is_busy(), field(&session, "tick")), (false, literal!(0)));
    choose(&mut session, "Undo");
    session.finish_work().unwrap();
    assert_eq!(json(&session.state()), before);
}

#[test]
fn an_adopted_save_is_an_earlier_game() {
    let (mut played, before) = in_progress(2, &MemoryStore::default());
    let mut session = fresh(&[]);
    session.adopt(&played.save().unwrap().unwrap()).unwrap();
    assert_eq!(session.phase(), Phase::Ready);
    choose(&mut session, "Back to my last game");
    session.finish_work().unwrap();
    assert_eq!(json(&session.state()), before);
}
