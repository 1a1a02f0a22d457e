//! What goes on which printed page. It reckons with the smallest paper, A5, so the same pages fit any.

use std::ops::Range;

/// A line of A5, in Latin letters.
const LINE_WIDTH: usize = 78;
/// On a page without a grid.
const MOST_LINES: usize = 40;
/// A longer paragraph may go on over the page.
const LINES_KEPT_TOGETHER: usize = 10;

/// A way to fill a page, with the widest grid that can be read in it, and the lines of text that
/// leave the grids their room.
struct Layout {
    places: usize,
    most_cells: usize,
    most_lines: usize,
}

#[rustfmt::skip]
const LAYOUTS: [Layout; 5] = [
    Layout { places: 12, most_cells: 9, most_lines: 4 },
    Layout { places: 6, most_cells: 12, most_lines: 6 },
    Layout { places: 4, most_cells: 16, most_lines: 12 },
    Layout { places: 2, most_cells: 16, most_lines: 10 },
    Layout { places: 1, most_cells: usize::MAX, most_lines: 20 },
];

/// A grid, and the paragraphs that must be printed with it.
pub struct Item {
    pub cells_across: usize,
    pub paragraphs: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Page {
    /// Empty where the text of the page before goes on.
    pub items: Range<usize>,
    /// How many grids the page is divided for.
    pub places: usize,
    pub notes: Vec<Note>,
}

/// A paragraph, said once for all the items of a page that share it.
#[derive(Debug, PartialEq, Eq)]
pub struct Note {
    pub items: Vec<usize>,
    pub text: String,
}

/// A page has fewer grids than `to_a_page` where they are large or have much to be said.
pub fn pages(items: &[Item], to_a_page: usize) -> Vec<Page> {
    let (mut pages, mut start) = (Vec::new(), 0);
    while start < items.len() {
        let taken = |layout: &Layout| start..items.len().min(start + layout.places);
        let fits = |layout: &&Layout| {
            layout.places <= to_a_page
                && (items[taken(layout)].iter()).all(|item| item.cells_across <= layout.most_cells)
                && notes(items, taken(layout)).iter().map(lines).sum::<usize>() <= layout.most_lines
        };
        let [.., single] = &LAYOUTS;
        let layout = LAYOUTS.iter().find(fits).unwrap_or(single);
        let (taken, mut room) = (taken(layout), layout.most_lines);
        let mut page = Page::new(taken.clone(), layout.places);
        for note in notes(items, taken.clone()) {
            if lines(&note) > room {
                pages.push(std::mem::replace(
                    &mut page,
                    Page::new(taken.end..taken.end, 1),
                ));
                room = MOST_LINES;
            }
            room = room.saturating_sub(lines(&note));
            page.notes.push(note);
        }
        pages.push(page);
        start = taken.end;
    }
    pages
}

impl Page {
    fn new(items: Range<usize>, places: usize) -> Self {
        let notes = Vec::new();
        Self {
            items,
            places,
            notes,
        }
    }
}

fn lines(note: &Note) -> usize {
    textwrap::wrap(&note.text, LINE_WIDTH).len()
}

fn notes(items: &[Item], taken: Range<usize>) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for index in taken {
        let paragraphs = items[index].paragraphs.iter();
        let pieces = paragraphs.flat_map(|it| textwrap::wrap(it, LINE_WIDTH * LINES_KEPT_TOGETHER));
        for text in pieces.filter(|piece| !piece.trim().is_empty()) {
            let is_shared = |note: &&mut Note| note.text == text && !note.items.contains(&index);
            match notes.iter_mut().find(is_shared) {
                Some(note) => note.items.push(index),
                None => notes.push(Note {
                    items: vec![index],
                    text: text.into(),
                }),
            }
        }
    }
    notes
}
