//! A boss's attacks, each of which lasts until its health or its time runs out.

use super::script::Checkpoint;
use super::thread::Thread;
use super::{AttackId, Enemy, EventKind, World};

const TICKS_IN_A_TENTH: u32 = 6;

#[derive(Clone, Copy)]
pub struct AttackUnderWay {
    /// An index into `EnemyKind::attacks`.
    pub index: usize,
    pub ticks_left: u32,
}

impl World {
    /// Ends a boss's entrance. No lull comes before its first attack, whose thread this returns.
    pub(super) fn begin_first_attack(&mut self, boss_index: usize, entrance: Thread) -> Thread {
        let first = self.director.first_attack.take().unwrap_or(0);
        self.enemies[boss_index].thread = entrance;
        self.begin_attack(boss_index, first);
        let boss = &mut self.enemies[boss_index];
        boss.shielded_ticks = 0;
        boss.thread.wait_ticks = 0;
        boss.thread
    }

    fn begin_attack(&mut self, boss_index: usize, index: usize) {
        let lull_ticks = self.tuning.enemies.lull_ticks;
        let boss = &mut self.enemies[boss_index];
        let attack = &self.script.kinds[boss.kind].attacks[index];
        boss.thread = boss.thread.jump(attack.entry);
        boss.thread.wait_ticks = lull_ticks;
        boss.patterns = Default::default();
        boss.shielded_ticks = lull_ticks;
        boss.speed = 0;
        boss.accel = 0;
        boss.attack = Some(AttackUnderWay { index, ticks_left: attack.ticks });
        boss.health = attack.health;
        let Enemy { kind, at, .. } = *boss;
        self.director.flawless = true;
        self.director.reached = Checkpoint { attack_index: Some(index), ..self.checkpoint() };
        self.report(EventKind::AttackBegan(AttackId { kind: kind as u16, index: index as u8 }), at);
    }

    pub(super) fn end_attack(&mut self, boss_index: usize) {
        let boss = self.enemies[boss_index];
        let Some(attack) = boss.attack else { return };
        let scoring = &self.tuning.scoring;
        let beaten = boss.health <= 0;
        let bonus = if beaten && self.director.flawless {
            scoring.flawless + attack.ticks_left / TICKS_IN_A_TENTH * scoring.flawless_per_tenth
        } else {
            0
        };
        self.score.add(bonus);
        self.score.attacks += 1;
        self.score.clean_attacks += u32::from(bonus > 0);
        let id = AttackId { kind: boss.kind as u16, index: attack.index as u8 };
        self.report(EventKind::AttackEnded { attack: id, bonus }, boss.at);
        if attack.index + 1 < self.script.kinds[boss.kind].attacks.len() && !self.mode.is_one_attack() {
            self.begin_attack(boss_index, attack.index + 1);
        } else if beaten {
            self.report(EventKind::BossDestroyed(boss.hull), boss.at);
            self.reward_kill(&boss);
        } else {
            self.let_boss_escape(boss_index);
        }
        if beaten {
            self.cash_in_bullets();
        } else {
            self.wipe_bullets();
        }
    }

    /// It leaves like any enemy that has lost its patience, but can't be hurt on the way.
    fn let_boss_escape(&mut self, boss_index: usize) {
        let boss = &mut self.enemies[boss_index];
        boss.is_boss = false;
        boss.attack = None;
        boss.shielded_ticks = u16::MAX;
        boss.age = self.tuning.enemies.patience_ticks;
        boss.retreat(self.tuning);
    }
}
