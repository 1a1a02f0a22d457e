//! What the drawings of one group have in common. Its names are stored in links.

use serde::{Deserialize, Serialize};

use super::text;
use crate::{Kind, colour::Hue};

/// How a drawing lies on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Figure {
    Line,
    /// A line from a circle.
    Bulbed,
    /// A line between two shapes.
    Ended,
    Arrow,
    Cage,
    /// Coloured cells that touch.
    Patch,
    InCell,
    /// Between two cells.
    Edge,
    Corner,
    /// Outside a row or a column.
    Beside,
    /// Outside a diagonal, with an arrow.
    Slanted,
    /// Anywhere else.
    Loose,
    /// The candidates in the centres of cells.
    Marks,
    /// Nothing is drawn.
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outline {
    Circle,
    Square,
    Text,
}

/// The sign of any arrow, and of any inequality, whichever way it points.
pub(super) const ARROW: &str = "→";
pub(super) const GREATER: &str = ">";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Look {
    pub figure: Figure,
    /// For what stands at one point.
    pub outline: Option<Outline>,
    pub hue: Option<Hue>,
    /// What is written on each, unless that is a number.
    pub sign: Option<String>,
    /// The id of the kind of rule that they came as, if they were no bare drawings.
    pub kind: Option<String>,
}

impl Look {
    pub(super) fn of(figure: Figure) -> Self {
        Self {
            figure,
            outline: None,
            hue: None,
            sign: None,
            kind: None,
        }
    }

    pub(super) fn kind(&self) -> Option<Kind> {
        Kind::from_id(self.kind.as_ref()?)
    }

    /// "Circles between two cells (white)"
    pub(super) fn name(&self) -> String {
        if let Some(kind) = self.kind() {
            return kind.name();
        }
        let things = match self.outline {
            Some(Outline::Circle) => text().circles(),
            Some(Outline::Square) => text().squares(),
            Some(Outline::Text) if self.sign.is_some() => text().signs(),
            Some(Outline::Text) => text().numbers(),
            None => text().lines(),
        };
        let name = match self.figure {
            Figure::Line => things,
            Figure::Bulbed => text().bulbed(),
            Figure::Ended => text().ended(),
            Figure::Arrow => text().arrows(),
            Figure::Cage => text().cages(),
            Figure::Patch => text().coloured_cells(),
            Figure::InCell => text().in_cells(&things),
            Figure::Edge => text().on_edges(&things),
            Figure::Corner => text().at_corners(&things),
            Figure::Beside => text().outside(&things),
            Figure::Slanted => text().at_diagonals(&things),
            Figure::Loose => text().elsewhere(&things),
            Figure::Marks => text().centre_marks(),
            Figure::Grid => text().whole_grid(),
        };
        let details = self.hue.map(hue_name).into_iter().chain(self.sign.clone());
        match Vec::from_iter(details).join(" ").as_str() {
            "" => name,
            details => text().with_details(&name, &details),
        }
    }
}

fn hue_name(hue: Hue) -> String {
    match hue {
        Hue::White => text().white(),
        Hue::Grey => text().grey(),
        Hue::Black => text().black(),
        Hue::Red => text().red(),
        Hue::Orange => text().orange(),
        Hue::Yellow => text().yellow(),
        Hue::Green => text().green(),
        Hue::Teal => text().teal(),
        Hue::Blue => text().blue(),
        Hue::Purple => text().purple(),
        Hue::Pink => text().pink(),
    }
}
