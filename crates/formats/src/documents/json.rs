//! A JSON object as records. One field holds the puzzle, be it a board, an object again or a list
//! of either, and no other is searched for boards, unless all that is there is puzzles.

use std::{fmt, ops::Range, sync::Arc};

use gridproof_core::board::Board;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    columns::{Fields, Layout, Role},
    entry::{Entry, Value},
    records::Records,
};
use crate::{
    caption, cells, drawn, foreign,
    maps::is_map,
    record::{Format, Options, Problem, Reading, Record, extends, placed, span_of},
    rule_signs::holds_a_rule,
    scanner::read_plain,
    text::excerpt,
    variant,
};

/// How many objects and lists may stand around a puzzle.
const DEEPEST: usize = 8;
const MOST_KEYS: usize = 1000;
/// So many boards of so many fields show whether the fields are about the same games.
const MOST_COMPARED: usize = 16;

pub enum Object {
    Record(Box<Entry>),
    /// A variant, a collection, or the reason why the object is declined.
    Whole(Vec<Reading>),
    NoPuzzle,
    NotJson,
}

pub struct JsonReader<'a> {
    options: Options,
    fields: &'a Fields,
    depth: usize,
    /// The keys of the latest object, which the next is likely to have too.
    pub layout: Option<Arc<Layout>>,
}

impl<'a> JsonReader<'a> {
    pub fn new(options: Options, fields: &'a Fields) -> Self {
        Self {
            options,
            fields,
            depth: 0,
            layout: None,
        }
    }

    pub fn object(&mut self, text: &str, span: Range<usize>) -> Object {
        let only = |reading| Object::Whole(vec![placed(reading, span.clone())]);
        let members = serde_json::Deserializer::from_str(text).deserialize_map(Members);
        let is_variant = match &members {
            Ok(members) => variant::is_document(members),
            Err(_) => variant::is_object(text),
        };
        let (names, raw): (Vec<String>, Vec<&RawValue>) = match members {
            _ if is_variant => return only(variant::read(text, &self.options)),
            Ok(members) if members.len() <= MOST_KEYS => members.into_iter().unzip(),
            Ok(_) => return only(Err(Problem::UnknownDocument.at(0))),
            Err(_) => return Object::NotJson,
        };
        let is_same = |it: &Arc<Layout>| it.columns.iter().map(|it| &it.name).eq(&names);
        let layout = self.layout.take().filter(is_same);
        let layout = layout.unwrap_or_else(|| Arc::new(Layout::new(&names)));
        self.layout = Some(layout.clone());
        let values: Vec<Value> = raw.iter().copied().map(value).collect();

        let chosen = self.fields.puzzle.as_ref().map(|name| layout.chosen(name));
        let is_named = |index: usize| {
            let role = layout.columns[index].role;
            chosen.is_some() || matches!(role, Role::Puzzle(_) | Role::MaybePuzzle)
        };
        let read = |index: usize| match is_named(index) {
            true => self.value(&values[index]),
            false => self.plain_value(&values[index]),
        };
        let found = match &chosen {
            Some(chosen) => chosen.as_ref().ok().map(|&index| (index, read(index))),
            None => layout.find_puzzle(read),
        };
        if found.as_ref().is_some_and(|(index, _)| !is_named(*index))
            && let Some(readings) = self.collections(text, &layout, &raw, span.start)
        {
            return Object::Whole(readings);
        }
        let lack = chosen.clone().and_then(Result::err);
        let lack = lack.unwrap_or(Problem::NoColumn("puzzle".into()));
        let (puzzle, mut readings) = match found {
            Some((index, readings)) => (Some(index), readings),
            None if self.fields.expects_records() => (None, vec![Err(lack.at(0))]),
            None => return Object::NoPuzzle,
        };
        let is_record = readings.len() == 1;
        let first = if is_record {
            readings.swap_remove(0)
        } else {
            readings[0].clone()
        };
        let mut entry = Entry {
            layout: layout.clone(),
            values,
            puzzle,
            reading: placed(first, span.clone()),
            text: String::from(if self.fields.keeps_text { text } else { "" }),
        };
        let first = entry.reading.iter().chain(readings.iter().flatten()).next();
        // Beside a puzzle that is named as one, a rule is an unread part. Elsewhere we cannot tell
        // what it belongs to, or whether the board is the puzzle at all.
        if !(is_record && puzzle.is_none_or(is_named))
            && first.is_some_and(|record| entry.has_more_than(&record.board))
            || readings.windows(2).any(are_steps)
        {
            return only(Err(foreign::declined(text).at(0)));
        } else if is_record {
            // What was declined inside the object may be named by the keys around it.
            if let Err(error) = &mut entry.reading
                && error.problem == Problem::UnknownDocument
            {
                error.problem = foreign::declined(text);
            }
            return Object::Record(entry.into());
        }
        let line = span.start + puzzle.map_or(0, |index| line_breaks(text, raw[index].get()));
        Object::Whole(readings.into_iter().map(|it| from_line(it, line)).collect())
    }

    /// The puzzles of an object that has them under several names, such as `easy` and `hard`, and
    /// holds nothing else but short remarks.
    fn collections(
        &self,
        text: &str,
        layout: &Layout,
        raw: &[&RawValue],
        first_line: usize,
    ) -> Option<Vec<Reading>> {
        let (mut all, mut samples) = (Vec::new(), Vec::<Vec<Board>>::new());
        for (column, &raw) in layout.columns.iter().zip(raw) {
            let value = value(raw);
            let is_rule = column.rule_name.gives_a_rule(&value.text);
            let readings = self.plain_value(&value);
            let boards = readings.iter().flatten().take(MOST_COMPARED);
            let boards = Vec::from_iter(boards.map(|record| record.board.clone()));
            if boards.is_empty() {
                let is_remark = value.text.len() < 36 && !holds_a_rule(&value.text, 9);
                (is_remark && !is_rule).then_some(())?;
                continue;
            }
            let is_played = |(place, one): (usize, &Board)| {
                (boards.iter().enumerate())
                    .any(|(at, other)| are_of_one_game(one, other, at == place))
            };
            let mut earlier = samples.iter().flat_map(|it| it.iter().enumerate());
            let is_game = earlier.any(is_played) || readings.windows(2).any(are_steps);
            (column.role == Role::Other && !is_rule && !is_game).then_some(())?;
            samples.push(boards);
            samples.truncate(MOST_COMPARED);
            let line = first_line + line_breaks(text, raw.get());
            for mut reading in readings {
                if let Ok(record) = &mut reading {
                    record.title = record.title.take().or(caption::title_text(&column.name));
                }
                all.push(from_line(reading, line));
            }
        }
        (samples.len() > 1).then_some(all)
    }

    /// The puzzle of a table's field.
    pub fn field(&self, text: &str) -> Reading {
        let (text, is_json) = (text.to_owned(), false);
        self.value(&Value { text, is_json }).swap_remove(0)
    }

    /// At least one reading, with lines counted within the value. Only a list gives several.
    fn value(&self, value: &Value) -> Vec<Reading> {
        let text = &*value.text;
        if let Some(board) = cells::bare(text, &self.options) {
            return vec![Ok(Record::new(board, Format::Line, 1))];
        }
        let mut readings = match self.objects(text) {
            Some(readings) => readings,
            None => read_plain(text, &self.options),
        };
        if value.is_json && readings.len() > 1 {
            return readings;
        } else if readings.iter().flatten().count() > 1 {
            return vec![Err(Problem::SeveralBoards.at(1))];
        }
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0');
        let index = readings.iter().position(Result::is_ok).unwrap_or(0);
        let mut reading = readings.swap_remove(index);
        if let Err(error) = &mut reading {
            match error.problem {
                Problem::NoBoard | Problem::CellCount(..7) => {
                    error.problem = Problem::NotAPuzzle(excerpt(text, 24));
                }
                Problem::CellCount(count @ 50..81) if is_number && text.contains('0') => {
                    error.problem = Problem::LostZeros(count);
                }
                _ => {}
            }
        }
        vec![reading]
    }

    /// Under a name that says nothing, only a bare board with empty cells is plainly a puzzle.
    fn plain_value(&self, value: &Value) -> Vec<Reading> {
        let text = &value.text;
        let is_prose = || text.contains(' ') && text.split([' ', '\n']).any(drawn::is_prose);
        if text.len() < 16 || !value.is_json && is_prose() {
            return Vec::new();
        }
        let mut readings = self.value(value);
        let is_no_puzzle = |it: &Record| {
            it.board.is_complete() || it.board.digits().len() < 16 || is_map(&it.board)
        };
        if readings.iter().flatten().any(is_no_puzzle) {
            readings.clear();
        }
        readings
    }

    /// The records of an object or a list of objects, or `None` if the text is neither.
    fn objects(&self, text: &str) -> Option<Vec<Reading>> {
        let items: Vec<&RawValue> = match text.starts_with('{') {
            true => vec![serde_json::from_str(text).ok()?],
            false if text.contains('{') => serde_json::from_str(text).ok()?,
            false => return None,
        };
        let declined = || Some(vec![Err(foreign::declined(text).at(1))]);
        let fields = Fields {
            keeps_others: self.fields.keeps_others,
            ..Fields::default()
        };
        let mut reader = JsonReader::new(self.options, &fields);
        reader.depth = self.depth + 1;
        let (mut records, mut line, mut rest) = (Records::new(fields.clone()), 1, text);
        for item in items.iter().map(|item| item.get()) {
            line += line_breaks(rest, item);
            rest = &rest[item.as_ptr().addr() - rest.as_ptr().addr()..];
            let span = line..line + 1 + item.matches('\n').count();
            match (self.depth < DEEPEST).then(|| reader.object(item, span)) {
                Some(Object::Record(entry)) => records.push(*entry),
                Some(Object::Whole(readings)) => {
                    records.flush();
                    records.done.extend(readings);
                }
                _ => return declined(),
            }
        }
        records.flush();
        Some(records.done).filter(|done| !done.is_empty())
    }
}

/// Boards that grow one from another are the steps of a game, and no collection.
fn are_steps(two: &[Reading]) -> bool {
    matches!(two, [Ok(one), Ok(next)] if one.board.clue_count() > 0 && extends(&next.board, &one.board))
}

/// Whether one board is the other played on or, at the same place of another list, only the
/// entries that were made in it.
fn are_of_one_game(one: &Board, other: &Board, is_counterpart: bool) -> bool {
    let pairs = one.digits().iter().zip(other.digits());
    let shared = pairs.filter_map(|(one, other)| one.zip(*other));
    let alike = shared.clone().filter(|(one, other)| one == other).count();
    one.shape() == other.shape()
        && (alike == one.clue_count().min(other.clue_count())
            || is_counterpart && shared.count() == 0)
}

/// The reading of a value that starts on this line.
fn from_line(mut reading: Reading, line: usize) -> Reading {
    let Range { start, end } = span_of(&mut reading).clone();
    placed(reading, line + start - 1..line + end - 1)
}

/// How many stand before `part`, which is a slice of `text`.
fn line_breaks(text: &str, part: &str) -> usize {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    before.matches('\n').count()
}

fn value(raw: &RawValue) -> Value {
    let json = raw.get();
    let string = json
        .starts_with('"')
        .then(|| serde_json::from_str(json).ok())
        .flatten();
    Value {
        is_json: string.is_none(),
        text: string.unwrap_or_else(|| json.strip_prefix("null").unwrap_or(json).into()),
    }
}

/// An object's members in their order, with any that is repeated, which a map would drop.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
