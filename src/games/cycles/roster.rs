//! The roster: a table of cycles as a spreadsheet saves it, and below it, if wanted, a map of obstacles.

use super::arena::{Arena, Cell, Direction, FREE, STEPS, WALL};
use super::colour;
use crate::engine::text::{lines, quote};
use crate::engine::{Error, Result};

pub const MAX_CYCLES: usize = 64;
pub const MAX_BYTES: usize = 300_000;
const COLUMNS: [&str; 7] = ["colour", "direction", "x", "y", "speed", "caprice", "alive"];
const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const ALIVE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub colour: u32,
    pub direction: Direction,
    pub at: Cell,
    pub speed: u8,
    pub caprice: u8,
    pub alive: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub entries: Vec<Entry>,
    /// Rows of `#` and `.`, all as long, which are stretched over the arena.
    pub map: Vec<String>,
}

/// Which of a row's cells holds each of [`COLUMNS`].
type Layout = [Option<usize>; 7];

impl Roster {
    pub fn read(text: &str, size: Cell) -> Result<Self> {
        let (mut roster, mut header) = (Self::default(), None);
        let (mut ragged, mut floor) = (None, false);
        for (number, line) in lines(text) {
            let cells = split(line);
            let lead = cells.iter().take_while(|cell| cell.is_empty()).count();
            let Some(first) = cells.get(lead) else { continue };
            if cells.len() == lead + 1 && first.bytes().all(|byte| matches!(byte, b'#' | b'.')) {
                floor |= first.contains('.');
                ragged = ragged.or(roster.map.first().filter(|row| row.len() != first.len()).map(|_| number));
                roster.map.push(first.clone());
            } else if is_comment(line) {
                continue;
            } else if let Some(layout) = read_header(&cells, number)? {
                header = Some(layout);
            } else {
                let numbers = cells.iter().filter(|cell| read_number(cell).is_some()).count();
                let coloured = colour::read(&plain(first)).is_some();
                let title = header.is_none() && roster.entries.is_empty() && numbers < if coloured { 2 } else { 4 };
                if !title {
                    if header.is_none() && cells.len() > lead + COLUMNS.len() {
                        return Err(Error::at_line(number, "more than 7 columns: name them in a header"));
                    }
                    let layout = header.unwrap_or(std::array::from_fn(|column| Some(lead + column)));
                    roster.add(&cells, layout, size).map_err(|cause| Error::new(format!("line {number}{cause}")))?;
                }
            }
        }
        if !floor {
            // Rows of nothing but `#` are a comment's frame.
            roster.map.clear();
        } else if let Some(number) = ragged {
            return Err(Error::at_line(number, "this row of the map is not as long as the first"));
        }
        if roster.entries.is_empty() && roster.map.is_empty() {
            return Err(Error::new(
                "no cycles found: each needs a row like red,E,10,20,1,0 (colour, direction, x, y, speed, caprice)",
            ));
        }
        Ok(roster)
    }

    /// The error continues a sentence that starts with the line.
    fn add(&mut self, cells: &[String], layout: Layout, size: Cell) -> std::result::Result<(), String> {
        if self.entries.len() == MAX_CYCLES {
            return Err(": a race is limited to 64 cycles".into());
        }
        let place = |column: usize| format!(", column {} ({})", layout[column].unwrap_or(0) + 1, COLUMNS[column]);
        let mut values = [0; 7];
        for (column, most) in [0xff_ffff, 7, size[0] - 1, size[1] - 1, 2, 3, 1].into_iter().enumerate() {
            let cell = layout[column].and_then(|index| cells.get(index)).map_or("", String::as_str);
            let word = plain(cell);
            let (named, wanted) = match column {
                0 => (colour::read(&word).map(|colour| colour as i32), "a colour's name or #rrggbb".into()),
                1 => (read_compass(&word), "0 to 7 or a compass point".into()),
                ALIVE => (read_flag(&word), "yes or no".into()),
                _ => (None, format!("a whole number from 0 to {most}")),
            };
            let value = named.or(read_number(cell).filter(|&number| column > 0 && (0..=most).contains(&number)));
            let found = || if cell.is_empty() { "nothing".into() } else { quote(cell) };
            values[column] = value.ok_or_else(|| format!("{}: expected {wanted}, found {}", place(column), found()))?;
        }
        let [colour, direction, x, y, speed, caprice, alive] = values;
        if alive == 1 && self.rider_at([x, y]).is_some() {
            return Err(format!("{}: another cycle already starts at {x}, {y}", place(2)));
        }
        let (direction, speed, caprice) = (direction as u8, speed as u8, caprice as u8);
        self.entries.push(Entry { colour: colour as u32, direction, at: [x, y], speed, caprice, alive: alive == 1 });
        Ok(())
    }

    pub fn rider_at(&self, cell: Cell) -> Option<usize> {
        self.entries.iter().position(|entry| entry.alive && entry.at == cell)
    }

    pub fn write(&self) -> String {
        let mut text = String::from("colour,direction,x,y,speed,caprice,alive\n");
        for &Entry { colour, direction, at: [x, y], speed, caprice, alive } in &self.entries {
            let (colour, direction) = (colour::name(colour), COMPASS[usize::from(direction)]);
            text += &format!("{colour},{direction},{x},{y},{speed},{caprice},{}\n", u8::from(alive));
        }
        for row in &self.map {
            text += row;
            text.push('\n');
        }
        text
    }

    /// The obstacles, cleared around each start, and the riders.
    pub fn arena(&self, size: Cell) -> Arena {
        let mut arena = Arena::new(size);
        // Measured from the nearer edge, so that a symmetrical map stays symmetrical.
        let stretch = |at: i32, side: i32, length: usize| {
            let near = (2 * at.min(side - 1 - at) + 1) as usize * length / (2 * side as usize);
            if 2 * at < side { near } else { length - 1 - near }
        };
        for y in 0..if self.map.is_empty() { 0 } else { size[1] } {
            let row = self.map[stretch(y, size[1], self.map.len())].as_bytes();
            for x in (0..size[0]).filter(|&x| row[stretch(x, size[0], row.len())] == b'#') {
                arena.set([x, y], WALL);
            }
        }
        for entry in &self.entries {
            let [x, y] = entry.at;
            if entry.alive && arena.get(entry.at) == WALL {
                for [dx, dy] in STEPS {
                    if arena.get([x + dx, y + dy]) == WALL {
                        arena.set([x + dx, y + dy], FREE);
                    }
                }
            }
            arena.add_rider(entry.at, entry.direction, entry.alive);
        }
        arena
    }
}

/// A line's cells, without quotation marks, padding or empty cells at the end.
fn split(line: &str) -> Vec<String> {
    let mut quoted = false;
    let mut marks = [false; 3];
    for letter in line.trim().chars() {
        quoted ^= letter == '"';
        for (mark, separator) in marks.iter_mut().zip([';', ',', '\t']) {
            *mark |= !quoted && letter == separator;
        }
    }
    let separator = marks.iter().position(|&mark| mark).map(|index| [';', ',', '\t'][index]);
    let (mut cells, mut cell) = (Vec::new(), String::new());
    quoted = false;
    for letter in line.chars().chain(['\n']) {
        if letter == '"' {
            quoted = !quoted;
        } else if letter == '\n' || !quoted && separator.map_or(letter.is_whitespace(), |mark| mark == letter) {
            if separator.is_some() || !cell.is_empty() {
                cells.push(String::from(cell.trim()));
            }
            cell.clear();
        } else {
            cell.push(letter);
        }
    }
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

/// A `#` also opens a colour, or heads a column of row numbers.
fn is_comment(line: &str) -> bool {
    match line.trim().as_bytes() {
        [b'/', b'/', ..] => true,
        [b'#', b',' | b';' | b'\t', ..] => false,
        [b'#', rest @ ..] => rest.iter().take_while(|byte| byte.is_ascii_hexdigit()).count() < 3,
        _ => false,
    }
}

/// In lower case, and without what people put between words.
fn plain(cell: &str) -> String {
    cell.chars()
        .filter(|letter| !matches!(letter, ' ' | '-' | '_' | '\'' | '\u{a0}'))
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

fn read_header(cells: &[String], number: usize) -> Result<Option<Layout>> {
    let (mut layout, mut twice): (Layout, _) = ([None; 7], None);
    for (index, cell) in cells.iter().enumerate() {
        let word = plain(cell);
        let word = match word.strip_prefix("start").unwrap_or(&word) {
            "color" => "colour",
            "dir" | "heading" => "direction",
            word => word,
        };
        if let Some(column) = COLUMNS.iter().position(|name| *name == word) {
            twice = twice.or(layout[column].replace(index).map(|_| column));
        }
    }
    if layout.iter().flatten().count() < 4 {
        return Ok(None);
    }
    match (twice, layout[..ALIVE].iter().position(Option::is_none)) {
        (Some(column), _) => Err(Error::at_line(number, format!("the header has two {} columns", COLUMNS[column]))),
        (_, Some(column)) => Err(Error::at_line(number, format!("the header has no {} column", COLUMNS[column]))),
        _ => Ok(Some(layout)),
    }
}

/// Spreadsheets may write 2 as `2.0` or `2,00`. Three zeros could be thousands.
fn read_number(cell: &str) -> Option<i32> {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    whole.unwrap_or(cell).parse().ok()
}

fn read_compass(word: &str) -> Option<i32> {
    let long = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
    (0..8).find(|&index| word == long[index] || word.eq_ignore_ascii_case(COMPASS[index])).map(|index| index as i32)
}

fn read_flag(word: &str) -> Option<i32> {
    match word {
        "" | "yes" | "y" | "true" | "on" | "alive" => Some(1),
        "no" | "n" | "false" | "off" | "dead" => Some(0),
        _ => None,
    }
}
