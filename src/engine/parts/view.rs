//! Animation and drawing.

use crate::engine::{Frame, Look, Rect, Size};

/// Nothing here may change the rules or the document.
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait View {
    /// Draws every pixel, opaque. The frame keeps its pixels between calls unless its size changes.
    fn draw(&mut self, frame: &mut Frame, look: &Look);

    /// Lays a friend's play faintly over the frame that `draw` has just made. Only the ghost's rules are up to date: they
    /// are at the same tick, unless its game has ended or has been shared sooner.
    fn draw_ghost(&mut self, ghost: &Self, frame: &mut Frame, look: &Look) {}

    /// The frame for a box of this size, in a game whose picture CSS scales. Given its own answer, it gives the same.
    /// Otherwise the frame has the box's device pixels.
    fn frame_size(&self, room: Size) -> Option<Size> {
        None
    }

    /// Advances what is only for show by 1/60 s, in every phase. True while something still moves.
    fn animate(&mut self) -> bool {
        false
    }

    /// Where some cells lay in the last frame, for the page's labels.
    fn pixels_of(&self, cells: Rect) -> Option<Rect> {
        None
    }

    /// Frees whatever is kept only to draw the next frame sooner. The game is far out of sight.
    fn drop_pictures(&mut self) {}

    /// Draws the picture of a gallery card, opaque, at about 4:3.
    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        self.draw(frame, look);
    }
}
