//! A computer player that sees only what is on the field: it dodges first, and hunts with the freedom that is left.

use super::geometry::{Angle, PX, Point};
use super::pool::Pool;
use super::rules::{Controls, Ship, World};
use super::script::Prize;

/// How many ticks ahead it looks.
const HORIZON: usize = 24;
/// It watches only this many of the nearest things, so that a tick's thinking has a bound.
const MAX_THREATS: usize = 96;
/// The gap that it likes to keep from a bullet.
const COMFORT: i32 = 12 * PX;
const HOME: Point = Point::from_pixels(320, 400);

/// Something to keep away from, and where it will be on each coming tick.
#[derive(Clone, Copy)]
struct Threat {
    path: [Point; HORIZON],
    reach: i32,
}

#[derive(Default)]
pub struct Autopilot {
    threats: Pool<Threat, MAX_THREATS>,
    last_push: Point,
}

impl Autopilot {
    pub fn controls(&mut self, world: &World) -> Controls {
        let ship = &world.ship;
        self.watch(world);
        let goal = goal(world);
        let mut best = (self.cost(ship, Point::default(), 0, goal), Point::default(), false);
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let push = Point::from_pixels(x, y);
            // Each plan flies one way for some ticks and then stops.
            for (focus, ticks) in [(false, 4), (false, 10), (false, HORIZON), (true, 3), (true, 9)] {
                if focus && (world.is_classic() || self.threats.is_empty()) {
                    continue;
                }
                let speed = if focus { Ship::FOCUSED_SPEED } else { Ship::SPEED };
                let restlessness = if push == self.last_push { 0 } else { 12 };
                let cost = self.cost(ship, push.scaled(speed, PX).limited(speed), ticks, goal) + restlessness;
                if cost < best.0 {
                    best = (cost, push, focus);
                }
            }
        }
        let (_, push, focus) = best;
        self.last_push = push;
        let focus = focus || push == Point::default() && ship.focused && !self.threats.is_empty();
        let swap = ship.weapon().name() != favourite_weapon(world) && world.tick.is_multiple_of(4);
        Controls { push, fire: true, focus, bomb: ship.doomed == 6, swap }
    }

    fn watch(&mut self, world: &World) {
        let ship = &world.ship;
        self.threats.clear();
        for enemy in world.enemies.iter().filter(|enemy| !enemy.look.on_ground()) {
            if enemy.at.within(ship.at, enemy.radius + 190 * PX) && self.threats.len() < MAX_THREATS / 4 {
                let path = std::array::from_fn(|tick| enemy.at + enemy.velocity.scaled(tick as i32 + 1, 1));
                self.threats.spawn(Threat { path, reach: enemy.radius + ship.radius + 8 * PX });
            }
        }
        for (near, far) in [(0, 50), (50, 100), (100, 160)] {
            for bullet in world.bullets.iter() {
                if self.threats.len() == MAX_THREATS {
                    return;
                }
                if bullet.at.within(ship.at, far * PX) && !bullet.at.within(ship.at, near * PX) {
                    let mut ghost = *bullet;
                    let path = std::array::from_fn(|_| {
                        ghost.advance();
                        ghost.at
                    });
                    self.threats.spawn(Threat { path, reach: bullet.shape.radius_pixels() * PX + ship.radius });
                }
            }
        }
    }

    /// How bad it is to fly at `velocity` for `ticks` and then stop.
    fn cost(&self, ship: &Ship, velocity: Point, ticks: usize, goal: Point) -> i32 {
        let (mut at, mut cost) = (ship.at, 0);
        for tick in 0..HORIZON {
            if tick < ticks {
                at = (at + velocity).kept_on_field(Ship::MARGIN);
            }
            if usize::from(ship.safe) > tick + HORIZON {
                continue;
            }
            let urgency = (HORIZON + 4 - tick) as i32;
            for threat in self.threats.iter() {
                let offset = threat.path[tick] - at;
                let wide = threat.reach + COMFORT;
                if offset.x.abs() < wide && offset.y.abs() < wide {
                    let gap = offset.length() - threat.reach;
                    let closeness = (COMFORT - gap).clamp(0, COMFORT) / PX;
                    cost += urgency * if gap < PX / 2 { 30 * urgency } else { closeness * closeness / 16 };
                }
            }
        }
        let cornered = (at - at.kept_on_field(44)).length();
        cost + ((at.x - goal.x).abs() * 2 + (at.y - goal.y).abs() + cornered * 4) / PX
    }
}

/// Where it would be if nothing were in the way.
fn goal(world: &World) -> Point {
    let ship = world.ship.at;
    let worth_fetching = |prize| prize != Prize::Medal || world.bullets.len() < 12;
    let prizes = world.pickups.iter().filter(|it| it.prize.is_some_and(worth_fetching) && it.at.y > 190 * PX);
    if let Some(pickup) = prizes.min_by_key(|it| (it.prize == Some(Prize::Medal), (it.at - ship).length_squared())) {
        return pickup.at;
    }
    let targets = world.enemies.iter().filter(|enemy| enemy.can_be_hurt() && enemy.at.y < ship.y - 40 * PX);
    let lead =
        |enemy: &super::rules::Enemy| enemy.at.x + enemy.velocity.x * ((ship.y - enemy.at.y) / (10 * PX)).min(24);
    match targets.min_by_key(|enemy| (lead(enemy) - ship.x).abs() - enemy.radius * 2 - enemy.at.y / 4) {
        Some(enemy) => Point::new(lead(enemy), (enemy.at.y + 230 * PX).clamp(330 * PX, 420 * PX)),
        None => HOME + Angle((world.tick * 150) as i16).vector(30 * PX),
    }
}

/// The gun for bosses; between them, each ranged weapon in turn.
fn favourite_weapon(world: &World) -> &'static str {
    if world.is_classic() || world.boss().is_some() {
        return "gun";
    }
    ["gun", "spread", "homing", "spread"][(world.tick / 600 % 4) as usize]
}
