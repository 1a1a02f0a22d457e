use leptos::prelude::*;

#[component]
pub fn Proof() -> impl IntoView {}
