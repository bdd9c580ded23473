//! Refuses, before play, a stage that would run or spawn without bound.

use super::{Address, Key, Op, Script, Settings};
use crate::engine::{Error, Result};

const MAX_TICKS: u64 = 30 * 60 * 60;
/// Commands and bullets that one block may issue without a pause.
const MAX_BURST: u64 = 4000;
const MAX_SPAWNS: u64 = 2000;
/// Enemies that launch or carry enemies may do so this many levels deep.
const MAX_GENERATIONS: u8 = 3;

#[derive(Clone, Copy, Default)]
struct Cost {
    ticks: u64,
    burst: u64,
    spawns: u64,
}

/// Checks the code from `start` on. `lines` holds each command's line number.
pub fn check(script: &Script, start: Address, lines: &[usize]) -> Result<()> {
    let mut open = Vec::new();
    let mut cost = Cost::default();
    for (op, &line) in script.code.iter().zip(lines).skip(start) {
        cost.burst += 1;
        match op {
            Op::Wait(ticks) => cost.ticks += ticks.most().unwrap_or(0) as u64,
            Op::Go(settings) => cost.ticks += most(settings, Key::In),
            Op::Fire(.., volley) => {
                cost.burst += most(volley, Key::Ring) * most(volley, Key::Fan) * most(volley, Key::Stack);
            }
            Op::Spawn(..) | Op::Part(..) | Op::Send(..) => cost.spawns += 1,
            Op::Repeat => open.push(std::mem::take(&mut cost)),
            Op::End { times, .. } => {
                let (before, times) = (open.pop().unwrap_or_default(), u64::from(*times));
                cost.burst =
                    if cost.ticks == 0 { before.burst + cost.burst * times } else { before.burst.max(cost.burst) };
                cost.ticks = before.ticks + cost.ticks * times;
                cost.spawns = before.spawns + cost.spawns * times;
            }
            Op::Halt | Op::Jump(_) | Op::FirstAttack => cost = Cost::default(),
            _ => {}
        }
        let excess = if cost.ticks > MAX_TICKS {
            "this runs past the limit of 30 minutes"
        } else if cost.burst > MAX_BURST {
            "this is past the limit of 4,000 bullets and commands at once; put a wait in it"
        } else if cost.spawns > MAX_SPAWNS {
            "this is past the limit of 2,000 spawns"
        } else {
            if matches!(op, Op::Wait(_) | Op::Go(_)) && open.is_empty() {
                cost.burst = 0;
            }
            continue;
        };
        return Err(Error::at_line(line, excess));
    }
    check_generations(script, lines)
}

/// A setting that follows a counter is held to its range in play, and counts as 1 here.
fn most(settings: &Settings, key: Key) -> u64 {
    settings.find(key).and_then(|value| value.most()).unwrap_or(1) as u64
}

fn check_generations(script: &Script, lines: &[usize]) -> Result<()> {
    let mut generations = vec![0; script.kinds.len()];
    for _ in 0..=MAX_GENERATIONS {
        for (parent, kind) in script.kinds.iter().enumerate() {
            let last = kind.attacks.last().map_or(kind.entry, |attack| attack.entry);
            for (address, op) in script.code.iter().enumerate().skip(kind.entry) {
                match op {
                    Op::Halt if address >= last => break,
                    Op::Spawn(child, _) | Op::Part(child, _) => {
                        generations[parent] = generations[parent].max(generations[*child] + 1);
                        if generations[parent] > MAX_GENERATIONS {
                            let cause = "enemies spawn each other in a circle, or more than 3 levels deep";
                            return Err(Error::at_line(lines[address], cause));
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(())
}
