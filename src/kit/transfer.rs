//! Handing things to the user: the clipboard and downloads.

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Clipboard, HtmlAnchorElement, Url};

/// Browsers offer it only on HTTPS and localhost.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

/// Whether the browser let the text onto the clipboard.
pub async fn copy(text: &str) -> bool {
    let Some(clipboard) = clipboard() else {
        return false;
    };
    JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The clipboard's text, if the browser lets us read it.
pub async fn paste() -> Option<String> {
    JsFuture::from(clipboard()?.read_text())
        .await
        .ok()?
        .as_string()
}

/// Empty if it cannot be read.
pub async fn text_of(blob: &Blob) -> String {
    let text = JsFuture::from(blob.text()).await.ok();
    text.and_then(|text| text.as_string()).unwrap_or_default()
}

/// The parts may be strings, bytes or blobs.
pub fn blob(parts: &js_sys::Array, media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(parts, &options).expect("any parts make a blob")
}

pub fn text_blob(text: &str, media_type: &str) -> Blob {
    blob(&js_sys::Array::of1(&JsValue::from(text)), media_type)
}

pub fn download(file_name: &str, content: &Blob) {
    let url = Url::create_object_url_with_blob(content).expect("any blob has an address");
    let link: HtmlAnchorElement = document()
        .create_element("a")
        .expect("a tag")
        .unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    // The download starts later than the click, and needs the address until then.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}
