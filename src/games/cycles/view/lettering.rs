//! Words on the arena: the riders' labels, the countdown, and who took the round.

use super::paint::visible;
use crate::engine::{Colour, Frame, Look, Pixel, Point, Rect};
use crate::games::cycles::names::SeatNames;
use crate::games::cycles::rules::{CyclesRules, Duel, RoundPhase};

/// Of the font at zoom 1, in pixels.
const LETTER_WIDTH: i32 = 7;
/// The crash gets these ticks to itself before the round's result covers it.
const RESULT_DELAY: u32 = 20;
/// Each number of the countdown shrinks into place over these ticks.
const SWELL_TICKS: u32 = 6;

/// A word above a rider, or below one at the top, so that colour is not the only way to tell them apart.
pub fn label(frame: &mut Frame, look: &Look, head: Point, body: f32, text: &str, colour: Colour) {
    let zoom = ((look.ratio + 0.5) as i32).max(1);
    let margin = plate_width(text, zoom) / 2;
    let rise = (body * 2.0) as i32 + 8 * zoom;
    let x = (head.x as i32).min(frame.width() - margin).max(margin);
    let above = head.y as i32 - rise;
    let y = if above < 8 * zoom { head.y as i32 + rise + 5 * zoom } else { above };
    plate(frame, look, text, Pixel { x, y }, zoom, colour.mix(look.palette.ink, 130));
}

pub fn banner(frame: &mut Frame, look: &Look, rules: &CyclesRules, duel: &Duel, names: &SeatNames) {
    let zoom = (frame.width().min(frame.height() * 4 / 3) / 200).max(1);
    let ink = look.palette.ink;
    let middle = Pixel { x: frame.width() / 2, y: frame.height() / 2 };
    match duel.phase {
        RoundPhase::Countdown if duel.clock > 0 => {
            if !duel.is_solo() {
                let above = Pixel { y: middle.y - 32 * zoom, ..middle };
                plate(frame, look, &format!("ROUND {}", duel.round), above, zoom, ink);
            }
            let swell = if look.calm { 0 } else { SWELL_TICKS.saturating_sub(duel.clock % duel.numbers.beat) };
            frame.text(&duel.count().to_string(), middle, 3 * zoom + swell as i32 * zoom / 4, ink);
        }
        RoundPhase::Decided(winner) if duel.clock > RESULT_DELAY && !duel.is_solo() => {
            let (text, colour) = match winner {
                Some(winner) => (names.wins(winner), visible(rules.colour_of(winner), look)),
                None => ("Draw".into(), ink),
            };
            plate(frame, look, &text, middle, zoom + zoom / 2 + 1, colour);
        }
        _ => {}
    }
}

fn plate_width(text: &str, zoom: i32) -> i32 {
    LETTER_WIDTH * (text.len() as i32 + 1) * zoom
}

/// Lettering on a patch of the field's colour, which keeps it clear of the trails.
fn plate(frame: &mut Frame, look: &Look, text: &str, at: Pixel, zoom: i32, colour: Colour) {
    let width = plate_width(text, zoom);
    let patch = Rect::new(at.x - width / 2, at.y - 7 * zoom, width, 15 * zoom);
    frame.round_rect(patch, 5.0 * zoom as f32, look.palette.field.alpha(205));
    frame.text(text, at, zoom, colour);
}
