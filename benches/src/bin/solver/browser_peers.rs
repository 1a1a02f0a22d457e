//! A JavaScript solver, and the textbook backtracker.

use gridproof_bench::boards::Cells;
use wasm_bindgen::prelude::*;

use crate::contender::{Answer, Contender};

/// The backtracker gives a board up after trying this many digits, which takes some 50 ms.
const PATIENCE: u32 = 5_000_000;

#[wasm_bindgen]
extern "C" {
    /// See `browser/dancing-links.ts`.
    #[wasm_bindgen(js_namespace = bench, js_name = dancingLinks)]
    fn dancing_links(cells: &mut [u8]) -> u32;
}

pub fn contenders() -> Vec<Contender> {
    let javascript = Contender::new("`dancing-links` (JavaScript)", |cells| {
        let mut cells = *cells;
        let count = dancing_links(&mut cells);
        Answer::new(count.into(), cells)
    });
    vec![
        Contender {
            helping: Some(10),
            ..javascript
        },
        Contender {
            helping: Some(1),
            ..Contender::new("textbook backtracker", backtrack)
        },
    ]
}

fn backtrack(cells: &Cells) -> Answer {
    let (mut solutions, mut patience) = (Vec::new(), PATIENCE);
    fill(&mut cells.clone(), 0, &mut solutions, &mut patience);
    match solutions[..] {
        [_, _] => Answer::Multiple,
        _ if patience == 0 => Answer::GaveUp,
        [solution] => Answer::Unique(solution),
        _ => Answer::Unsolvable,
    }
}

/// Tries 1 to 9 in the first blank, scanning its row, column and box for each.
fn fill(cells: &mut Cells, from: usize, solutions: &mut Vec<Cells>, patience: &mut u32) {
    let Some(blank) = (from..81).find(|&index| cells[index] == 0) else {
        return solutions.push(*cells);
    };
    let (row, column) = (blank / 9, blank % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    for digit in 1..=9 {
        if solutions.len() == 2 || *patience == 0 {
            return;
        }
        *patience -= 1;
        let peers = |step| {
            [
                9 * row + step,
                9 * step + column,
                corner + step / 3 * 9 + step % 3,
            ]
        };
        if (0..9).all(|step| peers(step).iter().all(|&peer| cells[peer] != digit)) {
            cells[blank] = digit;
            fill(cells, blank + 1, solutions, patience);
            cells[blank] = 0;
        }
    }
}
