//! The rules that prose is known to name, each with its cue. The narrower comes before the wider.
//!
//! Cues are written as [`Passage::find`](super::wording::Passage::find) reads them, and expressions as
//! [`expressions`](super::recipe::expressions) does, with `#` for the cue's number.

use self::Rule::*;
use super::{
    look::Figure::{self, *},
    recipe::Scope::{self, *},
};
use crate::{
    Kind,
    spot::{LEAPS, SIDES, SQUARE, Stencil, TIPS},
};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// With the cue's number, or else the drawing's.
    Named(Kind),
    /// With this number.
    Fixed(Kind, &'static str),
    Formula(Scope, &'static str),
    /// With the drawing's number, if it takes one. It may be only a part of what is meant.
    Partly(Kind),
    /// No digit repeats.
    Distinct,
    /// Each cell holds one of the digits that the prose lists.
    Listed,
    Diagonals,
    Windows,
    Magic,
}

pub(super) const RISING: &str = "a < b and b < c";

const LINES: &[Figure] = &[Line, Bulbed, Ended];
const PATHS: &[Figure] = &[Line, Bulbed, Ended, Arrow];
const AREAS: &[Figure] = &[Cage, Patch];
const SETS: &[Figure] = &[Line, Bulbed, Ended, Cage, Patch];
const TUPLES: &[Figure] = &[Line, Bulbed, Ended, Arrow, Cage, Patch, Edge, Corner];
const MARKED: &[Figure] = &[InCell, Patch];
const CELLS: &[Figure] = &[InCell, Patch, Cage, Line];

const THREES: &[Stencil] = &[&[(0, 0), (0, 1), (0, 2)], &[(0, 0), (1, 0), (2, 0)]];

#[rustfmt::skip]
pub(super) const SENSES: &[(&[Figure], &str, Rule)] = &[
    (&[Bulbed], "increase consecutive", Formula(Stretches(2), "b == a + 1")),
    (&[Bulbed], "increase at_least_#", Formula(Stretches(2), "b >= a + #")),
    (&[Bulbed], "slow|~decrease|stay_same|remain_same !tip_bulb|toward_bulb", Named(Kind::SlowThermometer)),
    (&[Bulbed], "thermo|increase !slow|~decrease|stay_same|remain_same|decrease|repeat|tip_bulb|toward_bulb", Named(Kind::Thermometer)),
    (&[Bulbed], "decrease !increase|tip_bulb|toward_bulb", Formula(Stretches(2), "a > b")),
    (&[Bulbed], "increase tip_bulb|toward_bulb", Formula(Stretches(2), "a > b")),
    (&[Ended], "lockout|~between", Named(Kind::Lockout)),
    (&[Ended], "double_arrow|sum circle|end", Named(Kind::DoubleArrow)),
    (&[Ended, Line], "between end|circle !sum|differ", Named(Kind::BetweenLine)),
    (&[Arrow, Bulbed], "mean", Formula(Whole, "sum(cells) == a * $")),
    (&[Arrow, Bulbed], "product", Formula(Whole, "product(cells) == a * a")),
    (&[Arrow, Bulbed], "sum circle|bulb|pill !mean|product", Named(Kind::Arrow)),
    (&[Arrow], "increase|decrease|thermo", Formula(Stretches(2), "a > b")),
    (&[Arrow, Line], "increase direction|tip arrow", Formula(Stretches(2), "a < b")),
    (LINES, "consecutive 3_adjacent|3_contiguous|3_successive", Formula(Stretches(3), "max(cells) - min(cells) == 2 and distinct == 3")),
    (LINES, "consecutive adjacent|in_order|sequence !renban|set", Formula(Stretches(2), "abs(a - b) == 1")),
    (LINES, "renban|consecutive !nabner|3_contiguous|repeat", Named(Kind::Renban)),
    (AREAS, "renban|consecutive !adjacent|position", Formula(Whole, "max(cells) - min(cells) == $ - 1 and distinct == $")),
    (LINES, "nabner|~consecutive ~repeat|nabner", Named(Kind::Nabner)),
    (AREAS, "~consecutive ~repeat !adjacent", Formula(EachTwo, "abs(a - b) > 1")),
    (LINES, "~consecutive adjacent", Formula(Stretches(2), "abs(a - b) != 1")),
    (LINES, "differ at_least_#|differ_#_or_large|#_or_large", Named(Kind::Whispers)),
    (LINES, "whisper dutch !differ", Fixed(Kind::Whispers, "4")),
    (LINES, "whisper !dutch|differ|chinese", Named(Kind::Whispers)),
    (LINES, "palindrome|read_same|backward", Named(Kind::Palindrome)),
    (LINES, "zipper|same_distance|equidistant sum", Named(Kind::ZipperLine)),
    (LINES, "region sum same|region_sum", Named(Kind::RegionSumLine)),
    (LINES, "entropic|entropy|123|low high|789|entropic", Named(Kind::EntropicLine)),
    (LINES, "modular|modulo|147|1_4_7|remainder", Named(Kind::ModularLine)),
    (LINES, "parity_line|alternat*|adjacent odd|parity even|parity !sum", Named(Kind::ParityLine)),
    (LINES, "arithmetic|evenly_spaced|constant_differ|same_amount !mean", Named(Kind::SequenceLine)),
    (LINES, "same_differ", Named(Kind::SameDifference)),
    (LINES, "segment|group|string|divided|broken|split sum_#", Named(Kind::SumLine)),
    (LINES, "alternat* increase decrease", Formula(Stretches(3), "(b - a) * (b - c) > 0")),
    (LINES, "increase decrease|end !alternat*|bulb", Formula(Stretches(3), "(b - a) * (c - b) > 0")),
    (LINES, "multiple|factor|divisible|divide adjacent", Formula(Stretches(2), "a % b == 0 or b % a == 0")),
    (PATHS, "sum_other|sum_remaining|sum_rest", Formula(Whole, "2 * max(cells) == sum(cells)")),
    (&[Cage, Corner], "sum_other|sum_remaining|sum_rest", Formula(Whole, "2 * max(cells) == sum(cells)")),
    (TUPLES, "same_parity|odd same_parity|even same_parity|either|all !sum|product|alternat*", Formula(Stretches(2), "even(a + b)")),
    (SETS, "same_sum|sum_same !region|odd", Named(Kind::EqualSums)),

    (AREAS, "clone|same clone|position|order|arrangement|place !consecutive", Named(Kind::Clone)),
    (AREAS, "same_position|relative_position|corresponding consecutive", Formula(Twins, "abs(a - b) == 1")),
    (AREAS, "same_position|relative_position|corresponding sum_#", Formula(Twins, "a + b == #")),
    (SETS, "same_set|same_digit !position", Named(Kind::SameValues)),
    (AREAS, "magic_square", Magic),
    (&[Cage], "look_and_say|look_say", Named(Kind::LookAndSay)),
    (&[Cage], "sum|killer ~repeat|distinct|killer !repeat", Named(Kind::KillerCage)),
    (&[Cage], "sum repeat", Named(Kind::SumCage)),
    (&[Cage], "sum_even sum_odd", Formula(Whole, "sum(cells) == 2 * count[_ * odd(_)]")),
    (&[Cage], "sum all_but_1|except_1", Formula(Whole, "any[sum(cells) - _ == n]")),
    (&[Patch, Cage], "once|extra_region|windoku", Named(Kind::ExtraRegion)),

    (&[Edge], "inequality|large|small sign|symbol|inequality", Named(Kind::GreaterThan)),
    (&[Edge], "consecutive|differ_1 !ratio", Fixed(Kind::Difference, "")),
    (&[Edge], "differ_# !large|small", Named(Kind::Difference)),
    (&[Edge], "ratio_1_#|ratio_#_1|1_#_ratio|#_1_ratio", Named(Kind::Ratio)),
    (&[Edge], "double|twice|half", Fixed(Kind::Ratio, "")),
    (&[Edge], "ratio", Named(Kind::Ratio)),
    (&[Edge], "differ", Named(Kind::Difference)),
    (&[Edge], "sum_10", Fixed(Kind::Xv, "X")),
    (&[Edge], "sum_5", Fixed(Kind::Xv, "V")),
    (&[Edge], "~consecutive", Formula(Whole, "abs(a - b) != 1")),
    (&[Edge], "1_odd|distinct_parity|opposite_parity", Formula(Whole, "odd(a + b)")),
    (&[Edge, Cage], "multiple|factor|divisible|divide !sum|product|2_digit", Formula(Whole, "a % b == 0 or b % a == 0")),
    (&[Corner], "quadruple|appear !largest|smallest|~appear", Named(Kind::Quadruple)),
    (&[Edge, Cage, Line], "appear|1_2_cell !largest|smallest|sum", Formula(Whole, "any[_ == N]")),
    (&[Edge, Cage, Corner], "~appear", Formula(Each, "a != N")),
    (&[Corner, Edge], "arrow largest|large", Formula(Aimed, "all[a > @]")),
    (&[Corner, Edge], "arrow smallest|small", Formula(Aimed, "all[a < @]")),
    (&[Corner], "diagonal|opposite|pair same_sum|sum_same", Formula(Whole, "a + d == b + c")),
    (&[Corner], "diagonal|opposite|pair same_differ|differ_same", Formula(Whole, "abs(a - d) == abs(b - c)")),
    (&[Corner], "battenb*|checker*|chequer*|chess* odd|battenb*", Formula(Whole, "odd(a + b) and odd(a + c) and even(a + d)")),
    (&[Corner], "increase clockwise !counter*|anticlockwise|~clockwise", Formula(Whole, "sum(a < b, b < d, d < c, c < a) == 3")),
    (&[Corner], "increase counter*|anticlockwise|~clockwise", Formula(Whole, "sum(a < b, b < d, d < c, c < a) == 1")),
    (&[Cage], "2_digit_digit product bottom", Formula(Whole, "a * b == 10 * c + d")),
    (&[Cage], "round*", Formula(Whole, "10 * a + b >= n - 5 and 10 * a + b < n + 5")),

    (&[Beside], "x_sum|first_x|first_n|how_many sum !odd|even", Named(Kind::XSum)),
    (&[Beside], "skyscraper|building|visible !sum", Named(Kind::Skyscraper)),
    (&[Beside], "numbered_room|nth|xth|where|position first|numbered|nearest !sum", Named(Kind::NumberedRoom)),
    (&[Beside], "sandwich*|between sum", Named(Kind::Sandwich)),
    (&[Beside], "frame|first_3|3_digit|3_cell|nearest_3|first_region sum", Named(Kind::FrameSum)),
    (&[Beside], "appear first_3|3_cell|nearest_3|first_region", Named(Kind::OutsideDigits)),
    (&[Beside], "~appear first_3|3_cell|nearest_3", Formula(First(3), "all[_ != N]")),
    (&[Beside], "arrow increase", Formula(First(3), RISING)),
    (&[Beside], "adjacent_# sum", Formula(Along, "a != # or sum(cells) == n + #")),
    (&[Beside], "adjacent_# !sum", Formula(Along, "a != # or any[@ == N]")),
    (&[Beside], "adjacent|sandwich* even", Formula(Along, "a != N or count[even(@)] == 2")),
    (&[Beside], "adjacent|sandwich* odd", Formula(Along, "a != N or count[odd(@)] == 2")),
    (&[Beside], "adjacent pair|each_other", Formula(Along, "a != N or any[@ == M]")),
    (&[Slanted], "sum|little_killer", Named(Kind::LittleKiller)),

    (&[InCell], "far|distance|away digit_#|#_in|search_#", Formula(Pointed, "b == #")),
    (&[InCell], "step|away|nth sum_#|n_#", Formula(Pointed, "a + b == #")),
    (&[InCell], "step|away|nth same_digit", Formula(Pointed, "a == b")),
    (&[InCell], "counting|how_many circle", Named(Kind::CountingCircles)),
    (CELLS, "index*|which_column|position|where column", Named(Kind::ColumnIndexer)),
    (CELLS, "index*|which_row row", Named(Kind::RowIndexer)),
    (MARKED, "fortress|large adjacent|fortress !sum|differ|least", Named(Kind::Maximum)),
    (MARKED, "small adjacent !sum|differ|least", Named(Kind::Minimum)),
    (MARKED, "sum adjacent", Formula(Around, "sum(cells) == 2 * a")),
    (MARKED, "mean adjacent", Formula(Around, "sum(cells) == a * $")),
    (MARKED, "adjacent consecutive at_least_1", Formula(Around, "any[abs(a - @) == 1]")),
    (MARKED, "adjacent at_least_1 #_large|differ_#", Formula(Around, "any[abs(a - @) == #]")),
    (MARKED, "adjacent ~consecutive", Formula(Around, "all[abs(a - @) != 1]")),
    (MARKED, "adjacent repeat", Formula(Around, "distinct < $")),
    (MARKED, "adjacent|around|surrounding odd even", Formula(Around, "all[odd(a + @)]")),
    (MARKED, "adjacent how_many odd", Formula(Around, "a == count[odd(@)]")),
    (MARKED, "adjacent how_many even", Formula(Around, "a == count[even(@)]")),
    (MARKED, "adjacent how_many small", Formula(Around, "a == count[@ < a]")),
    (MARKED, "adjacent how_many large", Formula(Around, "a == count[@ > a]")),
    (CELLS, "odd !even|sum|product|adjacent|how_many", Named(Kind::Odd)),
    (CELLS, "even !odd|sum|product|adjacent|how_many", Named(Kind::Even)),
    (CELLS, "prime !sum|product|adjacent|1", Fixed(Kind::PencilMarks, "2357")),
    (MARKED, "appear|given|digit !sum|product|differ|adjacent", Listed),
    (&[InCell, Marks], "candidate|option|possib*|pencil*|1_given|1_digit|1_small", Named(Kind::PencilMarks)),

    (&[Cage, Edge, Corner, Line], "sum", Partly(Kind::SumCage)),
    (SETS, "~repeat|distinct|once", Distinct),

    (&[Grid], "knight|antiknight|~knight ~same|~repeat|~appear|distinct|antiknight|~knight !consecutive", Named(Kind::AntiKnight)),
    (&[Grid], "king|antiking|~king ~same|~repeat|~appear|distinct|antiking|~king !consecutive", Named(Kind::AntiKing)),
    (&[Grid], "~same|same ~adjacent_diagonal|diagonal_adjacent|~diagonal_adjacent", Named(Kind::AntiKing)),
    (&[Grid], "disjoint|same_position|relative_position|~same_position region|disjoint", Named(Kind::DisjointGroups)),
    (&[Grid], "~consecutive|~adjacent consecutive|~consecutive !diagonal|knight|3", Named(Kind::NonConsecutive)),
    (&[Grid], "~consecutive|~adjacent consecutive|~consecutive diagonal|~diagonal", Formula(Anywhere(TIPS), "abs(a - b) != 1")),
    (&[Grid], "~consecutive knight", Formula(Anywhere(LEAPS), "abs(a - b) != 1")),
    (&[Grid], "adjacent|~adjacent ~sum_5_or_10|~sum_10_or_5", Named(Kind::AllXv)),
    (&[Grid], "adjacent|~adjacent ~sum_#", Named(Kind::BarredSums)),
    (&[Grid], "adjacent|~adjacent ~differ_#", Named(Kind::BarredDifferences)),
    (&[Grid], "adjacent differ_at_least_#", Formula(Anywhere(SIDES), "abs(a - b) >= #")),
    (&[Grid], "adjacent ~sum_large_than_#|sum_at_most_#", Formula(Anywhere(SIDES), "a + b <= #")),
    (&[Grid], "diagonal main|long|given|both|major ~repeat|once|appear", Diagonals),
    (&[Grid], "windoku", Windows),
    (&[Grid], "2x2 entropy|low|123", Named(Kind::GlobalEntropy)),
    (&[Grid], "2x2 modul*|147|1_4_7", Named(Kind::GlobalModulo)),
    (&[Grid], "2x2|~2x2 odd|~odd even|~even", Formula(Anywhere(&[SQUARE]), "any[odd(a + @)]")),
    (&[Grid], "~3 odd|~odd|parity|~parity", Formula(Anywhere(THREES), "odd(a + b) or odd(b + c)")),
];

/// What a clue's number may be, each with the word that names it and a cue.
#[rustfmt::skip]
pub(super) const MEASURES: &[(&str, &str, &str)] = &[
    ("product", "10_digit", "(product(cells) - product(cells) % 10) / 10"),
    ("product", "1_digit|unit_digit|last_digit|final_digit", "product(cells) % 10"),
    ("sum", "1_digit|unit_digit|last_digit|final_digit", "sum(cells) % 10"),
    ("sum", "largest smallest", "max(cells) + min(cells)"),
    ("differ", "largest smallest", "max(cells) - min(cells)"),
    ("range", "range", "max(cells) - min(cells)"),
    ("sum", "sum_odd|sum_all_odd", "count[_ * odd(_)]"),
    ("sum", "sum_even|sum_all_even", "count[_ * even(_)]"),
    ("odd", "how_many|digit_odd|count", "count[odd(_)]"),
    ("even", "how_many|digit_even|count", "count[even(_)]"),
    ("distinct", "how_many|digit_distinct|count|distinct_digit", "distinct"),
    ("product", "product", "product(cells)"),
    ("mean", "mean", "sum(cells) / $"),
    ("median|middle", "median|middle", "a + b + c - max(cells) - min(cells)"),
    ("differ", "differ", "abs(a - b)"),
    ("ratio|quotient", "ratio|quotient", "max(a, b) / min(a, b)"),
    ("largest|large", "!large_than|#_or_large", "max(cells)"),
    ("smallest|small", "!small_than|#_or_small", "min(cells)"),
    ("sum", "sum", "sum(cells)"),
    ("2_digit_digit", "2_digit_digit", "10 * a + b"),
];

/// How prose compares a measure with a number of its own. `%` is the measure's word, which the first
/// five do without.
#[rustfmt::skip]
pub(super) const COMPARISONS: &[(&str, &str)] = &[
    ("at_least_#|#_or_large|~small_than_#", "{} >= #"),
    ("at_most_#|#_or_small|~large_than_#|~exceed_#", "{} <= #"),
    ("small_than_#|below_#|under_#", "{} < #"),
    ("large_than_#|above_#|over_#", "{} > #"),
    ("multiple_#|divisible_#", "({}) % # == 0"),
    ("%_odd|odd_%", "odd({})"),
    ("%_even|even_%", "even({})"),
    ("%_#|%_same_# !or_#|or_large|or_small", "{} == #"),
];
