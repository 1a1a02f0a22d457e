//! What was written for one cell, before anyone knows what it means, and rows of such tokens.

use crate::{record::Format, text::is_sheet_error};

/// Wider rows are taken for a whole board on one line. Up to here they are rows past the limit.
pub const WIDEST_ROW: usize = 60;

const NULLS: [&str; 12] = [
    ".none",
    "<na>",
    "null",
    "none",
    "nil",
    "nullptr",
    "nullopt",
    "undefined",
    "nan",
    "na",
    "n/a",
    "\\0",
];

/// The first few bytes of the text, which are enough to tell cells apart and to quote a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    length: u8,
    bytes: [u8; 15],
}

impl Token {
    /// Nothing at all, which in a table may also be margin.
    pub const BLANK: Self = Self {
        length: 0,
        bytes: [0; 15],
    };

    fn new(text: &str) -> Self {
        let mut token = Self::BLANK;
        let end = (0..=text.len().min(15)).rfind(|&end| text.is_char_boundary(end));
        let kept = &text.as_bytes()[..end.unwrap_or(0)];
        token.bytes[..kept.len()].copy_from_slice(kept);
        token.length = kept.len() as u8;
        token
    }

    /// A table's field or a list's item, less its language's spelling: `5.0`, `5u8`, `None`.
    pub fn word(word: &str) -> Self {
        let length = word.bytes().take_while(u8::is_ascii_digit).count();
        let (number, suffix) = word.split_at(length);
        let is_spelling = match suffix.strip_suffix("E+00").unwrap_or(suffix).as_bytes() {
            [] | [b'L' | b'u' | b'f'] | [b'u' | b'i', _, ..] | [b'_', b'u' | b'i', ..] => true,
            [b'.' | b',', zeros @ ..] => zeros.iter().all(|&byte| byte == b'0'),
            _ => false,
        };
        let name = word.strip_prefix("np.").unwrap_or(word);
        match word.trim_ascii() {
            _ if is_spelling && length == 1 => Self::new(number),
            _ if is_spelling && length == 2 => {
                Self::new(number.strip_prefix('0').unwrap_or(number))
            }
            _ if word.len() > 1 && NULLS.iter().any(|null| name.eq_ignore_ascii_case(null)) => {
                Self::new(".")
            }
            word => Self::new(word),
        }
    }

    /// Cells side by side. HoDoKu puts a `+` before each digit that the player has entered.
    pub fn symbols(text: &str) -> Vec<Self> {
        let (mut tokens, mut rest) = (Vec::with_capacity(text.len()), text);
        while let Some(symbol) = rest.chars().next() {
            let is_entry = matches!(rest.as_bytes(), [b'+', b'1'..=b'9', ..]);
            let token;
            (token, rest) = rest.split_at(symbol.len_utf8() + usize::from(is_entry));
            tokens.push(Self::new(token));
        }
        tokens
    }

    /// Nine places for one cell's candidates, as in `1.3....89`.
    pub fn candidates(slots: &[u8]) -> Option<Self> {
        let mut digits = String::new();
        for (&slot, digit) in slots.iter().zip(b'1'..=b'9') {
            if slot == digit {
                digits.push(digit as char);
            } else if !is_empty_symbol(slot) {
                return None;
            }
        }
        (slots.len() == 9).then(|| Self::new(&digits))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }

    pub fn text(&self) -> &str {
        str::from_utf8(self.bytes()).unwrap_or_default()
    }

    pub fn is_blank(&self) -> bool {
        self.length == 0
    }

    /// Whether it is one of the marks that mean an empty cell wherever they stand.
    pub fn is_usual_empty(&self) -> bool {
        self.length < 2 && self.bytes().iter().all(|&byte| is_empty_symbol(byte))
    }

    /// A number of one or two digits.
    pub fn number(&self) -> Option<u8> {
        match *self.bytes() {
            [units @ b'0'..=b'9'] => Some(units - b'0'),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Some((tens - b'0') * 10 + units - b'0'),
            _ => None,
        }
    }

    /// A letter's place in the alphabet, from 0.
    pub fn letter(&self) -> Option<u8> {
        match self.bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
            _ => None,
        }
    }

    /// The digit of a cell that a saved game marks as the player's: `+6` or `u6`.
    pub fn entry(&self) -> Option<u8> {
        match self.bytes() {
            [b'+' | b'u', digit @ b'1'..=b'9'] => Some(digit - b'0'),
            _ => None,
        }
    }

    /// Whether it is a number or a usual empty mark, as most of any board is.
    pub fn is_plain(&self) -> bool {
        let digits = self.bytes().strip_prefix(b"-").unwrap_or(self.bytes());
        self.is_usual_empty() || digits.iter().all(u8::is_ascii_digit) || self.entry().is_some()
    }

    /// Whether it was surely meant as a cell or a row's label, be it a wrong one.
    pub fn is_cell_like(&self) -> bool {
        self.is_plain()
            || self.text().chars().count() == 1
            || is_sheet_error(self.text())
            || matches!(self.bytes(), [b'r' | b'R', b'0'..=b'9'])
    }
}

const fn is_empty_symbol(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'_' | b'*' | b'x' | b'X' | b'-')
}

pub const fn is_cell_symbol(byte: u8) -> bool {
    byte.is_ascii_digit() || is_empty_symbol(byte)
}

/// So many cells, if the word is just those in bold or before a full stop or an ellipsis. The
/// slashes of the notation are not counted.
pub fn without_punctuation(word: &str, cells: usize) -> Option<&str> {
    let bold = (word.trim_end_matches('.').strip_suffix("**")).and_then(|it| it.strip_prefix("**"));
    let slashes = word.matches('/').count();
    let (bare, stops) = bold.unwrap_or(word).split_at_checked(cells + slashes)?;
    let is_cell = |byte: u8| {
        byte.is_ascii_digit() || byte.is_ascii_uppercase() && cells > 9 || b"._/".contains(&byte)
    };
    (bare.bytes().all(is_cell) && matches!(stops, "" | "." | "...")).then_some(bare)
}

/// The one token that all of these are.
pub fn sole<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Option<Token> {
    let mut tokens = tokens.into_iter();
    let first = *tokens.next()?;
    tokens.all(|token| *token == first).then_some(first)
}

/// Tells cells from prose: all are plain but for one slip in so many, or but for one token that
/// keeps returning, as an empty mark does.
pub fn are_cells(tokens: &[Token], one_slip_in: usize) -> bool {
    let strays = tokens.iter().filter(|token| !token.is_plain());
    let count = strays.clone().count();
    count * one_slip_in <= tokens.len() || count > 1 && tokens.len() > 3 && sole(strays).is_some()
}

/// Whether these are cells of a board of this side that has letters for digits.
pub fn are_lettered(tokens: &[Token], side: usize) -> bool {
    let strays = || tokens.iter().filter(|token| !token.is_plain());
    let count_in_case = |is_in_case: fn(&u8) -> bool| {
        let is_digit = |token: &&Token| token.letter().is_some_and(|at| usize::from(at) < side);
        (strays().filter(is_digit))
            .filter(|token| is_in_case(&token.bytes[0]))
            .count()
    };
    let letters = count_in_case(u8::is_ascii_uppercase).max(count_in_case(u8::is_ascii_lowercase));
    side > 9 && (strays().count() - letters) * 16 <= tokens.len()
}

#[derive(Clone, Debug)]
pub struct Row {
    pub tokens: Vec<Token>,
    pub line: usize,
    pub format: Format,
    /// How many blank lines stand above it.
    pub gap: usize,
    pub is_under_rule: bool,
    /// It is written as `isSolvable` takes it, so a 6x6 has 3x3 boxes.
    pub is_in_threes: bool,
    /// The text of a short line, which may turn out to be a title.
    pub text: String,
}

impl Row {
    pub fn new(tokens: Vec<Token>, format: Format, line: usize) -> Self {
        Self {
            tokens,
            line,
            format,
            gap: 0,
            is_under_rule: false,
            is_in_threes: false,
            text: String::new(),
        }
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    pub fn is_blank(&self) -> bool {
        self.tokens.iter().all(Token::is_blank)
    }

    pub fn is_in_sheet(&self) -> bool {
        matches!(self.format, Format::Spreadsheet | Format::Csv)
    }
}

/// The width that most rows have; 9 wins a tie.
pub fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    let mut votes = [0usize; WIDEST_ROW + 1];
    let (mut usual, mut most) = (0, 0);
    for width in rows.into_iter().map(Row::width) {
        let count = &mut votes[width.min(WIDEST_ROW)];
        *count += 1;
        if *count > most || (*count == most && width == 9) {
            (usual, most) = (width, *count);
        }
    }
    usual
}
