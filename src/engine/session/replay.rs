//! The replay viewer: playing a tape back, seeking in it, and taking over.

use super::run::{Haste, Run};
use super::{Kind, Session, Transport};
use crate::engine::text::{duration, grouped};
use crate::engine::{Button, Filled, Icon, Notice, Outcome, Playable, ReplayCommand, Result, Standing};

#[derive(Clone, Copy)]
struct Speed {
    percent: u32,
    label: &'static str,
}

const SPEEDS: [Speed; 6] = [
    Speed { percent: 100, label: "1×" },
    Speed { percent: 200, label: "2×" },
    Speed { percent: 400, label: "4×" },
    Speed { percent: 800, label: "8×" },
    Speed { percent: 25, label: "¼×" },
    Speed { percent: 50, label: "½×" },
];

pub struct Viewer {
    /// The tape's length in ticks.
    pub end: u32,
    /// How the game stood at that tick when it was shared.
    pub claimed: Option<Standing>,
    /// A place in `SPEEDS`.
    speed: usize,
}

impl Viewer {
    pub fn new(end: u32, claimed: Option<Standing>) -> Self {
        Self { end, claimed, speed: 0 }
    }

    /// "A replay of 1:05. Score 12, won."
    pub fn summary(&self) -> String {
        let length = duration(self.end.next_multiple_of(60));
        let Some(Standing { score, outcome }) = self.claimed else { return format!("A replay of {length}.") };
        let end = match outcome {
            Outcome::Unfinished => ", unfinished",
            Outcome::Won => ", won",
            Outcome::Lost | Outcome::Ended => "",
        };
        format!("A replay of {length}. Score {}{end}.", grouped(score))
    }

    pub fn percent(&self) -> u32 {
        SPEEDS[self.speed].percent
    }
}

impl<G: Playable> Session<G> {
    /// The length in ticks of the replay on show.
    pub fn replay_length(&self) -> Option<u32> {
        self.run.viewer().map(|viewer| viewer.end)
    }

    /// A sentence for the player, if the replay has come to an end that is not the one that was shared.
    pub fn divergence(&self) -> Option<String> {
        let viewer = self.run.viewer().filter(|_| !self.run.can_tick())?;
        let claimed = viewer.claimed?;
        let is_faithful = self.run.tick == viewer.end && G::Kind::standing(&self.run.game) == claimed;
        let score = || grouped(claimed.score);
        (!is_faithful)
            .then(|| format!("This replay went differently from the game it records, which scored {}.", score()))
    }

    /// Plays a replay, and keeps the player's own game for afterwards.
    pub(super) fn watch(&mut self, replay: Run<G>, transport: Transport) -> Result<()> {
        let before = self.swap(replay, transport);
        if before.viewer().is_none() {
            self.shelved = Some(before);
        }
        self.introduce()
    }

    pub(super) fn replay_command(&mut self, command: ReplayCommand, filled: &Filled) -> Result<()> {
        let has_ghost = self.run.ghost.is_some();
        match (command, self.run.viewer_mut()) {
            _ if !G::Kind::IS_PLAYED => {}
            (ReplayCommand::Leave, None) if has_ghost => self.start_another()?,
            (_, None) => {}
            (ReplayCommand::NextSpeed, Some(viewer)) => viewer.speed = (viewer.speed + 1) % SPEEDS.len(),
            (ReplayCommand::Seek, Some(viewer)) => {
                self.run.haste = Some(Haste::Seek(filled.slider.min(viewer.end)));
                if self.transport == Transport::Ready {
                    self.set_transport(Transport::Paused);
                }
            }
            (ReplayCommand::TakeOver, _) => self.take_over()?,
            (ReplayCommand::TakeUp, _) => {
                self.take_up(&self.share()?)?;
                self.start_clock()?;
            }
            (ReplayCommand::Leave, _) => match self.shelved.take() {
                Some(own) => _ = self.bring_back(own),
                None => self.start_another()?,
            },
        }
        Ok(())
    }

    fn start_another(&mut self) -> Result<()> {
        self.call(|_, _, host| {
            host.start(host.new_setup());
            Ok(())
        })
    }

    fn take_over(&mut self) -> Result<()> {
        self.run.haste = None;
        self.is_autoplay = false;
        self.set_transport(Transport::Paused);
        if let Some(own) = self.shelved.take() {
            self.set_aside(own);
        }
        self.run.kind.go_live(&mut self.run.game, self.run.tick);
        self.call(|game, _, host| {
            G::Kind::take_over(game, host);
            Ok(())
        })
    }

    /// Stops the clock, or loops, where a replay ends before its game does.
    pub(super) fn note_replay_end(&mut self) {
        if !self.run.is_at_replay_end() || self.run.is_over() {
            return;
        }
        if let Some(text) = self.divergence() {
            self.services.outbox.post(Notice::Warn { text });
        }
        if self.is_at_span_end() {
            return;
        }
        if self.is_autoplay && self.transport == Transport::Playing { self.run.rewind() } else { self.pause() }
    }

    pub(super) fn replay_toolbar(&self, viewer: &Viewer) -> Vec<Button> {
        let place = if let Some(Haste::Seek(target)) = self.run.haste { target } else { self.run.tick };
        let mut tools = vec![
            Button::new(SPEEDS[viewer.speed].label, ReplayCommand::NextSpeed),
            Button::new("Place in the replay", ReplayCommand::Seek).slider(place, viewer.end),
        ];
        if self.run.score_to_beat().is_some() {
            tools.push(Button::new("Beat it", ReplayCommand::TakeUp));
        }
        if self.run.game.controls().can_take_over {
            tools.push(Button::new("Take over", ReplayCommand::TakeOver).disabled(self.run.is_over()));
        }
        tools.push(Button::new("Leave", ReplayCommand::Leave).icon(Icon::CLOSE));
        tools
    }
}
