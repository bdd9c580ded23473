//! Writes a roster as CSV.

use super::colour;
use crate::games::cycles::rules::Roster;

/// The size goes above the header, where any other reader of the table takes it for a title.
pub fn write(roster: &Roster) -> String {
    let mut text = roster.size.map_or_else(String::new, |size| format!("arena size,{size}\n"));
    text += "colour,direction,x,y,speed,caprice,alive\n";
    for entry in &roster.entries {
        text += &format!("{},{}", colour::write(entry.colour), entry.direction.compass_point());
        for number in [entry.at.x, entry.at.y, entry.speed as i32, entry.caprice as i32, entry.alive.into()] {
            text += &format!(",{number}");
        }
        text.push('\n');
    }
    for row in &roster.map {
        text += row;
        text.push('\n');
    }
    text
}
