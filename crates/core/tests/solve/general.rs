use std::collections::HashSet;

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry},
    limit,
    rules::{self, Automaton, Breach, Constraint, Relation, Rule, Rules, TooLarge},
    solve::{self, CandidateSearch, Refutation, Search},
    verdict::Status,
};
use gridproof_testkit::boards;

use crate::variants::Variant;

const LIMIT: usize = 300;

fn square(side: usize) -> Board {
    Board::empty(Geometry::square(side).unwrap())
}

fn variants(seed: u64, each: usize) -> impl Iterator<Item = Variant> {
    let jigsaw = "00011 00211 32221 33244 33444".replace(' ', "");
    let jigsaw = Geometry::irregular(jigsaw.bytes().map(|name| name - b'0').collect());
    let kinds = [
        (Geometry::square(4), 15),
        (jigsaw, 21),
        (Geometry::square(6), 27),
        (Geometry::in_threes(3, 6), 8),
        (Geometry::square(9), 48),
        (Geometry::square(12), 72),
    ];
    let mut rng = boards::rng(seed);
    let kinds = kinds.into_iter().cycle().take(6 * each);
    kinds.map(move |(geometry, blanks)| Variant::random(geometry.unwrap(), blanks, &mut rng))
}

fn with_rules(board: &Board, constraints: impl IntoIterator<Item = Constraint>) -> Board {
    let rule = |constraint| Rule {
        name: "rule".to_owned(),
        index: None,
        constraints: vec![constraint],
    };
    let rules = constraints.into_iter().map(rule).collect();
    board.with_rules(Rules::new(rules, "{}".to_owned(), Vec::new()))
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn random_variants_have_the_solutions_that_a_plain_search_finds() {
    let mut statuses = HashSet::new();
    for variant in variants(1, 60) {
        let board = &variant.board;
        let expected = variant.solutions(board, LIMIT);
        let found = solve::collect(board, LIMIT as u64).0;
        assert_eq!(found.len(), expected.len(), "{board} {:?}", board.rules());
        let status = solve::check(board, 2).status;
        assert_eq!(status == Status::Unique, expected.len() == 1);
        assert_eq!(status == Status::Multiple, expected.len() > 1);
        statuses.insert(status);
        if expected.len() < LIMIT {
            assert_eq!(
                HashSet::<_>::from_iter(&found),
                HashSet::from_iter(&expected)
            );
            let digits = |cell| expected.iter().filter_map(|full| full[cell]).collect();
            let digits: Vec<DigitSet> = board.shape().cells().map(digits).collect();
            assert_eq!(solve::true_candidates(board), Some(digits));
        }
    }
    assert_eq!(statuses.len(), Status::ALL.len());
}

#[test]
fn candidates_fill_in_between_their_bounds_and_survive_an_edit() {
    let mut slices = 0;
    for variant in variants(4, 12) {
        let board = &variant.board;
        let clue = board.clues().next().unwrap().0;
        let mut known = Vec::new();
        for board in [&board.with(clue, None), board] {
            let expected = solve::true_candidates(board).unwrap();
            let mut search = CandidateSearch::new(board, &known);
            loop {
                let is_over = search.advance(100);
                let so_far = search.candidates();
                for (cell, &digits) in expected.iter().enumerate() {
                    assert!(so_far.found[cell].is_within(digits));
                    assert!(digits.is_within(so_far.possible[cell]));
                }
                if is_over {
                    break;
                }
                slices += 1;
            }
            let all = search.candidates();
            assert!(all.is_complete && all.found == expected && all.possible == expected);
            (all.count).inspect(|&count| assert_eq!(count, solve::count(board, u64::MAX).count));
            known.clone_from(&all.solutions);
            assert_eq!(
                CandidateSearch::new(board, &known).candidates().found,
                expected
            );
        }
    }
    assert!(slices > 100);
}

#[test]
fn general_constraints_past_their_limits_are_refused() {
    assert_eq!(Automaton::table(16, 6, |_| unreachable!()), Err(TooLarge));
    let remember = |&read: &u64, _, digit| Some(10 * read + u64::from(digit));
    assert_eq!(
        Automaton::unrolled(9, 9, 0, remember, |_| true),
        Err(TooLarge)
    );
    let everything = Constraint::sum(square(25).shape().cells(), 1);
    assert_eq!(
        Constraint::any_of(25, &vec![vec![everything]; 2], &mut 1_000_000),
        Err(TooLarge)
    );
}

#[test]
fn a_choice_too_tangled_to_read_each_cell_once_is_still_kept() {
    let board = square(6);
    let column = |column| (0..6).map(move |row| Cell::new(row, column));
    let sums = |total| Vec::from_iter((0..6).map(|at| Constraint::sum(column(at), total)));
    let by_rows = vec![Constraint::sum(board.shape().cells(), 1)];
    for (total, count) in [(21, 1), (20, 0)] {
        let choice = Constraint::any_of(6, &[by_rows.clone(), sums(total)], &mut 40_000).unwrap();
        assert!(choice.cells().len() > 36);
        let full = Search::new(&board).collect(1).0.remove(0);
        assert_eq!(solve::count(&with_rules(&full, [choice]), 2).count, count);
    }
}

#[test]
fn a_full_board_breaches_exactly_the_rules_that_it_fails() {
    for (seed, variant) in variants(2, 20).enumerate() {
        let unruled = variant.board.with_rules(Rules::default());
        let full = Search::new(&unruled)
            .seed(seed as u64)
            .collect(1)
            .0
            .remove(0);
        let full = full.with_rules(variant.board.rules().clone());
        let places: Vec<usize> = rules::breaches(&full).iter().map(|b| b.rule).collect();
        assert_eq!(places, variant.broken_by(&full));
    }
}

#[test]
fn what_a_refutation_names_has_no_solution() {
    let (mut named, mut given) = (0, 0);
    for variant in variants(3, 150) {
        let board = &variant.board;
        let Refutation::Impossible(used) = Search::new(board).refute().0 else {
            continue;
        };
        let part = used.alone_on(board);
        assert_eq!(
            Search::new(&part).budget(200_000).count(1).count,
            0,
            "{board}"
        );
        named += used.len();
        given += board.clue_count() + board.rules().all().len();
    }
    assert!(named > 0 && 2 * named < given, "{named} of {given}");
}

#[test]
fn a_partly_filled_rule_is_broken_once_nothing_could_mend_it() {
    let rising = Constraint::Pairs {
        pairs: vec![[Cell::new(0, 0), Cell::new(1, 0)]],
        relation: Relation::new(4, |a, b| a < b),
    };
    let puzzle = with_rules(&square(4), [Constraint::sum(cells("r1c1 r1c2"), 4), rising]);
    let typed = |digit| puzzle.with(Cell::new(0, 0), Digit::new(digit));
    assert_eq!(rules::breaches(&typed(3)), []);
    let breach = |rule| Breach {
        rule,
        cells: cells("r1c1"),
    };
    assert_eq!(rules::breaches(&typed(4)), [breach(0), breach(1)]);
    let statuses = [2, 3, 4].map(|digit| solve::check(&typed(digit), 2).status);
    assert_eq!(
        statuses,
        [Status::Unsolvable, Status::Multiple, Status::Invalid]
    );
}

#[test]
fn rules_cross_to_a_worker_whole_and_make_cells_see_each_other() {
    let (apart, other) = (cells("r1c1 r3c3"), cells("r1c1 r4c4"));
    let groups = [apart.clone(), other.clone()].map(|cells| Constraint::Different { cells });
    let board = with_rules(&square(4), groups);
    let board = board.with_rules(board.rules().keeping(|place| place == 0));
    let crossed: Board = postcard::from_bytes(&postcard::to_allocvec(&board).unwrap()).unwrap();
    assert_eq!(crossed.rules().all(), board.rules().all());
    assert_eq!(crossed.rules().decoration(), "{}");
    assert!(crossed.sees(apart[1], apart[0]) && !crossed.sees(other[1], other[0]));
    assert_eq!(crossed.peers(apart[0]).count(), 8);
    assert_eq!(crossed.emptied(), board);
}

#[test]
fn every_size_is_filled_and_a_seed_keeps_its_grid() {
    for side in [4, 7, 10, 16, 20, 25] {
        let empty = square(side);
        let grid = |seed| Search::new(&empty).seed(seed).collect(1).0.remove(0);
        let first = grid(1);
        assert!(first.is_complete() && rules::is_valid(&first));
        assert!(first == grid(1) && first != grid(2));
        assert_eq!(Search::new(&empty).near(&first).collect(1).0, [first]);
    }
}

#[test]
fn a_forbidden_digit_takes_its_share_of_the_solutions() {
    let empty = square(4);
    let search = Search::new(&empty).without(Cell::new(1, 2), Digit::new(3).unwrap());
    assert_eq!(search.count(1_000).count, 288 * 3 / 4);
}

#[test]
fn a_stopped_search_is_undecided() {
    for board in [square(8), square(9)] {
        let mut heard = Vec::new();
        let mut should_stop = |work| {
            heard.push(work);
            heard.len() == 3
        };
        let undecided = limit::until(&mut should_stop, || solve::check(&board, u64::MAX));
        assert!(undecided.is_stopped());
        assert!(undecided.count > 0 && undecided.solution.is_some());
        assert!(heard.len() == 3 && heard.is_sorted());
    }
}

#[test]
fn a_steered_search_of_a_hard_puzzle_agrees_with_the_kernel() {
    let clues = boards::board(
        "1.......2/.9.4...5./..6...7../.5.9.3.../....7..../...85..4./7.....6../.3...9.8./..2.....1",
    );
    let solution = solve::check(&clues, 2).solution.unwrap();
    for (cell, _) in clues.clues().step_by(4) {
        let looser = clues.with(cell, None);
        let expected = solve::collect(&looser, 1_000).0;
        for board in [&clues, &looser] {
            // Denying a digit that no solution has keeps the board from the kernel.
            let (cell, digit) = board.clues().next().unwrap();
            let beside = board.peers(cell).next().unwrap();
            let search = Search::new(board).near(&solution).without(beside, digit);
            let count = search.count(1_000).count;
            assert_eq!(count, solve::count(board, 1_000).count, "{board}");
        }
        if expected.len() < 1_000 {
            let digits = |cell| expected.iter().filter_map(|full| full[cell]).collect();
            let digits: Vec<DigitSet> = looser.shape().cells().map(digits).collect();
            assert_eq!(solve::true_candidates(&looser), Some(digits));
        }
    }
}

#[test]
fn a_complete_board_needs_no_search() {
    let full = Search::new(&square(16)).seed(1).collect(1).0.remove(0);
    let (found, tally) = solve::collect(&full, 2);
    assert_eq!((found, tally.work, tally.finished), (vec![full], 0, true));
}

#[test]
fn cells_short_of_digits_are_found_wherever_they_arise() {
    let odd = |column| Constraint::Allowed {
        cell: Cell::new(0, column),
        digits: DigitSet::from_bits(0x5555_5555),
    };
    let fourteen = with_rules(&square(25), (0..14).map(odd));
    let Refutation::Impossible(used) = Search::new(&fourteen).budget(50_000).refute().0 else {
        panic!("a row of 25 has 13 odd digits");
    };
    assert_eq!(used.rules, Vec::from_iter(0..14));

    // With one cell fewer, each odd digit that is tried in the rest of the row makes a shortage.
    let thirteen = with_rules(&square(25), (0..13).map(odd));
    let ones = thirteen.refilled(|cell| Digit::new(1).filter(|_| cell.column() > 12));
    let search = Search::new(&thirteen).near(&ones).budget(3_000_000);
    assert_eq!(search.count(1).count, 1);
}
