//! SudokuMaker's elements, each with the kind of rule that it is.

use crate::Kind;

pub(super) const GIVENS: u64 = 0;
pub(super) const REGIONS: u64 = 1;
pub(super) const CODE: u64 = 1000;
pub(super) const LINES: u64 = 2000;
pub(super) const CAGES: u64 = 2001;
pub(super) const SYMBOLS: u64 = 2002;
pub(super) const ROWS_AND_COLUMNS: u64 = 2003;
pub(super) const FOG: [u64; 2] = [4000, 4001];

/// How an element holds its rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Switch,
    /// `cells`, with a rule on each.
    EachCell,
    /// `cells`, with one rule on them all.
    Cells,
    Lines,
    Cages,
    /// `clues`, each with an `edge`.
    Edges,
    Corners,
    /// `clues`, each with an `outerCell`.
    Outside,
    Arrows,
    Clones,
}

pub(super) struct Element {
    pub number: u64,
    /// Its settings may make it a related kind.
    pub kind: Kind,
    pub holder: Holder,
    /// What it is drawn in.
    pub colour: &'static str,
}

const fn element(number: u64, kind: Kind, holder: Holder, colour: &'static str) -> Element {
    Element {
        number,
        kind,
        holder,
        colour,
    }
}

const BLACK: &str = "#000000";
const GREY: &str = "#aaaaaa";
const SHADE: &str = "#00000033";

pub(super) const ELEMENTS: &[Element] = &[
    element(10, Kind::FallingDiagonal, Holder::Switch, "#34bbe6"),
    element(11, Kind::RisingDiagonal, Holder::Switch, "#34bbe6"),
    element(12, Kind::AntiKing, Holder::Switch, BLACK),
    element(13, Kind::AntiKnight, Holder::Switch, BLACK),
    element(14, Kind::DisjointGroups, Holder::Switch, BLACK),
    element(15, Kind::NonConsecutive, Holder::Switch, BLACK),
    element(16, Kind::GlobalGroups, Holder::Switch, BLACK),
    element(100, Kind::Even, Holder::EachCell, SHADE),
    element(101, Kind::Odd, Holder::EachCell, SHADE),
    element(102, Kind::Maximum, Holder::EachCell, SHADE),
    element(103, Kind::Minimum, Holder::EachCell, SHADE),
    element(200, Kind::Difference, Holder::Edges, BLACK),
    element(201, Kind::Ratio, Holder::Edges, BLACK),
    element(202, Kind::Xv, Holder::Edges, BLACK),
    element(300, Kind::Thermometer, Holder::Lines, "#cccccc"),
    element(301, Kind::KillerCage, Holder::Cages, BLACK),
    element(302, Kind::Clone, Holder::Clones, SHADE),
    element(303, Kind::Quadruple, Holder::Corners, BLACK),
    element(304, Kind::LookAndSay, Holder::Cages, BLACK),
    element(305, Kind::ExtraRegion, Holder::Cells, SHADE),
    element(400, Kind::Renban, Holder::Lines, "#f067f0"),
    element(401, Kind::Whispers, Holder::Lines, "#67f067"),
    element(402, Kind::Palindrome, Holder::Lines, GREY),
    element(403, Kind::BetweenLine, Holder::Lines, GREY),
    element(404, Kind::RegionSumLine, Holder::Lines, "#2ecbff"),
    element(405, Kind::SequenceLine, Holder::Lines, GREY),
    element(406, Kind::GroupLine, Holder::Lines, "#ffccaa"),
    element(407, Kind::Lockout, Holder::Lines, "#aabeef"),
    element(408, Kind::Arrow, Holder::Arrows, GREY),
    element(409, Kind::DoubleArrow, Holder::Lines, GREY),
    element(500, Kind::LittleKiller, Holder::Outside, BLACK),
    element(501, Kind::Sandwich, Holder::Outside, BLACK),
    element(502, Kind::XSum, Holder::Outside, BLACK),
    element(503, Kind::Skyscraper, Holder::Outside, BLACK),
    element(504, Kind::NumberedRoom, Holder::Outside, BLACK),
    element(600, Kind::RowIndexer, Holder::Cells, "#0080f955"),
    element(601, Kind::ColumnIndexer, Holder::Cells, "#f9000055"),
];

impl Element {
    /// The key of its list.
    pub(super) fn list(&self) -> &'static str {
        match self.holder {
            Holder::Lines if self.kind == Kind::Thermometer => "thermometers",
            Holder::Lines => "lines",
            Holder::Switch | Holder::EachCell | Holder::Cells => "cells",
            Holder::Cages => "cages",
            Holder::Edges | Holder::Corners | Holder::Outside => "clues",
            Holder::Arrows => "bulbsWithArrows",
            Holder::Clones => "groups",
        }
    }

    /// The keys that change its meaning.
    pub(super) fn settings(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Difference => &["negative", "overrideNegativeRatios"],
            Kind::Ratio => &["negative", "overrideNegativeDifferences"],
            Kind::Xv => &["negative"],
            Kind::Thermometer => &["slow"],
            Kind::Whispers => &["minDifference"],
            Kind::RegionSumLine => &["singleRegionTotals"],
            Kind::GroupLine | Kind::GlobalGroups => &["groups"],
            _ => &[],
        }
    }
}

/// For a mark between two cells: the number that needs no writing, and the kinds that bar its usual
/// relation, and any others, from unmarked pairs.
pub(super) fn negatives(mark: Kind) -> (&'static [u32], Kind, Kind) {
    match mark {
        Kind::Difference => (&[1], Kind::AllDifferences, Kind::BarredDifferences),
        Kind::Ratio => (&[2], Kind::AllRatios, Kind::BarredRatios),
        _ => (&[5, 10], Kind::AllXv, Kind::BarredSums),
    }
}
