use serde::{Deserialize, Serialize};

use super::{Board, Cell, Digit, DigitSet, Geometry, Operation, Shape};

/// A cell's kinds of pencil mark. A mark that a digit nearby rules out is tidied away, not lost:
/// it comes back when that digit goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// In the centre: "this cell is one of these".
    Candidates,
    TidiedCandidates,
    /// In the corners: "this digit may go here". They claim nothing of the cell's other digits.
    Notes,
    TidiedNotes,
}

impl Layer {
    pub const ALL: [Self; 4] = [
        Self::Candidates,
        Self::TidiedCandidates,
        Self::Notes,
        Self::TidiedNotes,
    ];
}

/// A puzzle with a player's work on it: all that is saved, shared and undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Sheet {
    clues: Board,
    entries: Board,
    marks: Vec<[DigitSet; 4]>,
    locked: bool,
    /// In reading order.
    doubts: Vec<Cell>,
    in_numbers: bool,
}

impl Sheet {
    pub fn new(clues: Board) -> Self {
        Self {
            entries: Board::empty(clues.geometry().clone()),
            marks: vec![Default::default(); clues.shape().cell_count()],
            clues,
            locked: false,
            doubts: Vec::new(),
            in_numbers: false,
        }
    }

    /// The puzzle, locked, with an answer as its entries; `None` if they do not fit it.
    pub fn answered(clues: Board, answer: &Board) -> Option<Self> {
        let digits = clues.geometry().digits();
        if clues.shape() != answer.shape()
            || answer.clues().any(|(_, digit)| !digits.contains(digit))
        {
            return None;
        }
        let mut sheet = Self::new(clues);
        sheet.locked = true;
        answer
            .clues()
            .for_each(|(cell, digit)| sheet.set_entry(cell, Some(digit)));
        Some(sheet)
    }

    /// The puzzle alone, shown as here and with the doubts about its clues.
    pub fn without_work(&self) -> Self {
        let mut bare = self.clone();
        bare.apply(&Operation::Restart);
        bare
    }

    pub fn shape(&self) -> Shape {
        self.clues.shape()
    }

    pub fn geometry(&self) -> &Geometry {
        self.clues.geometry()
    }

    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// The player's digits. One on a clue's cell has overwritten that clue.
    pub fn entries(&self) -> &Board {
        &self.entries
    }

    /// What the grid shows and the verdict is about: the entries laid over the clues.
    pub fn board(&self) -> Board {
        self.clues.refilled(|cell| self.digit(cell))
    }

    /// The clues that an entry has replaced.
    pub fn overwritten(&self) -> impl Iterator<Item = Cell> {
        let entered = self.entries.clues().map(|(cell, _)| cell);
        entered.filter(|&cell| self.clues[cell].is_some())
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.entries[cell].or(self.clues[cell])
    }

    pub fn layer(&self, layer: Layer, cell: Cell) -> DigitSet {
        self.marks[self.shape().index_of(cell)][layer as usize]
    }

    pub fn has_layer(&self, layer: Layer) -> bool {
        (self.marks.iter()).any(|marks| !marks[layer as usize].is_empty())
    }

    /// The cell's centre candidates. None at all means "not marked yet", not "no digit fits".
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.layer(Layer::Candidates, cell)
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.layer(Layer::Notes, cell)
    }

    /// Whether any cell has centre candidates.
    pub fn has_marks(&self) -> bool {
        self.has_layer(Layer::Candidates)
    }

    pub fn has_work(&self) -> bool {
        self.entries.clue_count() > 0 || self.has_marks() || self.has_layer(Layer::Notes)
    }

    /// Whether typed digits become entries instead of clues.
    pub fn is_locked(&self) -> bool {
        self.locked
    }

    /// Whether the cell shows a clue that typing must leave alone.
    pub fn is_fixed(&self, cell: Cell) -> bool {
        self.locked && self.clues[cell].is_some() && self.entries[cell].is_none()
    }

    pub fn has_puzzle(&self) -> bool {
        self.clues.clue_count() > 0 || !self.clues.is_bare()
    }

    pub fn is_blank(&self) -> bool {
        !self.has_puzzle() && !self.has_work()
    }

    pub fn set_locked(&mut self, locked: bool) {
        self.locked = locked;
    }

    /// The cells that may have been misread from a picture, until the user settles them.
    pub fn doubts(&self) -> &[Cell] {
        &self.doubts
    }

    pub fn is_doubtful(&self, cell: Cell) -> bool {
        self.doubts.contains(&cell)
    }

    pub fn set_doubt(&mut self, cell: Cell, is_doubtful: bool) {
        if is_doubtful != self.is_doubtful(cell) {
            let cells = self.shape().cells();
            let doubts = cells.filter(|&other| self.is_doubtful(other) != (other == cell));
            self.doubts = doubts.collect();
        }
    }

    /// Whether digits over 9 are shown and typed as 10 to 25, instead of as letters.
    pub fn is_in_numbers(&self) -> bool {
        self.in_numbers
    }

    pub fn set_in_numbers(&mut self, in_numbers: bool) {
        self.in_numbers = in_numbers && self.geometry().digit_count() > 9;
    }

    /// The digit as this sheet shows it.
    pub fn symbol(&self, digit: Digit) -> String {
        match self.in_numbers {
            true => digit.get().to_string(),
            false => digit.to_char().into(),
        }
    }

    /// Also takes away any entry that would hide the change.
    pub fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        self.clues.set(cell, digit);
        self.entries.set(cell, None);
    }

    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.entries
            .set(cell, digit.filter(|_| digit != self.clues[cell]));
    }

    pub fn take_as_whole(&mut self) {
        self.clues = self.clues.taken_as_whole();
    }

    pub fn set_layer(&mut self, layer: Layer, cell: Cell, digits: DigitSet) {
        let index = self.shape().index_of(cell);
        self.marks[index][layer as usize] = digits & self.geometry().digits();
    }

    pub fn set_marks(&mut self, cell: Cell, marks: DigitSet) {
        self.set_layer(Layer::Candidates, cell, marks);
    }

    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        self.set_layer(Layer::Notes, cell, notes);
    }

    /// Whether an entry differs from the solution, or an open cell's candidates lack its digit.
    pub fn is_mistaken(&self, cell: Cell, solution: &Board) -> bool {
        match (self.digit(cell), self.marks(cell)) {
            (Some(digit), _) => Some(digit) != solution[cell],
            (None, DigitSet::EMPTY) => false,
            (None, marks) => solution[cell].is_some_and(|right| !marks.contains(right)),
        }
    }

    /// The same work on another geometry, less what no longer fits. The rules are dropped, since
    /// they were lowered for the regions that it had.
    pub fn resized(&self, geometry: Geometry) -> Self {
        if geometry == *self.geometry() {
            return self.clone();
        }
        let is_same_shape = geometry.shape() == self.shape();
        let unread = self.clues.unread().iter().filter(|_| is_same_shape);
        let empty = Board::empty(geometry);
        self.under(&unread.cloned().fold(empty, Board::with_unread))
    }

    /// The same digits and marks, as far as they fit, with all else from `setting`.
    pub fn under(&self, setting: &Board) -> Self {
        let (shape, digits) = (setting.shape(), setting.geometry().digits());
        let fitting = |digit: Option<Digit>| digit.filter(|&digit| digits.contains(digit));
        let mut resized = Self::new(setting.emptied());
        resized.locked = self.locked;
        resized.set_in_numbers(self.in_numbers);
        for cell in shape.cells().filter(|&cell| self.shape().contains(cell)) {
            resized.set_clue(cell, fitting(self.clues[cell]));
            resized.set_entry(cell, fitting(self.entries[cell]));
            resized.set_doubt(cell, self.is_doubtful(cell));
            for layer in Layer::ALL {
                resized.set_layer(layer, cell, self.layer(layer, cell));
            }
        }
        resized
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Board::empty(Geometry::CLASSIC))
    }
}

/// A sheet as it arrives, to be rebuilt through the setters.
#[derive(Deserialize)]
struct Unchecked {
    clues: Board,
    entries: Board,
    marks: Vec<[DigitSet; 4]>,
    locked: bool,
    doubts: Vec<Cell>,
    in_numbers: bool,
}

impl TryFrom<Unchecked> for Sheet {
    type Error = &'static str;

    fn try_from(parts: Unchecked) -> Result<Self, Self::Error> {
        let shape = parts.clues.shape();
        let mut sheet = Self::answered(parts.clues, &parts.entries)
            .filter(|_| parts.marks.len() == shape.cell_count())
            .ok_or("the entries or marks do not fit the clues")?;
        for (cell, marks) in shape.cells().zip(parts.marks) {
            for layer in Layer::ALL {
                sheet.set_layer(layer, cell, marks[layer as usize]);
            }
        }
        sheet.locked = parts.locked;
        sheet.set_in_numbers(parts.in_numbers);
        for cell in parts.doubts {
            sheet.set_doubt(cell, true);
        }
        Ok(sheet)
    }
}
