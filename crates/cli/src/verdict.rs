//! Verdicts and grades as text for people.

use gridproof_core::{
    board::{Board, Cell},
    verdict::{Check, Status},
};
use gridproof_formats::words::leetcode_36;
use gridproof_sudoku::{Grade, internal::Judged};
use gridproof_words::verdict::{self as words, list};

use crate::stream::Out;

/// What came with the board is judged first, so that no verdict on the puzzle is taken for its.
pub fn describe_record(out: &mut Out, judged: &Judged, limit: u64) {
    let (record, verdict) = (judged.record, &judged.verdict);
    out.heading(record);
    if let Some(score) = judged.score.as_ref().filter(|_| record.answer.is_some()) {
        let result = match score.result {
            Grade::Incomplete => "right so far, but incomplete",
            result => result.as_str(),
        };
        let detail = answer_detail(judged);
        out.line(format!("The answer that came with it is {result}. {detail}").trim_end());
        out.line("The puzzle by itself:");
    } else if let Some(claim) = record.claim() {
        out.line(leetcode_36(claim, verdict));
    }
    describe(out, &record.board, verdict, limit);
    let is_asked = record.is_integer_array || !record.board.geometry().is_classic();
    if is_asked
        && record.board.is_plain()
        && !record.board.is_partly_read()
        && !verdict.is_stopped()
    {
        out.line(format_args!("isSolvable answers {}.", verdict.count > 0));
    }
}

/// Why an answer has its result. It is empty where the result says it all.
pub fn answer_detail(judged: &Judged) -> String {
    let (record, verdict) = (judged.record, &judged.verdict);
    let (Some(answer), Some(score)) = (&record.answer, &judged.score) else {
        return (record.claim()).map_or(String::new(), |claim| leetcode_36(claim, verdict));
    };
    let (changed, entered): (Vec<Cell>, Vec<Cell>) =
        (score.cells.iter()).partition(|&&cell| record.board[cell].is_some());
    let is_empty = |&cell: &Cell| answer[cell].or(record.board[cell]).is_none();
    let reason = match score.result {
        Grade::Incomplete => {
            let empty = answer.shape().cells().filter(is_empty).count();
            Some(format!("Empty cells: {empty}."))
        }
        Grade::Wrong if matches!(verdict.status, Status::Invalid | Status::Unsolvable) => {
            Some("The puzzle has no solution, so no answer can be right.".to_owned())
        }
        Grade::Undecided => Some(undecided(verdict)),
        _ => None,
    };
    let sentences = [
        (!changed.is_empty()).then(|| format!("Clues changed: {}.", list(changed))),
        (!entered.is_empty()).then(|| format!("Faulty cells: {}.", list(entered))),
        reason,
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Why a puzzle gets no hint or level.
pub fn not_unique(check: &Check) -> String {
    match check.status {
        Status::Undecided => undecided(check),
        status => format!(
            "{}. Hints and levels need exactly one solution: `gridproof explain` shows what is wrong.",
            words::status(status)
        ),
    }
}

fn undecided(check: &Check) -> String {
    let cause = match check.as_read {
        Some(_) => "what was not read may be a rule. If it is none, use --as-read",
        None => "the time limit ended the search",
    };
    format!("Undecided: {cause}.")
}

/// The verdict on a board whose solutions were counted up to `limit`.
pub fn describe(out: &mut Out, board: &Board, check: &Check, limit: u64) {
    if check.status == Status::Undecided {
        out.line(undecided(check));
    }
    if check.is_stopped() {
        out.line(format_args!("Solutions found by then: {}.", check.count));
    } else {
        if board.is_partly_read() {
            out.line("By the rules that were read:");
        }
        describe_validity(out, board, check);
        let status = words::status(check.by_rules_read());
        match (check.by_rules_read(), check.count) {
            (Status::Unsolvable, _) => out.line(format_args!("{status}.")),
            (Status::Unique, _) => out.line(format_args!("{status}:")),
            (Status::Multiple, count) => out.line(match count {
                _ if count < limit => format!("{count} solutions. One of them:"),
                2 => format!("{status}. One of them:"),
                _ => format!("At least {count} solutions. One of them:"),
            }),
            _ => {}
        }
    }
    (check.solution.iter()).for_each(|solution| out.grid(solution));
    let notes = [
        words::side_too_long(board),
        check.enclosed.map(words::enclosed),
    ];
    notes.iter().flatten().for_each(|note| out.line(note));
}

fn describe_validity(out: &mut Out, board: &Board, check: &Check) {
    let is_valid = check.by_rules_read() != Status::Invalid;
    let validity = match is_valid {
        true => words::text().no_repeats(),
        false => words::status(Status::Invalid),
    };
    if board.is_plain() && board.geometry().is_classic() && !board.is_partly_read() {
        out.line(format_args!("{validity}: LeetCode 36 answers {is_valid}."));
    } else if is_valid || !check.conflicts.is_empty() {
        out.line(format_args!("{validity}."));
    }
    for conflict in &check.conflicts {
        let (repeat, cells) = (words::conflict(conflict), list(&conflict.cells));
        out.indented(format_args!("{repeat}: {cells}"));
    }
    if !is_valid {
        for broken in gridproof_variants::words::broken(board) {
            out.line(format_args!("{broken}."));
        }
    }
}
