//! A game with a past. Each tap scores the next number of a list, and the game ends with the list.
//!
//! `Tally<1>` is the game as it was first released. `Tally<2>` is a later release, whose rules double every number and
//! whose built-in list has been revised.

use serde::{Deserialize, Serialize};

use crate::engine::*;

pub struct Numbers {
    factor: u64,
}

const FIRST_RULES: Version<Numbers> = Version { number: 1, numbers: Numbers { factor: 1 } };
const FIRST_LIST: Revision = Revision { name: "list", number: 1, files: &[LevelFile { path: "", text: "1 2 3" }] };
const FIRST_RELEASE: Catalogue<Numbers> = Catalogue { versions: &[FIRST_RULES], revisions: &[FIRST_LIST] };
const SECOND_RELEASE: Catalogue<Numbers> = Catalogue {
    versions: &[FIRST_RULES, Version { number: 2, numbers: Numbers { factor: 2 } }],
    revisions: &[FIRST_LIST, Revision { name: "list", number: 2, files: &[LevelFile { path: "", text: "5 5 5" }] }],
};

form! {
    pub struct Options { is_bold: bool = Field::toggle("Bold", false).live() }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum TallyCommand {
    /// Writes this number to the draft.
    Draft(u32),
}

impl Command for TallyCommand {}

#[derive(Clone, Serialize)]
pub struct Count {
    left: Vec<u64>,
    score: u64,
}

pub struct Tally<const RELEASE: u32> {
    count: Count,
    list: &'static Revision,
    draft: Draft,
}

impl<const RELEASE: u32> Tally<RELEASE> {
    const CATALOGUE: &'static Catalogue<Numbers> = if RELEASE == 1 { &FIRST_RELEASE } else { &SECOND_RELEASE };
}

impl Rules for Count {
    type Events = ();

    fn tick(&mut self, input: &TickInput) {
        for _ in input.taps() {
            self.score += self.left.pop().unwrap_or(0);
        }
    }

    fn standing(&self) -> Standing {
        Standing { score: self.score, outcome: if self.left.is_empty() { Outcome::Won } else { Outcome::Unfinished } }
    }

    fn hash(&self, hash: &mut StateHash) {
        hash.word(self.score);
    }
}

impl<const RELEASE: u32> Game for Tally<RELEASE> {
    type Kind = AsPlayed<Self>;
    type Options = Options;
    type Command = TallyCommand;
    type State = Count;

    const ABOUT: &'static About<TallyCommand> = &About {
        actions: &[Action::new("take", "Take", Effect::Tap(0))],
        content: Some(Content {
            noun: "a list",
            library: "My lists",
            untitled: "List",
            built_in: "Built-in list",
            extension: "txt",
            max_bytes: 100,
            reads_bars: false,
        }),
        catalogue: Self::CATALOGUE,
        ..About::new("tally", "Tally", "")
    };

    fn open(setup: &Setup<Options>) -> Result<Self> {
        let factor = Self::CATALOGUE.numbers(setup.version)?.factor;
        let list = Self::CATALOGUE.revision("list", &setup.details)?;
        let read = |word: &str| word.parse().map(|number: u64| number * factor).map_err(|_| Error::new("no number"));
        let left =
            setup.content.as_deref().unwrap_or(list.text()).split_whitespace().map(read).collect::<Result<_>>()?;
        Ok(Self { count: Count { left, score: 0 }, list, draft: Draft::new("Draft") })
    }

    fn state(&self) -> Count {
        self.count.clone()
    }
}

impl<const RELEASE: u32> HasRules for Tally<RELEASE> {
    type Rules = Count;

    fn rules(&self) -> &Count {
        &self.count
    }

    fn rules_mut(&mut self) -> &mut Count {
        &mut self.count
    }
}

impl<const RELEASE: u32> Played for Tally<RELEASE> {
    fn revision(&self) -> Option<&'static Revision> {
        Some(self.list)
    }
}

impl<const RELEASE: u32> View for Tally<RELEASE> {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        frame.clear(look.palette.field);
    }
}

impl<const RELEASE: u32> Screens for Tally<RELEASE> {
    fn stats(&self) -> Vec<Stat> {
        vec![Stat::new("Score", self.count.score)]
    }

    fn command(&mut self, TallyCommand::Draft(number): TallyCommand, _: &Filled, host: &mut Host<Self>) -> Result<()> {
        host.keep_draft(&mut self.draft, &number.to_string());
        Ok(())
    }
}
