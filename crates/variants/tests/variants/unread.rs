//! Each part of an input is read, no rule, or unread.

use gridproof_core::{
    board::{Sheet, Unread},
    link, solve,
    verdict::{Enclosed, Status},
};
use gridproof_variants::{Refusal, Variant, read, read_own_link, words, write};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::{board, puzzle, random, reading};

fn unread(keys: Value) -> Vec<Unread> {
    board(puzzle(4, keys)).unread().to_vec()
}

fn key(path: &str) -> Unread {
    Unread::Key(path.into())
}

#[test]
fn what_may_be_a_rule_is_unread() {
    let (prose, line) = ("Lines are prime.", json!([["R1C1", "R1C2"]]));
    for (keys, part) in [
        (json!({"ruleset": prose}), Unread::Prose(prose.into())),
        (
            json!({"metadata": {"rules": prose}}),
            Unread::Prose(prose.into()),
        ),
        (
            json!({"cage": [{"value": format!("rules: {prose}")}]}),
            Unread::Prose(prose.into()),
        ),
        (reading::drawings(), Unread::Drawings),
        (json!({"line": [{"lines": line}]}), Unread::Drawings),
        (
            json!({"killercage": [{"cells": ["R1C1"], "value": "<3"}]}),
            Unread::Drawings,
        ),
        (json!({"ruleset": [prose]}), key("ruleset")),
        (json!({"line": {"lines": line}}), key("line")),
        (
            json!({"metadata": {"antiknight": true}}),
            key("metadata.antiknight"),
        ),
        (
            json!({"thermometer": [{"lines": line, "value": 2}]}),
            key("thermometer.value"),
        ),
        (
            json!({"arrow": [{"cells": ["R2C2"], "lines": line}]}),
            key("arrow.lines"),
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C1", "direction": "DR", "cells": ["R1C2"], "value": 3}]}),
            key("littlekillersum.cells"),
        ),
        (
            json!({"triggereffect": [{"effect": {"type": "swap"}}]}),
            key("triggereffect"),
        ),
        (json!({"solution": [1, 2, 3]}), key("solution")),
    ] {
        assert_eq!(unread(keys), [part]);
    }
    for (content, part) in [
        (json!({"c": "#A8A8A8"}), Unread::Colours),
        (json!({"centerPencilMarks": [1, 2]}), Unread::CentreMarks),
        (json!({"parity": "odd"}), key("grid.parity")),
    ] {
        let mut marked = puzzle(4, json!({}));
        marked["grid"][1][2] = content;
        assert_eq!(board(marked).unread(), [part]);
    }
}

#[test]
fn credits_fog_settings_and_plain_prose_are_no_rules() {
    let line = json!([{"lines": [["R1C1", "R1C2"]], "outlineC": "#F067F0"}]);
    let trigger = json!({"trigger": {"type": "cellvalue", "cell": "R1C3"}, "effect": {"type": "foglight", "cells": "r2c2"}});
    for keys in [
        json!({"line": line, "renban": line, "title": "Twin", "ruleset": ""}),
        json!({"ruleset": "Normal sudoku rules apply.", "disabledlogic": ["contradictions"]}),
        json!({"foglight": ["R1C1"], "negative": ["foglight"], "triggereffect": [trigger]}),
        json!({"cage": [{"cells": ["R1C1"], "value": "FOW"}, {"value": "author: A"}]}),
    ] {
        assert_eq!(unread(keys), []);
    }
    assert!(board(puzzle(4, json!({"foglight": ["R1C1"]}))).is_bare());
}

#[test]
fn a_puzzle_with_no_rule_keeps_its_title_and_author() {
    let credited = board(puzzle(9, json!({"title": "Dawn", "author": "Ann"})));
    assert!(credited.is_plain() && !credited.is_partly_read());
    let exported = board(write::json(&Sheet::new(credited), None).unwrap());
    let variant = Variant::of(&exported).unwrap();
    assert_eq!([variant.title(), variant.author()], ["Dawn", "Ann"]);
}

#[test]
fn a_whole_number_may_have_a_decimal_point() {
    let cage = board(puzzle(
        4,
        json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": 9.0}]}),
    ));
    assert_eq!(solve::check(&cage, 2).status, Status::Unsolvable);
}

#[test]
fn a_solution_is_found_wherever_it_is_enclosed() {
    let digits = "1234341221434321";
    for keys in [
        json!({"solution": Vec::from_iter(digits.chars().map(String::from))}),
        json!({"metadata": {"solution": digits}}),
        json!({"cage": [{"value": format!("solution: {digits}")}]}),
    ] {
        let mut puzzle = puzzle(4, keys);
        for (odd, expected) in [("R1C1", Enclosed::Agrees), ("R1C2", Enclosed::Differs)] {
            puzzle["odd"] = json!([{"cell": odd}]);
            let check = solve::check(&board(&puzzle), 2);
            assert_eq!(
                (check.status, check.enclosed),
                (Status::Multiple, Some(expected))
            );
        }
    }
}

#[test]
fn control_characters_reach_no_message_name_or_drawing() {
    let text = "a\u{1b}[31m\u{1}\u{9b}\u{ffff}";
    let cage = json!([{"cells": ["R1C1"], "value": text, text: 1}]);
    let read_puzzle = read(
        &puzzle(
            4,
            json!({"killercage": cage, "text": cage, "title": text, "ruleset": text}),
        )
        .to_string(),
    )
    .unwrap();
    let board = read_puzzle.sheet.clues();
    let drawing = Variant::of(board).unwrap().drawing(&[]);
    let mut shown = words::names_of(board);
    shown.extend([drawing.under, drawing.over]);
    shown.extend(read_puzzle.title.clone());
    shown.extend(
        board
            .unread()
            .iter()
            .filter_map(Unread::text)
            .map(String::from),
    );
    shown.push(
        read(&puzzle(4, json!({text: true})).to_string())
            .unwrap_err()
            .to_string(),
    );
    shown.push(
        read("sudokuwiki.org/%1b%07.htm?bd=1")
            .unwrap_err()
            .to_string(),
    );
    assert!(
        !shown
            .concat()
            .contains(|symbol: char| symbol.is_control() || symbol == '\u{ffff}')
    );
}

/// The pointer to each object in a value.
fn objects(value: &Value, pointer: String, found: &mut Vec<String>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        objects(item, format!("{pointer}/{index}"), found);
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        objects(field, format!("{pointer}/{key}"), found);
    }
    found.extend(value.is_object().then_some(pointer));
}

fn is_reported(text: &str) -> bool {
    read(text).map_or(true, |puzzle| puzzle.sheet.clues().is_partly_read())
}

#[test]
fn an_unknown_part_in_any_input_is_reported_or_refused() {
    let mut random = Pcg64::seed_from_u64(21);
    let values = [
        json!(true),
        json!(7),
        json!("odd"),
        json!([{"cells": ["R1C1"]}]),
        json!({"a": 1}),
    ];
    let mut tried = 0;
    for key in random::KEYS {
        let mut ruled = puzzle(4, json!({"metadata": {"title": "T"}}));
        random::add(&mut ruled, key, &mut random);
        // As we export it, some lines have a bare twin.
        if let Ok(text) = write::json(&Sheet::new(board(&ruled)), None) {
            ruled = serde_json::from_str(&text).unwrap();
        }
        assert!(!is_reported(&ruled.to_string()), "{ruled}");
        let mut pointers = Vec::new();
        objects(&ruled, String::new(), &mut pointers);
        for pointer in pointers
            .iter()
            .filter(|pointer| !pointer.starts_with("/grid") || random.random_ratio(1, 8))
            .collect::<Vec<_>>()
        {
            let name = format!("x{:x}", random.random::<u16>());
            let mut changed = ruled.clone();
            changed.pointer_mut(pointer).unwrap()[&name] =
                values.choose(&mut random).unwrap().clone();
            let text = changed.to_string();
            let packed = lz_str::compress_to_base64(&text);
            for text in [
                &text,
                &format!("f-puzzles.com/?load={packed}"),
                &format!("sudokupad.app/fpuz{packed}"),
            ] {
                assert!(is_reported(text), "{changed}");
            }
            let twice = text.replace(
                &format!("\"{name}\":"),
                &format!("\"{name}\":1,\"{name}\":"),
            );
            assert!(
                matches!(read(&twice), Err(Refusal::RepeatedKey(_))),
                "{twice}"
            );
            tried += 1;
        }
        let own = link::write(&Sheet::new(board(&ruled))).replace("&v=", "&g=hunch.1112&v=");
        assert_eq!(
            read_own_link(&own, &|_| None),
            Err(Refusal::UnknownRules(vec!["hunch".into()]))
        );
    }
    assert!(tried > 100);
    for line in reading::lines() {
        let changed = match line.split_once(':') {
            _ if line.contains("bd=") => vec![
                format!("{line}&cages=12"),
                line.replace(".htm?", ".htm?knight=1&")
                    .replace(".aspx?", ".aspx?knight=1&"),
            ],
            Some((settings, rest)) => vec![format!("{settings}q:{rest}"), format!("{line},b2")],
            None => vec![format!("{line},b2")],
        };
        for text in changed {
            assert!(!is_reported(&line) && is_reported(&text), "{text}");
        }
    }
}
