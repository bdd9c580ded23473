//! The `life` command: the shared cases, conversions, and Golly's own patterns against `bgolly`.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The state, or the message.
fn life(args: &[&str], input: &str) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.args(["life", "--json"]).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refused argument ends the program before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{args:?}: {output:?}"),
    }
}

fn scratch(name: &str) -> String {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("life-{name}")).to_str().unwrap().into()
}

#[test]
fn every_case_gives_its_result_on_every_engine() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/life.json")).unwrap();
    for case in cases {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        let generations = case["generations"].as_u64().unwrap_or(0);
        let run = |engine| life(&["-", "--generations", &generations.to_string(), "--engine", engine], text);
        if let Some(cause) = case["error_names"].as_str() {
            assert!(run("auto").unwrap_err().contains(cause), "{name}");
            continue;
        }
        let state = run("auto").unwrap();
        assert_eq!(state["population"], case["population"], "{name}");
        assert_eq!(state["generation"], generations.to_string(), "{name}");
        if let Some(bounds) = case.get("bounds") {
            assert_eq!(&state["bounds"], bounds, "{name}");
        }
        if let Some(height) = case["height"].as_i64() {
            assert_eq!(state["bounds"][3].as_i64().unwrap() - state["bounds"][1].as_i64().unwrap() + 1, height);
        }
        assert_eq!(run("hashlife").unwrap(), state, "{name}");
        if generations < 100_000 {
            assert_eq!(run("tiles").unwrap(), state, "{name}");
        }
    }
}

#[test]
fn out_writes_the_format_that_its_extension_names() {
    for (name, start) in [("a.rle", "#CXRLE"), ("a.MC", "[M2]"), ("a.cells", "!Rule"), ("a.mc.gz", "\x1f")] {
        let path = scratch(name);
        let state = life(&["-", "--generations", "2^6", "--rule", "23/36", "--out", &path], "b2o$2o$bo$9o!").unwrap();
        assert!(std::fs::read(&path).unwrap().starts_with(start.as_bytes()), "{name}");
        let again = life(&[&path], "").unwrap();
        assert_eq!([&again["population"], &again["rule"]], [&state["population"], &json!("B36/S23")]);
        assert_eq!(again == state, name != "a.cells", "{name}");
    }
}

#[test]
fn a_rule_that_is_given_overrides_one_that_cannot_be_run() {
    let text = "x = 3, y = 1, rule = B2-a/S12:K9*,9\n3o!";
    assert!(life(&["-"], text).unwrap_err().contains("non-totalistic"));
    let state = life(&["-", "--rule", "Life", "--generations", "1e3"], text).unwrap();
    assert_eq!([&state["rule"], &state["generation"], &state["population"]], ["B3/S23", "1000", "3"]);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    for (args, cause) in [
        (["--out", "a.png"], ".rle"),
        (["--rule", "B3/S23:K8,8"], "Klein"),
        (["--rule", "B0/S8"], "B0"),
        (["--generations", "2^128"], "2^128"),
        (["--memory", "0"], "memory"),
    ] {
        assert!(life(&["-", args[0], args[1]], "3o!").unwrap_err().contains(cause), "{args:?}");
    }
}

/// The files of Debian's `golly` under a folder of its patterns.
fn golly_patterns(folder: &str) -> Vec<String> {
    let listing = Command::new("dpkg").args(["-L", "golly"]).output().map(|output| output.stdout).unwrap_or_default();
    let is_pattern =
        |path: &&str| [".rle", ".lif", ".mc"].iter().any(|end| path.trim_end_matches(".gz").ends_with(end));
    let listing = String::from_utf8(listing).unwrap();
    let paths: Vec<_> =
        listing.lines().filter(|path| path.contains(folder)).filter(is_pattern).map(String::from).collect();
    assert!(!paths.is_empty(), "Debian's golly package is missing: scripts/test installs it");
    paths
}

/// The last population that `bgolly` prints.
fn bgolly(args: &[&str]) -> String {
    let output = String::from_utf8(
        Command::new("bgolly").args(args).output().expect("bgolly, of Debian's golly package").stdout,
    )
    .unwrap();
    output.lines().rev().find_map(|line| line.split_once(": ")).unwrap().1.replace(',', "")
}

#[test]
fn gollys_life_folder_matches_bgolly_after_1000_generations() {
    for path in golly_patterns("/Patterns/Life/") {
        match life(&[&path, "--generations", "1000"], "") {
            Ok(state) => {
                let step = if state["rule"].as_str().unwrap().contains(':') { "1" } else { "1000" };
                assert_eq!(state["population"], bgolly(&["-m", "1000", "-i", step, &path]), "{path}");
            }
            Err(message) => assert!(message.contains("LifeHistory"), "{message}"),
        }
    }
}

#[test]
fn gollys_macrocell_files_open_with_its_populations() {
    for path in golly_patterns("/Patterns/HashLife/") {
        match life(&[&path], "") {
            Ok(state) => assert_eq!(state["population"], bgolly(&["-a", "HashLife", "-m", "0", &path]), "{path}"),
            Err(message) => assert!(message.contains("\"w22\" is a one-dimensional rule"), "{message}"),
        }
    }
}

#[test]
fn files_pass_to_and_from_golly_without_moving() {
    let expected = life(&["-", "--generations", "200"], "#CXRLE Pos=-70,33\nb2o$2o$bo!").unwrap();
    for name in ["ours.rle", "ours.mc"] {
        let (ours, theirs) = (scratch(name), scratch("golly.mc"));
        life(&["-", "--generations", "0", "--out", &ours], "#CXRLE Pos=-70,33\nb2o$2o$bo!").unwrap();
        bgolly(&["-a", "HashLife", "-m", "200", "-i", "200", "-o", &theirs, &ours]);
        assert_eq!(life(&[&theirs], "").unwrap(), expected, "{name}");
    }
}

#[test]
fn other_rules_and_uneven_worlds_match_bgolly() {
    for rule in
        ["B36/S23:P71,33", "B3678/S34678:T13,130", "B2/S", "B35678/S5678:P0,21", "B1357/S1357:T67,0", "B34/S34:T9,7"]
    {
        let path = scratch("uneven.rle");
        std::fs::write(&path, format!("x = 8, y = 5, rule = {rule}\n2ob4o$8o$ob3ob2o$b6o$3o2b3o!\n")).unwrap();
        let state = life(&[&path, "--generations", "150"], "").unwrap();
        assert_eq!(state["population"], bgolly(&["-m", "150", "-i", "1", &path]), "{rule}");
    }
}
