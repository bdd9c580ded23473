//! All that stands around the upright field: the mural, and the score and the lives over it.

use std::cell::RefCell;

use super::art::{Art, stamp};
use super::font::{Font, caption};
use super::hud::{self, GOLD};
use super::layout::{HEADER_HEIGHT, Layout, PANEL_WIDTH, Seat};
use super::mural;
use super::shading::INK;
use crate::engine::{self, Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::Point;
use crate::games::shooter::rules::script::Backdrop;
use crate::games::shooter::rules::{Mode, World};

const RIGHT_PANEL_HEIGHT: i32 = 372;
const LEFT_PANEL_HEIGHT: i32 = 124;
const PANEL_TOP: i32 = 24;
/// How long the deck says what it is for.
const HINT_TICKS: u32 = 600;

/// What does not change from frame to frame.
#[derive(Default)]
struct Wall {
    picture: Frame,
    backdrop: Option<Backdrop>,
}

thread_local!(static WALL: RefCell<Wall> = RefCell::default());

/// The parts of a frame to the left and right of the field, and above and below it.
fn margins(frame: &Frame, field: Rect) -> [Rect; 4] {
    let right = field.x + field.width;
    let bottom = field.y + field.height;
    [
        Rect::new(0, 0, field.x, frame.height()),
        Rect::new(right, 0, frame.width() - right, frame.height()),
        Rect::new(field.x, 0, field.width, field.y),
        Rect::new(field.x, bottom, field.width, frame.height() - bottom),
    ]
}

/// To the left of the field, and to its right.
fn panels(field: Rect) -> [Rect; 2] {
    let gap = ((field.x - PANEL_WIDTH) / 2).min(36);
    [
        Rect::new(field.x - gap - PANEL_WIDTH, PANEL_TOP, PANEL_WIDTH, LEFT_PANEL_HEIGHT),
        Rect::new(field.x + field.width + gap, PANEL_TOP, PANEL_WIDTH, RIGHT_PANEL_HEIGHT),
    ]
}

impl Wall {
    fn paint(&mut self, layout: Layout, backdrop: Backdrop) {
        let picture = &mut self.picture;
        let [left, right, header, deck] = margins(picture, layout.field);
        for area in [left, right, deck].into_iter().filter(|area| area.width > 0 && area.height > 0) {
            mural::paint(picture, area, backdrop);
        }
        picture.fill_rect(header, INK);
        picture.fill_rect(deck, INK.alpha(70));
        picture.fill_rect(layout.field.inset(-4), INK);
        picture.fill_rect(layout.field.inset(-2), mural::accent(backdrop).darker(60));
        if layout.seat == Seat::Panels {
            for panel in panels(layout.field) {
                picture.round_rect(panel, 10.0, INK.alpha(150));
            }
        }
        self.backdrop = Some(backdrop);
    }
}

pub fn draw_wall(frame: &mut Frame, layout: Layout, backdrop: Backdrop) {
    WALL.with_borrow_mut(|wall| {
        if wall.picture.bounds() != frame.bounds() {
            *wall = Wall { picture: Frame::new(frame.width(), frame.height()), backdrop: None };
        }
        if wall.backdrop != Some(backdrop) {
            wall.paint(layout, backdrop);
        }
        for margin in margins(frame, layout.field) {
            for y in margin.y..margin.y + margin.height {
                let start = (y * frame.width() + margin.x) as usize;
                let row = start..start + margin.width as usize;
                frame.pixels_mut()[row.clone()].copy_from_slice(&wall.picture.pixels()[row]);
            }
        }
    });
}

/// The score and the rest, for one frame.
pub struct Board<'a> {
    pub art: &'a Art,
    pub world: &'a World,
    /// The best score of such games, or 0.
    pub best: u64,
}

impl Board<'_> {
    pub fn draw(&self, frame: &mut Frame, layout: Layout) {
        let field = layout.field;
        match layout.seat {
            Seat::OnField => {
                frame.fill_rect(Rect { height: HEADER_HEIGHT, ..field }, INK.alpha(90));
                self.draw_header(frame, field);
            }
            Seat::Header => {
                self.draw_header(frame, field);
                self.draw_deck(frame, margins(frame, field)[3]);
            }
            Seat::Panels => {
                let [left, right] = panels(field);
                self.draw_stage_panel(frame, left);
                self.draw_score_panel(frame, right.inset(14));
            }
        }
    }

    fn draw_header(&self, frame: &mut Frame, field: Rect) {
        let World { ship, score, .. } = self.world;
        let fonts = &self.art.fonts;
        let left = field.x + 10;
        fonts.medium.write(frame, &caption(format_args!("{:08}", score.points)), left, 6);
        hud::draw_power(frame, ship.power, left + 2, 33);
        if self.world.multiplier() > 1 {
            fonts.medium_gold.write(frame, &caption(format_args!("*{}", self.world.multiplier())), left + 146, 6);
        }
        if self.best > 0 {
            fonts.small_gold.write(frame, &caption(format_args!("best {}", self.best)), left + 84, 31);
        }
        let right = field.x + field.width - 20;
        self.draw_stock(frame, Point::from_pixels(right, 14), Point::from_pixels(right, 36), -22);
    }

    /// Each row of icons runs from its first place, `step` pixels at a time.
    fn draw_stock(&self, frame: &mut Frame, lives: Point, bombs: Point, step: i32) {
        let ship = &self.world.ship;
        let small_ship = &self.art.craft(self.world.tuning.ship.craft).small;
        for (count, sprite, first) in [(ship.lives, small_ship, lives), (ship.bombs, &self.art.small_bomb, bombs)] {
            for icon in 0..i32::from(count) {
                stamp(frame, sprite, first + Point::from_pixels(icon * step, 0));
            }
        }
    }

    fn draw_deck(&self, frame: &mut Frame, deck: Rect) {
        if deck.height < 60 {
            return;
        }
        self.draw_route(frame, deck.x + 14, deck.y + 20);
        if (1..HINT_TICKS).contains(&self.world.ticks) {
            let middle = deck.y + deck.height / 2;
            self.art.fonts.medium.write_centred(frame, "drag here", deck.x + deck.width / 2, middle);
        }
    }

    /// A dot for each stage: full if it lies behind, and ringed if it is this one.
    fn draw_route(&self, frame: &mut Frame, left: i32, y: i32) {
        let count = self.world.script.stages.len() as i32;
        let here = self.world.director.stage_index as i32;
        let step = (150 / (count - 1).max(1)).min(36);
        frame.fill_rect(Rect::new(left + 8, y - 1, step * (count - 1), 2), Colour::WHITE.alpha(110));
        for stage in 0..count {
            let centre = engine::Point::new((left + 8 + stage * step) as f32, y as f32);
            frame.disc(centre, 5.5, Colour::WHITE);
            frame.disc(centre, 4.5, if stage <= here { GOLD } else { INK });
            if stage == here {
                frame.ring(centre, 9.0, 2.0, GOLD);
            }
        }
    }

    fn draw_stage_panel(&self, frame: &mut Frame, panel: Rect) {
        let world = self.world;
        let fonts = &self.art.fonts;
        let Rect { x, y, .. } = panel.inset(14);
        let place = match world.mode {
            Mode::Endless => caption(format_args!("wave {}", world.director.round.max(1))),
            Mode::Practice(_) => caption(format_args!("practice")),
            _ => caption(format_args!("stage {}", world.director.stage_index + 1)),
        };
        fonts.small_gold.write(frame, &place, x, y);
        fonts.small_gold.write_right(frame, world.difficulty.word(), x + PANEL_WIDTH - 30, y);
        write_in_two_lines(frame, &fonts.medium, &world.stage().title, x, y + 18);
        self.draw_route(frame, x + 2, y + 82);
    }

    fn draw_score_panel(&self, frame: &mut Frame, Rect { x, y, .. }: Rect) {
        const ROW: i32 = 50;
        let World { ship, score, .. } = self.world;
        let fonts = &self.art.fonts;
        for (row, label) in (0..).zip(["best", "score", "ships", "bombs", "power", "grazes", "chain"]) {
            fonts.small_gold.write(frame, label, x, y + row * ROW);
        }
        let value = |row: i32| y + row * ROW + 14;
        fonts.medium_gold.write(frame, &caption(format_args!("{:08}", self.best.max(score.points))), x, value(0));
        fonts.medium.write(frame, &caption(format_args!("{:08}", score.points)), x, value(1));
        self.draw_stock(frame, Point::from_pixels(x + 10, value(2) + 11), Point::from_pixels(x + 10, value(3) + 9), 21);
        hud::draw_power(frame, ship.power, x + 2, value(4) + 5);
        fonts.medium.write(frame, &caption(format_args!("{}", score.grazes)), x, value(5));
        fonts.medium.write(frame, &caption(format_args!("{}", score.chain)), x, value(6));
        fonts.medium_gold.write(frame, &caption(format_args!("*{}", self.world.multiplier())), x + 128, value(6));
        let full = self.world.tuning.scoring.chain_ticks as i32;
        hud::meter(frame, Rect::new(x + 2, value(6) + 23, 160, 3), score.chain_ticks as i32, full, GOLD);
    }
}

/// As much of a title as fits a panel, broken after a word.
fn write_in_two_lines(frame: &mut Frame, font: &Font, title: &str, left: i32, top: i32) {
    const COLUMNS: usize = 10;
    let mut column = 0;
    let mut line = 0;
    for word in title.split(' ') {
        let letters = word.chars().count();
        if column > 0 && column + letters > COLUMNS {
            column = 0;
            line += 1;
        }
        if line < 2 && letters <= COLUMNS {
            font.write(frame, word, left + 16 * column as i32, top + 22 * line);
        }
        column += letters + 1;
    }
}
