//! From a puzzle's units and constraints to variables and what narrows them.

use super::{
    bits::{self, Sets},
    cage::{self, Cage},
    clauses::Clauses,
    counts::Counts,
    groups::{Choice, Groups, WIDTHS},
    implied::{self, Equation},
    line::Line,
    network::{Link, Network, Propagator},
    puzzle::Puzzle,
    store::{MOST_GROUPS, Narrowed, Reason, Store},
    sum::{self, Sum},
};
use crate::{
    board::{Cell, Digit},
    limit,
    rules::{Automaton, Constraint, Relation},
};

/// The edges of all of a board's lines, at 12 bytes each. A board that needs more is not searched.
const MOST_EDGES: usize = 12_000_000;
/// Building a line takes about as long as propagating it so many times.
const PASSES_TO_BUILD: u64 = 8;
/// The orders of this many digits are soon tried, so fewer cells need no counting arguments.
const FEW_CELLS: usize = 4;
const SHORT_LINE: usize = 9;
/// One automaton for more digits than this would have too many states, so each gets its own.
const MOST_CONTAINED: usize = 6;

/// Cells that hold one of some sets of digits, and the rules that say so.
struct CagePlan {
    cells: Vec<usize>,
    sets: Vec<u32>,
    rules: Vec<u16>,
}

/// Cells that need some digits whatever happens, and the rule that says so unless they are a unit.
struct Need {
    cells: Vec<usize>,
    digits: u32,
    rule: Option<u16>,
}

/// The places of the rules behind each group and each propagator.
#[derive(Default)]
pub struct Origins {
    pub groups: Vec<Vec<u16>>,
    pub propagators: Vec<Vec<u16>>,
}

pub struct Built {
    pub store: Store,
    pub network: Network,
    pub origins: Origins,
    /// Whether nothing can meet the rules, whatever the clues.
    pub is_absurd: bool,
    pub start: Narrowed,
}

struct Builder<'a> {
    puzzle: &'a Puzzle<'a>,
    every_digit: u32,
    peers: Sets,
    differing: Sets,
    allowed: Vec<(usize, u32, u16)>,
    needs: Vec<Need>,
    cages: Vec<CagePlan>,
    equations: Vec<Equation>,
    others: Vec<(Propagator, Vec<u16>)>,
    links: Vec<Link>,
    tables: Vec<[u32; 32]>,
    is_absurd: bool,
    room_for_edges: usize,
    work: u64,
}

/// `None` if the network would be too large, or a [`limit`] is reached while its lines are built.
pub fn build(puzzle: &Puzzle) -> Option<Built> {
    let mut builder = Builder {
        puzzle,
        every_digit: bits::first(puzzle.digit_count),
        peers: Sets::new(puzzle.cell_count, puzzle.cell_count.div_ceil(64)),
        differing: Sets::new(0, puzzle.cell_count.div_ceil(64)),
        allowed: Vec::new(),
        needs: Vec::new(),
        cages: Vec::new(),
        equations: Vec::new(),
        others: Vec::new(),
        links: Vec::new(),
        tables: Vec::new(),
        is_absurd: false,
        room_for_edges: MOST_EDGES,
        work: 0,
    };
    for unit in puzzle.units() {
        builder.add_differing(unit, None);
    }
    for &(rule, constraint) in &puzzle.constraints {
        for cells in constraint.differing() {
            builder.add_differing(&builder.indices(cells), Some(rule));
        }
    }
    for &(rule, constraint) in &puzzle.constraints {
        builder.add(rule, constraint)?;
    }
    let given = std::mem::take(&mut builder.equations);
    let implied = implied::equations(puzzle, &builder.peers, &given);
    for equation in given.into_iter().chain(implied) {
        builder.add_equation(equation);
    }
    Some(builder.finish())
}

impl Builder<'_> {
    fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.puzzle.index(cell)).collect()
    }

    fn add_differing(&mut self, cells: &[usize], rule: Option<u16>) {
        let mut set = [0; WIDTHS[2]];
        cells.iter().for_each(|&cell| bits::insert(&mut set, cell));
        for &cell in cells {
            let peers = self.peers.get_mut(cell);
            (peers.iter_mut().zip(set)).for_each(|(word, more)| *word |= more);
            bits::remove(peers, cell);
        }
        // A cell that is listed twice would have to differ from itself.
        let different: u32 = set.iter().map(|word| word.count_ones()).sum();
        if cells.len() > self.puzzle.digit_count.min(different as usize) {
            self.is_absurd = true;
            return;
        }
        if cells.len() > FEW_CELLS && self.differing.len() < u16::MAX.into() {
            self.differing.words.extend(&set[..self.differing.width]);
        }
        if cells.len() == self.puzzle.digit_count {
            let (cells, digits) = (cells.to_vec(), self.every_digit);
            self.needs.push(Need {
                cells,
                digits,
                rule,
            });
        }
    }

    fn add(&mut self, rule: u16, constraint: &Constraint) -> Option<()> {
        match constraint {
            Constraint::Allowed { cell, digits } => {
                (self.allowed).push((self.puzzle.index(*cell), digits.bits(), rule));
            }
            Constraint::Different { .. } => {}
            Constraint::Sum { terms, total } => {
                let mut merged: Vec<(usize, i64)> = Vec::new();
                for &(cell, weight) in terms {
                    let cell = self.puzzle.index(cell);
                    match merged.binary_search_by_key(&cell, |term| term.0) {
                        Ok(position) => merged[position].1 += i64::from(weight),
                        Err(position) => merged.insert(position, (cell, weight.into())),
                    }
                }
                merged.retain(|term| term.1 != 0);
                self.equations.push(Equation {
                    terms: merged,
                    total: (*total).into(),
                    rules: vec![rule],
                });
            }
            Constraint::Pairs { pairs, relation } => self.add_pairs(rule, pairs, relation),
            Constraint::OneSet { cells, sets } => {
                let fits = |set: &u32| {
                    set.count_ones() as usize == cells.len() && *set <= self.every_digit
                };
                let mut sets: Vec<u32> = sets.iter().map(|set| set.bits()).filter(fits).collect();
                sets.sort_unstable();
                sets.dedup();
                self.add_cage(self.indices(cells), sets, vec![rule]);
            }
            Constraint::Contains { cells, digits } => self.add_contents(rule, cells, digits)?,
            Constraint::Line { cells, automaton } => self.add_line(rule, cells, automaton)?,
            Constraint::Counts { cells, times } => {
                // Only if every digit is bound do the counts say more together than apart.
                let is_joint = times.len() == self.puzzle.digit_count && !times.contains(&!0);
                if is_joint && !cells.is_empty() {
                    let counts = Counts::new(self.indices(cells), times, self.puzzle);
                    self.others.push((Propagator::Counts(counts), vec![rule]));
                    return Some(());
                }
                for part in constraint.parts(self.puzzle.digit_count) {
                    self.add(rule, &part)?;
                }
            }
        }
        Some(())
    }

    fn add_pairs(&mut self, rule: u16, pairs: &[[Cell; 2]], relation: &Relation) {
        let mut table = [0; 32];
        for (entry, partners) in table.iter_mut().zip(relation.partners()) {
            *entry = partners.bits() & self.every_digit;
        }
        let digits = || 0..self.puzzle.digit_count;
        let repeatable = digits().map(|digit| table[digit] & 1 << digit).sum();
        // Peers already see to a relation that forbids nothing but repeats.
        if repeatable == 0 && digits().all(|digit| table[digit] | 1 << digit == self.every_digit) {
            return;
        }
        if repeatable == 0 && table == bits::transposed(&table) {
            self.add_cliques(rule, pairs, &table);
        }
        let mut differing = table;
        digits().for_each(|digit| differing[digit] &= !(1 << digit));
        let known = self.tables.iter().step_by(4).position(|it| *it == table);
        let first_table = known.map_or(self.tables.len(), |known| 4 * known);
        for table in [table, differing].iter().filter(|_| known.is_none()) {
            self.tables.extend([*table, bits::transposed(table)]);
        }
        for pair in pairs {
            let [a, b] = pair.map(|cell| self.puzzle.index(cell));
            if a == b {
                self.allowed.push((a, repeatable, rule));
                continue;
            }
            let table = first_table + 2 * usize::from(bits::has(self.peers.get(a), b));
            let link = |from, to, table| Link {
                from,
                to,
                table,
                rule,
            };
            self.links
                .extend([link(a, b, table), link(b, a, table + 1)]);
        }
    }

    /// Cells that are all paired with each other hold digits that all are, which makes a cage.
    fn add_cliques(&mut self, rule: u16, pairs: &[[Cell; 2]], partners: &[u32; 32]) {
        let pairs = pairs
            .iter()
            .map(|pair| pair.map(|cell| self.puzzle.index(cell)));
        let mut paired = Sets::new(self.puzzle.cell_count, self.peers.width);
        for [one, other] in pairs.clone().filter(|[one, other]| one != other) {
            bits::insert(paired.get_mut(one), other);
            bits::insert(paired.get_mut(other), one);
        }
        let mut cliques = Vec::new();
        sum::each_run(pairs.flatten(), self.puzzle.digit_count, &paired, |cells| {
            cliques.extend((cells.len() > 2).then(|| cells.to_vec()));
        });
        for cells in cliques {
            if let Some(sets) = cage::sets_of_partners(self.every_digit, cells.len(), partners) {
                self.add_cage(cells, sets, vec![rule]);
            }
        }
    }

    fn add_contents(&mut self, rule: u16, cells: &[Cell], digits: &[Digit]) -> Option<()> {
        let needed = (digits.iter()).fold(0, |set, digit| set | 1 << digit.index());
        if digits.len() > cells.len() || needed > self.every_digit {
            self.is_absurd = true;
            return Some(());
        }
        let read = |missing: &Vec<Digit>, read: u8| {
            let mut missing = missing.clone();
            if let Some(position) = missing.iter().position(|digit| digit.get() == read) {
                missing.remove(position);
            }
            Some(missing)
        };
        let mut sorted = digits.to_vec();
        sorted.sort_unstable();
        for part in sorted.chunk_by(|one, next| one == next || digits.len() <= MOST_CONTAINED) {
            let digit_count = self.puzzle.digit_count;
            let automaton = Automaton::new(digit_count, part.to_vec(), read, Vec::is_empty);
            self.add_line(rule, cells, &automaton)?;
        }
        self.needs.push(Need {
            cells: self.indices(cells),
            digits: needed,
            rule: Some(rule),
        });
        Some(())
    }

    fn add_line(&mut self, rule: u16, cells: &[Cell], automaton: &Automaton) -> Option<()> {
        if cells.is_empty() {
            self.is_absurd |= !automaton.accepts(0);
            return Some(());
        }
        let mut line = Line::new(self.indices(cells), automaton, &mut self.room_for_edges)?;
        // With few digits, a line that is over twice as long as a row gains too little from bounds.
        let digit_count = self.puzzle.digit_count;
        if cells.len() > SHORT_LINE && (digit_count > 9 || cells.len() <= 2 * digit_count) {
            line.bound_sums(&self.peers, digit_count);
        }
        let work = PASSES_TO_BUILD * line.work;
        self.work += work;
        self.others.push((Propagator::Line(line), vec![rule]));
        (work == 0 || !limit::spend(work)).then_some(())
    }

    fn add_cage(&mut self, cells: Vec<usize>, sets: Vec<u32>, rules: Vec<u16>) {
        match sets.is_empty() {
            true => self.is_absurd = true,
            false if cells.is_empty() => {}
            false => self.cages.push(CagePlan { cells, sets, rules }),
        }
    }

    fn add_equation(&mut self, equation: Equation) {
        let (terms, total, rules) = (equation.terms, equation.total, equation.rules);
        let digit_count = self.puzzle.digit_count;
        let cells: Vec<usize> = terms.iter().map(|term| term.0).collect();
        if self.peers.all_hold_each_other(&cells)
            && terms.iter().all(|term| term.1 == 1)
            && let Some(sets) = cage::sets_with_sum(digit_count, cells.len(), total)
        {
            return self.add_cage(cells, sets, rules);
        }
        let sum = Sum::new(&terms, total, digit_count, &self.peers);
        self.others.push((Propagator::Sum(sum), rules));
    }

    fn finish(mut self) -> Built {
        let (digit_count, cell_count) = (self.puzzle.digit_count, self.puzzle.cell_count);
        self.needs.truncate(MOST_GROUPS);
        let grouped = self.cages.len().min(MOST_GROUPS - self.needs.len());
        let fits = |width: &usize| 64 * width >= cell_count + grouped;
        let width = WIDTHS.into_iter().find(fits).unwrap_or(WIDTHS[2]);
        let variable_count = cell_count + self.cages.len();

        let mut groups = Groups {
            peers: Sets::new(cell_count, width),
            cells: Sets::new(grouped + self.needs.len(), width),
            choices: Vec::new(),
        };
        for cell in 0..cell_count {
            groups.peers.get_mut(cell)[..self.peers.width].copy_from_slice(self.peers.get(cell));
        }
        let mut places = Sets::new(digit_count, width);
        (0..cell_count + grouped).for_each(|place| bits::insert(places.get_mut(0), place));
        places.words = places.get(0).repeat(digit_count);
        let mut values = vec![self.every_digit; cell_count];
        values.extend(self.cages.iter().map(|cage| bits::first(cage.sets.len())));
        values.resize(variable_count + grouped, 0);
        let mut store = Store::new(digit_count, cell_count, values, places);

        let mut origins = Origins::default();
        let mut join = |groups: &mut Groups, cells: &[usize], needs: u32, rules: Vec<u16>| {
            let group = origins.groups.len();
            origins.groups.push(rules);
            for &cell in cells {
                bits::insert(groups.cells.get_mut(group), cell);
                store.groups_of[cell] |= 1 << group;
            }
            bits::ones(needs).for_each(|digit| store.needing[digit] |= 1 << group);
        };
        let mut propagators = Vec::new();
        for (number, plan) in self.cages.into_iter().enumerate() {
            let mut sets = [0; cage::MOST_SETS];
            sets[..plan.sets.len()].copy_from_slice(&plan.sets);
            let (variable, with_digit) = (cell_count + number, bits::transposed(&sets));
            if number < grouped {
                join(&mut groups, &plan.cells, 0, plan.rules.clone());
                (plan.cells.iter()).for_each(|&c| bits::insert(groups.peers.get_mut(c), variable));
                groups.choices.push(Choice {
                    variable,
                    with_digit,
                });
            }
            origins.propagators.push(plan.rules);
            propagators.push(Propagator::Cage(Box::new(Cage {
                cells: plan.cells,
                choice: variable,
                sets,
                with_digit,
                group: (number < grouped).then_some((number, variable_count + number)),
            })));
        }
        for need in &self.needs {
            let rules = Vec::from_iter(need.rule);
            join(&mut groups, &need.cells, need.digits, rules);
        }
        store.shrunk = [!0; 32];
        store.shrunk_digits = self.every_digit;
        for (propagator, rules) in self.others {
            propagators.push(propagator);
            origins.propagators.push(rules);
        }

        let mut readers = Sets::new(variable_count, propagators.len().div_ceil(64));
        let mut waiting = vec![0; readers.width];
        for (index, propagator) in propagators.iter().enumerate() {
            bits::insert(&mut waiting, index);
            if let Propagator::Cage(cage) = propagator {
                bits::insert(readers.get_mut(cage.choice), index);
            }
            (propagator.cells().iter()).for_each(|&c| bits::insert(readers.get_mut(c), index));
        }
        self.links.sort_by_key(|link| link.from);
        let start_of = |variable| self.links.partition_point(|link| link.from < variable);
        let link_starts = (0..=variable_count).map(start_of).collect();

        let start = (|| {
            if let Some((cell, digit)) = self.puzzle.denial {
                store.narrow(cell, !digit, Reason::Assumed)?;
            }
            for &(cell, digits) in &self.puzzle.clues {
                store.narrow(cell, digits, Reason::Clue)?;
            }
            for &(cell, digits, rule) in &self.allowed {
                store.narrow(cell, digits, Reason::Allowed(rule))?;
            }
            for (number, link) in self.links.iter().enumerate() {
                let partners = bits::union(&self.tables[link.table], store.values[link.from]);
                store.narrow(link.to, partners, Reason::Link(number as u32))?;
            }
            Ok(())
        })();
        let is_house =
            |need: &Need| need.digits == self.every_digit && need.cells.len() == digit_count;
        let network = Network {
            groups,
            is_house: self.needs.iter().map(is_house).collect(),
            differing: self.differing,
            links: self.links,
            link_starts,
            tables: self.tables,
            propagators,
            readers,
            waiting,
            clauses: Clauses::new(variable_count),
            news: vec![0; variable_count],
            work: self.work,
        };
        Built {
            store,
            network,
            origins,
            is_absurd: self.is_absurd,
            start,
        }
    }
}
