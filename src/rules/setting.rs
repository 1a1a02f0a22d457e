//! The main grid's rules, as the panel and the editor follow and change them.

use gridproof_core::board::Geometry;
use gridproof_kit::prelude::*;
use gridproof_variants::{Refusal, Variant};

#[derive(Clone, Copy)]
pub struct Setting {
    pub host: Host,
    /// The puzzle without its digits.
    pub board: Memo<Board>,
    pub variant: Memo<Result<Variant, Refusal>>,
}

impl Setting {
    pub fn new(host: Host) -> Self {
        let board = Memo::new(move |_| host.board.read().emptied());
        Self {
            host,
            board,
            variant: Memo::new(move |_| Variant::of(&board.read())),
        }
    }

    pub fn regroup(self, geometry: Geometry) {
        let operation = regrouping(&self.host.sheet.read_untracked(), geometry);
        self.host.apply(vec![operation]);
    }

    /// Changes the rules, as one step of undo.
    pub fn edit(self, change: &dyn Fn(&mut Variant)) -> Result<(), Refusal> {
        let mut variant = self.variant.get_untracked()?;
        change(&mut variant);
        variant.check_limits()?;
        self.take(variant.applied_to(&self.board.read_untracked()))
    }

    /// Takes all but the digits from this board, unless its link could not be opened again.
    pub fn take(self, edited: Board) -> Result<(), Refusal> {
        Variant::of(&edited)?;
        self.host.apply(vec![Operation::Setting(edited)]);
        Ok(())
    }

    /// For an edit that has no place of its own to say why it failed.
    pub fn report(self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.host.tell(Notice::problem(|| refusal.to_string()));
        }
    }
}

/// Gives the sheet another geometry. Its rules stay, unless its size changes.
pub fn regrouping(sheet: &Sheet, geometry: Geometry) -> Operation {
    let variant = Variant::of(sheet.clues()).ok();
    match variant.and_then(|variant| variant.with_geometry(geometry.clone())) {
        Some(variant) => Operation::Setting(variant.applied_to(sheet.resized(geometry).clues())),
        None => Operation::Resize(geometry),
    }
}
