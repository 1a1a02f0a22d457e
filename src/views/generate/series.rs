//! A set of puzzles by all that it takes to make it again, as the address keeps it.

use gridproof_hints::{Kind, Level, Recipe, Symmetry, Target, Technique};

use crate::play::starter::random_seed;

/// Whole printed pages, and then books.
pub const COUNTS: [u32; 9] = [1, 2, 4, 6, 12, 24, 48, 100, 200];

#[derive(Clone, Copy, PartialEq)]
pub struct Series {
    pub recipe: Recipe,
    pub count: u32,
}

impl Series {
    pub fn any() -> Self {
        let recipe = Recipe {
            target: Target::Level(Level::Medium),
            seed: random_seed(),
            ..Recipe::default()
        };
        Self { recipe, count: 6 }
    }

    /// "classic.medium.half-turn.7.6"
    pub fn write(self) -> String {
        let Self { recipe, count } = self;
        let (kind, target) = (recipe.kind.id(), target_id(recipe.target));
        let (symmetry, seed) = (recipe.symmetry.id(), recipe.seed);
        format!("{kind}.{target}.{symmetry}.{seed}.{count}")
    }

    pub fn read(place: &str) -> Option<Self> {
        let [kind, target, symmetry, seed, count] = place.split('.').collect::<Vec<_>>()[..] else {
            return None;
        };
        let kind = Kind::ALL.into_iter().find(|known| known.id() == kind)?;
        let mut targets = levels(kind).chain(techniques(kind));
        let recipe = Recipe {
            kind,
            clues: None,
            target: targets.find(|&known| target_id(known) == target)?,
            symmetry: Symmetry::ALL
                .into_iter()
                .find(|known| known.id() == symmetry)?,
            seed: seed.parse().ok()?,
        };
        let count = count.parse().ok().filter(|count| COUNTS.contains(count))?;
        Some(Self { recipe, count })
    }
}

pub fn levels(kind: Kind) -> impl Iterator<Item = Target> {
    (kind.levels().iter().copied().map(Target::Level)).chain([Target::Any])
}

pub fn techniques(kind: Kind) -> impl Iterator<Item = Target> {
    (Technique::on_offer().map(Target::Technique)).filter(move |_| kind == Kind::Classic)
}

fn target_id(target: Target) -> &'static str {
    match target {
        Target::Any => "any",
        Target::Level(level) => level.id(),
        Target::Technique(technique) => technique.id(),
    }
}
