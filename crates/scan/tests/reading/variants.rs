//! Rules that are read, marks that are only noticed, and pictures of the puzzle that is open.

use gridproof_core::{
    board::{Board, Cell, Digit, Geometry, Sheet, Unread},
    examples, solve,
    verdict::Status,
};
use gridproof_scan::{Reading, Request};
use gridproof_variants::{Marking, Variant};
use image::RgbImage;

use crate::{
    drawing::{CELL, LIGHT, Look, MARGIN, corner, draw, draw_at, fill, half_played, write},
    game, picture, read,
};

const KILLER: &str = "3x3k:zzzc,_____aa_____a__a_____aa___a_a_a_aa_a___aa____ab_abca_ac___aa__ac\
    ______b______aaa___a______a__a_aaaa,15_17_6_14_13_11a11f13_4a12_7a5c11_13b16a8a4b3_11a13_11b12b\
    10b17a15_10a12a12_17_4c21a7b12d20c18e";
const JIGSAW: &str = "9j:p9_2_5_3b9_4c3a1b2e3a6a5e5b4a1c7_5b6_4_9_7p,\
    ceb_ba____a____c__dade_c____gfabbaaaba__b__ab__a_b_bb___caacb_b";
const X: &str = "3x3x:b2d9b9b3d1a6_8g1e5_6a5c4a2_4e7g3_8a1d2b4b5d9b";

fn puzzle(line: &str) -> Board {
    gridproof_variants::read(line)
        .unwrap()
        .sheet
        .clues()
        .clone()
}

fn reading(image: &RgbImage, open: Option<&Board>) -> Reading {
    let (corners, open) = (None, open.cloned());
    picture(image).read(&Request { corners, open }).unwrap()
}

fn middle(line: u32) -> u32 {
    MARGIN + line * CELL + CELL / 2
}

/// Darkens or tints a rectangle, and leaves what is drawn in it.
fn shade(image: &mut RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], tint: [u8; 3]) {
    for at in 0..width * height {
        let pixel = &mut image[(left + at % width, top + at / width)];
        pixel.0 = [0, 1, 2].map(|channel| pixel[channel].min(tint[channel]));
    }
}

fn shade_cells(image: &mut RgbImage, is_shaded: impl Fn(u32, u32) -> bool) {
    for (row, column) in (0..81).map(|at| (at / 9, at % 9)) {
        if is_shaded(row, column) {
            let corner = [column, row].map(|line| MARGIN + line * CELL);
            shade(image, corner, [CELL; 2], [215, 220, 235]);
        }
    }
}

#[test]
fn a_killer_is_read_with_or_without_digits() {
    let killer = puzzle(KILLER);
    for sheet in [
        Sheet::new(killer.clone()),
        half_played(killer, Cell::new(4, 4)),
    ] {
        assert_eq!(read(&draw_at(&sheet, &LIGHT, 48)), Ok(sheet));
    }
}

/// The killer with its sums, and with nothing that shows its cages.
fn sums_alone(killer: &Board) -> RgbImage {
    let mut page = draw_at(&Sheet::new(killer.clone()), &LIGHT, 48);
    for cage in killer.rules().stored() {
        for (&cell, order) in cage.cells.iter().zip(0..) {
            let [x, y] = corner(cell, 48);
            let sum = if order == 0 {
                8 * cage.numbers[0].ilog10() + 13
            } else {
                2
            };
            fill(&mut page, [x + sum, y + 2], [47 - sum, 15], LIGHT.paper);
            fill(&mut page, [x + 2, y + 17], [45, 30], LIGHT.paper);
        }
    }
    page
}

#[test]
fn cages_are_read_from_their_colours() {
    let killer = puzzle(KILLER);
    let mut page = sums_alone(&killer);
    for (cage, number) in killer.rules().stored().iter().zip(0..) {
        let tint = [number % 4, number / 4 % 3, number / 12].map(|step| 255 - 28 * step);
        for &cell in &cage.cells {
            shade(&mut page, corner(cell, 48), [48; 2], tint);
        }
    }
    assert_eq!(read(&page), Ok(Sheet::new(killer)));
}

#[test]
fn cages_are_read_from_thick_lines() {
    let killer = puzzle(KILLER);
    let (mut page, cages) = (sums_alone(&killer), killer.rules().stored());
    let cage = |cell| cages.iter().position(|it| it.cells.contains(&cell));
    for cell in killer.shape().cells() {
        for before in killer.shape().neighbours(cell).filter(|&it| it < cell) {
            let (is_level, [x, y]) = (before.row() < cell.row(), corner(cell, 48));
            let mut line = |width: u32, colour| match is_level {
                true => fill(&mut page, [x + 1, y - width / 2], [47, width], colour),
                false => fill(&mut page, [x - width / 2, y + 1], [width, 47], colour),
            };
            line(3, LIGHT.paper);
            line(if cage(before) == cage(cell) { 1 } else { 3 }, LIGHT.lines);
        }
    }
    assert_eq!(read(&page), Ok(Sheet::new(killer)));
}

#[test]
fn sums_without_cages_are_unread_even_if_the_digits_have_one_solution() {
    let mut page = sums_alone(&puzzle(KILLER));
    let classic = examples::with_status(Status::Unique);
    for (cell, digit) in classic.clues() {
        let [x, y] = corner(cell, 48);
        write(&mut page, digit.to_char(), [x + 16, y + 11], 1, LIGHT.clues);
    }
    let unread = classic.with_unread(Unread::PictureMarks);
    assert_eq!(read(&page).unwrap().clues(), &unread);
}

#[test]
fn the_total_settles_a_blotted_sum_and_leaves_a_plain_misprint() {
    let killer = puzzle(KILLER);
    let mut blotted = draw_at(&Sheet::new(killer.clone()), &LIGHT, 48);
    // Over the 5 of the first cage's 15.
    for _ in 0..2 {
        write(&mut blotted, '6', [MARGIN + 11, MARGIN + 1], 2, LIGHT.clues);
    }
    assert_eq!(read(&blotted).unwrap().clues(), &killer);

    let mut variant = Variant::of(&killer).unwrap();
    variant.set_numbers(0, vec![11]);
    let misprinted = variant.applied_to(&killer);
    let read = read(&draw_at(&Sheet::new(misprinted.clone()), &LIGHT, 48)).unwrap();
    assert_eq!(read.clues().rules(), misprinted.rules());
    assert_eq!(solve::check(read.clues(), 2).status, Status::Undecided);
}

#[test]
fn cages_allow_repeats_that_their_digits_show_if_nothing_else_fits() {
    let killer = puzzle(KILLER);
    let solution = solve::check(&killer, 2).solution.unwrap();
    let mut variant = Variant::of(&killer).unwrap();
    let cages = variant.markings().to_vec();
    // Two neighbouring cages that share a digit become one.
    let digits = |cage: &Marking| Vec::from_iter(cage.cells.iter().map(|&cell| solution[cell]));
    let can_join = |&(one, other): &(usize, usize)| {
        let is_near = |&cell: &Cell| {
            (killer.shape().neighbours(cell)).any(|near| cages[other].cells.contains(&near))
        };
        let shares = digits(&cages[one])
            .iter()
            .any(|it| digits(&cages[other]).contains(it));
        shares && cages[one].cells.iter().any(is_near)
    };
    let mut pairs = (0..cages.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
    let (one, other) = pairs.find(can_join).unwrap();
    let mut cells = [&cages[one].cells[..], &cages[other].cells].concat();
    cells.sort();
    variant.remove(other);
    variant.remove(one);
    variant.add(Marking::cage(
        cells,
        Some(cages[one].numbers[0] + cages[other].numbers[0]),
    ));
    let filled = Sheet::new(variant.applied_to(&solution));
    let read = read(&draw_at(&filled, &LIGHT, 48)).unwrap();
    let kinds = read.clues().rules().stored().iter().map(|rule| &rule.kind);
    assert_eq!(kinds.filter(|&kind| kind == "killercage").count(), 0);
    assert_eq!(solve::check(&read.board(), 2).status, Status::Unique);
}

#[test]
fn a_jigsaw_is_read_even_with_a_frame_round_a_cell() {
    let jigsaw = half_played(puzzle(JIGSAW), Cell::new(0, 0));
    let mut page = draw(&jigsaw, &LIGHT);
    let [near, far] = [4, 5].map(|line| MARGIN + line * CELL - 1);
    for at in [near, far] {
        fill(&mut page, [near, at], [CELL + 3, 3], LIGHT.lines);
        fill(&mut page, [at, near], [3, CELL + 3], LIGHT.lines);
    }
    assert_eq!(read(&page).unwrap().board(), jigsaw.board());
}

#[test]
fn a_jigsaw_is_read_where_dark_cells_swallow_its_lines() {
    let jigsaw = Sheet::new(puzzle(JIGSAW));
    let mut page = draw(&jigsaw, &LIGHT);
    let blanks = (jigsaw.shape().cells()).filter(|&cell| jigsaw.digit(cell).is_none());
    for cell in blanks.step_by(7) {
        shade(&mut page, corner(cell, CELL), [CELL; 2], [150, 110, 110]);
    }
    assert_eq!(read(&page).unwrap().geometry(), jigsaw.geometry());
}

#[test]
fn diagonals_are_read_from_lines_or_shading() {
    let sheet = Sheet::new(puzzle(X));
    let (mut lined, mut shaded) = (draw(&sheet, &LIGHT), draw(&sheet, &LIGHT));
    for along in 0..9 * CELL {
        for x in [along, 9 * CELL - along] {
            shade(
                &mut lined,
                [MARGIN + x, MARGIN + along],
                [2, 1],
                [90, 170, 220],
            );
        }
    }
    shade_cells(&mut shaded, |row, column| {
        row == column || row + column == 8
    });
    assert_eq!(
        [lined, shaded].map(|it| read(&it)),
        [Ok(sheet.clone()), Ok(sheet)]
    );
}

#[test]
fn a_16x16_is_read() {
    let digit = |cell: Cell| (cell.row() * 4 + cell.row() / 4 + cell.column()) % 16 + 1;
    let clues = Board::from_fn(Geometry::square(16).unwrap(), |cell| {
        Digit::new(digit(cell) as u8).filter(|_| (cell.row() * 3 + cell.column()) % 5 > 0)
    });
    assert_eq!(
        read(&draw(&Sheet::new(clues.clone()), &LIGHT))
            .unwrap()
            .clues(),
        &clues
    );
}

#[test]
fn lines_dots_and_outside_clues_are_unread() {
    let plain = || draw(&Sheet::new(examples::with_status(Status::Unique)), &LIGHT);
    let (mut lines, mut dots, mut outside) = (plain(), plain(), plain());
    shade(
        &mut lines,
        [middle(2), middle(3) - 4],
        [3 * CELL, 9],
        [190; 3],
    );
    for line in [1, 3, 6] {
        let left = middle(line) + CELL / 2;
        fill(&mut dots, [left - 4, middle(line) - 2], [9, 5], [0; 3]);
        fill(&mut dots, [left - 3, middle(line) - 4], [7, 9], [0; 3]);
    }
    for (line, figure) in [(0, '7'), (2, '5'), (5, '8')] {
        write(&mut outside, figure, [middle(line) - 8, 2], 1, LIGHT.clues);
        write(
            &mut outside,
            figure,
            [12, middle(line + 1) - 16],
            1,
            LIGHT.clues,
        );
    }
    for (index, page) in [lines, dots, outside].iter().enumerate() {
        let unread = read(page).unwrap().clues().unread().to_vec();
        assert_eq!(unread, [Unread::PictureMarks], "{index}");
    }
}

#[test]
fn the_numbers_of_rows_and_columns_are_no_clues() {
    let sheet = Sheet::new(examples::with_status(Status::Multiple));
    let mut page = draw(&sheet, &LIGHT);
    for (line, figure) in (0..).zip('1'..='9') {
        write(&mut page, figure, [middle(line) - 8, 2], 1, LIGHT.clues);
        write(&mut page, figure, [12, middle(line) - 16], 1, LIGHT.clues);
    }
    assert_eq!(read(&page), Ok(sheet));
}

#[test]
fn shading_is_asked_about_only_if_the_verdict_depends_on_it() {
    let windows: fn(u32, u32) -> bool = |row, column| row % 4 > 0 && column % 4 > 0;
    let selection: fn(u32, u32) -> bool = |row, column| row == 2 || column == 5;
    for (status, pattern, unread) in [
        (Status::Multiple, windows, &[Unread::PictureShading][..]),
        (Status::Unique, windows, &[]),
        (Status::Multiple, selection, &[]),
    ] {
        let mut page = draw(&Sheet::new(examples::with_status(status)), &LIGHT);
        shade_cells(&mut page, pattern);
        assert_eq!(read(&page).unwrap().clues().unread(), unread);
    }
}

#[test]
fn a_picture_of_the_open_puzzle_is_held_against_it_and_no_other_is() {
    let alike = Look {
        entries: LIGHT.clues,
        ..LIGHT
    };
    let (classic, killer) = (game(), half_played(puzzle(KILLER), Cell::new(4, 4)));
    // Its cage is not in the picture.
    let mut variant = Variant::of(classic.clues()).unwrap();
    variant.add(Marking::cage(
        vec![Cell::new(0, 2), Cell::new(1, 2)],
        Some(6),
    ));
    let caged = classic.under(&variant.applied_to(classic.clues()));
    let pages = [draw(&classic, &alike), draw_at(&killer, &alike, 48)];
    for (page, sheet) in [(0, &classic), (0, &caged), (1, &killer)] {
        let held = reading(&pages[page], Some(sheet.clues()));
        assert_eq!((held.is_held, &held.sheet), (true, sheet));
    }
    for (page, open) in [
        (0, killer.clues()),
        (0, &puzzle(JIGSAW)),
        (1, classic.clues()),
    ] {
        assert!(!reading(&pages[page], Some(open)).is_held);
    }
}
