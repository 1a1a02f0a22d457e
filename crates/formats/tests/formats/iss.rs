//! Interactive Sudoku Solver's text, over lines and among other boards.

use gridproof_core::{board::Sheet, link};
use gridproof_formats::read_text;
use gridproof_variants::{Marking, Variant};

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
        TOKENS.join("\n// A comment\n% Another\n"),
        TOKENS.join("\n<!-- A comment -->\n"),
        format!("{}\n{}", &whole[..20], &whole[20..]),
        format!("[Mine](https://sigh.github.io/Interactive-Sudoku-Solver/?q={whole})."),
        format!("Try `{whole}` next."),
        format!("Try {} next.", TOKENS.join("  ")),
        format!("Try this: {}", TOKENS.join("\n")),
        whole.replace("~R1C2~", "\n  ~R1C2 ~"),
        format!(r#"{{"puzzle": "{}"}}"#, TOKENS.join("\\n")),
    ] {
        assert_eq!(board(&text), board(&whole), "{text}");
    }
}

#[test]
fn a_first_rule_that_we_lack_is_no_title() {
    let readings = read_text(&format!(".AntiTaxicab\n{}", TOKENS.join("\n")));
    assert!(matches!(&readings[..], [Err(_)]));
}

#[test]
fn it_keeps_its_place_among_other_boards() {
    let text = format!("{0}\n{1}\n{0}\n{1}", line(PUZZLE), TOKENS.join("\n"));
    assert_eq!(summary(&read_text(&text)), [PUZZLE, CLUES, PUZZLE, CLUES]);
}

#[test]
fn our_link_to_a_choice_and_an_expression_can_be_pasted() {
    let first = |text: &str| read_text(text).remove(0).unwrap().board;
    let board = first(".Shape~4x4.Or.~R1C1_1.Zipper~R1C1~R1C2~R1C3.End");
    let mut variant = Variant::of(&board).unwrap();
    let cells = board.shape().cells().take(2).collect();
    variant.add(Marking::expression(cells, "max(a, b) % 2 < a + 1"));
    let board = variant.applied_to(&board);
    let link = link::write(&Sheet::new(board.clone()));
    assert_eq!(first(&format!("https://example.org/#{link}")), board);
}

#[test]
fn its_short_killers_may_point_aslant_and_have_cages_without_a_sum() {
    let line = format!("0<0000000{}", "AAAAAAAA00````````".repeat(4));
    let board = read_text(&line).remove(0).unwrap().board;
    let cages = Vec::from_iter(board.rules().stored().iter().map(ToString::to_string));
    assert_eq!(cages[..2], ["killercage.1112", "killercage.2132..10"]);
}
