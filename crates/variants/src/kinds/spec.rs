//! All that there is to say about a kind of rule.

use super::{Constraint, Form, Kind, Layout, Marking, Pen, Room, Text, TooLarge, Value};

type Message = fn(Text) -> String;

/// How a kind is read, lowered, drawn and worded.
pub(crate) struct Spec {
    /// Its name in our links.
    pub key: &'static str,
    /// Its name, and what it means.
    pub words: (Message, Message),
    pub form: Form,
    pub value: Value,
    /// The number that it has where none is written, given the board's side.
    pub usual: fn(u32) -> Option<u32>,
    /// What it asks of its cells and numbers beyond its form and value, given the board's side.
    pub is_sound: fn(&Marking, usize) -> bool,
    pub lower: fn(&Marking, &Layout) -> Vec<Constraint>,
    /// For a kind whose tables outgrow a pair of digits for each cell: their most entries, given the
    /// board's side.
    pub more_size: fn(&Marking, u64) -> u64,
    /// In place of `lower`, for a kind whose size only shows as it is built.
    pub build: fn(&Marking, &Layout, &Room) -> Result<Vec<Constraint>, TooLarge>,
    pub draw: fn(&Marking, &Layout, &mut Pen),
    /// The number that the digits of its cells would give it.
    pub measure: fn(&[u32]) -> Option<u32>,
    /// The groups of digits that it is about, given the board's side.
    pub groups: fn(&Marking, usize) -> Vec<u32>,
    /// What is typed for the rule in its small picture.
    pub sample: &'static str,
    /// The digits in that picture's cells, with `.` for none. A superscript one is forbidden there.
    pub sketch: &'static str,
    /// Whether f-puzzles, or an add-on to it, has it under the same key.
    pub is_shared: bool,
    /// For a kind that only an add-on knows: the add-on's name for it, and the bare drawing that shows
    /// it to other programs.
    pub twin: Option<(&'static str, Twin)>,
    /// The kind that means the same in f-puzzles and SudokuPad, if one does.
    pub exported: fn(&Marking, &Layout) -> Option<Kind>,
}

/// Each has its colour, but for text, which has the symbol around the number.
#[derive(Clone, Copy)]
pub(crate) enum Twin {
    Line(&'static str),
    /// A line with a circle at its start.
    Bulb(&'static str),
    /// A line with one at each end.
    Circles(&'static str),
    Diamonds(&'static str),
    Cage(&'static str),
    Text(&'static str),
}

/// A rule for the whole grid, with no number and nothing to draw, that f-puzzles does not have.
pub(super) const PLAIN: Spec = Spec {
    key: "",
    words: (|_| String::new(), |_| String::new()),
    form: Form::Switch,
    value: Value::None,
    usual: |_| None,
    is_sound: |_, _| true,
    lower: |_, _| Vec::new(),
    more_size: |_, _| 0,
    build: |_, _, _| Ok(Vec::new()),
    draw: |_, _, _| {},
    measure: |_| None,
    groups: |_, _| Vec::new(),
    sample: "",
    sketch: "",
    is_shared: false,
    twin: None,
    exported: |rule, layout| {
        // Elsewhere a line with a number of its own would be drawn as an ordinary one.
        let is_usual = rule.lines.is_empty() || rule.unusual_number(layout.side()).is_none();
        (rule.kind.spec().is_shared && is_usual).then_some(rule.kind)
    },
};

pub(super) const SHARED: Spec = Spec {
    is_shared: true,
    ..PLAIN
};
