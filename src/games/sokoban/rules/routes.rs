//! Routes for play by pointer: the hero's shortest walk, and everywhere that one box can be taken.

use std::collections::VecDeque;

use super::{BOX, Board, Direction, Force, INSIDE, Step};

/// The distance of a cell that is out of reach.
const NONE: u32 = u32::MAX;

/// By cell, the hero's steps to it without a push. The search may stop once it comes to `target`.
fn distances(board: &Board, target: Option<usize>) -> Vec<u32> {
    let mut distance = vec![NONE; board.cells.len()];
    spread(board, board.hero(), target, &mut distance);
    distance
}

fn spread(board: &Board, start: usize, target: Option<usize>, distance: &mut [u32]) {
    distance[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front().filter(|&cell| Some(cell) != target) {
        for next in Direction::ALL.map(|direction| board.beside(cell, direction)) {
            if board.is_free(next) && distance[next] == NONE {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
}

/// The next part of the floor that boxes keep the hero out of, by its first cell. Asked again from there, it goes
/// through all of them in turn.
pub fn next_region(board: &Board) -> Option<usize> {
    let mut distance = distances(board, None);
    let own_first = distance.iter().position(|&distance| distance != NONE)?;
    let mut earliest = None;
    for cell in board.find(INSIDE) {
        if board.is_free(cell) && distance[cell] == NONE {
            if cell > own_first {
                return Some(cell);
            }
            earliest = earliest.or(Some(cell));
            spread(board, cell, None, &mut distance);
        }
    }
    earliest
}

/// Whether the hero can get to some box with room to step back from it.
pub fn can_pull(board: &Board) -> bool {
    let distance = distances(board, None);
    let has_room = |cell: usize, direction| {
        let beside = board.beside(cell, direction);
        distance[beside] != NONE && distance[board.beside(beside, direction)] != NONE
    };
    board.boxes_inside().into_iter().any(|cell| Direction::ALL.into_iter().any(|direction| has_room(cell, direction)))
}

/// A shortest walk to `target`, which keeps straight where it can.
pub fn walk(board: &Board, target: usize) -> Option<Vec<Direction>> {
    if target == board.hero() {
        return Some(Vec::new());
    }
    let distance = distances(board, Some(target));
    if distance[target] == NONE {
        return None;
    }
    let mut moves = Vec::new();
    let mut cell = target;
    let mut heading = Direction::Left;
    while distance[cell] > 0 {
        let leads_here =
            |direction: &Direction| distance[board.beside(cell, direction.opposite())] == distance[cell] - 1;
        heading = Some(heading).filter(leads_here).or(Direction::ALL.into_iter().find(leads_here))?;
        cell = board.beside(cell, heading.opposite());
        moves.push(heading);
    }
    moves.reverse();
    Some(moves)
}

/// A box that has just been pushed onto `cell`.
#[derive(Clone, Copy)]
struct Arrival {
    cell: usize,
    direction: Direction,
}

impl Arrival {
    /// Its place in a table with a row for each cell.
    fn index(self) -> usize {
        self.cell * Direction::ALL.len() + self.direction as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    pushes: u32,
    /// Breaks ties: the walk to the first push, and two steps for each change of side.
    steps: u32,
}

/// The cheapest way to an arrival.
#[derive(Clone, Copy)]
struct Way {
    cost: Cost,
    /// The direction of the push before, unless this is the first.
    before: Option<Direction>,
}

/// Where one box can go while the others stay. In reverse play, its pushes are pulls.
pub struct Pushes {
    pub origin: usize,
    force: Force,
    /// By `Arrival::index`.
    ways: Vec<Option<Way>>,
}

impl Pushes {
    pub fn new(board: &Board, origin: usize, force: Force) -> Self {
        let mut ways = vec![None; board.cells.len() * Direction::ALL.len()];
        let is_open = |cell: usize| cell == origin || board.is_free(cell);
        // Whether there is room for the box, and in a pull for the hero beyond it.
        let has_room =
            |Arrival { cell, direction }| is_open(cell) && is_open(board.beside(cell, force.hero_side(direction)));
        let distance = distances(board, None);
        let mut queue = VecDeque::new();
        // A box that the hero cannot touch may stand outside the walls, where cells have no neighbours.
        let (x, y) = board.place(origin);
        for direction in Direction::ALL {
            let (right, down) = force.hero_side(direction).offset();
            let Some(stand) = board.cell_at(x + right, y + down).filter(|&stand| distance[stand] != NONE) else {
                continue;
            };
            let arrival = Arrival { cell: board.beside(origin, direction), direction };
            if has_room(arrival) {
                let cost = Cost { pushes: 1, steps: distance[stand] };
                ways[arrival.index()] = Some(Way { cost, before: None });
                queue.push_back(arrival);
            }
        }
        let blocks = Blocks::new(board, is_open);
        while let Some(last) = queue.pop_front() {
            let Some(Way { cost, .. }) = ways[last.index()] else { continue };
            let hero_side = blocks.of_edge(last.cell, board.beside(last.cell, force.hero_side(last.direction)));
            for direction in Direction::ALL {
                let stand = board.beside(last.cell, force.hero_side(direction));
                let next = Arrival { cell: board.beside(last.cell, direction), direction };
                if !is_open(stand) || !has_room(next) || blocks.of_edge(last.cell, stand) != hero_side {
                    continue;
                }
                let detour = if direction == last.direction { 0 } else { 2 };
                let cost = Cost { pushes: cost.pushes + 1, steps: cost.steps + detour };
                let way = &mut ways[next.index()];
                if way.is_none() {
                    queue.push_back(next);
                }
                if way.is_none_or(|way| cost < way.cost) {
                    *way = Some(Way { cost, before: Some(last.direction) });
                }
            }
        }
        Self { origin, force, ways }
    }

    /// The direction of the last push on the best way to `cell`.
    fn last_push(&self, cell: usize) -> Option<Direction> {
        let priced = |direction| Some((self.ways[Arrival { cell, direction }.index()]?.cost, direction));
        let (_, direction) = Direction::ALL.into_iter().filter_map(priced).min_by_key(|&(cost, _)| cost)?;
        (cell != self.origin).then_some(direction)
    }

    pub fn reaches(&self, cell: usize) -> bool {
        self.last_push(cell).is_some()
    }

    /// Each push of the way with the fewest, as the cell that the box leaves and its direction.
    pub fn trail(&self, board: &Board, target: usize) -> Option<Vec<(usize, Direction)>> {
        let mut trail = Vec::new();
        let mut cell = target;
        let mut last = Some(self.last_push(target)?);
        while let Some(direction) = last {
            last = self.ways[Arrival { cell, direction }.index()]?.before;
            cell = board.beside(cell, direction.opposite());
            trail.push((cell, direction));
        }
        trail.reverse();
        Some(trail)
    }

    /// The steps that take the box to `target`.
    pub fn steps(&self, board: &Board, target: usize) -> Option<Vec<Step>> {
        let trail = self.trail(board, target)?;
        let mut board = board.clone();
        let mut steps = Vec::new();
        for (cell, direction) in trail {
            for direction in walk(&board, board.beside(cell, self.force.hero_side(direction)))? {
                steps.push(board.step(direction)?);
            }
            steps.push(board.make(Step { direction, pushed: true }, self.force)?);
        }
        Some(steps)
    }
}

/// The moves that walk up to the box on `cell` and push it once. The box must be `INSIDE`.
pub fn push(board: &Board, cell: usize, direction: Direction) -> Option<Vec<Direction>> {
    if !board.has(cell, BOX) || !board.is_free(board.beside(cell, direction)) {
        return None;
    }
    let mut moves = walk(board, board.beside(cell, direction.opposite()))?;
    moves.push(direction);
    Some(moves)
}

/// The floor's biconnected components. The hero can get from one side of a box to another exactly when the two
/// edges at the box's cell lie in one component, so no state of the search needs a flood fill.
struct Blocks {
    /// Each cell's place in a depth-first order, from 1.
    order: Vec<u32>,
    /// The component of the edge to each cell's parent.
    block: Vec<u32>,
}

impl Blocks {
    fn new(board: &Board, is_open: impl Fn(usize) -> bool) -> Self {
        let mut order = vec![0; board.cells.len()];
        // The earliest order that each cell's subtree has an edge to.
        let mut low = vec![NONE; board.cells.len()];
        let mut tree = Vec::new();
        let mut stack = vec![(board.hero(), 0)];
        order[board.hero()] = 1;
        while let Some((cell, tried)) = stack.pop() {
            let Some(&direction) = Direction::ALL.get(tried) else {
                if let Some(&(parent, _)) = stack.last() {
                    low[parent] = low[parent].min(low[cell]);
                }
                continue;
            };
            stack.push((cell, tried + 1));
            let next = board.beside(cell, direction);
            if order[next] != 0 {
                low[cell] = low[cell].min(order[next]);
            } else if is_open(next) {
                tree.push((next, cell));
                order[next] = tree.len() as u32 + 1;
                stack.push((next, 0));
            }
        }
        let mut block = vec![0; board.cells.len()];
        for (cell, parent) in tree {
            block[cell] = if low[cell] >= order[parent] { order[cell] } else { block[parent] };
        }
        Self { order, block }
    }

    fn of_edge(&self, a: usize, b: usize) -> u32 {
        self.block[if self.order[a] > self.order[b] { a } else { b }]
    }
}
