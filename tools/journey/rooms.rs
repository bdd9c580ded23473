//! Reads rooms.txt, whose head explains its marks.

use crate::grid::{Grid, Squares, Symmetry};

pub struct Room {
    pub title: String,
    pub comment: String,
    pub boxes: u32,
    /// How many carries the shortest solution should take. A carry moves one box any distance.
    pub carries: u32,
    /// How long that solution should be, where it matters.
    pub moves: Option<u32>,
    /// It has too many positions to pull through, so its boxes are scattered in patterns and the solver tries each.
    pub is_scattered: bool,
    pub seed: u32,
    pub grid: Grid,
    pub floor: Squares,
    pub optional_floor: Squares,
    pub goals: Squares,
    pub optional_goals: Squares,
    pub fixed_boxes: Squares,
    pub hero: Squares,
}

impl Room {
    /// Those of the drawing.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        self.grid.symmetries(&[self.floor, self.optional_floor, self.goals, self.optional_goals])
    }

    /// Where on that floor goals may go.
    pub fn goal_spots(&self, floor: Squares) -> Squares {
        if self.optional_goals == 0 { floor } else { self.optional_goals }
    }
}

pub fn read(text: &str) -> Vec<Room> {
    text.split("\n\n").filter(|block| !block.starts_with(';')).map(read_room).collect()
}

fn read_room(block: &str) -> Room {
    let mut lines = block.lines().peekable();
    let (title, wishes) = lines.next().and_then(|line| line.split_once(": ")).expect("a room opens with its title");
    let number = |unit: &str| wishes.split(", ").find_map(|wish| wish.replace(unit, "").trim().parse().ok());
    let comment = lines.next_if(|line| line.starts_with("> ")).map_or("", |line| &line[2..]);
    let rows: Vec<_> = lines.collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows of {title} differ in length");
    let grid = Grid::new(rows[0].len() as i32, rows.len() as i32);
    let squares = |marks: &str| {
        rows.concat().chars().enumerate().filter(|(_, mark)| marks.contains(*mark)).map(|(bit, _)| 1 << bit).sum()
    };
    Room {
        title: title.into(),
        comment: comment.into(),
        boxes: number("boxes").expect(title),
        carries: number("carries").expect(title),
        moves: number("moves"),
        is_scattered: wishes.contains("scattered"),
        seed: number("seed").unwrap_or(0),
        grid,
        floor: squares("-.,$*@"),
        optional_floor: squares("?"),
        goals: squares(".*"),
        optional_goals: squares(","),
        fixed_boxes: squares("$*"),
        hero: squares("@"),
    }
}
