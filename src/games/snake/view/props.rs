//! Fruit, toadstools and portals in a skin. Each is drawn once for a size of cell, as a board may have dozens.

use super::art::Pose;
use super::style::{Finish, Style};
use super::things::{berry, portal, toadstool};
use crate::engine::{Frame, Look, Palette, Point, Sprite};

const BOB_TICKS: u32 = 80;

#[derive(Clone, Copy)]
pub enum Prop {
    Toadstool,
    /// Of this pair.
    Portal(usize),
    /// Of this kind, among the skin's.
    Fruit(usize),
}

pub struct Props {
    style: Option<&'static Style>,
    /// For what the skin has no colours of its own for.
    pub palette: Palette,
    cell: f32,
    /// By [`Prop::index`], each from when it is first needed.
    sprites: Vec<Sprite>,
}

impl Prop {
    fn index(self) -> usize {
        match self {
            Self::Toadstool => 0,
            Self::Portal(pair) => 1 + pair,
            Self::Fruit(kind) => 3 + kind,
        }
    }
}

impl Props {
    pub fn new(style: Option<&'static Style>, cell: f32, look: &Look) -> Self {
        Self { style, palette: style.map_or(look.palette, Style::palette), cell, sprites: Vec::new() }
    }

    /// The cell decides its kind. It bobs over its shadow as the ticks pass.
    pub fn fruit(&mut self, frame: &mut Frame, spot: u16, ticks: u32, mut pose: Pose, look: &Look) {
        let Some(style) = self.style else { return berry(frame, pose.at, pose.size, look) };
        if matches!(style.finish, Finish::Leafy | Finish::Stony) {
            frame.capsule(pose.near(-0.14, 0.36), pose.near(0.14, 0.36), pose.size * 0.1, style.shadow(look));
            let beat = if look.calm { 0 } else { (ticks + 13 * u32::from(spot)) % BOB_TICKS };
            pose.at = pose.near(0.0, -0.3 * (beat * (BOB_TICKS - beat)) as f32 / (BOB_TICKS * BOB_TICKS) as f32);
        }
        self.draw(frame, Prop::Fruit(usize::from(spot) * 7 / 3 % style.fruit.len()), pose);
    }

    pub fn draw(&mut self, frame: &mut Frame, prop: Prop, pose: Pose) {
        if pose.size != self.cell {
            return self.paint(frame, prop, pose);
        }
        let half = (self.cell * if matches!(prop, Prop::Portal(_)) { 0.7 } else { 0.5 }) as i32 + 1;
        while self.sprites.len() <= prop.index() {
            self.sprites.push(Sprite::default());
        }
        if self.sprites[prop.index()].width() == 0 {
            let mut sprite = Sprite::new(2 * half, 2 * half);
            self.paint(&mut sprite, prop, Pose::upright(Point::new(half as f32, half as f32), self.cell));
            self.sprites[prop.index()] = sprite;
        }
        frame.blit(&self.sprites[prop.index()], pose.at.x as i32 - half, pose.at.y as i32 - half);
    }

    fn paint(&self, frame: &mut Frame, prop: Prop, pose: Pose) {
        match (prop, self.style) {
            (Prop::Toadstool, _) => toadstool(frame, pose.at, pose.size, &self.palette),
            (Prop::Portal(pair), _) => portal(frame, pose.at, pose.size, pair, &self.palette),
            (Prop::Fruit(kind), Some(style)) => pose.draw(frame, &style.fruit[kind]),
            (Prop::Fruit(_), None) => {}
        }
    }
}
