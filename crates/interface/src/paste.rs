//! Where pasted text goes: to the grid, to Batch, or to the judge of a learner's code.

/// The type of a `Blob` that is meant for the judge.
pub const FOR_THE_JUDGE: &str = "text/x-submission";
/// The type of a puzzle's id on its way to the views, which look it up.
pub const FOR_THE_LOOK_UP: &str = "text/x-puzzle-id";

/// The judge's place in the Learn view, as the address names it.
pub const JUDGE_PLACE: &str = "test";

/// The functions that the judge knows, in any case.
const FUNCTIONS: [&str; 6] = [
    "isValidSudoku",
    "is_valid_sudoku",
    "solveSudoku",
    "solve_sudoku",
    "isSolvable",
    "is_solvable",
];

/// What stands before a function's name where it is defined, and not where it is called.
const DECLARERS: [&str; 12] = [
    "def", "fn", "fun", "func", "function", "var", "let", "const", "void", "bool", "boolean", "int",
];

/// Headings of LeetCode's result panel, in English and Chinese, and its name for the file.
const CRASH_SIGNS: [&str; 7] = [
    "Runtime Error",
    "Compile Error",
    "Executed Input",
    "执行出错",
    "编译出错",
    "执行的输入",
    "(Solution.py)",
];

/// Fewer answers than this are a remark, and no run of a test pack.
const FEWEST_ANSWERS: usize = 4;

/// What a learner hands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submission {
    /// It defines one of the judged functions, in any language.
    Code,
    /// What a test file printed. Its boards are outputs, and no puzzles.
    Report,
    /// LeetCode's panel after an error. It may quote code, and hold the input.
    Crash,
    /// A run of `true`, `false` and `None`.
    Answers,
}

impl Submission {
    pub fn of(text: &str) -> Option<Self> {
        let has_any = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        let (mut names, mut defines) = (false, false);
        let (mut words, mut answers, mut previous) = (0, 0, "");
        let is_gap = |symbol: char| !symbol.is_ascii_alphabetic() && symbol != '_';
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            names |= is_among(word, &FUNCTIONS);
            defines |= is_among(word, &FUNCTIONS) && is_among(previous, &DECLARERS);
            answers += usize::from(is_among(word, &["true", "false", "None"]));
            (words, previous) = (words + 1, word);
        }
        // A whole solution may quote the panel in a comment.
        if names && has_any(&["class Solution", "impl Solution", "= function"]) {
            Some(Self::Code)
        } else if has_any(&CRASH_SIGNS) {
            Some(Self::Crash)
        } else if defines {
            Some(Self::Code)
        } else if text.contains("Gridproof pack ") {
            Some(Self::Report)
        } else {
            // A label and a debugging print may stand beside each answer.
            let is_mostly_answers = answers >= FEWEST_ANSWERS && answers * 4 >= words;
            (is_mostly_answers && !has_any(&["\":", "return"])).then_some(Self::Answers)
        }
    }
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|each| word.eq_ignore_ascii_case(each))
}

/// How many boards the reader found in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    None,
    One,
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Grid,
    /// The board opens, and the rest waits with the judge.
    GridAndJudge,
    Batch,
    Judge,
    /// The paste field holds it, to be mended.
    Field,
}

pub fn destination(text: &str, boards: Boards) -> Destination {
    match (Submission::of(text), boards) {
        (Some(Submission::Code | Submission::Report), _) | (Some(_), Boards::None) => {
            Destination::Judge
        }
        (Some(Submission::Crash), Boards::One) => Destination::GridAndJudge,
        (_, Boards::One) => Destination::Grid,
        (_, Boards::Many) => Destination::Batch,
        (None, Boards::None) => Destination::Field,
    }
}

/// Whether a file's name says that it is a program.
pub fn is_source_file(name: &str) -> bool {
    let extensions = [
        ".py", ".js", ".ts", ".java", ".cpp", ".go", ".rs", ".c", ".cs", ".kt", ".swift",
    ];
    extensions.iter().any(|extension| name.ends_with(extension))
}
