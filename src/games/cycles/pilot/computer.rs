//! A computer rider. It sees the arena and nothing else.

use super::board::{FOE, ME, Spot, WINDOW, next_spot};
use super::fill::Filler;
use super::search::Search;
use super::style::Style;
use super::ways::Ways;
use crate::engine::Rng;
use crate::games::cycles::rules::{Arena, Cell, Compass, Direction, Rider, Size};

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

/// A foe that can still be met.
#[derive(Clone, Copy)]
struct Rival {
    spot: Spot,
    /// In steps.
    distance: i32,
    /// Where to cut it off.
    ahead: Cell,
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Decided,
    Fight,
    Fill,
}

pub struct Computer {
    level: Level,
    pub style: &'static Style,
    /// Where a pickup lies.
    pub pickup: Option<Cell>,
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
            style: &Style::USUAL,
            pickup: None,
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
        let reach = rival.map_or(0, |rival| rival.distance.min(self.style.greed));
        let pickup = self.pickup.filter(|&pickup| me.at.blocks_to(pickup) < reach);
        // The search weighs a head-on crash with its rival; any other is simply avoided.
        let is_in_sight = |rival: &Rival| rival.distance <= self.style.sight && pickup.is_none();
        let weighed = rival.filter(|rival| self.level == Level::Hard && is_in_sight(rival)).map(|rival| rival.spot);
        self.allowed = self.safe_moves(arena, head, &foes, weighed);
        let style = if pickup.is_some() { &Style::FETCHING } else { self.style };
        let goal = pickup.or(rival.map(|rival| rival.ahead));
        self.search.best = self.favourite_move(style, head, &foes, me.direction, goal);
        let may_lapse = self.style.lapses > 0 && me.distance() >= self.style.alert_steps;
        if may_lapse && self.rng.one_in(self.style.lapses) {
            self.search.best = me.direction;
        } else if let Some(rival) = weighed {
            self.task = Task::Fight;
            self.search.start(head, rival, self.allowed);
        } else if self.level == Level::Hard && !self.contested {
            self.task = Task::Fill;
            self.search.board.divide(head, &[]);
            self.filler.start(&mut self.search, head, taken);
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
    fn find_foes(&mut self, arena: &Arena, seat: usize, head: Spot) -> (Vec<Spot>, Option<Rival>) {
        let board = &mut self.search.board;
        let mut foes = Vec::new();
        let mut rival = None;
        let mut nearest = i32::MAX;
        for index in arena.riding().filter(|&index| index != seat) {
            let Rider { at, direction, .. } = arena.riders[index];
            let Some(spot) = board.spot(at) else { continue };
            foes.push(spot);
            let distance = self.at.blocks_to(at);
            if distance < nearest && board.divide(head, &[spot]).contested {
                rival = Some(Rival { spot, distance, ahead: (0..3).fold(at, |cell, _| cell.next(direction)) });
                nearest = distance;
            }
        }
        (foes, rival)
    }

    /// The open moves that none of `foes` but `weighed` could meet head-on, or all the open ones if there is none.
    fn safe_moves(&self, arena: &Arena, head: Spot, foes: &[Spot], weighed: Option<Spot>) -> Ways {
        let board = &self.search.board;
        let mut open = Ways::default();
        let mut safe = Ways::default();
        for direction in Direction::ALL {
            let is_open = board.compass.allows(direction) && arena.is_open(self.at, direction);
            let to = next_spot(head, direction);
            let could_meet =
                |&foe: &Spot| Some(foe) != weighed && board.exits(foe).any(|way| next_spot(foe, way) == to);
            open.insert_if(is_open, direction);
            safe.insert_if(is_open && !foes.iter().any(could_meet), direction);
        }
        if safe.is_empty() { open } else { safe }
    }

    fn favourite_move(
        &mut self,
        style: &Style,
        head: Spot,
        foes: &[Spot],
        straight: Direction,
        goal: Option<Cell>,
    ) -> Direction {
        let board = &mut self.search.board;
        let mut top = i32::MIN;
        let mut best = straight;
        for direction in self.allowed {
            let to = next_spot(head, direction);
            board.flip(to);
            let room = if style.room == 0 { 0 } else { board.divide(to, &[]).cells[ME] };
            let cells = board.divide(to, foes).cells;
            board.flip(to);
            let score = style.territory * (cells[ME] - cells[FOE]) + style.room * room
                - style.walls * board.exits(to).len()
                - style.chase * goal.map_or(0, |goal| self.at.next(direction).blocks_to(goal))
                + style.course * i32::from(direction == straight)
                + self.rng.between(0, style.whim);
            if score > top {
                top = score;
                best = direction;
            }
        }
        best
    }
}
