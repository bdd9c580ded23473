//! What the keys and buttons ask for.

use serde::{Deserialize, Serialize};

use super::editor::Tool;
use super::{galleries, own, placing, results, table};
use crate::engine::{self, Button, Choice, Field, Filled, Form, Host, Panel, Result, Setup, Size, form};
use crate::games::cycles::files;
use crate::games::cycles::game::Cycles;
use crate::games::cycles::jobs::Odds;
use crate::games::cycles::options::{BuiltInArena, BuiltInRoster, ContestKind, DUEL_FORM, Pace};
use crate::games::cycles::rules::{MAX_SIDE, SMALLEST_DUEL_SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    ShowDuelForm,
    StartDuel,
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
    /// The options of these names, as a duel allows them.
    struct Ground {
        arena: BuiltInArena = Field::choice("Arena", BuiltInArena::Open),
        size: Size = Field::size("Size", SMALLEST_DUEL_SIDE..=MAX_SIDE, Size::new(40, 30)),
    }
}

impl Command {
    pub(super) fn obey(self, game: &mut Cycles, filled: &Filled, host: &mut Host<Cycles>) -> Result<()> {
        match self {
            Self::ShowDuelForm => host.show(duel_form(game)),
            Self::StartDuel => start_duel(game, filled, host)?,
            Self::ShowRaces => galleries::show_races(game, host)?,
            Self::StartRace(roster) => {
                let mut setup = Setup { content: None, ..host.new_setup() };
                setup.options.switch_to(ContestKind::Race);
                setup.options.roster = roster;
                own::keep_content(host);
                host.start(setup);
                host.play();
            }
            Self::ShowArenas => galleries::show_arenas(game, host)?,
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
                    let mut setup = Setup { content: Some(text), ..host.new_setup() };
                    placing::carry_over(game, &mut setup);
                    host.start(setup);
                }
            }
            Self::Place => placing::enter(game, host),
            Self::Edit(tool) => placing::use_tool(game, tool, host)?,
            Self::Undo => placing::undo(game, host)?,
            Self::FinishPlacing => placing::finish_and_tell(game, host),
            Self::RunOdds => {
                let roster = game.rules.roster.as_ref().clone();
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

fn duel_form(game: &Cycles) -> Panel {
    let size = game.rules.duel().map_or(game.numbers.duel_size, |duel| duel.arena.size);
    let ground = Ground { arena: game.options.arena, size };
    let panel = Panel::new("Duel").form_group(&game.options, DUEL_FORM).form(&ground);
    panel.button(Button::new("Ride", Command::StartDuel).primary())
}

fn start_duel(game: &Cycles, filled: &Filled, host: &mut Host<Cycles>) -> Result<()> {
    let Ground { size, .. } = Ground::default().with(&filled.fields)?;
    let mut setup = host.new_setup();
    setup.options = setup.options.with(&filled.fields)?;
    setup.options.mode = ContestKind::Duel;
    setup.options.size = Some(size).filter(|&size| size != game.numbers.duel_size);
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
