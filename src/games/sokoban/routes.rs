//! Routes for play by pointer: the hero's shortest walk, and everywhere that one box can be pushed.

use super::board::{BOX, Board, Direction};

const NONE: u32 = u32::MAX;

/// Every cell that the hero can walk to without pushing.
pub struct Walks {
    distance: Vec<u32>,
}

impl Walks {
    pub fn new(board: &Board) -> Self {
        Self::until(board, usize::MAX)
    }

    fn until(board: &Board, target: usize) -> Self {
        let mut distance = vec![NONE; board.cells.len()];
        distance[board.hero()] = 0;
        let (mut queue, mut done) = (vec![board.hero()], 0);
        while let Some(&cell) = queue.get(done).filter(|&&cell| cell != target) {
            done += 1;
            for next in Direction::ALL.map(|direction| board.beside(cell, direction)) {
                if board.is_free(next) && distance[next] == NONE {
                    distance[next] = distance[cell] + 1;
                    queue.push(next);
                }
            }
        }
        Self { distance }
    }

    pub fn reaches(&self, cell: usize) -> bool {
        self.distance[cell] != NONE
    }
}

/// A shortest walk to `target`, which keeps straight where it can.
pub fn walk(board: &Board, target: usize) -> Option<Vec<Direction>> {
    let Walks { distance } = Walks::until(board, target);
    if distance[target] == NONE {
        return None;
    }
    let (mut moves, mut cell, mut heading) = (Vec::new(), target, Direction::Left);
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

#[derive(Clone, Copy)]
struct Arrival {
    /// Pushes in the high half, and changes of side in the low half to break ties.
    cost: u64,
    /// The state before this push.
    from: u32,
}

/// Where one box can go while the others stay. A state is `cell * 4 + direction` of the push that brought it there.
pub struct Pushes {
    pub origin: usize,
    arrivals: Vec<Arrival>,
}

impl Pushes {
    pub fn new(board: &Board, origin: usize) -> Self {
        const PUSH: u64 = 1 << 32;
        let mut arrivals = vec![Arrival { cost: u64::MAX, from: NONE }; board.cells.len() * 4];
        let is_open = |cell: usize| cell == origin || board.is_free(cell);
        let walks = Walks::new(board);
        let mut queue = Vec::new();
        // A box that the hero cannot touch may stand outside the walls, where cells have no neighbours.
        let (x, y) = board.place(origin);
        for direction in Direction::ALL {
            let (dx, dy) = direction.offset();
            if let Some(behind) = board.cell_at(x - dx, y - dy).filter(|&behind| walks.reaches(behind))
                && is_open(board.beside(origin, direction))
            {
                let state = board.beside(origin, direction) * 4 + direction as usize;
                arrivals[state].cost = PUSH + u64::from(walks.distance[behind]);
                queue.push(state);
            }
        }
        let blocks = Blocks::new(board, is_open);
        let mut done = 0;
        while let Some(&state) = queue.get(done) {
            done += 1;
            let (cell, last) = (state / 4, Direction::ALL[state % 4]);
            let hero_side = blocks.of_edge(cell, board.beside(cell, last.opposite()));
            for direction in Direction::ALL {
                let (behind, ahead) = (board.beside(cell, direction.opposite()), board.beside(cell, direction));
                if !is_open(behind) || !is_open(ahead) || blocks.of_edge(cell, behind) != hero_side {
                    continue;
                }
                let next = ahead * 4 + direction as usize;
                let cost = arrivals[state].cost + PUSH + 2 * u64::from(direction != last);
                if arrivals[next].cost == u64::MAX {
                    queue.push(next);
                }
                if cost < arrivals[next].cost {
                    arrivals[next] = Arrival { cost, from: state as u32 };
                }
            }
        }
        Self { origin, arrivals }
    }

    fn best(&self, cell: usize) -> Option<usize> {
        let cost = |&state: &usize| self.arrivals[state].cost;
        (cell * 4..cell * 4 + 4).min_by_key(cost).filter(|state| cell != self.origin && cost(state) != u64::MAX)
    }

    pub fn reaches(&self, cell: usize) -> bool {
        self.best(cell).is_some()
    }

    /// Each push of the way with the fewest, as the cell that the box leaves and its direction.
    pub fn trail(&self, board: &Board, target: usize) -> Option<Vec<(usize, Direction)>> {
        let (mut trail, mut state) = (Vec::new(), self.best(target)? as u32);
        while state != NONE {
            let direction = Direction::ALL[state as usize % 4];
            trail.push((board.beside(state as usize / 4, direction.opposite()), direction));
            state = self.arrivals[state as usize].from;
        }
        trail.reverse();
        Some(trail)
    }

    /// The moves that take the box to `target`.
    pub fn moves(&self, board: &Board, target: usize) -> Option<Vec<Direction>> {
        let (mut board, trail) = (board.clone(), self.trail(board, target)?);
        let mut moves = Vec::new();
        for (cell, direction) in trail {
            let leg = push(&board, cell, direction)?;
            board.follow(&leg).ok()?;
            moves.extend(leg);
        }
        Some(moves)
    }
}

/// The moves that walk up to the box on `cell` and push it once. The box must be `INSIDE`.
pub fn push(board: &Board, cell: usize, direction: Direction) -> Option<Vec<Direction>> {
    if !board.has(cell, BOX) || !board.is_free(board.beside(cell, direction)) {
        return None;
    }
    let behind = board.beside(cell, direction.opposite());
    let mut moves = if behind == board.hero() { Vec::new() } else { walk(board, behind)? };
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
        let (mut order, mut low) = (vec![0; board.cells.len()], vec![NONE; board.cells.len()]);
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
