//! All of a puzzle that is more than digits: its rules drawn, named and edited, and its unread parts.
//! It is a WASM module of its own, which the page fetches when it is first wanted.

mod bench;
mod caveats;
mod draft;
mod drawings;
mod export;
mod form;
mod list;
mod panel;
mod picker;
mod preface;
mod setting;
mod showing;

use gridproof_kit::{prelude::*, rules::Question};
use gridproof_workers::wire;
use wasm_bindgen::prelude::*;

gridproof_words::catalogue!("words.yaml");

/// As the views' own `mount`.
#[wasm_bindgen]
pub fn mount(slots: js_sys::Array, page: js_sys::Function) -> JsValue {
    Host::mount(slots, page, |host| {
        host.fill(Slot::Rules, &|| panel::panel(host));
        host.fill(Slot::Rules, &|| bench::bench(host));
        host.fill(Slot::Caveats, &|| caveats::caveats(host));
        Box::new(drop)
    })
}

/// Answers the other modules, through `web/boot.ts`.
#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    match wire::decode(question).0 {
        Question::LinkRules(board, link) => {
            wire::encode(&gridproof_variants::with_link_rules(&board, &link))
        }
        Question::Portrait(board, language) => {
            wire::encode(&language.speaking(|| showing::portrait(&board)))
        }
        Question::Regrouping(sheet, geometry) => {
            wire::encode(&setting::regrouping(&sheet, geometry))
        }
    }
}

/// `web/boot.ts` calls [`mount`] instead.
fn main() {}
