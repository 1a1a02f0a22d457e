//! Interactive Sudoku Solver's text and links.

use data_encoding::BASE64URL_NOPAD;
use gridproof_core::{board::Digit, rules, solve};
use gridproof_variants::{Refusal, is_iss, read};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::{board, cells, fuzz, invariants};

/// Tokens for a 6×6, and the rules that they make.
const TOKENS: [(&str, &str); 32] = [
    (".Cage~5~R1C1~R1C2", "killercage.1112..5"),
    (".Cage~0~R1C1~R1C2", "killercage.1112"),
    (
        ".Cage~5~R1C1~R1C2~R1C2",
        "killercage.1112 weightedsum.1112..10-2-4",
    ),
    (".Sum~9~R1C1~R2C4", "sumcage.1124..9"),
    (".Sum~-1_=_1_-1~R1C1~R2C4", "weightedsum.1124..1-2-1"),
    (
        ".PillArrow~2~R1C2~R1C1~R2C1~R3C1~R4C1",
        "arrow.1112.11213141",
    ),
    (".LittleKiller~7~R1C2", "littlekillersum.1221..7.03"),
    (".LittleKiller~7~R2C6", "littlekillersum.2615..7.37"),
    (".Sandwich~0~C2", "sandwichsum.122232425262..0.02"),
    (".XSum~R1~~9", "xsum.161514131211..9.17"),
    (
        ".Skyscraper~C1~2~.Skyscraper~C1~3~",
        "skyscraper.112131415161..3.01",
    ),
    (".Whisper~R1C1~R1C2", "whispers..1112.5"),
    (".Whisper~3~r1c1~r1c2", "whispers..1112"),
    (".Lockout~2~R1C1~R1C2~R1C3", "lockout..111213.2"),
    (
        ".Modular~2~R1C1~R1C2.Modular~3~R2C1~R2C2",
        "modularline..2122 parityline..1112",
    ),
    (".SumLine~7~R1C1~R1C2~R2C2~LOOP", "sumline..11122211.7"),
    (
        ".RegionSumLine~R1C3~R1C4~R2C3~R1C3",
        "equalsums..13-14-2313",
    ),
    (
        ".GreaterThan~R2C2~R1C2~R2C1",
        "greaterthan.2212 greaterthan.2221",
    ),
    (".V~R1C1~R1C2.StrictXV", "xv.1112..5 negative-xv"),
    (".StrictKropki", "negative-ratio nonconsecutive"),
    (".Quad~R1C1~1~2", "quadruple.11122122..1-2"),
    (".LookAndSay~1203~R1C1~R1C2", "lookandsay.1112..1-2-0-3"),
    (
        ".ContainExact~2_1_2~R1C1~R1C2~R2C4",
        "lookandsay.111224..1-1-2-2",
    ),
    (".SameValues~2~R1C1~R1C2~R3C3~R3C4", "samevalues..1112-3334"),
    (".EqualSum~R1C1~R1C2~-~R3C3", "equalsums..1112-33"),
    (".Indexing~C~R1C1~R2C1", "columnindexer.11 columnindexer.21"),
    (".PairX~84xjHP~_~R1C1~R1C2~R2C1", "nabner..111221"),
    (".Windoku", "extraregion.222324323334"),
    (
        ".Pair~CE~_a%2Eb~R1C1~R1C2~~R2C1~R2C2",
        "table..1112.1-2-2-3 table..2122.1-2-2-3",
    ),
    (
        ".~R1C1_1_2~R1C1_2_3",
        "givenPencilMarks.11..1-2 table..11.2-3",
    ),
    (".Diagonal~1.And.Diagonal~-1.End", "diagonal+ diagonal-"),
    (
        ".Or.~R1C1_1.And.~R1C2_2.Or.X~R3C1~R3C2.V~R3C1~R3C2.End.End.End",
        r#"anyof.....[["givenPencilMarks.11..1"],["givenPencilMarks.12..2","xv.3132..10"],["givenPencilMarks.12..2","xv.3132..5"]]"#,
    ),
];
const SITE: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/";

fn stored(text: &str) -> String {
    Vec::from_iter(board(text).rules().stored().iter().map(ToString::to_string)).join(" ")
}

fn regex(pattern: &str) -> String {
    format!(
        ".Regex~{}~R1C1~R2C4~R3C2",
        BASE64URL_NOPAD.encode(pattern.as_bytes())
    )
}

fn automaton(bits: &str) -> String {
    let bits = Vec::from_iter(bits.bytes().filter(u8::is_ascii_digit));
    let byte = |bits: &[u8]| {
        (0..8)
            .map(|at| u8::from(bits.get(at) == Some(&b'1')) << (7 - at))
            .sum()
    };
    let bytes: Vec<u8> = bits.chunks(8).map(byte).collect();
    format!(
        ".NFA~{}~_name~R1C1~R2C4~R3C2",
        BASE64URL_NOPAD.encode(&bytes)
    )
}

/// A 1, then any number of 2s: packed, with two symbols and a bit a state.
const PACKED: &str = "01 0000 0001 1 1 0  01 1  10 1";
/// 1s and 2s that end with a 1, listed step by step.
const PLAIN: &str = "00 0000 0001 1 1 0 0010  11 00 01 10  00";

/// The digits that the token lets its three cells hold.
fn accepted(token: &str) -> String {
    let mut board = board(format!(".Shape~6x6{token}"));
    let rows = (111..=666)
        .map(|row: u32| row.to_string())
        .filter(|row| !row.contains(['0', '7', '8', '9']));
    let rows = rows.filter(|row| {
        let digits = cells("r1c1 r2c4 r3c2").into_iter().zip(row.chars());
        digits.for_each(|(cell, digit)| board.set(cell, Digit::from_char(digit)));
        rules::is_valid(&board)
    });
    Vec::from_iter(rows).join(" ")
}

#[test]
fn each_token_becomes_its_rules() {
    for (token, rules) in TOKENS {
        assert_eq!(stored(&format!("{token}.Shape~6x6")), rules, "{token}");
    }
    let large = board(".Shape~16x16.~R1Ca_16");
    assert_eq!(large[cells("r1c10")[0]], Digit::new(16));
}

#[test]
fn patterns_and_automata_accept_what_they_say() {
    for (token, rows) in [
        (regex("1(2|34)5?"), "125 134"),
        (regex("[1-2]{2}[^1-5]"), "116 126 216 226"),
        (regex("(1+ 2?)*3"), "113 123"),
        (regex("(|6)4{1,}"), "444 644"),
        (regex("55."), "551 552 553 554 555 556"),
        (automaton(PACKED), "122"),
        (automaton(PLAIN), "111 121 211 221"),
    ] {
        assert_eq!(accepted(&token), rows, "{token}");
    }
}

#[test]
fn regions_and_exemptions_are_that_program_s() {
    let count = |tokens: &str| solve::count(&board(format!(".Shape~4x4{tokens}")), 1000).count;
    assert_eq!((count(""), count(".NoBoxes")), (288, 576));
    let jigsaw = ".Jigsaw~0001021122132333";
    assert!(
        board(format!(".Shape~4x4.NoBoxes{jigsaw}"))
            .rules()
            .is_none()
    );
    assert_eq!(board(format!(".Shape~4x4{jigsaw}")).rules().all().len(), 4);
    assert_eq!(
        count(".NoBoxes.Jigsaw~0011001122332233.DisjointSets"),
        count(".DisjointSets")
    );
    let dotted = ".BlackDot~R1C1~R1C2.AntiConsecutive.~R1C1_2";
    assert!(rules::is_valid(&board(format!("{dotted}~R1C2_4"))));
    assert!(!rules::is_valid(&board(format!("{dotted}~R1C2_1"))));
    assert_eq!(count(".~R1C1_1.~R1C1_2"), 0);
}

#[test]
fn lines_comments_and_links_give_the_same_puzzle_and_code_is_unread() {
    let plain = board(".Thermo~R1C1~R1C2.~R5C5_3");
    assert_eq!(
        board("# A thermo\r\n.Thermo~R1C1\r\n  ~R1C2\r\n\r\n.~R5C5_3\r\n"),
        plain
    );
    assert_eq!(
        board(format!(
            "{SITE}?mode=all&q=.Thermo%7ER1C1%7ER1C2.%7ER5C5_3#top"
        )),
        plain
    );
    assert_eq!(board("..Thermo~R1C1~R1C2..~R5C5_3"), plain);
    assert!(!board(format!("{SITE}?q=.~R5C5_3&code=")).is_partly_read());
    assert!(board(format!("{SITE}?q=.~R5C5_3&code=cmV0dXJuIDE")).is_partly_read());
    for other in [SITE, ".A.3..F.", "..3.2.6..", ".Net is no puzzle", ".~~~~."] {
        assert!(!is_iss(other), "{other}");
    }
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    let unknown = |names: &[&str]| {
        Err(Refusal::UnknownRules(
            names.iter().map(|&name| name.into()).collect(),
        ))
    };
    assert_eq!(
        read(".Var~A.Cage~5~VA~R1C1.FullRank~R1~3~"),
        unknown(&["FullRank", "Var"])
    );
    assert_eq!(read(".Shape~9x9~0-8.~R1C1_0"), unknown(&["Shape~9x9~0-8"]));
    assert_eq!(read(".Shape~4x6"), unknown(&["Shape~4x6"]));
    for token in [
        "Cage~5~R1C1~R0C1",
        "~R1C1_10",
        "WhiteDot~R1C1~R3C3",
        "End",
        "Renban~R1C1~R1C2~R1C1",
        "Regex~KDE~R1C1",
    ] {
        assert_eq!(
            read(&format!(".AntiKing.{token}")),
            Err(Refusal::DamagedToken(token.into()))
        );
    }
    assert!(matches!(read(".Or.~R1C1_1"), Err(Refusal::DamagedLine(_))));
    assert!(matches!(
        read(&regex("((1{99}){99}){99}")),
        Err(Refusal::DamagedToken(_))
    ));
    let line = ".Cage~9~R1C1~R1C2".repeat(6);
    assert_eq!(read(&format!("{line}\n{line}")), Err(Refusal::OneOrSeveral));
    let doubling = format!(".Or.And{}.End.End", ".Or.~R1C1_1.~R1C2_1.End".repeat(30));
    assert_eq!(read(&doubling), Err(Refusal::RulesTooLarge("anyof")));
}

#[test]
fn mutated_texts_keep_the_invariants() {
    let mut random = Pcg64::seed_from_u64(8);
    let mut tokens = Vec::from_iter(TOKENS.map(|token| token.0.to_owned()));
    tokens.extend([
        regex("(1+2?)*[3-5]{1,2}"),
        automaton(PACKED),
        automaton(PLAIN),
    ]);
    tokens.extend([".NoBoxes", ".Jigsaw~000111000111222333222333444555444555"].map(String::from));
    for _ in 0..800 {
        let chosen = tokens.choose_multiple(&mut random, 3).cloned();
        let mut text = String::from_iter(chosen) + ".Shape~6x6";
        (0..random.random_range(0..3)).for_each(|_| text = fuzz::mutate(&text, &mut random));
        assert!(
            std::panic::catch_unwind(|| invariants::check(&text)).is_ok(),
            "{text}"
        );
    }
}
