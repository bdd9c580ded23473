//! Score, stock, the boss's bar and the banners.

use super::art::{Art, stamp};
use super::font::{Caption, Font};
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::geometry::{Angle, Point, WIDTH};
use crate::games::shooter::rules::{CHAIN_TICKS, Enemy, Interlude, MAX_POWER, Mode, World};
use crate::games::shooter::script::Difficulty;

const INK: Colour = Colour::hex(0x0a0a18);
const GOLD: Colour = Colour::hex(0xffc030);
const RED: Colour = Colour::hex(0xf03848);
const CENTRE: i32 = WIDTH / 2;
const RIGHT: i32 = WIDTH - 12;
/// How long a stage's name shows.
const INTRO_TICKS: u32 = 130;

fn write_right(font: &Font, frame: &mut Frame, text: &[u8], right: i32, y: i32) {
    font.write(frame, text, right - font.width(text), y);
}

/// A lit bar in a dark socket, filled to `part` of `whole`.
fn meter(frame: &mut Frame, rect: Rect, part: i32, whole: i32, colour: Colour) {
    frame.fill_rect(rect.inset(-1), INK.alpha(220));
    frame.fill_rect(rect, Colour::hex(0x303858).alpha(200));
    let filled = Rect { width: (rect.width * part.clamp(0, whole) + whole - 1) / whole, ..rect };
    frame.fill_rect(filled, colour.darker(70));
    frame.fill_rect(Rect { height: rect.height * 2 / 3, ..filled }, colour);
    frame.fill_rect(Rect { height: 1, ..filled }, colour.lighter(160));
}

pub fn draw_status(frame: &mut Frame, art: &Art, world: &World) {
    let World { ship, score, .. } = world;
    art.small_gold.write(frame, b"score", 10, 8);
    art.medium.write(frame, &Caption::new("", score.points, 7), 10, 19);
    for life in 0..i32::from(ship.lives) {
        stamp(frame, &art.small_ship, Point::from_pixels(20 + life * 21, 50));
    }
    for bomb in 0..i32::from(ship.bombs) {
        stamp(frame, &art.small_bomb, Point::from_pixels(20 + bomb * 21, 71));
    }
    write_right(&art.medium, frame, ship.weapon().name().as_bytes(), RIGHT, 19);
    if world.is_classic() {
        return write_right(&art.small_gold, frame, b"classic", RIGHT, 8);
    } else if world.mode == Mode::Endless {
        write_right(&art.small_gold, frame, &Caption::new("wave ", world.director.round.max(1).into(), 1), RIGHT, 8);
    } else {
        write_right(&art.small_gold, frame, Difficulty::WORDS[world.difficulty as usize].as_bytes(), RIGHT, 8);
    }
    for level in 0..MAX_POWER {
        let pip = Rect::new(RIGHT - 68 + i32::from(level) * 14, 41, 11, 5);
        meter(frame, pip, (level < ship.power).into(), 1, Colour::hex(0x48d0ff));
    }
    if score.chain >= 2 {
        write_right(&art.small, frame, &Caption::new("chain ", score.chain.into(), 1), RIGHT, 54);
        meter(frame, Rect::new(RIGHT - 68, 66, 67, 3), score.chain_ticks as i32, CHAIN_TICKS as i32, GOLD);
        if score.multiplier() > 1 {
            write_right(&art.medium_gold, frame, &Caption::new("*", score.multiplier().into(), 1), RIGHT, 74);
        }
    }
    if let Some(boss) = world.boss() {
        draw_boss_bar(frame, art, world, boss);
    }
}

fn draw_boss_bar(frame: &mut Frame, art: &Art, world: &World, boss: &Enemy) {
    let (kind, bar) = (&world.script.kinds[boss.kind], Rect::new(CENTRE - 160, 21, 320, 7));
    art.small_gold.write(frame, kind.title.as_bytes(), bar.x - 1, 8);
    let Some((number, ticks)) = boss.attack else { return meter(frame, bar, boss.age as i32, 80, RED) };
    let attack = &kind.attacks[number];
    meter(frame, bar, boss.health, attack.health, RED);
    write_right(&art.small, frame, &Caption::new("", ticks.div_ceil(60).into(), 2), bar.x + bar.width, 8);
    write_right(&art.small, frame, attack.title.as_bytes(), bar.x + bar.width, 32);
    for later in 0..(kind.attacks.len() - number - 1) as i32 {
        meter(frame, Rect::new(bar.x + later * 15, 33, 12, 4), 1, 1, RED);
    }
}

/// A dark band across the field that opens and closes over `length` ticks. True while it is open enough for words.
fn band(frame: &mut Frame, ticks: u32, length: u32, colour: Colour) -> bool {
    let half = (ticks.min(length.saturating_sub(ticks)) as i32 * 4).min(42);
    let rect = Rect::new(0, 150 - half, WIDTH, 2 * half);
    if half > 0 {
        frame.fill_rect(rect, colour.darker(215).alpha(150));
        for y in [rect.y - 2, rect.y + rect.height] {
            frame.fill_rect(Rect::new(0, y, WIDTH, 2), colour.alpha(210));
        }
    }
    half == 42
}

pub fn draw_banner(frame: &mut Frame, art: &Art, world: &World) {
    let (director, blue) = (&world.director, Colour::hex(0x58b8ff));
    let title = &world.script.stages[director.stage].title;
    match director.interlude {
        Some((Interlude::Warning, ticks)) => {
            if !band(frame, ticks, Interlude::TICKS, RED) {
                return;
            }
            let glow = RED.alpha((170 + Angle((ticks * 1100) as i16).sin() / 200) as u8);
            for row in 0..8 {
                for x in (-40..WIDTH + 40).step_by(28) {
                    let slide = ticks as i32 % 28;
                    frame.fill_rect(Rect::new(x + slide - row, 110 + row, 14, 1), glow);
                    frame.fill_rect(Rect::new(x - slide - row, 182 + row, 14, 1), glow);
                }
            }
            art.large_red.centre(frame, b"warning", CENTRE, 124);
            art.small.centre(frame, b"a huge enemy is closing in", CENTRE, 167);
        }
        Some((Interlude::StageClear, ticks)) if ticks > 60 => {
            if !band(frame, ticks - 60, Interlude::TICKS - 60, GOLD) {
                return;
            }
            art.large.centre(frame, b"stage clear", CENTRE, 120);
            art.medium.centre(frame, &Caption::new("bonus ", world.score.stage_bonus.into(), 1), CENTRE, 163);
        }
        None if !world.is_classic() && !title.is_empty() && world.boss().is_none() => {
            if !band(frame, director.stage_ticks, INTRO_TICKS, blue) {
                return;
            }
            art.medium.centre(frame, &Caption::new("stage ", director.stage as u64 + 1, 1), CENTRE, 120);
            let font = if title.len() > 18 { &art.medium_gold } else { &art.large };
            font.centre(frame, title.as_bytes(), CENTRE, 147);
        }
        _ => {}
    }
}
