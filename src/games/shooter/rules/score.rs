//! Points, the chain that multiplies them, and the lives that they earn.

use super::script::Prize;
use super::{Enemy, EventKind, World};

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub points: u64,
    /// Kills in a row, each soon after a hit on an enemy.
    pub chain: u32,
    /// Ticks until the chain lapses.
    pub chain_ticks: u32,
    pub best_chain: u32,
    pub kills: u32,
    pub grazes: u32,
    pub lives_lost: u32,
    pub bombs_used: u32,
    /// Bosses' attacks that are over, and those of them that were beaten without a loss or a bomb.
    pub attacks: u32,
    pub clean_attacks: u32,
    /// How things stood when this stage began.
    before_stage: Tally,
    /// The bonus for the stage last cleared.
    pub stage_bonus: u32,
    extra_lives: u64,
}

/// What a stage's result lists.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub points: u64,
    pub kills: u32,
    pub grazes: u32,
    pub lives_lost: u32,
    pub bombs_used: u32,
    pub attacks: u32,
    pub clean_attacks: u32,
}

impl Score {
    pub(super) fn begin_stage(&mut self) {
        let Self { points, kills, grazes, lives_lost, bombs_used, attacks, clean_attacks, .. } = *self;
        self.before_stage = Tally { points, kills, grazes, lives_lost, bombs_used, attacks, clean_attacks };
    }

    pub fn of_this_stage(&self) -> Tally {
        let before = self.before_stage;
        Tally {
            points: self.points - before.points,
            kills: self.kills - before.kills,
            grazes: self.grazes - before.grazes,
            lives_lost: self.lives_lost - before.lives_lost,
            bombs_used: self.bombs_used - before.bombs_used,
            attacks: self.attacks - before.attacks,
            clean_attacks: self.clean_attacks - before.clean_attacks,
        }
    }

    pub(super) fn add(&mut self, points: u32) {
        self.points += u64::from(points);
    }
}

impl World {
    pub fn multiplier(&self) -> u32 {
        let scoring = &self.tuning.scoring;
        (1 + self.score.chain / scoring.kills_per_multiplier).min(scoring.max_multiplier)
    }

    pub(super) fn reward_kill(&mut self, enemy: &Enemy) {
        let points = if self.is_classic() { self.tuning.classic.points } else { self.extend_chain_and_drop(enemy) };
        self.score.kills += 1;
        self.score.add(points);
        self.report(EventKind::Destroyed { hull: enemy.hull, points }, enemy.at);
    }

    /// Returns what the kill is worth.
    fn extend_chain_and_drop(&mut self, enemy: &Enemy) -> u32 {
        let scoring = &self.tuning.scoring;
        let kind = &self.script.kinds[enemy.kind];
        let points = kind.score * self.multiplier();
        let medals = (kind.score / scoring.points_per_medal).min(scoring.most_medals);
        for prize in std::iter::repeat_n(Prize::Medal, medals as usize).chain(kind.prize) {
            self.drop_pickup(prize, enemy.at);
        }
        self.score.chain += 1;
        self.score.best_chain = self.score.best_chain.max(self.score.chain);
        points
    }

    pub(super) fn keep_score(&mut self) {
        // A chain survives the pauses in which there is nothing to shoot.
        if self.targets().next().is_some() {
            self.score.chain_ticks = self.score.chain_ticks.saturating_sub(1);
        }
        if self.score.chain_ticks == 0 {
            self.score.chain = 0;
        }
        let scoring = &self.tuning.scoring;
        let due = scoring.first_extra_life + scoring.extra_life_every * self.score.extra_lives;
        if self.score.points >= due && self.ship.lives > 0 && !self.is_classic() {
            self.score.extra_lives += 1;
            self.collect(Prize::Life);
        }
    }
}
