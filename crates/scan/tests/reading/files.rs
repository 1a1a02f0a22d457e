//! Formats, damage and limits.

use gridproof_scan::{Picture, Refusal, Request};
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use crate::{
    drawing::{LIGHT, draw, encode},
    game, read,
};

fn refusal(file: &[u8]) -> Option<Refusal> {
    Picture::decode(file).err()
}

#[test]
fn each_format_is_read() {
    let page = draw(&game(), &LIGHT);
    for format in [ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        let reading = Picture::decode(&encode(&page, format))
            .unwrap()
            .read(&Request::default());
        assert_eq!(reading.unwrap().sheet, game(), "{format:?}");
    }
}

#[test]
fn black_ink_shows_on_a_transparent_picture() {
    let page = draw(&game(), &LIGHT);
    let ink = RgbaImage::from_fn(page.width(), page.height(), |x, y| {
        Rgba([0, 0, 0, 255 - page[(x, y)][0]])
    });
    let mut file = std::io::Cursor::new(Vec::new());
    ink.write_to(&mut file, ImageFormat::Png).unwrap();
    let reading = Picture::decode(file.get_ref())
        .unwrap()
        .read(&Request::default())
        .unwrap();
    assert_eq!(reading.sheet.board(), game().board());
}

#[test]
fn other_files_are_refused_by_name() {
    for file in [
        &b""[..],
        b"53..7....",
        b"\0\0\0\x18ftypheic\0\0\0\0",
        b"BM\0\0\0\0",
        b"%PDF-1.7",
    ] {
        assert_eq!(refusal(file), Some(Refusal::UnknownFormat));
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let page = draw(&game(), &LIGHT);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encode(&page, format);
        for length in [20, file.len() / 2] {
            assert_eq!(
                refusal(&file[..length]),
                Some(Refusal::Broken),
                "{format:?} {length}"
            );
        }
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header_alone() {
    let mut file = encode(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    for side in [14_143_u16, 65_000] {
        file[frame + 5..frame + 9].copy_from_slice(&side.to_be_bytes().repeat(2));
        assert_eq!(refusal(&file), Some(Refusal::TooManyPixels));
    }
}

#[test]
fn a_large_file_that_cannot_be_shrunk_on_the_way_is_refused_by_its_own_limit() {
    let mut file = encode(&RgbImage::new(8, 8), ImageFormat::Gif);
    file[6..10].copy_from_slice(&9_000_u16.to_le_bytes().repeat(2));
    assert_eq!(refusal(&file), Some(Refusal::TooManyPixelsAtOnce));
}

#[test]
fn a_png_is_shown_the_way_that_its_tag_says() {
    // Mirrored, which no turning of the grid would put right.
    let stored = image::imageops::flip_horizontal(&draw(&game(), &LIGHT));
    let mut info = png::Info::with_size(stored.width(), stored.height());
    info.color_type = png::ColorType::Rgb;
    let tags = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    info.exif_metadata = Some(tags[..].into());
    let mut file = Vec::new();
    let encoder = png::Encoder::with_info(&mut file, info).unwrap();
    (encoder.write_header().unwrap().write_image_data(&stored)).unwrap();
    let reading = Picture::decode(&file).unwrap().read(&Request::default());
    assert_eq!(reading.unwrap().sheet, game());
}

#[test]
fn blank_and_tiny_pictures_hold_no_grid() {
    for (width, height) in [(1, 1), (3000, 1), (2, 3000), (200, 200)] {
        let blank = RgbImage::from_pixel(width, height, Rgb([200; 3]));
        assert_eq!(read(&blank), Err(Refusal::NoGrid));
    }
}
