//! What was read from a picture.

use gridproof_core::board::{Cell, Sheet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// With the rules that were read, and the doubts.
    pub sheet: Sheet,
    /// Whether it is the puzzle that was open, with the picture's other digits as entries.
    pub is_held: bool,
    /// If the clues as read are no proper puzzle and the entries make one: the sheet that is then.
    pub recast: Option<Sheet>,
    /// Those that would be called wrong first, and then the most doubtful.
    pub doubts: Vec<Doubt>,
    /// From the top left of the grid as it is read, however the picture is turned.
    pub corners: Corners,
}

impl Reading {
    /// A cell has one doubt, on its digit and its cage alike.
    pub fn add(&mut self, doubt: Doubt) {
        match self.doubts.iter_mut().find(|it| it.cell == doubt.cell) {
            Some(known) => known.is_settled |= doubt.is_settled,
            None => self.doubts.push(doubt),
        }
    }

    /// Whether a sheet is this one, mended or played on, and not another puzzle.
    pub fn is_of(&self, sheet: &Sheet) -> bool {
        let (read, now) = (self.sheet.board(), sheet.board());
        if read.shape() != now.shape() || sheet.clues().clue_count() > read.clue_count() + 8 {
            return false;
        }
        let (rules, rules_now) = (read.rules().stored(), now.rules().stored());
        let digits = read
            .clues()
            .filter(|&(cell, digit)| now[cell] == Some(digit));
        let kept = digits.count() + rules.iter().filter(|it| rules_now.contains(it)).count();
        3 * kept >= 2 * (read.clue_count() + rules.len())
    }

    pub fn doubtful(&self) -> Vec<Cell> {
        self.doubts.iter().map(|doubt| doubt.cell).collect()
    }

    pub fn settled(&self) -> Vec<Cell> {
        let settled = self.doubts.iter().filter(|doubt| doubt.is_settled);
        settled.map(|doubt| doubt.cell).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    pub cell: Cell,
    /// Whether the rules overruled the likeliest reading.
    pub is_settled: bool,
}

/// The corners of a grid, as shares of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corners(pub [[f32; 2]; 4]);
