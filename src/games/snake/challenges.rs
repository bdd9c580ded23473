//! Reads the built-in challenges. docs/games/snake.md has their format.

use super::files;
use super::options::{Mode, Options, Players};
use super::rules::{Goal, Numbers, Recipe, Task, World};
use crate::engine::text::lines;
use crate::engine::{Error, FieldValue, Flags, Result};

pub const COUNT: u8 = 24;

#[derive(Clone)]
pub struct Challenge {
    /// From 1.
    pub number: u8,
    pub title: &'static str,
    /// What to do, in a sentence or two.
    pub brief: &'static str,
    pub goal: Goal,
    ticks_a_step: u32,
    /// Its players, modes and berries.
    options: Options,
    rows: Vec<&'static str>,
}

impl Challenge {
    /// The one with that number in a file of them.
    pub fn read(text: &'static str, number: u8) -> Result<Self> {
        let mut challenge = Self {
            number,
            title: "",
            brief: "",
            goal: Goal { task: Task::Eat, marks: [0; 3] },
            ticks_a_step: 0,
            options: Options::default(),
            rows: Vec::new(),
        };
        let mut titles = 0;
        for (line_number, line) in lines(text) {
            let field = line.split_once(':');
            titles += u8::from(matches!(field, Some(("title", _))));
            match field {
                _ if titles != number || line.is_empty() => {}
                Some((name, value)) => challenge
                    .set(name, value.trim_ascii())
                    .ok_or_else(|| Error::at_line(line_number, "this is no part of a challenge"))?,
                None => challenge.rows.push(line),
            }
        }
        if challenge.rows.is_empty() { Err(Error::new("There is no such challenge")) } else { Ok(challenge) }
    }

    fn set(&mut self, name: &str, value: &'static str) -> Option<()> {
        let mut numbers = value.split_ascii_whitespace().map(u32::from_text);
        match name {
            "title" => self.title = value,
            "brief" => self.brief = value,
            "clear" | "eat" => {
                self.goal.task = if name == "clear" { Task::Clear } else { Task::Eat };
                self.goal.marks = [numbers.next()??, numbers.next()??, numbers.next()??];
            }
            "seconds" => self.goal.task = Task::Rush(numbers.next()??),
            "step" => self.ticks_a_step = numbers.next()??,
            "mode" => self.options.mode = Flags::from_text(value)?,
            "foods" => self.options.foods = i32::from_text(value)?,
            "players" => self.options.players = Players::from_text(value)?,
            _ => return None,
        }
        Some(())
    }

    /// "7. Hedgerows".
    pub fn heading(&self) -> String {
        format!("{}. {}", self.number, self.title)
    }

    pub fn world(&self, numbers: &'static Numbers, seed: u32) -> Result<World> {
        let (mut board, start) = files::designed(&self.rows);
        board.wraps = self.options.mode.has(Mode::Wrap);
        let foods = if self.goal.task == Task::Clear { 0 } else { self.options.foods };
        let usual = self.options.recipe(numbers);
        World::new(
            board,
            Recipe { foods, ticks_a_step: self.ticks_a_step, start, goal: Some(self.goal), ..usual },
            seed,
        )
    }
}
