//! Sentences of the rules' panel and editor.

gridproof_words::catalogue!("words.yaml");
