//! The roster as a table to edit.

use super::Command;
use crate::engine::{self, Button, Choice, Error, Field, Fields, Filled, Form, Panel, Result, form};
use crate::games::cycles::files::{self, colour};
use crate::games::cycles::rules::{Caprice, Cell, Direction, Entry, MAX_CYCLES, MAX_SIDE, Roster, Size, Speed};

form! {
    struct Line {
        colour: String = Field::colour("Colour", "#ff6347"),
        direction: Direction = Field::choice("Direction", Direction::East),
        x: i32 = Field::int("X", 0..=MAX_SIDE - 1, 0),
        y: i32 = Field::int("Y", 0..=MAX_SIDE - 1, 0),
        speed: Speed = Field::choice("Speed", Speed::Medium),
        caprice: Caprice = Field::choice("Caprice", Caprice::Often),
        alive: bool = Field::toggle("Rides", true),
    }
}

pub fn panel(roster: &Roster) -> Panel {
    let line = |&Entry { colour, direction, at, speed, caprice, alive }: &Entry| Line {
        colour: colour::hex(colour),
        direction,
        x: at.x,
        y: at.y,
        speed,
        caprice,
        alive,
    };
    let lines: Vec<_> = roster.entries.iter().map(line).collect();
    Panel::new("Roster").grid(&lines, MAX_CYCLES).button(Button::new("Apply", Command::ApplyTable).primary())
}

pub fn read(filled: &Filled, size: Size) -> Result<Vec<Entry>> {
    if !(1..=MAX_CYCLES).contains(&filled.rows.len()) {
        return Err(Error::new(format!("A race needs from 1 to {MAX_CYCLES} cycles")));
    }
    let mut roster = Roster::default();
    for (fields, number) in filled.rows.iter().zip(1..) {
        let entry = read_line(fields, size, &roster).map_err(|cause| Error::new(format!("Row {number}: {cause}")))?;
        roster.entries.push(entry);
    }
    Ok(roster.entries)
}

fn read_line(fields: &Fields, size: Size, earlier: &Roster) -> Result<Entry> {
    // Once checked, its fields are a row of a file.
    let mut row = String::new();
    for engine::Entry { setting, value } in Line::default().entries() {
        let typed = fields.iter().find(|(name, _)| name == setting.name).map_or(&value, |(_, text)| text);
        row += &setting.check(typed, setting.label)?;
        row.push(',');
    }
    let entry = files::read(&row, None).ok().and_then(|mut roster| roster.entries.pop());
    let entry = entry.ok_or_else(|| Error::new("choose a colour"))?;
    let Cell { x, y } = entry.at;
    if x >= size.width || y >= size.height {
        let last = Cell::new(size.width - 1, size.height - 1);
        return Err(Error::new(format!("{x}, {y} is outside the arena. X goes up to {}, and Y to {}", last.x, last.y)));
    }
    match earlier.rider_at(entry.at).filter(|_| entry.alive) {
        Some(other) => Err(Error::new(format!("the cycle in row {} already starts at {x}, {y}", other + 1))),
        None => Ok(entry),
    }
}

impl Choice for Direction {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn name(self) -> &'static str {
        match self {
            Self::North => "n",
            Self::NorthEast => "ne",
            Self::East => "e",
            Self::SouthEast => "se",
            Self::South => "s",
            Self::SouthWest => "sw",
            Self::West => "w",
            Self::NorthWest => "nw",
        }
    }

    fn label(self) -> &'static str {
        self.compass_point()
    }
}

impl Choice for Speed {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Slow => "0",
            Self::Medium => "1",
            Self::Fast => "2",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Slow => "Slow",
            Self::Medium => "Medium",
            Self::Fast => "Fast",
        }
    }
}

impl Choice for Caprice {
    fn all() -> Vec<Self> {
        vec![Self::Never, Self::Seldom, Self::Sometimes, Self::Often]
    }

    fn name(self) -> &'static str {
        match self {
            Self::Never => "0",
            Self::Often => "1",
            Self::Sometimes => "2",
            Self::Seldom => "3",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Never => "Steady",
            Self::Often => "Wild",
            Self::Sometimes => "Restless",
            Self::Seldom => "Calm",
        }
    }
}
