//! tdoku and qqwing.

use std::{
    env,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use gridproof_bench::{
    boards::{self, Cells},
    say,
};
use libloading::{Library, library_filename};

use crate::contender::{Answer, Contender};

pub fn contenders() -> Vec<Contender> {
    let mut contenders = Vec::new();
    match env::var_os("TDOKU_DIR") {
        Some(checkout) => contenders.push(tdoku(Path::new(&checkout))),
        None => say!("tdoku is left out: TDOKU_DIR names no built checkout."),
    }
    match Command::new("qqwing").arg("--version").output() {
        Ok(_) => contenders.push(Contender {
            name: "qqwing".into(),
            solve: Box::new(qqwing),
            helping: Some(100),
            stops_at_two: false,
        }),
        Err(error) => say!("qqwing is left out: {error}."),
    }
    contenders
}

fn tdoku(checkout: &Path) -> Contender {
    type Keep = unsafe extern "C" fn(*const Cells, *mut Cells);
    type Solver = unsafe extern "C" fn(*const u8, usize, Keep, *mut Cells) -> usize;
    unsafe extern "C" fn keep(found: *const Cells, solution: *mut Cells) {
        // SAFETY: tdoku passes 81 characters, and the pointer that we gave it.
        unsafe { *solution = (*found).map(|digit| digit - b'0') };
    }

    let path = checkout
        .join("build")
        .join(library_filename("tdoku_shared"));
    // SAFETY: the user vouches for the library, and `Solver` is this function's type in `tdoku.h`.
    // The library is leaked, so it outlives the pointer.
    let solver: Solver = unsafe {
        let library = Box::leak(Box::new(Library::new(path).expect("tdoku is built")));
        *library
            .get(b"TdokuEnumerate")
            .expect("tdoku has its solver")
    };
    Contender::new("tdoku", move |cells| {
        // tdoku looks at an 82nd byte to tell a board from pencil marks.
        let mut line = [0; 82];
        line[..81].copy_from_slice(&boards::to_line(cells));
        let mut solution = [0; 81];
        // SAFETY: it reads the 82 bytes of `line`, and keeps neither pointer in use after the call.
        let count = unsafe { solver(line.as_ptr(), 2, keep, &raw mut solution) };
        Answer::new(count as u64, solution)
    })
}

/// A helping is small enough to fit in the pipes both ways.
fn qqwing(boards: &[Cells], answers: &mut Vec<Answer>) {
    let mut child = Command::new("qqwing")
        .args(["--solve", "--count-solutions", "--one-line"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("qqwing starts");
    let lines: Vec<u8> = boards.iter().flat_map(boards::to_line).collect();
    let input = child.stdin.as_mut().expect("a pipe");
    input.write_all(&lines).expect("qqwing reads its input");
    let output = child.wait_with_output().expect("qqwing ends").stdout;
    let mut solution = [0; 81];
    for line in String::from_utf8_lossy(&output).lines() {
        match line {
            _ if line.len() == 81 => solution = boards::from_line(line),
            "The solution to the puzzle is unique." => answers.push(Answer::Unique(solution)),
            "There are no solutions to the puzzle." | "Puzzle is not possible." => {
                answers.push(Answer::Unsolvable);
            }
            _ => {}
        }
    }
}
