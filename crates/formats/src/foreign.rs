//! The names of formats that are not read.

use crate::record::Problem;

/// A mark that only that format's text has, and the format's name.
const FORMATS: [(&str, &str); 9] = [
    ("\"formatVersion\"", "SudokuMaker"),
    ("pzprv3", "pzprv3 (puzz.link)"),
    ("penpa-edit/", "Penpa+"),
    ("<ksudoku", "KSudoku"),
    ("\"earmarks\"", "GNOME Sudoku"),
    ("\"backupSchemeVersion\"", "LibreSudoku"),
    ("SAVEFILE:", "Solo (Simon Tatham's Puzzles)"),
    ("NUMPY\u{1}", "NumPy (.npy)"),
    ("PAR1\u{15}", "Parquet"),
];

/// Why a document that could not be read whole is declined.
pub fn declined(text: &str) -> Problem {
    format_of(text).unwrap_or(Problem::UnknownDocument)
}

pub fn format_of(text: &str) -> Option<Problem> {
    let (_, name) = FORMATS.iter().find(|(mark, _)| text.contains(mark))?;
    Some(Problem::Foreign((*name).into()))
}

/// The format of which this line is the first of a save file.
pub fn save_file(line: &str) -> Option<Problem> {
    (line.starts_with("pzprv3") || line.starts_with("SAVEFILE:")).then(|| declined(line))
}

/// The format of a packed link that is one word of this line.
pub fn one_word(line: &str) -> Option<Problem> {
    let mut words = line.split_ascii_whitespace();
    words.find_map(|word| (word.len() > 40 && word.contains('/')).then(|| format_of(word))?)
}
