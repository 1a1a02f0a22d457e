//! Sentences of the Play and Generate views.
