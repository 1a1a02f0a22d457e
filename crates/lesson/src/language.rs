//! The languages that answers are written in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodeLanguage {
    Python,
    Java,
    Cpp,
    Go,
    TypeScript,
    Rust,
    JavaScript,
}

use CodeLanguage::*;

impl CodeLanguage {
    pub const ALL: [Self; 7] = [Python, Java, Cpp, Go, TypeScript, Rust, JavaScript];

    const fn names(self) -> [&'static str; 3] {
        match self {
            Python => ["python", "Python", "solution.py"],
            Java => ["java", "Java", "Solution.java"],
            Cpp => ["cpp", "C++", "solution.cpp"],
            Go => ["go", "Go", "solution.go"],
            TypeScript => ["typescript", "TypeScript", "solution.ts"],
            Rust => ["rust", "Rust", "solution.rs"],
            JavaScript => ["javascript", "JavaScript", "solution.js"],
        }
    }

    /// The value of `--language`.
    pub const fn id(self) -> &'static str {
        self.names()[0]
    }

    pub const fn name(self) -> &'static str {
        self.names()[1]
    }

    pub const fn solution_file(self) -> &'static str {
        self.names()[2]
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        let extension = match extension {
            "cc" | "cxx" => "cpp",
            "cjs" | "mjs" => "js",
            usual => usual,
        };
        (Self::ALL.into_iter())
            .find(|language| language.solution_file().rsplit('.').next() == Some(extension))
    }

    pub const fn comment_sign(self) -> &'static str {
        match self {
            Python => "#",
            _ => "//",
        }
    }

    pub(crate) const fn is_script(self) -> bool {
        matches!(self, JavaScript | TypeScript)
    }

    /// The value as code.
    pub(crate) const fn truth(self, value: bool) -> &'static str {
        match self {
            Python => ["False", "True"][value as usize],
            _ => ["false", "true"][value as usize],
        }
    }
}
