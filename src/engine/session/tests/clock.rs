//! The clock, drawing, restarts and refusals.

use super::*;

#[test]
fn the_clock_runs_only_while_playing() {
    let mut session = fresh(&[]);
    session.advance(50_000).unwrap();
    assert_eq!((session.phase(), field(&session, "tick")), (Phase::Ready, literal!(0)));
    session.play().unwrap();
    session.advance(50_000).unwrap();
    session.pause();
    session.advance(50_000).unwrap();
    assert_eq!((session.phase(), field(&session, "tick")), (Phase::Paused, literal!(3)));
    assert!(!session.wants_frames());
}

#[test]
fn nothing_is_drawn_twice() {
    let (mut session, look) = (fresh(&[]), Look::new(false));
    assert!(session.draw(40, 30, &look).is_some());
    session.advance(50_000).unwrap();
    assert!(session.draw(40, 30, &look).is_none());
    assert!(session.draw(41, 30, &look).is_some());
}

#[test]
fn restart_keeps_a_given_seed_and_changes_any_other() {
    for (attributes, repeats) in [(&[("seed", "5")][..], true), (&[], false)] {
        let mut session = fresh(attributes);
        let first = session.hash();
        session.step(9).unwrap();
        session.restart().unwrap();
        assert_eq!((session.phase(), session.hash() == first), (Phase::Ready, repeats));
    }
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_game_alone() {
    let mut session = fresh(&[]);
    catch(&mut session, 1);
    let before = json(&session.state());
    let mut apply = |lanes| session.order(EngineCommand::ApplyOptions, &filled(&[("lanes", lanes)]));
    assert!(apply("12").unwrap_err().message().contains("Lanes must be"));
    apply("5").unwrap();
    assert!(session.paste("text").unwrap_err().message().contains("opens no files"));
    assert!(session.input("jump", Press::Down).unwrap_err().message().contains("\"jump\""));
    assert_eq!(json(&session.state()), before);
    assert!(Session::<Catch>::new(&[("seed", "-1")]).err().unwrap().message().contains("seed must be"));
}
