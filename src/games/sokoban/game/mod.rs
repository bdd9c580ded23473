//! Sokoban as the engine sees it. Each file beside this one adds one side of the game.

mod editing;
mod guidance;
mod moves;
mod navigation;
mod panels;
mod pointer;
mod position;
mod watching;

use self::guidance::{Job, Wish};
use self::pointer::Grip;
pub use self::position::open;
use self::watching::Watch;
use super::board::{BOX, Direction, GOAL};
use super::editor::Editor;
use super::pack::{Origin, Pack};
use super::rules::Play;
use super::stage::Stage;
use super::view::{Mark, Motion, View};
use crate::engine::text::quote;
use crate::engine::{
    Button, Ending, Error, Frame, Game, Gesture, Hands, Host, Icon, Input, Look, Object, Options, Pointer, Progress,
    Purpose, Result, Setup, StateHash,
};

struct Sokoban {
    pack: Pack,
    stage: Stage,
    /// Another set, while the level picker shows it.
    browsing: Option<Pack>,
    /// The kept collection that a resumed level belongs to, until the records can be read.
    resumed_from: Option<String>,
    /// The draft outlives a visit to the editor.
    editor: Option<Editor>,
    editing: bool,
    watch: Option<Watch>,
    job: Option<Job>,
    view: View,
    thumbnails: View,
    motion: Motion,
    /// `tick` has moved the picture on since `animate` last came.
    ticked: bool,
    warns: bool,
    /// How many endless sets have been begun, so that each differs from the last.
    orders: u32,
    autoplay: bool,
    moment: Moment,
}

/// What holds only for the present position.
#[derive(Default)]
struct Moment {
    grip: Grip,
    hint: Option<(usize, Direction)>,
    /// The box that makes the position hopeless, and whether the player has been told.
    stuck: Option<usize>,
    warned: bool,
    /// Autoplay's moves, the next one last.
    script: Vec<Direction>,
    /// Ticks since autoplay last moved.
    idle: u32,
    /// Autoplay found no solution.
    stumped: bool,
    /// The level's title and comment have been shown.
    introduced: bool,
    /// The win beat an earlier one.
    new_best: bool,
    /// The last stage has been won, and the player has gone on.
    finale: bool,
}

fn step_ticks(options: &Options) -> u32 {
    [10, 6, 4][options.choice("speed")]
}

impl Sokoban {
    fn new(pack: Pack, stage: Stage, options: &Options) -> Self {
        Self {
            motion: Motion::new(stage.board(), step_ticks(options)),
            pack,
            stage,
            browsing: None,
            resumed_from: None,
            editor: None,
            editing: false,
            watch: None,
            job: None,
            view: View::default(),
            thumbnails: View::default(),
            ticked: false,
            warns: options.is_on("warn"),
            orders: 0,
            autoplay: false,
            moment: Moment::default(),
        }
    }

    fn open_editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.editing)
    }

    fn play_command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        match name {
            "undo" | "redo" => self.travel(name == "redo", host),
            "rewind" => self.rewind(number(arg), host),
            "hint" => self.ask(Wish::Hint, host),
            "solve" => self.ask(Wish::Solution, host),
            "next" | "previous" => self.turn_page(name == "next", host)?,
            "paint" if self.is_over() => self.turn_page(true, host)?,
            "paint" => host.play(),
            "details" => host.show(self.details_panel(host)),
            "watch" => self.watch_stored(arg, host)?,
            "copy-moves" => host.export("moves.txt", &self.stage.play.lurd()),
            "enter-moves" => host.show(panels::moves_form()),
            "enter-moves!" => self.enter_moves(arg, host)?,
            "export" => host.export("level.sok", &self.level_with_solution()),
            "edit" => self.begin_editing(host),
            _ => return Err(Error::new(format!("there is no command {}", quote(name)))),
        }
        Ok(())
    }
}

/// A button's argument; 0 if it is no number.
fn number(arg: &str) -> usize {
    arg.trim_ascii().parse::<u32>().unwrap_or(0) as usize
}

impl Game for Sokoban {
    fn tick(&mut self, _: &Input, host: &mut Host) {
        self.introduce(host);
        if self.motion.is_on_route() {
            self.motion.continue_route(host);
            if !self.motion.is_on_route() {
                self.arrive(host);
            }
        } else if self.watch.is_some() {
            self.play_back(host);
        } else if self.autoplay && !self.editing {
            self.play_alone(host);
        }
        self.ticked = true;
        if !self.motion.advance() && self.moment.idle > 0 {
            host.unchanged();
        }
    }

    fn animate(&mut self) -> bool {
        if std::mem::take(&mut self.ticked) { self.motion.is_lively() } else { self.motion.advance() }
    }

    fn is_resting(&self) -> bool {
        self.moment.introduced && !self.motion.is_moving() && !self.watch.as_ref().is_some_and(|watch| watch.running)
    }

    fn steer(&mut self, _: &mut Input, hands: Hands) {
        self.autoplay = hands.autoplay;
    }

    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        if let Some(editor) = self.editor.as_ref().filter(|_| self.editing) {
            let flaw = editor.flaw().and_then(|flaw| flaw.cell).map(|cell| (cell, Mark::Warning));
            let marks: Vec<_> = flaw.into_iter().chain(editor.cursor.map(|cell| (cell, Mark::Chosen))).collect();
            return self.view.draw_plan(frame, &editor.plan, true, &marks, look);
        }
        let mut marks = self.moment.grip.marks(self.stage.board());
        if !self.motion.is_on_route() {
            marks.extend(self.moment.hint.map(|(cell, direction)| (cell, Mark::Hint(direction))));
            marks.extend(self.moment.stuck.filter(|_| self.motion.is_ready()).map(|cell| (cell, Mark::Warning)));
        }
        self.view.draw_play(frame, &self.motion, &marks, look);
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        match self.browsing.as_ref().unwrap_or(&self.pack).level(picture as usize).map(|level| &level.board) {
            Ok(Ok(board)) => self.thumbnails.draw_plan(frame, board, false, &[], look),
            _ => self.thumbnails.draw_plan(frame, &super::board::Plan::new(1, 1), false, &[(0, Mark::Warning)], look),
        }
    }

    fn hash(&self, hash: &mut StateHash) {
        // An open editor shares its draft, so that is what a link must agree with.
        match self.open_editor().and_then(|editor| editor.level().ok()?.board.ok()) {
            Some(draft) => Play::new(&draft).add_to(hash),
            None => self.stage.play.add_to(hash),
        }
    }

    fn state(&self, state: Object) -> Object {
        let state = self.stage.play.describe(state, self.stage.number, &self.stage.level.title);
        let facing = self.stage.play.facing.name();
        let draft = self.open_editor().map(|editor| editor.plan.cropped().rows());
        state.with("facing", facing).with("hopeless", self.moment.stuck.is_some()).with("draft", draft)
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        if let Some(editor) = self.open_editor() {
            let count = |marks| editor.plan.find(marks).count().to_string();
            let status = editor.flaw().map_or("playable", |flaw| flaw.summary);
            return vec![("Boxes", count(BOX)), ("Goals", count(GOAL)), ("Level", status.into())];
        }
        let (play, number) = (&self.stage.play, self.stage.number);
        let many = self.pack.collection.levels.len() > 1;
        let mut stats = vec![
            ("Stage", if many { format!("{number}/{}", self.pack.last()) } else { number.to_string() }),
            ("Keys", play.keys().to_string()),
            ("Moves", play.moves().to_string()),
            ("Pushes", play.pushes().to_string()),
        ];
        stats.extend(self.stage.par.map(|(moves, pushes)| ("Par", format!("{moves}/{pushes}"))));
        stats
    }

    fn is_over(&self) -> bool {
        self.stage.play.is_solved() && !self.editing && self.watch.is_none() && !self.motion.is_on_route()
    }

    fn ending(&self) -> Ending {
        self.ending_card()
    }

    fn opened(&mut self, host: &mut Host) {
        self.rejoin_collection(host);
        if let Some(complaint) = self.pack.complaint() {
            host.say(&complaint);
        }
        self.show_position();
        if self.editing {
            host.pause();
        }
    }

    fn command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        if self.picker_command(name, arg, host)? {
            return Ok(());
        }
        let direction = Direction::ALL.into_iter().find(|direction| direction.name() == name);
        if self.editing {
            return self.editor_command(name, arg, direction, host);
        }
        if self.watch_command(name, arg, host) {
            return Ok(());
        }
        match direction {
            Some(direction) => self.press(direction, host),
            None => self.play_command(name, arg, host)?,
        }
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        if self.view.camera.steer(pointer) {
        } else if self.editing {
            self.paint(pointer, host);
        } else if self.watch.is_none() && !self.stage.play.is_solved() {
            self.point(pointer, host);
        } else {
            host.unchanged();
        }
    }

    fn gesture(&self) -> Gesture {
        if self.editing || self.moment.grip.holds_box() { Gesture::Drag } else { Gesture::Swipe }
    }

    fn cursor(&self) -> &'static str {
        if self.editing { "crosshair" } else { self.moment.grip.cursor(self.stage.board()) }
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn work(&mut self, host: &mut Host) -> Result<()> {
        self.continue_job(host)
    }

    fn progress(&self) -> Option<Progress> {
        self.job.as_ref()?.progress()
    }

    fn cancel(&mut self) {
        self.job = None;
    }

    fn restart(&mut self, _: &mut Host) -> bool {
        if !self.editing {
            self.stop_watching();
            self.stage.play.restart();
            self.show_position();
        }
        true
    }

    fn adjust(&mut self, options: &Options, _: &mut Host) -> Result<()> {
        (self.warns, self.motion.step_ticks) = (options.is_on("warn"), step_ticks(options));
        self.show_position();
        Ok(())
    }

    fn load(&mut self, text: &str, host: &mut Host) -> Result<()> {
        self.open_text(text, host)
    }

    fn capture(&self, setup: &mut Setup, purpose: Purpose) -> Result<()> {
        self.write_setup(setup, purpose)
    }

    fn edits_while_paused(&self) -> bool {
        self.editing
    }

    fn toolbar(&self) -> Vec<Button> {
        match (self.open_editor(), &self.watch) {
            (Some(editor), _) => editing::toolbar(editor),
            (_, Some(watch)) => watch.toolbar(&self.stage.play),
            _ if matches!(self.pack.origin, Origin::Draft) => {
                vec![Button::new("Back to the editor", "edit"), Button::new("Hint", "hint").icon(Icon::BULB)]
            }
            _ => Vec::new(),
        }
    }
}
