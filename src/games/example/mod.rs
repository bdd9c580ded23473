//! Catch: the whole of a tiny game, as docs/adding-a-game.md explains it. It is built for tests only.

use crate::engine::{
    About, Action, Cell, Cue, Ending, Frame, Game, Grid, Hands, Host, Input, Kind, Look, Object, Result, Rng, Setting,
    Setup, StateHash,
};

pub static ABOUT: About = About {
    tagline: "Catch every drop.",
    help: &["Move the bowl under each falling drop. One miss ends the game."],
    touch_hint: "Swipe to move",
    options: &[Setting::new("lanes", "Lanes", Kind::Int(2, 9), "5")],
    actions: &[Action::LEFT.hint("Move"), Action::RIGHT.hint("Move")],
    ..About::new("example", "Catch", open)
};

/// Places in `ABOUT.actions`.
const LEFT: u8 = 0;
const RIGHT: u8 = 1;
const ROWS: i32 = 8;
const FALL_TICKS: i32 = 70;

struct Catch {
    rng: Rng,
    lanes: i32,
    bowl: i32,
    drop_lane: i32,
    fallen: i32,
    score: u32,
}

fn open(setup: &Setup) -> Result<Box<dyn Game>> {
    let (mut rng, lanes) = (Rng::new(setup.seed), setup.options.int("lanes"));
    let drop_lane = rng.between(0, lanes - 1);
    Ok(Box::new(Catch { rng, lanes, bowl: lanes / 2, drop_lane, fallen: 0, score: 0 }))
}

impl Game for Catch {
    fn tick(&mut self, input: &Input, host: &mut Host) {
        for &control in input.taps() {
            self.bowl = (self.bowl + i32::from(control == RIGHT) - i32::from(control == LEFT)).clamp(0, self.lanes - 1);
        }
        self.fallen += 1;
        if self.fallen == FALL_TICKS && self.bowl == self.drop_lane {
            (self.score, self.fallen) = (self.score + 1, 0);
            self.drop_lane = self.rng.between(0, self.lanes - 1);
            host.cue(Cue::PICKUP);
        }
    }

    fn steer(&mut self, input: &mut Input, hands: Hands) {
        if hands.autoplay && self.bowl != self.drop_lane && self.fallen % 7 == 0 {
            input.tap(if self.bowl < self.drop_lane { RIGHT } else { LEFT });
        }
    }

    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let grid = Grid::fit(frame.bounds(), self.lanes, ROWS);
        let size = grid.cell as f32;
        let depth = (self.fallen as f32 + look.blend - 1.0) / FALL_TICKS as f32 * (ROWS - 1) as f32;
        frame.clear(look.palette.field);
        frame.disc(grid.point(Cell::new(self.drop_lane, 0).centre().moved(0.0, depth)), size / 4.0, look.palette.blue);
        frame.round_rect(grid.rect(Cell::new(self.bowl, ROWS - 1)), size / 3.0, look.palette.amber);
    }

    fn hash(&self, hash: &mut StateHash) {
        hash.int(self.rng.peek()).int(self.bowl).int(self.drop_lane).int(self.fallen).int(self.score);
    }

    fn state(&self, state: Object) -> Object {
        state.with("score", self.score).with("bowl", self.bowl).with("drop", self.drop_lane)
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        vec![("Score", self.score.to_string())]
    }

    fn is_over(&self) -> bool {
        self.fallen >= FALL_TICKS
    }

    fn ending(&self) -> Ending {
        Ending {
            title: "Missed".into(),
            score: Some((format!("{} lanes", self.lanes), self.score)),
            ..Ending::default()
        }
    }
}
