//! What the keys and buttons ask for.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::editor::Tool;
use super::{galleries, own, placing, results, table};
use crate::engine::{self, Button, Choice, Field, Filled, Form, Host, Panel, Result, Size, form};
use crate::games::cycles::game::Cycles;
use crate::games::cycles::jobs::Odds;
use crate::games::cycles::options::{BuiltInArena, BuiltInRoster, ContestKind, DUEL_FORM, Options, Pace, RiderKind};
use crate::games::cycles::rules::{MAX_SIDE, SMALLEST_DUEL_SIDE};
use crate::games::cycles::{files, ladder};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    ShowDuelForm,
    StartDuel,
    ShowLadder,
    StartRung(u32),
    /// A duel of two people.
    StartPair,
    /// The last built-in race, in a wide arena.
    WatchRace,
    ShowRaces,
    StartRace(BuiltInRoster),
    ShowArenas,
    ChooseArena(BuiltInArena),
    ShowTable,
    ApplyTable,
    Place,
    Edit(Tool),
    Undo,
    FinishPlacing,
    RunOdds,
    ShowResults,
    /// With the same seed.
    Rerun,
    Export,
    Faster,
    Slower,
}

impl engine::Command for Command {}

form! {
    /// The option of this name, as a duel allows it.
    struct Ground {
        size: Size = Field::size("Size", SMALLEST_DUEL_SIDE..=MAX_SIDE, Size::new(40, 30)),
    }
}

impl Command {
    pub(super) fn obey(self, game: &mut Cycles, filled: &Filled, host: &mut Host<Cycles>) -> Result<()> {
        let wide_duel = Some(game.numbers.wide_duel_size);
        match self {
            Self::ShowDuelForm => host.show(duel_form(game)),
            Self::StartDuel => start_duel(game, filled, host)?,
            Self::ShowLadder => host.show(galleries::ladder(game, host)),
            Self::StartRung(rung) => play_built_in(host, ContestKind::Duel, &|options| {
                options.rung = rung.min(ladder::TOP);
                options.size = wide_duel;
            }),
            Self::StartPair => play_built_in(host, ContestKind::Duel, &|options| {
                options.rider1 = RiderKind::Person;
                options.rider2 = RiderKind::Person;
                options.rider3 = RiderKind::Nobody;
                options.rider4 = RiderKind::Nobody;
                options.size = wide_duel;
            }),
            Self::WatchRace => play_built_in(host, ContestKind::Race, &|options| options.wide = true),
            Self::ShowRaces => host.show(galleries::races(game, host)?),
            Self::StartRace(roster) => play_built_in(host, ContestKind::Race, &|options| options.roster = roster),
            Self::ShowArenas => host.show(galleries::arenas(game)),
            Self::ChooseArena(arena) => {
                let mut setup = host.new_setup();
                setup.options.arena = arena;
                if game.has_own_map {
                    own::keep_content(host);
                    setup.content = own::content_without_map(host)?;
                }
                placing::carry_over(game, &mut setup);
                host.start(setup);
            }
            Self::ShowTable => host.show(table::panel(&game.rules.roster)),
            Self::ApplyTable => {
                let mut roster = own::as_saved(game, &game.rules.roster);
                roster.entries = table::read(filled, game.rules.arena().size)?;
                if roster.entries != game.rules.roster.entries {
                    let text = files::write(&roster);
                    let mut draft = own::draft(host);
                    host.keep_draft(&mut draft, &text);
                    let mut setup = host.new_setup();
                    setup.content = Some(text);
                    placing::carry_over(game, &mut setup);
                    host.start(setup);
                }
            }
            Self::Place => placing::enter(game, host),
            Self::Edit(tool) => placing::use_tool(game, tool, host)?,
            Self::Undo => placing::undo(game, host)?,
            Self::FinishPlacing => placing::finish_and_tell(game, host),
            Self::RunOdds => {
                let roster = Rc::clone(&game.rules.roster);
                host.begin(Odds::new(game.numbers, roster, game.rules.arena().size, host.setup.seed));
                host.pause();
            }
            Self::ShowResults => host.show(results::ranking("Results", &game.rules, usize::MAX)),
            Self::Rerun => {
                host.start(host.setup.clone());
                host.play();
            }
            Self::Export => host.export("roster.csv", files::write(&own::as_saved(game, &game.rules.roster))),
            Self::Faster => set_pace(game, game.options.pace.faster(), host),
            Self::Slower => set_pace(game, game.options.pace.slower(), host),
        }
        Ok(())
    }
}

/// Leaves the player's own content in the library.
fn play_built_in(host: &mut Host<Cycles>, mode: ContestKind, choose: &dyn Fn(&mut Options)) {
    let mut setup = host.new_setup();
    setup.content = None;
    setup.options.switch_to(mode);
    choose(&mut setup.options);
    own::keep_content(host);
    host.start(setup);
    host.play();
}

fn duel_form(game: &Cycles) -> Panel {
    let size = game.rules.duel().map_or(game.options.usual_duel_size(game.numbers), |duel| duel.arena.size);
    let panel = Panel::new("Duel").form_group(&game.options, DUEL_FORM).form(&Ground { size });
    panel.button(Button::new("Ride", Command::StartDuel).primary())
}

fn start_duel(game: &Cycles, filled: &Filled, host: &mut Host<Cycles>) -> Result<()> {
    let mut setup = host.new_setup();
    let options = &mut setup.options;
    options.switch_to(ContestKind::Duel);
    *options = options.with(&filled.fields)?;
    options.points = true;
    options.size = options.size.filter(|&size| size != options.usual_duel_size(game.numbers));
    // Only a map is of use in a duel, and only until another arena is chosen.
    if !game.has_own_map || setup.options.arena != game.options.arena {
        own::keep_content(host);
        setup.content = None;
    }
    host.start(setup);
    Ok(())
}

fn set_pace(game: &mut Cycles, pace: Pace, host: &mut Host<Cycles>) {
    game.options.pace = pace;
    host.setup.options.pace = pace;
    host.say(&format!("Pace: {}", pace.label()));
}
