//! Verdicts on hostile boards, and explanations: are they right, how good, and how soon?
//!
//! With `CLIMB=N` in the environment it only hunts for slow boards, for N million units of the
//! solver's work from each start, and prints them in the form of `slowest.txt`.

mod agreement;
mod climb;
mod explanations;
mod inputs;
mod typos;
mod verdicts;

use gridproof_bench::say;

fn main() {
    if let Ok(millions) = std::env::var("CLIMB") {
        let millions: u64 = millions.parse().expect("CLIMB is a whole number");
        for (board, work) in climb::slowest_boards(millions * 1_000_000, millions) {
            say!("{board} {work}");
        }
        return;
    }
    agreement::run();
    verdicts::run();
    typos::run();
    explanations::run();
}
