//! Endless mode's choice of what comes next.

use super::World;
use super::script::{Checkpoint, Script};

impl World {
    /// Sends the stage's waves in a random order, ever sooner and with ever faster bullets, and then one of its bosses.
    pub(super) fn send_endless(&mut self, script: &Script) {
        let endless = &self.tuning.endless;
        let empty = self.field_is_empty();
        let director = &mut self.director;
        let passed = if empty { endless.empty_field_haste } else { 1 };
        director.ticks_to_next_round = director.ticks_to_next_round.saturating_sub(passed);
        let stage = &script.stages[director.stage_index];
        let boss_is_due = (director.round + 1).is_multiple_of(endless.waves_per_boss + 1) && !stage.bosses.is_empty();
        if director.ticks_to_next_round > 0 || (boss_is_due && !empty) {
            return;
        }
        director.round += 1;
        director.bullet_speed_percent = 100 + director.round.min(endless.most_extra_percent) as i32;
        let gap = endless.longest_gap_ticks.saturating_sub(director.round * endless.gap_ticks_lost_per_round);
        director.ticks_to_next_round = gap.max(endless.shortest_gap_ticks);
        if boss_is_due {
            let boss_index = Some(self.rng.below(stage.bosses.len() as u32) as usize);
            director.enter(script, Checkpoint { stage_index: director.stage_index, boss_index, attack_index: None });
        } else if let Some(&wave) = self.rng.pick(&stage.waves) {
            director.send(script, wave, self.rng.one_in(2));
        }
    }
}
