//! Clues that no grid can meet, limits on the work, and puzzles that were read in part.

use gridproof_core::{
    board::{Board, Cell, Digit, Sheet, Unread},
    examples, limit, solve,
    verdict::Status,
};
use gridproof_proof::{Count, Explanation, Gap};

use crate::explain;

/// An empty grid with these keys of f-puzzles.
fn variant(side: usize, keys: &str) -> Board {
    let row = format!("[{}]", vec!["{}"; side].join(","));
    let grid = vec![row; side].join(",");
    let puzzle = gridproof_variants::read(&format!(r#"{{"size":{side},"grid":[{grid}],{keys}}}"#));
    puzzle.unwrap().sheet.board()
}

fn sandwich(side: usize, total: usize) -> Board {
    variant(
        side,
        &format!(r#""sandwichsum":[{{"cell":"R3C0","value":"{total}"}}]"#),
    )
}

/// The names of so many cells of a snake that starts in r1c1, less the first few.
fn snake(side: usize, cells: std::ops::Range<usize>) -> String {
    let name = |at: usize| {
        let column = [1 + at % side, side - at % side][at / side % 2];
        format!(r#""R{}C{column}""#, 1 + at / side)
    };
    Vec::from_iter(cells.map(name)).join(",")
}

#[test]
fn a_sandwich_is_refuted_at_once_exactly_if_no_row_has_it() {
    // The digits between 1 and 10 add up to 44, and none is 1.
    for total in 0..=46 {
        let check = limit::within_work(500_000, || solve::check(&sandwich(10, total), 2));
        let is_possible = total <= 44 && total != 1 && total != 43;
        let expected = if is_possible {
            Status::Multiple
        } else {
            Status::Unsolvable
        };
        assert_eq!(check.status, expected, "{total}");
    }
}

#[test]
fn one_impossible_clue_is_explained_at_once() {
    let (circle, shaft) = (snake(12, 0..2), snake(12, 1..27));
    let arrow = variant(
        12,
        &format!(r#""arrow":[{{"cells":[{circle}],"lines":[[{shaft}]]}}]"#),
    );
    for board in [sandwich(12, 66), sandwich(16, 118), arrow] {
        let explanation = limit::within_work(3_000_000, || explain(&board));
        assert_eq!(explanation.undecided, [], "{:?}", board.rules());
        assert_eq!(explanation.core.unwrap().rules, [0]);
    }
}

#[test]
fn a_stopped_count_is_a_lower_bound_and_a_stopped_review_blames_no_one() {
    let (puzzle, mut last) = (sandwich(10, 20), None);
    let mut report = |count| last = Some(count);
    limit::within_work(50_000, || {
        gridproof_proof::count(&puzzle, u64::MAX, &mut report)
    });
    assert!(matches!(last, Some(Count::Capped(1..))), "{last:?}");

    let check = solve::check(&puzzle, 2);
    let other = check.solution.as_ref().unwrap()[Cell::new(9, 9)]
        .unwrap()
        .get()
        % 10
        + 1;
    let answer = puzzle.with(Cell::new(9, 9), Digit::new(other));
    let sheet = Sheet::answered(puzzle, &answer).unwrap();
    let cut = limit::within_work(0, || {
        gridproof_proof::explain_verdict(&sheet, &check, gridproof_variants::EDITOR)
    });
    assert!(cut.review.is_none() && cut.undecided.contains(&Gap::Answer));
    assert_eq!(gridproof_proof::review(&sheet, &check).unwrap().fault, None);
}

#[test]
fn a_partly_read_puzzle_gets_its_proof_and_no_remedy() {
    for status in [Status::Invalid, Status::Unsolvable, Status::Multiple] {
        let board = examples::with_status(status);
        let (whole, partly_read) = (explain(&board), board.with_unread(Unread::Drawings));
        let mut proof = explain(&partly_read);
        let candidates = proof.ambiguity.take().map(|ambiguity| ambiguity.candidates);
        assert_eq!(candidates, whole.ambiguity.map(|it| it.candidates));
        let core = whole.core;
        assert_eq!(
            proof,
            Explanation {
                core,
                ..Explanation::default()
            }
        );
        assert!(explain(&partly_read.taken_as_whole()).typos.is_some());
    }
}
