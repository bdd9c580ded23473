//! A computer player that sees only what is on the field: it dodges first, and hunts with the freedom that is left.
//!
//! Each tick it forecasts the paths of the things near the ship, tries a few dozen simple plans against them, and
//! flies the first tick of the cheapest. A plan's cost is its danger plus how far it ends from where the pilot would
//! like to be. Danger is weighed so heavily that the goal only chooses among safe plans.

use super::rules::geometry::{Angle, PX, Point};
use super::rules::laser::{Laser, SWELL_TICKS};
use super::rules::pool::Pool;
use super::rules::script::Prize;
use super::rules::{Controls, Enemy, Pickup, WeaponKind, World};

/// How many ticks ahead it looks.
const HORIZON: usize = 24;
/// It watches only this many of the nearest things, so that a tick's thinking has a bound.
const MAX_THREATS: usize = 96;
/// The gap that it likes to keep from a bullet.
const COMFORT: i32 = 12 * PX;
/// What a change of direction costs, so that it doesn't jitter between plans that are about as good.
const RESTLESSNESS: i32 = 12;
const MAX_BEAMS: usize = 12;
/// Where a bullet is said to be while it can't hurt.
const FAR_AWAY: Point = Point::from_pixels(-999, -999);
const DIRECTIONS: [(i32, i32); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// Something to keep away from, and where it will be on each coming tick.
#[derive(Clone, Copy)]
struct Threat {
    path: [Point; HORIZON],
    /// The distance at which it touches the ship.
    reach: i32,
}

/// To fly one way for some ticks, and then stop.
#[derive(Clone, Copy, Default)]
struct Plan {
    push: Point,
    focus: bool,
    ticks: usize,
}

#[derive(Default)]
pub struct Autopilot {
    threats: Pool<Threat, MAX_THREATS>,
    /// Each laser near the ship, on each coming tick.
    beams: Pool<[Laser; HORIZON], MAX_BEAMS>,
    last_push: Point,
}

impl Autopilot {
    pub fn controls(&mut self, world: &World) -> Controls {
        let ship = &world.ship;
        self.watch_enemies(world);
        self.watch_bullets(world);
        self.watch_lasers(world);
        let plan = self.best_plan(world);
        self.last_push = plan.push;
        let waits_in_focus = plan.ticks == 0 && ship.focused && !self.threats.is_empty();
        Controls {
            push: plan.push,
            fire: true,
            focus: plan.focus || waits_in_focus,
            // Halfway through the time for a rescue, as a quick person might.
            bomb: ship.rescue_ticks == world.tuning.ship.rescue_ticks / 2,
            is_dragged: false,
            swap: !world.is_tall() && ship.weapon != favourite_weapon(world) && world.ticks.is_multiple_of(4),
        }
    }

    fn watch_enemies(&mut self, world: &World) {
        let ship = &world.ship;
        self.threats.clear();
        let solid = world.enemies.iter().filter(|enemy| !enemy.hull.on_ground());
        for enemy in solid.filter(|enemy| enemy.at.within(ship.at, enemy.radius + 190 * PX)).take(MAX_THREATS / 4) {
            let path = std::array::from_fn(|tick| enemy.at + enemy.velocity.scaled(tick as i32 + 1, 1));
            self.threats.spawn(Threat { path, reach: enemy.radius + ship.radius + 8 * PX });
        }
    }

    /// In rings from the inside out, so that the nearest are kept without sorting.
    fn watch_bullets(&mut self, world: &World) {
        let ship = &world.ship;
        for ring in [0..50 * PX, 50 * PX..100 * PX, 100 * PX..160 * PX] {
            for bullet in world.bullets.iter() {
                if self.threats.len() == MAX_THREATS {
                    return;
                }
                if bullet.at.within(ship.at, ring.end) && !bullet.at.within(ship.at, ring.start) {
                    let mut ghost = *bullet;
                    let path = std::array::from_fn(|_| {
                        ghost.advance();
                        if ghost.has_vanished() || ghost.hold_ticks > 8 { FAR_AWAY } else { ghost.at }
                    });
                    self.threats.spawn(Threat { path, reach: bullet.shape.radius_pixels() * PX + ship.radius });
                }
            }
        }
    }

    fn watch_lasers(&mut self, world: &World) {
        self.beams.clear();
        for mut laser in world.lasers.iter().copied().filter(|laser| laser.gap_to(world.ship.at) < 130 * PX) {
            self.beams.spawn(std::array::from_fn(|_| {
                laser.advance();
                laser
            }));
        }
    }

    fn best_plan(&self, world: &World) -> Plan {
        let goal = goal(world);
        let can_focus = !world.is_classic() && !self.threats.is_empty();
        let mut best = Plan::default();
        let mut least_cost = self.cost(world, best, goal);
        for (x, y) in DIRECTIONS {
            let push = Point::from_pixels(x, y);
            let restlessness = if push == self.last_push { 0 } else { RESTLESSNESS };
            for (focus, ticks) in [(false, 4), (false, 10), (false, HORIZON), (true, 3), (true, 9)] {
                if focus && !can_focus {
                    continue;
                }
                let plan = Plan { push, focus, ticks };
                let cost = self.cost(world, plan, goal) + restlessness;
                if cost < least_cost {
                    best = plan;
                    least_cost = cost;
                }
            }
        }
        best
    }

    fn cost(&self, world: &World, plan: Plan, goal: Point) -> i32 {
        let tuning = &world.tuning.ship;
        let speed = tuning.speed.when(plan.focus);
        let velocity = plan.push.scaled(speed, PX).limited(speed);
        let mut at = world.ship.at;
        let mut danger = 0;
        for tick in 0..HORIZON {
            if tick < plan.ticks {
                at = world.tuning.field.keep(at + velocity, tuning.margin_pixels);
            }
            // It starts to dodge a horizon before its shield runs out.
            if usize::from(world.ship.safe_ticks) <= tick + HORIZON {
                danger += self.danger(at, tick);
            }
        }
        // Being under the goal counts double, since shots fly straight up; and an edge leaves nowhere to dodge to.
        let cornered = (at - world.tuning.field.keep(at, 44)).length();
        danger + ((at.x - goal.x).abs() * 2 + (at.y - goal.y).abs() + cornered * 4) / PX
    }

    /// Of being `at` a place on a coming tick. The sooner, the more it counts, as a forecast is less sure further on.
    fn danger(&self, at: Point, tick: usize) -> i32 {
        let urgency = (HORIZON + 4 - tick) as i32;
        let of_gap = |gap: i32| {
            let closeness = (COMFORT - gap).clamp(0, COMFORT) / PX;
            let is_hit = gap < PX / 2;
            urgency * if is_hit { 30 * urgency } else { closeness * closeness / 16 }
        };
        let mut danger = 0;
        for threat in self.threats.iter() {
            let offset = threat.path[tick] - at;
            let berth = threat.reach + COMFORT;
            if offset.x.abs() < berth && offset.y.abs() < berth {
                danger += of_gap(offset.length() - threat.reach);
            }
        }
        for laser in self.beams.iter().map(|path| &path[tick]) {
            if (-SWELL_TICKS..laser.burn_ticks + SWELL_TICKS).contains(&laser.age) {
                danger += of_gap(laser.gap_to(at) - COMFORT / 3);
            }
        }
        danger
    }
}

/// Where it would be if nothing were in the way: at a prize, under an enemy, or circling at home.
fn goal(world: &World) -> Point {
    let ship = world.ship.at;
    let field = world.tuning.field;
    let above_bottom = |pixels: i32| (field.height - pixels) * PX;
    let is_medal = |pickup: &Pickup| pickup.prize == Some(Prize::Medal);
    let worth_fetching = |pickup: &&Pickup| {
        pickup.prize.is_some() && pickup.at.y > above_bottom(290) && (!is_medal(pickup) || world.bullets.len() < 12)
    };
    let prizes = world.pickups.iter().filter(worth_fetching);
    if let Some(pickup) = prizes.min_by_key(|pickup| (is_medal(pickup), (pickup.at - ship).length_squared())) {
        return pickup.at;
    }
    // Where the enemy will be across the field when a shot has flown up to it.
    let lead = |enemy: &Enemy| enemy.at.x + enemy.velocity.x * ((ship.y - enemy.at.y) / (10 * PX)).min(24);
    // It prefers what is near, large and low.
    let ahead = world.targets().filter(|enemy| enemy.at.y < ship.y - 40 * PX);
    match ahead.min_by_key(|enemy| (lead(enemy) - ship.x).abs() - enemy.radius * 2 - enemy.at.y / 4) {
        Some(enemy) => Point::new(lead(enemy), (enemy.at.y + 230 * PX).clamp(above_bottom(150), above_bottom(60))),
        None => {
            Point::new(field.width * PX / 2, above_bottom(80))
                + Angle(world.ticks.wrapping_mul(150) as i16).vector(30 * PX)
        }
    }
}

/// The gun for bosses; between them, another ranged weapon every ten seconds.
fn favourite_weapon(world: &World) -> WeaponKind {
    if world.is_classic() || world.boss().is_some() {
        return WeaponKind::Gun;
    }
    match world.ticks / 600 % 4 {
        0 => WeaponKind::Gun,
        2 => WeaponKind::Homing,
        _ => WeaponKind::Spread,
    }
}
