//! Mazes and designed boards as text.

use crate::engine::text::lines;
use crate::engine::{Cell, Error, Result};
use crate::games::snake::rules::board::{Board, LARGEST_SIDE, SMALLEST_SIDE, Tile};

/// Reads rows of `#` for wall and `.` or a space for floor. Lines above the first row are a title.
pub fn read(text: &str) -> Result<Board> {
    let mut rows = Vec::new();
    let (mut left, mut right) = (usize::MAX, 0);
    for (number, line) in lines(text) {
        let line = line.as_bytes().trim_ascii_end();
        let row = line.trim_ascii_start();
        let indent = line.len() - row.len();
        let is_title = rows.is_empty() && !matches!(row, [b'#', b'#' | b'.', ..] | [b'.', ..]);
        match row.iter().position(|byte| !matches!(byte, b'#' | b'.' | b' ')) {
            Some(_) if is_title => {}
            Some(at) => {
                let column = indent + at + 1;
                return Err(Error::at_line(number, format!("column {column} is neither # for wall nor . for floor")));
            }
            None if row.is_empty() => {}
            None => {
                left = left.min(indent);
                right = right.max(line.len());
                rows.push(line);
            }
        }
    }
    let (width, height) = (right.saturating_sub(left) as i32, rows.len() as i32);
    if width.min(height) < SMALLEST_SIDE || width.max(height) > LARGEST_SIDE {
        return Err(Error::new(format!(
            "A maze is from {SMALLEST_SIDE} to {LARGEST_SIDE} cells a side, in rows of # and .; this is {width}x{height}"
        )));
    }
    let mut board = Board::open(width, height);
    for spot in 0..board.tiles.len() as u16 {
        let cell = board.cell(spot);
        if rows[cell.y as usize].get(left + cell.x as usize) == Some(&b'#') {
            board.set(spot, Tile::Wall);
        }
    }
    Ok(board)
}

/// A built-in board with things laid on it, and the cell of its `>`, where the snake's head starts.
pub fn designed(rows: &[&str]) -> (Board, Option<Cell>) {
    let mut board = Board::open(rows[0].len() as i32, rows.len() as i32);
    let marks: Vec<u8> = rows.iter().flat_map(|row| row.bytes()).collect();
    for (mark, tile) in
        [(b'#', Tile::Wall), (b'o', Tile::Food), (b'x', Tile::Poison), (b'1', Tile::Portal), (b'2', Tile::Portal)]
    {
        for spot in board.spots(&|spot| marks[usize::from(spot)] == mark) {
            board.set(spot, tile);
            if tile == Tile::Portal {
                board.portals.push(spot);
            }
        }
    }
    let start = marks.iter().position(|&mark| mark == b'>').map(|spot| board.cell(spot as u16));
    (board, start)
}
