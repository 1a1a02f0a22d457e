//! What a setter's own expression means, and what is said of one that means nothing.

use gridproof_core::{
    board::{Board, Cell, Digit, Geometry},
    rules,
};
use gridproof_variants::{Marking, Misfit, Variant, words};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

/// Four cells that do not see each other.
const CELLS: [Cell; 4] = [
    Cell::new(0, 0),
    Cell::new(1, 3),
    Cell::new(2, 1),
    Cell::new(3, 4),
];

fn own(expression: &str, count: usize, number: &str) -> Result<Marking, Misfit> {
    Marking::own_rule(&CELLS[..count], number, expression, 6)
}

#[test]
fn an_expression_means_what_it_does_in_arithmetic() {
    type Meaning = fn(i32, i32, i32) -> bool;
    let cases: [(&str, Meaning); 14] = [
        ("a - b - c == -n", |a, b, c| a - b - c == -4),
        ("a + b * c = 2 * n", |a, b, c| a + b * c == 8),
        ("12 / a / b == c", |a, b, c| a * b * c == 12),
        ("a / 3 + b / 3 == c / 3", |a, b, c| a + b == c),
        ("a / (b - c) != 1", |a, b, c| b != c && a != b - c),
        ("(a - b) % 3 == 1", |a, b, _| (a - b).rem_euclid(3) == 1),
        ("abs(a - b - c) <= 1", |a, b, c| (a - b - c).abs() <= 1),
        ("-(a - b) * 2 >= c", |a, b, c| (b - a) * 2 >= c),
        ("a < b or b < c and even(c)", |a, b, c| {
            a < b || b < c && c % 2 == 0
        }),
        ("not(a == b or b == c or odd(a + c))", |a, b, c| {
            a != b && b != c && (a + c) % 2 == 0
        }),
        ("max(a, min(b, c), 2) == sum(b, 1)", |a, b, c| {
            a.max(b.min(c)).max(2) == b + 1
        }),
        ("product(cells) > 9 * min(cells)", |a, b, c| {
            a * b * c > 9 * a.min(b).min(c)
        }),
        ("distinct == 2", |a, b, c| {
            (a == b || b == c || a == c) && (a != b || b != c)
        }),
        ("(a > b) == (b > c)", |a, b, c| (a > b) == (b > c)),
    ];
    for (expression, meaning) in cases {
        let mut variant = Variant::new(Geometry::square(6).unwrap());
        variant.add(own(expression, 3, "4").unwrap());
        let mut board = variant.applied_to(&Board::empty(variant.geometry().clone()));
        for digits in (0..216).map(|row| [row / 36 + 1, row / 6 % 6 + 1, row % 6 + 1]) {
            (CELLS.iter().zip(digits))
                .for_each(|(&cell, digit)| board.set(cell, Digit::new(digit as u8)));
            let [a, b, c] = digits;
            assert_eq!(
                rules::is_valid(&board),
                meaning(a, b, c),
                "{expression} {digits:?}"
            );
        }
    }
    for (example, _) in words::formula_examples() {
        assert!(own(example, 4, "6").is_ok(), "{example}");
    }
}

#[test]
fn an_error_names_its_cause() {
    let long = "a == 1 or ".repeat(21) + "a == 2";
    for (expression, cause) in [
        ("", "Write the rule"),
        (&long, "200 characters"),
        ("a + c == 3", "names cell c"),
        ("a == n", "uses n"),
        ("print(a) == 1", "“print” is not"),
        ("2a == b", "“2a” is not"),
        ("a ≥ b", "“≥” is not"),
        ("a == 1.5", "“.” is not"),
        ("not a == b", "“not” needs brackets"),
        ("(a + b == 3", "bracket has no partner"),
        ("a + == 3", "is missing"),
        ("a b == 3", "is missing"),
        ("1 < a < b", "not a < b < c"),
        ("cells == 3", "Several digits"),
        ("a + b", "where a condition belongs"),
        ("a == 1 or 2", "where a condition belongs"),
    ] {
        let message = own(expression, 2, "").unwrap_err().to_string();
        assert!(message.contains(cause), "{expression}: {message}");
    }
    let row = Vec::from_iter((0..7).map(|column| Cell::new(0, column)));
    let message = Marking::own_rule(&row, "", "a < b", 9)
        .unwrap_err()
        .to_string();
    assert!(message.contains("at most 6 cells"), "{message}");
    assert!(own("a == n", 1, "3").unwrap().numbers_typed("", 6).is_err());
}

#[test]
fn any_words_make_a_rule_or_an_error() {
    let pieces =
        Vec::from_iter("a b n 2 cells ( ( ) ) , - - + * == < and or max( not( abs(".split(' '));
    let (mut random, mut rule_count) = (Pcg64::seed_from_u64(7), 0);
    for length in (1..8).cycle().take(20_000) {
        let words = Vec::from_iter((0..length).map(|_| *pieces.choose(&mut random).unwrap()));
        let text = words.join(if length % 3 == 0 { "" } else { " " });
        let is_rule = std::panic::catch_unwind(|| own(&text, 2, "1").is_ok());
        rule_count += usize::from(is_rule.expect(&text));
    }
    assert!(rule_count > 5, "{rule_count}");
}
