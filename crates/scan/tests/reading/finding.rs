//! Where the grid is, and when there is none.

use gridproof_core::board::{Board, Boxes, Digit, Geometry, Sheet};
use gridproof_scan::{Corners, Refusal, Request};
use image::{Rgb, RgbImage, imageops};

use crate::{
    drawing::{CELL, LIGHT, Look, MARGIN, draw, write},
    game, picture, read,
};

/// A curved page on a table, seen from an angle in fading light, a little out of focus.
fn photograph(page: &RgbImage, degrees: f32) -> RgbImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let middle = page.width() as f32 / 2.0;
    let sharp = RgbImage::from_fn(640, 600, |x, y| {
        let (x, y) = (x as f32 - 320.0, y as f32 - 300.0);
        let depth = 1.15 + y / 1400.0;
        let (across, down) = ((x * cos + y * sin) / depth, (y * cos - x * sin) / depth);
        let bend = 6.0 * (across / 110.0).cos();
        let seen = imageops::interpolate_bilinear(page, middle + across, middle + down + bend);
        let light = 0.55 + x / 1500.0;
        Rgb(seen
            .map_or([90, 60, 40], |seen| seen.0)
            .map(|value| (f32::from(value) * light) as u8))
    });
    imageops::blur(&sharp, 1.0)
}

#[test]
fn a_photo_is_read_however_it_is_turned() {
    let page = draw(&game(), &LIGHT);
    for degrees in [8.0, 100.0, 200.0, 290.0] {
        assert_eq!(read(&photograph(&page, degrees)), Ok(game()), "{degrees}");
    }
}

fn sparse(rows: u8, columns: u8) -> Sheet {
    let size = usize::from(rows * columns);
    let geometry = Geometry::new(size, size, Boxes { rows, columns }).unwrap();
    Sheet::new(Board::from_fn(geometry, |cell| {
        let digit = (cell.row() * 2 + cell.column()) % size.min(9) + 1;
        Digit::new(digit as u8).filter(|_| (cell.row() + cell.column()) % 3 == 0)
    }))
}

#[test]
fn small_grids_are_read_with_their_boxes() {
    for sheet in [sparse(2, 2), sparse(2, 3), sparse(3, 2)] {
        assert_eq!(read(&draw(&sheet, &LIGHT)), Ok(sheet));
    }
}

#[test]
fn no_part_of_a_grid_passes_for_a_whole_one() {
    let page = draw(&game(), &LIGHT);
    let cut_off = imageops::crop_imm(&page, 0, 0, MARGIN + 7 * CELL, page.height()).to_image();
    let other_sizes = [sparse(2, 4), sparse(3, 4)].map(|sheet| draw(&sheet, &LIGHT));
    for image in other_sizes.iter().chain([&cut_off]) {
        assert_eq!(
            read(image),
            Err(Refusal::NoGrid),
            "{:?}",
            image.dimensions()
        );
    }
}

#[test]
fn the_larger_of_two_grids_is_read() {
    let mut page = RgbImage::from_pixel(680, 420, Rgb([255; 3]));
    imageops::replace(&mut page, &draw(&sparse(2, 3), &LIGHT), 0, 0);
    imageops::replace(&mut page, &draw(&game(), &LIGHT), 270, 10);
    assert_eq!(read(&page), Ok(game()));
}

fn within(corners: Corners) -> Request {
    let corners = Some(corners);
    Request {
        corners,
        open: None,
    }
}

#[test]
fn corners_on_no_grid_give_no_board() {
    let mut text = RgbImage::from_pixel(400, 400, Rgb([245; 3]));
    let symbols = "On 12 May, 3 of the 48 boats left port at 9 and none came back. ".chars();
    for (at, symbol) in (0..24 * 14).zip(symbols.cycle()) {
        write(
            &mut text,
            symbol,
            [at % 24 * 16, at / 24 * 27],
            1,
            LIGHT.clues,
        );
    }
    let noise = RgbImage::from_fn(400, 400, |x, y| Rgb([((x * x + y * x * 7) / 97) as u8; 3]));
    let blank = RgbImage::from_pixel(400, 400, Rgb([245; 3]));
    let corners = Corners([[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]);
    // A part of a puzzle, whose cells the corners cut across.
    let askew = Corners([[0.2, 0.15], [0.7, 0.25], [0.8, 0.7], [0.15, 0.6]]);
    let cases = [text, noise, blank].map(|image| (image, corners));
    for (image, corners) in cases.into_iter().chain([(draw(&game(), &LIGHT), askew)]) {
        assert_eq!(picture(&image).read(&within(corners)), Err(Refusal::NoGrid));
    }
}

#[test]
fn corners_show_a_grid_that_has_no_lines() {
    let page = draw(
        &game(),
        &Look {
            lines: LIGHT.paper,
            ..LIGHT
        },
    );
    let picture = picture(&page);
    assert_eq!(picture.read(&Request::default()), Err(Refusal::NoGrid));

    let near = MARGIN as f32 / page.width() as f32;
    let far = 1.0 - near;
    let crossed = Corners([[far, far], [near, near], [far, near], [near, far]]);
    assert_eq!(picture.read(&within(crossed)).unwrap().sheet, game());
    assert_eq!(
        picture.read(&within(Corners([[near; 2]; 4]))),
        Err(Refusal::NoGrid)
    );
}
