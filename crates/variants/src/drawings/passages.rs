//! Which of the prose's sentences are about which look.

use gridproof_core::board::{Board, Unread};

use super::{
    grouping::Bunch,
    look::{ARROW, Figure, GREATER, Look, Outline},
    wording::{Passage, Sentence, Word, sentences},
};
use crate::text::is_among;

/// In longer prose no rule is plainly named.
const LONGEST: usize = 6000;
pub(super) const COLOURS: &str = "white grey silver black red pink orange peach brown gold yellow green teal \
    turquoise cyan blue purple lavender violet magenta";
/// A sentence with none of these goes on about what the last one spoke of.
const DRAWN: &str = "line thermo arrow cage circle dot square shaded outside clue diamond star";

/// These tell a look only in a sentence that names no other.
const RULES: &str = "renban whisper palindrome killer sandwich skyscraper kropki quadruple";

pub(super) struct Prose {
    /// Each has one.
    sentences: Vec<Passage>,
    /// The signs of all the looks, as words.
    signs: Vec<String>,
}

impl Prose {
    /// The puzzle's prose that was not read.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let parts = board
            .unread()
            .iter()
            .filter(|part| matches!(part, Unread::Prose(_)));
        let prose = Vec::from_iter(parts.filter_map(Unread::text)).join("\n");
        (1..LONGEST).contains(&prose.len()).then(|| Self {
            sentences: sentences(&prose)
                .into_iter()
                .map(|it| Passage(vec![it]))
                .collect(),
            signs: Vec::new(),
        })
    }

    pub(super) fn learn_signs(&mut self, bunches: &[Bunch]) {
        self.signs = bunches.iter().filter_map(|it| sign(&it.look)).collect();
    }

    /// Whether some clues are said not to mean what they show.
    pub(super) fn has_liars(&self) -> bool {
        self.says("liar|lie|lying|false|wrong|wrogn|incorrect*|decorat*|cosmetic|aesthetic|fake|misleading|doubler|negator|count_double")
    }

    fn says(&self, cue: &str) -> bool {
        self.sentences.iter().any(|sentence| sentence.says(cue))
    }

    /// Whether places without a mark are said to lack its property.
    pub(super) fn has_negative_rule(&self) -> bool {
        !self.says("~all|~negative|~every")
            && self.says("negative_constraint|all_possible|all_such|every_possible")
            || !self.says("~all|~negative") && self.says("all dot|x|v|arrow|circle|pair given")
    }

    /// The sentences that speak of no drawing.
    pub(super) fn about_the_grid(&self) -> impl Iterator<Item = &Passage> {
        let speaks_of_none =
            |it: &&Passage| !it.0[0].words.iter().any(|word| is_among(&word.text, DRAWN));
        self.sentences.iter().filter(speaks_of_none).take(40)
    }

    pub(super) fn about(&self, look: &Look) -> Passage {
        let (nouns, colours) = (nouns(look), self.colours(look));
        let own_sign = sign(look).filter(|sign| self.says(sign) || self.signs.len() > 1);
        let (mut passage, mut is_current) = (Passage::default(), false);
        for sentence in &self.sentences {
            let Sentence { words, leeway } = &sentence.0[0];
            let has = |list: &str| words.iter().any(|word| is_among(&word.text, list));
            let is_own = |word: &Word| match &own_sign {
                Some(sign) => word.text == *sign,
                None => is_among(&word.text, colours),
            };
            let is_other = |word: &Word| {
                let is_paper = look.figure == Figure::Patch && word.text == "white";
                let is_rival = match own_sign {
                    Some(_) => self.signs.contains(&word.text),
                    None => !colours.is_empty() && is_among(&word.text, COLOURS) && !is_paper,
                };
                is_rival && !is_own(word)
            };
            let is_outside = matches!(look.figure, Figure::Beside | Figure::Slanted);
            let is_ordinary =
                sentence.says("row column region") && !is_outside && !has(DRAWN) && !has(COLOURS);
            let own = words.iter().position(is_own);
            let is_noun = |word: &Word| {
                is_among(&word.text, nouns) && !(is_among(&word.text, RULES) && has(DRAWN))
            };
            let has_noun = words.iter().any(is_noun);
            let is_named = match own {
                Some(_) if matches!(look.figure, Figure::Patch | Figure::InCell) => {
                    has_noun || !has("line dot")
                }
                Some(_) => has_noun || own_sign.is_some(),
                None => has_noun && own_sign.is_none() && !words.iter().any(is_other),
            };
            let goes_on = is_current && !has(DRAWN) && !has(COLOURS) && !words.iter().any(is_other);
            is_current = is_named && !is_ordinary;
            if (is_current || goes_on) && !sentence.0[0].is_remark() {
                // One sentence may speak of several looks in turn.
                let own = own.unwrap_or(0);
                let start = if words[..own].iter().any(is_other) {
                    own
                } else {
                    0
                };
                let end = words[own..]
                    .iter()
                    .position(is_other)
                    .map_or(words.len(), |far| own + far);
                passage.0.push(Sentence {
                    words: words[start..end].to_vec(),
                    leeway: if end == words.len() {
                        leeway.clone()
                    } else {
                        Vec::new()
                    },
                });
            }
        }
        passage
    }

    /// The look's own name if the prose has it, or else all that it might be called.
    fn colours(&self, look: &Look) -> &'static str {
        let names = look.hue.map_or("", |hue| hue.names());
        names
            .split(' ')
            .next()
            .filter(|own| self.says(own))
            .unwrap_or(names)
    }
}

/// As a word of prose.
pub(super) fn sign(look: &Look) -> Option<String> {
    match look
        .sign
        .as_deref()
        .filter(|_| look.figure != Figure::Cage)?
    {
        "+" => Some("plus".into()),
        "-" | "−" => Some("minus".into()),
        "×" => Some("x".into()),
        sign => (sign.chars().all(|it| it.is_ascii_alphabetic())).then(|| sign.to_lowercase()),
    }
}

pub(super) fn nouns(look: &Look) -> &'static str {
    match (look.figure, look.outline, look.sign.as_deref()) {
        (_, _, Some(ARROW)) | (Figure::Arrow, ..) => "arrow triangle",
        (_, _, Some(GREATER)) => "inequality sign symbol",
        (Figure::Line, ..) => "line path segment renban whisper palindrome diagonal",
        (Figure::Bulbed, ..) => "line thermo bulb",
        (Figure::Ended, ..) => "line arrow",
        (Figure::Cage, ..) => "cage killer region area shape",
        (Figure::Patch, ..) => "shaded color colour region area shape fortress windoku",
        (Figure::Marks, ..) => "candidate pencilmark pencil mark option possibilitie",
        (Figure::Beside, ..) => "outside clue sandwich skyscraper",
        (Figure::Slanted, ..) => "outside clue diagonal",
        (_, Some(Outline::Circle), _) => "circle dot kropki quadruple",
        (_, Some(Outline::Square), _) => "square rectangle diamond bar",
        _ => "clue sign symbol star separated intersection",
    }
}
