//! Solve and prove unique, on one thread, against the other solvers.

mod contender;
#[cfg_attr(target_arch = "wasm32", path = "browser_peers.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native_peers.rs")]
mod peers;
mod race;
mod sets;

use gridproof_bench::{
    PLACE,
    figures::{Spread, print_table, ratios},
};
use race::Times;

fn main() {
    let mut contenders = contender::everywhere();
    contenders.extend(peers::contenders());
    let sets = sets::all();
    let results: Vec<Vec<Times>> = sets.iter().map(|set| race::run(set, &contenders)).collect();

    // The kernel is contender 0, and needs no column in a table of ratios to itself.
    let table = |title: &str, first: usize, figures: &dyn Fn(&Times, &Times) -> Vec<f64>| {
        let mut columns = vec!["set"];
        columns.extend(contenders[first..].iter().map(|each| each.name.as_str()));
        let rows = sets.iter().zip(&results).map(|(set, results)| {
            let cells = results[first..].iter().map(|times| {
                let figures = figures(times, &results[0]);
                match times.gave_up {
                    _ if figures.is_empty() => "not run".to_owned(),
                    true => format!("> {}", Spread(&figures)),
                    false => Spread(&figures).to_string(),
                }
            });
            [set.name.to_owned()].into_iter().chain(cells).collect()
        });
        print_table(&format!("{title}, {PLACE}"), &columns, rows);
    };
    table("Microseconds a board", 0, &|times, _| {
        times.microseconds.clone()
    });
    table("Time as a multiple of the kernel's", 1, &|times, kernel| {
        ratios(&times.microseconds, &kernel.microseconds)
    });
}
