//! A small picture of each kind, for the editor's list.

use gridproof_core::board::Geometry;

use super::{Cell, Form, Kind, Layout, Marking, Paint, Pen, pen};
use crate::pen::CELL;

const FORBIDDEN: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

impl Kind {
    /// A square SVG of a corner of a board, with one such rule.
    pub fn picture(self) -> String {
        let (spec, rules) = (self.spec(), self.samples());
        // A rule that is drawn across the whole board needs a whole board.
        let is_whole = self.is_switch() && spec.sketch.chars().count() != 9;
        let (side, shown) = match spec.form {
            _ if is_whole => (4, 4),
            Form::Pair | Form::Directed | Form::Corner => (9, 2),
            _ => (9, 3),
        };
        let layout = Layout {
            geometry: Geometry::square(side).expect("a usual size"),
            markings: rules,
        };
        let mut pen = Pen::new(side);
        let shown_cells = (0..shown * shown).map(|at| Cell::new(at / shown, at % shown));
        let squares =
            (shown_cells.clone()).map(|cell| pen::rectangle(pen::centre(cell), CELL, CELL, 0));
        pen.wash(
            Paint::Grey,
            45,
            &pen::hollow(&squares.collect::<String>(), 2),
        );
        (layout.markings.iter()).for_each(|rule| (spec.draw)(rule, &layout, &mut pen));
        for (cell, symbol) in shown_cells
            .zip(spec.sketch.chars())
            .filter(|shown| shown.1 != '.')
        {
            let at = pen::centre(cell);
            let forbidden = FORBIDDEN.chars().position(|digit| digit == symbol);
            pen.is_alarmed = forbidden.is_some();
            pen.write(
                Paint::Ink,
                at,
                38,
                &forbidden.map_or(symbol.to_string(), |digit| digit.to_string()),
            );
            if pen.is_alarmed {
                let slash = pen::stroke(&[(at.0 - 18, at.1 + 18), (at.0 + 18, at.1 - 18)], 3);
                pen.stamp(Paint::Ink, Paint::Ink, &slash);
            }
        }
        let drawing = pen.finish();
        let margin = if drawing.has_margin { CELL } else { 0 };
        let (left, size) = (-2 - margin, shown as i32 * CELL + margin + 4);
        let top = if spec.form == Form::Straight {
            left + margin / 2
        } else {
            left
        };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {size} {size}" aria-hidden="true">{}{}</svg>"#,
            drawing.under, drawing.over
        )
    }

    fn samples(self) -> Vec<Marking> {
        let spec = self.spec();
        let picked: &[_] = match spec.form {
            Form::Cell | Form::InGrid => &[(1, 1)],
            Form::Set if spec.twin.is_some() => &[(0, 0)],
            Form::Area | Form::Set | Form::Ordered => &[(0, 0), (0, 1), (1, 1)],
            Form::Pair | Form::Directed | Form::Straight => &[(1, 0), (1, 1)],
            Form::Corner => &[(0, 0), (0, 1), (1, 0), (1, 1)],
            Form::Copy | Form::Groups => &[(0, 0), (1, 0), (1, 2), (2, 2)],
            Form::Slanted => &[(0, 0), (1, 1)],
            _ => &[(2, 0), (1, 0), (0, 1), (1, 2), (2, 2)],
        };
        let picked = Vec::from_iter(picked.iter().map(|&(row, column)| Cell::new(row, column)));
        match spec.form {
            Form::Ordered => Vec::from_iter(Marking::own_rule(&picked, spec.sample, "a < b", 9)),
            _ => self.placed(&picked, spec.sample, 9).unwrap_or_default(),
        }
    }
}
