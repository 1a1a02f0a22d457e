//! Finds where JSON objects begin and end: one a line, pretty-printed, or in a list.

use std::sync::Arc;

use super::{
    columns::Layout,
    held::Held,
    json::{JsonReader, Object},
    sink::Sink,
};
use crate::{
    caption, foreign,
    lines::Line,
    record::Problem,
    rule_signs::{has_key_of_rule, key_of_rule},
    text::trim,
};

const BETWEEN_OBJECTS: [char; 5] = [' ', '\t', '[', ']', ','];

/// Whether the line starts with `"key":`, or with an object that does.
fn has_key_first(line: &str) -> bool {
    let rest = trim(line, b" \t[],{")
        .strip_prefix('"')
        .and_then(|key| key.split_once('"'));
    rest.is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
}

fn opens_object(text: &str) -> bool {
    let text = text.trim_start_matches(BETWEEN_OBJECTS);
    text.starts_with('{') && (has_key_first(text) || text.trim_ascii_end() == "{")
}

fn could_hold_a_puzzle(text: &str) -> bool {
    let cells = text.bytes().filter(|byte| matches!(byte, b'.'..=b'9'));
    cells.count() > 15
        || text
            .lines()
            .any(|it| caption::could_be_data(it) || key_of_rule(it).is_some())
}

#[derive(Default)]
pub struct Objects {
    held: Held,
    depth: usize,
    in_string: bool,
    after_backslash: bool,
    /// The line on which the latest object ended.
    last_line: usize,
    layout: Option<Arc<Layout>>,
}

impl Objects {
    pub fn is_idle(&self) -> bool {
        self.depth == 0
    }

    /// Tells whether the line was taken.
    pub fn read(&mut self, line: Line, sink: &mut Sink) -> bool {
        // A blank line does not tell whether a lone brace opens an object.
        if self.depth > 0 && line.text.trim_ascii().is_empty() && self.held.text.trim_ascii() == "{"
        {
            return true;
        } else if self.depth > 0 && line.starts && self.is_cut_before(line.text) {
            self.end(sink);
        }
        let mut rest = line.text;
        if self.depth == 0
            && !((line.starts || self.last_line == line.number) && opens_object(rest))
        {
            return false;
        }
        loop {
            if self.depth == 0 {
                rest = rest.trim_start_matches(BETWEEN_OBJECTS);
                if !opens_object(rest) {
                    self.held.push(rest, line.number);
                    self.held.give_back(sink);
                    return true;
                }
            }
            let end = rest.bytes().position(|byte| self.is_end(byte));
            let piece;
            (piece, rest) = rest.split_at(end.map_or(rest.len(), |end| end + 1));
            self.held.push(piece, line.number);
            if end.is_none() {
                return true;
            }
            self.last_line = line.number;
            self.end(sink);
        }
    }

    /// No string holds a line break, a brace of code has no key under it, and in JSON Lines an
    /// object that is still open when the next begins was cut off.
    fn is_cut_before(&self, line: &str) -> bool {
        let is_first = self.held.span.len() == 1;
        self.in_string
            || is_first && self.held.text.trim_ascii() == "{" && !has_key_first(line)
            || is_first
                && line.starts_with('{')
                && has_key_first(line)
                && !self.held.text.ends_with('[')
    }

    fn is_end(&mut self, byte: u8) -> bool {
        match byte {
            _ if std::mem::take(&mut self.after_backslash) => {}
            b'\\' => self.after_backslash = self.in_string,
            b'"' => self.in_string = !self.in_string,
            b'{' if !self.in_string => self.depth += 1,
            b'}' if !self.in_string => self.depth -= 1,
            _ => {}
        }
        self.depth == 0
    }

    /// Reads what is held, whole or not.
    pub fn end(&mut self, sink: &mut Sink) {
        (self.depth, self.in_string, self.after_backslash) = (0, false, false);
        let (text, span) = (&self.held.text, self.held.span.clone());
        if !text.contains(':') {
            return self.held.give_back(sink);
        }
        let mut reader = JsonReader::new(sink.options(), &sink.records.fields);
        reader.layout = self.layout.take();
        let object = (!self.held.is_full()).then(|| reader.object(text, span.clone()));
        self.layout = reader.layout;
        match object {
            None => sink.refuse(Problem::TooLong, span),
            Some(Object::Record(entry)) => sink.push(*entry),
            Some(Object::Whole(readings)) => readings.into_iter().for_each(|it| sink.add(it)),
            Some(Object::NoPuzzle) if could_hold_a_puzzle(text) => {
                sink.refuse(foreign::declined(text), span);
            }
            // Settings, say, which matter only if the text has nothing else.
            Some(Object::NoPuzzle) => {
                let collector = &mut sink.flushed().run.collector;
                collector.suspect(foreign::declined(text).at(span.start));
                span.for_each(|line| collector.open(line, false));
            }
            Some(Object::NotJson)
                if sink.records.fields.expects_records() || has_key_of_rule(text) =>
            {
                sink.refuse(Problem::NotJson, span);
            }
            // Code has braces and keys too.
            Some(Object::NotJson) => self.held.give_back(sink),
        }
        self.held.text.clear();
    }
}
