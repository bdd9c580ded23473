//! A friend's challenge: the game of their link again, beside the ghost of their play.

use std::cmp::Ordering;

use serde::Serialize;
use tsify::Tsify;

use super::opening::identity;
use super::run::Run;
use super::{Kind, Session};
use crate::engine::text::grouped;
use crate::engine::{
    Button, Ending, EngineCommand, Frame, Look, Phase, Playable, Purpose, ReplayCommand, Result, Stat, share,
};

/// A replay that keeps step with the player's game, and never touches it.
pub struct Ghost<G: Playable> {
    /// The friend's shared text.
    pub text: String,
    pub run: Run<G>,
    score: u64,
}

/// What Share sends.
#[derive(Serialize, Tsify)]
pub struct Challenge {
    pub shared: String,
    /// What follows "Beat my", if the game is one to boast of.
    pub boast: Option<String>,
}

impl<G: Playable> Ghost<G> {
    fn of(text: &str) -> Result<Option<Box<Self>>> {
        let run = Run::from_link(text)?;
        Ok(run.score_to_beat().map(|score| Box::new(Self { text: text.into(), run, score })))
    }

    pub fn stat(&self) -> Stat {
        Stat::new("To beat", grouped(self.score))
    }

    /// Rewrites the game's own ending, to say who won.
    pub fn judge(&self, score: u64, ending: &mut Ending) {
        let title = match score.cmp(&self.score) {
            Ordering::Greater => "You beat your friend!",
            Ordering::Equal => "A tie",
            Ordering::Less => "Your friend wins",
        };
        ending.title = title.into();
        ending.rows = vec![Stat::new("You", grouped(score)), Stat::new("Friend", grouped(self.score))];
        ending.next = Some(Button::new("Try again", EngineCommand::RestartNow));
        ending.more = vec![Button::new("New game", ReplayCommand::Leave)];
    }
}

impl<G: Playable> Run<G> {
    /// One person played it, unaided.
    fn is_solo(&self) -> bool {
        self.game.controls().seats == 1 && !self.kind.is_assisted(&self.game)
    }

    /// Of a replay that can be played against.
    pub(super) fn score_to_beat(&self) -> Option<u64> {
        Some(self.viewer()?.claimed?.score).filter(|&score| score > 0 && self.is_solo())
    }

    /// Only a played game has one, and saying so leaves all that follows out of the others' scripts.
    pub(super) fn ghost(&self) -> Option<&Ghost<G>> {
        self.ghost.as_deref().filter(|_| G::Kind::IS_PLAYED)
    }

    pub(super) fn draw_ghost(&mut self, frame: &mut Frame, look: &Look) {
        if let Some(ghost) = self.ghost.as_deref().filter(|_| G::Kind::IS_PLAYED) {
            self.game.draw_ghost(&ghost.run.game, frame, look);
        }
    }

    /// Brings the ghost a slice of the way to this game's tick.
    pub(super) fn lead_ghost(&mut self) {
        if let Some(Ghost { run, .. }) = self.ghost.as_deref_mut().filter(|_| G::Kind::IS_PLAYED) {
            let tick = self.tick.min(run.length());
            run.tick = run.kind.seek(&mut run.game, run.tick, tick);
        }
    }
}

impl<G: Playable> Session<G> {
    pub fn challenge(&self) -> Result<Challenge> {
        let is_own = self.run.viewer().is_none() && !self.run.kind.is_assisted(&self.run.game);
        Ok(Challenge {
            shared: share::encode(G::ABOUT.id, self.run.shared(self.captured(Purpose::Challenge)?))?,
            boast: G::Kind::boast(&self.run.game).filter(|_| is_own),
        })
    }

    /// Starts the game of a shared text afresh, against its ghost.
    pub(super) fn take_up(&mut self, text: &str) -> Result<()> {
        let Some(ghost) = Ghost::<G>::of(text)? else { return Ok(()) };
        let run = Run::new(ghost.run.setup.clone())?;
        self.begin(Run { ghost: Some(ghost), ..run })
    }

    /// Gives a saved game its ghost back, if it was being played against the link that the page still has.
    pub(super) fn recall_ghost(&mut self, text: &str) {
        let is_same_game = |ghost: &Ghost<G>| identity(&ghost.run.setup) == identity(&self.run.setup);
        self.run.ghost = Ghost::of(text).unwrap_or(None).filter(|ghost| self.run.is_solo() && is_same_game(ghost));
    }

    /// The card that a friend's link opens on.
    pub(super) fn invitation(&self) -> Option<Ending> {
        if self.phase() != Phase::Ready {
            return None;
        }
        if !G::Kind::IS_PLAYED {
            return G::Kind::invitation(&self.run.game);
        }
        let score = self.run.score_to_beat().filter(|_| self.fills_page)?;
        Some(Ending {
            title: format!("Can you beat {}?", grouped(score)),
            text: "Play the very same game, against your friend's ghost.".into(),
            next: Some(Button::new("Play", ReplayCommand::TakeUp)),
            more: vec![Button::new("Watch", EngineCommand::RestartNow)],
            ..Ending::default()
        })
    }
}
