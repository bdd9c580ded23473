//! What a game is made from.

/// With the inputs, this decides the whole game.
#[derive(Clone)]
pub struct Setup<Options> {
    pub seed: u32,
    pub options: Options,
    /// The user's pattern, levels, maze, roster or stage; `None` for the built-in.
    pub content: Option<String>,
    /// Empty in a new game. From a link or a save: the id of a played game's [`Revision`](super::Revision), or what an
    /// edited game wrote, such as its moves or its view. Anyone can write a link, so check it like a file.
    pub details: String,
    /// The rules version to play by: the newest in a new game. The engine has checked that the catalogue has it.
    pub version: u32,
}
