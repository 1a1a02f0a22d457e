//! Why a picture gives no board.

use std::{error::Error, fmt};

use serde::{Deserialize, Serialize};

pub const MOST_MEGAPIXELS: u64 = 200;
/// Of a file that cannot be shrunk while it is unpacked.
pub const MOST_MEGAPIXELS_AT_ONCE: u64 = 65;
pub const MOST_BYTES: u64 = 100 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    UnknownFormat,
    Broken,
    TooManyPixels,
    TooManyPixelsAtOnce,
    TooManyBytes,
    NoGrid,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = crate::words::text();
        formatter.write_str(&match self {
            Self::UnknownFormat => text.unknown_format(),
            Self::Broken => text.broken(),
            Self::TooManyPixels => text.too_many_pixels(&MOST_MEGAPIXELS),
            Self::TooManyPixelsAtOnce => text.too_many_pixels_at_once(&MOST_MEGAPIXELS_AT_ONCE),
            Self::TooManyBytes => text.too_many_bytes(&(MOST_BYTES >> 20)),
            Self::NoGrid => text.no_grid(),
        })
    }
}

impl Error for Refusal {}
