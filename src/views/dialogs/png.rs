//! Any picture that the browser can show, as a PNG file.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

/// Sharp on high-density screens.
const SCALE: f64 = 2.0;

pub async fn from_svg(svg: &Blob) -> Result<Blob, JsValue> {
    from_image(&load(svg).await?, SCALE).await
}

/// Its size is then known, and its pixels need not be unpacked yet.
pub async fn load(file: &Blob) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&Url::create_object_url_with_blob(file)?);
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    let loaded = JsFuture::from(loaded).await;
    Url::revoke_object_url(&image.src())?;
    loaded.map(|_| image)
}

pub async fn from_image(image: &HtmlImageElement, scale: f64) -> Result<Blob, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((f64::from(image.natural_width()) * scale) as u32);
    canvas.set_height((f64::from(image.natural_height()) * scale) as u32);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    // Or else shrinking skips pixels, and thin lines with them.
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.scale(scale, scale)?;
    context.draw_image_with_html_image_element(image, 0.0, 0.0)?;

    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}
