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
mod props;
mod serpent;
mod style;
mod things;
pub mod thumbnails;

use self::art::Pose;
use self::effects::{Effects, Mood};
use self::ground::Ground;
use self::layout::Layout;
use self::props::{Prop, Props};
use self::serpent::{Serpent, glides};
use self::style::{Coat, Style};
use crate::engine::{Colour, Cue, Frame, Look, Palette, Point, Rect};
use crate::games::snake::rules::board::Tile;
use crate::games::snake::rules::{Fate, World};
use crate::games::snake::skins::Skin;

const POP_TICKS: f32 = 12.0;
const SHAKE_TICKS: u32 = 16;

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
    props: Props,
    effects: Effects,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            layout: Layout::default(),
            skin: Skin::Garden,
            ground: Frame::default(),
            ground_key: None,
            props: Props::new(None, 0.0, &Look::new(false)),
            effects: Effects::new(),
        }
    }

    /// Called after each tick.
    pub fn react(&mut self, world: &World, has_stepped: bool, sound: &mut dyn FnMut(Cue)) {
        if has_stepped {
            self.effects.answer_step(world, self.layout.facing, &self.props.palette, sound);
        }
        self.effects.answer_clock(world, self.layout.facing, &self.props.palette, sound);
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
        let age = moods[0].since_meal.min(moods[1].since_meal) as f32 / POP_TICKS;
        let pose = |spot, all: &[u16], is_renewed: bool| {
            let is_new = is_renewed && age < 1.0 && glides(world, look) && all.last() == Some(&spot);
            Pose::upright(centre(spot), if is_new { cell * age * (2.6 - 1.6 * age) } else { cell })
        };
        for &spot in &world.foods {
            self.props.fruit(frame, spot, world.ticks, pose(spot, &world.foods, world.recipe.foods > 0), look);
        }
        for &spot in &world.poisons {
            self.props.draw(frame, Prop::Toadstool, pose(spot, &world.poisons, world.recipe.poison));
        }
        for (seat, snake) in world.snakes.iter().enumerate() {
            let serpent = Serpent::new(world, seat, layout, moods[seat], look);
            if snake.fate == Fate::Ate && serpent.progress < 1.0 {
                // The rules have taken the berry, but the head is still on its way there.
                let size = cell * (1.0 - serpent.progress * serpent.progress);
                self.props.fruit(frame, snake.head(), world.ticks, Pose::upright(centre(snake.head()), size), look);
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
            self.props.draw(frame, Prop::Portal(index / 2), Pose::upright(centre(spot), cell));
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
    pub fn draw_ghost(&self, frame: &mut Frame, look: &Look, ghost: &World, own: &World) {
        let serpent = |world| Serpent::new(world, 0, self.layout, Mood::CALM, look);
        serpent(ghost).draw_as_ghost(frame, &serpent(own));
    }

    /// Draws the ground again if it no longer suits.
    fn prepare(&mut self, bounds: Rect, look: &Look, world: &World, skin: Skin) {
        let walls = world.board.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
        let key = Some(GroundKey { bounds, palette: look.palette, skin, walls });
        if self.ground_key == key {
            return;
        }
        let style = Style::of(skin);
        self.ground_key = key;
        self.skin = skin;
        self.layout = Layout::fit(bounds, &world.board, world.recipe.goal.is_some() && !look.figure, look);
        if self.ground.bounds() != bounds {
            self.ground = Frame::new(bounds.width, bounds.height);
        }
        Ground { board: &world.board, layout: self.layout, look }.draw(&mut self.ground, style);
        self.props = Props::new(style, self.layout.cell(), look);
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
