//! What a puzzle says beside its rules: prose, a solution, and whatever may hide a rule.

use gridproof_core::board::{Board, Digit, Unread};
use gridproof_words::Language;

use super::twins;
use crate::{
    Variant,
    decoration::{ASSUMED, CREDITS, DRAWINGS, LOOKS, OWN_PROSE},
    is_plain_prose,
    json::{Json, is_blank, list, other_keys, read_text},
};

/// The keys that a bare drawing has, besides its looks.
const SHAPE: [&str; 3] = ["cells", "lines", "value"];

/// Takes the solution out of the variant's decoration and puts it in the board. The prose goes to
/// `unread` unless it counts as read, as do the keys that are not understood.
pub(super) fn sort_out(
    variant: &mut Variant,
    solution: Option<Json>,
    mut board: Board,
    unread: &mut Vec<Unread>,
) -> Board {
    unread.extend(unknown_keys(variant).into_iter().map(Unread::Key));
    // The lines of assumed rules are the setter's own, and any twins went before they were assumed.
    if variant.decoration.field(ASSUMED).is_null() {
        twins::drop(variant);
    }
    for solution in solution.into_iter().chain(take_named(variant, "solution")) {
        board = match enclosed(&solution, &board) {
            Some(digits) if digits.clue_count() == 0 => board,
            Some(digits)
                if board
                    .enclosed()
                    .is_none_or(|first| first == digits.digits()) =>
            {
                board.with_enclosed(&digits)
            }
            _ => board.with_unread(Unread::Key("solution".into())),
        };
    }
    let ruleset = variant.decoration.fields.remove("ruleset");
    let mut read = Vec::new();
    for prose in ruleset.into_iter().chain(take_named(variant, "rules")) {
        let Some(prose) = prose.as_str().map(|prose| without_legend(prose, variant)) else {
            unread.push(Unread::Key("ruleset".into()));
            continue;
        };
        if is_own(prose, variant) || is_plain_prose(prose, variant.side()) {
            read.extend((!prose.is_empty()).then(|| prose.to_owned()));
        } else {
            unread.insert(0, Unread::Prose(prose.into()));
        }
    }
    let fields = &mut variant.decoration.fields;
    fields.insert("ruleset".into(), read.join("\n").into());
    fields.retain(|_, value| {
        !is_blank(value) && value.as_object().is_none_or(|object| !object.is_empty())
    });
    board
}

fn is_own(prose: &str, variant: &Variant) -> bool {
    variant.decoration.field("metadata")[OWN_PROSE] == prose
}

/// Our link for SudokuPad ends its prose with the rules that it would not show.
fn without_legend<'a>(prose: &'a str, variant: &Variant) -> &'a str {
    let legends = Language::ALL.map(|language| language.speaking(|| variant.legend_of_switches()));
    let rest = legends.iter().find_map(|legend| prose.strip_suffix(legend));
    (rest.filter(|_| !is_own(prose, variant)).unwrap_or(prose)).trim()
}

/// SudokuPad has such a value in `metadata`, or in a cage that reads `name: text`.
fn take_named(variant: &mut Variant, name: &str) -> Vec<Json> {
    let fields = &mut variant.decoration.fields;
    let metadata = fields.get_mut("metadata").and_then(Json::as_object_mut);
    let mut values = Vec::from_iter(metadata.and_then(|metadata| metadata.remove(name)));
    if let Some(Json::Array(cages)) = fields.get_mut("cage") {
        cages.retain(|cage| {
            let text = cage["value"]
                .as_str()
                .and_then(|text| text.strip_prefix(name)?.strip_prefix(':'));
            values.extend(text.map(Json::from));
            text.is_none()
        });
    }
    values.retain(|value| !is_blank(value));
    values
}

/// A list or a string, with a digit or a blank for each cell.
fn enclosed(solution: &Json, board: &Board) -> Option<Board> {
    let symbols: Vec<String> = match solution.as_str() {
        Some(text) => text.trim().chars().map(String::from).collect(),
        None => solution
            .as_array()?
            .iter()
            .map(read_text)
            .collect::<Option<_>>()?,
    };
    let digit = |symbol: &String| match symbol.as_str() {
        "" | "." | "?" | "0" => Some(None),
        number => Digit::new(number.parse().ok()?).map(Some),
    };
    let digits = symbols.iter().map(digit).collect::<Option<_>>()?;
    Board::from_digits(board.geometry().clone(), digits)
}

fn unknown_keys(variant: &Variant) -> Vec<String> {
    let mut unknown = Vec::new();
    for (key, value) in &variant.decoration.fields {
        let mut note = |inner: &str| unknown.push(format!("{key}.{inner}"));
        let is_understood = match key.as_str() {
            "metadata" => {
                (other_keys(value, &CREDITS).filter(|key| !["rules", "solution"].contains(key)))
                    .for_each(note);
                value.is_object()
            }
            "triggereffect" => value.is_array() && list(value).all(only_lights_the_fog),
            _ if DRAWINGS.contains(&key.as_str()) => {
                let keys = list(value).flat_map(|drawing| other_keys(drawing, &LOOKS));
                keys.filter(|key| !SHAPE.contains(key)).for_each(&mut note);
                value.is_array()
            }
            _ => true,
        };
        unknown.extend((!is_understood).then(|| key.clone()));
    }
    unknown
}

fn only_lights_the_fog(entry: &Json) -> bool {
    entry["effect"]["type"] == "foglight"
        && other_keys(entry, &["trigger", "effect"]).next().is_none()
}
