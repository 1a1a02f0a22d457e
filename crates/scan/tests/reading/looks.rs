//! Digits, and whose they are.

use gridproof_core::{
    board::{DigitSet, Sheet},
    examples,
    verdict::Status,
};
use gridproof_scan::Request;
use image::imageops;
use noto_sans_mono_bitmap::FontWeight::{Bold, Regular};

use crate::{
    drawing::{CELL, LIGHT, Look, MARGIN, draw, fill, write},
    game, picture, read,
};

#[test]
fn coloured_digits_are_entries_and_a_wrong_one_stays_wrong() {
    let dark = Look {
        paper: [24, 26, 32],
        lines: [110; 3],
        clues: ([235; 3], Regular),
        entries: ([110, 170, 255], Regular),
        tint: [24, 26, 32],
    };
    for look in [LIGHT, dark] {
        assert_eq!(read(&draw(&game(), &look)), Ok(game()));
    }
}

#[test]
fn ink_as_bright_as_its_paper_is_read_by_its_colour() {
    let blue_on_olive = Look {
        paper: [125, 115, 15],
        lines: [10; 3],
        clues: ([245; 3], Regular),
        entries: ([70, 95, 235], Regular),
        tint: [125, 115, 15],
    };
    assert_eq!(read(&draw(&game(), &blue_on_olive)), Ok(game()));
}

#[test]
fn a_digit_is_read_in_a_strong_highlight() {
    let puzzle = Sheet::new(examples::with_status(Status::Unique));
    let mut page = draw(&puzzle, &LIGHT);
    let grounds = [[130, 15, 20], [20, 40, 120], [25; 3], [50, 120, 230]];
    for ((cell, digit), ground) in puzzle.clues().clues().step_by(3).zip(grounds.repeat(2)) {
        let [x, y] = [cell.column(), cell.row()].map(|at| MARGIN + at as u32 * CELL);
        fill(&mut page, [x + 1, y + 1], [CELL - 1; 2], ground);
        write(
            &mut page,
            digit.to_char(),
            [x + 10, y + 2],
            1,
            ([255; 3], Regular),
        );
    }
    assert_eq!(read(&page), Ok(puzzle));
}

#[test]
fn the_symmetry_of_the_clues_tells_whose_a_digit_is_in_a_strong_highlight() {
    let (sheet, mut page) = (game(), draw(&game(), &LIGHT));
    let threes = sheet
        .shape()
        .cells()
        .filter_map(|cell| Some((cell, sheet.digit(cell).filter(|digit| digit.get() == 3)?)));
    for (cell, digit) in threes {
        let [x, y] = [cell.column(), cell.row()].map(|at| MARGIN + at as u32 * CELL);
        fill(&mut page, [x + 1, y + 1], [CELL - 1; 2], [20, 40, 120]);
        write(
            &mut page,
            digit.to_char(),
            [x + 10, y + 2],
            1,
            ([255; 3], Regular),
        );
    }
    let read = read(&page).unwrap();
    assert_eq!(
        (read.clues(), read.entries()),
        (sheet.clues(), sheet.entries())
    );
}

#[test]
fn a_tiny_screenshot_has_no_bold_and_regular() {
    let puzzle = Sheet::new(examples::with_status(Status::Unique));
    let tiny = imageops::resize(&draw(&puzzle, &LIGHT), 150, 150, imageops::Triangle);
    assert_eq!(read(&tiny).unwrap().clues(), puzzle.clues());
}

#[test]
fn clues_that_pass_for_entries_are_asked_about() {
    let puzzle = examples::with_status(Status::Unique);
    let upper = puzzle.refilled(|cell| puzzle[cell].filter(|_| cell.row() < 6));
    let sheet = Sheet::answered(upper, &puzzle).unwrap();
    let reading = picture(&draw(&sheet, &LIGHT)).read(&Request::default());
    let reading = reading.unwrap();
    assert_eq!(reading.recast, Some(Sheet::new(puzzle)));
    let entries = Vec::from_iter(sheet.entries().clues().map(|(cell, _)| cell));
    assert_eq!(reading.sheet.doubts(), entries);
}

#[test]
fn bold_or_shaded_digits_are_clues() {
    let entries = LIGHT.clues;
    let bold = Look {
        clues: ([20; 3], Bold),
        entries,
        ..LIGHT
    };
    let shaded = Look {
        tint: [222; 3],
        entries,
        ..LIGHT
    };
    for look in [bold, shaded] {
        assert_eq!(read(&draw(&game(), &look)), Ok(game()));
    }
}

#[test]
fn a_puzzle_printed_in_red_has_no_entries() {
    let puzzle = Sheet::new(examples::with_status(Status::Unique));
    let red = Look {
        clues: ([210, 30, 40], Bold),
        ..LIGHT
    };
    assert_eq!(read(&draw(&puzzle, &red)), Ok(puzzle));
}

#[test]
fn a_misprint_is_read_as_printed_and_without_doubt() {
    for status in [Status::Invalid, Status::Unsolvable, Status::Multiple] {
        let puzzle = Sheet::new(examples::with_status(status));
        let reading = picture(&draw(&puzzle, &LIGHT))
            .read(&Request::default())
            .unwrap();
        assert_eq!((reading.sheet, reading.doubts), (puzzle, vec![]));
    }
}

#[test]
fn pencil_marks_are_not_digits() {
    let mut marked = game();
    let blanks = marked
        .shape()
        .cells()
        .filter(|&cell| game().digit(cell).is_none());
    // Each mark alone, and then in crowds.
    let sets = (0..9)
        .map(|digit| 1 << digit)
        .chain((1..).map(|step| step * 73 % 512));
    for (cell, bits) in blanks.zip(sets) {
        let digits = DigitSet::up_to(9)
            .iter()
            .filter(|digit| bits >> digit.index() & 1 == 1);
        marked.set_marks(cell, digits.collect());
    }
    let read = read(&draw(&marked, &LIGHT)).unwrap();
    assert_eq!(read.clues(), game().clues());
    assert_eq!(read.entries(), game().entries());
}
