//! The stage format: what it reads, and how it refuses the rest.

mod properties;

use super::numbers::Scope;
use super::*;
use crate::engine::{Result, Rng};
use crate::games::shooter::game::upright_campaign;
use crate::games::shooter::rules::script::{Backdrop, Counters, Difficulty, Hull, Op, Script};
use crate::games::shooter::tests::built_in;

fn read(text: &str, difficulty: Difficulty) -> Result<Script> {
    read_own(built_in(), text, difficulty)
}

fn refusal(text: &str) -> String {
    read(text, Difficulty::Normal).err().unwrap_or_else(|| panic!("accepted: {text}")).to_string()
}

#[test]
fn the_campaign_has_three_stages_each_with_its_own_backdrop_and_two_bosses() {
    for difficulty in Difficulty::ALL {
        let script = read_campaign(built_in(), difficulty).unwrap();
        let backdrops: Vec<_> = script.stages.iter().map(|stage| stage.backdrop).collect();
        assert_eq!(backdrops, [Backdrop::Sea, Backdrop::Canyon, Backdrop::Fortress]);
        for stage in &script.stages {
            let attacks: Vec<_> = stage.bosses.iter().map(|boss| script.kinds[boss.kind].attacks.len()).collect();
            assert!(matches!(attacks[..], [2..=9, 3..=9]), "{}: {attacks:?}", stage.title);
        }
        let upright = upright_campaign(difficulty).unwrap();
        assert!(Hull::ALL.iter().all(|hull| script.kinds.iter().chain(&upright.kinds).any(|kind| kind.hull == *hull)));
    }
}

#[test]
fn numbers_follow_difficulty_counters_and_chance() {
    let mut rng = Rng::new(1);
    let counters = Counters { i: 2, j: 3, n: 4, ..Counters::default() };
    let mut get = |word, difficulty| {
        numbers::value("x", word, -99..=99, &Scope::new(difficulty)).unwrap().get(&counters, &mut rng)
    };
    assert_eq!(Difficulty::ALL.map(|difficulty| get("1/2.5/3", difficulty)), [256, 640, 768]);
    for (word, whole) in [("90-7i", 76), ("-i+2*J+10n", 44), ("1-1/2/3i", -3), (".5i", 1), ("+4", 4)] {
        assert_eq!(get(word, Difficulty::Normal), whole * 256, "{word}");
    }
    let draws: Vec<_> = (0..500).map(|_| get("-3..-1", Difficulty::Easy)).collect();
    assert!(draws.iter().all(|draw| (-768..=-256).contains(draw)));
    assert!(draws.iter().any(|draw| *draw < -700) && draws.iter().any(|draw| *draw > -300));
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (text, line, cause) in [
        (
            "fire orb yellow",
            1,
            "\"yellow\" is no colour (pink, red, orange, green, blue, violet, gold, cyan, white), shape (orb",
        ),
        ("pattern a\n\n  fier ring 3", 3, "found \"fier\" where one of these belongs: fire, wait"),
        ("My pattern\nfire", 1, "found \"My\""),
        ("fire ring", 1, "ring needs a number"),
        ("fire speed 1,5", 1, "not \"1,5\""),
        ("fire speed 99999999999999", 1, "speed must be from 0 to 16"),
        ("fire\r\nfire ring 3 ring 4", 2, "ring is given twice"),
        ("fire ring 1/2/300", 1, "ring must be from 1 to 200"),
        ("fire\non hard fire purple", 2, "\"purple\" is no colour"),
        ("on tuesday fire", 1, "easy, normal, hard"),
        ("on hard repeat 3", 1, "before repeat"),
        ("fire\nrepeat 3\nfire", 2, "this repeat has no end"),
        ("fire\nend", 2, "this end has no repeat"),
        ("repeat 2.5\nend", 1, "whole number"),
        ("wait 3 seconds", 1, "\"seconds\" is one word too many"),
        ("wait 1+i", 1, "can't depend"),
        ("stage\nspawn dragon", 2, "there is no enemy named \"dragon\""),
        ("stage\nbackdrop moon", 2, "sea, canyon"),
        ("stage\nboss drone", 2, "needs an attack"),
        ("stage\nspawn a\nenemy a\nattack", 2, "is a boss"),
        ("enemy a\nenemy A", 2, "defined twice"),
        (
            "fire\nlaser purple",
            2,
            "is no colour (pink, red, orange, green, blue, violet, gold, cyan, white) or setting (aim",
        ),
        ("laser warn 5", 1, "warn must be from 30"),
        ("fire angle 3*phase", 1, "\"phase\" has no let above it"),
        ("pattern a\nlet b 1\npattern c\nfire x b", 4, "\"b\" has no let"),
        ("fire angle (1 + 2 speed 3", 1, "angle needs a number"),
        ("fire x sin(t", 1, "a bracket is not closed"),
        ("fire speed 4*5", 1, "speed must be from 0 to 16"),
        ("fire\nlet sin 3", 2, "has a meaning already"),
        ("fire then nothing", 1, "there is no pattern named"),
        ("field round\nfire", 1, "wide, tall"),
        ("wave two words", 1, "one word"),
    ] {
        let message = refusal(text);
        assert!(message.starts_with(&format!("line {line}: ")) && message.contains(cause), "{text}: {message}");
    }
    assert!(refusal("# only a comment").contains("nothing to play"));
}

#[test]
fn a_stage_cannot_loop_or_spawn_without_bound() {
    for (text, cause) in [
        ("repeat\nend", "repeat needs a number"),
        ("repeat 2\nrepeat 2\nrepeat 2\nrepeat 2", "3 deep"),
        ("repeat 10000\nrepeat 10000\nrepeat 10000\nend\nend\nend", "put a wait in it"),
        ("fire ring 200 fan 200", "4,000 bullets"),
        ("repeat 10000\nwait 3600\nend", "30 minutes"),
        ("repeat 9000\nspawn drone\nwait 1\nend", "2,000 spawns"),
        ("spawn a\nenemy a\nspawn a", "in a circle"),
        ("spawn a\nenemy a\npart b\nenemy b\nwait 5\nspawn a", "in a circle"),
        ("laser ring 200 fan 200", "4,000 bullets"),
        ("let many 200\npattern a\nfire ring many fan many", "line 3: this is past the limit of 4,000"),
        ("pattern a\nfire then b\npattern b\nfire trail a", "bullets fire each other in a circle"),
        ("pattern a\nfire ring 200 then b\npattern b\nfire ring 200", "line 2: this is past the limit of 12,000"),
        (&format!("fire x t{}", "+t".repeat(40)), "48 numbers and signs"),
        (&format!("fire x {}", "(".repeat(9999)), "8 deep"),
        (
            "fire\nlet a 1\nlet b 1\nlet c 1\nlet d 1\nlet e 1\nlet f 1\nlet g 1\nlet h 1\nlet k 1",
            "line 10: this is past the limit of 8",
        ),
        (&"stage\n".repeat(10), "9 stages"),
        (&"#".repeat(MAX_BYTES + 1), "65,536 bytes"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_name_may_be_used_above_its_block_and_hides_a_built_in_one() {
    let script = read("stage\nspawn drone\nenemy drone\nhealth 77", Difficulty::Easy).unwrap();
    let Op::Spawn { kind, .. } = script.code[script.stages[0].entry] else { panic!("no spawn") };
    assert_eq!(script.kinds[kind].health, 77);
}

#[test]
fn a_file_is_called_after_its_first_stage_or_else_its_first_pattern() {
    assert_eq!(title_of("pattern rings\nfire\nStage: Short Trip # mine\nstage Two"), "Short Trip");
    assert_eq!(title_of("pattern rings\nfire"), "rings");
    assert_eq!(title_of("fire ring 3"), "");
}
