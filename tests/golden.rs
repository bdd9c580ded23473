//! Golden frames. Each `tests/golden/NAME.txt` is a shared text, and the pictures beside it are its end: `NAME.light.png`
//! and `NAME.dark.png`, or `NAME.png` where the theme makes no difference.
//!
//! After a deliberate change of look, or to add a case, run `RENEW_GOLDEN=1 cargo test --test golden` and look at the
//! pictures that it wrote.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

const WIDTH: &str = "320";
/// Drawing uses `sin` and the like, whose last bit differs between maths libraries. That can move a blend by a step or
/// two, and tip a rare pixel over an edge.
const CHANNEL_TOLERANCE: u8 = 3;
const STRAY_PIXELS: usize = 12;

struct Picture {
    size: (u32, u32),
    rgba: Vec<u8>,
}

impl Picture {
    fn read(path: &Path) -> Result<Self, String> {
        let file = File::open(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgba).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgba, "{}", path.display());
        Ok(Self { size: (info.width, info.height), rgba })
    }

    fn matches(&self, expected: &Self) -> Result<(), String> {
        if self.size != expected.size {
            return Err(format!("the size is {:?}, and was {:?}", self.size, expected.size));
        }
        let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
        match self.rgba.chunks(4).zip(expected.rgba.chunks(4)).filter(differs).count() {
            0..=STRAY_PIXELS => Ok(()),
            count => Err(format!("{count} pixels differ")),
        }
    }
}

fn draw(case: &Path, theme: &str) -> PathBuf {
    let name = case.with_extension(format!("{theme}.png"));
    let drawn = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name.file_name().unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.args(["replay", "-", "--width", WIDTH, "--png"]).arg(&drawn).stdin(File::open(case).unwrap());
    if theme == "dark" {
        command.arg("--dark");
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}: {}", case.display(), String::from_utf8_lossy(&output.stderr));
    drawn
}

fn failures(case: &Path) -> Vec<String> {
    let light = draw(case, "light");
    let dark = draw(case, "dark");
    let is_themed = fs::read(&light).unwrap() != fs::read(&dark).unwrap();
    let checks = if is_themed { vec![(light, "light.png"), (dark, "dark.png")] } else { vec![(light, "png")] };
    let mut failures = Vec::new();
    for (drawn, extension) in checks {
        let expected = case.with_extension(extension);
        let Err(cause) = Picture::read(&expected).and_then(|picture| Picture::read(&drawn)?.matches(&picture)) else {
            continue;
        };
        if std::env::var_os("RENEW_GOLDEN").is_some() {
            fs::copy(&drawn, &expected).unwrap();
        } else {
            failures.push(format!("{} is not {}: {cause}", drawn.display(), expected.display()));
        }
    }
    failures
}

fn looks_as_it_did(id: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let cases: Vec<String> = names.filter(|name| name.starts_with(id) && name.ends_with(".txt")).collect();
    assert!(!cases.is_empty(), "{id} has no golden frame");
    let failures: Vec<String> = cases.iter().flat_map(|name| failures(&folder.join(name))).collect();
    assert!(failures.is_empty(), "{}\nIf that is meant, run this again with RENEW_GOLDEN=1", failures.join("\n"));
}

#[test]
fn life() {
    looks_as_it_did("life");
}

#[test]
fn sokoban() {
    looks_as_it_did("sokoban");
}

#[test]
fn snake() {
    looks_as_it_did("snake");
}

#[test]
fn cycles() {
    looks_as_it_did("cycles");
}

#[test]
fn shooter() {
    looks_as_it_did("shooter");
}
