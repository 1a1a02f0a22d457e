use leptos::prelude::*;

#[component]
pub fn Batch() -> impl IntoView {}
