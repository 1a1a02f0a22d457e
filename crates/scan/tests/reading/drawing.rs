//! Draws a sheet as an app would, in a font that the network has not been trained on.

use std::io::Cursor;

use gridproof_core::board::{Board, Cell, Sheet};
use image::{ImageFormat, Rgb, RgbImage};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

pub const CELL: u32 = 36;
pub const MARGIN: u32 = 40;

pub struct Look {
    pub paper: [u8; 3],
    pub lines: [u8; 3],
    pub clues: ([u8; 3], FontWeight),
    pub entries: ([u8; 3], FontWeight),
    /// The paper of the clues' cells.
    pub tint: [u8; 3],
}

pub const LIGHT: Look = Look {
    paper: [255; 3],
    lines: [60; 3],
    clues: ([20; 3], FontWeight::Regular),
    entries: ([40, 90, 200], FontWeight::Regular),
    tint: [255; 3],
};

/// The puzzle with every other blank filled in rightly, but for a wrong digit in `wrong`.
pub fn half_played(clues: Board, wrong: Cell) -> Sheet {
    let solution = gridproof_core::solve::check(&clues, 2).solution.unwrap();
    let blanks = clues.shape().cells().filter(|&cell| clues[cell].is_none());
    let mut sheet = Sheet::new(clues.clone());
    blanks
        .step_by(2)
        .for_each(|cell| sheet.set_entry(cell, solution[cell]));
    let mut others = clues.geometry().digits().iter().map(Some);
    sheet.set_entry(
        wrong,
        others.find(|&digit| digit != solution[wrong]).unwrap(),
    );
    sheet.set_locked(true);
    sheet
}

/// The top left pixel of a cell, where cells have this side.
pub fn corner(cell: Cell, side: u32) -> [u32; 2] {
    [cell.column(), cell.row()].map(|at| MARGIN + at as u32 * side)
}

pub fn draw(sheet: &Sheet, look: &Look) -> RgbImage {
    draw_at(sheet, look, CELL)
}

/// With its regions, and with each rule that has cells as a cage.
pub fn draw_at(sheet: &Sheet, look: &Look, side: u32) -> RgbImage {
    let (shape, geometry) = (sheet.shape(), sheet.geometry());
    let whole = shape.rows() as u32 * side + 2 * MARGIN;
    let mut image = RgbImage::from_pixel(whole, whole, Rgb(look.paper));
    let corner = |cell| corner(cell, side);
    for cell in shape.cells() {
        let [x, y] = corner(cell);
        let is_clue = sheet.clues()[cell].is_some();
        if is_clue {
            fill(&mut image, [x, y], [side, side], look.tint);
        }
        if let Some(digit) = sheet.digit(cell) {
            let pen = if is_clue { look.clues } else { look.entries };
            let at = [x + side / 2 - 8, y + side * 3 / 4 - 25];
            write(&mut image, digit.to_char(), at, 1, pen);
        }
        for mark in sheet.marks(cell).iter() {
            let [across, down] = [mark.index() % 3, mark.index() / 3].map(|at| at as u32 * 10);
            let at = [x + 5 + across, y + 3 + down];
            write(&mut image, mark.to_char(), at, 3, look.clues);
        }
    }
    // Each side of each cell: whether it is level, whether it is the far one, and the cell beyond it.
    let sides = |cell: Cell| {
        [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(across, down): (isize, isize)| {
            let beyond = shape.neighbours(cell).find(|other| {
                let place = |cell: &Cell| (cell.column() as isize, cell.row() as isize);
                place(other) == (place(&cell).0 + across, place(&cell).1 + down)
            });
            (across == 0, across + down > 0, beyond)
        })
    };
    for cell in shape.cells() {
        let cage = (sheet.clues().rules().stored().iter()).find(|it| it.cells.contains(&cell));
        for (is_level, is_far, beyond) in sides(cell) {
            let mut line = |along: u32, aside: u32, length: u32, width: u32| {
                let [x, y] = corner(cell).map(|at| at - width / 2);
                match is_level {
                    true => fill(
                        &mut image,
                        [x + along, y + aside],
                        [length, width],
                        look.lines,
                    ),
                    false => fill(
                        &mut image,
                        [x + aside, y + along],
                        [width, length],
                        look.lines,
                    ),
                }
            };
            let is_thin = beyond.is_some_and(|it| geometry.box_of(it) == geometry.box_of(cell));
            let width = if is_thin { 1 } else { 3 };
            line(0, side * u32::from(is_far), side + width, width);
            if cage.is_some_and(|cage| !beyond.is_some_and(|it| cage.cells.contains(&it))) {
                let aside = if is_far { side - 4 } else { 4 };
                (4..side - 4)
                    .step_by(6)
                    .for_each(|at| line(at, aside, 3, 1));
            }
        }
        if let Some(cage) = cage.filter(|cage| cage.cells[0] == cell) {
            let ([x, y], sum) = (corner(cell), cage.numbers[0].to_string());
            fill(
                &mut image,
                [x + 3, y + 3],
                [8 * sum.len() as u32 + 2, 14],
                look.paper,
            );
            for (figure, left) in sum.chars().zip([x + 3, x + 11]) {
                write(&mut image, figure, [left, y + 1], 2, look.clues);
            }
        }
    }
    image
}

pub fn encode(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn fill(
    image: &mut RgbImage,
    [left, top]: [u32; 2],
    [width, height]: [u32; 2],
    colour: [u8; 3],
) {
    for at in 0..width * height {
        image[(left + at % width, top + at / width)] = Rgb(colour);
    }
}

pub fn write(
    image: &mut RgbImage,
    symbol: char,
    [left, top]: [u32; 2],
    shrink: u32,
    (ink, weight): ([u8; 3], FontWeight),
) {
    let glyph = get_raster(symbol, weight, RasterHeight::Size32).unwrap();
    for (y, row) in (0..).zip(glyph.rows()) {
        for (x, &cover) in (0..).zip(row) {
            let share = f32::from(cover) / 255.0 / shrink as f32;
            let pixel = &mut image[(left + x / shrink, top + y / shrink)];
            for (channel, ink) in pixel.0.iter_mut().zip(ink) {
                *channel = (f32::from(*channel) * (1.0 - share) + f32::from(ink) * share) as u8;
            }
        }
    }
}
