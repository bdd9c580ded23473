//! Forms read values as people type them, and say what is wrong.

use super::*;

choices! {
    enum Mode {
        Wrap = "wrap": "Wrap-around",
        Walls = "walls": "Growing walls",
    }
}

form! {
    struct Sample {
        size: Size = Field::size("Board size", 4..=99, Size::new(9, 9)),
        modes: Flags<Mode> = Field::flags("Modes"),
        mode: Option<Mode> = Field::choice("Mode", Mode::Wrap).optional(),
        plan: bool = Field::toggle("Show the plan", false),
        foods: u32 = Field::int("Berries", 1..=9, 3),
        title: String = Field::text("Title"),
    }
}

fn read(name: &str, text: &str) -> Result<Sample> {
    let mut sample = Sample::default();
    sample.set(name, text).map(|()| sample)
}

fn refusal(name: &str, text: &str) -> String {
    read(name, text).err().unwrap().to_string()
}

#[test]
fn values_are_read_as_people_type_them() {
    assert_eq!(read("size", " 20 X 08 ").unwrap().size, Size::new(20, 8));
    assert_eq!(read("size", "20×8").unwrap().size, Size::new(20, 8));
    assert_eq!(read("modes", "Walls,  wrap walls").unwrap().modes.to_text(), "wrap walls");
    assert_eq!(read("mode", "WALLS").unwrap().mode, Some(Mode::Walls));
    assert_eq!(read("mode", "").unwrap().mode, None);
    assert!(read("plan", "").unwrap().plan);
    assert_eq!(read("foods", "").unwrap().foods, 3);
}

#[test]
fn refusals_name_the_option_the_range_and_the_value() {
    assert_eq!(refusal("foods", "10"), "foods must be a whole number from 1 to 9, not \"10\"");
    assert_eq!(refusal("size", "3x5"), "size must be WxH, each from 4 to 99, not \"3x5\"");
    assert_eq!(refusal("modes", "wrap fly"), "modes must be any of wrap, walls, not \"wrap fly\"");
    assert!(refusal("title", "a\nb").contains("one line"));
}

#[test]
fn a_refusal_in_a_panel_uses_the_label_on_screen() {
    let fields = vec![("foods".into(), "0".into())];
    assert!(Sample::default().with(&fields).err().unwrap().message().starts_with("Berries must be"));
}
