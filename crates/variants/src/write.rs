//! A puzzle for other programs, unless it would mean something else there.
//!
//! A solution lets SudokuPad judge a finished grid. One that came with the puzzle goes before the
//! caller's.

use gridproof_core::board::{Board, Digit, Sheet, Unread};

use crate::{Refusal, Variant, drawings::without_assumptions, fpuzzles, packing, programs};

/// f-puzzles JSON, on one line.
pub fn json(sheet: &Sheet, solution: Option<&Board>) -> Result<String, Refusal> {
    for_f_puzzles(sheet, solution, |_| String::new())
}

pub fn f_puzzles_link(sheet: &Sheet, solution: Option<&Board>) -> Result<String, Refusal> {
    let packed = packing::pack(&json(sheet, solution)?);
    Ok(format!("https://www.f-puzzles.com/?load={packed}"))
}

/// SudokuPad shows only drawings and prose, so the rules for the whole grid are put into words.
pub fn sudokupad_link(sheet: &Sheet, solution: Option<&Board>) -> Result<String, Refusal> {
    let packed = packing::pack(&for_f_puzzles(
        sheet,
        solution,
        Variant::legend_of_switches,
    )?);
    let escaped: String = form_urlencoded::byte_serialize(packed.as_bytes()).collect();
    Ok(format!("https://sudokupad.app/fpuzzles{escaped}"))
}

/// It has no place for a player's entries and marks.
pub fn sudokumaker_link(sheet: &Sheet, solution: Option<&Board>) -> Result<String, Refusal> {
    let json = document(sheet, solution, &|variant, sheet, prose, solution| {
        programs::sudokumaker::write(&variant, sheet, prose, solution)
    })?;
    let packed = lz_str::compress_to_encoded_uri_component(&json).replace('+', "%2B");
    Ok(format!("https://sudokumaker.app/?puzzle={packed}"))
}

fn for_f_puzzles(
    sheet: &Sheet,
    solution: Option<&Board>,
    legend: fn(&Variant) -> String,
) -> Result<String, Refusal> {
    document(sheet, solution, &|variant, sheet, prose, solution| {
        let mut variant = variant.exported()?;
        if variant.decoration.keep_to_the_cells() && sheet.clues().is_partly_read() {
            return Err(Refusal::UnreadLost(Unread::Drawings));
        }
        let prose = format!("{prose}\n\n{}", legend(&variant));
        Ok(fpuzzles::write(&variant, sheet, prose.trim(), solution))
    })
}

/// Takes the rules, the sheet, the prose and the solution.
type Writer<'a> =
    &'a dyn Fn(Variant, &Sheet, &str, Option<&[Option<Digit>]>) -> Result<String, Refusal>;

/// What was only assumed goes out as it came in: as drawings and prose.
fn document(sheet: &Sheet, solution: Option<&Board>, write: Writer) -> Result<String, Refusal> {
    let sheet = &sheet.under(&without_assumptions(sheet.clues()));
    let clues = sheet.clues();
    let variant = Variant::of(clues)?;
    let (prose, others): (Vec<_>, Vec<_>) =
        (clues.unread().iter()).partition(|part| matches!(part, Unread::Prose(_)));
    let unread_prose = prose.into_iter().filter_map(Unread::text);
    let prose = Vec::from_iter(variant.prose().into_iter().chain(unread_prose)).join("\n\n");
    let solution = clues.enclosed().or(solution.map(Board::digits));
    let text = write(variant, sheet, prose.trim(), solution)?;
    if clues.is_partly_read() && !others.is_empty() {
        let kept = programs::read_document(&text)?.sheet;
        if let Some(lost) = others
            .into_iter()
            .find(|part| !kept.clues().unread().contains(part))
        {
            return Err(Refusal::UnreadLost(lost.clone()));
        }
    }
    Ok(text)
}
