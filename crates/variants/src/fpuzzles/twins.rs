//! The bare drawings that show an add-on's rules to programs that do not know them.

use serde_json::json;

use super::entry::write_lines;
use crate::{
    Marking, Variant,
    json::{Json, Object, is_blank, list, read_text, write_cells, write_spot},
    kinds::Twin,
};

/// The keys by which add-ons mark what they drew.
const MARKS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

/// Each with the key of its list.
fn twins(marking: &Marking) -> Vec<(&'static str, Json)> {
    let Some((name, twin)) = marking.kind.spec().twin else {
        return Vec::new();
    };
    let line =
        |colour| json!({"lines": write_lines(&marking.lines), "outlineC": colour, "width": 0.3});
    let with_ends = |key, count, colour, size, angle| {
        let ends = (marking.lines.iter())
            .flat_map(|line| [line[0], line[line.len() - 1]].into_iter().take(count));
        let shapes = ends.map(|cell| {
            let cells = write_cells(&[cell]);
            json!({"cells": cells, "baseC": colour, "outlineC": colour, "width": size, "height": size, "angle": angle})
        });
        Vec::from_iter(
            shapes
                .map(|shape| (key, shape))
                .chain([("line", line(colour))]),
        )
    };
    let written = |value: &str, size| {
        let cells = [write_spot(marking.outside.unwrap_or_default())];
        (
            "text",
            json!({"cells": cells, "value": value, "fontC": "#000000", "size": size}),
        )
    };
    let mut twins = match twin {
        Twin::Line(colour) => vec![("line", line(colour))],
        Twin::Bulb(colour) => with_ends("circle", 1, colour, 0.8, 0),
        Twin::Circles(colour) => with_ends("circle", 2, colour, 0.85, 0),
        Twin::Diamonds(colour) => with_ends("rectangle", 2, colour, 0.55, 45),
        Twin::Cage(colour) => vec![(
            "cage",
            json!({"cells": write_cells(&marking.cells), "outlineC": colour}),
        )],
        Twin::Text(symbol) => vec![written(symbol, 1.2), written(&marking.value(), 0.7)],
    };
    twins
        .iter_mut()
        .for_each(|twin| twin.1[MARKS[0]] = name.into());
    twins
}

pub(super) fn add(variant: &Variant, object: &mut Object) {
    for (key, twin) in variant.markings().iter().flat_map(twins) {
        if let Json::Array(drawn) = object.entry(key).or_insert(json!([])) {
            drawn.push(twin);
        }
    }
}

/// Drops each from the variant's decoration. A line is one if it follows a rule's line; any other
/// shape must also be marked as an add-on's, since a setter may have put it there.
pub(super) fn drop(variant: &mut Variant) {
    let twins = Vec::from_iter(variant.markings().iter().flat_map(twins));
    for (key, drawings) in &mut variant.decoration.fields {
        let twins = Vec::from_iter(
            twins
                .iter()
                .filter(|twin| twin.0 == key)
                .map(|twin| &twin.1),
        );
        let is_twin = |drawing: &Json| {
            let value = read_text(&drawing["value"]);
            let alike = || {
                twins
                    .iter()
                    .filter(|twin| read_text(&twin["value"]) == value)
            };
            // An add-on draws one cage for all the rules of a kind.
            let is_covered = |cell| alike().any(|twin| list(&twin["cells"]).any(|own| own == cell));
            match key.as_str() {
                "line" => alike().any(|twin| twin["lines"] == drawing["lines"]),
                _ => {
                    MARKS.iter().any(|mark| !is_blank(&drawing[mark]))
                        && !is_blank(&drawing["cells"])
                        && list(&drawing["cells"]).all(is_covered)
                }
            }
        };
        if let Some(drawings) = drawings.as_array_mut().filter(|_| !twins.is_empty()) {
            drawings.retain(|drawing| !is_twin(drawing));
        }
    }
}
