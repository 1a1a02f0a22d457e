//! XML in a structure that we do not know. It is read as the JSON object that has its elements and
//! attributes for keys.

use quick_xml::events::Event;
use serde_json::{Map, Value};

use super::{
    held::Held,
    json::{JsonReader, Object},
    markup::{attributes, read_as_page, unescaped},
    sink::Sink,
};
use crate::{
    foreign,
    lines::Line,
    record::{Problem, placed},
    rule_signs::{RuleName, is_among},
};

/// Pages, fragments of them and OpenSudoku's files start so, and are left to [`super::markup`].
const KNOWN_ROOTS: &str = "html head body meta link title style script div span p br hr pre code a \
    b i u em strong font center img input form ul ol li table thead tbody tr td th h1 h2 h3 h4 h5 \
    h6 section article main blockquote google-sheets-html-origin na opensudoku folder game";
const DEEPEST: usize = 32;

#[derive(Default)]
pub struct Xml {
    held: Held,
    /// The end tag that is awaited, if any.
    end_tag: String,
    /// A known root has come, so the tags that follow are inside it.
    is_in_known: bool,
}

impl Xml {
    pub fn is_idle(&self) -> bool {
        self.end_tag.is_empty()
    }

    /// Tells whether the line was taken.
    pub fn read(&mut self, line: Line, sink: &mut Sink) -> bool {
        if self.is_idle() {
            let text = line.text.trim_ascii_start();
            if self.is_in_known || !line.starts || !text.starts_with('<') {
                return false;
            }
            let mut tags = text
                .split('<')
                .filter_map(|it| it.split([' ', '>', '/']).next());
            let Some(root) = tags.find(|name| name.starts_with(char::is_alphabetic)) else {
                return false;
            };
            self.is_in_known = is_among(&root.to_lowercase(), KNOWN_ROOTS)
                && (root != "game" || text.contains("data=") || !text.contains('>'));
            if self.is_in_known {
                return false;
            }
            self.end_tag = format!("</{root}>");
        }
        // A lone tag above plain text is no document, and may never be closed.
        let (root, text) = (self.held.text.trim_ascii(), line.text.trim_ascii());
        if root.len() + 1 == self.end_tag.len() && !text.is_empty() && !text.starts_with('<') {
            self.end(sink);
            return false;
        }
        self.held.push(line.text, line.number);
        if line.text.contains(&self.end_tag) {
            self.end(sink);
        }
        true
    }

    pub fn end(&mut self, sink: &mut Sink) {
        if std::mem::take(&mut self.end_tag).is_empty() {
            return;
        }
        let (text, span) = (&self.held.text, self.held.span.clone());
        let has_rules = || {
            let mut names = text.split('<').filter_map(|it| it.split([' ', '>']).next());
            names.any(|name| {
                name.len() < 40 && matches!(RuleName::of(name), RuleName::Rules | RuleName::Region)
            })
        };
        let mut reader = JsonReader::new(sink.options(), &sink.records.fields);
        match tree(text).map(|tree| reader.object(&tree.to_string(), span.clone())) {
            _ if self.held.is_full() => sink.refuse(Problem::TooLong, span),
            Some(Object::Whole(readings)) if readings.iter().any(Result::is_ok) => {
                (readings.into_iter()).for_each(|it| sink.add(placed(it, span.clone())));
            }
            Some(Object::Record(entry)) if entry.reading.is_ok() => sink.push(*entry),
            // Prose has tags too, such as `<answer>` around a grid.
            None if !has_rules() => read_as_page(&self.held, sink),
            _ => sink.refuse(foreign::declined(text), span),
        }
        self.held.text.clear();
    }
}

/// The root's attributes and children. `None` if the text is no XML, or the root has neither.
fn tree(text: &str) -> Option<Value> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<(Map<String, Value>, String)> = Vec::new();
    let mut root = None;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if open.len() < DEEPEST && root.is_none() => {
                let members = attributes(&tag)
                    .into_iter()
                    .map(|(key, it)| (key, it.into()));
                open.push((members.collect(), String::new()));
            }
            Event::Start(_) => return None,
            Event::Text(text) if text.trim_ascii().is_empty() => {}
            Event::Text(text) => open.last_mut()?.1 += &unescaped(&text),
            Event::CData(text) => open.last_mut()?.1 += &String::from_utf8_lossy(&text),
            Event::End(tag) => {
                let (mut members, text) = open.pop()?;
                let text = Value::from(text.trim());
                let value = if members.is_empty() {
                    text
                } else {
                    members.extend((text != "").then(|| ("text".into(), text)));
                    members.into()
                };
                let Some((parent, _)) = open.last_mut() else {
                    root = Some(value);
                    continue;
                };
                let name = unescaped(tag.name().as_ref());
                match parent.get_mut(&name) {
                    Some(Value::Array(list)) => list.push(value),
                    Some(first) => *first = Value::Array(vec![first.take(), value]),
                    None => _ = parent.insert(name, value),
                }
            }
            Event::Eof => return root.filter(Value::is_object),
            _ => {}
        }
    }
}
