//! The gallery of the upright campaign's attacks, and a player's tries and clean clears of each.

use super::ShooterCommand;
use super::pictures::Picture;
use crate::engine::{Button, Card, Choice, Host, Icon, Panel, Result, Setup};
use crate::games::shooter::Shooter;
use crate::games::shooter::game::upright_campaign;
use crate::games::shooter::rules::script::{Checkpoint, Difficulty, Script};
use crate::games::shooter::rules::{AttackId, Event, EventKind, World};

/// Of one attack on one difficulty.
#[derive(Clone, Copy, Default)]
pub struct Log {
    pub tries: u16,
    pub clears: u16,
}

impl Log {
    /// The record's text is `TRIES CLEARS`, and its rank is their sum.
    fn key(title: &str, difficulty: Difficulty) -> String {
        format!("attack1:{title}:{}", difficulty.word())
    }

    fn read(title: &str, difficulty: Difficulty, host: &Host<Shooter>) -> Self {
        let record = host.record(&Self::key(title, difficulty));
        let log = record.and_then(|record| {
            let (tries, clears) = record.text.split_once(' ')?;
            let count = |text: &str| u16::try_from(text.parse::<u32>().ok()?).ok();
            Some(Self { tries: count(tries)?, clears: count(clears)? })
        });
        log.unwrap_or_default()
    }
}

/// Counts what a person has just begun or cleanly beaten. Returns that attack's log.
pub fn note(world: &World, events: &[Event], host: &mut Host<Shooter>) -> Option<Log> {
    let mut last = None;
    for event in events {
        let (AttackId { kind, index }, is_clear) = match event.kind {
            EventKind::AttackBegan(attack) => (attack, false),
            EventKind::AttackEnded { attack, bonus: 1.. } => (attack, true),
            _ => continue,
        };
        let title = &world.script.kinds[usize::from(kind)].attacks[usize::from(index)].title;
        let mut log = Log::read(title, world.difficulty, host);
        let count = if is_clear { &mut log.clears } else { &mut log.tries };
        *count = count.saturating_add(1);
        let rank = i32::from(log.tries) + i32::from(log.clears);
        host.keep_record(&Log::key(title, world.difficulty), rank, &format!("{} {}", log.tries, log.clears));
        last = Some(log);
    }
    last
}

/// On any difficulty.
fn is_met(title: &str, host: &Host<Shooter>) -> bool {
    Difficulty::ALL.into_iter().any(|difficulty| host.record(&Log::key(title, difficulty)).is_some())
}

/// How many attacks have been met.
pub fn count_met(host: &Host<Shooter>) -> usize {
    let keys = host.record_keys("attack1:");
    let title = |index: usize| keys[index].rsplit_once(':').map(|(title, _)| title);
    (0..keys.len()).filter(|&index| (0..index).all(|earlier| title(earlier) != title(index))).count()
}

pub fn panel(difficulty: Difficulty, host: &Host<Shooter>) -> Result<Panel> {
    let script = upright_campaign(difficulty)?;
    let cards: Vec<_> =
        script.attacks().enumerate().map(|(number, attack)| card(&script, number, attack, difficulty, host)).collect();
    let met = cards.iter().filter(|card| !card.button.disabled).count();
    let clean = cards.iter().filter(|card| card.button.icon.is_some()).count();
    let text = if met == 0 {
        "Each attack that you meet in the campaign is kept here, for you to practise.".into()
    } else {
        format!(
            "{met} of {} met, and {clean} beaten cleanly on {}: without a lost ship or a bomb. Pick one to practise it.",
            cards.len(),
            difficulty.word()
        )
    };
    let mut panel = Panel::new("Attack gallery").text(&text).gallery(cards);
    for each in Difficulty::ALL {
        panel =
            panel.button(Button::new(each.label(), ShooterCommand::ShowAttacksOn(each)).pressed(each == difficulty));
    }
    Ok(panel)
}

fn card(script: &Script, number: usize, attack: Checkpoint, difficulty: Difficulty, host: &Host<Shooter>) -> Card {
    let title = script.title_at(attack);
    let command = ShooterCommand::PractiseAttack(number, difficulty);
    if !is_met(title, host) {
        let button = Button::new("Not met yet", command).disabled(true);
        return Card { picture: Picture::Mystery.number(), note: format!("Stage {}", attack.stage_index + 1), button };
    }
    let Log { tries, clears } = Log::read(title, difficulty, host);
    let mut button = Button::new(title, command);
    if clears > 0 {
        button = button.icon(Icon::CHECK);
    }
    let note = format!("{clears} clean in {tries} {}", if tries == 1 { "try" } else { "tries" });
    Card { picture: Picture::Attack(number).number(), note, button }
}

pub fn start(number: usize, difficulty: Difficulty, host: &mut Host<Shooter>) -> Result<()> {
    let attack = upright_campaign(difficulty)?.attacks().nth(number);
    if let Some(mut options) = attack.and_then(|attack| host.setup.options.upright().for_practice(attack)) {
        options.difficulty = difficulty;
        host.start(Setup { options, content: None, ..host.new_setup() });
        host.play();
    }
    Ok(())
}
