//! The rules in our own links and saved boards.
//!
//! Version 3 has a `g` for each rule, and their decoration in `k`. Version 2 had the rules in `k`
//! too, which is packed f-puzzles JSON in both, so one reading serves them all.

use std::cell::Cell;

use gridproof_core::{
    board::{Board, Unread},
    link::{self, Link},
    rules::{Rules, StoredRule},
};

use crate::{Refusal, fpuzzles, json, packing};

/// A [`link::RuleReader`]. Rules that cannot be read are an unread part, and stay in the link.
pub fn with_link_rules(board: &Board, fragment: &str) -> Board {
    read_rules(board, fragment).unwrap_or_else(|_| {
        let stored = link::fields(fragment, "g").filter_map(|rule| rule.parse().ok());
        let packed = link::field(fragment, "k").unwrap_or_default();
        let name = if link::field(fragment, "g").is_some() {
            "g"
        } else {
            "k"
        };
        let kept = Rules::new(Vec::new(), packed, stored.collect());
        board.with_rules(kept).with_unread(Unread::Key(name.into()))
    })
}

/// As [`link::read`], but rules that cannot be read are refused.
pub fn read_own_link(
    fragment: &str,
    other_formats: &dyn Fn(&str) -> Option<Board>,
) -> Result<Link, Refusal> {
    let refusal = Cell::new(None);
    let rules = |board: &Board, fragment: &str| {
        read_rules(board, fragment)
            .map_err(|why| refusal.set(Some(why)))
            .ok()
    };
    let link = link::read(fragment, other_formats, &rules);
    refusal.take().map_or(Ok(link), Err)
}

fn read_rules(board: &Board, fragment: &str) -> Result<Board, Refusal> {
    if fragment.len() > 2 * packing::MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    let stored = link::fields(fragment, "g").map(|rule| rule.parse::<StoredRule>());
    let stored: Vec<_> = stored
        .collect::<Result<_, _>>()
        .or(Err(Refusal::DamagedLink))?;
    if stored.len() > Rules::MOST {
        return Err(Refusal::TooManyRules);
    } else if !board.rules().is_none() {
        return Err(Refusal::DamagedLink);
    }
    let mut object = match link::field(fragment, "k").filter(|packed| !packed.is_empty()) {
        Some(packed) => json::parse(&packing::unpack(&packed)?)?,
        None => json::Object::new(),
    };
    let listed = board.with_rules(Rules::new(Vec::new(), String::new(), stored));
    let (variant, board) = fpuzzles::read_rules(&mut object, listed)?;
    variant.checked_on(&board)
}
