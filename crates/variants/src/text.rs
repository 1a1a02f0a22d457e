//! The catalogue of messages, and text from outside made fit to show.

gridproof_words::catalogue!("src/words.yaml");

/// With nothing that would act on a terminal or break an SVG. Line breaks stay.
pub(crate) fn printable(text: &str) -> String {
    let shown = |symbol: char| match symbol {
        '\r' => None,
        '\t' => Some(' '),
        '\n' => Some(symbol),
        _ if symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}') => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => Some(symbol),
    };
    text.chars().filter_map(shown).collect()
}

/// Whether a list of words, parted by spaces, has this one.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
