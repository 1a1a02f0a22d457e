//! English prose as plain words, and the cues that are looked for in it.

use crate::text::is_among;

/// Words that no cue depends on.
const FILLERS: &str = "a an the of to must be is are up by exactly have has always will any also \
    directly immediately strictly should that it its their those these there this do does";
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

#[derive(Clone, Default)]
pub(super) struct Sentence {
    pub words: Vec<Word>,
    /// What it only says may be so. No cue is looked for here.
    pub leeway: Vec<Word>,
}

/// Less examples. One that starts a sentence runs to the end of its paragraph.
pub(super) fn sentences(prose: &str) -> Vec<Sentence> {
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
        ("worked example", "eg"),
        ("such as", "eg"),
        ("suppose", "eg"),
        ("next to", "beside"),
        ("by up to", "by at most"),
        ("nonconsecutive", "non consecutive"),
    ] {
        prose = prose.replace(from, to);
    }
    let mut sentences = Vec::new();
    for paragraph in prose.lines() {
        let texts = paragraph
            .split(['.', ';', '!', '?'])
            .filter(|it| !it.trim().is_empty());
        for text in texts {
            if raw_words(text).first() == Some(&"eg") {
                sentences.push(Sentence::default());
                break;
            }
            sentences.push(sentence(text));
        }
    }
    sentences
}

fn raw_words(text: &str) -> Vec<&str> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|it| !it.is_empty()).collect()
}

fn sentence(text: &str) -> Sentence {
    let mut sentence = Sentence::default();
    for aside in text.split(['(', ')']) {
        let mut words = &mut sentence.words;
        let mut leeway = Some(&mut sentence.leeway);
        'aside: for raw in aside.split([',', ':']).map(raw_words) {
            let mut denied = 0;
            for (at, &word) in raw.iter().enumerate() {
                let next = raw.get(at + 1).copied().unwrap_or_default();
                let is_allowed = is_among(word, "may can might")
                    && !is_among(next, "not never only repeat")
                    && raw.get(at + 2) != Some(&"seen");
                let denial = DENIALS.iter().find(|it| it.0 == word && !next.is_empty());
                if word == "eg" {
                    break 'aside;
                } else if is_allowed || is_among(word, "necessarily whether") {
                    words = leeway.take().unwrap_or(words);
                } else if let Some(&(_, reach)) = denial {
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
    sentence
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

/// Whether the words start with a phrase, as [`Passage::find`] has them. Without `~` they may be
/// denied or not.
fn starts_with(words: &[Word], phrase: &str) -> bool {
    // Nearly all phrases are told from a word by their first letter.
    let first = phrase.as_bytes().first();
    if first.is_some_and(u8::is_ascii_alphanumeric) && words[0].text.as_bytes().first() != first {
        return false;
    }
    let mut rest = words.iter().map(|word| &word.text);
    let fits = |wanted: &str| {
        rest.next()
            .is_some_and(|word| match wanted.strip_suffix('*') {
                Some(stem) => word.starts_with(stem),
                None => wanted == word || wanted == "#" && word.parse::<u16>().is_ok(),
            })
    };
    phrase.trim_start_matches('~').split('_').all(fits)
        && (words[0].is_denied || !phrase.starts_with('~'))
}

impl Sentence {
    /// Its words that are part of none of these phrases.
    pub(super) fn strays(&self, phrases: &[&str]) -> Vec<&str> {
        let mut strays = Vec::new();
        for words in [&self.words, &self.leeway] {
            let mut known_to = 0;
            for (at, word) in words.iter().enumerate() {
                let here = phrases.iter().filter(|it| starts_with(&words[at..], it));
                known_to = here
                    .map(|it| at + it.split('_').count())
                    .fold(known_to, usize::max);
                strays.extend((known_to <= at).then_some(word.text.as_str()));
            }
        }
        strays
    }

    /// Whether it only says that a drawing may be missing: "Not all dots are given."
    pub(super) fn is_remark(&self) -> bool {
        let is_denied = |word: &Word| word.is_denied && is_among(&word.text, "all every negative");
        let has_given = |words: &[Word]| {
            words
                .iter()
                .any(|it| is_among(&it.text, "given constraint"))
        };
        self.leeway.iter().any(|word| word.text == "given")
            || self.words.iter().any(is_denied) && has_given(&self.words)
    }
}

/// What is said about one look.
#[derive(Default)]
pub(super) struct Passage(pub Vec<Sentence>);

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
        let tails = self
            .0
            .iter()
            .flat_map(|it| (0..it.words.len()).map(|at| &it.words[at..]));
        let mut found = tails.filter(|words| words[0].is_denied == phrase.starts_with('~'));
        let words = found.find(|words| starts_with(words, phrase))?;
        let number = phrase
            .trim_start_matches('~')
            .split('_')
            .position(|it| it == "#");
        Some(number.and_then(|at| words[at].text.parse().ok()))
    }

    /// The digits that it lists, as in `1, 2 or 3` and `(789)`. Two may be the ends of a range.
    pub(super) fn listed_digits(&self) -> Option<String> {
        let is_figure = |word: &Word| word.text.bytes().all(|byte| byte.is_ascii_digit());
        let is_in_list = |word: &Word| is_figure(word) || is_among(&word.text, "and or");
        let lists = self
            .0
            .iter()
            .flat_map(|it| it.words.split(|word| !is_in_list(word)));
        let mut lists = lists.filter_map(|list| {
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
