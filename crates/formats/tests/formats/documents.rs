//! A document is read whole, read with its unread parts named, or declined.

use gridproof_core::board::{Shape, Unread};
use gridproof_formats::{Format, service::Preview};
use gridproof_testkit::boards;
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::*;

const UNKNOWN: &str = "a structure that Gridproof does not know";
const OTHER: &str =
    "2...8.3../.6..7..84/.3.5..2.9/...1.54.8/........./4.27.6.../3.1..7.4./72..4..6./..4.1...3";

fn filled(text: &str) -> String {
    let digits = |notation| line(notation).replace('.', "0");
    (text
        .replace("$P", &digits(PUZZLE))
        .replace("$S", &digits(SOLUTION)))
    .replace("$H", &digits(HOLLOW))
    .replace("$O", &digits(OTHER))
    .replace("$M", &region_map())
}

fn region_map() -> String {
    ["111222333", "444555666", "777888999"]
        .map(|row| row.repeat(3))
        .concat()
}

#[test]
fn a_document_that_plainly_holds_puzzles_is_read() {
    for (text, boards) in [
        (
            r#"{"data":{"items":[{"value":"$P","solution":"$S"}],"count":1}}"#,
            &[PUZZLE][..],
        ),
        (r#"{"mission":"$P","win_rate":51.2,"id":7}"#, &[PUZZLE]),
        (r#"{"version":2,"puzzles":["$P","$H"]}"#, &[PUZZLE, HOLLOW]),
        (
            r#"{"set":[{"id":1,"grid":"$P"},{"id":2,"grid":"$H"}]}"#,
            &[PUZZLE, HOLLOW],
        ),
        (
            r#"{"puzzle":"$P","cages":[],"rules":"Normal sudoku rules apply.",
"variant":"classic","size":[9,9],"boxes":"3x3"}"#,
            &[PUZZLE],
        ),
        (
            r#"{"board":"$P","status":"invalid","conflicts":[{"cells":["r1c1","r1c2"]}]}"#,
            &[PUZZLE],
        ),
        (
            "<?xml version='1.0'?>\n<save level='2'>\n<start>$P</start>\n<solution>$S</solution>\n</save>",
            &[PUZZLE],
        ),
        (
            "<set><item grid='$P'/><item grid='$H'/></set>",
            &[PUZZLE, HOLLOW],
        ),
        (
            r#"{"v":2,"easy":["$P"],"hard":["$O","$O"]}"#,
            &[PUZZLE, OTHER, OTHER],
        ),
        (r#"{"monday":"$P","tuesday":"$O"}"#, &[PUZZLE, OTHER]),
        (
            r#"{"puzzle":"$P","region":"EU","aws_region":"us-east-1","box_width":3}"#,
            &[PUZZLE],
        ),
        ("https://example.org/play?p=$P&region=EU", &[PUZZLE]),
        ("{\"theme\":\"dark\"}\n$P", &[PUZZLE]),
        ("puzzle=$H\ncurrent=$P", &[HOLLOW]),
        ("<stdin>\n{\"grid\":\"$P\"}", &[PUZZLE]),
        ("<answer>\n$S\n</answer>", &[SOLUTION]),
        ("https://example.org/play?p=$P&s=$S&level=2", &[PUZZLE]),
    ] {
        let text = filled(text);
        assert_reads(&text, boards);
        assert!(
            read_text(&text)
                .iter()
                .flatten()
                .all(|it| it.board.is_bare()),
            "{text}"
        );
    }
}

#[test]
fn other_documents_are_declined_by_name_where_it_is_known() {
    for (text, message) in [
        (r#"{"layout":"$M"}"#, UNKNOWN),
        (r#"{"easy":["$P"],"killer":["$O"]}"#, UNKNOWN),
        (r#"{"easy":["$P"],"hard":["$O"],"maps":["$M"]}"#, UNKNOWN),
        ("<map><s n='a'>$H</s><s n='b'>$P</s></map>", UNKNOWN),
        (r#"{"start":"$P","layout":"$M"}"#, UNKNOWN),
        (
            r#"{"boards":[{"start":"$H"}],"games":[{"now":"$P"}]}"#,
            UNKNOWN,
        ),
        (
            r#"{"messages":[{"content":"Solve this: $P"},{"content":"$S"}]}"#,
            UNKNOWN,
        ),
        (r#"[{"val":5},{"val":null},{"val":3}]"#, UNKNOWN),
        (
            r#"{"formatVersion":"1","puzzle":{"cells":[{}],"regions":"$M"}}"#,
            "SudokuMaker",
        ),
        (r#"{"grid":"$P","regions":"$M","#, "not valid JSON"),
        (
            "<ksudoku>\n<cage value='3'>0 1</cage>\n<values>$P</values>\n</ksudoku>",
            "KSudoku",
        ),
        ("pzprv3\nsudoku\n9\n$P\n$H", "puzz.link"),
        ("PAR1\u{15}\0$P", "Parquet"),
        ("https://example.org/killer/$P", UNKNOWN),
        ("https://example.org/?p=$H&now=$P", UNKNOWN),
        ("https://example.org/?p=$P&m=$M", UNKNOWN),
    ] {
        assert_reads(&filled(text), &[message]);
    }
    let cut = filled(r#"{"set":[ {"grid":"$P"}, {"grid":"53..7...."}]}"#);
    assert_reads(&cut.replace(' ', "\n "), &[PUZZLE, "Line 3: 9 cells"]);
    let long = format!("{{\"puzzles\":[{}0]}}\n$P", "0, ".repeat(1_500_000));
    let found = summary(&read_text(&filled(&long)));
    assert!(found[0].contains("at most 4 MiB") && found[1..] == [PUZZLE]);
}

#[test]
fn a_samurai_is_no_large_board() {
    for (gap, empty, between) in [
        (" ", ".", ""),
        ("-1", "0", ","),
        ("0", "0", " "),
        ("", "0", "\t"),
    ] {
        let cell = |row: usize, column: usize| {
            let is_gap = |one, other| (9..12).contains(&one) && !(6..15).contains(&other);
            match (row * 3 + row / 3 + column) % 18 {
                _ if is_gap(row, column) || is_gap(column, row) => gap.to_owned(),
                digit @ 1..=9 => digit.to_string(),
                _ => empty.to_owned(),
            }
        };
        let row = |row| Vec::from_iter((0..21).map(|column| cell(row, column))).join(between);
        let rows = Vec::from_iter((0..21).map(row));
        assert_reads(&rows.join("\n"), &["samurai"]);
        if between == "," {
            assert_reads(&format!("[[{}]]", rows.join("],\n[")), &["samurai"]);
        }
    }
}

const NEUTRAL_NAMES: [&str; 3] = ["extra", "data", "zq"];

/// A rule under a name that tells, or under any name with a value that tells.
fn unknown_part(rng: &mut boards::Rng) -> (&'static str, Value) {
    let [row, column] = [(); 2].map(|()| rng.random_range(1..9));
    let names = [0, 1].map(|step| format!("r{row}c{}", column + step));
    let cells = [
        json!(names),
        json!(names.join(" ").to_uppercase()),
        json!([[row, column], [row, column + 1]]),
        json!([{"row": row, "col": column}]),
        json!([{"sum": 9, "at": [row * 9, row * 9 + 1]}]),
        json!(format!("[({row}, {column}), ({row}, {})]", column + 1)),
        json!(format!("A{column},B{column}")),
        json!(region_map()),
        json!({"anti_knight": true}),
    ];
    let cells = cells.choose(rng).unwrap().clone();
    let telling = [
        "cages",
        "killerCages",
        "Thermos",
        "extra_regions",
        "antiknight",
        "diagonal",
    ];
    match rng.random_range(0..4) {
        0 => (telling.choose(rng).unwrap(), json!(true)),
        1 => (telling.choose(rng).unwrap(), cells),
        2 => ("type", json!("Killer9x9")),
        _ => (NEUTRAL_NAMES.choose(rng).unwrap(), cells),
    }
}

#[test]
fn an_unknown_part_is_reported_or_refused_in_every_kind_of_input() {
    // `@` is where the part goes: `$K` is its name, and `$J`, `$C`, `$X`, `$U` its value as JSON,
    // CSV, XML and in a link.
    let kinds = [
        (r#"{"puzzle":"$P"@}"#, r#","$K":$J"#),
        (r#"{"board":"$P","status":"unique"@}"#, r#","$K":$J"#),
        (r#"{"start":"$P"@}"#, r#","$K":$J"#),
        (r#"{"data":{"grid":"$P"}@}"#, r#","$K":$J"#),
        (r#"{"data":[{"grid":"$P"@}]}"#, r#","$K":$J"#),
        (r#"{"puzzles":["$P","$P"]@}"#, r#","$K":$J"#),
        (r#"{"puzzle":"$P","meta":{"by":"ann"@}}"#, r#","$K":$J"#),
        (r#"{"puzzle":"3x3:a8_6c4a2_5zzs"@}"#, r#","$K":$J"#),
        ("id,puzzle@", ",$K\n1,$P,$C"),
        ("<save><grid>$P</grid>@</save>", "<$K>$X</$K>"),
        ("<opensudoku><game data='$P'@/></opensudoku>", " $K='$X'"),
        ("https://example.org/?p=$P@", "&$K=$U"),
        ("puzzle: $P@", "\n$K: $J"),
    ];
    let mut rng = boards::rng(21);
    for _ in 0..60 {
        let puzzle = line(&boards::solvable(Shape::CLASSIC, 30, &mut rng).to_string());
        let (name, value) = unknown_part(&mut rng);
        let text = value.as_str().map_or(value.to_string(), str::to_owned);
        let in_link = String::from_iter(text.bytes().map(|byte| format!("%{byte:02X}")));
        for (frame, part) in kinds {
            // In plain text only a name can tell a rule from a remark.
            if frame.starts_with("puzzle:") && NEUTRAL_NAMES.contains(&name) {
                continue;
            }
            let part = (part.replace("$K", name).replace("$J", &value.to_string()))
                .replace("$C", &format!("\"{}\"", text.replace('"', "\"\"")))
                .replace("$X", &text)
                .replace("$U", &in_link);
            let whole = |part: &str| frame.replace('@', part).replace("$P", &puzzle);
            let is_plain = |it: &Reading| it.as_ref().is_ok_and(|it| it.board.unread().is_empty());
            let without = whole(if frame.starts_with("id,") {
                "\n1,$P"
            } else {
                ""
            });
            assert!(read_text(&without).iter().all(is_plain), "{without}");
            assert!(
                !read_text(&whole(&part)).iter().any(is_plain),
                "{}",
                whole(&part)
            );
        }
    }
}

#[test]
fn a_jigsaws_map_in_text_or_code_is_an_unread_part_and_no_board() {
    let map =
        "111222333/111222333/112225333/414555566/444455666/444558666/777788969/777888999/778889999";
    let grid = |notation: &str| notation.replace('/', "\n");
    let beside = |left: &str, gap: &str, right: &str| {
        let rows = left.split('/').zip(right.split('/'));
        Vec::from_iter(rows.map(|(left, right)| [left, gap, right].concat())).join("\n")
    };
    let letters = String::from_iter(map.bytes().map(|byte| match byte {
        b'/' => '/',
        _ => char::from(byte - b'1' + b'A'),
    }));
    for text in [
        format!("{}\n\n{}", grid(HOLLOW), grid(&letters)),
        format!(
            "{}\n{}",
            lines(&letters, "{}", ["{}", "", " "]),
            grid(HOLLOW)
        ),
        format!("{}\n\n{}", grid(HOLLOW), grid(map)),
        format!("{}\n\n{}", grid(map), grid(HOLLOW)),
        format!("{}\n{}", line(HOLLOW), line(map)),
        format!("{}\n{}", line(map), line(HOLLOW)),
        format!("{}\n\n{}", line(HOLLOW), line(&letters)),
        format!("{}\n{}", line(HOLLOW), line(map).replace('9', "0")),
        format!("{}\nregions: {}", line(HOLLOW), line(map)),
        format!("{HOLLOW}\n{map}"),
        beside(HOLLOW, "  ", map),
        beside(map, " | ", HOLLOW),
        beside(HOLLOW, "\t", &letters),
        format!("{}\n\nregions\nA: top left", grid(HOLLOW)),
        format!("{}\n\n{}", grid(HOLLOW), grid(map).replace('9', "0")),
        format!("puzzle={}\nregions={}", line(HOLLOW), line(map)),
        format!("regions:\n{}\npuzzle:\n{}", grid(map), grid(HOLLOW)),
        format!("p = {{'puzzle': '{HOLLOW}', 'regions': [[(0, 0)]]}}"),
    ] {
        assert_eq!(invariants::read(text.as_bytes(), 82), read_text(&text));
        let board = only(&text).board;
        assert_eq!(board.to_string(), HOLLOW);
        assert_eq!(board.unread(), [Unread::Field("regions".into())], "{text}");
    }
    for pair in [
        [HOLLOW, map],
        [map, HOLLOW],
        [HOLLOW, &letters],
        [&letters, HOLLOW],
    ] {
        let readings = read_text(&(pair.map(line).join("\n") + "\n").repeat(3));
        let is_jigsaw = |it: &Reading| it.as_ref().is_ok_and(|it| it.board.is_partly_read());
        assert!(
            readings.len() == 3 && readings.iter().all(is_jigsaw),
            "{pair:?}"
        );
    }

    // Through a pipe, each line is answered before the next is sent.
    let piped = |boards: &[&str]| {
        let mut reader = gridproof_formats::ByteReader::default();
        let mut send = |board: &&str| {
            let readings = reader.feed((line(board) + "\n").as_bytes());
            [readings, reader.pause()].concat()
        };
        let replies = Vec::from_iter(boards.iter().flat_map(&mut send));
        [replies, reader.feed(&[])].concat()
    };
    for map in [map, &letters] {
        let readings = piped(&[HOLLOW, map, PUZZLE]);
        let problem = readings[1].as_ref().map_err(|it| (it.line, &it.problem));
        assert_eq!(problem, Err((2, &gridproof_formats::Problem::LateMap)));
        assert!(readings[2].as_ref().is_ok_and(|it| it.board.is_bare()));
        let last = piped(&[map, HOLLOW]).pop().unwrap().unwrap();
        assert!(last.board.is_partly_read());
    }
    assert!(piped(&[HOLLOW, SOLUTION, map]).iter().all(Result::is_ok));
}

#[test]
fn a_blank_line_may_follow_an_objects_brace() {
    for blank in ["", "   "] {
        let text = format!("{{\n{blank}\n \"id\": 7,\n \"puzzle\": \"{PUZZLE}\"\n}}");
        assert_eq!(only(&text).id.as_deref(), Some("7"));
    }
}

#[test]
fn a_variants_name_may_be_two_words() {
    for (name, value, is_rule) in [
        ("antiKing", json!(true), true),
        ("anti_king", json!(true), true),
        ("anti_king", json!(false), false),
        ("is_x", json!(true), true),
        ("isX", json!(false), false),
        ("box_width", json!(9), true),
        ("blockRows", json!(3), false),
        ("box_size", json!([3, 3]), false),
        ("region", json!("irregular"), true),
        ("region", json!("North America"), false),
        ("type", json!("Sudoku X"), true),
        ("type", json!("x-sudoku"), true),
        ("type", json!("Even-Odd"), true),
        ("type", json!("Sudoku 9x9"), false),
        ("type", json!("9x9 sudoku"), false),
        ("description", json!("A Sudoku X-Wing example"), false),
    ] {
        let text = format!(r#"{{"puzzle":"{HOLLOW}","{name}":{value}}}"#);
        assert_eq!(only(&text).board.unread().is_empty(), !is_rule, "{text}");
    }
}

#[test]
fn a_field_is_held_against_the_size_of_its_board() {
    for (fields, is_rule) in [
        (
            r#""rules":"Fill each row, column and 2x3 box with 1 to 6.""#,
            false,
        ),
        (r#""box_width":3,"box_height":2"#, false),
        (r#""box_width":2,"box_height":3"#, true),
        (r#""boxHeight":3"#, true),
    ] {
        let text = format!(r#"{{"puzzle":"1...../..2.../....3./.4..../...5../.....6",{fields}}}"#);
        assert_eq!(only(&text).board.is_partly_read(), is_rule, "{text}");
    }
}

#[test]
fn other_programs_reach_their_readers() {
    let cells = json!(vec![vec![json!({}); 4]; 4]);
    let regions = json!(Vec::from_iter(
        (0..4).map(|row| Vec::from_iter((0..4).map(|at| [row, at])))
    ));
    let maker = json!({"size": 4, "cells": vec![json!({}); 16], "constraints": []});
    for (text, format) in [
        (
            format!("{:#}", json!({"formatVersion": "1.5.0", "puzzle": maker})),
            "SudokuMaker",
        ),
        (
            json!({"cells": cells, "regions": regions}).to_string(),
            "SudokuPad",
        ),
        (
            format!("{{id:'a',ce:[[,,,],[,,,],[,,,],[,,,]],re:{regions}}}"),
            "SudokuPad",
        ),
        (
            json!({"gridSize": 4, "givenDigits": "0".repeat(16)}).to_string(),
            "sudoku.coach",
        ),
        ("See https://puzz.link/p?sudoku/4/4/v".into(), "puzz.link"),
    ] {
        assert_reads(&text, &["..../..../..../...."]);
        assert_eq!(only(&text).format, Format::Named(format.into()));
    }
    let preview = Preview::of(read_text("https://sudokupad.app/x7k2m9")).unwrap();
    assert_eq!(preview.first.err().unwrap().id.as_deref(), Some("x7k2m9"));
}

#[test]
fn the_unread_field_is_named_and_the_work_is_kept() {
    let marks = lines(PUZZLE, "{}", ["{}", "249", " "]);
    let record = only(&json!({"puzzle": marks, "Rules": "No knight's moves."}).to_string());
    assert_eq!(
        record.sheet().clues().unread(),
        [Unread::Field("Rules".into())]
    );
    assert_eq!(super::marks(&record, 0, 2), "249");
}
