//! What was read, and why something could not be read or written.

use gridproof_core::{
    board::{Boxes, Digit, Geometry, GeometryError, Shape, Side},
    rules::Conflict,
    verdict::{Check, Status},
};
use gridproof_variants::{Refusal, Site};
use gridproof_words::verdict;

use crate::{
    documents::Columns,
    lists::MAX_NESTING,
    record::{Alphabet, Claim, Format, Note, Problem, ReadError, Record},
    text::excerpt,
    writer::{Output, WriteError},
};

gridproof_words::catalogue!("src/words.yaml");

/// "Java array, 9×9, 30 clues", and what its symbols were taken for.
pub fn reading(record: &Record) -> String {
    let geometry = record.board.geometry();
    let mut shape = verdict::shape(geometry.shape());
    if let Some(boxes) = geometry.boxes().filter(|&boxes| boxes != Boxes::CLASSIC) {
        shape = text().with_boxes(&shape, &box_size(boxes));
    }
    let clues = verdict::clues(record.board.clue_count());
    let mut reading = text().reading(&format(&record.format), &shape, &clues);
    if record.answer.is_some() {
        reading = text().with_answer(&reading);
    } else if record.format == Format::PencilMarks {
        reading = text().solved_cells_only(&reading);
    }
    for note in &record.notes {
        let note = match note {
            Note::Alphabet(alphabet) => digits(*alphabet, geometry.digit_count() as u8),
            Note::EmptyMark(mark) => text().empty_mark(mark),
            _ => continue,
        };
        reading = text().with_note(&reading, &note);
    }
    reading
}

/// What a reader must know before trusting a verdict on the record.
pub fn doubts(record: &Record) -> Vec<String> {
    let doubt = |note: &Note| {
        let (line, doubt) = match note {
            Note::Alphabet(_) | Note::EmptyMark(_) => return None,
            Note::Padded(line) => (*line, text().padded()),
            Note::MaybeSpliced => (record.line, text().maybe_spliced()),
            Note::Ungraded(problem) => (record.line, cause(problem)),
            Note::AnswerUnreadable(problem) => {
                (record.line, text().answer_unreadable(&cause(problem)))
            }
            Note::WorkLost => (record.line, text().work_lost()),
        };
        Some(text().at_line(&line, &doubt))
    };
    record.notes.iter().filter_map(doubt).collect()
}

/// Which columns were used.
pub fn columns(columns: &Columns) -> String {
    let name = |name: &Option<String>| excerpt(name.as_deref().unwrap_or("?"), 40);
    match columns.answer {
        Some(_) => text().columns_used(&name(&columns.puzzle), &name(&columns.answer)),
        None => text().puzzle_column(&name(&columns.puzzle)),
    }
}

fn size(rows: usize, columns: usize) -> String {
    format!("{rows}×{columns}")
}

pub(crate) fn box_size(boxes: Boxes) -> String {
    size(boxes.rows.into(), boxes.columns.into())
}

fn digits(alphabet: Alphabet, count: u8) -> String {
    let symbol = |value: u8| Digit::new(value).map_or('0', Digit::to_char);
    match alphabet {
        Alphabet::DigitsThenLetters => text().digits_then_letters(&symbol(count)),
        Alphabet::Numbers => text().numbers(&count),
        Alphabet::FromZero => text().shifted(&'0', &symbol(count - 1), &symbol(count)),
        Alphabet::Letters => text().shifted(&'A', &char::from(b'A' + count - 1), &symbol(count)),
    }
}

fn format(format: &Format) -> String {
    match format {
        Format::LeetCode => text().array_of(&"LeetCode"),
        Format::Array(Some(language)) => text().array_of(language),
        Format::Array(None) => text().array(),
        Format::Line => text().line(),
        Format::Notation => text().notation(),
        Format::Grid => text().grid(),
        Format::PencilMarks => text().pencil_marks(),
        Format::Spreadsheet => text().spreadsheet(),
        Format::Csv => "CSV".into(),
        Format::Table => text().table(),
        Format::Link => text().link(),
        Format::Named(name) => name.clone(),
    }
}

/// Whether the output of a LeetCode 36 record is right, and why. `check` is of its board.
pub fn leetcode_36(Claim { output, expected }: Claim, check: &Check) -> String {
    const MOST_NAMED: usize = 3;
    let repeat = |conflict: &Conflict| {
        let (unit, cells) = (verdict::unit(conflict.unit), verdict::list(&conflict.cells));
        match conflict.cells.len() {
            2 => text().two_of(&conflict.digit, &unit, &cells),
            _ => text().many_of(&conflict.digit, &unit, &cells),
        }
    };
    let is_valid = check.conflicts.is_empty();
    let more = (check.conflicts.len() > MOST_NAMED).then(|| check.conflicts.len() - MOST_NAMED);
    let repeats = check.conflicts.iter().take(MOST_NAMED).map(repeat);
    let repeats = verdict::list(repeats.chain(more.map(|more| text().more_repeats(&more))));
    let reason = match (is_valid, output) {
        (true, _) if check.status == Status::Unsolvable => text().valid_not_solvable(),
        (true, _) => text().no_repeat(),
        (false, Some(true)) => text().code_missed(&repeats),
        (false, _) => text().has_repeats(&repeats),
    };
    let finding = match output {
        Some(output) if output == is_valid => text().output_right(&output, &reason),
        Some(output) => text().output_wrong(&output, &reason),
        None => text().expected_holds(&is_valid, &reason),
    };
    match expected {
        Some(expected) if expected != is_valid => text().expected_differs(&finding, &expected),
        _ => finding,
    }
}

/// Where and why the text could not be read.
pub fn problem(error: &ReadError) -> String {
    let cause = match error.problem {
        Problem::NoBoard | Problem::NotText => return cause(&error.problem),
        Problem::Stray if error.span.len() > 1 => text().stray_to(&(error.span.end - 1)),
        _ => cause(&error.problem),
    };
    text().at_line(&error.line, &cause)
}

fn cause(problem: &Problem) -> String {
    match problem {
        Problem::NoBoard => text().no_board(),
        Problem::NotText => text().not_text(),
        Problem::OpaqueLink => text().opaque_link(),
        Problem::CellCount(count @ (31..70 | 93..)) => text().row_too_long(count, &Shape::MAX_SIDE),
        Problem::CellCount(count) => text().cell_count(count),
        Problem::BadCell {
            cell,
            text: found,
            highest,
        } => text().bad_cell(cell, found, highest),
        Problem::Ragged {
            row,
            cells,
            expected,
        } => text().ragged(row, cells, expected),
        &Problem::Size {
            rows,
            columns,
            boxes,
        } => match (boxes, Geometry::in_threes(rows, columns)) {
            (None, Err(GeometryError::NotInThrees { side, length })) => {
                text().not_in_threes(&lines(side, length), &length)
            }
            (None, Err(GeometryError::TooLong { side, length })) => {
                text().too_long(&lines(side, length), &Shape::MAX_SIDE)
            }
            _ => text().boxes_misfit(
                &box_size(boxes.unwrap_or(Boxes::CLASSIC)),
                &size(rows, columns),
            ),
        },
        Problem::LeftOver { rows, since } => text().left_over(&text().rows(rows), since),
        Problem::Stray => text().stray(),
        Problem::EndsEarly => text().ends_early(),
        Problem::OpenQuote => text().open_quote(),
        Problem::NotJson => text().not_json(),
        Problem::CellsOutsideRows => text().cells_outside_rows(),
        Problem::TooDeep => text().too_deep(&MAX_NESTING),
        Problem::Rounded(found) => text().rounded(found),
        Problem::NotAPuzzle(found) => text().not_a_puzzle(found),
        Problem::SeveralBoards => text().several_boards(),
        Problem::NoGrid => text().no_grid(),
        Problem::CutOff => text().cut_off(),
        Problem::OtherSize { rows, columns } => text().other_size(&size(*rows, *columns)),
        Problem::FieldCount(count) => text().field_count(count),
        Problem::NoColumn(name) => text().no_column(name),
        Problem::DamagedLink => text().damaged_link(),
        Problem::Unbroken => text().unbroken(),
        Problem::NotUtf8 => text().not_utf_8(),
        Problem::TooLong => text().document_too_long(),
        Problem::UnknownDocument => text().unknown_document(),
        Problem::Foreign(name) => text().foreign(name),
        Problem::Samurai => text().samurai(),
        Problem::LateMap => text().late_map(),
        Problem::LostZeros(count) => text().lost_zeros(count),
        Problem::WhichAnswer(names) => {
            let quoted = |name: &String| text().quoted(&excerpt(name, 40));
            text().which_answer(&verdict::list(names.iter().take(6).map(quoted)))
        }
        Problem::SudokuPadId(id) => {
            let (site, id) = (Site::SudokuPad, Some(id.clone()));
            Refusal::OnlyAnId { site, id }.to_string()
        }
        Problem::Refused(sentence) => sentence.get(),
    }
}

fn lines(side: Side, count: usize) -> String {
    match side {
        Side::Rows => text().rows(&count),
        Side::Columns => text().columns(&count),
    }
}

pub fn output_name(output: Output) -> String {
    match output {
        Output::Line => text().line(),
        Output::Notation => text().notation(),
        Output::Grid => text().grid(),
        _ => output.about().1.into(),
    }
}

pub fn write_problem(error: &WriteError) -> String {
    match *error {
        WriteError::OnlyNineByNine(shape) => text().only_nine_by_nine(&verdict::shape(shape)),
        WriteError::LosesRules => text().loses_rules(),
        WriteError::LosesBoxes(boxes) => text().loses_boxes(&box_size(boxes)),
        WriteError::GroupsInNines(shape) => text().groups_in_nines(&verdict::shape(shape)),
    }
}
