//! Holds the shooter's parts, and hands each what it may touch.

use super::catalogue::{CATALOGUE, STAGES};
use super::options::Options;
use super::pilot::Autopilot;
use super::rules::geometry::{HEIGHT, WIDTH};
use super::rules::{Events, Launch, World};
use super::screens::{Course, Helm, ShooterCommand};
use super::state::ShooterState;
use super::view::{Presenter, draw_portrait, sound};
use super::{about, files};
use crate::engine::{
    About, AsPlayed, Frame, Game, Hands, HasRules, Host, Listing, Look, Played, Rect, Result, Revision, Setup, Size,
    TickInput, View,
};

pub static LISTING: Listing = Listing::of::<Shooter>();

pub struct Shooter {
    pub(super) world: World,
    pub(super) course: Course,
    pub(super) helm: Helm,
    autopilot: Autopilot,
    presenter: Presenter,
    /// A player's own stage may use its enemies too.
    built_in: &'static Revision,
}

impl Game for Shooter {
    type Kind = AsPlayed<Self>;
    type Options = Options;
    type Command = ShooterCommand;
    type State = ShooterState;

    const ABOUT: &'static About<ShooterCommand> = about::ABOUT;

    fn open(setup: &Setup<Options>) -> Result<Self> {
        let Options { difficulty, weapon, .. } = setup.options;
        let tuning = CATALOGUE.numbers(setup.version)?;
        let built_in = CATALOGUE.revision(STAGES, &setup.details)?;
        let (mut script, course) = match &setup.content {
            Some(text) => (files::read_own(built_in, text, difficulty)?, Course::Own),
            None => (files::read_campaign(built_in, difficulty)?, Course::BuiltIn { furthest: 0 }),
        };
        script.has_no_ship = !setup.options.hud;
        script.harmless |= script.has_no_ship;
        let mode = setup.options.mode_for(&script)?;
        Ok(Self {
            world: World::new(Launch { tuning, script, mode, difficulty, weapon, seed: setup.seed }),
            course,
            helm: Helm::default(),
            autopilot: Autopilot::default(),
            presenter: Presenter::default(),
            built_in,
        })
    }

    fn state(&self) -> ShooterState {
        ShooterState::from(&self.world)
    }
}

impl HasRules for Shooter {
    type Rules = World;

    fn rules(&self) -> &World {
        &self.world
    }

    fn rules_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Played for Shooter {
    fn steer(&mut self, input: &mut TickInput, hands: Hands) {
        if self.world.script.has_no_ship {
            *input = TickInput::default();
        } else if hands.autoplay {
            *input = self.autopilot.controls(&self.world).as_keys();
        } else {
            self.helm.steer(&self.world, input);
        }
    }

    fn react(&mut self, events: Events, host: &mut Host<Self>) {
        self.presenter.follow(&self.world, &events);
        sound::cues(&events).for_each(|cue| host.cue(cue));
        self.course.note_progress(&self.world, host);
    }

    fn rules_jumped(&mut self) {
        self.helm = Helm::default();
        self.presenter.jumped(&self.world);
    }

    fn revision(&self) -> Option<&'static Revision> {
        Some(self.built_in)
    }
}

impl View for Shooter {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        self.presenter.draw(&self.world, frame, look);
    }

    fn frame_size(&self, _room: Size) -> Option<Size> {
        Some(Size::new(WIDTH, HEIGHT))
    }

    fn animate(&mut self) -> bool {
        self.presenter.animate()
    }

    /// Its cells are the field's pixels.
    fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        Some(cells)
    }

    fn drop_pictures(&mut self) {
        self.presenter.drop_pictures();
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, _look: &Look) {
        let script = &self.world.script;
        if let Some(checkpoint) = script.checkpoints().nth(picture as usize) {
            draw_portrait(frame, script, checkpoint);
        }
    }
}
