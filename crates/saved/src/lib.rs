//! What users keep: games, links and settings. `docs/page.md` gives the formats.
//!
//! Whatever a release has written must open in every later one; `tests/samples` holds a sample of
//! each version.

mod game;
mod import;
mod library;
mod session;
mod settings;
mod step;
mod view;

pub use import::Imported;
pub use library::{Library, ReadRules, SavedBoard, Store};
pub use session::{Address, Arrival, Session};
pub use settings::{Settings, Theme};
pub use view::View;
