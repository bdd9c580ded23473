//! Holds the shooter's parts, and hands each what it may touch.

use std::rc::Rc;

use super::catalogue::{CATALOGUE, content_name};
use super::options::Options;
use super::pilot::Autopilot;
use super::rules::script::{Difficulty, Script};
use super::rules::{Events, Launch, Mode, World};
use super::screens::{Course, Helm, Log, Picture, ShooterCommand};
use super::state::ShooterState;
use super::view::{Presenter, sound};
use super::{about, files};
use crate::engine::{
    About, AsPlayed, Frame, Game, Hands, HasRules, Host, Listing, Look, Played, Rect, Result, Revision, Screens, Setup,
    Size, TickInput, View,
};

pub static LISTING: Listing = Listing::of::<Shooter>();

pub struct Shooter {
    pub(super) world: World,
    pub(super) course: Course,
    pub(super) helm: Helm,
    pub(super) continues: u8,
    /// The player's log of the attack that they last met.
    pub(super) last_attack: Option<Log>,
    pub(super) presenter: Presenter,
    autopilot: Autopilot,
    /// A player's own stage may use its enemies too.
    built_in: &'static Revision,
}

/// Also gives the built-in content that it has read.
fn prepare(setup: &Setup<Options>) -> Result<(Launch, &'static Revision)> {
    let Options { difficulty, weapon, ship, hud, .. } = setup.options;
    let field = setup.options.field_for(setup.content.as_deref());
    let tuning = CATALOGUE.numbers(setup.version)?.of(field, ship);
    let built_in = CATALOGUE.revision(content_name(field), &setup.details)?;
    let mut script = match &setup.content {
        Some(text) => files::read_own(built_in, text, difficulty)?,
        None => files::read_campaign(built_in, difficulty)?,
    };
    script.has_no_ship = !hud;
    script.harmless |= script.has_no_ship;
    let mode = setup.options.mode_for(&script, field)?;
    Ok((Launch { tuning, script: Rc::new(script), mode, difficulty, weapon, seed: setup.seed }, built_in))
}

/// A built-in game by the newest rules, for a gallery to list or draw.
pub(super) fn launch(options: &Options) -> Result<Launch> {
    let version = Shooter::ABOUT.catalogue.newest_version();
    let setup = Setup { seed: 1, options: options.clone(), content: None, details: String::new(), version };
    Ok(prepare(&setup)?.0)
}

pub(super) fn upright_campaign(difficulty: Difficulty) -> Result<Rc<Script>> {
    Ok(launch(&Options { difficulty, ..Options::default().upright() })?.script)
}

impl Game for Shooter {
    type Kind = AsPlayed<Self>;
    type Options = Options;
    type Command = ShooterCommand;
    type State = ShooterState;

    const ABOUT: &'static About<ShooterCommand> = about::ABOUT;

    fn open(setup: &Setup<Options>) -> Result<Self> {
        let (launch, built_in) = prepare(setup)?;
        Ok(Self {
            world: World::new(launch),
            course: if setup.content.is_some() { Course::Own } else { Course::BuiltIn { furthest: 0 } },
            continues: setup.options.continues,
            last_attack: None,
            helm: Helm::default(),
            autopilot: Autopilot::default(),
            presenter: Presenter::default(),
            built_in,
        })
    }

    fn is_practice(&self) -> bool {
        matches!(self.world.mode, Mode::Practice(_))
    }

    fn opened(&mut self, host: &mut Host<Self>) {
        self.presenter.is_figure = host.is_figure;
        self.presenter.best = self.ending().league.map_or(0, |league| host.best_score(&league).max(0) as u64);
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
        self.presenter.follow(&self.world, &events, host.is_autoplay && !host.is_figure);
        sound::cues(&events).for_each(|cue| host.cue(cue));
        self.note_progress(&events, host);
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

    fn draw_ghost(&mut self, ghost: &Self, frame: &mut Frame, look: &Look) {
        self.presenter.draw_ghost(&ghost.world, frame, look);
    }

    fn frame_size(&self, room: Size) -> Option<Size> {
        Some(self.presenter.frame_size(&self.world, room))
    }

    fn animate(&mut self) -> bool {
        self.presenter.animate()
    }

    /// Its cells are the field's pixels.
    fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        Some(cells.moved(self.presenter.origin.x, self.presenter.origin.y))
    }

    fn drop_pictures(&mut self) {
        self.presenter.drop_pictures();
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, _look: &Look) {
        if let Some(picture) = Picture::numbered(picture) {
            // Only reading the built-in stages could fail, and tests read them all.
            _ = picture.draw(frame, &self.world);
        }
    }
}
