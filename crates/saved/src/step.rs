//! The way from one sheet to another, as the text in which it is saved.
//!
//! A cell is six numbers: its clue, plus 32 if it is in doubt, its entry, and the bits of its four
//! layers of marks. A step lists the numbers that differ, as `<place>.<difference in bits>` joined
//! by `_`. A step to another kind of puzzle is that sheet's link. Either may follow
//! `<milliseconds>*`, which sets the game's time. Locking is a mode, and no step changes it.

use gridproof_core::{
    board::{Cell, Digit, DigitSet, Layer, Sheet},
    link::{self, Link, RuleReader},
};

const NUMBERS_IN_A_CELL: usize = 2 + Layer::ALL.len();
const IN_DOUBT: u32 = 32;

/// Why a saved text gave no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    /// It is missing, corrupt or of a later version.
    Unreadable,
    /// It will open once the code for its rules has arrived.
    NeedsRules,
}

/// The sheet of a saved game, or of a step to another kind of puzzle.
pub fn open(text: &str, read_rules: RuleReader) -> Result<Sheet, Unopened> {
    match link::read(text, &|_| None, read_rules) {
        Link::Whole(sheet) => Ok(sheet),
        Link::NeedsRules => Err(Unopened::NeedsRules),
        _ => Err(Unopened::Unreadable),
    }
}

/// Empty if the sheets are the same.
pub fn between(from: &Sheet, to: &Sheet) -> String {
    if from.clues().emptied() != to.clues().emptied() {
        return link::write(to);
    }
    let mut changes = Vec::new();
    for (index, cell) in from.shape().cells().enumerate() {
        let (from, to) = (numbers(from, cell), numbers(to, cell));
        for at in (0..NUMBERS_IN_A_CELL).filter(|&at| from[at] != to[at]) {
            let place = index * NUMBERS_IN_A_CELL + at;
            changes.push(format!("{place}.{}", from[at] ^ to[at]));
        }
    }
    changes.join("_")
}

/// The step, made to set the game's time too if one is given.
pub fn timed(step: String, milliseconds: Option<u64>) -> String {
    match milliseconds {
        Some(milliseconds) => format!("{milliseconds}*{step}"),
        None => step,
    }
}

/// The time that a step sets, if it does, and the rest of it.
pub fn split_time(step: &str) -> (Option<u64>, &str) {
    let timed = (step.split_once('*')).and_then(|(time, rest)| Some((time.parse().ok()?, rest)));
    timed.map_or((None, step), |(time, rest)| (Some(time), rest))
}

pub fn take(from: &Sheet, step: &str, read_rules: RuleReader) -> Result<Sheet, Unopened> {
    let (_, step) = split_time(step);
    if let Some(sheet) = changed(from, step) {
        return Ok(sheet);
    }
    let mut sheet = open(step, read_rules)?;
    sheet.set_locked(from.is_locked());
    Ok(sheet)
}

fn changed(from: &Sheet, step: &str) -> Option<Sheet> {
    let (mut sheet, shape, digits) = (from.clone(), from.shape(), from.geometry().digits());
    let digit = |number: u32| Digit::new(number as u8).filter(|&digit| digits.contains(digit));
    let mut changed: Vec<(Cell, _)> = Vec::new();
    for change in step.split('_') {
        let (place, bits) = change.split_once('.')?;
        let (place, bits) = (place.parse::<usize>().ok()?, bits.parse::<usize>().ok()?);
        let index = Some(place / NUMBERS_IN_A_CELL).filter(|&index| index < shape.cell_count())?;
        let cell = shape.cell_at(index);
        // A cell's numbers are set together, since an entry is kept only if it is not the clue.
        if changed.last().is_none_or(|&(last, _)| last != cell) {
            changed.push((cell, numbers(from, cell)));
        }
        changed.last_mut()?.1[place % NUMBERS_IN_A_CELL] ^= bits as u32;
    }
    for (cell, numbers) in changed {
        sheet.set_clue(cell, digit(numbers[0] & !IN_DOUBT));
        sheet.set_doubt(cell, numbers[0] & IN_DOUBT != 0);
        sheet.set_entry(cell, digit(numbers[1]));
        for layer in Layer::ALL {
            let marks = DigitSet::from_bits(numbers[2 + layer as usize]);
            sheet.set_layer(layer, cell, marks);
        }
    }
    Some(sheet)
}

fn numbers(sheet: &Sheet, cell: Cell) -> [u32; NUMBERS_IN_A_CELL] {
    let mut numbers = [0; NUMBERS_IN_A_CELL];
    numbers[0] = sheet.clues()[cell].map_or(0, Digit::get).into();
    numbers[0] |= IN_DOUBT * u32::from(sheet.is_doubtful(cell));
    numbers[1] = sheet.entries()[cell].map_or(0, Digit::get).into();
    for layer in Layer::ALL {
        numbers[2 + layer as usize] = sheet.layer(layer, cell).bits();
    }
    numbers
}
