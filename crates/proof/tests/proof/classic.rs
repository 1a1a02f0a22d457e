//! Boards with 3x3 boxes, checked against the reference solver.

use std::collections::HashSet;

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry, Shape, Sheet, Unit},
    examples, solve,
    verdict::Status,
};
use gridproof_proof::{Change, Claim, Core, Count, Fault};
use gridproof_testkit::{
    boards::{self, board},
    reference,
};
use rand::{Rng, seq::IteratorRandom};

use crate::{explain, only};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn without(board: &Board, cells: &[Cell]) -> Board {
    board.refilled(|cell| board[cell].filter(|_| !cells.contains(&cell)))
}

/// Seeded boards of every shape that have one of these verdicts.
fn boards_with(statuses: &[Status], seed: u64, each: usize) -> Vec<Board> {
    let rng = &mut boards::rng(seed);
    let mut found = Vec::new();
    for shape in boards::fillable_shapes() {
        let drawn = (0..20 * each).map(|_| boards::any_verdict(shape, rng));
        found.extend(
            drawn
                .filter(|board| statuses.contains(&reference::status(board)))
                .take(each),
        );
    }
    assert!(found.len() >= 6 * each);
    found
}

/// Whether a sparse board can be completed. The reference solver may take hours over one, so the
/// fast solver looks for the solution, and the reference checks what it finds.
fn has_checked_solution(board: &Board) -> bool {
    solve::check(board, 2)
        .solution
        .is_some_and(|solution| reference::completes(&solution, board))
}

/// Refutes a sparse board by plain search, trying a cell's digits or a digit's places in a full
/// unit, whichever are fewest.
fn is_refuted(board: &Board) -> bool {
    let shape = board.shape();
    let open: Vec<(Cell, DigitSet)> = shape
        .cells()
        .filter(|&cell| board[cell].is_none())
        .map(|cell| (cell, board.candidates(cell)))
        .collect();
    let mut needs: Vec<Vec<(Cell, Digit)>> = open
        .iter()
        .map(|&(cell, digits)| digits.iter().map(|digit| (cell, digit)).collect())
        .collect();
    for unit in boards::in_threes(shape)
        .units()
        .filter(|unit| boards::in_threes(shape).unit_length(unit.kind()) == 9)
    {
        let held: DigitSet = boards::in_threes(shape)
            .cells_of(unit)
            .filter_map(|cell| board[cell])
            .collect();
        for digit in (DigitSet::up_to(9) - held).iter() {
            let places = open.iter().filter(|(cell, digits)| {
                digits.contains(digit) && boards::in_threes(shape).units_of(*cell).contains(&unit)
            });
            needs.push(places.map(|&(cell, _)| (cell, digit)).collect());
        }
    }
    let fewest = needs.into_iter().min_by_key(Vec::len);
    fewest.is_some_and(|ways| {
        ways.iter()
            .all(|&(cell, digit)| is_refuted(&board.with(cell, Some(digit))))
    })
}

/// Follows a reason with pencil marks, and fails at any step that does not hold.
fn replay(board: &Board, core: &Core) {
    let shape = board.shape();
    let mut grid = only(board, &core.cells);
    let mut struck: Vec<(Cell, Digit)> = Vec::new();
    for (index, step) in core.steps.iter().enumerate() {
        let digits_of = |cell| -> DigitSet {
            let fitting = grid[cell].map_or(grid.candidates(cell), DigitSet::of);
            fitting
                .iter()
                .filter(|&digit| !struck.contains(&(cell, digit)))
                .collect()
        };
        let confined = |digit, unit: Unit, cells: &[Cell]| {
            boards::in_threes(shape).unit_length(unit.kind()) == 9
                && boards::in_threes(shape)
                    .cells_of(unit)
                    .all(|cell| cells.contains(&cell) || !digits_of(cell).contains(digit))
        };
        let within = |cells: &[Cell], unit| {
            cells
                .iter()
                .all(|&cell| boards::in_threes(shape).units_of(cell).contains(&unit))
        };
        let holds = match &step.claim {
            Claim::OnlyDigit { cell, digit } => digits_of(*cell) == DigitSet::of(*digit),
            Claim::OnlyPlace { cell, digit, unit } => confined(*digit, *unit, &[*cell]),
            Claim::Locked {
                digit,
                unit,
                crossing,
                cells,
            } => confined(*digit, *unit, cells) && within(cells, *crossing),
            Claim::Repeat(_) => !reference::is_valid(&grid),
            Claim::Narrowed { .. } | Claim::Unmet { .. } => false,
            Claim::NoDigit { cell } => digits_of(*cell).is_empty(),
            Claim::NoPlace { digit, unit } => confined(*digit, *unit, &[]),
            Claim::TooFewDigits {
                unit,
                cells,
                digits,
            } => {
                let limited = cells
                    .iter()
                    .all(|&cell| (digits_of(cell) - *digits).is_empty());
                limited && within(cells, *unit) && digits.len() < cells.len()
            }
            Claim::TooFewPlaces {
                unit,
                cells,
                digits,
            } => {
                digits.iter().all(|digit| confined(digit, *unit, cells))
                    && cells.len() < digits.len()
            }
        };
        assert!(holds, "{board}: {step:?}");
        let mut ends = false;
        if let Some((cell, digit)) = step.claim.placement() {
            grid.set(cell, Some(digit));
        } else if let Claim::Locked {
            digit,
            crossing,
            cells,
            ..
        } = &step.claim
        {
            let others = boards::in_threes(shape)
                .cells_of(*crossing)
                .filter(|cell| !cells.contains(cell));
            struck.extend(others.map(|cell| (cell, *digit)));
        } else {
            ends = true;
        }
        assert_eq!(ends, index + 1 == core.steps.len(), "{board}: {step:?}");
    }
}

#[test]
fn a_core_has_no_solution_and_no_spare_clue() {
    let mut reasoned = 0;
    let mut unsolvable = boards_with(&[Status::Unsolvable], 1, 12);
    unsolvable.extend(boards_with(&[Status::Invalid], 2, 3));
    for board in &unsolvable {
        let core = explain(board).core.unwrap();
        let alone = only(board, &core.cells);
        assert_eq!(alone.clue_count(), core.cells.len());
        if core.steps.is_empty() {
            assert!(is_refuted(&alone), "{board}");
        } else {
            replay(board, &core);
            reasoned += 1;
        }
        for &cell in &core.cells {
            assert!(
                has_checked_solution(&alone.with(cell, None)),
                "{board}: {cell} is spare"
            );
        }
    }
    assert!(reasoned * 10 > unsolvable.len() * 9);
}

#[test]
fn crowded_cells_and_locked_digits_are_put_into_steps() {
    for notation in [
        "..12...../.451...../......452",
        "4..56..../685.4..3./........2",
        ".2918./....../81.9.2",
        "39..../...13./....../....../21.9.3/93..12",
        "...5.1.../........./........./.5.4....3/782....1./........./........1/8...25.../.258...3.",
    ] {
        let core = explain(&board(notation)).core.unwrap();
        assert!(!core.steps.is_empty(), "{notation}");
        replay(&board(notation), &core);
    }
}

#[test]
fn the_plainest_reason_is_chosen() {
    let core = explain(&board("12345678./........9/........."))
        .core
        .unwrap();
    let claims: Vec<_> = core.steps.iter().map(|step| &step.claim).collect();
    assert!(
        matches!(claims[..], [Claim::NoPlace { digit, .. }] if digit.get() == 9),
        "{claims:?}"
    );
    assert_eq!(core.cells.len(), 7);
}

/// Whether taking away some `size` of the removable cells leaves a solution.
fn has_repair(board: &Board, removable: &[Cell], size: usize) -> bool {
    match size {
        0 => reference::count(board, 1) > 0,
        _ => (0..removable.len()).any(|index| {
            has_repair(
                &board.with(removable[index], None),
                &removable[index + 1..],
                size - 1,
            )
        }),
    }
}

#[test]
fn a_repair_works_and_nothing_smaller_does() {
    let mut sizes = HashSet::new();
    for board in boards_with(&[Status::Unsolvable, Status::Invalid], 3, 14) {
        let repair = explain(&board).repair.unwrap();
        let clues: Vec<Cell> = board.clues().map(|(cell, _)| cell).collect();
        assert!(repair.minimum);
        assert_eq!(
            reference::count(&without(&board, &repair.remove), 1),
            1,
            "{board}"
        );
        assert!(
            !has_repair(&board, &clues, repair.remove.len() - 1),
            "{board}"
        );
        sizes.insert(repair.remove.len());
    }
    assert!(sizes.len() > 1);
}

#[test]
fn repairs_of_small_random_boards_are_the_smallest() {
    let rng = &mut boards::rng(4);
    let mut repaired = 0;
    for _ in 0..25 {
        let board = Board::from_fn(Geometry::in_threes(3, 6).unwrap(), |_| {
            rng.random_ratio(3, 4).then(|| boards::any_digit(rng))
        });
        let repair = explain(&board).repair;
        assert_eq!(
            repair.is_some(),
            reference::count(&board, 1) == 0,
            "{board}"
        );
        let Some(repair) = repair else { continue };
        repaired += 1;
        let clues: Vec<Cell> = board.clues().map(|(cell, _)| cell).collect();
        assert!(repair.minimum && reference::count(&without(&board, &repair.remove), 1) == 1);
        assert!(
            !has_repair(&board, &clues, repair.remove.len() - 1),
            "{board}"
        );
    }
    assert!(repaired >= 20, "only {repaired} boards needed a repair");
}

#[test]
fn a_board_of_noise_gets_a_repair_with_no_spare_removal() {
    let rng = &mut boards::rng(5);
    let board = Board::from_fn(Geometry::CLASSIC, |_| Some(boards::any_digit(rng)));
    let repair = explain(&board).repair.unwrap();
    let repaired = without(&board, &repair.remove);
    assert!(!repair.minimum && has_checked_solution(&repaired));
    for &cell in &repair.remove {
        assert_eq!(reference::count(&repaired.with(cell, board[cell]), 1), 0);
    }
}

#[test]
fn several_solutions_are_described_truly() {
    for board in boards_with(&[Status::Multiple], 6, 5) {
        let explanation = explain(&board);
        let ambiguity = explanation.ambiguity.unwrap();
        assert!(
            ambiguity
                .solutions
                .iter()
                .all(|solution| reference::completes(solution, &board))
        );
        assert!(!ambiguity.difference().is_empty());
        for cell in board.shape().cells().filter(|&cell| board[cell].is_none()) {
            let works = |&digit: &Digit| reference::count(&board.with(cell, Some(digit)), 1) > 0;
            assert_eq!(
                ambiguity.candidates_at(cell),
                Digit::classic().filter(works).collect(),
                "{board} {cell}"
            );
        }

        let additions = explanation.additions.unwrap();
        assert!(additions.iter().all(|&(cell, _)| board[cell].is_none()));
        let puzzle = additions
            .iter()
            .fold(board.clone(), |puzzle, &(cell, digit)| {
                puzzle.with(cell, Some(digit))
            });
        assert_eq!(reference::status(&puzzle), Status::Unique, "{board}");
        for (cell, _) in additions {
            assert_eq!(
                reference::status(&puzzle.with(cell, None)),
                Status::Multiple,
                "{board} {cell}"
            );
        }
    }
}

#[test]
fn an_empty_board_becomes_a_lean_puzzle() {
    let additions = explain(&Board::empty(Geometry::CLASSIC)).additions.unwrap();
    assert!((17..=24).contains(&additions.len()), "{}", additions.len());
}

/// Every board one slip away, found without any of the engine's shortcuts.
fn slips(board: &Board) -> HashSet<Board> {
    let mut boards = HashSet::new();
    for cell in board.shape().cells() {
        boards.extend(
            Digit::classic()
                .map(Some)
                .chain([None])
                .map(|digit| board.with(cell, digit)),
        );
        for next in [
            Cell::new(cell.row() + 1, cell.column()),
            Cell::new(cell.row(), cell.column() + 1),
        ] {
            if board.shape().contains(next) {
                boards.insert(board.with(cell, board[next]).with(next, board[cell]));
            }
        }
    }
    boards
}

#[test]
fn typos_are_exactly_the_slips_that_leave_one_solution() {
    let mut kinds = HashSet::new();
    for board in boards_with(
        &[Status::Invalid, Status::Unsolvable, Status::Multiple],
        7,
        8,
    ) {
        let typos = explain(&board).typos.unwrap();
        let listed: HashSet<Board> = typos
            .iter()
            .map(|typo| typo.change.applied_to(&board))
            .collect();
        let mut expected = slips(&board);
        expected.retain(|slip| reference::count(slip, 2) == 1);
        assert_eq!((typos.len(), listed), (expected.len(), expected), "{board}");
        kinds.extend(
            typos
                .iter()
                .map(|typo| std::mem::discriminant(&typo.change)),
        );
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn the_original_of_a_mistyped_puzzle_is_listed() {
    let rng = &mut boards::rng(8);
    for _ in 0..4 {
        let puzzle = boards::minimal_puzzle(Shape::CLASSIC, rng);
        for slip in 0..8 {
            let (cell, _) = puzzle.clues().choose(rng).unwrap();
            let mistyped = puzzle.with(cell, (slip % 2 == 0).then(|| boards::any_digit(rng)));
            match explain(&mistyped).typos {
                Some(typos) => assert!(
                    typos
                        .iter()
                        .any(|typo| typo.change.applied_to(&mistyped) == puzzle)
                ),
                None => assert_eq!(reference::status(&mistyped), Status::Unique),
            }
        }
    }
}

#[test]
fn a_fix_that_restores_symmetry_comes_first() {
    let puzzle = examples::with_status(Status::Unique);
    let dropped = explain(&puzzle.with(cell("r3c3"), None)).typos.unwrap();
    assert!(matches!(dropped[0].change, Change::Add { cell: at, .. } if at == cell("r3c3")));
    assert!(dropped[0].restores_symmetry && !dropped.last().unwrap().restores_symmetry);

    let shifted = puzzle
        .with(cell("r3c8"), None)
        .with(cell("r3c9"), puzzle[cell("r3c8")]);
    assert_eq!(
        explain(&shifted).typos.unwrap()[0]
            .change
            .applied_to(&shifted),
        puzzle
    );
}

#[test]
fn redundant_clues_are_those_a_puzzle_can_lose() {
    for puzzle in boards_with(&[Status::Unique], 9, 3) {
        let cells = puzzle.clues().map(|(cell, _)| cell);
        let spare = cells.filter(|&cell| reference::count(&puzzle.with(cell, None), 2) == 1);
        assert_eq!(explain(&puzzle).redundant, Some(spare.collect()));
    }
    let minimal = boards::minimal_puzzle(Shape::CLASSIC, &mut boards::rng(9));
    assert_eq!(explain(&minimal).redundant, Some(Vec::new()));
}

#[test]
fn a_long_side_has_no_repair() {
    let valid = explain(&board("1.........../............/............"));
    assert_eq!((valid.core, valid.repair), (Some(Core::default()), None));
    let invalid = explain(&board("1.....1....1/............/............"));
    assert_eq!(
        (invalid.core.unwrap().cells, invalid.repair),
        (vec![cell("r1c1"), cell("r1c7")], None)
    );
}

#[test]
fn a_count_says_whether_it_is_exact() {
    let last = |limit| {
        let mut last = None;
        gridproof_proof::count(&board("123/456/..."), limit, &mut |count| {
            last = Some(count)
        });
        last.unwrap()
    };
    assert_eq!((last(4), last(100)), (Count::Capped(4), Count::Exact(6)));
}

fn solved_example() -> (Board, Board) {
    let puzzle = examples::with_status(Status::Unique);
    let solution = reference::solutions(&puzzle, 1).remove(0);
    (puzzle, solution)
}

#[test]
fn an_answer_is_held_against_its_puzzle() {
    let (puzzle, solution) = solved_example();
    let review = |answer: &Board| {
        gridproof_proof::explain(
            &Sheet::answered(puzzle.clone(), answer).unwrap(),
            gridproof_variants::EDITOR,
        )
        .review
        .unwrap()
    };
    assert_eq!(review(&solution).fault, None);

    let slipped = review(
        &solution
            .with(cell("r1c1"), Digit::new(1))
            .with(cell("r1c3"), Digit::new(2)),
    );
    assert_eq!(slipped.fault, Some(Fault::Entries));
    assert_eq!(
        (slipped.overwritten, slipped.wrong.remove),
        (vec![cell("r1c1")], vec![cell("r1c3")])
    );
    assert!(slipped.core.is_some());

    // A flawless grid is still wrong if it is another puzzle's.
    let foreign = review(&boards::transposed(&solution));
    assert_eq!((foreign.fault, foreign.core), (Some(Fault::Entries), None));
    assert!(foreign.overwritten.len() > 10);
}

#[test]
fn entries_are_repaired_before_clues() {
    let rng = &mut boards::rng(10);
    let mut blamed = 0;
    for puzzle in boards_with(&[Status::Multiple], 10, 6) {
        let mut sheet = Sheet::new(puzzle.clone());
        let entered = puzzle
            .shape()
            .cells()
            .filter(|&cell| puzzle[cell].is_none())
            .choose_multiple(rng, 5);
        for &cell in &entered {
            sheet.set_entry(cell, puzzle.candidates(cell).iter().choose(rng));
        }
        let wrong = gridproof_proof::explain(&sheet, gridproof_variants::EDITOR)
            .review
            .unwrap()
            .wrong
            .remove;
        assert!(wrong.iter().all(|cell| entered.contains(cell)));
        assert_eq!(reference::count(&without(&sheet.board(), &wrong), 1), 1);
        assert!(wrong.is_empty() || !has_repair(&sheet.board(), &entered, wrong.len() - 1));
        blamed += wrong.len();
    }
    assert!(blamed > 20);
}

#[test]
fn a_right_answer_points_to_the_mistyped_clue() {
    let (puzzle, solution) = solved_example();
    let mistyped = examples::with_status(Status::Unsolvable);
    let explanation = gridproof_proof::explain(
        &Sheet::answered(mistyped.clone(), &solution).unwrap(),
        gridproof_variants::EDITOR,
    );
    assert_eq!(explanation.review.unwrap().fault, Some(Fault::Clues));
    assert_eq!(
        explanation.typos.unwrap()[0].change.applied_to(&mistyped),
        puzzle
    );
}

#[test]
fn added_clues_keep_the_entries_right() {
    let rng = &mut boards::rng(11);
    let worked = boards::solvable(Shape::CLASSIC, 30, rng);
    let clues: Vec<Cell> = worked.clues().step_by(2).map(|(cell, _)| cell).collect();
    let mut sheet = Sheet::answered(only(&worked, &clues), &worked).unwrap();
    for (cell, digit) in gridproof_proof::explain(&sheet, gridproof_variants::EDITOR)
        .additions
        .unwrap()
    {
        sheet.set_clue(cell, Some(digit));
    }
    assert_eq!(reference::status(sheet.clues()), Status::Unique);
    assert_eq!(
        gridproof_proof::explain(&sheet, gridproof_variants::EDITOR)
            .review
            .unwrap()
            .fault,
        None
    );
}

#[test]
fn of_equal_repairs_the_likeliest_typo_is_chosen() {
    let mistyped = examples::with_status(Status::Unique).with(cell("r1c5"), Digit::new(4));
    let explanation = explain(&mistyped);
    let (likeliest, _) = explanation.typos.unwrap()[0].change.edits().next().unwrap();
    assert_eq!(explanation.repair.unwrap().remove, [likeliest]);
}
