//! What a setter is told between edits.

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry},
    solve,
};
use gridproof_proof::{Blame, Count, Explanation};
use gridproof_variants::{Marking, Variant};

fn caged(board: &Board, row: usize, sum: u32) -> Board {
    let mut variant = Variant::of(board).unwrap();
    variant.add(Marking::cage(
        vec![Cell::new(row, 0), Cell::new(row, 1)],
        Some(sum),
    ));
    variant.applied_to(board)
}

fn blank() -> Board {
    Board::empty(Geometry::square(4).unwrap())
}

#[test]
fn the_edit_that_broke_it_is_blamed_until_it_is_taken_back() {
    let mut blame = Blame::default();
    let mut edit = |board: &Board| {
        blame.note(board, solve::count(board, 1).count > 0);
        blame.breakers(board)
    };
    let (corner, far) = (Cell::new(0, 0), Cell::new(3, 3));
    let sound = caged(&blank(), 0, 3);
    assert_eq!(edit(&sound), None);
    let broken = caged(&sound, 1, 3);
    assert_eq!(edit(&broken), Some((vec![], vec![1])));
    assert_eq!(
        edit(&broken.with(far, Digit::new(1))),
        Some((vec![], vec![1]))
    );
    assert_eq!(
        edit(&sound.with(corner, Digit::new(4))),
        Some((vec![corner], vec![]))
    );
    assert_eq!(edit(&caged(&sound, 0, 9)), Some((vec![], vec![0])));
    assert_eq!(edit(&blank().refilled(|_| Digit::new(1))), None);
    assert_eq!(edit(&sound), None);

    blame.note(&broken, false);
    assert_eq!(blame.before(&broken), Some(&sound));
    assert_eq!(blame.before(&broken.with(far, Digit::new(1))), None);
}

#[test]
fn candidates_and_the_count_follow_each_edit() {
    let (mut board, mut known) = (blank(), Vec::new());
    for (row, sum) in [(0, 3), (2, 5), (0, 4), (1, 4)] {
        board = caged(&board, row, sum);
        let mut told = Explanation::default();
        gridproof_proof::candidates(&board, &known, &mut |part| told.absorb(part));
        let (all, candidates) = (solve::collect(&board, 1000).0, told.candidates.unwrap());
        let digits_at = |cell| DigitSet::from_iter(all.iter().filter_map(|each| each[cell]));
        assert_eq!(
            candidates.found,
            Vec::from_iter(board.shape().cells().map(digits_at))
        );
        assert_eq!(told.count, Some(Count::Exact(all.len() as u64)));
        known = candidates.solutions;
    }
}
