//! Lines that go round groups of digits: with three groups, any three cells in a row hold one of
//! each. A group is a number with a bit for each of its digits.

use super::*;

kinds!(group_lines:
    EntropicLine = ENTROPIC_LINE,
    ModularLine = MODULAR_LINE,
    ParityLine = PARITY_LINE,
    GroupLine = GROUP_LINE,
);

const PEACH: &str = "#FFA866";
const TEAL: &str = "#33BBAA";

/// Its numbers are the groups.
const GROUP_LINE: Spec = Spec {
    key: "groupline",
    words: (Text::group_line, Text::group_line_means),
    form: Form::Lines,
    value: Value::Groups,
    lower,
    more_size: |rule, side| rule.lines.concat().len() as u64 * side.pow(3) / 2,
    draw: |rule, _, pen| {
        pen.labelled_lines("#b08968", &rule.lines, &rule.value().replace(' ', "/"))
    },
    groups: |rule, _| rule.numbers.clone(),
    sample: "12 34",
    ..PLAIN
};

const ENTROPIC_LINE: Spec = Spec {
    key: "entropicline",
    words: (Text::entropic_line, Text::entropic_line_means),
    value: Value::None,
    draw: |rule, _, pen| pen.labelled_lines(PEACH, &rule.lines, ""),
    groups: |_, side| thirds(side),
    is_shared: true,
    twin: Some(("Entropic Line", Twin::Line(PEACH))),
    sample: "",
    ..GROUP_LINE
};

/// By remainder on division by its number, or 3.
const MODULAR_LINE: Spec = Spec {
    key: "modularline",
    words: (Text::modular_line, Text::modular_line_means),
    value: Value::Optional,
    usual: |_| Some(3),
    is_sound: |rule, side| rule.number_or_usual(side) as usize <= side,
    draw: |rule, _, pen| pen.labelled_lines(TEAL, &rule.lines, &rule.value()),
    groups: |rule, side| remainders(rule.number_or_usual(side), side),
    twin: Some(("Modular Line", Twin::Line(TEAL))),
    ..ENTROPIC_LINE
};

const PARITY_LINE: Spec = Spec {
    key: "parityline",
    words: (Text::parity_line, Text::parity_line_means),
    value: Value::None,
    draw: |rule, _, pen| pen.labelled_lines("#FF6666", &rule.lines, ""),
    groups: |_, side| remainders(2, side),
    sample: "",
    ..GROUP_LINE
};

/// A loop needs no more: its first cell comes again, which closes the round.
fn lower(rule: &Marking, layout: &Layout) -> Vec<Constraint> {
    let groups = rule.groups(layout.side());
    if groups.is_empty() {
        return Vec::new();
    }
    let group_of = |digit: u32| {
        groups
            .iter()
            .position(|group| group >> (digit - 1) & 1 == 1)
    };
    let near = (1..groups.len()).flat_map(|distance| rule.pairs_along(distance));
    let mut constraints = layout.related(near, |one, other| group_of(one) != group_of(other));
    let round = rule.pairs_along(groups.len());
    constraints.extend(layout.related(round, |one, other| group_of(one) == group_of(other)));
    if (1..=layout.side() as u32).any(|digit| group_of(digit).is_none()) {
        let grouped = |cell| layout.allowed(cell, |digit| group_of(digit).is_some());
        constraints.extend(rule.covered().into_iter().map(grouped));
    }
    constraints
}

/// Low, middle and high. If they cannot be equally many, the middle ones differ.
pub(super) fn thirds(side: usize) -> Vec<u32> {
    let (outer, all) = ((side + 1) / 3, (1u32 << side) - 1);
    let (low, high) = ((1 << outer) - 1, all & !(all >> outer));
    vec![low, all & !low & !high, high]
}

pub(super) fn remainders(divisor: u32, side: usize) -> Vec<u32> {
    let group = |first| {
        (first..side as u32)
            .step_by(divisor as usize)
            .map(|at| 1u32 << at)
            .sum()
    };
    (0..divisor).map(group).collect()
}

impl Marking {
    /// The groups of digits that it is about, if it is about any.
    pub fn groups(&self, side: usize) -> Vec<u32> {
        (self.kind.spec().groups)(self, side)
    }

    /// A line over these groups, under its usual name if it has one.
    pub(crate) fn grouped_line(lines: Vec<Vec<Cell>>, groups: Vec<u32>, side: usize) -> Self {
        let named = [Kind::EntropicLine, Kind::ModularLine, Kind::ParityLine];
        Self::along(Kind::GroupLine, lines)
            .with(groups)
            .named(&named, side)
    }

    /// The same for the rule on every square of four cells.
    pub(crate) fn grouped_grid(groups: Vec<u32>, side: usize) -> Self {
        let named = [Kind::GlobalEntropy, Kind::GlobalModulo];
        Self::switch(Kind::GlobalGroups)
            .with(groups)
            .named(&named, side)
    }

    fn named(self, kinds: &[Kind], side: usize) -> Self {
        let has_its_groups = |other: &Self| {
            let groups = other.groups(side);
            groups.len() == self.numbers.len()
                && groups.iter().all(|group| self.numbers.contains(group))
        };
        let mut others = kinds
            .iter()
            .map(|&kind| Self::along(kind, self.lines.clone()));
        others.find(has_its_groups).unwrap_or_else(|| self.clone())
    }
}
