//! Runs a command on every record of the input: streaming, on all cores, in input order.

mod out;
mod progress;
mod source;

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
};

use gridproof_formats::{Columns, Fields, Reading, Record, words};
use gridproof_sudoku::internal::{NoResult, Pile, in_order};
pub use out::Out;
pub use source::Place;

use self::{progress::Progress, source::Source};
use crate::options::{Counting, Input};

const MISSED_REQUIREMENT: u8 = 1;
pub const FAILURE: u8 = 2;

#[derive(Default)]
pub struct Ending {
    status: u8,
    /// All was read, and all was printed.
    pub is_whole: bool,
    /// Those of the first table or object.
    columns: Option<Columns>,
}

impl Ending {
    pub fn status(&self) -> ExitCode {
        self.status.into()
    }

    /// Boards that nobody checked have met no requirement.
    pub fn status_under(&self, counting: &Counting) -> ExitCode {
        match counting.require {
            Some(_) if !self.is_whole => FAILURE.into(),
            _ => self.status(),
        }
    }

    /// Says which columns were used, if answers were graded.
    pub fn tell_columns(&self) {
        let columns = self.columns.iter().filter(|it| it.answer.is_some());
        columns.map(words::columns).for_each(tell);
    }
}

/// Calls `work` on each record that can be read, and reports the others in their place.
pub fn each_board(input: &Input, work: impl Fn(&Record, &mut Out) + Sync) -> Ending {
    each_reading(input, input.fields(), |reading, out| {
        with_record(reading, out, &work)
    })
}

/// Calls `work` on each record, readable or not, within the time limit.
pub fn each_reading(
    input: &Input,
    fields: Fields,
    work: impl Fn(&Reading, &mut Out) + Sync,
) -> Ending {
    let work = |(place, reading), out: &mut Out| {
        (input.replies).bound(|| work(&reading, out.begin(place, input.replies.json)));
    };
    run(input, fields, work, |out| out)
}

/// For work that depends on the records before: `prepare` runs on all cores, and `work` in order.
pub fn each_in_order<T: Send>(
    input: &Input,
    fields: Fields,
    prepare: impl Fn(&Record) -> T + Sync,
    mut work: impl FnMut(&Record, T, &mut Out),
) -> Ending {
    let prepare = |(place, reading): (Place, Reading), pile: &mut Vec<_>| {
        pile.push((place, reading.as_ref().ok().map(&prepare), reading));
    };
    run(input, fields, prepare, |pile| {
        let mut out = Out::default();
        for (place, prepared, reading) in pile {
            let out = out.begin(place, input.replies.json);
            with_record(&reading, out, |record, out| {
                work(record, prepared.expect("it was read"), out)
            });
        }
        out
    })
}

#[inline]
fn with_record(reading: &Reading, out: &mut Out, work: impl FnOnce(&Record, &mut Out)) {
    match reading {
        Ok(record) => {
            work(record, out);
            out.warn_of(record);
        }
        Err(error) => out.refuse(NoResult::of(error, false)),
    }
}

fn run<Results: Pile>(
    input: &Input,
    fields: Fields,
    work: impl Fn((Place, Reading), &mut Results) + Sync,
    mut finish: impl FnMut(Results) -> Out,
) -> Ending {
    let mut ending = Ending::default();
    let read_and_print = || {
        let in_file = |error| io::Error::other(format!("{input}: {error}"));
        let mut source = Source::open(input, fields).map_err(in_file)?;
        let has_bar = io::stderr().is_terminal() && !source.is_typed;
        let progress = has_bar.then(|| Progress::new(source.length));
        let print = |results| {
            let mut out = finish(results);
            ending.status = ending.status.max(out.status);
            match &progress {
                Some(progress) => progress.print(&mut out),
                None => out.print(),
            }
        };
        in_order(usize::MAX, |most| source.next_batch(most), work, print)?;
        ending.columns = source.reader.columns().cloned();
        if input.names_a_column() && ending.columns.is_none() {
            warn("The input has no columns, so --puzzle and --answer were not used.");
        }
        source.end.unwrap_or(Ok(())).map_err(in_file)
    };
    let outcome = read_and_print();
    ending.is_whole = outcome.is_ok();
    if after_printing(outcome) != ExitCode::SUCCESS {
        ending.status = FAILURE;
    }
    ending
}

/// For commands that read nothing: prints through a buffer, and ends quietly on a closed pipe.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> ExitCode {
    let mut stdout = BufWriter::new(io::stdout().lock());
    after_printing(write(&mut stdout).and_then(|()| stdout.flush()))
}

/// A closed pipe is no failure.
pub fn after_printing(printed: io::Result<()>) -> ExitCode {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
        _ => ExitCode::SUCCESS,
    }
}

pub fn fail(cause: impl Display) -> ExitCode {
    warn(cause);
    FAILURE.into()
}

fn warn(message: impl Display) {
    tell(format_args!("gridproof: {message}"));
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
