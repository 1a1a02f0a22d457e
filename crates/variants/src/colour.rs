//! The colours of bare drawings, and the names that prose gives them.

use serde::{Deserialize, Serialize};

use crate::json::Json;

pub(crate) const CLEAR: &str = "#00000000";
/// For a colour that is named in a way that we do not know.
pub(crate) const SHADE: &str = "#A8A8A8";

/// Red, green, blue and opacity, from hexadecimal of any length or the commonest names of CSS.
fn channels(colour: &Json) -> Option<[u8; 4]> {
    let digits = match colour.as_str()?.trim_start_matches('#') {
        "none" | "transparent" => "0000",
        "white" => "fff",
        "black" => "000",
        "gray" | "grey" => "888",
        digits => digits,
    };
    let nibbles = digits.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    let nibbles: Vec<u8> = nibbles.collect::<Option<_>>()?;
    let mut bytes: Vec<u8> = match nibbles.len() {
        3 | 4 => nibbles.iter().map(|nibble| nibble * 17).collect(),
        6 | 8 => nibbles.chunks(2).map(|two| two[0] * 16 + two[1]).collect(),
        _ => return None,
    };
    bytes.resize(4, 255);
    bytes.try_into().ok()
}

/// As f-puzzles writes it, or `otherwise` if it is no colour that we know.
pub(crate) fn hexadecimal(colour: &Json, otherwise: &str) -> String {
    match channels(colour) {
        Some([red, green, blue, 255]) => format!("#{red:02X}{green:02X}{blue:02X}"),
        Some([.., 0]) => CLEAR.into(),
        Some([red, green, blue, opacity]) => {
            format!("#{red:02X}{green:02X}{blue:02X}{opacity:02X}")
        }
        None => otherwise.into(),
    }
}

/// Its names are stored in links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Hue {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
}

impl Hue {
    /// As it looks on white paper.
    pub(crate) fn of(colour: &Json) -> Option<Self> {
        let [red, green, blue, opacity] = channels(colour)?.map(i32::from);
        let [red, green, blue] = [red, green, blue].map(|it| 255 - (255 - it) * opacity / 255);
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        let spread = high - low;
        let degrees = match high {
            250.. if spread < 16 => return Some(Self::White),
            ..64 => return Some(Self::Black),
            _ if spread < 16 => return Some(Self::Grey),
            _ if high == red => 60 * (green - blue) / spread,
            _ if high == green => 120 + 60 * (blue - red) / spread,
            _ => 240 + 60 * (red - green) / spread,
        };
        Some(match degrees.rem_euclid(360) {
            15..45 => Self::Orange,
            45..70 => Self::Yellow,
            70..160 => Self::Green,
            160..185 => Self::Teal,
            185..255 => Self::Blue,
            255..310 => Self::Purple,
            310..345 => Self::Pink,
            _ => Self::Red,
        })
    }

    /// What setters call it. They do not agree where one hue ends, so neighbours share names.
    pub(crate) fn names(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Grey => "grey silver",
            Self::Black => "black",
            Self::Red => "red pink",
            Self::Orange => "orange peach brown gold yellow",
            Self::Yellow => "yellow gold orange",
            Self::Green => "green",
            Self::Teal => "teal turquoise cyan green blue",
            Self::Blue => "blue cyan purple lavender",
            Self::Purple => "purple violet lavender magenta pink",
            Self::Pink => "pink magenta purple red",
        }
    }
}
