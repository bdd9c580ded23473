//! Draws the board and what lies on it, in any skin.

mod art;
mod creature;
mod effects;
mod face;
mod fruit;
mod ground;
mod layout;
mod medals;
mod original;
mod serpent;
mod style;
mod things;
pub mod thumbnails;

use self::art::Pose;
use self::effects::{Effects, Mood};
use self::ground::Ground;
use self::layout::Layout;
use self::serpent::{Serpent, glides};
use self::style::{Coat, Finish, Style};
use self::things::{berry, portal, toadstool};
use crate::engine::{Colour, Cue, Frame, Look, Palette, Point, Rect, Sprite};
use crate::games::snake::rules::board::Tile;
use crate::games::snake::rules::{Fate, World};
use crate::games::snake::skins::Skin;

const POP_TICKS: f32 = 12.0;
const SHAKE_TICKS: u32 = 16;
const BOB_TICKS: u32 = 80;

#[derive(Clone, Copy)]
pub struct Dress {
    pub skin: Skin,
    /// Two people play, who are called Green and Amber.
    pub is_duel: bool,
}

/// What the ground was drawn for.
#[derive(PartialEq)]
struct GroundKey {
    bounds: Rect,
    palette: Palette,
    skin: Skin,
    walls: usize,
}

pub struct Picture {
    pub layout: Layout,
    /// As last drawn.
    pub skin: Skin,
    ground: Frame,
    ground_key: Option<GroundKey>,
    /// The skin's fruit, each the size of a cell.
    fruit: Vec<Sprite>,
    /// For what the skin has no colours of its own for.
    palette: Palette,
    effects: Effects,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            layout: Layout::default(),
            skin: Skin::Garden,
            ground: Frame::default(),
            ground_key: None,
            fruit: Vec::new(),
            palette: Look::new(false).palette,
            effects: Effects::new(),
        }
    }

    /// Called after each tick.
    pub fn react(&mut self, world: &World, has_stepped: bool, sound: &mut dyn FnMut(Cue)) {
        if has_stepped {
            self.effects.answer_step(world, self.layout.facing, &self.palette, sound);
        }
        self.effects.answer_clock(world, self.layout.facing, &self.palette, sound);
    }

    /// Ends every effect.
    pub fn settle(&mut self) {
        self.effects = Effects::new();
    }

    pub fn animate(&mut self) -> bool {
        self.effects.animate()
    }

    /// `plan` has the cells that the autopilot means to enter, in order.
    pub fn draw(&mut self, frame: &mut Frame, look: &Look, world: &World, dress: Dress, plan: &[u16]) {
        self.prepare(frame.bounds(), look, world, dress.skin);
        let (board, style, moods) = (&world.board, Style::of(dress.skin), self.effects.moods);
        let since_crash = moods[0].since_crash.min(moods[1].since_crash);
        let shake = if look.calm { 0 } else { SHAKE_TICKS.saturating_sub(since_crash) as i32 };
        let side = if shake % 4 < 2 { -1 } else { 1 };
        let shift = (shake as f32 * look.ratio / 4.0) as i32 * side;
        if shift != 0 {
            frame.clear(look.palette.surface);
        }
        frame.paste(&self.ground, shift, 0);

        let layout = self.layout.moved(shift, 0);
        let (cell, centre) = (layout.cell(), |spot| layout.centre(board, spot));
        let trail = style.map_or(look.palette.accent, |style| style.coat.colour(0)).alpha(150);
        for &spot in plan {
            frame.disc(centre(spot), cell * 0.1 + 0.3, trail);
        }
        if let Some(&goal) = plan.last().filter(|&&goal| board.tile(goal) == Tile::Food) {
            frame.ring(centre(goal), cell * 0.56, cell * 0.06, trail);
        }
        // The newest of a kind springs up, where a meal brings a new one.
        let age = (moods[0].since_meal.min(moods[1].since_meal) as f32 / POP_TICKS).clamp(0.0, 1.0);
        let size = |spot, all: &[u16], is_renewed: bool| {
            let is_new = is_renewed && glides(world, look) && all.last() == Some(&spot);
            if is_new && age < 1.0 { cell * age * (2.6 - 1.6 * age) } else { cell }
        };
        for &spot in &world.foods {
            self.draw_food(
                frame,
                world,
                spot,
                Pose::upright(centre(spot), size(spot, &world.foods, world.recipe.foods > 0)),
                look,
            );
        }
        for &spot in &world.poisons {
            toadstool(frame, centre(spot), size(spot, &world.poisons, world.recipe.poison), &self.palette);
        }
        for (seat, snake) in world.snakes.iter().enumerate() {
            let serpent = Serpent::new(world, seat, layout, moods[seat], look);
            if snake.fate == Fate::Ate && serpent.progress < 1.0 {
                // The rules have taken the berry, but the head is still on its way there.
                let size = cell * (1.0 - serpent.progress * serpent.progress);
                self.draw_food(frame, world, snake.head(), Pose::upright(centre(snake.head()), size), look);
            }
            match style {
                None => serpent.draw_as_original(frame, look),
                Some(style) if seat == 1 => serpent.draw_in(frame, style, &Coat::AMBER, look),
                Some(style) => {
                    serpent.draw_in(frame, style, if dress.is_duel { &Coat::GREEN } else { &style.coat }, look)
                }
            }
        }
        for (index, &spot) in board.portals.iter().enumerate() {
            portal(frame, centre(spot), cell, index / 2, &self.palette);
        }
        if board.wraps {
            hide_all_but(frame, layout.grid.bounds, look.palette.surface);
        }
        if let (Some(goal), Some(area)) = (world.recipe.goal, layout.meter) {
            medals::meter(frame, area, goal, world, look);
        }
        if !look.calm {
            self.effects.sparks.draw(frame, layout.grid.point(Point::default()), cell, cell * 0.09 + 0.5);
        }
    }

    /// Lays the first snake of a friend's game over the frame that `draw` has just made.
    pub fn draw_ghost(&self, frame: &mut Frame, look: &Look, ghost: &World) {
        Serpent::new(ghost, 0, self.layout, Mood::CALM, look).draw_as_ghost(frame);
    }

    fn draw_food(&self, frame: &mut Frame, world: &World, spot: u16, pose: Pose, look: &Look) {
        let Some(style) = Style::of(self.skin) else { return berry(frame, pose.at, pose.size, look) };
        let kind = usize::from(spot) * 7 / 3 % style.fruit.len();
        if pose.size != self.layout.cell() {
            return pose.draw(frame, &style.fruit[kind]);
        }
        let is_still = look.calm || style.finish == Finish::Pixels;
        let beat = (world.ticks + 13 * u32::from(spot)) % BOB_TICKS;
        let lift = if is_still { 0.0 } else { (beat * (BOB_TICKS - beat)) as f32 / (BOB_TICKS * BOB_TICKS) as f32 };
        if matches!(style.finish, Finish::Leafy | Finish::Stony) {
            frame.capsule(pose.near(-0.14, 0.36), pose.near(0.14, 0.36), pose.size * 0.1, style.shadow(look));
        }
        let corner = pose.near(-0.5, -0.5 - 0.3 * lift);
        frame.blit(&self.fruit[kind], corner.x as i32, corner.y as i32);
    }

    /// Draws the ground and the fruit again if they no longer suit.
    fn prepare(&mut self, bounds: Rect, look: &Look, world: &World, skin: Skin) {
        let walls = world.board.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
        let key = Some(GroundKey { bounds, palette: look.palette, skin, walls });
        if self.ground_key == key {
            return;
        }
        let style = Style::of(skin);
        self.ground_key = key;
        self.skin = skin;
        self.palette = style.map_or(look.palette, Style::palette);
        self.layout = Layout::fit(bounds, &world.board, world.recipe.goal.is_some() && !look.figure, look);
        if self.ground.bounds() != bounds {
            self.ground = Frame::new(bounds.width, bounds.height);
        }
        Ground { board: &world.board, layout: self.layout, look }.draw(&mut self.ground, style);
        self.fruit.clear();
        let cell = self.layout.cell();
        for art in style.map_or(&[][..], |style| style.fruit) {
            let mut sprite = Sprite::new(self.layout.grid.cell, self.layout.grid.cell);
            Pose::upright(Point::new(cell / 2.0, cell / 2.0), cell).draw(&mut sprite, art);
            self.fruit.push(sprite);
        }
    }
}

/// Hides what has slid over an open edge.
fn hide_all_but(frame: &mut Frame, Rect { x, y, width, height }: Rect, surface: Colour) {
    let (all_across, all_down) = (frame.width(), frame.height());
    frame.fill_rect(Rect::new(0, 0, all_across, y), surface);
    frame.fill_rect(Rect::new(0, y + height, all_across, all_down), surface);
    frame.fill_rect(Rect::new(0, 0, x, all_down), surface);
    frame.fill_rect(Rect::new(x + width, 0, all_across, all_down), surface);
}
