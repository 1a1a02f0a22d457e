//! Verdicts and repair sizes against those of an independent SAT solver.

use gridproof_bench::{PLACE, figures::print_table, read};
use gridproof_core::{
    board::{Board, Cell, Sheet},
    solve,
    verdict::Status,
};

/// The cases' counts stop here.
const LIMIT: u64 = 20;

#[derive(serde::Deserialize)]
struct Case {
    board: Board,
    status: Status,
    count: u64,
    solution: Option<Board>,
    conflicts: Vec<Repeat>,
    repair_size: Option<usize>,
}

#[derive(serde::Deserialize)]
struct Repeat {
    cells: Vec<Cell>,
}

fn cases(file: &str) -> Vec<Case> {
    let text = read(&format!("cases/{file}.jsonl"));
    text.lines()
        .map(|line| serde_json::from_str(line).expect("a case"))
        .collect()
}

pub fn boards(file: &str) -> Vec<Board> {
    cases(file).into_iter().map(|case| case.board).collect()
}

pub fn run() {
    let row = |file: &str| {
        let cases = cases(file);
        for Case {
            board,
            status,
            count,
            solution,
            conflicts,
            repair_size,
        } in &cases
        {
            let check = solve::check(board, LIMIT);
            assert_eq!((check.status, check.count), (*status, *count), "{board}");
            assert!(solution.is_none() || *solution == check.solution, "{board}");
            let mut found = Vec::from_iter(check.conflicts.iter().map(|each| &each.cells));
            let mut judged = Vec::from_iter(conflicts.iter().map(|each| &each.cells));
            found.sort();
            judged.sort();
            assert_eq!(found, judged, "{board}");
            if *count == 0 {
                let repair = gridproof_proof::explain(
                    &Sheet::new(board.clone()),
                    gridproof_variants::EDITOR,
                )
                .repair;
                let proved = repair.map(|repair| (repair.remove.len(), repair.minimum));
                assert_eq!(proved, repair_size.map(|size| (size, true)), "{board}");
            }
        }
        let repairs = cases
            .iter()
            .filter(|case| case.repair_size.is_some())
            .count();
        vec![
            file.to_owned(),
            cases.len().to_string(),
            repairs.to_string(),
        ]
    };
    print_table(
        &format!("Agreement, {PLACE} (any difference stops the run)"),
        &[
            "cases",
            "same status and count",
            "same repair size, proved fewest",
        ],
        ["verdicts", "reported"].map(row),
    );
}
