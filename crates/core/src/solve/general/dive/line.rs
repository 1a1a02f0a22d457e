//! An automaton along a line, whose nodes between two cells are few enough to be a word's bits.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u32x4};

use super::cage::fill;
use crate::solve::{
    general::{
        bits::{is_single, ones},
        line,
        store::{Conflict, Narrowed},
    },
    kernel::Lanes,
};

const NODES_A_WORK: u64 = 10;

/// The nodes on one side of a cell, in fours. For each third of the cell's digits, each has the
/// nodes of the other side that those join it to.
struct Side(Vec<[[[u32; 4]; 8]; 3]>);

impl Side {
    /// Takes, for each node and digit, the nodes of the other side.
    fn new(nodes: &[[u32; 9]]) -> Self {
        let table = |four: &[[u32; 9]], third: usize| {
            let joined = |digit: usize| array::from_fn(|at| four.get(at).map_or(0, |it| it[digit]));
            let mut table = [[0; 4]; 8];
            fill(
                &mut table,
                (3 * third..3 * third + 3).map(joined),
                |a, b| array::from_fn(|at| a[at] | b[at]),
            );
            table
        };
        let tables = |four| array::from_fn(|third| table(four, third));
        Self(nodes.chunks(4).map(tables).collect())
    }

    /// Those of its nodes that one of the `digits` joins to one of the `others`.
    #[inline(always)]
    fn joined<S: Simd>(&self, simd: S, digits: u16, others: u32) -> u32 {
        let (digits, mut nodes) = (usize::from(digits), 0);
        for [low, middle, high] in self.0.iter().rev() {
            let joined = u32x4::from_slice(simd, &low[digits % 8])
                | u32x4::from_slice(simd, &middle[digits / 8 % 8])
                | u32x4::from_slice(simd, &high[digits / 64 % 8]);
            let apart = (joined & others).simd_eq(0).to_bitmask() as u32;
            nodes = nodes << 4 | !apart & 0xf;
        }
        nodes
    }

    /// The digits that join one of its `nodes` to one of the `others`.
    #[inline(always)]
    fn joining<S: Simd>(&self, simd: S, mut nodes: u32, others: u32) -> u16 {
        let none = u32x4::splat(simd, 0);
        let mut joined = [none; 9];
        for tables in &self.0 {
            let own = u32x4::from_slice(simd, &[1, 2, 4, 8]) & nodes;
            let wanted = own.simd_eq(0).select(none, u32x4::splat(simd, others));
            for (digit, joined) in joined.iter_mut().enumerate() {
                *joined |= u32x4::from_slice(simd, &tables[digit / 3][1 << (digit % 3)]) & wanted;
            }
            nodes >>= 4;
        }
        let mut digits = 0;
        for (digit, joined) in joined.into_iter().enumerate() {
            digits |= u16::from(!joined.simd_eq(0).all_true()) << digit;
        }
        digits
    }
}

/// What a cell came to when its line was last run. Most cells are as they were then.
#[derive(Default)]
struct LastRun {
    digits: u16,
    /// The nodes that the cells before it led to, and those that it led to in turn.
    reached: u32,
    passed: u32,
    /// The nodes after it that led to the end; none if the fields below are out of date.
    onward: u32,
    /// The nodes before it, and the digits, that led to those.
    alive: u32,
    kept: u16,
}

struct Layer {
    lane: u8,
    before: Side,
    after: Side,
    last: LastRun,
}

pub struct Line {
    layers: Vec<Layer>,
    level: Level,
}

impl Line {
    /// `None` if the automaton is too wide.
    pub fn new(lanes: &[u8], line: &line::Line) -> Option<Self> {
        let (mut layers, mut sources) = (Vec::with_capacity(lanes.len()), vec![0]);
        let mut places = vec![0; line.node_count()];
        for (&lane, edges) in lanes.iter().zip(&line.layers) {
            let (mut onward, mut back, mut targets) = ([[0; 9]; 32], [[0; 9]; 32], Vec::new());
            for edge in edges {
                let [from, to] = [edge.from, edge.to].map(|node| node as usize);
                if sources.get(usize::from(places[from])) != Some(&from) {
                    continue;
                } else if targets.get(usize::from(places[to])) != Some(&to) {
                    places[to] = targets.len() as u8;
                    targets.push(to);
                }
                let [from, to] = [from, to].map(|node| usize::from(places[node]));
                let back = back.get_mut(to)?;
                for digit in ones(edge.digits & 0x1ff) {
                    onward[from][digit] |= 1 << to;
                    back[digit] |= 1 << from;
                }
            }
            layers.push(Layer {
                lane,
                before: Side::new(&onward[..sources.len()]),
                after: Side::new(&back[..targets.len()]),
                last: LastRun::default(),
            });
            sources = targets;
        }
        let level = Level::new();
        Some(Self { layers, level })
    }

    pub fn propagate(&mut self, grid: &mut Lanes, work: &mut u64) -> Narrowed {
        dispatch!(self.level, simd => self.propagate_with(simd, grid, work))
    }

    #[inline(always)]
    fn propagate_with<S: Simd>(&mut self, simd: S, grid: &mut Lanes, work: &mut u64) -> Narrowed {
        let (mut alive, mut visited) = (1u32, 0);
        for layer in &mut self.layers {
            let (digits, last) = (grid[layer.lane], &mut layer.last);
            visited += u64::from(alive.count_ones());
            if (digits, alive) != (last.digits, last.reached) {
                (last.digits, last.reached, last.onward) = (digits, alive, 0);
                last.passed = layer.after.joined(simd, digits, alive);
            }
            alive = last.passed;
        }
        *work += visited / NODES_A_WORK;
        if alive == 0 {
            return Err(Conflict);
        }
        for layer in self.layers.iter_mut().rev() {
            let last = &mut layer.last;
            if alive != last.onward {
                last.onward = alive;
                last.alive = last.reached & layer.before.joined(simd, last.digits, alive);
                // A way through the line is left, so a lone digit is on it.
                last.kept = match is_single(last.digits.into()) {
                    true => last.digits,
                    false => layer.before.joining(simd, last.reached, alive),
                };
            }
            grid[layer.lane] &= last.kept;
            alive = last.alive;
        }
        Ok(())
    }
}
