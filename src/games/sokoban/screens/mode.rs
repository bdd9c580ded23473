//! What is on screen. A mode owns the one that it came from, so the way back is always there.

use super::Sokoban;
use super::edit::Editing;
use super::errands::Fetch;
use super::play::Playing;
use super::watch::Watching;
use crate::engine::{Frame, Host, Look, StateHash};
use crate::games::sokoban::options::Options;
use crate::games::sokoban::rules::Play;
use crate::games::sokoban::state::SokobanState;

pub enum Mode {
    Wait(Waiting),
    Play(Box<Playing>),
    Watch(Box<Watching>),
    Edit(Box<Editing>),
}

/// There is no level yet: the first is being read or generated.
pub enum Waiting {
    Queued(Box<Fetch>),
    Working,
    /// It was cancelled, or it failed.
    Stopped,
}

impl Mode {
    /// Turns this mode into another that is made from it.
    pub fn change(&mut self, change: impl FnOnce(Self) -> Self) {
        *self = change(self.take());
    }

    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::Wait(Waiting::Working))
    }

    /// The level in play, or the one behind the viewer or the editor.
    pub fn playing(&self) -> Option<&Playing> {
        match self {
            Self::Wait(_) => None,
            Self::Play(playing) => Some(playing),
            Self::Watch(watching) => Some(&watching.own),
            Self::Edit(editing) => Some(&editing.behind),
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut Playing> {
        match self {
            Self::Wait(_) => None,
            Self::Play(playing) => Some(playing),
            Self::Watch(watching) => Some(&mut watching.own),
            Self::Edit(editing) => Some(&mut editing.behind),
        }
    }

    /// As `playing`, but never a draft on trial.
    pub fn home(&self) -> Option<&Playing> {
        self.playing().map(|playing| playing.editor.as_ref().map_or(playing, |editor| &editor.behind))
    }

    pub fn home_mut(&mut self) -> Option<&mut Playing> {
        let playing = self.playing_mut()?;
        if playing.editor.is_some() { playing.editor.as_mut().map(|editor| &mut *editor.behind) } else { Some(playing) }
    }

    /// The moves on show.
    pub fn shown(&self) -> Option<&Play> {
        match self {
            Self::Watch(watching) => Some(watching.shown()),
            _ => self.playing().map(Playing::play),
        }
    }

    pub fn stop_watching(&mut self) {
        self.change(|mode| match mode {
            Self::Watch(watching) => Self::Play(watching.back_to_game()),
            other => other,
        });
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Play(playing) => playing.is_won(),
            Self::Watch(watching) => watching.is_won(),
            Self::Wait(_) | Self::Edit(_) => false,
        }
    }

    pub fn is_resting(&self) -> bool {
        match self {
            Self::Play(playing) => playing.is_resting(),
            Self::Watch(watching) => watching.is_resting(),
            Self::Wait(_) | Self::Edit(_) => true,
        }
    }

    pub fn restart(&mut self, host: &mut Host<Sokoban>) {
        self.stop_watching();
        match self {
            Self::Wait(_) => host.start(host.setup.clone()),
            Self::Play(playing) => playing.table.restart(),
            Self::Edit(editing) => editing.empty_room(host),
            Self::Watch(_) => {}
        }
    }

    pub fn adjust(&mut self, options: &Options) {
        if let Self::Watch(watching) = self {
            watching.adjust(options);
        }
        if let Some(playing) = self.playing_mut() {
            playing.adjust(options);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look) {
        match self {
            Self::Wait(_) => frame.clear(look.palette.surface),
            Self::Play(playing) => playing.draw(frame, look),
            Self::Watch(watching) => watching.draw(frame, look),
            Self::Edit(editing) => editing.draw(frame, look),
        }
    }

    pub fn animate(&mut self) -> bool {
        match self {
            Self::Play(playing) => playing.animate(),
            Self::Watch(watching) => watching.animate(),
            Self::Wait(_) | Self::Edit(_) => false,
        }
    }

    pub fn state(&self) -> SokobanState {
        let (Some(playing), Some(shown)) = (self.playing(), self.shown()) else { return SokobanState::default() };
        let mut state = SokobanState::of(shown, playing.number, &playing.level.title);
        state.hopeless = playing.is_hopeless() && !matches!(self, Self::Watch(_));
        if let Self::Edit(editing) = self {
            state.draft = Some(editing.sketch.sheet().plan.cropped().rows());
        }
        state
    }

    pub fn hash(&self, hash: &mut StateHash) {
        // An open editor shares its draft, so that is what a link must agree with.
        if let Self::Edit(editing) = self
            && let Ok(draft) = editing.sketch.board()
        {
            Play::new(&draft).add_to(hash);
        } else if let Some(shown) = self.shown() {
            shown.add_to(hash);
        }
    }
}
