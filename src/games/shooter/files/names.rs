//! The names of blocks. They are noted before a file is compiled, so that one can be used above its block.

use super::words::{Block, Checked, Line};
use crate::engine::text::quote;
use crate::engine::{Error, Result};

const MAX_NAMES: usize = 500;
const MAX_STAGES: usize = 9;

/// The names of one sort of block, in the order of the script's list of them.
#[derive(Default)]
struct List {
    names: Vec<String>,
    /// How many belong to earlier files. The present file may use those names again, and then hides them.
    inherited: usize,
}

#[derive(Default)]
pub struct Names {
    patterns: List,
    enemies: List,
    waves: List,
    stages: List,
}

impl Names {
    fn list(&mut self, block: Block) -> &mut List {
        match block {
            Block::Pattern => &mut self.patterns,
            Block::Enemy => &mut self.enemies,
            Block::Wave => &mut self.waves,
            Block::Stage => &mut self.stages,
        }
    }

    /// Notes the names of the next file. `opening` is the block that it begins without a heading.
    pub fn declare(&mut self, opening: Option<Block>, lines: &[Line]) -> Result<()> {
        for block in Block::ALL {
            let list = self.list(block);
            list.inherited = list.names.len();
        }
        if let Some(block) = opening {
            self.list(block).names.push(block.word().into());
        }
        for line in lines {
            if let Some(block) = line.heading() {
                self.add(block, &line.words).map_err(|cause| Error::at_line(line.number, cause))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, block: Block, heading: &[&str]) -> Checked<()> {
        let list = self.list(block);
        // Nothing refers to a stage, so its title may be any words.
        if block == Block::Stage {
            if list.names.len() == MAX_STAGES {
                return Err(format!("this is past the limit of {MAX_STAGES} stages"));
            }
            list.names.push(String::new());
            return Ok(());
        }
        if list.names.len() == MAX_NAMES {
            return Err(format!("this is past the limit of {MAX_NAMES} names"));
        }
        let [_, name] = heading else { return Err(format!("{} needs a name of one word", block.word())) };
        let name = name.to_ascii_lowercase();
        if list.names[list.inherited..].contains(&name) {
            return Err(format!("{} is defined twice", quote(&name)));
        }
        list.names.push(name);
        Ok(())
    }

    /// The index of the latest block of that sort and name.
    pub fn find(&mut self, block: Block, name: &str) -> Checked<usize> {
        let found = self.list(block).names.iter().rposition(|known| known.eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("there is no {} named {}", block.word(), quote(name)))
    }

    /// Those of the last file alone.
    pub fn own_patterns(&self) -> &[String] {
        &self.patterns.names[self.patterns.inherited..]
    }
}
