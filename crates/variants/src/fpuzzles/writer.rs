use gridproof_core::board::{Digit, Sheet};
use serde_json::json;

use super::{entry, grid, twins};
use crate::{Variant, form::Form, json::Json};

/// The whole puzzle, with this prose and this solution.
pub(crate) fn write(
    variant: &Variant,
    sheet: &Sheet,
    prose: &str,
    solution: Option<&[Option<Digit>]>,
) -> String {
    let shape = sheet.shape();
    let mut object = variant.decoration.fields.clone();
    let mut cells = variant.decoration.cell_objects(shape);
    grid::write(sheet, &mut cells);
    for list in variant.lists() {
        let spec = list[0].kind.spec();
        match spec.form {
            Form::InGrid => list.iter().for_each(|marking| {
                cells[shape.index_of(marking.cells[0])]
                    .insert(spec.key.into(), entry::write(marking));
            }),
            Form::Switch => _ = object.insert(spec.key.into(), entry::write(&list[0])),
            _ => _ = object.insert(spec.key.into(), list.iter().map(entry::write).collect()),
        }
    }
    twins::add(variant, &mut object);
    if !prose.is_empty() {
        object.insert("ruleset".into(), prose.into());
    }
    if let Some(solution) = solution {
        let digits = solution
            .iter()
            .map(|digit| digit.map_or(json!("."), |digit| digit.get().into()));
        object.insert("solution".into(), digits.collect());
    }
    // The size and the grid come first, as in f-puzzles.
    let rows: Json = cells.chunks(shape.columns()).map(<[_]>::to_vec).collect();
    let rest = object
        .iter()
        .map(|(key, value)| format!(r#","{key}":{value}"#));
    format!(
        r#"{{"size":{},"grid":{rows}{}}}"#,
        variant.side(),
        String::from_iter(rest)
    )
}
