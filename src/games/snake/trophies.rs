//! What a player has won and chosen, as it is kept in the records.

use super::challenges::COUNT;
use super::rules::{Medal, World};
use super::skins::{Feat, Skin};
use crate::engine::{Choice, FieldValue, Game, Host};

const SKIN_KEY: &str = "skin1";
const TOP_SCORE_KEY: &str = "top1";
/// The menu shows its text on Snake's card.
const PROGRESS_KEY: &str = "progress1";

/// A record for each challenge, so that two tabs never undo each other's medals.
fn medal_key(number: u8) -> String {
    format!("medal1:{number}")
}

#[derive(Clone, Default)]
pub struct Trophies {
    medals: [Option<Medal>; COUNT as usize],
    top_score: u32,
    /// The one that was last chosen.
    pub skin: Option<Skin>,
}

impl Trophies {
    pub fn read<G: Game>(host: &Host<G>) -> Self {
        let rank = |key: &str| host.record(key).map_or(0, |record| record.rank);
        let mut trophies = Self {
            top_score: rank(TOP_SCORE_KEY).try_into().unwrap_or(0),
            skin: host.record(SKIN_KEY).and_then(|record| Skin::from_text(&record.text)),
            ..Self::default()
        };
        for (number, medal) in (1..).zip(&mut trophies.medals) {
            let stored = rank(&medal_key(number));
            *medal = Medal::ALL.into_iter().find(|&medal| medal as i32 == stored);
        }
        trophies
    }

    pub fn medal(&self, number: u8) -> Option<Medal> {
        *self.medals.get(usize::from(number).checked_sub(1)?)?
    }

    pub fn count(&self, feat: Feat) -> u32 {
        let at_least = |least: Medal| self.medals.iter().filter(|&&medal| medal >= Some(least)).count() as u32;
        match feat {
            Feat::Wins => at_least(Medal::Bronze),
            Feat::Golds => at_least(Medal::Gold),
            Feat::Score => self.top_score,
        }
    }

    pub fn has_unlocked(&self, skin: Skin) -> bool {
        let (feat, price) = skin.price();
        self.count(feat) >= price
    }

    /// The first challenge without a medal, or else without gold.
    pub fn next_challenge(&self) -> u8 {
        let below = |wanted: Medal| (1..=COUNT).find(|&number| self.medal(number) < Some(wanted));
        below(Medal::Bronze).or(below(Medal::Gold)).unwrap_or(1)
    }

    /// "7 of 24 won, 2 gold".
    pub fn summary(&self) -> String {
        match (self.count(Feat::Wins), self.count(Feat::Golds)) {
            (wins, 0) => format!("{wins} of {COUNT} won"),
            (wins, golds) => format!("{wins} of {COUNT} won, {golds} gold"),
        }
    }

    /// Keeps what a person's finished game has earned, and gives a skin that it unlocked.
    pub fn award<G: Game>(&mut self, host: &mut Host<G>, world: &World, challenge: Option<u8>) -> Option<Skin> {
        let before = Self::read(host);
        if let (Some(number), Some(medal)) = (challenge, world.medal()) {
            Self::keep_medal(host, number, medal);
        }
        if !world.recipe.peaceful && world.snakes[0].score > before.top_score {
            host.keep_record(TOP_SCORE_KEY, world.snakes[0].score as i32, "");
        }
        *self = Self::read(host);
        Skin::all().into_iter().rfind(|&skin| self.has_unlocked(skin) && !before.has_unlocked(skin))
    }

    fn keep_medal<G: Game>(host: &mut Host<G>, number: u8, medal: Medal) {
        host.keep_record(&medal_key(number), medal as i32, "");
        let now = Self::read(host);
        let rank = now.count(Feat::Wins) + now.count(Feat::Golds);
        host.keep_record(PROGRESS_KEY, rank as i32, &now.summary());
    }

    pub fn keep_skin<G: Game>(host: &mut Host<G>, skin: Skin) {
        host.keep_record(SKIN_KEY, 0, skin.name());
    }
}
