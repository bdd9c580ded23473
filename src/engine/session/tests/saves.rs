//! Saves and best scores.

use super::*;
use crate::games::example::LISTING;

#[test]
fn a_save_resumes_paused_and_plays_on() {
    let mut played = fresh(&[("lanes", "7")]);
    catch(&mut played, 3);
    let mut resumed = fresh(&[("resume", &played.save().unwrap().unwrap())]);
    resumed.finish_work().unwrap();
    assert_eq!(json(&resumed.state()), json(&played.state()));
    catch(&mut resumed, 1);
    assert_eq!(field(&resumed, "score"), 4);
}

#[test]
fn a_save_in_slices_holds_one_moment_of_a_game_that_goes_on() {
    let mut played = fresh(&[]);
    let text = loop {
        catch(&mut played, 1);
        if let SaveStep::Done { text } = played.save_a_slice().unwrap() {
            break text;
        }
    };
    let resumed = Session::<Catch>::new(&[("resume", &text)]).unwrap();
    assert_eq!((field(&resumed, "score"), field(&resumed, "tick")), (literal!(2), literal!(140)));
}

#[test]
fn the_save_of_a_finished_game_keeps_only_its_options() {
    let mut played = fresh(&[("lanes", "8")]);
    catch(&mut played, 1);
    let has_progress =
        |session: &mut Session<Catch>| (LISTING.inspect)(&session.save().unwrap().unwrap()).unwrap().has_progress;
    assert!(has_progress(&mut played));
    lose(&mut played);
    assert!(!has_progress(&mut played));
    let resumed = fresh(&[("resume", &played.save().unwrap().unwrap())]);
    assert_eq!((resumed.phase(), resumed.embed_attributes().unwrap()), (Phase::Ready, vec![("lanes", "8".into())]));
}

#[test]
fn a_game_behind_a_replay_is_still_saved() {
    let mut played = fresh(&[]);
    catch(&mut played, 1);
    let link = played.share().unwrap();
    catch(&mut played, 1);
    let save = played.save().unwrap();
    played.paste(&link).unwrap();
    assert!(played.replay_length().is_some() && save.is_some());
    assert_eq!(played.save().unwrap(), save);
}

#[test]
fn the_best_score_stands() {
    let store = MemoryStore::default();
    let last_row = |session: Session<Catch>| session.screen().ending.unwrap().rows.pop().unwrap();
    assert_eq!(last_row(finished(4, &store)), Stat::new("New best", 4));
    assert_eq!(last_row(finished(2, &store)), Stat::new("Best", 4));
    assert_eq!(store.get("best:Score").unwrap().rank, 4);
}

#[test]
fn a_best_score_that_storage_refuses_says_so() {
    let mut session = with_full_storage();
    catch(&mut session, 1);
    lose(&mut session);
    assert_eq!(session.screen().ending.unwrap().rows.pop().unwrap().label, "New best, not saved");
    assert_eq!(said(&mut session), ["Not saved. Storage is full."]);
}
