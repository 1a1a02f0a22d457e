//! A hint as an overlay on the grid.

use gridproof_core::board::{Board, Cell, Digit, Sheet, Unit};
use gridproof_picture::{Overlay, Role, Tint, cells_to_light};

use crate::{
    Argument, Candidate, Focus, Hint, Reason, Step, Technique,
    words::{outcome, sentences},
};

const MOST_FITTED: usize = 9;

/// Where to look, and no more: it shows no digit that is not on the grid already.
pub fn nudge(hint: &Hint) -> Overlay {
    let Hint { board, step, .. } = hint;
    let tints = match step.focus() {
        Focus::Unit(unit) => tinted(board.geometry().cells_of(unit), Tint::Area),
        Focus::Digit(digit) => tinted(holders(board, digit), Tint::Focus),
        Focus::Cells(cells) | Focus::Rules(_, cells) => tinted(cells, Tint::Focus),
        Focus::Houses(houses) => tinted(houses.into_iter().flat_map(|it| it.cells), Tint::Area),
    };
    Overlay {
        tints,
        caption: hint.where_to_look(),
        ..Overlay::default()
    }
}

/// The whole step. It may lie further along the path than the sheet: the digits between are ghosts.
pub fn step(hint: &Hint, sheet: &Sheet) -> Overlay {
    let Hint { board, step, .. } = hint;
    let mut overlay = Overlay::of_solution(&sheet.board(), board);
    let marks_are_behind = sheet.has_marks() && !overlay.ghosts.is_empty();
    let shown = if marks_are_behind {
        board.shape().cells().collect()
    } else {
        cells_needing_candidates(hint)
    };
    overlay.links = step.links();
    overlay.candidates = candidates(hint, &shown, &overlay);
    // Beyond the digits that the step is about, only the player's own candidates are drawn, and
    // those that the steps between the sheet and this one have narrowed.
    let fitted = fitted_cells(step);
    overlay.candidates.retain(|&(cell, _, role)| {
        let is_narrowed =
            || hint.candidates[board.shape().index_of(cell)] != board.candidates(cell);
        role != Role::Plain
            || fitted.contains(&cell)
            || !sheet.marks(cell).is_empty()
            || is_narrowed()
    });
    overlay.tints = tints(hint);
    overlay.caption = sentences(hint.why(), outcome(step));
    // Arrows end at small digits, which a ghost would hide.
    if let Some(placed) = step
        .place
        .filter(|_| overlay.links.is_empty() && fitted.is_empty())
    {
        overlay.ghosts.push((placed.cell, placed.digit));
    }
    overlay
}

/// The few cells that a step fits digits to, which cannot be followed without their candidates.
fn fitted_cells(step: &Step) -> Vec<Cell> {
    let Reason::Variant(argument) = &step.reason else {
        return Vec::new();
    };
    let is_fitting = matches!(
        **argument,
        Argument::Fitting { .. } | Argument::Total { .. }
    );
    let mut cells = step.cells();
    let is_few = (2..=MOST_FITTED).contains(&cells.len());
    cells.retain(|_| is_fitting && is_few);
    cells
}

fn tints(Hint { board, step, .. }: &Hint) -> Vec<(Cell, Tint)> {
    let units = match (&step.reason, step.place) {
        (Reason::NakedSingle, Some(placed)) => board.geometry().units_of(placed.cell).to_vec(),
        _ => step.units(),
    };
    // A forcing chain runs all over the grid, so only its start stands out.
    let pattern = match step.branches() {
        [] => step.cells(),
        branches => (branches.iter())
            .map(|branch| branch.assumption().candidate.cell)
            .collect(),
    };
    // Of a sum over houses, it is the houses that show what sticks out.
    let around = match houses(step) {
        cells if cells.is_empty() => cells_to_light(board, &step.rules()),
        cells => cells,
    };
    [
        tinted(cells_in(board, &units), Tint::Area),
        tinted(around, Tint::Area),
        tinted(step.eliminate.iter().map(|lost| lost.cell), Tint::Bad),
        tinted(pattern, Tint::Focus),
        tinted(witnesses(board, step).into_iter().flatten(), Tint::Focus),
        tinted(step.place.map(|placed| placed.cell), Tint::Good),
    ]
    .concat()
}

/// The cells of the houses that a variant's argument is about.
fn houses(step: &Step) -> Vec<Cell> {
    let Reason::Variant(argument) = &step.reason else {
        return Vec::new();
    };
    let houses = argument.houses().iter();
    houses.flat_map(|house| house.cells.clone()).collect()
}

/// For each rival of a single, a filled cell that rules it out; `None` where it took an earlier
/// elimination to do that.
fn witnesses(board: &Board, step: &Step) -> Vec<Option<Cell>> {
    let Some(Candidate { cell, digit }) = step.place else {
        return Vec::new();
    };
    let witness =
        |cell: Cell, digit| holders(board, digit).find(|holder| board.sees(*holder, cell));
    let of_rivals = |house: Vec<Cell>| {
        let rivals = (house.into_iter()).filter(|&rival| rival != cell && board[rival].is_none());
        rivals.map(|rival| witness(rival, digit)).collect()
    };
    match step.reason {
        Reason::HiddenSingle { unit } | Reason::Direct { unit, .. } => {
            of_rivals(cells_in(board, &[unit]))
        }
        Reason::Variant(_) if step.technique == Technique::HiddenSingle => of_rivals(houses(step)),
        Reason::NakedSingle => board
            .geometry()
            .digits()
            .iter()
            .filter(|&rival| rival != digit)
            .map(|rival| witness(cell, rival))
            .collect(),
        _ => Vec::new(),
    }
}

/// Steps that players find without pencil marks are drawn with as few as will do.
fn cells_needing_candidates(Hint { board, step, .. }: &Hint) -> Vec<Cell> {
    match step.reason {
        Reason::LastCell { .. } | Reason::NakedSingle | Reason::Forced { .. } => Vec::new(),
        _ if step.technique == Technique::HiddenSingle
            && !witnesses(board, step).contains(&None) =>
        {
            Vec::new()
        }
        Reason::Variant(_) => {
            let narrowed = step.eliminate.iter().map(|lost| lost.cell).collect();
            [step.cells(), narrowed, houses(step)].concat()
        }
        Reason::Direct { .. } => cells_in(board, &step.units()),
        _ => board.shape().cells().collect(),
    }
}

fn candidates(hint: &Hint, shown: &[Cell], overlay: &Overlay) -> Vec<(Cell, Digit, Role)> {
    let step = &hint.step;
    let (ruled_out, extras): (&[_], &[_]) = match &step.reason {
        Reason::Direct { ruled_out, .. } => (ruled_out, &[]),
        Reason::DeadlyLoop { extras, .. } | Reason::DeadlyGrid { extras, .. } => (&[], extras),
        _ => (&[], &[]),
    };
    let is_linked = |end| (overlay.links.iter()).any(|link| link.from == end || link.to == end);
    let role = |cell, digit| match (Candidate { cell, digit }) {
        it if step.place == Some(it) => Role::Place,
        it if step.eliminate.contains(&it) || ruled_out.contains(&it) => Role::Eliminate,
        it if extras.contains(&it) => Role::Contrast,
        it if step.pattern.contains(&it) => Role::Pattern,
        _ if is_linked((cell, digit)) => Role::Contrast,
        _ => Role::Plain,
    };
    (hint.board.shape().cells().zip(&hint.candidates))
        .filter(|(cell, _)| shown.contains(cell))
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
        .map(|(cell, digit)| (cell, digit, role(cell, digit)))
        .collect()
}

fn holders(board: &Board, digit: Digit) -> impl Iterator<Item = Cell> {
    (board.clues()).filter_map(move |(cell, held)| (held == digit).then_some(cell))
}

fn cells_in(board: &Board, units: &[Unit]) -> Vec<Cell> {
    (units.iter())
        .flat_map(|&unit| board.geometry().cells_of(unit))
        .collect()
}

fn tinted(cells: impl IntoIterator<Item = Cell>, tint: Tint) -> Vec<(Cell, Tint)> {
    cells.into_iter().map(|cell| (cell, tint)).collect()
}
