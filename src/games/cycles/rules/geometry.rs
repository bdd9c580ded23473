//! Cells and the eight directions.

/// Counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn next(self, direction: Direction) -> Self {
        let step = direction.step();
        Self::new(self.x + step.x, self.y + step.y)
    }

    /// The two cells that a diagonal step from here to `to` passes between.
    #[inline(always)]
    pub fn beside(self, to: Self) -> [Self; 2] {
        [Self::new(to.x, self.y), Self::new(self.x, to.y)]
    }

    /// How many steps away `other` is, if diagonals count as one.
    pub fn steps_to(self, other: Self) -> i32 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// How many steps away `other` is, without diagonals.
    pub fn blocks_to(self, other: Self) -> i32 {
        (other.x - self.x).abs() + (other.y - self.y).abs()
    }

    /// The direction that points most nearly at `target`; north for the cell itself.
    pub fn direction_to(self, target: Self) -> Direction {
        let (right, down) = (target.x - self.x, target.y - self.y);
        // 12 / 5 is close to the slope at which a diagonal becomes the nearer.
        let sign = |along: i32, across: i32| if 12 * along.abs() > 5 * across.abs() { along.signum() } else { 0 };
        let step = Self::new(sign(right, down), sign(down, right));
        Direction::ALL.into_iter().find(|direction| direction.step() == step).unwrap_or(Direction::North)
    }
}

/// Clockwise from north. Rosters, replays and the published state give a direction by its place in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];
    pub const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    pub const DIAGONAL: [Self; 4] = [Self::NorthEast, Self::SouthEast, Self::SouthWest, Self::NorthWest];

    /// Numbers past 7 go round again.
    #[inline(always)]
    pub fn from_number(number: u8) -> Self {
        match number % 8 {
            0 => Self::North,
            1 => Self::NorthEast,
            2 => Self::East,
            3 => Self::SouthEast,
            4 => Self::South,
            5 => Self::SouthWest,
            6 => Self::West,
            _ => Self::NorthWest,
        }
    }

    #[inline(always)]
    pub fn number(self) -> u8 {
        self as u8
    }

    /// Clockwise, in eighths of a full turn.
    #[inline(always)]
    pub fn turned(self, eighths: i8) -> Self {
        Self::from_number(self.number().wrapping_add_signed(eighths))
    }

    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::NorthEast | Self::SouthEast | Self::SouthWest | Self::NorthWest)
    }

    /// Where one step from the origin leads.
    #[inline]
    pub fn step(self) -> Cell {
        const STEPS: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let (right, down) = STEPS[self as usize];
        Cell::new(right.into(), down.into())
    }

    pub fn compass_point(self) -> &'static str {
        match self {
            Self::North => "N",
            Self::NorthEast => "NE",
            Self::East => "E",
            Self::SouthEast => "SE",
            Self::South => "S",
            Self::SouthWest => "SW",
            Self::West => "W",
            Self::NorthWest => "NW",
        }
    }
}

/// Which steps a game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compass {
    Four,
    Eight,
}

impl Compass {
    #[inline(always)]
    pub fn allows(self, direction: Direction) -> bool {
        self == Self::Eight || !direction.is_diagonal()
    }
}
