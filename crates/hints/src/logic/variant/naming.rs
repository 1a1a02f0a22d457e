//! The simplest reasoning that explains all that one piece loses.

use std::cmp::Reverse;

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
const MOST_KEYS: usize = 4;

const ODD: DigitSet = DigitSet::from_bits(0x5555_5555);

type Named = (Technique, How);

/// Odd and even, then low and high.
pub fn named_classes(digits: DigitSet) -> [(Technique, DigitSet); 4] {
    let low = DigitSet::up_to(digits.len() / 2);
    let high = digits - DigitSet::up_to(digits.len().div_ceil(2));
    [
        (Technique::Parity, digits & ODD),
        (Technique::Parity, digits - ODD),
        (Technique::HighAndLow, low),
        (Technique::HighAndLow, high),
    ]
}

pub fn simplest(piece: &Piece, view: &View, lost: &[Candidate]) -> Named {
    let glanced = view.with(&piece.cells, &piece.at_a_glance(view));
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
        How::Plain => by_key_cells(piece, view, lost).unwrap_or((Technique::Rule, How::Plain)),
        list => (Technique::Combinations, list),
    })
}

/// Forgets what is known of one cell after another, the most open first, wherever all is still lost
/// without it. The cells that stay are the keys, if they are few.
fn by_key_cells(piece: &Piece, view: &View, lost: &[Candidate]) -> Option<Named> {
    let (mut known, mut keys) = (view.clone(), piece.cells.clone());
    keys.sort_by_key(|&cell| Reverse(view[cell].len()));
    keys.retain(|&cell| {
        let loose = known.with(&[cell], &[piece.digits]);
        let fits =
            |it: &Candidate| piece.can_fill(&loose.with(&[it.cell], &[DigitSet::of(it.digit)]));
        let is_key = lost.iter().any(fits);
        if !is_key {
            known = loose;
        }
        is_key
    });
    keys.sort_unstable();
    let how = How::Keys(keys.iter().map(|&cell| (cell, view[cell])).collect());
    let is_apt = !piece.rules.is_empty() && (1..=MOST_KEYS).contains(&keys.len());
    is_apt.then_some((Technique::KeyCells, how))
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
        let fits = |&digit: &Digit| value(digit) * weight == equation.total;
        let list = vec![view[cell].iter().filter(fits).collect()];
        let how = How::Combinations(Some(equation.upright()), list);
        return Some((Technique::LastCell, how));
    } else if let Some(how) = few_combinations(piece, view) {
        return Some((Technique::Combinations, how));
    } else if let Some(how) = bounds(sum, view, lost) {
        return Some((Technique::LeastAndMost, how));
    }
    is_by_parity(&equation, view, lost)
        .then(|| (Technique::Parity, How::SumParity(equation.upright())))
}

fn few_combinations(piece: &Piece, view: &View) -> Option<How> {
    let is_short =
        |how: &How| matches!(how, How::Combinations(_, list) if list.len() <= FEW_COMBINATIONS);
    Some(listed(piece, view)).filter(is_short)
}

/// Whether one cell alone may be odd or even, and what it loses is of the wrong sort for the sum.
fn is_by_parity(Equation { terms, total }: &Equation, view: &View, lost: &[Candidate]) -> bool {
    let cells = terms.iter().filter(|it| it.1 % 2 != 0).map(|it| it.0);
    let may_be_odd = cells.filter(|&cell| !(view[cell] & ODD).is_empty());
    let (odd, unknown): (Vec<_>, Vec<_>) = may_be_odd.partition(|&it| view[it].is_within(ODD));
    let is_wrong = |digit| (odd.len() as i32 + value(digit) - total) % 2 != 0;
    (lost.iter()).all(|it| unknown == [it.cell] && is_wrong(it.digit))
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
        let times = (times.trailing_zeros() as usize).saturating_sub(placed);
        std::iter::repeat_n(digit, times)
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
    let is_listed = || few_combinations(piece, view).is_some();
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
        (piece.cells.iter()).for_each(|&it| known.keep(it, one | other));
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
        let known = &known;
        let is_explained = |it: &Candidate| !known[it.cell].contains(it.digit);
        let suffices = lost.iter().all(is_explained);
        // High and low is how whispers are thought of. A dot is simpler by its partners.
        let is_apt =
            suffices || technique == Technique::HighAndLow && lost.iter().any(is_explained);
        let losing = CellSet::from_iter(lost.iter().map(|it| it.cell));
        let pairs = piece.checks.iter().map(Check::cells);
        let near = (pairs.filter(|it| it.meets(losing))).fold(losing, |all, pair| all | pair);
        let members = |class| near.iter().filter(move |&it| known[it].is_within(class));
        let classes = [one, other].map(|class| (class, members(class).collect()));
        is_apt.then_some((technique, How::Alternation { classes, suffices }))
    })
}

/// If the rule tells only odd from even, or only low digits from higher ones.
fn by_classes(piece: &Piece) -> Option<Named> {
    let mut classes = vec![piece.digits];
    let mut tell = |apart: DigitSet| {
        let splits = |&class: &DigitSet| !class.is_within(apart) && !(class & apart).is_empty();
        if classes.iter().any(splits) {
            classes = Vec::from_iter(classes.iter().flat_map(|&it| [it & apart, it - apart]));
            classes.retain(|class| !class.is_empty());
        }
    };
    for check in &piece.checks {
        match check {
            Check::Allowed(_, digits) => tell(*digits),
            Check::Pair { partners, .. } => partners.iter().for_each(|&seconds| {
                let has_them = |first: &Digit| partners[first.index()] == seconds;
                tell(seconds);
                tell(piece.digits.iter().filter(has_them).collect());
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
