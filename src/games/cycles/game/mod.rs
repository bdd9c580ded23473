//! Joins races and duels to the engine.

mod commands;

use super::arena::{Arena, MAX_SIDE};
use super::computer::Level;
use super::duel::{self, BEAT, Duel, Settings, Stage};
use super::editor::Editor;
use super::odds::{Odds, RACES};
use super::race::{self, PERIODS, Race};
use super::roster::Roster;
use super::steering::Steering;
use super::view::{self, View};
use super::{builtin, screens};
use crate::engine::text::grouped;
use crate::engine::*;

/// In percent, for each choice of the `pace` option.
const PACE_PERCENT: [u32; 5] = [30, 100, 400, 1600, 1_000_000];
/// With more riding than this, their numbers would hide the race.
const MOST_LABELS: usize = 12;
const BEEP: Cue = Cue::note(440, 120);
const GO: Cue = Cue::note(880, 300);
const TURN: Cue = Cue::new(Wave::Square, 220, 330, 30).volume(12);
const SURGE: Cue = Cue::new(Wave::Noise, 400, 3000, 260).volume(35);

enum Play {
    Race(Race),
    Duel(Box<Duel>),
}

struct Cycles {
    play: Play,
    /// With the map of the arena in use.
    roster: Roster,
    /// The map came with the user's file, and so belongs in an edited roster.
    own_map: bool,
    options: Options,
    steering: Steering,
    autoplay: bool,
    view: View,
    editor: Option<Editor>,
    odds: Option<Odds>,
}

pub fn open(setup: &Setup) -> Result<Box<dyn Game>> {
    if !setup.position.is_empty() && setup.position != builtin::REVISION {
        return Err(Error::new("This needs a newer release's built-in rosters and arenas"));
    }
    let options = &setup.options;
    let is_duel = options.text("mode") == "duel";
    let size = match options.size("size") {
        (0, _) if is_duel => duel::DEFAULT_SIZE,
        (0, _) => race::DEFAULT_SIZE,
        (width, height) => [width, height],
    };
    let mut roster = match &setup.content {
        // A duel takes only the map.
        Some(text) => Roster::read(text, if is_duel { [MAX_SIDE; 2] } else { size })?,
        None => Roster::default(),
    };
    let own_map = !roster.map.is_empty();
    if !own_map {
        roster.map = builtin::map(options.choice("arena"))?;
    }
    let mut steering = Steering { seed: setup.seed, ..Steering::default() };
    let play = if is_duel {
        for name in ["rider1", "rider2", "rider3", "rider4"] {
            match options.text(name) {
                "person" => steering.add(None),
                "easy" => steering.add(Some(Level::Wanderer)),
                "medium" => steering.add(Some(Level::Territory)),
                "hard" => steering.add(Some(Level::Search)),
                _ => {}
            }
        }
        roster.entries = duel::lineup(steering.drivers.len(), size)?;
        let settings = Settings {
            diagonals: options.text("directions") == "8",
            boost: options.is_on("boost"),
            period: duel::PERIODS[options.choice("speed")],
            wins: options.int("wins") as u32,
        };
        Play::Duel(Box::new(Duel::new(settings, roster.arena(size))))
    } else {
        if roster.entries.is_empty() {
            roster.entries = builtin::roster(options.choice("roster"), size)?.entries;
        }
        Play::Race(Race::new(&roster, size, setup.seed))
    };
    let (options, view) = (options.clone(), View::new());
    Ok(Box::new(Cycles { play, roster, own_map, options, steering, autoplay: false, view, editor: None, odds: None }))
}

impl Cycles {
    fn arena(&self) -> &Arena {
        match &self.play {
            Play::Race(race) => &race.arena,
            Play::Duel(duel) => &duel.arena,
        }
    }

    fn duel(&self) -> Option<&Duel> {
        if let Play::Duel(duel) = &self.play { Some(duel) } else { None }
    }
}

fn tick_duel(duel: &mut Duel, input: &Input, steering: &Steering, host: &mut Host) {
    let is_person = |seat: usize| steering.drivers.get(seat).is_some_and(|driver| driver.level.is_none());
    for &control in input.taps() {
        if duel.turn(usize::from(control / 8), control % 8) && is_person(usize::from(control / 8)) {
            host.cue(TURN);
        }
    }
    let boosting = |duel: &Duel| duel.seats.iter().filter(|seat| seat.boosting).count();
    let before = boosting(duel);
    duel.tick(&|seat| input.holds(seat as u8));
    if boosting(duel) > before {
        host.cue(SURGE);
    }
    match (duel.stage, duel.clock) {
        (Stage::Countdown, clock) if clock % BEAT == 1 => host.cue(BEEP),
        (Stage::Riding, 0) => host.cue(GO),
        (Stage::Result(Some(_)), 30) => host.cue(Cue::PICKUP),
        _ => {}
    }
}

impl Game for Cycles {
    fn tick(&mut self, input: &Input, host: &mut Host) {
        if let Some(editor) = &self.editor {
            // Play ends the editing, and races what was placed.
            if !editor.draft.entries.is_empty() {
                self.start_with(&self.users_roster(), host);
                return host.play();
            }
            self.editor = None;
            self.view.forget();
        }
        let (known, is_duel) = (self.arena().crashed.len(), self.duel().is_some());
        let arena = match &mut self.play {
            Play::Race(race) => {
                race.step();
                &race.arena
            }
            Play::Duel(duel) => {
                tick_duel(duel, input, &self.steering, host);
                &duel.arena
            }
        };
        if arena.crashed.len() < known {
            self.view.forget();
        }
        for index in arena.crashed.iter().skip(known).map(|&index| usize::from(index)) {
            self.view.crash(arena, index, self.roster.entries[index].colour);
            host.cue(Cue::CRASH);
            if !self.autoplay {
                let name = if is_duel { screens::DUEL_NAMES[index].into() } else { screens::name(&self.roster, index) };
                host.say(&format!("{name} crashed after {} cells", grouped(arena.riders[index].path.len())));
            }
        }
        if self.is_over() {
            Cue::FANFARE.into_iter().for_each(|cue| host.cue(cue));
        }
    }

    fn steer(&mut self, input: &mut Input, hands: Hands) {
        self.autoplay = hands.autoplay;
        match &self.play {
            Play::Race(_) => *input = Input::default(),
            Play::Duel(duel) => self.steering.steer(duel, input, hands),
        }
    }

    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let draft = self.editor.as_ref().map(|editor| editor.draft.arena(self.arena().size));
        let entries = &self.editor.as_ref().map_or(&self.roster, |editor| &editor.draft).entries;
        let (arena, duel) = match &self.play {
            Play::Race(race) => (draft.as_ref().unwrap_or(&race.arena), None),
            Play::Duel(duel) => (&duel.arena, Some(duel)),
        };
        let progress = |index: usize| match &self.play {
            Play::Race(race) => {
                let period = PERIODS[usize::from(entries[index].speed)];
                ((race.tick % period) as f32 + look.blend) / period as f32
            }
            Play::Duel(duel) => {
                let seat = &duel.seats[index];
                let coasted = if duel.stage == Stage::Riding { 0 } else { duel.clock };
                ((seat.progress + coasted) as f32 + look.blend * f32::from(1 + u8::from(seat.boosting)))
                    / duel.settings.period as f32
            }
        };
        self.view.draw(frame, look, arena, entries, &progress);
        let labelled = !look.autoplay && (arena.riding() <= MOST_LABELS || look.phase != Phase::Playing);
        for (index, entry) in entries.iter().enumerate().filter(|&(index, _)| arena.riders[index].alive) {
            let head = self.view.head(arena, index, progress(index));
            if let Some(duel) = duel.filter(|duel| duel.settings.boost) {
                self.view.boost_meter(frame, look, head, duel.seats[index].charge, entry.colour);
            }
            if labelled {
                let text = match duel {
                    Some(duel) if duel.stage == Stage::Countdown => self.steering.title(index),
                    _ => format!("{}", index + 1),
                };
                self.view.label(frame, look, head, &text, entry.colour);
            }
        }
        if let Some(duel) = duel {
            view::banner(frame, look, duel, entries);
        }
        if let Some(index) = self.editor.as_ref().and_then(|editor| editor.selected) {
            self.view.select(frame, look, entries[index].at);
        }
    }

    fn hash(&self, hash: &mut StateHash) {
        self.arena().add_to(hash);
        match &self.play {
            Play::Race(race) => race.add_to(hash),
            Play::Duel(duel) => duel.add_to(hash),
        }
    }

    fn state(&self, state: Object) -> Object {
        let mut cycles = Vec::new();
        for (entry, rider) in self.roster.entries.iter().zip(&self.arena().riders) {
            let cycle = Object::new().with("colour", Colour::hex(entry.colour)).with("distance", rider.path.len());
            cycles.push(
                cycle.with("alive", rider.alive).with("at", rider.at).with("direction", usize::from(rider.direction)),
            );
        }
        let state = state.with("cycles", cycles);
        let Some(duel) = self.duel() else { return state };
        state.with("round", duel.round).with("wins", duel.seats.iter().map(|seat| seat.wins).collect::<Vec<_>>())
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        let arena = self.arena();
        let longest = grouped(arena.riders.iter().fold(0, |longest, rider| rider.path.len().max(longest)));
        match (self.duel(), &self.editor) {
            (Some(duel), _) if duel.seats.len() > 1 => screens::duel_score(duel),
            (Some(_), _) => vec![("Distance", longest)],
            (_, Some(editor)) => vec![("Cycles", grouped(editor.draft.entries.len()))],
            _ => vec![("Riding", format!("{}/{}", arena.riding(), arena.riders.len())), ("Longest", longest)],
        }
    }

    fn is_over(&self) -> bool {
        match &self.play {
            Play::Race(race) => race.is_over() && self.editor.is_none(),
            Play::Duel(duel) => matches!(duel.stage, Stage::Over(_)),
        }
    }

    fn ending(&self) -> Ending {
        match self.duel() {
            Some(duel) => screens::duel_ending(duel, &self.options),
            None => screens::race_ending(&self.roster, self.arena()),
        }
    }

    fn seats(&self) -> u8 {
        self.steering.people() as u8 + u8::from(self.editor.is_some())
    }

    fn offers(&self, action: &str) -> bool {
        match action {
            "duel" | "races" => true,
            "table" | "place" | "odds" | "again" | "export" | "faster" | "slower" => self.duel().is_none(),
            _ => self.duel().is_some_and(|duel| duel.settings.boost || !action.starts_with("boost")),
        }
    }

    fn command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        self.obey(name, arg, host)
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        let (cell, reach) = self.view.cell_at(pointer.at, self.arena().size);
        match &mut self.editor {
            Some(editor) if pointer.motion != Motion::Hover => {
                if let Err(message) = editor.pointer(pointer, cell, reach) {
                    host.say(message);
                }
                self.view.forget();
            }
            None if pointer.motion == Motion::Down && host.phase == Phase::Playing => self.steering.target = Some(cell),
            _ => host.unchanged(),
        }
    }

    fn gesture(&self) -> Gesture {
        if self.editor.is_some() { Gesture::Drag } else { Gesture::Swipe }
    }

    fn cursor(&self) -> &'static str {
        if self.editor.is_some() { "crosshair" } else { "default" }
    }

    fn animate(&mut self) -> bool {
        self.view.animate()
    }

    fn pace(&self) -> u32 {
        self.duel().map_or_else(|| PACE_PERCENT[self.options.choice("pace")], |duel| self.steering.pace(duel))
    }

    fn is_busy(&self) -> bool {
        self.odds.is_some()
    }

    fn work(&mut self, host: &mut Host) -> Result<()> {
        if let Some(odds) = self.odds.take_if(|odds| odds.work()) {
            host.show(screens::odds_chart(&odds));
        }
        host.unchanged();
        Ok(())
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress { label: "Running 1,000 races".into(), done: Some(self.odds.as_ref()?.finished * 1000 / RACES) })
    }

    fn cancel(&mut self) {
        self.odds = None;
    }

    fn adjust(&mut self, options: &Options, _: &mut Host) -> Result<()> {
        self.options = options.clone();
        Ok(())
    }

    fn load(&mut self, text: &str, host: &mut Host) -> Result<()> {
        let only_a_map = self.duel().is_some() && Roster::read(text, [MAX_SIDE; 2])?.entries.is_empty();
        host.start(Setup {
            content: Some(text.into()),
            ..self.setup_for(if only_a_map { "duel" } else { "race" }, host)?
        });
        Ok(())
    }

    fn capture(&self, setup: &mut Setup, _: Purpose) -> Result<()> {
        setup.position = builtin::REVISION.into();
        Ok(())
    }

    fn edits_while_paused(&self) -> bool {
        self.editor.is_some()
    }

    fn toolbar(&self) -> Vec<Button> {
        self.editor.as_ref().map_or(Vec::new(), Editor::toolbar)
    }

    fn inset(&self) -> Option<Panel> {
        let wanted = self.options.is_on("ranking") && self.duel().is_none() && self.editor.is_none() && !self.is_over();
        wanted.then(|| screens::ranking("", &self.roster, self.arena(), 5))
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        let size = [frame.width() / 3 - 4, frame.height() / 3 - 4].map(|side| side.clamp(20, 120));
        if let Ok(roster) = builtin::roster(picture as usize, size) {
            let mut race = Race::new(&roster, size, 1);
            (0..size[0] * 3 / 2).for_each(|_| race.step());
            View::new().draw(frame, &Look { ratio: look.ratio * 0.6, ..*look }, &race.arena, &roster.entries, &|_| 1.0);
        }
    }
}
