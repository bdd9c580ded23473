//! A computer's character: what it values in a step, and where it slips.

/// The first six are weights. Each open step is scored by them, and the best is taken.
pub struct Style {
    /// For each cell that it would reach before its foes, less each that they would.
    pub territory: i32,
    /// For each cell that it could still reach at all.
    pub room: i32,
    /// For each solid neighbour of the cell.
    pub walls: i32,
    /// For going straight on. Below zero it swerves.
    pub course: i32,
    /// For each step nearer to the cell ahead of its rival. Below zero it flees.
    pub chase: i32,
    /// The most that chance adds.
    pub whim: i32,
    /// It fetches a pickup that is nearer than this, and than its rival.
    pub greed: i32,
    /// A hard computer searches ahead once its rival is this near.
    pub sight: i32,
    /// On one step in so many it rides on without looking; with 0, never.
    pub lapses: u32,
    /// It has no lapse within so many steps of the start, so that nobody wins without steering.
    pub alert_steps: u32,
}

impl Style {
    /// The medium and the hard computer's: among equal territories, keep to the walls, and then mostly to the course.
    pub const USUAL: Self = Self {
        territory: 64,
        room: 0,
        walls: 6,
        course: 2,
        chase: 0,
        whim: 3,
        greed: 8,
        sight: i32::MAX,
        lapses: 0,
        alert_steps: 36,
    };
    /// Only keeps out of dead ends.
    pub const PLAIN: Self = Self { territory: 0, room: 8, walls: 0, greed: 0, ..Self::USUAL };
    /// Anyone's, on the way to a pickup.
    pub(super) const FETCHING: Self = Self { chase: 40, ..Self::PLAIN };
}
