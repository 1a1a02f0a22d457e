//! A pack as a test file, or as text for LeetCode's test-case box.
//!
//! In a template, a line that opens with `37|` or `36,solvable|` belongs to those problems alone, and
//! the line with `{{board}}` is written once for each board.

use gridproof_core::board::{Board, Digit};

use serde_json::Value;

use crate::{Case, CodeLanguage, Output, PackId, Problem, judge::SECONDS_PER_BOARD};

use super::grids::symbols;

/// A test file's template, and the command that builds and runs it.
const fn template(language: CodeLanguage) -> Option<(&'static str, &'static str)> {
    use CodeLanguage::*;
    Some(match language {
        Python => (include_str!("templates/python.txt"), "python3 check.py"),
        Java => (
            include_str!("templates/java.txt"),
            "javac Check.java Solution.java && java Check",
        ),
        Cpp => (
            include_str!("templates/cpp.txt"),
            "c++ -std=c++17 -O2 -pthread check.cpp -o check && ./check",
        ),
        Go => (
            include_str!("templates/go.txt"),
            "go run check.go solution.go",
        ),
        TypeScript => (include_str!("templates/typescript.txt"), "npx tsx check.ts"),
        Rust => (
            include_str!("templates/rust.txt"),
            "rustc --edition 2021 -O check.rs && ./check",
        ),
        JavaScript => return None,
    })
}

/// Those that have a test file.
pub fn languages() -> impl Iterator<Item = CodeLanguage> {
    (CodeLanguage::ALL.into_iter()).filter(|&language| template(language).is_some())
}

/// Text for LeetCode, unless the language is one of [`languages`].
pub fn write(id: PackId, cases: &[Case], language: Option<CodeLanguage>) -> String {
    (language.and_then(|language| test_file(id, cases, language)))
        .unwrap_or_else(|| leetcode_text(cases))
}

pub fn leetcode_text(cases: &[Case]) -> String {
    cases.iter().map(leetcode_line).collect()
}

/// A template's lines, less those of other problems.
pub fn for_problem(template: &str, problem: Problem) -> impl Iterator<Item = &str> {
    let lines = template.split_inclusive('\n');
    lines.filter_map(move |line| match line.split_once('|') {
        Some((owners, code)) if owners.split(',').all(|id| Problem::from_id(id).is_some()) => {
            (owners.split(',').any(|id| id == problem.id())).then_some(code)
        }
        _ => Some(line),
    })
}

fn leetcode_line(case: &Case) -> String {
    let value = |digit: &Option<Digit>| match case.problem {
        Problem::Solvable => Value::from(digit.map(Digit::get)),
        _ => digit.map_or('.', Digit::to_char).to_string().into(),
    };
    let rows = (case.board.rows()).map(|row| Value::from_iter(row.iter().map(value)));
    format!("{}\n", Value::from_iter(rows))
}

fn test_file(id: PackId, cases: &[Case], language: CodeLanguage) -> Option<String> {
    let (template, run) = template(language)?;
    let problem = id.problem.id();
    let command = format!(
        "gridproof testpack --problem {problem} --language {} --seed {}{}",
        language.id(),
        id.seed,
        if id.short { " --short" } else { "" },
    );
    let template = template
        .replace(
            "{{problem}}",
            ["LeetCode 36", "LeetCode 37", "isSolvable"][id.problem as usize],
        )
        .replace("{{command}}", &command)
        .replace("{{run}}", run)
        .replace("{{seconds}}", &SECONDS_PER_BOARD.to_string())
        .replace("{{pack}}", &id.to_string());
    let mut file = String::new();
    for line in for_problem(&template, id.problem) {
        match line.contains("{{board}}") {
            true => file.extend(cases.iter().map(|case| table_row(line, case))),
            false => file += line,
        }
    }
    Some(file)
}

fn table_row(pattern: &str, case: &Case) -> String {
    // Only the boards of `isSolvable` need their shapes told.
    let between = match case.problem {
        Problem::Solvable => "/",
        _ => "",
    };
    let cells = |board: &Board| symbols(board).join(between);
    let answer = match &case.expected {
        Output::Grid(solution) => cells(solution),
        verdict => (*verdict == Output::Valid(true)).to_string(),
    };
    (pattern.replace("{{board}}", &cells(&case.board)))
        .replace("{{answer}}", &answer)
        .replace("{{catches}}", case.catches.id())
}
