//! A sheet as the fragment of a link: `b=<clues>&g=<rule>&g=<rule>&e=<entries>&l=1&v=3`.
//!
//! Saved games hold the same text. Whatever a release has written must open in every later one.

use crate::board::{Board, Boxes, Cell, Digit, DigitSet, Geometry, Layer, Sheet, Unread};

const VERSION: u8 = 3;
/// The field of each of [`Layer::ALL`].
const LAYERS: [&str; 4] = ["c", "tc", "n", "tn"];

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// The fragment has no `b`.
    NoBoard,
    Whole(Sheet),
    /// The puzzle is readable, but the entries or marks are not.
    CluesOnly(Sheet),
    /// This `b` is no board.
    Unreadable(String),
    /// The boxes or regions are unreadable, or the version is a later one: any verdict might be
    /// about another puzzle.
    Damaged,
    /// It has rules, and the code that knows them has not arrived yet.
    NeedsRules,
}

/// Gives a board the rules in a fragment's [`rule_fields`]. The page fetches that code on first
/// use, and until then this gives `None`.
pub type RuleReader<'a> = &'a dyn Fn(&Board, &str) -> Option<Board>;

pub fn write(sheet: &Sheet) -> String {
    write_with(sheet, "")
}

/// With `more` fields, which start with `&`.
pub fn write_with(sheet: &Sheet, more: &str) -> String {
    let clues = sheet.clues();
    let mut fragment = puzzle(clues);
    let mut has_version_2_fields = fragment.contains('&');
    if clues.is_taken_as_whole() {
        fragment += "&w=1";
    }
    if sheet.entries().clue_count() > 0 {
        fragment += &format!("&e={}", sheet.entries());
    }
    for (layer, name) in Layer::ALL.into_iter().zip(LAYERS) {
        if sheet.has_layer(layer) {
            fragment.extend(["&", name, "="]);
            for cell in sheet.shape().cells() {
                fragment.extend(sheet.layer(layer, cell).iter().map(Digit::to_char));
                fragment.push('-');
            }
            fragment.pop();
            has_version_2_fields = true;
        }
    }
    let doubts: Vec<_> = sheet.doubts().iter().map(Cell::to_string).collect();
    push_field(&mut fragment, "q", &doubts.join("-"));
    if sheet.is_in_numbers() {
        fragment += "&num=1";
    }
    if sheet.is_locked() {
        fragment += "&l=1";
    }
    // A link that needs nothing newer stays one that earlier releases read.
    let version = match clues.is_bare() {
        true => 1 + u8::from(has_version_2_fields),
        false => VERSION,
    };
    // `v` comes last because chat programs cut the dots off the end of a link.
    format!("{fragment}{more}&v={version}")
}

/// Reads a fragment. One that people write themselves may hold a board in `other_formats`.
pub fn read(
    fragment: &str,
    other_formats: &dyn Fn(&str) -> Option<Board>,
    read_rules: RuleReader,
) -> Link {
    let Some(notation) = field(fragment, "b").filter(|board| !board.trim().is_empty()) else {
        return Link::NoBoard;
    };
    let Some(digits) = notation.parse().ok().or_else(|| other_formats(&notation)) else {
        return Link::Unreadable(notation);
    };
    let clues = with_geometry(digits, fragment).filter(|_| has_known_version(fragment));
    let Some(mut clues) = clues.and_then(|clues| with_annex(clues, fragment)) else {
        return Link::Damaged;
    };
    if rule_fields(fragment).next().is_some() {
        match read_rules(&clues, fragment) {
            Some(ruled) => clues = ruled,
            None => return Link::NeedsRules,
        }
    }
    if is_on(fragment, "w") {
        clues = clues.taken_as_whole();
    }
    match with_work(clues.clone(), fragment) {
        Some(sheet) => Link::Whole(sheet),
        None => Link::CluesOnly(Sheet::new(clues)),
    }
}

/// The fields that tell one puzzle from another, whatever the work on it.
pub fn puzzle(clues: &Board) -> String {
    let geometry = clues.geometry();
    let mut fragment = format!("b={clues}");
    match geometry.boxes() {
        Some(Boxes::CLASSIC) => {}
        Some(Boxes { rows, columns }) => fragment += &format!("&x={rows}x{columns}"),
        None => {
            let regions = clues.refilled(|cell| Digit::new(geometry.box_of(cell).number() as u8));
            fragment += &format!("&r={regions}");
        }
    }
    for rule in clues.rules().stored() {
        push_field(&mut fragment, "g", &rule.to_string());
    }
    push_field(&mut fragment, "k", clues.rules().decoration());
    for part in clues.unread() {
        let text = part.text().map(|text| format!("{}.{text}", part.id()));
        push_field(&mut fragment, "u", text.as_deref().unwrap_or(part.id()));
    }
    let solution = clues.enclosed().unwrap_or_default().iter().enumerate();
    let letters = solution
        .map(|(at, digit)| char::from(b'a' + (digit.map_or(0, Digit::get) + veil(at)) % 26));
    push_field(&mut fragment, "s", &String::from_iter(letters));
    fragment
}

/// What is added to an enclosed solution's digit, so that the address bar gives nothing away.
fn veil(at: usize) -> u8 {
    (at * at % 23) as u8
}

/// The fields that hold rules and their decoration, as they are written.
pub fn rule_fields(fragment: &str) -> impl Iterator<Item = &str> {
    (fragment.split('&')).filter(|pair| matches!(pair.as_bytes(), [b'g' | b'k', b'=', _, ..]))
}

/// The values of the fields of this name. No other is decoded, since a saved game's history is long.
pub fn fields<'a>(fragment: &'a str, name: &'a str) -> impl Iterator<Item = String> {
    let named = (fragment.split('&')).filter(move |pair| pair.split('=').next() == Some(name));
    let decoded = named.flat_map(|pair| form_urlencoded::parse(pair.as_bytes()));
    decoded.map(|(_, value)| value.into_owned())
}

pub fn field(fragment: &str, name: &str) -> Option<String> {
    fields(fragment, name).next()
}

fn is_on(fragment: &str, name: &str) -> bool {
    field(fragment, name).is_some_and(|value| value == "1")
}

/// Adds a field whose value may be any text, unless that is empty.
pub fn push_field(fragment: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        fragment.extend(["&", name, "="]);
        fragment.extend(form_urlencoded::byte_serialize(value.as_bytes()));
    }
}

/// A link that lists its rules or unread parts may have lost some, if it has lost its last field.
fn has_known_version(fragment: &str) -> bool {
    match field(fragment, "v").and_then(|version| version.parse::<usize>().ok()) {
        Some(version) => version <= VERSION.into(),
        None => field(fragment, "g").or(field(fragment, "u")).is_none(),
    }
}

fn with_annex(mut board: Board, fragment: &str) -> Option<Board> {
    for part in fields(fragment, "u") {
        let (id, text) = part.split_once('.').unwrap_or((&part, ""));
        board = board.with_unread(Unread::new(id, text)?);
    }
    let Some(letters) = field(fragment, "s") else {
        return Some(board);
    };
    let digit = |(at, letter): (usize, u8)| {
        Digit::new((letter.wrapping_sub(b'a') % 26 + 26 - veil(at)) % 26)
    };
    let digits = letters.bytes().enumerate().map(digit).collect();
    let solution = Board::from_digits(board.geometry().clone(), digits)?;
    Some(board.with_enclosed(&solution))
}

fn with_geometry(board: Board, fragment: &str) -> Option<Board> {
    let shape = board.shape();
    let geometry = if let Some(regions) = field(fragment, "r") {
        let regions: Board = regions.parse().ok()?;
        Geometry::irregular(regions.clues().map(|(_, at)| at.index() as u8).collect())
    } else if let Some(boxes) = field(fragment, "x") {
        let (rows, columns) = boxes.split_once('x')?;
        let (rows, columns) = (rows.parse().ok()?, columns.parse().ok()?);
        Geometry::new(shape.rows(), shape.columns(), Boxes { rows, columns })
    } else {
        return Some(board);
    };
    // A board in another format may have come with rules of its own.
    Board::from_digits(geometry.ok()?, board.digits().to_vec()).filter(|_| board.is_bare())
}

fn with_work(clues: Board, fragment: &str) -> Option<Sheet> {
    let mut sheet = match field(fragment, "e") {
        Some(entries) => Sheet::answered(clues, &entries.parse().ok()?)?,
        None => Sheet::new(clues),
    };
    for (layer, name) in Layer::ALL.into_iter().zip(LAYERS) {
        if let Some(marks) = field(fragment, name) {
            read_layer(&mut sheet, layer, &marks)?;
        }
    }
    if let Some(marks) = field(fragment, "m") {
        // Version 1 had one kind of mark: candidates if every open cell had some, else jottings.
        let mut cells = sheet.shape().cells().zip(marks.split('-'));
        let is_full = cells.all(|(cell, marks)| sheet.digit(cell).is_some() || !marks.is_empty());
        let layer = match is_full {
            true => Layer::Candidates,
            false => Layer::Notes,
        };
        read_layer(&mut sheet, layer, &marks)?;
    }
    let doubts = field(fragment, "q").unwrap_or_default();
    for name in doubts.split_terminator('-') {
        sheet.set_doubt(name.parse().ok()?, true);
    }
    sheet.set_in_numbers(is_on(fragment, "num"));
    sheet.set_locked(is_on(fragment, "l"));
    Some(sheet)
}

fn read_layer(sheet: &mut Sheet, layer: Layer, marks: &str) -> Option<()> {
    let mut marks = marks.split('-');
    for cell in sheet.shape().cells() {
        let digits: Option<DigitSet> = marks.next()?.chars().map(Digit::from_char).collect();
        sheet.set_layer(layer, cell, digits?);
    }
    marks.next().is_none().then_some(())
}
