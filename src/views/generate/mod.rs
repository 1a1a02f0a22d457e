use leptos::prelude::*;

#[component]
pub fn Generate() -> impl IntoView {}
