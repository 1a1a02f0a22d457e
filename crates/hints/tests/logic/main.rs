//! Whole paths: every step is right, is right for the reason it gives, and the path ends.

mod referee;
mod rule_referee;
mod rules;
mod variants;

use std::collections::BTreeSet;

use gridproof_core::{
    board::{Board, Cell, DigitSet, Geometry, Shape, Sheet, Unread},
    examples, limit, solve,
    verdict::Status,
};
use gridproof_hints::{
    Hint, Level, Obstacle, Path, Rating, Recipe, Symmetry, Target, Technique, generate,
};
use gridproof_testkit::boards;
use referee::Referee;

/// Puzzles made with this engine, each with the rating that Sukaku Explainer gives it when
/// limited to the classic techniques.
const RATED: &str = include_str!("rated.txt");

/// Arto Inkala's puzzle of 2012. Puzzles that need nested chains are too rare to generate.
const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn rated_puzzles() -> impl Iterator<Item = (Board, &'static str)> {
    RATED
        .lines()
        .map(|line| (boards::board(&line[..81]), &line[82..]))
}

/// Walks to the end, checking each step, and returns the hints.
fn walk(board: &Board) -> Vec<Hint> {
    let solution = solve::check(board, 2).solution.unwrap();
    let mut path = Path::new(board).unwrap();
    let hints: Vec<Hint> = std::iter::from_fn(|| path.next_hint()).collect();
    let mut filled = board.clone();
    for hint in &hints {
        assert_eq!(hint.board, filled);
        Referee(hint).check();
        assert!(
            hint.step
                .eliminate
                .iter()
                .all(|gone| solution[gone.cell] != Some(gone.digit)),
            "{hint:?}"
        );
        if let Some(placed) = hint.step.place {
            filled.set(placed.cell, Some(placed.digit));
        }
    }
    assert_eq!(filled, solution);
    hints
}

fn marked(hint: &Hint, clues: &Board) -> Sheet {
    let mut sheet = Sheet::answered(clues.clone(), &hint.board).unwrap();
    for (cell, &digits) in clues.shape().cells().zip(&hint.candidates) {
        sheet.set_marks(cell, digits);
    }
    sheet
}

fn first_hint(sheet: &Sheet) -> Result<Option<Hint>, Obstacle> {
    Path::resume(sheet).map(|mut path| path.next_hint())
}

/// A puzzle's clues, and the hints from its first elimination on.
fn at_first_elimination() -> (Board, Vec<Hint>) {
    let (board, _) = rated_puzzles()
        .find(|&(_, rating)| rating == "4.2")
        .unwrap();
    let hints = walk(&board)
        .into_iter()
        .skip_while(|hint| hint.step.place.is_some())
        .collect();
    (board, hints)
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    for (board, rating) in rated_puzzles() {
        assert_eq!(
            gridproof_hints::rate(&board).unwrap().rating.to_string(),
            rating,
            "{board}"
        );
    }
}

#[test]
fn every_technique_passes_the_referee() {
    let puzzles = rated_puzzles()
        .map(|(board, _)| board)
        .chain([boards::board(NESTED)]);
    let hints = puzzles.flat_map(|board| walk(&board));
    let used: BTreeSet<_> = hints.map(|hint| hint.step.technique).collect();
    let unused = Technique::ALL
        .iter()
        .filter(|technique| !used.contains(technique) && technique.is_on_the_scale());
    // Wherever direct claiming applies, so does something easier.
    assert_eq!(unused.collect::<Vec<_>>(), [&Technique::DirectClaiming]);
}

#[test]
fn new_puzzles_are_solved_by_sound_steps() {
    for index in 0..150 {
        let level = Level::ALL[2 + index as usize % 3];
        let recipe = Recipe {
            target: Target::Level(level),
            symmetry: Symmetry::None,
            seed: 7,
            ..Recipe::default()
        };
        walk(&generate::puzzle(recipe, index).unwrap().board);
    }
}

#[test]
fn rectangles_are_solved_by_sound_steps() {
    let mut rng = boards::rng(7);
    for shape in boards::fillable_shapes().filter(|&shape| shape != Shape::CLASSIC) {
        for _ in 0..25 {
            walk(&boards::minimal_puzzle(shape, &mut rng));
        }
    }
}

/// Singles solve most rectangles, so these were picked for needing more.
#[test]
fn hard_rectangles_are_solved_whichever_way_they_lie() {
    let mut rng = boards::rng(7);
    for notation in [
        "..3.4.5../7...9321./89.17.4../.1...73../5.9.1..7./3.785...4",
        ".5..36..1/8....97../64.1...2./.7.4.3..5/1..6...4./..271..69",
        "..79.23../94..6..1./5..1...62/7....3..1/..84..723/.5.2.148.",
        ".65..9.7./..75..1../.1..2.9.5/8..1...69/.76.982.1/..4.563..",
        ".1..9.6../.8.4.253./32...71../.5..6382./..8.2...1/.729....4",
        ".832....1/4..18.6../1.7.3...4/7..3.5.49/.58.4..7./..9.1...2",
    ] {
        for _ in 0..8 {
            let hints = walk(&boards::disguised(&boards::board(notation), &mut rng));
            assert!(
                hints
                    .iter()
                    .any(|hint| hint.step.rating.level() >= Level::Hard)
            );
        }
    }
}

#[test]
fn a_rating_names_the_classic_technique() {
    let recipe = Recipe {
        target: Target::Technique(Technique::Skyscraper),
        symmetry: Symmetry::None,
        seed: 1,
        ..Recipe::default()
    };
    let rated = gridproof_hints::rate(&generate::puzzle(recipe, 0).unwrap().board).unwrap();
    assert_eq!(
        (rated.rating, rated.technique),
        (Rating(66), Some(Technique::TurbotFish))
    );
    assert!(rated.path.contains(&(Technique::Skyscraper, Rating(66))));
}

#[test]
fn only_a_unique_board_has_a_path() {
    for status in [Status::Invalid, Status::Unsolvable, Status::Multiple] {
        let board = examples::with_status(status);
        assert_eq!(
            gridproof_hints::rate(&board),
            Err(Obstacle::NotUnique(status))
        );
        assert_eq!(
            first_hint(&Sheet::new(board)),
            Err(Obstacle::NotUnique(status))
        );
    }
    assert_eq!(
        gridproof_hints::rate(&Board::empty(Geometry::in_threes(12, 9).unwrap())),
        Err(Obstacle::NotUnique(Status::Unsolvable))
    );
}

#[test]
fn a_full_board_has_no_steps() {
    let full = boards::solved(Shape::CLASSIC, &mut boards::rng(1));
    assert_eq!(gridproof_hints::rate(&full), Ok(Default::default()));
    assert_eq!(first_hint(&Sheet::new(full)), Ok(None));
}

#[test]
fn full_marks_resume_the_path_where_it_was() {
    let (board, hints) = at_first_elimination();
    for hint in hints {
        assert_eq!(first_hint(&marked(&hint, &board)), Ok(Some(hint)));
    }
}

#[test]
fn marks_are_the_candidates_of_the_cells_that_have_some() {
    let (board, hints) = at_first_elimination();
    let solution = solve::check(&board, 2).solution.unwrap();
    let mut sheet = Sheet::answered(board, &hints[0].board).unwrap();
    let gone = &hints[0].step.eliminate;
    let marked = gone[0].cell;
    sheet.set_marks(marked, DigitSet::of(gone[0].digit));
    assert_eq!(first_hint(&sheet), Err(Obstacle::Mistakes(vec![marked])));
    sheet.set_marks(marked, DigitSet::of(solution[marked].unwrap()));
    let hint = first_hint(&sheet).unwrap().unwrap();
    assert!(hint.step.place.is_some());
    assert_eq!(
        hint.candidates[sheet.shape().index_of(marked)],
        sheet.marks(marked)
    );
    for gone in gone {
        sheet.set_marks(
            gone.cell,
            hints[1].candidates[sheet.shape().index_of(gone.cell)],
        );
    }
    assert_eq!(first_hint(&sheet), Ok(Some(hints[1].clone())));
}

#[test]
fn mistakes_stop_the_hint() {
    let (board, hints) = at_first_elimination();
    let solution = solve::check(&board, 2).solution.unwrap();
    let mut sheet = marked(&hints[0], &board);
    let open: Vec<Cell> = board
        .shape()
        .cells()
        .filter(|&cell| sheet.digit(cell).is_none())
        .take(2)
        .collect();
    let wrong = |cell| hints[0].board.candidates(cell) - DigitSet::of(solution[cell].unwrap());
    sheet.set_entry(open[0], wrong(open[0]).first());
    sheet.set_marks(open[1], wrong(open[1]));
    assert_eq!(first_hint(&sheet), Err(Obstacle::Mistakes(open)));
}

#[test]
fn a_limit_ends_a_path_early_and_changes_no_step() {
    let hardest = rated_puzzles().max_by_key(|&(_, rating)| rating).unwrap().0;
    let whole = Vec::from_iter(Path::new(&hardest).unwrap());
    let mut lengths = BTreeSet::new();
    for work in [0, 1, 10_000, 30_000, 90_000] {
        let cut = limit::within_work(work, || Vec::from_iter(Path::new(&hardest).unwrap()));
        assert!(whole.starts_with(&cut));
        lengths.insert(cut.len());
    }
    assert!(lengths.len() > 2, "{lengths:?}");
    let rated = limit::within_work(200_000, || gridproof_hints::rate(&boards::board(NESTED)));
    assert_eq!(rated, Err(Obstacle::NotUnique(Status::Undecided)));
}

#[test]
fn a_partly_read_puzzle_has_a_rating_only_if_it_is_unique() {
    let rate = |status| {
        gridproof_hints::rate(&examples::with_status(status).with_unread(Unread::Drawings))
    };
    assert!(rate(Status::Unique).is_ok());
    assert_eq!(
        rate(Status::Multiple),
        Err(Obstacle::NotUnique(Status::Undecided))
    );
}
