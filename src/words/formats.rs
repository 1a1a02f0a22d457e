use crate::formats::{Output, ReadError, Record, WriteError};

/// "Java array, 9×9, 30 clues"
pub fn reading(record: &Record) -> String {
    super::verdict::shape(record.board.shape())
}

/// Where and why the text could not be read.
pub fn problem(error: &ReadError) -> String {
    format!("{error:?}")
}

pub fn output_name(output: Output) -> String {
    format!("{output:?}")
}

pub fn write_problem(error: &WriteError) -> String {
    format!("{error:?}")
}
