use leptos::prelude::*;

#[component]
pub fn Play() -> impl IntoView {}
