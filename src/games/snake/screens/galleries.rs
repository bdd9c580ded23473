//! What can be played and worn, as cards.

use super::SnakeCommand::{self, PlayAs, PlayChallenge, PlayFeast, PlayMaze, PlayMode};
use crate::engine::{Button, Card, Choice, Icon, Panel, Result};
use crate::games::snake::catalogue::CATALOGUE;
use crate::games::snake::challenges::{self, Challenge};
use crate::games::snake::options::{Maze, Mode, Options, Players};
use crate::games::snake::rules::Medal;
use crate::games::snake::skins::Skin;
use crate::games::snake::trophies::Trophies;

const PADLOCK: Icon = Icon("M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4");

fn card(label: &str, note: &str, command: SnakeCommand, is_current: bool) -> Card {
    let picture = SnakeCommand::pictured().iter().position(|&each| each == command).unwrap_or(0) as u32;
    Card { picture, note: note.into(), button: Button::new(label, command).pressed(is_current) }
}

/// `on_show` has the options of the game behind the gallery, unless that is played on a maze of the player's own.
fn game_card(label: &str, note: &str, command: SnakeCommand, on_show: Option<&Options>) -> Card {
    card(label, note, command, on_show.is_some_and(|options| command.options(options).as_ref() == Some(options)))
}

/// `best` is the best score in the classic game.
pub fn choices(on_show: Option<&Options>, trophies: &Trophies, best: i32) -> Vec<Card> {
    let classic = if best > 0 { format!("Best {best}") } else { "Eat and grow".into() };
    let is_in_challenge = on_show.is_some_and(|options| options.challenge.is_some());
    vec![
        game_card("Classic", &classic, PlayAs(Players::One), on_show),
        card("Challenges", &trophies.summary(), SnakeCommand::ShowChallenges, is_in_challenge),
        card("Modes", "Portals, mazes and more", SnakeCommand::ShowModes, false),
        game_card("Two players", "On one screen", PlayAs(Players::Two), on_show),
    ]
}

pub fn modes(on_show: Option<&Options>) -> Panel {
    let mode = |mode: Mode, note| (mode.label(), note, PlayMode(mode));
    let all = [
        ("Feast", "Seven fruit at once", PlayFeast),
        mode(Mode::Wrap, "The edges are open"),
        ("Mazes", "Eight to choose from", SnakeCommand::ShowMazes),
        mode(Mode::Portals, "In at one, out at its twin"),
        mode(Mode::Poison, "Mind the toadstools"),
        mode(Mode::Walls, "A block for every second fruit"),
        mode(Mode::SpeedUp, "Faster as you eat"),
        mode(Mode::Peaceful, "Nothing kills"),
        ("Against the computer", "Outlive it", PlayAs(Players::Computer)),
        ("Autopilot", "Watch it fill the board", PlayAs(Players::Autopilot)),
    ];
    let cards = all.iter().map(|&(label, note, command)| game_card(label, note, command, on_show)).collect();
    Panel::new("Modes").gallery(cards).text("To combine modes, or change the speed, open Options.")
}

pub fn mazes(on_show: Option<&Options>) -> Panel {
    let cards = Maze::all().into_iter().map(|maze| game_card(maze.label(), "", PlayMaze(maze), on_show)).collect();
    Panel::new("Mazes").gallery(cards)
}

pub fn challenges(trophies: &Trophies, current: Option<u8>) -> Result<Panel> {
    let text = CATALOGUE.revision("challenges", "")?.text();
    let marked = current.unwrap_or(trophies.next_challenge());
    let mut cards = Vec::new();
    for number in 1..=challenges::COUNT {
        let label = Challenge::read(text, number)?.heading();
        let note = trophies.medal(number).map_or("No medal yet", Medal::name);
        cards.push(card(&label, note, PlayChallenge(number), number == marked));
    }
    Ok(Panel::new("Challenges").text(&trophies.summary()).gallery(cards))
}

pub fn skins(trophies: &Trophies, worn: Skin) -> Panel {
    let skin_card = |skin: Skin| {
        let (feat, price) = skin.price();
        let mut card = card(skin.label(), "Yours", SnakeCommand::Wear(skin), skin == worn);
        if !trophies.has_unlocked(skin) {
            card.note = format!("{} ({}/{price})", skin.requirement(), trophies.count(feat));
            card.button = card.button.icon(PADLOCK);
        } else if price > 0 {
            card.note = skin.requirement() + ": done";
        }
        card
    };
    Panel::new("Skins").gallery(Skin::all().into_iter().map(skin_card).collect())
}
