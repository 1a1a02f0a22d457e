//! `gridproof generate`: new puzzles.

use std::{
    hash::{BuildHasher, RandomState},
    io,
    ops::RangeInclusive,
    process::ExitCode,
};

use gridproof_hints::Technique;
use gridproof_sudoku::{
    Format, Generated, Kind, Level, Options, Recipe, Symmetry, generate, internal::in_order, write,
};

use crate::{
    options::{Replies, one_of},
    stream::{self, Out},
};

/// Make puzzles that have exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
Prints a puzzle a line: a classic one with its rating and hardest technique, any other as f-puzzles \
JSON, which carries its boxes and rules. The same seed and options give the same puzzles on every \
machine, and in the page.

Examples:
  gridproof generate --count 10 --seed 1 --level hard
  gridproof generate --level easy --clues 45-50
  gridproof generate --kind killer | gridproof hint
  gridproof generate --technique x-wing | gridproof convert --to grid")]
pub struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// A whole number that decides the puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The size, regions and rules
    #[arg(long, default_value_t, value_parser = one_of(Kind::ALL, Kind::as_str))]
    kind: Kind,
    /// How many clues: a number, or a range such as 40-45 [default: few; none for a killer]
    #[arg(long, value_name = "N", value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,
    /// How hard [default: any]
    #[arg(long, value_parser = one_of(&Level::ALL[..gridproof_hints::Level::ALL.len()], Level::as_str))]
    level: Option<Level>,
    /// Need this technique and nothing harder
    #[arg(long, conflicts_with = "level", value_parser = one_of(&Vec::from_iter(Technique::on_offer()), Technique::id))]
    technique: Option<Technique>,
    /// The symmetry of the clues' pattern
    #[arg(long, default_value_t, value_parser = one_of(Symmetry::ALL, Symmetry::as_str))]
    symmetry: Symmetry,
    #[command(flatten)]
    replies: Replies,
}

fn clue_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    match (fewest.parse(), most.parse()) {
        (Ok(fewest), Ok(most)) if fewest <= most => Ok(fewest..=most),
        _ => Err("give a number, or a rising range such as 40-45"),
    }
}

pub fn run(args: Args) -> ExitCode {
    let mut recipe = Recipe::default();
    // Small enough for any JSON reader to keep exact.
    recipe.seed = (args.seed).unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    (recipe.kind, recipe.level, recipe.symmetry) = (args.kind, args.level, args.symmetry);
    recipe.technique = args.technique.map(|technique| technique.id().to_owned());
    recipe.clues = args.clues;

    let mut indices = 0..args.count;
    let next_batch = |most| Vec::from_iter(indices.by_ref().take(most));
    let make = |index, made: &mut Vec<_>| {
        let mut recipe = recipe.clone();
        recipe.index = index;
        made.push(args.replies.bound(|| generate(&recipe, &Options::new())));
    };
    let printed = in_order(usize::MAX, next_batch, make, |made| {
        let mut out = Out::default();
        let all = made.into_iter().try_for_each(|puzzle| {
            match args.replies.json {
                true => out.json(&puzzle?),
                false => out.line(line(&puzzle?)?),
            }
            Ok(())
        });
        out.print()?;
        all.map_err(io::Error::other::<gridproof_sudoku::Error>)
    });
    stream::after_printing(printed)
}

fn line(made: &Generated) -> Result<String, gridproof_sudoku::Error> {
    let technique = (Technique::ALL.iter()).find(|technique| technique.id() == made.technique);
    let Some((rating, technique)) = made.rating.zip(technique) else {
        return write(&made.puzzle, Format::FPuzzles);
    };
    let cells = write(&made.puzzle, Format::Line)?;
    Ok(format!("{cells} {rating:.1} {}", technique.name()))
}
