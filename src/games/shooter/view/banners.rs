//! The words that cross the field between the fighting.

use super::art::{Art, Fonts};
use super::font::caption;
use super::hud::{GOLD, RED};
use super::results;
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::Angle;
use crate::games::shooter::rules::{InterludeKind, World};

const BLUE: Colour = Colour::hex(0x58b8ff);
/// How long a stage's name shows.
const INTRO_TICKS: u32 = 130;
/// "Stage clear" waits this long for the boss to burst.
const CLEAR_DELAY_TICKS: u32 = 60;
/// The large font is for a title that leaves this many pixels of the field's width.
const TITLE_MARGIN: i32 = 48;

/// A dark band across the field that opens and closes over `length` ticks. True while it is open enough for words.
fn draw_band(frame: &mut Frame, ticks: u32, length: u32, colour: Colour) -> bool {
    const OPEN_HALF_HEIGHT: i32 = 42;
    let half_height = (ticks.min(length.saturating_sub(ticks)) as i32 * 4).min(OPEN_HALF_HEIGHT);
    let rect = Rect::new(0, 150 - half_height, frame.width(), 2 * half_height);
    if half_height > 0 {
        frame.fill_rect(rect, colour.darker(215).alpha(150));
        for y in [rect.y - 2, rect.y + rect.height] {
            frame.fill_rect(Rect::new(0, y, frame.width(), 2), colour.alpha(210));
        }
    }
    half_height == OPEN_HALF_HEIGHT
}

pub fn draw_banner(frame: &mut Frame, art: &Art, world: &World) {
    let fonts = &art.fonts;
    let Some(interlude) = world.director.interlude else { return draw_stage_title(frame, fonts, world) };
    match interlude.kind {
        InterludeKind::Warning => draw_warning(frame, fonts, world, interlude.age),
        InterludeKind::StageClear if world.result_ticks().is_some() => {
            results::draw_result(frame, fonts, world, interlude)
        }
        InterludeKind::StageClear => draw_stage_clear(frame, fonts, world, interlude.age),
        InterludeKind::Epilogue => results::draw_epilogue(frame, fonts, world, interlude),
    }
}

fn draw_warning(frame: &mut Frame, fonts: &Fonts, world: &World, age: u32) {
    const STRIPE_PERIOD: i32 = 28;
    if !draw_band(frame, age, world.tuning.interlude_ticks, RED) {
        return;
    }
    let glow = RED.alpha((170 + Angle((age * 1100) as i16).sin() / 200) as u8);
    let slide = age as i32 % STRIPE_PERIOD;
    for row in 0..8 {
        for x in (-40..frame.width() + 40).step_by(STRIPE_PERIOD as usize) {
            frame.fill_rect(Rect::new(x + slide - row, 110 + row, STRIPE_PERIOD / 2, 1), glow);
            frame.fill_rect(Rect::new(x - slide - row, 182 + row, STRIPE_PERIOD / 2, 1), glow);
        }
    }
    fonts.large_red.write_centred(frame, "warning", frame.width() / 2, 124);
    fonts.small.write_centred(frame, "a huge enemy is closing in", frame.width() / 2, 167);
}

fn draw_stage_clear(frame: &mut Frame, fonts: &Fonts, world: &World, age: u32) {
    let length = world.tuning.interlude_ticks - CLEAR_DELAY_TICKS;
    if draw_band(frame, age.saturating_sub(CLEAR_DELAY_TICKS), length, GOLD) {
        let title = if world.mode.is_one_attack() { "well flown" } else { "stage clear" };
        fonts.large.write_centred(frame, title, frame.width() / 2, 120);
        fonts.medium.write_centred(
            frame,
            &caption(format_args!("bonus {}", world.score.stage_bonus)),
            frame.width() / 2,
            163,
        );
    }
}

fn draw_stage_title(frame: &mut Frame, fonts: &Fonts, world: &World) {
    let title = &world.stage().title;
    let has_banner = !world.is_classic() && !title.is_empty() && world.boss().is_none();
    if has_banner && draw_band(frame, world.director.stage_ticks, INTRO_TICKS, BLUE) {
        let number = world.director.stage_index + 1;
        fonts.medium.write_centred(frame, &caption(format_args!("stage {number}")), frame.width() / 2, 120);
        let font =
            if fonts.large.width(title) > frame.width() - TITLE_MARGIN { &fonts.medium_gold } else { &fonts.large };
        font.write_centred(frame, title, frame.width() / 2, 147);
    }
}
