//! The screens that are data: the level picker, the list of sets, a level's details and the ending cards.

use super::Sokoban;
use crate::engine::text::grouped;
use crate::engine::{Button, Card, Ending, Host, Icon, Kind, Panel, Row, Setting};
use crate::games::sokoban::files::Level;
use crate::games::sokoban::pack::{BUILT_IN, ENDLESS, Origin};
use crate::games::sokoban::records::{self, Best, Fewest};
use crate::games::sokoban::rules::counts;

const PAGE: usize = 100;

fn row(label: &str, value: String, button: Button) -> Row {
    Row { cells: vec![label.into(), value], button: Some(button), ..Row::default() }
}

pub fn sets(host: &Host) -> Panel {
    let mut rows = Vec::new();
    for (set, note) in BUILT_IN.iter().zip(["Start here", "Two stages"]) {
        rows.push(row(set.title, note.into(), Button::new("Choose", "browse").arg(set.name)));
    }
    for (index, endless) in ENDLESS.iter().enumerate() {
        rows.push(row(endless.title, "Generated".into(), Button::new("Play", "endless").arg(index)));
    }
    for (id, title, levels) in records::kept_files(host) {
        let note = if levels == 1 { "1 level".into() } else { format!("{} levels", grouped(levels as usize)) };
        rows.push(row(&title, note, Button::new("Choose", "browse-file").arg(id.as_str())));
    }
    Panel::new("Level sets").table(&[], &rows).button(Button::new("Open a file", "screen").arg("open"))
}

pub fn moves_form() -> Panel {
    Panel::new("Enter moves")
        .text("l, u, r and d, with counts and groups if you like: 3r2(ul). You can also paste moves onto the game.")
        .form(&[(Setting::new("moves", "Moves", Kind::Text, ""), String::new())])
        .button(Button::new("Play them", "enter-moves!").submits().primary())
}

fn card(stage: usize, level: &Level, is_current: bool, host: &Host) -> Card {
    let is_numbered = level.title.is_empty() || level.title == stage.to_string();
    let label = if is_numbered { stage.to_string() } else { format!("{stage}. {}", level.title) };
    let mut button = Button::new(&label, "stage").arg(stage).pressed(is_current);
    let note = match &level.board {
        Ok(board) => match (Best::of(host, board, Fewest::Moves), Best::of(host, board, Fewest::Pushes)) {
            (Some(moves), Some(pushes)) => {
                button = button.icon(Icon::CHECK);
                counts(moves.moves, pushes.pushes)
            }
            _ => String::new(),
        },
        Err(error) => error.to_string(),
    };
    Card { picture: stage as u32, note, button }
}

impl Sokoban {
    /// The page of the picker that holds `stage`.
    pub(super) fn picker(&self, stage: usize, host: &Host) -> Panel {
        let pack = self.browsing.as_ref().unwrap_or(&self.pack);
        let levels = &pack.collection.levels;
        let skipped = stage.saturating_sub(pack.first).min(levels.len() - 1) / PAGE * PAGE;
        let first = pack.first + skipped;
        let mut cards = Vec::new();
        for (stage, level) in (first..first + PAGE).zip(&levels[skipped..]) {
            cards.push(card(stage, level, self.browsing.is_none() && stage == self.stage.number, host));
        }
        let mut panel = Panel::new(pack.title());
        if levels.len() > PAGE {
            let field = Setting::new("level", "Level", Kind::Int(1, levels.len() as i32), "");
            panel = panel
                .form(&[(field, stage.clamp(1, levels.len()).to_string())])
                .button(Button::new("Earlier", "page").arg(first.saturating_sub(PAGE)).disabled(skipped == 0))
                .button(Button::new("Later", "page").arg(first + PAGE).disabled(first + PAGE > pack.last()))
                .button(Button::new("Go to level", "stage").submits().primary());
        }
        if let Origin::File { id, kept: true, .. } = &pack.origin {
            panel = panel.button(Button::new("Remove", "forget").arg(id.as_str()));
        }
        panel.gallery(&cards).button(Button::new("Other sets", "sets"))
    }

    pub(super) fn details_panel(&self, host: &Host) -> Panel {
        let (level, play) = (&self.stage.level, &self.stage.play);
        let place = format!("{}, stage {}", self.pack.title(), self.stage.number);
        let mut panel = Panel::new(if level.title.is_empty() { "This level" } else { &level.title });
        panel = panel.text(&if level.author.is_empty() { place } else { format!("{place}, by {}", level.author) });
        if !level.comment.is_empty() {
            panel = panel.text(&level.comment);
        }
        let watch = |which: &str| Button::new("Watch", "watch").arg(which);
        let copy = Button::new("Copy", "copy-moves").disabled(play.moves() == 0);
        let mut rows = vec![row("So far", counts(play.moves(), play.pushes()), copy)];
        for (fewest, label, which) in
            [(Fewest::Moves, "Fewest moves", "moves"), (Fewest::Pushes, "Fewest pushes", "pushes")]
        {
            let best = Best::of(host, play.start(), fewest);
            rows.extend(best.map(|best| row(label, counts(best.moves, best.pushes), watch(which))));
        }
        rows.extend(self.stage.par.map(|(moves, pushes)| row("Par", counts(moves, pushes), watch("par"))));
        panel
            .table(&[], &rows)
            .button(Button::new("Enter moves", "enter-moves"))
            .button(Button::new("Export", "export"))
    }

    /// The level as a file, with the moves on show if they win.
    pub(super) fn level_with_solution(&self) -> String {
        let solutions = self.stage.play.is_solved().then(|| self.stage.play.lurd()).into_iter().collect();
        Level { solutions, ..self.stage.level.clone() }.text()
    }

    pub(super) fn ending_card(&self) -> Ending {
        if self.moment.finale {
            let other = match self.pack.origin {
                Origin::BuiltIn(set) if set.name == "classic" => Button::new("Campaign", "browse").arg("campaign"),
                _ => Button::new("More levels", "sets"),
            };
            return Ending {
                title: "The End".into(),
                text: "You cleared the last stage. Thank you for playing!".into(),
                next: Some(Button::new("Play again", "next")),
                more: vec![other],
                ..Ending::default()
            };
        }
        let play = &self.stage.play;
        let text = match self.stage.par {
            _ if play.is_assisted() => "Solved by the computer.",
            Some((moves, pushes)) if (play.moves() < moves && play.pushes() <= pushes) => "Under par!",
            _ if self.moment.new_best => "A new best!",
            Some((moves, pushes)) if play.moves() <= moves && play.pushes() <= pushes => "On par.",
            _ => "",
        };
        let against = |count: usize, par: Option<usize>| match par {
            Some(par) => format!("{} (par {})", grouped(count), grouped(par)),
            None => grouped(count),
        };
        let par = self.stage.par.unzip();
        let rows = vec![("Moves", against(play.moves(), par.0)), ("Pushes", against(play.pushes(), par.1))];
        let more = vec![Button::new("Watch", "watch")];
        let next = match self.pack.origin {
            Origin::Draft if !self.autoplay => Some(Button::new("Back to the editor", "edit")),
            Origin::Endless(..) => Some(Button::new("Next stage", "next")),
            _ if self.pack.neighbour(self.stage.number, true).is_some() => Some(Button::new("Next stage", "next")),
            _ if self.pack.collection.levels.len() > 1 => Some(Button::new("Continue", "next")),
            _ => None,
        };
        Ending { title: "Stage Clear".into(), text: text.into(), rows, next, more, score: None }
    }
}
