//! A marked cell's digit says where, in its row, column or box, the number of its own place stands.

use gridproof_core::board::UnitKind;

use super::*;

kinds!(indexers: RowIndexer = ROW_INDEXER, ColumnIndexer = COLUMN_INDEXER, BoxIndexer = BOX_INDEXER);

/// It names a row, and so looks along its column.
const ROW_INDEXER: Spec = Spec {
    key: "rowindexer",
    words: (Text::row_indexer, Text::row_indexer_means),
    form: Form::Set,
    lower: |rule, layout| indexed(rule, layout, UnitKind::Column),
    more_size: |rule, side| rule.cells.len() as u64 * side.pow(3),
    draw: |rule, _, pen| pen.shade(Paint::Colour("#3cb44b"), 28, &rule.cells),
    twin: Some(("Row Indexer", Twin::Cage("#7CC77C"))),
    sketch: "3.....1..",
    ..SHARED
};

const COLUMN_INDEXER: Spec = Spec {
    key: "columnindexer",
    words: (Text::column_indexer, Text::column_indexer_means),
    lower: |rule, layout| indexed(rule, layout, UnitKind::Row),
    draw: |rule, _, pen| pen.shade(Paint::Colour("#f05a5a"), 28, &rule.cells),
    twin: Some(("Column Indexer", Twin::Cage("#C77C7C"))),
    sketch: "3.1......",
    ..ROW_INDEXER
};

const BOX_INDEXER: Spec = Spec {
    key: "boxindexer",
    words: (Text::box_indexer, Text::box_indexer_means),
    lower: |rule, layout| indexed(rule, layout, UnitKind::Box),
    draw: |rule, _, pen| pen.shade(Paint::Colour("#5a78f0"), 28, &rule.cells),
    twin: Some(("Box Indexer", Twin::Cage("#7C7CC7"))),
    sketch: "9.......1",
    ..ROW_INDEXER
};

fn indexed(rule: &Marking, layout: &Layout, along: UnitKind) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for unit in crate::regions::units(&layout.geometry, along) {
        for (place, &cell) in (1..).zip(&unit).filter(|it| rule.cells.contains(it.1)) {
            constraints.extend(layout.indexed(cell, &unit, place));
        }
    }
    constraints
}
