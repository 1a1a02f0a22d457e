//! Boards as text. All that is written here reads back as the same puzzle, with no help.

use gridproof_core::board::{Board, Boxes, Digit, Geometry, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    LeetCode,
    Line,
    Notation,
    Grid,
    Csv,
    Sdk,
    Java,
    Cpp,
    Python,
    Go,
    Rust,
    TypeScript,
}

impl Output {
    pub const ALL: [Self; 12] = [
        Self::LeetCode,
        Self::Line,
        Self::Notation,
        Self::Grid,
        Self::Csv,
        Self::Sdk,
        Self::Java,
        Self::Cpp,
        Self::Python,
        Self::Go,
        Self::Rust,
        Self::TypeScript,
    ];

    /// The name on the command line.
    pub const fn id(self) -> &'static str {
        self.about().0
    }

    /// Its id, its name if that is the same in every language, and a sample of it, in which `#`
    /// stands for two cells of the first row and one of the last. Code has LeetCode's types.
    pub(crate) const fn about(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::LeetCode => ("leetcode", "LeetCode", r##"[["#","#"],["#"]]"##),
            Self::Line => ("line", "", "###"),
            Self::Notation => ("notation", "", "##/#"),
            Self::Grid => ("grid", "", ""),
            Self::Csv => ("csv", "CSV", "#,#\n#"),
            Self::Sdk => ("sdk", "SadMan .sdk", "##\n#"),
            Self::Java => (
                "java",
                "Java",
                "char[][] board = {\n    {'#', '#'},\n    {'#'}\n};",
            ),
            Self::Cpp => (
                "cpp",
                "C++",
                "vector<vector<char>> board = {\n    {'#', '#'},\n    {'#'}\n};",
            ),
            Self::Python => (
                "python",
                "Python",
                "board = [\n    [\"#\", \"#\"],\n    [\"#\"],\n]",
            ),
            Self::Go => ("go", "Go", "board := [][]byte{\n\t{'#', '#'},\n\t{'#'},\n}"),
            Self::Rust => (
                "rust",
                "Rust",
                "let board: Vec<Vec<char>> = vec![\n    vec!['#', '#'],\n    vec!['#'],\n];",
            ),
            Self::TypeScript => (
                "typescript",
                "TypeScript",
                "const board: string[][] = [\n  [\"#\", \"#\"],\n  [\"#\"],\n];",
            ),
        }
    }

    const fn is_bare_rows(self) -> bool {
        matches!(self, Self::Grid | Self::Csv | Self::Sdk)
    }
}

/// A board that would not read back from this output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    OnlyNineByNine(Shape),
    /// Rows of 9 in a multiple of nine read as several boards.
    GroupsInNines(Shape),
    /// The board has rules, unread parts or irregular regions.
    LosesRules,
    /// Its digits alone would be read with other boxes than these, or not at all.
    LosesBoxes(Boxes),
}

/// The board in that form, with no line break at the end.
pub fn write(board: &Board, output: Output) -> Result<String, WriteError> {
    let shape = board.shape();
    let is_plain = board.rules().stored().is_empty() && !board.is_partly_read();
    let Some(boxes) = board.geometry().boxes().filter(|_| is_plain) else {
        return Err(WriteError::LosesRules);
    };
    if !board.geometry().is_classic() && !tells_its_boxes(board, output) {
        return Err(WriteError::LosesBoxes(boxes));
    }
    let needs_nine = output == Output::Sdk || output == Output::Line && boxes == Boxes::CLASSIC;
    if needs_nine && shape != Shape::CLASSIC {
        return Err(WriteError::OnlyNineByNine(shape));
    }
    if output.is_bare_rows() && shape.columns() == 9 && matches!(shape.rows(), 18 | 27) {
        return Err(WriteError::GroupsInNines(shape));
    }
    let pieces = Vec::from_iter(output.about().2.split('#'));
    let [start, between_cells, between_rows, end] = pieces[..] else {
        return Ok(draw(board));
    };
    // On a side over 9, blank cells at the edge would pass for the sheet's margin.
    let has_blanks = output == Output::Csv && shape.rows().max(shape.columns()) <= 9;
    let mut text = String::new();
    for (cell, digit) in shape.cells().zip(board.digits()) {
        text += match (cell.row(), cell.column()) {
            (0, 0) => start,
            (_, 0) => between_rows,
            _ => between_cells,
        };
        text.extend(digit.map(Digit::to_char).or((!has_blanks).then_some('.')));
    }
    Ok(text + end)
}

/// Whether the readers, which see only the size and the digits, find the board's own boxes.
fn tells_its_boxes(board: &Board, output: Output) -> bool {
    let (rows, columns) = (board.shape().rows(), board.shape().columns());
    let highest = board
        .digits()
        .iter()
        .flatten()
        .max()
        .map_or(0, |it| it.get());
    let found = Geometry::usual(rows, columns, highest);
    let has_boxes = board.geometry().boxes().is_some_and(|boxes| boxes.rows > 1);
    // Without its high digits, a square passes for a cut line, or for small boards on a line each.
    let least = match (output, rows, columns) {
        (Output::Line, 10.., _) => 10,
        (Output::Line, 4..=8, _) => 1,
        (_, 16, 16) => 5,
        _ => 0,
    };
    has_boxes && highest >= least && found.is_ok_and(|found| found == *board.geometry())
}

/// The line that must stand between two boards in one text, if any.
pub fn separator(next: &Board, output: Output) -> Option<&'static str> {
    match output {
        Output::LeetCode | Output::Line | Output::Notation => None,
        // Across a mere blank line, short boards would join up as the bands of one.
        _ if output.is_bare_rows() && next.shape().rows() < 9 => Some("#"),
        _ => Some(""),
    }
}

/// The board's digits in a frame, with its boxes if it has any.
pub fn draw(board: &Board) -> String {
    let shape = board.shape();
    let sides = |boxes: Boxes| (usize::from(boxes.rows), usize::from(boxes.columns));
    let (height, width) = (board.geometry().boxes()).map_or((shape.rows(), shape.columns()), sides);
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(shape.columns() / width) + "+";
    let mut text = rule.clone();
    for (index, row) in board.rows().enumerate() {
        text += "\n|";
        for digits in row.chunks(width) {
            for digit in digits {
                text.extend([' ', digit.map_or('.', Digit::to_char)]);
            }
            text += " |";
        }
        if (index + 1) % height == 0 {
            text.push('\n');
            text += &rule;
        }
    }
    text
}
