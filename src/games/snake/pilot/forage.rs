//! Play on any board, with no guarantee: go for food if there is a way out afterwards, and otherwise play for time.

use crate::engine::Rng;
use crate::games::snake::rules::World;
use crate::games::snake::rules::board::{Board, Heading, Tile};

const NEVER: u16 = u16::MAX;
/// After this many steps without food for each cell of the board, it takes any risk; after twice that, it gives up.
const PATIENCE: u32 = 4;
/// How many moves of a route the rival is expected to use against it.
const THREAT_REACH: usize = 2;

/// A breadth-first search in which a body's cells open as its tail leaves them.
struct Flood {
    /// The cells reached, nearest first, each with its distance and the index of the one before.
    reached: Vec<(u16, u16, usize)>,
}

impl Flood {
    /// `opens` has the first move that may enter each cell. `behind` is closed to the first move.
    fn new(board: &Board, mut opens: Vec<u16>, head: u16, behind: Option<u16>) -> Self {
        let (mut reached, mut index) = (vec![(head, 0, 0)], 0);
        while let Some(&(spot, distance, _)) = reached.get(index) {
            for heading in Heading::ALL {
                let Some(next) = board.next(spot, heading) else { continue };
                if opens[usize::from(next)] <= distance + 1 && (index > 0 || Some(next) != behind) {
                    opens[usize::from(next)] = NEVER;
                    reached.push((next, distance + 1, index));
                }
            }
            index += 1;
        }
        Self { reached }
    }

    fn route(&self, mut index: usize) -> Vec<u16> {
        let mut route = Vec::new();
        while index > 0 {
            route.insert(0, self.reached[index].0);
            index = self.reached[index].2;
        }
        route
    }
}

/// The cells to enter, in order; none if there is no move.
pub fn plan(world: &World, seat: usize, hunger: u32, rng: &mut Rng) -> Vec<u16> {
    let (board, snake) = (&world.board, &world.snakes[seat]);
    let desperation = hunger / (PATIENCE * board.tiles.len() as u32);
    if desperation > 1 && !world.recipe.peaceful {
        return Vec::new();
    }
    let mut hazards = vec![0; board.tiles.len()];
    if let Some(rival) = world.snakes.get(seat ^ 1) {
        // One move later than it seems, in case the rival eats.
        for (index, segment) in rival.body.iter().enumerate() {
            hazards[usize::from(segment.spot)] = (rival.body.len() + 1 - index) as u16;
        }
    }
    for &poison in &world.poisons {
        hazards[usize::from(poison)] = if desperation > 0 { 0 } else { NEVER };
    }
    // The first move that may enter each cell, once the snake has followed a route.
    let opens_after = |route: &[u16]| {
        let mut opens = hazards.clone();
        let grows = route.last().is_some_and(|&last| board.tile(last) == Tile::Food);
        let length = snake.body.len() + usize::from(grows);
        for behind_head in 0..length {
            let spot = match route.len().checked_sub(behind_head + 1) {
                Some(index) => route[index],
                None => snake.body[behind_head - route.len()].spot,
            };
            opens[usize::from(spot)] = (length - behind_head) as u16;
        }
        opens
    };
    let threatened = match world.snakes.get(seat ^ 1) {
        Some(rival) => Flood::new(board, opens_after(&[]), rival.head(), None).reached,
        None => Vec::new(),
    };
    let is_contested = |spot| threatened.iter().any(|threat| (threat.0, threat.1) == (spot, 1));
    // How far it is from a route's end to a cell that a tail has left, which is a way out, and how much room there is.
    // To be wary is to allow for a meal on the way, which holds the tail back, and for the rival's next moves.
    let prospects = |route: &[u16], wary: bool| {
        let mut opens = opens_after(route);
        if wary {
            opens.iter_mut().filter(|opens| **opens > 0).for_each(|opens| *opens = opens.saturating_add(2));
            for &(spot, distance, _) in &threatened {
                if usize::from(distance) <= route.len().min(THREAT_REACH) + 2 {
                    opens[usize::from(spot)] = NEVER;
                }
            }
        }
        let neck = route.len().checked_sub(2).map_or(snake.head(), |index| route[index]);
        let flood = Flood::new(board, opens.clone(), route[route.len() - 1], Some(neck));
        let way_out = flood.reached[1..].iter().find(|reached| opens[usize::from(reached.0)] > 0);
        (way_out.map(|reached| u32::from(reached.1)), flood.reached.len() as u32)
    };

    let behind = board.next(snake.head(), snake.body[0].heading.opposite());
    let flood = Flood::new(board, opens_after(&[]), snake.head(), behind);
    let (mut best, mut best_merit) = (0, 0);
    for index in 1..flood.reached.len() {
        let spot = flood.reached[index].0;
        if board.tile(spot) == Tile::Food {
            let route = flood.route(index);
            let (way_out, _) = prospects(&route, hunger < board.tiles.len() as u32);
            let is_last = world.foods.len() == 1 && !board.tiles.contains(&Tile::Free);
            if desperation > 0 || is_last || way_out.is_some() && !is_contested(route[0]) {
                return route;
            }
        }
    }
    for index in 1..flood.reached.len() {
        let (spot, 1, _) = flood.reached[index] else { break };
        // The long way round packs the body tightly; a little chance keeps it from circling for ever.
        let merit = match (prospects(&[spot], true), prospects(&[spot], false)) {
            (_, (Some(_), _)) if is_contested(spot) => 1 << 16,
            ((Some(distance), _), _) => (3 << 16) + distance + rng.below(4),
            ((None, room), (Some(_), _)) => (2 << 16) + room,
            (_, (None, room)) => room,
        };
        if merit > best_merit {
            (best, best_merit) = (index, merit);
        }
    }
    flood.route(best)
}
