//! Drawings get their rules from the user, or from prose that the puzzle bears out.

use gridproof_core::{
    board::{Board, Sheet, Unread},
    link::{self, Link},
    solve,
    verdict::Status,
};
use gridproof_variants::{
    Kind, Misfit, Variant,
    drawings::{assign, assumed, groups, without_assumptions},
    read_own_link, words, write,
};
use serde_json::{Value, json};

use crate::{board, invariants, puzzle};

/// The 1 and 3 of r4c6, r4c9, r5c6 and r5c9 are left out, and could change places.
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const BLANKS: [usize; 4] = [32, 35, 41, 44];

fn two_ways(prose: &str, keys: Value) -> Value {
    let mut puzzle = puzzle(9, keys);
    for (at, digit) in SOLUTION
        .chars()
        .enumerate()
        .filter(|it| !BLANKS.contains(&it.0))
    {
        puzzle["grid"][at / 9][at % 9] = json!({"value": digit.to_string(), "given": true});
    }
    puzzle["ruleset"] = format!("Normal sudoku rules apply. {prose}").into();
    puzzle
}

fn names(cells: &str) -> Vec<&str> {
    cells.split(' ').collect()
}

fn line(colour: &str, cells: &str) -> Value {
    json!({"lines": [names(cells)], "outlineC": colour, "width": 0.3})
}

fn circle(colour: &str, cells: &str, value: &str) -> Value {
    json!({"cells": names(cells), "baseC": colour, "outlineC": "#000000", "value": value})
}

fn text(cells: &str, value: &str) -> Value {
    json!({"text": [{"cells": names(cells), "value": value}]})
}

fn purple() -> Value {
    json!({"line": [line("#F067F0", "R4C7 R4C8 R4C9")]})
}

fn shaded(prose: &str) -> Value {
    let mut puzzle = two_ways(prose, json!({}));
    puzzle["grid"][3][5]["c"] = "#A8A8A8".into();
    puzzle
}

/// Each with what is assumed.
pub fn plainly_named() -> Vec<(Value, &'static str)> {
    let white = |cells, value| json!({"circle": [circle("#FFFFFF", cells, value)]});
    let cage = |key: &str, value| json!({key: [{"cells": names("R4C5 R4C6"), "value": value}]});
    let thermo =
        json!({"line": [line("#CCCCCC", "R4C9 R4C8")], "circle": [circle("#CCCCCC", "R4C8", "")]});
    let two_lines = json!({"line": [line("#67F067", "R4C5 R4C6"), line("#FFA600", "R5C5 R5C6")]});
    let mut marked = two_ways(
        "The candidates that are shown are all that a cell can hold.",
        json!({}),
    );
    marked["grid"][3][5]["centerPencilMarks"] = json!([1, 2]);
    let cases = [
        (
            "Purple lines hold consecutive digits, without repeats.",
            purple(),
            "Lines (purple): Renban",
        ),
        (
            "The digits along each snaking purple line form a set of consecutive digits, in any order. \
             For example, 2 4 3 would do. If it has a 1, it has a 2.\nNot all such lines are given.",
            purple(),
            "Lines (purple): Renban",
        ),
        (
            "Neighbours on a green line differ by at least five, and those on an orange line differ by 2.",
            two_lines,
            "Lines (green): Whispers 5; Lines (orange): abs(a - b) == 2",
        ),
        (
            "Digits increase from the bulb.",
            thermo,
            "Lines from a bulb (grey): Thermometer",
        ),
        (
            "A circle shows the product of its two cells.",
            white("R4C5 R4C6", "6"),
            "product(cells) == n",
        ),
        (
            "A circle shows the sum of the cells around it.",
            white("R3C5 R3C6 R4C5 R4C6", "13"),
            "at corners (white): Sum cage 13",
        ),
        (
            "A circle is either the sum or the product of its cells.",
            white("R4C5 R4C6", "7"),
            "product(cells) == n or sum(cells) == n",
        ),
        (
            "Cells with a white dot between them are in the ratio 1:2. Others may be so, or consecutive.",
            white("R4C6 R3C6", ""),
            "Circles between two cells (white)",
        ),
        (
            "Clues are X-sums.",
            text("R4C10", "9"),
            "Numbers outside the grid: X-sum 9",
        ),
        (
            "An outside clue counts the buildings seen.",
            text("R4C10", "5"),
            "Skyscraper 5",
        ),
        (
            "A clue outside is the product of the first three digits.",
            text("R4C10", "24"),
            "product(cells) == n",
        ),
        (
            "Cells joined by a V add up to 5.",
            text("R4C8 R4C9", "V"),
            "Signs between two cells (V): ",
        ),
        (
            "An inequality sign points at the smaller digit.",
            text("R4C8 R4C9", "<"),
            "Greater than",
        ),
        (
            "Cages add up to their totals. Digits do not repeat in a cage.",
            cage("cage", "7"),
            "Cages: Killer cage 7",
        ),
        (
            "The sum of a cage is 1 off from its clue.",
            cage("cage", "6"),
            "abs(sum(cells) - n) == 1",
        ),
        (
            "A cage shows the product of its digits.",
            cage("killercage", "6"),
            "Killer cage: product(cells) == n",
        ),
    ];
    let others = [
        (
            shaded("A grey cell is smaller than its neighbours."),
            "Coloured cells (grey): Minimum",
        ),
        (
            shaded("Shaded cells hold 1, 2 or 9."),
            "Given pencil marks 1 2 9",
        ),
        (
            marked,
            "Marks in the centres of cells: Given pencil marks 1 2",
        ),
    ];
    let cases = cases.map(|(prose, keys, rule)| (two_ways(prose, keys), rule));
    cases.into_iter().chain(others).collect()
}

fn only_solution(board: &Board) -> Option<String> {
    let solution = solve::check(board, 2).into_only_solution()?;
    Some(solution.to_string().replace('/', ""))
}

#[test]
fn what_the_prose_plainly_names_is_assumed_and_said() {
    for (puzzle, rule) in plainly_named() {
        let (board, prose) = (board(&puzzle), &puzzle["ruleset"]);
        let sentence = words::assumed(&board).unwrap_or_default();
        assert!(sentence.contains(rule), "{prose} gave “{sentence}”");
        assert_eq!(only_solution(&board).as_deref(), Some(SOLUTION), "{prose}");
        let is_left = |part: &Unread| matches!(part, Unread::Prose(_) | Unread::CentreMarks);
        assert!(
            board.is_partly_read() && board.unread().iter().all(is_left),
            "{prose}"
        );
        assert!(groups(&board).is_empty());
        invariants::check(&puzzle.to_string());
    }
}

#[test]
fn nothing_is_assumed_of_prose_that_is_not_plain() {
    // In each, the nearest reading would leave one solution.
    for prose in [
        "Purple lines are not renbans.",
        "Purple lines may be renbans.",
        "Green lines are renbans.",
        "Cages are renbans. Lines show nothing.",
        "Each purple line is either a renban or a whisper.",
        "Purple lines are renbans, but one of them is a liar.",
        "Purple lines are renbans, except in row 4.",
        "Purple lines are like renbans, but digits may repeat on them.",
        "Digits on a line are not necessarily consecutive.",
        "Lines follow a secret rule, for example renban.",
        "Purple lines are renbans modulo 9.",
        "Purple lines are cyclic renbans.",
        "If a purple line holds a 5, it is a renban.",
        "Purple lines in the top row are renbans.",
        "Odd digits on a purple line are consecutive.",
        "Purple lines are renbans, and may wrap around.",
        "Purple lines are renbans, or not.",
        "Purple lines are renbans. This holds only inside a box.",
        "Purple lines are pretty (last week they were renbans).",
        "Digits along a purple line form a set of consecutive digits in any order, when it bends.",
    ] {
        let board = board(two_ways(prose, purple()));
        assert_eq!(assumed(&board), [""; 0], "{prose}");
        assert_eq!(solve::check(&board, 2).status, Status::Undecided);
    }
}

#[test]
fn an_enclosed_solution_vouches_for_unknown_words_but_not_for_a_twist() {
    for (prose, count) in [
        ("Purple lines are lovely renbans.", 1),
        ("Purple lines are renbans modulo 9.", 0),
    ] {
        let mut puzzle = two_ways(prose, purple());
        assert_eq!(assumed(&board(puzzle.clone())).len(), 0, "{prose}");
        puzzle["solution"] = SOLUTION.into();
        assert_eq!(assumed(&board(puzzle)).len(), count, "{prose}");
    }
}

#[test]
fn nothing_is_assumed_of_a_rule_that_the_prose_qualifies() {
    let cage = json!({"cage": [{"cells": names("R4C5 R4C6"), "value": "7"}]});
    let green = json!({"line": [line("#67F067", "R4C5 R4C6 R5C7")]});
    let grey = json!({"circle": [circle("#CCCCCC", "R4C6", "")]});
    let white = json!({"circle": [circle("#FFFFFF", "R4C6 R4C7", "")]});
    let sandwich = text("R4C0", "13");
    // Each has a plain sentence that is assumed, and changes to it that must stop that.
    #[rustfmt::skip]
    let cases: [(Value, &str, &str, &[&str]); 7] = [
        (cage.clone(), "Digits in a cage sum to {} number shown.", "the",
            &["at most the", "at least the", "more than the", "half the", "a multiple of the"]),
        (cage, "The sum of a cage{} is shown.", "", &[", where a 5 counts double,"]),
        (green, "Digits {} a green line differ by at least 5.", "along", &["at the ends of", "two cells apart on"]),
        (purple(), "A purple line holds {}consecutive digits.", "", &["at least two "]),
        (grey, "A grey circle is smaller than {}.", "its neighbours",
            &["exactly two neighbours", "its neighbour on the left"]),
        (white, "Digits across a white dot differ by {}.", "1", &["1 or 2"]),
        (sandwich, "An outside clue is the sum of the digits between {}.", "1 and 9", &["2 and 8"]),
    ];
    for (keys, prose, plain, others) in cases {
        let assumed = |part| assumed(&board(two_ways(&prose.replace("{}", part), keys.clone())));
        assert_eq!(assumed(plain).len(), 1, "{prose}");
        for &other in others {
            assert_eq!(assumed(other), [""; 0], "{prose} {other}");
        }
    }
}

#[test]
fn nothing_is_assumed_that_the_puzzle_does_not_bear_out() {
    let renban = "Purple lines are renbans.";
    let mut other_solution = two_ways(renban, purple());
    let swapped = SOLUTION.replace("859761423426853791", "859763421426851793");
    other_solution["solution"] = swapped.into();
    let mut with_a_broken_line = purple();
    with_a_broken_line["line"]
        .as_array_mut()
        .unwrap()
        .push(line("#67F067", "R1C1 R1C2"));
    let killer = json!({"killercage": [{"cells": names("R4C5 R4C6"), "value": "8"}]});
    for puzzle in [
        other_solution,
        two_ways(renban, json!({"line": [line("#F067F0", "R1C2 R1C3")]})),
        two_ways(renban, json!({"line": [line("#F067F0", "R4C5 R4C6")]})),
        two_ways(
            "Purple lines are renbans. Green lines are whispers.",
            with_a_broken_line,
        ),
        two_ways(
            "Digits in a cage do not repeat, and add up to its total.",
            killer,
        ),
    ] {
        let board = board(&puzzle);
        assert_eq!(assumed(&board), [""; 0], "{}", puzzle["ruleset"]);
        assert_eq!(solve::check(&board, 2).status, Status::Undecided);
    }
}

#[test]
fn a_repeat_that_the_enclosed_solution_has_decides_nothing() {
    let mut puzzle = two_ways("This is no Sudoku.", json!({}));
    puzzle["grid"][0][1]["value"] = 5.into();
    for (solution, status) in [
        (SOLUTION.into(), Status::Invalid),
        (SOLUTION.replacen('3', "5", 1), Status::Undecided),
    ] {
        puzzle["solution"] = Value::String(solution);
        assert_eq!(solve::check(&board(&puzzle), 2).status, status);
    }
}

#[test]
fn a_rule_for_the_whole_grid_is_assumed_from_its_words() {
    for (key, prose, name) in [
        (
            "antiknight",
            "Cells a knight's move apart can't hold the same digit.",
            "Anti-knight",
        ),
        ("antiking", "Anti-king rules apply.", "Anti-king"),
        (
            "nonconsecutive",
            "Neighbouring digits are never consecutive.",
            "Non-consecutive",
        ),
    ] {
        let mut clues = solve::check(&board(puzzle(6, json!({key: true}))), 2)
            .solution
            .unwrap();
        let solution = only_solution(&clues);
        for cell in clues.shape().cells() {
            let fewer = clues.with(cell, None);
            clues = if only_solution(&fewer).is_some() {
                fewer
            } else {
                clues
            };
        }
        let mut puzzle: Value = write::json(&Sheet::new(clues.bare()), None)
            .unwrap()
            .parse()
            .unwrap();
        puzzle["ruleset"] = prose.into();
        let board = board(&puzzle);
        assert_eq!(assumed(&board), [format!("Whole grid: {name}")]);
        assert_eq!(only_solution(&board), solution);
    }
}

#[test]
fn an_assumption_travels_in_links_keeps_the_picture_and_can_be_taken_back() {
    for (puzzle, _) in plainly_named() {
        let sheet = Sheet::new(board(&puzzle));
        let Ok(Link::Whole(linked)) = read_own_link(&link::write(&sheet), &|_| None) else {
            panic!("the link is not read");
        };
        assert_eq!(assumed(linked.clues()), assumed(sheet.clues()));

        let mut unnamed = puzzle.clone();
        unnamed["ruleset"] = "There is a rule.".into();
        let (plain, unnamed) = (without_assumptions(linked.clues()), board(unnamed));
        assert_eq!(plain.rules(), unnamed.rules());
        assert_eq!(plain.unread()[1..], unnamed.unread()[1..]);
        let picture = |board| Variant::of(board).unwrap().drawing(&[]);
        assert!(
            picture(sheet.clues()) == picture(&plain)
                || plain.unread().contains(&Unread::CentreMarks)
        );
    }
}

#[test]
fn drawings_that_look_alike_are_one_group_and_get_their_rule_in_one_step() {
    let lines = [
        line("#F067F0", "R4C7 R4C8 R4C9"),
        line("#67F067", "R4C5 R4C6"),
        line("#F067F0", "R1C2 R1C3"),
    ];
    let mut keys = text("R0C1", "9");
    keys["line"] = json!(lines);
    keys["circle"] = json!([circle("#FFFFFF", "R1C1 R1C2", "15")]);
    let mut puzzle = two_ways("", keys);
    puzzle["grid"][3][5]["c"] = "#A8A8A8".into();
    let mut board = board(&puzzle);
    let found = groups(&board)
        .into_iter()
        .map(|it| (it.name, it.count, it.kinds[0]));
    let expected = [
        ("Lines (purple)", 2, Kind::Renban),
        ("Lines (green)", 1, Kind::Whispers),
        ("Circles between two cells (white)", 1, Kind::Difference),
        ("Numbers outside the grid", 1, Kind::Sandwich),
        ("Coloured cells (grey)", 1, Kind::ExtraRegion),
    ];
    assert_eq!(
        Vec::from_iter(found),
        expected.map(|it| (it.0.into(), it.1, it.2))
    );
    assert_eq!(
        assign(&board, 0, Kind::Quadruple, "1"),
        Err(Misfit::Cells(Kind::Quadruple))
    );

    for (kind, typed) in [
        (Kind::Renban, ""),
        (Kind::Whispers, ""),
        (Kind::Expression, "a * b == n"),
        (Kind::NumberedRoom, "4"),
        (Kind::Minimum, ""),
    ] {
        assert!(board.is_partly_read());
        board = assign(&board, 0, kind, typed).unwrap();
    }
    assert_eq!(
        (board.unread(), words::names_of(&board).len()),
        (&[][..], 6)
    );
    assert_eq!(only_solution(&board).as_deref(), Some(SOLUTION));
}

#[test]
fn the_enclosed_solution_and_the_prose_order_the_kinds() {
    let mut puzzle = two_ways("", text("R4C10", "5"));
    puzzle["solution"] = SOLUTION.into();
    let group = &groups(&board(&puzzle))[0];
    assert_eq!((group.kinds[0], group.suggested), (Kind::Skyscraper, None));
    let named = two_ways("Lines are palindromes.", purple());
    assert_eq!(groups(&board(named))[0].suggested, Some(Kind::Palindrome));
}
