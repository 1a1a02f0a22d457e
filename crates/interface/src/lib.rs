//! The page's decisions that need no browser, and so are tested natively.

pub mod book;
mod doubts;
pub mod drag;
pub mod keys;
pub mod paste;
pub mod typing;
pub mod verdict;

mod words {
    gridproof_words::catalogue!("src/words.yaml");
}
