//! Between the game and its setup: attributes and content in, links and saves out.

use std::cell::RefCell;

use super::about::WORLDS;
use super::document::Document;
use super::formats::{Pattern, coordinate, write_shortest};
use super::graph::Graph;
use super::library::CLASSICS;
use super::rect::Rect;
use super::rule::{MAX_SIDE, Rule, Topology, World};
use super::sim::tree::Tree;
use super::sim::{Engine, Moment, Universe};
use super::speed::Speed;
use super::view::View;
use super::{Life, Task};
use crate::engine::{Error, Game, Options, Purpose, Result, Rng, Setup};

/// The size of a torus or box that is given none, unless the pattern needs more.
const USUAL_SIZE: [u32; 2] = [64, 48];
/// The most that a shared text holds.
const MAX_SHARED_BYTES: usize = 2_000_000;

/// What the `rule`, `world` and `size` options say. Each that is given overrides a file's own.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    rule: Option<Rule>,
    topology: Option<Topology>,
    size: Option<[u32; 2]>,
}

impl Overrides {
    fn new(options: &Options) -> Result<Self> {
        let given = |name| !options.text(name).is_empty();
        let (width, height) = options.size("size");
        Ok(Self {
            rule: given("rule").then(|| Rule::parse(options.text("rule"))).transpose()?,
            topology: given("world")
                .then(|| [Topology::Plane, Topology::Torus, Topology::Box][options.choice("world")]),
            size: given("size").then_some([width as u32, height as u32]),
        })
    }

    /// The rule for a pattern of these bounds whose own rule is `own`.
    fn apply(self, own: Rule, bounds: Option<Rect>) -> Rule {
        let rule = self.rule.unwrap_or(own);
        let world = if rule.world.is_bounded() { rule.world } else { own.world };
        let implied = if self.size.is_some() && !world.is_bounded() { Topology::Torus } else { world.topology };
        let size = self.size.unwrap_or(if world.is_bounded() { world.size } else { size_for(bounds) });
        Rule { world: World::new(self.topology.unwrap_or(implied), size), ..rule }
    }

    pub fn place(self, tree: &mut Tree, pattern: &Pattern, usual: Rule) -> Result<Moment> {
        let bounds = tree.summary(&pattern.cells).bounds;
        pattern.place(tree, self.apply(pattern.rule.unwrap_or(usual), bounds))
    }
}

/// A world that holds these cells, where they are or centred.
fn size_for(bounds: Option<Rect>) -> [u32; 2] {
    let [left, top, right, bottom] = bounds.map_or([0; 4], |bounds| bounds.edges());
    let side = |first: i128, last: i128, usual: u32| match last - first < usual.into() {
        true => usual,
        false => (first.abs().max(last + 1) * 2).min(MAX_SIDE.into()) as u32,
    };
    [side(left, right, USUAL_SIZE[0]), side(top, bottom, USUAL_SIZE[1])]
}

/// What to show of a pattern that has just been opened: all of its world, or itself and some room.
pub fn stage(tree: &mut Tree, moment: &Moment) -> Rect {
    let bounds = tree.summary(&moment.cells).bounds.unwrap_or(Rect::cell([0, 0]));
    let around = bounds.grown(bounds.extent() / 16 + 8);
    let (world, [width, height]) = (moment.rule.world.rect(), moment.rule.world.size);
    let (across, down) = (if width > 0 { world } else { around }, if height > 0 { world } else { around });
    let stage = Rect { left: across.left, right: across.right, top: down.top, bottom: down.bottom };
    // In a vast world, the pattern matters more than the walls.
    let is_lost = !moment.cells.is_empty() && stage.extent() > 256.max(around.extent() * 4);
    (if is_lost { around } else { stage.grown(1) }).overlap(&Rect::ALL).unwrap_or(Rect::ALL)
}

impl Life {
    pub fn open(setup: &Setup) -> Result<Box<dyn Game>> {
        let options = &setup.options;
        let overrides = Overrides::new(options)?;
        let mut universe = Universe::new(options.int("memory") as u32, None);
        let tree = &mut universe.tree;
        let classic = &CLASSICS[options.choice("pattern")];
        let mut pattern = Pattern::read(tree, setup.content.as_deref().unwrap_or(classic.text))?;
        let mut placed = overrides.place(tree, &pattern, Rule::LIFE);
        if setup.content.is_none() && classic.id == CLASSICS[0].id {
            // A world too small for the gun opens on a glider, or on nothing.
            for text in ["#N Glider\nbo$2bo$3o!", "b!"] {
                if placed.is_err() {
                    pattern = Pattern::read(tree, text)?;
                    placed = overrides.place(tree, &pattern, Rule::LIFE);
                }
            }
        }
        let moment = placed?;
        let (view, start) = setup.position.split_once('\n').unwrap_or((&setup.position, ""));
        let subject = match tree.summary(&moment.cells).bounds {
            _ if !view.is_empty() => read_view(view)?,
            Some(bounds) if setup.content.is_none() && !moment.rule.world.is_bounded() => classic.stage(&bounds),
            _ => stage(tree, &moment),
        };
        let start = match start {
            "" => moment.clone(),
            text => Pattern::read(tree, text).and_then(|start| Overrides::default().place(tree, &start, Rule::LIFE))?,
        };
        let mut document = Document::new(universe, start, pattern.name);
        document.amend(moment)?;
        let mut life = Self {
            document: RefCell::new(document),
            view: View::new(subject),
            editor: Default::default(),
            speed: Speed::default(),
            graph: Graph::default(),
            task: Task::Clock,
            clipboard: String::new(),
            rng: Rng::new(setup.seed),
            density: 0,
            follows: false,
            overrides,
            usual_rule: Rule::LIFE,
        };
        life.take_preferences(options);
        life.note_population();
        Ok(Box::new(life))
    }

    fn take_preferences(&mut self, options: &Options) {
        self.speed =
            Speed::new(options.int("interval") as u32, options.int("stride") as u32, options.is_on("doubling"));
        (self.view.trails, self.graph.is_shown) = (options.is_on("trails"), options.is_on("graph"));
        (self.follows, self.density) = (options.is_on("follow"), options.int("density") as u32);
        self.document.get_mut().universe.prefer(Engine::named(options.text("engine")));
    }

    /// Applies changed options. Returns whether a smaller world cut off any cells.
    pub(super) fn change_options(&mut self, old: &Options, new: &Options) -> Result<bool> {
        let document = self.document.get_mut();
        let mut wishes = Overrides::new(new)?;
        let is_same = |name| old.text(name) == new.text(name);
        if wishes.rule.is_some_and(|rule| rule.world.is_bounded()) && is_same("world") && is_same("size") {
            (wishes.topology, wishes.size) = (None, None);
        }
        let (before, summary) = (document.universe.moment(), document.universe.summary());
        let rule = wishes.apply(Rule { world: before.rule.world, ..Rule::LIFE }, summary.bounds).check()?;
        if rule != before.rule {
            let mut moment = Moment { rule, ..before.clone() };
            // A pattern that the new walls would cut is brought to the middle.
            if let Some(bounds) = summary.bounds.filter(|bounds| !rule.world.rect().contains(bounds)) {
                moment.cells = document.universe.tree.shift(&moment.cells, bounds.centring())?;
            }
            document.begin_action();
            document.amend(moment.clone())?;
            if rule.world != before.rule.world {
                document.selection = None;
                self.view.camera.fit(stage(&mut document.universe.tree, &moment));
            }
            (self.overrides, self.usual_rule) = (Overrides::default(), rule);
        }
        let has_lost_cells = document.universe.population() != summary.population;
        self.take_preferences(new);
        Ok(has_lost_cells)
    }

    pub(super) fn write_setup(&self, setup: &mut Setup, purpose: Purpose) -> Result<()> {
        let document = &mut *self.document.borrow_mut();
        let switch = |is_on| if is_on { "on" } else { "off" };
        let options = &mut setup.options;
        options.set("interval", &self.speed.interval.to_string())?;
        options.set("stride", &self.speed.stride.to_string())?;
        options.set("doubling", switch(self.speed.doubling))?;
        options.set("trails", switch(self.view.trails))?;
        options.set("graph", switch(self.graph.is_shown))?;
        options.set("follow", switch(self.follows))?;
        if purpose == Purpose::Options {
            let rule = document.universe.rule();
            let [width, height] = if rule.world.is_bounded() { rule.world.size } else { USUAL_SIZE };
            options.set("rule", &rule.on_plane().to_string())?;
            options.set("world", WORLDS[rule.world.topology as usize].0)?;
            return options.set("size", &format!("{width}x{height}"));
        }
        // The content carries the rule and the world.
        ["rule", "world", "size", "pattern"].into_iter().try_for_each(|name| options.set(name, ""))?;
        let (present, start) = (document.universe.moment(), document.start().clone());
        let mut write =
            |moment| write_shortest(&mut document.universe.tree, moment, &document.name, MAX_SHARED_BYTES - 200);
        let content = write(if purpose == Purpose::Embed { &start } else { &present });
        // What a pattern has grown to may be too large to keep; what it grew from is better than nothing.
        setup.content = Some(if purpose == Purpose::Save { content.or_else(|_| write(&start))? } else { content? });
        let Rect { left, top, right, bottom } = self.view.camera.subject();
        setup.position = format!("{left} {top} {right} {bottom}");
        if purpose == Purpose::Save && start != present {
            setup.position += &format!("\n{}", write(&start).unwrap_or_default());
        }
        Ok(())
    }
}

fn read_view(text: &str) -> Result<Rect> {
    let mut edges = text.split(' ').map(coordinate);
    let mut read =
        || Some(Rect { left: edges.next()??, top: edges.next()??, right: edges.next()??, bottom: edges.next()?? });
    read().and_then(|rect| rect.overlap(&Rect::ALL)).ok_or_else(|| Error::new("the shared view is damaged"))
}
