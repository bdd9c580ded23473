//! Refuses, before play, a file that misuses a boss, or that would run or spawn without bound.

use super::words::Checked;
use crate::engine::text::grouped;
use crate::engine::{Error, Result};
use crate::games::shooter::rules::script::{Address, Arguments, Op, Parameter, Script, Volley};

const MAX_MINUTES: u64 = 30;
/// Commands and bullets that one block may issue without a pause.
const MAX_BURST: u64 = 4000;
const MAX_SPAWNS: u64 = 2000;
/// The bullets that one volley may lead to, with one pass of each pattern that they fire.
const MAX_OFFSPRING: u64 = 12_000;
/// Enemies that launch or carry enemies, and bullets that fire bullets, may do so this many levels deep.
const MAX_GENERATIONS: u8 = 3;

/// Checks the code from `start` on. `line_numbers` has one for each command.
pub fn check(script: &Script, start: Address, line_numbers: &[usize]) -> Result<()> {
    let commands = || script.code.iter().zip(line_numbers.iter().copied()).skip(start);
    check_bosses(script, commands())?;
    check_costs(commands())?;
    check_generations(script, line_numbers)?;
    check_shells(script, line_numbers)
}

fn check_bosses<'a>(script: &Script, commands: impl Iterator<Item = (&'a Op, usize)>) -> Result<()> {
    for (op, line) in commands {
        let cause = match *op {
            Op::Boss { kind } if !script.kinds[kind].is_boss() => "a boss needs an attack line",
            Op::Spawn { kind, .. } | Op::Part { kind, .. } if script.kinds[kind].is_boss() => {
                "an enemy with attacks is a boss: call it from a stage with boss or midboss"
            }
            _ => continue,
        };
        return Err(Error::at_line(line, cause));
    }
    Ok(())
}

/// What a run of commands takes at most.
#[derive(Clone, Copy, Default)]
struct Cost {
    ticks: u64,
    burst: u64,
    spawns: u64,
}

impl Cost {
    fn then_loop(self, body: Cost, times: u64) -> Cost {
        Cost {
            ticks: self.ticks + body.ticks * times,
            burst: if body.ticks == 0 { self.burst + body.burst * times } else { self.burst.max(body.burst) },
            spawns: self.spawns + body.spawns * times,
        }
    }

    fn excess(self) -> Option<String> {
        if self.ticks > MAX_MINUTES * 60 * 60 {
            Some(format!("this runs past the limit of {MAX_MINUTES} minutes"))
        } else if self.burst > MAX_BURST {
            Some(format!(
                "this is past the limit of {} bullets and commands at once; put a wait in it",
                grouped(MAX_BURST)
            ))
        } else if self.spawns > MAX_SPAWNS {
            Some(format!("this is past the limit of {} spawns", grouped(MAX_SPAWNS)))
        } else {
            None
        }
    }
}

fn check_costs<'a>(commands: impl Iterator<Item = (&'a Op, usize)>) -> Result<()> {
    let mut before_loops: Vec<Cost> = Vec::new();
    let mut cost = Cost::default();
    for (op, line) in commands {
        cost.burst += 1;
        match op {
            Op::Wait(ticks) => cost.ticks += ticks.most().unwrap_or(0) as u64,
            Op::Go(arguments) => cost.ticks += most(arguments, Parameter::In),
            Op::Fire(volley) | Op::Laser(volley) => cost.burst += size(volley),
            Op::Spawn { .. } | Op::Part { .. } | Op::Send { .. } => cost.spawns += 1,
            Op::Repeat => before_loops.push(std::mem::take(&mut cost)),
            Op::End { times, .. } => cost = before_loops.pop().unwrap_or_default().then_loop(cost, u64::from(*times)),
            Op::Halt | Op::Jump(_) | Op::FirstAttack => cost = Cost::default(),
            _ => {}
        }
        if let Some(excess) = cost.excess() {
            return Err(Error::at_line(line, excess));
        }
        if matches!(op, Op::Wait(_) | Op::Go(_)) && before_loops.is_empty() {
            cost.burst = 0;
        }
    }
    Ok(())
}

fn size(volley: &Volley) -> u64 {
    [Parameter::Ring, Parameter::Fan, Parameter::Stack].map(|count| most(&volley.arguments, count)).iter().product()
}

/// An argument that follows a counter or a formula is held to its range in play, and counts as 1 here.
fn most(arguments: &Arguments, parameter: Parameter) -> u64 {
    arguments.find(parameter).and_then(|value| value.most()).unwrap_or(1) as u64
}

/// Each pass lets a kind's depth grow by one level at least, so a circle shows within a few.
fn check_generations(script: &Script, line_numbers: &[usize]) -> Result<()> {
    let mut depths = vec![0; script.kinds.len()];
    for _ in 0..=MAX_GENERATIONS {
        for (parent, kind) in script.kinds.iter().enumerate() {
            let last_entry = kind.attacks.last().map_or(kind.entry, |attack| attack.entry);
            for (address, op) in script.code.iter().enumerate().skip(kind.entry) {
                match *op {
                    Op::Halt if address >= last_entry => break,
                    Op::Spawn { kind: child, .. } | Op::Part { kind: child, .. } => {
                        depths[parent] = depths[parent].max(depths[child] + 1);
                        if depths[parent] > MAX_GENERATIONS {
                            let cause = format!(
                                "enemies spawn each other in a circle, or more than {MAX_GENERATIONS} levels deep"
                            );
                            return Err(Error::at_line(line_numbers[address], cause));
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

/// What one pass of a pattern leads to.
#[derive(Clone, Copy, Default)]
struct Brood {
    depth: u8,
    bullets: u64,
}

/// As for enemies, each pass carries what is known of a pattern one level up.
fn check_shells(script: &Script, line_numbers: &[usize]) -> Result<()> {
    let mut broods = vec![Brood::default(); script.patterns.len()];
    for _ in 0..=MAX_GENERATIONS + 1 {
        let mut brood = Brood::default();
        let mut before_loops = Vec::new();
        for (op, &line) in script.code.iter().zip(line_numbers) {
            match op {
                Op::Fire(volley) => {
                    let own = brood_of(volley, &broods).map_err(|cause| Error::at_line(line, cause))?;
                    brood.depth = brood.depth.max(own.depth);
                    brood.bullets = (brood.bullets + own.bullets).min(MAX_OFFSPRING);
                }
                Op::Repeat => before_loops.push(std::mem::take(&mut brood.bullets)),
                Op::End { times, .. } => {
                    let before = before_loops.pop().unwrap_or(0);
                    brood.bullets = (before + brood.bullets * u64::from(*times)).min(MAX_OFFSPRING);
                }
                // Only a pattern ends by jumping to its start.
                Op::Jump(entry) => {
                    if let Ok(pattern) = script.patterns.binary_search(entry) {
                        broods[pattern] = std::mem::take(&mut brood);
                    }
                }
                Op::Halt => brood = Brood::default(),
                _ => {}
            }
        }
    }
    Ok(())
}

fn brood_of(volley: &Volley, broods: &[Brood]) -> Checked<Brood> {
    let mut each = Brood { depth: 0, bullets: 1 };
    for pattern in [volley.trail, volley.then].into_iter().flatten() {
        each.depth = each.depth.max(broods[pattern].depth + 1);
        each.bullets += broods[pattern].bullets;
    }
    let bullets = each.bullets * size(volley);
    if each.depth > MAX_GENERATIONS {
        Err(format!("bullets fire each other in a circle, or more than {MAX_GENERATIONS} levels deep"))
    } else if bullets > MAX_OFFSPRING {
        Err(format!("this is past the limit of {} bullets from one volley", grouped(MAX_OFFSPRING)))
    } else {
        Ok(Brood { bullets, ..each })
    }
}
