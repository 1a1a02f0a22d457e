//! Where the lines of a grid cross in a picture.

use super::{
    numbers::{most, quantile},
    quad::{Point, Quad},
};

#[derive(Clone)]
pub struct Mesh {
    size: usize,
    /// In reading order.
    crossings: Vec<Point>,
}

impl Mesh {
    pub fn new(size: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let lines = size + 1;
        let crossings = (0..lines * lines).map(|index| crossing(index / lines, index % lines));
        Self {
            size,
            crossings: crossings.collect(),
        }
    }

    pub fn even(size: usize, corners: &Quad) -> Self {
        let (project, share) = (corners.projection(), |line| line as f32 / size as f32);
        Self::new(size, |row, column| project(share(column), share(row)))
    }

    /// The cells in a row.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn corners(&self) -> Quad {
        let last = self.size;
        let corners = [(0, 0), (0, last), (last, last), (last, 0)];
        Quad(corners.map(|(row, column)| self.crossing(row, column)))
    }

    /// The point so many cells across and down, which may lie a little outside.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [column, row] = [across, down].map(|cells| (cells as usize).min(self.size - 1));
        let [top, bottom] = [row, row + 1].map(|row| {
            let (left, right) = (self.crossing(row, column), self.crossing(row, column + 1));
            left.towards(right, across - column as f32)
        });
        top.towards(bottom, down - row as f32)
    }

    /// The same grid, read from its next corner clockwise.
    pub fn turned(&self) -> Self {
        Self::new(self.size, |row, column| {
            self.crossing(column, self.size - row)
        })
    }

    /// With its lines exactly level and upright, if they nearly are, as in a screenshot. A cage's
    /// outline beside a line can lure it aside. `slack` widens what counts as nearly.
    pub fn squared(self, slack: f32) -> Self {
        let (lines, cell) = (0..=self.size, self.corners().side() / self.size as f32);
        let places = |at: &dyn Fn(usize, usize) -> f32| -> Vec<f32> {
            let place = |line| quantile(lines.clone().map(|other| at(line, other)), 0.5);
            let places: Vec<f32> = lines.clone().map(place).collect();
            let apart = self.size / 2;
            let spans = places.windows(apart + 1).map(|span| span[apart] - span[0]);
            let pitch = quantile(spans, 0.5) / apart as f32;
            let starts = (lines.clone()).map(|line| places[line] - pitch * line as f32);
            let start = quantile(starts, 0.5);
            let kept = |line: usize| match start + pitch * line as f32 {
                even if (places[line] - even).abs() > 0.055 * cell => even,
                _ => places[line],
            };
            lines.clone().map(kept).collect()
        };
        let xs = places(&|line, other| self.crossing(other, line).x);
        let ys = places(&|line, other| self.crossing(line, other).y);
        let square = Self::new(self.size, |row, column| Point::new(xs[column], ys[row]));
        let moves = (self.crossings.iter().zip(&square.crossings))
            .map(|(from, to)| from.distance(*to) / cell);
        match quantile(moves.clone(), 0.5) < 0.03 * slack && most(moves) < 0.22 * slack {
            true => square,
            false => self,
        }
    }

    pub fn is_square(&self) -> bool {
        let [first, second, _, last] = self.corners().0;
        first.y == second.y && first.x == last.x
    }

    fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.size + 1) + column]
    }
}
