//! One line of a drawn grid or a delimited table, as a row of cells.

use super::{
    Format, caption,
    row::{Entry, candidate_slots, entries},
    symbols::{has_any, is_cell_symbol, split, tokens, trim},
};

const SPACING: &[u8] = b" \t|!:,;\"'+\\";

pub enum Drawn {
    Row(Vec<Entry>, Format),
    /// A border between bands, or around the grid.
    Rule,
    Prose,
}

pub fn read(line: &str) -> Drawn {
    let line = without_remark(line);
    if is_rule(line) {
        return Drawn::Rule;
    }
    if caption::is_date(line) {
        return Drawn::Prose;
    }
    for (delimiter, format) in [
        (b'\t', Format::Spreadsheet),
        (b';', Format::Csv),
        (b',', Format::Csv),
    ] {
        if let Some(cells) = fields(&split(line, &[delimiter]), 3) {
            return Drawn::Row(cells, format);
        }
    }
    let panes = between_bars(line);
    if let Some(cells) = fields(&panes, 4) {
        return Drawn::Row(cells, Format::Table);
    }
    match spaces_for_empties(&panes).or_else(|| spaced(line)) {
        Some(cells) => Drawn::Row(cells, Format::Grid),
        None => fields(&panes, 3).map_or(Drawn::Prose, |cells| Drawn::Row(cells, Format::Table)),
    }
}

/// The line less a forum's quote marks before it and a comment after it.
fn without_remark(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_ascii_start().strip_prefix('>') {
        line = quoted;
    }
    for mark in [" #", "//", "<-"] {
        line = line.split_once(mark).map_or(line, |(row, _)| row);
    }
    line
}

/// Borders that cannot be rows. One of dashes alone can, and is left to `block`.
fn is_rule(line: &str) -> bool {
    let is_drawing = |byte: u8| byte.is_ascii_punctuation() || byte == b' ' || byte == b'\t';
    line.bytes().all(is_drawing)
        && (has_any(line, b"=~")
            || line.contains("--") && has_any(line, b"+:.*'/")
            || line.contains("- +")
            || line.contains("-+"))
}

/// The fields as cells, if there are enough and nearly all hold one cell or nothing.
fn fields(fields: &[&str], fewest: usize) -> Option<Vec<Entry>> {
    if fields.len() < fewest {
        return None;
    }
    let mut cells = Vec::with_capacity(fields.len());
    for field in fields {
        let field = trim(field, b" \t\"'`");
        // Markdown's bold.
        let field = if field.len() > 2 && field.starts_with('*') {
            trim(field, b"*")
        } else {
            field
        };
        // Several cells in one field: the delimiter stands between boxes or rows instead.
        let is_several = field.len() > 2
            && field
                .bytes()
                .all(|byte| is_cell_symbol(byte) || byte == b' ');
        let entry = Entry::from_word(field);
        if is_several
            && matches!(entry, Entry::Other(_))
            && (fields.len() < 9 || !is_rising(field))
            && field.len() > 2
        {
            return None;
        }
        cells.push(entry);
    }
    let count = |test: fn(&Entry) -> bool| cells.iter().filter(|entry| test(entry)).count();
    let words = count(|entry| !entry.is_cell_like());
    let others = count(|entry| matches!(entry, Entry::Other(_)));
    let filled = count(|entry| matches!(entry, Entry::Digit(_) | Entry::Empty(_)));
    let has_numbers = has_any(&fields.concat(), b"0123456789");
    // Words with nothing beside them are a title in the sheet's first cell, or a header.
    let is_caption =
        words * 3 > cells.len() || (words > 0 || others > 2 && !has_numbers) && filled == 0;
    (!is_caption).then_some(cells)
}

/// What stands between the bars, without the outer frame.
fn between_bars(line: &str) -> Vec<&str> {
    let mut panes = split(line, b"|");
    let is_blank = |pane: &str| pane.trim_ascii().is_empty();
    if panes.len() > 2 && is_blank(panes[0]) && is_blank(panes[panes.len() - 1]) && panes.len() != 3
    {
        panes.pop();
        panes.remove(0);
    }
    panes
}

/// `| 5 3   |   7   |       |`, where only its position tells which cell a digit is in.
fn spaces_for_empties(panes: &[&str]) -> Option<Vec<Entry>> {
    let [left, middle, _] = panes else {
        return None;
    };
    let (first, step) = match middle.len() {
        3 if panes.iter().any(|pane| {
            pane.trim_ascii().len() > 1 || !pane.starts_with(' ') || !pane.ends_with(' ')
        }) =>
        {
            (0, 1)
        }
        5 => (0, 2),
        6 | 7 => (1, 2),
        9 => (1, 3),
        11 => (1, 4),
        _ => return None,
    };
    let mut cells = vec![Entry::Blank; 9];
    for (stack, pane) in panes.iter().enumerate() {
        // Without a frame, the left pane lacks its margin and ends at the bar.
        let shift = if stack == 0 {
            middle.len() as isize - left.len() as isize
        } else {
            0
        };
        for (index, byte) in pane.bytes().enumerate().filter(|&(_, byte)| byte != b' ') {
            let offset = usize::try_from(index as isize + shift - first).ok()?;
            if offset % step != 0 || offset / step > 2 || !byte.is_ascii_digit() || byte == b'0' {
                return None;
            }
            cells[stack * 3 + offset / step] = Entry::from_char(byte as char);
        }
    }
    Some(cells)
}

/// Cells side by side or between spaces and bars, or a row of pencil marks.
pub fn spaced(line: &str) -> Option<Vec<Entry>> {
    let mut words = tokens(line, SPACING);
    // Notes to the right of a grid.
    let is_word = |word: &str| word.bytes().filter(|&byte| !is_cell_symbol(byte)).count() > 1;
    if let Some(cut) = words
        .iter()
        .skip(3)
        .position(|word| is_word(word) && !Entry::from_word(word).is_cell_like())
        && words[..cut + 3].concat().len() >= 9
        && words[..cut + 3]
            .iter()
            .all(|word| word.bytes().all(is_cell_symbol))
        && (cut + 3) % 3 == 0
    {
        words.truncate(cut + 3);
    }
    let slots: Option<Vec<Entry>> = words
        .iter()
        .map(|word| candidate_slots(word.as_bytes()))
        .collect();
    if let Some(cells) = slots.filter(|cells| cells.len() == 9 && !cells.contains(&Entry::Blank)) {
        return Some(cells);
    }

    let symbol_count: usize = words.iter().map(|word| word.chars().count()).sum();
    let are_marks = words.len() == 9 && words.iter().all(|word| is_rising(word));
    let is_run_together = words.len() < 6 || symbol_count == 9 || symbol_count == 81 && !are_marks;
    let mut cells = Vec::with_capacity(words.len());
    for word in &words {
        let entry = Entry::from_word(word);
        let is_one_cell = match entry {
            Entry::Other(_) => !is_run_together && !has_any(word, b"._") || is_row_label(word),
            _ => !is_run_together || word.bytes().any(|byte| !is_cell_symbol(byte)),
        };
        if is_one_cell {
            cells.push(entry);
        } else {
            cells.append(&mut entries(word));
        }
    }
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let strays = cells
        .iter()
        .filter(|entry| matches!(entry, Entry::Other(text) if !is_number(text)))
        .count();
    // Boards of 16x16 have letters for digits, each standing alone or in one long run.
    let has_letter_digits = cells.len() >= 12
        && (words.len() == cells.len() || words.len() == 1)
        && cells.iter().all(Entry::is_cell_like)
        && strays * 4 <= cells.len() * 3;
    let most_strays = if cells.len() >= 9 && words.len() != 2 {
        cells.len() / 3
    } else {
        cells.len() / 5
    };
    (cells.len() >= 3
        && (strays <= most_strays
            || has_letter_digits && !line.bytes().any(|byte| matches!(byte, b'h'..=b'w'))))
    .then_some(cells)
}

/// `r1`, as in a grid's margin.
fn is_row_label(word: &str) -> bool {
    matches!(word.as_bytes(), [b'r' | b'R', b'0'..=b'9'])
}

/// Pencil marks are written in rising order.
fn is_rising(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
        && word.as_bytes().is_sorted_by(|a, b| a < b)
}
