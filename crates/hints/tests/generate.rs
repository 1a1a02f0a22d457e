//! Generated puzzles, natively and as WASM in a browser.

use gridproof_core::{board::Cell, limit, solve};
use gridproof_hints::{
    Kind, Level, NoPuzzle, Puzzle, Recipe, Symmetry, Target, Technique, generate,
};
use gridproof_testkit::reference;

fn puzzle(target: Target, symmetry: Symmetry, seed: u64, index: u32) -> Puzzle {
    generate::puzzle(
        Recipe {
            target,
            symmetry,
            seed,
            ..Recipe::default()
        },
        index,
    )
    .unwrap()
}

/// People share seeds, so a change here breaks a promise.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let boards = [
        puzzle(Target::Any, Symmetry::None, 0, 0),
        puzzle(Target::Level(Level::Easy), Symmetry::HalfTurn, 1, 0),
        puzzle(Target::Level(Level::Hard), Symmetry::Mirror, 1, 5),
        puzzle(
            Target::Level(Level::Extreme),
            Symmetry::Diagonal,
            u64::MAX,
            u32::MAX,
        ),
        puzzle(
            Target::Technique(Technique::XWing),
            Symmetry::QuarterTurn,
            1 << 40,
            1,
        ),
    ]
    .map(|puzzle| puzzle.board.to_string());
    assert_eq!(
        boards,
        [
            "..52.9.61/..3..17../.4......./4....3.../...89..../..6.5...4/2.93.8.../5......8./..19....6",
            "..94..8.3/4.5..7.../8.7..6.4./...8.2367/9.......2/3726.4.../.2.7..6.1/...3..7.9/7.3..52..",
            "...8.9.../..5...7../.7.2.4.1./.3.....8./..2.4.5../...3.1.../71.5.6.34/6.3...9.5/5.......8",
            ".....43.2/...91..7./.....6.8./.2..9..5./.8.4.2.../3.6.7..../4......2./.695..1../2.......6",
            "4....7..8/..98...../....24.3./1.7.4..9./..41.58../.8..7.3.4/.1.43..../.....15../6..5....9"
        ]
    );
}

#[test]
fn every_level_is_unique_and_rated_as_ordered() {
    for (seed, level) in (0..).zip(Level::ALL) {
        for symmetry in Symmetry::ALL {
            let puzzle = puzzle(Target::Level(level), symmetry, seed, 0);
            assert_eq!(reference::solutions(&puzzle.board, 2), [puzzle.solution]);
            assert_eq!(
                gridproof_hints::rate(&puzzle.board).unwrap().rating,
                puzzle.rating.unwrap()
            );
            assert_eq!(
                (puzzle.rating.unwrap().level(), puzzle.level),
                (level, level)
            );
        }
    }
}

#[test]
fn an_ordered_technique_is_the_hardest_needed() {
    for technique in [
        Technique::NakedSingle,
        Technique::XyWing,
        Technique::BugPlusOne,
        Technique::WWing,
    ] {
        let puzzle = puzzle(Target::Technique(technique), Symmetry::HalfTurn, 3, 0);
        let rated = gridproof_hints::rate(&puzzle.board).unwrap();
        assert!(rated.path.contains(&(technique, rated.rating)));
    }
}

#[test]
fn clues_keep_their_symmetry() {
    for symmetry in Symmetry::ALL {
        let board = puzzle(Target::Any, symmetry, 4, 0).board;
        let keeps = |image: fn(usize, usize) -> Cell| {
            board
                .clues()
                .all(|(cell, _)| board[image(cell.row(), cell.column())].is_some())
        };
        let kept = [
            keeps(|row, column| Cell::new(8 - row, 8 - column)),
            keeps(|row, column| Cell::new(8 - column, row)),
            keeps(|row, column| Cell::new(row, 8 - column)),
            keeps(|row, column| Cell::new(column, row)),
        ];
        let expected = match symmetry {
            Symmetry::None => [false, false, false, false],
            Symmetry::HalfTurn => [true, false, false, false],
            Symmetry::QuarterTurn => [true, true, false, false],
            Symmetry::Mirror => [false, false, true, false],
            Symmetry::Diagonal => [false, false, false, true],
        };
        assert_eq!(kept, expected, "{symmetry:?}");
    }
}

#[test]
fn neighbouring_seeds_share_no_puzzle() {
    let solutions = (0..8).flat_map(|seed| {
        (0..8).map(move |index| puzzle(Target::Any, Symmetry::HalfTurn, seed, index).solution)
    });
    assert_eq!(
        solutions.collect::<std::collections::HashSet<_>>().len(),
        64
    );
}

fn of_kind(kind: Kind, level: Level) -> Recipe {
    Recipe {
        kind,
        target: Target::Level(level),
        seed: 1,
        ..Recipe::default()
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_of_every_kind_everywhere() {
    let solutions = Kind::ALL.map(|kind| {
        let Puzzle {
            board, solution, ..
        } = generate::puzzle(of_kind(kind, Level::Easy), 0).unwrap();
        assert_eq!(solve::collect(&board, 2).0, std::slice::from_ref(&solution));
        let geometry = board.geometry();
        let last_region = geometry.cells_of(geometry.units().last().unwrap());
        let last_rule = board.rules().all().last().map(|rule| rule.cells());
        let cells = last_rule
            .unwrap_or(last_region.collect())
            .into_iter()
            .map(String::from);
        format!(
            "{board} {} {}",
            &solution.to_string()[..4],
            String::from_iter(cells)
        )
    });
    assert_eq!(
        solutions[1..],
        [
            "2.../4..1/1..2/...4 2143 r3c3r3c4r4c3r4c4",
            "....41/1546.3/...1../..5.../6.1452/54.... 2635 r5c4r5c5r5c6r6c4r6c5r6c6",
            "....5.8.3/.3.8..9.1/.173..24./386.7..../..4...5../....8.734/.98..245./1.3..8.9./7.2.9.... 2694 r1c1r2c2r3c3r4c4r5c5r6c6r7c7r8c8r9c9",
            "....82..1/6.27...4./.3.4.6.7./45....8.6/91.....24/3.6....19/.6.9.1.8./.7...81.2/8..27.... 7493 r7c8r7c9r8c7r8c8r8c9r9c6r9c7r9c8r9c9",
            "........./........./........./........./........./........./........./........./......... 2531 r9c8r9c9",
        ]
    );
}

/// The first two rows of each, as version 2 made them.
#[test]
fn a_released_seed_keeps_its_variant_whatever_the_hints_can_do() {
    for (kind, level, released) in [
        (
            Kind::Diagonal,
            Level::Medium,
            "......8.3/...8..9.1 269451873/435827961",
        ),
        (
            Kind::Diagonal,
            Level::Hard,
            "2.354..../......... 213548796/498763125",
        ),
        (
            Kind::Diagonal,
            Level::Expert,
            "7.....9../......5.4 754612938/192783564",
        ),
        (
            Kind::Jigsaw,
            Level::Medium,
            "6......../..42.1..7 629758143/834291567",
        ),
        (
            Kind::Jigsaw,
            Level::Hard,
            "....4...8/8.....362 237641598/814759362",
        ),
        (
            Kind::Killer,
            Level::Medium,
            "........./......... 621874359/459362187",
        ),
        (
            Kind::Killer,
            Level::Hard,
            "........./......... 597132864/483679251",
        ),
    ] {
        let made = generate::puzzle(of_kind(kind, level), 0).unwrap();
        let tops = [made.board, made.solution].map(|board| board.to_string()[..19].to_owned());
        assert_eq!(tops.join(" "), released);
    }
}

#[test]
fn the_number_of_clues_is_as_ordered() {
    for (kind, level, symmetry, clues) in [
        (Kind::Classic, Level::Easy, Symmetry::HalfTurn, [50, 50]),
        (Kind::Classic, Level::Easy, Symmetry::HalfTurn, [27, 27]),
        (Kind::Classic, Level::Hard, Symmetry::None, [30, 33]),
        (Kind::Classic, Level::Easy, Symmetry::QuarterTurn, [78, 200]),
        (Kind::Four, Level::Easy, Symmetry::Mirror, [8, 8]),
        (Kind::Killer, Level::Easy, Symmetry::None, [9, 9]),
    ] {
        let recipe = Recipe {
            symmetry,
            clues: Some(clues),
            ..of_kind(kind, level)
        };
        let puzzle = generate::puzzle(recipe, 0).unwrap();
        assert!(
            (clues[0]..=clues[1]).contains(&puzzle.board.clue_count()),
            "{recipe:?}"
        );
        assert_eq!(
            (solve::count(&puzzle.board, 2).count, puzzle.level),
            (1, level)
        );
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let with_clues = |kind, clues| Recipe {
        kind,
        clues: Some([clues; 2]),
        ..Recipe::default()
    };
    let by_technique = Recipe {
        kind: Kind::Six,
        target: Target::Technique(Technique::XWing),
        ..Recipe::default()
    };
    for (recipe, refusal) in [
        (
            with_clues(Kind::Classic, 16),
            NoPuzzle::Clues(Kind::Classic),
        ),
        (
            with_clues(Kind::Classic, 81),
            NoPuzzle::Clues(Kind::Classic),
        ),
        (with_clues(Kind::Six, 15), NoPuzzle::Symmetry),
        (
            of_kind(Kind::Four, Level::Hard),
            NoPuzzle::Level(Kind::Four),
        ),
        (by_technique, NoPuzzle::Technique),
        (
            Recipe {
                target: Target::Level(Level::Hard),
                ..with_clues(Kind::Six, 34)
            },
            NoPuzzle::TooRare,
        ),
    ] {
        assert_eq!(generate::puzzle(recipe, 0), Err(refusal));
    }
}

#[test]
fn a_limit_gives_the_puzzle_of_the_seed_or_none() {
    let recipe = Recipe {
        kind: Kind::Jigsaw,
        ..Recipe::default()
    };
    let within = |work| limit::within_work(work, || generate::puzzle(recipe, 0));
    assert_eq!(within(20_000), Err(NoPuzzle::Stopped));
    assert_eq!(within(1 << 40), generate::puzzle(recipe, 0));
}
