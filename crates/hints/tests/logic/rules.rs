//! The reasonings of variants, on puzzles with every kind of rule that can be drawn.

use std::{
    collections::{BTreeSet, HashSet},
    mem::discriminant,
    panic,
    sync::LazyLock,
};

use gridproof_core::{
    board::{Board, Cell, Geometry, Operation, Pen, Sheet},
    rules, setting,
};
use gridproof_hints::{
    Argument, Hint, How, Kind, Level, Path, Puzzle, Reason, Recipe, Step, Target, Technique,
    drawing, generate, history::History, moves, rate, words,
};
use gridproof_testkit::boards::{self, Rng};
use gridproof_variants::{Kind as Rule, Marking, Variant, words::names_of};
use gridproof_words::Language;
use rand::{
    Rng as _,
    seq::{IteratorRandom, SliceRandom},
};

use crate::{referee::Referee, variants::dug, walk};

fn generated(kind: Kind, level: Level, seed: u64) -> Puzzle {
    let target = Target::Level(level);
    let recipe = Recipe {
        kind,
        target,
        seed,
        ..Recipe::default()
    };
    generate::puzzle(recipe, 0).unwrap()
}

/// A rule of that kind at a random place, if the solution keeps to it.
fn drawn(kind: Rule, solution: &Board, rng: &mut Rng) -> Option<Marking> {
    let (shape, side) = (solution.shape(), solution.shape().rows());
    let mut cells = vec![boards::any_cell(shape, rng)];
    for _ in 1..rng.random_range(1..=5) {
        let beside = shape.neighbours(cells[cells.len() - 1]);
        cells.extend(beside.filter(|cell| !cells.contains(cell)).choose(rng));
    }
    let number = rng.random_range(1..=20).to_string();
    let typed = if rng.random() { &number } else { "" };
    let marking = kind.placed(&cells, typed, side).ok()?.pop()?;
    let mut alone = Variant::new(solution.geometry().clone());
    alone.add(marking.clone());
    rules::is_valid(&alone.applied_to(solution)).then_some(marking)
}

/// A puzzle with a few rules of each of the kinds, and no clue to spare.
fn with_rules(side: usize, kinds: &[Rule], each: usize, seed: u64) -> Board {
    let (rng, geometry) = (&mut boards::rng(seed), Geometry::square(side).unwrap());
    let solution = dug(&Board::empty(geometry.clone()), usize::MAX, seed);
    let mut variant = Variant::new(geometry);
    for &kind in kinds {
        let markings = (0..150).filter_map(|_| drawn(kind, &solution, rng));
        markings.take(each).for_each(|it| _ = variant.add(it));
    }
    let solution = variant.applied_to(&solution);
    assert!(rules::is_valid(&solution));
    let mut cells = Vec::from_iter(solution.shape().cells());
    cells.shuffle(rng);
    setting::dig(&solution, cells.into_iter().map(std::iter::once), 0)
}

fn under(markings: impl IntoIterator<Item = Marking>) -> Board {
    let mut variant = Variant::new(Geometry::CLASSIC);
    markings.into_iter().for_each(|it| _ = variant.add(it));
    variant.applied_to(&Board::empty(Geometry::CLASSIC))
}

fn with_diagonals(clues: &str) -> Board {
    let (clues, diagonals) = (
        boards::board(clues),
        [Rule::RisingDiagonal, Rule::FallingDiagonal],
    );
    under(diagonals.map(Marking::switch)).refilled(|cell| clues[cell])
}

/// A line of three sums that bound each other, and an X-sum that needs no other cell's digit.
fn with_sums() -> Board {
    let grid = ["[{},{},{},{},{},{}]"; 6].join(",");
    let rules = r#""xsum":[{"cell":"R1C0","value":"1"}],
        "regionsumline":[{"lines":[["R5C6","R4C6","R3C6","R2C6","R2C5"]]}]"#;
    let read = gridproof_variants::read(&format!(r#"{{"size":6,"grid":[{grid}],{rules}}}"#));
    let clues = boards::board("....../..6.../....6./5....1/31..../...3..");
    read.unwrap().sheet.clues().refilled(|cell| clues[cell])
}

fn windoku() -> Board {
    under([(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| {
        let cells = (0..9).map(|at| Cell::new(top + at / 3, left + at % 3));
        Marking::on(Rule::ExtraRegion, cells.collect())
    }))
}

/// Each path, which has passed the referee.
static PATHS: LazyLock<Vec<Vec<Hint>>> = LazyLock::new(|| {
    let drawable = Vec::from_iter(Rule::ALL.iter().copied().filter(|kind| !kind.is_switch()));
    let of_each = (0..)
        .zip(&drawable)
        .map(|(seed, &kind)| with_rules(6, &[kind], 5, seed));
    let mixes = [
        &[Rule::Whispers, Rule::Difference][..],
        &[Rule::Difference, Rule::Odd, Rule::Even],
        &[Rule::Arrow, Rule::Odd, Rule::KillerCage],
        &[Rule::Renban, Rule::Ratio, Rule::Xv],
    ];
    let mixed = (0..8).map(|seed| with_rules(9, mixes[seed % 4], 7, seed as u64));
    // These few count digits in a unit, have innies of several cells, place a leftover digit, go
    // by the parity or the bounds of sums, or have a hidden set in a diagonal.
    let rare = [
        with_rules(6, &[Rule::Whispers], 6, 2),
        with_rules(6, &[Rule::Difference], 6, 0),
        with_rules(6, &[Rule::KillerCage, Rule::Odd, Rule::Even], 6, 18),
        generated(Kind::Jigsaw, Level::Hard, 6).board,
        dug(&windoku(), 0, 27),
        with_sums(),
        with_rules(6, &[Rule::Arrow, Rule::Odd, Rule::Even], 6, 27),
        with_diagonals(
            ".64.7..../...2...../.....35.7/..961..5./..7...9../.5..327../9.23...../.....4.../....9.62.",
        ),
    ];
    let kinds = [Kind::Killer, Kind::Jigsaw, Kind::Diagonal];
    let made = kinds.map(|kind| generated(kind, Level::Hard, 1).board);
    let switched = under([Marking::switch(Rule::AntiKnight)]);
    let dug = [windoku(), windoku(), switched]
        .into_iter()
        .zip(0..)
        .map(|(it, seed)| dug(&it, 0, seed));
    let puzzles = of_each.chain(mixed).chain(rare).chain(made).chain(dug);
    puzzles.map(|puzzle| walk(&puzzle)).collect()
});

fn steps() -> impl Iterator<Item = &'static Hint> {
    let is_of_variants = |hint: &&Hint| matches!(hint.step.reason, Reason::Variant(_));
    PATHS.iter().flatten().filter(is_of_variants)
}

#[test]
fn every_reasoning_passes_the_referee() {
    let used = BTreeSet::from_iter(steps().map(|hint| hint.step.technique));
    let mut unused = Vec::from(Technique::ALL);
    unused.retain(|it| !it.is_on_the_scale() && !used.contains(it));
    assert_eq!(unused, [Technique::Forced]);
}

#[test]
fn every_form_of_argument_passes_the_referee() {
    let (mut arguments, mut hows) = (HashSet::new(), HashSet::new());
    for hint in steps() {
        let Reason::Variant(argument) = &hint.step.reason else {
            unreachable!()
        };
        arguments.insert(discriminant(&**argument));
        if let Argument::Fitting { how, .. } = &**argument {
            hows.insert(discriminant(how));
        }
    }
    // Each variant of `Argument`, and of `How`.
    assert_eq!(
        (arguments.len(), hows.len()),
        (8, 13),
        "{arguments:?} {hows:?}"
    );
}

#[test]
fn the_referee_refuses_key_cells_that_are_too_few() {
    let mut tried = 0;
    for hint in steps().filter(|it| it.step.technique == Technique::KeyCells) {
        let mut wrong = hint.clone();
        if let Reason::Variant(argument) = &mut wrong.step.reason
            && let Argument::Fitting {
                how: How::Keys(keys),
                ..
            } = &mut **argument
            && keys.len() > 1
        {
            keys.pop();
            assert!(is_refused(&wrong), "{:?}", hint.step);
            tried += 1;
        }
    }
    assert!(tried > 0);
}

fn is_refused(hint: &Hint) -> bool {
    panic::catch_unwind(panic::AssertUnwindSafe(|| Referee(hint).check())).is_err()
}

#[test]
fn the_referee_refuses_a_step_that_takes_the_right_digit_too() {
    let mut tried = BTreeSet::new();
    for path in PATHS.iter() {
        let placed = Vec::from_iter(path.iter().filter_map(|hint| hint.step.place));
        for hint in path.iter().filter(|it| it.step.place.is_none()) {
            if matches!(hint.step.reason, Reason::Variant(_)) && tried.insert(hint.step.technique) {
                let (mut wrong, cell) = (hint.clone(), hint.step.eliminate[0].cell);
                wrong
                    .step
                    .eliminate
                    .extend(placed.iter().find(|it| it.cell == cell));
                assert!(is_refused(&wrong), "{:?}", wrong.step);
            }
        }
    }
    assert!(tried.len() >= 10, "{tried:?}");
}

#[test]
fn a_step_is_worded_in_each_language_and_names_only_cells_that_are_lit() {
    for hint in steps().step_by(3) {
        let names = Vec::from_iter((0..hint.board.rules().all().len()).map(|it| format!("R{it}")));
        let overlay = drawing::step(hint, &Sheet::new(hint.board.clone()));
        let said =
            Language::ALL.map(|language| language.speaking(|| words::why(&hint.step, &names)));
        assert!(BTreeSet::from_iter(&said).len() >= 3, "{said:?}");
        let cells = said.map(|said| {
            let words = said.split(|symbol: char| !symbol.is_ascii_alphanumeric());
            BTreeSet::from_iter(words.filter_map(|word| word.parse::<Cell>().ok()))
        });
        assert!(cells.iter().all(|named| *named == cells[0]));
        assert!(
            cells[0].iter().all(|&cell| overlay.tint(cell).is_some()),
            "{:?}",
            hint.step
        );
    }
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn a_hard_killer_starts_with_the_rule_of_45_and_is_not_easy() {
    let killer = generated(Kind::Killer, Level::Hard, 1).board;
    let step = Path::new(&killer).unwrap().next().unwrap();
    assert_eq!(step.technique, Technique::InniesAndOuties);
    assert_eq!(step.place.map(|it| it.cell), Some(cells("r9c2")[0]));
    assert_eq!(
        words::why(&step, &names_of(&killer)),
        "The empty cells of column 1 add up to 45. Those of 4 cages or other sums there add up to \
         15 + 11 + 15 + 11 = 52. The difference gives r9c2 = 7."
    );
    assert!(rate(&killer).unwrap().rating.level() > Level::Easy);
}

#[test]
fn a_level_is_that_of_the_hardest_step_and_ends_where_search_begins() {
    let mut levels = BTreeSet::new();
    for path in PATHS.iter().step_by(2) {
        let rated = rate(&path[0].board).unwrap();
        let hardest = path.iter().map(|hint| hint.step.rating).max().unwrap();
        assert_eq!(rated.rating, hardest);
        assert_eq!(
            rated.hardest.as_deref(),
            Some(&path[rated.hardest_number() - 1])
        );
        let is_cut = hardest.level() == Level::Search;
        assert_eq!(
            rated.path.len(),
            if is_cut {
                rated.hardest_number()
            } else {
                path.len()
            }
        );
        levels.insert(hardest.level());
    }
    assert!(
        [Level::Easy, Level::Hard, Level::Search]
            .iter()
            .all(|it| levels.contains(it)),
        "{levels:?}"
    );
}

/// The steps to a digit, where they are several.
fn leads() -> impl Iterator<Item = &'static [Hint]> {
    let with_rules = PATHS
        .iter()
        .filter(|path| !path[0].board.rules().is_empty());
    let leads = with_rules.flat_map(|path| path.split_inclusive(|it| it.step.place.is_some()));
    leads.filter(|lead| lead.len() > 1)
}

#[test]
fn the_step_before_a_digit_is_one_that_the_digit_needs() {
    for lead in leads().step_by(3) {
        let [.., before, last] = lead else {
            unreachable!()
        };
        let mut early = last.clone();
        early.candidates.clone_from(&before.candidates);
        assert!(is_refused(&early), "{:?}", before.step);
    }
}

/// Writes what the step leaves in the cells that it narrows.
fn pencil(sheet: &mut Sheet, hint: &Hint, pen: Pen) {
    for operation in moves::of(hint) {
        let Operation::Narrow(cell, left) = operation else {
            unreachable!()
        };
        sheet.apply(&Operation::Erase(vec![cell]));
        (left.iter()).for_each(|digit| sheet.apply(&Operation::Write(pen, vec![cell], digit)));
    }
}

fn asked(sheet: &Sheet, history: &History) -> Vec<Hint> {
    let path = Path::resume(sheet).unwrap();
    path.without(&history.ruled_out(sheet)).next_lead()
}

fn is_among(step: &Step, hints: &[Hint]) -> bool {
    hints
        .iter()
        .any(|hint| hint.step.eliminate == step.eliminate)
}

#[test]
fn hints_that_are_followed_with_either_pen_lead_to_their_digit_and_never_come_again() {
    for (lead, pen) in leads()
        .step_by(9)
        .zip([Pen::Corner, Pen::Centre].into_iter().cycle())
    {
        let (mut sheet, mut history) = (Sheet::new(lead[0].board.clone()), History::default());
        let lead = asked(&sheet, &history);
        history.plan(lead.clone());
        for (hint, ahead) in lead.iter().zip((0..lead.len()).rev()) {
            assert_eq!(
                (history.next(&sheet), history.steps_after(&hint.step)),
                (Some(hint), ahead)
            );
            if ahead > 0 {
                history.see(sheet.clone(), &hint.step);
                pencil(&mut sheet, hint, pen);
                assert!(!is_among(&hint.step, &asked(&sheet, &history)));
                // Nor after a reload, when the history is gone.
                assert!(!is_among(
                    &hint.step,
                    &asked(&sheet, &History::default())[..1]
                ));
            }
        }
        sheet.apply(&Operation::Restart);
        assert_eq!(history.ruled_out(&sheet), []);
    }
}

#[test]
fn a_digit_noted_in_its_places_follows_a_hint_that_was_given_and_no_other() {
    let is_pointing = |lead: &&[Hint]| lead[0].step.technique == Technique::Pointing;
    let afresh = leads()
        .filter(is_pointing)
        .map(|lead| Sheet::new(lead[0].board.clone()));
    let (mut sheet, step) = afresh
        .map(|sheet| (asked(&sheet, &History::default()).remove(0).step, sheet))
        .find_map(|(step, sheet)| (step.technique == Technique::Pointing).then_some((sheet, step)))
        .unwrap();
    let mut history = History::default();
    history.see(sheet.clone(), &step);
    assert!(is_among(&step, &asked(&sheet, &history)));
    sheet.apply(&Operation::Write(
        Pen::Corner,
        step.cells(),
        step.pattern[0].digit,
    ));
    assert!(!is_among(&step, &asked(&sheet, &history)));
    assert!(is_among(&step, &asked(&sheet, &History::default())));
}
