//! The relations and automata that tokens hold as bits in base 64.

use std::collections::BTreeMap;

use data_encoding::BASE64URL_NOPAD;

/// The steps of an automaton, as [`Kind::Automaton`](crate::Kind::Automaton) holds them.
#[derive(Default)]
pub(super) struct Steps {
    /// The digits that lead from one state to another.
    pub digits: BTreeMap<(u32, u32), u32>,
    pub accepting: Vec<u32>,
}

impl Steps {
    pub(super) fn add(&mut self, from: u32, digits: u32, to: u32) {
        if digits != 0 {
            *self.digits.entry((from, to)).or_default() |= digits;
        }
    }

    /// Each next state, with its digits.
    pub(super) fn leaving(&self, state: u32) -> Vec<(u32, u32)> {
        let steps = self.digits.range((state, 0)..(state + 1, 0));
        steps.map(|(&(_, to), &digits)| (to, digits)).collect()
    }

    pub(super) fn numbers(self) -> Vec<u32> {
        let steps = (self.digits.into_iter()).flat_map(|((from, to), digits)| [from, digits, to]);
        steps
            .chain(self.accepting.into_iter().flat_map(|state| [state, 0, 0]))
            .collect()
    }
}

/// The allowed pairs, end to end. The key has a bit for each pair, the lowest bit of a symbol first,
/// and no zeros at its end. Old keys have their last two symbols swapped.
pub(super) fn relation(key: &str, is_old: bool, side: usize) -> Option<Vec<u32>> {
    let swapped = |symbol| match symbol {
        b'-' if is_old => b'_',
        b'_' if is_old => b'-',
        _ => symbol,
    };
    let mut symbols = Vec::from_iter(key.bytes().map(swapped));
    symbols.resize(symbols.len().max(side * side).next_multiple_of(4), b'A');
    let bytes = BASE64URL_NOPAD.decode(&symbols).ok()?;
    let allowed = (0..side * side).filter(|at| bit(&bytes, at / 6 * 6 + 5 - at % 6) == Some(1));
    Some(
        allowed
            .flat_map(|at| [at / side, at % side].map(|index| index as u32 + 1))
            .collect(),
    )
}

/// After a header, each state lists its steps. The starts are the first states, and the other
/// accepting ones follow. Ours has one start, so it gets a new one, and the others move up.
pub(super) fn steps(encoded: &str, side: usize) -> Option<Vec<u32>> {
    let bytes = BASE64URL_NOPAD.decode(encoded.as_bytes()).ok()?;
    if bytes.is_empty() {
        return Some(Vec::new());
    }
    let mut bits = (0..).map_while(|at| bit(&bytes, at));
    let mut take = |count: u32| (0..count).try_fold(0, |value, _| Some(value << 1 | bits.next()?));
    let is_packed = take(2).filter(|&format| format <= 1)? == 1;
    let (state_bits, symbols) = (take(4)? + 1, take(4)? + 1);
    let starts = take(state_bits).filter(|&starts| starts < 32)?;
    let other_ends = take(state_bits)?;
    let accepting_starts = take(starts)?;
    let head_bits = if is_packed { symbols } else { take(4)? };
    let symbol_bits = u32::BITS - (symbols - 1).leading_zeros();

    let mut steps = Steps::default();
    steps.accepting.extend((accepting_starts != 0).then_some(0));
    steps.accepting.extend(
        (0..starts)
            .filter(|start| accepting_starts >> start & 1 == 1)
            .map(|start| start + 1),
    );
    steps.accepting.extend(starts + 1..=starts + other_ends);
    for state in 0.. {
        // A packed state starts with a bit for each symbol that it takes, and a plain one with their count.
        let Some(head) = take(head_bits).filter(|_| head_bits > 0) else {
            break;
        };
        for at in 0..if is_packed { symbols } else { head } {
            let symbol = match is_packed {
                true if head >> at & 1 == 0 => continue,
                true => at,
                false => take(symbol_bits)?,
            };
            let digits = u32::from((symbol as usize) < side) << symbol;
            let to = take(state_bits)? + 1;
            steps.add(state + 1, digits, to);
            if state < starts {
                steps.add(0, digits, to);
            }
        }
    }
    Some(steps.numbers())
}

/// The highest bit of a byte comes first.
fn bit(bytes: &[u8], at: usize) -> Option<u32> {
    Some((bytes.get(at / 8)? >> (7 - at % 8) & 1).into())
}
