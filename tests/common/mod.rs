//! What the test files share. Each uses only part of it.
#![allow(dead_code)]

pub mod boards;
pub mod reference;
