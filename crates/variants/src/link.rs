//! Links whose puzzle is packed JSON, and those that hold only an id.

use crate::{
    Puzzle, Refusal, Site, packing,
    programs::{coach, read_document},
};

const SITES: [(&str, Site); 5] = [
    ("sudokupad.", Site::SudokuPad),
    ("crackingthecryptic.com", Site::SudokuPad),
    ("cracking-the-cryptic.", Site::SudokuPad),
    ("f-puzzles.com", Site::FPuzzles),
    ("sudoku.coach", Site::Coach),
];
/// What stands before JSON under LZ-String compression.
const OPENINGS: [&str; 6] = ["load=", "fpuzzles", "fpuz", "scl", "ctc", "puzzle="];
/// How the `{` that begins any puzzle is packed, and its usual `{"`.
const PACKED_BRACE: &str = "N4";
const PACKED_KEY: &str = "N4I";
/// No puzzle packs into so little.
const SHORTEST_DATA: usize = 40;
const LONGEST_ID: usize = 100;

/// `None` if the text, which has been percent-decoded, is no such link.
pub(crate) fn read(text: &str) -> Option<Result<Puzzle, Refusal>> {
    if let Some((_, packed)) = text.split_once(coach::OPENING) {
        return Some(coach::unpack(packed).and_then(|json| read_document(&json)));
    }
    // The puzzle is a path's first step or a parameter's value, and may itself hold slashes.
    let starts = text
        .match_indices(['/', '=', '?', '&', '#'])
        .map(|(at, _)| &text[at + 1..]);
    for rest in [text].into_iter().chain(starts) {
        let opened = OPENINGS
            .iter()
            .find_map(|opening| rest.strip_prefix(opening));
        let data = opened.filter(|data| data.starts_with(PACKED_BRACE));
        if let Some(data) = data.or(Some(rest).filter(|rest| rest.starts_with(PACKED_KEY))) {
            let symbols = data.bytes().take_while(|byte| !b"?&#.".contains(byte));
            if symbols.count() > SHORTEST_DATA || data.starts_with(PACKED_KEY) {
                return Some(packing::unpack(data).and_then(|json| read_document(&json)));
            }
        }
    }
    let (rest, site) =
        (SITES.iter()).find_map(|(name, site)| Some((text.split_once(name)?.1, *site)))?;
    Some(Err(Refusal::OnlyAnId {
        site,
        id: id_in(rest),
    }))
}

/// The id in what follows a site's name, unless it could mean more than a path.
fn id_in(address: &str) -> Option<String> {
    let address = address.split([' ', '#']).next()?;
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let named =
        (query.split('&')).find_map(|it| it.strip_prefix("puzzleid=").or(it.strip_prefix("id=")));
    let in_path = || {
        let path = path.split_once('/')?.1.trim_end_matches(['/', '.', ',']);
        let folders = ["sudoku/", "webapp/", "en/s/"].iter();
        Some(folders.fold(path, |path, folder| {
            path.strip_prefix(folder).unwrap_or(path)
        }))
    };
    let id = named.or_else(in_path)?;
    let is_step = |step: &str| {
        !step.is_empty()
            && step
                .bytes()
                .all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it))
    };
    (id.len() <= LONGEST_ID && id.split('/').all(is_step)).then(|| id.into())
}
