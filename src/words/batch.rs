//! Sentences about many boards: the batch view, and the command line.

catalogue!("locales/batch.yaml");
