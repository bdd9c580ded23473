//! The `life` command: the shared cases, conversions, and Golly's own patterns against `bgolly`.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const GOLLY_RULES: &str = "/usr/share/golly/Rules/";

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
    let text = "x = 3, y = 1, rule = WireWorld:K9*,9\n3o!";
    assert!(life(&["-"], text).unwrap_err().contains("rule tables"));
    let state = life(&["-", "--rule", "Life", "--generations", "1e3"], text).unwrap();
    assert_eq!([&state["rule"], &state["generation"], &state["population"]], ["B3/S23", "1000", "3"]);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    for (args, cause) in [
        (["--out", "a.png"], ".rle"),
        (["--rule", "R5,C0,M1,S34..58,B34..45,NM"], "Larger than Life"),
        (["--rule", "8/0/3"], "B0"),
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
        |path: &&str| [".rle", ".lif", ".mc", ".mcl"].iter().any(|end| path.trim_end_matches(".gz").ends_with(end));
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

/// Golly's population, and ours, after that many generations. Ours counts every cell of a History rule, as Golly does.
fn both_populations(path: &str, generations: u32) -> [String; 2] {
    let (generations, result) = (generations.to_string(), scratch(&format!("{:?}.mc", std::thread::current().id())));
    let state = life(&[path, "--generations", &generations, "--out", &result], "").unwrap();
    let rule = state["rule"].as_str().unwrap();
    let is_history = rule.starts_with("LifeHistory");
    let algorithm = match state["states"].as_u64() {
        _ if is_history => "RuleLoader",
        Some(2) if path.contains(".mc") && !path.contains(".mcl") => "HashLife",
        Some(2) => "QuickLife",
        _ => "Generations",
    };
    let step = if rule.contains(':') || generations == "0" { "1" } else { &generations };
    let theirs = bgolly(&["-a", algorithm, "-s", GOLLY_RULES, "-m", &generations, "-i", step, path]);
    if !is_history {
        return [theirs, state["population"].as_str().unwrap().into()];
    }
    [theirs, bgolly(&["-a", algorithm, "-s", GOLLY_RULES, "-m", "0", &result])]
}

#[test]
fn gollys_patterns_match_bgolly() {
    let mut count = 0;
    for (folder, generations) in
        [("Life", 1000), ("Life-Like", 500), ("Non-Totalistic", 500), ("Generations", 60), ("HashLife", 8)]
    {
        for path in golly_patterns(&format!("/Patterns/{folder}/")) {
            let [theirs, ours] = both_populations(&path, generations);
            assert_eq!(ours, theirs, "{path}");
            count += 1;
        }
    }
    assert!(count >= 222);
}

#[test]
fn identify_takes_a_file_or_the_pattern_itself() {
    for (pattern, expected) in [
        ("xs4_33", json!(["still", 1, "xs4_33"])),
        ("3o!", json!(["oscillator", 2, "xp2_7"])),
        (".O.|..O|OOO", json!(["spaceship", 4, "xq4_153"])),
        ("levels/life/gosper-gun.1.rle", json!(["gun", 30, null])),
        ("levels/life/ten-cells.1.rle", json!(["puffer", 288, null])),
        ("b2o$2o$bo!", json!(["settles", 2, null])),
        ("o!", json!(["dies", null, null])),
    ] {
        let state = life(&[pattern, "--identify"], "").unwrap();
        assert_eq!(json!([state["kind"], state["period"], state["apgcode"]]), expected, "{pattern}");
    }
    let state = life(&["b2o$2o$bo!", "--generations", "100", "--identify"], "").unwrap();
    assert_eq!([&state["generation"], &state["ends"], &state["census"][0]["name"]], ["100", "1103", "Block"]);
    assert!(life(&["missing.rle"], "").unwrap_err().contains("missing.rle: No such file"));
    assert!(life(&["yl144_1_16_afb5f3db909e60548f086e22ee3353ac"], "").unwrap_err().contains("holds no cells"));
    assert!(life(&["ov_s23.rle"], "").unwrap_err().contains("No such file"));
    assert!(life(&["x = 1, y = 1|3q!"], "").unwrap_err().contains("line 2"));
}

#[test]
#[ignore = "takes half a minute"]
fn gollys_largest_guns_and_slowest_rakes_are_identified() {
    for (name, expected) in [
        ("weekender-distaff", json!(["puffer", 16_982])),
        ("c4-sideways-rake", json!(["puffer", 6108])),
        ("2c5-spaceship-gun-p690", json!(["settles", 690])),
        ("7-in-a-row-Cordership-V-gun", json!(["settles", 726])),
    ] {
        let state = life(&[&golly_patterns(name)[0], "--identify"], "").unwrap();
        assert_eq!(json!([state["kind"], state["period"]]), expected, "{name}");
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
fn files_of_many_states_pass_to_and_from_golly() {
    let text = "#CXRLE Pos=-70,33\nx = 4, y = 3, rule = 2/23/40\n2A.pB$A.2A$.AXA!";
    let expected = life(&["-", "--generations", "60"], text).unwrap();
    for name in ["states.rle", "states.mc"] {
        let (ours, theirs) = (scratch(name), scratch("golly-states.mc"));
        life(&["-", "--out", &ours], text).unwrap();
        bgolly(&["-a", "Generations", "-m", "60", "-i", "60", "-o", &theirs, &ours]);
        assert_eq!(life(&[&theirs], "").unwrap(), expected, "{name}");
    }
}

#[test]
fn other_rules_and_worlds_match_bgolly() {
    let uneven =
        ["B36/S23:P71,33", "B3678/S34678:T13,130", "B2/S", "B35678/S5678:P0,21", "B1357/S1357:T67,0", "B34/S34:T9,7"];
    let seams = ["T20+7,13", "T13,70-3", "K20*,9", "K9,20*", "K70*+1,9", "K9,10*+1", "C15,66", "S11", "S70"];
    let others = [
        "B13/S012V",
        "B245/S3H",
        "W30",
        "W110",
        "B03/S23",
        "B0124-k/S1c25",
        "B0123478/S01234678",
        "B01/S2H",
        "12/2-a/5",
        "2/24/3H",
        "MAPFgFoF2gXgH5oF4B+gH4A6A",
        "MAPYXmWfg",
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAxyzw",
    ];
    // Each letter is in a rule with no other of its count, so two that were exchanged would show.
    let letters = (0..13).map(|index| {
        let of_count = |count: usize| {
            let letters = ["ce", "aceikn", "aceijknqry", "aceijknqrtwyz"][count.min(8 - count) - 1];
            format!("{count}{}", letters.chars().cycle().nth(index).unwrap())
        };
        format!("B1c{}/S{}", (2..8).map(of_count).collect::<String>(), (1..8).map(of_count).collect::<String>())
    });
    let seams = seams.map(|world| format!("B34/S34:{world}"));
    for rule in uneven.into_iter().chain(others).map(String::from).chain(seams).chain(letters) {
        let path = scratch("uneven.rle");
        std::fs::write(&path, format!("x = 8, y = 5, rule = {rule}\n2ob4o$8o$ob3ob2o$b6o$3o2b3o!\n")).unwrap();
        let [theirs, ours] = both_populations(&path, 151);
        assert_eq!(ours, theirs, "{rule}");
    }
}

#[test]
fn every_mark_of_life_history_behaves_as_in_golly() {
    let (path, theirs) = (scratch("marks.rle"), scratch("marks-theirs.mc"));
    let row = |y: usize| {
        (0..40).map(|x: usize| b"..A.CBAE..DA.C.A..EAB.A..F"[(x * x * 7 + y * x * 3 + y * y) % 26] as char).collect()
    };
    let rows: Vec<String> = (0..40).map(row).collect();
    std::fs::write(&path, format!("x = 40, y = 40, rule = LifeHistory\n{}!\n", rows.join("$\n"))).unwrap();
    for generations in ["1", "2", "50"] {
        bgolly(&["-a", "RuleLoader", "-s", GOLLY_RULES, "-m", generations, "-o", &theirs, &path]);
        let state = life(&[&path, "--generations", generations], "").unwrap();
        assert_eq!(life(&[&theirs], "").unwrap(), state);
    }
}
