//! SudokuPad's shorthand for JSON: `{cs:64,ce:[[,{v:5},]],ca:[{unique:t,v:'rules: …'}]}`.
//!
//! Keys are bare and some are short, strings are in single quotes, an empty object is left out,
//! and `true`, `false` and colours have spellings of their own.

use crate::Refusal;

const KEYS: &str = "a:arrows c:color c1:borderColor c2:backgroundColor ca:cages ce:cells \
    cs:cellSize ct:center d:duration d2:d fs:fontSize h:height hl:headLength l:lines o:overlays \
    r:rounded re:regions t:title te:text th:thickness u:underlays v:value vd:videos w:width \
    wp:wayPoints";
const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];

pub(crate) fn is_zipped(text: &str) -> bool {
    text.contains("ce:[") && !text[1..].trim_start().starts_with('"')
}

pub(crate) fn unzip(mut rest: &str) -> Result<String, Refusal> {
    let (mut json, mut key) = (String::new(), "");
    while let Some(symbol) = rest.chars().next() {
        let length = match symbol {
            '\'' | '"' => push_string(&mut json, rest, symbol).ok_or(Refusal::DamagedLink)?,
            _ if symbol.is_whitespace() => symbol.len_utf8(),
            _ if PUNCTUATION.contains(&symbol) => {
                if matches!(symbol, ',' | ']')
                    && json.ends_with([',', '['])
                    && !is_empty_list(&json, symbol)
                {
                    json += "{}";
                }
                json.push(symbol);
                1
            }
            _ => {
                let (word, after) = rest.split_at(rest.find(PUNCTUATION).unwrap_or(rest.len()));
                if after.starts_with(':') {
                    let mut longs = KEYS
                        .split(' ')
                        .filter_map(|it| it.strip_prefix(word)?.strip_prefix(':'));
                    key = longs.next().unwrap_or(word);
                    json += &serde_json::Value::from(key).to_string();
                } else {
                    json += &value(word.trim(), key);
                }
                word.len()
            }
        };
        rest = &rest[length..];
    }
    Ok(json)
}

fn is_empty_list(json: &str, next: char) -> bool {
    next == ']' && json.ends_with('[')
}

fn value(word: &str, key: &str) -> String {
    let is_hexadecimal = word.len() == 6 && word.bytes().all(|it| it.is_ascii_hexdigit());
    match word {
        "t" => "true".into(),
        "f" => "false".into(),
        "#0" => r##""#000000""##.into(),
        "#F" => r##""#FFFFFF""##.into(),
        // Six decimal digits may be a colour too.
        _ if is_hexadecimal && !["value", "text", "sum"].contains(&key) => {
            format!(r##""#{word}""##)
        }
        _ => word.into(),
    }
}

/// Copies the string that the text starts with, and gives its length there.
fn push_string(json: &mut String, text: &str, quote: char) -> Option<usize> {
    let mut symbols = text.char_indices().skip(1);
    json.push('"');
    loop {
        match symbols.next()? {
            (at, symbol) if symbol == quote => {
                json.push('"');
                return Some(at + 1);
            }
            (_, '\\') => match symbols.next()?.1 {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            (_, '"') => *json += "\\\"",
            (_, symbol) => json.push(symbol),
        }
    }
}
