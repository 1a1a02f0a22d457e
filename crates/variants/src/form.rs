//! How a kind of rule lies on the grid, and what number it takes.

use gridproof_core::board::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// On or off, for the whole grid.
    Switch,
    /// A switch that says: every mark with this key is given.
    Negative(&'static str),
    Cell,
    /// One cell, written in the grid instead of in a list.
    InGrid,
    /// No more cells than a row has.
    Area,
    /// Any cells.
    Set,
    /// Cells in an order, with an expression over them.
    Ordered,
    /// Two cells that share a side.
    Pair,
    /// Two such cells, in an order.
    Directed,
    /// The cells around a corner.
    Corner,
    /// An area, with its copy as the one line.
    Copy,
    Lines,
    /// Several areas, as its lines.
    Groups,
    /// A circle's cells, and lines that start in it.
    Arrow,
    /// A row or column, from a clue outside it.
    Straight,
    /// A diagonal, from a clue outside it.
    Slanted,
    /// Other rules.
    Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    None,
    Optional,
    /// Without it the rule says nothing. Zero is a number here, and nowhere else.
    Total,
    /// As a total, but from 1.
    Number,
    Numbers,
    /// V for 5, X for 10.
    Letter,
    Digits,
    /// Groups of digits that share none, each as a number with a bit for each digit: `123 456`.
    Groups,
    /// Pairs of a count and a digit: `1522`.
    Counts,
    /// Numbers that nobody types, and that the kind checks itself.
    Data,
}

impl Value {
    /// Above any sum that a board can hold.
    const MOST: u32 = 99_999;

    /// `None` if the text is no such value on a board of this side.
    pub(crate) fn read(self, text: &str, side: usize) -> Option<Vec<u32>> {
        let text = text.trim().to_ascii_uppercase();
        let number = |text: &str| text.parse().ok().filter(|&number| number <= Self::MOST);
        let words = || text.split([' ', ',', '/']).filter(|word| !word.is_empty());
        let digit = |symbol| Digit::from_char(symbol).filter(|digit| digit.index() < side);
        match (self, text.as_str()) {
            (Self::None | Self::Data, _) | (_, "") => Some(Vec::new()),
            (Self::Optional | Self::Number, _) => {
                Some(vec![number(&text).filter(|&number| number > 0)?])
            }
            (Self::Total, _) => Some(vec![number(&text)?]),
            (Self::Numbers, _) => {
                let numbers = words().map(|word| number(word).filter(|&number| number > 0));
                (numbers.collect::<Option<Vec<_>>>()).filter(|numbers| numbers.len() <= 2 * side)
            }
            (Self::Groups, _) => {
                let mut taken = 0;
                let mut fresh = |symbol| {
                    let bit =
                        Some(1u32 << digit(symbol)?.index()).filter(|bit| taken & bit == 0)?;
                    taken |= bit;
                    Some(bit)
                };
                words()
                    .map(|word| word.chars().map(&mut fresh).sum())
                    .collect()
            }
            (Self::Counts, _) => {
                let symbols = Vec::from_iter(words().flat_map(str::chars));
                let pair = |pair: &[char]| {
                    Some([pair[0].to_digit(10)?, digit(*pair.get(1)?)?.get().into()])
                };
                Some(
                    symbols
                        .chunks(2)
                        .map(pair)
                        .collect::<Option<Vec<_>>>()?
                        .concat(),
                )
            }
            (Self::Letter, "V" | "5") => Some(vec![5]),
            (Self::Letter, "X" | "10") => Some(vec![10]),
            (Self::Letter, _) => None,
            (Self::Digits, _) => {
                let mut digits = Vec::new();
                for word in text.split([' ', ',']) {
                    match number(word).filter(|&number| number as usize <= side) {
                        Some(number) => digits.push(Digit::new(number as u8)),
                        None => digits.extend(word.chars().map(Digit::from_char)),
                    }
                }
                let fitting = |digit: Option<Digit>| digit.filter(|digit| digit.index() < side);
                (digits.into_iter())
                    .map(|digit| Some(fitting(digit)?.get().into()))
                    .collect()
            }
        }
    }

    pub(crate) fn write(self, numbers: &[u32]) -> String {
        let symbol = |digit: u32| {
            u8::try_from(digit)
                .ok()
                .and_then(Digit::new)
                .map(Digit::to_char)
        };
        let write = |&number: &u32| match (self, number) {
            (Self::Groups, _) => ((1..=32).filter(|digit| number >> (digit - 1) & 1 == 1))
                .filter_map(symbol)
                .collect(),
            (Self::Counts, 1..) => String::from_iter(symbol(number)),
            (Self::Letter, 5) => "V".into(),
            (Self::Letter, _) => "X".into(),
            _ => number.to_string(),
        };
        match self {
            Self::Data => String::new(),
            Self::Counts => numbers.iter().map(write).collect(),
            _ => numbers.iter().map(write).collect::<Vec<_>>().join(" "),
        }
    }
}
