//! The card at the end of a game.

use super::{Course, ShooterCommand};
use crate::engine::text::grouped;
use crate::engine::{Button, Choice, Ending, LibraryCommand, Outcome, Stat};
use crate::games::shooter::Shooter;
use crate::games::shooter::about::BUILT_IN;
use crate::games::shooter::rules::{Mode, World};

pub fn card(game: &Shooter) -> Ending {
    let Shooter { world, course, .. } = game;
    if world.script.has_no_ship {
        return Ending { title: "The end".into(), ..Ending::default() };
    }
    let (title, text) = verdict(world, *course);
    let mut more = ways_on(world, *course);
    let next = match (world.outcome, world.mode) {
        (Outcome::Lost, _) if can_continue(world) => {
            more.insert(0, Button::new("Start over", ShooterCommand::PlayAll));
            Some(Button::new("Continue", ShooterCommand::Continue))
        }
        (_, Mode::Continued(_)) => Some(Button::new("Start over", ShooterCommand::PlayAll)),
        _ => None,
    };
    Ending { title: title.into(), text, rows: rows(game), league: league(world, *course), next, more }
}

fn can_continue(world: &World) -> bool {
    world.is_tall() && world.mode.is_campaign()
}

fn verdict(world: &World, course: Course) -> (&'static str, String) {
    let is_built_in_campaign = world.mode.is_campaign() && course != Course::Own;
    let is_won = world.outcome == Outcome::Won;
    match world.mode {
        Mode::Practice(attack) if world.mode.is_one_attack() => {
            let title = match (is_won, world.score.clean_attacks) {
                (false, _) => "Game over",
                (true, 0) => "Survived",
                (true, _) => "Clean clear",
            };
            (title, format!("{} on {}.", world.script.title_at(attack), world.difficulty.word()))
        }
        _ if is_won && is_built_in_campaign => {
            let foe = if world.is_tall() { "The Brass Sun has set" } else { "The Crown has fallen" };
            ("Mission complete", format!("{foe}, and the sky is quiet again."))
        }
        _ if is_won => ("Stage clear", String::new()),
        Mode::Endless => ("Game over", format!("You reached wave {}.", world.director.round)),
        _ if is_built_in_campaign => {
            let note = if can_continue(world) { " A continued game scores from 0, for no record." } else { "" };
            (
                "Game over",
                format!("You reached stage {}, {}.{note}", world.director.stage_index + 1, world.stage().title),
            )
        }
        _ => ("Game over", String::new()),
    }
}

fn rows(Shooter { world, continues, last_attack, .. }: &Shooter) -> Vec<Stat> {
    let score = &world.score;
    let mut rows = vec![Stat::new("Score", grouped(score.points))];
    if let Some(log) = last_attack.filter(|_| world.mode.is_one_attack()) {
        rows.extend([Stat::new("Tries", u32::from(log.tries)), Stat::new("Clean clears", u32::from(log.clears))]);
    } else {
        rows.push(Stat::new("Shot down", grouped(score.kills)));
        rows.extend((!world.is_classic()).then(|| Stat::new("Longest chain", grouped(score.best_chain))));
    }
    if !world.is_classic() {
        rows.extend([
            Stat::new("Grazes", grouped(score.grazes)),
            Stat::new("Ships lost", score.lives_lost),
            Stat::new("Bombs used", score.bombs_used),
        ]);
    }
    if matches!(world.mode, Mode::Continued(_)) {
        rows.push(Stat::new("Continues", *continues));
    }
    rows
}

/// Records are stored under these names, so they never change.
fn league(world: &World, course: Course) -> Option<String> {
    let difficulty = world.difficulty.word();
    let league = match world.mode {
        Mode::Classic => return Some("Classic".into()),
        _ if course == Course::Own || world.mode.is_one_attack() => return None,
        Mode::Continued(_) => return None,
        Mode::Campaign => format!("Campaign, {difficulty}"),
        Mode::Endless => format!("Endless, {difficulty}"),
        Mode::Practice(checkpoint) => format!("Practice, {}, {difficulty}", world.script.title_at(checkpoint)),
    };
    Some(if world.is_tall() { format!("{league}, upright, {}", world.tuning.ship.craft.label()) } else { league })
}

fn ways_on(world: &World, course: Course) -> Vec<Button> {
    let practise = |label| Button::new(label, ShooterCommand::ShowPractice);
    let gallery = || Button::new("Attack gallery", ShooterCommand::ShowAttacks);
    match (world.mode, course) {
        (Mode::Classic, _) => Vec::new(),
        (_, Course::BuiltIn { .. }) if world.is_tall() && world.mode.is_one_attack() => {
            vec![gallery(), course.play_all()]
        }
        (Mode::Practice(_), _) => vec![practise("Practise another"), course.play_all()],
        (_, Course::BuiltIn { .. }) if world.is_tall() => vec![gallery()],
        (_, Course::BuiltIn { .. }) => vec![practise("Practise")],
        (_, Course::Own) => vec![
            Button::new("Edit the stage", LibraryCommand::ShowTextBox),
            Button::new(BUILT_IN, LibraryCommand::OpenBuiltIn),
        ],
    }
}
