//! The ways in for a player's own content, and the library's screens.

use super::run::Run;
use super::{Kind, Session, Transport};
use crate::engine::command::ItemCommand;
use crate::engine::library::gone;
use crate::engine::text::{grouped, quote};
use crate::engine::{
    Button, Content, Error, Field, File, Filled, Form, Game, Host, Icon, LibraryCommand, Notice, Order, Panel,
    Playable, Result, Row, Setup, form, share,
};

/// A text box is slow past this many bytes; a larger file is edited outside.
const LARGEST_TYPED: usize = 100_000;

form! {
    struct TextBox {
        text: String = Field::lines("Paste or type it here, or drop a file on the game"),
    }
}

form! {
    struct NameBox {
        name: String = Field::text("Name"),
    }
}

impl<G: Playable> Session<G> {
    /// Opens content, a shared text or a link to one. On an error the game is as it was.
    pub fn load(&mut self, file: File) -> Result<()> {
        self.take_in(file, G::load)
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.take_in(File::new("", text), G::paste)
    }

    /// Starts again with the editor's text, and keeps neither it nor the game before. On an error the game is as it was.
    pub fn rewrite(&mut self, text: String) -> Result<()> {
        if G::ABOUT.examples.is_empty() {
            return Ok(());
        }
        let content = Some(unfolded::<G>(text)?);
        self.swap(Run::new(Setup { content, ..self.run.setup.clone() })?, Transport::Ready);
        self.introduce()?;
        self.seek(self.span.at)
    }

    fn take_in(&mut self, mut file: File, open: fn(&mut G, File, &mut Host<G>) -> Result<()>) -> Result<()> {
        if let Some(shared) = share::find(&file.text) {
            let run = Run::from_link(shared)?;
            return if run.viewer().is_some() { self.watch(run, Transport::Ready) } else { self.begin(run) };
        }
        file.text = unfolded::<G>(file.text)?;
        self.call(|game, _, host| open(game, file, host))
    }

    pub(super) fn library_menu(&self, content: &Content) -> Vec<Button> {
        let mut items = vec![
            Button::new(&format!("Open {}", content.noun), LibraryCommand::ShowTextBox).icon(Icon::FOLDER),
            Button::new(content.library, LibraryCommand::Show).icon(Icon::BOOKS),
        ];
        if self.run.setup.content.is_some() {
            items.push(Button::new(content.built_in, LibraryCommand::OpenBuiltIn).icon(Icon::HOME));
        }
        items
    }

    pub(super) fn library_command(&mut self, command: LibraryCommand, filled: &Filled) -> Result<()> {
        let content = content_of::<G>()?;
        let panel = match command {
            LibraryCommand::Show => self.list(&content),
            LibraryCommand::ShowTextBox => self.text_box(&content),
            LibraryCommand::Manage(ItemCommand::Show, name) => item(&name, &self.item_text(&name)?),
            LibraryCommand::Manage(ItemCommand::ShowEditor, name) => editor(&name, self.item_text(&name)?),
            LibraryCommand::Manage(ItemCommand::AskToRemove, name) => removal(&name),
            LibraryCommand::Manage(ItemCommand::Rename, name) => {
                self.services.library.rename(&name, &NameBox::default().with(&filled.fields)?.name)?;
                self.list(&content)
            }
            LibraryCommand::Manage(ItemCommand::Remove, name) => {
                self.services.library.remove(&name);
                self.list(&content)
            }
            LibraryCommand::OpenBuiltIn => return self.call(|game, _, host| game.open_built_in(host)),
            LibraryCommand::OpenTyped => return self.load(File::new("", &typed(filled)?)),
            LibraryCommand::Open(name) => return self.load(File::edit_of(&name, &self.item_text(&name)?)),
            LibraryCommand::Manage(ItemCommand::SaveEdit, name) => {
                return self.load(File::edit_of(&name, &typed(filled)?));
            }
            LibraryCommand::PickFile => {
                self.services.outbox.post(Notice::PickFile);
                return Ok(());
            }
            LibraryCommand::Manage(ItemCommand::Export, name) => {
                let text = self.item_text(&name)?;
                self.services.outbox.offer_file(&format!("{name}.{}", content.extension), text);
                return Ok(());
            }
        };
        self.services.outbox.show(panel);
        Ok(())
    }

    fn item_text(&self, name: &str) -> Result<String> {
        self.services.library.text(name).ok_or_else(|| gone(name))
    }

    fn list(&self, content: &Content) -> Panel {
        let row = |name: String| Row {
            cells: vec![name.clone()],
            buttons: vec![
                Button::new("Open", LibraryCommand::Open(name.clone())),
                item_button("Manage", ItemCommand::Show, &name),
            ],
            ..Row::default()
        };
        let rows: Vec<_> = self.services.library.names().into_iter().map(row).collect();
        let lifetime = if self.has_save { "" } else { " until you leave" };
        let panel = Panel::new(content.library);
        let panel = if rows.is_empty() { panel } else { panel.table(&[], rows) };
        panel
            .text(&format!("What you open, paste or make is kept here{lifetime}."))
            .button(Button::new(content.built_in, LibraryCommand::OpenBuiltIn))
            .button(Button::new(&format!("Open {}", content.noun), LibraryCommand::ShowTextBox).primary())
    }

    fn text_box(&self, content: &Content) -> Panel {
        let library = &self.services.library;
        // An edited game has moved on from its text, and what is pasted beside that would not be what opens.
        let running = self.run.setup.content.as_ref().filter(|text| G::Kind::IS_PLAYED && text.len() <= LARGEST_TYPED);
        let text = running.cloned().unwrap_or_default();
        let source = library.names().into_iter().find(|name| library.text(name).as_ref() == Some(&text));
        let mut panel = Panel::new(&format!("Open {}", content.noun)).form(&TextBox { text });
        panel = panel.button(Button::new("Choose a file", LibraryCommand::PickFile));
        if let Some(name) = source {
            panel = panel.button(item_button(&format!("Save over {}", quote(&name)), ItemCommand::SaveEdit, &name));
        }
        panel.button(Button::new("Open", LibraryCommand::OpenTyped).primary())
    }
}

fn item_button(label: &str, command: ItemCommand, name: &str) -> Button {
    Button::new(label, LibraryCommand::Manage(command, name.into()))
}

fn item(name: &str, text: &str) -> Panel {
    let mut panel = Panel::new(name)
        .form(&NameBox { name: name.into() })
        .button(item_button("Remove", ItemCommand::AskToRemove, name))
        .button(item_button("Export", ItemCommand::Export, name));
    if text.len() <= LARGEST_TYPED {
        panel = panel.button(item_button("Edit the text", ItemCommand::ShowEditor, name));
    }
    panel.button(item_button("Rename", ItemCommand::Rename, name).primary())
}

fn editor(name: &str, text: String) -> Panel {
    let save = item_button("Save and open", ItemCommand::SaveEdit, name).primary();
    Panel::new(name).form(&TextBox { text }).button(Button::new("Cancel", Order::Close)).button(save)
}

fn removal(name: &str) -> Panel {
    Panel::new("Remove")
        .text(&format!("Remove {} from your library? This can't be undone.", quote(name)))
        .button(Button::new("Keep it", LibraryCommand::Show).primary())
        .button(item_button("Remove", ItemCommand::Remove, name))
}

fn typed(filled: &Filled) -> Result<String> {
    let TextBox { text } = TextBox::default().with(&filled.fields)?;
    if text.trim().is_empty() { Err(Error::new("The box is empty. Paste or type something first")) } else { Ok(text) }
}

fn content_of<G: Game>() -> Result<Content> {
    G::ABOUT.content.ok_or_else(|| Error::new(format!("{} opens no files", G::ABOUT.title)))
}

/// Checks a text against the game's limit, and unfolds the one-line form.
pub(super) fn unfolded<G: Game>(text: String) -> Result<String> {
    let content = content_of::<G>()?;
    if text.len() > content.max_bytes {
        return Err(Error::new(format!("The text is larger than the limit of {} bytes", grouped(content.max_bytes))));
    }
    let has_lines = text.trim_ascii().contains(['\n', '\r']);
    Ok(if content.reads_bars || has_lines { text } else { text.replace('|', "\n") })
}
