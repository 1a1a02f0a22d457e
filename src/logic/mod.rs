//! Solving as a person would: techniques, hints and ratings.
