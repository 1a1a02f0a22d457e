//! Damaged puzzles are read or refused, and never crash.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::{invariants, puzzle, random, reading};

const PIECES: [&str; 22] = [
    "0",
    "9",
    "25",
    "99999",
    "4294967296",
    "-1",
    "null",
    "[]",
    "{}",
    "\"\"",
    "R0C0",
    "R1C1",
    "R5C5",
    "z",
    "_",
    ",",
    ":",
    "=",
    "+",
    "<b>",
    "é",
    "%",
];

/// Replaces a number, a word or a symbol with an awkward piece, or with another of the text's own.
pub fn mutate(text: &str, random: &mut Pcg64) -> String {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let runs = text
        .as_bytes()
        .chunk_by(|one, other| class(one) == class(other) && one.is_ascii_alphanumeric());
    let mut runs: Vec<&[u8]> = runs
        .flat_map(|run| run.chunks(if run.len() > 16 { 1 } else { 16 }))
        .collect();
    let at = random.random_range(0..runs.len());
    let alike: Vec<&[u8]> = runs
        .iter()
        .copied()
        .filter(|run| class(&run[0]) == class(&runs[at][0]))
        .collect();
    runs[at] = match random.random_bool(0.5) {
        true => PIECES.choose(random).unwrap().as_bytes(),
        false => alike.choose(random).unwrap(),
    };
    String::from_utf8_lossy(&runs.concat()).into()
}

#[test]
fn mutated_puzzles_keep_the_invariants() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut random = Pcg64::seed_from_u64(3);
    let lines = reading::lines();
    for round in 0..rounds {
        let mut ruled = puzzle(
            4,
            if round % 8 == 0 {
                reading::drawings()
            } else {
                json!({})
            },
        );
        (0..5).for_each(|_| {
            random::add(
                &mut ruled,
                random::KEYS.choose(&mut random).unwrap(),
                &mut random,
            )
        });
        let mut text = match round % 4 {
            1 => lines.choose(&mut random).unwrap().clone(),
            2 => lz_str::compress_to_base64(&ruled.to_string()),
            _ => ruled.to_string(),
        };
        (0..random.random_range(0..3)).for_each(|_| text = mutate(&text, &mut random));
        assert!(
            std::panic::catch_unwind(|| invariants::check(&text)).is_ok(),
            "{text}"
        );
    }
}
