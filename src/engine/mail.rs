//! What a game has asked of the shell since it last looked.

use serde::Serialize;
use tsify::Tsify;

use super::store::Written;
use super::{Button, Cue, Panel};

/// More cues than this between two frames would only be noise.
const MOST_CUES: usize = 12;
/// Bounds the notices of a long run that nobody is collecting.
const MOST_NOTICES: usize = 64;

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Notice {
    /// A line for a few seconds, which screen readers speak. One with a button stays longer.
    Say {
        text: String,
        button: Option<Button>,
    },
    /// Takes the last such line away.
    Hush,
    /// Something has gone wrong, such as a write to storage. It must be seen, also over an open panel.
    Warn {
        text: String,
    },
    /// Covers the playfield, and pauses. A button closes it unless its command fails or shows another.
    Panel {
        panel: Panel,
    },
    /// The game that the open panel belongs to is gone.
    ClosePanel,
    /// A file to copy or download. Its text may be huge, so it is fetched apart.
    Export {
        name: String,
    },
    Copy {
        text: String,
    },
    PickFile,
    Share,
    Embed,
}

#[derive(Serialize, Tsify)]
pub struct Mail {
    /// The shell asks for their samples, if it has a use for them.
    #[serde(skip)]
    pub cues: Vec<Cue>,
    /// How many milliseconds a phone should vibrate.
    pub buzz: u16,
    pub notices: Vec<Notice>,
}

pub(super) struct Outbox {
    cues: Vec<Cue>,
    notices: Vec<Notice>,
    /// The text of the last `Notice::Export`.
    pub export: String,
}

impl Outbox {
    pub fn new() -> Self {
        Self { cues: Vec::with_capacity(MOST_CUES), notices: Vec::new(), export: String::new() }
    }

    pub fn cue(&mut self, cue: Cue) {
        if self.cues.len() < MOST_CUES {
            self.cues.push(cue);
        }
    }

    pub fn post(&mut self, notice: Notice) {
        if self.notices.len() == MOST_NOTICES {
            self.notices.remove(0);
        }
        self.notices.push(notice);
    }

    pub fn show(&mut self, panel: Panel) {
        self.post(Notice::Panel { panel });
    }

    pub fn offer_file(&mut self, name: &str, text: String) {
        self.export = text;
        self.post(Notice::Export { name: name.into() });
    }

    /// Tells the player if a write failed, and says whether it worked.
    pub fn report(&mut self, written: Written) -> bool {
        written.map_err(|why| self.post(Notice::Warn { text: format!("Not saved. {why}") })).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.cues.is_empty() && self.notices.is_empty()
    }

    pub fn has_panel(&self) -> bool {
        self.notices.iter().any(|notice| matches!(notice, Notice::Panel { .. }))
    }

    pub fn drop_cues(&mut self) {
        self.cues.clear();
    }

    /// Drops the remarks that would be stale by the time they were read.
    pub fn drop_remarks(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::Say { button: None, .. }));
    }

    /// The cues keep their room, so that a tick never allocates for one.
    pub fn take(&mut self) -> Mail {
        let cues = self.cues.clone();
        self.cues.clear();
        Mail {
            buzz: cues.iter().fold(0, |most, cue| cue.buzz.max(most)),
            cues,
            notices: std::mem::take(&mut self.notices),
        }
    }
}
