//! Values as bytes, for crossing between WASM modules of one build.

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};

/// What a worker says.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// The WASM has loaded. Requests sent before this would be lost.
    Ready,
    /// The reply itself follows in the same message.
    Reply,
    Done,
    /// How many steps a long request has taken so far.
    Working(u64),
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("messages are plain data")
}

/// The value at the front, and the bytes after it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> (T, &[u8]) {
    postcard::take_from_bytes(bytes).expect("both ends come from one build")
}

pub fn pack(bytes: &[u8], attachment: &JsValue) -> JsValue {
    Array::of2(&Uint8Array::from(bytes), attachment).into()
}

pub fn unpack(message: &JsValue) -> (Vec<u8>, JsValue) {
    let parts: &Array = message.unchecked_ref();
    (
        parts.get(0).unchecked_into::<Uint8Array>().to_vec(),
        parts.get(1),
    )
}
