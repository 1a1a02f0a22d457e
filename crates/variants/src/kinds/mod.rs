//! The kinds of rule. To add one: write its [`Spec`] in the file of its like, list it at the top of
//! that file, and put its words in `words.yaml`.

use std::fmt;

use gridproof_core::{
    board::Cell,
    rules::{Automaton, Constraint, TooLarge},
};

pub use self::marking::Marking;
pub(crate) use self::{
    layout::{Layout, all_pairs},
    room::Room,
    spec::{Spec, Twin},
};
use self::{
    layout::{each_line, same_sum, same_sums, sum_of},
    spec::{PLAIN, SHARED},
};
use crate::{
    form::{Form, Value},
    pen::{self, Paint, Pen, RADIUS},
    spot::distinct,
    text::{Text, text},
};

/// Lists a file's kinds, in the order in which they are offered. Each becomes a constant of [`Kind`].
macro_rules! kinds {
    ($file:ident: $($kind:ident = $spec:ident),+ $(,)?) => {
        #[allow(clippy::enum_variant_names)]
        enum Place { $($kind),+ }

        #[allow(non_upper_case_globals)]
        impl Kind {
            $(pub const $kind: Self = Self { file: File::$file, place: Place::$kind as u8 };)+
        }

        pub(super) const KINDS: &[Kind] = &[$(Kind::$kind),+];
        pub(super) static SPECS: &[Spec] = &[$($spec),+];
    };
}

mod layout;
mod marking;
mod picture;
mod room;
mod spec;

mod areas;
mod arrows;
mod cages;
mod cells;
mod ended_lines;
mod general;
mod grid;
mod group_lines;
mod indexers;
mod lines;
mod negatives;
mod outside;
mod own_rule;
mod pairs;
mod sum_lines;
mod thermometers;

macro_rules! families {
    ($($family:ident: $($file:ident),+;)+) => {
        /// A heading under which kinds are offered.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Family { $($family,)+ }

        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        enum File { $($($file,)+)+ }

        impl Kind {
            pub const ALL: &[Self] =
                &joined::<{ 0 $($(+ $file::KINDS.len())+)+ }>(&[$($($file::KINDS,)+)+]);

            pub(crate) fn spec(self) -> &'static Spec {
                &(match self.file { $($(File::$file => $file::SPECS,)+)+ })[usize::from(self.place)]
            }
        }

        impl Family {
            pub const ALL: &[Self] = &[$(Self::$family,)+];

            pub fn kinds(self) -> &'static [Kind] {
                match self {
                    $(Self::$family => {
                        &const { joined::<{ 0 $(+ $file::KINDS.len())+ }>(&[$($file::KINDS,)+]) }
                    })+
                }
            }
        }
    };
}

families! {
    Cages: cages, arrows;
    Outside: outside;
    Lines: sum_lines, thermometers, lines, ended_lines, group_lines;
    Pairs: pairs, negatives;
    Cells: cells, areas, indexers;
    Grid: grid;
    Own: own_rule, general;
}

const fn joined<const COUNT: usize>(mut lists: &[&[Kind]]) -> [Kind; COUNT] {
    let (mut kinds, mut count) = ([lists[0][0]; COUNT], 0);
    while let [list, rest @ ..] = lists {
        let (_, free) = kinds.split_at_mut(count);
        free.split_at_mut(list.len()).0.copy_from_slice(list);
        (lists, count) = (rest, count + list.len());
    }
    kinds
}

/// A kind of rule, such as [`Kind::Thermometer`]. Their order is that of [`Kind::ALL`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    file: File,
    place: u8,
}

impl Kind {
    /// Its name in replies, and in f-puzzles if that knows it. The negative rules share one.
    pub fn key(self) -> &'static str {
        self.spec().key
    }

    /// Its name in links and saved boards.
    pub fn id(self) -> String {
        match self.spec().form {
            Form::Negative(of) => format!("{}-{of}", self.key()),
            _ => self.key().into(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        (Self::ALL.iter().copied()).find(|kind| id.starts_with(kind.key()) && kind.id() == id)
    }

    /// Whether it holds for the whole grid, and so needs no cells.
    pub fn is_switch(self) -> bool {
        matches!(self.spec().form, Form::Switch | Form::Negative(_))
    }

    /// Whether a setter can place it. The others only come in links and files.
    pub fn is_offered(self) -> bool {
        self.spec().value != Value::Data
    }

    /// Whether its drawing and its legend say all of a rule, as a printed puzzle must.
    pub fn is_drawn_whole(self) -> bool {
        self.file != File::general
    }

    /// Whether a rule of this kind has a number or digits that can be changed.
    pub fn has_value(self) -> bool {
        !matches!(self.spec().value, Value::None | Value::Data)
    }

    /// Whether its value needs more keys than a pad of numbers has.
    pub fn takes_letters(self) -> bool {
        use Value::{Counts, Digits, Groups, Letter, Numbers};
        matches!(
            self.spec().value,
            Letter | Digits | Numbers | Groups | Counts
        )
    }

    pub fn name(self) -> String {
        self.spec().words.0(text())
    }

    pub fn meaning(self) -> String {
        self.spec().words.1(text())
    }

    /// "Thermometer: Digits rise from the bulb to the tip."
    pub fn legend(self) -> String {
        text().legend(&self.name(), &self.meaning())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.id())
    }
}
