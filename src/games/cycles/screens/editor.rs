//! A roster being edited on the arena, with its history.

use serde::{Deserialize, Serialize};

use crate::games::cycles::files::colour::USUAL;
use crate::games::cycles::rules::{
    Caprice, Cell, CyclesRules, Direction, Entry, MAX_CYCLES, Numbers, Roster, Size, Speed,
};

const MOST_UNDOS: usize = 500;

/// All but `Clear` act on the selected cycle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    Turn,
    Speed,
    Caprice,
    Colour,
    Remove,
    Clear,
}

/// What a drag does to the selected cycle.
#[derive(Clone, Copy)]
enum Grip {
    /// The press made the cycle.
    Aiming,
    /// The press was at this cell. A cycle stays put until the pointer leaves it.
    Moving { from: Option<Cell> },
}

/// A race holds no more cycles.
pub struct Full;

pub struct Editor {
    roster: Roster,
    size: Size,
    selected: Option<usize>,
    grip: Option<Grip>,
    /// The cycles as they were after the last finished edit.
    settled: Vec<Entry>,
    history: Vec<Vec<Entry>>,
}

impl Editor {
    pub fn new(roster: Roster, size: Size) -> Self {
        Self { settled: roster.entries.clone(), roster, size, selected: None, grip: None, history: Vec::new() }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn selected(&self) -> Option<&Entry> {
        self.roster.entries.get(self.selected?)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The race at its start, to be drawn.
    pub fn preview(&self, numbers: &Numbers) -> CyclesRules {
        CyclesRules::race(numbers, self.roster.clone(), self.size, 0)
    }

    /// Selects the nearest cycle within `reach` cells, if there is one.
    pub fn select_near(&mut self, cell: Cell, reach: i32) {
        self.selected = None;
        let mut nearest = reach + 1;
        for (index, entry) in self.roster.entries.iter().enumerate() {
            let gap = entry.at.steps_to(cell);
            if entry.alive && gap < nearest {
                self.selected = Some(index);
                nearest = gap;
            }
        }
    }

    /// Takes hold of a cycle, or adds one.
    pub fn press(&mut self, cell: Cell, reach: i32) -> Result<(), Full> {
        self.select_near(cell, reach);
        if self.selected.is_some() {
            self.grip = Some(Grip::Moving { from: Some(cell) });
            return Ok(());
        }
        let entries = &mut self.roster.entries;
        if entries.len() == MAX_CYCLES {
            return Err(Full);
        }
        let colour = least_used_colour(entries);
        self.selected = Some(entries.len());
        self.grip = Some(Grip::Aiming);
        let direction = Direction::East;
        entries.push(Entry { colour, direction, at: cell, speed: Speed::Fast, caprice: Caprice::Often, alive: true });
        Ok(())
    }

    /// False if nothing is held.
    pub fn drag(&mut self, cell: Cell, reach: i32) -> bool {
        let (Some(grip), Some(index)) = (self.grip, self.selected) else { return false };
        let is_free = self.roster.rider_at(cell).is_none();
        let entry = &mut self.roster.entries[index];
        match grip {
            Grip::Aiming if entry.at.steps_to(cell) > reach / 2 => entry.direction = entry.at.direction_to(cell),
            Grip::Moving { from } if is_free && from.is_none_or(|from| from.steps_to(cell) > reach / 3) => {
                entry.at = cell;
                self.grip = Some(Grip::Moving { from: None });
            }
            _ => {}
        }
        true
    }

    /// Takes back what the press under way has done.
    pub fn let_go(&mut self) {
        if self.grip.take().is_some() {
            self.roster.entries.clone_from(&self.settled);
            self.selected = None;
        }
    }

    pub fn use_tool(&mut self, tool: Tool) {
        let entries = &mut self.roster.entries;
        match (tool, self.selected) {
            (Tool::Clear, _) => {
                entries.clear();
                self.selected = None;
            }
            (_, None) => {}
            (Tool::Remove, Some(index)) => {
                entries.remove(index);
                self.selected = None;
            }
            (Tool::Turn, Some(index)) => entries[index].direction = entries[index].direction.turned(1),
            (Tool::Speed, Some(index)) => entries[index].speed = after(&Speed::ALL, entries[index].speed),
            (Tool::Caprice, Some(index)) => entries[index].caprice = after(&Caprice::ALL, entries[index].caprice),
            (Tool::Colour, Some(index)) => entries[index].colour = after(&USUAL, entries[index].colour),
        }
    }

    /// Ends an edit, as one step to undo. False if it changed nothing.
    pub fn settle(&mut self) -> bool {
        self.grip = None;
        if self.settled == self.roster.entries {
            return false;
        }
        if self.history.len() == MOST_UNDOS {
            self.history.remove(0);
        }
        self.history.push(std::mem::replace(&mut self.settled, self.roster.entries.clone()));
        true
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.history.pop() else { return false };
        if earlier.len() != self.roster.entries.len() {
            self.selected = None;
        }
        self.roster.entries.clone_from(&earlier);
        self.settled = earlier;
        self.grip = None;
        true
    }
}

fn least_used_colour(entries: &[Entry]) -> u32 {
    let mut least_used = 0;
    let mut fewest = usize::MAX;
    for &colour in &USUAL {
        let uses = entries.iter().filter(|entry| entry.colour == colour).count();
        if uses < fewest {
            least_used = colour;
            fewest = uses;
        }
    }
    least_used
}

/// The next of `all`, going round; the first if `present` is none of them.
fn after<T: Copy + PartialEq>(all: &[T], present: T) -> T {
    let next = all.iter().position(|&each| each == present).map_or(0, |index| index + 1);
    all[next % all.len()]
}
