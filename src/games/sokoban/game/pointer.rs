//! Play by mouse or finger: click to walk, and click or drag a box to where it should go.

use super::Sokoban;
use crate::engine::{Cue, Host, Motion, Pointer, PointerButton};
use crate::games::sokoban::board::{BOX, Board, INSIDE};
use crate::games::sokoban::routes::{self, Pushes};
use crate::games::sokoban::view::Mark;

#[derive(Default)]
pub struct Grip {
    /// Where the chosen box can go, and the marks that show it.
    chosen: Option<(Pushes, Vec<(usize, Mark)>)>,
    hover: Option<usize>,
    /// The cell that the button went down on, and whether its box was chosen already.
    pressed: Option<(usize, bool)>,
}

impl Grip {
    pub fn holds_box(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn cursor(&self, board: &Board) -> &'static str {
        match self.hover {
            _ if self.pressed.is_some_and(|(cell, _)| board.has(cell, BOX)) => "grabbing",
            Some(cell) if board.has(cell, BOX) => "grab",
            Some(cell) if board.has(cell, INSIDE) => "pointer",
            _ => "default",
        }
    }

    pub fn marks(&self, board: &Board) -> Vec<(usize, Mark)> {
        let Some((pushes, reachable)) = &self.chosen else {
            let floor = self.hover.filter(|&cell| board.has(cell, INSIDE) && cell != board.hero());
            return floor.map(|cell| (cell, Mark::Hover)).into_iter().collect();
        };
        let mut marks = reachable.clone();
        if let Some((target, trail)) = self.hover.and_then(|cell| Some((cell, pushes.trail(board, cell)?))) {
            marks.extend(trail.iter().skip(1).map(|&(cell, direction)| (cell, Mark::Trail(direction))));
            marks.push((target, Mark::Ghost));
        }
        marks.push((pushes.origin, Mark::Chosen));
        marks
    }
}

impl Sokoban {
    pub(super) fn point(&mut self, pointer: Pointer, host: &mut Host) {
        let cell = self.view.camera.cell_at(self.stage.board(), pointer.at);
        let grip = &mut self.moment.grip;
        match (pointer.motion, pointer.button) {
            (Motion::Hover | Motion::Drag, _) if grip.hover == cell => host.unchanged(),
            (Motion::Hover | Motion::Drag, _) => grip.hover = cell,
            (Motion::Leave, _) => grip.hover = None,
            (Motion::Down, PointerButton::Left) => self.grab(cell, host),
            (Motion::Up, PointerButton::Left) => self.let_go(cell, host),
            (Motion::Down, PointerButton::Right) if !grip.holds_box() => self.travel(false, host),
            (Motion::Down, PointerButton::Right) | (Motion::Cancel, _) => *grip = Grip::default(),
            _ => host.unchanged(),
        }
    }

    fn grab(&mut self, cell: Option<usize>, host: &mut Host) {
        self.catch_up();
        let Some(cell) = cell else { return self.moment.grip = Grip::default() };
        let again = self.moment.grip.chosen.as_ref().is_some_and(|(pushes, _)| pushes.origin == cell);
        self.moment.grip.pressed = Some((cell, again));
        if again || !self.stage.board().has(cell, BOX) {
            return;
        }
        let pushes = Pushes::new(self.stage.board(), cell);
        let mut marks = Vec::new();
        for cell in (0..self.stage.board().cells.len()).filter(|&cell| pushes.reaches(cell)) {
            marks.push((cell, if self.warns && self.stage.is_dead(cell) { Mark::Dead } else { Mark::Reachable }));
        }
        if marks.is_empty() {
            return self.refuse(cell, host);
        }
        self.moment.grip.chosen = Some((pushes, marks));
        host.cue(Cue::CLICK);
    }

    fn let_go(&mut self, cell: Option<usize>, host: &mut Host) {
        let Some((pressed, again)) = self.moment.grip.pressed.take() else { return };
        let Some(cell) = cell else { return self.moment.grip = Grip::default() };
        let board = self.stage.board();
        let moves = match &self.moment.grip.chosen {
            Some((pushes, _)) if pushes.origin == cell && !again => return,
            // A drag that did not begin on the box was meant as a swipe.
            Some((pushes, _)) if pushes.origin == cell || ![cell, pushes.origin].contains(&pressed) => Some(Vec::new()),
            Some((pushes, _)) => pushes.moves(board, cell),
            None => routes::walk(board, cell),
        };
        match moves {
            Some(moves) if moves.is_empty() => self.moment.grip = Grip::default(),
            Some(moves) => {
                if !self.moment.grip.holds_box() {
                    self.motion.ripple(cell, false);
                }
                self.take_route(&moves, host);
            }
            None if board.has(cell, INSIDE) || pressed != cell => self.refuse(cell, host),
            None => self.moment.grip = Grip::default(),
        }
    }

    fn refuse(&mut self, cell: usize, host: &mut Host) {
        self.moment.grip = Grip::default();
        self.motion.ripple(cell, true);
        host.cue(Cue::BUMP.volume(35));
    }
}
