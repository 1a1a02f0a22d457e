//! `gridproof hint`, `rate` and `generate`, as scripts see them.

use gridproof_core::{
    board::{Board, Cell, Digit},
    examples, solve,
    verdict::Status,
};
use serde_json::{Value, json};

use crate::run_words as run;

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    let (status, output) = run(&format!("{arguments} --json"), input);
    assert_eq!(status, 0);
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A grid of pencil marks, with `marks` in place of r1c3's.
fn with_marks_in_r1c3(board: &Board, marks: &str) -> String {
    let entry = |cell: Cell| {
        let text = match board[cell] {
            Some(digit) => digit.to_string(),
            None if cell == Cell::new(0, 2) => marks.to_owned(),
            None => board.candidates(cell).to_string(),
        };
        text + if cell.column() == 8 { "\n" } else { " " }
    };
    board.shape().cells().map(entry).collect()
}

#[test]
fn hint_gives_one_step() {
    let board = examples::with_status(Status::Unique).to_string();
    let step = json!({"technique": "hidden-single", "rating": 1.2, "place": [{"cell": "r1c6", "digit": 8}], "eliminate": []});
    assert_eq!(
        objects("hint", &board),
        [
            json!({"board": board, "status": "unique", "rating": 1.2, "level": "easy", "steps": [step]})
        ]
    );
    let (_, text) = run("hint", &board);
    assert!(
        text.contains("Hidden Single") && text.contains("r1c6"),
        "{text}"
    );
}

#[test]
fn the_whole_path_fills_the_board() {
    let puzzle = &objects("generate --seed 2 --level expert", "")[0];
    let notation = puzzle["board"].as_str().unwrap();
    let path = &objects("hint --all", notation)[0];
    let mut board: Board = notation.parse().unwrap();
    for placed in path["steps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["place"].as_array().unwrap())
    {
        let cell: Cell = placed["cell"].as_str().unwrap().parse().unwrap();
        board.set(cell, Digit::new(placed["digit"].as_u64().unwrap() as u8));
    }
    assert_eq!(puzzle["solution"], board.to_string());
    assert_eq!(path["rating"], puzzle["rating"]);
}

#[test]
fn hint_names_marks_that_leave_the_right_digit_out() {
    let board = examples::with_status(Status::Unique);
    assert_eq!(
        solve::check(&board, 2).solution.unwrap()[Cell::new(0, 2)],
        Digit::new(4)
    );
    assert_eq!(
        objects("hint", &with_marks_in_r1c3(&board, "24"))[0].get("mistakes"),
        None
    );
    let mistaken = &objects("hint", &with_marks_in_r1c3(&board, "12"))[0];
    let (_, text) = run("hint", &with_marks_in_r1c3(&board, "12"));
    assert!(text.contains("marks in r1c3"), "{text}");
    assert_eq!(mistaken["mistakes"], json!(["r1c3"]));
    assert_eq!(mistaken["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn hint_goes_on_from_a_partial_answer() {
    let puzzle = examples::with_status(Status::Unique).to_string();
    let hint = |first_row: &str| {
        let answer = format!("{first_row}{}", &puzzle[9..]);
        objects(
            "hint",
            &json!({"puzzle": puzzle, "answer": answer}).to_string(),
        )
        .remove(0)
    };
    assert_eq!(
        hint("53467891.")["steps"][0]["place"],
        json!([{"cell": "r1c9", "digit": 2}])
    );
    assert_eq!(hint("531.7....")["mistakes"], json!(["r1c3"]));
}

#[test]
fn a_board_that_is_not_unique_gets_its_status() {
    for status in [Status::Invalid, Status::Unsolvable, Status::Multiple] {
        let board = examples::with_status(status).to_string();
        assert_eq!(
            objects("hint --all", &board),
            [json!({"board": board, "status": status, "steps": [], "rating": null, "level": null})]
        );
        assert_eq!(
            objects("rate", &board),
            [
                json!({"board": board, "status": status, "rating": null, "level": null, "technique": null})
            ]
        );
    }
}

#[test]
fn text_says_why_there_is_no_hint_or_level() {
    let board = examples::with_status(Status::Multiple).to_string();
    for command in ["hint", "rate"] {
        let text = run(command, &board).1;
        assert!(
            text.contains("More than one solution. Hints and levels need exactly one"),
            "{text}"
        );
    }
}

#[test]
fn a_reply_has_the_name_and_fields_of_its_record() {
    let puzzle = examples::with_status(Status::Unique);
    let table = format!("id,puzzle,source\nann,{puzzle},book\n");
    for command in [
        "check",
        "hint",
        "rate",
        "canon",
        "convert --to line",
        "dedupe",
    ] {
        let told = &objects(command, &table)[0];
        assert_eq!(
            json!([told["id"], told["fields"]]),
            json!(["ann", {"source": "book"}]),
            "{command}"
        );
    }
}

#[test]
fn generated_text_is_read_back_and_rated_alike() {
    let order = "generate --count 40 --seed 9 --technique xy-wing";
    let (made, rated) = (objects(order, ""), objects("rate", &run(order, "").1));
    assert_eq!((made.len(), rated.len()), (40, 40));
    for (made, rated) in made.iter().zip(rated) {
        assert_eq!(
            rated,
            json!({"board": made["board"], "status": "unique", "rating": 4.2, "level": "hard", "technique": "xy-wing", "title": "4.2 XY-Wing"})
        );
    }
}

#[test]
fn a_random_seed_is_reported_and_repeats() {
    let first = objects("generate --count 2", "");
    assert_eq!(
        objects(
            &format!("generate --count 3 --seed {}", first[0]["seed"]),
            ""
        )[..2],
        first
    );
    assert_ne!(objects("generate --count 2", ""), first);
}

#[test]
fn generate_refuses_bad_orders() {
    for options in [
        "--level impossible",
        "--level search",
        "--level easy --technique x-wing",
        "--technique direct-claiming",
        "--seed x",
    ] {
        assert_eq!(run(&format!("generate {options}"), ""), (2, String::new()));
    }
}

#[test]
fn every_kind_is_printed_so_that_it_reads_back_whole() {
    for kind in ["4x4", "6x6", "diagonal", "jigsaw", "killer"] {
        let order = format!("generate --seed 1 --level easy --kind {kind}");
        let (made, (_, line)) = (&objects(&order, "")[0], run(&order, ""));
        assert_eq!(
            made["puzzle"],
            serde_json::from_str::<Value>(&line).unwrap()
        );
        assert_eq!(
            (&made["rating"], &made["level"]),
            (&Value::Null, &json!("easy"))
        );
        for input in [line, made.to_string()] {
            let check = &objects("check", &input)[0];
            assert_eq!(
                (&check["count"], &check["solution"]),
                (&json!(1), &made["solution"]),
                "{input}"
            );
        }
    }
}

#[test]
fn a_variant_has_hints_and_a_level_but_no_rating() {
    let (_, killer) = run("generate --seed 1 --level easy --kind killer", "");
    let (hint, rated) = (&objects("hint", &killer)[0], &objects("rate", &killer)[0]);
    assert_eq!(
        (
            &hint["steps"][0]["technique"],
            &hint["steps"][0]["rules"][0]["rule"]
        ),
        (&json!("combinations"), &json!("killercage"))
    );
    assert!(
        [
            &hint["rating"],
            &hint["steps"][0]["rating"],
            &rated["rating"]
        ]
        .iter()
        .all(|rating| rating.is_null())
    );
    assert_eq!(
        (&hint["level"], &rated["level"]),
        (&json!("easy"), &json!("easy"))
    );
    assert!(run("hint", &killer).1.contains("Killer cage"));
    assert!(
        run("rate", &killer)
            .1
            .contains("Easy: Combinations, at step 1")
    );
}

#[test]
fn rate_names_the_step_of_a_variant_at_which_search_is_needed() {
    // Arto Inkala's puzzle of 2012, with a rule that tells nothing new.
    let clues = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let cell = |digit: char| {
        digit
            .to_digit(10)
            .map_or(json!({}), |it| json!({"value": it, "given": true}))
    };
    let cells = Vec::from_iter(clues.chars().map(cell));
    let puzzle =
        json!({"size": 9, "grid": Vec::from_iter(cells.chunks(9)), "even": [{"cell": "R1C1"}]});
    let rated = &objects("rate", &puzzle.to_string())[0];
    assert_eq!(
        [
            &rated["rating"],
            &rated["level"],
            &rated["technique"],
            &rated["step"]
        ],
        [&Value::Null, &json!("search"), &json!("forced"), &json!(1)]
    );
    assert_eq!(objects("hint", &puzzle.to_string())[0]["level"], "search");
    assert!(run("rate", &puzzle.to_string()).1.contains("Needs search"));
}

#[test]
fn clues_are_as_many_as_ordered_or_refused_with_the_cause() {
    let made = &objects("generate --seed 1 --level easy --clues 50", "")[0];
    assert_eq!(
        made["board"]
            .as_str()
            .unwrap()
            .parse::<Board>()
            .unwrap()
            .clue_count(),
        50
    );
    for (options, cause) in [
        ("--clues 16", "22 to 80 clues"),
        ("--clues 40-30", "rising range"),
        ("--clues 30 --symmetry quarter-turn", "symmetry"),
        ("--kind 4x4 --level hard", "are: easy"),
    ] {
        let arguments = Vec::from_iter(["generate"].into_iter().chain(options.split(' ')));
        let refused = crate::run(&arguments, "");
        assert_eq!((refused.status, &*refused.stdout), (2, ""));
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}
