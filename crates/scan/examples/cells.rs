//! Cuts pictures into the networks' inputs, for `training/cells.py`.
//!
//! Each picture comes on standard input as five numbers of two bytes, and then its pixels. The numbers
//! are its width, its height, whether it is a 9×9 grid within a margin of half a cell, whether it has
//! cages and whether it has other marks. Its inputs are written as floats after their count, in four
//! bytes, which is 0 if no grid was found.

use std::{
    error::Error,
    io::{self, Read, Write},
};

use gridproof_scan::{Corners, Picture};
use image::RgbImage;

const FLAT: Corners = Corners([[0.05, 0.05], [0.95, 0.05], [0.95, 0.95], [0.05, 0.95]]);

fn main() -> Result<(), Box<dyn Error>> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut head = [[0; 2]; 5];
    while input.read_exact(head.as_flattened_mut()).is_ok() {
        let [width, height, flags @ ..] = head.map(u16::from_le_bytes).map(u32::from);
        let mut pixels = RgbImage::new(width, height);
        input.read_exact(&mut pixels)?;
        let [is_flat, is_caged, is_marked] = flags.map(|flag| flag > 0);
        let inputs = Picture::new(pixels).inputs(is_flat.then_some(FLAT), is_caged, is_marked);
        output.write_all(&u32::try_from(inputs.len())?.to_le_bytes())?;
        output.write_all(&Vec::from_iter(
            inputs.into_iter().flat_map(f32::to_le_bytes),
        ))?;
        output.flush()?;
    }
    Ok(())
}
