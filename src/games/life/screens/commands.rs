//! What each command does, but for the edits.

use super::panels::{self, GoToForm};
use super::speed::{Speed, TOP_RUNG};
use super::{Command, Edit, Tool};
use crate::engine::text::grouped;
use crate::engine::{Error, Filled, Form, Host, Job, Notice, Phase, Result};
use crate::games::life::Life;
use crate::games::life::catalogue::Classic;
use crate::games::life::files::numbers::generation_count;
use crate::games::life::jobs::export::Export;
use crate::games::life::jobs::identify::{Identify, Subject, Verdict};
use crate::games::life::jobs::jump::Cause;
use crate::games::life::rules::rule::Rule;

/// The magnification of one press of a zoom key.
const ZOOM_STEP: f32 = 1.5;
/// The ticks that a step by hand takes to show.
const STEP_TICKS: u32 = 6;

impl Life {
    /// Whether a command has any use just now.
    pub(super) fn applies(&self, command: Command) -> bool {
        let document = &mut *self.document.borrow_mut();
        match command {
            Command::Edit(Edit::Cut | Edit::Copy | Edit::Rotate | Edit::FlipAcross | Edit::FlipDown) => {
                document.selection().is_some()
            }
            Command::Edit(Edit::Paste) => !self.clipboard.is_empty(),
            Command::Edit(Edit::Clear) => !document.universe.is_empty() || document.universe.generation() > 0,
            Command::Identify => !document.universe.is_empty(),
            Command::ShowStates | Command::UseState(_) => document.universe.rule().states() > 2,
            // More states have colours of their own.
            Command::ToggleTrails | Command::ToggleAges => document.universe.rule().states() == 2,
            _ => true,
        }
    }

    pub(super) fn obey(&mut self, command: Command, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        let document = self.document.get_mut();
        let camera = &mut self.playfield.camera;
        let (generation, rule) = (document.universe.generation(), document.universe.rule());
        match command {
            Command::RunOrPause if host.phase == Phase::Playing => host.pause(),
            Command::RunOrPause => host.play(),
            Command::Step => self.go_to(generation.saturating_add(1), host)?,
            Command::StepBack if generation == document.past().start.generation => host.pause(),
            Command::StepBack => self.go_to(generation - 1, host)?,
            Command::ShowGoTo => host.show(panels::go_to(generation)),
            Command::GoTo => {
                self.go_to(generation_count(&GoToForm::default().with(&filled.fields)?.generation)?, host)?
            }
            Command::Faster => self.set_speed(self.speed.rung() + 1, host),
            Command::Slower => self.set_speed(self.speed.rung().saturating_sub(1), host),
            Command::SetSpeed => self.set_speed(filled.slider, host),
            Command::Pan(direction) => {
                let [right, down] = direction.offset().map(|step| step * (camera.middle().y / 6));
                camera.pan(right, down);
                self.playfield.follows = false;
            }
            Command::ZoomIn => camera.zoom(ZOOM_STEP, camera.middle()),
            Command::ZoomOut => camera.zoom(1.0 / ZOOM_STEP, camera.middle()),
            Command::Fit => self.fit(),
            Command::ToggleTrails => {
                self.playfield.trails = !self.playfield.trails;
                host.say(if self.playfield.trails { "Trails on" } else { "Trails off" });
            }
            Command::ToggleAges => {
                self.playfield.ages = !self.playfield.ages;
                host.say(if self.playfield.ages { "Young cells are green, then blue" } else { "Colour by age off" });
            }
            Command::ToggleGraph if camera.is_narrow() => host.show(self.graph.panel()),
            Command::ToggleGraph => self.graph.is_shown = !self.graph.is_shown,
            Command::UseTool(tool) => {
                self.tools.choose(tool);
                if tool != Tool::Select {
                    document.select(None);
                }
            }
            Command::SelectAll => {
                let all = document.universe.summary().bounds;
                document.select(if document.selection() == all { None } else { all });
            }
            Command::Deselect => document.select(None),
            Command::WatchGun => {
                self.open_classic(Classic::FIRST, host)?;
                host.play();
            }
            Command::StartDrawing => self.start_drawing(host)?,
            Command::ShowClassics => self.show_classics(self.shelf, host)?,
            Command::Browse(shelf) => self.show_classics(shelf, host)?,
            Command::PickClassic(place) => self.pick_classic(Classic::at(place.into()), host)?,
            Command::ShowTourStop(index) => self.show_tour_stop(index, host)?,
            Command::WatchTourStop { stop, choice } => self.watch_tour_stop(stop, choice, host)?,
            Command::EndTour => self.end_tour(host),
            Command::Explore(order) => self.explore(order, filled, host)?,
            Command::ShowStates => host.show(panels::states(&rule, self.tools.pencil(&rule))),
            Command::UseState(state) => {
                self.tools.state = state;
                self.obey(Command::UseTool(Tool::Draw), filled, host)?;
            }
            Command::Identify => {
                let mut subject = document.universe.moment();
                if document.selection().is_some() {
                    subject.cells = document.selected_cells_in_place()?;
                }
                let subject = Subject::new(&mut document.universe.tree, &subject)?;
                self.begin_instead_of_jump(Identify::new(subject), host);
            }
            Command::StampFound(index) => {
                if let Some(verdict) = &self.verdict {
                    let tree = &mut document.universe.tree;
                    let object = verdict.object(tree, index.into())?;
                    let cells = tree.convert(&object.cells, &object.rule, &rule)?;
                    self.stamp(&cells, host)?;
                }
            }
            Command::CopyApgcode => {
                if let Some(Verdict { apgcode: Some(code), .. }) = &self.verdict {
                    host.notify(Notice::Copy { text: code.clone() });
                    host.say("Copied");
                }
            }
            Command::ShowExport => host.show(panels::export(&rule)),
            Command::Export(format) => {
                let export = Export::new(document, format)?;
                self.begin_instead_of_jump(export, host);
            }
            Command::Edit(edit) => self.edit(edit, host)?,
        }
        Ok(())
    }

    /// Pauses, and sets out for a generation.
    fn go_to(&mut self, generation: u128, host: &mut Host<Self>) -> Result<()> {
        let document = self.document.get_mut();
        let (start, earliest) = (document.past().start.generation, document.past().earliest());
        let rule = document.universe.rule();
        if generation < start {
            return Err(Error::new(format!("This pattern starts at generation {}", grouped(start))));
        } else if start < generation && generation < earliest {
            let (start, earliest) = (grouped(start), grouped(earliest));
            return Err(Error::new(format!(
                "The past before generation {earliest} was not kept. Restart goes back to generation {start}"
            )));
        }
        let drawing = document.drawing_after(generation);
        self.keep(drawing, host);
        let document = self.document.get_mut();
        if generation < earliest {
            document.restart();
        }
        host.pause();
        self.playfield.begin_change(STEP_TICKS);
        document.go_to(generation)?;
        self.tell_of_earlier_rule(rule, host);
        self.compute(Cause::Player, host)
    }

    /// Going back retraces a change of rule, as it does any other edit.
    pub(in crate::games::life) fn tell_of_earlier_rule(&self, later: Rule, host: &mut Host<Self>) {
        let rule = self.document.borrow().universe.rule();
        if rule != later {
            host.say(&format!("The rule was {rule} then"));
        }
    }

    fn set_speed(&mut self, rung: u32, host: &mut Host<Self>) {
        self.speed = Speed::at_rung(rung.min(TOP_RUNG));
        self.own_pace = None;
        self.document.get_mut().caption.script.generations_a_step.set(None);
        self.drop_clock_generations();
        host.say(&self.speed.describe());
    }

    /// A game has one job at a time, so the generations that another was computing are given up.
    pub(super) fn begin_instead_of_jump(&mut self, job: impl Job<Self> + 'static, host: &mut Host<Self>) {
        self.document.get_mut().universe.cancel();
        host.begin(job);
    }
}
