//! Practice: the stages and bosses that a player has reached, and starting at one.

use super::rules::{Mode, World};
use super::script::Script;
use crate::engine::{Button, Card, Error, Host, Options, Panel, Result};

/// The rank of this record is the last point reached.
const RECORD: &str = "reached";

/// A stage, and perhaps one of its bosses; both count from 0.
type Point = (usize, Option<usize>);

/// Every place to start from, in the order in which a campaign meets them.
pub fn points(script: &Script) -> impl Iterator<Item = Point> {
    let stages = script.stages.iter().enumerate();
    stages.flat_map(|(index, stage)| (0..=stage.bosses.len()).map(move |boss| (index, boss.checked_sub(1))))
}

pub fn title(script: &Script, (stage, boss): Point) -> &str {
    let stage = &script.stages[stage];
    boss.map_or(&stage.title, |boss| &script.kinds[stage.bosses[boss].1].title)
}

pub fn mode(script: &Script, options: &Options) -> Result<Mode> {
    let (stage, boss) = (options.int("stage") as usize - 1, (options.int("boss") as usize).checked_sub(1));
    let too_large = |name, most| Err(Error::new(format!("{name} must be at most {most} here")));
    match script.stages.get(stage) {
        None => too_large("stage", script.stages.len()),
        Some(found) if boss.is_some_and(|boss| boss >= found.bosses.len()) => too_large("boss", found.bosses.len()),
        Some(_) => Ok(Mode::Practice { stage, boss }),
    }
}

/// Stores how far a campaign has come, each time it comes further than `reached`.
pub fn note_progress(world: &World, reached: &mut usize, host: &mut Host) {
    if world.mode != Mode::Campaign || host.spectating {
        return;
    }
    let stage = world.director.stage;
    let boss = world.boss().and_then(|boss| world.script.stages[stage].bosses.iter().position(|it| it.1 == boss.kind));
    if let Some(now) = points(&world.script).position(|point| point == (stage, boss)).filter(|now| now > reached) {
        *reached = now;
        host.keep_record(RECORD, now as i32, "1");
    }
}

/// A user's own stages are all open.
pub fn panel(script: &Script, custom: bool, host: &Host) -> Panel {
    let reached = if custom { i32::MAX } else { host.record(RECORD).map_or(0, |record| record.rank.max(0)) };
    let mut cards = Vec::new();
    for (index, point) in points(script).enumerate() {
        let open = index as i32 <= reached;
        let note = match point {
            _ if !open => "Not reached yet".into(),
            (stage, None) => format!("Stage {}", stage + 1),
            (stage, Some(_)) => format!("Stage {} boss", stage + 1),
        };
        let button = Button::new(title(script, point), "practice!").arg(index).disabled(!open);
        cards.push(Card { picture: index as u32, note, button });
    }
    Panel::new("Practice").gallery(&cards)
}

pub fn start(script: &Script, index: &str, host: &mut Host) -> Result<()> {
    let point = index.parse::<u32>().ok().and_then(|index| points(script).nth(index as usize));
    let (stage, boss) = point.ok_or_else(|| Error::new("There is no such stage to practise"))?;
    let mut setup = host.new_setup();
    setup.options.set("mode", "practice")?;
    setup.options.set("stage", &format!("{}", stage + 1))?;
    setup.options.set("boss", &format!("{}", boss.map_or(0, |boss| boss + 1)))?;
    host.start(setup);
    host.play();
    Ok(())
}
