//! What the Play panel says, draws and writes, on every step of real puzzles.

mod claims;

use std::{collections::BTreeSet, sync::LazyLock};

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Operation, Pen, Sheet},
    examples, solve,
    verdict::Status,
};
use gridproof_hints::{
    Candidate, Hint, Level, Path, Reason, Technique, drawing, mistakes,
    mistakes::Mistake,
    moves,
    words::{Teller, idea, link_by_link, outcome, technique, where_to_look, why},
};
use gridproof_picture::{Overlay, Role, Tint};
use gridproof_testkit::{boards, reference};

/// Generated puzzles that between them give every kind of reason.
const PUZZLES: &str = include_str!("puzzles.txt");

struct Case {
    hint: Hint,
    solution: Board,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut rng = boards::rng(7);
    let shaped = boards::fillable_shapes().map(|shape| boards::minimal_puzzle(shape, &mut rng));
    (PUZZLES.lines().map(boards::board).chain(shaped))
        .flat_map(|puzzle| {
            let solution = solution_of(&puzzle);
            let (teller, mut path) = (Teller::new(&puzzle), Path::new(&puzzle).unwrap());
            std::iter::from_fn(move || path.next_hint()).map(move |hint| Case {
                hint: teller.tell(hint),
                solution: solution.clone(),
            })
        })
        .collect()
});

fn solution_of(puzzle: &Board) -> Board {
    let solution = solve::check(puzzle, 2).solution.unwrap();
    assert!(reference::completes(&solution, puzzle));
    solution
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().map(digit).collect()
}

fn example() -> (Sheet, Board) {
    let puzzle = examples::with_status(Status::Unique);
    (Sheet::new(puzzle.clone()), solution_of(&puzzle))
}

fn words(sentence: &str) -> Vec<&str> {
    (sentence.split(|symbol: char| !symbol.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect()
}

fn cells_named(sentence: &str) -> Vec<Cell> {
    (words(sentence).iter().filter_map(|word| word.parse().ok())).collect()
}

/// The numbers that do not count a row, a column or a box.
fn digits_named(sentence: &str) -> DigitSet {
    (words(sentence).windows(2))
        .filter(|pair| !["row", "column", "box"].contains(&pair[0]))
        .filter_map(|pair| Digit::new(pair[1].parse().ok()?))
        .collect()
}

fn with_role(overlay: &Overlay, wanted: Role) -> Vec<Candidate> {
    (overlay.candidates.iter())
        .filter(|(.., role)| *role == wanted)
        .map(|&(cell, digit, _)| Candidate { cell, digit })
        .collect()
}

fn drawn(hint: &Hint) -> Overlay {
    drawing::step(hint, &Sheet::new(hint.board.clone()))
}

#[test]
fn the_puzzles_use_nearly_every_technique_and_each_is_named_as_in_the_command() {
    let used: BTreeSet<_> = CASES.iter().map(|case| case.hint.step.technique).collect();
    let unused = (Technique::ALL.iter()).filter(|at| !used.contains(at) && at.is_on_the_scale());
    // These are worded as Direct Pointing and Dynamic Forcing Chain are.
    let rare = [
        Technique::DirectClaiming,
        Technique::DynamicForcingChainPlus,
        Technique::NestedForcingChain,
    ];
    assert_eq!(Vec::from_iter(unused.copied()), rare);
    for &each in Technique::ALL {
        assert_eq!(technique(each), each.name());
        assert!(idea(each).ends_with('.') && cells_named(&idea(each)).is_empty());
    }
}

#[test]
fn an_outcome_reads_back_as_exactly_what_the_step_does() {
    for Case { hint, solution } in CASES.iter() {
        let said = outcome(&hint.step);
        let mut read = Vec::new();
        for sentence in said.split_terminator('.') {
            for cell in cells_named(sentence) {
                for digit in digits_named(sentence).iter() {
                    assert_eq!(
                        solution[cell] == Some(digit),
                        sentence.starts_with("Place"),
                        "{said}"
                    );
                    read.push(Candidate { cell, digit });
                }
            }
        }
        read.sort();
        assert_eq!(
            read,
            [hint.step.place.as_slice(), &hint.step.eliminate].concat(),
            "{said}"
        );
    }
}

/// Reads each kind of claim that a sentence can make, and tries it on the position or the solution.
#[test]
fn every_claim_in_a_reason_is_true() {
    let mut unmet: BTreeSet<_> = claims::READERS.iter().map(|(phrase, _)| phrase).collect();
    for case in CASES.iter() {
        let reason = why(&case.hint.step, &[]);
        for sentence in reason.split_terminator('.').map(str::trim) {
            let (phrase, is_true) = (claims::READERS.iter())
                .find(|(phrase, _)| sentence.contains(phrase))
                .unwrap_or_else(|| panic!("no reader for: {sentence}"));
            assert!(is_true(sentence, case), "{sentence}\n{}", case.hint.board);
            unmet.remove(phrase);
        }
    }
    assert_eq!(unmet, BTreeSet::new());
}

#[test]
fn a_reason_names_only_cells_that_the_drawing_picks_out() {
    for Case { hint, .. } in CASES.iter() {
        let (overlay, reason) = (drawn(hint), why(&hint.step, &[]));
        for named in cells_named(&reason) {
            let is_tinted = overlay.tint(named).is_some_and(|tint| tint != Tint::Area);
            let is_badged = (overlay.candidates.iter())
                .any(|&(cell, _, role)| cell == named && role != Role::Plain);
            assert!(is_tinted || is_badged, "{named} in: {reason}");
        }
        assert_eq!(overlay.caption, format!("{reason} {}", outcome(&hint.step)));
    }
}

#[test]
fn a_drawing_strikes_out_and_places_just_what_the_step_does() {
    for Case { hint, solution } in CASES.iter() {
        let (overlay, step) = (drawn(hint), &hint.step);
        let struck = match &step.reason {
            Reason::Direct { ruled_out, .. } => ruled_out,
            _ => &step.eliminate,
        };
        assert_eq!(&with_role(&overlay, Role::Eliminate), struck, "{step:?}");
        assert!(
            struck
                .iter()
                .all(|lost| solution[lost.cell] != Some(lost.digit))
        );
        let ghosts = (overlay.ghosts.iter()).map(|&(cell, digit)| Candidate { cell, digit });
        let placed: BTreeSet<_> = ghosts.chain(with_role(&overlay, Role::Place)).collect();
        assert_eq!(placed, step.place.into_iter().collect(), "{step:?}");
        for &(cell, digit, _) in &overlay.candidates {
            assert!(hint.board[cell].is_none() && hint.board.candidates(cell).contains(digit));
        }
        for (cell, digit) in overlay.links.iter().flat_map(|link| [link.from, link.to]) {
            let is_badge = |&(at, shown, role): &(_, _, _)| {
                (at, shown) == (cell, digit) && role != Role::Plain
            };
            assert!(
                overlay.candidates.iter().any(is_badge) && overlay.ghost(cell).is_none(),
                "{step:?}"
            );
        }
        assert!(
            overlay
                .tints
                .iter()
                .all(|&(cell, _)| hint.board.shape().contains(cell))
        );
    }
}

#[test]
fn a_hidden_single_shows_why_each_other_cell_is_out() {
    for Case { hint, .. } in CASES.iter() {
        let (Reason::HiddenSingle { unit }, Some(placed)) = (&hint.step.reason, hint.step.place)
        else {
            continue;
        };
        let (overlay, board) = (drawn(hint), &hint.board);
        for rival in (board.geometry().cells_of(*unit))
            .filter(|&cell| cell != placed.cell && board[cell].is_none())
        {
            let is_blocked = (board.geometry().peers(rival)).any(|peer| {
                board[peer] == Some(placed.digit) && overlay.tint(peer) == Some(Tint::Focus)
            });
            let shows_candidates = overlay.candidates.iter().any(|&(cell, ..)| cell == rival);
            assert!(is_blocked || shows_candidates, "{rival} in {board}");
        }
    }
}

#[test]
fn a_nudge_gives_no_digit_away() {
    for Case { hint, .. } in CASES.iter() {
        let (overlay, said) = (drawing::nudge(hint), where_to_look(&hint.step, &[]));
        assert!(
            overlay.ghosts.is_empty() && overlay.candidates.is_empty() && overlay.links.is_empty()
        );
        assert!(
            hint.step.place.is_none() || digits_named(&said).is_empty(),
            "{said}"
        );
        assert!(
            cells_named(&said)
                .iter()
                .all(|&cell| overlay.tint(cell).is_some()),
            "{said}"
        );
    }
}

#[test]
fn a_chain_is_spelled_out_along_its_arrows() {
    for Case { hint, .. } in CASES.iter() {
        let cases = link_by_link(&hint.step);
        if matches!(hint.step.reason, Reason::Wing { .. }) || hint.step.links().is_empty() {
            assert!(cases.is_empty());
            continue;
        }
        assert!(
            cases
                .iter()
                .all(|links| links[0].starts_with("Suppose that"))
        );
        let all = cases.concat();
        for link in hint.step.links().iter().filter(|link| link.strong) {
            let fact = format!("{} is {}", link.to.0, link.to.1);
            assert!(
                all.iter().any(|sentence| sentence.contains(&fact)),
                "{fact} in {all:?}"
            );
        }
    }
}

#[test]
fn a_later_step_is_drawn_over_the_digits_that_lead_to_it() {
    let (sheet, solution) = example();
    let mut path = Path::resume(&sheet).unwrap();
    let last = std::iter::from_fn(|| path.next_hint()).last().unwrap();
    let ghosts: BTreeSet<_> = drawing::step(&last, &sheet).ghosts.into_iter().collect();
    assert_eq!(
        Vec::from_iter(ghosts),
        Overlay::of_solution(sheet.clues(), &solution).ghosts
    );
}

#[test]
fn applying_hint_after_hint_solves_the_puzzle_whatever_the_marks() {
    let unmarked: fn(&mut Sheet, &Board) = |_, _| {};
    let filled: fn(&mut Sheet, &Board) = |sheet, _| sheet.apply(&Operation::FillCandidates);
    let jotted: fn(&mut Sheet, &Board) = |sheet, solution| {
        for cell in moves::open_cells(&sheet.clone()).step_by(7) {
            sheet.set_marks(
                cell,
                [solution[cell].unwrap(), digit(5)].into_iter().collect(),
            );
        }
    };
    // Forcing chains are slow to find again at every hint, and add no new kind of move.
    let is_quick =
        |puzzle: &Board| gridproof_hints::rate(puzzle).unwrap().rating.level() < Level::Extreme;
    for puzzle in PUZZLES.lines().map(boards::board).filter(is_quick) {
        let solution = solution_of(&puzzle);
        for mark in [unmarked, filled, jotted] {
            let mut sheet = Sheet::new(puzzle.clone());
            mark(&mut sheet, &solution);
            while let Some(hint) = Path::resume(&sheet).unwrap().next_hint() {
                let before = sheet.clone();
                for Candidate { cell, digit } in
                    with_role(&drawing::step(&hint, &sheet), Role::Plain)
                {
                    assert!(sheet.marks(cell).contains(digit), "{cell} of {puzzle}");
                }
                moves::of(&hint).iter().for_each(|each| sheet.apply(each));
                assert!(
                    sheet != before && moves::is_made(&sheet, &hint.step),
                    "{puzzle}: {:?}",
                    hint.step
                );
                assert_eq!(mistakes::find(&sheet, &solution), []);
            }
            assert_eq!((sheet.board(), sheet.clues()), (solution.clone(), &puzzle));
        }
    }
}

#[test]
fn corner_notes_are_no_mistake_and_change_no_hint() {
    let (mut sheet, solution) = example();
    let first_hint = |sheet: &Sheet| Path::resume(sheet).unwrap().next_hint();
    let unnoted = first_hint(&sheet);
    let everywhere = moves::open_cells(&sheet).collect();
    sheet.apply(&Operation::Write(Pen::Corner, everywhere, digit(7)));
    for _ in 0..2 {
        assert_eq!(mistakes::find(&sheet, &solution), []);
        assert_eq!(first_hint(&sheet), unnoted);
        sheet.apply(&Operation::FillCandidates);
    }
}

#[test]
fn filling_candidates_keeps_the_marks_that_are_there() {
    let (mut sheet, _) = example();
    sheet.set_marks(cell("r1c3"), digits(&[2, 4, 5]));
    sheet.apply(&Operation::FillCandidates);
    assert_eq!(sheet.marks(cell("r1c3")), digits(&[2, 4]));
    assert_eq!(sheet.marks(cell("r1c4")), digits(&[2, 6]));
    assert_eq!(sheet.marks(cell("r1c1")), DigitSet::EMPTY);
}

#[test]
fn marks_that_lack_the_digit_are_a_sure_mistake_only_when_all_are_marked() {
    let (mut sheet, solution) = example();
    sheet.set_marks(cell("r1c3"), digits(&[1, 2]));
    assert_eq!(
        mistakes::find(&sheet, &solution),
        [Mistake::ShortMarks(cell("r1c3"))]
    );
    sheet.apply(&Operation::FillCandidates);
    let lost = Mistake::LostCandidate(cell("r1c3"));
    assert_eq!(mistakes::find(&sheet, &solution), [lost]);
    sheet.apply(&lost.mend());
    assert_eq!(sheet.marks(cell("r1c3")), digits(&[1, 2, 4]));
}

#[test]
fn a_wrong_entry_is_named_alone_and_erasing_it_gives_its_digit_back_to_the_marks() {
    let (mut start, solution) = example();
    start.set_locked(true);
    start.apply(&Operation::FillCandidates);
    for cell in moves::open_cells(&start) {
        for wrong in (start.marks(cell).iter()).filter(|&digit| Some(digit) != solution[cell]) {
            let mut sheet = start.clone();
            sheet.apply(&Operation::Entry(cell, Some(wrong)));
            assert_eq!(
                mistakes::find(&sheet, &solution),
                [Mistake::WrongEntry(cell, wrong)]
            );
            sheet.apply(&Mistake::WrongEntry(cell, wrong).mend());
            assert_eq!(sheet, start);
        }
    }
}

#[test]
fn erasing_a_wrong_entry_adds_no_marks_to_a_sheet_without_them() {
    let (mut start, _) = example();
    start.set_locked(true);
    for name in ["r1c3", "r1c1"] {
        let mut sheet = start.clone();
        sheet.apply(&Operation::Entry(cell(name), Some(digit(1))));
        sheet.apply(&Mistake::WrongEntry(cell(name), digit(1)).mend());
        assert_eq!(sheet, start);
    }
}
