use std::collections::BTreeMap;

use gridproof_formats::{Origin, Record, words};
use gridproof_words::verdict;
use serde::{Serialize, Serializer};
use serde_json::{Value, value::RawValue};

use crate::{Cell, Grade};

/// What came with a board in its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct About {
    /// Its title, id or remark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The id of its table row or object. In Rust, it is JSON text.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "embedded")]
    pub id: Option<String>,
    /// The other fields of its table row or object, by their names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub fields: BTreeMap<String, Value>,
    /// The grade of its answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Grade>,
    /// The cells of that answer to correct.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Cell>>,
    /// How many of the puzzle's blanks that answer fills rightly, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_cells: Option<usize>,
    /// How many blanks the puzzle has, if an answer came with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_cells: Option<usize>,
    /// Each rule that was taken from the puzzle's prose, after the drawings that it was given to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assumed: Vec<String>,
    /// What was guessed in reading the puzzle, or was not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// A record's name and other fields, which every reply about it keeps.
#[inline]
pub fn label(record: &Record) -> About {
    About {
        title: record.title.clone(),
        ..origin_label(record.id.as_deref(), record.origin.as_deref())
    }
}

#[inline]
pub fn origin_label(id: Option<&str>, origin: Option<&Origin>) -> About {
    let others = origin.iter().flat_map(|origin| &origin.others);
    let value = |json: &str| json.parse().unwrap_or_else(|_| Value::from(json));
    let fields = others
        .filter(|(name, _)| name != "id" && name != "title")
        .map(|(name, json)| (name.clone(), value(json)));
    About {
        id: id.map(str::to_owned),
        fields: fields.collect(),
        ..About::default()
    }
}

/// What was not read, and then what was assumed, guessed or left in doubt by a picture.
#[inline]
pub fn warnings(record: &Record) -> Vec<String> {
    let mut warnings = words::doubts(record);
    warnings.extend(record.work.as_deref().and_then(verdict::in_doubt));
    if !record.board.unread().is_empty() {
        warnings.splice(..0, gridproof_variants::words::assumed(&record.board));
    }
    if record.board.is_partly_read() {
        warnings.insert(0, verdict::not_read(record.board.unread()));
    }
    warnings
}

/// Writes JSON text as the value that it is, and not as a string.
fn embedded<S: Serializer>(json: &Option<String>, serializer: S) -> Result<S::Ok, S::Error> {
    let value = json.as_deref().map(serde_json::from_str::<&RawValue>);
    (value.and_then(Result::ok)).serialize(serializer)
}
