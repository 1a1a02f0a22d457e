//! What the page and its views are built from: controls, requests to workers, and their bridge.

pub mod bridge;
mod connection;
pub mod controls;
pub mod host;
pub mod icon;
pub mod language;
pub mod layout;
pub mod loading;
pub mod notice;
pub mod prelude;
pub mod rules;
pub mod storage;
pub mod task;
pub mod transfer;
pub mod words;

use leptos::prelude::document;

/// Where a file of this build lives. The folder's name is a hash of its content, so that a page
/// only ever meets its own workers.
pub fn asset_url(name: &str) -> String {
    let folder = document()
        .document_element()
        .and_then(|root| root.get_attribute("data-assets"));
    folder.unwrap_or_default() + name
}
