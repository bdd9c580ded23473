//! Joins the parts to each other and to the engine.

use super::about::ABOUT;
use super::catalogue::CATALOGUE;
use super::names::SeatNames;
use super::options::{Options, RiderKind};
use super::pilot::{Steering, Style};
use super::rules::{CyclesRules, Events, MAX_SEATS, Numbers};
use super::screens::{self, Command, Mode};
use super::start::{Start, start};
use super::state::CyclesState;
use super::view::{CyclesView, sounds};
use super::{ladder, pictures};
use crate::engine::{
    About, AsPlayed, Frame, Game, Hands, HasRules, Host, Look, Outcome, Played, Rect, Result, Revision, Rules, Setup,
    TickInput, View,
};

/// As a setup's details, opens the game with its cycles being placed.
pub(super) const PLACING: &str = "placing";

pub struct Cycles {
    pub(super) rules: CyclesRules,
    pub(super) numbers: &'static Numbers,
    pub(super) revision: &'static Revision,
    /// As the ladder has overruled them.
    pub(super) options: Options,
    pub(super) names: SeatNames,
    pub(super) has_own_map: bool,
    /// To be said once the game is on show.
    remark: Option<String>,
    pub(super) steering: Steering,
    pub(super) view: CyclesView,
    pub(super) mode: Mode,
    /// The player's rosters that the last gallery of races shows.
    pub(super) pictured: Vec<String>,
}

impl Cycles {
    fn take_seats(&mut self, seed: u32) {
        let drivers = self.options.drivers();
        self.names = SeatNames::new(&drivers, &self.rules.roster, self.options.rung);
        self.steering = Steering::new(drivers, ladder::style(self.options.rung), seed);
    }
}

impl Game for Cycles {
    type Kind = AsPlayed<Self>;
    type Options = Options;
    type Command = Command;
    type State = CyclesState;

    const ABOUT: &'static About<Command> = &ABOUT;

    fn open(setup: &Setup<Options>) -> Result<Self> {
        let revision = CATALOGUE.revision("", if setup.details == PLACING { "" } else { &setup.details })?;
        let Start { rules, has_own_map, remark } = start(setup, revision)?;
        let mut game = Self {
            rules,
            numbers: CATALOGUE.numbers(setup.version)?,
            revision,
            options: ladder::overruled(&setup.options),
            names: SeatNames::default(),
            has_own_map,
            remark,
            steering: Steering::new(Vec::new(), &Style::USUAL, setup.seed),
            view: CyclesView::default(),
            mode: Mode::Contest,
            pictured: Vec::new(),
        };
        game.view.is_neon = game.options.neon;
        game.take_seats(setup.seed);
        Ok(game)
    }

    fn opened(&mut self, host: &mut Host<Self>) {
        if let Some(remark) = self.remark.take() {
            host.say(&remark);
        }
        if host.is_replay {
            self.names.disown();
        }
        if host.setup.details == PLACING {
            host.setup.details.clear();
            screens::begin_placing(self, host);
        }
    }

    fn adjust(&mut self, options: &Options, _: &mut Host<Self>) -> Result<()> {
        self.options = ladder::overruled(options);
        self.view.is_neon = options.neon;
        Ok(())
    }

    fn state(&self) -> CyclesState {
        CyclesState::of(&self.rules)
    }
}

impl HasRules for Cycles {
    type Rules = CyclesRules;

    fn rules(&self) -> &CyclesRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut CyclesRules {
        &mut self.rules
    }
}

impl Played for Cycles {
    fn steer(&mut self, input: &mut TickInput, hands: Hands) {
        *input = match self.rules.duel() {
            Some(duel) => self.steering.steer(duel, input, hands),
            None => TickInput::default(),
        };
    }

    fn react(&mut self, events: Events, host: &mut Host<Self>) {
        self.view.react(&self.rules, &events);
        sounds::play(&events, self.steering.drivers(), |cue| host.cue(cue));
        if !host.is_autoplay {
            for rider in events.crashed {
                host.say(&screens::crash_report(self, rider));
            }
        }
        if self.rules.is_over() && self.rules.standing().outcome == Outcome::Won {
            ladder::keep_win(self.options.rung, host);
        }
    }

    fn rules_jumped(&mut self) {
        self.view.cut();
    }

    fn drop_plans(&mut self) {
        self.steering.forget();
    }

    fn is_due(&self, seat: usize) -> bool {
        self.rules
            .duel()
            .is_some_and(|duel| seat < MAX_SEATS && duel.arena.riding().contains(seat) && duel.is_due(seat))
    }

    fn take_over(&mut self, host: &mut Host<Self>) {
        if self.steering.people() == 0 {
            host.setup.options.rider1 = RiderKind::Person;
            self.options.rider1 = RiderKind::Person;
        }
        self.take_seats(host.setup.seed);
    }

    fn pace(&self) -> u32 {
        match self.rules.duel() {
            Some(duel) => self.steering.pace(duel),
            None => self.options.pace.percent(),
        }
    }

    fn revision(&self) -> Option<&'static Revision> {
        Some(self.revision)
    }
}

impl View for Cycles {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let look = &self.view.look(look);
        let shown = match &self.mode {
            Mode::Contest => &self.rules,
            Mode::Placing(placing) => &placing.editor.preview(self.numbers),
        };
        self.view.draw_arena(frame, look, shown);
        if let Mode::Placing(placing) = &self.mode
            && let Some(entry) = placing.editor.selected()
        {
            self.view.draw_selection(frame, look, entry.at);
        }
        if !look.figure {
            self.view.draw_captions(frame, look, shown, &self.names);
        }
    }

    fn draw_ghost(&mut self, ghost: &Self, frame: &mut Frame, look: &Look) {
        self.view.draw_ghost(frame, &self.view.look(look), &ghost.rules);
    }

    fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        self.view.layout().map(|layout| layout.block(cells))
    }

    fn drop_pictures(&mut self) {
        self.view.cut();
    }

    fn animate(&mut self) -> bool {
        self.view.animate()
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        match pictures::staged(self, picture) {
            Some(mut game) => game.draw(frame, &Look { ratio: look.ratio * 0.6, blend: 1.0, figure: true, ..*look }),
            None => frame.clear(look.palette.field),
        }
    }
}
