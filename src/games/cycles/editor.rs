//! Placing cycles on the arena with the pointer.

use super::arena::{Cell, direction_of};
use super::roster::{Entry, MAX_CYCLES, Roster};
use crate::engine::{Button, Motion, Pointer, PointerButton};

const COLOURS: [u32; 8] = [0xff6347, 0x1e90ff, 0x32cd32, 0xffd700, 0xda70d6, 0x40e0d0, 0xff8c00, 0xff69b4];

pub struct Editor {
    pub draft: Roster,
    pub selected: Option<usize>,
    /// The press made the selected cycle, so dragging aims it instead of moving it.
    aiming: bool,
}

impl Editor {
    pub fn new(draft: Roster) -> Self {
        Self { draft, selected: None, aiming: false }
    }

    /// `reach` is how many cells away a press still picks a cycle.
    pub fn pointer(&mut self, pointer: Pointer, cell: Cell, reach: i32) -> Result<(), &'static str> {
        let free = self.draft.rider_at(cell).is_none();
        let entries = &mut self.draft.entries;
        let offset = |entry: &Entry| [cell[0] - entry.at[0], cell[1] - entry.at[1]];
        let gap = |entry: &Entry| offset(entry)[0].abs().max(offset(entry)[1].abs());
        match (pointer.motion, self.selected) {
            (Motion::Down, _) => {
                self.selected = (0..entries.len())
                    .filter(|&index| entries[index].alive && gap(&entries[index]) <= reach)
                    .min_by_key(|&index| gap(&entries[index]));
                self.aiming = self.selected.is_none();
                if pointer.button == PointerButton::Right {
                    self.command("remove");
                } else if self.aiming {
                    if entries.len() == MAX_CYCLES {
                        return Err("A race is limited to 64 cycles");
                    }
                    let colour = COLOURS[entries.len() % COLOURS.len()];
                    self.selected = Some(entries.len());
                    entries.push(Entry { colour, direction: 2, at: cell, speed: 2, caprice: 1, alive: true });
                }
            }
            (Motion::Drag, Some(index)) => {
                let entry = &mut entries[index];
                if self.aiming && gap(entry) > reach / 2 {
                    entry.direction = direction_of(offset(entry));
                } else if !self.aiming && free {
                    entry.at = cell;
                }
            }
            (Motion::Cancel, _) if self.aiming => self.command("remove"),
            _ => {}
        }
        Ok(())
    }

    pub fn command(&mut self, tool: &str) {
        let entries = &mut self.draft.entries;
        match (tool, self.selected.map(|index| (index, &mut entries[index]))) {
            ("turn", Some((_, entry))) => entry.direction = (entry.direction + 1) % 8,
            ("speed", Some((_, entry))) => entry.speed = (entry.speed + 1) % 3,
            ("caprice", Some((_, entry))) => entry.caprice = (entry.caprice + 1) % 4,
            ("colour", Some((_, entry))) => {
                let next = COLOURS.iter().position(|&colour| colour == entry.colour).map_or(0, |index| index + 1);
                entry.colour = COLOURS[next % COLOURS.len()];
            }
            ("remove", Some((index, _))) => {
                entries.remove(index);
                self.selected = None;
            }
            ("clear", _) => (*entries, self.selected) = (Vec::new(), None),
            _ => {}
        }
    }

    pub fn toolbar(&self) -> Vec<Button> {
        let entry = self.selected.map(|index| self.draft.entries[index]);
        let (speed, caprice) = entry.map_or((2, 1), |entry| (entry.speed, entry.caprice));
        let mut buttons = vec![Button::new("Done", "placed").primary().disabled(self.draft.entries.is_empty())];
        for (label, tool) in [
            ("Turn", "turn"),
            (["Speed 0", "Speed 1", "Speed 2"][usize::from(speed)], "speed"),
            (["Caprice 0", "Caprice 1", "Caprice 2", "Caprice 3"][usize::from(caprice)], "caprice"),
            ("Colour", "colour"),
            ("Remove", "remove"),
            ("Clear", "clear"),
        ] {
            buttons.push(Button::new(label, "tool").arg(tool).disabled(entry.is_none() && tool != "clear"));
        }
        buttons.push(Button::new("Cancel", "unplace"));
        buttons
    }
}
