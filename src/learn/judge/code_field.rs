//! CodeMirror, as a view. See `web/editor`.

use gridproof_lesson::CodeLanguage;
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;

// web/editor/slot.ts
#[wasm_bindgen(raw_module = "editor")]
extern "C" {
    type EditorSlot;

    #[wasm_bindgen(constructor)]
    fn new(host: &JsValue, on_change: JsValue, on_run: JsValue, on_paste: JsValue) -> EditorSlot;

    #[wasm_bindgen(method)]
    fn show(
        this: &EditorSlot,
        source: &str,
        language: &str,
        label: &str,
        line: usize,
        is_read_only: bool,
    );

    #[wasm_bindgen(method)]
    fn destroy(this: &EditorSlot);
}

struct OwnedSlot(EditorSlot);

impl Drop for OwnedSlot {
    fn drop(&mut self) {
        self.0.destroy();
    }
}

#[derive(Clone, Copy)]
pub struct Editing {
    pub on_change: Callback<String>,
    pub on_run: Callback<()>,
    /// Gives true if the text has been dealt with.
    pub on_paste: Callback<String, bool>,
}

pub struct CodeField {
    pub source: Signal<String>,
    pub language: Signal<CodeLanguage>,
    pub label: fn() -> String,
    pub marked_line: Signal<Option<usize>>,
    /// Without it the code can only be read.
    pub editing: Option<Editing>,
}

impl CodeField {
    pub fn view(self) -> AnyView {
        let (host, editing) = (NodeRef::<html::Div>::new(), self.editing);
        let open = move |host: &JsValue| {
            let on_change = move |text| _ = editing.map(|it| it.on_change.run(text));
            let on_run = move || _ = editing.map(|it| it.on_run.run(()));
            let on_paste = move |text| editing.is_some_and(|it| it.on_paste.run(text));
            OwnedSlot(EditorSlot::new(
                host,
                Closure::<dyn Fn(String)>::new(on_change).into_js_value(),
                Closure::<dyn Fn()>::new(on_run).into_js_value(),
                Closure::<dyn Fn(String) -> bool>::new(on_paste).into_js_value(),
            ))
        };
        Effect::new(move |slot: Option<Option<OwnedSlot>>| {
            let host = host.get()?;
            let slot = slot.flatten().unwrap_or_else(|| open(&host));
            slot.0.show(
                &self.source.get(),
                self.language.get().id(),
                &(self.label)(),
                self.marked_line.get().unwrap_or_default(),
                editing.is_none(),
            );
            Some(slot)
        });
        view! { <div class="learn-editor" node_ref=host data-own-paste=editing.is_some()></div> }
            .into_any()
    }
}
