//! An automaton along a line, unrolled into layers: a digit stays while a path runs through it.

use std::cell::RefCell;

use super::{
    bits::{self, Sets, ones},
    store::{Narrowed, Reason, Store},
};
use crate::{limit, rules::Automaton};

/// Node 0 is the start, and node 1 stands for every accepting end.
pub const END: usize = 1;

/// A pass over this many edges is a unit of work. A line with fewer than `FREE_EDGES` is paid for
/// by the node that runs it.
const EDGES_A_WORK: usize = 32;
const FREE_EDGES: usize = 4_096;

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub digits: u32,
}

pub struct Line {
    pub cells: Vec<usize>,
    /// The digits that the automaton waits for, if it lets the others pass at its start.
    pub awaited: u32,
    /// The edges that read each cell.
    pub layers: Vec<Vec<Edge>>,
    /// What it costs to propagate.
    pub work: u64,
    /// For each node: all bits if it is reached from the start, and if it leads to the end.
    marks: RefCell<Vec<[u32; 2]>>,
}

/// All bits or none.
#[inline(always)]
fn flag(bits: u32) -> u32 {
    u32::from(bits != 0).wrapping_neg()
}

impl Line {
    /// There must be a cell. Its edges are taken from `room`; `None` if that is too little.
    pub fn new(cells: Vec<usize>, automaton: &Automaton, room: &mut usize) -> Option<Self> {
        let (mut states, mut node_count) = (vec![(0, 0)], END as u32 + 1);
        let mut layers = Vec::new();
        // Each state's latest node.
        let mut nodes = vec![0; automaton.state_count()];
        for position in 0..cells.len() {
            let (mut edges, first_node) = (Vec::with_capacity(4 * states.len()), node_count);
            for (state, from) in std::mem::take(&mut states) {
                for (next, digits) in automaton.steps(state) {
                    let to = match position + 1 == cells.len() {
                        true if automaton.accepts(next) => END as u32,
                        true => continue,
                        false if nodes[next] >= first_node => nodes[next],
                        false => {
                            states.push((next, node_count));
                            (nodes[next], node_count) = (node_count, node_count + 1);
                            nodes[next]
                        }
                    };
                    let digits = digits.bits();
                    edges.push(Edge { from, to, digits });
                }
            }
            *room = room.checked_sub(edges.len())?;
            layers.push(edges);
        }
        let mut marks = vec![[0; 2]; node_count as usize];
        marks[END][1] = !0;
        for edges in layers.iter_mut().rev() {
            edges.retain(|edge| marks[edge.to as usize][1] != 0);
            (edges.iter()).for_each(|edge| marks[edge.from as usize][1] = !0);
        }
        let marks = RefCell::new(marks);
        let passing = automaton.steps(0).find(|&(next, _)| next == 0);
        let edge_count: usize = layers.iter().map(Vec::len).sum();
        Some(Self {
            work: (edge_count.saturating_sub(FREE_EDGES) / EDGES_A_WORK) as u64,
            awaited: passing.map_or(0, |(_, digits)| !digits.bits()),
            cells,
            layers,
            marks,
        })
    }

    /// An automaton does not know that its cells differ, and would have the search try every order
    /// of their digits. But cells that differ add up to neither very little nor very much, so this
    /// drops each digit of an edge whose paths all do: a sandwich of 66 in a row of 12 has none left.
    pub fn bound_sums(&mut self, peers: &Sets, digit_count: usize) {
        let weights = self.weights(digit_count);
        let [least, most] = self.sum_range(peers, &weights);
        let mut has_dropped = true;
        while std::mem::take(&mut has_dropped) && !limit::spend(8 * self.work) {
            let edges = self.layers.iter().flatten();
            let before =
                self.sums_from(0, edges.clone().map(|e| (e.from, e.to, e.digits)), &weights);
            let after =
                self.sums_from(END, edges.rev().map(|e| (e.to, e.from, e.digits)), &weights);
            for edges in &mut self.layers {
                edges.retain_mut(|edge| {
                    let (before, after) = (before[edge.from as usize], after[edge.to as usize]);
                    let fitting = least - before[1] - after[1]..=most - before[0] - after[0];
                    for digit in ones(edge.digits).filter(|&d| !fitting.contains(&weights[d])) {
                        edge.digits &= !(1 << digit);
                        has_dropped = true;
                    }
                    edge.digits != 0
                });
            }
        }
    }

    /// What each digit counts for: the lowest of those that no edge tells from it.
    fn weights(&self, digit_count: usize) -> Vec<i32> {
        let mut sets = Vec::new();
        for edge in self.layers.iter().flatten() {
            if let Err(at) = sets.binary_search(&edge.digits) {
                sets.insert(at, edge.digits);
            }
        }
        let lowest_alike = |digit: usize| {
            let side = |&set: &u32| if set >> digit & 1 == 1 { set } else { !set };
            bits::lowest(sets.iter().map(side).fold(!0, |alike, side| alike & side)) as i32
        };
        (0..digit_count).map(lowest_alike).collect()
    }

    /// The least and the most that the cells can add up to, taken in runs that see each other.
    fn sum_range(&self, peers: &Sets, weights: &[i32]) -> [i32; 2] {
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for &cell in &self.cells {
            let sees = |other: &usize| bits::has(peers.get(cell), *other);
            match runs.iter_mut().find(|run| run.iter().all(sees)) {
                Some(run) => run.push(cell),
                None => runs.push(vec![cell]),
            }
        }
        let mut rising = weights.to_vec();
        rising.sort_unstable();
        let least = runs.iter().flat_map(|run| rising.iter().take(run.len()));
        let most = (runs.iter()).flat_map(|run| rising.iter().rev().take(run.len()));
        [least.sum(), most.sum()]
    }

    /// For each node, the least and the greatest sum on the ways from `start` along these steps.
    fn sums_from(
        &self,
        start: usize,
        steps: impl Iterator<Item = (u32, u32, u32)>,
        weights: &[i32],
    ) -> Vec<[i32; 2]> {
        const UNREACHED: [i32; 2] = [1 << 24, -1 << 24];
        let mut sums = vec![UNREACHED; self.node_count()];
        sums[start] = [0, 0];
        for (from, to, digits) in steps {
            let ([least, most], next) = (sums[from as usize], &mut sums[to as usize]);
            for weight in ones(digits).map(|digit| weights[digit]) {
                *next = [next[0].min(least + weight), next[1].max(most + weight)];
            }
        }
        sums
    }

    pub fn node_count(&self) -> usize {
        self.marks.borrow().len()
    }

    fn fresh_marks(&self) -> std::cell::RefMut<'_, Vec<[u32; 2]>> {
        let mut marks = self.marks.borrow_mut();
        marks.fill([0; 2]);
        (marks[0][0], marks[END][1]) = (!0, !0);
        marks
    }

    pub fn propagate(&self, store: &mut Store, index: u32) -> Narrowed {
        let marks = &mut self.fresh_marks()[..];
        for (&cell, edges) in self.cells.iter().zip(&self.layers) {
            let digits = store.values[cell];
            for edge in edges {
                marks[edge.to as usize][0] |=
                    flag(marks[edge.from as usize][0] & edge.digits & digits);
            }
        }
        for (position, edges) in self.layers.iter().enumerate().rev() {
            let cell = self.cells[position];
            let (digits, mut kept) = (store.values[cell], 0);
            for edge in edges {
                let onward = marks[edge.to as usize][1] & edge.digits;
                let from = &mut marks[edge.from as usize];
                from[1] |= flag(onward & digits);
                kept |= from[0] & onward;
            }
            let detail = position as u16;
            store.narrow(cell, kept, Reason::Propagator { index, detail })?;
        }
        Ok(())
    }

    /// Blames only the lost digits that would open a path through `lost` at `position`.
    pub fn explain(
        &self,
        store: &Store,
        (time, position): (usize, usize),
        lost: u32,
        blame: &mut impl FnMut(usize, u32),
    ) {
        let marks = &mut self.fresh_marks()[..];
        for (layer, edges) in self.layers.iter().enumerate().rev() {
            let digits = match layer == position {
                true => lost,
                false => store.values_before(self.cells[layer], time),
            };
            for edge in edges {
                marks[edge.from as usize][1] |=
                    flag(marks[edge.to as usize][1] & edge.digits & digits);
            }
        }
        for (layer, edges) in self.layers.iter().enumerate() {
            let open = |marks: &[[u32; 2]], edge: &Edge| marks[edge.from as usize][0] & edge.digits;
            let mut passing = lost;
            if layer != position {
                let leading_on = |edge: &Edge| open(marks, edge) & marks[edge.to as usize][1];
                passing = !edges.iter().fold(0, |all, edge| all | leading_on(edge));
                blame(self.cells[layer], !passing);
            }
            for edge in edges {
                marks[edge.to as usize][0] |= flag(open(marks, edge) & passing);
            }
        }
    }
}
