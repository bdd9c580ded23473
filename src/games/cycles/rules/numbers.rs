//! The numbers that a version of the rules is played by. The catalogue holds each version's.

use super::{Caprice, Size, Speed};

pub struct Numbers {
    pub race_size: Size,
    pub duel_size: Size,
    /// With the option `wide`, for a phone's screen.
    pub wide_race_size: Size,
    pub wide_duel_size: Size,
    /// An arena that is enlarged to hold a roster gets sides that are a multiple of this.
    pub enlarging_step: u32,
    /// Ticks between a race cycle's steps.
    pub race_periods: BySpeed,
    /// Ticks between a duel rider's steps.
    pub duel_periods: BySpeed,
    pub whim_odds: ByCaprice,
    /// Ticks for each number of the countdown.
    pub beat: u32,
    /// Ticks from the end of a round to the next.
    pub result_ticks: u32,
    /// The boost meter gains one a tick.
    pub full_charge: u32,
    /// The charge that it takes to begin a boost, so that an empty meter does not stutter.
    pub starting_charge: u32,
    /// Charge for a tick of boost.
    pub boost_cost: u32,
}

pub struct BySpeed {
    pub slow: u32,
    pub medium: u32,
    pub fast: u32,
}

impl BySpeed {
    pub fn of(&self, speed: Speed) -> u32 {
        match speed {
            Speed::Slow => self.slow,
            Speed::Medium => self.medium,
            Speed::Fast => self.fast,
        }
    }
}

/// A cycle tries a turn on one step in so many.
pub struct ByCaprice {
    pub often: u32,
    pub sometimes: u32,
    pub seldom: u32,
}

impl ByCaprice {
    pub fn of(&self, caprice: Caprice) -> Option<u32> {
        match caprice {
            Caprice::Never => None,
            Caprice::Often => Some(self.often),
            Caprice::Sometimes => Some(self.sometimes),
            Caprice::Seldom => Some(self.seldom),
        }
    }
}
