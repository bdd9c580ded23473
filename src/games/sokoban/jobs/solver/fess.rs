//! Feature-space search, after Shoham and Schaeffer's FESS. Positions fall into classes by how much is packed, how split
//! the floor is and how much the boxes hinder each other, and the classes take turns. Within one, the position that
//! needed the fewest moves that no advisor proposed goes first. Every move is tried in the end, so running out of
//! moves is a proof.

use std::rc::Rc;

use super::agenda::{Agenda, Queue, Task};
use super::features::{Features, Survey};
use super::floor::{Cell, Floor, WALL};
use super::judge::Judge;
use super::mover::{Force, Mover};
use super::novelty::Novelty;
use super::packing::PackingPlan;
use super::position::{Carry, Position, scatter};
use super::ranking::{ADVISORS, Advisor, DISTANCE_MASK, MERIT_BITS, badness, class, merit};
use super::tree::{NO_NODE, NodeId, Tree};

/// One step looks at the boxes of about this many cells' worth of floor, so that it stays short on a huge level.
const CELLS_A_STEP: usize = 20_000;

/// An advisor whose choice is a deadlock may try again, this many times in all.
const MOST_ADVICE: usize = 4;
/// Which of a class's equally advised positions a search takes first.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Temper {
    /// The tidiest first, with no eye for hotspots, which mislead where the goals lie in the open.
    #[default]
    Blind,
    /// The tidiest first.
    Greedy,
    /// By lot, so that it does not dwell on a tidy position that is lost in some way that no pruning sees.
    Roaming,
    /// The one that is newest to it first, however many unadvised moves that took.
    Curious,
}

impl Temper {
    /// The positions after which a search first begins again.
    fn lifespan(self) -> Option<u64> {
        match self {
            Self::Blind | Self::Curious => None,
            Self::Greedy => Some(16_000),
            Self::Roaming => Some(8_000),
        }
    }

    /// A position's unadvised moves are made this many at a time. Few keep a search narrow, and many save listing them.
    fn batch(self) -> usize {
        if matches!(self, Self::Blind | Self::Curious) { 8 } else { 2 }
    }
}

pub enum Outcome {
    Working,
    Exhausted,
    Finished(NodeId),
    /// `node` is the same position as `twin` in the opposite tree with index `tree`.
    Met {
        node: NodeId,
        tree: usize,
        twin: NodeId,
    },
}

#[derive(Default)]
pub struct Fess {
    pub tree: Tree,
    plan: Option<Rc<PackingPlan>>,
    temper: Temper,
    /// How many times it has begun again.
    lives: u64,
    /// A task's rank begins with its weight; its note counts the moves tried, and its `carry.pushes` the boxes passed.
    agenda: Agenda,
    parent: Position,
    child: Position,
    mover: Mover,
    moves: Vec<(Carry, Features)>,
    tangles: Vec<i16>,
    novelty: Novelty,
}

impl Fess {
    pub fn new(floor: &Floor, boxes: &[Cell], heroes: &[Cell], plan: Option<Rc<PackingPlan>>, temper: Temper) -> Self {
        let mut search = Self { plan, temper, ..Self::default() };
        for &hero in heroes {
            search.parent.set(floor, boxes, Carry::start(hero));
            if let Some(node) = search.tree.add(&search.parent, NO_NODE, Carry::start(hero)) {
                search.tangles.push(0);
                search.agenda.push(0, Task { rank: 0, node, note: 0, carry: Carry::default() });
            }
        }
        search
    }

    /// A search by a plan that has gone on for long has mostly strayed, so it begins again with other lots, and may then
    /// grow larger. The blind and the curious never do, which keeps the team complete.
    pub fn renew(&mut self, floor: &Floor, boxes: &[Cell], hero: Cell) {
        if self.temper.lifespan().is_some_and(|first| self.tree.size() as u64 > first * (4 + self.lives) / 4) {
            *self = Self { lives: self.lives + 1, ..Self::new(floor, boxes, &[hero], self.plan.take(), self.temper) };
        }
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.agenda.bytes() + 2 * self.tangles.capacity()
    }

    pub fn step(&mut self, floor: &Floor, judge: &mut Judge, opposite: &[&Tree]) -> Outcome {
        let Some((class, task)) = self.agenda.pop() else { return Outcome::Exhausted };
        floor.spend(100);
        let Some(own) = self.list_moves(floor, judge, class, task) else { return Outcome::Working };
        let weight = task.rank >> MERIT_BITS;
        let mut ranking = Queue::new();
        let salt = self.lives << 48 | u64::from(task.node) << 16;
        // After its first life, lots take the place of distances in a search's choice of moves.
        let blur = if self.lives > 0 { DISTANCE_MASK } else { 0 };
        let rank_by = |ranking: &mut Queue, moves: &[(Carry, Features)], advisor: Advisor| {
            floor.spend(moves.len());
            ranking.clear();
            for (index, (carry, features)) in moves.iter().enumerate() {
                if let Some(rank) = advisor(&own, features) {
                    let rank = rank ^ (scatter(salt + index as u64) & blur);
                    ranking.push(Task { rank, node: task.node, note: index as u32, carry: *carry });
                }
            }
        };
        if task.note == 0 {
            for advisor in ADVISORS {
                rank_by(&mut ranking, &self.moves, advisor);
                for _ in 0..MOST_ADVICE {
                    let Some(choice) = ranking.pop() else { break };
                    match self.make(floor, judge, opposite, choice, weight, class) {
                        Made::Reached(outcome) => return outcome,
                        Made::Dead => {}
                        Made::Alive | Made::Known => break,
                    }
                }
            }
            self.agenda.push(class, Task { rank: heavier(task.rank), note: 1, ..task });
            return Outcome::Working;
        }
        rank_by(&mut ranking, &self.moves, |_, after| Some(merit(after)));
        let mut tried = 0;
        let mut born = 0;
        let limit = floor.spent() + 100_000;
        while let Some(choice) = ranking.pop() {
            tried += 1;
            if tried < task.note {
                continue;
            }
            match self.make(floor, judge, opposite, choice, weight, class) {
                Made::Reached(outcome) => return outcome,
                Made::Alive => born += 1,
                Made::Dead | Made::Known => {}
            }
            if born == self.temper.batch() || floor.spent() > limit {
                self.agenda.push(class, Task { rank: weight << MERIT_BITS | choice.rank, note: tried + 1, ..task });
                break;
            }
        }
        Outcome::Working
    }

    /// Fills `moves` for a task, and returns the features of its position.
    fn list_moves(&mut self, floor: &Floor, judge: &mut Judge, class: u32, task: Task) -> Option<Features> {
        self.tree.load(floor, task.node, &mut self.parent);
        let bound = judge.assess(floor, &mut self.parent, WALL)?;
        let boxes = judge.candidates(floor, &self.parent);
        let survey = Survey::new(floor, &self.parent, judge, self.plan.as_deref(), bound, self.temper != Temper::Blind);
        self.moves.clear();
        let mut budget = CELLS_A_STEP;
        for (index, &from) in boxes.iter().enumerate().skip(task.carry.pushes.into()) {
            if budget == 0 {
                if task.note == 0 {
                    let carry = Carry { pushes: index as u16, ..task.carry };
                    self.agenda.push(class, Task { rank: task.rank + 1, carry, ..task });
                }
                break;
            }
            let listed = self.moves.len();
            survey.list_moves(&mut self.mover, from, &mut self.moves);
            if self.moves.len() > listed {
                budget = budget.saturating_sub(floor.size());
            }
        }
        let tangle = self.tangles[task.node as usize];
        for (_, features) in &mut self.moves {
            features.tangle = features.tangle.saturating_add(tangle);
        }
        Some(Features { tangle, ..survey.own })
    }

    /// Makes one of `moves`, and puts the new position on the agenda unless it is a deadlock.
    fn make(
        &mut self,
        floor: &Floor,
        judge: &mut Judge,
        opposite: &[&Tree],
        choice: Task,
        weight: u64,
        home: u32,
    ) -> Made {
        self.child.set(floor, &self.parent.boxes, choice.carry);
        floor.spend(40);
        let is_finished = judge.aim.force == Force::Push && judge.is_finished(&self.child);
        let key = match self.tree.find(&self.child) {
            Ok(_) if !is_finished => return Made::Known,
            Ok(_) => 0,
            Err(key) => key,
        };
        let Some(distance) = judge.assess(floor, &mut self.child, choice.carry.to) else { return Made::Dead };
        let features = Features { distance, ..self.moves[choice.note as usize].1 };
        let node = self.tree.insert(key, &self.child, choice.node, choice.carry);
        self.tangles.push(features.tangle);
        if is_finished {
            return Made::Reached(Outcome::Finished(node));
        }
        for (tree, other) in opposite.iter().enumerate() {
            floor.spend(20);
            if let Ok(twin) = other.find(&self.child) {
                return Made::Reached(Outcome::Met { node, tree, twin });
            }
        }
        let mut class = class(&features);
        // A move that makes things worse stays in its parent's class, or bad classes would take turns from good ones.
        if home != 0 && badness(class) > badness(home) {
            class = home;
        }
        let turn = if self.temper == Temper::Roaming {
            scatter(key ^ self.lives) >> (u64::BITS - MERIT_BITS)
        } else {
            merit(&features)
        };
        let weight = match self.temper {
            Temper::Curious => self.novelty.meet(floor, &self.child, choice.carry.to, features.packed).into(),
            _ => weight,
        };
        let task = Task { rank: weight << MERIT_BITS | turn, node, note: 0, carry: Carry::default() };
        self.agenda.push(class, task);
        Made::Alive
    }
}

enum Made {
    Alive,
    Dead,
    Known,
    Reached(Outcome),
}

fn heavier(rank: u64) -> u64 {
    rank.checked_add(1 << MERIT_BITS).unwrap_or(rank)
}
