//! What to play: the opening pictures, and the ships and other games behind them.

use serde::{Deserialize, Serialize};

use super::pictures::Picture;
use super::{Course, ShooterCommand, attacks, practice};
use crate::engine::{Button, Card, Choice, Field, Filled, Form, Host, Panel, Result, Setup, form};
use crate::games::shooter::Shooter;
use crate::games::shooter::options::{ModeChoice, Options};
use crate::games::shooter::rules::script::{Difficulty, FieldShape};
use crate::games::shooter::rules::{Craft, Mode, World};

/// The built-in games.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outing {
    Campaign,
    Endless,
    WideCampaign,
    Classic,
}

form! {
    struct Hangar {
        difficulty: Difficulty = Field::choice("Difficulty", Difficulty::Easy),
    }
}

fn card(label: &str, note: &str, picture: Picture, command: ShooterCommand) -> Card {
    Card { picture: picture.number(), note: note.into(), button: Button::new(label, command) }
}

fn outing_card(label: &str, note: &str, outing: Outing) -> Card {
    card(label, note, Picture::Outing(outing), ShooterCommand::SetOut(outing))
}

pub fn opening(world: &World, course: Course, host: &Host<Shooter>) -> Vec<Card> {
    let Options { difficulty, ship, .. } = host.setup.options;
    let is_upright = world.is_tall() && course != Course::Own;
    let mut campaign = outing_card("Campaign", "Five stages, from the first", Outing::Campaign);
    campaign.button = campaign.button.pressed(is_upright && world.mode == Mode::Campaign);
    let hangar = format!("{} on {}", ship.label(), difficulty.word());
    let met = match attacks::count_met(host) {
        0 => "Practise those that you meet".into(),
        met => format!("{met} met so far"),
    };
    let mut cards = vec![
        campaign,
        card("Ship and difficulty", &hangar, Picture::Craft(ship), ShooterCommand::ShowHangar),
        card("Attack gallery", &met, Picture::Gallery, ShooterCommand::ShowAttacks),
        card("Other games", "Endless, wide and Classic", Picture::Outing(Outing::Endless), ShooterCommand::ShowOutings),
    ];
    if let Some((number, checkpoint)) = practice::furthest(&world.script, host).filter(|_| is_upright) {
        let note = format!("In stage {}, for no record", checkpoint.stage_index + 1);
        cards.insert(
            1,
            card("Furthest point", &note, Picture::Checkpoint(number), ShooterCommand::ContinueFrom(number)),
        );
    }
    cards
}

pub fn outings() -> Panel {
    Panel::new("Other games").gallery(vec![
        outing_card("Endless", "Ever faster waves", Outing::Endless),
        outing_card("Wide campaign", "Three stages. Turn a phone on its side", Outing::WideCampaign),
        outing_card("Classic", "One shot each, no bombs", Outing::Classic),
    ])
}

pub fn hangar(options: &Options) -> Panel {
    let cards = Craft::ALL.map(|craft| {
        let note = match craft {
            Craft::Kestrel => "Gun and homing missiles. Its bomb clears the field.",
            Craft::Lancer => "Fast, with a piercing beam. Its bomb burns all ahead.",
            Craft::Moth => "Slow, with a wide fan. Its bomb is a long shield.",
        };
        let mut card = card(craft.label(), note, Picture::Craft(craft), ShooterCommand::Fly(craft));
        card.button = card.button.pressed(craft == options.ship);
        card
    });
    Panel::new("Ship and difficulty")
        .form(&Hangar { difficulty: options.difficulty })
        .text("Pick a ship to start the campaign. On easy, a hit spends a bomb in place of a ship.")
        .gallery(cards.to_vec())
}

pub fn fly(ship: Craft, filled: &Filled, host: &mut Host<Shooter>) -> Result<()> {
    let Hangar { difficulty } = Hangar { difficulty: host.setup.options.difficulty }.with(&filled.fields)?;
    start(Options { ship, difficulty, ..host.setup.options.upright() }, host);
    Ok(())
}

impl Outing {
    pub fn options(self, now: &Options) -> Options {
        let upright = now.upright();
        match self {
            Self::Campaign => upright,
            Self::Endless => Options { mode: ModeChoice::Endless, ..upright },
            Self::WideCampaign => Options { field: FieldShape::Wide, ..upright },
            Self::Classic => Options { mode: ModeChoice::Classic, ..now.for_campaign() },
        }
    }
}

pub fn start(options: Options, host: &mut Host<Shooter>) {
    host.start(Setup { options, content: None, ..host.new_setup() });
    host.play();
}
