//! Proofs and hints on variants and large boards: how soon they come, and what they leave open.
//!
//! Every core and every hint is checked, and a wrong one stops the run.

use gridproof_bench::{
    PLACE,
    boards::{self, Rng},
    cpu_seconds,
    figures::{print_table, quantile, rounded},
    read, timed,
};
use gridproof_core::{
    board::{Board, Sheet},
    rules,
    solve::{self, Search},
    verdict::Status,
};
use gridproof_hints::{Kind, Path, Recipe, Target, Technique, generate};
use gridproof_proof::{Core, Explanation, Part};
use gridproof_variants::Variant;
use rand::seq::{IndexedRandom, IteratorRandom};

/// A board whose verdict takes more work than this is the solver's to measure, and is left out.
const VERDICT_BUDGET: u64 = 20_000_000;
const SLIPS_TRIED: usize = 30;

fn variants(name: &str, field: &str) -> Vec<Board> {
    let puzzle = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).expect("a case");
        let text = (case[field].as_str()).map_or_else(|| case[field].to_string(), String::from);
        Some(gridproof_variants::read(&text).ok()?.sheet.clues().clone())
    };
    let lines = read(&format!("variants/{name}.jsonl"));
    lines.lines().filter_map(puzzle).collect()
}

fn large(name: &str) -> Vec<Board> {
    let lines = read(&format!("data/{name}.txt"));
    (lines.lines().map(|line| line.parse().expect("notation"))).collect()
}

fn status(board: &Board) -> Option<Status> {
    let check = Search::new(board).budget(VERDICT_BUDGET).check(2);
    (!check.is_stopped()).then_some(check.status)
}

/// A clue gets a digit that repeats nothing, or a rule a number that is off by one or two.
fn mistyped(puzzle: &Board, rng: &mut Rng) -> Option<Board> {
    let mut variant = Variant::of(puzzle).expect("a square");
    let numbered = variant.markings().iter().enumerate();
    let numbered: Vec<_> =
        (numbered.filter_map(|(place, marking)| Some((place, marking.number()?)))).collect();
    let chosen = (0..puzzle.clue_count() + numbered.len()).choose(rng)?;
    if let Some((cell, digit)) = puzzle.clues().nth(chosen) {
        let other = puzzle.candidates(cell).without(digit).iter().choose(rng)?;
        return Some(puzzle.with(cell, Some(other)));
    }
    let (place, number) = numbered[chosen - puzzle.clue_count()];
    let marking = &variant.markings()[place];
    let typed = number
        .checked_add_signed(*[-2, -1, 1, 2].choose(rng)?)?
        .to_string();
    let mut numbers = marking.numbers.clone();
    numbers[0] = *marking.kind.numbers(&typed, variant.side()).ok()?.first()?;
    variant.set_numbers(place, numbers);
    Some(variant.applied_to(puzzle))
}

/// Up to `each` slips of every puzzle that leave it no solution, though they break no rule.
fn broken(puzzles: &[Board], each: usize, rng: &mut Rng) -> Vec<Board> {
    let mut broken = Vec::new();
    for puzzle in puzzles {
        let slips = (0..SLIPS_TRIED).filter_map(|_| mistyped(puzzle, rng));
        let mut found: Vec<Board> = Vec::new();
        for slip in slips {
            if !found.contains(&slip)
                && rules::is_valid(&slip)
                && status(&slip) == Some(Status::Unsolvable)
            {
                found.push(slip);
            }
            if found.len() == each {
                break;
            }
        }
        broken.extend(found);
    }
    broken
}

fn check_core(board: &Board, core: &Core) {
    let only = |left_out: Option<usize>| {
        let has = |at: Option<usize>| at.is_some() && at != left_out;
        let place_of =
            |rule| Some(core.cells.len() + core.rules.iter().position(|&own| own == rule)?);
        let rules = board.rules().keeping(|rule| has(place_of(rule)));
        let clues = board.refilled(|cell| {
            board[cell].filter(|_| has(core.cells.iter().position(|&own| own == cell)))
        });
        let outcome = Search::new(&clues.with_rules(rules))
            .budget(VERDICT_BUDGET)
            .count(1);
        outcome.finished.then_some(outcome.count)
    };
    assert_ne!(only(None), Some(1), "{board} {core:?}");
    for left_out in (0..core.cells.len() + core.rules.len()).filter(|_| !core.may_have_spares) {
        assert_ne!(only(Some(left_out)), Some(0), "{board} {core:?}");
    }
}

fn median_and_worst(seconds: &[f64]) -> String {
    match seconds {
        [] => String::new(),
        _ => [0.5, 1.0]
            .map(|at| rounded(quantile(seconds, at) * 1e3))
            .join(" / "),
    }
}

fn proofs((name, boards): (&str, Vec<Board>)) -> Vec<String> {
    let (mut to_core, mut to_end, mut explanations) = (Vec::new(), Vec::new(), Vec::new());
    for board in &boards {
        let (start, mut explanation) = (cpu_seconds(), Explanation::default());
        gridproof_proof::explain_in_parts(
            &Sheet::new(board.clone()),
            gridproof_variants::EDITOR,
            &mut |part| {
                to_core.extend(matches!(part, Part::Core(_)).then(|| cpu_seconds() - start));
                explanation.absorb(part);
            },
        );
        to_end.push(cpu_seconds() - start);
        explanation
            .core
            .iter()
            .for_each(|core| check_core(board, core));
        explanations.push(explanation);
    }
    let cores = explanations.iter().filter_map(|each| each.core.as_ref());
    let minimal = cores.filter(|core| !core.may_have_spares).count();
    let whole = explanations.iter().filter(|each| each.undecided.is_empty());
    vec![
        name.to_owned(),
        boards.len().to_string(),
        median_and_worst(&to_core),
        if to_core.is_empty() {
            String::new()
        } else {
            minimal.to_string()
        },
        median_and_worst(&to_end),
        whole.count().to_string(),
    ]
}

fn hints((name, puzzles): (&str, Vec<Board>)) -> Vec<String> {
    let (mut seconds, mut forced) = (Vec::new(), 0);
    for puzzle in &puzzles {
        let solution = solve::check(puzzle, 2).solution.expect("one solution");
        let (mut path, mut placed) = (Path::new(puzzle).expect("one solution"), puzzle.clone());
        while let (Some(step), taken) = timed(|| path.next()) {
            let is_sound =
                (step.eliminate.iter()).all(|lost| solution[lost.cell] != Some(lost.digit));
            assert!(is_sound, "{puzzle} {step:?}");
            step.place.inspect(|it| placed.set(it.cell, Some(it.digit)));
            forced += usize::from(step.technique == Technique::Forced);
            seconds.push(taken);
        }
        assert_eq!(placed, solution);
    }
    let counts = [puzzles.len(), seconds.len(), forced].map(|count| count.to_string());
    let times = [0.99, 1.0].map(|at| rounded(quantile(&seconds, at) * 1e3));
    [&[name.to_owned()][..], &counts, &times].concat()
}

fn generation(kind: Kind) -> Vec<String> {
    let level = |at: usize| {
        let target = Target::Level(*kind.levels().get(at)?);
        let recipe = Recipe {
            kind,
            target,
            ..Recipe::default()
        };
        let time = |index| timed(|| generate::puzzle(recipe, index).expect("a level is met")).1;
        Some(median_and_worst(&Vec::from_iter((0..9).map(time))))
    };
    let levels = (0..5).map(|at| level(at).unwrap_or_default());
    [kind.id().to_owned()].into_iter().chain(levels).collect()
}

fn main() {
    let rng = &mut boards::rng(14);
    let sample = |boards: Vec<Board>, step| {
        let unique = |board: &Board| status(board) == Some(Status::Unique);
        Vec::from_iter(boards.into_iter().step_by(step).filter(unique))
    };
    let (published, hard) = (
        sample(variants("published", "link"), 1),
        sample(variants("hard", "puzzle"), 20),
    );
    let (sixteen, twenty_five) = (sample(large("16x16"), 12), sample(large("25x25"), 7));
    let thinned = |puzzles: &[Board], rng: &mut Rng| {
        let thin = |puzzle: &Board| Some(puzzle.with(puzzle.clues().choose(rng)?.0, None));
        let several = |board: &Board| status(board) == Some(Status::Multiple);
        Vec::from_iter(puzzles.iter().filter_map(thin).filter(several))
    };
    let groups = [
        ("published, one slip", broken(&published, 3, rng)),
        ("hard, one slip", broken(&hard, 1, rng)),
        ("16x16, one slip", broken(&sixteen, 1, rng)),
        ("25x25, one slip", broken(&twenty_five, 1, rng)),
        ("published, a clue dropped", thinned(&published, rng)),
        ("published", published.clone()),
        ("25x25", twenty_five.clone()),
        ("25x25, empty", vec![twenty_five[0].emptied()]),
    ];
    print_table(
        &format!("Proofs, {PLACE}: ms at the median / at worst"),
        &[
            "boards",
            "count",
            "the core",
            "proved minimal",
            "every part",
            "nothing undecided",
        ],
        groups.into_iter().map(proofs),
    );
    print_table(
        &format!("Hints along each path, {PLACE}"),
        &[
            "set",
            "puzzles",
            "steps",
            "forced digits",
            "ms, 99th percentile",
            "ms, slowest",
        ],
        [
            ("published", published),
            ("16x16", sixteen),
            ("25x25", twenty_five),
        ]
        .into_iter()
        .map(hints),
    );
    print_table(
        &format!("A new puzzle, {PLACE}: ms at the median / at worst"),
        &["kind", "easy", "medium", "hard", "expert", "extreme"],
        Kind::ALL[1..].iter().copied().map(generation),
    );
}
