use std::{
    env,
    fs::{self, File},
    path::Path,
    process::Command,
    thread,
};

use gridproof_bench::{
    boards::{self, Cells},
    figures::{Spread, print_table, ratios},
    seconds, timed,
};
use serde::Deserialize;

const ROUNDS: usize = 9;

#[derive(Deserialize)]
struct Verdict {
    status: String,
    solution: String,
}

struct Run {
    cpu: f64,
    wall: f64,
}

pub fn all() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let columns = [
        "set",
        "CPU µs a board",
        "`sudoku` crate's CPU time, as a multiple",
        "boards a second",
        &format!("speed-up on {cores} cores"),
    ];
    let rows = [race("17-clue", 200_000), race("hardest-11plus", 10_000)];
    print_table("`gridproof check --json`", &columns, rows);
}

fn race(name: &str, size: usize) -> Vec<String> {
    let mut rng = boards::rng(3);
    let boards: Vec<Cells> = (boards::set(name).iter().cycle().take(size))
        .map(|cells| boards::disguised(cells, &mut rng))
        .collect();
    let lines: Vec<_> = boards.iter().map(boards::to_line).collect();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (input, output) = (folder.path().join("in.txt"), folder.path().join("out"));
    fs::write(&input, lines.join(&b'\n')).expect("the boards are saved");

    let (mut cpu, mut peer, mut alone, mut together) = (vec![], vec![], vec![], vec![]);
    for _ in 0..ROUNDS {
        // The crate is spared all reading and writing.
        let (solutions, time) = timed(|| boards.iter().map(unique_solution).collect::<Vec<_>>());
        peer.push(time * 1e6 / size as f64);

        let run = on_one_core(|| check(&input, &output));
        assert!(printed_solutions(&output) == solutions, "on one core");
        cpu.push(run.cpu * 1e6 / size as f64);
        alone.push(size as f64 / run.wall);

        together.push(size as f64 / check(&input, &output).wall);
        assert!(printed_solutions(&output) == solutions, "on all cores");
    }
    let show = |figures: &[f64]| Spread(figures).to_string();
    let speed_up = match cfg!(target_os = "linux") {
        true => show(&ratios(&together, &alone)),
        false => "not run".to_owned(),
    };
    vec![
        name.to_owned(),
        show(&cpu),
        show(&ratios(&peer, &cpu)),
        show(&together),
        speed_up,
    ]
}

fn unique_solution(cells: &Cells) -> Cells {
    let board = sudoku::Sudoku::from_bytes(*cells).expect("values are 0 to 9");
    let mut solutions = [[0; 81]];
    assert_eq!(board.solutions_up_to_buffer(&mut solutions, 2), 1);
    solutions[0]
}

/// Runs the `gridproof` that was built beside this program.
fn check(input: &Path, output: &Path) -> Run {
    let mut command = Command::new(
        env::current_exe()
            .expect("a path")
            .with_file_name("gridproof"),
    );
    command.args(["check", "--json"]).arg(input);
    command.stdout(File::create(output).expect("a file for the verdicts"));
    let start = seconds();
    let (status, cpu) = timed(|| command.status().expect("gridproof starts"));
    assert!(status.success());
    Run {
        cpu,
        wall: seconds() - start,
    }
}

fn printed_solutions(output: &Path) -> Vec<Cells> {
    let solution = |line| {
        let verdict: Verdict = serde_json::from_str(line).expect("a verdict with a solution");
        assert_eq!(verdict.status, "unique");
        boards::from_line(&verdict.solution.replace('/', ""))
    };
    let text = fs::read_to_string(output).expect("the verdicts are saved");
    text.lines().map(solution).collect()
}

/// Child processes inherit the restriction.
#[cfg(target_os = "linux")]
fn on_one_core(work: impl FnOnce() -> Run) -> Run {
    use nix::{
        sched::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity},
        unistd::Pid,
    };
    let restricted = || -> nix::Result<Run> {
        let (this_thread, mut one) = (Pid::from_raw(0), CpuSet::new());
        let all = sched_getaffinity(this_thread)?;
        one.set(sched_getcpu()?)?;
        sched_setaffinity(this_thread, &one)?;
        let run = work();
        sched_setaffinity(this_thread, &all)?;
        Ok(run)
    };
    restricted().expect("a thread may choose its cores")
}

#[cfg(not(target_os = "linux"))]
fn on_one_core(work: impl FnOnce() -> Run) -> Run {
    work()
}
