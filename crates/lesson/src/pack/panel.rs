//! Reads LeetCode's panel for a run that gave no output: a compile error, a crash or a timeout.

use gridproof_core::solve;

use super::outputs;
use crate::{Case, Diagnosis, Fault, Mistake, Output, Problem, naming::Trial};

const COMPILE_ERROR: &[&str] = &["compile error", "编译出错", "编译错误"];
const RUNTIME_ERROR: &[&str] = &["runtime error", "执行出错"];
const TIMEOUT: &[&str] = &["time limit exceeded", "超出时间限制"];
const LAST_INPUT: &[&str] = &["last executed input", "最后执行的输入"];

/// `problem` serves if the panel names neither function.
pub fn read(pasted: &str, problem: Problem) -> Option<Diagnosis> {
    if let Some((_, report)) = split(pasted, COMPILE_ERROR) {
        return Some(Diagnosis::Unloadable(fault(report)));
    }
    let (head, input) = split(pasted, LAST_INPUT).unwrap_or((pasted, ""));
    let is_named = |problem: &Problem| problem.spellings().iter().any(|name| head.contains(name));
    let named = Problem::ALL.into_iter().find(is_named);
    let case = case(input, named.unwrap_or(problem));
    if split(head, TIMEOUT).is_some() {
        let trial = Trial::new(case?, Output::Timeout);
        return Some(trial.finding(Some(Mistake::TimesOut)).into());
    }
    let (before, report) =
        split(head, RUNTIME_ERROR).or((!input.is_empty()).then_some(("", head)))?;
    let fault = fault(report);
    match case {
        Some(case) => {
            let trial = Trial::new(case, Output::Error(fault.clone()));
            Some(trial.finding(fault.mistake()).into())
        }
        // After other outputs, it stands for the next board's.
        None => outputs::read(before, problem)
            .is_empty()
            .then_some(Diagnosis::Crashed(fault)),
    }
}

/// The text before and after the first of these labels that it has.
fn split<'a>(text: &'a str, labels: &[&str]) -> Option<(&'a str, &'a str)> {
    let lower = text.to_ascii_lowercase();
    labels.iter().find_map(|label| {
        let at = lower.find(label)?;
        Some((&text[..at], &text[at + label.len()..]))
    })
}

fn case(input: &str, problem: Problem) -> Option<Case> {
    let literal = &input[input.find('[')?..];
    let records = gridproof_formats::read_text(literal).into_iter().flatten();
    let board = (records.map(|record| record.board)).find(|board| board.geometry().is_classic())?;
    if problem == Problem::SudokuSolver
        && let Some(solution) = solve::check(&board, 1).solution
    {
        return Some(Case::solving(Mistake::WrongBoxIndex, (board, solution)));
    }
    Some(Case::validating(board))
}

/// Python's panel has "Line 7 in …" under the line itself, Java's "at line 7, …", and others "Line 7: …".
fn fault(report: &str) -> Fault {
    let lines: Vec<_> = report.lines().map(str::trim).collect();
    let numbered = |(at, line): (usize, &&str)| {
        let rest = line.strip_prefix("Line ").or(line
            .strip_prefix("at line ")
            .filter(|rest| rest.contains("Solution.")))?;
        let (number, rest) = rest.split_once(|symbol: char| !symbol.is_ascii_digit())?;
        let code = at
            .checked_sub(1)
            .filter(|_| rest.ends_with(".py)"))
            .map_or("", |above| lines[above]);
        Some((number.parse().ok()?, code.to_owned()))
    };
    Fault::new(report, lines.iter().enumerate().find_map(numbered))
}
