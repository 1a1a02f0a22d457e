//! Rules for the whole grid.

use gridproof_core::board::UnitKind;

use super::{
    group_lines::{remainders, thirds},
    *,
};
use crate::{
    pen::CELL,
    regions,
    spot::{LEAPS, SQUARE, Stencil, TIPS, placements, ray},
};

kinds!(grid:
    RisingDiagonal = RISING,
    FallingDiagonal = FALLING,
    AntiKnight = ANTI_KNIGHT,
    AntiKing = ANTI_KING,
    DisjointGroups = DISJOINT_GROUPS,
    ExtraRegion = EXTRA_REGION,
    GlobalEntropy = GLOBAL_ENTROPY,
    GlobalModulo = GLOBAL_MODULO,
    GlobalGroups = GLOBAL_GROUPS,
    DutchFlatmates = DUTCH_FLATMATES,
);

/// No digit repeats on a long diagonal.
const RISING: Spec = Spec {
    key: "diagonal+",
    words: (Text::rising_diagonal, Text::rising_diagonal_means),
    lower: diagonal,
    draw: |rule, layout, pen| {
        let far = layout.side() as i32 * CELL;
        let left = if rule.kind == Kind::RisingDiagonal {
            far
        } else {
            0
        };
        pen.wash(
            Paint::Colour("#1ea7d8"),
            65,
            &pen::stroke(&[(0, left), (far, far - left)], 2),
        );
    },
    ..SHARED
};

const FALLING: Spec = Spec {
    key: "diagonal-",
    words: (Text::falling_diagonal, Text::falling_diagonal_means),
    ..RISING
};

fn diagonal(rule: &Marking, layout: &Layout) -> Vec<Constraint> {
    let side = layout.side();
    let cells = match rule.kind {
        Kind::RisingDiagonal => ray((side as i32, -1), (-1, 1), side),
        _ => ray((-1, -1), (1, 1), side),
    };
    vec![Constraint::Different { cells }]
}

/// Cells that are a knight's move, or a king's move, apart hold different digits.
const ANTI_KNIGHT: Spec = Spec {
    key: "antiknight",
    words: (Text::anti_knight, Text::anti_knight_means),
    lower: |_, layout| differ(layout, LEAPS),
    sketch: "5....⁵.⁵.",
    ..SHARED
};

/// Rows and columns already cover the king's straight moves.
const ANTI_KING: Spec = Spec {
    key: "antiking",
    words: (Text::anti_king, Text::anti_king_means),
    lower: |_, layout| differ(layout, TIPS),
    sketch: "⁵.⁵.5.⁵.⁵",
    ..SHARED
};

/// Pairs in one region are left out: a repeat there is the region's to report.
fn differ(layout: &Layout, moves: &[Stencil]) -> Vec<Constraint> {
    let pairs = layout.pairs(moves).into_iter();
    let unseen = pairs.filter(|&[one, other]| !layout.geometry.sees(one, other));
    layout.related(unseen, |one, other| one != other)
}

/// Cells with the same place in their regions, in reading order, hold different digits.
const DISJOINT_GROUPS: Spec = Spec {
    key: "disjointgroups",
    words: (Text::disjoint_groups, Text::disjoint_groups_means),
    lower: |_, layout| {
        let groups = regions::disjoint_groups(&layout.geometry).into_iter();
        groups
            .map(|cells| Constraint::Different { cells })
            .collect()
    },
    sketch: "5.⁵.....⁵.⁵.....",
    ..SHARED
};

/// No digit repeats in the shaded area.
const EXTRA_REGION: Spec = Spec {
    key: "extraregion",
    words: (Text::extra_region, Text::extra_region_means),
    form: Form::Area,
    lower: |rule, _| {
        vec![Constraint::Different {
            cells: rule.cells.clone(),
        }]
    },
    // Regions may touch or be scattered, so each has a hue of its own.
    draw: |rule, layout, pen| {
        let index = layout.index_of(rule);
        let colour = format!("hsl({} 65% 55%)", (215 + index * 137) % 360);
        pen.shade(Paint::Colour(&colour), 24, &rule.cells);
    },
    ..SHARED
};

/// Every square of four cells has a digit of each group. Its numbers are the groups.
const GLOBAL_GROUPS: Spec = Spec {
    key: "globalgroups",
    words: (Text::global_groups, Text::global_groups_means),
    value: Value::Groups,
    build: |rule, layout, room| {
        let groups = rule.groups(layout.side());
        // The state has the digits of each group that was seen.
        let step = |&seen: &u32, _, digit: u8| {
            let group = groups.iter().find(|&group| group >> (digit - 1) & 1 == 1);
            Some(seen | group.unwrap_or(&0))
        };
        let all: u32 = groups.iter().sum();
        let automaton = room.automaton(layout, 4, 0, step, |&seen| seen == all)?;
        Ok(each_line(placements(&[SQUARE], layout.side()), &automaton))
    },
    groups: |rule, _| rule.numbers.clone(),
    sample: "12 34",
    sketch: "13.42....",
    ..PLAIN
};

const GLOBAL_ENTROPY: Spec = Spec {
    key: "globalentropy",
    words: (Text::global_entropy, Text::global_entropy_means),
    value: Value::None,
    groups: |_, side| thirds(side),
    sketch: "15.92....",
    ..GLOBAL_GROUPS
};

const GLOBAL_MODULO: Spec = Spec {
    key: "globalmodulo",
    words: (Text::global_modulo, Text::global_modulo_means),
    groups: |_, side| remainders(3, side),
    sketch: "45.67....",
    ..GLOBAL_ENTROPY
};

/// The middle digit has the lowest just above it, or the highest just below it.
const DUTCH_FLATMATES: Spec = Spec {
    key: "dutchflatmates",
    words: (Text::dutch_flatmates, Text::dutch_flatmates_means),
    lower: |_, layout| {
        let side = layout.side();
        let (middle, highest) = (side.div_ceil(2) as u8, side as u8);
        // The state is whether the last digit was a 1, and whether it was a middle one without a mate.
        let step = |&(was_one, is_alone): &(bool, bool), digit: u8| {
            (!is_alone || digit == highest).then_some((digit == 1, digit == middle && !was_one))
        };
        let automaton = Automaton::new(side, (false, false), step, |state| !state.1);
        each_line(
            regions::units(&layout.geometry, UnitKind::Column),
            &automaton,
        )
    },
    sketch: "1..5.5..9",
    ..PLAIN
};
