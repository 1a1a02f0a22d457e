//! The words in which a rule may be said. Any other might be a condition, a qualifier or an aside.
//!
//! Lists are of phrases as [`Passage::find`](super::wording::Passage::find) reads them, in the words
//! that `wording` leaves. `$` is the highest digit.

use super::{
    look::{
        Figure::{self, *},
        Look,
    },
    passages::{COLOURS, nouns, sign},
    wording::Sentence,
};
use crate::text::is_among;

/// A long explanation has the odd word that no list foresees, and a short statement has none.
const WORDS_FOR_AN_UNKNOWN: usize = 8;

/// These change a rule that they are no part of, as a number does.
const TWISTS: &str = "if when whenever unless except until only assuming otherwise not some most \
    few half almost nearly roughly approximately usually sometime often like unlike would were was \
    instead rather ignoring excluding including included after modulo mod base odd even prime \
    square sum product differ mean largest smallest multiple factor double twice plus minus \
    negative least first second last middle horizontal vertical length wrap wrapping skip split \
    reversed another backward small large halved doubled squared ignore ignored gap exempt break \
    broken rounded far above below fall end left right diagonal whose outside around";

/// These go with any rule.
const NEUTRAL: &str = "digit cell grid sudoku puzzle rule constraint clue normal standard regular \
    classic appl* note addition* however so thus therefore then and as at by for from in inside \
    into on within along across with which they them themselve itself we you your each every all \
    both given appear* may can might s such ie because since place* put write written show* \
    indicat* tell give giving get mean_* represent* denot* specif* read* form* make made compos* \
    compris* consist* follow* obey satisf* correspond* respective* particular repeat distinct once \
    somewhere anywhere mark* label* attached drawn called need possible use* solver determin* \
    deduce* 1_$ 1_through_$ in_order some_order other_rule other_sudoku other_constraint \
    if_allowed if_permitted as_long_as allow* permit* or_may some_*_in_grid some_*_*_appear \
    each_other provided know if_digit if_cell if_2_digit if_2_cell if_2_adjacent if_they_follow \
    can_only_repeat";

/// These tell where a drawing lies.
#[rustfmt::skip]
const OF_FIGURES: &[(&[Figure], &str)] = &[
    (&[Line, Bulbed, Ended, Arrow], "line thermo through pass* connected joined lying lie \
        along_length entire whole"),
    (&[Bulbed], "bulb tip end round circle start* beginning away toward move moving other_end \
        circular"),
    (&[Ended], "circle end endpoint diamond 2_circle 2_end 2_diamond either_end between_2_digit \
        2_shape"),
    (&[Arrow], "circle pill bulb tip shaft head adjacent 2_digit_digit left_right or_top_bottom"),
    (&[Cage], "region area corner top_left upper_left small_digit small_clue dotted dashed \
        outlined sum_given given_sum if_given where_given small_corner outline"),
    (&[Patch], "background square"),
    (&[InCell, Edge, Corner, Beside], "if when where wherever whenever sign symbol small_digit \
        small_circle"),
    (&[Edge], "pair adjacent orthogonal* between separat* join* connect* link* 2_cell 2_digit \
        2_*_cell 2_*_digit 2_adjacent 2_orthogonal* either_side both_side border edge shar* \
        straddl* 1_digit 1_cell 1_2_cell other neither 1_double 1_twice 1_half n"),
    (&[Corner], "4 2_pair pair surround* around adjacent intersection corner 2x2 square between \
        at_least_once direction look 1_4_cell"),
    (&[Beside], "row_or_column column_or_row row column direction start* side edge seen see look* \
        view* count_from counting_from inward away adjacent_clue outside nearest closest"),
    (&[Slanted], "direction arrow point* sum_given"),
    (&[Marks], "center centre small_digit only"),
    (&[Grid], "2_cell 2_digit pair apart away separat* orthogonal* 1_another row_or_column \
        horizontal_or_vertical horizontally_or_vertically shar* edge side adjacent"),
];

/// These explain a rule whose cue has one of the first phrases.
#[rustfmt::skip]
const OF_CUES: &[(&str, &str)] = &[
    ("sum product", "together amount result* obtain*"),
    ("product", "x"),
    ("renban consecutive ~consecutive", "set order sequence run string range group serie differ_1 \
        repeat_or_consecutive including_circle including_end"),
    ("nabner", "2_digit adjacent regardless position"),
    ("whisper differ", "german dutch whisper adjacent connected differ pair between absolute \
        2_adjacent 2_digit"),
    ("ratio double", "1_2 2_1 ratio double twice half 1_x 1_n x"),
    ("increase", "toward thermo order size sequence but consecutive 3_digit previous"),
    ("decrease in_order", "either_increase increase_or_decrease"),
    ("slow", "but same increase_or_stay or_stay or_remain"),
    ("between", "large small than 2_circle"),
    ("palindrome", "same forward backward sequence direction either_end either_direction way \
        reverse or"),
    ("zipper", "center centre middle central pair same opposite 2_digit"),
    ("region_sum", "3x3 border divid* segment section part split* large_than_1 n visit* \
        individual"),
    ("entropic modular", "3_cell 3_digit 3_adjacent 3_consecutive 3_sequential 3_successive \
        3_contiguous set group run 1_digit 1_from 1_each in_row"),
    ("entropic 2x2", "1_low 1_medium 1_middle 1_high low medium middle high 456 789 1_2_3 4_5_6 \
        7_8_9 1_3 4_6 7_9"),
    ("modular 2x2", "258 369 2_5_8 3_6_9 modulo_3 divided_3"),
    ("alternat*", "between"),
    ("same_parity", "either or 3_odd 3_even only parity"),
    ("3_adjacent", "set group 3_digit but 3_consecutive"),
    ("clone", "same exact relative location color rotat* reflect*"),
    ("same_position same_set", "2_matching 2_shape 2_cage 2_region matching same"),
    ("killer", "sum"),
    ("once", "1_each 1_time 3x3 connected_diagonal"),
    ("sum_even", "same"),
    ("all_but_1", "left_out"),
    ("round*", "2_digit_digit nearest_10 result 5_round"),
    ("bottom", "2_digit 2_cell top_2"),
    ("2_digit_digit round*", "left_right top_bottom or_top"),
    ("1_off", "either correct actual true real go* than"),
    ("largest smallest", "uniquely among but only including_largest including_smallest point*"),
    ("arrow", "circle point* direction"),
    ("inequality", "point* toward than open end"),
    ("x_sum", "first x n including include position nearest closest adjacent continuing"),
    ("skyscraper", "height tall* short* block* hide* hidden obscur* behind front how_many count* \
        symboliz* straight_line large small 1 $ before when"),
    ("numbered_room", "x n position"),
    ("sandwich*", "1_and_$ $_and_1 ~including crust lie lying located"),
    ("first_3", "nearest closest"),
    ("adjacent", "orthogonal* direct 2_direct 4_orthogonal* 4_digit either_order at_least_1_repeat \
        among"),
    ("around", "4"),
    ("far step", "arrow direction point* n sum"),
    ("fortress", "than unshaded orthogonal*"),
    ("large small", "than"),
    ("how_many", "count* exact"),
    ("knight king", "chess move single 1_knight 1_king"),
    ("king", "diagonal"),
    ("disjoint", "group set 3x3 2_region same relative position"),
    ("diagonal", "2_main 2_long 2_diagonal corner 2_pair same sum"),
    ("2x2", "square area block region group at_least_1 1_digit 1_from set"),
    ("candidate", "only 1"),
    ("given", "# or circle square"),
    ("arithmetic", "progression sequence"),
    ("mean", "arithmetic"),
    ("~3", "or_large consecutive or even odd row"),
    ("at_least_1", "2_small or_2 or_in other another than"),
    ("quadruple", "twice at_least large_than_once many time"),
];

/// How a sentence stands to a rule, from best to worst.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Fit {
    Plain,
    /// It has too many unknown words to be taken on trust.
    Unclear,
    Twisted,
}

/// The phrases of one rule, for one look.
pub(super) struct Vocabulary(String);

impl Vocabulary {
    pub(super) fn new(cue: &str, look: &Look, side: usize) -> Self {
        let terms = cue.split(' ').filter(|term| !term.starts_with('!'));
        let own = Vec::from_iter(terms.flat_map(|term| term.split('|'))).join(" ");
        let sign = sign(look).unwrap_or_default();
        let mut lists = vec![NEUTRAL, COLOURS, nouns(look), &sign, &own];
        let of_figure = OF_FIGURES.iter().filter(|it| it.0.contains(&look.figure));
        let of_cue = (OF_CUES.iter()).filter(|it| it.0.split(' ').any(|key| is_among(key, &own)));
        lists.extend(of_figure.map(|it| it.1).chain(of_cue.map(|it| it.1)));
        Self(lists.join(" ").replace('$', &side.to_string()))
    }

    pub(super) fn fit(&self, sentence: &Sentence) -> Fit {
        let strays = sentence.strays(&Vec::from_iter(self.0.split_whitespace()));
        // A longer number is the digits of an example.
        let is_twist = |word: &&str| is_among(word, TWISTS) || matches!(word.parse(), Ok(0..100u8));
        if strays.iter().any(is_twist) {
            Fit::Twisted
        } else if strays.len() * WORDS_FOR_AN_UNKNOWN > sentence.words.len() {
            Fit::Unclear
        } else {
            Fit::Plain
        }
    }
}
