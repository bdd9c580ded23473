//! Reading collections as people write them.

use std::process::Command;

use super::{Collection, Play, board, lurd};
use crate::engine::Rng;

const A: &str = "#######\n#@ $ .#\n#######\n";
const B: &str = "#####\n#+$ #\n#   #\n#####\n";

/// Reads `layout` with `[A]` and `[B]` standing for the boards.
fn read(layout: &str) -> Collection {
    Collection::read(&layout.replace("[A]", A).replace("[B]", B)).unwrap()
}

fn error(text: &str) -> String {
    Collection::read(text).unwrap_err().to_string()
}

#[test]
fn the_side_of_titles_is_decided_once_a_file() {
    for layout in [
        "One\n[A]\nTwo\n[B]",
        "One\n[A]Two\n[B]",
        "; One\n\n[A]\n; Two\n\n[B]\nThe end",
        "[A]One\n\n[B]Two",
        "[A]\n; One\n\n[B]\n; Two",
        "; Pack\n\n[A]; One\n\n[B]; Two",
        "Title: Pack\n\n[A]Title: One\n\n[B]Title: Two",
        "Title: Pack\n\nOne\n\n[A]\nTwo\n\n[B]",
        "Title: One\nAuthor: X\n[A]\nTitle: Two\nAuthor: Y\n[B]",
        "Level 1\n[A]TITLE: One\n\nLevel 2\n[B]; title:Two",
        "One\n\n[A]a remark\n\nTwo\n\n[B]another remark",
        "# Pack\n\nHere are two levels that I made.\n\n## One\n```\n[A]```\n\n## Two\n```\n[B]```\n",
        "##########\n# My Pack #\n##########\n\n# One\n[A]\n##########\n\n# Two\n[B]",
        ":: a note\n\nOne\n[A]-------\nTwo\n[B]",
    ] {
        let titles: Vec<_> = read(layout).levels.into_iter().map(|level| (level.title, level.board.unwrap())).collect();
        assert_eq!(titles, [("One".into(), board(A)), ("Two".into(), board(B))], "{layout}");
    }
}

#[test]
fn a_level_without_a_title_borrows_none() {
    let titles = |layout| read(layout).levels.into_iter().map(|level| level.title).collect::<Vec<_>>();
    assert_eq!(titles("Title: Pack\n\n[A]Title: One\n\n[B]"), ["One", ""]);
    assert_eq!(titles("Pack\n\n[A]\n[B]"), ["", ""]);
    assert_eq!(titles("; 1\n'Name'\n\n[A]\n; 2\n\n[B]"), ["1", "2"]);
}

#[test]
fn authors_comments_and_solutions_go_to_their_level() {
    let pack = read(
        "Title: Pack\nAuthor: All\n\n[A]Title: One\nComment:\nlike this:\n[B]Comment-End:\nSolution (3 moves)\nr\n2R\n\n\
         [B]Title: Two\nAuthor: Own\nComment: short\nSolution: rrr\nSolution: drruL\n",
    );
    let [one, two] = &pack.levels[..] else { panic!("{} levels", pack.levels.len()) };
    assert_eq!([&pack.title, &one.author, &two.author, &two.comment], ["Pack", "All", "Own", "short"]);
    assert!(one.comment.starts_with("like this:"));
    assert_eq!([one.solution().unwrap().lurd(), two.solution().unwrap().lurd()], ["rRR", "drruL"]);
}

#[test]
fn every_spelling_of_a_board_is_the_same_level() {
    for text in [
        "#######\r#@ $ .#\r#######",
        "#######\r\r\n#@ $ .#\r\r\n#######\r\r\n",
        "\u{feff}\t#######  \n\t#p_b-.#\t\n\t#######",
        "--#######\n--#@\u{a0}$ .#  ; remark\n--#######",
        "7#|#@-B-.#|7#|",
        "7#|\n#@-$-.#|7#",
        "2(3#)#|#@ $ .#|#3(##)",
        "; One|#######|#@ $ .#|#######",
        "<SokobanLevels>\n<Level Id='1'>\n<L>#######</L><L>#&#64; $ .#</L>\n<L><![CDATA[#######]]></L></Level></SokobanLevels>",
    ] {
        assert_eq!(board(text), board(A), "{text:?}");
    }
    assert_eq!(board("5#|#@$.#|2(#3-#|)5#").height, 5);
    assert_eq!(read("7#|#@-$-.#|7#\n5#|#@$.#|5#||5#|#.$@#|5#").levels.len(), 3);
}

#[test]
fn capital_b_is_plain_only_without_other_boxes_and_with_an_empty_goal() {
    let row = |text: &str| board(&format!("6#|#{text}#|6#")).rows()[1].clone();
    assert_eq!([row("@B.-"), row("PB--"), row("@B$."), row("@B--")], ["#@$. #", "#+$  #", "#@*$.#", "#@*  #"]);
}

#[test]
fn a_bad_level_names_its_line_and_the_others_load() {
    for (bad, expected) in [
        ("#####\n#@$.#\n#    \n#####", "line 7: the wall is open"),
        ("#####\n#@$.#\n# @ #\n#####", "line 7: the level has two heroes"),
        ("#####\n# $.#\n#####", "line 5: the level has no hero"),
        ("######\n#@$$.#\n######", "line 5: the level has 2 boxes but 1 goal"),
        ("#####\n#@$.#\n# x #\n#####", "line 7: unknown mark \"x\""),
        ("#####\n#@$.#\n#xyz#\n#####", "line 7: unknown mark \"x\""),
        ("##é##\n#@$.#\n#####", "line 5: unknown mark \"é\""),
        ("#####\n#@$.#\n#\t#\n#####", "line 7: a tab"),
        ("5#|#@$.#|2(5#", "line 5: a \"(\" is never closed"),
        ("201#|#@$.#|5#", "line 5: the level is larger than the limit of 200 x 200"),
        ("5#|#@$.#|99999999999999999999(99999(#|))", "line 5: the level is larger"),
    ] {
        let pack = read(&format!("[A]\n{bad}\n\n[B]"));
        let [first, second, third] = &pack.levels[..] else { panic!("{bad}: {} levels", pack.levels.len()) };
        assert!(first.board.is_ok() && third.board.is_ok());
        let message = second.board.clone().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
    assert!(error("Dear reader").contains("no Sokoban level"));
    assert!(error("<?xml version='1.0'?>\n<Level><L>###</L>\n").contains("line 3: the XML is cut off"));
    assert!(error("<L>###</L>\n</Level>").contains("line 2: the XML is malformed"));
}

#[test]
fn slc_gives_titles_authors_and_lines() {
    let pack = read(
        "<?xml version='1.0'?>\r<!-- <Level> it's off -->\r<SokobanLevels><Title>R&amp;D &#x5009;</Title>\r\
         <LevelCollection Copyright = \"O'Neil\"><Level Width='5' Id='a > \"b\" & c'>\r\
         <L>#####</L><L>#@$.#</L><L>#####</L></Level><Level Copyright='Id=\"x\"' Id=\"2\">\r\
         <L>#####</L>\r<L>#@$.</L><L>#####</L></Level></LevelCollection></SokobanLevels>",
    );
    let [one, two] = &pack.levels[..] else { panic!("{} levels", pack.levels.len()) };
    assert_eq!([&pack.title, &one.title, &one.author, &two.title], ["R&D 倉", "a > \"b\" & c", "O'Neil", "2"]);
    assert!(two.board.clone().unwrap_err().message().starts_with("line 7: the wall is open"));
}

#[test]
fn limits_hold_on_both_sides() {
    assert_eq!(board("200#|#@$.195-#|197(#198-#|)200#").cells.len(), 40_000);
    assert_eq!(read(&"[A]\n".repeat(10_000)).levels.len(), 10_000);
    assert!(error(&"5#|#@$.#|5#\n\n".repeat(50_001)).contains("limit of 50,000 levels"));
    assert!(error(&"@199(200#|)\n\n".repeat(1_000)).contains("limit"));
    assert!(lurd::read("999(999(999(lr)))").unwrap_err().message().contains("limit of 1,000,000 moves"));
}

#[test]
fn moves_take_counts_groups_and_either_case() {
    assert_eq!(lurd::read("2(l 2(U))\r\n1\n0d").unwrap(), lurd::read("luuluudddddddddd").unwrap());
    for (text, expected) in [("lrx", "\"x\" at position 3"), ("2(l", "never closed"), ("l)", "has no"), ("l2", "count")]
    {
        assert!(lurd::read(text).unwrap_err().message().contains(expected), "{text}");
    }
}

#[test]
fn whatever_loads_is_written_back_the_same() {
    let sample =
        format!("; One\n{A}Solution: rRR\n\n *\n-\n{B}Title: <b>\n7#|#p-b-.#|2(7#|)\n<Level Id=\"é\"><L>#</L></Level>");
    let letters: Vec<char> = sample.chars().collect();
    let mut rng = Rng::new(1);
    let mut loaded = 0;
    for _ in 0..5_000 {
        let mut text = letters.clone();
        for _ in 0..rng.below(6) {
            let at = rng.below(text.len() as u32) as usize;
            match rng.below(3) {
                0 => text[at] = *rng.pick(&letters).unwrap(),
                1 => text.insert(at, *rng.pick(&letters).unwrap()),
                _ => text.rotate_left(at),
            }
        }
        for level in Collection::read(&String::from_iter(text)).unwrap_or_default().levels {
            if let Ok(original) = &level.board {
                assert_eq!(&board(&level.text()), original, "{}", level.text());
                loaded += 1;
            }
        }
    }
    assert!(loaded > 5_000, "{loaded}");
}

#[test]
fn every_cavepacker_level_opens_and_every_solution_wins() {
    let listing = Command::new("dpkg").args(["-L", "cavepacker-data"]).output().map(|output| output.stdout);
    let listing = String::from_utf8(listing.unwrap_or_default()).unwrap();
    if listing.is_empty() && std::env::var_os("CI").is_none() {
        return eprintln!("skipped: Debian's cavepacker-data is not installed");
    }
    let mut wins = 0;
    for path in listing.lines().filter(|path| path.ends_with(".sok") && !path.contains("multiplayer")) {
        let pack = Collection::read(&String::from_utf8_lossy(&std::fs::read(path).unwrap())).expect(path);
        assert_eq!(pack.levels.len(), 1, "{path}");
        if let Ok(solution) = std::fs::read_to_string(path.replace(".sok", ".sol")) {
            let play = Play::after(pack.level(1).unwrap().1, &lurd::read(&solution).expect(path)).expect(path);
            assert!(play.is_solved(), "{path}");
            wins += 1;
        }
    }
    assert_eq!(wins, 1_011);
}
