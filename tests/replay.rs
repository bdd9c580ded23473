//! `pocket-arcade replay`.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::process::{Command, Output};

use pocket_arcade::internal::{Console, GAMES, Look, share};

fn replay(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_pocket-arcade")).arg("replay").args(args).output().unwrap()
}

fn played(id: &str, ticks: u128) -> Box<dyn Console> {
    let game = GAMES.iter().find(|game| game.id == id).unwrap();
    let mut session = game.start(&[("seed", "4"), ("autoplay", "")]).unwrap();
    session.step(ticks).unwrap();
    session
}

#[test]
fn a_text_or_a_link_gives_the_end_state_of_any_game() {
    for game in GAMES {
        let session = played(game.id, 90);
        let shared = session.share().unwrap();
        for text in [format!("https://example.org/index.html#{}&shared={shared}&theme=dark", game.id), shared] {
            let state: serde_json::Value = serde_json::from_slice(&replay(&[&text, "--json"]).stdout).unwrap();
            assert_eq!(state["hash"], format!("{:016x}", session.hash()), "{text}");
        }
    }
}

#[test]
fn people_get_a_line_a_field() {
    let printed = String::from_utf8(replay(&[&played("snake", 8).share().unwrap()]).stdout).unwrap();
    assert!(printed.starts_with("phase: paused\ntick: 8\n") && printed.contains("\nlength: 3\n"), "{printed}");
}

#[test]
fn the_png_is_the_last_frame_and_the_gif_moves() {
    let [png, gif] = ["end.png", "whole.gif"].map(|name| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let pictures = ["--width", "120", "--dark", "--png", png.to_str().unwrap(), "--gif", gif.to_str().unwrap()];
    let shared = played("snake", 60).share().unwrap();
    assert!(replay(&[&[&*shared], &pictures[..]].concat()).status.success());

    let mut reader = png::Decoder::new(BufReader::new(File::open(png).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; 120 * 120 * 4];
    reader.next_frame(&mut bytes).unwrap();
    let game = GAMES.iter().find(|game| game.id == "snake").unwrap();
    let mut session = game.start(&[("shared", &shared)]).unwrap();
    session.step(60).unwrap();
    assert!(bytes == bytemuck::cast_slice::<_, u8>(session.draw(120, 120, &Look::new(true)).unwrap().pixels()));

    let frames: Vec<_> = gif::Decoder::new(File::open(gif).unwrap()).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 1 + 60 / 3 + 16);
    // The snake takes its first step at tick 8.
    assert!(frames[4..=20].iter().all(|frame| frame.buffer.iter().any(|&index| Some(index) != frame.transparent)));
}

#[test]
fn damage_is_named_with_status_1_and_no_control_codes() {
    let shared = played("snake", 90).share().unwrap();
    for (text, cause) in [
        (&shared[..shared.len() - 3], "cut off"),
        (&format!("{shared}AAAA"), "altered"),
        (&shared.replacen("-2-", "-7-", 1), "newer version"),
        ("\u{1b}[2Jpong-1-AAAA", "is not a shared text"),
    ] {
        let output = replay(&[text]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(cause) && !message.contains('\u{1b}'), "{message}");
    }
}

#[test]
fn a_picture_of_the_shooters_title_is_the_finished_one() {
    // As `replay` opens it. Under autoplay more frames always follow, and the scenery is painted over those.
    let game = GAMES.iter().find(|game| game.id == "shooter").unwrap();
    let mut session = game.start(&[("shared", &played("shooter", 0).share().unwrap())]).unwrap();
    session.step(0).unwrap();
    let look = Look::new(false);
    let first = session.draw(640, 480, &look).unwrap().pixels().to_vec();
    for _ in 0..12 {
        session.advance(20_000).unwrap();
        session.draw(640, 480, &look);
    }
    assert!(!session.status().wants_frames && first == session.frame().pixels());
}

#[test]
fn a_replay_that_ends_with_another_score_says_so_with_status_1() {
    let mut shared = share::decode("snake", &played("snake", 600).share().unwrap()).unwrap();
    shared.setup.seed += 1;
    let output = replay(&[&share::encode("snake", shared).unwrap()]);
    assert!(output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains("went differently"));
}
