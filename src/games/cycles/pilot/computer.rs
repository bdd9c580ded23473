//! A computer rider. It sees the arena and nothing else.

use super::board::{FOE, ME, Spot, WINDOW, next_spot};
use super::fill::Filler;
use super::search::Search;
use super::ways::Ways;
use crate::engine::Rng;
use crate::games::cycles::rules::{Arena, Cell, Compass, Direction, Size};

/// A wanderer tries a turn on one step in so many.
const WHIM_ODDS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// Wanders, as the cycles of a race do.
    Easy,
    /// Takes the step that leaves it the most cells to reach first.
    Medium,
    /// Searches ahead, and fills its space once it is alone.
    Hard,
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Decided,
    Fight,
    Fill,
}

pub struct Computer {
    level: Level,
    /// Whether a foe could still be met when it last looked.
    pub contested: bool,
    at: Cell,
    task: Task,
    /// The moves worth considering.
    allowed: Ways,
    search: Search,
    filler: Filler,
    rng: Rng,
}

/// How much to think in a tick of the page, for about two milliseconds: a node's cost goes with the cells in view.
pub fn nodes_a_tick(size: Size) -> i32 {
    let cells_in_view = size.width.min(WINDOW) * size.height.min(WINDOW);
    200_000 / cells_in_view.max(256)
}

impl Computer {
    /// A search remembers 2 to the power of `memo_bits` positions, at 12 bytes each.
    pub fn new(level: Level, compass: Compass, memo_bits: u32, rng: Rng) -> Self {
        Self {
            level,
            contested: false,
            at: Cell::default(),
            task: Task::Decided,
            allowed: Ways::default(),
            search: Search::new(compass, if level == Level::Hard { memo_bits } else { 0 }),
            filler: Filler::default(),
            rng,
        }
    }

    /// Takes in a new position, and at once has a move for it.
    pub fn look(&mut self, arena: &Arena, seat: usize) {
        let me = &arena.riders[seat];
        let taken = (self.at != me.at).then_some(me.direction);
        self.at = me.at;
        self.task = Task::Decided;
        if self.level == Level::Easy {
            self.search.best = arena.wander(seat, Some(WHIM_ODDS), self.search.board.compass, &mut self.rng);
            return;
        }
        self.search.board.look(arena, me.at);
        let Some(head) = self.search.board.spot(me.at) else { return };
        let (foes, rival) = self.find_foes(arena, seat, head);
        self.contested = rival.is_some();
        // The search weighs a head-on crash with its rival; any other is simply avoided.
        let weighed = rival.filter(|_| self.level == Level::Hard);
        let avoided: Vec<_> = foes.iter().copied().filter(|&foe| Some(foe) != weighed).collect();
        self.allowed = self.safe_moves(arena, head, &avoided);
        self.search.best = self.most_territory(head, &foes, me.direction);
        match (self.level, rival) {
            (Level::Hard, Some(rival)) => {
                self.task = Task::Fight;
                self.search.start(head, rival, self.allowed);
            }
            (Level::Hard, None) => {
                self.task = Task::Fill;
                self.search.board.divide(head, &[]);
                self.filler.start(&mut self.search, head, taken);
            }
            _ => {}
        }
    }

    /// Thinks on for `nodes` floods of the board; true when more thought would change nothing.
    pub fn think(&mut self, nodes: i32) -> bool {
        self.search.nodes = nodes;
        match self.task {
            Task::Decided => true,
            Task::Fight => self.search.deepen(),
            Task::Fill => self.filler.improve(&mut self.search, &mut self.rng),
        }
    }

    pub fn choice(&self) -> Direction {
        match self.filler.best() {
            Some(planned) if self.task == Task::Fill && self.allowed.contains(planned) => planned,
            _ => self.search.best,
        }
    }

    /// All the foes in view, and the nearest one that can still be met.
    fn find_foes(&mut self, arena: &Arena, seat: usize, head: Spot) -> (Vec<Spot>, Option<Spot>) {
        let board = &mut self.search.board;
        let mut foes = Vec::new();
        let mut rival = None;
        let mut nearest = i32::MAX;
        for index in arena.riding().filter(|&index| index != seat) {
            let at = arena.riders[index].at;
            let Some(spot) = board.spot(at) else { continue };
            foes.push(spot);
            let distance = (at.x - self.at.x).abs() + (at.y - self.at.y).abs();
            if distance < nearest && board.divide(head, &[spot]).contested {
                rival = Some(spot);
                nearest = distance;
            }
        }
        (foes, rival)
    }

    /// The open moves that none of `avoided` could meet head-on, or all the open ones if there is none.
    fn safe_moves(&self, arena: &Arena, head: Spot, avoided: &[Spot]) -> Ways {
        let board = &self.search.board;
        let mut open = Ways::default();
        let mut safe = Ways::default();
        for direction in Direction::ALL {
            let is_open = board.compass.allows(direction) && arena.is_open(self.at, direction);
            let to = next_spot(head, direction);
            let could_meet = |&foe: &Spot| board.exits(foe).any(|way| next_spot(foe, way) == to);
            open.insert_if(is_open, direction);
            safe.insert_if(is_open && !avoided.iter().any(could_meet), direction);
        }
        if safe.is_empty() { open } else { safe }
    }

    fn most_territory(&mut self, head: Spot, foes: &[Spot], straight: Direction) -> Direction {
        let board = &mut self.search.board;
        let mut top = i32::MIN;
        let mut best = straight;
        for direction in self.allowed {
            let to = next_spot(head, direction);
            board.flip(to);
            let cells = board.divide(to, foes).cells;
            board.flip(to);
            // Among equals, keep to the walls, and then mostly to the course.
            let course = if direction == straight { 2 } else { 0 };
            let score = 64 * (cells[ME] - cells[FOE]) - 6 * board.exits(to).len() + course + self.rng.between(0, 3);
            if score > top {
                top = score;
                best = direction;
            }
        }
        best
    }
}
