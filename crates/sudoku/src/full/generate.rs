use std::ops::RangeInclusive;

use gridproof_core::limit;
use gridproof_hints::{self as engine, Target, Technique};
use serde::Serialize;

use crate::{
    Board, Error, ErrorKind, Level, Options, Puzzle,
    named::{find, named},
};

named! {
    /// A new puzzle's size, regions and rules.
    #[derive(Default)]
    Kind {
        /// A 9x9.
        #[default]
        Classic = "classic",
        /// A 4x4.
        Four = "4x4",
        /// A 6x6 with 2x3 boxes.
        Six = "6x6",
        /// No digit repeats on either diagonal.
        Diagonal = "diagonal",
        /// Irregular regions.
        Jigsaw = "jigsaw",
        /// Cages with sums.
        Killer = "killer",
    }
}

named! {
    /// How the pattern of clues maps onto itself.
    #[derive(Default)]
    Symmetry {
        /// In no way.
        None = "none",
        /// As in newspapers.
        #[default]
        HalfTurn = "half-turn",
        /// By each quarter turn.
        QuarterTurn = "quarter-turn",
        /// Left to right.
        Mirror = "mirror",
        /// Across the diagonal through r1c1.
        Diagonal = "diagonal",
    }
}

/// Which puzzle to make. A recipe gives the same one everywhere, and in every release.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// It decides a whole series of puzzles.
    pub seed: u64,
    /// The place in that series, counted from 0.
    pub index: u32,
    /// The size, regions and rules.
    pub kind: Kind,
    /// How hard, up to [`Level::Extreme`]. The default is any.
    pub level: Option<Level>,
    /// In place of a level: need this technique, such as `x-wing`, and nothing harder.
    pub technique: Option<String>,
    /// How many clues. The default is few, and none for a killer.
    pub clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the clues' pattern.
    pub symmetry: Symmetry,
}

/// A new puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub board: Board,
    /// The solution.
    pub solution: Board,
    /// Only a classic puzzle has one.
    pub rating: Option<f64>,
    /// How hard it is.
    pub level: Level,
    /// The hardest one needed.
    pub technique: &'static str,
    /// The recipe's.
    pub seed: u64,
    /// The whole puzzle, ready for any other function. In JSON: its notation, or f-puzzles.
    pub puzzle: Puzzle,
}

/// Makes a puzzle.
///
/// ```
/// use gridproof_sudoku::{Level, Options, Recipe, generate};
///
/// let mut recipe = Recipe::default();
/// (recipe.seed, recipe.level, recipe.clues) = (7, Some(Level::Easy), Some(45..=45));
/// let made = generate(&recipe, &Options::new())?;
/// assert_eq!(made.board.digits().filter(|&digit| digit > 0).count(), 45);
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
///
/// # Errors
/// If the recipe has no such puzzle, or the options end the search for it.
pub fn generate(recipe: &Recipe, options: &Options) -> Result<Generated, Error> {
    let lowered = recipe.lowered()?;
    options.bound(|| match engine::generate::puzzle(lowered, recipe.index) {
        Ok(puzzle) => Ok(Generated::of(puzzle, recipe.seed)),
        Err(_) if limit::is_reached() => Err(Error {
            kind: ErrorKind::Stopped,
            ..Error::input("The search was stopped before it found such a puzzle.")
        }),
        Err(refusal) => Err(Error::input(format!("No puzzle: {refusal}."))),
    })
}

impl Recipe {
    fn lowered(&self) -> Result<engine::Recipe, Error> {
        use engine::{Kind, Level, Symmetry};
        let target = match (self.level, &self.technique) {
            (None, None) => Target::Any,
            (Some(level), None) => Target::Level(find(Level::ALL, Level::id, level.as_str())?),
            (None, Some(name)) => {
                Target::Technique(find(Technique::on_offer(), Technique::id, name)?)
            }
            _ => return Err(Error::input("Give a level or a technique, not both.")),
        };
        Ok(engine::Recipe {
            kind: find(Kind::ALL, Kind::id, self.kind.as_str())?,
            target,
            symmetry: find(Symmetry::ALL, Symmetry::id, self.symmetry.as_str())?,
            clues: (self.clues.as_ref()).map(|clues| [*clues.start(), *clues.end()]),
            seed: self.seed,
        })
    }
}

impl Generated {
    fn of(made: engine::Puzzle, seed: u64) -> Self {
        let board = Board(made.board);
        Self {
            puzzle: board.clone().into(),
            board,
            solution: Board(made.solution),
            rating: made.rating.map(engine::Rating::to_f64),
            level: Level::of(made.level),
            technique: made.technique.id(),
            seed,
        }
    }
}
