//! What surrounds the cells of a grid or a table: labels, blank margins and spacers. It proposes
//! sizes, and a line goes only where that is the one way to be left with such a board.

use crate::{
    cells, maps,
    record::{Format, Note, Options, Reading, span_of},
    token::{Row, Token, sole, usual_width},
};

/// What a row or a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Cells,
    Blank,
    /// Labels, if there is a line too many. If not, they are cells that happen to count up.
    Labels,
}

/// The board in these rows, of which there is at least one.
pub fn read(rows: &[Row], options: &Options) -> Reading {
    let span = rows[0].line..rows[rows.len() - 1].line + 1;
    let half = maps::beside_a_map(rows);
    let (has_map, mut rows) = (half.is_some(), half.unwrap_or_else(|| rows.to_vec()));
    let padded = pad_trimmed(&mut rows);
    let mut reading = choose(&rows, options);
    *span_of(&mut reading) = span;
    if let Ok(record) = &mut reading {
        record.notes.extend(padded.map(Note::Padded));
        if has_map {
            record.add_unread(maps::regions());
        }
    }
    reading
}

fn choose(rows: &[Row], options: &Options) -> Reading {
    let whole = (rows.len(), usual_width(rows));
    if whole.0 < 3 || whole.0 > 40 || cells::is_samurai(rows) {
        return cells::read(rows, options);
    }
    let mut first_error = None;
    // Labels make an 8x8 as large as a 9x9, whose first box would repeat their digits.
    let is_eight = whole == (9, 9) && rows[0].tokens.first().is_some_and(Token::is_blank);
    for size in is_eight.then_some((8, 8)).into_iter().chain(sizes(whole)) {
        if cells::geometries(size.0, size.1, options).is_empty() {
            continue;
        } else if size == whole {
            match cells::read(rows, options) {
                Err(error) => first_error = first_error.or(Some(error)),
                record => return record,
            }
        } else if let Some(rows) = trimmed(rows, size) {
            return cells::read(&rows, options).map_err(|error| first_error.unwrap_or(error));
        }
    }
    first_error.map_or_else(|| cells::read(rows, options), Err)
}

/// The sizes that the board may have, the likeliest first.
fn sizes((height, width): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let likeliest = [(9, 9), (9, width), (height, 9), (height, width)];
    // A board may be as it stands, before only one of its sides is cut to nine.
    let is_square = height == width && !height.is_multiple_of(3);
    let likeliest = (likeliest.into_iter()).filter(move |size| !is_square || size.0 == size.1);
    let squares = (4..=height.min(width)).rev().map(|side| (side, side));
    let labelled = [(1, 0), (0, 1), (1, 1), (0, 2), (1, 2)];
    let labelled = labelled.map(|(rows, columns)| (height - rows, width.saturating_sub(columns)));
    likeliest.chain(squares).chain(labelled)
}

fn trimmed(rows: &[Row], (height, width): (usize, usize)) -> Option<Vec<Row>> {
    // Blank lines are margin only around a square, and nine of a side are never a smaller one.
    let drops_blanks = |kept| kept == 9 || height == width && usual_width(rows) != 9;
    let mut kinds: Vec<Kind> = rows.iter().map(|row| kind(&row.tokens, true)).collect();
    // Markdown demands a header row, which is often left blank.
    if rows[0].format == Format::Table && rows[0].is_blank() && rows[1].is_under_rule {
        kinds[0] = Kind::Labels;
    }
    let kept = kept_lines(&kinds, height, drops_blanks(height))?;
    let mut rows: Vec<Row> = kept.into_iter().map(|index| rows[index].clone()).collect();

    let whole = usual_width(&rows);
    if rows.iter().any(|row| row.width() != whole) {
        return (whole == width).then_some(rows);
    }
    let column = |index: usize| rows.iter().map(|row| row.tokens[index]).collect::<Vec<_>>();
    let kinds: Vec<Kind> = (0..whole).map(|at| kind(&column(at), false)).collect();
    let kept = kept_lines(&kinds, width, drops_blanks(width))?;
    for row in &mut rows {
        row.tokens = kept.iter().map(|&index| row.tokens[index]).collect();
    }
    Some(rows)
}

pub fn is_labels(row: &Row) -> bool {
    kind(&row.tokens, true) == Kind::Labels
}

fn kind(line: &[Token], is_row: bool) -> Kind {
    let filled: Vec<Token> = line.iter().filter(|it| !it.is_blank()).copied().collect();
    let is_bullet = |token: Token| token.number().is_none() && token.bytes() != b".";
    if filled.is_empty() {
        Kind::Blank
    // The corner above a column of labels may hold anything.
    } else if is_row && (are_labels(&filled) || are_labels(&filled[1..]))
        || !is_row && (are_labels(line) || line.len() > 3 && sole(line).is_some_and(is_bullet))
    {
        Kind::Labels
    } else {
        Kind::Cells
    }
}

/// Whether the tokens count up from 0, 1 or A, or are all names such as `r1`.
fn are_labels(tokens: &[Token]) -> bool {
    let counts_from = |first: u8| {
        let place = |token: &Token| token.number().or_else(|| Some(token.letter()? + 10));
        (tokens.iter().zip(first..u8::MAX)).all(|(token, number)| place(token) == Some(number))
    };
    let is_name = |token: &Token| matches!(token.bytes(), [b'A'..=b'Z' | b'a'..=b'z', _, ..]);
    let letters: Option<Vec<u8>> = tokens.iter().map(Token::letter).collect();
    tokens.len() > 3
        && (counts_from(0)
            || counts_from(1)
            || letters.is_some_and(|at| at[0] == 0 && at.is_sorted_by(|a, b| a < b))
            || tokens.iter().all(is_name) && sole(tokens).is_none())
}

/// The places of the `wanted` lines that hold the board, if there is just one choice.
fn kept_lines(kinds: &[Kind], wanted: usize, drops_blanks: bool) -> Option<Vec<usize>> {
    let blanks = |kinds: &mut dyn Iterator<Item = &Kind>| {
        kinds.take_while(|&&kind| kind == Kind::Blank).count()
    };
    let (mut start, mut end) = (0, kinds.len());
    let first = blanks(&mut kinds.iter());
    let is_spare = |start: usize, end: usize| end - start > wanted;
    // Three more lines may as well be another band.
    let has_labels = |start, end| is_spare(start, end) && !(end - start - wanted).is_multiple_of(3);
    let after_first = kinds.len().saturating_sub(first);
    if kinds[0] == Kind::Labels && has_labels(0, end) {
        start = 1;
    } else if kinds.get(first) == Some(&Kind::Labels) && after_first > wanted && drops_blanks {
        start = first + 1;
    }
    if has_labels(start, end) && kinds[end - 1] == Kind::Labels && (start > 0 || wanted == 9) {
        end -= 1;
    }
    let spare = (end - start).checked_sub(wanted)?;
    if spare == 0 || !drops_blanks {
        return (spare == 0).then(|| (start..end).collect());
    }

    let before = blanks(&mut kinds[start..end].iter());
    let after = blanks(&mut kinds[start + before..end].iter().rev());
    // A blank line between each two boxes.
    let size = wanted.isqrt();
    let spaced = wanted + size - 1;
    let from = if end - start == spaced {
        start
    } else {
        start + before
    };
    let is_spacer = |index: &usize| (index - from) % (size + 1) == size;
    if size * size == wanted
        && (end - start == spaced || end - after - from == spaced)
        && ((from..from + spaced).filter(is_spacer)).all(|index| kinds[index] == Kind::Blank)
    {
        return Some((from..from + spaced).filter(|at| !is_spacer(at)).collect());
    }
    let from = match (before, after) {
        _ if before + after == spare => start + before,
        _ if (end - start).is_multiple_of(3) => return None,
        (0, _) if after > spare => start,
        (_, 0) if before > spare => start + spare,
        _ => return None,
    };
    Some((from..from + wanted).collect())
}

/// Restores the blank cells that an editor trimmed from the ends of a table's lines: from the
/// last line, or from all of them. Tells the first line that was short.
fn pad_trimmed(rows: &mut [Row]) -> Option<usize> {
    let width = rows.iter().map(Row::width).max()?;
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let ends_blank = |row: &Row| row.tokens.last().is_some_and(Token::is_blank);
    if width != 9 && width != rows.len()
        || !rows.iter().any(Row::is_in_sheet)
        || !tokens().any(Token::is_blank)
        || tokens().any(|token| token.is_usual_empty() && !token.is_blank())
    {
        return None;
    }
    let first = if rows.iter().any(ends_blank) {
        rows.len() - 1
    } else {
        0
    };
    let mut line = None;
    for row in &mut rows[first..] {
        if !ends_blank(row) && row.width() < width {
            row.tokens.resize(width, Token::BLANK);
            line.get_or_insert(row.line);
        }
    }
    line
}
