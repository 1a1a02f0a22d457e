//! Why LeetCode 36 expects what it does, for a board that came with an output or an expected value.

use gridproof_formats::words;
use gridproof_kit::prelude::*;

/// A wrong output is the first thing to be told, and stands among the notices.
pub fn fault(host: Host) -> AnyView {
    let line = |finding| view! { <p class="notice problem">{icon(icon::CROSS)} <span>{finding}</span></p> };
    (move || finding(host, true).map(line)).into_any()
}

pub fn remark(host: Host) -> AnyView {
    let line = |finding| view! { <p class="muted">{finding}</p> };
    (move || finding(host, false).map(line)).into_any()
}

fn finding(host: Host, is_wrong: bool) -> Option<String> {
    let (claim, check) = (host.claim.get()?, host.check.get()?);
    ((claim.output == Some(!check.conflicts.is_empty())) == is_wrong)
        .then(|| words::leetcode_36(claim, &check))
}
