//! The half of the Play panel that needs no browser: what a hint draws, what the panel writes on
//! the player's sheet, and what is wrong there.

pub mod drawing;
pub mod mistakes;
pub mod moves;
