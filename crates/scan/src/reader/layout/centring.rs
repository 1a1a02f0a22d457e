//! Puts a killer's lines back in the middle, when the outlines of its cages have lured them aside.
//!
//! A line has an outline on both of its sides or on neither. So it lies where the picture is most
//! like its mirror image, however faint it is itself.

use crate::reader::{
    mesh::Mesh,
    numbers::{best, mean},
    picture::Picture,
    quad::Point,
};

/// The samples across a cell.
const CELL: usize = 64;
/// How many of them a line may lie aside, and how many to each side of it are compared.
const PLAY: usize = 11;
const REACH: usize = 11;
/// A change in brightness counts for half at this, so that digits weigh little more than lines.
const PLAIN: f32 = 6.0;

pub fn centred(picture: &Picture, mesh: &Mesh, is_screenshot: bool) -> Mesh {
    let slack = if is_screenshot { 3.0 } else { 1.0 };
    let once = |mesh: Mesh| once(picture, &mesh.squared(slack));
    once(once(mesh.clone())).squared(slack)
}

fn once(picture: &Picture, mesh: &Mesh) -> Mesh {
    let size = mesh.size();
    let sample = picture.grey_sampler(mesh.corners().side() / (size * CELL) as f32);
    let is_straight = mesh.is_square();
    let upright = shifts(size, is_straight, &|across, along| {
        sample(mesh.at(across, along))
    });
    let level = shifts(size, is_straight, &|across, along| {
        sample(mesh.at(along, across))
    });
    let inner = |row: usize, column: usize| {
        mesh.at(
            column as f32 + upright[column][row],
            row as f32 + level[row][column],
        )
    };
    // The frame has an outline on one side only, and goes by the lines within it.
    Mesh::new(size, |row, column| {
        let inwards = |line: usize| match line {
            0 => [1, 2],
            last if last == size => [size - 1, size - 2],
            _ => [line; 2],
        };
        let onwards = |[near, far]: [Point; 2]| far.towards(near, 2.0);
        let in_row = |row| onwards(inwards(column).map(|column| inner(row, column)));
        onwards(inwards(row).map(in_row))
    })
}

/// For each line that runs one way, how many cells it lies aside where it meets each other line.
fn shifts(size: usize, is_straight: bool, brightness: &dyn Fn(f32, f32) -> f32) -> Vec<Vec<f32>> {
    let line = |line: usize| {
        let bands = Vec::from_iter((0..size).map(|band| symmetries(line, band, brightness)));
        let shift = |crossing: usize| {
            let reach = if is_straight { size } else { 2 };
            let near = &bands[crossing.saturating_sub(reach)..size.min(crossing + reach)];
            let score = |&shift: &usize| mean(near.iter().map(|band| band[shift]));
            (best(0..=2 * PLAY, score).unwrap_or(PLAY) as f32 - PLAY as f32) / CELL as f32
        };
        Vec::from_iter((0..=size).map(shift))
    };
    (0..=size).map(line).collect()
}

/// For each shift of one cell's side, how well the changes in brightness mirror each other about it.
fn symmetries(line: usize, band: usize, brightness: &dyn Fn(f32, f32) -> f32) -> Vec<f32> {
    let half = PLAY + REACH;
    let cut = |at: usize| {
        let across = line as f32 + (at as f32 - half as f32) / CELL as f32;
        // Clear of the sums and of most digits, and long enough to span a dash and its gap.
        let alongs = (0..7).map(|step| band as f32 + 0.66 + 0.032 * step as f32);
        mean(alongs.map(|along| brightness(across, along)))
    };
    let cuts = Vec::from_iter((0..=2 * half).map(cut));
    let changes = cuts.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    let changes = Vec::from_iter(changes.map(|change| change / (change + PLAIN)));
    let symmetry = |middle: usize| {
        mean((0..REACH).map(|aside| changes[middle + aside] * changes[middle - 1 - aside]))
    };
    (REACH..=REACH + 2 * PLAY).map(symmetry).collect()
}
