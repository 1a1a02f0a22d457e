use std::{
    env, fs,
    path::Path,
    sync::LazyLock,
    time::{Duration, Instant},
};

use nix::{
    sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    },
    time::ClockId,
};

pub const PLACE: &str = "native";

pub fn print_line(line: &str) {
    println!("{line}");
}

/// A file of the data folder, which is the program's first argument.
pub fn read_bytes(path: &str) -> Vec<u8> {
    let folder = env::args_os().nth(1).expect("a data folder is given");
    let path = Path::new(&folder).join(path);
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The wall clock, from an arbitrary start.
pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The CPU time of this thread and of child processes that have ended.
pub fn cpu_seconds() -> f64 {
    let thread = ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a CPU clock");
    let children = getrusage(UsageWho::RUSAGE_CHILDREN).expect("resource usage");
    let children = children.user_time() + children.system_time();
    Duration::from(thread).as_secs_f64() + children.num_microseconds() as f64 / 1e6
}
