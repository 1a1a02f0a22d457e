use gridproof_core::{
    board::{Board, Sheet},
    link,
};
use gridproof_formats::{Output, words};
use gridproof_variants::write as variant;
use serde::{Serialize, Serializer};

use crate::{
    Error, Puzzle,
    named::{find, named},
};

named! {
    /// What a puzzle can be written as. Only the last four hold rules and regions.
    Format {
        /// LeetCode's nested strings.
        LeetCode = "leetcode",
        /// Every cell on one line.
        Line = "line",
        /// Rows joined by `/`.
        Notation = "notation",
        /// A drawn grid.
        Grid = "grid",
        /// A row a line, with commas.
        Csv = "csv",
        /// SadMan's `.sdk`.
        Sdk = "sdk",
        /// A declaration in Java.
        Java = "java",
        /// A declaration in C++.
        Cpp = "cpp",
        /// A declaration in Python.
        Python = "python",
        /// A declaration in Go.
        Go = "go",
        /// A declaration in Rust.
        Rust = "rust",
        /// A declaration in TypeScript.
        TypeScript = "typescript",
        /// f-puzzles JSON.
        FPuzzles = "fpuzzles",
        /// A link to f-puzzles.
        FPuzzlesLink = "fpuzzles-link",
        /// A link to SudokuPad.
        SudokuPad = "sudokupad",
        /// A link to SudokuMaker.
        SudokuMaker = "sudokumaker",
    }
}

/// The puzzle's clues in that format, with no line break at the end.
///
/// ```
/// use gridproof_sudoku::{Format, write};
///
/// assert_eq!(write(&"123/456/78.".parse()?, Format::Csv)?, "1,2,3\n4,5,6\n7,8,");
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
///
/// # Errors
/// If the text would not read back as the same puzzle.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, Error> {
    write_board(&puzzle.board.0, format)
}

/// As [`write()`].
pub fn write_board(board: &Board, format: Format) -> Result<String, Error> {
    let write_variant = match format {
        Format::FPuzzles => variant::json,
        Format::FPuzzlesLink => variant::f_puzzles_link,
        Format::SudokuPad => variant::sudokupad_link,
        Format::SudokuMaker => variant::sudokumaker_link,
        _ => {
            let output = find(Output::ALL, Output::id, format.as_str())?;
            let text = gridproof_formats::write(board, output);
            return text.map_err(|error| Error::input(words::write_problem(&error)));
        }
    };
    write_variant(&Sheet::new(board.clone()), None)
        .map_err(|refusal| Error::input(refusal.to_string()))
}

/// All of a puzzle on one line: in notation, as f-puzzles, or else as a link, which holds anything.
pub fn whole(board: &Board) -> String {
    let is_plain = board.is_bare() && board.geometry().is_classic();
    let plain = is_plain.then(|| board.to_string());
    // Only a link remembers that the rules were taken as whole.
    let f_puzzles = || write_board(board, Format::FPuzzles).ok();
    (plain.or_else(|| f_puzzles().filter(|_| !board.is_taken_as_whole())))
        .unwrap_or_else(|| format!("#{}", link::write(&Sheet::new(board.clone()))))
}

/// As text or an f-puzzles object that reads back as the same puzzle.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = whole(&self.board.0);
        match text.parse::<serde_json::Value>() {
            Ok(object) => object.serialize(serializer),
            Err(_) => text.serialize(serializer),
        }
    }
}
