//! Reading collections as people write them.

use super::{Play, board, cavepacker, lurd, moves_of, read_collection};
use crate::games::sokoban::files::{Collection, Reader, moves_in};

const A: &str = "#######\n#@ $ .#\n#######\n";
const B: &str = "#####\n#+$ #\n#   #\n#####\n";

/// Reads `layout` with `[A]` and `[B]` standing for the boards.
fn read(layout: &str) -> Collection {
    read_collection(&layout.replace("[A]", A).replace("[B]", B)).unwrap()
}

fn error(text: &str) -> String {
    read_collection(text).unwrap_err().to_string()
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
fn one_gap_that_is_laid_out_differently_shifts_no_title() {
    let titles = |layout| read(layout).levels.into_iter().map(|level| level.title).collect::<Vec<_>>();
    for layout in [
        "; Pack\n\n; a\n\n[A]\n; b\n\n[B]; c\n\n[A]",
        "a\n[A]\nb\n[B]c\n\n[A]",
        "[A]\n; a\n\n[B]\n; b\n[A]\n; c",
        "a\n\n[A]Saved game\nr*R\n\nb\n\n[B]Snapshot 1\n\ndr\n\nc\n\n[A]",
    ] {
        assert_eq!(titles(layout), ["a", "b", "c"], "{layout}");
    }
    assert_eq!(titles("Solution 1\n[A]\n#2 (b)\n[B]"), ["Solution 1", "#2 (b)"]);
}

#[test]
fn an_author_set_apart_below_one_board_is_that_boards_and_the_heads_serves_the_rest() {
    let authors = |text: &str| {
        let pack = read_collection(&text.replace("[]", "#####\n#@$.#\n#####\n")).unwrap();
        pack.levels.into_iter().map(|level| level.author).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(authors("Author: J\n\nOne\n\n[]\nAuthor: A\n\nTwo\n\n[]\n\nThree\n\n[]"), "A J J");
    assert_eq!(authors("Set: S\nAuthor: J\n\nOne\n\n[]\nAuthor: A\n\nTwo\n\n[]"), "A J");
    assert_eq!(authors("Author: J\n\nOne\n\n[]\nAuthor: A\n\nTwo\n\n[]\nAuthor: B\n\nThree\n\n[]"), "J A B");
    assert_eq!(authors("Set: S\nAuthor: J\n\nOne\n\n[]\nTwo\nAuthor: A\n\n[]"), "J A");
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
    assert_eq!([one, two].map(|level| moves_of(&level.solution().unwrap())), ["rRR", "drruL"]);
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
fn slc_takes_the_rest_of_xml_and_slips_of_the_hand() {
    let rows = "<L>#####</L><L>#@$.#</L><L>#####</L>";
    for (tag, title) in [
        ("<!DOCTYPE a [<!ELEMENT L (#PCDATA)>]><level ID=One>", "One"),
        (
            "<s:Level\n\tDone Copyright='x'Id\n=\n'it&apos;s &#65;&#x42; &nbsp; &#xd800; & &lt;'>",
            "it's AB &nbsp; &#xd800; & <",
        ),
        ("<Level Id='é'><Note it's/><L/>", "é"),
    ] {
        let level = &read(&format!("{tag}{rows}</Level >")).levels[0];
        assert_eq!((level.title.as_str(), level.board.is_ok()), (title, true), "{tag}");
    }
    for end in ["<", "<!-", "<!-- x", "<![CDATA[x", "<Level Id='x>"] {
        assert!(error(&format!("<Level>{rows}</Level>\n{end}")).contains("line 2: the XML is cut off"), "{end}");
    }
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
fn moves_are_found_behind_a_heading() {
    for text in ["rRR", "Solution: rRR", "solution (3/2):\r\nr2R\r\n", "\u{feff}Saved game\nr*RR", "; Solution: r\nRR"]
    {
        assert_eq!(lurd::read(moves_in(text).expect(text)).unwrap(), lurd::read("rrr").unwrap());
    }
    for text in ["", "Solution:", "Title: rrr", "Solution: rRR\n#####\n#@$.#\n#####", "123"] {
        assert_eq!(moves_in(text), None, "{text}");
    }
}

#[test]
fn a_ruler_beside_a_board_is_named_and_one_above_it_is_passed_over() {
    for text in [
        "  0123456\n0 #######\n1 #@ $ .#\n2 #######",
        "1 #######\n2 #@ $ .#\n3 #######\n  1234567",
        " 8#######\n 9#@ $ .#\n10#######",
        "####### 1\n#@ $ .# 2\n####### 3",
        "+-------+\n|#######|\n|#@ $ .#|\n|#######|\n+-------+",
    ] {
        assert!(error(text).contains("remove the ruler"), "{text}: {}", error(text));
    }
    for ruler in ["0123456", "1 2 3 4 5 6", "-------", "*******", "=======", "+-----+"] {
        let level = &read(&format!("{ruler}\n[A]{ruler}")).levels[0];
        assert_eq!((&level.board, level.title.as_str()), (&Ok(board(A)), ""), "{ruler}");
    }
}

#[test]
fn rows_that_a_sentence_quotes_are_no_level() {
    for note in [":: such as 5#|#@$.#|5#", "; you may write 5#|#@$.#|5#", "Note: as in 5#|#@$.#|5#", ":: ##@$.##"] {
        assert_eq!(read(&format!("{note}\n\n[A]")).levels.len(), 1, "{note}");
    }
}

#[test]
fn the_largest_files_are_read_in_many_small_slices() {
    let slc = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>".repeat(5_000);
    let wide = "200#|#@$.195-#|197(#198-#|)200#\n\n".repeat(20);
    for (text, levels, least_slices) in [
        (format!("; One\n{A}\n").repeat(5_000), 5_000, 100),
        ("5#|#@$.#|5#||".repeat(5_000), 5_000, 100),
        (slc, 5_000, 100),
        (wide, 20, 20),
    ] {
        let mut reader = Reader::new(text.into()).unwrap();
        let mut progress = Vec::new();
        let collection = loop {
            progress.push(reader.done());
            if let Some(collection) = reader.run().unwrap() {
                break collection;
            }
        };
        assert_eq!(collection.levels.len(), levels);
        assert!(progress.len() >= least_slices, "{} slices", progress.len());
        assert!(progress.is_sorted() && progress[progress.len() - 1] > 0.8, "{progress:?}");
    }
}

#[test]
fn every_cavepacker_level_opens_and_every_solution_wins() {
    assert_eq!(cavepacker().filter(|(_, play)| play.as_ref().is_some_and(Play::is_solved)).count(), 1_011);
}

#[test]
fn a_saved_reverse_game_is_neither_a_title_nor_a_solution() {
    let pack = read("One\n\n[A]\nSnapshot 2\n[rrd]LL\nrrrrLLLL\n\n[B]\n[]Ul\n\nThree\n\n[A]");
    assert_eq!(pack.levels.iter().map(|level| &level.title).collect::<Vec<_>>(), ["One", "", "Three"]);
    assert!(pack.levels.iter().all(|level| level.solutions.is_empty()));
}
