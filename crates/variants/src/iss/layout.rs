//! The tokens that give the grid its size and its regions, and those that depend on all the others.

use gridproof_core::board::{Cell, Geometry};

use super::token::Token;
use crate::{Kind, Marking, Refusal, Variant, regions};

pub(super) struct Layout {
    pub geometry: Geometry,
    /// The grid with its usual boxes, which some rules go by even where it has none.
    usual: Geometry,
    /// Regions that stand beside the boxes, or that do not fill the grid.
    extra: Vec<Vec<Cell>>,
}

impl Layout {
    pub(super) fn of(tokens: &[Token]) -> Result<Self, Refusal> {
        let only = |name| {
            let mut named = tokens.iter().filter(move |token| token.name == name);
            let first = named.next();
            let other =
                named.find(|other| Some(&other.arguments) != first.map(|first| &first.arguments));
            other.map_or(Ok(first), |other| Err(other.damaged()))
        };
        let side = only("Shape")?.map_or(Ok(9), side_of)?;
        let usual = Geometry::square(side).or(Err(Refusal::Size))?;
        let mut extra = match only("Jigsaw")? {
            Some(jigsaw) => areas(jigsaw, side).ok_or_else(|| jigsaw.damaged())?,
            None => Vec::new(),
        };
        let geometry = if boxes(&usual).is_some() && only("NoBoxes")?.is_none() {
            usual.clone()
        } else if extra.len() == side {
            let regions = std::mem::take(&mut extra);
            let region = |cell| regions.iter().take_while(|it| !it.contains(&cell)).count() as u8;
            Geometry::irregular(usual.shape().cells().map(region).collect())
                .or(Err(Refusal::UnevenRegions))?
        } else {
            regions::latin(side)?
        };
        Ok(Self {
            geometry,
            usual,
            extra,
        })
    }

    pub(super) fn side(&self) -> usize {
        self.geometry.digit_count()
    }

    /// Boxes one cell apart from each other and from the edge.
    pub(super) fn windows(&self) -> Vec<Marking> {
        let Some((rows, columns)) = boxes(&self.usual) else {
            return Vec::new();
        };
        let starts = |length: usize| (1..self.side() - length).step_by(length + 1);
        let corners = starts(rows).flat_map(|top| starts(columns).map(move |left| (top, left)));
        let window = |(top, left): (usize, usize)| {
            extra_region(
                (0..self.side())
                    .map(|at| Cell::new(top + at / columns, left + at % columns))
                    .collect(),
            )
        };
        corners.map(window).collect()
    }

    pub(super) fn disjoint_groups(&self) -> Vec<Marking> {
        let groups = regions::disjoint_groups(&self.usual).into_iter();
        match boxes(&self.usual) {
            None => Vec::new(),
            _ if self.geometry == self.usual => vec![Marking::switch(Kind::DisjointGroups)],
            _ => groups.map(extra_region).collect(),
        }
    }

    /// Once the other rules have been read.
    pub(super) fn add_rules(self, tokens: &[Token], variant: &mut Variant) -> Result<(), Refusal> {
        let has = |name| tokens.iter().any(|token| token.name == name);
        let is_dot = |rule: &Marking| matches!(rule.kind, Kind::Difference | Kind::Ratio);
        let chosen = || (variant.markings().iter()).flat_map(|rule| rule.options.iter().flatten());
        if has("StrictKropki") && chosen().any(is_dot)
            || has("StrictXV") && chosen().any(|rule| rule.kind == Kind::Xv)
        {
            return Err(Refusal::UnknownRules(vec![
                "Or + StrictKropki, StrictXV".into(),
            ]));
        }
        // A dot exempts its pair from our rule, but not from that program's.
        let dots = variant.markings().iter().filter(|rule| is_dot(rule));
        let dotted = Vec::from_iter(dots.map(|dot| dot.cells.clone()));
        if has("AntiConsecutive") && !dotted.is_empty() {
            variant.insert(Marking::table(dotted, self.side(), |pair| {
                pair[0].abs_diff(pair[1]) != 1
            }));
        }
        self.extra
            .into_iter()
            .for_each(|region| _ = variant.insert(extra_region(region)));
        Ok(())
    }
}

fn extra_region(cells: Vec<Cell>) -> Marking {
    Marking::on(Kind::ExtraRegion, cells)
}

/// The rows and columns of a box. A prime side has none.
fn boxes(usual: &Geometry) -> Option<(usize, usize)> {
    let boxes = usual.boxes().filter(|boxes| boxes.rows > 1)?;
    Some((boxes.rows.into(), boxes.columns.into()))
}

/// Other digits than those from 1 to the side, and oblong grids, are refused by name.
fn side_of(shape: &Token) -> Result<usize, Refusal> {
    let (size, rest) = shape
        .arguments
        .split_first()
        .ok_or_else(|| shape.damaged())?;
    let (rows, columns) = size.split_once('x').ok_or_else(|| shape.damaged())?;
    let is_usual =
        |range: &&str| range.is_empty() || range.strip_prefix("1-").unwrap_or(range) == rows;
    match rows == columns
        && rest.first().is_none_or(is_usual)
        && rest.iter().skip(1).all(|&kind| kind == "Sudoku")
    {
        true => rows.parse().map_err(|_| shape.damaged()),
        false => Err(Refusal::UnknownRules(vec![shape.excerpt()])),
    }
}

/// A symbol for each cell. The cells that are in no region share one too.
fn areas(jigsaw: &Token, side: usize) -> Option<Vec<Vec<Cell>>> {
    let map = jigsaw
        .arguments
        .last()
        .filter(|map| map.len() == side * side)?;
    let areas = regions::by_label(map.as_bytes()).into_iter().map(|it| it.1);
    let (regions, others): (Vec<_>, Vec<_>) = areas.partition(|area| area.len() == side);
    (others.len() <= 1).then_some(regions)
}
