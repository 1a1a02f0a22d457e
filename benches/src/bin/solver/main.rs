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

    let mut columns = vec!["set"];
    columns.extend(contenders.iter().map(|contender| contender.name.as_str()));
    let table = |title: &str, figure: &dyn Fn(&Times, &Times) -> Vec<f64>| {
        let rows = sets.iter().zip(&results).map(|(set, results)| {
            let cells = results.iter().map(|times| match times {
                _ if times.microseconds.is_empty() => "not run".to_owned(),
                Times { gave_up: true, .. } => format!("> {}", Spread(&figure(times, &results[0]))),
                _ => Spread(&figure(times, &results[0])).to_string(),
            });
            [set.name.to_owned()].into_iter().chain(cells).collect()
        });
        print_table(&format!("{title}, {PLACE}"), &columns, rows);
    };
    table("Microseconds a board", &|times, _| {
        times.microseconds.clone()
    });
    table("Time as a multiple of the kernel's", &|times, kernel| {
        ratios(&times.microseconds, &kernel.microseconds)
    });
}
