//! Every build of the 9x9 kernel against the reference solver, natively and as WASM in a browser.

use gridproof_core::{
    board::{Board, Geometry, Shape},
    solve::{Search, Tally, kernel, kernel::Kernel},
};
use gridproof_testkit::{boards, reference};
use rand::{Rng as _, seq::SliceRandom as _};

const NO_BUDGET: u64 = u64::MAX;

fn cells(board: &Board) -> [u8; 81] {
    board.to_classic().expect("a 9x9 board")
}

/// The solutions found, sorted, once all builds are seen to agree on them and on every guess.
fn search(board: &Board, limit: u64, budget: u64) -> (Tally, Vec<[u8; 81]>) {
    let cells = cells(board);
    let mut found = Vec::new();
    let search = kernel::search(&cells, limit, budget, &mut |cells| found.push(*cells));
    assert_eq!(search.count, found.len() as u64);
    for build in Kernel::available() {
        let mut also = Vec::new();
        let again = build.search(&cells, limit, budget, &mut |cells| also.push(*cells));
        assert_eq!((again, &also), (search, &found), "{build:?} on {board}");
    }
    found.sort_unstable();
    (search, found)
}

/// Returns the number of solutions, up to `limit`.
fn assert_matches_reference(board: &Board, limit: usize) -> usize {
    let (search, mut found) = search(board, limit as u64, NO_BUDGET);
    assert!(search.finished);
    found.dedup();
    assert_eq!(found.len(), reference::count(board, limit), "{board}");
    for solution in &found {
        assert!(
            reference::completes(&Board::from_classic(solution), board),
            "{board}"
        );
    }
    found.len()
}

/// The puzzle, out of a few, that takes the most guesses.
fn stubborn_puzzle() -> Board {
    let mut rng = boards::rng(1);
    (0..12)
        .map(|_| boards::minimal_puzzle(Shape::CLASSIC, &mut rng))
        .max_by_key(|puzzle| search(puzzle, 2, NO_BUDGET).0.work)
        .unwrap()
}

#[test]
fn the_widest_vector_instructions_are_used() {
    #[cfg(target_arch = "wasm32")]
    assert_eq!(kernel::instruction_set(), "simd128");
    assert_ne!(kernel::instruction_set(), "scalar");
    assert_eq!(
        kernel::instruction_set(),
        Kernel::available()[0].instruction_set()
    );
}

#[test]
fn boards_of_every_verdict_match_the_reference() {
    let mut rng = boards::rng(2);
    let mut seen = [0; 3];
    for _ in 0..400 {
        let count = assert_matches_reference(&boards::any_verdict(Shape::CLASSIC, &mut rng), 40);
        seen[count.min(2)] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 20), "{seen:?}");
}

#[test]
fn minimal_puzzles_and_their_near_misses_match_the_reference() {
    let mut rng = boards::rng(3);
    for _ in 0..8 {
        let puzzle = boards::minimal_puzzle(Shape::CLASSIC, &mut rng);
        assert_eq!(assert_matches_reference(&puzzle, 2), 1);
        for (cell, _) in puzzle.clues().step_by(3) {
            let looser = puzzle.with(cell, None);
            assert!(assert_matches_reference(&looser, 200) > 1);
            for digit in looser.candidates(cell).iter() {
                assert_matches_reference(&looser.with(cell, Some(digit)), 20);
            }
        }
    }
}

#[test]
fn symmetries_keep_the_count() {
    let mut rng = boards::rng(4);
    for _ in 0..30 {
        let board = boards::solvable(Shape::CLASSIC, rng.random_range(26..34), &mut rng);
        let count = search(&board, 3000, NO_BUDGET).0.count;
        assert!(count > 0);
        for _ in 0..4 {
            let disguised = boards::disguised(&board, &mut rng);
            assert_eq!(
                search(&disguised, 3000, NO_BUDGET).0.count,
                count,
                "{disguised}"
            );
        }
    }
}

#[test]
fn two_equal_clues_clash_exactly_when_they_share_a_unit() {
    let shape = Shape::CLASSIC;
    let mut rng = boards::rng(5);
    for (index, first) in shape.cells().enumerate() {
        for second in shape.cells().skip(index + 1) {
            let digit = Some(boards::any_digit(&mut rng));
            let board = Board::empty(boards::in_threes(shape))
                .with(first, digit)
                .with(second, digit);
            let search = kernel::search(&cells(&board), 1, 1000, &mut |_| ());
            assert!(search.finished, "{board}");
            assert_eq!(search.count == 1, reference::is_valid(&board), "{board}");
        }
    }
}

#[test]
fn a_full_board_is_checked_along_its_lines() {
    let full = boards::solved(Shape::CLASSIC, &mut boards::rng(6));
    assert_eq!(search(&full, 2, NO_BUDGET).1, [cells(&full)]);
    // A swap within a box spoils only rows, or only columns.
    for (first, second) in [(0, 1), (0, 9), (40, 41), (71, 80)] {
        let mut swapped = cells(&full);
        swapped.swap(first, second);
        assert_eq!(
            search(&Board::from_classic(&swapped), 2, NO_BUDGET).0.count,
            0
        );
    }
}

#[test]
fn the_empty_board_gives_as_many_solutions_as_asked() {
    let empty = Board::empty(Geometry::CLASSIC);
    for limit in [0, 1, 2, 500] {
        assert_eq!(assert_matches_reference(&empty, limit), limit);
    }
}

#[test]
fn the_budget_stops_the_search_and_says_so() {
    let puzzle = stubborn_puzzle();
    let (whole, _) = search(&puzzle, 2, NO_BUDGET);
    assert!(whole.work > 3);
    assert_eq!(search(&puzzle, 2, whole.work).0, whole);
    for budget in 0..whole.work {
        let (cut, _) = search(&puzzle, 2, budget);
        assert_eq!((cut.work, cut.finished), (budget, false));
    }
}

#[test]
fn the_hasty_search_gives_two_real_solutions_or_leaves_the_board_alone() {
    let mut counts = [0; 3];
    for seed in 0..300 {
        let empty = Board::from_classic(&[0; 81]);
        let full = Search::new(&empty).seed(seed).collect(1).0.remove(0);
        let mut order = Vec::from_iter(full.shape().cells());
        order.shuffle(&mut boards::rng(seed));
        let board = (order[..48].iter()).fold(full, |board, &cell| board.with(cell, None));
        counts[assert_matches_reference(&board, 2)] += 1;
    }
    assert!(counts[1] > 10 && counts[2] > 10, "{counts:?}");
}
