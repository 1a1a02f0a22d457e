//! The fewest clues and rules to remove.
//!
//! A repair must take one from every core. Local search finds a good repair; branch and bound
//! over cores, each found only when those known so far are all hit, then beats it or proves it.

use gridproof_core::{
    board::{Board, CellSet},
    rules,
    solve::{Premise, Premises, Probe, Refutation},
};
use rand::{
    SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};
use rand_pcg::Pcg64Mcg;

const BUDGET: u64 = 2_000_000;
/// The share of the budget that local search may use.
const LOCAL_BUDGET: u64 = BUDGET / 3;
/// How many cores can be looked through in the time of one unit of work.
const CORES_A_WORK: u64 = 12;

/// The premises of a core whose removal alone leaves a solution, and those whose removal might.
pub fn culprits(board: &Board, core: &Premises) -> [Premises; 2] {
    let all = Premises::of(board);
    Probe::new(board).sift(core, |probe, premise| {
        Some(probe.count(&all.without(premise).alone_on(board), None, 1)? > 0)
    })
}

/// Repairs a fillable board, and says whether no fewer will do. The premises in `fixed` stay, and
/// must have a solution by themselves. Removing those in `doubted` is tried first.
pub fn find(board: &Board, fixed: Premises, doubted: &Premises) -> Option<(Premises, bool)> {
    find_within(board, fixed, doubted, BUDGET)
}

fn find_within(
    board: &Board,
    fixed: Premises,
    doubted: &Premises,
    budget: u64,
) -> Option<(Premises, bool)> {
    let all = Premises::of(board);
    let mut search = Repairer {
        board,
        best: all.less(&fixed),
        all,
        fixed,
        budget,
        probe: Probe::new(board),
        cores: clashing_pairs(board),
        witness: None,
    };
    let mut order: Vec<Premise> = search.best.iter().collect();
    // Rules go in first: a clue is the likelier slip, and the cheaper to give up.
    order.sort_by_cached_key(|&premise| {
        let is_clue = matches!(premise, Premise::Clue(_));
        let hits = hits(&search.cores, premise);
        (doubted.contains(premise), is_clue, hits)
    });
    search.best = search.keep_greedily(&order)?;
    search.budget = budget.saturating_add(search.probe.work);
    search.improve_locally();
    let is_fewest =
        search.best.len() <= 1 || search.branch(&Premises::default(), search.fixed.clone(), &[], 0);
    Some((search.best, is_fewest))
}

struct Repairer<'a> {
    board: &'a Board,
    all: Premises,
    fixed: Premises,
    budget: u64,
    probe: Probe,
    cores: Vec<Premises>,
    best: Premises,
    /// A solution of what `keep_greedily` has kept so far.
    witness: Option<Board>,
}

impl Repairer<'_> {
    /// Keeps each premise in turn that leaves a solution, and returns the others.
    fn keep_greedily(&mut self, order: &[Premise]) -> Option<Premises> {
        let (mut kept, mut removed) = (self.fixed.clone(), Premises::default());
        let mut rest = order;
        self.witness = None;
        while !rest.is_empty() {
            let (run, after) = rest.split_at(self.longest_run(&kept, rest)?);
            run.iter().for_each(|&premise| kept.insert(premise));
            after.first().inspect(|&&premise| removed.insert(premise));
            rest = after.get(1..).unwrap_or_default();
        }
        Some(removed)
    }

    /// How many of the first of `rest` can join `kept`.
    fn longest_run(&mut self, kept: &Premises, mut rest: &[Premise]) -> Option<usize> {
        if self.board.is_plain() {
            return self.longest_run_of_clues(kept, rest);
        }
        // Half-filled boards are the hardest for the general solver. So it is given all that might
        // stay, and its proof says how much is too much.
        loop {
            let board =
                Premises::from_iter(kept.iter().chain(rest.iter().copied())).alone_on(self.board);
            let Some(used) = self.probe.obstacle(&board)? else {
                return Some(rest.len());
            };
            rest = &rest[..rest.iter().rposition(|&premise| used.contains(premise))?];
        }
    }

    /// The kernel names no culprits, but is quick enough to be asked about each clue in turn.
    fn longest_run_of_clues(&mut self, kept: &Premises, rest: &[Premise]) -> Option<usize> {
        let mut grown = kept.alone_on(self.board);
        for (run, &premise) in rest.iter().enumerate() {
            let Premise::Clue(cell) = premise else {
                return Some(run);
            };
            grown.set(cell, self.board[cell]);
            if (self.witness.as_ref()).is_none_or(|solution| solution[cell] != grown[cell]) {
                match self.probe.insist(|probe| probe.solutions(&grown, 1))?.pop() {
                    None => return Some(run),
                    solution => self.witness = solution,
                }
            }
        }
        Some(rest.len())
    }

    /// Forces a removed premise back in, and sees what has to make way for it.
    fn improve_locally(&mut self) {
        let rng = &mut Pcg64Mcg::seed_from_u64(0);
        let mut fruitless = 0;
        while self.best.len() > 1
            && fruitless < self.best.len().pow(2)
            && self.probe.work + (BUDGET - LOCAL_BUDGET) < self.budget
        {
            let favoured = (self.best.iter().choose(rng)).expect("the repair is not empty");
            let mut order = vec![favoured];
            for group in [self.staying(&self.best), self.best.without(favoured)] {
                let start = order.len();
                order.extend(group.iter());
                order[start..].shuffle(rng);
            }
            let Some(removed) = self.keep_greedily(&order) else {
                return;
            };
            let is_better = removed.len() < self.best.len();
            fruitless = if is_better { 0 } else { fruitless + 1 };
            if removed.len() <= self.best.len() {
                self.best = removed;
            }
        }
    }

    /// What a repair leaves, of all that could go.
    fn staying(&self, removed: &Premises) -> Premises {
        self.all.less(&self.fixed).less(removed)
    }

    /// Looks for a better repair that takes `removed` and spares `kept`. `inherited` has what the
    /// caller had yet to hit of the first `seen` cores. False if the budget ran out.
    fn branch(
        &mut self,
        removed: &Premises,
        mut kept: Premises,
        inherited: &[Premises],
        seen: usize,
    ) -> bool {
        let known = inherited.iter().chain(&self.cores[seen..]);
        self.probe.work += 1 + known.clone().count() as u64 / CORES_A_WORK;
        let mut unhit: Vec<Premises> = known
            .filter(|core| !core.meets(removed))
            .map(|core| core.less(&kept))
            .collect();
        if self.probe.work > self.budget || self.probe.is_spent() {
            return false;
        }
        if unhit.is_empty() {
            let rest = self.all.less(removed).alone_on(self.board);
            let used = match self.probe.refute(&rest, None) {
                Refutation::Solved(solution) => return self.adopt(&solution),
                Refutation::Impossible(used) => used,
                Refutation::Stopped => return false,
            };
            // Premises that are spared here cost no branches, so they are the last to be left out.
            let mut order: Vec<Premise> = used.iter().collect();
            order.sort_by_key(|&premise| kept.contains(premise));
            let (core, _) = self.probe.shrink(self.board, None, order);
            unhit.push(core.less(&kept));
            self.cores.push(core);
        }
        let seen = self.cores.len();
        unhit.sort_by_cached_key(Premises::len);
        let at_least = removed.len() + count_disjoint(&unhit);
        let mut choices: Vec<Premise> = unhit[0].iter().collect();
        choices.sort_by_cached_key(|&premise| usize::MAX - hits(&unhit, premise));
        for premise in choices {
            if at_least >= self.best.len() {
                break;
            }
            if !self.branch(&removed.with(premise), kept.clone(), &unhit, seen) {
                return false;
            }
            kept.insert(premise);
        }
        true
    }

    /// Takes the smaller repair that a solution shows, less anything that can stay after all.
    fn adopt(&mut self, solution: &Board) -> bool {
        let broken = rules::breaches(&solution.with_rules(self.board.rules().clone()));
        let removed = Premises {
            rules: broken.into_iter().map(|breach| breach.rule).collect(),
            ..Premises::contradicted(self.board, solution)
        };
        let order = Vec::from_iter(self.staying(&removed).iter().chain(removed.iter()));
        let fewer = self.keep_greedily(&order);
        fewer.map(|fewer| self.best = fewer).is_some()
    }
}

fn clashing_pairs(board: &Board) -> Vec<Premises> {
    let mut pairs = Vec::new();
    for (cell, digit) in board.clues() {
        let later = board.clues().filter(|&(other, same)| {
            other > cell && same == digit && board.geometry().sees(cell, other)
        });
        pairs.extend(later.map(|(other, _)| Premises::of_clues(CellSet::of(cell).with(other))));
    }
    pairs
}

fn hits(cores: &[Premises], premise: Premise) -> usize {
    cores.iter().filter(|core| core.contains(premise)).count()
}

/// Cores with nothing in common each cost a removal.
fn count_disjoint(cores: &[Premises]) -> usize {
    let mut taken = Premises::default();
    let disjoint = cores.iter().filter(|core| {
        let apart = !core.meets(&taken);
        if apart {
            core.iter().for_each(|premise| taken.insert(premise));
        }
        apart
    });
    disjoint.count()
}

#[cfg(test)]
mod tests {
    use gridproof_core::solve;

    use super::*;

    #[test]
    fn a_spent_budget_gives_a_working_repair_and_no_claim() {
        let board: Board = "112233/445566/778899".parse().unwrap();
        let none = Premises::default();
        let (removed, is_fewest) = find_within(&board, none.clone(), &none, 0).unwrap();
        assert!(!is_fewest);
        let rest = Premises::of(&board).less(&removed);
        assert!(solve::count(&rest.alone_on(&board), 1).count > 0);
        assert!(find(&board, none.clone(), &none).unwrap().1);
    }
}
