//! The player's own rosters, and their place in the library.

use crate::engine::{Choice, Draft, File, Host, Result};
use crate::games::cycles::files;
use crate::games::cycles::game::Cycles;
use crate::games::cycles::rules::Roster;

/// For a roster that was begun from nothing.
pub const NEW_NAME: &str = "My race";

/// Without the map of a built-in arena, which stays a choice of its own.
pub fn as_saved(game: &Cycles, roster: &Roster) -> Roster {
    Roster { map: if game.has_own_map { roster.map.clone() } else { Vec::new() }, ..roster.clone() }
}

/// The name under which the library has the running content.
fn kept_name(host: &Host<Cycles>) -> Option<String> {
    let content = host.setup.content.as_ref()?;
    host.library_names().into_iter().find(|name| host.library_text(name).as_ref() == Some(content))
}

/// Before the running content is left: what came from a page or a link is not in the library yet.
pub fn keep_content(host: &mut Host<Cycles>) {
    if let Some(content) = &host.setup.content
        && kept_name(host).is_none()
    {
        host.keep(File::new("", content));
    }
}

/// `None` if it is only a map.
pub fn content_without_map(host: &Host<Cycles>) -> Result<Option<String>> {
    let Some(content) = &host.setup.content else { return Ok(None) };
    let roster = Roster { map: Vec::new(), ..files::read(content, None)? };
    Ok((!roster.entries.is_empty()).then(|| files::write(&roster)))
}

/// Where edits of the running roster go. An item that this game wrote is carried on. A file from elsewhere is left as
/// it is, because writing it anew would lose its comments and other columns.
pub fn draft(host: &Host<Cycles>) -> Draft {
    let Some(content) = &host.setup.content else {
        return Draft::new(&format!("My {}", host.setup.options.roster.label()));
    };
    let is_written_here = files::read(content, None).is_ok_and(|roster| files::write(&roster) == *content);
    match kept_name(host) {
        Some(name) if is_written_here => Draft::of(&name, content),
        Some(name) => Draft::new(&format!("{name}, edited")),
        None => Draft::new(NEW_NAME),
    }
}
