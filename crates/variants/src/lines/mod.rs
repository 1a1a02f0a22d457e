//! Puzzles on one line, from Solo, puzz.link, SudokuWiki and the forums.

mod forum;
mod puzzlink;
mod solo;
mod sudokuwiki;

use gridproof_core::board::{Board, Digit, Geometry, Sheet, Unread};

use crate::{Kind, Marking, Puzzle, Refusal, Variant, regions};

pub(crate) fn read(text: &str) -> Result<Puzzle, Refusal> {
    let readers = [
        puzzlink::read,
        sudokuwiki::read,
        forum::read_named,
        solo::read,
        forum::read_bare,
    ];
    (readers.iter().find_map(|read| read(text))).unwrap_or(Err(Refusal::Unrecognised))
}

/// All that any of these formats can say.
struct Parts {
    geometry: Geometry,
    /// In reading order, with 0 for a blank; or none at all.
    clues: Vec<u32>,
    /// Each cell's cage and the sum written in it, 0 if none is; or none at all.
    cages: Vec<(usize, u32)>,
    /// Whether cells that share a cage without a sum must differ. If not, they are in no cage.
    has_bare_cages: bool,
    has_diagonals: bool,
    unread: Vec<Unread>,
}

impl Parts {
    fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            clues: Vec::new(),
            cages: Vec::new(),
            has_bare_cages: false,
            has_diagonals: false,
            unread: Vec::new(),
        }
    }

    /// `None` if the parts do not fit together.
    fn sheet(self) -> Option<Sheet> {
        let shape = self.geometry.shape();
        if ![self.clues.len(), self.cages.len()]
            .iter()
            .all(|count| [0, shape.cell_count()].contains(count))
        {
            return None;
        }
        let mut variant = Variant::new(self.geometry.clone());
        let (cages, sums): (Vec<usize>, Vec<u32>) = self.cages.into_iter().unzip();
        for (_, cells) in regions::by_label(&cages) {
            let mut sums = cells
                .iter()
                .map(|&it| sums[shape.index_of(it)])
                .filter(|&sum| sum > 0);
            let sum = sums.next();
            (sum < Some(1000) && sums.all(|other| Some(other) == sum)).then_some(())?;
            if sum.is_some() || self.has_bare_cages && (2..=variant.side()).contains(&cells.len()) {
                variant.insert(Marking::cage(cells, sum));
            }
        }
        if self.has_diagonals {
            variant.insert(Marking::switch(Kind::RisingDiagonal));
            variant.insert(Marking::switch(Kind::FallingDiagonal));
        }
        let mut board = Board::empty(self.geometry);
        for (cell, clue) in shape.cells().zip(self.clues) {
            (clue as usize <= variant.side()).then_some(())?;
            board.set(cell, Digit::new(clue as u8));
        }
        let board = self.unread.into_iter().fold(board, Board::with_unread);
        Some(Sheet::new(variant.applied_to(&board)))
    }
}

fn puzzle(format: &'static str, parts: Option<Parts>) -> Result<Puzzle, Refusal> {
    let sheet = parts
        .and_then(Parts::sheet)
        .ok_or(Refusal::DamagedLine(format))?;
    Ok(Puzzle {
        sheet,
        title: None,
        format,
    })
}

/// For each of so many cells, the first cell that a chain of these links joins it to.
fn joined(count: usize, links: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut firsts: Vec<usize> = (0..count).collect();
    for (one, other) in links {
        let kept = firsts[one].min(firsts[other]);
        let merged = firsts[one].max(firsts[other]);
        (firsts.iter_mut().filter(|first| **first == merged)).for_each(|first| *first = kept);
    }
    firsts
}

/// A symbol a cell, with `.` or `0` for a blank.
fn clues(symbols: &str) -> Option<Vec<u32>> {
    let clue = |symbol| match symbol {
        '.' | '0' => Some(0),
        _ => Some(Digit::from_char(symbol)?.get().into()),
    };
    symbols.chars().map(clue).collect()
}
