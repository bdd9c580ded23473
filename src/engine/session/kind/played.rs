//! The session's side of a played game: recording its inputs, playing them back, and seeking in them.

use std::task::Poll;

use super::snapshots::Snapshots;
use super::{Kind, Tape};
use crate::engine::session::run::Source;
use crate::engine::text::grouped;
use crate::engine::{
    Ending, Hands, Host, Played, Purpose, Result, Revision, Rules, Setup, Slices, Standing, StateHash, Steps, TickInput,
};

/// No pilot thinks in a seek, so even the busiest rules do these in a few milliseconds.
const TICKS_A_SLICE: u32 = 16;

pub struct AsPlayed<G: Played> {
    tape: Tape,
    /// They are taken only as a tape is watched, so that live play never allocates for them.
    snapshots: Snapshots<G::Rules>,
}

impl<G: Played> AsPlayed<G> {
    fn play_back(&mut self, rules: &mut G::Rules, tick: u32) -> <G::Rules as Rules>::Events {
        let events = rules.tick(&self.tape.log.play(tick));
        match self.tape.source {
            Source::Rewound(end) if end == tick + 1 => self.tape.go_live(),
            Source::Rewound(_) | Source::Replay(_) => self.snapshots.offer(tick + 1, rules, self.tape.log.playhead),
            Source::Resume(_) | Source::Live => {}
        }
        events
    }
}

impl<G: Played> Kind<G> for AsPlayed<G> {
    const IS_PLAYED: bool = true;

    fn new(game: &G, tape: Option<Tape>) -> Self {
        Self { tape: tape.unwrap_or_else(Tape::blank), snapshots: Snapshots::new(game.rules()) }
    }

    fn tape(&self) -> Option<&Tape> {
        Some(&self.tape)
    }

    fn tape_mut(&mut self) -> Option<&mut Tape> {
        Some(&mut self.tape)
    }

    fn tick(&mut self, game: &mut G, tick: u32, (mut input, hands): (TickInput, Hands), host: &mut Host<G>) {
        let events = if self.tape.is_live() {
            game.steer(&mut input, hands);
            self.tape.is_assisted |= !hands.are_all_human();
            self.tape.log.record(tick, &input);
            game.rules_mut().tick(&input)
        } else {
            self.play_back(game.rules_mut(), tick)
        };
        game.react(events, host);
    }

    fn seek(&mut self, game: &mut G, from: u32, to: u32) -> u32 {
        if to < from && self.tape.is_live() {
            self.tape.source = Source::Rewound(from);
            self.tape.is_assisted = true;
        }
        let mut tick = from;
        let snapshot = self.snapshots.last_by(to);
        if to < from || snapshot.tick > from {
            game.rules_mut().clone_from(&snapshot.rules);
            self.tape.log.playhead = snapshot.playhead;
            tick = snapshot.tick;
        }
        let stop = to.min(tick + TICKS_A_SLICE);
        while tick < stop && !self.tape.is_live() && !game.rules().is_over() {
            self.play_back(game.rules_mut(), tick);
            tick += 1;
        }
        game.rules_jumped();
        tick
    }

    fn go_live(&mut self, game: &mut G, tick: u32) {
        self.tape.go_live();
        self.tape.is_assisted = true;
        self.snapshots.forget_after(tick);
        game.drop_plans();
    }

    fn take_over(game: &mut G, host: &mut Host<G>) {
        game.take_over(host);
    }

    fn is_due(game: &G, seat: usize) -> bool {
        game.is_due(seat)
    }

    fn waits_for_input(game: &G) -> bool {
        game.waits_for_input()
    }

    fn boast(game: &G) -> Option<String> {
        let score = game.rules().standing().score;
        (score > 0 && game.controls().seats == 1).then(|| grouped(score))
    }

    fn invitation(_: &G) -> Option<Ending> {
        None
    }

    fn steps(_: &G, tick: u32) -> Steps {
        Steps { now: tick.into(), closing_ticks: 1, ..Steps::default() }
    }

    fn go_to(_: &mut G, _: u128, _: &mut Host<G>) -> Result<bool> {
        Ok(false)
    }

    fn jump(_: &mut G, _: u128, _: &mut Host<G>) -> Result<bool> {
        Ok(false)
    }

    fn restart(_: &mut G, host: &mut Host<G>) {
        host.start(host.new_setup());
    }

    fn pace(game: &G) -> Option<u32> {
        Some(game.pace())
    }

    fn standing(game: &G) -> Standing {
        game.rules().standing()
    }

    fn is_assisted(&self, _: &G) -> bool {
        self.tape.is_assisted
    }

    fn is_over(game: &G) -> bool {
        game.rules().is_over()
    }

    /// A game that is only watched holds nothing of the player's.
    fn has_progress(game: &G, ticks: u32) -> bool {
        ticks > 0 && game.controls().seats > 0
    }

    fn hash(game: &G, hash: &mut StateHash) {
        game.rules().hash(hash);
    }

    fn capture(game: &G, setup: &mut Setup<G::Options>, _: Purpose) -> Result<()> {
        setup.details = game.revision().map(Revision::id).unwrap_or_default();
        Ok(())
    }

    fn capture_in_slices(_: &G, mut setup: Setup<G::Options>) -> Slices<G, Setup<G::Options>> {
        Box::new(move |game| Self::capture(game, &mut setup, Purpose::Save).map(|()| Poll::Ready(setup.clone())))
    }
}
