//! Sentences about lesson data.
