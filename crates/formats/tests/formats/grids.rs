use super::*;

/// The board drawn with `row`, whose nine `@` are its cells, between `[top, middle, bottom]`.
fn drawn(notation: &str, empty: char, row: &str, rules: [&str; 3]) -> String {
    let mut text = String::new();
    for (index, cells) in notation.split('/').enumerate() {
        if index % 3 == 0 && (index > 0 || !rules[0].is_empty()) {
            text += &format!("{}\n", rules[index.min(1)]);
        }
        let numbered = row
            .replace("{n}", &(index + 1).to_string())
            .replace("{a}", &"ABCDEFGHJ"[index..=index]);
        let fill = |row: String, cell| {
            row.replacen('@', &if cell == '.' { empty } else { cell }.to_string(), 1)
        };
        text += &(cells.chars().fold(numbered, fill) + "\n");
    }
    text + rules[2]
}

macro_rules! drawings {
    ($($name:ident: $empties:expr, $row:expr, $rules:expr;)*) => {$(
        #[test]
        fn $name() {
            for empty in $empties.chars() {
                for board in [PUZZLE, HOLLOW, SOLUTION] {
                    assert_reads(&drawn(board, empty, $row, $rules), &[board]);
                }
                let both = [PUZZLE, HOLLOW].map(|board| drawn(board, empty, $row, $rules)).join("\n\n");
                assert_reads(&both, &[PUZZLE, HOLLOW]);
            }
        }
    )*};
}

const EMPTIES: &str = ".0_*xX-·";

drawings! {
    bands_apart: EMPTIES, "@ @ @  @ @ @  @ @ @", [""; 3];
    triples: EMPTIES, "@@@ @@@ @@@", [""; 3];
    side_by_side: EMPTIES, "@@@@@@@@@", [""; 3];
    boxed: ".0_*x- ", "| @ @ @ | @ @ @ | @ @ @ |", ["+-------+-------+-------+"; 3];
    qqwing: ".0_*x- ", " @ @ @ | @ @ @ | @ @ @", ["", "-------|-------|-------", ""];
    norvig: EMPTIES, "@ @ @ |@ @ @ |@ @ @ ", ["", "------+------+------", ""];
    spaced_dashes: ".0_", "@ @ @  | @ @ @  | @ @ @", ["", "- - - - - - - - - - - - -", ""];
    nine_dashes: ".0_-", "@@@@@@@@@", ["", "---------", ""];
    simple_sudoku: EMPTIES, " |@@@|@@@|@@@|", [" *-----------*", " |---+---+---|", " *-----------*\n  Simple Sudoku\n  Version 4.2n"];
    simple_sudoku_file: EMPTIES, "@@@!@@@!@@@", ["", "---!---!---", ""];
    hodoku: ".0", "| @  @  @ | @  @  @ | @  @  @ |", [".---------.---------.---------.", ":---------+---------+---------:", "'---------'---------'---------'"];
    unicode: ".·- ", "│ @ @ @ │ @ @ @ │ @ @ @ │", ["┌───────┬───────┬───────┐", "├───────┼───────┼───────┤", "└───────┴───────┴───────┘"];
    every_cell_boxed: ". 0", "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢", ["╔═══╤═══╤═══╦═══╤═══╤═══╦═══╤═══╤═══╗", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣", "╚═══╧═══╧═══╩═══╧═══╧═══╩═══╧═══╧═══╝"];
    lettered: ".0", "{a} | @ @ @ | @ @ @ | @ @ @ |", ["    1 2 3   4 5 6   7 8 9\n  +-------+-------+-------+", "  +-------+-------+-------+", ""];
    numbered: ".0", "{n} | @ @ @ | @ @ @ | @ @ @ | {n}", ["    A B C   D E F   G H I", "  +-------+-------+-------+", ""];
    data_frame: "0", "{n}  @  @  @  @  @  @  @  @  @", ["   0  1  2  3  4  5  6  7  8", "", ""];
    quoted_in_a_reply: ".0", "> @ @ @ | @ @ @ | @ @ @", ["Ann wrote:\n[code]", "> ------+-------+------", "[/code]"];
    with_notes: ".0", "| @ @ @ | @ @ @ | @ @ @ |  look here", ["+-------+-------+-------+"; 3];
    tab_indented: ".0", "\t\t@ @ @\t@ @ @\t@ @ @\t", [""; 3];
    commas_and_bars: ".0", "@,@,@ | @,@,@ | @,@,@", [""; 3];
    cells_in_brackets: " .", "[@][@][@][@][@][@][@][@][@]", [""; 3];
    numbered_list: ".0", "{n}. @@@@@@@@@", [""; 3];
    named_rows: ".0", "Row {n}: @ @ @ @ @ @ @ @ @", [""; 3];
    commented_bands: ".0", "@@@@@@@@@", ["", "# next band", ""];
    double_spaced: ".0", "@ @ @ @ @ @ @ @ @\n", [""; 3];
}

fn compact(notation: &str) -> String {
    notation.replace('/', "\n") + "\n"
}

#[test]
fn titles_are_kept_and_never_read_as_cells() {
    for title in [
        "Grid 01",
        "Daily puzzle 25 December 2026",
        "25.12.2026",
        "2026-12-25",
        "Sudoku (hard)",
        "Easy, by Ann",
        "第 3 题",
        "Max box mix",
        "No. 1234",
        "1",
    ] {
        let text = format!("{title}\n{}", compact(PUZZLE));
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(only(&text).title.as_deref(), Some(title));
    }
    for title in [
        "123",
        "2024",
        "9x9",
        "9 9",
        "Title\n=====",
        "Title\n---------",
        "***",
        "12:30:45",
        "Difficulty: 7.2/1.2/1.2",
    ] {
        assert_reads(
            &format!("{title}\n{}{title}\n{}", compact(PUZZLE), compact(HOLLOW)),
            &[PUZZLE, HOLLOW],
        );
    }
}

#[test]
fn rows_of_nine_group_in_nines_or_are_one_board() {
    assert_reads(&(compact(PUZZLE) + &compact(HOLLOW)), &[PUZZLE, HOLLOW]);
    for height in [3, 6, 12, 15, 30] {
        let tall = PUZZLE
            .split('/')
            .cycle()
            .take(height)
            .collect::<Vec<_>>()
            .join("/");
        assert_reads(&compact(&tall), &[&tall]);
    }
    assert_reads(&compact(PUZZLE).replacen("\n4", "\n\n4", 1), &[PUZZLE]);
}

#[test]
fn the_sudoku_environment_of_latex() {
    for board in [PUZZLE, HOLLOW, SOLUTION] {
        assert_reads(&latex(board), &[board]);
        let tight = latex(board).replace("}\n", "}").replace("\n\\", "\\");
        assert_reads(&tight.replace("sudoku", "sudoku-block"), &[board]);
    }
}

#[test]
fn word_processors_join_three_dots() {
    assert_reads(&compact(PUZZLE).replace("...", "…"), &[PUZZLE]);
}

#[test]
fn eighty_one_cells_on_a_line_may_be_spaced() {
    for (between_cells, between_rows) in [
        ("", " "),
        ("", "|"),
        ("", ","),
        (" ", " "),
        (",", ","),
        (", ", "; "),
        ("", " / "),
    ] {
        for board in [PUZZLE, SOLUTION] {
            assert_reads(
                &rows(board, "{}", ["{}", "0", between_cells]).join(between_rows),
                &[board],
            );
        }
    }
}

#[test]
fn pencil_marks_give_solved_cells_and_say_so() {
    let slots = |digit: char| {
        ('1'..='9')
            .map(|slot| {
                if digit == slot || digit == '.' && "249".contains(slot) {
                    slot
                } else {
                    '.'
                }
            })
            .collect::<String>()
    };
    let slotted = |between: &str| {
        PUZZLE
            .split('/')
            .map(|row| row.chars().map(slots).collect::<Vec<_>>().join(between))
            .collect::<Vec<_>>()
    };
    let rule = format!(".{}.", "-".repeat(79));
    for text in [
        format!(
            "{rule}\n{}{rule}",
            lines(PUZZLE, "| {} |", ["{}    ", "249  ", " "])
        ),
        lines(PUZZLE, "{}", ["{}", "249", "\t"]),
        slotted("").concat(),
        slotted("").concat().replace('.', "0"),
        slotted(" ").join("\n"),
    ] {
        assert_reads(&text, &[PUZZLE]);
        let record = only(&text);
        assert!(gridproof_formats::words::reading(&record).contains("only solved cells"));
        assert_eq!([0, 2].map(|column| marks(&record, 0, column)), ["", "249"]);
    }
    assert_reads(&lines(HOLLOW, "{}", ["{}", "123456789", " "]), &[HOLLOW]);
}

#[test]
fn pencil_marks_that_may_be_the_puzzle_are_unread() {
    use gridproof_core::board::Unread::CentreMarks;
    let limits = only(&format!(".2.4....9{}", "123456789".repeat(80)));
    assert_eq!(limits.board.unread(), [CentreMarks]);
    assert_eq!(marks(&limits, 0, 0), "249");
    for (clues, marks) in [(PUZZLE, "249"), (HOLLOW, "123456789")] {
        assert!(
            only(&lines(clues, "{}", ["{}", marks, " "]))
                .board
                .is_bare()
        );
    }
}

#[test]
fn a_labelled_solution_is_the_answer() {
    assert_reads(
        &format!("{{\"id\":1,\"board\":\"{SOLUTION}\",\"solution\":\"{SOLUTION}\"}}"),
        &[SOLUTION],
    );
    for text in [
        format!(
            "Puzzle:\n{}\nSolution:\n{}",
            compact(PUZZLE),
            compact(SOLUTION)
        ),
        format!(
            "[Puzzle]\n{}[State]\n{}",
            compact(PUZZLE),
            compact(SOLUTION)
        ),
        format!("Puzzle: {}\nSolution: {}", line(PUZZLE), line(SOLUTION)),
        format!("{},{}", line(SOLUTION), line(PUZZLE)),
        format!(
            "{{\"solution\": {}, \"value\": {}}}",
            leetcode(SOLUTION),
            leetcode(PUZZLE)
        ),
    ] {
        let record = only(&text);
        assert_eq!(
            (record.board.to_string(), record.answer.unwrap().to_string()),
            (PUZZLE.into(), SOLUTION.into())
        );
    }
}

#[test]
fn rows_as_programs_print_them() {
    for (row, cells) in [
        (
            "{}",
            ["{}.000000000000000000e+00", "0.000000000000000000e+00", " "],
        ),
        ("{}", ["\x1b[1;32m{}\x1b[0m", ".", " "]),
        ("{}", ["0{}", "00", " "]),
        ("{}", ["{}", "__", " "]),
        ("{}", ["{}", "%", " "]),
        ("{}", ["{}", "<NA>", " "]),
        ("{}", ["[{}]", "[ ]", " "]),
        ("{} \\\\ \\hline", ["{}", " ", " & "]),
        ("[INFO] {}", ["{}", "0", " "]),
        ("board[{n}] = \"{}\";", ["{}", ".", ""]),
    ] {
        assert_reads(&lines(PUZZLE, row, cells).repeat(2), &[PUZZLE; 2]);
    }
    assert_reads(&PUZZLE.replace('/', "-"), &[PUZZLE]);
    assert_reads(&format!("Seed: 123456789\n{}", compact(PUZZLE)), &[PUZZLE]);
}
