//! Enemies, their parts and bosses: how they move, obey their scripts and die.

use super::thread::{Context, Thread};
use super::{Bullet, CHAIN_TICKS, CLASSIC_RADIUS, Event, MAX_ENEMIES, World};
use crate::games::shooter::geometry::{Angle, PX, Point, WIDTH};
use crate::games::shooter::script::{Colour, Key, Look, Op, Prize, Script, Settings, Shape};

/// Pixels outside the field at which an enemy is removed.
const LEAVING_MARGIN: i32 = 100;
/// An enemy that is no boss flies away at this age.
const PATIENCE_TICKS: u32 = 1800;
/// The lull before each of a boss's attacks, in which it can't be hurt.
const LULL_TICKS: u16 = 50;
const PATTERNS_AT_ONCE: usize = 3;

#[derive(Clone, Copy)]
struct Glide {
    from: Point,
    to: Point,
    elapsed: i32,
    ticks: i32,
}

#[derive(Clone, Copy)]
pub struct Enemy {
    pub kind: usize,
    pub look: Look,
    pub at: Point,
    pub velocity: Point,
    /// For a part, the direction from its parent.
    pub heading: Angle,
    pub radius: i32,
    pub health: i32,
    pub age: u32,
    /// Ticks since it was last hurt.
    pub unhurt: u8,
    pub parent: Option<u8>,
    pub is_boss: bool,
    /// A boss's attack, and the ticks left of it.
    pub attack: Option<(usize, u32)>,
    pub(super) volleys: u32,
    /// For a part, the distance from its parent.
    speed: i32,
    turn: Angle,
    accel: i32,
    glide: Option<Glide>,
    shielded: u16,
    gone: bool,
    /// Its own commands, then the patterns that it uses.
    threads: [Thread; 1 + PATTERNS_AT_ONCE],
}

impl Enemy {
    fn new(kind: usize, look: Look, at: Point, health: i32) -> Self {
        Self {
            kind,
            look,
            at,
            velocity: Point::default(),
            heading: Angle(0),
            radius: look.radius_pixels() * PX,
            health,
            age: 0,
            unhurt: u8::MAX,
            parent: None,
            is_boss: false,
            attack: None,
            volleys: 0,
            speed: PX,
            turn: Angle(0),
            accel: 0,
            glide: None,
            shielded: 0,
            gone: false,
            threads: Default::default(),
        }
    }

    /// Classic mode's only enemy, which falls straight down.
    pub(super) fn classic(at: Point) -> Self {
        Self { radius: CLASSIC_RADIUS * PX, ..Self::new(0, Look::Drone, at, 1) }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0 && !self.gone
    }

    pub fn can_be_hurt(&self) -> bool {
        self.is_alive() && self.shielded == 0 && self.at.on_field(8) && (!self.is_boss || self.attack.is_some())
    }

    fn advance(&mut self, parent: Option<Point>) {
        let before = self.at;
        self.heading = self.heading + self.turn;
        if let Some(parent) = parent {
            self.at = parent + self.heading.vector(self.speed);
        } else if let Some(glide) = &mut self.glide {
            glide.elapsed += 1;
            let time = glide.elapsed * 1024 / glide.ticks;
            let eased = time * time / 1024 * (3072 - 2 * time) / 1024;
            self.at = glide.from + (glide.to - glide.from).scaled(eased, 1024);
            self.glide.take_if(|glide| glide.elapsed == glide.ticks);
        } else {
            self.speed = (self.speed + self.accel).clamp(0, 16 * PX);
            self.at += self.heading.vector(self.speed);
            if self.is_boss && self.attack.is_some() {
                self.at = self.at.kept_on_field(0);
            }
        }
        self.velocity = self.at - before;
        self.age += 1;
        self.unhurt = self.unhurt.saturating_add(1);
        self.shielded = self.shielded.saturating_sub(1);
    }

    /// One that starts far outside and flies towards the field has not.
    fn has_left(&self) -> bool {
        let distance = |at: Point| (at - at.kept_on_field(0)).length_squared();
        !self.at.on_field(LEAVING_MARGIN - 1) && distance(self.at) > distance(self.at - self.velocity)
    }

    fn retreat(&mut self) {
        self.threads = Default::default();
        (self.heading, self.turn, self.accel, self.glide) = (Angle::UP, Angle(0), PX / 16, None);
    }
}

impl World {
    /// Runs `spawn`: on the field for a stage or a wave, and relative to `origin` for an enemy.
    pub(super) fn spawn(
        &mut self,
        kind: usize,
        origin: Option<Point>,
        settings: &Settings,
        context: Context,
    ) -> Option<&mut Enemy> {
        let context = Context { mirrored: context.mirrored != settings.has(Key::Mirrored), ..context };
        let [x, y, angle, speed] =
            [Key::X, Key::Y, Key::Angle, Key::Speed].map(|key| settings.get(key, context.counters, &mut self.rng));
        let sort = &self.script.kinds[kind];
        let at = match origin {
            Some(origin) => origin + Point::new(context.side() * x.unwrap_or(0), y.unwrap_or(0)),
            None => Point::new(
                across(x.unwrap_or(WIDTH * PX / 2), context),
                y.unwrap_or(-(sort.look.radius_pixels() + 24) * PX),
            ),
        };
        let mut enemy = Enemy::new(kind, sort.look, at, sort.health);
        enemy.is_boss = !sort.attacks.is_empty();
        enemy.heading = Angle::fine_degrees(context.side() * angle.unwrap_or(0));
        enemy.speed = speed.unwrap_or(PX);
        enemy.threads[0] = Thread::new(sort.entry, context.counters[0], context.mirrored);
        if self.enemies.spawn(enemy) { self.enemies.last_mut() } else { None }
    }

    fn attach_part(&mut self, parent: usize, kind: usize, settings: &Settings, context: Context) {
        let origin = self.enemies[parent].at;
        let turn = settings.get(Key::Turn, context.counters, &mut self.rng).unwrap_or(0);
        if let Some(part) = self.spawn(kind, Some(origin), settings, context) {
            let offset = part.at - origin;
            part.parent = Some(parent as u8);
            (part.heading, part.speed) = (part.heading + offset.angle(), offset.length());
            part.turn = Angle::fine_degrees(part.threads[0].context().side() * turn);
            part.at = origin + part.heading.vector(part.speed);
        }
    }

    pub(super) fn move_enemies(&mut self, script: &Script) {
        for index in 0..self.enemies.len() {
            for slot in 0..=PATTERNS_AT_ONCE {
                let mut thread = self.enemies[index].threads[slot];
                thread.wake();
                while let Some(action) = thread.next_action(script, self) {
                    self.obey(script, index, action, &mut thread);
                }
                self.enemies[index].threads[slot] = thread;
            }
            let parent = self.enemies[index].parent.map(|parent| &self.enemies[usize::from(parent)]);
            let (anchor, arriving) =
                (parent.map(|it| it.at), parent.is_some_and(|it| it.is_boss && it.attack.is_none()));
            let enemy = &mut self.enemies[index];
            enemy.advance(anchor);
            if arriving {
                enemy.shielded = 1;
            }
            match enemy.attack {
                Some((_, 0)) => self.end_attack(script, index),
                Some((number, ticks)) => enemy.attack = Some((number, ticks - 1)),
                None if enemy.is_boss || anchor.is_some() => {}
                None if enemy.has_left() => enemy.gone = true,
                None if enemy.age == PATIENCE_TICKS => enemy.retreat(),
                None => {}
            }
        }
    }

    fn obey(&mut self, script: &Script, index: usize, action: &Op, thread: &mut Thread) {
        let context = thread.context();
        let enemy = &mut self.enemies[index];
        match action {
            Op::Fire(shape, colour, volley) => self.fire(index, *shape, *colour, volley, context),
            Op::Fly(settings) => {
                let mut get = |key| settings.get(key, context.counters, &mut self.rng);
                let angle = |fine| Angle::fine_degrees(context.side() * fine);
                enemy.turn = get(Key::Turn).map(angle).unwrap_or_default();
                if enemy.parent.is_none() {
                    let heading = get(Key::Angle).map(angle);
                    enemy.heading = match settings.has(Key::Aim) {
                        true => (self.ship.at - enemy.at).angle() + heading.unwrap_or_default(),
                        false => heading.unwrap_or(enemy.heading),
                    };
                    (enemy.speed, enemy.accel) = (get(Key::Speed).unwrap_or(enemy.speed), get(Key::Accel).unwrap_or(0));
                }
            }
            Op::Go(settings) => {
                let [x, y, ticks] =
                    [Key::X, Key::Y, Key::In].map(|key| settings.get(key, context.counters, &mut self.rng));
                let to = Point::new(x.map_or(enemy.at.x, |x| across(x, context)), y.unwrap_or(enemy.at.y));
                let ticks = ticks.map_or(60, |ticks| ticks / PX);
                thread.wait = ticks as u16;
                if enemy.parent.is_none() {
                    enemy.glide = Some(Glide { from: enemy.at, to, elapsed: 0, ticks });
                    (enemy.speed, enemy.accel, enemy.turn) = (0, 0, Angle(0));
                }
            }
            Op::Use(pattern) => {
                if let Some(free) = enemy.threads[1..].iter_mut().find(|thread| !thread.is_running()) {
                    *free = thread.fork(script.patterns[*pattern]);
                }
            }
            Op::Stop => enemy.threads[1..].iter_mut().for_each(Thread::stop),
            Op::Spawn(kind, settings) => {
                let origin = enemy.at;
                self.spawn(*kind, Some(origin), settings, context);
            }
            Op::Part(kind, settings) => self.attach_part(index, *kind, settings, context),
            Op::FirstAttack => {
                self.begin_attack(script, index, 0);
                self.enemies[index].shielded = 0;
                *thread = thread.fork(script.kinds[self.enemies[index].kind].attacks[0].entry);
            }
            _ => {}
        }
    }

    fn begin_attack(&mut self, script: &Script, index: usize, number: usize) {
        let boss = &mut self.enemies[index];
        let attack = &script.kinds[boss.kind].attacks[number];
        let mut thread = boss.threads[0].fork(attack.entry);
        thread.wait = LULL_TICKS;
        boss.threads = Default::default();
        (boss.threads[0], boss.shielded, boss.speed, boss.accel) = (thread, LULL_TICKS, 0, 0);
        (boss.attack, boss.health) = (Some((number, attack.ticks)), attack.health);
        self.director.flawless = true;
    }

    /// Ends a boss's attack, because its health or its time has run out.
    fn end_attack(&mut self, script: &Script, index: usize) {
        let boss = self.enemies[index];
        let Some((number, ticks_left)) = boss.attack else { return };
        let (kind, beaten) = (&script.kinds[boss.kind], boss.health <= 0);
        let bonus = if beaten && self.director.flawless { 5000 + ticks_left / 6 * 50 } else { 0 };
        self.score.add(bonus);
        self.report(Event::AttackEnded { bonus }, boss.at);
        if number + 1 < kind.attacks.len() {
            self.begin_attack(script, index, number + 1);
        } else if beaten {
            self.report(Event::BossDestroyed(boss.look), boss.at);
            self.reward_kill(script, &boss);
        } else {
            let boss = &mut self.enemies[index];
            (boss.is_boss, boss.attack, boss.shielded, boss.age) = (false, None, u16::MAX, PATIENCE_TICKS);
            boss.retreat();
        }
        self.clear_bullets(beaten);
    }

    pub(super) fn hurt_enemy(&mut self, script: &Script, index: usize, damage: i32) {
        let enemy = &mut self.enemies[index];
        (enemy.health, enemy.unhurt) = (enemy.health - damage, 0);
        let enemy = *enemy;
        self.score.chain_ticks = CHAIN_TICKS;
        if enemy.health > 0 {
            return;
        } else if enemy.is_boss {
            return self.end_attack(script, index);
        }
        self.reward_kill(script, &enemy);
        if !self.is_classic() && self.tactics.takes_revenge(&self.ship, enemy.at) {
            let heading = (self.ship.at - enemy.at).angle();
            self.bullets.spawn(Bullet::new(Shape::Pellet, Colour::Violet, enemy.at, heading, 2 * PX));
        }
    }

    fn reward_kill(&mut self, script: &Script, enemy: &Enemy) {
        let mut points = 100;
        if !self.is_classic() {
            let kind = &script.kinds[enemy.kind];
            points = kind.score * self.score.multiplier();
            self.score.chain += 1;
            self.score.best_chain = self.score.best_chain.max(self.score.chain);
            let medals = (kind.score / 400).min(8) as usize;
            for prize in std::iter::repeat_n(Prize::Medal, medals).chain(kind.prize) {
                self.drop_pickup(prize, enemy.at);
            }
        }
        self.score.kills += 1;
        self.score.add(points);
        self.report(Event::Destroyed { look: enemy.look, points }, enemy.at);
    }

    /// Removes the dead and the departed, each with its parts.
    pub(super) fn sweep_enemies(&mut self, script: &Script) {
        let mut new_index = [0; MAX_ENEMIES];
        let mut kept = 0;
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            if let Some(old) = enemy.parent.map(usize::from) {
                let parent = &self.enemies[old];
                enemy.parent = Some(new_index[old]);
                enemy.gone = parent.gone;
                if parent.health <= 0 && enemy.health > 0 {
                    enemy.health = 0;
                    self.reward_kill(script, &enemy);
                }
                self.enemies[index] = enemy;
            }
            new_index[index] = kept;
            kept += u8::from(enemy.is_alive());
        }
        self.enemies.retain(|enemy| enemy.is_alive());
    }
}

/// A script's x on the field, which a mirrored wave measures from the right.
fn across(x: i32, context: Context) -> i32 {
    if context.mirrored { WIDTH * PX - x } else { x }
}
