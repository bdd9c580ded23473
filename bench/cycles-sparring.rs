//! A sparring partner for `cycles bot`, written from the published description of the 2010 Tron contest's winning
//! method: iterative alpha-beta, Voronoi territory as a tree of chambers, 0.055 a cell and 0.194 an edge, and an
//! iterative filler once apart. It is not that bot, and shares no code with it or with the game.
//! Usage: `cycles-sparring THINK_MS`, on maps with a wall all round.

use std::time::{Duration, Instant};

const FAR: i32 = 1 << 20;
const WON: i32 = 100_000_000;

/// Cells of each chessboard colour, the sum of their free neighbours, and the best chamber beyond them.
#[derive(Clone, Copy, Default)]
struct Space {
    cells: [i32; 2],
    edges: i32,
    beyond: (i32, i32),
}

struct Map {
    width: usize,
    free: Vec<bool>,
    heads: [usize; 2],
    distance: [Vec<i32>; 2],
    order: Vec<i32>,
    queue: Vec<usize>,
    killers: [usize; 256],
    deadline: Instant,
}

impl Map {
    fn around(&self, at: usize) -> [usize; 4] {
        [at - self.width, at + 1, at + self.width, at - 1]
    }

    fn degree(&self, at: usize) -> i32 {
        self.around(at).iter().filter(|&&next| self.free[next]).count() as i32
    }

    fn colour(&self, at: usize) -> usize {
        (at % self.width + at / self.width) & 1
    }

    fn spread(&mut self, side: usize) {
        self.distance[side].fill(FAR);
        self.distance[side][self.heads[side]] = 0;
        self.queue.clear();
        self.queue.push(self.heads[side]);
        let mut done = 0;
        while let Some(&at) = self.queue.get(done) {
            done += 1;
            for next in self.around(at) {
                if self.free[next] && self.distance[side][next] == FAR {
                    self.distance[side][next] = self.distance[side][at] + 1;
                    self.queue.push(next);
                }
            }
        }
    }

    /// Returns the lowest depth reached from `at`, and the space that is in one chamber with it.
    fn explore(&mut self, side: usize, at: usize, colour: usize, depth: i32) -> (i32, Space) {
        self.order[at] = depth;
        let (mut low, mut space) = (depth, Space { edges: self.degree(at), ..Space::default() });
        space.cells[colour] = 1;
        for next in self.around(at) {
            if self.order[next] > 0 {
                low = low.min(self.order[next]);
            } else if self.distance[side][next] < self.distance[1 - side][next] {
                let (reach, below) = self.explore(side, next, 1 - colour, depth + 1);
                if reach < depth {
                    low = low.min(reach);
                    space.cells = [space.cells[0] + below.cells[0], space.cells[1] + below.cells[1]];
                    space.edges += below.edges;
                    space.beyond = space.beyond.max(below.beyond);
                } else {
                    let (same, other) = (below.cells[colour], below.cells[1 - colour]);
                    let fillable = 2 * same.min(other) + i32::from(other > same);
                    space.beyond = space.beyond.max((fillable + below.beyond.0, below.edges + below.beyond.1));
                }
            }
        }
        (low, space)
    }

    fn chambers(&mut self, side: usize) -> (i32, i32) {
        self.order.fill(0);
        self.explore(side, self.heads[side], self.colour(self.heads[side]), 1).1.beyond
    }

    fn can_meet(&mut self) -> bool {
        self.spread(0);
        self.spread(1);
        self.queue[1..].iter().any(|&at| self.distance[0][at] < FAR)
    }

    fn evaluate(&mut self) -> i32 {
        let contested = self.can_meet();
        let (mine, theirs) = (self.chambers(0), self.chambers(1));
        if contested { 55 * (mine.0 - theirs.0) + 194 * (mine.1 - theirs.1) } else { 10_000 * (mine.0 - theirs.0) }
    }

    /// The score and move of the side to choose; `None` when time is up.
    fn fight(&mut self, ply: usize, plies: usize, mut alpha: i32, beta: i32) -> Option<(i32, usize)> {
        let side = ply & 1;
        if side == 0 && (ply == plies || self.degree(self.heads[0]) == 0 || self.degree(self.heads[1]) == 0) {
            return (Instant::now() < self.deadline).then(|| (self.evaluate(), 0));
        }
        let (from, first) = (self.heads[side], self.killers[ply]);
        let mut best = (-WON, first);
        for way in (0..4).map(|way| (first + way) % 4) {
            let to = self.around(from)[way];
            let score = if side == 1 && to == self.heads[0] {
                0
            } else if self.free[to] {
                (self.free[to], self.heads[side]) = (false, to);
                let reply = self.fight(ply + 1, plies, -beta, -alpha);
                (self.free[to], self.heads[side]) = (true, from);
                -reply?.0
            } else {
                continue;
            };
            if score > best.0 {
                (best, alpha) = ((score, way), alpha.max(score));
            }
            if alpha >= beta {
                break;
            }
        }
        self.killers[ply] = best.1;
        Some(best)
    }

    /// The longest path expected after looking `depth` steps ahead, and its first move.
    fn fill(&mut self, depth: usize) -> Option<(i32, usize)> {
        let from = self.heads[0];
        if depth == 0 {
            self.spread(0);
            return (Instant::now() < self.deadline).then(|| (self.chambers(0).0, 0));
        }
        let mut best = (0, 0, 0);
        for (way, to) in self.around(from).into_iter().enumerate() {
            if self.free[to] {
                (self.free[to], self.heads[0]) = (false, to);
                let rest = self.fill(depth - 1);
                (self.free[to], self.heads[0]) = (true, from);
                best = best.max((1 + rest?.0, -self.degree(to), way));
            }
        }
        Some((best.0, best.2))
    }

    fn choose(&mut self) -> usize {
        let contested = self.can_meet();
        let mut choice = self.around(self.heads[0]).iter().position(|&to| self.free[to]).unwrap_or(0);
        for depth in 1..100 {
            match if contested { self.fight(0, 2 * depth, -WON, WON) } else { self.fill(depth) } {
                Some((_, way)) => choice = way,
                None => break,
            }
        }
        choice
    }
}

fn main() {
    let think = Duration::from_millis(std::env::args().nth(1).and_then(|ms| ms.parse().ok()).expect("THINK_MS"));
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    while let Some(heading) = lines.next() {
        let deadline = Instant::now() + think;
        let size: Vec<usize> = heading.split(' ').map(|side| side.parse().expect("W H")).collect();
        let cells: String = lines.by_ref().take(size[1]).collect();
        let mut map = Map {
            width: size[0],
            free: cells.chars().map(|cell| cell == ' ').collect(),
            heads: ['1', '2'].map(|head| cells.find(head).expect("both riders")),
            distance: [vec![FAR; cells.len()], vec![FAR; cells.len()]],
            order: vec![0; cells.len()],
            queue: Vec::new(),
            killers: [0; 256],
            deadline,
        };
        println!("{}", map.choose() + 1);
    }
}
