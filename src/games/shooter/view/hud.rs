//! Score, stock, the boss's bar and the banners.

use super::art::{Art, Fonts, stamp};
use super::font::caption;
use super::shading::INK;
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::{Angle, Point, WIDTH};
use crate::games::shooter::rules::tuning::MAX_POWER;
use crate::games::shooter::rules::{Enemy, Interlude, InterludeKind, Mode, World};

const GOLD: Colour = Colour::hex(0xffc030);
const RED: Colour = Colour::hex(0xf03848);
const BLUE: Colour = Colour::hex(0x58b8ff);
const CENTRE: i32 = WIDTH / 2;
const RIGHT: i32 = WIDTH - 12;
/// How long a stage's name shows.
const INTRO_TICKS: u32 = 130;
/// How long a boss's bar takes to fill as it enters.
const BAR_FILL_TICKS: i32 = 80;
/// "Stage clear" waits this long for the boss to burst.
const CLEAR_DELAY_TICKS: u32 = 60;
/// A longer title is too wide for the large font.
const MOST_LARGE_LETTERS: usize = 18;

/// A lit bar in a dark socket, filled to `part` of `whole`.
fn meter(frame: &mut Frame, rect: Rect, part: i32, whole: i32, colour: Colour) {
    frame.fill_rect(rect.inset(-1), INK.alpha(220));
    frame.fill_rect(rect, Colour::hex(0x303858).alpha(200));
    // Rounded up, so that the last of it still shows.
    let filled = Rect { width: (rect.width * part.clamp(0, whole) + whole - 1) / whole, ..rect };
    frame.fill_rect(filled, colour.darker(70));
    frame.fill_rect(Rect { height: rect.height * 2 / 3, ..filled }, colour);
    frame.fill_rect(Rect { height: 1, ..filled }, colour.lighter(160));
}

pub fn draw_status(frame: &mut Frame, art: &Art, world: &World) {
    let World { ship, score, .. } = world;
    let fonts = &art.fonts;
    fonts.small_gold.write(frame, "score", 10, 8);
    fonts.medium.write(frame, &caption(format_args!("{:07}", score.points)), 10, 19);
    for life in 0..i32::from(ship.lives) {
        stamp(frame, &art.small_ship, Point::from_pixels(20 + life * 21, 50));
    }
    for bomb in 0..i32::from(ship.bombs) {
        stamp(frame, &art.small_bomb, Point::from_pixels(20 + bomb * 21, 71));
    }
    fonts.medium.write_right(frame, ship.weapon.word(), RIGHT, 19);
    let mode = match world.mode {
        Mode::Classic => "classic",
        Mode::Endless => &caption(format_args!("wave {}", world.director.round.max(1))),
        Mode::Campaign | Mode::Practice(_) => world.difficulty.word(),
    };
    fonts.small_gold.write_right(frame, mode, RIGHT, 8);
    if world.is_classic() {
        return;
    }
    for level in 0..MAX_POWER {
        let pip = Rect::new(RIGHT - 68 + i32::from(level) * 14, 41, 11, 5);
        meter(frame, pip, if level < ship.power { 1 } else { 0 }, 1, Colour::hex(0x48d0ff));
    }
    if score.chain >= 2 {
        draw_chain(frame, fonts, world);
    }
    if let Some(boss) = world.boss() {
        draw_boss_bar(frame, fonts, world, boss);
    }
}

fn draw_chain(frame: &mut Frame, fonts: &Fonts, world: &World) {
    fonts.small.write_right(frame, &caption(format_args!("chain {}", world.score.chain)), RIGHT, 54);
    let full = world.tuning.scoring.chain_ticks as i32;
    meter(frame, Rect::new(RIGHT - 68, 66, 67, 3), world.score.chain_ticks as i32, full, GOLD);
    if world.multiplier() > 1 {
        fonts.medium_gold.write_right(frame, &caption(format_args!("*{}", world.multiplier())), RIGHT, 74);
    }
}

fn draw_boss_bar(frame: &mut Frame, fonts: &Fonts, world: &World, boss: &Enemy) {
    let kind = &world.script.kinds[boss.kind];
    let bar = Rect::new(CENTRE - 160, 21, 320, 7);
    fonts.small_gold.write(frame, &kind.title, bar.x - 1, 8);
    let Some(under_way) = boss.attack else { return meter(frame, bar, boss.age as i32, BAR_FILL_TICKS, RED) };
    let attack = &kind.attacks[under_way.index];
    meter(frame, bar, boss.health, attack.health, RED);
    let seconds = under_way.ticks_left.div_ceil(60);
    fonts.small.write_right(frame, &caption(format_args!("{seconds:02}")), bar.x + bar.width, 8);
    fonts.small.write_right(frame, &attack.title, bar.x + bar.width, 32);
    for later in 0..(kind.attacks.len() - under_way.index - 1) as i32 {
        meter(frame, Rect::new(bar.x + later * 15, 33, 12, 4), 1, 1, RED);
    }
}

/// A dark band across the field that opens and closes over `length` ticks. True while it is open enough for words.
fn draw_band(frame: &mut Frame, ticks: u32, length: u32, colour: Colour) -> bool {
    const OPEN_HALF_HEIGHT: i32 = 42;
    let half_height = (ticks.min(length.saturating_sub(ticks)) as i32 * 4).min(OPEN_HALF_HEIGHT);
    let rect = Rect::new(0, 150 - half_height, WIDTH, 2 * half_height);
    if half_height > 0 {
        frame.fill_rect(rect, colour.darker(215).alpha(150));
        for y in [rect.y - 2, rect.y + rect.height] {
            frame.fill_rect(Rect::new(0, y, WIDTH, 2), colour.alpha(210));
        }
    }
    half_height == OPEN_HALF_HEIGHT
}

pub fn draw_banner(frame: &mut Frame, art: &Art, world: &World) {
    match world.director.interlude {
        Some(Interlude { kind: InterludeKind::Warning, age }) => draw_warning(frame, &art.fonts, world, age),
        Some(Interlude { kind: InterludeKind::StageClear, age }) => draw_stage_clear(frame, &art.fonts, world, age),
        None => draw_stage_title(frame, &art.fonts, world),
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
        for x in (-40..WIDTH + 40).step_by(STRIPE_PERIOD as usize) {
            frame.fill_rect(Rect::new(x + slide - row, 110 + row, STRIPE_PERIOD / 2, 1), glow);
            frame.fill_rect(Rect::new(x - slide - row, 182 + row, STRIPE_PERIOD / 2, 1), glow);
        }
    }
    fonts.large_red.write_centred(frame, "warning", CENTRE, 124);
    fonts.small.write_centred(frame, "a huge enemy is closing in", CENTRE, 167);
}

fn draw_stage_clear(frame: &mut Frame, fonts: &Fonts, world: &World, age: u32) {
    let length = world.tuning.interlude_ticks - CLEAR_DELAY_TICKS;
    if draw_band(frame, age.saturating_sub(CLEAR_DELAY_TICKS), length, GOLD) {
        fonts.large.write_centred(frame, "stage clear", CENTRE, 120);
        fonts.medium.write_centred(frame, &caption(format_args!("bonus {}", world.score.stage_bonus)), CENTRE, 163);
    }
}

fn draw_stage_title(frame: &mut Frame, fonts: &Fonts, world: &World) {
    let title = &world.stage().title;
    let has_banner = !world.is_classic() && !title.is_empty() && world.boss().is_none();
    if has_banner && draw_band(frame, world.director.stage_ticks, INTRO_TICKS, BLUE) {
        let number = world.director.stage_index + 1;
        fonts.medium.write_centred(frame, &caption(format_args!("stage {number}")), CENTRE, 120);
        let font = if title.chars().count() > MOST_LARGE_LETTERS { &fonts.medium_gold } else { &fonts.large };
        font.write_centred(frame, title, CENTRE, 147);
    }
}
