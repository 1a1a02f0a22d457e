//! Sentences about batch data.
