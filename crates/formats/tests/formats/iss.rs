//! Interactive Sudoku Solver's text, over lines and among other boards.

use gridproof_formats::read_text;

use crate::{PUZZLE, line, summary};

const TOKENS: [&str; 3] = [".Shape~4x4", ".Thermo~R1C1~R1C2~R1C3", ".~R3C1_2"];
const CLUES: &str = "..../..../2.../....";

#[test]
fn its_lines_make_one_puzzle() {
    let whole = TOKENS.concat();
    let board = |text: &str| match &read_text(text)[..] {
        [Ok(record)] => record.board.clone(),
        readings => panic!("{text}: {:?}", summary(readings)),
    };
    assert_eq!(board(&whole).rules().all().len(), 1);
    for text in [
        TOKENS.join("\r\n"),
        format!("# Title\n{}\n", TOKENS.join("\n\n# A comment\n")),
        format!("{}\n{}", &whole[..20], &whole[20..]),
        format!("Try `{whole}` next."),
        format!(r#"{{"puzzle": "{}"}}"#, TOKENS.join("\\n")),
    ] {
        assert_eq!(board(&text), board(&whole), "{text}");
    }
}

#[test]
fn it_keeps_its_place_among_other_boards() {
    let text = format!("{0}\n{1}\n{0}\n{1}", line(PUZZLE), TOKENS.join("\n"));
    assert_eq!(summary(&read_text(&text)), [PUZZLE, CLUES, PUZZLE, CLUES]);
}
