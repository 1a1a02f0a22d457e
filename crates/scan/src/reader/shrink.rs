//! Shrinks a picture by averaging.

use image::{RgbImage, imageops};

/// Shows through a transparent picture, so that both dark and white ink can be seen.
const BACKING: u32 = 208;

/// As [`imageops::thumbnail`], with a quick way for exact halves, which would otherwise take a
/// fifth of a large photo's time.
pub fn shrink(image: &RgbImage, width: u32, height: u32) -> RgbImage {
    if image.dimensions() != (2 * width, 2 * height) {
        return imageops::thumbnail(image, width, height);
    }
    let mut half = RgbImage::new(width, height);
    let row = 3 * width as usize;
    for (out, rows) in half.chunks_mut(row).zip(image.chunks(4 * row)) {
        let (upper, lower) = rows.split_at(2 * row);
        let pairs = (upper.as_chunks::<6>().0.iter()).zip(lower.as_chunks::<6>().0);
        for (pixel, (upper, lower)) in out.as_chunks_mut::<3>().0.iter_mut().zip(pairs) {
            *pixel = std::array::from_fn(|at| {
                let four = [upper[at], upper[at + 3], lower[at], lower[at + 3]].map(u16::from);
                ((four.iter().sum::<u16>() + 2) / 4) as u8
            });
        }
    }
    half
}

/// Shrinks a picture by a whole factor, a row at a time.
pub struct Shrinker {
    pub image: RgbImage,
    factor: usize,
    whole: (u32, u32),
    rows: u32,
    /// For each pixel of the row that is being made, its three sums and their count.
    sums: Vec<[u32; 4]>,
}

impl Shrinker {
    pub fn new(whole: (u32, u32), factor: u32) -> Self {
        let image = RgbImage::new(whole.0.div_ceil(factor), whole.1.div_ceil(factor));
        Self {
            sums: vec![[0; 4]; image.width() as usize],
            image,
            factor: factor as usize,
            whole,
            rows: 0,
        }
    }

    /// A row of grey or coloured pixels, with or without their opacity, at a byte each.
    pub fn add(&mut self, row: &[u8]) {
        let channels = row.len() / self.whole.0 as usize;
        if channels == 0 || self.rows == self.whole.1 {
            return;
        }
        let blend = |ink: u8, opacity: u8| {
            (u32::from(ink) * u32::from(opacity) + BACKING * u32::from(255 - opacity)) / 255
        };
        for (sum, pixels) in self.sums.iter_mut().zip(row.chunks(channels * self.factor)) {
            for pixel in pixels.chunks_exact(channels) {
                let [red, green, blue] = match *pixel {
                    [red, green, blue] => [red, green, blue].map(u32::from),
                    [red, green, blue, opacity] => [red, green, blue].map(|it| blend(it, opacity)),
                    [grey, opacity] => [blend(grey, opacity); 3],
                    _ => [pixel[0].into(); 3],
                };
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
            }
        }
        let y = self.rows / self.factor as u32;
        self.rows += 1;
        if self.rows.is_multiple_of(self.factor as u32) || self.rows == self.whole.1 {
            for (x, sum) in (0..).zip(&mut self.sums) {
                let [inks @ .., count] = std::mem::take(sum);
                self.image[(x, y)].0 = inks.map(|ink| ((ink + count / 2) / count) as u8);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_is_the_librarys_to_the_last_bit() {
        let noise =
            |x: u32, y: u32| [37, 101, 211].map(|step| (x * x * step + y * (x + step)) as u8);
        let image = RgbImage::from_fn(46, 30, |x, y| noise(x, y).into());
        assert_eq!(shrink(&image, 23, 15), imageops::thumbnail(&image, 23, 15));
    }
}
