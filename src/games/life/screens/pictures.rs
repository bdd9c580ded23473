//! The pictures on the cards of panels.

use super::choices::SHOWCASES;
use super::explorer::{TRIAL_GENERATIONS, TRIAL_VIEW, TYPICAL_TRIAL, trial};
use crate::engine::{Button, Card, FieldValue, Frame, Look, Pixel, Result};
use crate::games::life::Life;
use crate::games::life::catalogue::Classic;
use crate::games::life::files::Overrides;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::names::NAMED;
use crate::games::life::rules::rule::{Rule, State};
use crate::games::life::rules::sim::tree::{Dot, Tree};
use crate::games::life::rules::sim::{Moment, Universe};
use crate::games::life::view::{self, Marks, Playfield};

const MEMORY_MB: u32 = 16;

/// What a picture is of. Each goes with a number.
#[derive(Clone, Copy)]
pub enum Picture {
    Classic,
    NamedRule,
    /// Of the rule that is being explored.
    Trial,
    Block,
    State,
    /// One that "What is this?" has found.
    Object,
    /// On an opening card.
    Showcase,
}

impl Picture {
    const ALL: [Self; 7] =
        [Self::Classic, Self::NamedRule, Self::Trial, Self::Block, Self::State, Self::Object, Self::Showcase];

    pub fn card(self, number: usize, button: Button, note: &str) -> Card {
        Card { picture: (self as u32) << 16 | number as u32, note: note.into(), button }
    }
}

impl Life {
    /// An error leaves the picture empty.
    pub(in crate::games::life) fn draw_picture(&self, picture: u32, frame: &mut Frame, look: &Look) {
        let mut universe = Universe::new(MEMORY_MB, None);
        let (of, number) = (Picture::ALL[(picture >> 16) as usize % Picture::ALL.len()], picture as usize & 0xffff);
        if let Ok(start) = self.subject_of(&mut universe.tree, of, number) {
            universe.set(start);
        }
        let (generations, area) = match of {
            Picture::NamedRule | Picture::Trial => (TRIAL_GENERATIONS, Some(TRIAL_VIEW)),
            Picture::Block => (0, Some(Rect::cell([0, 0]).grown(1))),
            Picture::State => (0, Some(Rect::cell([0, 0]))),
            // One cell would tell nothing.
            Picture::Classic if universe.population().saturated() == 1 => (15, None),
            Picture::Classic | Picture::Object => (0, None),
            Picture::Showcase => (SHOWCASES[number % SHOWCASES.len()].1.into(), None),
        };
        _ = universe.advance(generations);
        let cursor = matches!(of, Picture::Block).then_some(Rect::cell([0, 0]));
        let marks = Marks { cursor, ..Marks::default() };
        let whole = universe.summary().bounds.unwrap_or(Rect::cell([0, 0])).grown(2);
        // At half the ratio, a small pattern's cells are half as large.
        let look = &Look { ratio: if area.is_some() { look.ratio } else { look.ratio / 2.0 }, ..*look };
        let mut playfield = Playfield::new(area.unwrap_or(whole));
        if matches!(of, Picture::Showcase) {
            playfield.lay_trails(frame, look, &mut universe);
        }
        playfield.draw(frame, look, &mut universe, &marks);
        if matches!(of, Picture::Trial) && universe.is_empty() {
            let middle = Pixel { x: frame.width() / 2, y: frame.height() / 2 };
            frame.text("Dies out", middle, view::line_width(look), look.palette.ink);
        }
    }

    fn subject_of(&self, tree: &mut Tree, picture: Picture, number: usize) -> Result<Moment> {
        let mut rule = self.document.borrow().universe.rule().on_plane();
        let mut dots = Vec::new();
        match (picture, &self.verdict) {
            (Picture::Classic, _) => return Classic::at(number).read(tree, Overrides::NONE)?.place(tree),
            (Picture::Showcase, _) => {
                let classic = Classic::from_text(SHOWCASES[number % SHOWCASES.len()].0).unwrap_or(Classic::FIRST);
                return self.subject_of(tree, Picture::Classic, classic.place());
            }
            (Picture::NamedRule, _) => {
                return trial(tree, Rule::parse(NAMED[number % NAMED.len()].spelling)?, TYPICAL_TRIAL);
            }
            (Picture::Trial, _) => return trial(tree, self.explored, number),
            (Picture::Object, Some(verdict)) => return verdict.object(tree, number),
            (Picture::Object, None) => {}
            (Picture::Block, _) => {
                rule = Rule { neighbourhood: self.explored.neighbourhood, ..Rule::LIFE };
                for place in (0..9).filter(|place| number >> place & 1 != 0) {
                    dots.push(Dot { at: [1 - place % 3, 1 - place / 3], state: 1 });
                }
            }
            (Picture::State, _) => dots.push(Dot { at: [0, 0], state: (number % usize::from(rule.states())) as State }),
        }
        Ok(Moment { cells: tree.gather(&dots)?, rule, generation: 0 })
    }
}
