//! A stage's result, and the lines that end the campaign.

use super::art::Fonts;
use super::font::caption;
use super::hud::GOLD;
use super::shading::INK;
use crate::engine::{Frame, Rect};
use crate::games::shooter::rules::{Interlude, Tally, World};

/// The result waits this long for the boss to burst.
const DELAY_TICKS: u32 = 80;
const TICKS_A_ROW: u32 = 16;
const SHEET: Rect = Rect::new(30, 130, 420, 372);

/// S is for a stage without a fault, and each lost ship costs a letter.
fn grade(tally: Tally) -> &'static str {
    match tally.lives_lost {
        0 if tally.bombs_used == 0 && tally.clean_attacks == tally.attacks => "S",
        0 => "A",
        1 => "B",
        _ => "C",
    }
}

pub fn draw_result(frame: &mut Frame, fonts: &Fonts, world: &World, Interlude { age, .. }: Interlude) {
    let Some(age) = age.checked_sub(DELAY_TICKS) else { return };
    let sheet = Rect { height: (age as i32 * 24).min(SHEET.height), ..SHEET };
    frame.fill_rect(sheet, INK.alpha(200));
    for y in [sheet.y - 2, sheet.y + sheet.height] {
        frame.fill_rect(Rect { y, height: 2, ..sheet }, GOLD);
    }
    let tally = world.score.of_this_stage();
    let rows = [
        ("shot down", caption(format_args!("{}", tally.kills))),
        ("grazes", caption(format_args!("{}", tally.grazes))),
        ("clean attacks", caption(format_args!("{} of {}", tally.clean_attacks, tally.attacks))),
        ("ships lost", caption(format_args!("{}", tally.lives_lost))),
        ("bombs used", caption(format_args!("{}", tally.bombs_used))),
        ("bonus", caption(format_args!("{}", world.score.stage_bonus))),
        ("stage score", caption(format_args!("{}", tally.points))),
    ];
    let shown = (age / TICKS_A_ROW) as usize;
    let left = SHEET.x + 24;
    let right = SHEET.x + SHEET.width - 24;
    if shown > 0 {
        fonts.large.write_centred(frame, "stage clear", SHEET.x + SHEET.width / 2, SHEET.y + 22);
    }
    for (row, (label, value)) in (0..).zip(&rows).take(shown.saturating_sub(1)) {
        fonts.medium.write(frame, label, left, SHEET.y + 82 + row * 30);
        fonts.medium_gold.write_right(frame, value, right, SHEET.y + 82 + row * 30);
    }
    if shown > rows.len() + 2 {
        fonts.medium.write(frame, "grade", left, SHEET.y + 320);
        fonts.large_red.write_right(frame, grade(tally), right - 8, SHEET.y + 308);
    }
}

/// The lines are typed out one after another.
pub fn draw_epilogue(frame: &mut Frame, fonts: &Fonts, world: &World, Interlude { age, ticks, .. }: Interlude) {
    const LEADING: i32 = 30;
    let lines = &world.script.ending;
    let ticks_a_line = ticks / (lines.len() as u32 + 2);
    let band = Rect::new(0, 90, frame.width(), (age as i32 * 6).min(lines.len() as i32 * LEADING + 36));
    frame.fill_rect(band, INK.alpha(150));
    for (number, line) in (0..).zip(lines) {
        let typed = age.saturating_sub(ticks_a_line / 2 + number * ticks_a_line) as usize / 2;
        let font = if number as usize + 1 == lines.len() { &fonts.medium_gold } else { &fonts.medium };
        let left = (frame.width() - font.width(line)) / 2;
        font.write_letters(frame, line.chars().take(typed), left, band.y + 24 + number as i32 * LEADING);
    }
}
