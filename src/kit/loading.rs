//! Trying again after a download has failed. `web/loading.ts` does the work.

use wasm_bindgen::prelude::*;

use crate::{
    controls::{Button, button},
    words::text,
};

#[wasm_bindgen]
extern "C" {
    /// Goes with every second try: a deployment may have taken this build's files away.
    #[wasm_bindgen(js_name = reloadIfOutdated)]
    pub fn reload_if_outdated();

    /// Notes the text or `Blob` that the user has just given, so that such a reload does not lose it.
    #[wasm_bindgen(js_name = keepGiven)]
    pub fn keep(given: &JsValue);
}

pub fn retry_button(retry: impl Fn() + 'static) -> Button {
    let act = move || {
        reload_if_outdated();
        retry();
    };
    button(|| text().retry(), act)
}
