use std::{cell::Cell, fmt, num::NonZeroU8};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::small_set::{BitSet, Member, SmallSet};

/// A digit from 1 to 25. `Option<Digit>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

thread_local! {
    static IS_WORDED_AS_NUMBER: Cell<bool> = const { Cell::new(false) };
}

impl Digit {
    pub const MAX: usize = 25;

    /// Makes this thread's sentences say 10 for `A`, as the page does beside a board in numbers.
    /// Notation goes by [`Self::to_char`], which never changes.
    #[doc(hidden)]
    pub fn word_as_numbers(as_numbers: bool) {
        IS_WORDED_AS_NUMBER.set(as_numbers);
    }

    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(nonzero) if value as usize <= Self::MAX => Some(Self(nonzero)),
            _ => None,
        }
    }

    /// `1` to `9`, then `A` to `P`.
    pub fn from_char(symbol: char) -> Option<Self> {
        let value = symbol.to_digit(26).filter(|_| !symbol.is_ascii_lowercase());
        Self::new(value? as u8)
    }

    /// `1` to `9` alone.
    pub fn from_decimal(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// 1 to 9. For any other board, ask its geometry.
    pub fn classic() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=9).filter_map(Self::new)
    }

    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit's place in a table, from 0.
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub const fn to_char(self) -> char {
        match self.get() {
            value @ ..10 => (b'0' + value) as char,
            value => (b'A' + value - 10) as char,
        }
    }
}

impl Member for Digit {
    #[inline]
    fn bit(self) -> usize {
        self.index()
    }

    /// No set has a bit past the 25th.
    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(bit as u8))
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
        Self::new(value).ok_or("not a digit from 1 to 25")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match IS_WORDED_AS_NUMBER.get() {
            true => self.get().fmt(formatter),
            false => self.to_char().fmt(formatter),
        }
    }
}

/// A set of digits, with digit 1 in the lowest bit.
///
/// ```
/// use gridproof_core::board::{Digit, DigitSet};
///
/// let set: DigitSet = [1, 4].into_iter().filter_map(Digit::new).collect();
/// assert_eq!(set.bits(), 0b0_0000_1001);
/// assert_eq!((DigitSet::up_to(9) - set).len(), 7);
/// ```
pub type DigitSet = BitSet<Digit>;

impl DigitSet {
    /// The digits from 1 to `highest`.
    #[inline]
    pub const fn up_to(highest: usize) -> Self {
        Self::from_bits((1 << highest) - 1)
    }

    /// Bits above the 25th are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self::new(bits & ((1 << Digit::MAX) - 1))
    }

    /// The digits at these places in a table.
    #[inline]
    pub const fn at(indices: SmallSet) -> Self {
        Self::from_bits(indices.0)
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub const fn indices(self) -> SmallSet {
        SmallSet::new(self.0)
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bits().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(Self::from_bits)
    }
}

/// The digits side by side, as in `138`.
impl fmt::Display for DigitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.iter()).try_for_each(|digit| digit.to_char().fmt(formatter))
    }
}
