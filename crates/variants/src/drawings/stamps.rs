//! The shapes and texts that stand at one point, with all that is drawn there taken as one.

use super::{
    grouping::Source,
    look::{ARROW, GREATER, Outline},
};
use crate::{
    colour::{Hue, hexadecimal},
    json::{Json, read_text},
    position::{self, Position},
    spot::{Spot, cell_at},
};

/// Each list is of the eight directions, clockwise from the right, or of every other one.
const ARROWS: [&str; 9] = [
    "→↘↓↙←↖↑↗",
    "⇨⬂⇩⬃⇦⬁⇧⬀",
    "➡⬊⬇⬋⬅⬉⬆⬈",
    "⇒⇘⇓⇙⇐⇖⇑⇗",
    "🡢🡦🡣🡧🡠🡤🡡🡥",
    "▶◢▼◣◀◤▲◥",
    "►▼◄▲",
    "▷▽◁△",
    "⮕⬇⬅⬆",
];
const INEQUALITIES: [&str; 3] = [">v<^", "＞∨＜∧", "˃˅˂˄"];

#[derive(Clone)]
pub(super) struct Stamp {
    pub at: Position,
    pub outline: Outline,
    /// Of its fill or, if that is paper, of a coloured rim.
    pub colour: Option<String>,
    /// Its height and width, in cells.
    pub size: (f64, f64),
    pub label: String,
    /// Where its arrow or inequality points.
    pub direction: Option<Spot>,
    pub sources: Vec<Source>,
}

impl Stamp {
    /// A `circle`, a `rectangle` or a `text`. A `v` is an inequality only in the company of others.
    pub(super) fn of(source: Source, drawing: &Json, has_inequalities: bool) -> Option<Self> {
        let at = position::middle(drawing)?;
        let text = read_text(&drawing["value"])?.replace('\u{fe0f}', "");
        let [fill, rim] = ["baseC", "outlineC"].map(|key| Hue::of(&drawing[key]));
        let mut stamp = Self {
            at,
            outline: match source.0 {
                _ if fill == Some(Hue::White) && rim == fill => Outline::Text,
                "circle" => Outline::Circle,
                "rectangle" => Outline::Square,
                _ => Outline::Text,
            },
            colour: None,
            size: ["height", "width"]
                .map(|key| drawing[key].as_f64().unwrap_or(0.5))
                .into(),
            label: Vec::from_iter(text.split_whitespace()).join(" "),
            direction: None,
            sources: vec![source],
        };
        if stamp.outline != Outline::Text {
            let is_rimmed =
                fill == Some(Hue::White) && !matches!(rim, None | Some(Hue::Black | Hue::Grey));
            let colour = &drawing[if is_rimmed { "outlineC" } else { "baseC" }];
            stamp.colour = Some(hexadecimal(colour, "#FFFFFF"));
        } else if ["◯", "○", "⚪"].contains(&stamp.label.as_str()) {
            (stamp.outline, stamp.label) = (Outline::Circle, String::new());
        }
        let turn = drawing["angle"].as_f64().unwrap_or(0.0);
        for (sign, lists) in [(ARROW, &ARROWS[..]), (GREATER, &INEQUALITIES[..])] {
            let degrees = |list: &&str| {
                let place = list.chars().position(|it| stamp.label.parse() == Ok(it))?;
                Some((place * 360 / list.chars().count()) as f64)
            };
            if let Some(degrees) = lists
                .iter()
                .find_map(degrees)
                .filter(|_| has_inequalities || stamp.label != "v")
            {
                stamp.direction = Some(position::nearest((degrees + turn).to_radians().sin_cos()));
                stamp.label = sign.into();
            }
        }
        Some(stamp)
    }

    /// An arrow too short to leave its cell.
    pub(super) fn arrow(source: Source, from: Position, to: Position) -> Self {
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let length = down.hypot(across).max(0.001);
        Self {
            at: position::of(position::nearest((
                (2.0 * from.0 + to.0) / 3.0,
                (2.0 * from.1 + to.1) / 3.0,
            ))),
            outline: Outline::Text,
            colour: None,
            size: (0.0, 0.0),
            label: ARROW.into(),
            direction: Some(position::nearest((down / length, across / length))),
            sources: vec![source],
        }
    }

    pub(super) fn is_invisible(&self) -> bool {
        self.outline == Outline::Text && self.label.is_empty()
    }

    /// Whether it is a blank shape that fills this cell, alone or as a pill.
    pub(super) fn covers(&self, (row, column): Spot) -> bool {
        let is_within = |line: i32, centre: f64, size: f64| {
            (f64::from(line) - centre).abs() <= (size.round().max(1.0) - 1.0) / 2.0 + 0.1
        };
        self.label.is_empty()
            && self.outline != Outline::Text
            && self.size.0.min(self.size.1) >= 0.4
            && is_within(row, self.at.0, self.size.0)
            && is_within(column, self.at.1, self.size.1)
    }
}

/// Text goes into the shape under it, and a number outside the grid takes the arrow beside it.
pub(super) fn merged(mut stamps: Vec<Stamp>, side: usize) -> Vec<Stamp> {
    stamps.sort_by_key(|it| (it.outline == Outline::Text, it.direction.is_some()));
    let mut merged: Vec<Stamp> = Vec::new();
    for stamp in stamps {
        let spot = position::nearest(stamp.at);
        let is_pointer = stamp.direction.is_some() && cell_at(spot, side).is_none();
        let takes_it = |under: &&mut Stamp| match is_pointer {
            true => position::nearest(under.at) == spot && under.direction.is_none(),
            false if stamp.outline == Outline::Text => {
                position::distance(under.at, stamp.at) < 0.22
            }
            // A bulb may be drawn once for each line that leaves it.
            false => {
                (under.at, under.outline, &under.colour, &under.label)
                    == (stamp.at, stamp.outline, &stamp.colour, &stamp.label)
            }
        };
        let Some(under) = merged.iter_mut().find(takes_it) else {
            merged.push(stamp);
            continue;
        };
        if under.label.is_empty() {
            under.label = stamp.label;
        } else if !is_pointer && stamp.outline == Outline::Text {
            under.label = format!("{} {}", under.label, stamp.label).trim().into();
        }
        under.direction = under.direction.or(stamp.direction);
        under.sources.extend(stamp.sources);
    }
    merged
}
