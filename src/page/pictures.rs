//! The ways to give a picture that text has no use for. The views read it.

use gridproof_kit::prelude::*;
use js_sys::Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardItem};

use crate::words::text;

pub const ANY_PICTURE: &str = "image/*";
pub const CAMERA: &str = "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0";

/// Browsers give any copied picture as a PNG file.
pub async fn on_the_clipboard() -> Option<Blob> {
    let items = JsFuture::from(window().navigator().clipboard().read()).await;
    let first = items.ok()?.unchecked_into::<Array>().iter().next()?;
    let picture = first
        .unchecked_into::<ClipboardItem>()
        .get_type("image/png");
    Some(JsFuture::from(picture).await.ok()?.unchecked_into())
}

/// Opens the page's one file picker, for files of a type or straight on the camera.
pub fn pick(picker: NodeRef<html::Input>, accepted: &str, with_camera: bool) {
    if let Some(picker) = picker.get_untracked() {
        picker.set_accept(accepted);
        _ = match with_camera {
            true => picker.set_attribute("capture", "environment"),
            false => picker.remove_attribute("capture"),
        };
        picker.click();
    }
}

pub fn camera_button(picker: NodeRef<html::Input>) -> AnyView {
    let camera = button(|| text().camera(), move || pick(picker, ANY_PICTURE, true));
    camera.icon(CAMERA).class("button compact camera").view()
}
