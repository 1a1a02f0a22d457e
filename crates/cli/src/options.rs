//! The options that several commands share.

use std::{fmt, path::PathBuf, time::Duration};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridproof_core::{
    board::{Boxes, Geometry},
    limit,
    verdict::{Check, Status},
};
use gridproof_formats::Fields;

#[derive(clap::Args, Default)]
pub struct Input {
    /// Boards in any supported format, or - for standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    pub file: PathBuf,
    /// The boxes, as rows by columns, such as 3x3 for a 6x6 of four large boxes
    #[arg(long, value_name = "RxC", value_parser = boxes)]
    pub boxes: Option<Boxes>,
    /// Take the rules that were read as all the rules, whatever else a puzzle holds
    #[arg(long)]
    pub as_read: bool,
    /// The column or field that holds the puzzle, by name or by number from 1
    #[arg(long, value_name = "COLUMN")]
    puzzle: Option<String>,
    /// The column or field that holds the answer, by name or by number from 1
    #[arg(long, value_name = "COLUMN")]
    answer: Option<String>,
    #[command(flatten)]
    pub replies: Replies,
}

impl Input {
    /// Another file, read in the same way but for its columns.
    pub fn for_file(&self, file: PathBuf) -> Self {
        Self {
            file,
            boxes: self.boxes,
            as_read: self.as_read,
            ..Self::default()
        }
    }

    pub fn is_stdin(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    pub fn names_a_column(&self) -> bool {
        self.puzzle.is_some() || self.answer.is_some()
    }

    pub fn fields(&self) -> Fields {
        Fields {
            keeps_others: self.replies.json,
            puzzle: self.puzzle.clone(),
            answer: self.answer.clone(),
            ..Fields::default()
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.display().fmt(formatter)
    }
}

fn boxes(text: &str) -> Result<Boxes, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    let sides = rows.parse().ok().zip(columns.parse().ok());
    let boxes = sides.map(|(rows, columns)| Boxes { rows, columns });
    (boxes.filter(|boxes| Geometry::SQUARE_SIDES.contains(&boxes.area())))
        .ok_or("give rows by columns, such as 2x3, with 4 to 25 cells in a box")
}

#[derive(clap::Args, Default)]
pub struct Replies {
    /// Print one JSON object a line for each board
    #[arg(long)]
    pub json: bool,
    /// Give up the work on a board after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
}

impl Replies {
    /// Does one record's work within the time limit.
    #[inline]
    pub fn bound<T>(&self, work: impl FnOnce() -> T) -> T {
        limit::within_time(self.time_limit, work)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 5 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

#[derive(clap::Args)]
pub struct Counting {
    /// Count solutions up to this many (at least 2)
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(2..))]
    pub limit: u64,
    /// Exit with status 1 unless every board is at least this
    #[arg(long, value_name = "VERDICT")]
    pub require: Option<Requirement>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Requirement {
    /// No unit repeats a digit, and no rule is broken
    Valid,
    /// It has a solution
    Solvable,
    /// It has exactly one solution
    Unique,
}

impl Counting {
    /// A stopped search meets what it has proved so far. A verdict that unread parts leave open
    /// meets nothing.
    #[inline]
    pub fn is_met_by(&self, check: &Check) -> bool {
        self.require.is_none_or(|requirement| match requirement {
            _ if check.as_read.is_some() => false,
            Requirement::Valid => check.status != Status::Invalid,
            Requirement::Solvable => check.count > 0,
            Requirement::Unique => check.status == Status::Unique,
        })
    }
}

/// Takes one of these choices by its name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    let choices = choices.to_vec();
    PossibleValuesParser::new(choices.iter().copied().map(name_of)).map(move |name| {
        let is_named = |&choice: &T| name_of(choice).eq_ignore_ascii_case(&name);
        (choices.iter().copied().find(is_named)).expect("clap has checked the name")
    })
}
