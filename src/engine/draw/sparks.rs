//! Bursts of particles, for show only.

use super::{Colour, Frame, Point};
use crate::engine::Rng;

const LIFE_TICKS: i32 = 36;

struct Spark {
    at: Point,
    velocity: Point,
    ticks_left: i32,
    colour: Colour,
}

/// A pool that never allocates after `new`. Places and speeds are in the game's own units.
pub struct Sparks {
    pool: Vec<Spark>,
    rng: Rng,
}

impl Sparks {
    pub fn new(capacity: usize) -> Self {
        Self { pool: Vec::with_capacity(capacity), rng: Rng::new(0) }
    }

    /// Throws sparks in all directions, at up to `speed` a tick; they travel about ten times that.
    pub fn burst(&mut self, at: Point, count: usize, speed: f32, colour: Colour) {
        let wanted = (self.pool.len() + count).min(self.pool.capacity());
        while self.pool.len() < wanted {
            let (x, y) = (self.rng.between(-100, 100), self.rng.between(-100, 100));
            if x * x + y * y <= 10_000 {
                let velocity = Point::new(x as f32 * speed / 100.0, y as f32 * speed / 100.0);
                self.pool.push(Spark {
                    at,
                    velocity,
                    ticks_left: self.rng.between(LIFE_TICKS / 2, LIFE_TICKS),
                    colour,
                });
            }
        }
    }

    /// Moves them by a tick. True if there were any, and so something to draw or to wipe.
    pub fn advance(&mut self) -> bool {
        let any = !self.pool.is_empty();
        self.pool.retain_mut(|spark| {
            spark.at = spark.at.moved(spark.velocity.x, spark.velocity.y);
            spark.velocity = Point::default().toward(spark.velocity, 0.91);
            spark.ticks_left -= 1;
            spark.ticks_left > 0
        });
        any
    }

    /// `origin` is where the game's (0, 0) lies, `scale` is pixels to its unit, and `radius` is a new spark's, in pixels.
    pub fn draw(&self, frame: &mut Frame, origin: Point, scale: f32, radius: f32) {
        for spark in &self.pool {
            let life = spark.ticks_left as f32 / LIFE_TICKS as f32;
            let head = origin.moved(spark.at.x * scale, spark.at.y * scale);
            let tail = head.moved(-spark.velocity.x * scale * 1.5, -spark.velocity.y * scale * 1.5);
            frame.capsule(tail, head, radius * (0.3 + 0.7 * life), spark.colour.alpha((life * 500.0) as u8));
        }
    }
}
