//! Watches a pattern's population for a trend, checks that far ahead, and then finds out what lies behind it.

use super::census::{Census, Naturalist};
use super::subject::{Subject, only_the_living};
use super::trend::Trend;
use super::verdict::{Kind, Motion, Verdict, common_divisor};
use crate::games::life::rules::rule::{Family, Rule};
use crate::games::life::rules::shape::Shape;
use crate::games::life::rules::sim::tree::Dot;
use crate::games::life::rules::sim::{Engine, Index, Moment, Tiles, Universe};
use crate::games::life::slices::Pace;

const MAX_GENERATIONS: u32 = 100_000;
/// The work, in tiles, for finding a trend: some seconds.
const SEARCH_EFFORT: u64 = 30_000_000;
/// With that for explaining it, which for a large pattern is as much again.
pub const MAX_EFFORT: u64 = 2 * SEARCH_EFFORT;
/// For a pattern from a bounded world that is first tried by itself.
const TRIAL_GENERATIONS: u32 = 4_000;
const FIRST_LOOK: u32 = 64;
/// A trend must still hold this far ahead, by when a glider that is going to hit something has.
const HORIZON: u32 = 1 << 16;
/// The most cells of a pattern that is looked up by its shape alone.
const MAX_NAMED_CELLS: usize = 400;

/// A glider is a spaceship in a box too, and a gun is a gun. But how anything else ends depends on its world.
pub async fn identify(subject: Subject, pace: Pace) -> Verdict {
    let mut trial = subject.by_itself();
    loop {
        let is_trial = trial.is_some();
        let mut inquiry = Inquiry::new(trial.take().unwrap_or_else(|| subject.clone()), &pace).await;
        let verdict = inquiry.run(if is_trial { TRIAL_GENERATIONS } else { MAX_GENERATIONS }).await;
        let mut verdict = verdict.unwrap_or_else(|| inquiry.verdict(Kind::Unknown, inquiry.age()));
        if !is_trial || !matches!(verdict.kind, Kind::Settles | Kind::Dies | Kind::Unknown) {
            if verdict.name.is_none() && subject.shape.0.len() <= MAX_NAMED_CELLS {
                // A gun or a methuselah is known in the phase that the library has it in.
                let never = Motion::new(0, [0, 0], &subject.rule);
                verdict.name = inquiry.naturalist.name(std::slice::from_ref(&inquiry.subject.shape), never).await.name;
            }
            return verdict;
        }
    }
}

/// Wherever one of its methods gives `None`, it has run out of time or memory, unless that method says otherwise.
struct Inquiry<'a> {
    subject: Subject,
    universe: Universe,
    start: Moment,
    /// Of each generation so far.
    populations: Vec<u32>,
    naturalist: Naturalist,
    pace: &'a Pace,
}

impl<'a> Inquiry<'a> {
    async fn new(subject: Subject, pace: &'a Pace) -> Self {
        let mut universe = Universe::new(subject.memory_mb, Some(Engine::Tiles));
        let family = if subject.rule.family == Family::History { Family::TwoState } else { subject.rule.family };
        let naturalist = Naturalist::new(Rule { family, ..subject.rule }, &mut universe.tree, pace.clone()).await;
        let cells = universe.tree.gather(&subject.shape.0).unwrap_or_default();
        let start = Moment { cells, rule: subject.rule, generation: subject.generation % 2 };
        universe.set(start.clone());
        let populations = vec![universe.population().saturated() as u32];
        Self { subject, universe, start, populations, naturalist, pace }
    }

    fn age(&self) -> u32 {
        self.populations.len() as u32 - 1
    }

    fn verdict(&self, kind: Kind, age: u32) -> Verdict {
        let generation = self.subject.generation.saturating_add(age.into());
        let population = self.populations[age as usize];
        let rule = self.subject.rule;
        Verdict { rule, kind, motion: None, name: None, apgcode: None, generation, population, census: Vec::new() }
    }

    async fn run(&mut self, most_generations: u32) -> Option<Verdict> {
        let rule = self.subject.rule;
        let mut next_look = FIRST_LOOK;
        for age in 1..=most_generations {
            if self.pace.spent() > SEARCH_EFFORT {
                break;
            }
            self.advance(1).await?;
            let population = self.universe.population().saturated() as u32;
            self.populations.push(population);
            if population == 0 && !rule.fills_the_void() {
                return Some(self.verdict(Kind::Dies, age));
            }
            if population == self.populations[0]
                && rule.comes_round_in(age)
                && let Some(moved) = self.move_since_start()
            {
                return Some(self.repeats(Motion::new(age, moved, &rule)).await);
            }
            if age < next_look {
                continue;
            }
            next_look += next_look / 4;
            let Some(trend) = Trend::of(&self.populations) else { continue };
            let now = self.universe.moment();
            if self.holds_far_ahead(trend).await? {
                self.universe.set(now.clone());
                if trend.growth == 0 {
                    return self.settles(trend).await;
                } else if let Some(verdict) = self.grows(trend).await {
                    return Some(verdict);
                }
                next_look *= 2;
            }
            self.universe.set(now);
        }
        None
    }

    async fn advance(&mut self, generations: u32) -> Option<()> {
        self.universe.request(generations.into()).ok()?;
        while self.universe.is_busy() {
            let before = self.universe.effort();
            self.universe.work().ok().filter(|()| self.pace.spent() < MAX_EFFORT)?;
            // Counting a tile's cells takes about as long as computing it.
            self.pace.spend(self.universe.effort() - before + self.universe.tiles().map_or(0, Tiles::count)).await;
        }
        Some(())
    }

    fn shape(&mut self) -> Shape {
        let cells = self.universe.cells();
        let shape = Shape(self.universe.tree.list(&cells));
        if self.subject.rule.family == Family::History { only_the_living(shape) } else { shape }
    }

    async fn census(&mut self, generations: u32) -> Census {
        if self.subject.rule.fills_the_void() {
            return Census::default();
        }
        let shape = self.shape();
        self.naturalist.census(shape, self.universe.generation() as usize % 2, generations).await
    }

    /// How far the pattern has moved, if it has its first shape again.
    fn move_since_start(&mut self) -> Option<[i64; 2]> {
        let (now, world) = (self.universe.summary().bounds?, self.subject.rule.world);
        let then = self.universe.tree.summary(&self.start.cells).bounds?;
        let moved = [now.left - then.left, now.top - then.top];
        let can_go_on = world.wraps() || (0..2).all(|axis| moved[axis] == 0 || world.size[axis] == 0);
        let is_same = can_go_on
            && now == then.moved(moved)
            && self.universe.tree.shift(&self.start.cells, moved).ok()? == self.universe.cells();
        is_same.then_some([moved[0] as i64, moved[1] as i64])
    }

    async fn holds_far_ahead(&mut self, trend: Trend) -> Option<bool> {
        let now = self.universe.cells();
        let periods = HORIZON.div_ceil(trend.period).next_power_of_two();
        for generations in [trend.period, periods * trend.period] {
            self.universe.prefer(None);
            self.advance(generations).await?;
            self.universe.prefer(Some(Engine::Tiles));
            // What comes back exactly will always do so, which spares the long way.
            if self.universe.cells() == now && self.subject.rule.comes_round_in(trend.period) {
                return Some(true);
            }
        }
        let gain = u64::from(periods + 1) * u64::from(trend.growth);
        Some(self.universe.population().saturated() == u64::from(self.populations[self.age() as usize]) + gain)
    }

    async fn repeats(&mut self, motion: Motion) -> Verdict {
        let mut verdict = Verdict { motion: Some(motion), ..self.verdict(motion.kind(), 0) };
        self.universe.set(self.start.clone());
        let census = self.census(motion.period * 2).await;
        if census.rest.0.is_empty() && !census.species.is_empty() {
            verdict.census = census.tallies(&Census::default());
            let shape = self.shape();
            if let Some(whole) = self.naturalist.study(&shape, self.start.generation as usize, motion.period).await {
                (verdict.name, verdict.apgcode) = (whole.tally.name, whole.tally.apgcode);
            }
        }
        if let [only] = &verdict.census[..]
            && only.count == 1
        {
            verdict.census.clear();
        }
        verdict
    }

    async fn settles(&mut self, trend: Trend) -> Option<Verdict> {
        let census = self.census(trend.period * 4 + 32).await;
        // The population may fall into step a little before the cells do.
        let mut since = trend.since;
        self.universe.set(self.start.clone());
        self.advance(since).await?;
        for age in trend.since..self.age().min(trend.since + FIRST_LOOK) {
            if self.shape().fingerprint() == census.rewound(self.age() + census.generations - age).fingerprint() {
                since = age;
                break;
            }
            self.advance(1).await?;
        }
        let staying = census.species.iter().map(|species| species.motion).filter(|motion| motion.moved == [0, 0]);
        let period = staying
            .fold(trend.period, |all, Motion { period, .. }| all.saturating_mul(period / common_divisor(all, period)));
        let motion = Some(Motion::new(period, [0, 0], &self.subject.rule));
        Some(Verdict { motion, census: census.tallies(&Census::default()), ..self.verdict(Kind::Settles, since) })
    }

    /// All that a gun or a puffer has made repeats by itself. The rest is its engine, which must come round again.
    /// `None` also if it does not.
    async fn grows(&mut self, trend: Trend) -> Option<Verdict> {
        let now = self.universe.moment();
        let before = self.census(trend.period * 2).await;
        self.advance(before.generations).await?;
        // A slow engine may be nothing but spaceships for a while. Then all of the pattern must come round.
        let engine = if before.rest.0.is_empty() { &self.shape() } else { &before.rest };
        let (mut waited, mut motion) = (0, None);
        // The engine's period may be a part of the population's, or a few times that.
        for period in (1..=trend.period * 12).filter(|&period| (trend.period * 24).is_multiple_of(period)) {
            self.advance(period - waited).await?;
            waited = period;
            let shape = self.shape();
            self.pace.spend(shape.0.len() as u64).await;
            if self.subject.rule.comes_round_in(period)
                && let Some(moved) = find(engine, &shape, period)
            {
                motion = Some(Motion::new(period, moved, &self.subject.rule));
                break;
            }
        }
        let kind = if motion?.moved == [0, 0] { Kind::Gun } else { Kind::Puffer };
        self.universe.set(now);
        self.advance(waited).await?;
        let after = self.census(before.generations).await;
        // What it makes was too large or too slow to be seen whole, and its parts would mislead.
        let census = if after.strays == before.strays { after.tallies(&before) } else { Vec::new() };
        Some(Verdict { motion, census, ..self.verdict(kind, 0) })
    }
}

/// How far `part` has moved, if all of it is in `whole` that many generations later.
fn find(part: &Shape, whole: &Shape, generations: u32) -> Option<[i64; 2]> {
    let first = part.0.first()?.at;
    let mut states = Index::default();
    whole.0.iter().for_each(|dot| _ = states.insert(dot.at, dot.state.into()));
    let is_there = |&[right, down]: &[i64; 2]| {
        let has = |&Dot { at: [x, y], state }| states.get(&[x + right, y + down]) == Some(&state.into());
        right.abs().max(down.abs()) <= i64::from(generations) && part.0.iter().all(has)
    };
    [[0, 0]].into_iter().chain(whole.0.iter().map(|dot| [dot.at[0] - first[0], dot.at[1] - first[1]])).find(is_there)
}
