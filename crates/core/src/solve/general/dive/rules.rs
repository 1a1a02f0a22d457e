//! The network's constraints, rewritten for the kernel's lanes.

use std::{array, ops::BitOr};

use super::{
    cage::{self, Cage, Overlap},
    line::Line,
    sum::Sum,
    walk::WideLine,
};
use crate::solve::{
    general::{
        bits::{self, members_of_wide, members_of_word},
        counts::Counts,
        network::{Network, Propagator},
        store::Narrowed,
    },
    kernel::{LaneSet, Lanes},
};

/// The kernel sees to rows, columns and boxes, which come first among the groups after the cages.
const UNITS: usize = 27;
/// Narrowers are the bits of so many words.
const WORDS: usize = 4;
/// Each takes a kilobyte.
const MOST_TABLES: usize = 512;
const NARROWERS_A_WORK: u64 = 3;

enum Narrower {
    Cage(Box<Cage>),
    Sum(Sum),
    Line(Line),
    WideLine(WideLine),
    Counts(Counts),
}

pub struct Rules {
    /// For each lane, the narrowers that read it.
    readers: Vec<[u64; WORDS]>,
    narrowers: Vec<Narrower>,
    /// For each lane, others with the number of a table of partners.
    links: Vec<Vec<(u8, u16)>>,
    linked: LaneSet,
    /// For each set of a cell's digits, those that it leaves a linked cell.
    tables: Vec<[u16; 512]>,
    /// For each lane, those that must differ from it and share no unit with it.
    peers: Vec<Vec<[u8; 4]>>,
    peered: LaneSet,
}

fn lanes_of(cells: impl IntoIterator<Item = usize>) -> Vec<u8> {
    cells.into_iter().map(|cell| Lanes::OF_CELL[cell]).collect()
}

fn padded<const N: usize>(mut cells: impl Iterator<Item = usize>) -> [u8; N] {
    array::from_fn(|_| {
        cells
            .next()
            .map_or(Lanes::UNUSED, |cell| Lanes::OF_CELL[cell])
    })
}

fn cage(cells: &[usize], sets: &[u32], houses: &[u128]) -> Option<Narrower> {
    let own: u128 = cells.iter().map(|cell| 1 << cell).sum();
    let overlap = |&house: &u128| Overlap {
        cage_only: array::from_fn(|at| match cells.get(at) {
            Some(cell) if house >> cell & 1 == 0 => !0,
            _ => 0,
        }),
        unit_only: padded(members_of_wide(house & !own)),
    };
    let overlapping = |house: &&u128| (2..9).contains(&(own & **house).count_ones());
    let overlaps = houses.iter().filter(overlapping).map(overlap).collect();
    let lanes = lanes_of(cells.iter().copied());
    (sets.len() <= cage::MOST_SETS).then(|| Narrower::Cage(Cage::new(&lanes, sets, overlaps)))
}

impl Rules {
    /// For a classic 9x9, unless its constraints are too many.
    pub fn new(network: &Network) -> Option<Self> {
        let groups = &network.groups;
        let houses = (groups.choices.len()..).zip(&network.is_house);
        let houses = houses.filter(|&(_, &is_house)| is_house);
        let houses = Vec::from_iter(houses.map(|(group, _)| bits::wide(groups.cells.get(group))));
        if network.propagators.len() + houses.len() - UNITS > 64 * WORDS
            || network.tables.len() > MOST_TABLES
        {
            return None;
        }
        let mut rules = Self {
            readers: vec![[0; WORDS]; 256],
            narrowers: Vec::with_capacity(network.propagators.len()),
            links: vec![Vec::new(); Lanes::COUNT],
            linked: [0; 3],
            tables: vec![[0; 512]; network.tables.len()],
            peers: vec![Vec::new(); Lanes::COUNT],
            peered: [0; 3],
        };
        // Short ones are the likeliest to fail, and alike ones in a row are easy on the processor.
        let mut propagators = Vec::from_iter(&network.propagators);
        propagators.sort_by_key(|each| (!matches!(each, Propagator::Cage(_)), each.cells().len()));
        for propagator in propagators {
            let narrower = match propagator {
                Propagator::Cage(given) => cage(&given.cells, given.sets(), &houses)?,
                Propagator::Sum(sum) => Narrower::Sum(Sum::new(sum)),
                Propagator::Line(line) => {
                    let lanes = lanes_of(line.cells.iter().copied());
                    let wide = || Narrower::WideLine(WideLine::new(&lanes, line));
                    Line::new(&lanes, line).map_or_else(wide, Narrower::Line)
                }
                Propagator::Counts(counts) => Narrower::Counts(counts.clone()),
            };
            rules.add(narrower, propagator.cells());
        }
        for &house in &houses[UNITS..] {
            let cells = Vec::from_iter(members_of_wide(house));
            rules.add(cage(&cells, &[0x1ff], &houses)?, &cells);
        }
        for link in &network.links {
            let [from, to] = [link.from, link.to].map(|cell| Lanes::OF_CELL[cell]);
            rules.links[usize::from(from)].push((to, link.table as u16));
            bits::insert(&mut rules.linked, from.into());
        }
        for (table, partners) in rules.tables.iter_mut().zip(&network.tables) {
            cage::fill(
                table,
                partners[..9].iter().map(|&digits| digits as u16),
                BitOr::bitor,
            );
        }
        for (cell, lane) in Lanes::OF_CELL.map(usize::from).into_iter().enumerate() {
            let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            let seen = units
                .iter()
                .fold(!0 << 81, |seen, &unit| seen | houses[unit]);
            let mut apart = members_of_wide(bits::wide(groups.peers.get(cell)) & !seen).peekable();
            while apart.peek().is_some() {
                rules.peers[lane].push(padded(&mut apart));
                bits::insert(&mut rules.peered, lane);
            }
        }
        Some(rules)
    }

    fn add(&mut self, narrower: Narrower, cells: &[usize]) {
        for &cell in cells {
            let readers = &mut self.readers[usize::from(Lanes::OF_CELL[cell])];
            bits::insert(readers, self.narrowers.len());
        }
        self.narrowers.push(narrower);
    }

    /// Runs, once, whatever hangs on the `changed` lanes.
    #[inline]
    pub fn propagate(&mut self, grid: &mut Lanes, changed: LaneSet, work: &mut u64) -> Narrowed {
        let (mut waiting, readers) = ([0; WORDS], &self.readers[..256]);
        let mut singles = [0; 3];
        for (index, word) in changed.into_iter().enumerate() {
            for lane in members_of_word(index, word) {
                waiting = array::from_fn(|at| waiting[at] | readers[lane % 256][at]);
                singles[index] |=
                    u64::from(bits::is_single(grid[lane as u8].into())) << (lane % 64);
            }
        }
        for (index, word) in changed.into_iter().enumerate() {
            for lane in members_of_word(index, singles[index] & self.peered[index]) {
                let others = !grid[lane as u8];
                for peers in &self.peers[lane] {
                    peers.iter().for_each(|&peer| grid[peer] &= others);
                }
            }
            for lane in members_of_word(index, word & self.linked[index]) {
                let digits = usize::from(grid[lane as u8]) % 512;
                for &(other, table) in &self.links[lane] {
                    grid[other] &= self.tables[usize::from(table)][digits];
                }
            }
        }
        let count: u32 = waiting.iter().map(|word| word.count_ones()).sum();
        *work += u64::from(count) / NARROWERS_A_WORK;
        for (index, word) in waiting.into_iter().enumerate() {
            for number in members_of_word(index, word) {
                match &mut self.narrowers[number] {
                    Narrower::Cage(cage) => cage.propagate(grid)?,
                    Narrower::Sum(sum) => sum.propagate(grid)?,
                    Narrower::Line(line) => line.propagate(grid, work)?,
                    Narrower::WideLine(line) => line.propagate(grid, work)?,
                    Narrower::Counts(counts) => {
                        *work += counts.cells.len() as u64 / 8;
                        counts.propagate(grid, 0)?;
                    }
                }
            }
        }
        Ok(())
    }
}
