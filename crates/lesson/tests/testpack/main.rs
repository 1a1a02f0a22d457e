//! Test packs: their answers, what they catch, and the mistakes that they name.

mod inquiry;
mod panels;
mod wrong;

use std::{
    collections::{BTreeMap, HashSet},
    sync::{Arc, Mutex, OnceLock},
};

use gridproof_core::{
    board::{Board, Cell},
    rules,
};
use gridproof_lesson::{
    BoxFormula, Case, Finding, Grade, LessonState, Mistake, Output, PackId, Problem, Reply,
    Request, Search, Strategy, pack,
};
use gridproof_testkit::reference;
use wrong::Solution;

const FULL_36: PackId = PackId {
    problem: Problem::ValidSudoku,
    short: false,
    seed: 1,
};
const SHORT_36: PackId = PackId {
    short: true,
    ..FULL_36
};
const SHORT_37: PackId = PackId {
    problem: Problem::SudokuSolver,
    ..SHORT_36
};

fn packs(problem: Problem, seeds: u64) -> impl Iterator<Item = PackId> {
    (0..seeds).flat_map(move |seed| {
        [true, false].map(|short| PackId {
            problem,
            short,
            seed,
        })
    })
}

/// Each pack is made once for all the tests, since a solver's may take seconds.
fn cases(id: PackId) -> Vec<Case> {
    type Pack = Arc<OnceLock<Vec<Case>>>;
    static MADE: Mutex<BTreeMap<String, Pack>> = Mutex::new(BTreeMap::new());
    let pack = Pack::clone(MADE.lock().unwrap().entry(id.to_string()).or_default());
    pack.get_or_init(|| pack::cases(id)).clone()
}

/// As the page asks for it.
fn grade(id: PackId, pasted: &str) -> (PackId, Grade) {
    match LessonState::default().answer(Request::Grade(id, pasted.into())) {
        Reply::Grade(id, grade) => (id, grade),
        other => panic!("{other:?}"),
    }
}

fn literal(board: &Board) -> String {
    let rows: Vec<Vec<String>> = (board.to_string().split('/'))
        .map(|row| row.chars().map(String::from).collect())
        .collect();
    format!("{rows:?}")
}

/// Runs the solution as a test file does, and returns its outputs a line each.
fn run(id: PackId, mut solution: Solution) -> String {
    let mut printed = String::new();
    for case in cases(id) {
        printed += &match solution(&case.board) {
            Output::Valid(valid) => format!("{valid}\n"),
            Output::Grid(grid) => literal(&grid) + "\n",
            Output::Error(_) => "error\n".into(),
            Output::Nothing => "None\n".into(),
            Output::Timeout => return printed + "timeout\n",
            other => panic!("{other:?}"),
        };
    }
    printed
}

fn findings(id: PackId, pasted: &str) -> Vec<Finding> {
    match pack::grade(id.problem, &cases(id), pasted) {
        Grade::Marked {
            findings, wrong, ..
        } => {
            assert_eq!(findings.is_empty(), wrong == 0, "{id}: {pasted}");
            assert!(
                findings
                    .iter()
                    .all(|found| found.output != found.case.expected)
            );
            findings
        }
        other => panic!("{id}: {other:?}"),
    }
}

fn named(id: PackId, pasted: &str) -> Vec<Option<Mistake>> {
    findings(id, pasted)
        .iter()
        .map(|found| found.mistake)
        .collect()
}

/// The numbers of the solutions whose outputs get no name. All are caught, and no name is false.
fn unnamed(id: PackId, solutions: Vec<(Mistake, Solution)>) -> Vec<usize> {
    let mut unnamed = Vec::new();
    for (number, (mistake, solution)) in solutions.into_iter().enumerate() {
        match named(id, &run(id, solution))[..] {
            [None] => unnamed.push(number),
            ref names => assert_eq!(names, [Some(mistake)], "solution {number} on {id}"),
        }
    }
    unnamed
}

#[test]
fn every_wrong_validator_is_caught_and_named_where_its_outputs_tell() {
    for id in packs(Problem::ValidSudoku, 6) {
        assert_eq!(named(id, &run(id, wrong::right_validator())), []);
        // Many slips reject every clue.
        assert_eq!(unnamed(id, wrong::validators()), [12], "{id}");
    }
}

#[test]
fn every_wrong_solver_is_caught_and_named_where_its_outputs_tell() {
    for id in packs(Problem::SudokuSolver, 2) {
        assert_eq!(named(id, &run(id, wrong::right_solver())), []);
        // Boards that come back unchanged, or full of repeats, have many causes.
        assert_eq!(unnamed(id, wrong::solvers()), [2, 3, 6], "{id}");
    }
}

#[test]
fn eight_boards_catch_boxes_that_are_read_from_the_wrong_cells() {
    type Reading = fn([usize; 4]) -> (usize, usize);
    let readings: [(Reading, _); 3] = [
        (|[band, _, i, j]| (band * 3 + i, j), None),
        (|[_, stack, i, j]| (i, stack * 3 + j), None),
        (
            |[band, stack, i, j]| (band + i, stack + j),
            Some(Mistake::WrongBoxIndex),
        ),
    ];
    for (id, (reading, name)) in (0..6)
        .map(|seed| PackId { seed, ..SHORT_36 })
        .flat_map(|id| readings.map(|it| (id, it)))
    {
        let mut lines = wrong::skipping(|_, _, _, kind| kind == "box");
        let solution = Box::new(move |board: &Board| {
            let is_sound = |at: usize| {
                let cells = (0..9).map(|slot| reading([at / 3, at % 3, slot / 3, slot % 3]));
                let mut seen = HashSet::new();
                cells
                    .filter_map(|(i, j)| board[Cell::new(i, j)])
                    .all(|digit| seen.insert(digit))
            };
            Output::Valid(lines(board) == Output::Valid(true) && (0..9).all(is_sound))
        });
        assert_eq!(named(id, &run(id, solution)), [name], "{id}");
    }
}

#[test]
fn boards_for_is_solvable_have_every_shape_and_the_reference_solvers_answers() {
    for id in packs(Problem::Solvable, 2) {
        let cases = cases(id);
        for case in &cases {
            let is_solvable = reference::is_valid(&case.board)
                && !reference::solutions(&case.board, 1).is_empty();
            assert_eq!(case.expected, Output::Valid(is_solvable), "{}", case.board);
        }
        let empty_shapes = cases
            .iter()
            .filter(|case| case.board.clue_count() == 0)
            .count();
        assert!(
            if id.short {
                cases.len() == 8
            } else {
                empty_shapes == 9
            },
            "{id}: {empty_shapes}"
        );
        let validates = Box::new(|board: &Board| Output::Valid(reference::is_valid(board)));
        assert_eq!(
            named(id, &run(id, validates)),
            [Some(Mistake::OnlyValidates)]
        );
    }
}

#[test]
fn a_report_of_a_pack_that_has_changed_is_not_graded() {
    let report = format!("Gridproof pack 36-short-1\n{}", "true ".repeat(8));
    assert_eq!(grade(SHORT_36, &report).1, Grade::Outdated);
}

#[test]
fn each_board_catches_the_mistake_that_it_claims() {
    for id in packs(Problem::ValidSudoku, 3) {
        let cases = crate::cases(id);
        let mut solutions = wrong::validators();
        solutions.push((Mistake::LastColumn, wrong::skipping(|_, j, _, _| j == 8)));
        solutions.push((
            Mistake::WrongBoxIndex,
            wrong::with_box_index(|i, j| i * 3 + j),
        ));
        let mut unproven: HashSet<_> = (0..cases.len()).collect();
        for (mistake, mut solution) in solutions {
            for (at, case) in cases.iter().enumerate() {
                if solution(&case.board) != case.expected && case.catches == mistake {
                    unproven.remove(&at);
                }
            }
        }
        assert_eq!(unproven, HashSet::new(), "{id}");
    }
}

#[test]
fn answers_agree_with_the_reference_solver() {
    for id in packs(Problem::ValidSudoku, 3).chain(packs(Problem::SudokuSolver, 2)) {
        for case in cases(id) {
            match case.expected {
                Output::Grid(solution) => {
                    assert_eq!(reference::solutions(&case.board, 2), [solution])
                }
                expected => assert_eq!(expected, Output::Valid(reference::is_valid(&case.board))),
            }
        }
    }
}

#[test]
fn every_cell_and_digit_takes_part_in_each_kind_of_lone_conflict() {
    for seed in 0..5 {
        let (mut cells, mut digits) = (HashSet::new(), HashSet::new());
        for case in cases(PackId { seed, ..FULL_36 }) {
            if let [lone] = &rules::conflicts(&case.board)[..] {
                cells.extend(lone.cells.iter().map(|&cell| (lone.unit.kind(), cell)));
                digits.insert((lone.unit.kind(), lone.digit));
            }
        }
        assert_eq!((cells.len(), digits.len()), (3 * 81, 3 * 9));
    }
}

#[test]
fn an_unlisted_slip_gets_its_smallest_board_and_no_false_name() {
    let found = findings(
        FULL_36,
        &run(FULL_36, wrong::skipping(|i, j, _, _| (i, j) == (4, 4))),
    );
    assert_eq!(
        (
            found.len(),
            found[0].mistake,
            found[0].case.board.clue_count()
        ),
        (1, None, 2)
    );
    for constant in ["true ", "false "] {
        assert_eq!(
            named(FULL_36, &constant.repeat(cases(FULL_36).len())),
            [None]
        );
    }
}

#[test]
fn the_full_pack_names_several_mistakes_partial_ones_and_the_formula() {
    use Mistake::*;
    for (solution, expected) in [
        (
            wrong::skipping(|_, _, _, kind| kind != "row"),
            &[NoBoxCheck, NoColumnCheck][..],
        ),
        (
            wrong::skipping(|i, j, _, _| i == 8 || j == 8),
            &[LastRow, LastColumn],
        ),
        (
            wrong::skipping(|_, _, d, kind| d == 9 || kind == "box"),
            &[NoBoxCheck, DigitNine],
        ),
        (
            wrong::skipping(|i, _, _, kind| i == 8 && kind == "column"),
            &[LastRow],
        ),
        (
            wrong::skipping(|i, j, _, kind| i / 3 != j / 3 && kind == "box"),
            &[],
        ),
    ] {
        let names = named(FULL_36, &run(FULL_36, solution));
        assert!(!names.is_empty());
        assert_eq!(Vec::from_iter(names.into_iter().flatten()), expected);
    }
    let found = findings(
        FULL_36,
        &run(FULL_36, wrong::with_box_index(|i, j| i / 3 + j / 3)),
    );
    assert_eq!(
        (found[0].formula, found[0].case.board.clue_count()),
        (Some(BoxFormula::Sum), 2)
    );
}

#[test]
fn outputs_are_read_however_they_were_copied() {
    let outputs = [true, true, true, true, true, true, false, false];
    let panel = |labels: [&str; 3]| -> String {
        let [input, output, expected] = labels;
        let cases = crate::cases(SHORT_36).into_iter().zip(outputs);
        cases
            .map(|(case, got)| {
                let right = case.expected == Output::Valid(true);
                format!(
                    "{input}\nboard =\n{}\n{output}\n{got}\n{expected}\n{right}\n",
                    literal(&case.board)
                )
            })
            .collect()
    };
    for pasted in [
        format!("{outputs:?}"),
        "\u{feff}True\r\nTrue\r\nTrue\r\nTrue\r\nTrue\r\nTrue\r\nFalse\r\nFalse.\r\n".into(),
        "1 1 1 1 1 1 0 0".into(),
        "1. true 2. true 3. true 4. true 5. true 6. true 7. false 8. false".into(),
        outputs
            .iter()
            .zip(1..)
            .map(|(got, number)| format!("Case {number}: {got}\n"))
            .collect(),
        format!("Output\n{outputs:?}\nExpected\ntrue true true true false false false false"),
        panel(["Input", "Output", "Expected"]),
        panel(["输入", "输出", "预期结果"]),
    ] {
        assert_eq!(
            named(SHORT_36, &pasted),
            [Some(Mistake::NoBoxCheck)],
            "{pasted}"
        );
    }
}

#[test]
fn grids_are_read_however_they_were_printed() {
    let layouts: [fn(usize, &Board, &Board) -> String; 5] = [
        |number, _, grid| format!("{number}. {}\n", literal(grid)),
        |number, _, grid| format!("Case {number}: {}\r\n", literal(grid).replace('"', "'")),
        |_, _, grid| grid.to_string().replace('/', "\n") + "\n\n",
        |_, puzzle, grid| {
            format!(
                "Input\nboard =\n{}\nOutput\n{}\nExpected\n{1}\n",
                literal(puzzle),
                literal(grid)
            )
        },
        |number, puzzle, grid| {
            let cells = grid.to_string().replace('/', "");
            format!(
                "Board {number} (times-out): output {cells} WRONG, expected {cells} for {puzzle}\n"
            )
        },
    ];
    for layout in layouts {
        let (_, mut singles_only) = wrong::solvers().remove(0);
        let print = |(case, number): (Case, usize)| match singles_only(&case.board) {
            Output::Grid(grid) => layout(number, &case.board, &grid),
            other => panic!("{other:?}"),
        };
        let pasted: String = cases(SHORT_37).into_iter().zip(1..).map(print).collect();
        assert_eq!(
            named(SHORT_37, &pasted),
            [Some(Mistake::SinglesOnly)],
            "{pasted}"
        );
    }
}

#[test]
fn a_report_is_graded_against_the_pack_that_it_last_names() {
    let other = PackId {
        seed: 99,
        ..SHORT_37
    };
    let pasted = format!(
        "Gridproof pack 36-full-3\ntrue\nGridproof pack {other}\n{}",
        run(other, wrong::right_solver())
    );
    assert_eq!(
        grade(FULL_36, &pasted),
        (
            other,
            Grade::Marked {
                wrong: 0,
                total: 8,
                findings: Vec::new()
            }
        )
    );
}

#[test]
fn outputs_that_do_not_pair_up_with_the_boards_are_not_guessed_at() {
    let miscounted = |found, next| Grade::Miscounted {
        found,
        total: 8,
        next,
    };
    assert_eq!(grade(SHORT_36, "hello").1, miscounted(0, None));
    assert_eq!(grade(SHORT_36, &"true ".repeat(9)).1, miscounted(9, None));
    assert_eq!(
        grade(SHORT_36, "true true").1,
        miscounted(2, Some(cases(SHORT_36).remove(2)))
    );
    assert_eq!(
        grade(SHORT_36, &" ".repeat((16 << 20) + 1)).1,
        Grade::TooLong {
            limit_in_mebibytes: 16
        }
    );
}

#[test]
fn a_run_that_ends_in_a_crash_is_graded_up_to_there() {
    for (pasted, crashed_on) in [
        ("error", 0),
        ("true error", 1),
        ("true true Runtime Error", 2),
    ] {
        let found = findings(SHORT_36, pasted).remove(0);
        assert_eq!(
            (found.mistake, found.case),
            (None, cases(SHORT_36).remove(crashed_on))
        );
    }
}

#[test]
fn outputs_of_nothing_are_a_missing_return() {
    for nothing in ["None", "null", "undefined"] {
        let pasted = format!("{nothing}\n").repeat(4) + "false false false false";
        assert_eq!(named(SHORT_36, &pasted), [Some(Mistake::MissingReturn)]);
    }
}

#[test]
fn a_run_that_stops_at_the_slow_board_has_timed_out() {
    let solved = run(SHORT_37, wrong::right_solver());
    let all_but_the_last = solved.trim_end().rsplit_once('\n').unwrap().0;
    for pasted in [
        all_but_the_last.into(),
        format!("{all_but_the_last}\nTime Limit Exceeded"),
    ] {
        assert_eq!(named(SHORT_37, &pasted), [Some(Mistake::TimesOut)]);
    }
}

#[test]
fn the_slow_board_is_slow_only_row_by_row() {
    for seed in 0..2 {
        let board = cases(PackId { seed, ..SHORT_37 }).pop().unwrap().board;
        assert_eq!(
            Search::new(&board, Strategy::RowByRow)
                .run_to(50_000_000)
                .ending,
            None
        );
        assert!(
            Search::new(&board, Strategy::FewestCandidates)
                .run_to(10_000)
                .ending
                .is_some()
        );
    }
}
