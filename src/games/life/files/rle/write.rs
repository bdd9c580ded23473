//! Writes RLE.

use crate::games::life::files::runs::{Run, Runs};
use crate::games::life::files::writer::{Encoder, digit_count, name_line, push_number};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

const LINE_LENGTH: usize = 70;

/// The heading, and what writes the rest. `None` if the pattern is too large.
pub fn begin(tree: &mut Tree, moment: &Moment, name: &str) -> Option<(String, Box<dyn Encoder>)> {
    let runs = Runs::new(tree, &moment.cells)?;
    let bounds = tree.summary(&moment.cells).bounds.unwrap_or(Rect::sized([0, 0], 0, 0));
    let generation = if moment.generation > 0 { format!(" Gen={}", moment.generation) } else { String::new() };
    let heading = format!(
        "#CXRLE Pos={},{}{generation}\n{}x = {}, y = {}, rule = {}\n",
        bounds.left,
        bounds.top,
        name_line("#N", name),
        bounds.width(),
        bounds.height(),
        moment.rule
    );
    Some((heading, Box::new(Rle { runs, pen: Pen::default() })))
}

struct Rle {
    runs: Runs,
    pen: Pen,
}

impl Encoder for Rle {
    fn encode_slice(&mut self, tree: &Tree, text: &mut Vec<u8>) -> bool {
        let is_done = self.runs.visit_slice(tree, |run| self.pen.add(text, run));
        if is_done {
            self.pen.put(text, self.pen.live, b'o');
            self.pen.put(text, 1, b'!');
            text.push(b'\n');
        }
        is_done
    }

    fn progress(&self) -> f32 {
        self.runs.progress()
    }
}

#[derive(Default)]
struct Pen {
    /// The cell after the last run.
    x: u64,
    y: u64,
    /// The live cells just before `x` that are not yet written.
    live: u64,
    line_length: usize,
}

impl Pen {
    #[inline(always)]
    fn add(&mut self, text: &mut Vec<u8>, run: Run) {
        if run.x != self.x || run.y != self.y {
            self.put(text, self.live, b'o');
            self.live = 0;
            if run.y != self.y {
                self.put(text, run.y - self.y, b'$');
                self.x = 0;
                self.y = run.y;
            }
            self.put(text, run.x - self.x, b'b');
        }
        self.x = run.x + run.length;
        self.live += run.length;
    }

    #[inline(always)]
    fn put(&mut self, text: &mut Vec<u8>, count: u64, tag: u8) {
        let length = match count {
            0 => return,
            1 => 1,
            _ => digit_count(count) + 1,
        };
        if self.line_length + length > LINE_LENGTH {
            text.push(b'\n');
            self.line_length = 0;
        }
        if count > 1 {
            push_number(text, count);
        }
        text.push(tag);
        self.line_length += length;
    }
}
