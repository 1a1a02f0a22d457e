//! The bindings of `web/runners/sandbox.ts`, and which languages it runs.

use gridproof_kit::asset_url;
use gridproof_lesson::CodeLanguage;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "sandbox")]
extern "C" {
    pub type Sandbox;

    #[wasm_bindgen(constructor)]
    pub fn new(on_progress: JsValue) -> Sandbox;

    #[wasm_bindgen(static_method_of = Sandbox, js_name = compilerSize)]
    pub fn compiler_size(script: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn boot(this: &Sandbox, script: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn run(this: &Sandbox, script: &str, order: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn trace(this: &Sandbox, script: &str, order: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn stop(this: &Sandbox);
}

// The plain objects of `web/trace/recorder.ts`, which describes their fields.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Trace;

    #[wasm_bindgen(method, getter)]
    pub fn steps(this: &Trace) -> Vec<TracedLine>;

    #[wasm_bindgen(method, getter, js_name = isCut)]
    pub fn is_cut(this: &Trace) -> bool;

    #[derive(Clone)]
    pub type TracedLine;

    #[wasm_bindgen(method, getter)]
    pub fn line(this: &TracedLine) -> usize;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &TracedLine) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn depth(this: &TracedLine) -> usize;

    #[wasm_bindgen(method, getter)]
    pub fn variables(this: &TracedLine) -> Vec<String>;

    #[wasm_bindgen(method, getter)]
    pub fn reads(this: &TracedLine) -> Vec<u8>;

    #[wasm_bindgen(method, getter)]
    pub fn writes(this: &TracedLine) -> Vec<u8>;

    #[wasm_bindgen(method, getter)]
    pub fn board(this: &TracedLine) -> String;
}

impl TracedLine {
    /// What the cell with this index holds after the line, if anything.
    pub fn symbol(&self, index: usize) -> Option<char> {
        self.board().chars().nth(index).filter(|&it| it != '.')
    }
}

/// Its worker ends with it.
pub struct OwnedSandbox(pub Sandbox);

impl OwnedSandbox {
    pub fn new(on_progress: impl Fn(f64) + 'static) -> Self {
        Self(Sandbox::new(
            Closure::<dyn Fn(f64)>::new(on_progress).into_js_value(),
        ))
    }
}

impl Drop for OwnedSandbox {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// The worker that runs the language, if a page can.
pub fn script(language: CodeLanguage) -> Option<String> {
    let worker = match language {
        CodeLanguage::Python => "python",
        CodeLanguage::JavaScript | CodeLanguage::TypeScript => "javascript",
        CodeLanguage::Java => "java",
        CodeLanguage::Cpp => "cpp",
        CodeLanguage::Go | CodeLanguage::Rust => return None,
    };
    Some(asset_url(&format!("runners/{worker}.js")))
}

pub fn can_trace(language: CodeLanguage) -> bool {
    language != CodeLanguage::Cpp && script(language).is_some()
}
