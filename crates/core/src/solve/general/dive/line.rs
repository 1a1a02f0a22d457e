//! An automaton along a line, whose nodes between two cells are few enough to be a word's bits.

use std::ops::BitOr;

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

/// For each third of a cell's digits, the nodes that they lead to.
#[derive(Clone, Copy)]
struct Node([[u32; 8]; 3]);

impl Node {
    #[inline(always)]
    fn next(&self, digits: u16) -> u32 {
        let digits = usize::from(digits);
        self.0[0][digits % 8] | self.0[1][digits / 8 % 8] | self.0[2][digits / 64 % 8]
    }
}

struct Layer {
    lane: u8,
    nodes: Vec<Node>,
    /// Those that the cells before it led to, when the line was last run.
    reached: u32,
}

pub struct Line {
    layers: Vec<Layer>,
}

impl Line {
    /// `None` if the automaton is too wide.
    pub fn new(lanes: &[u8], line: &line::Line) -> Option<Self> {
        let (mut layers, mut sources) = (Vec::with_capacity(lanes.len()), vec![0]);
        let mut places = vec![0; line.node_count()];
        for (&lane, edges) in lanes.iter().zip(&line.layers) {
            let (mut by_digit, mut targets) = (vec![[0; 9]; sources.len()], Vec::new());
            for edge in edges {
                let [from, to] = [edge.from, edge.to].map(|node| node as usize);
                if sources.get(usize::from(places[from])) != Some(&from) {
                    continue;
                } else if targets.get(usize::from(places[to])) != Some(&to) {
                    places[to] = targets.len() as u8;
                    targets.push(to);
                }
                let next = 1u32.checked_shl(places[to].into())?;
                let by_digit = &mut by_digit[usize::from(places[from])];
                ones(edge.digits & 0x1ff).for_each(|digit| by_digit[digit] |= next);
            }
            sources = targets;
            let node = |by_digit: &[u32; 9]| {
                let mut node = Node([[0; 8]; 3]);
                for (table, third) in node.0.iter_mut().zip(by_digit.as_chunks::<3>().0) {
                    fill(table, third.iter().copied(), BitOr::bitor);
                }
                node
            };
            let (nodes, reached) = (by_digit.iter().map(node).collect(), 0);
            layers.push(Layer {
                lane,
                nodes,
                reached,
            });
        }
        Some(Self { layers })
    }

    pub fn propagate(&mut self, grid: &mut Lanes, work: &mut u64) -> Narrowed {
        let (mut alive, mut visited) = (1, 0);
        for layer in &mut self.layers {
            let digits = grid[layer.lane];
            layer.reached = alive;
            visited += u64::from(alive.count_ones());
            alive = ones(alive).fold(0, |next, node| next | layer.nodes[node].next(digits));
        }
        *work += visited / NODES_A_WORK;
        if alive == 0 {
            return Err(Conflict);
        }
        for layer in self.layers.iter().rev() {
            let (digits, onward) = (grid[layer.lane], std::mem::take(&mut alive));
            for number in ones(layer.reached) {
                alive |= u32::from(layer.nodes[number].next(digits) & onward != 0) << number;
            }
            // A way through the line is left, so a lone digit is on it.
            if is_single(digits.into()) {
                continue;
            }
            let mut kept = 0;
            for node in ones(alive).map(|number| &layer.nodes[number]) {
                for digit in ones((digits & !kept).into()) {
                    kept |= u16::from(node.0[digit / 3][1 << (digit % 3)] & onward != 0) << digit;
                }
            }
            grid[layer.lane] = kept;
        }
        Ok(())
    }
}
