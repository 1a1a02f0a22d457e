use std::{ops, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{Boxes, Cell, CellBits, Digit, DigitSet, Geometry, Shape, Unread};
use crate::rule_set::Rules;

/// A geometry and rules, with a digit or a blank in each cell. The digits may break the rules.
///
/// ```
/// use gridproof_core::board::{Board, Cell, Digit};
///
/// let board: Board = "123546/..7891/...372".parse().unwrap();
/// assert_eq!(board[Cell::new(1, 2)], Digit::new(7));
/// assert_eq!(board.clue_count(), 13);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    geometry: Geometry,
    rules: Rules,
    digits: Box<[Option<Digit>]>,
    annex: Option<Arc<Annex>>,
}

/// What else came with a puzzle that its verdict must heed. Few boards have any.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Annex {
    unread: Vec<Unread>,
    is_taken_as_whole: bool,
    /// A digit for each cell, or none at all.
    solution: Vec<Option<Digit>>,
}

impl Board {
    #[inline]
    fn new(geometry: Geometry, digits: Box<[Option<Digit>]>) -> Self {
        Self {
            geometry,
            rules: Rules::default(),
            digits,
            annex: None,
        }
    }

    pub fn empty(geometry: Geometry) -> Self {
        let digits = vec![None; geometry.shape().cell_count()];
        Self::new(geometry, digits.into())
    }

    /// # Panics
    /// If a digit is too high for the geometry.
    pub fn from_fn(geometry: Geometry, digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self::empty(geometry).refilled(digit_at)
    }

    /// From cells in reading order, if they are as many as the geometry has, and its digits.
    #[inline]
    pub fn from_digits(geometry: Geometry, digits: Vec<Option<Digit>>) -> Option<Self> {
        let highest = digits
            .iter()
            .map(|digit| digit.map_or(0, Digit::get))
            .fold(0, u8::max);
        let fits = digits.len() == geometry.shape().cell_count()
            && usize::from(highest) <= geometry.digit_count();
        fits.then(|| Self::new(geometry, digits.into()))
    }

    /// A classic 9x9 from its values in reading order, where anything but 1 to 9 is a blank.
    #[inline]
    pub fn from_classic(values: &[u8; 81]) -> Self {
        let digit = |&value| Digit::new(if value <= 9 { value } else { 0 });
        Self::new(Geometry::CLASSIC, values.iter().map(digit).collect())
    }

    /// The values of a classic 9x9 in reading order, with 0 for a blank.
    #[inline]
    pub fn to_classic(&self) -> Option<[u8; 81]> {
        let digits = (self.digits.first_chunk::<81>()).filter(|_| self.geometry.is_classic())?;
        let mut values = [0; 81];
        for (value, digit) in values.iter_mut().zip(digits) {
            *value = digit.map_or(0, Digit::get);
        }
        Some(values)
    }

    /// The same kind of puzzle with no digits.
    pub fn emptied(&self) -> Self {
        self.refilled(|_| None)
    }

    /// The same kind of puzzle with other digits.
    ///
    /// # Panics
    /// If a digit is too high for the geometry.
    pub fn refilled(&self, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut board = self.clone();
        self.shape()
            .cells()
            .for_each(|cell| board.set(cell, digit_at(cell)));
        board
    }

    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same digits under other rules, whose cells must lie on the board.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self {
            rules,
            ..self.clone()
        }
    }

    /// What came with the puzzle and was not read, even if it has been taken as whole since.
    #[inline]
    pub fn unread(&self) -> &[Unread] {
        self.annex.as_ref().map_or(&[], |annex| &annex.unread)
    }

    /// Past twenty parts, more keys would say nothing new, and only swell the puzzle's link.
    pub fn with_unread(mut self, part: Unread) -> Self {
        let part = part.printable();
        let has_room = self.unread().len() < 20
            || !matches!(part, Unread::Key(_) | Unread::Field(_) | Unread::Code(_));
        if has_room && !self.unread().contains(&part) {
            let annex = self.annex_mut();
            annex.unread.push(part);
            annex.is_taken_as_whole = false;
        }
        self
    }

    /// For an edit that takes the part out of the puzzle.
    pub fn without_unread(mut self, part: &Unread) -> Self {
        let annex = self.annex_mut();
        annex.unread.retain(|other| other != part);
        annex.is_taken_as_whole &= !annex.unread.is_empty();
        self.annex.take_if(|annex| **annex == Annex::default());
        self
    }

    /// The same puzzle, on the user's word that its unread parts hold no rule.
    pub fn taken_as_whole(&self) -> Self {
        let mut whole = self.clone();
        if self.is_partly_read() {
            whole.annex_mut().is_taken_as_whole = true;
        }
        whole
    }

    pub fn is_taken_as_whole(&self) -> bool {
        (self.annex.as_ref()).is_some_and(|annex| annex.is_taken_as_whole)
    }

    /// Whether it may have rules that were not read.
    #[inline]
    pub fn is_partly_read(&self) -> bool {
        !self.unread().is_empty() && !self.is_taken_as_whole()
    }

    /// The solution that came with the puzzle, in reading order. It may be wrong.
    #[inline]
    pub fn enclosed(&self) -> Option<&[Option<Digit>]> {
        Some(&self.annex.as_ref()?.solution[..]).filter(|digits| !digits.is_empty())
    }

    /// The solution must have this board's shape and digits.
    pub fn with_enclosed(mut self, solution: &Self) -> Self {
        self.annex_mut().solution = solution.digits.to_vec();
        self
    }

    /// Whether its digits and geometry say all: no rules, unread parts or enclosed solution.
    #[inline]
    pub fn is_bare(&self) -> bool {
        self.rules.is_none() && self.annex.is_none()
    }

    /// Whether it has 3x3 boxes and no rule in force, as LeetCode's boards have.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.geometry.boxes() == Some(Boxes::CLASSIC) && self.rules.is_empty()
    }

    /// Its digits and geometry alone.
    pub fn bare(&self) -> Self {
        Self::new(self.geometry.clone(), self.digits.clone())
    }

    fn annex_mut(&mut self) -> &mut Annex {
        Arc::make_mut(self.annex.get_or_insert_default())
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.geometry.shape()
    }

    /// Whether the two cells must differ, by a unit or by a rule.
    pub fn sees(&self, one: Cell, other: Cell) -> bool {
        self.geometry.sees(one, other) || self.rules.peers(one).contains(&other)
    }

    /// The cells that must differ from this one, in reading order.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let by_rules = self.rules.peers(cell);
        (self.shape().cells())
            .filter(move |&other| self.geometry.sees(cell, other) || by_rules.contains(&other))
    }

    /// Every cell's content, in reading order.
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Option<Digit>]> {
        self.digits.chunks_exact(self.shape().columns())
    }

    /// The filled cells, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        (self.shape().cells().zip(&self.digits)).filter_map(|(cell, digit)| Some((cell, (*digit)?)))
    }

    pub fn clue_count(&self) -> usize {
        self.digits.iter().flatten().count()
    }

    pub fn is_complete(&self) -> bool {
        !self.digits.contains(&None)
    }

    /// # Panics
    /// If the digit is too high for the geometry.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| digit.index() < self.geometry.digit_count()));
        self.digits[self.geometry.shape().index_of(cell)] = digit;
    }

    /// A copy with one cell changed.
    pub fn with(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let mut changed = self.clone();
        changed.set(cell, digit);
        changed
    }

    /// The digits that none of the cell's peers holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.geometry.digits() - self.peers(cell).filter_map(|peer| self[peer]).collect()
    }
}

impl<const WORDS: usize> CellBits<WORDS> {
    /// The cells that hold a digit.
    pub fn filled(board: &Board) -> Self {
        board.clues().map(|(cell, _)| cell).collect()
    }
}

impl ops::Index<Cell> for Board {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Self::Output {
        &self.digits[self.shape().index_of(cell)]
    }
}

/// JSON gets the notation. Messages between our own modules get all of it.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(self);
        }
        let values = self.digits.iter().map(|digit| digit.map_or(0, Digit::get));
        let values: Vec<u8> = values.collect();
        (&self.geometry, values, &self.rules, self.annex.as_deref()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?
                .parse()
                .map_err(D::Error::custom);
        }
        let (geometry, values, rules, annex) =
            <(Geometry, Vec<u8>, Rules, Option<Annex>)>::deserialize(deserializer)?;
        let annex = annex.map(Arc::new);
        Self::from_digits(geometry, values.into_iter().map(Digit::new).collect())
            .map(|board| Self {
                rules,
                annex,
                ..board
            })
            .ok_or_else(|| D::Error::custom("the digits do not fit the geometry"))
    }
}
