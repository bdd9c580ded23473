//! What buttons ask for: a game's own commands, and the engine's.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A game's enum of commands.
pub trait Command: Copy + Serialize + DeserializeOwned + 'static {}

/// For a game that has none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum NoCommand {}

impl Command for NoCommand {}

/// What a button carries out to the shell, and the shell brings back when it is pressed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    /// Does nothing, and so only closes the panel.
    Close,
    Engine(EngineCommand),
    /// A game's command, packed, which the shell never reads.
    Game(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EngineCommand {
    /// Asks the game's question first, if it has one.
    Restart,
    RestartNow,
    /// Stops long work where it stands.
    Cancel,
    /// Puts the start card away without running the clock, as a first stroke in an editor does.
    DismissStart,
    ShowChoices,
    ShowOptions,
    ApplyOptions,
    ShowBestScores,
    /// Plays the replay of the record with this key.
    WatchBest(String),
    ShowEarlierGames,
    /// Goes back to the game that was set aside under this number.
    ReturnTo(u32),
    Replay(ReplayCommand),
    Library(LibraryCommand),
    Share,
    Embed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReplayCommand {
    NextSpeed,
    /// To the tick that the slider gives.
    Seek,
    TakeOver,
    /// Plays the same game from its start, against this one's ghost.
    TakeUp,
    Leave,
}

/// A text in one of these is an item's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LibraryCommand {
    Show,
    OpenBuiltIn,
    /// The box for typing or pasting, with the running text in it.
    ShowTextBox,
    OpenTyped,
    PickFile,
    Open(String),
    Manage(ItemCommand, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ItemCommand {
    Show,
    ShowEditor,
    SaveEdit,
    Rename,
    Export,
    AskToRemove,
    Remove,
}

impl<C: Command> From<C> for Order {
    fn from(command: C) -> Self {
        Self::Game(postcard::to_allocvec(&command).unwrap_or_else(|_| panic!("not plain data")))
    }
}

impl From<EngineCommand> for Order {
    fn from(command: EngineCommand) -> Self {
        Self::Engine(command)
    }
}

impl From<ReplayCommand> for Order {
    fn from(command: ReplayCommand) -> Self {
        Self::Engine(EngineCommand::Replay(command))
    }
}

impl From<LibraryCommand> for Order {
    fn from(command: LibraryCommand) -> Self {
        Self::Engine(EngineCommand::Library(command))
    }
}
