//! Variants. A 4x4 has only 288 grids, so holding each against the validator settles any claim.

use std::{collections::HashSet, sync::LazyLock};

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry, Sheet},
    limit, rules,
    solve::{self, Premises, Probe},
};
use gridproof_proof::{Change, Claim, Fault, Gap, words};
use gridproof_testkit::boards::{self, Rng};
use gridproof_variants::{Kind, Marking, Variant};
use rand::{
    Rng as _,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{explain, only};

static GRIDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let empty = Board::empty(Geometry::square(4).unwrap());
    let grids = empty.shape().cells().fold(vec![empty], |starts, cell| {
        let grown = |start: &Board| {
            Vec::from_iter(
                start
                    .candidates(cell)
                    .iter()
                    .map(|digit| start.with(cell, Some(digit))),
            )
        };
        starts.iter().flat_map(grown).collect()
    });
    assert_eq!(grids.len(), 288);
    grids
});

fn solutions(board: &Board) -> Vec<Board> {
    (GRIDS.iter())
        .filter(|grid| board.clues().all(|(cell, digit)| grid[cell] == Some(digit)))
        .map(|grid| grid.with_rules(board.rules().clone()))
        .filter(rules::is_valid)
        .collect()
}

fn keeping(board: &Board, cells: &[Cell], rules: &[usize]) -> Board {
    only(board, cells).with_rules(board.rules().keeping(|place| rules.contains(&place)))
}

fn leaving_out(board: &Board, cells: &[Cell], rules: &[usize]) -> Board {
    let clues = board.refilled(|cell| board[cell].filter(|_| !cells.contains(&cell)));
    clues.with_rules(board.rules().keeping(|place| !rules.contains(&place)))
}

/// The board less each one of its clues and rules.
fn each_one_less(board: &Board) -> Vec<Board> {
    let clues = board
        .clues()
        .map(|(cell, _)| leaving_out(board, &[cell], &[]));
    let rules = (board.rules().in_force()).map(|(place, _)| leaving_out(board, &[], &[place]));
    clues.chain(rules).collect()
}

fn any_markings(rng: &mut Rng) -> Vec<Marking> {
    let shape = GRIDS[0].shape();
    let mut path = vec![boards::any_cell(shape, rng)];
    for _ in 0..rng.random_range(0..4) {
        let last = path[path.len() - 1];
        let is_next = |cell: &Cell| {
            cell.row()
                .abs_diff(last.row())
                .max(cell.column().abs_diff(last.column()))
                == 1
        };
        path.extend(
            shape
                .cells()
                .filter(is_next)
                .filter(|cell| !path.contains(cell))
                .choose(rng),
        );
    }
    let (kind, number) = (
        Kind::ALL.choose(rng).unwrap(),
        rng.random_range(1..=7).to_string(),
    );
    let typed = if kind.has_value() { &number[..] } else { "" };
    kind.placed(&path, typed, 4).unwrap_or_default()
}

/// Rules of every kind, each with whether it holds on each grid.
static POOL: LazyLock<Vec<(Marking, Vec<bool>)>> = LazyLock::new(|| {
    let rng = &mut boards::rng(0);
    let judged = |marking: Marking| {
        let mut variant = Variant::new(GRIDS[0].geometry().clone());
        variant.add(marking.clone());
        let rules = variant.rules();
        let holds = GRIDS
            .iter()
            .map(|grid| rules::is_valid(&grid.with_rules(rules.clone())));
        (marking, holds.collect())
    };
    let drawn = std::iter::repeat_with(|| any_markings(rng).pop());
    drawn.flatten().take(200).map(judged).collect()
});

/// Seeded puzzles with a number of solutions that is wanted. Each has four rules that hold on the
/// grid that it was made for, and up to `faults` more that need not.
fn puzzles(seed: u64, faults: usize, wanted: fn(usize) -> bool, count: usize) -> Vec<Board> {
    let rng = &mut boards::rng(seed);
    let puzzle = |_| {
        let (grid, [clues, faults]) = (
            rng.random_range(0..GRIDS.len()),
            [3, faults].map(|most| rng.random_range(0..=most)),
        );
        let mut chosen = (POOL.iter().filter(|(_, holds)| holds[grid])).choose_multiple(rng, 4);
        chosen.extend(
            POOL.iter()
                .filter(|(_, holds)| holds.contains(&true))
                .choose_multiple(rng, faults),
        );
        let clues = only(
            &GRIDS[grid],
            &GRIDS[0].shape().cells().choose_multiple(rng, clues),
        );
        let fits = |&at: &usize| {
            chosen.iter().all(|(_, holds)| holds[at])
                && clues
                    .clues()
                    .all(|(cell, digit)| GRIDS[at][cell] == Some(digit))
        };
        // Exemptions aside, this spares lowering the rules of most.
        wanted((0..GRIDS.len()).filter(fits).count()).then_some(())?;
        let mut variant = Variant::new(clues.geometry().clone());
        chosen
            .into_iter()
            .for_each(|(marking, _)| _ = variant.add(marking.clone()));
        Some(variant.applied_to(&clues)).filter(|board| wanted(solutions(board).len()))
    };
    let found: Vec<_> = (0..count * 30).filter_map(puzzle).take(count).collect();
    assert_eq!(found.len(), count);
    found
}

#[test]
fn a_core_has_no_solution_and_nothing_spare() {
    let (mut kinds, mut mixed, mut reasoned) = (HashSet::new(), 0, 0);
    for board in puzzles(1, 2, |count| count == 0, 100) {
        let explanation = explain(&board);
        assert_eq!(explanation.undecided, []);
        let core = explanation.core.unwrap();
        let alone = keeping(&board, &core.cells, &core.rules);
        assert_eq!(solutions(&alone), [], "{board} {:?}", board.rules());
        for less in each_one_less(&alone) {
            assert_ne!(solutions(&less), [], "{board} {core:?}");
        }
        kinds.extend(alone.rules().in_force().map(|(_, rule)| rule.name.clone()));
        mixed += usize::from(!core.cells.is_empty() && !core.rules.is_empty());
        reasoned += usize::from(!core.steps.is_empty());
    }
    assert!(
        kinds.len() >= 15 && mixed >= 15 && reasoned >= 60,
        "{kinds:?} {mixed} {reasoned}"
    );
}

#[test]
fn a_rule_keeps_every_digit_that_it_allows() {
    let mut narrowed = 0;
    for board in puzzles(2, 0, |count| count > 0, 80) {
        let candidates = |cell| board[cell].map_or(board.candidates(cell), DigitSet::of);
        for (place, rule) in board.rules().in_force() {
            let allowed =
                solutions(&board.with_rules(board.rules().keeping(|other| other == place)));
            let unruled = board.with_rules(Default::default());
            let by_units = |cell| board[cell].map_or(unruled.candidates(cell), DigitSet::of);
            for (cell, left) in rule.narrow(board.geometry(), &by_units) {
                assert!(
                    allowed
                        .iter()
                        .all(|grid| left.contains(grid[cell].unwrap())),
                    "{board} {rule:?}"
                );
                narrowed += usize::from(!candidates(cell).is_within(left));
            }
        }
    }
    assert!(narrowed > 100);
}

#[test]
fn a_repair_works_and_nothing_smaller_does() {
    let mut sizes = HashSet::new();
    for board in puzzles(3, 5, |count| count == 0, 60) {
        let repair = explain(&board).repair.unwrap();
        let repaired = leaving_out(&board, &repair.remove, &repair.rules);
        assert!(repair.minimum && !solutions(&repaired).is_empty());
        let cost = |grid: &Board| {
            let overruled = board
                .clues()
                .filter(|&(cell, digit)| grid[cell] != Some(digit));
            overruled.count() + rules::breaches(&grid.with_rules(board.rules().clone())).len()
        };
        let size = repair.remove.len() + repair.rules.len();
        assert_eq!(
            Some(size),
            GRIDS.iter().map(cost).min(),
            "{board} {:?}",
            board.rules()
        );
        if let Some(rules) = repair.rules_left {
            assert_ne!(solutions(&repaired.with_rules(rules)), []);
        }
        sizes.insert(size);
    }
    assert!(sizes.len() > 2);
}

#[test]
fn every_typo_leaves_one_solution_and_no_wrong_sum_is_missed() {
    let mut renumbered = 0;
    let rng = &mut boards::rng(4);
    let mut with_any_cage = |board: Board| {
        let mut variant = Variant::of(&board).unwrap();
        variant.add(Marking::cage(
            vec![cell("r2c2"), cell("r2c3")],
            Some(rng.random_range(3..=7)),
        ));
        variant.applied_to(&board)
    };
    for board in puzzles(4, 0, |count| (1..6).contains(&count), 30) {
        let board = with_any_cage(board);
        let Some(typos) = explain(&board).typos else {
            assert_eq!(solutions(&board).len(), 1);
            continue;
        };
        let listed: Vec<Board> = typos
            .iter()
            .map(|typo| typo.change.applied_to(&board))
            .collect();
        assert!(
            listed.iter().all(|mended| solutions(mended).len() == 1),
            "{board}"
        );
        let variant = Variant::of(&board).unwrap();
        for (place, marking) in variant.markings().iter().enumerate() {
            let is_sum = matches!(
                marking.kind,
                Kind::KillerCage | Kind::LittleKiller | Kind::Sandwich
            );
            for number in (1..=12).filter(|_| is_sum) {
                let mut edited = variant.clone();
                edited.set_numbers(place, vec![number]);
                let mended = edited.applied_to(&board);
                assert_eq!(
                    listed.contains(&mended),
                    solutions(&mended).len() == 1,
                    "{board} {marking:?} {number}"
                );
                renumbered += usize::from(listed.contains(&mended));
            }
        }
    }
    assert!(renumbered > 5, "{renumbered}");
}

#[test]
fn several_solutions_are_described_truly() {
    for board in puzzles(5, 0, |count| count > 1, 30) {
        let (explanation, all) = (explain(&board), solutions(&board));
        let ambiguity = explanation.ambiguity.unwrap();
        assert!(
            ambiguity
                .solutions
                .iter()
                .all(|solution| all.contains(solution))
        );
        assert!(!ambiguity.difference().is_empty());
        for cell in board.shape().cells() {
            assert_eq!(
                ambiguity.candidates_at(cell),
                all.iter().filter_map(|grid| grid[cell]).collect()
            );
        }
        let additions = explanation.additions.unwrap();
        let puzzle = (additions.iter()).fold(board, |puzzle, &(cell, digit)| {
            puzzle.with(cell, Some(digit))
        });
        assert_eq!(solutions(&puzzle).len(), 1);
        assert!(
            additions
                .iter()
                .all(|&(cell, _)| solutions(&puzzle.with(cell, None)).len() > 1)
        );
    }
}

#[test]
fn what_is_spare_is_what_a_puzzle_can_lose() {
    for puzzle in puzzles(6, 0, |count| count == 1, 30) {
        let explanation = explain(&puzzle);
        let can_lose = |cells: &[Cell], rules: &[usize]| {
            solutions(&leaving_out(&puzzle, cells, rules)).len() == 1
        };
        let clues = puzzle
            .clues()
            .map(|(cell, _)| cell)
            .filter(|&cell| can_lose(&[cell], &[]));
        assert_eq!(explanation.redundant, Some(clues.collect()));
        let rules = (0..puzzle.rules().all().len()).filter(|&place| can_lose(&[], &[place]));
        assert_eq!(explanation.redundant_rules.places, Vec::from_iter(rules));
    }
}

#[test]
fn a_forced_digit_needs_all_that_it_names() {
    for puzzle in puzzles(7, 0, |count| count == 1, 30) {
        let solution = solutions(&puzzle).remove(0);
        let open = puzzle.shape().cells().find(|&cell| puzzle[cell].is_none());
        let (cell, all) = (open.unwrap(), Premises::of(&puzzle).iter().collect());
        let (needed, _) = Probe::new(&puzzle).shrink(&puzzle, open.zip(solution[cell]), all);
        let forces =
            |board: &Board| (solutions(board).iter()).all(|grid| grid[cell] == solution[cell]);
        let alone = needed.alone_on(&puzzle);
        assert!(
            forces(&alone) && !each_one_less(&alone).iter().any(forces),
            "{puzzle}"
        );
    }
}

#[test]
fn wherever_a_limit_stops_an_explanation_it_says_so_and_the_rest_is_true() {
    let mut gaps = Vec::new();
    let kinds: [fn(usize) -> bool; 3] = [|count| count == 0, |count| count == 1, |count| count > 1];
    for board in kinds.into_iter().flat_map(|kind| puzzles(9, 2, kind, 5)) {
        let (sheet, check) = (Sheet::new(board.clone()), solve::check(&board, 2));
        let whole = explain(&board);
        for work in [0, 1, 3_000, 9_000, 27_000] {
            let cut = limit::within_work(work, || {
                gridproof_proof::explain_verdict(&sheet, &check, gridproof_variants::EDITOR)
            });
            let admits = |gap| cut.undecided.contains(&gap);
            if let Some(core) = &cut.core {
                let alone = keeping(&board, &core.cells, &core.rules);
                let has_spares =
                    (each_one_less(&alone).iter()).any(|less| solutions(less).is_empty());
                assert!(solutions(&alone).is_empty() && (!has_spares || admits(Gap::Core)));
            }
            match (&cut.repair, &whole.repair) {
                (Some(repair), Some(fewest)) => {
                    assert_ne!(
                        solutions(&leaving_out(&board, &repair.remove, &repair.rules)),
                        []
                    );
                    let [size, least] = [repair, fewest].map(|it| it.remove.len() + it.rules.len());
                    assert!(size == least || !repair.minimum);
                }
                (repair, fewest) => assert!(repair == fewest || admits(Gap::Repair)),
            }
            let [typos, all] = [&cut, &whole].map(|it| it.typos.clone().unwrap_or_default());
            assert!(typos.iter().all(|typo| all.contains(typo)));
            assert!(typos.len() == all.len() || admits(Gap::Typos));
            if let Some(additions) = &cut.additions {
                let add = |puzzle: Board, &(cell, digit): &_| puzzle.with(cell, Some(digit));
                assert_eq!(
                    solutions(&additions.iter().fold(board.clone(), add)).len(),
                    1
                );
            }
            let [digits, all] = [&cut, &whole].map(|it| Some(&it.ambiguity.as_ref()?.candidates));
            assert!(digits == all || admits(Gap::Forced));
            let [spare, all] = [&cut, &whole].map(|it| &it.redundant_rules.places);
            assert!(spare.iter().all(|place| all.contains(place)));
            assert!((spare, &cut.redundant) == (all, &whole.redundant) || admits(Gap::Redundant));
            gaps.extend(cut.undecided);
        }
    }
    for gap in [Gap::Core, Gap::Repair, Gap::Typos, Gap::Add, Gap::Redundant] {
        assert!(gaps.contains(&gap), "{gap:?}");
    }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// A cage on every two cells of a row, the last of them on three, and a few clues.
fn killer(sum_of: impl Fn(usize, u32) -> u32) -> (Board, Board) {
    let solution = boards::solved(Geometry::CLASSIC.shape(), &mut boards::rng(8));
    let mut variant = Variant::new(Geometry::CLASSIC);
    for place in 0..36 {
        let columns = [0..2, 2..4, 4..6, 6..9][place % 4].clone();
        let cells = Vec::from_iter(columns.map(|column| Cell::new(place / 4, column)));
        let sum = cells
            .iter()
            .map(|&cell| u32::from(solution[cell].unwrap().get()))
            .sum();
        variant.add(Marking::cage(cells, Some(sum_of(place, sum))));
    }
    let clues = solution.refilled(|cell| {
        solution[cell].filter(|_| cell.row() != 4 && (cell.row() + cell.column()) % 2 == 0)
    });
    (variant.applied_to(&clues), solution)
}

#[test]
fn a_wrong_sum_is_the_likeliest_typo_of_a_killer() {
    let (right, _) = killer(|_, sum| sum);
    assert_eq!(solve::count(&right, 2).count, 1);
    let (wrong, _) = killer(|place, sum| sum + u32::from(place == 17));
    let explanation = explain(&wrong);
    assert!(explanation.core.unwrap().rules.contains(&17));
    let likeliest = &explanation.typos.unwrap()[0].change;
    assert!(matches!(likeliest, Change::Renumber { rule: 17, .. }));
    assert_eq!(likeliest.applied_to(&wrong), right);
    assert_eq!(explanation.repair.unwrap().rules, [17]);
}

#[test]
fn entries_are_blamed_before_rules() {
    let (puzzle, solution) = killer(|_, sum| sum);
    let (puzzle, entered) = (puzzle.emptied(), [cell("r1c1"), cell("r1c2")]);
    let answer = only(&solution, &entered);
    let wrong = answer.with(
        entered[0],
        answer
            .candidates(entered[0])
            .without(solution[entered[0]].unwrap())
            .first(),
    );
    let review = gridproof_proof::explain(
        &Sheet::answered(puzzle, &wrong).unwrap(),
        gridproof_variants::EDITOR,
    )
    .review
    .unwrap();
    assert_eq!(
        (review.fault, review.wrong.remove.len()),
        (Some(Fault::Entries), 1)
    );
    assert_eq!(review.core.unwrap().rules, [0]);
}

#[test]
fn a_reason_names_the_rule_behind_each_step() {
    let mut variant = Variant::new(Geometry::CLASSIC);
    variant.add(Marking::cage(vec![cell("r1c1"), cell("r1c2")], Some(3)));
    let clues = Board::empty(Geometry::CLASSIC).with(cell("r1c9"), Digit::new(2));
    let core = explain(&variant.applied_to(&clues)).core.unwrap();
    assert_eq!(
        (&core.cells[..], &core.rules[..]),
        (&[cell("r1c9")][..], &[0][..])
    );
    let [step] = &core.steps[..] else {
        panic!("{core:?}")
    };
    assert_eq!(
        (&step.claim, &step.because),
        (&Claim::Unmet { rule: 0 }, &core.cells)
    );
    assert_eq!(
        words::claim(&step.claim, &["The cage".into()]),
        "The cage cannot be met."
    );
}
