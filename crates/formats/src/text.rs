//! Small tools for text, and the look-alikes that blogs and editors put for plain characters.

use std::borrow::Cow;

use gridproof_core::board::{Digit, DigitSet};

/// Escapes and forum tags, with what stands in their place.
const SWAPS: [(&str, &str); 9] = [
    // NumPy's `savetxt`.
    (".000000000000000000e+00", ""),
    ("&quot;", "\""),
    ("&nbsp;", " "),
    ("\\n", " "),
    ("\\r", ""),
    ("\\begin{sudoku}", ""),
    ("\\begin{sudoku-block}", ""),
    ("[code]", ""),
    ("[/code]", ""),
];

/// The line with ASCII in place of typographic punctuation, wide forms, box drawing and escapes.
pub fn plain(line: &str) -> Cow<'_, str> {
    let mut line = to_ascii(line);
    if has_any(&line, b"&\\[e") {
        for (from, to) in SWAPS {
            if line.contains(from) {
                line = Cow::Owned(line.replace(from, to));
            }
        }
    }
    // A row printed as `[5][3][ ]`, with or without spaces.
    let boxed = line.trim_ascii().as_bytes();
    let step = 3 + usize::from(boxed.get(3) == Some(&b' '));
    if boxed.len() >= 12
        && boxed
            .chunks(step)
            .all(|cell| matches!(cell, [b'[', _, b']', ..] | [b'(', _, b')', ..]))
        && line.is_ascii()
    {
        let cells = boxed
            .chunks(step)
            .flat_map(|cell| ['|', char::from(cell[1])]);
        line = Cow::Owned(cells.chain(['|']).collect());
    }
    line
}

fn to_ascii(line: &str) -> Cow<'_, str> {
    if line.is_ascii() && !line.contains('\x1b') {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    let mut symbols = line.chars();
    while let Some(symbol) = symbols.next() {
        let ascii = match symbol {
            // A terminal's colours.
            '\x1b'
                if symbols
                    .find(|&it| !matches!(it, '[' | ';' | '0'..='9'))
                    .is_some() =>
            {
                continue;
            }
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => continue,
            '\u{2060}'..='\u{2069}' | '✅' | '✓' | '✔' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}' =>
            {
                continue;
            }
            // Word processors turn three dots into one character.
            '…' => {
                plain.push_str("..");
                '.'
            }
            '！'..='～' => (symbol as u32 - '！' as u32 + '!' as u32) as u8 as char,
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '‘'..='‛' | '′' => '\'',
            '“'..='‟' | '″' | '«' | '»' | '「' | '」' => '"',
            '‐'..='―' | '−' => '-',
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
            '×' => 'x',
            '、' => ',',
            '【' => '[',
            '】' => ']',
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
            // The rest of box drawing is rules and corners, and never an empty cell.
            '─'..='╿' => '=',
            other => other,
        };
        plain.push(ascii);
    }
    Cow::Owned(plain)
}

/// The start of the text, short enough to quote in a message or keep as a title.
pub fn excerpt(text: &str, longest: usize) -> String {
    // Escape sequences in a file must not reach a terminal.
    let mut symbols = text
        .chars()
        .map(|it| if it.is_control() { ' ' } else { it });
    let start: String = symbols.by_ref().take(longest).collect();
    start + symbols.next().map_or("", |_| "…")
}

/// The words of a name such as `killerCages` or `student_answer_2`, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for symbol in name.chars() {
        if symbol.is_alphabetic() {
            if !last.is_alphabetic() || last.is_ascii_lowercase() && symbol.is_ascii_uppercase() {
                words.push(String::new());
            }
            let word = words.len() - 1;
            words[word].push(symbol.to_ascii_lowercase());
        }
        last = symbol;
    }
    words
}

pub fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_decimal).collect()
}

pub fn has_any(text: &str, bytes: &[u8]) -> bool {
    text.bytes().any(|byte| bytes.contains(&byte))
}

/// The text without any of these ASCII characters at its ends.
pub fn trim<'a>(text: &'a str, bytes: &[u8]) -> &'a str {
    text.trim_matches(is_one_of(bytes))
}

/// The pieces between any of these ASCII characters, empty ones included.
pub fn split<'a>(text: &'a str, bytes: &[u8]) -> Vec<&'a str> {
    text.split(is_one_of(bytes)).collect()
}

/// The pieces between any of these ASCII characters that are not empty.
pub fn words<'a>(text: &'a str, bytes: &[u8]) -> Vec<&'a str> {
    let mut pieces = split(text, bytes);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// One type of pattern for every set of characters, so that a module holds one copy of each search.
fn is_one_of(bytes: &[u8]) -> impl Fn(char) -> bool {
    |symbol| symbol.is_ascii() && bytes.contains(&(symbol as u8))
}

/// `#N/A`, `#REF!` or `#NAME?`, which a spreadsheet shows for a formula that failed.
pub fn is_sheet_error(field: &str) -> bool {
    let is_shouted = |byte: u8| !byte.is_ascii_lowercase() && byte != b' ';
    field == "#N/A"
        || field.starts_with('#') && field.ends_with(['!', '?']) && field.bytes().all(is_shouted)
}
