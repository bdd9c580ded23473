//! Reads macrocell.

use super::PICTURE_LEVEL;
use crate::engine::text::lines;
use crate::engine::{Error, Result};
use crate::games::life::files::Pattern;
use crate::games::life::files::syntax::{after, at, trim, unexpected};
use crate::games::life::rules::sim::tree::{LEAF_LEVEL, MAX_LEVEL, Node, TILE_LEVEL, Tree};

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
    pattern.cells = tree.shift(&cells, [slack, slack + 1])?;
    Ok(())
}

fn read_picture(line: &str) -> Option<u64> {
    let mut cells = 0;
    let mut x = 0;
    let mut y = 0;
    for letter in line.bytes() {
        match letter {
            b'$' if y < 8 => {
                x = 0;
                y += 1;
            }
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
    let fields: Option<Vec<u32>> = line.split_ascii_whitespace().map(|field| field.parse().ok()).collect();
    let (level, children) = match fields.as_deref() {
        Some(&[level, a, b, c, d]) if (1..=MAX_LEVEL + 1).contains(&level) => (level, [a, b, c, d]),
        _ => return Err(unexpected(number, line, "a level from 1 to 121 and four node numbers")),
    };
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
