use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Constraint, StoredRule};
use crate::vocabulary::Cell;

/// One thing that a setter added, which a proof can name and leave out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// Its key in f-puzzles.
    pub name: String,
    /// Its place in that key's list, counted from 1, if the key has a list.
    pub index: Option<usize>,
    pub constraints: Vec<Constraint>,
}

impl Rule {
    /// In reading order, each once.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.constraints.iter().flat_map(Constraint::cells));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// A puzzle's rules, and which of them are switched off.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Rules(Option<Arc<Selection>>);

#[derive(PartialEq, Eq)]
struct Selection {
    /// Shared, since a proof tries thousands of selections.
    list: Arc<List>,
    in_force: Vec<bool>,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
struct List {
    lowered: Vec<Rule>,
    decoration: String,
    stored: Vec<StoredRule>,
}

impl Rules {
    /// The most that a reader lets a puzzle have.
    pub const MOST: usize = 2_000;

    /// Each of `lowered` comes from the `stored` rule at the same place. Their cells must lie on the
    /// board that is given them.
    pub fn new(lowered: Vec<Rule>, decoration: String, stored: Vec<StoredRule>) -> Self {
        let in_force = vec![true; lowered.len()];
        let list = List {
            lowered,
            decoration,
            stored,
        };
        Self::selected(list.into(), in_force)
    }

    fn selected(list: Arc<List>, in_force: Vec<bool>) -> Self {
        Self(Some(Arc::new(Selection { list, in_force })))
    }

    /// Whether this is an ordinary Sudoku, with no decoration either.
    #[inline]
    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    /// Whether no rule is in force.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.switches().contains(&true)
    }

    /// Every rule as it is stored, in force or not.
    pub fn stored(&self) -> &[StoredRule] {
        self.0.as_ref().map_or(&[], |rules| &rules.list.stored)
    }

    /// What is shown with the rules and binds no digit, packed: a title, colours, bare drawings.
    pub fn decoration(&self) -> &str {
        self.0.as_ref().map_or("", |rules| &rules.list.decoration)
    }

    /// Every rule, in force or not. A rule's position here is its *place*.
    pub fn all(&self) -> &[Rule] {
        self.0.as_ref().map_or(&[], |rules| &rules.list.lowered)
    }

    /// The rules that are not switched off, each with its place.
    pub fn in_force(&self) -> impl Iterator<Item = (usize, &Rule)> + Clone {
        let switches = self.switches();
        (self.all().iter().enumerate()).filter(|&(place, _)| switches[place])
    }

    /// These rules, with those switched off whose place `keep` refuses.
    pub fn keeping(&self, mut keep: impl FnMut(usize) -> bool) -> Self {
        let Some(rules) = &self.0 else {
            return Self::default();
        };
        let kept = (rules.in_force.iter().enumerate()).map(|(place, &is_on)| is_on && keep(place));
        Self::selected(Arc::clone(&rules.list), kept.collect())
    }

    /// The cells that a rule in force makes differ from this one. Some may come twice.
    pub(crate) fn peers(&self, cell: Cell) -> Vec<Cell> {
        let mut peers = Vec::new();
        for (_, rule) in self.in_force() {
            for constraint in &rule.constraints {
                for group in constraint.differing().filter(|group| group.contains(&cell)) {
                    peers.extend_from_slice(group);
                }
            }
        }
        peers.retain(|&other| other != cell);
        peers
    }

    #[inline]
    fn switches(&self) -> &[bool] {
        self.0.as_ref().map_or(&[], |rules| &rules.in_force)
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.stored(), self.switches()).hash(hasher);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.in_force()).finish()
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.as_ref().map(|rules| (&*rules.list, &rules.in_force))).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parts = Option::<(List, Vec<bool>)>::deserialize(deserializer)?;
        Ok(parts.map_or_else(Self::default, |(list, in_force)| {
            Self::selected(list.into(), in_force)
        }))
    }
}
