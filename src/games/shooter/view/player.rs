//! Draws the ship, its bomb, and a friend's ghost.

use super::actors::{Actors, ICE};
use super::art::{stamp, stamp_faded};
use super::beams::draw_ray;
use super::shading::{INK, opacity, place};
use crate::engine::{Colour, Frame};
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::{Blast, BlastShape, ShotKind};

impl Actors<'_> {
    pub fn draw_ship(&self, frame: &mut Frame, at: Point) {
        let ship = &self.world.ship;
        let thrust = 9.0 - ship.velocity.y as f32 / PX as f32 + self.pulse(23_000) * 4.0;
        for side in [-1.0, 1.0] {
            let nozzle = place(at).moved(side * (6.0 - self.bank.abs() as f32 / 8.0), 19.0);
            frame.glow(nozzle.moved(0.0, 4.0), 13.0, ICE.alpha(150));
            frame.capsule(nozzle, nozzle.moved(0.0, thrust), 2.0, ICE.alpha(190));
            frame.capsule(nozzle, nozzle.moved(0.0, thrust / 2.0), 1.3, Colour::WHITE);
        }
        stamp(frame, &self.ship_body().sprite, at);
    }

    pub fn draw_player(&self, frame: &mut Frame) {
        let ship = &self.world.ship;
        let at = self.ship_at();
        if let Some(blast) = self.world.blast {
            self.draw_blast(frame, blast);
        }
        if !self.ship_shows() {
            return;
        }
        if self.world.shots.last().is_some_and(|shot| shot.age < 4 && shot.kind != ShotKind::Slash) {
            frame.glow(place(at).moved(0.0, -22.0), 14.0, ICE.lighter(120));
        }
        self.draw_ship(frame, at);
        if ship.safe_ticks > 0 {
            // The shield shrinks onto the ship as it runs out.
            let radius = 20.0 + f32::from(ship.safe_ticks.min(60)) / 6.0;
            frame.disc(place(at), radius, ICE.alpha(36));
            frame.ring(place(at), radius, 1.5, ICE.lighter(120).alpha(130 + (self.pulse(2000) * 110.0) as u8));
        }
        if ship.rescue_ticks > 0 {
            stamp_faded(frame, &self.ship_body().flash, at, 200);
            frame.ring(place(at), f32::from(ship.rescue_ticks) * 6.0, 4.0, Colour::hex(0xff4040));
        }
    }

    fn draw_blast(&self, frame: &mut Frame, blast: Blast) {
        let radius = (blast.radius / PX) as f32;
        let ticks_left = self.world.tuning.bomb.blast_ticks - blast.age;
        let left = ticks_left as f32 / self.world.tuning.bomb.blast_ticks as f32;
        let swell = blast.age.min(ticks_left).min(10) as f32 / 10.0;
        let ship = self.ship_at();
        match blast.shape {
            BlastShape::Wave => {
                for (inset, width, strength) in [(26.0, 52.0, 60.0), (8.0, 16.0, 120.0), (0.0, 4.0, 255.0)] {
                    frame.ring(place(blast.at), radius - inset, width, ICE.lighter(130).alpha((left * strength) as u8));
                }
            }
            BlastShape::Column => {
                let reach = 1.0 + radius * swell;
                let heat = |out: f32| 1.0 - out / reach;
                draw_ray(frame, ship, Angle::UP, reach, |out| {
                    ICE.lighter(opacity(heat(out) * 1.6 - 0.3)).alpha(opacity(heat(out) * 2.0) / 5 * 4)
                });
                frame.glow(place(ship), reach * 1.6, ICE.lighter(190));
            }
            BlastShape::Bubble => {
                let mint = Colour::hex(0x80ffd0);
                frame.disc(place(ship), radius * swell, mint.alpha(40));
                frame.ring(place(ship), radius * swell, 4.0, mint.alpha(220));
                // The inner ring closes on the ship as the time runs out.
                frame.ring(place(ship), 24.0 + (radius - 30.0) * left * swell, 2.0, mint.lighter(150).alpha(160));
            }
        }
    }

    /// The ship alone, faintly. `origin` is the field's corner in the frame.
    pub fn draw_ghost(&self, frame: &mut Frame, origin: Point) {
        if self.ship_shows() {
            stamp_faded(frame, &self.ship_body().flash, self.ship_at() + origin, 90);
        }
    }

    /// The mark of what can be hit. A finger has no Focus, so on the upright field it always shows.
    pub fn draw_core(&self, frame: &mut Frame) {
        if !self.ship_shows() {
            return;
        }
        let at = self.ship_at();
        if self.world.ship.focused {
            self.draw_focus(frame, at);
        }
        if self.world.ship.focused || self.world.is_tall() {
            for (radius, colour) in [(5.5, INK), (4.5, Colour::hex(0xff3050)), (2.8, Colour::WHITE)] {
                frame.disc(place(at), radius, colour);
            }
        }
    }

    fn draw_focus(&self, frame: &mut Frame, at: Point) {
        for corner in 0..4 {
            let angle = Angle::part(corner, 4) + Angle(self.world.ticks.wrapping_mul(400) as i16);
            let from = place(at + angle.vector(22 * PX));
            let to = place(at + angle.vector(27 * PX));
            frame.capsule(from, to, 1.0, Colour::WHITE.alpha(170));
        }
        frame.ring(place(at), 24.0, 1.0, Colour::WHITE.alpha(70));
    }
}
