//! Makes records of a table's rows and of objects, with one choice of columns for them all.

use gridproof_core::board::Unread;

use super::{
    columns::{Columns, Fields, Role},
    entry::{Content, Entry, Value, content},
    reply::read_value,
};
use crate::{
    caption,
    record::{Format, Note, Origin, Problem, Reading, Record, span_of},
    text::excerpt,
};

/// A column may start with blanks or refusals, so this many rows are seen before any is graded.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Records {
    pub fields: Fields,
    /// Those of the first record.
    pub columns: Option<Columns>,
    pub done: Vec<Reading>,
    /// The sample, each entry with the names of its fields that could be rules.
    waiting: Vec<(Entry, Vec<String>)>,
    waiting_bytes: usize,
    /// The table that the state below is about, by its first line, or `None` for objects.
    table_line: Option<usize>,
    /// The columns that are named as answers, or were seen to hold one.
    answers: Vec<String>,
    /// The columns that may hold answers that failed. They count if no other holds any but the key.
    failed: Vec<String>,
    has_begun: bool,
    graded_key: Option<String>,
    /// One error has been given for all the records that follow.
    is_refused: bool,
}

impl Records {
    pub fn new(fields: Fields) -> Self {
        Self {
            fields,
            ..Self::default()
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn push(&mut self, entry: Entry) {
        if self.table_line != entry.layout.table_line {
            self.flush();
            (self.table_line, self.has_begun) = (entry.layout.table_line, false);
            (self.answers, self.failed, self.graded_key, self.is_refused) = Default::default();
        }
        let rules = self.observe(&entry);
        // A program may be waiting for the reply to its object, so only real doubt holds one back.
        let is_sure = self.table_line.is_none()
            && (!self.answers.is_empty() || !self.fields.needs_answer && entry.key().is_none())
            || entry.others().all(|(column, _)| column.role != Role::Other);
        self.waiting_bytes += entry.values.iter().map(|it| it.text.len()).sum::<usize>();
        self.waiting.push((entry, rules));
        let is_full = self.waiting.len() >= SAMPLE_ROWS || self.waiting_bytes > SAMPLE_BYTES;
        if self.has_begun || is_sure || is_full {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        self.waiting_bytes = 0;
        for (entry, rules) in std::mem::take(&mut self.waiting) {
            if !self.is_refused {
                let reading = self.read(entry, rules);
                self.done.push(reading);
            }
            self.has_begun = true;
        }
    }

    /// Notes the columns that hold answers, and gives those that could hold rules.
    fn observe(&mut self, entry: &Entry) -> Vec<String> {
        let mut rules = Vec::new();
        for (column, value) in entry.others() {
            let found = match &entry.reading {
                _ if self.answers.contains(&column.name) => continue,
                _ if column.role == Role::Answer && !value.is_number() => Content::Answer,
                Ok(record) => content(column, value, &record.board),
                Err(_) => Content::Neither,
            };
            match found {
                // Once a key has been graded, another column is its rival, and not its successor.
                Content::Answer => {
                    self.answers.extend(self.graded_key.take());
                    self.answers.push(column.name.clone());
                }
                Content::FailedAnswer if self.failed.contains(&column.name) => {}
                Content::FailedAnswer => self.failed.push(column.name.clone()),
                Content::Rule => rules.push(column.name.clone()),
                Content::Neither => {}
            }
        }
        rules
    }

    /// The column to grade, unless that is the key's.
    fn answer(&self, entry: &Entry) -> Result<Option<usize>, Problem> {
        // A saved game, or an object inside this one, brings its own.
        let has_own = entry.reading.as_ref().is_ok_and(|it| it.answer.is_some());
        let is_optional = has_own || !self.fields.needs_answer;
        let key = entry.key().map(|key| &entry.layout.columns[key].name);
        match (&self.fields.answer, &self.answers[..], key) {
            (Some(name), ..) => entry.layout.chosen(name).map(Some),
            (_, [name], None) if is_optional => Ok(entry.layout.named(name)),
            (_, [name], _) => entry.layout.chosen(name).map(Some),
            (_, [], Some(key)) if !self.failed.is_empty() => {
                let rivals = [key].into_iter().chain(&self.failed);
                Err(Problem::WhichAnswer(rivals.cloned().collect()))
            }
            (_, [], None) if !is_optional => Err(Problem::NoColumn("answer".into())),
            (_, [], _) => Ok(None),
            (_, rivals, _) => Err(Problem::WhichAnswer(rivals.to_vec())),
        }
    }

    fn read(&mut self, mut entry: Entry, mut rules: Vec<String>) -> Reading {
        let (answer, key, layout) = (self.answer(&entry), entry.key(), entry.layout.clone());
        let name = |index: Option<usize>| Some(layout.columns[index?].name.clone());
        let graded = answer.as_ref().ok().and_then(|answer| answer.or(key));
        let id = entry.id(&[&self.answers[..], &rules].concat());
        if answer == Ok(None) && self.graded_key.is_none() {
            self.graded_key = name(key);
        }
        let columns = self.columns.get_or_insert_with(|| Columns {
            names: layout.columns.iter().map(|it| it.name.clone()).collect(),
            puzzle: name(entry.puzzle),
            answer: name(graded),
            id: name(id),
            rivals: match &answer {
                Err(Problem::WhichAnswer(rivals)) => rivals.clone(),
                _ => Vec::new(),
            },
        });
        let had_rivals = !columns.rivals.is_empty();

        let is_needed = self.fields.needs_answer || self.fields.answer.is_some();
        let lack = match (&mut entry.reading, &answer) {
            (Err(error), _) if entry.puzzle.is_none() => Some(error.problem.clone()),
            (_, Err(problem)) if is_needed => Some(problem.clone()),
            _ => None,
        };
        if let Some(problem) = lack {
            let span = span_of(&mut entry.reading).clone();
            self.is_refused =
                layout.table_line.is_some() || matches!(problem, Problem::WhichAnswer(_));
            let mut error = problem.at(layout.table_line.unwrap_or(span.start));
            error.span.end = span.end;
            entry.reading = Err(error);
        }
        if let Ok(record) = &mut entry.reading {
            rules
                .retain(|rule| !self.answers.contains(rule) && Some(rule) != name(graded).as_ref());
            for rule in rules {
                record.add_unread(Unread::Field(excerpt(&rule, 40)));
            }
            let text = |index: Option<usize>| Some(&*entry.values[index?].text);
            let title = ["title", "name", "id"]
                .iter()
                .find_map(|it| layout.named(it));
            let title = title.or(id.filter(|&id| id == 0 && layout.table_line.is_some()));
            let is_own_title = matches!(record.format, Format::Named(_));
            let own_title = record.title.take().filter(|_| is_own_title);
            record.title = text(title).and_then(caption::title_text).or(own_title);
            match answer {
                Ok(answer) => read_answers(record, text(answer), text(key)),
                // With rivals from the start nothing is graded, which is said once.
                Err(problem) if had_rivals => {
                    (record.notes).extend((!self.has_begun).then_some(Note::Ungraded(problem)));
                }
                Err(problem) => record.notes.push(Note::AnswerUnreadable(problem)),
            }
        }
        self.with_origin(entry, id, graded)
    }

    fn with_origin(&self, mut entry: Entry, id: Option<usize>, graded: Option<usize>) -> Reading {
        let is_kept = |index: &usize| ![entry.puzzle, graded].contains(&Some(*index));
        let (layout, values) = (&entry.layout, &entry.values);
        let field = |at: usize| (layout.columns[at].name.clone(), values[at].to_json());
        let count = values.len() * usize::from(self.fields.keeps_others);
        let id = id.map(|id| &values[id]).filter(|it| !it.text.is_empty());
        let origin = Origin {
            others: (0..count).filter(is_kept).map(field).collect(),
            header: layout.header.clone().filter(|_| self.fields.keeps_text),
            text: entry.text,
        };
        let (own_id, own_origin) = match &mut entry.reading {
            Ok(record) => (&mut record.id, &mut record.origin),
            Err(error) => (&mut error.id, &mut error.origin),
        };
        *own_id = id.map(Value::to_json).or(own_id.take());
        *own_origin = (origin != Origin::default()).then(|| origin.into());
        entry.reading.map(Record::finished)
    }
}

fn read_answers(record: &mut Record, answer: Option<&str>, key: Option<&str>) {
    if let Some(answer) = answer {
        record.read_answer(answer);
    }
    match key.map(|key| read_value(key, &record.board)) {
        Some(Ok(expected)) => record.expected = Some(expected),
        Some(Err(problem)) if answer.is_none() && problem != Problem::NoGrid => {
            record.notes.push(Note::AnswerUnreadable(problem));
        }
        _ => {}
    }
}
