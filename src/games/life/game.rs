//! Life's parts, and their wiring to the engine.

use std::cell::RefCell;

use super::about::ABOUT;
use super::catalogue::Classic;
use super::files::{Details, Overrides, Reading, ShortestWriter};
use super::jobs::capture::{Capture, too_large};
use super::jobs::identify::Verdict;
use super::jobs::jump::{Cause, Jump};
use super::jobs::open::{Open, Origin};
use super::options::Options;
use super::rules::caption::Caption;
use super::rules::document::Document;
use super::rules::rule::Rule;
use super::rules::sim::{Moment, Universe};
use super::screens::{Command, Graph, Opening, Shelf, Speed, Tools, Tour, long_content};
use super::state::{LifeState, PatternState};
use super::view::{Playfield, pin};
use crate::engine::share::MOST_TEXT_BYTES;
use crate::engine::{About, AsEdited, Edited, File, Game, Host, Purpose, Result, Rng, Setup, Slices, StateHash, Steps};

pub struct Life {
    /// In a cell because even reading a pattern's state fills caches.
    pub(super) document: RefCell<Document>,
    pub(super) playfield: Playfield,
    pub(super) tools: Tools,
    pub(super) speed: Speed,
    /// The player's own speed and following, while a script's or the tour's are in their place.
    pub(super) own_pace: Option<(Speed, bool)>,
    /// Whether the run is heading for the generation at which the script pauses it.
    pub(super) is_stopping: bool,
    pub(super) graph: Graph,
    pub(super) shelf: Shelf,
    /// The built-in pattern that was last picked, as a page that names it would open it.
    pub(super) picked: Option<(Classic, Moment)>,
    pub(super) tour: Option<Tour>,
    /// The rule in the explorer.
    pub(super) explored: Rule,
    /// The last answer to "What is this?".
    pub(super) verdict: Option<Verdict>,
    pub(super) cause: Cause,
    /// What was last copied, as a file.
    pub(super) clipboard: String,
    pub(super) rng: Rng,
    /// Of a random fill, in percent.
    pub(super) density: u32,
    /// Of the cells that the last random fill of the whole board left, which are nobody's drawing.
    pub(super) soup_hash: u64,
    /// What the page's attributes ask of every file, until the player chooses a rule or world.
    pub(super) overrides: Overrides,
}

impl Game for Life {
    type Kind = AsEdited;
    type Options = Options;
    type Command = Command;
    type State = LifeState;

    const ABOUT: &'static About<Command> = &ABOUT;

    fn open(setup: &Setup<Options>) -> Result<Self> {
        Self::new(setup, None)
    }

    fn opened(&mut self, host: &mut Host<Self>) {
        match long_content(host.setup) {
            Some(text) => host.begin(Open::new(File::new("", text), self.overrides, Origin::Page)),
            None => self.start_if_scripted(host),
        }
    }

    fn adjust(&mut self, options: &Options, host: &mut Host<Self>) -> Result<()> {
        let pinned = pin::read(&options.view)?;
        let universe = &mut self.document.get_mut().universe;
        let (present, bounds) = (universe.rule(), universe.summary().bounds);
        let rule = options.wishes(present)?.apply(Rule { world: present.world, ..Rule::LIFE }, bounds).check()?;
        self.change_rule(rule, host)?;
        self.take_preferences(options);
        self.playfield.camera.pin(pinned);
        Ok(())
    }

    fn state(&self) -> LifeState {
        let universe = &mut self.document.borrow_mut().universe;
        let camera = &self.playfield.camera;
        let view = camera.pinned().unwrap_or_else(|| camera.visible()).edges();
        LifeState { pattern: PatternState::of(universe), engine: universe.engine(), view }
    }
}

impl Edited for Life {
    fn tick(&mut self, host: &mut Host<Self>) {
        let now = self.document.get_mut().universe.generation();
        let steps = self.speed.tick(now);
        // A pattern that cannot keep up runs as fast as it can, with no backlog.
        if steps.min(host.steps_left) == 0 || host.is_busy() {
            return host.unchanged();
        }
        self.playfield.begin_change(self.speed.change_ticks());
        if let Err(error) = self.run_on(steps, host) {
            host.say(error.message());
            host.pause();
        }
    }

    fn has_progress(&self) -> bool {
        let document = self.document.borrow();
        document.is_drawn_on || document.universe.generation() > document.past().start.generation
    }

    fn leave(&mut self, host: &mut Host<Self>) {
        self.keep_drawing(host);
    }

    fn restart(&mut self, host: &mut Host<Self>) {
        self.rng = Rng::new(host.next_seed);
        let document = self.document.get_mut();
        if document.drawing().is_some_and(|drawing| drawing.generation > document.past().start.generation) {
            self.keep_drawing(host);
        }
        let rule = self.document.get_mut().universe.rule();
        self.document.get_mut().restart();
        self.tell_of_earlier_rule(rule, host);
        self.tools.finish_placing(self.document.get_mut());
        self.speed = Speed::new(self.speed.interval, self.speed.stride, self.speed.doubling);
        self.fit_if_lost();
        self.note_population();
    }

    fn jump(&mut self, steps: u128, host: &mut Host<Self>) -> Result<bool> {
        self.drop_clock_generations();
        self.document.get_mut().advance(steps)?;
        self.cause = Cause::Player;
        self.playfield.begin_change(0);
        host.begin(Jump);
        Ok(true)
    }

    fn steps(&self) -> Steps {
        let document = self.document.borrow();
        let now = document.universe.generation().saturating_sub(document.past().start.generation);
        Steps { now, closing_ticks: self.speed.ticks_a_step(), ..Steps::default() }
    }

    fn seek(&mut self, step: u128, host: &mut Host<Self>) -> Result<()> {
        let document = self.document.get_mut();
        let generation = document.past().start.generation.saturating_add(step);
        if generation < document.past().earliest() {
            document.restart();
        }
        document.go_to(generation)?;
        self.playfield.cut();
        self.speed = Speed::new(self.speed.interval, self.speed.stride, self.speed.doubling);
        host.drop_job();
        self.compute(Cause::Player, host)
    }

    fn hash(&self, hash: &mut StateHash) {
        self.document.borrow_mut().universe.hash(hash);
    }

    fn capture(&self, setup: &mut Setup<Options>, purpose: Purpose) -> Result<()> {
        self.give_preferences(&mut setup.options);
        match purpose {
            Purpose::Options => {
                setup.options.set_overrides(Overrides::describing(self.document.borrow().universe.rule()))
            }
            Purpose::Embed if self.is_as_opened(setup) => {}
            Purpose::Embed | Purpose::Share | Purpose::Challenge => {
                let document = &mut *self.document.borrow_mut();
                let present = document.universe.moment();
                // The content carries the rule and the world.
                setup.options.set_overrides(Overrides::NONE);
                if let (Purpose::Embed, Some((classic, start))) = (purpose, &self.picked)
                    && *start == present
                {
                    setup.options.pattern = *classic;
                    setup.content = None;
                    return Ok(());
                }
                // Comments would make a link several times as long.
                let caption = Caption { remarks: String::new(), ..document.caption.clone() };
                let writer = ShortestWriter::new(present, &caption, MOST_TEXT_BYTES);
                setup.content = Some(writer.finish(&mut document.universe.tree).map_err(|_| too_large("share"))?);
                setup.details = Details::new(&self.playfield.camera.subject()).for_link();
                setup.options.pattern = Classic::FIRST;
            }
            Purpose::Save => {
                let mut capture = self.begin_save(&mut setup.options);
                while capture.work(&mut self.document.borrow_mut().universe.tree, setup)?.is_pending() {}
            }
        }
        Ok(())
    }

    fn capture_in_slices(&self, mut setup: Setup<Options>) -> Slices<Self, Setup<Options>> {
        let mut capture = self.begin_save(&mut setup.options);
        Box::new(move |life| {
            Ok(capture.work(&mut life.document.get_mut().universe.tree, &mut setup)?.map(|()| setup.clone()))
        })
    }
}

impl Life {
    /// A long content gives an empty board, until it is called again with the `reading` of that.
    pub(super) fn new(setup: &Setup<Options>, reading: Option<Reading>) -> Result<Self> {
        let mut universe = Universe::new(setup.options.memory, None);
        let Opening { snapshot, view, clipboard } = Opening::of_setup(&mut universe.tree, setup, reading)?;
        let mut life = Self {
            document: RefCell::new(Document::new(universe, snapshot)),
            playfield: Playfield::new(view),
            tools: Tools::default(),
            speed: Speed::default(),
            own_pace: None,
            is_stopping: false,
            graph: Graph::default(),
            shelf: Shelf::default(),
            picked: None,
            tour: None,
            explored: Rule::LIFE,
            verdict: None,
            cause: Cause::Clock,
            clipboard,
            rng: Rng::new(setup.seed),
            density: setup.options.density,
            soup_hash: 0,
            overrides: setup.options.overrides()?,
        };
        life.take_preferences(&setup.options);
        life.look_at(view);
        life.follow_script();
        // A speed that the page or a save gives comes before the script's.
        let (Options { interval, stride, doubling, .. }, usual) = (&setup.options, Options::default());
        if (*interval, *stride, *doubling) != (usual.interval, usual.stride, usual.doubling) {
            life.speed = Speed::new(*interval, *stride, *doubling);
        }
        life.playfield.camera.pin(pin::read(&setup.options.view)?);
        life.note_population();
        Ok(life)
    }

    /// Whether the board has the built-in pattern that the setup names, as it was at first.
    pub(super) fn is_as_opened(&self, setup: &Setup<Options>) -> bool {
        setup.content.is_none() && !self.document.borrow().can_undo()
    }

    pub(super) fn start_if_scripted(&mut self, host: &mut Host<Self>) {
        if self.document.get_mut().caption.script.starts && !host.is_figure {
            host.play();
        }
    }

    fn begin_save(&self, options: &mut Options) -> Capture {
        self.give_preferences(options);
        options.set_overrides(self.overrides);
        let details = Details::new(&self.playfield.camera.subject());
        Capture::new(self.document.borrow_mut().snapshot(), details, &self.clipboard)
    }

    fn take_preferences(&mut self, options: &Options) {
        self.speed = Speed::new(options.interval, options.stride, options.doubling);
        self.playfield.trails = options.trails;
        self.playfield.has_grid = options.grid;
        self.playfield.ages = options.ages;
        self.playfield.follows = options.follow;
        self.graph.is_shown = options.graph;
        self.density = options.density;
        self.document.get_mut().universe.prefer(options.engine.preferred());
    }

    /// Those that keys and buttons change.
    fn give_preferences(&self, options: &mut Options) {
        options.interval = self.speed.interval;
        options.stride = self.speed.stride;
        options.doubling = self.speed.doubling;
        options.trails = self.playfield.trails;
        options.ages = self.playfield.ages;
        options.follow = self.playfield.follows;
        options.graph = self.graph.is_shown;
    }
}
