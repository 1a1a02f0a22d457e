//! Regular expressions over digits, as automata: `(12|2.3)[4-6]*`.

use data_encoding::BASE64URL_NOPAD;

use super::automata::Steps;

const MOST_DEPTH: usize = 32;
/// For the states and steps of one pattern.
const MOST_WORK: usize = 30_000;

enum Pattern {
    /// One of the digits with these bits.
    Digit(u32),
    Sequence(Vec<Self>),
    Either(Vec<Self>),
    /// At least so often, and at most.
    Repeat(Box<Self>, u32, Option<u32>),
}

/// The pattern is in base 64, or percent-encoded in old links.
pub(super) fn steps(encoded: &str, side: usize) -> Option<Vec<u32>> {
    let mut source: Vec<u8> = match encoded.contains('%') {
        true => percent_encoding::percent_decode_str(encoded).collect(),
        false => BASE64URL_NOPAD.decode(encoded.as_bytes()).ok()?,
    };
    source.retain(|symbol| !symbol.is_ascii_whitespace());
    let mut parser = Parser {
        rest: &source,
        side,
    };
    let pattern = parser.either(0).filter(|_| parser.rest.is_empty())?;
    let mut builder = Builder::default();
    builder.steps.accepting = builder.follow(&pattern, vec![0])?;
    Some(builder.steps.numbers())
}

struct Parser<'a> {
    rest: &'a [u8],
    side: usize,
}

impl Parser<'_> {
    fn skips(&mut self, symbol: u8) -> bool {
        self.rest
            .strip_prefix(&[symbol])
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn either(&mut self, depth: usize) -> Option<Pattern> {
        let mut options = Vec::new();
        while options.is_empty() || self.skips(b'|') {
            let mut parts = Vec::new();
            while self
                .rest
                .first()
                .is_some_and(|symbol| !b"|)".contains(symbol))
            {
                parts.push(self.repeated(depth)?);
            }
            options.push(Pattern::Sequence(parts));
        }
        Some(Pattern::Either(options))
    }

    fn repeated(&mut self, depth: usize) -> Option<Pattern> {
        let all = (1 << self.side) - 1;
        let mut pattern = if depth < MOST_DEPTH && self.skips(b'(') {
            self.either(depth + 1).filter(|_| self.skips(b')'))?
        } else if self.skips(b'.') {
            Pattern::Digit(all)
        } else if self.skips(b'[') {
            let (flipped, mut digits) = (if self.skips(b'^') { all } else { 0 }, 0);
            while digits == 0 || !self.skips(b']') {
                let low = self.digit()?;
                let high = if self.skips(b'-') { self.digit()? } else { low };
                digits |= (high << 1).checked_sub(low).filter(|&range| range > 0)?;
            }
            Pattern::Digit(digits ^ flipped)
        } else {
            Pattern::Digit(self.digit()?)
        };
        // A further sign is left over, and so refused.
        for _ in 0..4 {
            let (least, most) = if self.skips(b'*') {
                (0, None)
            } else if self.skips(b'+') {
                (1, None)
            } else if self.skips(b'?') {
                (0, Some(1))
            } else if self.skips(b'{') {
                let least = self.count()?;
                let most = if self.skips(b',') {
                    self.count()
                } else {
                    Some(least)
                };
                (self.skips(b'}') && most.is_none_or(|most| most >= least))
                    .then_some((least, most))?
            } else {
                break;
            };
            pattern = Pattern::Repeat(pattern.into(), least, most);
        }
        Some(pattern)
    }

    /// Its bit.
    fn digit(&mut self) -> Option<u32> {
        let digit = char::from(*self.rest.split_off_first()?).to_digit(36)?;
        (1..=self.side as u32)
            .contains(&digit)
            .then(|| 1 << (digit - 1))
    }

    fn count(&mut self) -> Option<u32> {
        let length = self
            .rest
            .iter()
            .take_while(|symbol| symbol.is_ascii_digit())
            .count();
        let count = str::from_utf8(&self.rest[..length]).ok()?.parse().ok()?;
        self.rest = &self.rest[length..];
        Some(count)
    }
}

#[derive(Default)]
struct Builder {
    steps: Steps,
    last_state: u32,
    work: usize,
}

impl Builder {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work;
        (self.work <= MOST_WORK).then_some(())
    }

    fn new_state(&mut self) -> u32 {
        self.last_state += 1;
        self.last_state
    }

    /// Lets the pattern start in any of the states, and gives those in which it may end.
    fn follow(&mut self, pattern: &Pattern, mut states: Vec<u32>) -> Option<Vec<u32>> {
        self.spend(states.len() + 1)?;
        let mut ends = Vec::new();
        match pattern {
            Pattern::Digit(digits) => {
                ends.push(self.new_state());
                states
                    .iter()
                    .for_each(|&from| self.steps.add(from, *digits, ends[0]));
            }
            Pattern::Sequence(parts) => {
                ends = parts
                    .iter()
                    .try_fold(states, |states, part| self.follow(part, states))?;
            }
            Pattern::Either(options) => {
                for option in options {
                    ends.extend(self.follow(option, states.clone())?);
                }
            }
            Pattern::Repeat(part, least, most) => {
                states = (0..*least).try_fold(states, |states, _| self.follow(part, states))?;
                ends.clone_from(&states);
                for _ in *least..most.unwrap_or(0) {
                    states = self.follow(part, states)?;
                    ends.extend(&states);
                }
                if most.is_none() {
                    // The part is built once, from a stand-in, and then entered from each end.
                    let entry = self.new_state();
                    ends.extend(
                        self.follow(part, vec![entry])?
                            .into_iter()
                            .filter(|&end| end != entry),
                    );
                    for (to, digits) in self.steps.leaving(entry) {
                        self.spend(ends.len())?;
                        ends.iter()
                            .for_each(|&from| self.steps.add(from, digits, to));
                    }
                }
            }
        }
        ends.sort_unstable();
        ends.dedup();
        Some(ends)
    }
}
