//! What a search has still to do: priority queues, one for each class of position, which take turns.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Index;
use super::position::Carry;
use super::tree::NodeId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Task {
    /// Lowest first.
    pub rank: u64,
    pub node: NodeId,
    /// A number that the search keeps with the task.
    pub note: u32,
    pub carry: Carry,
}

impl Ord for Task {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for Task {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub type Queue = BinaryHeap<Task>;

#[derive(Default)]
pub struct Agenda {
    queues: Vec<(u32, Queue)>,
    /// Each class's index in `queues`.
    places: Index,
    turn: usize,
    /// How many tasks the queues have memory for.
    room: usize,
}

impl Agenda {
    pub fn push(&mut self, class: u32, task: Task) {
        let place = *self.places.entry(class.into()).or_insert(self.queues.len() as u32) as usize;
        if place == self.queues.len() {
            self.queues.push((class, Queue::new()));
        }
        let queue = &mut self.queues[place].1;
        self.room -= queue.capacity();
        queue.push(task);
        self.room += queue.capacity();
    }

    /// The best task of the class whose turn it is.
    pub fn pop(&mut self) -> Option<(u32, Task)> {
        (0..self.queues.len()).find_map(|_| {
            self.turn = (self.turn + 1) % self.queues.len();
            let (class, queue) = &mut self.queues[self.turn];
            Some((*class, queue.pop()?))
        })
    }

    pub fn bytes(&self) -> usize {
        self.room * size_of::<Task>()
    }
}
