//! Score, stock and the boss's bar, as they lie on the field.

use super::art::{Art, Fonts, stamp};
use super::font::caption;
use super::shading::INK;
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::{Extent, Point};
use crate::games::shooter::rules::tuning::MAX_POWER;
use crate::games::shooter::rules::{Craft, Enemy, Mode, World};

pub const GOLD: Colour = Colour::hex(0xffc030);
pub const RED: Colour = Colour::hex(0xf03848);
const CENTRE: i32 = Extent::WIDE.width / 2;
const RIGHT: i32 = Extent::WIDE.width - 12;
/// How long a boss's bar takes to fill as it enters.
const BAR_FILL_TICKS: i32 = 80;

/// A lit bar in a dark socket, filled to `part` of `whole`.
pub fn meter(frame: &mut Frame, rect: Rect, part: i32, whole: i32, colour: Colour) {
    frame.fill_rect(rect.inset(-1), INK.alpha(220));
    frame.fill_rect(rect, Colour::hex(0x303858).alpha(200));
    // Rounded up, so that the last of it still shows.
    let filled = Rect { width: (rect.width * part.clamp(0, whole) + whole - 1) / whole, ..rect };
    frame.fill_rect(filled, colour.darker(70));
    frame.fill_rect(Rect { height: rect.height * 2 / 3, ..filled }, colour);
    frame.fill_rect(Rect { height: 1, ..filled }, colour.lighter(160));
}

pub fn draw_power(frame: &mut Frame, power: u8, left: i32, top: i32) {
    for level in 0..MAX_POWER {
        let pip = Rect::new(left + i32::from(level) * 14, top, 11, 5);
        meter(frame, pip, if level < power { 1 } else { 0 }, 1, Colour::hex(0x48d0ff));
    }
}

/// On the wide field.
pub fn draw_status(frame: &mut Frame, art: &Art, world: &World) {
    let World { ship, score, .. } = world;
    let fonts = &art.fonts;
    fonts.small_gold.write(frame, "score", 10, 8);
    fonts.medium.write(frame, &caption(format_args!("{:07}", score.points)), 10, 19);
    for life in 0..i32::from(ship.lives) {
        stamp(frame, &art.craft(Craft::Kestrel).small, Point::from_pixels(20 + life * 21, 50));
    }
    for bomb in 0..i32::from(ship.bombs) {
        stamp(frame, &art.small_bomb, Point::from_pixels(20 + bomb * 21, 71));
    }
    fonts.medium.write_right(frame, ship.weapon.word(), RIGHT, 19);
    let mode = match world.mode {
        Mode::Classic => "classic",
        Mode::Endless => &caption(format_args!("wave {}", world.director.round.max(1))),
        Mode::Campaign | Mode::Practice(_) | Mode::Continued(_) => world.difficulty.word(),
    };
    fonts.small_gold.write_right(frame, mode, RIGHT, 8);
    if world.is_classic() {
        return;
    }
    draw_power(frame, ship.power, RIGHT - 68, 41);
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

/// Across the upright field, from `top` down. Its letters are large enough for a phone.
pub fn draw_tall_boss_bar(frame: &mut Frame, fonts: &Fonts, world: &World, boss: &Enemy, top: i32) {
    let kind = &world.script.kinds[boss.kind];
    let bar = Rect::new(12, top + 10, frame.width() - 68, 7);
    let Some(under_way) = boss.attack else {
        fonts.medium_gold.write(frame, &kind.title, bar.x - 2, top + 24);
        return meter(frame, bar, boss.age as i32, BAR_FILL_TICKS, RED);
    };
    let attack = &kind.attacks[under_way.index];
    meter(frame, bar, boss.health, attack.health, RED);
    let seconds = under_way.ticks_left.div_ceil(60);
    let right = frame.width() - 12;
    fonts.medium.write_right(frame, &caption(format_args!("{seconds:02}")), right, top + 5);
    // It is gold for as long as it can still be cleared cleanly.
    let font = if world.director.flawless { &fonts.medium_gold } else { &fonts.medium };
    font.write_right(frame, &attack.title, right, top + 26);
    let attacks_left = if world.mode.is_one_attack() { 0 } else { kind.attacks.len() - under_way.index - 1 };
    for later in 0..attacks_left as i32 {
        meter(frame, Rect::new(bar.x + later * 15, top + 22, 12, 4), 1, 1, RED);
    }
}
