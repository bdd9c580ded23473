//! Golly's macrocell format: the quadtree itself, one node a line, children before parents.

use super::{Pattern, after, at, name_line, trim, unexpected};
use crate::engine::text::{grouped, lines};
use crate::engine::{Error, Result};
use crate::games::life::sim::kernel::leaf_row;
use crate::games::life::sim::tree::{EMPTY, LEAF_LEVEL, MAX_LEVEL, Node, TILE_LEVEL, Tree};
use crate::games::life::sim::{Index, Moment};

/// In Golly, the top left of the root's south-east quarter is the cell (0, 1).
const ROOT_Y: i128 = 1;
/// The level of the 8 x 8 squares that a file spells out.
const PICTURE_LEVEL: u32 = 3;

/// A line of the file. Up to `PICTURE_LEVEL`, `content` is its cells, a byte a row; above that, it is a node.
#[derive(Clone, Copy)]
struct Part {
    level: u32,
    content: u64,
}

pub fn read(pattern: &mut Pattern, tree: &mut Tree, text: &str) -> Result<()> {
    let mut parts = Vec::new();
    for (number, line) in lines(text).skip_while(|(_, line)| after(trim(line), "[M2]").is_none()).skip(1) {
        let line = trim(line);
        if let Some(rule) = after(line, "#R ") {
            pattern.set_rule(number, rule)?;
        } else if let Some(generation) = after(line, "#G ") {
            pattern.set_generation(number, generation)?;
        } else if line.starts_with('#') {
            pattern.describe(line);
        } else if line.starts_with(['.', '*', '$']) {
            let picture = read_picture(line).ok_or_else(|| unexpected(number, line, "up to 8 rows of 8 cells"))?;
            parts.push(Part { level: PICTURE_LEVEL, content: picture });
        } else if !line.is_empty() {
            tree.check_room().map_err(at(number))?;
            parts.push(read_branch(tree, &parts, number, line)?);
        }
    }
    pattern.is_positioned = true;
    let Some(mut root) = parts.last().copied() else { return Ok(()) };
    // A root smaller than a tile is moved to the middle of one afterwards.
    let slack = (1 << TILE_LEVEL >> 1) - (1 << root.level.min(TILE_LEVEL) >> 1);
    while root.level < TILE_LEVEL {
        root = join(tree, root.level + 1, [root.content, 0, 0, 0]);
    }
    let cells = tree.hold(root.content as Node, root.level)?;
    pattern.cells = tree.shift(&cells, [slack, slack + ROOT_Y])?;
    Ok(())
}

fn read_picture(line: &str) -> Option<u64> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for letter in line.bytes() {
        match letter {
            b'$' if y < 8 => (x, y) = (0, y + 1),
            b'.' | b'*' if x < 8 && y < 8 => {
                cells |= u64::from(letter == b'*') << (y * 8 + x);
                x += 1;
            }
            _ => return None,
        }
    }
    Some(cells)
}

fn read_branch(tree: &mut Tree, parts: &[Part], number: usize, line: &str) -> Result<Part> {
    let mut fields = line.split_ascii_whitespace().map(|field| field.parse::<u32>().ok());
    let mut numbers = [0; 5];
    let is_complete = numbers.iter_mut().all(|slot| fields.next().flatten().map(|value| *slot = value).is_some());
    let [level, children @ ..] = numbers;
    if !is_complete || fields.next().is_some() || !(1..=MAX_LEVEL + 1).contains(&level) {
        return Err(unexpected(number, line, "a level from 1 to 121 and four node numbers"));
    }
    let mut quarters = [0; 4];
    for (quarter, child) in quarters.iter_mut().zip(children).filter(|(_, child)| *child != 0) {
        *quarter = match parts.get(child as usize - 1) {
            _ if level == 1 && child == 1 => 1,
            _ if level == 1 => return Err(Error::at_line(number, "only two-state patterns are supported")),
            Some(part) if part.level + 1 == level => part.content,
            Some(_) => return Err(Error::at_line(number, format!("node {child} is not half the size of this one"))),
            None => return Err(Error::at_line(number, format!("node {child} is not defined above this line"))),
        };
    }
    Ok(join(tree, level, quarters))
}

fn join(tree: &mut Tree, level: u32, quarters: [u64; 4]) -> Part {
    let content = if level > LEAF_LEVEL {
        tree.join(quarters.map(|quarter| quarter as Node)).into()
    } else if level == LEAF_LEVEL {
        let mut leaf = [0; 4];
        for y in 0..16 {
            let half = |side: usize| quarters[y / 8 * 2 + side] >> (y % 8 * 8) & 0xff;
            leaf[y / 4] |= (half(0) | half(1) << 8) << (y % 4 * 16);
        }
        tree.make_leaf(&leaf).into()
    } else {
        let half = 1 << (level - 1);
        quarters[0] | quarters[1] << half | quarters[2] << (8 * half) | quarters[3] << (9 * half)
    };
    Part { level, content }
}

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
    most_bytes: usize,
    /// The line number of each part written, by its content and level.
    numbers: Index,
}

impl Writer<'_> {
    fn part(&mut self, Part { level, content }: Part) -> u32 {
        let key = [content as i64, level.into()];
        if content == u64::from(EMPTY) || self.text.len() > self.most_bytes {
            return 0;
        }
        if let Some(&number) = self.numbers.get(&key) {
            return number;
        }
        if level == PICTURE_LEVEL {
            for y in 0..=content.ilog2() / 8 {
                let mut row = (content >> (y * 8)) as u8;
                while row != 0 {
                    self.text.push(if row & 1 != 0 { '*' } else { '.' });
                    row >>= 1;
                }
                self.text.push('$');
            }
            self.text.push('\n');
        } else {
            let mut line = level.to_string();
            for quarter in 0..4 {
                let content = self.quarter(content as Node, level, quarter);
                line += &format!(" {}", self.part(Part { level: level - 1, content }));
            }
            self.text += &(line + "\n");
        }
        let number = self.numbers.len() as u32 + 1;
        self.numbers.insert(key, number);
        number
    }

    fn quarter(&self, node: Node, level: u32, quarter: usize) -> u64 {
        if level > LEAF_LEVEL {
            return self.tree.quarters(node)[quarter].into();
        }
        let row = |y: usize| leaf_row(self.tree.leaf(node), quarter / 2 * 8 + y) >> (quarter % 2 * 8) & 0xff;
        (0..8).fold(0, |cells, y| cells | row(y) << (y * 8))
    }
}

pub fn write(tree: &mut Tree, moment: &Moment, name: &str, most_bytes: usize) -> Result<String> {
    let cells = tree.shift(&moment.cells, [0, -ROOT_Y])?;
    let generation = if moment.generation > 0 { format!("#G {}\n", moment.generation) } else { String::new() };
    let text = format!("[M2] (pocket-arcade)\n#R {}\n{generation}{}", moment.rule, name_line("#N", name));
    let mut writer = Writer { tree, text, most_bytes, numbers: Index::default() };
    writer.part(Part { level: cells.level(), content: cells.root().into() });
    match writer.text.len() > most_bytes {
        true => Err(Error::new(format!("the pattern is too large: the limit is {} bytes", grouped(most_bytes)))),
        false => Ok(writer.text),
    }
}
