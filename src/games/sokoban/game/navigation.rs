//! Going from level to level and from set to set, and opening files.

use super::guidance::Job;
use super::{Moment, Sokoban, number, panels};
use crate::engine::{Cue, Error, Game, Host, Result, Setup};
use crate::games::sokoban::about::MAX_STAGE;
use crate::games::sokoban::files::lurd;
use crate::games::sokoban::pack::{ENDLESS, Order, Origin, Pack};
use crate::games::sokoban::records;
use crate::games::sokoban::stage::Stage;
use crate::games::sokoban::view::View;

impl Sokoban {
    /// Begins a stage of `pack`, or of the present pack.
    pub(super) fn enter(&mut self, pack: Option<Pack>, stage: usize, host: &mut Host) -> Result<()> {
        self.stage = Stage::new(stage, pack.as_ref().unwrap_or(&self.pack).level(stage)?)?;
        if let Some(pack) = pack {
            self.pack = pack;
        }
        (self.watch, self.browsing, self.editing) = (None, None, false);
        (self.moment, self.view) = (Moment::default(), View::default());
        self.show_position();
        host.cue(Cue::CLICK);
        host.play();
        Ok(())
    }

    /// Names the level once play begins.
    pub(super) fn introduce(&mut self, host: &mut Host) {
        let level = &self.stage.level;
        let is_named = level.title.bytes().any(|byte| !byte.is_ascii_digit());
        if std::mem::replace(&mut self.moment.introduced, true) || self.autoplay || self.stage.play.moves() > 1 {
            return;
        }
        match (is_named, (1..200).contains(&level.comment.len())) {
            (true, true) => host.say(&format!("{}: {}", level.title, level.comment)),
            (true, false) => host.say(&level.title),
            (false, true) => host.say(&level.comment),
            (false, false) => {}
        }
    }

    pub(super) fn turn_page(&mut self, forward: bool, host: &mut Host) -> Result<()> {
        let stage = self.stage.number;
        if let Origin::Endless(endless, seed) = self.pack.origin {
            let stage = if forward { stage % MAX_STAGE + 1 } else { (stage - 1).max(1) };
            self.job = Some(Job::Generate(Box::new(Order::new(endless, seed, stage))));
            return Ok(());
        }
        match self.pack.neighbour(stage, forward) {
            Some(stage) => self.enter(None, stage, host)?,
            None if forward && self.moment.finale => self.enter(None, self.pack.opening(), host)?,
            None if forward && self.is_over() => {
                self.moment.finale = true;
                self.arrive(host);
            }
            None => host.say(if forward { "This is the last level." } else { "This is the first level." }),
        }
        Ok(())
    }

    /// The commands of the level picker and the list of sets. False for any other.
    pub(super) fn picker_command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<bool> {
        match name {
            "levels" if self.pack.collection.levels.len() == 1 => host.show(panels::sets(host)),
            "levels" => {
                self.browsing = None;
                host.show(self.picker(self.stage.number, host));
            }
            "page" => host.show(self.picker(number(arg), host)),
            "sets" => host.show(panels::sets(host)),
            "browse" | "browse-file" => {
                let pack = match name {
                    "browse" => Pack::built_in(arg)?,
                    _ => Pack::file(&records::kept_file(host, arg)?, true, 1)?,
                };
                self.browsing = Some(pack);
                host.show(self.picker(1, host));
            }
            "stage" => {
                self.browsing.as_ref().unwrap_or(&self.pack).level(number(arg))?;
                let pack = self.browsing.take();
                self.enter(pack, number(arg), host)?;
            }
            "endless" => {
                let endless = ENDLESS.get(number(arg)).ok_or_else(|| Error::new("there is no such difficulty"))?;
                let order = Order::new(endless, host.next_seed.wrapping_add(self.orders), 1);
                self.orders += 1;
                self.job = Some(Job::Generate(Box::new(order)));
            }
            "forget" => {
                records::forget_file(host, arg);
                host.show(panels::sets(host));
            }
            "screen" => host.open_screen(arg),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Opens levels, or plays moves.
    pub(super) fn open_text(&mut self, text: &str, host: &mut Host) -> Result<()> {
        if lurd::looks_like_moves(text) && !self.editing {
            return self.enter_moves(text, host);
        }
        let pack = Pack::file(text, false, 1)?;
        if let (Some(editor), true, [level]) = (&mut self.editor, self.editing, &pack.collection.levels[..]) {
            editor.open(level);
            return Ok(());
        }
        records::keep_file(host, text, &pack);
        let mut setup = Setup { content: Some(text.into()), ..host.new_setup() };
        setup.options.set("level", "")?;
        host.start(setup);
        Ok(())
    }
}
