//! A diagnosis in words, for the page and the command. Text between backticks is code.

use gridproof_core::{
    board::{Board, Cell},
    rules,
};
use gridproof_words::verdict;

use super::{
    Code, CodeError, PRINT_LIMIT_IN_MEBIBYTES, SECONDS_PER_BOARD, SECONDS_PER_ORDER, excuses,
};
use crate::{
    BoxFormula,
    CodeLanguage::{self, *},
    Decline, Fault, Finding, Mistake, Output, Painting, Problem,
    words::{self, cell},
};

gridproof_words::catalogue!("src/judge/words.yaml");

pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::TooLong => text().code_too_long(&Code::LIMIT_IN_KIBIBYTES),
        CodeError::NoEntry => text().no_entry(),
        CodeError::Lacks(function) => text().lacks_function(&function),
    }
}

pub fn judged_as(problem: Problem) -> String {
    text().judged_as(&words::problem(problem))
}

pub fn right(boards: usize, as_python2: bool) -> String {
    match as_python2 {
        true => text().right_as_python2(&boards),
        false => text().all_right(&boards),
    }
}

/// The learner's text, to stand between backticks.
fn quotable(value: &str) -> String {
    value.replace('`', "'")
}

pub fn decline(decline: &Decline) -> String {
    let quoted = |fault: &Fault| {
        let line = (fault.line.as_ref()).map_or(String::new(), |(at, _)| text().line(at) + ": ");
        format!("{line}`{}`", quotable(&fault.message))
    };
    match decline {
        Decline::Library(name) => text().lacks(name),
        Decline::Construct(fault) => text().cannot_run_exactly(&quoted(fault)),
        Decline::Signature(signature) => text().needs_signature(signature),
        Decline::OldTool(language, fault) => {
            text().tool_too_old(&excuses::leetcode_version(*language), &quoted(fault))
        }
        Decline::Python2(fault) => text().beyond_python2(&quoted(fault)),
    }
}

pub fn no_outputs(problem: Problem) -> String {
    match problem {
        Problem::SudokuSolver => text().no_outputs_37(),
        _ => text().no_outputs_36(),
    }
}

/// The mistake's name or, without one, the symptom.
pub fn title(finding: &Finding) -> String {
    match (finding.mistake, &finding.output) {
        (Some(mistake), _) => name(mistake),
        (None, Output::Error(_)) => text().crashes(),
        (None, Output::Flood) => text().floods(),
        (None, Output::NotADigit(..)) => text().not_digits(),
        (None, _) => text().wrong_answer(),
    }
}

pub fn name(mistake: Mistake) -> String {
    let text = text();
    match mistake {
        Mistake::NoRowCheck => text.no_row_check(),
        Mistake::NoColumnCheck => text.no_column_check(),
        Mistake::NoBoxCheck => text.no_box_check(),
        Mistake::WrongBoxIndex => text.wrong_box_index(),
        Mistake::SharedSet => text.shared_set(),
        Mistake::DotAsDigit => text.dot_as_digit(),
        Mistake::DigitNine => text.digit_nine(),
        Mistake::LastRow => text.last_row(),
        Mistake::LastColumn => text.last_column(),
        Mistake::DemandsSolvable => text.demands_solvable(),
        Mistake::StateKept => text.state_kept(),
        Mistake::BoardUnchanged => text.board_unchanged(),
        Mistake::OverwritesClues => text.overwrites_clues(),
        Mistake::ForgetsUndo => text.forgets_undo(),
        Mistake::SinglesOnly => text.singles_only(),
        Mistake::TimesOut => text.times_out(),
        Mistake::FractionalDivision => text.fractional_division(),
        Mistake::MissingReturn => text.missing_return(),
        Mistake::OnlyValidates => text.only_validates(),
    }
}

/// What happened on the board.
pub fn evidence(finding: &Finding, language: CodeLanguage) -> Vec<String> {
    let (text, board) = (text(), &finding.case.board);

    let joined = finding
        .joined
        .map(|[one, other]| text.takes_for_one_box(&cell(one), &cell(other)));
    let happened = match &finding.output {
        Output::Valid(_) if joined.is_some() => None,
        Output::Valid(valid) => {
            Some(pair(finding, *valid).unwrap_or_else(|| text.your_answer(valid)))
        }
        Output::Grid(left) => first_wrong_cell(finding, left),
        Output::Nothing => Some(text.returns_nothing()),
        Output::NotADigit(at, value) if value.is_empty() => Some(text.wrote_control(&cell(*at))),
        Output::NotADigit(at, value) => Some(text.wrote_value(&quotable(value), &cell(*at))),
        Output::Other(_) if finding.case.solution().is_some() => Some(text.not_a_grid()),
        Output::Other(value) => Some(text.your_answer(&quotable(value))),
        Output::Error(_) => Some(text.crashed_here()),
        Output::Timeout => Some(text.timed_out(&SECONDS_PER_BOARD, &SECONDS_PER_ORDER)),
        Output::Flood => Some(text.flooded(&PRINT_LIMIT_IN_MEBIBYTES)),
    };
    let has_answered = matches!(
        finding.output,
        Output::Valid(_) | Output::Nothing | Output::Other(_)
    );
    let right = (has_answered && finding.case.solution().is_none()).then(|| {
        let conflicts = rules::conflicts(board);
        let is_true = finding.case.expected == Output::Valid(true);
        let reason = match (conflicts.first(), finding.case.problem) {
            (Some(conflict), _) => verdict::conflict(conflict).to_lowercase(),
            (None, Problem::Solvable) if is_true => text.can_be_completed(),
            (None, Problem::Solvable) => text.cannot_be_completed(),
            (None, _) => verdict::text().no_repeats().to_lowercase(),
        };
        text.right_answer(&is_true, &reason)
    });
    let formula = finding.formula.map(|formula| match (formula, language) {
        (BoxFormula::Textbook, _) => words::textbook_formula_on(board.shape()),
        (_, Python) => text.same_as_formula(&formula.code().replace('/', "//")),
        _ => text.same_as_formula(&formula.code()),
    });
    [joined, happened, right, formula]
        .into_iter()
        .flatten()
        .collect()
}

fn first_wrong_cell(finding: &Finding, left: &Board) -> Option<String> {
    let is_changed = |&(at, digit): &(Cell, _)| left[at] != Some(digit);
    if let Some((at, digit)) = finding.case.board.clues().find(is_changed) {
        return Some(text().changed_clue(&digit, &cell(at)));
    }
    let wrong = wrong_cells(finding);
    let (digit, at) = (finding.case.needed(*wrong.first()?)?, cell(wrong[0]));
    Some(match wrong.len() {
        1 => text().one_wrong_cell(&at, &digit),
        count => text().your_grid(&count, &at, &digit),
    })
}

fn pair(finding: &Finding, accepted: bool) -> Option<String> {
    let [(one, digit), (other, second)] = finding.case.board.clues().collect::<Vec<_>>()[..] else {
        return None;
    };
    (digit == second && finding.mistake != Some(Mistake::StateKept)).then(|| match accepted {
        true => text().misses_pair(&digit, &cell(one), &cell(other)),
        false => text().takes_for_a_clash(&digit, &cell(one), &cell(other)),
    })
}

/// The cells in which a solver's board differs from the solution.
pub fn wrong_cells(finding: &Finding) -> Vec<Cell> {
    let Output::Grid(left) = &finding.output else {
        return Vec::new();
    };
    let is_wrong = |&at: &Cell| left[at] != finding.case.needed(at);
    left.shape().cells().filter(is_wrong).collect()
}

/// What to look for, with code in the learner's language.
pub fn advice(finding: &Finding, language: CodeLanguage) -> Option<String> {
    let text = text();
    let is_solver = finding.case.problem != Problem::ValidSudoku;
    let is_any_shape = finding.case.problem == Problem::Solvable;
    let (yes, no) = (language.truth(true), language.truth(false));
    Some(match (finding.mistake, &finding.output) {
        (Some(Mistake::WrongBoxIndex), _) if is_any_shape => {
            text.wrong_box_index_advice(&match language {
                Python => "(i // 3) * (columns // 3) + j // 3",
                JavaScript | TypeScript => "Math.floor(i / 3) * (columns / 3) + Math.floor(j / 3)",
                _ => "(i / 3) * (columns / 3) + j / 3",
            })
        }
        (Some(Mistake::ForgetsUndo), _) if is_any_shape => {
            text.forgets_undo_advice(&Problem::Solvable.empty_cell(language))
        }
        (Some(Mistake::NoRowCheck | Mistake::NoColumnCheck | Mistake::NoBoxCheck), _)
            if is_any_shape =>
        {
            text.check_the_clues()
        }
        (Some(Mistake::MissingReturn), _) if is_solver => text.missing_return_in_search(&yes, &no),
        (Some(Mistake::TimesOut), _) if !is_solver => text.endless_loop_advice(),
        (Some(mistake), _) => remedy(mistake, language),
        (None, Output::Error(_) | Output::Flood) => return None,
        (None, Output::NotADigit(..)) => text.not_digits_advice(&match language {
            Python => "str(d)",
            JavaScript | TypeScript => "String(d)",
            Java | Cpp => "(char) ('0' + d)",
            Go => "byte('0' + d)",
            Rust => "(b'0' + d as u8) as char",
        }),
        (None, Output::Grid(left)) if *left == finding.case.board => text.unchanged_advice(),
        (None, _) => format!("{} {}", text.no_sure_name(), text.unlisted_advice()),
    })
}

pub fn remedy(mistake: Mistake, language: CodeLanguage) -> String {
    let text = text();
    let (whole, formula) = match language {
        Python => ("i // 3", "(i // 3) * 3 + j // 3"),
        JavaScript | TypeScript => (
            "Math.floor(i / 3)",
            "Math.floor(i / 3) * 3 + Math.floor(j / 3)",
        ),
        _ => ("i / 3", "(i / 3) * 3 + j / 3"),
    };
    let with_idiom =
        |shared, fresh| text.shared_set_advice() + " " + &text.one_set_nine_times(&shared, &fresh);
    match (mistake, language) {
        (Mistake::NoRowCheck | Mistake::NoColumnCheck, _) => text.missing_line_advice(),
        (Mistake::NoBoxCheck, _) => text.no_box_check_advice(&formula),
        (Mistake::WrongBoxIndex, _) => text.wrong_box_index_advice(&formula),
        (Mistake::SharedSet, Python) => with_idiom("[set()] * 9", "[set() for _ in range(9)]"),
        (Mistake::SharedSet, JavaScript | TypeScript) => with_idiom(
            "Array(9).fill(new Set())",
            "Array.from({ length: 9 }, () => new Set())",
        ),
        (Mistake::SharedSet, _) => text.shared_set_advice(),
        (Mistake::DotAsDigit, _) => text.dot_as_digit_advice(),
        (Mistake::DigitNine, _) => text.digit_nine_advice(),
        (Mistake::LastRow | Mistake::LastColumn, _) => text.last_line_advice(&match language {
            Python => "for i in range(9)",
            Rust => "for i in 0..9",
            Go => "for i := 0; i < 9; i++",
            Java | Cpp => "for (int i = 0; i < 9; i++)",
            JavaScript | TypeScript => "for (let i = 0; i < 9; i++)",
        }),
        (Mistake::DemandsSolvable, _) => text.demands_solvable_advice(),
        (Mistake::StateKept, _) => text.state_kept_advice(),
        (Mistake::BoardUnchanged, _) => text.board_unchanged_advice(),
        (Mistake::OverwritesClues, _) => text.overwrites_clues_advice(),
        (Mistake::ForgetsUndo, _) => text.forgets_undo_advice(&"."),
        (Mistake::OnlyValidates, _) => text.only_validates_advice(),
        (Mistake::SinglesOnly, _) => text.singles_only_advice(),
        (Mistake::TimesOut, _) => text.times_out_advice(),
        (Mistake::FractionalDivision, JavaScript | TypeScript) => {
            text.fractional_division_advice(&language.name(), &whole)
        }
        // Pasted outputs do not say their language, and only these keep fractions.
        (Mistake::FractionalDivision, _) => text.fractional_division_advice(&"Python 3", &"i // 3"),
        (Mistake::MissingReturn, _) => text.missing_return_advice(&language.truth(true)),
    }
}

/// It is the learner's text, so backticks mean nothing in it.
pub fn fault(fault: &Fault) -> String {
    let line = match &fault.line {
        None => String::new(),
        Some((number, code)) if code.is_empty() => text().line(number),
        Some((number, code)) => format!("{}: {code}", text().line(number)),
    };
    format!("{}\n{line}", fault.message).trim().to_owned()
}

pub fn painting_caption(painting: &Painting) -> String {
    match painting {
        Painting::Boxes(_) => text().painted_boxes(),
        Painting::SeenFrom(anchor, _) => text().painted_comparisons(&cell(*anchor)),
    }
}
