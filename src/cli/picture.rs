//! The `picture` command: what an element with some attributes shows, as a poster or an animation.

use std::path::{Path, PathBuf};

use super::attributes::Attributes;
use super::image::{Animation, Camera, write_png};
use super::io::Output;
use crate::engine::text::{joined, quote};
use crate::engine::{Colour, Console, Error, Look, Phase, Result};
use crate::games;

/// Twenty frames a second.
const FRAME_MICROS: u32 = 50_000;
/// Of an animation that has no end of its own: six seconds.
const OPEN_ENDED_FRAMES: u32 = 120;
/// A minute.
const MOST_FRAMES: u32 = 1200;
/// How long an animation that does not loop rests on its last step.
const CLOSING_FRAMES: u32 = 30;
/// Frames in which a still picture may go on sharpening.
const MOST_SETTLING_FRAMES: u32 = 600;
const LONGEST_SIDE: i64 = 4096;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("file").required(true).multiple(true))]
pub struct Args {
    /// life, sokoban, snake, cycles or shooter
    game: String,
    /// The element's attributes, such as `figure at=30 src=glider.rle`
    #[arg(value_name = "NAME=VALUE")]
    attributes: Vec<String>,
    /// Write the picture at `at`
    #[arg(long, value_name = "FILE", group = "file")]
    png: Option<PathBuf>,
    /// Write an animation from `at` to `until`
    #[arg(long, value_name = "FILE", group = "file")]
    gif: Option<PathBuf>,
    /// In CSS pixels, where the game has no fixed size
    #[arg(long, default_value_t = 640, value_parser = clap::value_parser!(i32).range(16..=LONGEST_SIDE))]
    width: i32,
    /// By default, from the shape that the element would have
    #[arg(long, value_parser = clap::value_parser!(i32).range(16..=LONGEST_SIDE))]
    height: Option<i32>,
    /// Pixels to a CSS pixel: 2 for a sharp screen
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=3))]
    scale: i32,
    /// The colour of the page. A dark one gives the dark theme
    #[arg(long, value_name = "RRGGBB", value_parser = read_colour)]
    ground: Option<u32>,
}

fn read_colour(text: &str) -> std::result::Result<u32, &'static str> {
    let digits = Some(text.trim_start_matches('#')).filter(|digits| digits.len() == 6);
    digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).ok_or("give six hexadecimal digits, as in fdf6e3")
}

fn is_dark(rgb: u32) -> bool {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    30 * red + 59 * green + 11 * blue < 12_800
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let game = games::ALL.iter().find(|game| game.id.eq_ignore_ascii_case(&args.game)).ok_or_else(|| {
        let ids: Vec<_> = games::ALL.iter().map(|game| game.id).collect();
        Error::new(format!("the game must be one of {}, not {}", joined(&ids, ", "), quote(&args.game)))
    })?;
    let attributes = Attributes::read(game, &args.attributes)?;
    let camera = camera_for(&args, &attributes);
    let mut session = attributes.open()?;
    settle(&mut *session, &camera)?;
    let state = session.state();
    if let Some(path) = &args.png {
        write_png(path, session.frame())?;
    }
    if let Some(path) = &args.gif {
        film(&mut *session, &camera, attributes.span.loops, path)?;
    }
    output.print_state(state);
    Ok(())
}

/// The theme and a figure's ground are chosen as in www/shell/theme.js.
fn camera_for(args: &Args, attributes: &Attributes) -> Camera {
    let dark = attributes.is_dark.unwrap_or(args.ground.is_some_and(is_dark));
    let mut look = Look { ratio: args.scale as f32, ..Look::new(dark) };
    if attributes.is_figure {
        let plain = if dark { look.palette.field } else { Colour::WHITE };
        look.palette.lay_on(args.ground.filter(|&ground| is_dark(ground) == dark).map_or(plain, Colour::hex));
    }
    let shaped = (f64::from(args.width) / attributes.aspect()).clamp(1.0, LONGEST_SIDE as f64).round() as i32;
    Camera { width: args.width * args.scale, height: args.height.unwrap_or(shaped) * args.scale, look }
}

/// Draws until nothing changes by itself, as a page would.
fn settle(session: &mut dyn Console, camera: &Camera) -> Result<()> {
    for _ in 0..MOST_SETTLING_FRAMES {
        camera.shoot(session);
        if !session.status().wants_frames {
            break;
        }
        session.advance(FRAME_MICROS)?;
    }
    Ok(())
}

/// One pass of playback. A GIF goes round by itself.
fn film(session: &mut dyn Console, camera: &Camera, loops: bool, path: &Path) -> Result<()> {
    session.play()?;
    session.finish_work()?;
    let most = if session.last_step().is_some() { MOST_FRAMES } else { OPEN_ENDED_FRAMES };
    let mut animation = Animation::create(path, camera.shoot(session), (FRAME_MICROS / 10_000) as u16)?;
    let mut frames_at_rest = 0;
    for _ in 1..most {
        let before = session.position();
        session.advance(FRAME_MICROS)?;
        session.finish_work()?;
        frames_at_rest += u32::from(!loops && session.status().phase != Phase::Playing);
        if session.position() < before || frames_at_rest > CLOSING_FRAMES {
            break;
        }
        animation.add(camera.shoot(session))?;
    }
    animation.finish()
}
