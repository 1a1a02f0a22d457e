//! SudokuMaker, SudokuPad's own format, sudoku.coach and puzz.link.

use gridproof_core::{
    board::{Board, Sheet, Unread},
    solve,
    verdict::Status,
};
use gridproof_variants::{Refusal, Site, Variant, drawings, read, words, write};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    board,
    drawings::{BLANKS, SOLUTION, plainly_named},
    fuzz, invariants, puzzle,
};

fn stored(board: &Board) -> Vec<String> {
    let mut rules = Vec::from_iter(board.rules().stored().iter().map(ToString::to_string));
    rules.sort();
    rules
}

#[track_caller]
fn assert_rules(text: impl ToString, expected: &str) {
    let mut expected = Vec::from_iter(expected.split_whitespace());
    expected.sort_unstable();
    assert_eq!(stored(&board(text)), expected);
}

fn maker(elements: Value) -> Value {
    let boxes = Vec::from_iter((0..81).map(|at| at / 27 * 3 + at % 9 / 3));
    let mut constraints = vec![json!({"type": 0}), json!({"type": 1, "regions": boxes})];
    constraints.extend(elements.as_array().unwrap().clone());
    let puzzle = json!({"name": "Mine", "cells": vec![json!({}); 81], "constraints": constraints});
    json!({"formatVersion": "1.5.0", "puzzle": puzzle})
}

/// Each with the rules that it is, as our links hold them.
fn elements() -> Vec<(Value, &'static str)> {
    let lines = |number: u32| json!({"type": number, "lines": [[0, 1, 11]]});
    let with = |mut element: Value, key: &str, value: Value| {
        element[key] = value;
        element
    };
    let outside =
        |number: u32, at: u32| json!({"type": number, "clues": [{"outerCell": at, "value": 5}]});
    let edges = |number: u32, value: u32| json!({"type": number, "clues": [{"edge": 20, "value": value}, {"edge": 27, "value": value}]});
    vec![
        (json!({"type": 10}), "diagonal-"),
        (json!({"type": 13}), "antiknight"),
        (json!({"type": 13, "disabled": true}), ""),
        (json!({"type": 4000, "cells": [3]}), ""),
        (
            json!({"type": 16, "groups": [14, 112, 896]}),
            "globalentropy",
        ),
        (json!({"type": 101, "cells": [0, 80]}), "odd.11 odd.99"),
        (edges(200, 1), "difference.2223 difference.2131"),
        (
            with(edges(201, 3), "negative", json!([3])),
            "ratio.2223..3 ratio.2131..3 barredratios...3",
        ),
        (
            with(edges(202, 10), "negative", json!([10, 5])),
            "xv.2223..10 xv.2131..10 negative-xv",
        ),
        (
            json!({"type": 300, "slow": true, "thermometers": [[0, 1]]}),
            "slowthermometer..1112",
        ),
        (
            json!({"type": 301, "cages": [{"cells": [0, 9], "value": 0}]}),
            "killercage.1121",
        ),
        (
            json!({"type": 302, "groups": [[0, 13], [1, 14]]}),
            "clone.1112.2526",
        ),
        (
            json!({"type": 303, "clues": [{"corner": 12, "digits": [2, 2]}]}),
            "quadruple.12132223..2-2",
        ),
        (
            json!({"type": 304, "cages": [{"cells": [0, 1], "value": "15"}]}),
            "lookandsay.1112..1-5",
        ),
        (
            with(lines(401), "minDifference", json!(4)),
            "whispers..111223.4",
        ),
        (
            with(lines(406), "groups", json!([584, 146, 292])),
            "modularline..111223",
        ),
        (lines(405), "sequenceline..111223"),
        (lines(409), "doublearrow..111223"),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 2, 3]]}]}),
            "arrow.1112.121314",
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]}),
            "littlekillersum.1221..5.03",
        ),
        (outside(502, 21), "xsum.191817161514131211..5.1a"),
        (outside(503, 1), "skyscraper.112131415161718191..5.01"),
        (json!({"type": 601, "cells": [0, 9]}), "columnindexer.1121"),
    ]
}

#[test]
fn sudokumakers_elements_are_read_and_written() {
    for (element, rules) in elements() {
        let document = maker(json!([element]));
        assert_rules(&document, rules);
        assert_rules(document.to_string().replace("1,", "1.0,"), rules);
        let sheet = read(&document.to_string()).unwrap().sheet;
        assert_eq!(sheet.clues().unread(), []);
        let link = write::sudokumaker_link(&sheet, None).unwrap();
        assert!(link.starts_with("https://sudokumaker.app/?puzzle=N4I"));
        assert_eq!(read(&link).unwrap().sheet, sheet, "{rules}");
    }
}

#[test]
fn a_sudokumaker_link_keeps_prose_drawings_and_the_solution_or_is_refused() {
    for (mut puzzle, rule) in plainly_named() {
        puzzle["solution"] = SOLUTION.into();
        let given = board(&puzzle);
        match write::sudokumaker_link(&Sheet::new(given.clone()), None).map(board) {
            Ok(again) => assert!(
                stored(&again) == stored(&given) && again.enclosed() == given.enclosed(),
                "{rule}"
            ),
            Err(refusal) => assert_eq!(refusal, Refusal::UnreadLost(Unread::CentreMarks)),
        }
    }
    let thermo = board(puzzle(
        6,
        json!({"thermometer": [{"lines": [["R1C1", "R1C2"]]}]}),
    ));
    let mut variant = Variant::of(&thermo).unwrap();
    variant.set_prose("Thermometers rise.");
    let link = write::sudokumaker_link(&Sheet::new(variant.applied_to(&thermo)), None).unwrap();
    assert!(!board(link).is_partly_read());
    let nabner = board(puzzle(
        6,
        json!({"nabner": [{"lines": [["R1C1", "R1C2"]]}]}),
    ));
    assert_eq!(
        write::sudokumaker_link(&Sheet::new(nabner), None),
        Err(Refusal::NotInSudokuMaker("nabner".into()))
    );
}

#[test]
fn what_sudokumaker_holds_beside_known_rules_is_named() {
    let code =
        json!({"type": 1000, "definition": {"name": "Primes", "backend": {"code": "throw 1"}}});
    assert_eq!(
        board(maker(json!([code]))).unread(),
        [Unread::Code("Primes".into())]
    );
    assert_eq!(
        board(maker(json!([{"type": 13, "reach": 2}]))).unread(),
        [Unread::Key("antiknight.reach".into())]
    );
    let changed = |keys: Value| {
        let mut document = maker(json!([{"type": 2003}]));
        document["puzzle"]
            .as_object_mut()
            .unwrap()
            .extend(keys.as_object().unwrap().clone());
        document
    };
    for (document, refusal) in [
        (
            maker(json!([{"type": 777, "name": "Snakes"}])),
            Refusal::UnknownRules(vec!["Snakes".into()]),
        ),
        (
            maker(json!([{"type": 400, "lines": [[0, 81]]}])),
            Refusal::MalformedPart("SudokuMaker", "renban".into()),
        ),
        (
            changed(json!({"type": "custom", "minDigit": 0, "maxDigit": 8})),
            Refusal::OtherDigits,
        ),
        (
            changed(json!({"type": "custom", "constraints": []})),
            Refusal::NoRowsAndColumns,
        ),
        (
            changed(json!({"type": "custom", "constraints": [{"type": 2003, "areas": [{}, {}]}]})),
            Refusal::OverlappingGrids,
        ),
        (
            changed(json!({"constraints": [], "comment": "Chaos construction"})),
            Refusal::RegionsToFind,
        ),
    ] {
        assert_eq!(read(&document.to_string()), Err(refusal));
    }
}

/// In SudokuPad's shorthand, with these parts and this prose, and `margin` cells all around.
fn zipped(parts: &str, prose: &str, margin: usize) -> String {
    let cell = |at: usize| match BLANKS.contains(&at) {
        true => String::new(),
        false => format!("{{v:{}}}", &SOLUTION[at..=at]),
    };
    let (commas, blank) = (
        ",".repeat(margin),
        format!("[{}]", ",".repeat(8 + 2 * margin)),
    );
    let row = |row: usize| {
        format!(
            "[{commas}{}{commas}]",
            Vec::from_iter((9 * row..9 * row + 9).map(cell)).join(",")
        )
    };
    let rows = [
        vec![blank.clone(); margin],
        (0..9).map(row).collect(),
        vec![blank; margin],
    ]
    .concat();
    let region = |of: usize| {
        Vec::from_iter(
            (0..9).map(|at| [margin + of / 3 * 3 + at / 3, margin + of % 3 * 3 + at % 3]),
        )
    };
    let regions = json!(Vec::from_iter((0..9).map(region)));
    format!(
        "{{id:'x',cs:64,ce:[{}],re:{regions},metadata:{{t:'Ann\\'s',rules:'{prose}'}},{parts}}}",
        rows.join(",")
    )
}

/// Each with the one rule that makes its solution the only one.
fn pad_puzzles() -> Vec<(String, &'static str)> {
    let ring = "o:[{ct:[3.5,6.5],w:0.8,h:0.8,r:t,c2:#F,c1:A1A1A1}]";
    let killer = "a:[{wp:[[4.2,9.2],[4.02,9.02]]}],o:[{ct:[4.5,9.5],w:0.25,h:0.25,c2:#F,te:20}]";
    [
        ("ca:[{ce:[[3,4],[3,5]],unique:t,v:7}]".into(), "", 0, "killercage.4546..7"),
        (
            "l:[{c:CFCFCF,th:21,wp:[[3.5,5.5],[3.5,4.5]]},{c:#0,wp:[[0,3],[9,3]]}],o:[{ct:[3.5,5],w:0.3,h:0.3,r:t,c2:#F,c1:#0,te:5}]".into(),
            "A dot shows the difference.",
            0,
            "difference.4546..5",
        ),
        (format!("a:[{{c:A1A1A1,wp:[[3.5,6.1],[3.5,5.5],[4.3,5.5]]}},{{c:A1A1A1,wp:[[3.5,6.1],[3.5,5.5]]}}],{ring}"), "", 0, ""),
        (killer.into(), "A diagonal with a clue outside adds up to it.", 0, "littlekillersum.49382716..20.5a"),
        ("o:[{ct:[4.5,10.5],w:0,h:0,te:9}]".into(), "Clues are X-sums.", 1, "xsum.494847464544434241..9.4a"),
        ("l:[{c:F067F0,wp:[[3.5,6.5],[3.5,8.5]]}]".into(), "Lines are renbans.", 0, "renban..474849"),
    ]
    .map(|(parts, prose, margin, rule): (String, _, _, _)| (zipped(&parts, prose, margin), rule))
    .into()
}

#[test]
fn sudokupads_own_format_is_read_as_link_and_as_reply() {
    for (zipped, rule) in pad_puzzles().into_iter().filter(|it| !it.1.is_empty()) {
        let puzzle = read(&zipped).unwrap();
        assert_eq!(
            (puzzle.title.as_deref(), puzzle.format),
            (Some("Ann's"), "SudokuPad")
        );
        assert_rules(&zipped, rule);
        assert_eq!(solve::check(puzzle.sheet.clues(), 2).status, Status::Unique);
        let packed = lz_str::compress_to_base64(&zipped);
        for opening in [
            "https://sudokupad.app/scl",
            "https://beta.sudokupad.app/?puzzleid=ctc",
            "scl",
        ] {
            assert_eq!(read(&format!("{opening}{packed}")).as_ref(), Ok(&puzzle));
        }
    }
    let arrows = board(&pad_puzzles()[2].0);
    let group = &drawings::groups(&arrows)[0];
    assert_eq!((group.name.as_str(), group.count), ("Arrows (grey)", 2));
    let ruled = drawings::assign(&arrows, 0, group.kinds[0], "").unwrap();
    assert!(words::names_of(&ruled)[0].starts_with("Arrow at r4c7") && !ruled.is_partly_read());
    assert_eq!(
        write::json(&Sheet::new(arrows), None),
        Err(Refusal::UnreadLost(Unread::Drawings))
    );
}

#[test]
fn what_sudokupad_cannot_show_us_is_named() {
    let plain = zipped("settings:{}", "", 0);
    assert!(board(&plain).is_plain() && !board(&plain).is_partly_read());
    assert_eq!(
        board(zipped("l:[{d2:'M0 0L9 9'}]", "", 0)).unread(),
        [Unread::Key("lines".into())]
    );
    for (text, refusal) in [
        (
            zipped("snakes:[1]", "", 0),
            Refusal::UnknownRules(vec!["snakes".into()]),
        ),
        (plain.replacen("{v:5}", "{v:0}", 1), Refusal::OtherDigits),
        (
            plain.replace("t:'Ann", "norowcol:t,t:'Ann"),
            Refusal::NoRowsAndColumns,
        ),
        (
            zipped("id2:f", "", 2).replace("re:[", &format!("re:[{},", json!(vec![[0, 0]; 9]))),
            Refusal::OverlappingGrids,
        ),
    ] {
        assert_eq!(read(&text), Err(refusal));
    }
}

#[test]
fn an_id_is_given_only_if_it_is_no_more_than_a_path() {
    for (link, site, id) in [
        (
            "https://sudokupad.app/x7k2m9?setting-nogrid=1",
            Site::SudokuPad,
            Some("x7k2m9"),
        ),
        (
            "sudokupad.app/ann/my-first_one/",
            Site::SudokuPad,
            Some("ann/my-first_one"),
        ),
        (
            "https://sudokupad.app/sclerosis",
            Site::SudokuPad,
            Some("sclerosis"),
        ),
        (
            "https://app.crackingthecryptic.com/sudoku/Ab3dE5gH",
            Site::SudokuPad,
            Some("Ab3dE5gH"),
        ),
        (
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=Ab3",
            Site::SudokuPad,
            Some("Ab3"),
        ),
        ("https://sudokupad.app/%2E%2E/admin", Site::SudokuPad, None),
        ("https://sudokupad.app//example.org", Site::SudokuPad, None),
        (
            "https://f-puzzles.com/?id=yabc1234",
            Site::FPuzzles,
            Some("yabc1234"),
        ),
        ("https://sudoku.coach/en/s/Ab12", Site::Coach, Some("Ab12")),
    ] {
        let id = id.map(String::from);
        assert_eq!(read(link), Err(Refusal::OnlyAnId { site, id }), "{link}");
    }
}

fn coach_link(state: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(state.as_bytes(), 1);
    format!(
        "https://sudoku.coach/en/solver/SCv7_32_{}",
        data_encoding::BASE32HEX_NOPAD.encode(&bytes).to_lowercase()
    )
}

fn coach_state() -> Value {
    let one = |name: &str, cells: Value, values: Value| json!({"type": name, "segments": [{"cells": cells, "parameters": values}]});
    json!({
        "gridSize": 4, "givenDigits": "1000000000000000", "userDigits": "0200000000000000",
        "givenConstraints": [
            one("ratio", json!([1, 0]), json!({"ratio": 2})),
            one("greaterLess", json!([0, 4]), json!({})),
            one("cage", json!([2, 3]), json!({"sum": "7"})),
            one("quadruple", json!([5]), json!({"digits": "12"})),
            one("littleKiller", json!([[2, -1]]), json!({"positive": true, "value": 5})),
            one("sandwich", json!([]), json!({"side": "left", "index": 1, "value": 0})),
            {"type": "antiKing"},
        ],
    })
}

#[test]
fn a_sudoku_coach_state_has_its_entries_and_rules() {
    let link = coach_link(&coach_state().to_string());
    let sheet = read(&link).unwrap().sheet;
    assert_eq!(
        [sheet.clues(), sheet.entries()].map(ToString::to_string),
        ["1.../..../..../....", ".2../..../..../...."]
    );
    assert_rules(
        &link,
        "ratio.1211 greaterthan.2111 killercage.1314..7 quadruple.22233233..1-2 antiking \
        littlekillersum.1221..5.03 sandwichsum.21222324..0.20",
    );
    let unknown = coach_state().to_string().replace("antiKing", "snakes");
    assert_eq!(
        read(&coach_link(&unknown)),
        Err(Refusal::UnknownRules(vec!["snakes".into()]))
    );
    assert_eq!(read(&link[..link.len() - 30]), Err(Refusal::DamagedLink));
    assert_eq!(
        read(&coach_link(&" ".repeat(3 << 20))),
        Err(Refusal::TooLarge)
    );
}

#[test]
fn an_unknown_key_of_a_clue_is_unread() {
    let key = |path: &str| Unread::Key(path.into());
    let cage = json!({"cells": [0, 1], "value": 9, "operation": "product"});
    let made = board(maker(json!([{"type": 301, "cages": [cage]}])));
    assert_eq!(made.unread(), [key("killercage.operation")]);

    let mut state = coach_state();
    state["givenConstraints"][0]["settings"] = json!({"liar": true});
    state["givenConstraints"][2]["segments"][0]["parameters"]["repeats"] = true.into();
    let coached = board(coach_link(&state.to_string()));
    assert_eq!(coached.unread(), [key("ratio.liar"), key("cage.repeats")]);
}

#[test]
fn a_puzz_link_is_read_if_it_is_a_sudoku() {
    assert_eq!(
        board("https://puzz.link/p?sudoku/4/4/1h2q3").to_string(),
        "1..2/..../..../...3"
    );
    assert_eq!(
        board(format!(
            "http://pzv.jp/p.html?sudoku/16/16/-10a{}t",
            "z".repeat(12)
        ))
        .to_string()[..3],
        *"GA."
    );
    assert_eq!(
        read("https://puzz.link/p?sudoku/4/4/1h2"),
        Err(Refusal::DamagedLine("puzz.link"))
    );
    assert_eq!(
        read("https://puzz.link/p?nurikabe/4/4/1h2q3"),
        Err(Refusal::UnknownRules(vec!["nurikabe".into()]))
    );
}

fn samples() -> Vec<String> {
    let makers = elements()
        .into_iter()
        .map(|it| maker(json!([it.0])).to_string());
    let named = plainly_named().into_iter().map(|it| it.0.to_string());
    let cosmetic = |text: &String| {
        let link = write::sudokumaker_link(&read(text).ok()?.sheet, None)
            .ok()?
            .replace("%2B", "+");
        String::from_utf16(&lz_str::decompress_from_encoded_uri_component(
            link.split_once('=')?.1,
        )?)
        .ok()
    };
    let mut samples = Vec::from_iter(named);
    samples.extend(Vec::from_iter(samples.iter().filter_map(cosmetic)));
    samples.extend(makers.chain(pad_puzzles().into_iter().map(|it| it.0)));
    samples.extend(vec![coach_state().to_string(); 8]);
    samples.extend([
        coach_link(&coach_state().to_string()),
        "https://puzz.link/p?sudoku/4/4/1h2q3".into(),
    ]);
    samples
}

#[test]
fn mutated_documents_keep_the_invariants() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap());
    let (mut random, samples) = (rand_pcg::Pcg64::seed_from_u64(25), samples());
    for _ in 0..rounds {
        // The grid is most of a document, and the least of what can go wrong in it.
        let mut text = samples.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..4) {
            let marks = [
                "\"constraints\"",
                "\"regions\"",
                "metadata",
                "\"line\"",
                "\"ruleset\"",
                "{",
            ];
            let start = text.find(marks.choose(&mut random).unwrap()).unwrap_or(0);
            let end = (start + random.random_range(40..400)).min(text.len());
            if let Some(part) = text.get(start..end).filter(|part| !part.is_empty()) {
                text = [
                    &text[..start],
                    &fuzz::mutate(part, &mut random),
                    &text[end..],
                ]
                .concat();
            }
        }
        assert!(
            std::panic::catch_unwind(|| invariants::check(&text)).is_ok(),
            "{text}"
        );
    }
}
