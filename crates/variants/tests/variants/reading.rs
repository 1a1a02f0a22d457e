//! Each format in, f-puzzles out, and the refusals.

use gridproof_core::{
    board::{Board, Boxes, Cell, Digit, Geometry},
    rules::Rules,
    solve,
};
use gridproof_variants::{Marking, Refusal, Variant, read, write};
use serde_json::{Value, json};

use crate::{board, cells, puzzle};

/// Made by Solo, which gives each exactly one solution.
const SOLO: [&str; 7] = [
    "2x3:b3_1a5d4c2b6_6b5c2d5a1_6b",
    "3x2:2a3_1c3b1_4l4_1b5c6_4a1",
    "2x2x:b4c1b2c3b",
    "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a",
    "5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_",
    "6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa,14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e",
    "3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b",
];
const MAP: &str =
    "000011222000111222001111222333444555333444555333444555666777888666777888666777888";

/// One killer in each of its forms: every row is cages of 6, 15 and 24.
fn killers() -> [String; 4] {
    let each = |cell: &dyn Fn(usize, usize) -> String| {
        (0..81)
            .map(|at| cell(at, [6, 15, 24][at / 3 % 3]))
            .collect::<String>()
    };
    [
        format!(
            "3x3::k:{}",
            each(&|at, sum| format!("{}:", sum * 256 + at / 3))
        ),
        format!(
            "SumoCueV1{}",
            each(&|at, sum| if at % 3 == 0 {
                format!("={sum}")
            } else {
                format!("+{}", at / 3 * 3)
            })
        ),
        "6<<F<<>O<".repeat(9),
        format!(
            "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
            each(&|at, _| (at / 3 % 2 + 1).to_string()),
            each(&|at, sum| format!("{:02}", if at % 3 == 0 { sum } else { 0 }))
        ),
    ]
}

/// One jigsaw in each of its forms, with a 5 in its first cell.
fn jigsaws() -> [String; 5] {
    let clues = format!("5{}", "0".repeat(80));
    let sumocue: String = (clues.chars().zip(MAP.chars()))
        .map(|(clue, region)| format!("={clue}J{region}"))
        .collect();
    [
        format!("{} {MAP}", clues.replace('0', ".")),
        format!("{MAP},{clues}"),
        format!("{clues}{MAP}"),
        format!("SumoCueV1{sumocue}"),
        format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={clues}&jigmap={MAP}"),
    ]
}

pub fn lines() -> Vec<String> {
    SOLO.map(String::from)
        .into_iter()
        .chain(killers())
        .chain(jigsaws())
        .collect()
}

pub fn drawings() -> Value {
    json!({
        "line": [{"lines": [["R1C1", "R0C1"]], "outlineC": "\"><script>", "width": 0.3}],
        "circle": [{"cells": ["R2C2"], "baseC": "#FF0000", "width": 0.5, "height": 0.5, "value": "<img>"}],
        "text": [{"cells": ["R2C3", "R1C3"], "value": "</text><a>", "size": 0.75, "angle": 90}],
        "cage": [{"cells": ["R3C3", "R3C4"], "value": "<9"}],
    })
}

fn refusal(text: impl ToString) -> Refusal {
    read(&text.to_string()).unwrap_err()
}

#[test]
fn solo_ids_have_their_boxes_and_one_solution() {
    for id in SOLO {
        assert_eq!(solve::count(&board(id), 2).count, 1, "{id}");
    }
    assert_eq!(
        board(SOLO[1]).geometry().boxes(),
        Some(Boxes {
            rows: 3,
            columns: 2
        })
    );
    assert_eq!(
        board(format!(
            "https://example.org/js/solo.html#{}",
            SOLO[4].replace(':', "%3A")
        )),
        board(SOLO[4])
    );
    assert_eq!(refusal("3x3db#123456789012345"), Refusal::SoloSeed);
}

#[test]
fn the_forums_lines_give_the_same_puzzles() {
    let mut killer = Variant::new(Geometry::CLASSIC);
    for (index, cage) in Geometry::CLASSIC
        .shape()
        .cells()
        .collect::<Vec<_>>()
        .chunks(3)
        .enumerate()
    {
        killer.add(Marking::cage(cage.to_vec(), Some([6, 15, 24][index % 3])));
    }
    for line in killers() {
        assert_eq!(Variant::of(&board(&line)).as_ref(), Ok(&killer), "{line}");
    }
    assert_eq!(
        board(killers()[0].replace("::", ":d:")).rules().all().len(),
        29
    );

    let regions = Geometry::irregular(MAP.bytes().map(|region| region - b'0').collect()).unwrap();
    let jigsaw = Board::empty(regions).with(Cell::new(0, 0), Digit::new(5));
    for line in jigsaws() {
        assert_eq!(board(&line), jigsaw, "{line}");
    }
}

#[test]
fn a_line_that_is_cut_short_is_refused() {
    for line in lines() {
        assert!(read(&line[..line.len() - 7]).is_err(), "{line}");
    }
}

#[test]
fn links_are_read_however_they_were_escaped() {
    let sheet = read(&killers()[0]).unwrap().sheet;
    let link = write::f_puzzles_link(&sheet, None).unwrap();
    let data = link.split_once("load=").unwrap().1;
    assert!(data.contains('+') && data.contains('/'));
    for text in [
        link.clone(),
        link.replace('+', " "),
        link.replace('+', "%2B") + "&x=1",
        data.into(),
        write::sudokupad_link(&sheet, None).unwrap() + "?setting-nogrid=1",
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{data}"),
        format!("sudokupad.app/fpuz{data}"),
    ] {
        assert_eq!(
            read(&text).map(|puzzle| puzzle.sheet).as_ref(),
            Ok(&sheet),
            "{text}"
        );
    }
    assert_eq!(refusal(&link[..link.len() / 2]), Refusal::DamagedLink);
}

#[test]
fn links_without_rules_say_what_to_copy() {
    let numbered = format!(
        "https://www.sudokuwiki.org/jigsaw.aspx?shape=7&bd={}",
        "0".repeat(81)
    );
    assert_eq!(refusal(numbered), Refusal::SudokuWikiShorthand);
}

#[test]
fn unknown_and_malformed_rules_are_named() {
    let keys = json!({"yinyang": [{"cell": "R0C1"}], "negative": ["parity"], "lockout": [], "knightmare": false});
    assert_eq!(
        refusal(puzzle(4, keys)),
        Refusal::UnknownRules(vec!["negative parity".into(), "yinyang".into()])
    );
    let off_board = json!({"odd": [{"cell": "R1C1"}, {"cell": "R5C1"}]});
    assert_eq!(
        refusal(puzzle(4, off_board)),
        Refusal::Malformed("odd".into(), Some(2))
    );
    let mut uneven = puzzle(4, json!({}));
    uneven["grid"][0][0]["region"] = json!(3);
    assert_eq!(refusal(uneven), Refusal::UnevenRegions);
}

#[test]
fn rules_are_named_by_key_and_place() {
    let keys = json!({"negative": ["xv", "ratio"], "antiking": true, "xv": [{"cells": ["R1C1", "R1C2"]}, {"cells": ["R2C1", "R2C2"], "value": "v"}]});
    let board = board(puzzle(6, keys));
    let names: Vec<_> = board
        .rules()
        .all()
        .iter()
        .map(|rule| (rule.name.as_str(), rule.index))
        .collect();
    assert_eq!(
        names,
        [
            ("xv", Some(1)),
            ("xv", Some(2)),
            ("negative", Some(1)),
            ("negative", Some(2)),
            ("antiking", None)
        ]
    );
    assert_eq!(board.rules().all()[1].cells(), cells("r2c1 r2c2"));
}

#[test]
fn a_written_puzzle_keeps_its_credit_and_shows_its_lines_elsewhere() {
    let line = json!([["R1C1", "R1C2"]]);
    let sheet = read(&puzzle(4, json!({"author": "A", "renban": [{"lines": line}]})).to_string())
        .unwrap()
        .sheet;
    let solution = solve::collect(sheet.clues(), 1).0.pop();
    let written: Value =
        serde_json::from_str(&write::json(&sheet, solution.as_ref()).unwrap()).unwrap();
    assert_eq!(
        (&written["author"], &written["line"][0]["lines"]),
        (&json!("A"), &line)
    );
    assert_eq!(written["solution"].as_array().unwrap().len(), 16);
}

#[test]
fn limits_are_kept_and_named() {
    let odd = |count| puzzle(4, json!({"odd": vec![json!({"cell": "R1C1"}); count]}));
    assert_eq!(board(odd(Rules::MOST)).rules().all().len(), 2000);
    assert!(
        refusal(odd(Rules::MOST + 1))
            .to_string()
            .contains("2,000 rules")
    );
    let prose: String = (0..1 << 20)
        .map(|at| char::from(b'a' + (at % 23) as u8))
        .collect();
    let swollen = lz_str::compress_to_base64(&puzzle(4, json!({"ruleset": prose})).to_string());
    assert!(refusal(swollen).to_string().contains("1 MiB"));
    let all: Vec<String> = (0..625)
        .map(|at| format!("R{}C{}", at / 25 + 1, at % 25 + 1))
        .collect();
    let sandwiches =
        |count| json!({"sandwichsum": vec![json!({"cell": "R1C0", "value": "150"}); count]});
    assert_eq!(board(puzzle(25, sandwiches(2))).rules().all().len(), 2);
    for (keys, largest) in [
        (
            json!({"arrow": [{"cells": all[..3], "lines": [all[2..]]}]}),
            "arrow",
        ),
        (sandwiches(200), "sandwichsum"),
    ] {
        let refusal = refusal(puzzle(25, keys));
        assert_eq!(refusal, Refusal::RulesTooLarge(largest));
        assert!(refusal.to_string().contains("10 million"));
    }
}
