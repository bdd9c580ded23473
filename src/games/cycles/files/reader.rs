//! Reads a roster, as people type it and as spreadsheets save it.

use super::{cells, colour};
use crate::engine::text::{joined, lines, quote};
use crate::engine::{Error, Result};
use crate::games::cycles::rules::{Caprice, Cell, Entry, MAX_CYCLES, MAX_SIDE, Roster, Size, Speed};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Colour,
    Direction,
    X,
    Y,
    Speed,
    Caprice,
    Alive,
}

impl Column {
    /// In the order of a table without a header.
    const ALL: [Self; 7] = [Self::Colour, Self::Direction, Self::X, Self::Y, Self::Speed, Self::Caprice, Self::Alive];

    fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Direction => "direction",
            Self::X => "x",
            Self::Y => "y",
            Self::Speed => "speed",
            Self::Caprice => "caprice",
            Self::Alive => "alive",
        }
    }

    fn from_heading(cell: &str) -> Option<Self> {
        let word = cells::plain(cell);
        match word.strip_prefix("start").unwrap_or(&word) {
            "color" => Some(Self::Colour),
            "dir" | "heading" => Some(Self::Direction),
            word => Self::ALL.into_iter().find(|column| column.name() == word),
        }
    }
}

/// For each column, which cell of a row holds it.
type Layout = [Option<usize>; Column::ALL.len()];

/// A line that is not blank.
struct Row<'a> {
    number: usize,
    text: &'a str,
    cells: Vec<String>,
    /// How many empty cells it begins with, as when a spreadsheet's table does not start in column A.
    indent: usize,
}

impl Row<'_> {
    fn first(&self) -> &str {
        &self.cells[self.indent]
    }

    fn is_of_a_map(&self) -> bool {
        self.cells.len() == self.indent + 1 && self.first().bytes().all(|byte| matches!(byte, b'#' | b'.'))
    }

    /// Words above the table. A row with a mistake in it has more numbers than a title, and is reported.
    fn could_be_a_title(&self) -> bool {
        let numbers = self.cells.iter().filter(|cell| cells::number(cell).is_some()).count();
        let begins_with_colour = colour::read(&cells::plain(self.first())).is_some();
        numbers < if begins_with_colour { 2 } else { 4 }
    }

    /// `arena size,300x200`, in one cell or several.
    fn stated_size(&self) -> Option<Size> {
        let words = cells::plain(&joined(&self.cells, ""));
        let mut size = words.strip_prefix("arenasize")?;
        while let Some(rest) = size.strip_prefix(':') {
            size = rest;
        }
        cells::size(size)
    }

    fn as_header(&self) -> Result<Option<Layout>> {
        let mut layout = Layout::default();
        let mut doubled = None;
        let mut count = 0;
        for (index, cell) in self.cells.iter().enumerate() {
            let Some(column) = Column::from_heading(cell) else { continue };
            match layout[column as usize].replace(index) {
                Some(_) => doubled = doubled.or(Some(column)),
                None => count += 1,
            }
        }
        if count < 4 {
            return Ok(None);
        }
        let is_missing = |&column: &Column| column != Column::Alive && layout[column as usize].is_none();
        let fault = match (doubled, Column::ALL.into_iter().find(is_missing)) {
            (Some(column), _) => format!("the header has two {} columns", column.name()),
            (None, Some(column)) => format!("the header has no {} column", column.name()),
            (None, None) => return Ok(Some(layout)),
        };
        Err(Error::at_line(self.number, fault))
    }

    fn layout_without_header(&self) -> Result<Layout> {
        let colour_is_blank = self.indent > 0
            && colour::read(&cells::plain(self.first())).is_none()
            && cells::direction(self.first()).is_some();
        let margin = if colour_is_blank { self.indent - 1 } else { self.indent };
        if self.cells.len() > margin + Column::ALL.len() {
            return Err(Error::at_line(self.number, "more than 7 columns: name them in a header"));
        }
        Ok(std::array::from_fn(|column| Some(margin + column)))
    }
}

/// A row with the meaning of its cells.
struct Record<'a> {
    row: &'a Row<'a>,
    layout: Layout,
}

impl Record<'_> {
    fn cell(&self, column: Column) -> &str {
        self.layout[column as usize].and_then(|index| self.row.cells.get(index)).map_or("", String::as_str)
    }

    fn error(&self, column: Column, cause: &str) -> Error {
        let place = self.layout[column as usize].unwrap_or(0) + 1;
        Error::new(format!("line {}, column {place} ({}): {cause}", self.row.number, column.name()))
    }

    fn expected(&self, column: Column, wanted: &str) -> Error {
        let cell = self.cell(column);
        let found = if cell.is_empty() { "nothing".into() } else { quote(cell) };
        self.error(column, &format!("expected {wanted}, found {found}"))
    }

    fn read<T>(&self, column: Column, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        parse(self.cell(column)).ok_or_else(|| self.expected(column, wanted))
    }

    fn number_below(&self, column: Column, bound: i32) -> Result<i32> {
        let wanted = format!("a whole number from 0 to {}", bound - 1);
        self.read(column, &wanted, |cell| cells::number(cell).filter(|number| (0..bound).contains(number)))
    }

    fn coordinate(&self, column: Column, side: i32) -> Result<i32> {
        let at = self.number_below(column, MAX_SIDE)?;
        if at >= side {
            let cause = format!("{at} is outside the arena, which ends at {}. Choose a larger size", side - 1);
            return Err(self.error(column, &cause));
        }
        Ok(at)
    }

    fn entry(&self, size: Size, usual_colour: u32) -> Result<Entry> {
        let colour = |cell: &str| if cell.is_empty() { Some(usual_colour) } else { colour::read(&cells::plain(cell)) };
        Ok(Entry {
            colour: self.read(Column::Colour, "a colour's name or #rrggbb", colour)?,
            direction: self.read(Column::Direction, "0 to 7 or a compass point", cells::direction)?,
            at: Cell::new(self.coordinate(Column::X, size.width)?, self.coordinate(Column::Y, size.height)?),
            speed: Speed::ALL[self.number_below(Column::Speed, Speed::ALL.len() as i32)? as usize],
            caprice: Caprice::ALL[self.number_below(Column::Caprice, Caprice::ALL.len() as i32)? as usize],
            alive: self.read(Column::Alive, "yes or no", cells::yes_or_no)?,
        })
    }
}

#[derive(Default)]
struct Reader {
    roster: Roster,
    chosen_size: Option<Size>,
    header: Option<Layout>,
    /// The line of the first row of the map that is not as long as its first.
    ragged: Option<usize>,
}

/// Every cycle must start within the size that the file states, or where it states none, within any `chosen_size`.
pub fn read(text: &str, chosen_size: Option<Size>) -> Result<Roster> {
    let mut reader = Reader { chosen_size, ..Reader::default() };
    for (number, text) in lines(text) {
        let cells = cells::split(text);
        if let Some(indent) = cells.iter().position(|cell| !cell.is_empty()) {
            reader.take(&Row { number, text, cells, indent })?;
        }
    }
    reader.finish()
}

impl Reader {
    fn take(&mut self, row: &Row) -> Result<()> {
        if row.is_of_a_map() {
            if self.roster.map.first().is_some_and(|first| first.len() != row.first().len()) {
                self.ragged.get_or_insert(row.number);
            }
            self.roster.map.push(row.first().into());
        } else if is_comment(row.text) {
            return Ok(());
        } else if let Some(layout) = row.as_header()? {
            self.header = Some(layout);
        } else if self.header.is_none() && self.roster.entries.is_empty() && row.could_be_a_title() {
            self.roster.size = row.stated_size().or(self.roster.size);
        } else if let Err(error) = self.add_cycle(row) {
            // A spreadsheet may have indented a comment, or put it in quotation marks.
            if !row.first().starts_with("# ") && !row.first().starts_with("//") {
                return Err(error);
            }
        }
        Ok(())
    }

    fn add_cycle(&mut self, row: &Row) -> Result<()> {
        let layout = match self.header {
            Some(header) => header,
            None => row.layout_without_header()?,
        };
        let count = self.roster.entries.len();
        if count == MAX_CYCLES {
            return Err(Error::at_line(row.number, format!("a race is limited to {MAX_CYCLES} cycles")));
        }
        let record = Record { row, layout };
        let size = self.roster.size.or(self.chosen_size).unwrap_or(Size::new(MAX_SIDE, MAX_SIDE));
        let entry = record.entry(size, colour::USUAL[count % colour::USUAL.len()])?;
        if entry.alive && self.roster.rider_at(entry.at).is_some() {
            let Cell { x, y } = entry.at;
            return Err(record.error(Column::X, &format!("another cycle already starts at {x}, {y}")));
        }
        self.roster.entries.push(entry);
        Ok(())
    }

    fn finish(mut self) -> Result<Roster> {
        if !self.roster.map.iter().any(|row| row.bytes().any(|cell| cell == b'.')) {
            // Rows of nothing but `#` are a comment's frame.
            self.roster.map.clear();
        } else if let Some(line) = self.ragged {
            return Err(Error::at_line(line, "this row of the map is not as long as the first"));
        }
        if self.roster.entries.is_empty() && self.roster.map.is_empty() {
            return Err(Error::new(
                "no cycles found: each needs a row like red,E,10,20,1,0 (colour, direction, x, y, speed, caprice)",
            ));
        }
        Ok(self.roster)
    }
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
