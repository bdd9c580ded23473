//! Answers that the searches ask for again and again. One that is recalled counts as the work that it first took, so
//! what is kept or forgotten changes no search.

use super::floor::{Cell, Floor};
use super::position::{Carry, Position, fingerprint};

const SLOTS: usize = 1024;

#[derive(Default)]
struct Slot<T> {
    key: Option<u64>,
    work: usize,
    answer: T,
}

/// Each key has one slot, from which it drives any other.
#[derive(Default)]
pub struct Memo<T>(Vec<Slot<T>>);

impl<T: Default> Memo<T> {
    /// The answer for `key`. If it is not known, `work_out` writes it over an old one.
    #[inline(always)]
    pub fn recall(&mut self, floor: &Floor, key: u64, work_out: impl FnOnce(&mut T)) -> &T {
        while self.0.len() < SLOTS {
            self.0.push(Slot::default());
        }
        let slot = &mut self.0[key as usize % SLOTS];
        if slot.key == Some(key) {
            floor.spend(slot.work);
        } else {
            let before = floor.spent();
            work_out(&mut slot.answer);
            slot.key = Some(key);
            slot.work = (floor.spent() - before) as usize;
        }
        &slot.answer
    }
}

/// Where the hero can go among a few of the boxes: those of a fence, or the frozen ones.
#[derive(Default)]
pub struct Reaches {
    memo: Memo<Cell>,
    position: Position,
}

impl Reaches {
    /// The lowest cell that the hero could reach if only `boxes` were left.
    pub fn lowest(&mut self, floor: &Floor, boxes: &[Cell], hero: Cell) -> Cell {
        *self.memo.recall(floor, fingerprint(boxes, hero), |lowest| {
            self.position.set(floor, boxes, Carry::start(hero));
            *lowest = self.position.hero;
        })
    }
}
