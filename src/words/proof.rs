//! Sentences about proof data.
