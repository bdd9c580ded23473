//! Several searches that share the work, since each is quick on levels where the others are lost.

use std::rc::Rc;

use super::fess::{Fess, Outcome, Temper};
use super::floor::{Cell, Floor};
use super::hotspots::Hotspots;
use super::judge::Judge;
use super::mover::{Aim, Force};
use super::packing::{Exits, MOST_MILESTONES, PackingPlan, Planner, Planning};
use super::position::{Carry, Position};
use super::tree::{NO_NODE, NodeId, Tree};
use super::{Finding, SLICE};

/// Boxes times cells: beyond this only the plain forward search runs, as the others' set-up would take too long.
const MOST_SIZE: usize = 100_000;

/// What each kind of member is charged for a unit of work.
const PLANNED_PRICE: u64 = 2;
const PULLING_PRICE: u64 = 2;
const CURIOUS_PRICE: u64 = 4;
const BLIND_PRICE: u64 = 6;
/// A plan that has not been found soon is seldom found at all, so the price of looking rises by one for so much charged.
const PLANNER_PATIENCE: u64 = 200 * SLICE;

enum Role {
    /// Becomes two forward searches when it has its plan.
    Planning(Box<Planner>),
    Searching(Box<Fess>),
}

struct Member {
    role: Role,
    force: Force,
    /// What it is charged for a unit of work. The member that has been charged least works next.
    price: u64,
    charged: u64,
}

pub struct Team {
    members: Vec<Member>,
    boxes: Vec<Cell>,
    hero: Cell,
    pull_judge: Judge,
    /// The plan that was found last.
    plan: Option<Rc<PackingPlan>>,
}

impl Team {
    pub fn new(floor: &Floor, judge: &mut Judge, boxes: &[Cell], hero: Cell) -> Self {
        let pull_judge = Judge::new(Aim::new(floor, boxes, Force::Pull));
        judge.hotspots = Hotspots::new(floor, &judge.aim);
        let aim = &judge.aim;
        let mut members = Vec::new();
        let mut hire = |role, force, price| members.push(Member { role, force, price, charged: 0 });
        let search = |boxes, heroes, temper| Role::Searching(Box::new(Fess::new(floor, boxes, heroes, None, temper)));
        let hero_alone = [hero];
        hire(search(boxes, &hero_alone, Temper::Blind), Force::Push, BLIND_PRICE);
        // Pulling from a level that starts solved would meet its start without a push.
        if boxes.len() < MOST_MILESTONES && boxes.len() * floor.size() <= MOST_SIZE && aim.targets != boxes {
            let heroes = Position::heroes(floor, &aim.targets);
            hire(search(boxes, &hero_alone, Temper::Curious), Force::Push, CURIOUS_PRICE);
            hire(search(&aim.targets, &heroes, Temper::Curious), Force::Pull, PULLING_PRICE);
            for kind in [Exits::Far, Exits::EachOnce] {
                hire(
                    Role::Planning(Box::new(Planner::new(floor, aim, boxes, &heroes, kind))),
                    Force::Push,
                    PLANNED_PRICE,
                );
            }
        }
        Self { members, boxes: boxes.to_vec(), hero, pull_judge, plan: None }
    }

    pub fn bytes(&self) -> usize {
        let bytes = |member: &Member| match &member.role {
            Role::Planning(planner) => planner.bytes(),
            Role::Searching(search) => search.bytes(),
        };
        self.members.iter().map(bytes).sum()
    }

    pub fn step(&mut self, floor: &Floor, push_judge: &mut Judge) -> Finding {
        let turn = (0..self.members.len()).min_by_key(|&index| self.members[index].charged).unwrap_or(0);
        let mut member = self.members.swap_remove(turn);
        let before = floor.spent();
        match &mut member.role {
            Role::Planning(planner) => match planner.step(floor) {
                Planning::Working => member.price = PLANNED_PRICE + member.charged / PLANNER_PATIENCE,
                // The member is not put back: without an order it would only repeat the plain forward search.
                Planning::Failed => return Finding::Working,
                Planning::Found(order) => {
                    let order = Rc::new(order);
                    let first = if planner.kind == Exits::Far { Temper::Blind } else { Temper::Greedy };
                    // Two roaming searches by one plan would draw the same lots.
                    let is_known = self.plan.replace(Rc::clone(&order)).is_some_and(|plan| plan.wanted == order.wanted);
                    for temper in [first, if is_known { Temper::Curious } else { Temper::Roaming }] {
                        let search = Fess::new(floor, &self.boxes, &[self.hero], Some(Rc::clone(&order)), temper);
                        let role = Role::Searching(Box::new(search));
                        self.members.push(Member { role, price: PLANNED_PRICE, ..member });
                    }
                    return Finding::Working;
                }
            },
            Role::Searching(search) => {
                search.renew(floor, &self.boxes, self.hero);
                let is_pushing = member.force == Force::Push;
                let judge = if is_pushing { push_judge } else { &mut self.pull_judge };
                let trees = self.members.iter().filter_map(|other| match &other.role {
                    Role::Searching(other_search) if other.force != member.force => Some(&other_search.tree),
                    _ => None,
                });
                let opposite: Vec<&Tree> = trees.collect();
                match search.step(floor, judge, &opposite) {
                    Outcome::Working => {}
                    Outcome::Exhausted => return Finding::Exhausted,
                    Outcome::Finished(node) => return Finding::Found(search.tree.path(node)),
                    Outcome::Met { node, tree, twin } => {
                        let (own, other) = ((&search.tree, node), (opposite[tree], twin));
                        return Finding::Found(if is_pushing { join(own, other) } else { join(other, own) });
                    }
                }
            }
        }
        member.charged += (floor.spent() - before) * member.price;
        self.members.push(member);
        Finding::Working
    }
}

/// The pushes that lead to a position, then the pulls that lead to it, undone.
fn join((forward, pushed): (&Tree, NodeId), (backward, pulled): (&Tree, NodeId)) -> Vec<Carry> {
    let mut carries = forward.path(pushed);
    for node in backward.lineage(pulled).map(|node| backward.node(node)).filter(|node| node.parent != NO_NODE) {
        let hero = backward.node(node.parent).hero;
        carries.push(Carry { from: node.carry.to, to: node.carry.from, hero, ..node.carry });
    }
    carries
}
