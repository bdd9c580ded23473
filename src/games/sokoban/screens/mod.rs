//! The screens: playing forward or in reverse, watching a solution, editing, and browsing levels in a panel.
//!
//! Each mode handles its own commands, and returns a [`Switch`] when it wants another.

mod bookmarks;
mod browse;
mod choices;
mod command;
mod edit;
mod errands;
pub mod icons;
mod map;
mod memory;
mod mode;
mod navigation;
mod play;
mod reverse;
pub mod saving;
mod script;
mod sets;
mod watch;

use self::bookmarks::BookmarkCommand;
use self::browse::{BrowseCommand, Browser};
use self::command::Switch;
pub use self::command::{Command, Key};
use self::edit::{EditCommand, Editing, Sketch};
use self::memory::Memory;
use self::mode::{Mode, Waiting};
use self::play::Wish;
pub use self::play::invitation;
use self::reverse::Reversing;
use self::watch::Watching;
use crate::engine::{
    Action, Button, Card, Controls, Effect, Ending, EngineCommand, File, Filled, Gesture, Host, Phase, Pixel, Pointer,
    Result, Screens, Stat,
};

const TUNE: &str = include_str!("../../../../levels/music/sokoban-lamplight.txt");

pub struct Sokoban {
    pub(super) mode: Mode,
    pub(super) browser: Browser,
    pub(super) memory: Memory,
}

impl Sokoban {
    pub(super) fn pass_tick(&mut self, host: &mut Host<Self>) {
        let switch = match &mut self.mode {
            Mode::Play(playing) => playing.tick(host),
            Mode::Watch(watching) => return watching.tick(host),
            Mode::Reverse(reversing) => return reversing.tick(host),
            Mode::Wait(_) | Mode::Edit(_) => return host.unchanged(),
        };
        if let Err(error) = self.switch(switch, host) {
            host.say(error.message());
        }
    }

    /// What a declared action means just now.
    fn meaning(&self, key: Key) -> Option<Command> {
        match &self.mode {
            _ if key == Key::Levels => Some(Command::Browse(BrowseCommand::Show)),
            Mode::Wait(_) => None,
            Mode::Play(_) if key == Key::Bookmarks => Some(Command::Bookmark(BookmarkCommand::Show)),
            Mode::Play(playing) if key == Key::Bookmark => {
                playing.is_unfinished().then_some(Command::Bookmark(BookmarkCommand::Add))
            }
            Mode::Reverse(reversing) => reversing.meaning(key).map(Command::Reverse),
            Mode::Play(playing) => playing.meaning(key).map(Command::Play),
            Mode::Watch(watching) => watching.meaning(key).map(Command::Watch),
            Mode::Edit(_) => EditCommand::of(key).map(Command::Edit),
        }
    }

    fn switch(&mut self, switch: Option<Switch>, host: &mut Host<Self>) -> Result<()> {
        let Some(switch) = switch else { return Ok(()) };
        // What was said belongs to the mode that is left.
        host.hush();
        match switch {
            Switch::Turn(way) => return navigation::turn(self, way, host),
            Switch::Test { solves } => return self.test(solves, host),
            Switch::Reverse => self.play_in_reverse(host)?,
            Switch::SeekBar => self.memory.shows_seek_bar = !self.memory.shows_seek_bar,
            Switch::OpenEditor => self.open_editor(),
            Switch::CloseEditor => self.close_editor(),
            Switch::BackToGame => self.mode.back_to_game(),
            Switch::TakeOver => self.mode.change(|mode| match mode {
                Mode::Watch(watching) => Mode::Play(watching.take_over()),
                other => other,
            }),
            Switch::Watch(showing) => self.mode.change(|mode| match mode {
                Mode::Play(own) => Mode::Watch(Box::new(Watching::new(own, *showing, &host.setup.options))),
                other => other,
            }),
        }
        if matches!(self.mode, Mode::Edit(_)) {
            host.pause();
        } else {
            host.play();
        }
        Ok(())
    }

    fn play_in_reverse(&mut self, host: &mut Host<Self>) -> Result<()> {
        let Mode::Play(playing) = &self.mode else { return Ok(()) };
        let play = reverse::game_of(playing, host)?;
        // Back in the forward game, that row has the way here again.
        self.memory.shows_seek_bar = true;
        self.mode.change(|mode| match mode {
            Mode::Play(own) => Mode::Reverse(Box::new(Reversing::new(own, play, host))),
            other => other,
        });
        Ok(())
    }

    /// Returns to the draft that is on trial, or that began on this level; or else begins one from the level.
    fn open_editor(&mut self) {
        self.mode.back_to_game();
        self.mode.change(|mode| {
            let Mode::Play(mut playing) = mode else { return mode };
            Mode::Edit(playing.editor.take().unwrap_or_else(|| {
                let sketch = self.memory.take_sketch(playing.id()).unwrap_or_else(|| Sketch::of(&playing.level));
                Box::new(Editing::new(playing, sketch))
            }))
        });
    }

    fn close_editor(&mut self) {
        self.mode.change(|mode| {
            let Mode::Edit(editing) = mode else { return mode };
            self.memory.put_sketch(Some(editing.behind.id().clone()), editing.sketch);
            Mode::Play(editing.behind)
        });
    }

    fn test(&mut self, solves: bool, host: &mut Host<Self>) -> Result<()> {
        let Mode::Edit(editing) = &self.mode else { return Ok(()) };
        let mut trial = editing.trial(&host.setup.options)?;
        let switch = if solves { trial.ask(Wish::Solution, host) } else { None };
        self.mode.change(|mode| {
            let Mode::Edit(editing) = mode else { return mode };
            trial.editor = Some(editing);
            Mode::Play(trial)
        });
        host.play();
        self.switch(switch, host)
    }
}

impl Screens for Sokoban {
    fn stats(&self) -> Vec<Stat> {
        match &self.mode {
            Mode::Wait(_) => Vec::new(),
            Mode::Play(playing) => play::stats(playing, playing.play()),
            Mode::Watch(watching) => play::stats(&watching.own, watching.shown()),
            Mode::Reverse(reversing) => reversing.stats(),
            Mode::Edit(editing) => editing.stats(),
        }
    }

    fn ending(&self) -> Ending {
        match &self.mode {
            Mode::Play(playing) => play::ending(playing),
            Mode::Watch(watching) => watching.ending(),
            Mode::Wait(_) | Mode::Reverse(_) | Mode::Edit(_) => Ending::default(),
        }
    }

    fn choices(&mut self, host: &mut Host<Self>) -> Vec<Card> {
        choices::cards(self, host).unwrap_or_default()
    }

    fn tune(&self, phase: Phase) -> Option<&'static str> {
        matches!(phase, Phase::Playing | Phase::Over).then_some(TUNE)
    }

    fn toolbar(&self) -> Vec<Button> {
        match &self.mode {
            Mode::Wait(Waiting::Stopped) => {
                vec![
                    Button::new("Try again", EngineCommand::RestartNow),
                    Button::new("Other sets", BrowseCommand::Sets),
                ]
            }
            Mode::Wait(_) => Vec::new(),
            Mode::Play(playing) => play::toolbar(playing, self.memory.shows_seek_bar),
            Mode::Reverse(reversing) => reversing.toolbar(),
            Mode::Watch(watching) => watching.toolbar(),
            Mode::Edit(editing) => editing.toolbar(),
        }
    }

    fn controls(&self) -> Controls {
        let (cursor, mouse_hint, touch_hint) = match &self.mode {
            Mode::Play(playing) => (
                playing.cursor(),
                "Click to walk, drag a box to push it",
                "Swipe or tap to walk, drag a box to push it",
            ),
            Mode::Reverse(reversing) => {
                (reversing.cursor(), "Click to walk, drag a box to pull it", "Tap to walk, drag a box to pull it")
            }
            Mode::Edit(_) => ("crosshair", "Click or drag to paint", "Tap or drag to paint"),
            Mode::Wait(_) | Mode::Watch(_) => ("default", "", ""),
        };
        Controls {
            is_editing: matches!(self.mode, Mode::Edit(_)),
            is_turned: self.mode.facing().is_turned,
            cursor,
            mouse_hint,
            touch_hint,
            ..Controls::default()
        }
    }

    fn offers(&self, action: &Action<Command>) -> bool {
        match action.effect {
            Effect::Command(Command::Key(key)) => self.meaning(key).is_some(),
            _ => true,
        }
    }

    fn command(&mut self, command: Command, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        let switch = match (command, &mut self.mode) {
            (Command::Key(key), _) => {
                return self.meaning(key).map_or(Ok(()), |meant| self.command(meant, filled, host));
            }
            (Command::Browse(command), _) => return browse::command(self, command, filled, host),
            (Command::Bookmark(command), _) => return bookmarks::command(self, command, host),
            (Command::Finish, Mode::Play(_) | Mode::Reverse(_)) => {
                self.mode.back_to_game();
                if let Mode::Play(playing) = &mut self.mode {
                    playing.table.finish(host);
                }
                None
            }
            (Command::Reverse(command), Mode::Reverse(reversing)) => reversing.command(command, filled, host),
            (Command::Play(command), Mode::Play(playing)) => playing.command(command, filled, host)?,
            (Command::Watch(command), Mode::Watch(watching)) => watching.command(command, filled, host),
            (Command::Edit(command), Mode::Edit(editing)) => editing.command(command, filled, host)?,
            _ => None,
        };
        self.switch(switch, host)
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host<Self>) {
        match &mut self.mode {
            Mode::Wait(_) => host.unchanged(),
            Mode::Play(playing) => playing.pointer(pointer, host),
            Mode::Watch(watching) => watching.pointer(pointer, host),
            Mode::Reverse(reversing) => reversing.pointer(pointer, host),
            Mode::Edit(editing) => editing.pointer(pointer, host),
        }
    }

    fn gesture(&self, at: Pixel) -> Gesture {
        match &self.mode {
            Mode::Edit(_) => Gesture::Drag,
            Mode::Play(playing) if playing.has_box_at(at) => Gesture::Drag,
            Mode::Reverse(reversing) if reversing.has_box_at(at) => Gesture::Drag,
            _ => Gesture::Swipe,
        }
    }

    fn before_play(&mut self, host: &mut Host<Self>) -> Result<()> {
        self.test(false, host)
    }

    fn load(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        navigation::load(self, file, host)
    }

    fn open_built_in(&mut self, host: &mut Host<Self>) -> Result<()> {
        navigation::back_to_built_in(self, host)
    }
}
