//! Cuts pictures into patches for `training/cells.py`, a signed byte for each pixel.
//!
//! Each picture comes on standard input as its width, its height and a flag, in two bytes each, and
//! then its pixels. With the flag it is a 9×9 grid within a margin of half a cell. Its patches are
//! written after their length, in four bytes, which is 0 if no grid was found.

use std::{
    error::Error,
    io::{self, Read, Write},
};

use gridproof_scan::{Corners, Picture};
use image::RgbImage;

const FLAT: Corners = Corners([[0.05, 0.05], [0.95, 0.05], [0.95, 0.95], [0.05, 0.95]]);

fn main() -> Result<(), Box<dyn Error>> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut head = [[0; 2]; 3];
    while input.read_exact(head.as_flattened_mut()).is_ok() {
        let [width, height, is_flat] = head.map(u16::from_le_bytes).map(u32::from);
        let mut pixels = RgbImage::new(width, height);
        input.read_exact(&mut pixels)?;
        let bytes = Picture::new(pixels).patches((is_flat > 0).then_some(FLAT));
        output.write_all(&u32::try_from(bytes.len())?.to_le_bytes())?;
        output.write_all(&bytes)?;
        output.flush()?;
    }
    Ok(())
}
