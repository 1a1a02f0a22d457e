//! Signs that a field, a key or a link's parameter could be a rule. No reader of classic boards
//! knows what such a part means, but none may drop it in silence.

use gridproof_core::board::{Board, Boxes, Cell};

use crate::{maps::has_runs, text::name_words};

/// These name a variant even inside a word, as in `killercage`.
const VARIANT_STEMS: &str = "cage killer jigsaw region irregular thermo kropki sandwich diagonal \
    knight antiking whisper renban palindrome parity inequalit consecutive windoku disjoint \
    skyscraper samurai sudokux argyle asterisk girandola toroidal entropic antiqueen nonconsec";
const VARIANT_WORDS: &str = "arrow arrows xv hyper quadruple quadruples diag nrc";
/// Names that are two words as often as one. Neither word tells alone.
const VARIANT_COMPOUNDS: &str = "antiking antiqueen xsudoku sudokux isx hasx evenodd oddeven \
    greaterthan centerdot centredot";
/// As a field's name these mean rules, though code and prose have other uses for them.
const RULE_WORDS: &str = "rule rules ruleset constraint constraints restrictions conditions variant \
    variants visual overlays underlays lines dots sums boxes blocks areas groups zones odd even \
    unread 规则 規則";
/// The value of a field of such a name may say that the puzzle is a variant.
const KIND_WORDS: &str = "type kind mode category game style tags description instructions";
/// A name with a word of each of these two lists gives the size of the boxes.
const BOX_WORDS: &str = "box block subgrid sub house band stack";
const SIZE_WORDS: &str =
    "width height rows cols columns row col w h x y size shape dims dimensions";
const NO_RULE_WORDS: &str = "null none no false n a classic standard normal default regular sudoku";

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == word)
}

pub fn names_a_variant(text: &str) -> bool {
    let has_word = name_words(text).iter().any(|word| {
        is_among(word, VARIANT_WORDS) || VARIANT_STEMS.split(' ').any(|stem| word.contains(stem))
    });
    has_word || has_compound(text)
}

fn has_compound(text: &str) -> bool {
    // The x of `9x9` and of `X-Wing` is no word of its own.
    let joined = text.replace(|it: char| it.is_ascii_digit(), "n");
    let words = name_words(&joined.replace('-', ""));
    let is_compound = |word: &str| is_among(word, VARIANT_COMPOUNDS);
    words.iter().any(|word| is_compound(word))
        || words.windows(2).any(|two| is_compound(&two.concat()))
}

/// What a field's name says about rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RuleName {
    Rules,
    KindOfPuzzle,
    /// `region`, which is as often a part of the world.
    Region,
    BoxSize,
    Neither,
}

impl RuleName {
    pub fn of(name: &str) -> Self {
        let words = name_words(name);
        let has_word = |list| words.iter().any(|word| is_among(word, list));
        let is_joined = |word: &str| {
            let mut rests = BOX_WORDS.split(' ').filter_map(|it| word.strip_prefix(it));
            rests.any(|rest| rest.len() > 1 && is_among(rest, SIZE_WORDS))
        };
        if has_word(BOX_WORDS) && has_word(SIZE_WORDS) || is_joined(&words.concat()) {
            Self::BoxSize
        } else if has_word("region") && !names_a_variant(&words.join(" ").replace("region", "")) {
            Self::Region
        } else if names_a_variant(name) || has_word(RULE_WORDS) {
            Self::Rules
        } else if has_word(KIND_WORDS) {
            Self::KindOfPuzzle
        } else {
            Self::Neither
        }
    }

    /// Whether a field of this name gives a rule with this value.
    pub fn gives_a_rule(self, value: &str) -> bool {
        match self {
            Self::Rules => !says_no_rule(value),
            // Where the board is not at hand, it is taken for a classic.
            Self::BoxSize => !says_no_rule(value) && !is_among(value.trim(), "3 3x3"),
            Self::Region => !says_no_rule(value) && !is_a_place(value),
            Self::KindOfPuzzle => names_a_variant(value),
            Self::Neither => false,
        }
    }
}

/// `EU`, `North America` or `us-east-1`.
fn is_a_place(value: &str) -> bool {
    let (words, value) = (name_words(value), value.trim_matches([' ', '"', '\'']));
    let is_shape = |word: &String| is_among(word, "true yes custom extra shape shaped x");
    value.starts_with(char::is_alphabetic)
        && value.matches(|it: char| it.is_ascii_digit()).count() < 2
        && words.len() < 5
        && words.iter().all(|it| it.len() < 16 && !is_shape(it))
        && !names_a_variant(value)
}

/// Whether a field that is named like a rule only says what the board has anyway: the usual rules
/// for its side, its boxes, or the kinds of its rules.
pub fn only_describes(name: &str, value: &str, board: &Board) -> bool {
    let (boxes, side) = (board.geometry().boxes(), board.geometry().digit_count());
    let is_variant = boxes.is_none() || !board.rules().is_none();
    let is_names = !value.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.')
        && value.split(',').all(|name| !name.trim().contains(' '));
    let numbers = value
        .trim_matches([' ', '[', ']', '(', ')'])
        .split(['x', '×', ',']);
    let numbers: Option<Vec<f64>> = numbers.map(|it| it.trim().parse().ok()).collect();
    let has_word = |list| name_words(name).iter().any(|it| is_among(it, list));
    let is_of_boxes = |(boxes, numbers): (Boxes, Vec<f64>)| {
        let (rows, columns) = (f64::from(boxes.rows), f64::from(boxes.columns));
        match numbers[..] {
            [one, other] => (one, other) == (rows, columns),
            [_] if RuleName::of(name) != RuleName::BoxSize => false,
            [width] if has_word("width cols columns col w x") => width == columns,
            [height] if has_word("height rows row h y") => height == rows,
            [size] => size == rows && size == columns || size == rows * columns,
            _ => false,
        }
    };
    is_variant && is_names
        || boxes.zip(numbers).is_some_and(is_of_boxes)
        || gridproof_variants::is_plain_prose(value, side)
}

fn says_no_rule(value: &str) -> bool {
    let is_plain = |word: &String| is_among(word, NO_RULE_WORDS);
    let has_figure = value.trim_ascii() != "0" && value.contains(|it: char| it.is_ascii_digit());
    !has_figure && name_words(value).iter().all(is_plain)
        || gridproof_variants::is_plain_prose(value, 9)
}

/// Whether the value holds a rule under any name, for a board of this side. It is read as text,
/// so it may be JSON, JSON inside a string, or what Python prints.
pub fn holds_a_rule(value: &str, side: usize) -> bool {
    has_key_of_rule(value) || lists_cells(value) || marks_every_cell(value, side)
}

/// The quoted keys of JSON or code at any depth, each with the start of its value.
fn quoted_keys(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(':').filter_map(|(at, _)| {
        let before = text[..at].trim_ascii_end().strip_suffix(['"', '\''])?;
        let key = before.rsplit(['"', '\'']).next()?.trim_end_matches('\\');
        let value = text[at + 1..].split([',', '}', ':']).next()?;
        (key.len() < 40).then_some((key, value))
    })
}

/// Whether a key names a rule, or places something in a cell.
pub fn has_key_of_rule(text: &str) -> bool {
    quoted_keys(text).any(|(key, value)| {
        is_among(key, "row col r c x cell cells") || RuleName::of(key).gives_a_rule(value)
    })
}

/// Cells side by side, as names (`r1c1 r1c2`, `A1,A2`) or as numbers in brackets.
fn lists_cells(value: &str) -> bool {
    let is_name = |word: &str| {
        matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9'])
            || word.len() > 3 && word.len() < 7 && word.to_lowercase().parse::<Cell>().is_ok()
    };
    let words = value.split(|symbol: char| !symbol.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let has_names = (words.clone().zip(words.skip(1))).any(|(a, b)| is_name(a) && is_name(b));
    let is_numbers = |rest: &str| {
        let items = rest.split([']', ')']).next().unwrap_or(rest).split(',');
        let place = |item: &str| item.trim().parse().ok().filter(|&it: &u16| it <= 900);
        // `[9, 9]` is a size.
        let places: Option<Vec<u16>> = items.map(place).collect();
        places.is_some_and(|it| it.len() > 2 || it.len() == 2 && it[0] != it[1])
    };
    has_names || value.split(['[', '(']).skip(1).any(is_numbers)
}

/// A symbol for each cell, as in a map of regions or of odd and even. A hash of that length has
/// more symbols, and fewer runs of them.
fn marks_every_cell(value: &str, side: usize) -> bool {
    let is_map = |text: &str| {
        let is_symbol = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
        let mut symbols: Vec<u8> = text.bytes().filter(is_symbol).collect();
        symbols.len() == side * side
            && (has_runs(&symbols) || {
                symbols.sort_unstable();
                symbols.dedup();
                symbols.len() <= side + 1
            })
    };
    value.len() >= side * side && (is_map(value) || value.split(['"', '\'', ' ']).any(is_map))
}

/// The key by which a line of YAML, a save file or code gives a variant's rule: `cages:`,
/// `[Regions]`, `regions = 0001…`, `type: killer`, `'cages': [` or the heading `Cages`.
pub fn key_of_rule(line: &str) -> Option<&str> {
    let line = line.trim_ascii();
    if !line.bytes().any(|byte| matches!(byte, b':' | b'=' | b'[')) {
        // In the singular it is a title.
        let is_heading = line.ends_with('s') && line.bytes().all(|it| it.is_ascii_alphabetic());
        return (is_heading && names_a_variant(line)).then_some(line);
    }
    let section = || Some((line.strip_prefix('[')?.strip_suffix(']')?, ""));
    let assigned = || {
        line.split_once('=')
            .filter(|it| it.0.len() < 40 && names_a_variant(it.0) && holds_a_rule(it.1, 9))
    };
    let first = section()
        .into_iter()
        .chain(line.split_once(':'))
        .chain(assigned());
    // `Constraints:` and `Rules:` stand in LeetCode's own text.
    let gives_a_rule = |key, value: &str| match (RuleName::of(key), names_a_variant(key)) {
        (name, true) => value.is_empty() || name.gives_a_rule(value),
        (name, false) => name != RuleName::Neither && names_a_variant(value),
    };
    first.chain(quoted_keys(line)).find_map(|(key, value)| {
        let key = key.trim_ascii_end();
        let is_word = (key.bytes()).all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
        (is_word && (2..40).contains(&key.len()) && gives_a_rule(key, value)).then_some(key)
    })
}

/// Whether a link's path or parameters could hold a rule.
pub fn link_has_a_rule(link: &str) -> bool {
    let mut parts = link.split(['?', '&', '#', ';']);
    let is_rule = |part: &str| {
        let (name, value) = part.split_once('=').unwrap_or((part, "true"));
        let value = &*percent_encoding::percent_decode_str(value).decode_utf8_lossy();
        RuleName::of(name).gives_a_rule(value)
            || names_a_variant(value)
            || lists_cells(value)
            || has_key_of_rule(value)
    };
    parts.next().is_some_and(names_a_variant) || parts.any(is_rule)
}
