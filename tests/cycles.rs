//! The `cycles` command, as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Standard output, or standard error if the status is 1.
fn cycles(args: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.arg("cycles").args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refusal may come before all of the input is read.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn every_case_gives_its_result_with_any_seed() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("cases/cycles.json")).unwrap() {
        for seed in ["0", "7", "4294967295"] {
            let args = ["race", "-", "--size", case["size"].as_str().unwrap(), "--seed", seed, "--json"];
            let result = cycles(&args, case["text"].as_str().unwrap());
            if let Some(cause) = case["error_names"].as_str() {
                assert!(result.unwrap_err().contains(cause), "{}", case["name"]);
                continue;
            }
            let state: Value = serde_json::from_str(&result.unwrap()).unwrap();
            let distances: Value =
                state["cycles"].as_array().unwrap().iter().map(|cycle| cycle["distance"].clone()).collect();
            assert_eq!((&distances, &state["phase"]), (&case["distances"], &"over".into()), "{}", case["name"]);
        }
    }
}

#[test]
fn a_race_reports_each_crash_to_people() {
    assert_eq!(cycles(&["race", "-", "--size", "10x1"], "red,E,0,0,1,0").unwrap(), "Red (1) crashed after 9 cells\n");
    assert!(cycles(&["race", "-", "--size", "501x1"], "").unwrap_err().contains("size must be"));
    assert!(cycles(&["race", "-"], &"\n".repeat(300_001)).unwrap_err().contains("limit"));
}

#[test]
fn a_race_takes_its_size_from_the_flag_or_else_from_the_roster() {
    let roster = "arena size,300x1\nred,E,0,0,2,0";
    assert_eq!(cycles(&["race", "-"], roster).unwrap(), "Red (1) crashed after 299 cells\n");
    assert_eq!(cycles(&["race", "-", "--size", "10x1"], roster).unwrap(), "Red (1) crashed after 9 cells\n");
    assert!(cycles(&["race", "-"], "red,E,250,0,2,0").unwrap().starts_with("The arena is enlarged to 260x120"));
}

#[test]
fn a_match_gives_the_first_levels_tally() {
    let tally = cycles(&["match", "medium", "easy", "--games", "20", "--seed", "1", "--json"], "").unwrap();
    assert_eq!(tally, "{\"won\":19,\"drawn\":0,\"lost\":1}\n");
}

#[test]
fn the_bot_answers_each_turn_until_its_input_ends() {
    let turns = "3 3\n# #\n#1#\n##2\n3 2\r\n#1\r\n2##\r\n\n2 2\n1#\n 2\n3 1\n 12\n1 2\n1\n2\n";
    assert_eq!(
        cycles(&["bot", "--think-ms", "5"], turns).unwrap().lines().take(4).collect::<Vec<_>>(),
        ["1", "2", "3", "4"]
    );
}

#[test]
fn the_bot_names_what_is_wrong_with_a_map() {
    for (input, cause) in [
        ("three by three\n", "line 1: expected a width and a height"),
        ("99999 99999\n", "from 1 to 500"),
        ("3 3\n1 2\n", "line 3: the map ends after 1 of its 3 rows"),
        ("2 1\n1 2\n", "line 2: the row is wider"),
        ("3 1\n1x2\n", "found 'x'"),
        ("3 1\n112\n", "a second 1"),
        ("3 1\n  2\n", "no 1"),
        (&"#".repeat(5000), "longer than the limit"),
    ] {
        let message = cycles(&["bot"], input).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
