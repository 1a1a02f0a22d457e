//! A wide automaton along a line, walked only where the cells' digits lead, and only for as long as
//! a digit is in doubt.

use crate::solve::{
    general::{
        line::{self, END},
        store::{Conflict, Narrowed},
    },
    kernel::Lanes,
};

const STEPS_A_WORK: u64 = 8;

pub struct WideLine {
    /// Each node's next nodes, with the digits that lead there. A node's start at `starts`.
    edges: Vec<(u32, u16)>,
    starts: Vec<u32>,
    walk: Walk,
}

#[derive(Clone, Copy)]
struct Stop {
    lane: u8,
    digits: u16,
    /// The digits that no way to the end has taken yet.
    doubtful: u16,
}

struct Walk {
    stops: Vec<Stop>,
    /// For each node, twice the number of the last walk from it, and one if it led to the end.
    marks: Vec<u64>,
    number: u64,
    /// No cell from this position on has a doubtful digit.
    doubt_ends: usize,
    steps: u64,
}

impl WideLine {
    pub fn new(lanes: &[u8], line: &line::Line) -> Self {
        // The edges come in the order of the nodes that they leave.
        let (mut edges, mut starts) = (Vec::new(), Vec::with_capacity(line.node_count() + 1));
        for edge in line.layers.iter().flatten() {
            starts.resize(edge.from as usize + 1, edges.len() as u32);
            edges.push((edge.to, edge.digits as u16));
        }
        starts.resize(line.node_count() + 1, edges.len() as u32);
        let stop = |&lane| Stop {
            lane,
            digits: 0,
            doubtful: 0,
        };
        Self {
            starts,
            edges,
            walk: Walk {
                stops: lanes.iter().map(stop).collect(),
                marks: vec![0; line.node_count()],
                number: 0,
                doubt_ends: 0,
                steps: 0,
            },
        }
    }

    pub fn propagate(&mut self, grid: &mut Lanes, work: &mut u64) -> Narrowed {
        let walk = &mut self.walk;
        (walk.number, walk.doubt_ends, walk.steps) = (walk.number + 2, walk.stops.len(), 0);
        walk.marks[END] = walk.number + 1;
        for stop in &mut walk.stops {
            (stop.digits, stop.doubtful) = (grid[stop.lane], grid[stop.lane]);
        }
        let is_passable = walk.leads_to_end((&self.edges, &self.starts), 0, 0);
        *work += walk.steps / STEPS_A_WORK;
        if !is_passable {
            return Err(Conflict);
        }
        for stop in &walk.stops[..walk.doubt_ends] {
            grid[stop.lane] &= !stop.doubtful;
        }
        Ok(())
    }
}

impl Walk {
    /// From a node that is about to read the cell at `position`.
    fn leads_to_end(
        &mut self,
        graph: (&[(u32, u16)], &[u32]),
        position: usize,
        node: usize,
    ) -> bool {
        self.steps += 1;
        let (edges, starts) = graph;
        let edges = &edges[starts[node] as usize..starts[node + 1] as usize];
        let (own, mut leads_to_end) = (self.stops[position].digits, false);
        for &(next, digits) in edges.iter().filter(|edge| edge.1 & own != 0) {
            let mark = self.marks[next as usize];
            if mark > self.number
                || mark < self.number && self.leads_to_end(graph, position + 1, next as usize)
            {
                leads_to_end = true;
                self.stops[position].doubtful &= !digits;
                while self.doubt_ends > position && self.stops[self.doubt_ends - 1].doubtful == 0 {
                    self.doubt_ends -= 1;
                }
                if self.doubt_ends <= position {
                    break;
                }
            }
        }
        self.marks[node] = self.number + u64::from(leads_to_end);
        leads_to_end
    }
}
