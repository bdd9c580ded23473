//! The `sokoban` command, on every case in tests/cases/sokoban.json.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// The JSON that the command prints for `text` on standard input, or its message.
fn sokoban(command: &str, text: impl AsRef<[u8]>, options: &[&str]) -> Result<Value, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"))
        .args(["sokoban", command, "-", "--json"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A bad option ends the command before it reads.
    _ = child.stdin.take().unwrap().write_all(text.as_ref());
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        status => panic!("status {status:?}"),
    }
}

#[test]
fn every_case_gives_its_result() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/sokoban.json")).unwrap();
    for case in cases {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        let listed = sokoban("list", text, &[]).unwrap();
        let (found, expected) = (listed["levels"].as_array().unwrap(), case["levels"].as_array().unwrap());
        assert_eq!(found.len(), expected.len(), "{name}");
        for (found, expected) in found.iter().zip(expected) {
            assert_eq!(found["board"], expected["board"], "{name}");
            assert_eq!(found["title"], expected["title"].as_str().unwrap_or(""), "{name}");
            if let Some(word) = expected["error_names"].as_str() {
                assert!(found["error"].as_str().unwrap().contains(word), "{name}");
            }
        }
        for play in case["plays"].as_array().into_iter().flatten() {
            let options = ["--level", &play["level"].to_string(), "--moves", play["lurd"].as_str().unwrap()];
            let state = sokoban("check", text, &options).unwrap();
            for key in ["solved", "moves", "pushes"] {
                assert_eq!(state[key], play[key], "{name}: {key}");
            }
        }
        if case["solve"].is_string() {
            assert_eq!(sokoban("solve", text, &[]).unwrap()["result"], case["solve"], "{name}");
        }
    }
}

#[test]
fn what_solve_prints_is_accepted_by_check() {
    // The second starts with every box on a goal, and the third has a box walled in on its goal.
    for text in [include_str!("cases/classic.txt"), "7#|#@*3-#|#5-#|7#", "7#|#@$.#*#|7#"] {
        let report = sokoban("solve", text, &["--seconds", "60"]).unwrap();
        let state = sokoban("check", text, &["--moves", report["solution"].as_str().unwrap()]).unwrap();
        assert_eq!((&state["solved"], &state["pushes"]), (&true.into(), &report["pushes"]), "{text}");
    }
}

#[test]
fn a_box_or_goal_out_of_reach_is_unsolvable() {
    for text in ["7#|#@$-#.#|7#", "7#|#@.-#$#|7#", "5#|#@*-#|5#"] {
        assert_eq!(sokoban("solve", text, &[]).unwrap()["result"], "unsolvable", "{text}");
    }
}

#[test]
fn an_slc_file_is_read_in_the_encoding_that_it_declares_and_no_other_is_guessed() {
    let title = |declaration: &str, id: &[u8]| {
        let rows = b"\"><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
        let file = [format!("<?xml version='1.0'{declaration}?><Level Id=\"").as_bytes(), id, rows].concat();
        sokoban("list", file, &[]).map(|listed| listed["levels"][0]["title"].clone())
    };
    assert_eq!(title(" encoding='ISO-8859-1'", b"Caf\xe9").unwrap(), "Café");
    assert_eq!(title(" encoding=\"windows-1251\"", b"\xdf").unwrap(), "Я");
    assert_eq!(title("", "Café".as_bytes()).unwrap(), "Café");
    assert_eq!(title("", b"Caf\xe9").unwrap(), "Caf\u{fffd}");
    assert!(title(" encoding='runes'", b"x").unwrap_err().contains("runes"));
}

#[test]
fn check_takes_a_heading_and_drops_the_moves_past_a_win() {
    let state = sokoban("check", "7#|#@-$-.#|7#", &["--moves", "Solution: rRRllu"]).unwrap();
    assert_eq!((&state["solved"], &state["moves"]), (&true.into(), &3.into()));
}

#[test]
fn bad_input_names_its_cause() {
    let level = "7#|#@-$-.#|7#";
    for (command, text, options, expected) in [
        ("check", level, &["--moves", "rru"][..], "move 3 (up) is blocked"),
        ("check", level, &["--moves", "r", "--level", "2"], "no level 2"),
        ("check", level, &[], "--moves"),
        ("solve", level, &["--seconds", "soon"], "seconds"),
        ("list", "6#|#@$$.#|6#", &[], "line 1: the level has 2 boxes but 1 goal"),
    ] {
        let message = sokoban(command, text, options).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn optimise_shortens_for_moves_or_pushes_and_refuses_what_is_no_solution() {
    let text = include_str!("cases/classic.txt");
    let solution = sokoban("solve", text, &[]).unwrap()["solution"].as_str().unwrap().to_owned();
    let optimise = |options: &[&str]| sokoban("optimise", text, &[&["--moves", &solution], options].concat()).unwrap();
    let report = optimise(&["--level", "1", "--for", "moves", "--seconds", "60"]);
    assert_eq!((&report["moves"], &report["proved"]), (&48.into(), &true.into()));
    let state = sokoban("check", text, &["--moves", report["solution"].as_str().unwrap()]).unwrap();
    assert_eq!((&state["solved"], &state["pushes"]), (&true.into(), &report["pushes"]));
    assert_eq!(optimise(&["--for", "pushes"])["pushes"], 8);
    assert_eq!(optimise(&["--seconds", "0"])["proved"], false);
    assert_eq!(sokoban("optimise", "7#|#@-$-.#|7#|Solution: rlrRR", &[]).unwrap()["solution"], "rRR");
    assert!(sokoban("optimise", text, &["--moves", "rr"]).unwrap_err().contains("no solution"));
    assert!(sokoban("optimise", text, &["--for", "fun"]).unwrap_err().contains("moves or pushes"));
}

#[test]
fn list_gives_the_moves_that_win_and_not_a_snapshot_before_them() {
    let listed = sokoban("list", "######\n#@$ .#\n#    #\n######\n\nSnapshot\nd\n\nSolution\nRR\n", &[]).unwrap();
    assert_eq!(listed["levels"][0]["solution"], "RR");
}
