//! How enemies are spawned, and how they obey their scripts.

use super::enemy::Glide;
use super::geometry::{Angle, PX, Point};
use super::script::{Arguments, ONE, Op, Parameter, Script};
use super::thread::{Context, Thread};
use super::{Enemy, World};

/// How long a `go` takes unless it says.
const GLIDE_TICKS: i32 = 60;

impl World {
    /// Runs `spawn`: on the field for a stage or a wave, and relative to `origin` for an enemy.
    pub(super) fn spawn(
        &mut self,
        kind_index: usize,
        origin: Option<Point>,
        arguments: &Arguments,
        mut context: Context,
    ) -> Option<&mut Enemy> {
        context.mirrored ^= arguments.has(Parameter::Mirrored);
        let mut get = |parameter| arguments.get(parameter, &context.counters, &mut self.rng);
        let x = get(Parameter::X);
        let y = get(Parameter::Y);
        let angle = get(Parameter::Angle);
        let speed = get(Parameter::Speed);
        let kind = &self.script.kinds[kind_index];
        let at = match origin {
            Some(origin) => origin + Point::new(context.sideways(x.unwrap_or(0)), y.unwrap_or(0)),
            None => {
                let above = -(kind.hull.radius_pixels() + self.tuning.enemies.spawn_gap_pixels) * PX;
                Point::new(context.across(x.unwrap_or(self.tuning.field.width * PX / 2)), y.unwrap_or(above))
            }
        };
        let mut enemy = Enemy::new(kind_index, kind.hull, at, kind.health);
        enemy.is_boss = kind.is_boss();
        enemy.heading = context.angle(angle.unwrap_or(0));
        enemy.speed = speed.unwrap_or(enemy.speed);
        enemy.thread = Thread::new(kind.entry, context.counters.i, context.mirrored);
        if self.enemies.spawn(enemy) { self.enemies.last_mut() } else { None }
    }

    /// Runs what is due of an enemy's own commands, and then of its patterns.
    pub(super) fn follow_orders(&mut self, script: &Script, index: usize) {
        self.enemies[index].thread = self.run_enemy_thread(script, index, self.enemies[index].thread);
        for slot in 0..self.enemies[index].patterns.len() {
            let pattern = self.enemies[index].patterns[slot];
            self.enemies[index].patterns[slot] = self.run_enemy_thread(script, index, pattern);
        }
    }

    /// Takes the thread and gives it back, since its commands change the enemy that holds it.
    fn run_enemy_thread(&mut self, script: &Script, index: usize, mut thread: Thread) -> Thread {
        let origin = self.enemies[index].at;
        thread.wake();
        while let Some(action) = thread.next_action(script, self, origin) {
            let context = thread.context(self, origin);
            match action {
                Op::Fire(volley) => {
                    if let Some(source) = self.take_aim(index) {
                        self.fire(source, volley, &context);
                    }
                }
                Op::Laser(volley) => {
                    if let Some(source) = self.take_aim(index) {
                        self.light_lasers(source, volley, &context);
                    }
                }
                Op::Fly(arguments) => self.change_course(index, arguments, context),
                Op::Go(arguments) => thread.wait_ticks = self.begin_glide(index, arguments, context),
                Op::Use { pattern } => {
                    thread.fork(script.patterns[*pattern]).start_in(&mut self.enemies[index].patterns);
                }
                Op::Stop => self.enemies[index].patterns.iter_mut().for_each(Thread::stop),
                Op::Spawn { kind, arguments } => {
                    self.spawn(*kind, Some(origin), arguments, context);
                }
                Op::Part { kind, arguments } => self.attach_part(index, *kind, arguments, context),
                Op::FirstAttack => thread = self.begin_first_attack(index, thread),
                // The reader lets no other command into an enemy or a pattern.
                _ => {}
            }
        }
        thread
    }

    fn change_course(&mut self, index: usize, arguments: &Arguments, context: Context) {
        let enemy = &mut self.enemies[index];
        let mut get = |parameter| arguments.get(parameter, &context.counters, &mut self.rng);
        enemy.turn = context.angle(get(Parameter::Turn).unwrap_or(0));
        if enemy.parent.is_some() {
            return;
        }
        let angle = get(Parameter::Angle).map(|angle| context.angle(angle));
        enemy.heading = if arguments.has(Parameter::Aim) {
            (self.ship.at - enemy.at).angle() + angle.unwrap_or_default()
        } else {
            angle.unwrap_or(enemy.heading)
        };
        enemy.speed = get(Parameter::Speed).unwrap_or(enemy.speed);
        enemy.accel = get(Parameter::Accel).unwrap_or(0);
    }

    /// Returns how many ticks it takes. A part only waits them out.
    fn begin_glide(&mut self, index: usize, arguments: &Arguments, context: Context) -> u16 {
        let enemy = &mut self.enemies[index];
        let mut get = |parameter| arguments.get(parameter, &context.counters, &mut self.rng);
        let x = get(Parameter::X).map_or(enemy.at.x, |x| context.across(x));
        let y = get(Parameter::Y).unwrap_or(enemy.at.y);
        let ticks = get(Parameter::In).map_or(GLIDE_TICKS, |ticks| ticks / ONE);
        if enemy.parent.is_none() {
            enemy.glide = Some(Glide { from: enemy.at, to: Point::new(x, y), elapsed_ticks: 0, ticks });
            enemy.speed = 0;
            enemy.accel = 0;
            enemy.turn = Angle(0);
        }
        ticks as u16
    }

    fn attach_part(&mut self, parent: usize, kind: usize, arguments: &Arguments, context: Context) {
        let origin = self.enemies[parent].at;
        let turn = arguments.get(Parameter::Turn, &context.counters, &mut self.rng).unwrap_or(0);
        let is_mirrored = context.mirrored ^ arguments.has(Parameter::Mirrored);
        let Some(part) = self.spawn(kind, Some(origin), arguments, context) else { return };
        let offset = part.at - origin;
        part.parent = Some(parent as u8);
        part.heading = part.heading + offset.angle();
        part.speed = offset.length();
        part.turn = Angle::fine_degrees(if is_mirrored { -turn } else { turn });
        part.at = origin + part.heading.vector(part.speed);
    }
}
