//! Killer cages, from their outlines, their colours or thick lines, with the help of their sums.

use super::{
    Suspicion,
    drawings::Drawn,
    edges::{Edge, Parts, ranked},
    sums::Sum,
};
use crate::reader::numbers::{best, mean, quantile};

/// The step in colour that is as likely within a cage as between two: on a screen, and in a photo.
const STEPS: [f32; 2] = [7.0, 14.0];
/// A selected cell hides its colour, and a digit may hide an opening or pass for a wall.
const OTHER_GUESSES: usize = 4;

pub struct Cage {
    /// In reading order.
    pub cells: Vec<usize>,
    /// The cell of its sum.
    pub head: usize,
    /// The chance of each sum that its size allows, the likeliest first. Empty if it shows none.
    pub sums: Vec<(u32, f32)>,
    /// Whether its outline went against what was seen.
    pub is_guessed: bool,
}

#[derive(Default)]
pub struct Cages {
    pub cages: Vec<Cage>,
    pub others: Vec<Vec<Cage>>,
    pub are_coloured: bool,
    /// That there are cages that these are not.
    pub suspicion: Suspicion,
}

impl Cages {
    fn none(suspicion: Suspicion) -> Self {
        Self {
            suspicion,
            ..Self::default()
        }
    }
}

/// `sums` is called only if there may be cages.
pub fn cages(
    edges: &[Edge],
    drawn: &[Drawn],
    is_screenshot: bool,
    sums: impl FnOnce() -> Vec<Sum>,
) -> Cages {
    let count = |is: fn(&Drawn) -> bool| drawn.iter().filter(|cell| is(cell)).count();
    let (caged, size) = (count(|cell| cell.caged > 0.9), drawn.len().isqrt());
    let headed = count(|cell| cell.sum > 0.7);
    let step = STEPS[usize::from(!is_screenshot)];
    let is_colourful = mean(edges.iter().map(|edge| f32::from(edge.step > step))) > 0.4;
    let may_be_bare = caged < drawn.len() / 2 && headed >= size;
    let has_traces =
        headed >= 2 * size || (!is_screenshot && mean(drawn.iter().map(|it| it.sum)) > 0.1);
    if caged < 2 && !may_be_bare {
        return Cages::none(Suspicion::slight_if(has_traces));
    }
    let sums = sums();
    let shown = sums.iter().filter(|sum| sum.presence > 0.9).count();
    let is_killer = shown >= 2 * size && headed >= size;
    let coloured = || is_colourful.then(|| by_colour(edges, &sums, step))?;
    let bordered = || is_killer.then(|| by_thick_lines(edges, drawn, &sums))?;
    if may_be_bare && let Some(cages) = coloured().or_else(bordered) {
        return cages;
    } else if caged < 2 && !is_colourful && !is_killer {
        return Cages::none(Suspicion::slight_if(has_traces));
    }
    by_outlines(edges, drawn, &sums, if is_killer { shown } else { 0 })
}

/// `sure_sums` is how many the grid plainly shows, if it is a killer's.
fn by_outlines(edges: &[Edge], drawn: &[Drawn], sums: &[Sum], sure_sums: usize) -> Cages {
    let size = drawn.len().isqrt();
    // A few cells that seem to be left out of a full killer are not.
    let is_full = 10 * drawn.iter().filter(|cell| cell.caged > 0.5).count() > 9 * drawn.len();
    let is_caged = |cell: usize| is_full || drawn[cell].caged > 0.5;
    let wall = |edge: &Edge| edge.chance(|cell| drawn[cell].walls);
    let sure_wall = if is_full { 0.999 } else { 0.9 };
    let cages = divided(edges, &wall, &is_caged, sums, sure_wall, 0);
    let with_sums = cages.iter().filter(|cage| !cage.sums.is_empty()).count();
    // Many sums that stand in no cage show that the outlines were misread.
    if sure_sums >= with_sums + size {
        return Cages::none(Suspicion::Strong);
    }
    // A frame round a selected cell is no cage.
    if cages.iter().all(|cage| cage.cells.len() == 1) && cages.len() < size {
        return Cages::default();
    }
    let flipped = |&(_, flipped): &(f32, &Edge)| {
        let wall = |edge: &Edge| match edge.cells == flipped.cells {
            true => f32::from(wall(edge) < 0.5),
            false => wall(edge),
        };
        let mut cages = divided(edges, &wall, &is_caged, sums, sure_wall, 0);
        for cage in &mut cages {
            cage.is_guessed |= flipped.cells.iter().any(|cell| cage.cells.contains(cell));
        }
        cages
    };
    // Only a full killer has a total to show that such a guess is right.
    let mut unclear = ranked(edges, |edge| (wall(edge) - 0.5).abs());
    unclear.retain(|&(clarity, _)| is_full && clarity < 0.4999);
    let others = unclear.iter().take(OTHER_GUESSES).map(flipped).collect();
    let is_believed = with_sums > 0 && 2 * with_sums >= cages.len();
    let leave_some = !is_believed || cages.iter().any(|cage| cage.cells.len() > size);
    Cages {
        suspicion: Suspicion::slight_if(leave_some),
        cages: Vec::from_iter(
            (cages.into_iter()).filter(|cage| is_believed && cage.cells.len() <= size),
        ),
        others,
        are_coloured: false,
    }
}

fn by_colour(edges: &[Edge], sums: &[Sum], step: f32) -> Option<Cages> {
    // A cell unlike all its neighbours may be a selected one, or be cut off from its cage by one.
    let is_lone =
        |cell: &&usize| (edges.iter()).all(|edge| !edge.cells.contains(cell) || edge.step > step);
    let wall = |edge: &Edge| match edge.cells.iter().filter(is_lone).count() {
        0 => edge.step / (edge.step + step),
        1 => 0.6,
        _ => 0.55,
    };
    covering(edges, &wall, sums, 0.7).map(|cages| Cages {
        are_coloured: true,
        ..cages
    })
}

/// About a third of a killer's edges lie within a cage.
fn by_thick_lines(edges: &[Edge], drawn: &[Drawn], sums: &[Sum]) -> Option<Cages> {
    let thickness = |edge: &Edge| edge.thickness(drawn);
    let [thin, thick] = [0.15, 0.65].map(|share| quantile(edges.iter().map(thickness), share));
    let wall = |edge: &Edge| thickness(edge) / (thickness(edge) + (thin * thick).sqrt());
    covering(edges, &wall, sums, 1.0)
}

/// Cages that cover the grid, if most of them are as the walls have it.
fn covering(
    edges: &[Edge],
    wall: &dyn Fn(&Edge) -> f32,
    sums: &[Sum],
    sure_wall: f32,
) -> Option<Cages> {
    let guess = |passed| divided(edges, wall, &|_| true, sums, sure_wall, passed);
    let cages = guess(0);
    let guessed = cages.iter().filter(|cage| cage.is_guessed).count();
    (cages.len() > sums.len().isqrt() && 2 * guessed < cages.len()).then(|| Cages {
        cages,
        others: Vec::from_iter((1..=OTHER_GUESSES).filter(|_| guessed > 0).map(guess)),
        ..Cages::default()
    })
}

/// Joins cells across the likeliest openings first. Two sums are not joined, unless the opening is
/// so plain that one must be a pencil mark; a part with none joins across any wall short of sure,
/// once so many such joins have been `passed` over.
fn divided(
    edges: &[Edge],
    wall: &dyn Fn(&Edge) -> f32,
    is_caged: &dyn Fn(usize) -> bool,
    sums: &[Sum],
    sure_wall: f32,
    mut passed: usize,
) -> Vec<Cage> {
    let mut parts = Parts::of_one_cell_each(sums.len());
    let (size, mut guessed) = (sums.len().isqrt(), Vec::new());
    // Sums stand in a cage's first cell, so a later one is more likely a pencil mark.
    let head = |parts: &Parts, cell: usize| {
        let first = parts.0[cell];
        let score = |&cell: &usize| sums[cell].presence + 0.4 * f32::from(cell == first);
        best(parts.around(cell), score).filter(|&head| sums[head].presence > 0.3)
    };
    for (wall, edge) in ranked(edges, wall) {
        if !edge.cells.into_iter().all(is_caged) || !edge.parts(|cell| parts.0[cell]) {
            continue;
        }
        let heads = edge.cells.map(|cell| head(&parts, cell));
        let have_sums = (heads.iter()).all(|head| head.is_some_and(|at| sums[at].presence > 0.9));
        // A sum stands in the first row of its cage, or else in its first column.
        let precedes = |head: usize, other: usize| {
            (parts.around(other).min())
                .is_some_and(|first| head < first || head % size < first % size)
        };
        let [one, other] = edge.cells;
        let may_join = match heads {
            [Some(_), Some(_)] => false,
            [Some(head), None] => precedes(head, other),
            [None, Some(head)] => precedes(head, one),
            [None, None] => true,
        };
        let mut is_open = match wall < 0.5 {
            true => !have_sums || wall < 0.05,
            false => may_join && wall < sure_wall,
        };
        if is_open && wall >= 0.5 && passed > 0 {
            (is_open, passed) = (false, passed - 1);
        }
        if is_open != (wall < 0.5) {
            guessed.extend(edge.cells);
        }
        if is_open {
            parts.join(edge);
        }
    }
    let is_full = (0..sums.len()).all(is_caged);
    let cage = |first: usize| {
        let (cells, seen) = (Vec::from_iter(parts.around(first)), head(&parts, first));
        // In a full killer a faint sum is likelier than none, and the total puts it to the test.
        let head = seen.or((is_full && sums[first].presence > 0.01).then_some(first));
        Cage {
            sums: head.map_or(Vec::new(), |head| fitting(&sums[head], cells.len(), size)),
            head: head.unwrap_or(first),
            is_guessed: cells.iter().any(|cell| guessed.contains(cell)),
            cells,
        }
    };
    let firsts = parts.firsts().filter(|&first| is_caged(first));
    firsts.map(cage).collect()
}

/// A sum that so many cells cannot make stays possible, as a misprint, but only if it is plain.
fn fitting(sum: &Sum, cells: usize, size: usize) -> Vec<(u32, f32)> {
    let least = cells * (cells + 1) / 2;
    let possible = least..=(cells * (size + 1)).saturating_sub(least);
    let odds = (sum.chances.iter().enumerate().skip(1)).map(|(sum, chance)| {
        let prior = if possible.contains(&sum) { 1.0 } else { 1e-3 };
        (sum as u32, chance * prior + 1e-12)
    });
    let all: f32 = odds.clone().map(|(_, odd)| odd).sum();
    let mut sums = Vec::from_iter(odds.map(|(sum, odd)| (sum, odd / all)));
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    sums
}
