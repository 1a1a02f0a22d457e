//! JSON as f-puzzles and the scripts around it write it.

use std::fmt;

use gridproof_core::board::Cell;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
pub(crate) use serde_json::Value as Json;

use crate::{
    Refusal,
    spot::{Spot, cell_at, spot},
    text::printable,
};

pub(crate) type Object = serde_json::Map<String, Json>;

/// No object in it repeats a key, and all its text is [`printable`].
pub(crate) fn parse(text: &str) -> Result<Object, Refusal> {
    match serde_json::from_str(text) {
        Ok(Strict(Json::Object(object))) => Ok(object),
        Ok(_) => Err(Refusal::Unrecognised),
        Err(error) if error.is_data() => Err(Refusal::RepeatedKey(error.to_string())),
        Err(error) => Err(Refusal::NotJson(error.to_string())),
    }
}

/// The library's own value keeps only the last of two equal keys.
struct Strict(Json);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StrictVisitor).map(Self)
    }
}

struct StrictVisitor;

impl<'de> Visitor<'de> for StrictVisitor {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(printable(value).into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let mut list = Vec::new();
        while let Some(Strict(item)) = items.next_element()? {
            list.push(item);
        }
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Json, A::Error> {
        let mut object = Object::new();
        while let Some((key, Strict(value))) = fields.next_entry::<String, _>()? {
            if object.insert(printable(&key), value).is_some() {
                return Err(de::Error::custom(format_args!("“{key}”")));
            }
        }
        Ok(object.into())
    }
}

/// Without a point if it is whole, though scripts write `9.0`.
pub(crate) fn number(value: f64) -> Json {
    match value as i32 {
        whole if f64::from(whole) == value => whole.into(),
        _ => value.into(),
    }
}

/// Programs write these for what a puzzle does not use.
pub(crate) fn is_blank(value: &Json) -> bool {
    value.is_null()
        || *value == false
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty)
}

pub(crate) fn list(value: &Json) -> impl Iterator<Item = &Json> {
    value.as_array().into_iter().flatten()
}

/// The keys of an object that say something, and are not among the `known`.
pub(crate) fn other_keys<'a>(value: &'a Json, known: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let fields = value.as_object().into_iter().flatten();
    (fields.filter(|(key, value)| !is_blank(value) && !known.contains(&key.as_str())))
        .map(|(key, _)| key.as_str())
}

/// f-puzzles writes numbers as strings, and scripts write them as numbers, such as `9.0`.
pub(crate) fn read_text(value: &Json) -> Option<String> {
    match value {
        Json::Null => Some(String::new()),
        Json::String(text) => Some(text.clone()),
        _ => Some(value.as_f64()?.to_string()),
    }
}

/// `R1C1` is the first cell, and `R0C1` is above it.
pub(crate) fn read_spot(name: &Json) -> Option<Spot> {
    let (row, column) = name
        .as_str()?
        .strip_prefix(['R', 'r'])?
        .split_once(['C', 'c'])?;
    let line = |number: &str| Some(i32::from(number.parse::<u8>().ok()?) - 1);
    Some((line(row)?, line(column)?))
}

pub(crate) fn read_cell(name: &Json, side: usize) -> Option<Cell> {
    cell_at(read_spot(name)?, side)
}

pub(crate) fn write_spot((row, column): Spot) -> Json {
    format!("R{}C{}", row + 1, column + 1).into()
}

pub(crate) fn write_cells(cells: &[Cell]) -> Json {
    cells.iter().map(|&cell| write_spot(spot(cell))).collect()
}
