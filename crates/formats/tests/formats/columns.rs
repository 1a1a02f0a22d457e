//! The one rule by which columns are chosen, and what a record keeps of its row.

use gridproof_formats::{Columns, Fields, Options};

use super::*;

/// With `P` for the puzzle, `S` for its solution, `W` for a wrong answer and `H` for half of one.
fn filled(text: &str) -> String {
    let half = line(&SOLUTION[..40]) + &line(&PUZZLE[40..]);
    let wrong = line(SOLUTION).replacen('4', "1", 1);
    (text
        .replace('P', &line(PUZZLE))
        .replace('S', &line(SOLUTION)))
    .replace('W', &wrong)
    .replace('H', &half)
}

fn read(text: &str, fields: Fields) -> (Vec<Reading>, Columns) {
    let mut reader = ByteReader::new(Options::default(), fields);
    let readings = [reader.feed(filled(text).as_bytes()), reader.feed(&[])].concat();
    (readings, reader.columns().cloned().unwrap_or_default())
}

fn grading(answer: Option<&str>) -> Fields {
    Fields {
        answer: answer.map(Into::into),
        needs_answer: true,
        ..Fields::default()
    }
}

/// Each record's answer as its letter, or `?`.
fn answers(readings: &[Reading]) -> String {
    let letter = |reading: &Reading| {
        let answer = line(&reading.as_ref().ok()?.answer.as_ref()?.to_string());
        ["S", "W", "H"].into_iter().find(|it| filled(it) == answer)
    };
    readings
        .iter()
        .map(|it| letter(it).unwrap_or("?"))
        .collect()
}

#[test]
fn grading_and_checking_choose_the_same_columns() {
    for (text, used, graded) in [
        ("quizzes,solutions\nP,S", "quizzes solutions -", "S"),
        (
            "source,question,answer,rating\nx,P,W,7",
            "question answer source",
            "W",
        ),
        (
            "id,puzzle,solution,clues\n0,P,S,30",
            "puzzle solution id",
            "S",
        ),
        ("puzzle,solutions,name\nP,1,ann", "puzzle - name", "?"),
        (
            "id,puzzle,solution,response\n0,P,S,\n1,P,S,W",
            "puzzle response id",
            "?W",
        ),
        (
            "who,puzzle,correct answer,student answer\nann,P,S,H",
            "puzzle student answer who",
            "H",
        ),
        (
            "puzzle,solution,m7\nP,S,no idea\nP,S,\nP,S,so: W",
            "puzzle m7 -",
            "??W",
        ),
        (
            "prompt,puzzle,answer,answer_time\nsolve P,P,W,3",
            "puzzle answer answer_time",
            "W",
        ),
        ("puzzle,solution,pred\nP,S,no idea", "puzzle pred -", "?"),
        (
            "puzzle,solution,outputs\nP,S,no idea",
            "puzzle outputs -",
            "?",
        ),
        ("P,H\nP,W\nP,S", "1 2 -", "HWS"),
        ("ann;P;W\nbob;P;none", "2 3 1", "W?"),
        (
            r#"{"puzzle_id":"a","initial_board":"P","solution":"S","rows":9}"#,
            "initial_board solution puzzle_id",
            "S",
        ),
        (
            "{\"puzzle\":\"P\",\"solution\":\"S\",\"m7\":null}\n{\"puzzle\":\"P\",\"solution\":\"S\",\"m7\":\"W\"}\n{\"puzzle\":\"P\",\"solution\":\"S\"}",
            "puzzle m7 -",
            "?W?",
        ),
    ] {
        for fields in [grading(None), Fields::default()] {
            let (readings, columns) = read(text, fields);
            let names = [columns.puzzle, columns.answer, columns.id];
            assert_eq!(
                names.map(|it| it.unwrap_or("-".into())).join(" "),
                used,
                "{text}"
            );
            assert_eq!(answers(&readings), graded, "{text}");
        }
    }
}

#[test]
fn two_columns_of_answers_are_named_until_one_is_chosen() {
    for (text, rivals) in [
        (
            "question,answer,prediction\nP,S,W\nP,S,W",
            ["answer", "prediction"],
        ),
        (
            "id,puzzle,answer,answer\n1,P,S,W\n2,P,S,W",
            ["answer#3", "answer#4"],
        ),
        ("P,S,W\nP,S,W", ["2", "3"]),
    ] {
        let message = format!("“{}” and “{}” could each be", rivals[0], rivals[1]);
        let found = summary(&read(text, grading(None)).0);
        assert!(found.len() == 1 && found[0].contains(&message), "{found:?}");

        let (readings, columns) = read(text, Fields::default());
        assert_eq!(columns.rivals, rivals);
        assert_eq!(summary(&readings), [PUZZLE; 2]);
        assert_eq!(answers(&readings), "??");
        assert!(words::doubts(readings[0].as_ref().unwrap())[0].contains(&message));

        assert_eq!(answers(&read(text, grading(Some(rivals[1]))).0), "WW");
    }
}

#[test]
fn a_column_that_first_holds_an_answer_after_the_sample_stops_the_grading() {
    let text = format!("puzzle,solution,m7\n{}P,S,W\nP,S,W", "P,S,\n".repeat(100));
    let found = summary(&read(&text, grading(None)).0);
    assert_eq!(found.len(), 101);
    assert!(found[100].contains("“solution” and “m7” could each be"));
}

#[test]
fn a_record_keeps_its_text_and_other_fields_if_asked() {
    let fields = Fields {
        keeps_others: true,
        keeps_text: true,
        ..Fields::default()
    };
    for (header, record, others) in [
        (
            "name,puzzle,answer,note\n",
            "ann,P,W,\"a,\nb\"",
            r#"name="ann" note="a,\nb""#,
        ),
        (
            "",
            r#"{"n": 1.50, "puzzle": "P", "tags": ["x"]}"#,
            r#"n=1.50 tags=["x"]"#,
        ),
        ("", "P", ""),
        ("", "P  7.2", ""),
        ("", &PUZZLE.replace('/', "\n"), ""),
    ] {
        let text = format!("{header}{record}\n{record}");
        let (readings, _) = read(&text, fields.clone());
        assert_eq!(readings.len(), 2);
        for reading in readings {
            let origin = reading.unwrap().origin.unwrap();
            let pairs = origin
                .others
                .iter()
                .map(|(name, json)| format!("{name}={json}"));
            assert_eq!(Vec::from_iter(pairs).join(" "), others);
            assert_eq!(origin.text, filled(record));
            assert_eq!(origin.header.unwrap_or_default(), header.trim_end());
        }
        assert!(
            read_text(&filled(&text))
                .iter()
                .flatten()
                .all(|it| it.origin.is_none())
        );
    }
}

#[test]
fn the_key_is_not_graded_in_place_of_answers_that_failed() {
    let cut = &line(SOLUTION)[..40];
    for (name, value, is_rival) in [
        ("answer_text", "", true),
        ("gpt4", "no", true),
        ("zq", "I could not finish it.", true),
        ("zq", cut, true),
        ("zq", "very hard", false),
        ("response_time", "2 s", false),
        ("note", "I like this one.", false),
    ] {
        let (_, columns) = read(
            &format!("puzzle,solution,{name}\nP,S,{value}"),
            grading(None),
        );
        assert_eq!(
            columns.rivals == ["solution", name],
            is_rival,
            "{name} {value}"
        );
        assert_eq!(columns.answer.is_none(), is_rival);
    }
}
