//! The browser's local storage, which may be blocked, full, corrupt or in use by another tab.

use gridproof_saved::Store;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<(), JsValue>;
}

/// Asks the browser not to drop what is stored, as Safari does after seven days without a visit.
/// Firefox asks the user, so this waits until there is work to keep. Plain HTTP cannot ask.
pub fn ask_to_keep() {
    _ = persist();
}

pub struct LocalStore(Option<web_sys::Storage>);

impl Default for LocalStore {
    fn default() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        (0..storage.length().unwrap_or(0))
            .filter_map(|index| storage.key(index).ok()?)
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }
}
