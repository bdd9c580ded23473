//! What cycles are called on screen: by an everyday word for their colour.

use super::rules::{CyclesRules, Roster};

/// In a duel the colours differ. In a race they need not, so a cycle also goes by the number that it wears.
pub fn of_rider(rules: &CyclesRules, rider: usize) -> String {
    match rules.duel() {
        Some(_) => of_colour(rules.roster.entries[rider].colour).into(),
        None => of_entry(&rules.roster, rider),
    }
}

pub fn of_entry(roster: &Roster, index: usize) -> String {
    format!("{} ({})", of_colour(roster.entries[index].colour), index + 1)
}

pub fn of_colour(rgb: u32) -> &'static str {
    let [_, red, green, blue] = rgb.to_be_bytes().map(i32::from);
    let brightest = red.max(green).max(blue);
    let darkest = red.min(green).min(blue);
    let chroma = brightest - darkest;
    if chroma < 32 {
        return match brightest {
            ..56 => "Black",
            56..224 => "Grey",
            _ => "White",
        };
    }
    // Degrees round the colour wheel, from red.
    let hue = if brightest == red {
        (360 + 60 * (green - blue) / chroma) % 360
    } else if brightest == green {
        120 + 60 * (blue - red) / chroma
    } else {
        240 + 60 * (red - green) / chroma
    };
    let is_dark = brightest < 170;
    let is_pale = darkest > 150;
    match hue {
        ..15 | 345.. if is_pale => "Pink",
        ..42 if is_dark && darkest > 0 => "Brown",
        ..15 | 345.. => "Red",
        15..42 => "Orange",
        42..72 if is_dark => "Olive",
        42..72 => "Yellow",
        72..165 => "Green",
        165..190 if is_dark => "Teal",
        165..190 => "Cyan",
        190..260 => "Blue",
        260..315 => "Purple",
        315..345 => "Pink",
    }
}
