//! What a session shows: its pixels, its state, and the HTML around them as data.

use serde::Serialize;
use tsify::Tsify;

use super::run::Haste;
use super::{Kind, Session, spare_frames};
use crate::engine::form::OPTIONS_GROUP;
use crate::engine::{
    Button, Card, Controls, Ending, EngineCommand, Form, Frame, Icon, Look, Mail, Panel, Phase, Playable, Rect,
    ReplayCommand, Size, Standing, Stat, StateHash,
};

/// What the shell reads after every call.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub phase: Phase,
    pub wants_frames: bool,
    pub is_busy: bool,
    pub has_mail: bool,
    /// Playback has reached the end that the page gave it, and does not loop.
    pub is_spent: bool,
}

/// The fields of the element's `state` that every game has.
#[derive(Serialize, Tsify)]
pub struct CommonState {
    pub phase: Phase,
    pub tick: u32,
    /// What `at` and `until` count, in decimal.
    pub step: String,
    /// Sixteen hexadecimal digits. It compares only within one release.
    pub hash: String,
}

#[derive(Serialize)]
struct WholeState<Own> {
    #[serde(flatten)]
    common: CommonState,
    #[serde(flatten)]
    own: Own,
}

/// Everything around the canvas.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    pub stats: Vec<Stat>,
    pub toolbar: Vec<Button>,
    pub inset: Option<Panel>,
    /// Pictures of what can be played, in place of the start card.
    pub choices: Vec<Card>,
    /// A friend's challenge, in place of the start card.
    pub invitation: Option<EndingCard>,
    /// The start card's hints should be over the playfield, though play has begun.
    pub shows_hints: bool,
    pub ending: Option<EndingCard>,
    pub progress: Option<ProgressBar>,
    pub replay: Option<ReplayInfo>,
    pub controls: Controls,
    /// The names of the actions to list: on the start card, in the help, the menu and the touch pad.
    pub offered: Vec<&'static str>,
    /// The names of the actions whose keys reach the game. An empty seat's do, though they are not listed.
    pub heard: Vec<&'static str>,
    /// The engine's items for the menu.
    pub menu: Vec<Button>,
    /// The options form has any fields.
    pub has_options: bool,
    /// It differs from tune to tune, and is 0 for silence.
    pub tune: usize,
}

#[derive(Serialize, Tsify)]
pub struct EndingCard {
    pub title: String,
    pub text: String,
    pub rows: Vec<Stat>,
    pub next: Button,
    pub more: Vec<Button>,
}

impl From<Ending> for EndingCard {
    fn from(Ending { title, text, rows, next, more, .. }: Ending) -> Self {
        let next = next.unwrap_or_else(|| Button::new("Play again", EngineCommand::RestartNow));
        Self { title, text, rows, next, more }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgressBar {
    pub label: String,
    /// Thousandths, where the end is known.
    pub done: Option<u32>,
    pub can_cancel: bool,
}

#[derive(Serialize, Tsify)]
pub struct ReplayInfo {
    /// For the start card.
    pub summary: String,
    /// How the game stood when it was shared; older links don't say.
    #[serde(skip)]
    pub standing: Option<Standing>,
}

impl<G: Playable> Session<G> {
    /// Draws at that size, unless the last frame still stands.
    pub fn draw(&mut self, width: i32, height: i32, look: &Look) -> Option<&Frame> {
        let room = Size::new(width.max(1), height.max(1));
        let size = self.frame_size(room).unwrap_or(room);
        if Size::new(self.frame.width(), self.frame.height()) != size {
            self.frame = spare_frames::take(size);
            self.needs_draw = true;
            // What a figure gave back may take a few frames to paint again.
            self.is_animating |= self.is_figure;
        }
        if !std::mem::take(&mut self.needs_draw) {
            return None;
        }
        let blend = if self.pace().is_some() { self.rules_clock.blend() } else { 1.0 };
        let look = Look { blend, phase: self.phase(), autoplay: self.is_autoplay, figure: self.is_figure, ..*look };
        self.run.game.draw(&mut self.frame, &look);
        self.run.draw_ghost(&mut self.frame, &look);
        Some(&self.frame)
    }

    /// The size at which it draws in that much room, if that is the game's to say.
    pub fn frame_size(&self, room: Size) -> Option<Size> {
        self.run.game.frame_size(room)
    }

    /// Has the next `draw` draw, as after a change of theme.
    pub fn invalidate(&mut self) {
        self.needs_draw = true;
    }

    /// Frees the frame and all that the view keeps for drawing, until the next `draw`.
    pub fn drop_pictures(&mut self) {
        spare_frames::give(std::mem::take(&mut self.frame));
        self.run.game.drop_pictures();
    }

    /// Where some cells lay in the last frame, if the game has cells.
    pub fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        self.run.game.pixels_of(cells)
    }

    /// The frame as last drawn.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn thumbnail(&mut self, picture: u32, width: i32, height: i32, look: &Look) -> Frame {
        let mut frame = Frame::new(width, height);
        self.run.game.thumbnail(picture, &mut frame, look);
        frame
    }

    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        G::Kind::hash(&self.run.game, &mut hash);
        hash.finish()
    }

    /// The element's `state`.
    pub fn state(&self) -> impl Serialize + use<G> {
        let tick = self.run.tick;
        // So that a played game links nothing that prints 128 bits.
        let step = if G::Kind::IS_PLAYED { tick.to_string() } else { self.position().to_string() };
        let common = CommonState { phase: self.phase(), tick, step, hash: format!("{:016x}", self.hash()) };
        WholeState { common, own: self.run.game.state() }
    }

    pub fn status(&self) -> Status {
        Status {
            phase: self.phase(),
            wants_frames: self.wants_frames(),
            is_busy: self.is_busy(),
            has_mail: !self.services.outbox.is_empty(),
            is_spent: self.is_at_span_end() && !self.span.loops,
        }
    }

    pub fn screen(&self) -> Screen {
        let game = &self.run.game;
        let viewer = self.run.viewer();
        let heard = G::ABOUT.actions.iter().filter(|action| self.hears(action));
        let has_options = self.has_options();
        let invitation = self.invitation().map(EndingCard::from);
        let is_covered = !self.guide.choices.is_empty() || invitation.is_some();
        let mut stats = if self.guide.choices.is_empty() { game.stats() } else { Vec::new() };
        if let Some(ghost) = self.run.ghost() {
            stats.insert(stats.len().min(1), ghost.stat());
        }
        Screen {
            stats,
            toolbar: match viewer {
                _ if is_covered => Vec::new(),
                Some(viewer) => self.replay_toolbar(viewer),
                None => game.toolbar(),
            },
            inset: game.inset(),
            choices: self.guide.choices.clone(),
            invitation,
            shows_hints: self.shows_hints(),
            ending: self.run.is_over().then(|| self.ending().into()),
            progress: self.progress_bar(),
            replay: viewer.map(|viewer| ReplayInfo { summary: viewer.summary(), standing: viewer.claimed }),
            controls: game.controls(),
            offered: heard
                .clone()
                .filter(|action| self.has_player_for(action))
                .map(|action| action.info.name)
                .collect(),
            heard: heard.map(|action| action.info.name).collect(),
            menu: self.menu(has_options),
            has_options,
            tune: self.tune().map_or(0, |text| text.as_ptr().addr()),
        }
    }

    /// The text of the tune that should be heard now.
    pub fn tune(&self) -> Option<&'static str> {
        self.run.game.tune(self.phase())
    }

    pub(super) fn has_options(&self) -> bool {
        self.run.setup.options.entries().iter().any(|entry| entry.setting.group == Some(OPTIONS_GROUP))
    }

    pub fn take_mail(&mut self) -> Mail {
        self.services.outbox.take()
    }

    /// The text of the last `Notice::Export`.
    pub fn take_export(&mut self) -> String {
        std::mem::take(&mut self.services.outbox.export)
    }

    fn menu(&self, has_options: bool) -> Vec<Button> {
        let mut items = Vec::from_iter(self.earlier.menu_item());
        items.push(Button::new("What to play", EngineCommand::ShowChoices).icon(Icon::GALLERY));
        if has_options {
            items.push(Button::new("Options", EngineCommand::ShowOptions).icon(Icon::OPTIONS));
        }
        if let Some(content) = &G::ABOUT.content {
            items.extend(self.library_menu(content));
        }
        if G::Kind::IS_PLAYED {
            items.push(Button::new("Best scores", EngineCommand::ShowBestScores).icon(Icon::TROPHY));
        }
        items
    }

    fn progress_bar(&self) -> Option<ProgressBar> {
        if let Some(job) = &self.run.job {
            let progress = job.progress(&self.run.game)?;
            return Some(ProgressBar { label: progress.label, done: progress.done, can_cancel: true });
        }
        let tick = u64::from(self.run.tick);
        let end = match self.run.haste? {
            Haste::Step(owed) => tick.saturating_add(owed),
            Haste::Seek(target) => tick.max(target.into()),
        };
        let is_resuming = self.run.is_resuming();
        let label = if is_resuming { "Resuming your game" } else { "Fast-forwarding" };
        Some(ProgressBar {
            label: label.into(),
            done: Some((tick * 1000 / end.max(1)) as u32),
            can_cancel: !is_resuming,
        })
    }

    fn ending(&self) -> Ending {
        let mut ending = self.run.game.ending();
        if let Some(ghost) = self.run.ghost() {
            ghost.judge(G::Kind::standing(&self.run.game).score, &mut ending);
        }
        ending.rows.extend(self.run.finish.as_ref().and_then(|finish| finish.comparison.clone()));
        if self.run.viewer().is_some() {
            let leave = if self.shelved.is_some() { "Back to my game" } else { "Play" };
            ending.next = Some(Button::new("Watch again", EngineCommand::RestartNow));
            ending.more = vec![Button::new(leave, ReplayCommand::Leave)];
        } else if let Some(number) = self.earlier.interrupted_by(&self.run) {
            // In place of the last button, which would begin that game anew.
            ending.more.pop();
            ending.more.push(Button::new("Back to my game", EngineCommand::ReturnTo(number)));
        }
        Ending { text: self.divergence().unwrap_or(ending.text), ..ending }
    }
}
