//! What is on screen. A mode owns the one that it came from, so the way back is always there.

use super::Sokoban;
use super::edit::Editing;
use super::errands::Fetch;
use super::play::Playing;
use super::reverse::Reversing;
use super::watch::Watching;
use crate::engine::{Facing, Frame, Host, Look, StateHash};
use crate::games::sokoban::options::Options;
use crate::games::sokoban::rules::Play;
use crate::games::sokoban::state::SokobanState;
use crate::games::sokoban::view::Painter;

pub enum Mode {
    Wait(Waiting),
    Play(Box<Playing>),
    Watch(Box<Watching>),
    Reverse(Box<Reversing>),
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

    /// The level in play, or the one behind the viewer, reverse play or the editor.
    pub fn playing(&self) -> Option<&Playing> {
        match self {
            Self::Wait(_) => None,
            Self::Play(playing) => Some(playing),
            Self::Watch(watching) => Some(&watching.own),
            Self::Reverse(reversing) => Some(&reversing.own),
            Self::Edit(editing) => Some(&editing.behind),
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut Playing> {
        match self {
            Self::Wait(_) => None,
            Self::Play(playing) => Some(playing),
            Self::Watch(watching) => Some(&mut watching.own),
            Self::Reverse(reversing) => Some(&mut reversing.own),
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

    /// The forward moves on show.
    pub fn shown(&self) -> Option<&Play> {
        match self {
            Self::Watch(watching) => Some(watching.shown()),
            _ => self.playing().map(Playing::play),
        }
    }

    pub fn back_to_game(&mut self) {
        self.change(|mode| match mode {
            Self::Watch(watching) => Self::Play(watching.back_to_game()),
            Self::Reverse(reversing) => Self::Play(reversing.back_to_game()),
            other => other,
        });
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Play(playing) => playing.is_won(),
            Self::Watch(watching) => watching.is_won(),
            Self::Wait(_) | Self::Reverse(_) | Self::Edit(_) => false,
        }
    }

    /// The win on show, if the player made it alone, on a level that is no draft.
    pub fn own_win(&self) -> Option<&Play> {
        let Self::Play(playing) = self else { return None };
        Some(playing.play()).filter(|play| play.is_solved() && !play.is_assisted() && playing.editor.is_none())
    }

    pub fn is_resting(&self) -> bool {
        match self {
            Self::Play(playing) => playing.is_resting(),
            Self::Watch(watching) => watching.is_resting(),
            Self::Reverse(reversing) => !reversing.animation.is_moving(),
            Self::Wait(_) | Self::Edit(_) => true,
        }
    }

    /// The editor, if it is on show or its draft is on trial.
    pub fn editor(&self) -> Option<&Editing> {
        match self {
            Self::Edit(editing) => Some(editing),
            mode => mode.playing().and_then(|playing| playing.editor.as_deref()),
        }
    }

    pub fn restart(&mut self, host: &mut Host<Sokoban>) {
        if matches!(self, Self::Watch(_)) {
            self.back_to_game();
        }
        match self {
            Self::Wait(_) => host.start(host.setup.clone()),
            Self::Play(playing) => playing.table.restart(),
            Self::Reverse(reversing) => reversing.restart(host),
            Self::Edit(editing) => editing.empty_room(host),
            Self::Watch(_) => {}
        }
    }

    pub fn adjust(&mut self, options: &Options) {
        match self {
            Self::Watch(watching) => watching.adjust(options),
            Self::Reverse(reversing) => reversing.animation.step_ticks = options.speed.step_ticks(),
            _ => {}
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
            Self::Reverse(reversing) => reversing.draw(frame, look),
            Self::Edit(editing) => editing.draw(frame, look),
        }
    }

    /// How the board was last shown. The editor never turns its sheet.
    pub fn facing(&self) -> Facing {
        let painter = self.painter().filter(|_| !matches!(self, Self::Edit(_)));
        painter.map(|painter| painter.camera.facing).unwrap_or_default()
    }

    /// The painter of the board on show, or of the one behind the editor.
    pub fn painter(&self) -> Option<&Painter> {
        match self {
            Self::Reverse(reversing) => Some(&reversing.painter),
            _ => self.playing().map(|playing| &playing.painter),
        }
    }

    pub fn drop_pictures(&mut self) {
        if let Self::Reverse(reversing) = self {
            reversing.painter.drop_pictures();
        }
        if let Some(playing) = self.playing_mut() {
            playing.painter.drop_pictures();
        }
    }

    pub fn animate(&mut self) -> bool {
        match self {
            Self::Play(playing) => playing.animate(),
            Self::Watch(watching) => watching.animate(),
            Self::Reverse(reversing) => reversing.animation.animate(),
            Self::Wait(_) | Self::Edit(_) => false,
        }
    }

    pub fn state(&self) -> SokobanState {
        let (Some(playing), Some(shown)) = (self.playing(), self.shown()) else { return SokobanState::default() };
        let mut state = SokobanState::of(shown, playing.number, &playing.level.title);
        state.hopeless = playing.is_hopeless() && !matches!(self, Self::Watch(_));
        match self {
            Self::Edit(editing) => state.draft = Some(editing.sketch.sheet().plan.cropped().rows()),
            Self::Reverse(reversing) => state.reverse = Some(reversing.play.board().rows()),
            _ => {}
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
