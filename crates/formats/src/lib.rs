//! Text to boards and back.
//!
//! Reading is three steps, and none of them knows a size or a language:
//!
//! 1. **Tokenise.** `inline` finds boards that are one word, `lists` bracketed rows, and `drawn`
//!    the rows of grids and tables. CSV, JSON and XML go to their libraries, in `documents`.
//! 2. **Propose.** `runs` proposes where boards end, `margins` what is label or margin, and
//!    `cells` the boxes, the alphabet and the empty mark.
//! 3. **Choose, or name the doubt.** The first proposal that leaves nothing over is the
//!    [`Record`], with a [`Note`] for each guess. Without one, the nearest gives the [`Problem`].
//!
//! The `collector` knows every line that could be data, and reports those that nothing accounts for.
//! What could be a rule is told by `rule_signs` and `maps`, and is either an unread part or a refusal.

mod caption;
mod cells;
mod collector;
mod described;
mod documents;
mod drawn;
mod foreign;
mod inline;
mod iss;
mod lines;
mod lists;
mod maps;
mod margins;
mod quick;
mod reader;
mod record;
mod rule_signs;
mod runs;
mod saved_games;
mod scanner;
pub mod service;
mod text;
mod token;
mod variant;
pub mod words;
mod writer;

pub use described::DescribedSheet;
pub use documents::{Columns, Fields};
pub use quick::read_quick;
pub use reader::{ByteReader, read_text, read_with};
pub use record::{
    Alphabet, Claim, Expected, Format, Note, Options, Origin, Problem, ReadError, Reading, Record,
};
pub use writer::{Output, WriteError, draw, separator, write};

/// The largest file that is read, in bytes.
pub const MAX_FILE_BYTES: u64 = 256 << 20;
