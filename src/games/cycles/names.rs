//! What cycles are called on screen: in a race by an everyday word for their colour, and in a duel by who rides.

use super::ladder::{self, PACK};
use super::pilot::{Driver, Level};
use super::rules::{MAX_SEATS, Roster};

const PLAYERS: [&str; MAX_SEATS] = ["Player 1", "Player 2", "Player 3", "Player 4"];

/// Of a duel's riders.
#[derive(Default)]
pub struct SeatNames {
    names: [&'static str; MAX_SEATS],
    /// The seat of the only person.
    pub you: Option<usize>,
}

impl SeatNames {
    pub fn new(drivers: &[Driver], roster: &Roster, rung: u32) -> Self {
        let mut seats = Self::default();
        let mut players = PLAYERS.iter().copied();
        for (seat, &driver) in drivers.iter().enumerate() {
            let is_alone = drivers.iter().filter(|&&other| other == driver).count() == 1;
            seats.names[seat] = match (driver, ladder::rung(rung)) {
                (Driver::Person, _) if is_alone => {
                    seats.you = Some(seat);
                    "You"
                }
                (Driver::Person, _) => players.next().unwrap_or_default(),
                (_, Some(rung)) if seat == 1 => rung.name,
                (_, Some(_)) => PACK[seat % PACK.len()],
                _ if !is_alone => of_colour(roster.entries[seat].colour),
                (Driver::Computer(Level::Easy), _) => "Easy bot",
                (Driver::Computer(Level::Medium), _) => "Medium bot",
                (Driver::Computer(Level::Hard), _) => "Hard bot",
            };
        }
        seats
    }

    pub fn of(&self, seat: usize) -> &'static str {
        self.names[seat]
    }

    /// A replay is as likely a friend's game as one's own.
    pub fn disown(&mut self) {
        if let Some(seat) = self.you {
            self.names[seat] = PLAYERS[0];
        }
    }

    /// "You win", or "Moth wins".
    pub fn wins(&self, seat: usize) -> String {
        if self.of(seat) == "You" { "You win".into() } else { format!("{} wins", self.of(seat)) }
    }
}

/// In a race the colours need not differ, so a cycle also goes by the number that it wears.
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
