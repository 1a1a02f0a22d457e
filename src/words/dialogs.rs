//! Sentences of the share, recent-boards and help dialogs.

catalogue!("locales/dialogs.yaml");
