//! A search at a glance: where it spent its effort, and how deep it was when.

use gridproof_core::board::Cell;
use gridproof_lesson::{
    Depths, SearchFrame,
    words::{number, text},
};
use leptos::{ev::MouseEvent, html, prelude::*};

use super::{player::Player, table::Look};

/// The visits to a blank, on a logarithmic scale of heat.
pub fn heat(frame: &SearchFrame, blank: Cell) -> Look {
    let hottest = frame.visits.iter().fold(10, |most, &count| count.max(most));
    let count = frame.visits[frame.board.shape().index_of(blank)];
    let look = match count {
        0 => Look::default(),
        _ => Look::showing(brief(count)),
    };
    (look.with("small", true)).heated((count as f64).ln_1p() / (hottest as f64).ln_1p())
}

/// Short enough for a cell: 12k, 340M.
fn brief(count: u64) -> String {
    let thousands = count.ilog10() / 3;
    let unit = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
    format!("{}{unit}", count / 1000u64.pow(thousands))
}

pub fn depth(depths: Memo<Depths>, blanks: usize, player: Player) -> AnyView {
    let last = player.last;
    let across = move |step: u64| 100.0 * step.min(last.get()) as f64 / last.get().max(1) as f64;
    let down = move |depth: u64| 100.0 - 100.0 * depth as f64 / blanks.max(1) as f64;
    // Along the greatest depth of each span, and back along the least.
    let band = move || {
        let depths = depths.read();
        let point = |at: usize, depth: u8| {
            let step = at as u64 * depths.steps_per_span;
            format!("{:.2},{:.1} ", across(step), down(depth.into()))
        };
        let spans = depths.spans.iter().enumerate();
        let tops = spans.clone().map(|(at, span)| point(at, span.1));
        let bottoms = spans.rev().map(|(at, span)| point(at, span.0));
        tops.chain(bottoms).collect::<String>()
    };
    let plot = NodeRef::<html::Div>::new();
    let seek = move |event: MouseEvent| {
        if let Some(area) = plot.get().map(|plot| plot.get_bounding_client_rect()) {
            let share = (f64::from(event.client_x()) - area.left()) / area.width();
            player.jump((share * last.get() as f64).round() as u64);
        }
    };
    let cursor = move || across(player.position());
    view! {
        <div class="learn-chart" role="img" aria-label=move || text().depth_title()>
            <span>{blanks}</span>
            <div node_ref=plot on:click=seek>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <polygon points=band />
                    <line x1=cursor x2=cursor y1="0" y2="100" />
                </svg>
            </div>
            <span>"0"</span>
            <span>{move || text().steps(&number(last.get()))}</span>
        </div>
    }
    .into_any()
}
