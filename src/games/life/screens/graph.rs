//! The population over the last steps.

use crate::engine::Panel;
use crate::engine::text::grouped;

const MAX_SAMPLES: usize = 200;

#[derive(Default)]
pub struct Graph {
    pub is_shown: bool,
    /// Generations, rising, with their populations.
    samples: Vec<(u128, u64)>,
}

impl Graph {
    pub fn clear(&mut self) {
        self.samples.clear();
    }

    pub fn note(&mut self, generation: u128, population: u64) {
        self.samples.retain(|sample| sample.0 < generation);
        if self.samples.len() == MAX_SAMPLES {
            self.samples.remove(0);
        }
        self.samples.push((generation, population));
    }

    pub fn panel(&self) -> Panel {
        let populations = || self.samples.iter().map(|sample| sample.1);
        let (least, most) = (populations().min().unwrap_or(0), populations().max().unwrap_or(0));
        let height =
            |population: u64| 50 + (u128::from(population - least) * 900 / u128::from(most - least).max(1)) as u32;
        let heights: Vec<u32> = populations().map(height).collect();
        let most = if most == u64::MAX { "over 2^64".into() } else { grouped(most) };
        Panel::new("Population").line_chart(&format!("{} to {most} cells", grouped(least)), heights)
    }
}
