//! The `snake` command.

use std::collections::VecDeque;
use std::process::{Command, Output};

use serde_json::Value;

fn snake(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_pocket-arcade")).arg("snake").args(arguments.split(' ')).output().unwrap()
}

fn games(arguments: &str) -> Vec<Value> {
    let mut result: Value = serde_json::from_slice(&snake(arguments).stdout).unwrap();
    serde_json::from_value(result["games"].take()).unwrap()
}

#[test]
fn a_trace_fills_the_board_under_a_referee_that_shares_no_code() {
    let games = games("--size 10x7 --start-length 1 --games 3 --seed 9 --trace --json");
    assert_eq!(games.len(), 3);
    for game in games {
        let place = |value: &Value| (value[0].as_i64().unwrap(), value[1].as_i64().unwrap());
        let mut foods: VecDeque<_> = game["food"].as_array().unwrap().iter().map(place).collect();
        let (mut body, moves) = (VecDeque::from([place(&game["start"])]), game["moves"].as_str().unwrap());
        for letter in moves.chars() {
            let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)]["udlr".find(letter).unwrap()];
            let head = (body[0].0 + dx, body[0].1 + dy);
            assert!((0..10).contains(&head.0) && (0..7).contains(&head.1));
            assert!(!body.contains(&head) && !body.contains(&foods[0]));
            body.push_front(head);
            if head == foods[0] {
                foods.pop_front()
            } else {
                body.pop_back()
            };
        }
        assert_eq!((body.len(), foods.len()), (70, 0));
        assert_eq!((&game["won"], &game["steps"]), (&true.into(), &moves.len().into()));
    }
}

#[test]
fn each_game_takes_the_next_seed() {
    assert_eq!(
        games("--json --size 6x6 --games 2 --seed 4 --trace")[1],
        games("--json --size 6x6 --seed 5 --trace")[0]
    );
}

#[test]
fn an_odd_board_ends_and_is_said_to_have_no_guarantee() {
    assert!(String::from_utf8(snake("--size 5x5 --games 20").stdout).unwrap().contains("no guarantee"));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("--size 3x20", "from 4 to 100"),
        ("--size big", "WxH"),
        ("--start-length 0", "from 1 to 11"),
        ("--start-length 12", "from 1 to 11"),
        ("--games 0", "--games"),
        ("--size 100x100 --games 1000 --trace", "fewer games"),
    ] {
        let output = snake(arguments);
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{arguments}");
    }
}
