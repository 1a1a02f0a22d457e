//! Contradictions that a person can follow: singles, what one rule leaves a cell, and locked
//! candidates, up to a cell or digit that has no room or a rule that cannot be met.
//!
//! Deductions are made in rounds, so each is as shallow as it can be. Every struck candidate
//! remembers the fact that struck it, which lets a contradiction name just the facts it needs.

use gridproof_core::{
    board::{Board, Cell, CellSet, Digit, DigitSet, Geometry, SmallSet, Unit, UnitKind},
    limit,
    rules::Rule,
    solve::shortage,
};

use crate::{Claim, Deduction};

/// After this much work on holding rules against their candidates, rules give no more steps.
const RULE_BUDGET: u64 = 1_000_000;
const WORK_A_CELL: u64 = 10;

pub struct Argument {
    /// The clues that it uses.
    pub clues: CellSet,
    pub steps: Vec<Deduction>,
}

/// The ways found to refute a fillable board that has no repeats, within so many rounds.
pub fn arguments(board: &Board, rounds: usize) -> Vec<Argument> {
    limit::within_work(RULE_BUDGET, || arguments_within_limit(board, rounds))
}

fn arguments_within_limit(board: &Board, rounds: usize) -> Vec<Argument> {
    let mut notes = Notes::new(board);
    let mut found = Vec::new();
    for _ in 0..rounds {
        let narrowings = notes.narrowings();
        let mut dead_ends = notes.dead_ends();
        dead_ends.extend(notes.unmet(&narrowings));
        found.extend(dead_ends.iter().map(|dead_end| notes.argue(dead_end)));
        let is_plain = |fact: &Fact| {
            matches!(
                fact.claim,
                Some(Claim::NoDigit { .. } | Claim::NoPlace { .. } | Claim::Unmet { .. })
            )
        };
        if dead_ends.iter().any(is_plain)
            || !(notes.place_singles() || notes.narrow(&narrowings) || notes.lock_candidates())
        {
            break;
        }
    }
    found
}

struct Fact {
    /// `None` for a clue.
    claim: Option<Claim>,
    cells: CellSet,
    /// Indices of the facts it follows from.
    premises: Vec<usize>,
}

struct Notes {
    geometry: Geometry,
    filled: Board,
    facts: Vec<Fact>,
    /// For each cell, in reading order.
    causes: Vec<Causes>,
}

/// The facts behind a cell's state.
#[derive(Clone, Copy, Default)]
struct Causes {
    /// For each digit, the first that ruled it out.
    struck_by: [Option<usize>; Digit::MAX],
    placed_by: Option<usize>,
}

/// What the rule at a place leaves a cell.
struct Narrowing {
    place: usize,
    cell: Cell,
    left: DigitSet,
}

impl Notes {
    fn new(board: &Board) -> Self {
        let mut notes = Self {
            geometry: board.geometry().clone(),
            filled: board.emptied(),
            facts: Vec::new(),
            causes: vec![Causes::default(); board.shape().cell_count()],
        };
        for (cell, digit) in board.clues() {
            let fact = Fact {
                claim: None,
                cells: CellSet::of(cell),
                premises: Vec::new(),
            };
            notes.place(cell, digit, fact);
        }
        notes
    }

    fn causes(&self, cell: Cell) -> &Causes {
        &self.causes[self.geometry.shape().index_of(cell)]
    }

    fn striker(&self, cell: Cell, digit: Digit) -> Option<usize> {
        self.causes(cell).struck_by[digit.index()]
    }

    fn is_candidate(&self, cell: Cell, digit: Digit) -> bool {
        self.striker(cell, digit).is_none()
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        let all = self.geometry.digits().iter();
        all.filter(|&it| self.is_candidate(cell, it)).collect()
    }

    fn places(&self, digit: Digit, unit: Unit) -> CellSet {
        let all = self.geometry.cells_of(unit);
        all.filter(|&it| self.is_candidate(it, digit)).collect()
    }

    fn open_among(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|&cell| self.filled[cell].is_none()).collect()
    }

    /// The digits that the unit must still take. A line too short for every digit need not take any.
    fn owed_digits(&self, unit: Unit) -> DigitSet {
        let placed = (self.geometry.cells_of(unit)).filter_map(|cell| self.filled[cell]);
        match self.geometry.is_full(unit.kind()) {
            true => self.geometry.digits() - placed.collect(),
            false => DigitSet::EMPTY,
        }
    }

    /// A claim about `cells` that holds because each of `digits` is struck from each of `from`.
    fn fact(&self, claim: Claim, cells: CellSet, digits: DigitSet, from: CellSet) -> Fact {
        let strikers = |cell| digits.iter().filter_map(move |it| self.striker(cell, it));
        Fact {
            claim: Some(claim),
            cells,
            premises: from.iter().flat_map(strikers).collect(),
        }
    }

    /// A claim that holds because these cells can take no other digits.
    fn by_cells(&self, claim: Claim, cells: CellSet, digits: DigitSet) -> Fact {
        self.fact(claim, cells, self.geometry.digits() - digits, cells)
    }

    /// A claim that holds because these digits have no other places in the unit.
    fn by_digits(&self, claim: Claim, digits: DigitSet, unit: Unit, places: CellSet) -> Fact {
        let elsewhere = CellSet::from_iter(self.geometry.cells_of(unit)) - places;
        self.fact(claim, places, digits, elsewhere)
    }

    /// Strikes each of the digits from each of the cells, in the name of the newest fact.
    fn strike(&mut self, cells: CellSet, digits: DigitSet) {
        for cell in cells.iter() {
            let struck_by = &mut self.causes[self.geometry.shape().index_of(cell)].struck_by;
            for digit in digits.iter() {
                struck_by[digit.index()].get_or_insert(self.facts.len() - 1);
            }
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit, fact: Fact) {
        self.causes[self.geometry.shape().index_of(cell)].placed_by = Some(self.facts.len());
        self.facts.push(fact);
        self.filled.set(cell, Some(digit));
        self.strike(CellSet::of(cell), self.geometry.digits().without(digit));
        self.strike(self.filled.peers(cell).collect(), DigitSet::of(digit));
    }

    fn place_singles(&mut self) -> bool {
        let mut singles = Vec::new();
        for unit in self.geometry.units() {
            for digit in self.owed_digits(unit).iter() {
                let places = self.places(digit, unit);
                if let Some(cell) = places.only() {
                    let claim = Claim::OnlyPlace { cell, digit, unit };
                    let fact = self.by_digits(claim, DigitSet::of(digit), unit, places);
                    singles.push((cell, digit, fact));
                }
            }
        }
        for cell in self.open_among(self.geometry.shape().cells()) {
            let digits = self.digits(cell);
            if let Some(digit) = digits.only() {
                let claim = Claim::OnlyDigit { cell, digit };
                singles.push((cell, digit, self.by_cells(claim, CellSet::of(cell), digits)));
            }
        }
        // Of several reasons for one digit, the one that leans on the least goes first.
        singles.sort_by_cached_key(|(_, _, fact)| self.support(fact).count());
        let progress = !singles.is_empty();
        for (cell, digit, fact) in singles {
            if self.filled[cell].is_none() && self.is_candidate(cell, digit) {
                self.place(cell, digit, fact);
            }
        }
        progress
    }

    fn lock_candidates(&mut self) -> bool {
        let facts_before = self.facts.len();
        for unit in self.geometry.units() {
            for digit in self.owed_digits(unit).iter() {
                let places = self.places(digit, unit);
                let Some(first) = places.first() else {
                    continue;
                };
                for crossing in self.geometry.units_of(first) {
                    let in_crossing = self.places(digit, crossing);
                    let meets_a_box = [unit, crossing].iter().any(|u| u.kind() == UnitKind::Box);
                    if meets_a_box && (places - in_crossing).is_empty() && places != in_crossing {
                        let cells = places.iter().collect();
                        let claim = Claim::Locked {
                            digit,
                            unit,
                            crossing,
                            cells,
                        };
                        let digits = DigitSet::of(digit);
                        self.facts.push(self.by_digits(claim, digits, unit, places));
                        self.strike(in_crossing - places, digits);
                    }
                }
            }
        }
        self.facts.len() > facts_before
    }

    /// What a rule leaves its cells by those facts that are `known`.
    fn held_against(&self, rule: &Rule, known: &dyn Fn(usize) -> bool) -> Vec<(Cell, DigitSet)> {
        rule.narrow(&self.geometry, &|cell| {
            limit::spend(WORK_A_CELL);
            match (self.filled[cell], self.causes(cell).placed_by) {
                (Some(digit), Some(fact)) if known(fact) => DigitSet::of(digit),
                (Some(_), _) => self.geometry.digits(),
                _ => (self.geometry.digits().iter())
                    .filter(|&digit| !self.striker(cell, digit).is_some_and(known))
                    .collect(),
            }
        })
    }

    fn narrowings(&self) -> Vec<Narrowing> {
        let rules = (self.filled.rules().in_force()).take_while(|_| !limit::is_reached());
        let of_rule = |(place, rule)| {
            let narrowed = self.held_against(rule, &|_| true).into_iter();
            narrowed.map(move |(cell, left)| Narrowing { place, cell, left })
        };
        rules.flat_map(of_rule).collect()
    }

    /// A claim that holds by a narrowing, resting on as few facts as will do.
    fn by_rule(&self, claim: Claim, &Narrowing { place, cell, left }: &Narrowing) -> Fact {
        let rule = &self.filled.rules().all()[place];
        let facts_about = |cell| {
            let causes = self.causes(cell);
            let strikers = || causes.struck_by.into_iter().flatten().collect();
            causes.placed_by.map_or_else(strikers, |fact| vec![fact])
        };
        let mut premises: Vec<usize> = rule.cells().into_iter().flat_map(facts_about).collect();
        premises.sort_unstable();
        premises.dedup();
        let latest_first = (0..premises.len()).rev();
        for at in latest_first.take_while(|_| !limit::is_reached()) {
            let doubted = premises.remove(at);
            let narrowed = self.held_against(rule, &|fact| premises.binary_search(&fact).is_ok());
            let is_as_narrow = |&(at, now): &(Cell, DigitSet)| at == cell && now.is_within(left);
            if !narrowed.iter().any(is_as_narrow) {
                premises.insert(at, doubted);
            }
        }
        Fact {
            claim: Some(claim),
            cells: CellSet::of(cell),
            premises,
        }
    }

    /// Each rule that leaves a cell nothing.
    fn unmet(&self, narrowings: &[Narrowing]) -> Vec<Fact> {
        let of_each_rule = narrowings.chunk_by(|one, other| one.place == other.place);
        let emptied = of_each_rule.filter_map(|alike| alike.iter().find(|it| it.left.is_empty()));
        let unmet = |it: &Narrowing| self.by_rule(Claim::Unmet { rule: it.place }, it);
        emptied.map(unmet).collect()
    }

    fn narrow(&mut self, narrowings: &[Narrowing]) -> bool {
        let claim = |narrowing: &Narrowing| Claim::Narrowed {
            rule: narrowing.place,
            cell: narrowing.cell,
            digits: narrowing.left,
        };
        let facts: Vec<Fact> = (narrowings.iter())
            .map(|each| self.by_rule(claim(each), each))
            .collect();
        for (fact, &Narrowing { cell, left, .. }) in facts.into_iter().zip(narrowings) {
            self.facts.push(fact);
            self.strike(CellSet::of(cell), self.geometry.digits() - left);
        }
        !narrowings.is_empty()
    }

    /// For each unit, its smallest group of cells short of digits and of digits short of cells.
    fn dead_ends(&self) -> Vec<Fact> {
        let mut dead_ends = Vec::new();
        for unit in self.geometry.units() {
            let open = self.open_among(self.geometry.cells_of(unit));
            let options = Vec::from_iter(open.iter().map(|&cell| self.digits(cell).indices()));
            if let Some((members, digits)) = shortage(&options) {
                let (cells, digits) = (pick(&open, members), DigitSet::at(digits));
                let group = cells.iter().copied().collect();
                let claim = match cells[..] {
                    [cell] => Claim::NoDigit { cell },
                    _ => Claim::TooFewDigits {
                        unit,
                        cells,
                        digits,
                    },
                };
                dead_ends.push(self.by_cells(claim, group, digits));
            }

            let owed: Vec<Digit> = self.owed_digits(unit).iter().collect();
            let slots =
                |&digit: &Digit| SmallSet::matching(&open, |it| self.is_candidate(it, digit));
            if let Some((members, slots)) = shortage(&Vec::from_iter(owed.iter().map(slots))) {
                let (members, cells) = (pick(&owed, members), pick(&open, slots));
                let digits = members.iter().copied().collect();
                let places = cells.iter().copied().collect();
                let claim = match members[..] {
                    [digit] => Claim::NoPlace { digit, unit },
                    _ => Claim::TooFewPlaces {
                        unit,
                        cells,
                        digits,
                    },
                };
                dead_ends.push(self.by_digits(claim, digits, unit, places));
            }
        }
        dead_ends
    }

    /// The facts that one rests on, directly or not, oldest first.
    fn support(&self, fact: &Fact) -> impl Iterator<Item = &Fact> + use<'_> {
        let mut needed = vec![false; self.facts.len()];
        let mut waiting = fact.premises.clone();
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut needed[index], true) {
                waiting.extend(&self.facts[index].premises);
            }
        }
        (self.facts.iter().zip(needed)).filter_map(|(fact, needed)| needed.then_some(fact))
    }

    fn argue(&self, dead_end: &Fact) -> Argument {
        let mut argument = Argument {
            clues: CellSet::EMPTY,
            steps: Vec::new(),
        };
        for fact in self.support(dead_end).chain([dead_end]) {
            let Some(claim) = fact.claim.clone() else {
                argument.clues |= fact.cells;
                continue;
            };
            let cells = fact.premises.iter().map(|&index| self.facts[index].cells);
            let because = cells.fold(CellSet::EMPTY, |all, cells| all | cells);
            let because = because.iter().collect();
            argument.steps.push(Deduction { claim, because });
        }
        argument
    }
}

fn pick<T: Copy>(items: &[T], picked: SmallSet) -> Vec<T> {
    picked.iter().map(|index| items[index]).collect()
}
