//! The outlines in models.txt, which says how they are written, and their sprites at any rotation.

use super::relief::{Ink, Relief};
use crate::engine::{Point, Sprite};
use crate::games::shooter::rules::geometry::Angle;
use crate::games::shooter::view::shading::{length, unit, unturn};

const MODELS: &str = concat!(include_str!("models.txt"), "\n", include_str!("upright.txt"));
/// Pixels around a model for its outline.
const PADDING: i32 = 3;

/// The right half of a piece, in pixels from the model's centre.
#[derive(Clone)]
enum Form {
    Oval {
        centre: Point,
        radii: Point,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
    },
    Box {
        centre: Point,
        half_size: Point,
    },
    Polygon(Vec<Point>),
    /// A line scored into what lies below.
    Seam([Point; 2]),
}

impl Form {
    fn read(word: &str, numbers: &[f32]) -> Self {
        match (word, numbers) {
            ("oval", &[x, y, across, along]) => {
                Self::Oval { centre: Point::new(x, y), radii: Point::new(across, along) }
            }
            ("ring", &[x, y, radius, width]) => Self::Ring { centre: Point::new(x, y), radius, width },
            ("box", &[x, y, across, along]) => {
                Self::Box { centre: Point::new(x, y), half_size: Point::new(across, along) }
            }
            ("seam", &[x, y, to_x, to_y]) => Self::Seam([Point::new(x, y), Point::new(to_x, to_y)]),
            ("poly", _) => Self::Polygon(numbers.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect()),
            _ => panic!("models.txt has a bad {word}"),
        }
    }

    /// Pixels to its edge, negative inside.
    fn distance(&self, x: f32, y: f32) -> f32 {
        match self {
            Self::Oval { centre, radii } => {
                (length((x - centre.x) / radii.x, (y - centre.y) / radii.y) - 1.0) * lesser(radii.x, radii.y)
            }
            Self::Ring { centre, radius, width } => (length(x - centre.x, y - centre.y) - radius).abs() - width / 2.0,
            Self::Box { centre, half_size } => {
                // Measured from a box a pixel smaller, which rounds the corners.
                let dx = (x - centre.x).abs() - half_size.x + 1.0;
                let dy = (y - centre.y).abs() - half_size.y + 1.0;
                let outside = if dx > 0.0 && dy > 0.0 { length(dx, dy) } else { -lesser(-dx, -dy) };
                outside - 1.0
            }
            Self::Polygon(corners) => polygon_distance(corners, x, y),
            Self::Seam(ends) => polygon_distance(ends, x, y),
        }
    }

    /// How far it reaches from the model's centre, sideways and lengthways.
    fn reach(&self) -> Point {
        let farthest = |corners: &[Point]| {
            corners
                .iter()
                .fold(Point::default(), |far, corner| Point::new(far.x.max(corner.x), far.y.max(corner.y.abs())))
        };
        match self {
            Self::Oval { centre, radii: size } | Self::Box { centre, half_size: size } => {
                Point::new(centre.x + size.x, centre.y.abs() + size.y)
            }
            Self::Ring { centre, radius, width } => {
                Point::new(centre.x + radius + width, centre.y.abs() + radius + width)
            }
            Self::Polygon(corners) => farthest(corners),
            Self::Seam(ends) => farthest(ends),
        }
    }
}

/// `f32::min` has to mind NaN, which makes it a call in wasm, and this runs for every pixel of every piece.
#[inline(always)]
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

fn polygon_distance(corners: &[Point], x: f32, y: f32) -> f32 {
    let mut nearest_squared = f32::MAX;
    let mut inside = false;
    let mut from = corners[corners.len() - 1];
    for &to in corners {
        let edge = Point::new(to.x - from.x, to.y - from.y);
        let offset = Point::new(x - from.x, y - from.y);
        let joins_mirrored_half = from.x == 0.0 && to.x == 0.0 && corners.len() > 2;
        if !joins_mirrored_half {
            let along = unit((offset.x * edge.x + offset.y * edge.y) / (edge.x * edge.x + edge.y * edge.y));
            let dx = offset.x - edge.x * along;
            let dy = offset.y - edge.y * along;
            nearest_squared = lesser(dx * dx + dy * dy, nearest_squared);
        }
        // A ray to the right crosses an odd number of edges from inside.
        if (from.y > y) != (to.y > y) && offset.x < edge.x * offset.y / edge.y {
            inside = !inside;
        }
        from = to;
    }
    if inside { -nearest_squared.sqrt() } else { nearest_squared.sqrt() }
}

/// One line of a model, or one of its copies.
#[derive(Clone)]
struct Piece {
    ink: Ink,
    form: Form,
    bevel: f32,
    shift: Point,
    turn: Angle,
    /// As `turn`, but each half turns its own way.
    swing: Angle,
}

pub struct Model(Vec<Piece>);

impl Model {
    pub fn named(name: &str) -> Self {
        let lines = MODELS.lines().skip_while(|line| *line != name).skip(1).take_while(|line| !line.is_empty());
        let mut model = Self(Vec::new());
        for line in lines {
            let words: Vec<_> = line.split_ascii_whitespace().collect();
            let numbers: Vec<_> = words.iter().filter_map(|word| word.parse::<i16>().ok()).map(f32::from).collect();
            match (&words[..], &numbers[..]) {
                (["row", ..], &[count, right, down]) => model.copy_last(count as i32, |piece, copy| {
                    piece.shift = Point::new(right * copy as f32, down * copy as f32);
                }),
                (["spin", ..], &[count]) => {
                    model.copy_last(count as i32, |piece, copy| piece.turn = Angle::part(copy, count as i32));
                }
                (["fan", ..], &[count, degrees]) => {
                    model.copy_last(count as i32, |piece, copy| piece.swing = Angle::degrees(copy * degrees as i32));
                }
                ([ink, form, ..], [bevel, numbers @ ..]) => model.0.push(Piece {
                    ink: Ink::named(ink),
                    form: Form::read(form, numbers),
                    bevel: *bevel,
                    shift: Point::default(),
                    turn: Angle(0),
                    swing: Angle(0),
                }),
                _ => panic!("models.txt has a bad line: {line}"),
            }
        }
        model
    }

    /// Makes `count` pieces of the last one. `place` is given each copy, with its number from 1.
    fn copy_last(&mut self, count: i32, place: impl Fn(&mut Piece, i32)) {
        let original = self.0.len() - 1;
        for copy in 1..count {
            let mut piece = self.0[original].clone();
            place(&mut piece, copy);
            self.0.push(piece);
        }
    }

    /// `roll` banks it, from -1 (left) to 1. The light stays at the top left.
    pub fn render(&self, angle: Angle, roll: f32, zoom: f32) -> Sprite {
        let mut sprite = self.blank_sprite(angle, zoom);
        for piece in &self.0 {
            let unswing = unturn(piece.swing);
            let unturn = unturn(angle + piece.turn);
            let distance = |x: f32, y: f32| {
                let (x, y) = unturn(x / zoom, y / zoom);
                // A bank narrows both wings, and the lower one more.
                let x = x * (1.0 + 0.22 * roll.abs() + 0.1 * roll * x.signum());
                let (x, y) = if piece.swing == Angle(0) { (x.abs(), y) } else { unswing(x.abs(), y) };
                piece.form.distance(x - piece.shift.x, y - piece.shift.y) * zoom
            };
            let is_seam = matches!(piece.form, Form::Seam(_));
            Relief { ink: piece.ink, bevel: piece.bevel, is_seam, roll, zoom, distance }.paint(&mut sprite);
        }
        sprite
    }

    fn blank_sprite(&self, angle: Angle, zoom: f32) -> Sprite {
        let mut half_width = 0;
        let mut half_height = 0;
        for piece in &self.0 {
            let mut reach = piece.form.reach().moved(piece.shift.x.abs(), piece.shift.y.abs());
            if angle + piece.turn != Angle(0) || piece.swing != Angle(0) {
                let radius = length(reach.x, reach.y);
                reach = Point::new(radius, radius);
            }
            half_width = half_width.max((reach.x * zoom) as i32 + PADDING);
            half_height = half_height.max((reach.y * zoom) as i32 + PADDING);
        }
        Sprite::new(2 * half_width, 2 * half_height)
    }
}
