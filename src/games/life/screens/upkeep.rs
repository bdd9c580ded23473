//! What several commands have in common: computing generations, changing the rule, and keeping up the view and the graph.

use crate::engine::{Host, Result};
use crate::games::life::Life;
use crate::games::life::files::Overrides;
use crate::games::life::jobs::jump::{Cause, Jump};
use crate::games::life::rules::rule::Rule;
use crate::games::life::view::framing;

impl Life {
    /// Goes on under another rule or in another world, which from then on no attribute overrides.
    pub(in crate::games::life) fn change_rule(&mut self, rule: Rule, host: &mut Host<Self>) -> Result<()> {
        let document = self.document.get_mut();
        let (present, before) = (document.universe.rule(), document.universe.summary().population);
        if rule == present {
            return Ok(());
        }
        let drawing = document.drawing().cloned();
        document.change_rule(rule)?;
        self.overrides = Overrides::NONE;
        self.tools.state = 1;
        if document.universe.summary().population != before {
            self.keep(drawing, host);
            host.say("Cells that the new rule or world has no place for were removed; Undo brings them back");
        }
        if rule.world != present.world {
            self.fit();
        }
        Ok(())
    }

    /// Computes the generations that the document has been asked for: at once, or as a job if they take longer.
    pub(in crate::games::life) fn compute(&mut self, cause: Cause, host: &mut Host<Self>) -> Result<()> {
        self.cause = cause;
        self.compute_slice()?;
        if self.document.get_mut().universe.is_busy() {
            host.begin(Jump);
        }
        Ok(())
    }

    pub(in crate::games::life) fn compute_slice(&mut self) -> Result<()> {
        let result = self.document.get_mut().work();
        if !self.document.get_mut().universe.is_busy() {
            self.note_population();
        }
        result
    }

    pub(in crate::games::life) fn drop_clock_generations(&mut self) {
        if self.cause == Cause::Clock {
            self.document.get_mut().universe.cancel();
        }
    }

    pub(in crate::games::life) fn note_population(&mut self) {
        let universe = &mut self.document.get_mut().universe;
        self.graph.note(universe.generation(), universe.population().saturated());
    }

    pub(in crate::games::life) fn fit(&mut self) {
        let universe = &mut self.document.get_mut().universe;
        self.playfield.camera.fit(framing(universe.summary().bounds, universe.rule().world));
    }

    pub(in crate::games::life) fn fit_if_lost(&mut self) {
        if self
            .document
            .get_mut()
            .universe
            .summary()
            .bounds
            .is_some_and(|bounds| self.playfield.camera.has_lost(&bounds))
        {
            self.fit();
        }
    }
}
