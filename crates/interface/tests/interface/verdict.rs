use gridproof_core::{
    answer::{self, Answer},
    board::{Board, Cell, Digit, Sheet, Unread},
    examples, solve,
    verdict::Status,
};
use gridproof_interface::verdict::{Pending, Tone, Verdict};

/// As the page asks its workers.
fn verdict(sheet: &Sheet) -> Verdict {
    let check = |board: &Board| Ok(solve::check(board, 2));
    let has_entries = sheet.entries().clue_count() > 0;
    let with_entries = has_entries.then(|| check(&sheet.board().taken_as_whole()));
    Verdict::new(sheet.clues(), check(sheet.clues()), with_entries)
}

fn headlines(sheet: &Sheet, is_mid_game: bool) -> [String; 2] {
    let facts = verdict(sheet).facts(sheet, is_mid_game);
    facts.map(|fact| fact.headline)
}

/// In r1c3, where the solution has 4, nothing repeats a 1, and a 5 repeats in the row.
fn with_entry(clues: Board, digit: u8) -> Sheet {
    let mut sheet = Sheet::new(clues);
    sheet.set_entry(Cell::new(0, 2), Digit::new(digit));
    sheet
}

fn partly_read(status: Status) -> Board {
    examples::with_status(status).with_unread(Unread::Drawings)
}

#[test]
fn a_wrong_answer_leads_but_a_game_does_not_betray_it() {
    let sheet = with_entry(examples::with_status(Status::Unique), 1);
    let judged = ["One entry is wrong", "Exactly one solution"];
    assert_eq!(headlines(&sheet, false), judged);
    assert_eq!(headlines(&sheet, true), ["No repeats", "Cells left: 50"]);
}

#[test]
fn only_a_finished_answer_is_wrong_as_a_whole() {
    let headline = |sheet: &Sheet| headlines(sheet, false)[0].clone();
    let clues = examples::with_status(Status::Unique);
    let mut partial = with_entry(clues.clone(), 1);
    partial.set_entry(Cell::new(0, 3), Digit::new(6));
    assert_eq!(headline(&partial), "One entry is wrong");
    partial.set_entry(Cell::new(0, 3), Digit::new(2));
    assert_eq!(headline(&partial), "2 entries are wrong");
    let open = with_entry(examples::with_status(Status::Multiple), 5);
    assert_eq!(headline(&open), "At least one entry is wrong");
    let solution = solve::check(&clues, 2).solution.unwrap();
    let finished = Sheet::answered(clues, &solution.with(Cell::new(0, 2), Digit::new(1)));
    assert_eq!(headline(&finished.unwrap()), "The answer is wrong");
}

#[test]
fn a_result_that_unread_parts_may_change_says_so_and_blames_nothing() {
    for status in [Status::Multiple, Status::Unsolvable] {
        let sheet = Sheet::new(partly_read(status));
        let [validity, solutions] = verdict(&sheet).facts(&sheet, false);
        assert_eq!(verdict(&sheet).status(), Some(Status::Undecided));
        assert_eq!(validity.leetcode_36, None);
        assert_eq!(solutions.tone, Tone::Open);
        assert_eq!(solutions.scope.unwrap(), "By the rules that were read");
        let whole = Sheet::new(sheet.clues().taken_as_whole());
        assert_eq!(verdict(&whole).status(), Some(status));
        assert_eq!(headlines(&whole, false), headlines(&sheet, false));
    }
}

#[test]
fn answers_are_judged_as_the_command_judges_them() {
    for status in Status::ALL {
        for clues in [examples::with_status(status), partly_read(status)] {
            for digit in [1, 4, 5] {
                let sheet = with_entry(clues.clone(), digit);
                let expected = answer::judge(&clues, &sheet.board());
                assert_eq!(
                    verdict(&sheet).answer(&sheet),
                    Some(expected),
                    "{status:?} {digit}"
                );
            }
        }
    }
}

#[test]
fn entries_decide_no_undecided_puzzle_unless_they_repeat_in_a_line() {
    let clues = partly_read(Status::Multiple);
    let completion = solve::check(&clues, 2).solution.unwrap();
    let complete = Sheet::answered(clues.clone(), &completion).unwrap();
    assert_eq!(verdict(&complete).status(), Some(Status::Undecided));
    assert_eq!(
        verdict(&complete).answer(&complete),
        Some(Answer::Undecided)
    );
    assert_eq!(
        verdict(&with_entry(clues, 5)).status(),
        Some(Status::Invalid)
    );
}

#[test]
fn a_game_whose_rules_did_not_load_says_so() {
    let sheet = Sheet::new(partly_read(Status::Unique));
    let verdict = Verdict::new(sheet.clues(), Err(Pending::RulesFailed), None);
    let [_, solutions] = verdict.facts(&sheet, true);
    assert!(solutions.headline.contains("did not load") && !solutions.is_minor);
}

#[test]
fn leetcode_36_is_named_only_on_a_9x9_and_is_solvable_on_any_board_in_threes() {
    let values = |board: Board| {
        let sheet = Sheet::new(board);
        let [validity, solutions] = verdict(&sheet).facts(&sheet, false);
        (validity.leetcode_36, solutions.is_solvable)
    };
    assert_eq!(
        values(examples::with_status(Status::Unsolvable)),
        (Some(true), Some(false))
    );
    assert_eq!(values("123/456/7..".parse().unwrap()), (None, Some(true)));
    assert_eq!(values("123/456/7.7".parse().unwrap()), (None, Some(false)));
}

#[test]
fn what_rests_on_a_doubtful_cell_is_not_stated_as_fact() {
    let puzzle = examples::with_status(Status::Unique);
    let tones = |sheet: &Sheet, doubtful: &str| {
        let mut sheet = sheet.clone();
        sheet.set_doubt(doubtful.parse().unwrap(), true);
        verdict(&sheet).facts(&sheet, false).map(|fact| fact.tone)
    };
    assert_eq!(tones(&Sheet::new(puzzle.clone()), "r1c1"), [Tone::Open; 2]);
    let repeated = Sheet::new(with_entry(puzzle.clone(), 5).board());
    assert_eq!(tones(&repeated, "r1c3"), [Tone::Open; 2]);
    assert_eq!(tones(&repeated, "r9c9"), [Tone::Bad; 2]);

    let mut wrong = with_entry(puzzle, 1);
    wrong.set_entry(Cell::new(0, 3), Digit::new(6));
    assert_eq!(tones(&wrong, "r1c1"), [Tone::Open; 2]);
    assert_eq!(tones(&wrong, "r1c3"), [Tone::Open, Tone::Good]);
    assert_eq!(tones(&wrong, "r1c4"), [Tone::Bad, Tone::Good]);
}
