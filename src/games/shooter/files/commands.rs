//! Compiles one line of a block.

use std::ops::RangeInclusive;

use super::compiler::{Compiler, MAX_ATTACKS, OpenLoop};
use super::numbers;
use super::words::{Block, Checked, Remark, Verb, first, nothing_more, one_of, rest, title};
use crate::games::shooter::rules::script::Parameter::*;
use crate::games::shooter::rules::script::{
    Attack, Backdrop, BossCall, Difficulty, EnemyKind, FieldShape, Hull, MAX_DEPTH, Op, Prize, Stage,
};

const HEALTH: RangeInclusive<i32> = 1..=100_000;
const MAX_ENDING_LINES: usize = 12;

impl Compiler {
    pub fn statement(&mut self, words: &[&str]) -> Checked<()> {
        let Some(words) = self.on_this_difficulty(words)? else { return Ok(()) };
        match Remark::named(first(words)) {
            Some(Remark::Harmless) => {
                self.script.harmless = true;
                return nothing_more(rest(words));
            }
            // It was heeded before the file was read, so it is only checked here.
            Some(Remark::Field) => {
                one_of(&FieldShape::ALL, FieldShape::word, first(rest(words)))?;
                return nothing_more(rest(rest(words)));
            }
            None => {}
        }
        let verbs = self.block.map_or(&[Verb::Let][..], Block::verbs);
        let verb = one_of(verbs, Verb::word, first(words))?;
        if !self.loops.is_empty() && matches!(verb, Verb::Attack | Verb::Boss | Verb::Midboss | Verb::Clear) {
            return Err(format!("{} can't stand inside a repeat", verb.word()));
        }
        let unread = self.command(verb, rest(words))?;
        nothing_more(unread)
    }

    /// The line without its `on easy hard`, or None if that leaves this difficulty out.
    fn on_this_difficulty<'a>(&self, words: &'a [&'a str]) -> Checked<Option<&'a [&'a str]>> {
        if !first(words).eq_ignore_ascii_case("on") {
            return Ok(Some(words));
        }
        let words = rest(words);
        one_of(&Difficulty::ALL, Difficulty::word, first(words))?;
        let listed: Vec<_> = words.iter().map_while(|word| Difficulty::named(word)).collect();
        let command = &words[listed.len()..];
        if matches!(Verb::named(first(command)), Some(Verb::Repeat | Verb::End)) {
            return Err("on can't stand before repeat or end; write a count such as 3/5/7".into());
        }
        Ok(listed.contains(&self.scope.difficulty).then_some(command))
    }

    /// Returns the words that the command had no use for.
    fn command<'a>(&mut self, verb: Verb, words: &'a [&'a str]) -> Checked<&'a [&'a str]> {
        let (word, after) = numbers::first_number(words);
        // A name may have a bracket in it.
        let name = first(words);
        let word = word.as_str();
        match verb {
            Verb::Wait => self.wait(word)?,
            Verb::Repeat => self.repeat(word)?,
            Verb::End => self.end()?,
            Verb::Fire | Verb::Laser => self.volley(verb, words)?,
            Verb::Let => self.name_value(words)?,
            Verb::Ending => self.ending(words)?,
            Verb::Fly => self.emit(Op::Fly(self.arguments(words, &[Aim, Angle, Speed, Turn, Accel])?)),
            Verb::Go => self.emit(Op::Go(self.arguments(words, &[X, Y, In])?)),
            Verb::Use => {
                let pattern = self.names.find(Block::Pattern, name)?;
                self.emit(Op::Use { pattern });
            }
            Verb::Stop => self.emit(Op::Stop),
            Verb::Spawn => {
                let kind = self.names.find(Block::Enemy, name)?;
                self.emit(Op::Spawn { kind, arguments: self.arguments(rest(words), &[X, Y, Angle, Speed, Mirrored])? });
            }
            Verb::Part => {
                let kind = self.names.find(Block::Enemy, name)?;
                self.emit(Op::Part { kind, arguments: self.arguments(rest(words), &[X, Y, Angle, Turn, Mirrored])? });
            }
            Verb::Send => {
                let wave = self.names.find(Block::Wave, name)?;
                self.open_stage().waves.push(wave);
                self.emit(Op::Send { wave, mirrored: self.arguments(rest(words), &[Mirrored])?.has(Mirrored) });
            }
            Verb::Clear => self.emit(Op::Clear),
            Verb::Midboss | Verb::Boss => self.call_boss(verb, name)?,
            Verb::Attack => self.attack(words)?,
            Verb::Backdrop => self.open_stage().backdrop = one_of(&Backdrop::ALL, Backdrop::word, word)?,
            Verb::Title => self.open_enemy().title = title(words),
            Verb::Look => self.open_enemy().hull = one_of(&Hull::ALL, Hull::word, word)?,
            Verb::Drop => self.open_enemy().prize = Some(one_of(&Prize::ALL, Prize::word, word)?),
            Verb::Health => self.open_enemy().health = self.whole("health", word, HEALTH)?,
            Verb::Score => self.open_enemy().score = self.whole("score", word, 0..=100_000)? as u32,
        }
        Ok(match verb {
            Verb::End | Verb::Stop | Verb::Clear => words,
            Verb::Fire
            | Verb::Fly
            | Verb::Go
            | Verb::Spawn
            | Verb::Part
            | Verb::Send
            | Verb::Attack
            | Verb::Title
            | Verb::Laser
            | Verb::Let
            | Verb::Ending => &[],
            Verb::Wait | Verb::Repeat | Verb::Health | Verb::Score => after,
            _ => rest(words),
        })
    }

    fn wait(&mut self, word: &str) -> Checked<()> {
        let ticks = numbers::value("wait", word, 1..=3600, &self.scope)?;
        if ticks.most().is_none() {
            return Err("wait can't depend on i, j, n or anything else that changes".into());
        }
        self.emit(Op::Wait(ticks));
        Ok(())
    }

    fn repeat(&mut self, word: &str) -> Checked<()> {
        if self.loops.len() == MAX_DEPTH {
            return Err(format!("repeat nests {MAX_DEPTH} deep at most"));
        }
        let times = self.whole("repeat", word, 1..=10_000)? as u16;
        self.emit(Op::Repeat);
        self.loops.push(OpenLoop { line_number: self.line_number, body: self.script.code.len(), times });
        Ok(())
    }

    fn end(&mut self) -> Checked<()> {
        let OpenLoop { body, times, .. } = self.loops.pop().ok_or("this end has no repeat")?;
        self.emit(Op::End { body, times });
        Ok(())
    }

    /// Above the first heading it names a formula, and in a block it sets a value each time that it is passed.
    fn name_value(&mut self, words: &[&str]) -> Checked<()> {
        let name = first(words);
        let slot = self.block.map(|_| self.scope.slot_for(name)).transpose()?;
        let formula = numbers::formula(name, &rest(words).concat(), &self.scope)?;
        match slot {
            Some(slot) => self.emit(Op::Let { slot, formula }),
            None => self.scope.define(name, formula)?,
        }
        Ok(())
    }

    fn ending(&mut self, words: &[&str]) -> Checked<()> {
        if self.script.ending.len() == MAX_ENDING_LINES {
            return Err(format!("this is past the limit of {MAX_ENDING_LINES} lines of ending"));
        }
        self.script.ending.push(title(words));
        Ok(())
    }

    fn call_boss(&mut self, verb: Verb, name: &str) -> Checked<()> {
        let kind = self.names.find(Block::Enemy, name)?;
        let entry = self.script.code.len();
        self.open_stage().bosses.push(BossCall { entry, kind });
        if verb == Verb::Boss {
            self.emit(Op::Warning);
        }
        self.emit(Op::Boss { kind });
        Ok(())
    }

    /// `attack TITLE health H seconds S`; each part may be left out.
    fn attack(&mut self, mut words: &[&str]) -> Checked<()> {
        let mut health = 300;
        let mut seconds = 30;
        while let [before @ .., name, number] = words {
            match name.to_ascii_lowercase().as_str() {
                "health" => health = self.whole(name, number, HEALTH)?,
                "seconds" => seconds = self.whole(name, number, 1..=99)?,
                _ => break,
            }
            words = before;
        }
        // The lines above end here: the entrance leads into the first attack, and an attack runs out by itself.
        match self.open_enemy().attacks.len() {
            0 => self.emit(Op::FirstAttack),
            MAX_ATTACKS => return Err(format!("this is past the limit of {MAX_ATTACKS} attacks")),
            _ => self.emit(Op::Halt),
        }
        let attack = Attack { title: title(words), health, ticks: seconds as u32 * 60, entry: self.script.code.len() };
        self.open_enemy().attacks.push(attack);
        Ok(())
    }

    fn whole(&self, name: &str, word: &str, range: RangeInclusive<i32>) -> Checked<i32> {
        numbers::whole(name, word, range, &self.scope)
    }

    fn open_enemy(&mut self) -> &mut EnemyKind {
        self.script.kinds.last_mut().expect("an enemy's commands are read only inside its block")
    }

    fn open_stage(&mut self) -> &mut Stage {
        self.script.stages.last_mut().expect("a stage's commands are read only inside its block")
    }
}
