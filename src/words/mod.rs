//! Every sentence that people read, in the page and on the command line.
//!
//! The text lives in `locales/`, a file for each topic with all languages under each key. Each key
//! becomes a method, so a wrong key fails the build and unused text is left out of a binary.

/// Declares `Text`, with a method for each key of a locale file, and `text()` for the current
/// language. A `*{parameter}` in a message becomes a `&dyn Display` argument; arguments come in
/// the order of their first appearance.
macro_rules! catalogue {
    ($file:literal) => {
        #[derive(Clone, Copy, typed_i18n::TypedI18N)]
        #[typed_i18n(filename = $file)]
        #[typed_i18n(builder = "Sentence", input = "Argument", input_conversion = "value")]
        pub enum Text {
            En,
            Vi,
            #[typed_i18n(name = "zh-Hans")]
            ZhHans,
            #[typed_i18n(name = "zh-Hant")]
            ZhHant,
        }

        use $crate::words::sentence::{Argument, Sentence};

        pub fn text() -> Text {
            use $crate::words::Language;
            match Language::current() {
                Language::English => Text::En,
                Language::Vietnamese => Text::Vi,
                Language::SimplifiedChinese => Text::ZhHans,
                Language::TraditionalChinese => Text::ZhHant,
            }
        }
    };
}

pub mod batch;
pub mod dialogs;
pub mod formats;
mod language;
pub mod lesson;
pub mod logic;
pub mod page;
pub mod play;
pub mod proof;
mod sentence;
pub mod verdict;

pub use language::Language;
