//! The kinds that f-puzzles itself lacks: on seeded puzzles against the plain checker, in links, in
//! exports and at their limits.

use gridproof_core::{
    board::{Board, Cell, Geometry, Sheet},
    limit,
    link::{self, Link},
    rules,
};
use gridproof_variants::{Kind, Marking, Refusal, Variant, read, read_own_link, words, write};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::{
    board, cells, fuzz, meanings,
    plain::At,
    plain_kinds::{self, EXPRESSIONS, Rule},
    puzzle, random,
};

pub const KEYS: &str = "sumcage lookandsay weightedsum doublearrow xsum skyscraper numberedroom \
    framesum outsidedigits regiontotalline sumline zipperline slowthermometer nabner samedifference \
    sequenceline lockout entropicline modularline parityline groupline greaterthan barreddifferences \
    barredratios barredsums samevalues equalsums countingcircles rowindexer columnindexer boxindexer \
    globalentropy globalmodulo globalgroups dutchflatmates expression table automaton anyof";
/// Those that the add-ons to f-puzzles have.
const SHARED: &str = "doublearrow xsum skyscraper zipperline slowthermometer nabner lockout \
    entropicline modularline rowindexer columnindexer boxindexer";
const OUTSIDE: &str = "xsum skyscraper numberedroom framesum outsidedigits";

fn is_among(key: &str, keys: &str) -> bool {
    keys.split_whitespace().any(|other| other == key)
}

fn any_rule(key: &'static str, side: i32, random: &mut Pcg64) -> Rule {
    let length = random.random_range(3..=4);
    let (path, other) = (
        random::walk(side, length, random),
        random::walk(side, length, random),
    );
    let [digit, second, small] =
        [1..=side, 1..=side, 2..=3].map(|range| random.random_range(range));
    let (sum, maybe) = (digit + second + small, random.random_bool(0.4));
    let groups = vec![
        0b0101,
        ((1 << side) - 1) & !0b0101 & !(i32::from(maybe) << 1),
    ];
    let rule = |cells: &[At], lines: &[&[At]], numbers: &[i32]| Rule {
        key,
        cells: cells.to_vec(),
        lines: lines.iter().map(|line| line.to_vec()).collect(),
        numbers: numbers.to_vec(),
        ..Rule::default()
    };
    let closed = [&path[..], &path[..usize::from(maybe)]].concat();
    match key {
        _ if is_among(key, OUTSIDE) => {
            let along = (0..side).map(|far| if maybe { side - 1 - far } else { far });
            let cells = Vec::from_iter(along.map(|far| {
                if small == 2 {
                    (second - 1, far)
                } else {
                    (far, second - 1)
                }
            }));
            let number = match key {
                "xsum" | "framesum" => sum,
                "skyscraper" => small,
                _ => digit,
            };
            rule(&cells, &[], &[number])
        }
        "sumcage" => rule(&path, &[], &[sum]),
        "lookandsay" => rule(
            &path,
            &[],
            &[small - 2, digit, 1, second][..if maybe { 4 } else { 2 }],
        ),
        "weightedsum" => rule(&path[..3], &[], &[digit - 3, small, -2, 1]),
        "countingcircles" => rule(&path, &[], &[]),
        "rowindexer" | "columnindexer" | "boxindexer" => rule(&path[..2], &[], &[]),
        "greaterthan" => {
            let (row, column) = (path[0].0, path[0].1.max(1));
            rule(
                &[
                    (row, column - i32::from(maybe)),
                    (row, column - i32::from(!maybe)),
                ],
                &[],
                &[],
            )
        }
        "barreddifferences" | "barredratios" => rule(
            &[],
            &[],
            &[side - small + 1, side - 1][..small as usize - 1],
        ),
        "barredsums" => rule(&[], &[], &[small + 1]),
        "globalentropy" | "globalmodulo" | "dutchflatmates" => rule(&[], &[], &[]),
        "globalgroups" => rule(
            &[],
            &[],
            &[0b1010101 & ((1 << side) - 1), 0b0101010 & ((1 << side) - 1)],
        ),
        "samevalues" => rule(
            &[],
            &[&path[..small as usize - 1], &other[..small as usize - 1]],
            &[],
        ),
        "equalsums" => rule(
            &[],
            &[&path[..2], &other[1..], &path[1..]][..small as usize],
            &[],
        ),
        "regiontotalline" => rule(&[], &[&[&path[..2], &other[..2], &path[2..]].concat()], &[]),
        "sumline" => rule(
            &[],
            &[&closed],
            &[side + small - 2][..usize::from(side != 9)],
        ),
        "lockout" => rule(&[], &[&path], &[small - 1][..usize::from(maybe)]),
        "modularline" => rule(&[], &[&path], &[small * 2 - 2][..usize::from(maybe)]),
        "groupline" => rule(&[], &[&closed], &groups),
        "nabner" | "entropicline" | "parityline" | "samedifference" => rule(&[], &[&closed], &[]),
        "table" => {
            let width = random.random_range(1..=3);
            let rows = Vec::from_iter(
                (0..width * side.pow(width as u32) / 2).map(|_| random.random_range(1..=side)),
            );
            let rows = &rows[..rows.len() / width as usize * width as usize];
            rule(
                &[],
                &[&path[..width as usize], &other[..width as usize]],
                rows,
            )
        }
        "automaton" => {
            let steps = (0..6).flat_map(|at| {
                [
                    at / 2,
                    random.random_range(1..1 << side),
                    random.random_range(0..3),
                ]
            });
            rule(
                &[],
                &[&closed],
                &Vec::from_iter(steps.chain([small - 1, 0, 0])),
            )
        }
        "expression" => {
            let expression = random.random_range(0..EXPRESSIONS.len());
            let cells = random::walk(side, EXPRESSIONS[expression].1 as i32, random);
            Rule {
                expression,
                ..rule(&cells, &[], &[side + 2 - small])
            }
        }
        "anyof" => {
            let is_local = |key: &&str| *key != "anyof" && !Kind::from_id(key).unwrap().is_switch();
            let keys = Vec::from_iter(KEYS.split_whitespace().filter(is_local));
            let mut option = |count| {
                Vec::from_iter(
                    (0..count).map(|_| any_rule(keys.choose(random).unwrap(), side, random)),
                )
            };
            Rule {
                options: vec![option(1), option(small - 1)],
                ..rule(&[], &[], &[])
            }
        }
        _ => rule(&[], &[&path], &[]),
    }
}

fn marking(rule: &Rule, side: usize) -> Marking {
    let cells = |cells: &Vec<At>| {
        Vec::from_iter(
            cells
                .iter()
                .map(|at| Cell::new(at.0 as usize, at.1 as usize)),
        )
    };
    let (kind, numbers) = (
        Kind::from_id(rule.key).unwrap(),
        rule.numbers.iter().map(|&number| number as u32),
    );
    match (rule.key, &rule.cells[..]) {
        (_, [first, second, ..]) if is_among(rule.key, OUTSIDE) => {
            Marking::beside(kind, (2 * first.0 - second.0, 2 * first.1 - second.1), side)
                .with(numbers)
        }
        ("weightedsum", _) => {
            let terms = cells(&rule.cells)
                .into_iter()
                .zip(rule.numbers[1..].iter().copied());
            Marking::weighted_sum(&Vec::from_iter(terms), rule.numbers[0])
        }
        ("expression", _) => {
            Marking::expression(cells(&rule.cells), EXPRESSIONS[rule.expression].0).with(numbers)
        }
        ("anyof", _) => {
            let option = |rules: &Vec<Rule>| rules.iter().map(|rule| marking(rule, side)).collect();
            Marking::any_of(rule.options.iter().map(option).collect())
        }
        (_, []) => Marking::along(kind, rule.lines.iter().map(cells).collect()).with(numbers),
        _ => Marking::on(kind, cells(&rule.cells)).with(numbers),
    }
}

fn with_rule(geometry: &Geometry, marking: Marking) -> Result<Board, Refusal> {
    let mut variant = Variant::new(geometry.clone());
    assert!(marking.is_sound(variant.side()), "{marking:?}");
    variant.add(marking);
    variant.check_limits()?;
    Ok(variant.applied_to(&Board::empty(geometry.clone())))
}

fn any_board(key: &'static str, side: usize, random: &mut Pcg64) -> Board {
    let marking = marking(&any_rule(key, side as i32, random), side);
    with_rule(&Geometry::square(side).unwrap(), marking).unwrap()
}

#[test]
fn each_kind_keeps_just_the_grids_that_a_plain_checker_keeps() {
    let mut random = Pcg64::seed_from_u64(4);
    for key in KEYS.split_whitespace() {
        let (mut kept, mut refused) = (0, 0);
        for (round, side) in [4, 6, 6, 9, 6, 10].into_iter().cycle().take(16).enumerate() {
            let mut puzzle = puzzle(side, json!({}));
            if round % 5 == 1 {
                random::make_irregular(&mut puzzle);
            }
            let rule = any_rule(key, side as i32, &mut random);
            let empty = with_rule(board(&puzzle).geometry(), marking(&rule, side)).unwrap();
            let holds = |grid: &_| plain_kinds::holds(&rule, &puzzle, grid);
            let counts = meanings::compare_with(&empty, &puzzle, &holds, &mut random);
            (kept, refused) = (kept + counts.0, refused + counts.1);
        }
        assert!(
            kept > 0 && refused > 0,
            "{key}: {kept} kept, {refused} refused"
        );
    }
}

#[test]
fn a_link_carries_each_kind_and_an_export_keeps_or_refuses_it() {
    let mut random = Pcg64::seed_from_u64(5);
    for key in KEYS.split_whitespace() {
        for _ in 0..4 {
            let sheet = Sheet::new(any_board(key, 9, &mut random));
            let linked = read_own_link(&link::write(&sheet), &|_| None);
            assert!(linked == Ok(Link::Whole(sheet.clone())), "{key}");
            let is_usual = match sheet.clues().rules().stored()[0].numbers[..] {
                [_] => !is_among(key, "lockout modularline"),
                _ => true,
            };
            let exported = write::json(&sheet, None).map(|text| read(&text).unwrap().sheet);
            match is_among(key, SHARED) && is_usual {
                true => assert!(exported == Ok(sheet), "{key}"),
                false => assert_eq!(exported, Err(Refusal::OtherMeaning(key.into()))),
            }
        }
        // Under one of our keys, another program's add-on may mean anything.
        let foreign = read(&puzzle(9, json!({key: true})).to_string());
        assert_eq!(
            foreign != Err(Refusal::UnknownRules(vec![key.into()])),
            is_among(key, SHARED)
        );
    }
}

#[test]
fn only_an_add_on_s_own_shapes_are_taken_for_its_rules() {
    let with_circle = |circle| {
        let line = json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]);
        board(puzzle(
            9,
            json!({"doublearrow": line, "line": line, "circle": [circle]}),
        ))
    };
    assert!(
        !with_circle(json!({"cells": ["R1C3"], "fromConstraint": "Double Arrow"})).is_partly_read()
    );
    assert!(
        with_circle(json!({"cells": ["R1C2"], "fromConstraint": "Double Arrow"})).is_partly_read()
    );
    assert!(with_circle(json!({"cells": ["R1C3"]})).is_partly_read());
}

#[test]
fn damaged_rules_in_our_links_are_read_or_refused() {
    let mut random = Pcg64::seed_from_u64(6);
    let (keys, mut read_count) = (Vec::from_iter(KEYS.split_whitespace()), 0);
    for _ in 0..1500 {
        let whole = any_board(keys.choose(&mut random).unwrap(), 4, &mut random);
        let rule = fuzz::mutate(&whole.rules().stored()[0].to_string(), &mut random);
        let rule: String = form_urlencoded::byte_serialize(rule.as_bytes()).collect();
        let text = format!("b=1.../..../..../....&x=2x2&g={rule}&v=3");
        let used = std::panic::catch_unwind(|| {
            let Ok(Link::Whole(sheet)) = read_own_link(&text, &|_| None) else {
                return 0;
            };
            let variant = Variant::of(sheet.clues()).unwrap();
            variant.drawing(&Vec::from_iter(
                rules::breaches(sheet.clues())
                    .iter()
                    .map(|breach| breach.rule),
            ));
            gridproof_core::solve::count(sheet.clues(), 2);
            words::legend(&variant)
                .len()
                .min(words::names_of(sheet.clues()).len())
        });
        read_count += used.expect(&text);
    }
    assert!((200..1400).contains(&read_count), "{read_count}");
}

#[test]
fn general_rules_past_their_limits_are_refused() {
    let classic = Geometry::CLASSIC;
    let row = Vec::from_iter(classic.shape().cells().take(30));
    // To find two odd digits 20 cells apart, it must remember which of the last 20 were odd.
    let count_down = (1..20).flat_map(|state| [state, 0x1ff, state + 1]);
    let steps = [
        0, 0x1ff, 0, 0, 0x155, 1, 20, 0x155, 21, 21, 0x1ff, 21, 21, 0, 0,
    ]
    .into_iter()
    .chain(count_down);
    let line = classic.shape().cells().collect();
    let automaton = Marking::along(Kind::Automaton, vec![line]).with(steps);
    assert_eq!(
        with_rule(&classic, automaton),
        Err(Refusal::RulesTooLarge("automaton"))
    );
    assert!(!Marking::table(vec![row[..7].to_vec()], 9, |_| true).is_sound(9));
    assert!(!Marking::table(vec![row[..5].to_vec()], 9, |_| true).is_sound(9));
    let odd = Marking::on(Kind::Odd, cells("r1c1"));
    assert!(!Marking::any_of(vec![vec![odd.clone()]; 257]).is_sound(9));
    assert!(!Marking::any_of(vec![vec![Marking::any_of(vec![vec![odd]])]]).is_sound(9));

    let mut variant = Variant::new(classic);
    for cells in row.windows(6) {
        variant.add(Marking::expression(
            cells.to_vec(),
            "a + b + c == d + e + f",
        ));
    }
    assert_eq!(
        variant.check_limits(),
        Err(Refusal::RulesTooLarge("expression"))
    );
}

#[test]
fn a_limit_stops_the_building_of_rules() {
    let formulas = (1..9).map(|n| format!("g=expression.1112131415..{n}..max(cells)%3D%3Dn"));
    let formulas = Vec::from_iter(formulas).join("&");
    for rules in [
        &formulas,
        "g=sumline..111213141516171819292827262524232221.30",
    ] {
        let link = format!("b={}&{rules}&v=3", ["........."; 9].join("/"));
        let read = || read_own_link(&link, &|_| None);
        assert!(matches!(read(), Ok(Link::Whole(_))));
        assert_eq!(limit::within_work(50, read), Err(Refusal::OutOfTime));
    }
}

#[test]
fn a_sum_line_that_is_a_loop_may_be_one_of_several_choices() {
    let round = ".SumLine~5~R1C1~R1C2~R2C3~R3C2~LOOP";
    let count = |tokens: &str| {
        gridproof_core::solve::count(&board(format!(".Shape~4x4{tokens}")), 1000).count
    };
    assert!((1..288).contains(&count(round)));
    assert_eq!(
        count(&format!(".Or{round}.Cage~1~R4C1~R4C2.End")),
        count(round)
    );
}

#[test]
fn each_offered_kind_has_a_picture_of_its_own() {
    let offered = Kind::ALL.iter().filter(|kind| kind.is_offered());
    let pictures = Vec::from_iter(offered.map(|kind| (kind, kind.picture())));
    for (at, (kind, picture)) in pictures.iter().enumerate() {
        assert!(
            picture.matches("<g class").count() > 1,
            "{kind:?} shows only the grid"
        );
        assert!(
            pictures[..at].iter().all(|other| other.1 != *picture),
            "{kind:?}"
        );
    }
}

#[test]
fn several_areas_are_parted_where_the_selection_jumps_or_by_their_size() {
    let areas = |typed| {
        Kind::EqualSums
            .placed(&cells("r1c1 r1c2 r1c3 r3c1"), typed, 9)
            .unwrap()
            .remove(0)
            .lines
    };
    assert_eq!(areas(""), [cells("r1c1 r1c2 r1c3"), cells("r3c1")]);
    assert_eq!(areas("2"), [cells("r1c1 r1c2"), cells("r1c3 r3c1")]);
    assert!(
        Kind::SameValues
            .placed(&cells("r1c1 r1c2 r3c1"), "", 9)
            .is_err()
    );
    let line = Kind::ModularLine
        .placed(&cells("r1c1 r1c2"), "4", 9)
        .unwrap()
        .remove(0);
    assert!(line.numbers_typed("9", 9).is_ok() && line.numbers_typed("10", 9).is_err());
}
