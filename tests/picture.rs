//! `pocket-arcade picture`. tests/browser/at-home.test.mjs compares its pixels with the element's.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use pocket_arcade::internal::GAMES;
use serde_json::Value;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("picture-{name}"))
}

fn picture(words: &str, file: &Path) -> Output {
    let flag = format!("--{}", file.extension().unwrap().display());
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.args(["picture", "--json", &flag]).arg(file).args(words.split(' ')).output().unwrap()
}

fn state(words: &str, file: &Path) -> Value {
    let output = picture(words, file);
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Its width and height, and its pixels.
fn read_png(file: &Path) -> ((u32, u32), Vec<u8>) {
    let mut reader = png::Decoder::new(BufReader::new(File::open(file).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    ((info.width, info.height), bytes)
}

#[test]
fn every_game_is_drawn_at_its_step() {
    for game in GAMES {
        let file = scratch(&format!("{}.png", game.id));
        let mut drawn = Vec::new();
        for at in ["0", "3"] {
            assert_eq!(state(&format!("{} figure seed=1 at={at} --width 160", game.id), &file)["step"], at);
            drawn.push(read_png(&file));
        }
        assert!(drawn[0] != drawn[1], "{}", game.id);
    }
}

#[test]
fn the_shape_is_the_elements_and_the_ground_is_the_pages() {
    let file = scratch("shape.png");
    state("life figure data=OOO view=-3,-3,10,5 grid=off --width 100 --scale 2 --ground #fdf6e3", &file);
    let (size, bytes) = read_png(&file);
    assert_eq!((size, &bytes[..3]), ((200, 100), &[0xfd, 0xf6, 0xe3][..]));
}

#[test]
fn a_dark_ground_gives_the_dark_theme_unless_a_theme_is_named() {
    let picture = |more: &str| {
        let file = scratch("ground.png");
        state(&format!("life figure data=OOO view=-3,-3,10,5 grid=off --width 100 {more}"), &file);
        read_png(&file).1
    };
    let on_dark = picture("--ground 1a1a1a");
    assert_eq!(on_dark[..3], [0x1a; 3]);
    assert!(on_dark == picture("theme=dark --ground 1a1a1a"));
    assert!(picture("theme=light --ground 1a1a1a") == picture("theme=light"));
}

#[test]
fn src_is_a_path() {
    let source = scratch("blinker.rle");
    std::fs::write(&source, "3o!").unwrap();
    let state = state(&format!("life src={} at=1", source.display()), &scratch("src.png"));
    assert_eq!(state["bounds"], serde_json::json!([1, -1, 1, 1]));
}

#[test]
fn a_looping_gif_lasts_one_round() {
    let file = scratch("loop.gif");
    state("life figure data=OOO until=1 loop interval=500 --width 32", &file);
    let mut decoder = gif::DecodeOptions::new().read_info(File::open(file).unwrap()).unwrap();
    let mut hundredths = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        hundredths += frame.delay;
    }
    assert!((95..=105).contains(&hundredths), "{hundredths}");
}

#[test]
fn a_mistake_is_named() {
    for (words, cause) in [
        ("pong", "must be one of life"),
        ("life at=soon", "at must be a whole number"),
        ("life colour=red", "colour"),
        ("life theme=sepia", "theme must be one of"),
        ("life src=missing.rle", "missing.rle"),
    ] {
        let output = picture(words, &scratch("never.png"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(cause), "{words}: {message}");
    }
}
