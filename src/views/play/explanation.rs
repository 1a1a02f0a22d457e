//! A step in words, at each depth that the player may ask for.

use gridproof_hints::{Hint, Step};
use gridproof_kit::prelude::*;

use crate::play::words::text;

pub fn technique(hint: &Hint) -> AnyView {
    view! {
        {name(hint)}
        <p>{hint.idea()}</p>
        <p>{hint.where_to_look()}</p>
    }
    .into_any()
}

pub fn step(hint: &Hint) -> AnyView {
    let step = &hint.step;
    view! {
        {found(hint)}
        <p class="step-outcome note" class:good=step.place.is_some() class:bad=step.place.is_none()>{gridproof_hints::words::outcome(step)}</p>
    }
    .into_any()
}

pub fn found(hint: &Hint) -> AnyView {
    view! {
        {name(hint)}
        <p>{hint.why()}</p>
    }
    .into_any()
}

/// What the arrows mean and, for a chain, each of them as a sentence.
pub fn links(step: &Step) -> Option<AnyView> {
    let cases = gridproof_hints::words::link_by_link(step);
    let is_split = cases.len() > 1;
    let case = |(index, links): (usize, Vec<String>)| {
        view! {
            {is_split.then(|| view! { <h4>{text().case(&(index + 1))}</h4> })}
            <ol>{links.into_iter().map(|link| view! { <li>{link}</li> }).collect_view()}</ol>
        }
    };
    let spelled_out = (!cases.is_empty()).then(|| {
        view! {
            <details class="step-links">
                <summary>{text().link_by_link()}</summary>
                {cases.into_iter().enumerate().map(case).collect_view()}
            </details>
        }
    });
    let legend = view! {
        <p class="step-legend actions muted small" aria-hidden="true">
            <span>{arrow("M1 6h26")} {text().strong_link()}</span>
            <span>{arrow("M1 6h5m4 0h5m4 0h8")} {text().weak_link()}</span>
        </p>
    };
    (!step.links().is_empty()).then(|| (legend, spelled_out).into_any())
}

fn arrow(shaft: &'static str) -> impl IntoView {
    view! {
        <svg viewBox="0 0 32 12">
            <path d=shaft />
            <path d="M25 3l6 3l-6 3z" />
        </svg>
    }
}

fn name(Hint { board, step, .. }: &Hint) -> impl IntoView + use<> {
    let rating = gridproof_hints::is_rated(board)
        .then(|| view! { <span class="pill">{step.rating.to_string()}</span> });
    view! {
        <h3 class="step-name">
            {gridproof_hints::words::technique(step.technique)} " " {rating}
        </h3>
    }
}
