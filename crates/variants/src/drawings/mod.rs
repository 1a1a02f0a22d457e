//! From drawings to rules. Many puzzles hold only lines, shapes and text, with their meaning in prose.
//!
//! `grouping` sorts the drawings by their look. A user may [`assign`] a rule to each group. Unasked,
//! `passages` finds what the prose says of each look, `readings` the rules that this names in
//! words that `vocabulary` knows, and `inference` keeps them if the puzzle bears them out.

mod assumption;
mod grouping;
mod inference;
mod look;
mod negative;
mod passages;
mod readings;
mod recipe;
mod senses;
mod stamps;
mod trial;
mod vocabulary;
mod wording;
mod words {
    gridproof_words::catalogue!("src/drawings/words.yaml");
}

pub(crate) use assumption::shown;
pub use assumption::{assumed, without_assumptions};
use gridproof_core::board::{Board, Cell, Unread};
pub(crate) use inference::with_assumptions;

use self::{
    grouping::Bunch,
    look::{Figure, GREATER, Outline},
    passages::Prose,
    readings::Reading,
    trial::Trial,
    vocabulary::Fit,
    words::text,
};
use crate::{
    Drawing, Kind, Marking, Misfit, Variant,
    colour::{Hue, SHADE, hexadecimal},
    decoration::DRAWINGS,
    json::Json,
};

/// Drawings that look alike, and have no rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// "Lines (grey)"
    pub name: String,
    pub count: usize,
    pub cells: Vec<Cell>,
    /// The group alone.
    pub drawing: Drawing,
    /// Those that fit, the likeliest first.
    pub kinds: Vec<Kind>,
    /// The one that the prose names.
    pub suggested: Option<Kind>,
}

pub fn groups(board: &Board) -> Vec<Group> {
    let Some(variant) = (!board.is_bare())
        .then(|| Variant::of(board).ok())
        .flatten()
    else {
        return Vec::new();
    };
    let (bunches, side) = (grouping::bunches(&variant), variant.side());
    let mut prose = Prose::of(board);
    prose.iter_mut().for_each(|it| it.learn_signs(&bunches));
    let plain = Variant::new(variant.geometry().clone());
    let trial = Trial::new(board, &plain);
    let group = |bunch: &Bunch| {
        // These are only suggestions, so unknown words do no harm.
        let named = prose.iter().flat_map(|it| {
            readings::readings(
                bunch,
                &it.about(&bunch.look),
                it.has_liars(),
                Fit::Unclear,
                side,
            )
        });
        let named = Vec::from_iter(named.map(|it| it.markings[0].kind));
        let likely = named.iter().copied().chain(usual_kind(bunch));
        let (mut kinds, mut broken) = (Vec::new(), Vec::new());
        for kind in likely.chain(kinds_of(bunch.look.figure)) {
            let is_listed = kinds.contains(&kind) || broken.contains(&kind);
            if is_listed || !kind.is_offered() || bunch.look.figure == Figure::Loose {
                continue;
            }
            match laid(bunch, kind, "", side).map(Reading::whole) {
                Err(Misfit::Cells(_)) => {}
                Ok(reading) if board.enclosed().is_some() && !trial.is_kept(&[&reading]) => {
                    broken.push(kind)
                }
                _ => kinds.push(kind),
            }
        }
        // What the enclosed solution breaks comes last.
        kinds.append(&mut broken);
        let mut alone = plain.clone();
        alone.decoration = variant.decoration.clone();
        keep_drawings(&mut alone, bunch, true);
        Group {
            name: bunch.look.name(),
            count: bunch.items.len(),
            cells: bunch.cells(),
            drawing: alone.drawing(&[]),
            suggested: kinds
                .first()
                .copied()
                .filter(|kind| named.contains(kind) && *kind != Kind::Expression),
            kinds,
        }
    };
    bunches.iter().map(group).collect()
}

/// The board with rules of this kind in place of one of its [`groups`]. What is typed is their
/// number, where the drawings bear none, or their expression.
pub fn assign(board: &Board, group: usize, kind: Kind, typed: &str) -> Result<Board, Misfit> {
    let mut variant = Variant::of(board).or(Err(Misfit::Cells(kind)))?;
    let bunch = grouping::bunches(&variant)
        .into_iter()
        .nth(group)
        .ok_or(Misfit::Cells(kind))?;
    for marking in laid(&bunch, kind, typed, variant.side())? {
        variant.add(marking);
    }
    variant.check_limits().map_err(Misfit::Limit)?;
    keep_drawings(&mut variant, &bunch, false);
    Ok(redrawn(&variant, board))
}

/// "Assumed from the rules in words. Lines (grey): Renban line.", if anything was.
pub fn assumed_sentence(board: &Board) -> Option<String> {
    let assumed = assumed(board);
    (!assumed.is_empty()).then(|| text().assumed(&assumed.join("; ")))
}

fn laid(bunch: &Bunch, kind: Kind, typed: &str, side: usize) -> Result<Vec<Marking>, Misfit> {
    let sign = bunch
        .look
        .sign
        .as_deref()
        .filter(|_| kind == Kind::Xv && typed.is_empty());
    recipe::named(kind, &bunch.items, sign.unwrap_or(typed), side)
}

/// Keeps only the group's drawings, or only the others.
fn keep_drawings(variant: &mut Variant, bunch: &Bunch, keeps_own: bool) {
    let decoration = &mut variant.decoration;
    for key in DRAWINGS {
        if let Some(Json::Array(drawings)) = decoration.fields.get_mut(key) {
            let mut places = 0..;
            drawings.retain(|_| {
                places
                    .next()
                    .is_some_and(|at| bunch.sources.contains(&(key, at)) == keeps_own)
            });
        }
    }
    decoration
        .fields
        .retain(|_, value| !crate::json::is_blank(value));
    let own = bunch.patch_colour();
    decoration
        .colours
        .retain(|(_, colour)| (own == Some(&hexadecimal(colour, SHADE))) == keeps_own);
}

/// The board under the variant, without the unread parts that it no longer has.
fn redrawn(variant: &Variant, board: &Board) -> Board {
    let gone = [Unread::Drawings, Unread::Colours]
        .into_iter()
        .filter(|part| !variant.draws(part));
    variant.applied_to(&gone.fold(board.clone(), |board, part| board.without_unread(&part)))
}

/// What setters usually mean by such a look.
fn usual_kind(bunch: &Bunch) -> Option<Kind> {
    let look = &bunch.look;
    match (look.figure, look.outline, look.hue, look.sign.as_deref()) {
        (Figure::Edge, _, _, Some("X" | "V")) => Some(Kind::Xv),
        (Figure::Edge, _, _, Some(GREATER)) => Some(Kind::GreaterThan),
        (Figure::Edge, _, Some(Hue::Black), _) => Some(Kind::Ratio),
        (Figure::InCell, Some(Outline::Square), ..) => Some(Kind::Even),
        (Figure::Line, _, Some(hue), _) => match hue {
            Hue::Green => Some(Kind::Whispers),
            Hue::Blue => Some(Kind::RegionSumLine),
            Hue::Grey => Some(Kind::Palindrome),
            Hue::Orange | Hue::Yellow => Some(Kind::EntropicLine),
            Hue::Teal => Some(Kind::ModularLine),
            Hue::Red => Some(Kind::ParityLine),
            _ => None,
        },
        _ => None,
    }
}

#[rustfmt::skip]
fn kinds_of(figure: Figure) -> impl Iterator<Item = Kind> {
    const LINES: &[Kind] = &[
        Kind::Renban, Kind::Whispers, Kind::RegionSumLine, Kind::Palindrome, Kind::EntropicLine,
        Kind::ModularLine, Kind::ParityLine, Kind::ZipperLine, Kind::Nabner, Kind::SumLine,
        Kind::SameDifference, Kind::SequenceLine, Kind::BetweenLine, Kind::DoubleArrow, Kind::Lockout,
        Kind::ExtraRegion, Kind::EqualSums,
    ];
    const AREAS: &[Kind] = &[
        Kind::ExtraRegion, Kind::Maximum, Kind::Minimum, Kind::Odd, Kind::Even, Kind::Clone,
        Kind::SameValues, Kind::EqualSums, Kind::RowIndexer, Kind::ColumnIndexer, Kind::BoxIndexer,
    ];
    let (own, others): (&[Kind], &[Kind]) = match figure {
        Figure::Line => (&[], LINES),
        Figure::Bulbed => (&[Kind::Thermometer, Kind::SlowThermometer, Kind::Arrow], LINES),
        Figure::Ended => (&[Kind::BetweenLine, Kind::DoubleArrow, Kind::Lockout], LINES),
        Figure::Arrow => (&[Kind::Arrow, Kind::Thermometer], &[]),
        Figure::Cage => (&[Kind::KillerCage, Kind::SumCage, Kind::LookAndSay], AREAS),
        Figure::Patch => (&[], AREAS),
        Figure::InCell => (&[
            Kind::Odd, Kind::Even, Kind::CountingCircles, Kind::Maximum, Kind::Minimum, Kind::PencilMarks,
            Kind::RowIndexer, Kind::ColumnIndexer, Kind::BoxIndexer,
        ], &[]),
        Figure::Edge => (&[Kind::Difference, Kind::Ratio, Kind::SumCage, Kind::Xv], &[]),
        Figure::Corner => (&[Kind::Quadruple, Kind::SumCage], &[]),
        Figure::Beside => (&[
            Kind::Sandwich, Kind::XSum, Kind::Skyscraper, Kind::FrameSum, Kind::OutsideDigits, Kind::NumberedRoom,
        ], &[]),
        Figure::Slanted => (&[Kind::LittleKiller], &[]),
        Figure::Loose | Figure::Marks | Figure::Grid => (&[], &[]),
    };
    own.iter().chain(others).copied().chain([Kind::Expression])
}
