//! Sorts a puzzle's bare drawings into groups that look alike, and finds the cells that each is about.

use gridproof_core::board::{Cell, Sheet, Unread};

use super::{
    look::{ARROW, Figure, GREATER, Look, Outline},
    stamps::{self, Stamp},
};
use crate::{
    Kind, Marking, Variant,
    colour::{Hue, SHADE, hexadecimal},
    decoration::{ARROWHEAD, ASSUMED},
    form::Form,
    json::{Json, list, read_cell, read_text},
    position,
    spot::{Spot, adjoin, all_cells, cell_at, distinct, patches, ray, sorted, spot, touch},
};

/// Drawings are compared in pairs, so any past this many are left as they are.
const MOST_DRAWINGS: usize = 2000;

/// A drawing's list in the decoration, and its place there.
pub(super) type Source = (&'static str, usize);

/// One line, cage, clue or patch of colour.
#[derive(Clone, Default)]
pub(super) struct Item {
    /// A line's from its start, an outside clue's from the edge, an arrow's with its circle first.
    pub cells: Vec<Cell>,
    /// How many of them are an arrow's circle.
    pub circle: usize,
    /// Its number or digits.
    pub label: String,
    pub direction: Option<Spot>,
}

impl Item {
    pub(super) fn on(cells: Vec<Cell>) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }
}

#[derive(Clone)]
pub(super) struct Bunch {
    pub look: Look,
    pub colour: Option<String>,
    pub items: Vec<Item>,
    pub sources: Vec<Source>,
}

impl Bunch {
    pub(super) fn of(figure: Figure, items: Vec<Item>) -> Self {
        Self {
            look: Look::of(figure),
            colour: None,
            items,
            sources: Vec::new(),
        }
    }

    /// That of its cells, if they are what is coloured.
    pub(super) fn patch_colour(&self) -> Option<&String> {
        self.colour
            .as_ref()
            .filter(|_| self.look.figure == Figure::Patch)
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        distinct(self.items.iter().flat_map(|item| &item.cells))
    }
}

#[derive(Default)]
struct Bunches(Vec<Bunch>);

impl Bunches {
    fn add(&mut self, mut look: Look, colour: Option<String>, mut item: Item, sources: &[Source]) {
        look.hue = colour.as_deref().and_then(hue);
        if item
            .label
            .contains(|symbol: char| !symbol.is_ascii_digit() && !" ,".contains(symbol))
        {
            look.sign = Some(std::mem::take(&mut item.label).chars().take(12).collect());
        }
        let place = self
            .0
            .iter()
            .position(|it| (&it.look, &it.colour) == (&look, &colour));
        let place = place.unwrap_or_else(|| {
            let empty = Bunch::of(look.figure, Vec::new());
            self.0.push(Bunch {
                look,
                colour,
                ..empty
            });
            self.0.len() - 1
        });
        self.0[place].items.push(item);
        self.0[place].sources.extend(sources);
    }
}

fn hue(colour: &str) -> Option<Hue> {
    Hue::of(&colour.into())
}

struct Stroke {
    cells: Vec<Cell>,
    colour: String,
    has_head: bool,
    source: Source,
}

/// The drawings that have been given no rule.
pub(super) fn bunches(variant: &Variant) -> Vec<Bunch> {
    let (side, decoration) = (variant.side(), &variant.decoration);
    let drawings = || {
        decoration
            .drawings()
            .filter(|it| it.2[ASSUMED] != true)
            .take(MOST_DRAWINGS)
    };
    let has_inequalities =
        drawings().any(|it| ["<", ">", "^"].iter().any(|sign| it.2["value"] == *sign));
    let (mut bunches, mut strokes, mut stamps) = (Bunches::default(), Vec::new(), Vec::new());
    for (key, place, drawing) in drawings() {
        let (source, colour) = ((key, place), hexadecimal(&drawing["outlineC"], "#000000"));
        if key == "cage" {
            let cells = list(&drawing["cells"]).filter_map(|name| read_cell(name, side));
            let label = read_text(&drawing["value"])
                .unwrap_or_default()
                .trim()
                .into();
            let item = Item {
                label,
                ..Item::on(sorted(&distinct(&Vec::from_iter(cells))))
            };
            bunches.add(
                Look::of(Figure::Cage),
                Some(colour.clone()).filter(|it| it != "#000000"),
                item,
                &[source],
            );
        } else if key != "line" {
            stamps.extend(Stamp::of(source, drawing, has_inequalities));
        }
        for line in list(&drawing["lines"]).filter(|_| key == "line").take(200) {
            let points = position::read_all(line);
            let cells = position::path(&points)
                .and_then(|path| path.into_iter().map(|at| cell_at(at, side)).collect());
            let has_head = drawing["fromConstraint"] == ARROWHEAD;
            match (cells, &points[..]) {
                _ if strokes.len() > MOST_DRAWINGS => {}
                (Some(cells), _) => strokes.push(Stroke {
                    cells,
                    colour: colour.clone(),
                    has_head,
                    source,
                }),
                (_, &[from, to]) if has_head => stamps.push(Stamp::arrow(source, from, to)),
                _ => bunches.add(
                    Look::of(Figure::Loose),
                    Some(colour.clone()),
                    Item::default(),
                    &[source],
                ),
            }
        }
    }
    let stamps = add_strokes(&mut bunches, &strokes, stamps::merged(stamps, side), side);
    let (invisible, stamps): (Vec<_>, Vec<_>) = stamps.into_iter().partition(Stamp::is_invisible);
    for stamp in stamps {
        add_stamp(&mut bunches, stamp, side);
    }
    add_patches(&mut bunches, variant);
    // What cannot be seen goes with whichever group is given its rule first.
    for bunch in bunches.0.iter_mut().take(MOST_DRAWINGS / 20) {
        bunch
            .sources
            .extend(invisible.iter().flat_map(|it| &it.sources));
    }
    bunches.0.truncate(MOST_DRAWINGS / 20);
    bunches.0
}

/// The shapes at the ends of lines are a part of them, if all lines of that colour have them. Gives
/// back the other stamps.
fn add_strokes(
    bunches: &mut Bunches,
    strokes: &[Stroke],
    stamps: Vec<Stamp>,
    side: usize,
) -> Vec<Stamp> {
    let ends = Vec::from_iter(strokes.iter().map(|stroke| {
        let ends = [stroke.cells[0], stroke.cells[stroke.cells.len() - 1]];
        // A line may end on a shape of another colour by chance.
        let is_its = |stamp: &Stamp| {
            [hue(&stroke.colour), Some(Hue::White), None]
                .contains(&stamp.colour.as_deref().and_then(hue))
        };
        ends.map(|cell| {
            stamps
                .iter()
                .position(|stamp| stamp.covers(spot(cell)) && is_its(stamp))
        })
    }));
    let mut taken = Vec::new();
    let mut figures: Vec<(&str, Figure)> = Vec::new();
    for (stroke, &[first, last]) in strokes.iter().zip(&ends) {
        let alike = || {
            (strokes.iter().zip(&ends)).filter(|it| it.0.colour == stroke.colour && !it.0.has_head)
        };
        let is_branch =
            |stroke: &Stroke| alike().any(|(trunk, _)| trunk.cells[1..].contains(&stroke.cells[0]));
        let known = figures
            .iter()
            .find(|it| it.0 == stroke.colour)
            .map(|it| it.1);
        let figure = match known {
            _ if stroke.has_head => first.map_or(Figure::Line, |_| Figure::Arrow),
            Some(figure) => figure,
            None if alike().all(|(_, ends)| !ends.contains(&None)) => Figure::Ended,
            None if alike().any(|(_, ends)| *ends != [None; 2])
                && alike().all(|(line, ends)| *ends != [None; 2] || is_branch(line)) =>
            {
                Figure::Bulbed
            }
            None => Figure::Line,
        };
        figures.extend(
            (known.is_none() && !stroke.has_head).then_some((stroke.colour.as_str(), figure)),
        );
        let mut item = Item::on(stroke.cells.clone());
        let own = match figure {
            Figure::Ended => [first, last],
            Figure::Bulbed | Figure::Arrow => [first.or(last), None],
            _ => [None; 2],
        };
        if let Some(pill) = first.filter(|_| figure == Figure::Arrow) {
            let circle = all_cells(side).filter(|&cell| stamps[pill].covers(spot(cell)));
            let rest = Vec::from_iter(circle.filter(|&cell| cell != stroke.cells[0]));
            item.circle = rest.len() + 1;
            item.cells.splice(..0, rest);
        } else if figure == Figure::Bulbed && first.is_none() && last.is_some() {
            item.cells.reverse();
        }
        let own = own.into_iter().flatten();
        let sources = own.clone().flat_map(|place| stamps[place].sources.clone());
        let sources = Vec::from_iter(sources.chain([stroke.source]));
        bunches.add(
            Look::of(figure),
            Some(stroke.colour.clone()),
            item,
            &sources,
        );
        taken.extend(own);
    }
    let others = stamps
        .into_iter()
        .enumerate()
        .filter(|(place, _)| !taken.contains(place));
    others.map(|(_, stamp)| stamp).collect()
}

fn add_stamp(bunches: &mut Bunches, stamp: Stamp, side: usize) {
    let spots = position::around(stamp.at, 0.17).unwrap_or_default();
    let inside = Vec::from_iter(spots.iter().filter_map(|&at| cell_at(at, side)));
    let is_small = stamp.size.0.max(stamp.size.1) < 1.3;
    let (figure, mut cells) = match (&spots[..], stamp.direction) {
        _ if !is_small => (Figure::Loose, Vec::new()),
        (&[at], Some(step)) if inside.is_empty() && step.0 * step.1 != 0 => {
            (Figure::Slanted, ray(at, step, side))
        }
        (&[at], _) if inside.is_empty() => (
            Figure::Beside,
            Marking::beside(Kind::Sandwich, at, side).cells,
        ),
        _ if inside.len() != spots.len() => (Figure::Loose, Vec::new()),
        ([_], _) => (Figure::InCell, inside),
        ([_, _], _) => (Figure::Edge, inside),
        _ => (Figure::Corner, inside),
    };
    // The cell that an arrow points at comes first, as does the greater side of an inequality.
    let toward = |cell: &Cell| {
        let ((row, column), step) = (spot(*cell), stamp.direction.unwrap_or_default());
        (row * step.0 + column * step.1) * if stamp.label == GREATER { 1 } else { -1 }
    };
    if matches!(figure, Figure::Edge | Figure::Corner) {
        cells.sort_by_key(toward);
    }
    let is_from_corner = figure == Figure::Beside && cells.len() > 1 && !adjoin(cells[0], cells[1]);
    let figure = match figure {
        _ if cells.is_empty() => Figure::Loose,
        _ if is_from_corner => Figure::Slanted,
        _ => figure,
    };
    let look = Look {
        outline: Some(stamp.outline),
        ..Look::of(figure)
    };
    let direction = stamp
        .direction
        .filter(|_| [ARROW, GREATER].contains(&stamp.label.as_str()));
    let item = Item {
        label: stamp.label,
        direction,
        ..Item::on(cells)
    };
    bunches.add(look, stamp.colour, item, &stamp.sources);
}

fn add_patches(bunches: &mut Bunches, variant: &Variant) {
    let coloured = Vec::from_iter(variant.decoration.unread_colours());
    let name = |colour: &Json| hexadecimal(colour, SHADE);
    let mut names = Vec::from_iter(coloured.iter().map(|it| name(&it.1)));
    names.sort_unstable();
    names.dedup();
    for colour in names {
        let cells = Vec::from_iter(
            coloured
                .iter()
                .filter(|it| name(&it.1) == colour)
                .map(|it| it.0),
        );
        // A region may hold together at corners, or only by its colour.
        let ways = [
            patches(&cells, adjoin),
            patches(&cells, touch),
            vec![cells.clone()],
        ];
        let regions = ways
            .iter()
            .find(|way| way.iter().all(|it| it.len() == variant.side()));
        for patch in regions.unwrap_or(&ways[0]) {
            bunches.add(
                Look::of(Figure::Patch),
                Some(colour.clone()),
                Item::on(patch.clone()),
                &[],
            );
        }
    }
}

/// The centre marks, where the setter may mean them as limits.
pub(super) fn of_marks(sheet: &Sheet) -> Option<Bunch> {
    let marked = sheet
        .shape()
        .cells()
        .filter(|&cell| !sheet.marks(cell).is_empty());
    let item = |cell| Item {
        label: Vec::from_iter(sheet.marks(cell).iter().map(|it| it.get().to_string())).join(" "),
        ..Item::on(vec![cell])
    };
    let is_unread = sheet.clues().unread().contains(&Unread::CentreMarks);
    is_unread.then(|| Bunch::of(Figure::Marks, marked.map(item).collect()))
}

/// The rules of one kind as what they look like, since prose may give them another sense.
pub(super) fn of_kind(variant: &Variant, kind: Kind) -> Option<Bunch> {
    let (figure, outline, hue) = match (kind, kind.spec().form) {
        (Kind::Thermometer, _) => (Figure::Bulbed, None, None),
        (Kind::BetweenLine, _) => (Figure::Ended, None, None),
        (Kind::ExtraRegion | Kind::Maximum | Kind::Minimum | Kind::Clone, _) => {
            (Figure::Patch, None, Some(Hue::Grey))
        }
        (Kind::Difference, _) => (Figure::Edge, Some(Outline::Circle), Some(Hue::White)),
        (Kind::Ratio, _) => (Figure::Edge, Some(Outline::Circle), Some(Hue::Black)),
        (Kind::Quadruple, _) => (Figure::Corner, Some(Outline::Circle), None),
        (Kind::Odd, _) => (Figure::InCell, Some(Outline::Circle), Some(Hue::Grey)),
        (Kind::Even, _) => (Figure::InCell, Some(Outline::Square), Some(Hue::Grey)),
        (Kind::KillerCage, _) => (Figure::Cage, None, None),
        (_, Form::Lines) => (Figure::Line, None, None),
        (_, Form::Arrow) => (Figure::Arrow, None, None),
        (_, Form::Straight) => (Figure::Beside, Some(Outline::Text), None),
        (_, Form::Slanted) => (Figure::Slanted, Some(Outline::Text), None),
        _ => return None,
    };
    let mut items = Vec::new();
    for marking in variant.markings().iter().filter(|it| it.kind == kind) {
        marking.label.is_none().then_some(())?;
        let label = if figure == Figure::Line {
            String::new()
        } else {
            marking.value()
        };
        let own = (!marking.cells.is_empty() && figure != Figure::Arrow).then_some(&marking.cells);
        for cells in own.into_iter().chain(&marking.lines) {
            // An arrow's line starts in the last of its circle's cells.
            let circle = if figure == Figure::Arrow {
                &marking.cells[..]
            } else {
                &[]
            };
            let rest = circle.iter().filter(|&&cell| cell != cells[0]);
            let (circle, cells) = (circle.len(), rest.chain(cells).copied().collect());
            items.push(Item {
                cells,
                circle,
                label: label.clone(),
                direction: None,
            });
        }
    }
    let look = Look {
        figure,
        outline,
        hue,
        sign: None,
        kind: Some(kind.id()),
    };
    Some(Bunch {
        look,
        ..Bunch::of(figure, items)
    })
}
