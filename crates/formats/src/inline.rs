//! Boards that fit in one word: a square of cells, the notation, 729 candidates or a packed link.
//! The word may stand alone, between an id and a rating, or inside a link or a string.

use std::{borrow::Cow, ops::Range};

use gridproof_core::rules;

use crate::{
    caption::{self, Label},
    cells,
    maps::is_map,
    record::{Format, Options, Problem, Reading, Record, extends},
    rule_signs::link_has_a_rule,
    saved_games::{self, Move},
    text::{excerpt, split, trim},
    token::{Row, Token, WIDEST_ROW, are_cells, are_lettered, is_cell_symbol, without_punctuation},
    variant,
};

/// `123/456/789`, less a slip.
const SHORTEST_NOTATION: usize = 10;

/// Every board in the line and every word that nearly is one, each with the label before it.
pub fn read(line: &str, number: usize, options: &Options) -> Vec<(Option<Label>, Reading)> {
    let Some(start) = line.find("#b=") else {
        return read_words(line, number, options);
    };
    let mut readings = read_words(&line[..start], number, options);
    for link in line[start + 1..].split("#") {
        let end = link
            .find([' ', '\t', '"', ')', '>', '<'])
            .unwrap_or(link.len());
        let other_format = |text: &str| {
            let options = Options {
                six_in_threes: true,
                ..*options
            };
            let first = read_words(text, number, &options).into_iter().next();
            first.map_or(Err(Problem::OpaqueLink.at(number)), |(_, reading)| reading)
        };
        let own = variant::in_time(options, || {
            saved_games::own_link(&link[..end], number, &other_format)
        });
        let rest = if own.is_some() { &link[end..] } else { link };
        readings.extend(own.map(|reading| (None, reading)));
        readings.extend(read_words(rest, number, options));
    }
    readings
}

fn read_words(line: &str, number: usize, options: &Options) -> Vec<(Option<Label>, Reading)> {
    if line.len() < SHORTEST_NOTATION {
        return Vec::new();
    }
    let (raw, is_link) = (line, caption::is_link(line));
    let line = &*match is_link {
        true => percent_encoding::percent_decode_str(line).decode_utf8_lossy(),
        false => Cow::Borrowed(line),
    };
    let mut found: Vec<(Range<usize>, Reading)> = Vec::new();
    for place in long_words(line) {
        let (before, word) = (&line[..place.start], &line[place.clone()]);
        let is_alone = word.len() == line.trim_ascii().len();
        if is_rating(word) && !is_alone && !is_value(before) {
            continue;
        }
        let packed = saved_games::packed_link(before, word, number).map(Ok);
        let reading = packed.or_else(|| read_word(word, is_alone, number, options));
        found.extend(reading.map(|reading| (place, reading)));
    }
    // Beside a full-size board, shorter look-alikes are ids, dates and ratings.
    if found
        .iter()
        .any(|(at, reading)| at.len() > WIDEST_ROW && reading.is_ok())
    {
        let is_list = line.trim_ascii_start().starts_with(['[', ',', '"']) || found.len() > 3;
        found.retain(|(at, reading)| {
            at.len() > 70 || reading.is_ok() && (is_list || at.len() > WIDEST_ROW)
        });
    }
    let Some((first, _)) = found.first() else {
        return Vec::new();
    };

    let before = &line[..first.start];
    let word = line[..first.end].rsplit([' ', '\t']).next();
    let in_link = is_link && word.is_some_and(caption::is_link);
    let around = text_around(line, &found);
    let pieces = around.iter().map(|piece| trim(piece, b" \t,;:|#\"'`"));
    let title = Vec::from_iter(pieces.filter(|it| !it.is_empty())).join(" ");
    let title = caption::title_text(&title).filter(|_| !in_link && !is_value(before));

    let mut readings = Vec::new();
    for ((_, mut reading), before) in found.into_iter().zip(around) {
        if let (Ok(record), true) = (&mut reading, in_link) {
            record.format = Format::Link;
        }
        let is_label = !readings.is_empty() || before.contains([':', '=']) && before.len() < 24;
        let label = is_label.then(|| caption::labels(before).pop()).flatten();
        readings.push((label, reading));
    }
    // A puzzle and a grid that fills it are the puzzle and its answer, in either order.
    if let [(_, Ok(puzzle)), (label @ None, Ok(grid))] = &mut readings[..]
        && puzzle.board.shape() == grid.board.shape()
    {
        if !options.keeps_order && puzzle.board.is_complete() && !grid.board.is_complete() {
            std::mem::swap(puzzle, grid);
        }
        let is_full = grid.board.is_complete() && !puzzle.board.is_complete();
        if is_full && !is_map(&grid.board) {
            *label = Some(Label::Solution);
        } else if !in_link && extends(&grid.board, &puzzle.board) {
            *label = Some(Label::Answer);
        }
    }
    if in_link && is_unknown_link(raw, &readings) {
        return vec![(None, Err(Problem::UnknownDocument.at(number)))];
    }
    if let [(_, Ok(record))] = &mut readings[..]
        && record.board.geometry().is_classic()
    {
        Move::in_library_line(line).for_each(|step| step.play(record));
    }
    if let [(_, Ok(record))] | [(_, Ok(record)), (Some(_), _)] = &mut readings[..] {
        record.title = title;
    }
    readings
}

/// Whether a link holds more than a puzzle and its solution.
fn is_unknown_link(line: &str, readings: &[(Option<Label>, Reading)]) -> bool {
    let mut links = line
        .split([' ', '\t'])
        .filter(|word| caption::is_link(word));
    let puzzles = readings.iter().filter(|it| it.0 != Some(Label::Solution));
    let is_single = !line.trim_ascii().contains([' ', '\t']) && line.matches("://").count() < 2;
    is_single && puzzles.count() > 1 || links.any(link_has_a_rule)
}

fn long_words(line: &str) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (end, byte) in line.bytes().chain([b' ']).enumerate() {
        if byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"._*-/+?@".contains(&byte) {
            continue;
        }
        if end - start >= SHORTEST_NOTATION {
            words.push(without_sentence(line, start..end));
        }
        start = end + 1;
    }
    words
}

/// Chinese puts no space around a board, and emphasis or a full stop may cling to one. A dot may
/// also be a cell too many, so it goes only from a full grid or from the end of a sentence.
fn without_sentence(line: &str, place: Range<usize>) -> Range<usize> {
    let word = &line.as_bytes()[place.clone()];
    let lead = word.iter().take_while(|byte| !byte.is_ascii()).count();
    let (before, rest) = line[..place.end].split_at(place.start + lead);
    let cells = match rest.matches('/').count() {
        0 => 81,
        slashes => (slashes + 1).pow(2),
    };
    let unstarred = trim(rest, b"*.");
    let is_full = unstarred
        .bytes()
        .all(|byte| matches!(byte, b'1'..=b'9' | b'/'));
    let is_sentence = before
        .trim_end_matches([' ', ':'])
        .ends_with(char::is_alphabetic)
        && !before.ends_with(|it: char| it.is_ascii_alphabetic());
    let bare = without_punctuation(unstarred, cells).filter(|_| is_full);
    let is_clinging = is_sentence || rest.starts_with("**") && rest.len() > cells + 3;
    if let Some(bare) = bare.or(without_punctuation(rest, cells).filter(|_| is_clinging)) {
        let start = bare.as_ptr().addr() - line.as_ptr().addr();
        return start..start + bare.len();
    }
    match word[lead..].split_at_checked(81) {
        Some((cells, tail)) if cells.is_ascii() && tail.iter().all(|byte| !byte.is_ascii()) => {
            place.start + lead..place.start + lead + 81
        }
        _ => place,
    }
}

fn read_word(word: &str, is_alone: bool, line: usize, options: &Options) -> Option<Reading> {
    let symbols = word.as_bytes().try_into().ok();
    if let Some(board) = symbols.and_then(|symbols| cells::dots_and_digits(symbols, options)) {
        return Some(Ok(Record::new(board, Format::Line, line)));
    } else if let [.., b'0'..=b'9', b'E' | b'e', b'+', b'6'..=b'8', b'0'..=b'9'] = word.as_bytes() {
        return Some(Err(Problem::Rounded(excerpt(word, 24)).at(line)));
    } else if !word
        .bytes()
        .any(|byte| byte.is_ascii_alphanumeric() || byte == b'/')
        && word.bytes().any(|byte| byte != b'.')
    {
        // A drawn border.
        return None;
    }
    let parts = split(trim(word, b"/"), b"/");
    // A link's path may end in the cells.
    let is_path = parts.len() > 1 && parts[0].bytes().any(|byte| !is_cell_symbol(byte));
    let cells = match parts.iter().find(|part| part.len() > WIDEST_ROW) {
        Some(part) if is_path => part,
        _ if word.contains('/') => return read_notation(&parts, line, options),
        _ => word,
    };
    let cells = cells
        .split_once('?')
        .filter(|it| is_path && it.0.len() == 81)
        .map_or(cells, |it| it.0);
    let candidates = || cells.as_bytes().chunks(9).map(Token::candidates).collect();
    let candidates: Option<Vec<Token>> = (cells.len() == 729).then(candidates).flatten();
    let tokens = candidates.unwrap_or_else(|| Token::symbols(cells));
    let (count, side) = (tokens.len(), tokens.len().isqrt());
    let is_lettered =
        || (side * side == count || cells.contains('.')) && are_lettered(&tokens, side + 1);
    // A 4x4 or a 6x6 beside its title. Alone, the word may as well be a row of a large board.
    let is_small = matches!(count, 16 | 36) && !is_alone && cells.contains(['.', '0']);
    if !(count > WIDEST_ROW || is_small)
        || !(are_cells(&tokens, 4) || count >= 100 && is_lettered())
    {
        return None;
    }
    let reading = cells::read(&[Row::new(tokens, Format::Line, line)], options);
    let is_puzzle = |record: &Record| {
        record.board.clue_count() > 3 && rules::conflicts(&record.board).is_empty()
    };
    (!is_small || reading.as_ref().is_ok_and(is_puzzle)).then_some(reading)
}

fn read_notation(parts: &[&str], line: usize, options: &Options) -> Option<Reading> {
    let row = |part: &&str| Row::new(Token::symbols(part), Format::Notation, line);
    let rows: Vec<Row> = parts.iter().map(row).collect();
    let tokens: Vec<Token> = rows.iter().flat_map(|row| &row.tokens).copied().collect();
    // Dates and fractions have slashes too, but rows of fewer than three.
    let short_rows = rows.iter().filter(|row| row.width() < 3).count();
    let is_board = short_rows * 2 <= rows.len() && (rows.len() > 2 || tokens.len() >= 12);
    let is_lettered = || rows.len() > 8 && are_lettered(&tokens, rows[0].width());
    (is_board && (are_cells(&tokens, 4) || is_lettered())).then(|| cells::read(&rows, options))
}

/// Sudoku Explainer's `7.2/1.2/1.2`, which is also the notation of a 3x3.
fn is_rating(word: &str) -> bool {
    let is_figure = |part: &&str| {
        let part = part.as_bytes();
        matches!(
            part,
            [b'0'..=b'9', b'.', b'0'..=b'9'] | [b'1', b'0'..=b'9', b'.', b'0'..=b'9']
        )
    };
    let parts = split(word, b"/");
    parts.len() == 3 && parts.iter().all(is_figure)
}

/// Whether a word after this text is a value in code or JSON.
fn is_value(before: &str) -> bool {
    before.ends_with(['"', '\'']) && trim(before, b"\"' ").ends_with(['=', ':', '(', '['])
}

/// The text before each board, and after the last.
fn text_around<'a>(line: &'a str, found: &[(Range<usize>, Reading)]) -> Vec<&'a str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (place, _) in found {
        pieces.push(&line[start..place.start]);
        start = place.end;
    }
    pieces.push(&line[start..]);
    pieces
}
