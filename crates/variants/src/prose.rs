//! Tells prose that only repeats the ordinary rules from prose that may hold others.
//!
//! Whatever is not recognised counts as a rule, which can only leave a verdict undecided.

use crate::text::is_among;

/// Words that change nothing, wherever they stand in a sentence about the ordinary rules.
const FILLERS: &str = "a all also and any appear appears applies apply cell cells contain contains \
    digit digits each empty every exactly fill from grid in into must number numbers of once or \
    outlined place put s so such sudoku that the thickly through to with";
const ORDINARY: &str = "normal standard classic regular ordinary usual basic";
/// Less their fillers: "And that's it!" is `it`.
const PLEASANTRIES: [&str; 5] = ["", "it", "enjoy", "good luck", "have fun"];

/// Whether the text says no more than that the ordinary rules apply, on a board of this side.
pub fn is_plain_prose(text: &str, side: usize) -> bool {
    let is_ordinary =
        |symbol: char| symbol.is_ascii_alphanumeric() || " \r\n.,!:;'’()-–".contains(symbol);
    let text = text.to_ascii_lowercase();
    text.chars().all(is_ordinary)
        && text
            .split(['.', '!', ':'])
            .all(|sentence| is_plain_sentence(sentence, side))
}

fn is_plain_sentence(sentence: &str, side: usize) -> bool {
    // Of the grid, or of its boxes.
    let is_size = |word: &str| {
        let sides = word
            .split_once('x')
            .map(|it| (it.0.parse::<u8>(), it.1.parse::<u8>()));
        let Some((Ok(rows), Ok(columns))) = sides else {
            return false;
        };
        let (rows, columns) = (usize::from(rows), usize::from(columns));
        [rows, columns] == [side; 2] || rows * columns == side && rows.min(columns) > 1
    };
    let words = sentence.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let mut words: Vec<&str> = words
        .filter(|word| !word.is_empty() && !is_size(word))
        .collect();
    let has_only_fillers = !words.is_empty() && words.iter().all(|word| is_among(word, FILLERS));
    words.retain(|word| !is_among(word, FILLERS));
    // "Put the digits 1-9 in each row, column and box, so that none repeats."
    let highest = side.to_string();
    let range = words.windows(2).position(|pair| pair == ["1", &highest]);
    let rest = match (&words[..], range) {
        ([kind, "rules" | "rule", rest @ ..], _) if is_among(kind, ORDINARY) => rest.to_vec(),
        (_, Some(range)) => {
            let mut rest = [&words[..range], &words[range + 2..]].concat();
            let units = [
                "row rows",
                "column columns",
                "box boxes region regions block blocks",
            ];
            if !units
                .iter()
                .all(|names| rest.iter().any(|word| is_among(word, names)))
            {
                return false;
            }
            rest.retain(|word| !units.iter().any(|names| is_among(word, names)));
            match rest[..] {
                ["no" | "none" | "without", "repeat" | "repeats"] | ["do", "not", "repeat"] => {
                    Vec::new()
                }
                _ => rest,
            }
        }
        _ => words,
    };
    !has_only_fillers && PLEASANTRIES.contains(&rest.join(" ").as_str())
}

#[cfg(test)]
mod tests {
    use super::is_plain_prose;

    #[test]
    fn only_the_ordinary_rules_are_plain() {
        for plain in [
            " ",
            "Normal sudoku rules apply.\n",
            "Classic rules, and that's it! Have fun.",
            "Standard 9x9 Sudoku rules apply: each row, column and 3x3 box contains 1-9 exactly once.",
            "Fill the grid with the digits 1 to 9 so that no digit repeats in any row, column or box.",
        ] {
            assert!(is_plain_prose(plain, 9), "{plain}");
        }
        for ruled in [
            "Normal sudoku rules do not apply.",
            "Normal rules apply. Digits on a line are even.",
            "Normal 6x6 sudoku rules apply.",
            "Normal killer rules apply.",
            "Place 1-9 in each row and column.",
            "Place 1-8 in each row, column and box.",
            "Place 1-9 in each row, column, box and diagonal.",
            "Place 1-9 in each row, column and box, with repeats.",
            "Normal rules apply. Outlined cells contain each digit once.",
            "Normal rules apply. ● ≠ ○",
            "对角线上的数字不重复",
        ] {
            assert!(!is_plain_prose(ruled, 9), "{ruled}");
        }
    }
}
