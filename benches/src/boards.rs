//! The puzzle sets, as 81 values in reading order with 0 for a blank.

use std::array;

use rand::{Rng as _, SeedableRng, seq::SliceRandom};

pub type Cells = [u8; 81];
pub type Rng = rand_pcg::Pcg64Mcg;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// The boards of `data/<name>.txt`: the first 81 characters of each line.
pub fn set(name: &str) -> Vec<Cells> {
    let text = crate::read(&format!("data/{name}.txt"));
    text.lines().map(from_line).collect()
}

pub fn from_line(line: &str) -> Cells {
    array::from_fn(|index| line.as_bytes()[index].saturating_sub(b'0'))
}

/// The 81 characters of a board, with `.` for a blank.
pub fn to_line(cells: &Cells) -> [u8; 81] {
    cells.map(|value| if value == 0 { b'.' } else { b'0' + value })
}

/// A random equivalent board: relabelled, its lines shuffled, and transposed half of the time.
pub fn disguised(cells: &Cells, rng: &mut Rng) -> Cells {
    let mut labels: [u8; 10] = array::from_fn(|value| value as u8);
    labels[1..].shuffle(rng);
    let (rows, columns) = (line_order(rng), line_order(rng));
    let (row_step, column_step) = if rng.random() { (9, 1) } else { (1, 9) };
    array::from_fn(|index| {
        let source = rows[index / 9] * row_step + columns[index % 9] * column_step;
        labels[usize::from(cells[source])]
    })
}

fn line_order(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    bands.concat()
}
