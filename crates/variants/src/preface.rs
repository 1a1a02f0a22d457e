//! What a setter writes above a puzzle: its title, its author and its rules in prose.

use gridproof_core::board::{Board, Unread};

use crate::{Refusal, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preface {
    pub title: String,
    pub author: String,
    pub prose: String,
    /// Whether the prose may say more than the puzzle's rules do, which makes it an unread part.
    pub holds_rules: bool,
}

fn unread_prose(board: &Board) -> impl Iterator<Item = &Unread> {
    (board.unread().iter()).filter(|part| matches!(part, Unread::Prose(_)))
}

impl Preface {
    pub fn of(board: &Board) -> Result<Self, Refusal> {
        let variant = Variant::of(board)?;
        let unread = unread_prose(board).filter_map(Unread::text);
        Ok(Self {
            title: variant.title().into(),
            author: variant.author().into(),
            prose: Vec::from_iter(variant.prose().into_iter().chain(unread)).join("\n"),
            holds_rules: board.is_partly_read() && unread_prose(board).next().is_some(),
        })
    }

    /// The board with this preface. Prose that is left as it was stays read or unread as it was.
    pub fn applied_to(&self, board: &Board) -> Result<Board, Refusal> {
        let (before, mut variant, mut edited) =
            (Self::of(board)?, Variant::of(board)?, board.clone());
        variant.set_credits(&self.title, &self.author);
        if (&self.prose, self.holds_rules) != (&before.prose, before.holds_rules) {
            edited = unread_prose(board).fold(edited, Board::without_unread);
            let prose = self.prose.trim();
            let is_unread = self.holds_rules && !prose.is_empty();
            variant.set_prose(if is_unread { "" } else { prose });
            if is_unread {
                edited = edited.with_unread(Unread::Prose(prose.into()));
            }
        }
        Ok(variant.applied_to(&edited))
    }
}
