//! English prose as plain words, and the cues that are looked for in it.

/// Words that no cue depends on.
const FILLERS: &str = "a an the of to must be is are up by exactly have has always will any also \
    directly immediately strictly should that it its their those these there";
/// The first of each list stands for the others. A plural is its singular anyway.
const SYNONYMS: [&str; 26] = [
    "sum add added adding total totaling totalling summed summing",
    "differ difference differing differed",
    "product multiply multiplied multiplying multiplie multiplication",
    "large larger greater bigger higher more",
    "small smaller less lower lesser fewer",
    "largest greatest biggest highest maximum max",
    "smallest lowest minimum min",
    "adjacent neighbor neighbour neighboring neighbouring touch touche touching adjoining beside",
    "digit number value integer",
    "repeat repeated repeating duplicate duplicated",
    "distinct different unique",
    "same equal identical",
    "mean average",
    "grey gray",
    "increase increasing ascend ascending rise",
    "decrease decreasing descend descending",
    "consecutive consecutively",
    "appear hold contain contained containing include found placed",
    "given marked shown indicated",
    "thermo thermometer",
    "circle circled",
    "shaded highlighted colored coloured",
    "region box boxe",
    "diagonal diagonally",
    "palindrome palindromic",
    "x times",
];
const NUMERALS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
/// Each with how many of the words after it are denied.
const DENIALS: [(&str, usize); 8] = [
    ("not", 6),
    ("never", 6),
    ("cannot", 6),
    ("no", 6),
    ("neither", 6),
    ("without", 2),
    ("non", 1),
    ("anti", 1),
];

#[derive(Clone)]
pub(super) struct Word {
    pub text: String,
    is_denied: bool,
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Less examples, and what only says that something may be so. A sentence that is all example is empty.
pub(super) fn sentences(prose: &str) -> Vec<Vec<Word>> {
    let mut prose = prose.to_lowercase();
    for (from, to) in [
        ("’", "'"),
        ("can't", "cannot"),
        ("n't", " not"),
        ("'s", ""),
        ("×", "x"),
        ("+", " plus "),
        ("e.g.", "eg"),
        ("i.e.", "ie"),
        ("for instance", "eg"),
        ("for example", "eg"),
        ("such as", "eg"),
        ("suppose", "eg"),
        ("next to", "beside"),
        ("nonconsecutive", "non consecutive"),
    ] {
        prose = prose.replace(from, to);
    }
    let sentences = prose
        .split(['.', ';', '!', '?', '\n'])
        .filter(|it| !it.trim().is_empty());
    sentences.map(words).collect()
}

fn words(sentence: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for aside in sentence.split(['(', ')']) {
        'aside: for clause in aside.split([',', ':']) {
            let raw = Vec::from_iter(
                clause
                    .split(|it: char| !it.is_alphanumeric())
                    .filter(|it| !it.is_empty()),
            );
            let mut denied = 0;
            for (at, &word) in raw.iter().enumerate() {
                let next = raw.get(at + 1).copied().unwrap_or_default();
                let is_allowed =
                    is_among(word, "may can might") && !is_among(next, "not never only repeat");
                if is_among(word, "eg necessarily whether")
                    || is_allowed && raw.get(at + 2) != Some(&"seen")
                {
                    break 'aside;
                } else if let Some(&(_, reach)) = DENIALS.iter().find(|it| it.0 == word) {
                    denied = reach;
                } else if !is_among(word, FILLERS) {
                    denied *= usize::from(!is_among(word, "and but"));
                    words.push(Word {
                        text: plain(word),
                        is_denied: denied > 0,
                    });
                    denied = denied.saturating_sub(1);
                }
            }
        }
    }
    words
}

fn plain(word: &str) -> String {
    let is_plural = (word.len() > 3 || word.starts_with(char::is_numeric))
        && !word.ends_with("ss")
        && !word.ends_with("us");
    let word = word.strip_suffix('s').filter(|_| is_plural).unwrap_or(word);
    let list = SYNONYMS.iter().find(|list| is_among(word, list));
    let numeral = NUMERALS.split(' ').position(|it| it == word);
    numeral.map_or_else(
        || {
            list.and_then(|it| it.split(' ').next())
                .unwrap_or(word)
                .into()
        },
        |it| it.to_string(),
    )
}

/// What is said about one look.
#[derive(Clone, Default)]
pub(super) struct Passage(pub Vec<Word>);

impl Passage {
    /// Whether it has each of the cue's terms, and if so the number that stood for a `#`.
    ///
    /// Terms are parted by spaces, a term's alternatives by `|`, and their words by `_`. A word may
    /// end in `*` for any ending. An alternative counts only where the prose does not deny it or,
    /// after `~`, only where it does. A term after `!` must be absent.
    pub(super) fn find(&self, cue: &str) -> Option<Option<u32>> {
        let mut number = None;
        for term in cue.split(' ') {
            let found = term
                .trim_start_matches('!')
                .split('|')
                .find_map(|it| self.find_phrase(it));
            (found.is_some() != term.starts_with('!')).then_some(())?;
            number = number.or(found.flatten());
        }
        Some(number)
    }

    pub(super) fn says(&self, cue: &str) -> bool {
        self.find(cue).is_some()
    }

    fn find_phrase(&self, phrase: &str) -> Option<Option<u32>> {
        let wanted = Vec::from_iter(phrase.trim_start_matches('~').split('_'));
        let fits = |(wanted, word): (&&str, &Word)| match wanted.strip_suffix('*') {
            Some(stem) => word.text.starts_with(stem),
            None => *wanted == word.text || *wanted == "#" && word.text.parse::<u16>().is_ok(),
        };
        let is_it = |words: &&[Word]| {
            words[0].is_denied == phrase.starts_with('~') && wanted.iter().zip(*words).all(fits)
        };
        let words = self.0.windows(wanted.len()).find(is_it)?;
        Some(
            wanted
                .iter()
                .position(|it| *it == "#")
                .and_then(|at| words[at].text.parse().ok()),
        )
    }

    /// The digits that it lists, as in `1, 2 or 3` and `(789)`. Two may be the ends of a range.
    pub(super) fn listed_digits(&self) -> Option<String> {
        let is_figure = |word: &Word| word.text.bytes().all(|byte| byte.is_ascii_digit());
        let is_in_list = |word: &Word| is_figure(word) || is_among(&word.text, "and or");
        let mut lists = self.0.split(|word| !is_in_list(word)).filter_map(|list| {
            let digits = String::from_iter(
                list.iter()
                    .filter(|it| is_figure(it))
                    .map(|it| it.text.as_str()),
            );
            let is_pair = digits.len() == 2 && list.iter().any(|it| it.text == "or");
            (!list.iter().any(|it| it.is_denied) && (digits.len() > 2 || is_pair)).then_some(digits)
        });
        lists.next().filter(|_| lists.next().is_none())
    }
}
