//! Checks a hint's argument against its position, with plain code that shares nothing with the
//! engine. A step that is right for a wrong reason would be drawn and worded wrongly.

use gridproof_core::{
    board::{Cell, Digit, DigitSet, Unit},
    solve,
};
use gridproof_hints::{Because, Branch, Candidate, Fact, Hint, Reason, Set, Split, WayOut};

use crate::rule_referee::RuleReferee;

pub struct Referee<'a>(pub &'a Hint);

impl Referee<'_> {
    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        match a.digit == b.digit {
            true => self.0.board.sees(a.cell, b.cell),
            false => a.cell == b.cell,
        }
    }

    pub fn check(&self) {
        let step = &self.0.step;
        assert_ne!(step.place.is_some(), !step.eliminate.is_empty());
        let linked = step
            .links()
            .into_iter()
            .flat_map(|link| [link.from, link.to]);
        let named = step
            .place
            .iter()
            .chain(&step.eliminate)
            .chain(&step.pattern);
        for (cell, digit) in named.map(|named| (named.cell, named.digit)).chain(linked) {
            assert!(self.digits(cell).contains(digit), "{cell} has no {digit}");
        }
        self.check_reason(&step.reason, &step.eliminate);
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.0.candidates[self.0.board.shape().index_of(cell)]
    }

    fn in_cell(&self, cell: Cell) -> Vec<Candidate> {
        self.digits(cell)
            .iter()
            .map(|digit| Candidate { cell, digit })
            .collect()
    }

    fn cells(&self, unit: Unit) -> Vec<Cell> {
        self.0.board.geometry().cells_of(unit).collect()
    }

    /// The places of a digit in a unit that must hold it.
    fn in_unit(&self, unit: Unit, digit: Digit) -> Vec<Candidate> {
        let cells = self.cells(unit);
        assert_eq!(
            cells.len(),
            self.0.board.geometry().digit_count(),
            "a short line need not hold {digit}"
        );
        let cells = cells
            .into_iter()
            .filter(|&cell| self.digits(cell).contains(digit));
        cells.map(|cell| Candidate { cell, digit }).collect()
    }

    fn is_strong(&self, a: Candidate, b: Candidate) -> bool {
        let units = self.0.board.geometry().units_of(a.cell).into_iter();
        let full_units =
            units.filter(|&unit| self.cells(unit).len() == self.0.board.geometry().digit_count());
        (full_units
            .map(|unit| self.in_unit(unit, a.digit))
            .chain([self.in_cell(a.cell)]))
        .any(|group| group == [a.min(b), a.max(b)])
    }

    fn check_reason(&self, reason: &Reason, gone: &[Candidate]) {
        let placed = || self.0.step.place.unwrap();
        match reason {
            Reason::LastCell { unit } => {
                let open = self
                    .cells(*unit)
                    .into_iter()
                    .filter(|&cell| self.0.board[cell].is_none());
                assert!(open.eq([placed().cell]));
            }
            Reason::HiddenSingle { unit } => {
                assert_eq!(self.in_unit(*unit, placed().digit), [placed()])
            }
            Reason::NakedSingle => assert_eq!(self.in_cell(placed().cell), [placed()]),
            Reason::Direct {
                first,
                ruled_out,
                unit,
            } => {
                self.check_reason(first, ruled_out);
                let places = self.in_unit(*unit, placed().digit).into_iter();
                assert!(
                    places
                        .filter(|place| !ruled_out.contains(place))
                        .eq([placed()])
                );
            }
            Reason::Locked { digit, base, cover } => self.check_locked(*digit, base, cover, gone),
            Reason::NakedSet(set) => self.check_naked(set, &[], gone),
            Reason::HiddenSet(set) => self.check_hidden(set, &[], gone),
            Reason::Wing { pivot, pincers, .. } => {
                self.check_by_trial(&[*pivot, pincers[0], pincers[1]], gone)
            }
            Reason::Aligned { cells, excluders } => {
                self.check_by_trial(&[&cells[..], excluders].concat(), gone)
            }
            Reason::DeadlyLoop {
                cells,
                digits,
                extras,
                way_out,
            } => {
                self.check_deadly(cells, extras);
                assert!(
                    cells
                        .iter()
                        .all(|&cell| self.digits(cell) & *digits == *digits)
                );
                self.check_way_out(extras, way_out, gone);
            }
            Reason::DeadlyGrid { extras, way_out } => {
                let open = self
                    .0
                    .board
                    .shape()
                    .cells()
                    .filter(|&cell| self.0.board[cell].is_none());
                self.check_deadly(&open.collect::<Vec<_>>(), extras);
                self.check_way_out(extras, way_out, gone);
            }
            Reason::Chain { nodes } => {
                self.check_links(nodes);
                assert!(
                    gone.iter().all(|&gone| self.clash(gone, nodes[0])
                        && self.clash(gone, nodes[nodes.len() - 1]))
                );
            }
            Reason::Loop { nodes } => {
                self.check_links(nodes);
                assert!(self.clash(nodes[0], nodes[nodes.len() - 1]));
                let meets = |gone, parity| {
                    nodes
                        .iter()
                        .skip(parity)
                        .step_by(2)
                        .any(|&node| self.clash(gone, node))
                };
                assert!(gone.iter().all(|&gone| meets(gone, 0) && meets(gone, 1)));
            }
            Reason::Contradiction { branch, clash } => {
                let Fact { candidate, holds } = self.conclusion();
                let both = [true, false].map(|holds| Fact {
                    candidate: *clash,
                    holds,
                });
                self.check_branch(
                    branch,
                    Fact {
                        candidate,
                        holds: !holds,
                    },
                    &both,
                );
            }
            Reason::Variant(argument) => RuleReferee(self.0).check(argument),
            Reason::Forced { clues, rules } => {
                let (board, Candidate { cell, digit }) = (&self.0.board, placed());
                let given = board.refilled(|cell| board[cell].filter(|_| clues.contains(&cell)));
                let given = given.with_rules(board.rules().keeping(|place| rules.contains(&place)));
                for other in board.geometry().digits().without(digit).iter() {
                    assert_eq!(solve::count(&given.with(cell, Some(other)), 1).count, 0);
                }
            }
            Reason::Cases { split, branches } => {
                let cases = self.cases(*split);
                assert_eq!(cases.len(), branches.len());
                for (branch, case) in branches.iter().zip(cases) {
                    self.check_branch(branch, case, &[self.conclusion()]);
                }
            }
        }
    }

    fn check_locked(&self, digit: Digit, base: &[Unit], cover: &[Unit], gone: &[Candidate]) {
        let within =
            |units: &[Unit], cell| units.iter().any(|&unit| self.cells(unit).contains(&cell));
        assert_eq!(base.len(), cover.len());
        assert!(
            base.iter()
                .flat_map(|&unit| self.in_unit(unit, digit))
                .all(|place| within(cover, place.cell))
        );
        assert!(gone.iter().all(|gone| gone.digit == digit
            && within(cover, gone.cell)
            && !within(base, gone.cell)));
    }

    /// The `extras`, if any, count as one more cell.
    fn check_naked(&self, set: &Set, extras: &[Candidate], gone: &[Candidate]) {
        assert_eq!(set.cells.len() + extras.len().min(1), set.digits.len());
        let members = [
            extras,
            &set.cells
                .iter()
                .flat_map(|&cell| self.in_cell(cell))
                .collect::<Vec<_>>(),
        ]
        .concat();
        let fits = |it: &Candidate| {
            set.digits.contains(it.digit) && self.cells(set.unit).contains(&it.cell)
        };
        assert!(members.iter().chain(gone).all(fits));
        assert!(
            gone.iter()
                .all(|gone| members.iter().all(|member| member.cell != gone.cell))
        );
    }

    /// The two cells with `extras`, if any, count as one more cell.
    fn check_hidden(&self, set: &Set, extras: &[Candidate], gone: &[Candidate]) {
        assert_eq!(set.cells.len() + extras.len().min(1), set.digits.len());
        assert!(extras.iter().all(|extra| !set.digits.contains(extra.digit)));
        let is_member =
            |cell| set.cells.contains(&cell) || extras.iter().any(|extra| extra.cell == cell);
        assert!(
            set.digits
                .iter()
                .flat_map(|digit| self.in_unit(set.unit, digit))
                .all(|place| is_member(place.cell))
        );
        assert!(
            gone.iter()
                .all(|gone| set.cells.contains(&gone.cell) && !set.digits.contains(gone.digit))
        );
    }

    /// The cells cannot all be filled beside any of the eliminated candidates.
    fn check_by_trial(&self, cells: &[Cell], gone: &[Candidate]) {
        assert!(gone.iter().all(|&gone| !self.can_fill(cells, &[gone])));
    }

    fn can_fill(&self, cells: &[Cell], chosen: &[Candidate]) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            return true;
        };
        (self.in_cell(cell).into_iter())
            .filter(|&next| chosen.iter().all(|&earlier| !self.clash(earlier, next)))
            .any(|next| self.can_fill(rest, &[chosen, &[next]].concat()))
    }

    /// Without the extras, each cell has two candidates, and each unit has each of them twice.
    fn check_deadly(&self, cells: &[Cell], extras: &[Candidate]) {
        let all = cells.iter().flat_map(|&cell| self.in_cell(cell));
        let rest: Vec<_> = all
            .filter(|candidate| !extras.contains(candidate))
            .collect();
        for &cell in cells {
            assert_eq!(rest.iter().filter(|other| other.cell == cell).count(), 2);
        }
        for one in &rest {
            for unit in self.0.board.geometry().units_of(one.cell) {
                let cells = self.cells(unit);
                assert_eq!(
                    rest.iter()
                        .filter(|other| other.digit == one.digit && cells.contains(&other.cell))
                        .count(),
                    2
                );
            }
        }
    }

    fn check_way_out(&self, extras: &[Candidate], way_out: &WayOut, gone: &[Candidate]) {
        match way_out {
            WayOut::OneCell(_) | WayOut::OneDigit(_) => {
                assert!(
                    gone.iter()
                        .all(|&gone| extras.iter().all(|&extra| self.clash(gone, extra)))
                );
            }
            WayOut::NakedSet(set) => self.check_naked(set, extras, gone),
            WayOut::HiddenSet(set) => self.check_hidden(set, extras, gone),
            WayOut::Locked { unit, digit } => {
                let places = self.in_unit(*unit, *digit);
                assert_eq!(places.len(), 2);
                assert!(extras.iter().chain(gone).all(
                    |it| it.digit != *digit && places.iter().any(|place| place.cell == it.cell)
                ));
                assert!(gone.iter().all(|gone| !extras.contains(gone)));
            }
        }
    }

    fn check_links(&self, nodes: &[Candidate]) {
        assert!(nodes.chunks(2).all(|link| self.is_strong(link[0], link[1])));
        assert!(
            nodes[1..]
                .chunks_exact(2)
                .all(|link| self.clash(link[0], link[1]))
        );
    }

    fn conclusion(&self) -> Fact {
        match (self.0.step.place, &self.0.step.eliminate[..]) {
            (Some(candidate), []) => Fact {
                candidate,
                holds: true,
            },
            (None, &[candidate]) => Fact {
                candidate,
                holds: false,
            },
            _ => panic!("a forcing chain has one conclusion"),
        }
    }

    fn cases(&self, split: Split) -> Vec<Fact> {
        let members = match split {
            Split::Cell(cell) => self.in_cell(cell),
            Split::Unit(unit, digit) => self.in_unit(unit, digit),
            Split::Candidate(candidate) => {
                return [true, false].map(|holds| Fact { candidate, holds }).into();
            }
        };
        members
            .into_iter()
            .map(|candidate| Fact {
                candidate,
                holds: true,
            })
            .collect()
    }

    fn check_branch(&self, branch: &Branch, assumption: Fact, ends: &[Fact]) {
        let facts: Vec<Fact> = branch
            .inferences
            .iter()
            .map(|inference| inference.fact)
            .collect();
        assert_eq!(branch.assumption(), assumption);
        assert!(ends.iter().all(|end| facts.contains(end)));
        for (at, inference) in branch.inferences.iter().enumerate().skip(1) {
            let Fact { candidate, holds } = inference.fact;
            let given: Vec<Fact> = inference
                .from
                .iter()
                .map(|&earlier| facts[..at][earlier])
                .collect();
            let is_last_of = |group: Vec<Candidate>| {
                let is_out = |&candidate: &Candidate| {
                    given.contains(&Fact {
                        candidate,
                        holds: false,
                    })
                };
                holds && group.iter().filter(|rival| !is_out(rival)).eq([&candidate])
            };
            assert!(
                match inference.because {
                    Because::Assumed => false,
                    Because::Clash =>
                        !holds && given[0].holds && self.clash(given[0].candidate, candidate),
                    Because::LastInCell => is_last_of(self.in_cell(candidate.cell)),
                    Because::LastInUnit(unit) => is_last_of(self.in_unit(unit, candidate.digit)),
                    // A step does not spell its inner arguments out.
                    Because::Technique(_) => !holds && !given.is_empty(),
                },
                "{inference:?}"
            );
        }
    }
}
