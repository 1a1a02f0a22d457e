//! Sentences about logic data.
