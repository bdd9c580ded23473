//! What the player has left behind and may come back to: unfinished levels, a place in each set, and a closed draft.

use super::edit::Sketch;
use super::play::Playing;
use super::script::Script;
use crate::games::sokoban::files::whereabouts::{Attempt, Place};
use crate::games::sokoban::files::{LevelId, Source};
use crate::games::sokoban::options::Set;
use crate::games::sokoban::rules::{Board, Play};

const MOST_LEVELS: usize = 500;
/// A save holds the latest unfinished levels, up to this many moves in all.
const MOST_SAVED_MOVES: usize = 200_000;

enum Left {
    /// With all that can be undone and redone.
    Whole(Box<Play>),
    /// From a save.
    Written(Attempt),
}

impl Left {
    fn unfinished_moves(&self) -> usize {
        match self {
            Self::Whole(play) if play.is_solved() => 0,
            Self::Whole(play) => play.moves(),
            Self::Written(attempt) => attempt.moves.len(),
        }
    }
}

/// Each list has the latest last.
#[derive(Default)]
pub struct Memory {
    /// The page's `moves`, and the level that they are for.
    pub given_moves: Option<(LevelId, Script)>,
    pub shows_seek_bar: bool,
    /// A friend's win, on a level that the player has left.
    pub rival: Option<Play>,
    /// Until the next is removed, it can be put back.
    pub removed_bookmark: Option<Play>,
    /// The game as it was when the player last went to a bookmark.
    pub before_bookmark: Option<Play>,
    levels: Vec<(LevelId, Left)>,
    places: Vec<Place>,
    /// With the level on which its editor was open, where that is known.
    sketch: Option<(Option<LevelId>, Sketch)>,
}

impl Memory {
    pub fn from_save(unfinished: Vec<(LevelId, Attempt)>, places: Vec<Place>) -> Self {
        let levels = unfinished.into_iter().map(|(level, attempt)| (level, Left::Written(attempt))).collect();
        Self { levels, places, ..Self::default() }
    }

    pub fn put_away(&mut self, playing: &Playing) {
        if let Some(place) = place_of(playing) {
            self.places.retain(|other| other.set != place.set);
            self.places.push(place);
        }
        if playing.rival.is_some() {
            self.rival.clone_from(&playing.rival);
        }
        if playing.play().can_undo() || playing.play().can_redo() {
            if self.levels.len() >= MOST_LEVELS {
                self.levels.remove(self.levels.iter().position(|(_, left)| left.unfinished_moves() == 0).unwrap_or(0));
            }
            self.levels.push((playing.id().clone(), Left::Whole(Box::new(playing.play().clone()))));
        }
    }

    pub fn take(&mut self, level: &LevelId, start: &Board) -> Option<Play> {
        let index = self.levels.iter().position(|(id, _)| id == level)?;
        match self.levels.remove(index) {
            (_, Left::Whole(play)) => Some(*play),
            (_, Left::Written(attempt)) => attempt.replay(start).ok(),
        }
    }

    /// How far the player got on a level that they left unfinished.
    pub fn moves_on(&self, level: &LevelId) -> usize {
        self.levels.iter().find(|(id, _)| id == level).map_or(0, |(_, left)| left.unfinished_moves())
    }

    pub fn has_unfinished(&self) -> bool {
        self.levels.iter().any(|(_, left)| left.unfinished_moves() > 0)
    }

    pub fn unfinished(&self) -> Vec<(LevelId, Attempt)> {
        let mut unfinished = Vec::new();
        let mut moves = 0;
        for (level, left) in self.levels.iter().rev().filter(|(_, left)| left.unfinished_moves() > 0) {
            moves += left.unfinished_moves();
            if moves > MOST_SAVED_MOVES {
                break;
            }
            let attempt = match left {
                Left::Whole(play) => Attempt::of(play),
                Left::Written(attempt) => attempt.clone(),
            };
            unfinished.push((level.clone(), attempt));
        }
        unfinished.reverse();
        unfinished
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Where the player is in a set, or last was.
    pub fn place_in(&self, set: Set, home: Option<&Playing>) -> Option<Place> {
        home.and_then(place_of).into_iter().chain(self.places.iter().copied()).find(|place| place.set == set)
    }

    pub fn put_sketch(&mut self, level: Option<LevelId>, sketch: Sketch) {
        self.sketch = Some((level, sketch));
    }

    pub fn sketch(&self, level: &LevelId) -> Option<&Sketch> {
        self.sketch.as_ref().filter(|(id, _)| id.as_ref() == Some(level)).map(|(_, sketch)| sketch)
    }

    pub fn take_sketch(&mut self, level: &LevelId) -> Option<Sketch> {
        self.sketch.take_if(|(id, _)| id.as_ref() == Some(level)).map(|(_, sketch)| sketch)
    }

    pub fn sketch_mut(&mut self) -> Option<&mut Sketch> {
        self.sketch.as_mut().map(|(_, sketch)| sketch)
    }
}

fn place_of(playing: &Playing) -> Option<Place> {
    match playing.pack.source {
        Source::BuiltIn { set, .. } => Some(Place { set, seed: 0, number: playing.number }),
        Source::Endless { set, seed } => Some(Place { set, seed, number: playing.number }),
        Source::File { .. } | Source::Draft => None,
    }
}
