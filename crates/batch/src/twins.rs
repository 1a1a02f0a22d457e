//! Twins: boards that are the same puzzle.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridproof_core::{
    board::{Board, Unread},
    canon::canonical,
};

/// A hash that twins share, wide enough that no two other boards will. It is not for storing.
pub type Fingerprint = [u8; 16];

pub struct Identity {
    /// `None` if it may differ from any board in a part that was not read, and so has no twin.
    pub fingerprint: Option<Fingerprint>,
    /// It has no canonical form, so only the same geometry, digits and rules make a twin.
    pub is_literal: bool,
}

impl Identity {
    pub fn of(board: &Board) -> Self {
        let unread = board.unread().iter().filter(|_| board.is_partly_read());
        let unread = Vec::from_iter(unread);
        let least = canonical(board);
        let in_force = board.rules().in_force().map(|(_, rule)| &rule.constraints);
        let in_force = postcard::to_allocvec(&Vec::from_iter(in_force));
        let form = least.as_ref().unwrap_or(board);
        let digits = form.digits().iter();
        let digits = Vec::from_iter(digits.map(|digit| digit.map_or(0, |digit| digit.get())));

        let mut hasher = DefaultHasher::new();
        let in_force = in_force.expect("rules are plain data");
        (form.geometry(), digits, in_force, &unread).hash(&mut hasher);
        let low = hasher.finish();
        hasher.write_u8(0);
        let hash = u128::from(hasher.finish()) << 64 | u128::from(low);
        // Of all unread parts, only prose is held in full.
        let is_known = unread.iter().all(|part| matches!(part, Unread::Prose(_)));
        Self {
            fingerprint: is_known.then(|| hash.to_le_bytes()),
            is_literal: least.is_none(),
        }
    }
}

/// How many boards are the twin of an earlier one.
pub fn count(fingerprints: &mut [Fingerprint]) -> usize {
    fingerprints.sort_unstable_by_key(|&bytes| u128::from_le_bytes(bytes));
    let neighbours = fingerprints.windows(2);
    neighbours.filter(|pair| pair[0] == pair[1]).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_but_the_first_of_each_kind_are_counted() {
        let starts = ["12", "1..2", "9.3", "11", "....45"];
        let boards = starts.map(|start| format!("{start:.<81}").parse().unwrap());
        let mut fingerprints = boards.map(|board| Identity::of(&board).fingerprint.unwrap());
        assert_eq!(count(&mut fingerprints), 2);
    }
}
