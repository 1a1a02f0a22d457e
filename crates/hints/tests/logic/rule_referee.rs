//! The referee of steps that rest on a variant's rules. It lists every way to fill the cells that
//! a step names, with the plain validator, and holds each of the step's claims against that list.

use std::collections::{BTreeMap, BTreeSet};

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet},
    rules::{self, Constraint},
};
use gridproof_hints::{
    Argument, Bound, Candidate, Demand, Equation, Hint, House, How, Limit, Origin, Part, Share,
    Technique,
};

pub struct RuleReferee<'a>(pub &'a Hint);

type Filling = BTreeMap<Cell, Digit>;

fn number(digit: Digit) -> i32 {
    digit.get().into()
}

fn added(terms: &[(Cell, i32)], filling: &Filling) -> i32 {
    (terms.iter().map(|(cell, by)| by * number(filling[cell]))).sum()
}

fn holds(equation: &Equation, filling: &Filling) -> bool {
    added(&equation.terms, filling) == equation.total
}

fn keeps_to(limit: Limit, value: i32) -> bool {
    match limit {
        Limit::AtLeast(least) => value >= least,
        Limit::AtMost(most) => value <= most,
    }
}

impl RuleReferee<'_> {
    pub fn check(&self, argument: &Argument) {
        let (step, board) = (&self.0.step, &self.0.board);
        argument.houses().iter().for_each(|it| self.check_house(it));
        match argument {
            Argument::Fitting { parts, demand, how } => {
                let mut fillings = self.of_parts(parts);
                self.check_how(how, &fillings, parts);
                fillings.retain(|it| demand.iter().all(|demand| self.leaves_room(it, demand)));
                self.check_unused(&fillings);
                assert!(demand.is_some() || self.is_named_by(how, parts.len()));
            }
            Argument::Total {
                houses,
                open_total,
                sums,
                equation,
                how,
            } => {
                self.check_subtraction(houses, *open_total, sums, equation);
                let mut fillings = self.fillings(&[], &equation.cells());
                fillings.retain(|filling| holds(equation, filling));
                self.check_how(how, &fillings, &[]);
                self.check_unused(&fillings);
            }
            Argument::Holding { parts, held, how } => {
                let fillings = self.of_parts(parts);
                self.check_how(how, &fillings, parts);
                for (digits, cells) in held {
                    let has_them = |it: &Filling| {
                        digits.is_within(cells.iter().map(|cell| it[cell]).collect())
                    };
                    assert!(fillings.iter().all(has_them));
                }
                assert!(step.place.is_none());
                assert!(step.eliminate.iter().all(|lost| {
                    (held.iter()).any(|it| it.0.contains(lost.digit) && self.sees_all(lost, &it.1))
                }));
            }
            Argument::Places { house, digit } => {
                let places = self.places(&house.cells, *digit);
                assert!(!places.is_empty());
                assert!(
                    step.place
                        .iter()
                        .all(|it| it.digit == *digit && places == [it.cell])
                );
                assert!(
                    (step.eliminate.iter())
                        .all(|it| it.digit == *digit && self.sees_all(it, &places))
                );
            }
            Argument::NakedSet { part, digits } => {
                let fillings = self.fillings(&[], &part.cells);
                assert!(
                    fillings
                        .iter()
                        .all(|it| it.values().copied().collect::<DigitSet>() == *digits)
                );
                assert!(
                    self.lost()
                        .iter()
                        .all(|it| digits.contains(it.digit) && self.sees_all(it, &part.cells))
                );
            }
            Argument::HiddenSet { house, digits } => {
                let places = digits.iter().map(|it| self.places(&house.cells, it));
                assert!(places.clone().all(|places| !places.is_empty()));
                let cells = BTreeSet::from_iter(places.flatten());
                assert_eq!(cells.len(), digits.len());
                assert!(
                    (self.lost().iter())
                        .all(|it| cells.contains(&it.cell) && !digits.contains(it.digit))
                );
            }
            Argument::Counting {
                house,
                digits,
                shares,
            } => self.check_count(house, *digits, shares),
            Argument::Leftovers {
                lines,
                regions,
                sides,
            } => {
                regions.iter().for_each(|it| self.check_house(it));
                let [of_lines, of_regions] = [lines, regions].map(|it| self.area(it));
                assert!(of_lines.difference(&of_regions).eq(&sides[0]));
                assert!(of_regions.difference(&of_lines).eq(&sides[1]));
                // The fewest and the most times that a side can hold the digit.
                let range = |side: usize, digit| {
                    let placed = sides[side].iter().filter(|&&it| board[it] == Some(digit));
                    let placed = placed.count() + side * (lines.len() - regions.len());
                    (placed, placed + self.places(&sides[side], digit).len())
                };
                let side_of = |cell| sides.iter().position(|it| it.contains(&cell)).unwrap();
                for &Candidate { cell, digit } in &step.eliminate {
                    assert!(range(side_of(cell), digit).0 >= range(1 - side_of(cell), digit).1);
                }
                if let Some(Candidate { cell, digit }) = step.place {
                    assert!(range(side_of(cell), digit).1 <= range(1 - side_of(cell), digit).0);
                }
            }
        }
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        let open = self.0.candidates[self.0.board.shape().index_of(cell)];
        self.0.board[cell].map_or(open, DigitSet::of)
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        let fits = |&it: &Cell| self.0.board[it].is_none() && self.digits(it).contains(digit);
        cells.iter().copied().filter(fits).collect()
    }

    fn sees_all(&self, lost: &Candidate, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.0.board.sees(lost.cell, cell))
    }

    /// What the step eliminates, or the other candidates of the cell that it fills.
    fn lost(&self) -> Vec<Candidate> {
        let Some(Candidate { cell, digit }) = self.0.step.place else {
            return self.0.step.eliminate.clone();
        };
        let others = self.digits(cell).without(digit).iter();
        others.map(|digit| Candidate { cell, digit }).collect()
    }

    fn under(&self, rules: &[usize]) -> Board {
        let board = &self.0.board;
        board.with_rules(board.rules().keeping(|place| rules.contains(&place)))
    }

    fn fillings(&self, rules: &[usize], cells: &[Cell]) -> Vec<Filling> {
        let mut boards = vec![self.under(rules)];
        for (at, &cell) in cells.iter().enumerate() {
            assert!(self.0.board[cell].is_none());
            let seen = Vec::from_iter(
                cells[..at]
                    .iter()
                    .filter(|&&it| self.0.board.sees(cell, it)),
            );
            let grown = boards.iter().flat_map(|board| {
                let taken: DigitSet = seen.iter().filter_map(|&&it| board[it]).collect();
                (self.digits(cell) - taken)
                    .iter()
                    .map(move |it| board.with(cell, Some(it)))
            });
            boards = grown.filter(|it| rules::breaches(it).is_empty()).collect();
        }
        let filling = |board: &Board| cells.iter().map(|&it| (it, board[it].unwrap())).collect();
        boards.iter().map(filling).collect()
    }

    fn of_parts(&self, parts: &[Part]) -> Vec<Filling> {
        for part in parts {
            let own = self.0.board.rules().all()[part.rule].cells();
            assert!(part.cells.iter().all(|cell| own.contains(cell)));
        }
        let cells = BTreeSet::from_iter(parts.iter().flat_map(|part| &part.cells).copied());
        let rules = Vec::from_iter(parts.iter().map(|part| part.rule));
        self.fillings(&rules, &Vec::from_iter(cells))
    }

    fn check_unused(&self, fillings: &[Filling]) {
        assert!(!fillings.is_empty() && !self.lost().is_empty());
        for lost in self.lost() {
            assert!(
                fillings.iter().all(|it| it[&lost.cell] != lost.digit),
                "{lost:?}"
            );
        }
    }

    fn check_house(&self, house: &House) {
        let (board, cells) = (
            &self.0.board,
            BTreeSet::from_iter(house.cells.iter().copied()),
        );
        assert_eq!(cells.len(), board.geometry().digit_count());
        assert!(match house.origin {
            Origin::Unit(unit) => board
                .geometry()
                .cells_of(unit)
                .all(|it| cells.contains(&it)),
            Origin::Rule(place) => board.rules().all()[place].constraints.iter().any(|it| {
                matches!(it, Constraint::Different { .. } | Constraint::OneSet { .. })
                    && BTreeSet::from_iter(it.cells()) == cells
            }),
        });
    }

    /// Of houses that must not overlap.
    fn area(&self, houses: &[House]) -> BTreeSet<Cell> {
        let area = BTreeSet::from_iter(houses.iter().flat_map(|house| &house.cells).copied());
        assert_eq!(
            area.len(),
            houses.len() * self.0.board.geometry().digit_count()
        );
        area
    }

    fn leaves_room(&self, filling: &Filling, demand: &Demand) -> bool {
        let can_be = |cell: Cell, digit| match filling.get(&cell) {
            Some(&own) => own == digit,
            None => {
                (filling.iter()).all(|(&at, &held)| held != digit || !self.0.board.sees(cell, at))
            }
        };
        match demand {
            Demand::Cell(cell, digits) => {
                assert_eq!(self.digits(*cell), *digits);
                digits.iter().any(|digit| can_be(*cell, digit))
            }
            Demand::Digit(house, digit, places) => {
                assert_eq!(self.places(&house.cells, *digit), *places);
                places.iter().any(|&cell| can_be(cell, *digit))
            }
        }
    }

    fn check_subtraction(
        &self,
        houses: &[House],
        open_total: i32,
        sums: &[(usize, Equation)],
        rest: &Equation,
    ) {
        let (board, area) = (&self.0.board, self.area(houses));
        let whole: i32 = board.geometry().digits().iter().map(number).sum();
        let placed: i32 = area.iter().filter_map(|&it| board[it]).map(number).sum();
        assert_eq!(open_total, whole * houses.len() as i32 - placed);
        let open = area.into_iter().filter(|&cell| board[cell].is_none());
        let (mut weights, mut total) = (BTreeMap::from_iter(open.map(|it| (it, 1))), open_total);
        for (rule, sum) in sums {
            assert!(
                self.fillings(&[*rule], &sum.cells())
                    .iter()
                    .all(|it| holds(sum, it))
            );
            (sum.terms.iter()).for_each(|&(cell, by)| *weights.entry(cell).or_default() -= by);
            total -= sum.total;
        }
        weights.retain(|_, weight| *weight != 0);
        assert!([1, -1].iter().any(|sign| {
            let terms = weights.iter().map(|(&cell, weight)| (cell, weight * sign));
            total * sign == rest.total && terms.eq(rest.terms.iter().copied())
        }));
    }

    fn check_count(&self, house: &House, digits: DigitSet, shares: &[Share]) {
        let cells = Vec::from_iter(shares.iter().flat_map(|share| &share.cells));
        assert_eq!(BTreeSet::from_iter(&cells).len(), cells.len());
        assert!(cells.iter().all(|cell| house.cells.contains(cell)));
        assert_eq!(
            shares.iter().map(|it| it.least).sum::<usize>(),
            digits.len()
        );
        let mut unexplained = self.lost();
        for Share { part, cells, least } in shares {
            let mut fillings = match part {
                Some(part) => self.of_parts(std::slice::from_ref(part)),
                None => self.fillings(&[], cells),
            };
            let taken = |it: &Filling| {
                cells
                    .iter()
                    .filter(|&cell| digits.contains(it[cell]))
                    .count()
            };
            assert!(fillings.iter().all(|filling| taken(filling) >= *least));
            fillings.retain(|filling| taken(filling) == *least);
            for lost in unexplained.extract_if(.., |lost| cells.contains(&lost.cell)) {
                assert!(fillings.iter().all(|it| it[&lost.cell] != lost.digit));
            }
        }
        assert!(
            (unexplained.iter())
                .all(|it| house.cells.contains(&it.cell) && digits.contains(it.digit))
        );
        let values = Vec::from_iter(digits.iter().map(number));
        let twice_middle = self.0.board.geometry().digit_count() as i32 + 1;
        assert!(match self.0.step.technique {
            Technique::Parity => values.iter().all(|it| it % 2 == values[0] % 2),
            Technique::HighAndLow =>
                values
                    .iter()
                    .map(|it| (2 * it - twice_middle).signum())
                    .sum::<i32>()
                    .unsigned_abs() as usize
                    == values.len(),
            other => other == Technique::DigitCount,
        });
    }

    fn is_named_by(&self, how: &How, part_count: usize) -> bool {
        use Technique::*;
        let names: &[Technique] = match how {
            _ if part_count > 1 => &[TwoRules],
            How::Combinations(..) | How::Plain if self.0.step.cells().len() == 1 => &[LastCell],
            How::Combinations(..) | How::Fillings(_) => &[Combinations],
            How::Bounds(..) | How::SharedBounds(_) | How::Order(_) => &[LeastAndMost],
            How::SumParity(_) => &[Parity],
            How::Alternation { .. } | How::Classes(_) => &[Parity, HighAndLow],
            How::Same(_) => &[SameDigit],
            How::Partners(_) => &[Partners],
            How::Keys(_) => &[KeyCells],
            How::Owed(_) => &[MustHold],
            How::Plain => &[Rule],
        };
        names.contains(&self.0.step.technique)
    }

    fn check_how(&self, how: &How, fillings: &[Filling], parts: &[Part]) {
        let board = &self.0.board;
        let always = |claim: &dyn Fn(&Filling) -> bool| fillings.iter().all(claim);
        let digit_in = |it: &Filling, cell| it.get(&cell).copied().or(board[cell]);
        let rule_cells = |part: &Part| board.rules().all()[part.rule].cells();
        // Whether each cell that loses a candidate always stands so to some other cell of the rule.
        let is_related = |relation: &dyn Fn(Digit, Digit) -> bool, lost: &Candidate| {
            let mut others = rule_cells(&parts[0])
                .into_iter()
                .filter(|&it| it != lost.cell);
            others.any(|other| {
                always(&|it| {
                    digit_in(it, other).is_some_and(|digit| relation(it[&lost.cell], digit))
                })
            })
        };
        let check_list = |list: &[Vec<Digit>], is_sorted: bool| {
            let found = BTreeSet::from_iter(fillings.iter().map(|filling| {
                let mut digits = Vec::from_iter(filling.values().copied());
                digits.sort_by_key(|&digit| is_sorted.then_some(digit));
                digits
            }));
            // Part of a rule may allow more than the whole of it.
            let is_whole = |part: &Part| {
                rule_cells(part)
                    .iter()
                    .all(|&it| board[it].is_some() || part.cells.contains(&it))
            };
            let is_exact = parts
                .iter()
                .all(|it| is_whole(it) && rule_cells(it).len() <= 4);
            assert!(found.iter().all(|digits| list.contains(digits)));
            assert!(!is_exact || found.len() == list.len());
        };
        match how {
            How::Combinations(equation, list) => {
                assert!(equation.iter().all(|sum| always(&|it| holds(sum, it))));
                check_list(list, true);
            }
            How::Fillings(list) => check_list(list, false),
            How::Bounds(equation, bounds) => {
                assert!(always(&|it| holds(equation, it)));
                bounds.iter().for_each(|it| self.check_bound(equation, it));
                assert!(self.lost().iter().all(|lost| {
                    (bounds.iter())
                        .any(|it| it.cell == lost.cell && !keeps_to(it.own, number(lost.digit)))
                }));
            }
            How::SharedBounds(sums) => assert!(sums.iter().all(|sum| always(&|it| holds(sum, it)))),
            How::SumParity(equation) => {
                let unmet = |lost: &Candidate| {
                    let all = self.fillings(&[], &equation.cells());
                    let mut using = all.iter().filter(|it| it[&lost.cell] == lost.digit);
                    using.all(|it| (added(&equation.terms, it) - equation.total) % 2 != 0)
                };
                assert!(always(&|it| holds(equation, it)) && self.lost().iter().all(unmet));
            }
            How::Alternation { classes, suffices } => {
                for (class, cells) in classes {
                    assert!(always(&|it| cells
                        .iter()
                        .all(|&cell| class.contains(digit_in(it, cell).unwrap()))));
                }
                let class_of = |digit| classes.iter().position(|it| it.0.contains(digit));
                let is_by_class = |lost: &Candidate| {
                    class_of(lost.digit)
                        .is_none_or(|class| classes[1 - class].1.contains(&lost.cell))
                };
                assert!(
                    self.lost()
                        .iter()
                        .all(|it| is_related(&|a, b| class_of(a) != class_of(b), it))
                );
                assert_eq!(self.lost().iter().all(is_by_class), *suffices);
            }
            How::Classes(classes) => {
                let mut filled = self.under(&[parts[0].rule]);
                (fillings[0].iter()).for_each(|(&cell, &digit)| filled.set(cell, Some(digit)));
                for (&cell, &digit) in &fillings[0] {
                    let mut alike = classes.iter().find(|it| it.contains(digit)).unwrap().iter();
                    assert!(
                        alike.all(|it| rules::breaches(&filled.with(cell, Some(it))).is_empty())
                    );
                }
            }
            How::Order(_) => assert!(
                (self.lost().iter())
                    .all(|it| is_related(&|a, b| a <= b, it) || is_related(&|a, b| a >= b, it))
            ),
            How::Same(_) => assert!(self.lost().iter().all(|it| is_related(&|a, b| a == b, it))),
            How::Owed(digits) => assert!(always(&|it| {
                let count =
                    |among: Vec<&Digit>, digit| among.iter().filter(|&&it| it == digit).count();
                (digits.iter()).all(|digit| {
                    count(it.values().collect(), digit) >= count(digits.iter().collect(), digit)
                })
            })),
            How::Keys(keys) => self.check_keys(keys, &parts[0]),
            How::Partners(_) | How::Plain => {}
        }
        if let How::Partners(causes) | How::Order(causes) | How::Same(causes) = how {
            assert!(causes.iter().all(|it| self.digits(it.0) == it.1));
            let bare = self.under(&[parts[0].rule]).emptied();
            let has_no_partner = |lost: &Candidate, &(cell, digits): &(Cell, DigitSet)| {
                digits.iter().all(|digit| {
                    let both = bare
                        .with(lost.cell, Some(lost.digit))
                        .with(cell, Some(digit));
                    digit == lost.digit && board.sees(cell, lost.cell)
                        || !rules::breaches(&both).is_empty()
                })
            };
            let is_explained = |lost: &Candidate| causes.iter().any(|it| has_no_partner(lost, it));
            assert!(causes.is_empty() || self.lost().iter().all(is_explained));
        }
    }

    /// On an empty board, no way to meet the rule has a lost digit beside the keys' digits.
    fn check_keys(&self, keys: &[(Cell, DigitSet)], part: &Part) {
        assert!(!keys.is_empty() && keys.iter().all(|it| self.digits(it.0) == it.1));
        let bare = self.under(&[part.rule]).emptied();
        let mut free = bare.rules().all()[part.rule].cells();
        // Of a rule that is all over the grid, a step takes only a part.
        if free.len() > 2 * bare.shape().rows() {
            free.clone_from(&part.cells);
        }
        let free = free.into_iter().map(|it| (it, bare.geometry().digits()));
        let options = Vec::from_iter(keys.iter().copied().chain(free));
        for lost in self.lost() {
            let start = bare.with(lost.cell, Some(lost.digit));
            assert!(!self.can_fill(&start, &options), "{lost:?}");
        }
    }

    /// Whether each of the cells that is empty can get one of its digits.
    fn can_fill(&self, board: &Board, options: &[(Cell, DigitSet)]) -> bool {
        let next = options.iter().find(|it| board[it.0].is_none());
        rules::breaches(board).is_empty()
            && next.is_none_or(|&(cell, digits)| {
                let seen = board.clues().filter(|it| self.0.board.sees(cell, it.0));
                let mut left = (digits - seen.map(|it| it.1).collect()).iter();
                left.any(|digit| self.can_fill(&board.with(cell, Some(digit)), options))
            })
    }

    fn check_bound(&self, equation: &Equation, bound: &Bound) {
        let (own, terms): (Vec<_>, Vec<_>) = equation
            .terms
            .iter()
            .copied()
            .partition(|it| it.0 == bound.cell);
        let others = self.fillings(&[], &Vec::from_iter(terms.iter().map(|term| term.0)));
        assert!(
            others
                .iter()
                .all(|it| keeps_to(bound.others, added(&terms, it)))
        );
        for value in self.0.board.geometry().digits().iter().map(number) {
            let rest = equation.total - own[0].1 * value;
            assert_eq!(keeps_to(bound.own, value), keeps_to(bound.others, rest));
        }
    }
}
