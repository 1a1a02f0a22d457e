//! Difficulty along a path, as a bar for each step.

use gridproof_hints::Rating;
use gridproof_kit::prelude::*;

use crate::play::words::text;

/// The scale reaches at least this high, so that an easy path looks flat and low.
const LOWEST_TOP: Rating = Rating(40);
/// A step that needs search is drawn this high.
const SEARCH: u8 = 90;

/// The first of the hardest steps.
pub fn peak(ratings: &[Rating]) -> usize {
    let hardest = ratings.iter().max();
    (ratings.iter().position(|rating| Some(rating) == hardest)).unwrap_or_default()
}

pub fn plot(ratings: &[Rating], marked: usize, is_rated: bool) -> AnyView {
    let hardest = ratings.iter().copied().max().unwrap_or_default();
    let height = |rating: Rating| {
        if rating == Rating::SEARCH {
            SEARCH
        } else {
            rating.0
        }
    };
    let top = height(hardest.max(LOWEST_TOP));
    let bar = |(at, &rating)| format!("M{} {top}v-{1}h4v{1}z", at * 5, height(rating));
    let peak_name = match is_rated {
        true => hardest.to_string(),
        false => gridproof_hints::words::level(hardest.level()),
    };
    let bars = Vec::from_iter(ratings.iter().enumerate().map(bar));
    view! {
        <svg
            class="plot"
            role="img"
            aria-label=text().plot(&peak_name, &(peak(ratings) + 1), &ratings.len())
            viewBox=format!("0 0 {} {top}", ratings.len() * 5)
            preserveAspectRatio="none"
        >
            <path d=bars.concat() />
            <path class="marked" d=bars.get(marked).cloned() />
        </svg>
    }
    .into_any()
}
