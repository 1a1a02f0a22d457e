//! The simplest reasoning that explains all that one piece loses.

use gridproof_core::board::{Cell, CellSet, Digit, DigitSet};

use super::{
    View,
    check::Check,
    piece::Piece,
    sum::{Sum, value},
};
use crate::{Bound, Candidate, Equation, How, Limit, Technique};

/// A list this short is simpler than any other reasoning, and one longer than the most is no help.
const FEW_COMBINATIONS: usize = 4;
const MOST_COMBINATIONS: usize = 12;
const MOST_FILLINGS: usize = 8;

const ODD: DigitSet = DigitSet::from_bits(0x5555_5555);

type Named = (Technique, How);

/// Odd and even, then low and high.
pub fn named_classes(digits: DigitSet) -> [(Technique, DigitSet); 4] {
    let count = digits.len();
    [
        (Technique::Parity, digits & ODD),
        (Technique::Parity, digits - ODD),
        (Technique::HighAndLow, DigitSet::up_to(count / 2)),
        (
            Technique::HighAndLow,
            digits - DigitSet::up_to(count.div_ceil(2)),
        ),
    ]
}

pub fn simplest(piece: &Piece, view: &View, lost: &[Candidate]) -> Named {
    let mut glanced = view.clone();
    (piece.cells.iter().zip(piece.at_a_glance(view))).for_each(|(&it, left)| glanced[it] = left);
    let is_at_a_glance = lost.iter().all(|it| !glanced[it.cell].contains(it.digit));
    let named = match &piece.checks[..] {
        [Check::Sum(sum)] => of_sum(piece, sum, view, lost),
        [Check::Counts(cells, times)] if times.iter().all(is_a_least) => {
            Some((Technique::MustHold, owed(view, cells, times)))
        }
        checks if is_at_a_glance && piece.sums().count() == checks.len() => {
            let mut sums = Vec::from_iter(piece.sums().map(|sum| sum.of_open(view).upright()));
            sums.retain(|sum| !sum.terms.is_empty());
            Some((Technique::LeastAndMost, How::SharedBounds(sums)))
        }
        _ if piece.is_pairs() => of_pairs(piece, view, lost, is_at_a_glance),
        _ => by_classes(piece),
    };
    named.unwrap_or_else(|| match listed(piece, view) {
        _ if piece.open_count(view) == 1 => (Technique::LastCell, How::Plain),
        How::Plain => (Technique::Rule, How::Plain),
        list => (Technique::Combinations, list),
    })
}

/// The piece's combinations or fillings, if they are few.
pub fn listed(piece: &Piece, view: &View) -> How {
    let list = match &piece.checks[..] {
        [Check::Sum(sum)] => Some(sum.of_open(view).upright())
            .filter(Equation::is_plain)
            .and_then(|sum| combinations(piece, view, Some(sum))),
        [Check::Sets(..)] => combinations(piece, view, None),
        [Check::Pair { .. }] if piece.open_count(view) == 2 && is_symmetric(&piece.checks[0]) => {
            combinations(piece, view, None)
        }
        _ => None,
    };
    (list.or_else(|| piece.fillings(view, MOST_FILLINGS).map(How::Fillings))).unwrap_or(How::Plain)
}

fn combinations(piece: &Piece, view: &View, sum: Option<Equation>) -> Option<How> {
    let open = view.open_among(&piece.cells);
    let mut list = if piece.keeps_apart(&open) && view.union(&open).len() <= 9 {
        let sets = piece.digit_sets(view, &open);
        Vec::from_iter(sets.iter().map(|set| Vec::from_iter(set.iter())))
    } else {
        piece.fillings(view, 200)?
    };
    list.iter_mut().for_each(|digits| digits.sort_unstable());
    list.sort_unstable();
    list.dedup();
    (list.len() <= MOST_COMBINATIONS).then_some(How::Combinations(sum, list))
}

fn of_sum(piece: &Piece, sum: &Sum, view: &View, lost: &[Candidate]) -> Option<Named> {
    let equation = sum.of_open(view);
    if let [(cell, weight)] = equation.terms[..] {
        let fitting = view[cell]
            .iter()
            .filter(|&it| value(it) * weight == equation.total);
        let list = vec![fitting.collect()];
        return Some((
            Technique::LastCell,
            How::Combinations(Some(equation.upright()), list),
        ));
    } else if let How::Combinations(equation, list) = listed(piece, view)
        && list.len() <= FEW_COMBINATIONS
    {
        return Some((Technique::Combinations, How::Combinations(equation, list)));
    }
    let bounds = || Some((Technique::LeastAndMost, bounds(sum, view, lost)?));
    bounds().or_else(|| {
        let is_known = |cell: Cell| view[cell].is_within(ODD) || (view[cell] & ODD).is_empty();
        let odd_terms = || {
            equation
                .terms
                .iter()
                .filter(|it| it.1 % 2 != 0)
                .map(|it| it.0)
        };
        let [unknown] = Vec::from_iter(odd_terms().filter(|&it| !is_known(it)))[..] else {
            return None;
        };
        let odd_count = odd_terms().filter(|&it| view[it].is_within(ODD)).count() as i32;
        let breaks = |it: &Candidate| {
            it.cell == unknown && (odd_count + value(it.digit) - equation.total) % 2 != 0
        };
        (lost.iter().all(breaks)).then(|| {
            (
                Technique::Parity,
                How::SumParity(equation.clone().upright()),
            )
        })
    })
}

fn bounds(sum: &Sum, view: &View, lost: &[Candidate]) -> Option<How> {
    let equation = sum.of_open(view);
    let (upright, mut bounds) = (equation.clone().upright(), Vec::new());
    for &Candidate { cell, digit } in lost {
        let weight = equation.terms.iter().find(|term| term.0 == cell)?.1;
        let [least, most] = sum.range(view, |other| other != cell && view.is_open(other));
        let sign = if upright == equation { 1 } else { -1 };
        let (extreme, is_least) = match equation.total - weight * value(digit) {
            rest if rest < least => (least, true),
            rest if rest > most => (most, false),
            _ => return None,
        };
        let (room, size) = ((equation.total - extreme) * weight.signum(), weight.abs());
        let bound = Bound {
            cell,
            others: match is_least == (sign == 1) {
                true => Limit::AtLeast(extreme * sign),
                false => Limit::AtMost(extreme * sign),
            },
            own: match is_least == (weight > 0) {
                true => Limit::AtMost(room.div_euclid(size)),
                false => Limit::AtLeast((room + size - 1).div_euclid(size)),
            },
        };
        if bounds.last() != Some(&bound) {
            bounds.push(bound);
        }
    }
    Some(How::Bounds(upright, bounds))
}

/// Whether a count only asks for so many or more.
fn is_a_least(times: &u32) -> bool {
    times.leading_ones() + times.trailing_zeros() == u32::BITS
}

fn owed(view: &View, cells: &[Cell], times: &[u32]) -> How {
    let owed = |(digit, &times): (Digit, &u32)| {
        let holds = |cell: &&Cell| !view.is_open(**cell) && view[**cell].contains(digit);
        let placed = cells.iter().filter(holds).count();
        std::iter::repeat_n(
            digit,
            (times.trailing_zeros() as usize).saturating_sub(placed),
        )
    };
    let counted = DigitSet::up_to(Digit::MAX).iter().zip(times);
    How::Owed(counted.flat_map(owed).collect())
}

/// Whether every two digits that a pair allows pass the test.
fn always(check: &Check, holds: impl Fn(Digit, Digit) -> bool) -> bool {
    let Check::Pair { partners, .. } = check else {
        return false;
    };
    let mut firsts = DigitSet::up_to(partners.len()).iter();
    firsts.all(|one| partners[one.index()].iter().all(|other| holds(one, other)))
}

fn is_symmetric(check: &Check) -> bool {
    matches!(check, Check::Pair { partners, .. } if always(check, |a, b| partners[b.index()].contains(a)))
}

fn of_pairs(piece: &Piece, view: &View, lost: &[Candidate], is_at_a_glance: bool) -> Option<Named> {
    let all = |holds: &dyn Fn(&Check) -> bool| piece.checks.iter().all(holds);
    let causes = causes(piece, view, lost);
    if is_at_a_glance && all(&|pair| always(pair, |one, other| one == other)) {
        return Some((Technique::SameDigit, How::Same(causes)));
    } else if all(&|pair| always(pair, |a, b| a <= b) || always(pair, |a, b| a >= b)) {
        return Some((Technique::LeastAndMost, How::Order(causes)));
    }
    let is_by_digits = !causes.is_empty() && causes.iter().all(|it| !it.1.has_several());
    let by_partners = (Technique::Partners, How::Partners(causes));
    let is_listed = || matches!(listed(piece, view), How::Combinations(_, list) if list.len() <= FEW_COMBINATIONS);
    match by_classes(piece) {
        None if is_by_digits => Some(by_partners),
        by_classes => (alternation(piece, view, lost).or(by_classes))
            .or_else(|| (is_at_a_glance && !is_listed()).then_some(by_partners)),
    }
}

/// The cells whose digits alone cost a neighbour all that it loses, if there are such.
fn causes(piece: &Piece, view: &View, lost: &[Candidate]) -> Vec<(Cell, DigitSet)> {
    let (mut unexplained, mut causes) = (lost.to_vec(), Vec::new());
    let mut checks = Vec::from_iter(&piece.checks);
    checks.sort_by_key(|check| check.cells().iter().map(|it| view[it].len()).sum::<usize>());
    for check in checks {
        let mut narrowed = view.clone();
        check.narrow(&mut narrowed);
        for explained in unexplained.extract_if(.., |it| !narrowed[it.cell].contains(it.digit)) {
            causes.extend(check.cells().without(explained.cell).first());
        }
    }
    causes.sort_unstable();
    causes.dedup();
    let is_telling = unexplained.is_empty() && causes.iter().all(|&it| view[it].len() <= 5);
    causes.retain(|_| is_telling);
    causes.into_iter().map(|cell| (cell, view[cell])).collect()
}

fn alternation(piece: &Piece, view: &View, lost: &[Candidate]) -> Option<Named> {
    named_classes(piece.digits).chunks(2).find_map(|pair| {
        let (technique, [one, other]) = (pair[0].0, [pair[0].1, pair[1].1]);
        let differ =
            |a, b| one.contains(a) && other.contains(b) || other.contains(a) && one.contains(b);
        if !piece.checks.iter().all(|check| always(check, differ)) {
            return None;
        }
        let mut known = view.clone();
        piece
            .cells
            .iter()
            .for_each(|&it| known.keep(it, one | other));
        for check in piece.checks.iter().cycle().take(piece.checks.len().pow(2)) {
            let cells = Vec::from_iter(check.cells().iter());
            for (&from, &to) in cells.iter().zip(cells.iter().rev()) {
                for (class, opposite) in [(one, other), (other, one)] {
                    if known[from].is_within(class) {
                        known.keep(to, opposite);
                    }
                }
            }
        }
        let is_explained = |it: &Candidate| !known[it.cell].contains(it.digit);
        let suffices = lost.iter().all(is_explained);
        // High and low is how whispers are thought of. A dot is simpler by its partners.
        let is_apt =
            suffices || technique == Technique::HighAndLow && lost.iter().any(is_explained);
        let losing = CellSet::from_iter(lost.iter().map(|it| it.cell));
        let joined = piece
            .checks
            .iter()
            .map(Check::cells)
            .filter(|it| it.meets(losing));
        let near = joined.fold(losing, |all, pair| all | pair);
        let classes = [one, other].map(|class| {
            (
                class,
                near.iter()
                    .filter(|&it| known[it].is_within(class))
                    .collect(),
            )
        });
        is_apt.then_some((technique, How::Alternation { classes, suffices }))
    })
}

/// If the rule tells only odd from even, or only low digits from higher ones.
fn by_classes(piece: &Piece) -> Option<Named> {
    let mut classes = vec![piece.digits];
    let mut tell = |apart: DigitSet| {
        if classes
            .iter()
            .any(|&it| !it.is_within(apart) && !(it & apart).is_empty())
        {
            classes = classes
                .iter()
                .flat_map(|&it| [it & apart, it - apart])
                .collect();
            classes.retain(|class| !class.is_empty());
        }
    };
    for check in &piece.checks {
        match check {
            Check::Allowed(_, digits) => tell(*digits),
            Check::Pair { partners, .. } => partners.iter().for_each(|&seconds| {
                tell(seconds);
                tell(
                    piece
                        .digits
                        .iter()
                        .filter(|it| partners[it.index()] == seconds)
                        .collect(),
                );
            }),
            Check::Line(_, automaton) => (0..automaton.state_count())
                .flat_map(|state| automaton.steps(state))
                .for_each(|(_, digits)| tell(digits)),
            _ => return None,
        }
    }
    classes.sort_by_key(|class| class.first());
    let is_run = |class: &DigitSet| {
        let bits = class.bits() >> class.bits().trailing_zeros();
        class.has_several() && bits & (bits + 1) == 0
    };
    let technique = match classes[..] {
        [odd, _] if odd == piece.digits & ODD => Technique::Parity,
        [_, _] | [_, _, _] if classes.iter().all(is_run) => Technique::HighAndLow,
        _ => return None,
    };
    Some((technique, How::Classes(classes)))
}
