use std::{error::Error, fmt};

use gridproof_core::board::Unread;
use gridproof_words::verdict;

use crate::text::{printable, text};

/// Why a text gave no puzzle, or a board no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Their names in the puzzle's format.
    UnknownRules(Vec<String>),
    /// An entry that is not as f-puzzles writes it: its key, and its place in that key's list.
    Malformed(String, Option<usize>),
    /// What the JSON parser said.
    NotJson(String),
    /// The key, and where it stands for the second time.
    RepeatedKey(String),
    Size,
    UnevenRegions,
    NotSquare,
    TooLarge,
    TooManyRules,
    /// The key of the largest.
    RulesTooLarge(&'static str),
    /// A time limit was reached before the rules were built.
    OutOfTime,
    /// Other programs would misread this kind of rule, as the puzzle uses it.
    OtherMeaning(String),
    /// An export has no place for this part.
    UnreadLost(Unread),
    DamagedLink,
    /// The puzzle is on that site's server. The id is given only if it is safe in an address.
    OnlyAnId {
        site: Site,
        id: Option<String>,
    },
    /// A program's name, and the part of its document that is not as it writes it.
    MalformedPart(&'static str, String),
    OverlappingGrids,
    OtherDigits,
    RegionsToFind,
    NoRowsAndColumns,
    /// The kind of rule that it has no element for.
    NotInSudokuMaker(String),
    /// A line in this program's format is cut short or changed.
    DamagedLine(&'static str),
    /// The start of a token of Interactive Sudoku Solver.
    DamagedToken(String),
    /// Lines of that program's text that could each be a puzzle.
    OneOrSeveral,
    SoloSeed,
    /// A SudokuWiki link that names its regions by number, or packs its board.
    SudokuWikiShorthand,
    Unrecognised,
}

/// One that keeps puzzles under ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    SudokuPad,
    FPuzzles,
    Coach,
}

impl Refusal {
    pub(crate) fn malformed(key: &str) -> Self {
        Self::Malformed(key.into(), None)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::UnknownRules(keys) => text().unknown_rules(&keys.join(", ")),
            Self::Malformed(key, Some(index)) => text().malformed_entry(index, key),
            Self::Malformed(key, None) => text().malformed(key),
            Self::NotJson(cause) => text().not_json(cause),
            Self::RepeatedKey(key) => text().repeated_key(key),
            Self::Size => text().size(),
            Self::UnevenRegions => text().uneven_regions(),
            Self::NotSquare => text().not_square(),
            Self::TooLarge => text().too_large(),
            Self::TooManyRules => text().too_many_rules(),
            Self::RulesTooLarge(key) => text().rules_too_large(key),
            Self::OutOfTime => text().out_of_time(),
            Self::OtherMeaning(key) => text().other_meaning(key),
            Self::UnreadLost(part) => text().unread_lost(&verdict::unread(part)),
            Self::DamagedLink => text().damaged_link(),
            Self::OnlyAnId { site, .. } => match site {
                Site::SudokuPad => text().only_an_id(&"SudokuPad", &"“fpuzzles”, “scl”, “ctc”"),
                Site::FPuzzles => text().only_an_id(&"f-puzzles", &"“?load=”"),
                Site::Coach => text().only_an_id(&"sudoku.coach", &"“SCv7_32_”"),
            },
            Self::MalformedPart(format, part) => text().malformed_part(part, format),
            Self::OverlappingGrids => text().overlapping_grids(),
            Self::OtherDigits => text().other_digits(),
            Self::RegionsToFind => text().regions_to_find(),
            Self::NoRowsAndColumns => text().no_rows_and_columns(),
            Self::NotInSudokuMaker(key) => text().not_in_sudokumaker(key),
            Self::DamagedLine(format) => text().damaged_line(format),
            Self::DamagedToken(token) => text().damaged_token(token),
            Self::OneOrSeveral => text().one_or_several(),
            Self::SoloSeed => text().solo_seed(),
            Self::SudokuWikiShorthand => text().sudokuwiki_shorthand(),
            Self::Unrecognised => text().unrecognised(),
        };
        formatter.write_str(&printable(&sentence).replace('\n', " "))
    }
}

impl Error for Refusal {}
