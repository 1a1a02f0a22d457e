//! A learner's code, and which problem it answers.

use std::{error::Error, fmt};

use serde::{Deserialize, Serialize};

use super::{functions::Function, tokens::Tokens};
use crate::{CodeLanguage, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pub language: CodeLanguage,
    pub problem: Problem,
    pub source: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    TooLong,
    /// It has the function of no problem.
    NoEntry,
    /// It lacks this function, which is that of the problem that was asked for.
    Lacks(&'static str),
}

impl fmt::Display for CodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&super::words::code_error(*self))
    }
}

impl Error for CodeError {}

impl Code {
    pub const LIMIT_IN_KIBIBYTES: usize = 256;

    /// Without a `problem`, it is the first of [`Self::problems`]. Every line keeps its number.
    pub fn new(
        text: &str,
        language: CodeLanguage,
        problem: Option<Problem>,
    ) -> Result<Self, CodeError> {
        if text.len() > Self::LIMIT_IN_KIBIBYTES << 10 {
            return Err(CodeError::TooLong);
        }
        // Code that is copied from a web page comes with hard spaces and Markdown's fences.
        let text = text
            .replace('\u{a0}', " ")
            .replace(['\u{feff}', '\u{200b}'], "");
        let lines = text
            .lines()
            .map(|line| if line.starts_with("```") { "" } else { line });
        let source: String = lines.flat_map(|line| [line, "\n"]).collect();

        let answered = Self::problems(&source, language);
        let problem = match problem {
            Some(asked) if answered.contains(&asked) => asked,
            Some(asked) => return Err(CodeError::Lacks(asked.entry(language))),
            None => *answered.first().ok_or(CodeError::NoEntry)?,
        };
        Ok(Self {
            language,
            problem,
            source,
        })
    }

    /// Those whose functions the text has, the likeliest first.
    pub fn problems(text: &str, language: CodeLanguage) -> Vec<Problem> {
        use Problem::*;
        let tokens = Tokens::new(text, language);
        // Any of the three may be another's helper. Only LeetCode's boards have dots.
        let mut problems = match tokens.has_any(&["'.'", "\".\""]) {
            true => vec![SudokuSolver, ValidSudoku, Solvable],
            false => vec![Solvable, SudokuSolver, ValidSudoku],
        };
        problems.retain(|problem| tokens.has_any(problem.names(language)));
        // Code that does not compile may have no function that can be made out.
        problems.sort_by_key(|problem| tokens.outer_function(problem.names(language)).is_none());
        problems
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        Some(self.source.lines().nth(number.checked_sub(1)?)?.trim())
    }

    pub(super) fn tokens(&self) -> Tokens<'_> {
        Tokens::new(&self.source, self.language)
    }

    /// The problem's function.
    pub(super) fn entry(&self, tokens: &Tokens) -> Option<Function> {
        tokens.outer_function(self.problem.names(self.language))
    }

    /// Its name as it is written, after those of the classes around it.
    pub(super) fn entry_path(&self) -> Vec<String> {
        let tokens = self.tokens();
        let names = self.problem.names(self.language);
        let mentioned = || names.iter().find_map(|name| tokens.places(name).next());
        let defined = self.entry(&tokens).map(|entry| entry.name);
        let Some(name) = defined.or_else(mentioned) else {
            return vec![self.problem.entry(self.language).into()];
        };
        let owners = match self.language {
            CodeLanguage::Python | CodeLanguage::Go => Vec::new(),
            _ => tokens.owners(name),
        };
        (owners.into_iter().chain([tokens.text(name)]))
            .map(String::from)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use {CodeLanguage::*, Problem::*};

    #[test]
    fn the_problem_is_that_of_the_function_that_would_be_called() {
        for (language, source, problem) in [
            (
                Python,
                "def isValidSudoku(b):\n  '''Unlike solveSudoku.'''\n",
                ValidSudoku,
            ),
            (
                JavaScript,
                "/*\nsolveSudoku\n*/\nfunction isValidSudoku(b) {} // solveSudoku",
                ValidSudoku,
            ),
            (
                Python,
                "def isValidSudoku(b): pass\ndef solveSudoku(b): solveSudoku(b)",
                SudokuSolver,
            ),
            (
                Python,
                "def isValidSudoku(b):\n  def solveSudoku(): pass\n  solveSudoku()",
                ValidSudoku,
            ),
            (
                Java,
                "class A { boolean solveSudoku(Integer[][] b) {} boolean isSolvable(Integer[][] b) {} }",
                Solvable,
            ),
            (
                Java,
                "class A { boolean isSolvable(char[][] b) { c = '.'; } void solveSudoku(char[][] b) {} }",
                SudokuSolver,
            ),
        ] {
            assert_eq!(
                Code::new(source, language, None).unwrap().problem,
                problem,
                "{source}"
            );
        }
    }
}
