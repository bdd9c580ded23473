//! A rule that is the same in every direction, as B/S notation has it: counts of neighbours, narrowed by letters.

use super::neighbourhood::Neighbourhood;
use super::table::{Block, FULL, MIDDLE, Table};

/// The two halves of a rule, as indexes of [`Conditions::shapes`].
pub const BIRTH: usize = 0;
pub const SURVIVAL: usize = 1;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub neighbourhood: Neighbourhood,
    /// By half and count: a bit for each letter whose shape leads to a live cell.
    pub shapes: [[u16; 9]; 2],
}

impl Conditions {
    pub fn none(neighbourhood: Neighbourhood) -> Self {
        Self { neighbourhood, shapes: [[0; 9]; 2] }
    }

    /// `None` for a table that the notation cannot spell.
    pub fn of(table: &Table, neighbourhood: Neighbourhood) -> Option<Self> {
        let mut conditions = Self::none(neighbourhood);
        let classify = classifier(neighbourhood);
        for block in (0..FULL + 1).filter(|&block| table.has(block)) {
            let (half, count, shape) = classify(block);
            conditions.shapes[half][count] |= shape;
        }
        (conditions.table() == *table).then_some(conditions)
    }

    pub fn table(&self) -> Table {
        let classify = classifier(self.neighbourhood);
        Table::of(&|block| {
            let (half, count, shape) = classify(block);
            self.shapes[half][count] & shape != 0
        })
    }

    pub fn all_shapes(&self, count: usize) -> u16 {
        (1 << self.neighbourhood.letters(count).len().max(1)) - 1
    }

    /// Reads one half, such as `2-i34q`, in lower case. An error tells what is wrong with the rule.
    pub fn read(&mut self, half: usize, mut text: &[u8]) -> Result<(), String> {
        while let [digit, rest @ ..] = text {
            let (count, most) = (usize::from(digit.wrapping_sub(b'0')), self.neighbourhood.size());
            if count > most {
                let found = if digit.is_ascii() { char::from(*digit) } else { '…' };
                return Err(format!("has \"{found}\" where a count from 0 to {most} belongs"));
            }
            let letters = self.neighbourhood.letters(count);
            let (is_negated, mut rest) = rest.strip_prefix(b"-").map_or((false, rest), |rest| (true, rest));
            let mut named = 0;
            while let [letter @ b'a'..=b'z', after @ ..] = rest {
                let Some(index) = letters.bytes().position(|known| known == *letter) else {
                    let known = if letters.is_empty() { "no letters" } else { "only the letters " };
                    return Err(format!("has \"{}\" after {count}, which takes {known}{letters}", char::from(*letter)));
                };
                named |= 1 << index;
                rest = after;
            }
            self.shapes[half][count] |= if is_negated || named == 0 { self.all_shapes(count) ^ named } else { named };
            text = rest;
        }
        Ok(())
    }

    /// One count of one half in its shortest spelling; empty if none of its shapes is in the rule.
    pub fn spell_count(&self, half: usize, count: usize) -> String {
        let mut text = String::new();
        let mut named = self.shapes[half][count];
        if named != 0 {
            text.push(char::from(b'0' + count as u8));
            let others = self.all_shapes(count) ^ named;
            if others == 0 {
                return text;
            }
            if others.count_ones() + 1 < named.count_ones() {
                text.push('-');
                named = others;
            }
            let letters = self.neighbourhood.letters(count).bytes().enumerate();
            letters.filter(|(index, _)| named >> index & 1 != 0).for_each(|(_, letter)| text.push(letter.into()));
        }
        text
    }

    pub fn spell(&self, half: usize) -> String {
        (0..9).fold(String::new(), |text, count| text + &self.spell_count(half, count))
    }
}

/// Gives a block's half of the rule, its count, and the bit of its shape.
fn classifier(neighbourhood: Neighbourhood) -> impl Fn(Block) -> (usize, usize, u16) {
    let (indexes, mask) = (neighbourhood.letter_indexes(), neighbourhood.mask() & !MIDDLE);
    move |block| {
        let half = if block & MIDDLE == 0 { BIRTH } else { SURVIVAL };
        (half, (block & mask).count_ones() as usize, 1 << indexes[block & mask & FULL])
    }
}
