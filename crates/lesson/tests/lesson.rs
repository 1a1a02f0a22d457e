//! Traces of the textbook algorithms.

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Shape},
    examples, rules, solve,
    verdict::Status,
};
use gridproof_lesson::{
    Algorithm, BoxFormula, CodeLanguage, Ending, LessonState, Listing, Mark, Move, Recording,
    Reply, Request, ScanStep, Search, SearchQuery, Store, Strategy, in_threes,
};
use gridproof_testkit::{boards, reference};

fn every_shape() -> impl Iterator<Item = Shape> {
    (0..100).map(|pairing| Shape::new(3 + pairing / 10 * 3, 3 + pairing % 10 * 3).unwrap())
}

/// Boards of every verdict that a shape can have.
fn seeded_boards() -> Vec<Board> {
    let rng = &mut boards::rng(6);
    let mut seeded = Vec::new();
    for shape in every_shape() {
        if in_threes(shape).is_fillable() {
            seeded.extend((0..30).map(|_| boards::any_verdict(shape, rng)));
            continue;
        }
        let mut board = Board::empty(in_threes(shape));
        for _ in 0..20 {
            let cell = boards::any_cell(shape, rng);
            board.set(cell, board[cell].or(board.candidates(cell).first()));
        }
        let (cell, digit) = board.clues().last().unwrap();
        let peer = in_threes(shape).peers(cell).next().unwrap();
        seeded.extend([board.with(peer, Some(digit)), board]);
    }
    seeded
}

fn moves(board: &Board, strategy: Strategy) -> Vec<Move> {
    let mut search = Search::new(board, strategy);
    std::iter::from_fn(|| search.step()).collect()
}

#[test]
fn validators_end_in_the_engines_verdict_at_a_real_conflict() {
    for board in seeded_boards() {
        let conflicts = rules::conflicts(&board);
        match *gridproof_lesson::scan(&board).last().unwrap() {
            ScanStep::ReturnTrue => assert_eq!(conflicts, [], "{board}"),
            ScanStep::ReturnFalse(cell, hits) => {
                let first_repeat = conflicts.iter().map(|conflict| conflict.cells[1]).min();
                assert_eq!(Some(cell), first_repeat, "{board}");
                let repeats_in = |unit| {
                    conflicts
                        .iter()
                        .any(|found| found.unit == unit && found.cells[1] == cell)
                };
                assert_eq!(
                    hits,
                    board.geometry().units_of(cell).map(repeats_in),
                    "{board}"
                );
            }
            step => panic!("{board} ends in {step:?}"),
        }
    }
}

#[test]
fn the_second_example_fails_in_its_first_box() {
    let steps = gridproof_lesson::scan(&examples::with_status(Status::Invalid));
    let digits = |values: &[u8]| {
        values
            .iter()
            .filter_map(|&value| Digit::new(value))
            .collect::<DigitSet>()
    };
    assert!(steps.contains(&ScanStep::Store(
        Cell::new(2, 1),
        [digits(&[9]), digits(&[3, 9]), digits(&[3, 6, 8, 9])]
    )));
    assert_eq!(
        steps.last(),
        Some(&ScanStep::ReturnFalse(
            Cell::new(2, 2),
            [false, false, true]
        ))
    );
}

#[test]
fn searches_end_in_the_engines_verdict() {
    let mut endings = Vec::new();
    for board in seeded_boards() {
        let expected = match solve::check(&board, 2).status {
            Status::Invalid => Ending::Invalid,
            Status::Unsolvable if board.geometry().is_fillable() => Ending::Exhausted,
            Status::Unsolvable => Ending::SideTooLong,
            Status::Unique | Status::Multiple => Ending::Solved,
            Status::Undecided => unreachable!("the board is bare, and the search unbounded"),
        };
        for strategy in Strategy::ALL {
            let mut search = Search::new(&board, strategy);
            assert_eq!(
                search.run_to(u64::MAX).ending,
                Some(expected),
                "{strategy:?} on {board}"
            );
            let frame = search.frame();
            match expected {
                Ending::Solved => assert!(reference::completes(&frame.board, &board), "{board}"),
                _ => assert_eq!(frame.board, board),
            }
            assert_eq!(frame.visits.iter().sum::<u64>(), frame.tally.placements);
        }
        endings.push(expected);
    }
    for ending in [
        Ending::Solved,
        Ending::Exhausted,
        Ending::Invalid,
        Ending::SideTooLong,
    ] {
        assert!(endings.contains(&ending), "no board ends in {ending:?}");
    }
}

/// The listings' recursion, on a plain board. Returns whether it solved it.
fn recurse(board: &mut Board, strategy: Strategy, placed: &mut Vec<(Cell, Digit)>) -> bool {
    let shape = board.shape();
    let mut open = shape.cells().filter(|&cell| board[cell].is_none());
    let chosen = match strategy {
        Strategy::RowByRow => open.next(),
        _ => open.min_by_key(|&cell| board.candidates(cell).len()),
    };
    let Some(cell) = chosen else { return true };
    let mut options: Vec<_> = board
        .candidates(cell)
        .iter()
        .map(|digit| (cell, digit))
        .collect();
    if strategy == Strategy::Propagation && options.len() > 1 {
        let wanted = (in_threes(shape).units().flat_map(|unit| {
            Digit::classic().map(move |digit| (in_threes(shape).cells_of(unit), digit))
        }))
        .filter(|(cells, digit)| {
            cells.len() == 9 && cells.clone().all(|cell| board[cell] != Some(*digit))
        });
        let mut places = wanted.map(|(cells, digit)| -> Vec<_> {
            let fitting = cells
                .filter(|&cell| board[cell].is_none() && board.candidates(cell).contains(digit));
            fitting.map(|cell| (cell, digit)).collect()
        });
        options = places.find(|places| places.len() < 2).unwrap_or(options);
    }
    options.into_iter().any(|(cell, digit)| {
        board.set(cell, Some(digit));
        placed.push((cell, digit));
        let solved = recurse(board, strategy, placed);
        board.set(cell, board[cell].filter(|_| solved));
        solved
    })
}

#[test]
fn searches_place_what_the_recursive_code_places() {
    let rng = &mut boards::rng(7);
    for shape in boards::fillable_shapes() {
        let samples = (0..8)
            .map(|_| boards::any_verdict(shape, rng))
            .filter(rules::is_valid);
        for board in samples {
            for strategy in Strategy::ALL {
                let mut expected = Vec::new();
                recurse(&mut board.clone(), strategy, &mut expected);
                let placements =
                    moves(&board, strategy)
                        .into_iter()
                        .filter_map(|step| match step {
                            Move::Place(cell, digit, _) => Some((cell, digit)),
                            _ => None,
                        });
                assert_eq!(
                    placements.collect::<Vec<_>>(),
                    expected,
                    "{strategy:?} on {board}"
                );
            }
        }
    }
}

#[test]
fn scrubbing_shows_what_running_from_the_start_shows() {
    let board = examples::with_status(Status::Unique);
    let mut straight = Search::new(&board, Strategy::RowByRow);
    let mut frames = vec![straight.frame()];
    while straight.step().is_some() {
        frames.push(straight.frame());
    }
    let mut recording = Recording::new(&board, Strategy::RowByRow);
    while recording.total().ending.is_none() {
        recording.extend(777);
    }
    for step in (0..frames.len())
        .rev()
        .step_by(37)
        .chain(0..100)
        .chain(2040..2060)
    {
        assert_eq!(recording.frame(step as u64), frames[step], "step {step}");
    }
    assert_eq!(recording.frame(u64::MAX), frames[frames.len() - 1]);

    let depths = recording.depths();
    assert!(depths.steps_per_span > 1);
    let extremes = frames.chunks(depths.steps_per_span as usize).map(|span| {
        let depths = span.iter().map(|frame| frame.tally.depth() as u8);
        (depths.clone().min().unwrap(), depths.max().unwrap())
    });
    assert_eq!(depths.spans, extremes.collect::<Vec<_>>());
}

/// The last cell has no candidate, which a row-by-row search learns only when it gets there.
fn endless_board() -> Board {
    boards::board(&("........./".repeat(4) + "........9/" + &"........./".repeat(3) + "12345678."))
}

#[test]
fn a_hundred_million_steps_keep_a_bounded_number_of_checkpoints() {
    let mut recording = Recording::new(&endless_board(), Strategy::RowByRow);
    recording.extend(100_000_000);
    assert_eq!(recording.total().steps, 100_000_000);
    assert!((512..=1024).contains(&recording.depths().spans.len()));
    let mut straight = Search::new(&endless_board(), Strategy::RowByRow);
    straight.run_to(1_234_567);
    assert_eq!(recording.frame(1_234_567), straight.frame());
}

#[test]
fn the_state_records_in_slices_and_starts_over_on_a_new_board() {
    let mut state = LessonState::default();
    let mut totals = |board: Board, record| {
        let query = SearchQuery {
            board,
            strategy: Strategy::RowByRow,
            step: 5,
            record,
        };
        match state.answer(Request::Search(query)) {
            Reply::Search(report) => report.totals,
            other => panic!("{other:?}"),
        }
    };
    let first = totals(endless_board(), true);
    assert_eq!(
        first.map(|total| total.ending),
        [None, Some(Ending::Exhausted), Some(Ending::Exhausted)]
    );
    assert_eq!(totals(endless_board(), false), first);
    assert_eq!(totals(endless_board(), true)[0].steps, 2 * first[0].steps);
    let example = totals(examples::with_status(Status::Unique), true);
    assert_eq!(example.map(|total| total.placements), [4208, 51, 51]);
}

#[test]
fn every_step_has_its_lines_in_every_language() {
    let rng = &mut boards::rng(8);
    let mut samples = Vec::from(Status::ALL.map(examples::with_status));
    samples.extend((0..6).map(|_| boards::minimal_puzzle(Shape::CLASSIC, rng)));
    let validators = Store::ALL.map(|store| {
        let steps = samples.iter().flat_map(gridproof_lesson::scan);
        (
            Algorithm::Validator(store),
            steps.map(Mark::from).collect::<Vec<_>>(),
        )
    });
    let solvers = Strategy::ALL.map(|strategy| {
        let steps = samples.iter().flat_map(|board| moves(board, strategy));
        (
            Algorithm::Solver(strategy),
            steps.map(Mark::from).collect::<Vec<_>>(),
        )
    });
    let solvability = (Algorithm::Solvability, solvers[0].1.clone());
    for (algorithm, marks) in validators.into_iter().chain(solvers).chain([solvability]) {
        for language in CodeLanguage::ALL {
            let listing = Listing::of(algorithm, language);
            let text = listing.text();
            assert!(
                !["@", "package main", "export"]
                    .iter()
                    .any(|local| text.contains(local)),
                "{text}"
            );
            for &mark in &marks {
                assert!(
                    !listing.lines[listing.lines_of(mark)].is_empty(),
                    "{mark:?} in {text}"
                );
            }
        }
    }
    let python = Listing::of(Algorithm::Validator(Store::Sets), CodeLanguage::Python);
    let lines = python.lines_of(ScanStep::FindBox(Cell::new(0, 0)).into());
    assert_eq!(
        python.lines[lines].concat().trim(),
        "b = (i // 3) * 3 + j // 3"
    );
}

#[test]
fn the_textbook_formula_fails_exactly_past_nine_columns() {
    for shape in every_shape().filter(|shape| shape.rows() <= 9 && shape.columns() <= 15) {
        assert_eq!(BoxFormula::General.false_pair(shape), None);
        let merges = shape.columns() > 9 && shape.rows() > 3;
        assert_eq!(
            BoxFormula::Textbook.false_pair(shape).is_some(),
            merges,
            "{shape:?}"
        );
    }
    for formula in BoxFormula::WRONG {
        assert!(formula.false_pair(Shape::CLASSIC).is_some(), "{formula:?}");
    }
}
