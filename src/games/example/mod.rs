//! Catch: the whole of a tiny game, as docs/adding-a-game.md explains it. It is built for tests only.

use crate::engine::*;

pub static LISTING: Listing = Listing::of::<Catch>();
const LEFT: u8 = 0;
const RIGHT: u8 = 1;
const ROWS: i32 = 8;
const FALL_TICKS: i32 = 70;

form! {
    pub struct Options { lanes: i32 = Field::int("Lanes", 2..=9, 5) }
}

#[derive(Clone, serde::Serialize, tsify::Tsify)]
#[tsify(rename = "ExampleState")]
pub struct Catch {
    #[serde(skip)]
    rng: Rng,
    lanes: i32,
    bowl: i32,
    drop: i32,
    fallen: i32,
    score: u32,
}

impl Game for Catch {
    type Kind = AsPlayed<Self>;
    type Options = Options;
    type Command = NoCommand;
    type State = Self;
    const ABOUT: &'static About<NoCommand> = &About {
        actions: &[Action::left(Effect::Tap(LEFT)).hint("Move"), Action::right(Effect::Tap(RIGHT)).hint("Move")],
        ..About::new("example", "Catch", "Catch every drop.")
    };

    fn open(setup: &Setup<Options>) -> Result<Self> {
        let (mut rng, lanes) = (Rng::new(setup.seed), setup.options.lanes);
        Ok(Self { drop: rng.between(0, lanes - 1), rng, lanes, bowl: lanes / 2, fallen: 0, score: 0 })
    }

    fn state(&self) -> Self {
        self.clone()
    }
}

impl Rules for Catch {
    type Events = Option<Cue>;

    fn tick(&mut self, input: &TickInput) -> Option<Cue> {
        for &control in input.taps() {
            self.bowl = (self.bowl + if control == RIGHT { 1 } else { -1 }).clamp(0, self.lanes - 1);
        }
        self.fallen += 1;
        (self.fallen == FALL_TICKS && self.bowl == self.drop).then(|| {
            self.score += 1;
            self.fallen = 0;
            self.drop = self.rng.between(0, self.lanes - 1);
            Cue::PICKUP
        })
    }

    fn standing(&self) -> Standing {
        let outcome = if self.fallen < FALL_TICKS { Outcome::Unfinished } else { Outcome::Lost };
        Standing { score: self.score.into(), outcome }
    }

    fn hash(&self, hash: &mut StateHash) {
        hash.int(self.rng.peek()).int(self.bowl).int(self.drop).int(self.fallen).int(self.score);
    }
}

impl Played for Catch {
    fn steer(&mut self, input: &mut TickInput, hands: Hands) {
        if hands.autoplay && self.bowl != self.drop && self.fallen % 7 == 0 {
            input.tap(if self.bowl < self.drop { RIGHT } else { LEFT });
        }
    }

    fn react(&mut self, caught: Option<Cue>, host: &mut Host<Self>) {
        caught.into_iter().for_each(|cue| host.cue(cue));
    }
}

impl View for Catch {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let grid = Grid::fit(frame.bounds(), self.lanes, ROWS);
        let size = grid.cell as f32;
        let depth = (self.fallen as f32 + look.blend - 1.0) / FALL_TICKS as f32 * (ROWS - 1) as f32;
        frame.clear(look.palette.field);
        frame.disc(grid.point(Cell::new(self.drop, 0).centre().moved(0.0, depth)), size / 4.0, look.palette.blue);
        frame.round_rect(grid.rect(Cell::new(self.bowl, ROWS - 1)), size / 3.0, look.palette.amber);
    }
}

impl Screens for Catch {
    fn stats(&self) -> Vec<Stat> {
        vec![Stat::new("Score", self.score)]
    }

    fn tune(&self, phase: Phase) -> Option<&'static str> {
        (phase == Phase::Playing).then_some(include_str!("../../../levels/music/example-catch.txt"))
    }
}
