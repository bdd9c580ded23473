//! The library, worked by its buttons.

use super::tally::{Tally, TallyCommand};
use super::*;

type Lists = Session<Tally<1>>;

fn items(store: &MemoryStore) -> Vec<(String, String)> {
    let item = |key: String| (key["library1:".len()..].into(), store.get(&key).unwrap().text);
    store.keys("library1:").into_iter().map(item).collect()
}

fn assert_items(store: &MemoryStore, expected: &[(&str, &str)]) {
    assert_eq!(items(store).iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>(), expected);
}

fn with_one_item() -> (Lists, MemoryStore) {
    let store = MemoryStore::default();
    let mut session: Lists = open(&[], &store);
    session.load(File::from_disk("Odd.txt.gz", "7 9".into())).unwrap();
    (session, store)
}

fn manage(session: &mut Lists) {
    choose(session, "My lists");
    choose(session, "Manage");
}

#[test]
fn what_opens_is_kept_once_by_its_name_and_what_is_refused_is_not() {
    let (mut session, store) = with_one_item();
    session.load(File::from_disk("Odd.txt", "7 9".into())).unwrap();
    session.load(File::from_disk("Odd.txt", "11".into())).unwrap();
    session.paste("4").unwrap();
    assert!(session.load(File::from_disk("Bad.txt", "x".into())).is_err());
    assert_items(&store, &[("List", "4"), ("Odd", "7 9"), ("Odd 2", "11")]);
}

#[test]
fn the_built_in_content_is_one_step_away_and_the_item_can_be_reopened() {
    let (mut session, _) = with_one_item();
    choose(&mut session, "Built-in list");
    assert_eq!(field(&session, "left"), literal!([1, 2, 3]));
    choose(&mut session, "My lists");
    choose(&mut session, "Open");
    assert_eq!(field(&session, "left"), literal!([7, 9]));
}

#[test]
fn the_text_box_holds_the_running_text_and_replaces_its_item_only_when_asked() {
    let (mut session, store) = with_one_item();
    choose(&mut session, "Open a list");
    assert_eq!(json(&testing::shown_panel(&mut session))["parts"][0]["entries"][0]["value"], "7 9");
    choose(&mut session, "Open a list");
    click(&mut session, "Save over \"Odd\"", &filled(&[("text", "7 9 11")])).unwrap();
    choose(&mut session, "Open a list");
    click(&mut session, "Open", &filled(&[("text", "2")])).unwrap();
    assert_items(&store, &[("List", "2"), ("Odd", "7 9 11")]);
}

#[test]
fn an_item_can_be_edited_renamed_exported_and_removed() {
    let (mut session, store) = with_one_item();
    for text in ["5", "no number"] {
        manage(&mut session);
        choose(&mut session, "Edit the text");
        assert_eq!(click(&mut session, "Save and open", &filled(&[("text", text)])).is_ok(), text == "5");
    }
    manage(&mut session);
    click(&mut session, "Rename", &filled(&[("name", " <b>Five~ ")])).unwrap();
    manage(&mut session);
    choose(&mut session, "Export");
    assert_eq!(json(&session.take_mail())["notices"][0]["name"], "<b>Five.txt");
    assert_eq!(session.take_export(), "5");
    manage(&mut session);
    choose(&mut session, "Remove");
    assert_items(&store, &[("<b>Five", "5")]);
    choose(&mut session, "Remove");
    assert_items(&store, &[]);
}

#[test]
fn a_rename_never_replaces_another_item() {
    let (mut session, store) = with_one_item();
    session.paste("4").unwrap();
    manage(&mut session);
    let refusal = click(&mut session, "Rename", &filled(&[("name", "Odd")])).unwrap_err();
    assert_eq!(refusal.message(), "There is already one called \"Odd\"");
    assert_items(&store, &[("List", "4"), ("Odd", "7 9")]);
}

#[test]
fn a_draft_that_another_tab_has_changed_stands() {
    let store = MemoryStore::default();
    let mut tab: Lists = open(&[], &store);
    let mut write = |number| tab.order(TallyCommand::Draft(number), &Filled::default()).unwrap();
    write(1);
    write(2);
    assert_items(&store, &[("Draft", "2")]);
    store.clone().keep("library1:Draft", 0, "50").unwrap();
    write(3);
    write(4);
    assert_items(&store, &[("Draft", "50"), ("Draft 2", "4")]);
}

#[test]
fn a_file_that_storage_refuses_still_opens_and_the_player_is_told() {
    let mut session: Lists = with_full_storage();
    session.paste("4").unwrap();
    assert_eq!(
        (field(&session, "left"), said(&mut session)),
        (literal!([4]), vec!["Not saved. Storage is full.".into()])
    );
}
