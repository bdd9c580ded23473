//! One-way streets on which a snake can never trap itself.
//!
//! Cut the board into 2 x 2 *blocks*, and again, shifted by one cell, into *corners*; the whole rim counts as one
//! corner. Rows and columns run in alternate directions, so a cell has two exits: one to another block, one to another
//! corner. A round trip through every cell is a walk around a spanning tree of the blocks (the idea is Twan van
//! Laarhoven's), and the body lies on such a trip as long as it closes no loop of blocks and no loop of corners. So a
//! move is safe if the block or corner that it enters holds no body, or if it undoes the move that last left there.

use crate::games::snake::rules::Segment;

/// No cell: an exit that leads off the board.
pub const NOWHERE: u16 = u16::MAX;

/// Index 0 is about blocks, index 1 about corners.
#[derive(Clone, Copy)]
pub struct Junction {
    pub to: [u16; 2],
    pub from: [u16; 2],
    /// The places that hold this cell, as indices of marks.
    pub places: [u16; 2],
    /// The place that each exit enters, or a mark that is never set if it enters none.
    pub gates: [u16; 2],
    /// The cell whose exits cross the same two borders the other way.
    pub twin: u16,
}

/// The body's last visit to a cell, block or corner.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    /// The number of moves after which the tail has left.
    pub until: u16,
    pub cell: u16,
}

pub struct Streets {
    pub junctions: Vec<Junction>,
}

impl Streets {
    /// `None` if both sides are odd, when there is no round trip. The middle row runs to the right, as a snake starts.
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let count = width * height;
        if count % 2 == 1 {
            return None;
        }
        let (across, down) = (width / 2, height / 2);
        let (right, bottom) = (across * 2 - 1, down * 2 - 1);
        let rim = count + across * down;
        let unset = (rim + across * down) as u16;
        let blank = Junction { to: [NOWHERE; 2], from: [NOWHERE; 2], places: [0; 2], gates: [unset; 2], twin: NOWHERE };
        let mut junctions = vec![blank; count];
        for (cell, junction) in junctions.iter_mut().enumerate() {
            let (x, y) = ((cell % width).min(right), (cell / width).min(bottom));
            let on_rim = x == 0 || y == 0 || x == right || y == bottom;
            let corner = if on_rim { 0 } else { y.div_ceil(2) * across + x.div_ceil(2) };
            junction.places = [(count + y / 2 * across + x / 2) as u16, (rim + corner) as u16];
        }
        let mut link = |from: usize, to: usize| {
            let (here, there) = (junctions[from].places, junctions[to].places);
            let exit = usize::from(here[0] == there[0]);
            junctions[from].to[exit] = to as u16;
            junctions[to].from[exit] = from as u16;
            if here[exit] != there[exit] {
                junctions[from].gates[exit] = there[exit];
            }
        };
        for y in 0..down * 2 {
            for x in 0..across * 2 {
                let cell = y * width + x;
                // Each street, with the step aside into an odd last row or column, which is visited in passing.
                let along_row =
                    (x < right, 1, (y + down) % 2 == 0, y == bottom && height % 2 == 1 && x % 2 == 0, width);
                let along_column =
                    (y < bottom, width, (x + down) % 2 == 1, x == right && width % 2 == 1 && y % 2 == 0, 1);
                for (exists, step, forward, detour, aside) in [along_row, along_column] {
                    let (from, to) = if forward { (cell, cell + step) } else { (cell + step, cell) };
                    if detour {
                        link(from, from + aside);
                        link(from + aside, to + aside);
                        link(to + aside, to);
                    } else if exists {
                        link(from, to);
                    }
                }
            }
        }
        for cell in 0..count {
            if let Some(beyond) = junctions.get(usize::from(junctions[cell].to[0])) {
                junctions[cell].twin = beyond.from[1];
            }
        }
        Some(Self { junctions })
    }

    /// The marks that a body leaves; `None` if it does not keep to the streets.
    pub fn marks(&self, body: &[Segment]) -> Option<Vec<Mark>> {
        let mut marks = vec![Mark::default(); self.junctions.len() * 3 / 2 + 1];
        for index in (0..body.len()).rev() {
            let cell = body[index].spot;
            if let Some(behind) = body.get(index + 1) {
                let from = self.at(behind.spot);
                let exit = usize::from(from.to[1] == cell);
                if from.to[exit] != cell || from.opens(exit, &marks) > 0 {
                    return None;
                }
            }
            self.mark(&mut marks, cell, (body.len() - index) as u16);
        }
        Some(marks)
    }

    #[inline(always)]
    pub fn at(&self, cell: u16) -> &Junction {
        &self.junctions[usize::from(cell)]
    }

    #[inline(always)]
    pub fn mark(&self, marks: &mut [Mark], cell: u16, until: u16) {
        let [block, corner] = self.at(cell).places;
        let mark = Mark { until, cell };
        marks[usize::from(cell)] = mark;
        marks[usize::from(block)] = mark;
        marks[usize::from(corner)] = mark;
    }
}

impl Junction {
    /// The number of moves after which an exit is safe.
    #[inline(always)]
    pub fn opens(&self, exit: usize, marks: &[Mark]) -> u16 {
        let mark = marks[usize::from(self.gates[exit])];
        if self.to[exit] == NOWHERE {
            u16::MAX
        } else if mark.cell == self.twin {
            0
        } else {
            mark.until
        }
    }
}
