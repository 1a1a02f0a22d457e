//! Keeps the grid's elements looking like the sheet.
//!
//! It writes to the DOM by hand, and only what has changed: an effect for each attribute of each
//! cell costs a key more than a frame on a slow phone.

use gridproof_core::{
    board::{Cell, Digit, DigitSet, Geometry, Sheet},
    rules::{self, Conflict},
};
use gridproof_kit::controls::truth;
use gridproof_picture::{CellLook, Layers, Overlay, Tint};
use gridproof_words::{Language, verdict};
use leptos::prelude::queue_microtask;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use crate::words::{cell_label, text};

pub struct Scene<'a> {
    pub sheet: &'a Sheet,
    pub overlay: &'a Overlay,
    pub layers: &'a Layers,
    pub selection: &'a [Cell],
    /// The digit to pick out wherever it stands.
    pub matching: Option<Digit>,
    /// Whether to pick it out among the marks too, which redraws most of them.
    pub matches_marks: bool,
}

#[derive(Default, PartialEq)]
struct Appearance {
    /// What a screen reader is told, which is dear to word.
    content: Content,
    relation: Option<&'static str>,
    is_tab_stop: bool,
    /// The candidates and notes on show, and the one among them that stands out.
    marks: (DigitSet, DigitSet, Option<Digit>),
}

#[derive(Default, PartialEq)]
struct Content {
    look: CellLook,
    is_broken: bool,
    is_doubtful: bool,
    remarks: String,
}

struct Shown {
    element: Element,
    input: HtmlInputElement,
    /// A group in the upper SVG.
    marks: Element,
    appearance: Option<Appearance>,
}

#[derive(Default)]
pub struct Painter {
    /// With whether the sheet is in numbers, and whether it has rules, which move its notes.
    built_for: Option<(Geometry, Language, [bool; 2])>,
    cells: Vec<Shown>,
    /// The markup under the digits, that of the rules over them, and a proof's or a hint's.
    drawings: [String; 3],
    borders: String,
}

impl Painter {
    /// `board` holds the lower SVG, the cells, the upper SVG and the lines' numbers.
    pub fn paint(&mut self, board: &Element, scene: &Scene) -> Option<()> {
        let (sheet, overlay, layers) = (scene.sheet, scene.overlay, scene.layers);
        let under = board.first_element_child()?;
        let grid = under.next_element_sibling()?;
        let over = grid.next_element_sibling()?;
        let manner = [sheet.is_in_numbers(), sheet.clues().rules().is_none()];
        let wanted = Some((sheet.geometry().clone(), Language::current(), manner));
        if self.built_for != wanted {
            let is_same_grid = self.built_for.as_ref().map(|built| (&built.0, built.1))
                == Some((sheet.geometry(), Language::current()));
            if !is_same_grid {
                self.build(board, [&under, &grid, &over], sheet.geometry())?;
            }
            (self.cells.iter_mut()).for_each(|shown| shown.appearance = None);
            set(board, "data-numbers", manner[0].then_some(""));
            self.built_for = wanted;
        }
        let drawings = [
            layers.under.clone() + &self.borders,
            layers.over.clone(),
            gridproof_picture::reasoning(sheet, overlay),
        ];
        let groups = [
            under,
            over.first_element_child()?,
            over.last_element_child()?,
        ];
        for (index, group) in groups.iter().enumerate() {
            if self.drawings[index] != drawings[index] {
                group.set_inner_html(&drawings[index]);
            }
        }
        self.drawings = drawings;

        let conflicts = rules::conflicts(&sheet.board());
        let mut values = Vec::new();
        for (cell, shown) in sheet.shape().cells().zip(&mut self.cells) {
            let latest = appearance(cell, scene, &conflicts);
            if shown.appearance.as_ref() != Some(&latest) {
                let digit = latest.content.look.digit;
                if shown.appearance.as_ref().map(|it| it.content.look.digit) != Some(digit) {
                    let text = digit.map(|digit| sheet.symbol(digit));
                    values.push((shown.input.clone(), text.unwrap_or_default()));
                }
                show(cell, sheet, shown, latest);
            }
        }
        // Writing to the focused input forces a layout. After the page's other changes, it is the
        // frame's only one.
        if !values.is_empty() {
            queue_microtask(move || {
                values
                    .iter()
                    .for_each(|(input, text)| input.set_value(text))
            });
        }
        Some(())
    }

    fn build(&mut self, board: &Element, parts: [&Element; 3], geometry: &Geometry) -> Option<()> {
        let ([under, grid, over], shape) = (parts, geometry.shape());
        let area = gridproof_picture::view_box(shape);
        set(under, "viewBox", Some(&area));
        set(over, "viewBox", Some(&area));
        let marks = "<g/>".repeat(shape.cell_count());
        over.set_inner_html(&format!(r#"<g/><g text-anchor="middle">{marks}</g><g/>"#));
        self.drawings = Default::default();
        let (mut rows, mut numbers) = (String::new(), String::new());
        for row in 0..shape.rows() {
            rows += r#"<div role="row">"#;
            for column in 0..shape.columns() {
                let cell = Cell::new(row, column);
                rows += &format!(
                    r#"<div role="gridcell" data-cell="{cell}"><input inputmode="none" autocomplete="off"></div>"#
                );
            }
            rows += "</div>";
        }
        for count in [shape.rows(), shape.columns()] {
            numbers += "<div>";
            (1..=count).for_each(|number| numbers += &format!("<span>{number}</span>"));
            numbers += "</div>";
        }
        grid.set_inner_html(&rows);
        let label = text().grid(&verdict::shape(shape));
        set(grid, "aria-label", Some(&label));
        board.last_element_child()?.set_inner_html(&numbers);
        let borders = gridproof_picture::region_borders(geometry);
        self.borders = format!(r#"<path class="regions" d="{borders}"/>"#);
        self.cells.clear();
        let inputs = grid.query_selector_all("input").ok()?;
        let groups = over.query_selector_all("g g").ok()?;
        for index in 0..inputs.length() {
            let input = inputs.get(index)?;
            self.cells.push(Shown {
                element: input.parent_element()?,
                input: input.unchecked_into(),
                marks: groups.get(index)?.unchecked_into(),
                appearance: None,
            });
        }
        Some(())
    }
}

fn appearance(cell: Cell, scene: &Scene, conflicts: &[Conflict]) -> Appearance {
    let (sheet, selection, matching) = (scene.sheet, scene.selection, scene.matching);
    let look = CellLook::new(cell, sheet, conflicts, scene.overlay);
    let mut remarks = String::new();
    for (_, remark) in scene.layers.remarks.iter().filter(|(at, _)| *at == cell) {
        remarks = remarks + &verdict::text().list_separator() + remark;
    }
    let all_marks = look.marks | look.notes;
    let shows_marks =
        !all_marks.is_empty() && (scene.overlay.candidates.iter()).all(|drawn| drawn.0 != cell);
    Appearance {
        relation: match selection {
            _ if selection.contains(&cell) => Some("selected"),
            _ if matching.is_some() && sheet.digit(cell) == matching => Some("match"),
            &[selected] if sheet.clues().sees(selected, cell) => Some("peer"),
            _ => None,
        },
        is_tab_stop: *selection.last().unwrap_or(&Cell::new(0, 0)) == cell,
        marks: match shows_marks {
            true => (
                look.marks,
                look.notes,
                matching.filter(|&it| scene.matches_marks && all_marks.contains(it)),
            ),
            false => Default::default(),
        },
        content: Content {
            is_broken: !look.conflicts.is_empty() || scene.layers.broken.contains(&cell),
            is_doubtful: sheet.is_doubtful(cell),
            remarks,
            look,
        },
    }
}

fn show(cell: Cell, sheet: &Sheet, shown: &mut Shown, latest: Appearance) {
    let (element, input, before) = (&shown.element, &shown.input, shown.appearance.as_ref());
    let is_selected = |it: &Appearance| it.relation == Some("selected");
    if before.map(|it| it.relation) != Some(latest.relation) {
        set(element, "data-relation", latest.relation);
    }
    if before.map(|it| (is_selected(it), it.is_tab_stop))
        != Some((is_selected(&latest), latest.is_tab_stop))
    {
        let tab_index = if latest.is_tab_stop { "0" } else { "-1" };
        set(element, "aria-selected", Some(truth(is_selected(&latest))));
        set(input, "tabindex", Some(tab_index));
    }
    let Content { look, remarks, .. } = &latest.content;
    if before.map(|it| &it.content) != Some(&latest.content) {
        let mut label = cell_label(cell, look) + remarks;
        if latest.content.is_doubtful {
            label = label + &verdict::text().list_separator() + &text().doubtful();
        }
        set(element, "data-kind", Some(look.kind.id()));
        set(element, "data-tint", look.tint.map(Tint::id));
        set(
            element,
            "data-doubt",
            latest.content.is_doubtful.then_some(""),
        );
        set(element, "class", look.dimmed.then_some("dim"));
        set(input, "aria-invalid", Some(truth(latest.content.is_broken)));
        set(input, "aria-label", Some(&label));
    }
    if before.map(|it| it.marks) != Some(latest.marks) {
        match latest.marks == Default::default() {
            true => shown.marks.set_text_content(None),
            false => (shown.marks).set_inner_html(&gridproof_picture::cell_marks(
                sheet,
                cell,
                latest.marks.2,
            )),
        }
    }
    shown.appearance = Some(latest);
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
