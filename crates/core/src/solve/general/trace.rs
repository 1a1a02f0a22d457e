//! Notes which clues and rules a search leans on, so that a refutation can name them.

use super::{
    bits::{self, Sets},
    build::Origins,
    network::Network,
    store::{Reason, Store},
};
use crate::{board::Board, solve::premises::Premises};

pub struct Trace {
    /// For each variable, the losses that some explanation has used.
    used: Vec<u32>,
    clues: Vec<usize>,
    rules: Vec<u16>,
    groups: u128,
    propagators: Vec<bool>,
    /// For each cell, others that it was taken to differ from.
    differing: Sets,
}

impl Trace {
    pub fn new(store: &Store, network: &Network) -> Self {
        Self {
            used: vec![0; store.values.len()],
            clues: Vec::new(),
            rules: Vec::new(),
            groups: 0,
            propagators: vec![false; network.propagators.len()],
            differing: Sets::new(store.cell_count, network.groups.peers.width),
        }
    }

    /// Notes the conflict that ends the trail.
    pub fn note_conflict(&mut self, store: &Store) {
        if let Some(event) = store.trail.last() {
            let variable = usize::from(event.variable);
            self.used[variable] |= if store.level() == 0 {
                !0
            } else {
                !store.root_values()[variable]
            };
        }
    }

    /// Notes what the losses `lost` of event number `time` rest on.
    pub fn note(&mut self, (store, network): (&Store, &Network), time: usize, lost: u32) {
        let root = store.root_values();
        network.explain(store, time, lost, &mut |variable, values| {
            self.used[variable] |= values & !root[variable];
        });
        let event = &store.trail[time];
        let variable = usize::from(event.variable);
        // The cages are the first propagators.
        let cage = variable.checked_sub(store.cell_count);
        cage.inspect(|&cage| self.propagators[cage] = true);
        match event.reason {
            Reason::Assumed | Reason::Clause(_) => {}
            Reason::Clue => self.clues.push(variable),
            Reason::Allowed(rule) => self.note_rule(rule),
            Reason::Placed { cell, .. } => {
                bits::insert(self.differing.get_mut(cell.into()), variable)
            }
            Reason::Confined { group, digit } => {
                self.groups |= 1 << group;
                if cage.is_none() && event.kept != 1 << digit {
                    for cell in bits::members(network.groups.cells.get(group.into())) {
                        bits::insert(self.differing.get_mut(cell), variable);
                    }
                }
            }
            Reason::Shortage(set) => {
                let cells = bits::members(network.differing.get(set.into()));
                self.note_differing(&Vec::from_iter(cells));
            }
            Reason::Link(number) => {
                let link = &network.links[number as usize];
                self.note_rule(link.rule);
                bits::insert(self.differing.get_mut(link.from), link.to);
            }
            Reason::Propagator { index, .. } => self.propagators[index as usize] = true,
        }
    }

    fn note_differing(&mut self, cells: &[usize]) {
        for &cell in cells {
            (cells.iter()).for_each(|&other| bits::insert(self.differing.get_mut(cell), other));
        }
    }

    fn note_rule(&mut self, rule: u16) {
        if let Err(position) = self.rules.binary_search(&rule) {
            self.rules.insert(position, rule);
        }
    }

    /// Follows all that was used back to clues and rules. No guess may be left on the trail.
    pub fn premises(
        mut self,
        known: (&Store, &Network),
        origins: &Origins,
        board: &Board,
    ) -> Premises {
        let (store, network) = known;
        for (time, event) in store.trail.iter().enumerate().rev() {
            let used = &mut self.used[usize::from(event.variable)];
            let lost = *used & event.lost;
            if lost != 0 {
                if event.reason.is_whole() {
                    *used &= event.kept;
                }
                self.note(known, time, lost);
            }
        }
        let mut rules = std::mem::take(&mut self.rules);
        for (group, origin) in origins.groups.iter().enumerate() {
            if self.groups >> group & 1 == 1 {
                rules.extend(origin);
                if group < network.groups.choices.len() {
                    self.propagators[group] = true;
                }
            }
        }
        for (index, propagator) in network.propagators.iter().enumerate() {
            if self.propagators[index] {
                rules.extend(&origins.propagators[index]);
                self.note_differing(propagator.cells());
            }
        }
        let mut rules: Vec<usize> = rules.into_iter().map(usize::from).collect();
        add_rules_that_part(&mut rules, self.differing, board);
        let clues = self.clues.iter().map(|&cell| board.shape().cell_at(cell));
        Premises {
            clues: clues.collect(),
            rules,
        }
    }
}

/// Adds a rule for each pair of `differing` that shares no unit, preferring those already there.
fn add_rules_that_part(rules: &mut Vec<usize>, mut differing: Sets, board: &Board) {
    let mut in_force: Vec<_> = board.rules().in_force().collect();
    in_force.sort_by_cached_key(|(place, _)| !rules.contains(place));
    for (place, rule) in in_force {
        for group in rule.constraints.iter().flat_map(|it| it.differing()) {
            let with_each = |&one| group.iter().map(move |&other| [one, other]);
            for [one, other] in group.iter().flat_map(with_each) {
                let [from, to] = [one, other].map(|cell| board.shape().index_of(cell));
                let is_used = from != to && bits::has(differing.get(from), to);
                if is_used && !board.geometry().sees(one, other) {
                    bits::remove(differing.get_mut(from), to);
                    rules.push(place);
                }
            }
        }
    }
    rules.sort_unstable();
    rules.dedup();
}
