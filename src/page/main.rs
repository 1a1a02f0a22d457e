//! The first screen: a place to paste, the grid and the verdict.

mod address;
mod checker;
mod findings;
mod grid;
mod header;
mod input;
mod keyboard;
mod layout;
mod notices;
mod pad;
mod paint;
mod paste_bar;
mod paste_field;
mod pictures;
mod pointer;
mod reader;
mod record;
mod selection;
mod shortcuts;
mod state;
mod toolbar;
mod typing;
mod verdict;
mod views;
mod welcome;
mod words;

use gridproof_kit::prelude::*;
use wasm_bindgen::prelude::*;

use self::{checker::Checker, state::App};

/// Smaller than the standard allocator, for the sake of the first load.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Replaces the static outline with the app. `given` is any text or file that came before the WASM
/// did.
#[wasm_bindgen]
pub fn start(root: web_sys::HtmlElement, given: JsValue) {
    gridproof_kit::language::install();
    root.set_text_content(None);
    leptos::mount::mount_to(root.clone(), move || {
        let app = App::new(root);
        address::restore(app);
        input::listen(app);
        shortcuts::listen(app);
        // Once the paste field is there to hold it, should it be unreadable.
        queue_microtask(move || match given.as_string() {
            Some(text) => input::read_text(app, &text),
            None if given.is_object() => input::read_file(app, given.unchecked_into()),
            None => {}
        });
        layout::page(app, Checker::new(app))
    })
    .forget();
}

/// `web/boot.ts` calls [`start`] instead.
fn main() {}
