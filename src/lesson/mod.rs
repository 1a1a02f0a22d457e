//! Traces of the textbook algorithms, and test packs.
