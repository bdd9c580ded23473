//! Takes a pattern apart into objects that repeat by themselves, and names them.

use super::colony::{Colony, Laws};
use super::verdict::{Motion, Tally};
use crate::engine::Choice;
use crate::games::life::catalogue::Classic;
use crate::games::life::files::{Overrides, apgcode};
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::shape::Shape;
use crate::games::life::rules::sim::Index;
use crate::games::life::rules::sim::tree::Tree;
use crate::games::life::rules::world::World;
use crate::games::life::slices::Pace;

/// The cells times the generations that taking a pattern apart may run for, if that is more than the least.
const MAX_WATCHING: usize = 3_000_000;
const LEAST_GENERATIONS: usize = 16;
/// The longest side of an object that is given an apgcode.
const MAX_CODED_SIDE: usize = 256;

/// An object in one phase and one way round.
pub struct Species {
    pub motion: Motion,
    /// Through one period, the first with its top left at the origin.
    phases: Vec<Shape>,
    pub tally: Tally,
}

#[derive(Default)]
pub struct Census {
    /// How many generations were run to see the objects apart. They are listed as they are after that.
    pub generations: u32,
    pub species: Vec<Species>,
    /// Each one's index among the species, and its top left.
    objects: Vec<(usize, [i64; 2])>,
    /// The parts that do not repeat by themselves, and how many they are.
    pub rest: Shape,
    pub strays: u32,
}

/// A built-in pattern, as it is recognised.
struct Known {
    fingerprint: u64,
    name: String,
    note: String,
    /// Whether it is made for the rule in hand. Under another, it must also do what its note says.
    is_at_home: bool,
}

pub struct Naturalist {
    rule: Rule,
    laws: Laws,
    known: Vec<Known>,
    pace: Pace,
}

impl Naturalist {
    pub async fn new(rule: Rule, tree: &mut Tree, pace: Pace) -> Self {
        let mut known = Vec::new();
        for classic in Classic::all() {
            if let Ok(pattern) = classic.read(tree, Overrides::NONE) {
                let fingerprint = Shape(tree.list(&pattern.cells)).fingerprint();
                let is_at_home = pattern.rule == Some(rule.on_plane());
                known.push(Known { fingerprint, name: pattern.name, note: pattern.note, is_at_home });
            }
            pace.spend(400).await;
        }
        Self { rule, laws: Laws::of(&rule), known, pace }
    }

    /// Of cells in a generation of that parity. It watches them for about as long as is `wanted`.
    pub async fn census(&self, shape: Shape, parity: usize, wanted: u32) -> Census {
        let generations = (wanted as usize).min(MAX_WATCHING / (shape.0.len() + 1)).max(LEAST_GENERATIONS) & !1;
        let mut colony = Colony::new(&self.laws, self.rule.world, parity, shape);
        for _ in 0..generations {
            colony.step(&self.pace).await;
        }
        let mut census = Census { generations: generations as u32, ..Census::default() };
        let mut seen = Index::default();
        for part in colony.parts() {
            let part = part.gathered(self.rule.world);
            let key = [part.fingerprint() as i64, 0];
            if !seen.contains_key(&key)
                && let Some(species) = self.study(&part, parity, generations as u32).await
            {
                seen.insert(key, census.species.len() as u32);
                census.species.push(species);
            }
            match seen.get(&key) {
                Some(&species) => census.objects.push((species as usize, part.corner())),
                None => {
                    census.rest.0.extend_from_slice(&part.0);
                    census.strays += 1;
                }
            }
            self.pace.spend(part.0.len() as u64).await;
        }
        census
    }

    /// `None` unless it repeats on the plane within that many generations.
    pub async fn study(&self, shape: &Shape, parity: usize, generations: u32) -> Option<Species> {
        let ([left, top], fingerprint) = (shape.corner(), shape.fingerprint());
        let mut colony = Colony::new(&self.laws, World::PLANE, parity, shape.moved([-left, -top]));
        let mut phases = Vec::new();
        for period in 1..=generations.min((MAX_WATCHING / 4 / (shape.0.len() + 1)) as u32) {
            phases.push(colony.shape.clone());
            colony.step(&self.pace).await;
            if !(1..shape.0.len() * 8 + 64).contains(&colony.shape.0.len()) {
                break;
            }
            if colony.shape.fingerprint() == fingerprint && self.rule.comes_round_in(period) {
                let motion = Motion::new(period, colony.shape.corner(), &self.rule);
                return Some(Species { motion, tally: self.name(&phases, motion).await, phases });
            }
        }
        None
    }

    /// Looks at every phase in every way round that the rule allows, for the apgcode and for a built-in pattern.
    pub async fn name(&self, phases: &[Shape], motion: Motion) -> Tally {
        let turns = match self.rule.conditions() {
            None => 1,
            Some(_) if self.rule.is_hexagonal() => 12,
            Some(_) => 8,
        };
        let description = motion.describe();
        let mut tally = Tally { name: None, description, apgcode: None, count: 0, shape: phases[0].clone() };
        for phase in phases {
            let mut shape = phase.clone();
            for turn in 1..=turns {
                self.recognise(&shape, &mut tally);
                let is_mirrored = turn * 2 == turns;
                shape =
                    shape.mapped(&|[x, y]| if is_mirrored { [y, x] } else { self.rule.neighbourhood.turned([x, y]) });
                self.pace.spend(shape.0.len() as u64 + 8).await;
            }
        }
        let prefix = match motion.period {
            _ if motion.moved != [0, 0] => format!("xq{}_", motion.period),
            1 => format!("xs{}_", phases[0].0.len()),
            period => format!("xp{period}_"),
        };
        tally.apgcode = tally.apgcode.map(|code| prefix + &code);
        tally
    }

    fn recognise(&self, shape: &Shape, tally: &mut Tally) {
        let fingerprint = shape.fingerprint();
        let is_it =
            |known: &&Known| known.fingerprint == fingerprint && (known.is_at_home || known.note == tally.description);
        if let Some(known) = self.known.iter().find(is_it) {
            tally.name = Some(known.name.clone());
        }
        if self.rule.states() == 2 && shape.size().iter().all(|&side| side <= MAX_CODED_SIDE) {
            let code = apgcode::encode(shape);
            if tally.apgcode.as_ref().is_none_or(|best| (code.len(), &code) < (best.len(), best)) {
                tally.apgcode = Some(code);
            }
        }
    }
}

impl Census {
    /// How many there are of each object beyond those in an `earlier` census, the commonest first.
    pub fn tallies(&self, earlier: &Self) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = Vec::new();
        for Species { tally, .. } in &self.species {
            let count = self.count(tally).saturating_sub(earlier.count(tally));
            if count > 0 && !tallies.iter().any(|other| other.is_same_object(tally)) {
                let place = tallies.iter().take_while(|other| other.count >= count).count();
                tallies.insert(place, Tally { count, ..tally.clone() });
            }
        }
        if self.strays > earlier.strays {
            tallies.push(Tally::of_strays(self.strays - earlier.strays, self.rest.clone()));
        }
        tallies
    }

    fn count(&self, tally: &Tally) -> u32 {
        self.objects.iter().filter(|(species, _)| self.species[*species].tally.is_same_object(tally)).count() as u32
    }

    /// The objects as they would have been that many generations before they were listed.
    pub fn rewound(&self, generations: u32) -> Shape {
        let mut shape = Shape::default();
        for &(species, [left, top]) in &self.objects {
            let Species { motion: Motion { period, moved: [right, down], .. }, phases, .. } = &self.species[species];
            let laps = generations.div_ceil(*period);
            let phase = &phases[(laps * period - generations) as usize];
            shape.0.extend_from_slice(&phase.moved([left - right * i64::from(laps), top - down * i64::from(laps)]).0);
        }
        shape
    }
}
