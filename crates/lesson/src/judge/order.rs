//! What a machine is asked to run, and the files that run it.

use gridproof_core::board::Board;
use serde::Serialize;

use super::{
    Code, PRINT_LIMIT_IN_MEBIBYTES, SECONDS_PER_BOARD, SECONDS_PER_ORDER, excuses,
    furnish::furnished,
};
use crate::{
    CodeLanguage, Problem,
    pack::{for_problem, grids::symbols},
};

const PRINTS_KEPT: usize = 2000;

/// Boards to run, in turn, on one fresh instance of some code. As JSON it is `web/runners/order.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    #[serde(skip)]
    language: CodeLanguage,
    problem: &'static str,
    /// With what LeetCode adds to it.
    pub source: String,
    pub file: &'static str,
    /// The function to call, and the classes around it, joined by dots.
    entry: String,
    owner: String,
    /// Whether to note the writes to each board, where the language allows it.
    pub(super) watch: bool,
    /// A line each, with `/` between its rows.
    pub boards: String,
    pub board_ms: u64,
    pub total_ms: u64,
    pub print_limit: usize,
    pub prints_kept: usize,
    /// If there are any, these sources are run and `source` is not. Each gets one record:
    /// `passes` if it gives every `expected` record within `edit_ms`, and otherwise `fails`.
    pub edits: Vec<String>,
    pub expected: Vec<String>,
    pub edit_ms: u64,
    /// For the page's C++ compiler.
    files: Vec<(String, String)>,
}

impl Order {
    pub fn new(code: &Code, boards: &[Board]) -> Self {
        Self::in_dialect(code, boards, excuses::is_python2(code))
    }

    pub(super) fn in_dialect<'a>(
        code: &Code,
        boards: impl IntoIterator<Item = &'a Board>,
        as_python2: bool,
    ) -> Self {
        let mut path = code.entry_path();
        let entry = path.pop().unwrap_or_default();
        if path.is_empty() && code.language == CodeLanguage::Java {
            path.push("Solution".into());
        }
        let line = |board| symbols(board).join("/") + "\n";
        let mut order = Self {
            language: code.language,
            problem: code.problem.id(),
            source: furnished(code, as_python2),
            file: code.language.solution_file(),
            entry,
            owner: path.join("."),
            watch: false,
            boards: boards.into_iter().map(line).collect(),
            board_ms: SECONDS_PER_BOARD * 1000,
            total_ms: SECONDS_PER_ORDER * 1000,
            print_limit: PRINT_LIMIT_IN_MEBIBYTES << 20,
            prints_kept: PRINTS_KEPT,
            edits: Vec::new(),
            expected: Vec::new(),
            edit_ms: 0,
            files: Vec::new(),
        };
        if code.language == CodeLanguage::Cpp {
            order.files = order.files(&[("", &order.source)]);
        }
        order
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an order is plain data")
    }

    /// The paths and texts of the files that run these programs: the learner's own, which has no
    /// name, or edits of it. An edit's name is that of its folder, and of its package or the like.
    ///
    /// A harness's line that has `{{name}}` or `{{folder}}` is written for each program.
    pub fn files(&self, programs: &[(&str, &str)]) -> Vec<(String, String)> {
        use CodeLanguage::*;
        macro_rules! harness {
            ($($name:literal from $file:literal),*) => {
                &[$(($name, include_str!(concat!("../../harness/", $file)))),*]
            };
        }
        let harness: &[_] = match self.language {
            Python => harness!("harness.py" from "harness.py"),
            JavaScript | TypeScript => harness!(
                "harness.cjs" from "harness.cjs", "node.cjs" from "node.cjs", "package.json" from "package.txt"
            ),
            Java => {
                harness!("GridproofHarness.java" from "java.txt", "gridproof/Pair.java" from "java-pair.txt")
            }
            Cpp => harness!("harness.cpp" from "cpp.txt", "bits/stdc++.h" from "stdc++.h"),
            Go => harness!("harness.go" from "go.txt"),
            Rust => harness!("harness.rs" from "rust.txt"),
        };
        // Go's packages need folders, and so names.
        let named = |name| match (name, self.language) {
            ("", Go | Rust) => "own",
            _ => name,
        };
        let folder = |name: &str| match name {
            "" => String::new(),
            _ => format!("{name}/"),
        };
        let fill = |line: &str| match line.contains("{{name}}") || line.contains("{{folder}}") {
            false => line.to_owned(),
            true => (programs.iter().map(|&(name, _)| named(name)))
                .map(|name| (line.replace("{{name}}", name)).replace("{{folder}}", &folder(name)))
                .collect(),
        };
        let problem = Problem::from_id(self.problem).expect("it came from a problem");
        let cell = if self.source.contains("vector<optional<int>>") {
            "optional<int>"
        } else {
            "int"
        };
        let harness_file = |&(path, template): &(&str, &str)| {
            let text = (for_problem(template, problem).map(fill).collect::<String>())
                .replace("{{owner}}", &self.owner.replace('.', "$"))
                .replace("{{entry}}", &self.entry)
                .replace("{{cell}}", cell);
            (path.to_owned(), text)
        };
        let program_file = |&(name, source): &(_, &str)| {
            let text = match (self.language, name) {
                (Java, "") => format!("import gridproof.*; {source}"),
                (Java, _) => format!("package {name}; import gridproof.*; {source}"),
                (Cpp, name) if !name.is_empty() => format!("namespace {name} {{\n{source}}}\n"),
                _ => source.to_owned(),
            };
            (folder(named(name)) + self.file, text)
        };
        (harness.iter().map(harness_file))
            .chain(programs.iter().map(program_file))
            .collect()
    }
}
