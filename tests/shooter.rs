//! The `shooter` command.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(args: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn json(output: &Output) -> serde_json::Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_played_stage_replays_from_its_shared_text_alone() {
    let played = json(&run(&["shooter", "-", "--share", "--json"], "stage Mine\nsend vee\n"));
    let replayed = json(&run(&["replay", played["shared"].as_str().unwrap(), "--json"], ""));
    assert_eq!(played["won"], true);
    assert_eq!([&replayed["hash"], &replayed["score"]], [&played["hash"], &played["score"]]);
}

#[test]
fn a_mistake_fails_with_its_line() {
    let output = run(&["shooter", "-"], "stage\nspawn dragon\n");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 2: there is no enemy named \"dragon\""));
}

#[test]
fn every_example_in_the_manual_can_be_won() {
    let manual = include_str!("../docs/games/shooter-stages.md");
    let examples: Vec<_> =
        manual.split("<pre>").skip(1).filter_map(|rest| Some(rest.split_once("</pre>")?.0)).collect();
    assert!(examples.len() >= 2);
    for example in examples {
        assert_eq!(json(&run(&["shooter", "-", "--json"], example))["won"], true, "{example}");
    }
}
