//! Every link and save that a release has written still ends as it did then. See tests/released/README.md.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Link {
    name: String,
    text: String,
    state: Value,
}

fn links_of_every_release() -> Vec<Link> {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").read_dir().unwrap();
    let folders = releases.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let read = |folder: &Path| std::fs::read_to_string(folder.join("links.json")).unwrap();
    folders.flat_map(|folder| serde_json::from_str::<Vec<Link>>(&read(&folder)).unwrap()).collect()
}

fn replay(text: &str) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
    command.args(["replay", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(serde_json::from_slice(&output.stdout).unwrap())
}

/// Names the first place where they differ. Fields that a later release has added are no difference.
fn compare(place: &str, actual: &Value, expected: &Value) -> Result<(), String> {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected.iter().try_for_each(|(field, expected)| {
            let actual = actual.get(field).ok_or_else(|| format!("{place}.{field} is missing"))?;
            compare(&format!("{place}.{field}"), actual, expected)
        }),
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            (0..actual.len()).try_for_each(|at| compare(&format!("{place}[{at}]"), &actual[at], &expected[at]))
        }
        // JavaScript wrote the file, and it has only one kind of number.
        (Value::Number(actual), Value::Number(expected)) if actual.as_f64() == expected.as_f64() => Ok(()),
        _ if actual == expected => Ok(()),
        _ => Err(format!("{place} is {actual}, and was {expected}")),
    }
}

fn ends_as_released(id: &str) {
    let links: Vec<Link> = links_of_every_release().into_iter().filter(|link| link.text.starts_with(id)).collect();
    assert!(!links.is_empty(), "no link of {id} is kept");
    let failure = |link: &Link| {
        let outcome = replay(&link.text).and_then(|state| compare("state", &state, &link.state));
        outcome.err().map(|cause| format!("{}: {cause}", link.name))
    };
    let failures: Vec<String> = links.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} of {} differ:\n{}", failures.len(), links.len(), failures.join("\n"));
}

#[test]
fn life() {
    ends_as_released("life");
}

#[test]
fn sokoban() {
    ends_as_released("sokoban");
}

#[test]
fn snake() {
    ends_as_released("snake");
}

#[test]
fn cycles() {
    ends_as_released("cycles");
}

#[test]
fn shooter() {
    ends_as_released("shooter");
}
