//! Measures of how promising a position is, worked out for every move of a position without making the move.

use super::floor::{Cell, Floor};
use super::judge::Judge;
use super::mover::{Force, Mover};
use super::packing::{Milestones, PackingPlan};
use super::position::{Carry, Position};

/// The clashes that a box counts for on a cell that the plan does not want yet. Without them, the goals would seem the
/// best place to put a box out of the way.
const TOO_EARLY: u32 = 3;

#[derive(Clone, Copy, Default)]
pub struct Features {
    /// The milestone of the plan that is reached or, without a plan, the boxes on targets.
    pub packed: u16,
    /// Boxes that the packed ones shut out.
    pub stranded: u16,
    pub regions: u16,
    /// Regions less loops in the free floor: it falls when a box leaves a doorway or a clump.
    pub tangle: i16,
    /// How often one box keeps another from the targets, and more for each box on a cell that the plan wants only later.
    pub clashes: u32,
    /// Cells that the hero can reach.
    pub room: u16,
    /// About how many pushes are left.
    pub distance: u32,
}

/// The features of an assessed position, and what is needed to tell those of its successors.
pub struct Survey<'a> {
    floor: &'a Floor,
    position: &'a Position,
    judge: &'a Judge,
    plan: Option<&'a PackingPlan>,
    /// The milestones that lack at least one box, and at least two.
    lacking: [Milestones; 2],
    counts_clashes: bool,
    /// The part of its clashes that is for boxes that came too early.
    early: u32,
    pub own: Features,
}

impl<'a> Survey<'a> {
    pub fn new(
        floor: &'a Floor,
        position: &'a Position,
        judge: &'a Judge,
        plan: Option<&'a PackingPlan>,
        bound: u32,
        counts_clashes: bool,
    ) -> Self {
        let room = position.cells_of(super::position::HOME).len() as u16;
        let own = Features { regions: position.regions, room, distance: bound, ..Features::default() };
        let mut survey = Self { floor, position, judge, plan, lacking: [0; 2], counts_clashes, early: 0, own };
        if let Some(plan) = plan {
            for &cell in plan.cells.iter().filter(|&&cell| position.is_free(cell)) {
                survey.lacking = lack(survey.lacking, plan.wanted[cell as usize]);
            }
            survey.own.packed = (plan.all & !survey.lacking[0]).ilog2() as u16;
            survey.own.stranded = survey.stranded_at(plan, survey.own.packed);
        } else {
            survey.own.packed = position.count_on(&judge.aim.is_target) as u16;
        }
        if counts_clashes {
            for (index, &cell) in position.boxes.iter().enumerate() {
                survey.own.clashes += judge.hotspots.clashes(cell, &position.boxes[..index]);
            }
            survey.early = survey.early_at(survey.own.packed);
            survey.own.clashes += survey.early;
        }
        survey
    }

    fn early_at(&self, milestone: u16) -> u32 {
        self.position.boxes.iter().map(|&cell| self.earliness(cell, milestone)).sum()
    }

    fn earliness(&self, cell: Cell, milestone: u16) -> u32 {
        let Some(plan) = self.plan else { return 0 };
        let wanted = plan.wanted[cell as usize];
        if wanted != 0 && wanted >> milestone & 1 == 0 { TOO_EARLY } else { 0 }
    }

    fn stranded_at(&self, plan: &PackingPlan, milestone: u16) -> u16 {
        self.position.boxes.iter().map(|&cell| is_stranded(plan, cell, milestone)).sum()
    }

    /// Adds every move of the box on `from` to `moves`. Their tangle is relative to this position's.
    pub fn list_moves(&self, mover: &mut Mover, from: Cell, moves: &mut Vec<(Carry, Features)>) {
        let Self { floor, position, judge, own, .. } = *self;
        if !mover.explore(floor, position, from, judge.aim.force, &judge.aim.live) {
            return;
        }
        let regions = position.regions_without(floor, from);
        let others = own.distance as i32 - judge.potential(floor, from).unwrap_or(0);
        let tangle = -self.tangle_of(from, from);
        let own_clashes = judge.hotspots.clashes(from, &position.boxes);
        for stop in &mover.stops()[1..] {
            let to = stop.cell;
            if self.jams(to, from) {
                continue;
            }
            let Some(potential) = judge.potential(floor, to) else { continue };
            let (packed, stranded) = self.packing_after(from, to);
            let features = Features {
                packed,
                stranded,
                regions: regions + stop.splits() - 1,
                tangle: tangle + self.tangle_of(to, from),
                clashes: if self.counts_clashes { self.clashes_after(from, to, packed) - own_clashes } else { 0 },
                room: mover.blocks.room(to, stop.sides[usize::from(stop.side)]),
                distance: (others + potential).max(0) as u32,
            };
            moves.push((stop.carry(floor, from), features));
            floor.spend(if self.counts_clashes { 12 } else { 8 });
        }
    }

    /// Whether a box that is pushed from `lifted` to `cell`, off the goals, completes a block of 2 x 2. The judge would
    /// find that too, but at many times the cost.
    fn jams(&self, cell: Cell, lifted: Cell) -> bool {
        let Self { floor, position, judge, .. } = *self;
        let is_solid = |cell: Cell| cell != lifted && !position.is_free(cell);
        let around = floor.around(cell);
        let closes_corner = |way: usize| {
            let (one, other) = (around[way], around[(way + 1) & 3]);
            // A wall has no neighbours, so the corner is sought from both sides.
            is_solid(one) && is_solid(other) && is_solid(floor.step(one, way + 1).max(floor.step(other, way)))
        };
        judge.aim.force == Force::Push && !judge.aim.is_target[cell as usize] && (0..4).any(closes_corner)
    }

    /// Those that the box had on `from` are still in it.
    fn clashes_after(&self, from: Cell, to: Cell, milestone: u16) -> u32 {
        let hotspots = &self.judge.hotspots;
        let new = hotspots.clashes(to, &self.position.boxes) - hotspots.clashes(to, &[from]);
        let early = if milestone == self.own.packed { self.early } else { self.early_at(milestone) };
        self.own.clashes - self.early + new + early + self.earliness(to, milestone) - self.earliness(from, milestone)
    }

    fn packing_after(&self, from: Cell, to: Cell) -> (u16, u16) {
        let Some(plan) = self.plan else {
            let on_target = |cell: Cell| u16::from(self.judge.aim.is_target[cell as usize]);
            return (self.own.packed + on_target(to) - on_target(from), 0);
        };
        let [one, two] = lack(self.lacking, plan.wanted[from as usize]);
        let milestone = (plan.all & (!one | (!two & plan.wanted[to as usize]))).ilog2() as u16;
        let before = if milestone == self.own.packed { self.own.stranded } else { self.stranded_at(plan, milestone) };
        (milestone, before + is_stranded(plan, to, milestone) - is_stranded(plan, from, milestone))
    }

    /// What a box on `cell` adds to the Euler characteristic of the free floor, once the box on `lifted` is gone.
    fn tangle_of(&self, cell: Cell, lifted: Cell) -> i16 {
        let is_free = |cell: Cell| cell == lifted || self.position.is_free(cell);
        let around = self.floor.around(cell);
        let mut tangle = -1;
        for way in 0..4 {
            let is_square = is_free(around[(way + 1) & 3]) && is_free(self.floor.step(around[way], way + 1));
            tangle += i16::from(is_free(around[way]) && !is_square);
        }
        tangle
    }
}

/// Counts one more missing box against `milestones`.
fn lack([one, two]: [Milestones; 2], milestones: Milestones) -> [Milestones; 2] {
    [one | milestones, two | (one & milestones)]
}

fn is_stranded(plan: &PackingPlan, cell: Cell, milestone: u16) -> u16 {
    (plan.stranded[cell as usize] >> milestone) as u16 & 1
}
