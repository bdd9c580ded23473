use super::*;

fn link_from(session: &Session<Catch>) -> String {
    session.challenge().unwrap().shared
}

fn invited(link: &str) -> Session<Catch> {
    fresh(&[("shared", link), ("standalone", "")])
}

fn title(session: &Session<Catch>) -> String {
    let screen = session.screen();
    screen.ending.or(screen.invitation).unwrap().title
}

fn ghost_tick(session: &Session<Catch>) -> Option<u32> {
    session.run.ghost.as_ref().map(|ghost| ghost.run.tick)
}

#[test]
fn a_link_is_played_against_its_ghost_and_answered() {
    let friend = finished(3, &MemoryStore::default());
    let score = field(&friend, "score").as_u64().unwrap() as u32;
    assert_eq!(friend.challenge().unwrap().boast, Some(score.to_string()));
    let mut session = invited(&link_from(&friend));
    assert_eq!(title(&session), format!("Can you beat {score}?"));

    choose(&mut session, "Play");
    assert_eq!(session.screen().stats[1], Stat::new("To beat", score));
    for (drops, verdict) in [(1, "Your friend wins"), (3, "A tie"), (5, "You beat your friend!")] {
        catch(&mut session, drops);
        assert_eq!(ghost_tick(&session), Some(session.run.tick.min(friend.run.tick)));
        lose(&mut session);
        assert_eq!(title(&session), verdict);
        if drops < 5 {
            choose(&mut session, "Try again");
        }
    }
    assert_eq!(title(&invited(&link_from(&session))), format!("Can you beat {}?", field(&session, "score")));
    choose(&mut session, "New game");
    assert_eq!((session.phase(), ghost_tick(&session)), (Phase::Ready, None));
}

#[test]
fn the_ghost_comes_back_with_a_saved_game() {
    let link = link_from(&finished(3, &MemoryStore::default()));
    let mut session = invited(&link);
    choose(&mut session, "Play");
    catch(&mut session, 2);
    let save = session.save().unwrap().unwrap();
    let mut resumed = fresh(&[("shared", &link), ("resume", &save)]);
    resumed.finish_work().unwrap();
    assert_eq!(ghost_tick(&resumed), Some(140));

    let mut another = fresh(&[("seed", "6")]);
    catch(&mut another, 2);
    assert_eq!(ghost_tick(&fresh(&[("shared", &link), ("resume", &another.save().unwrap().unwrap())])), None);
}

#[test]
fn only_a_persons_own_score_is_a_challenge() {
    let mut watched = fresh(&[("autoplay", "")]);
    watched.step(500).unwrap();
    assert_eq!(watched.challenge().unwrap().boast, None);
    assert!(invited(&link_from(&watched)).screen().invitation.is_none());

    let link = link_from(&finished(3, &MemoryStore::default()));
    assert!(fresh(&[("shared", &link)]).screen().invitation.is_none(), "a replay in a post stays a replay");
    let mut session = invited(&link);
    choose(&mut session, "Watch");
    assert_eq!((session.phase(), session.challenge().unwrap().boast), (Phase::Playing, None));
}
