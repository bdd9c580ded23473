//! The rule explorer: pictures of what a rule does, and switches for its conditions.

use serde::{Deserialize, Serialize};

use super::Command;
use super::opening::Opening;
use super::pictures::Picture;
use crate::engine::{Button, Field, Filled, Form, Host, Panel, Result, Rng, Row, form};
use crate::games::life::Life;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::conditions::{BIRTH, Conditions, SURVIVAL};
use crate::games::life::rules::rule::names::NAMED;
use crate::games::life::rules::rule::table::MIDDLE;
use crate::games::life::rules::rule::{Family, Rule};
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

/// The cells that a trial's picture shows, and when.
pub const TRIAL_VIEW: Rect = Rect { left: -28, top: -21, right: 27, bottom: 20 };
pub const TRIAL_GENERATIONS: u128 = 24;
/// Each one's name, width, height and density.
const TRIALS: [(&str, i128, i128, u32); 4] =
    [("A seed", 4, 3, 60), ("A line", 10, 1, 100), ("A thin soup", 36, 26, 15), ("A thick soup", 36, 26, 50)];
/// The trial that stands for a rule among the others.
pub const TYPICAL_TRIAL: usize = 3;
/// A phone has no room for nine counts in a row, so a second row begins at this one.
const SECOND_ROW: usize = 5;

form! {
    struct RuleForm {
        rule: String = Field::text("Rule, or its name"),
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Explore {
    ShowAll,
    /// By its place among the named rules, or past their end the pattern's own.
    Show(u8),
    /// Shows the rule in the form.
    Preview,
    /// This and the rest act on the rule that is on show.
    ShowForm,
    /// Switches these shapes of a count, in the half of the rule for birth or for survival.
    Toggle {
        half: u8,
        count: u8,
        shapes: u16,
    },
    OpenTrial(u8),
    Use,
}

/// Random cells, the same every time, on the plane.
pub fn trial(tree: &mut Tree, rule: Rule, index: usize) -> Result<Moment> {
    let (_, width, height, percent) = TRIALS[index % TRIALS.len()];
    let area = if rule.is_one_dimensional() {
        Rect::sized([-width / 2, -height / 2], width, 1)
    } else {
        Rect::sized([-width / 2, -height / 2], width, height)
    };
    Ok(Moment {
        cells: tree.random_fill(&mut Rng::new(3), &area, percent)?,
        rule: rule.on_plane().check()?,
        generation: 0,
    })
}

impl Life {
    pub(super) fn explore(&mut self, order: Explore, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        let present = self.document.get_mut().universe.rule();
        let mut rule = match order {
            Explore::ShowAll => {
                host.show(named_rules(present));
                return Ok(());
            }
            Explore::Show(index) => {
                NAMED.get(usize::from(index)).map_or(Ok(present.on_plane()), |named| Rule::parse(named.spelling))?
            }
            Explore::ShowForm => {
                host.show(rule_form(self.explored));
                return Ok(());
            }
            Explore::Preview => Rule::parse(&RuleForm::default().with(&filled.fields)?.rule)?,
            _ => self.explored,
        };
        let mut focus = None;
        match order {
            Explore::Toggle { half, count, shapes } => {
                let (half, count) = (usize::from(half) % 2, usize::from(count));
                if let Some(mut conditions) = rule.conditions().filter(|_| count <= rule.neighbourhood.size()) {
                    let chosen = &mut conditions.shapes[half][count];
                    *chosen = if *chosen & shapes == 0 { *chosen | shapes } else { *chosen & !shapes };
                    rule = rule.with(&conditions);
                    focus = Some((half, count));
                }
            }
            Explore::OpenTrial(index) => {
                let start = trial(&mut self.document.get_mut().universe.tree, rule, index.into())?;
                self.go_on_with(Opening::of_cells(start, TRIAL_VIEW.grown(16)), host);
                host.setup.content = None;
                host.play();
                return Ok(());
            }
            Explore::Use => {
                let world = if rule.world.is_bounded() { rule.world } else { present.world };
                return self.change_rule(Rule { world, ..rule }.check()?, host);
            }
            _ => {}
        }
        self.explored = rule;
        host.show(explorer(rule, focus, self.playfield.camera.is_narrow()));
        Ok(())
    }
}

fn button(label: &str, order: Explore) -> Button {
    Button::new(label, Command::Explore(order))
}

fn named_rules(present: Rule) -> Panel {
    let mut cards = Vec::new();
    for (index, named) in NAMED.iter().enumerate() {
        let is_present = Rule::parse(named.spelling).is_ok_and(|rule| rule == present.on_plane());
        let note = format!("{}. {}", named.spelling, named.note);
        cards.push(Picture::NamedRule.card(
            index,
            button(named.name, Explore::Show(index as u8)).pressed(is_present),
            &note,
        ));
    }
    Panel::new("Rules")
        .text("Each picture is the same soup, a little later. Pick a rule to see more of it, change it or use it.")
        .gallery(cards)
        .button(button("Change the present rule", Explore::Show(u8::MAX)))
}

/// A panel of its own: beside the pictures and switches, text left in the field could name another rule than they show.
fn rule_form(rule: Rule) -> Panel {
    Panel::new("Type a rule")
        .form(&RuleForm { rule: rule.to_string() })
        .button(button("Preview", Explore::Preview).primary())
}

/// `focus` is the half and count whose shapes to show.
fn explorer(rule: Rule, focus: Option<(usize, usize)>, is_narrow: bool) -> Panel {
    let mut trials = Vec::new();
    for (index, (name, ..)) in TRIALS.iter().enumerate() {
        trials.push(Picture::Trial.card(index, button(name, Explore::OpenTrial(index as u8)), ""));
    }
    let mut panel = Panel::new("Rule explorer")
        .text(&format!("{rule} after {TRIAL_GENERATIONS} generations. Pick one to watch it."))
        .gallery(trials);
    panel = match rule.conditions() {
        Some(conditions) => switches(panel, &conditions, focus, is_narrow),
        None if rule.is_one_dimensional() => panel.text("Each row is born of the three cells above it, and stays."),
        None => panel.text("This rule is not the same in every direction, so only its text can change it."),
    };
    panel = match rule.family {
        Family::TwoState => panel,
        Family::History => panel.text("Cells that have lived leave a mark, and you can draw marks of your own."),
        Family::Generations(states) => panel.text(&format!(
            "A cell that dies fades until state {}. It is no neighbour then, and nothing is born in its place.",
            states - 1
        )),
    };
    panel
        .button(button("All rules", Explore::ShowAll))
        .button(button("Type a rule", Explore::ShowForm))
        .button(button("Use this rule", Explore::Use).primary())
}

/// A row of counts for birth and one for survival, and a picture of each shape of one count.
fn switches(panel: Panel, conditions: &Conditions, focus: Option<(usize, usize)>, is_narrow: bool) -> Panel {
    const HALVES: [&str; 2] = ["Born with", "Survives with"];
    let neighbourhood = conditions.neighbourhood;
    let toggle = |label: &str, half: usize, count: usize, shapes: u16| {
        let order = Explore::Toggle { half: half as u8, count: count as u8, shapes };
        button(label, order).pressed(conditions.shapes[half][count] & shapes != 0)
    };
    let mut rows = Vec::new();
    for half in [BIRTH, SURVIVAL] {
        let mut row = Row { cells: vec![HALVES[half].into()], ..Row::default() };
        for count in 0..neighbourhood.size() + 1 {
            if is_narrow && neighbourhood.size() == 8 && count == SECOND_ROW {
                rows.push(row);
                row = Row { cells: vec!["or with".into()], ..Row::default() };
            }
            let spelling = conditions.spell_count(half, count);
            // The first press on a count that has letters only shows them.
            let is_unseen = spelling.len() > 1 && focus != Some((half, count));
            let label = if spelling.is_empty() { count.to_string() } else { spelling };
            let button = toggle(&label, half, count, if is_unseen { 0 } else { conditions.all_shapes(count) });
            row.buttons.push(button.pressed(conditions.shapes[half][count] != 0));
        }
        rows.push(row);
    }
    let size = neighbourhood.size();
    let panel =
        panel.text(&format!("A cell's fate depends on how many of its {size} neighbours are alive:")).table(&[], rows);
    let Some((half, count)) = focus.filter(|&(_, count)| !neighbourhood.letters(count).is_empty()) else {
        return panel;
    };
    let mut cards = Vec::new();
    for (index, letter) in neighbourhood.letters(count).chars().enumerate() {
        let button = toggle(&format!("{count}{letter}"), half, count, 1 << index);
        let fates = if half == BIRTH { ["Stays dead", "Born"] } else { ["Dies", "Survives"] };
        let note = fates[usize::from(button.pressed == Some(true))];
        cards.push(Picture::Block.card(neighbourhood.example(count, index) | (half * MIDDLE), button, note));
    }
    panel.text(&format!("{} {count}, by their shape, turned or mirrored in any way:", HALVES[half])).gallery(cards)
}
