//! Rubs out the line under a digit, with which some apps mark a conflict. It makes a 2 of a 7.

use std::ops::Range;

use ndarray::{ArrayViewMut2, s};

use super::{flat::PATCH, numbers::mean};

/// The columns that hold all of a digit and none of a cage's outline, and those of any underline.
const ACROSS: Range<usize> = 8..PATCH - 8;
const MIDDLE: Range<usize> = 12..PATCH - 12;
const INKED: f32 = 0.35;
/// In rows of a patch: the least that a digit is tall, and the most for the gap and for the line.
const DIGIT: usize = 9;
const THIN: usize = 3;

pub fn rub_out(mut patch: ArrayViewMut2<f32>) {
    let is_inked = |row: usize| patch.slice(s![row, ACROSS]).iter().any(|&ink| ink > INKED);
    let rows = Vec::from_iter(0..PATCH);
    let bands = Vec::from_iter(rows.chunk_by(|&one, &next| is_inked(one) == is_inked(next)));
    let is_solid = |&row: &usize| mean(patch.slice(s![row, MIDDLE]).iter().copied()) > INKED;
    let underline = bands.windows(3).find_map(|three| {
        let [digit, gap, line] = [0, 1, 2].map(|at| three[at]);
        let fits = digit.len() >= DIGIT && gap.len().max(line.len()) <= THIN;
        (fits && line.iter().any(is_solid)).then(|| line[0] - 1..PATCH.min(line[0] + THIN + 1))
    });
    if let Some(rows) = underline {
        patch.slice_mut(s![rows, ACROSS]).fill(0.0);
    }
}

#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;

    /// A stem, with a bar in these rows.
    fn drawn(bar: Range<usize>) -> Array2<f32> {
        Array2::from_shape_fn((PATCH, PATCH), |(y, x)| {
            f32::from((9..22).contains(&y) && x == 16 || bar.contains(&y) && (11..21).contains(&x))
        })
    }

    #[test]
    fn a_bar_goes_only_if_it_stands_apart_below_the_digit() {
        for (bar, left) in [
            (24..26, 0..0),
            (22..24, 22..24),
            (5..7, 5..7),
            (28..30, 28..30),
        ] {
            let mut patch = drawn(bar);
            rub_out(patch.view_mut());
            assert_eq!(patch, drawn(left));
        }
    }
}
