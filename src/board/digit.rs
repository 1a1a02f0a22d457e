use std::{fmt, num::NonZeroU8, ops};

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9. `Option<Digit>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(nonzero) if value <= 9 => Some(Self(nonzero)),
            _ => None,
        }
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=9).filter_map(Self::new)
    }

    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit's place in a table of nine, from 0.
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("not a digit from 1 to 9")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A set of digits, with digit 1 in the lowest bit.
///
/// ```
/// use gridproof::board::{Digit, DigitSet};
///
/// let set: DigitSet = [1, 4].into_iter().filter_map(Digit::new).collect();
/// assert_eq!(set.bits(), 0b0_0000_1001);
/// assert_eq!((!set).len(), 7);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u16", into = "u16")]
pub struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);

    /// Bits above the ninth are dropped.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= Self::of(digit).0;
    }

    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !Self::of(digit).0;
    }

    pub const fn toggle(&mut self, digit: Digit) {
        self.0 ^= Self::of(digit).0;
    }

    /// The digits in rising order.
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&digit| self.remove(digit)))
    }
}

impl From<u16> for DigitSet {
    fn from(bits: u16) -> Self {
        Self::from_bits(bits)
    }
}

impl From<DigitSet> for u16 {
    fn from(set: DigitSet) -> Self {
        set.0
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        (digits.into_iter()).fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

impl ops::BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Not for DigitSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

/// The digits side by side, as in `138`.
impl fmt::Display for DigitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(formatter))
    }
}
