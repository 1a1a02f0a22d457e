//! The game's clock. It runs while a puzzle is being solved in sight.

use gloo_timers::callback::Interval;
use gridproof_kit::prelude::*;

use crate::play::words::text;

const PAUSE: &str = "M9 6v12M15 6v12";
const RESUME: &str = "M8 5l11 7l-11 7z";
const TICK_MS: u32 = 1000;
/// A longer gap between ticks means that the device was asleep.
const LONGEST_TICK_MS: f64 = 3000.0;

/// "4:07", or "1:04:07".
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn timer(host: Host) -> AnyView {
    let is_paused = RwSignal::new(false);
    // Nothing is played off the clock: a move ends the pause.
    Effect::new(move || {
        host.sheet.track();
        host.hides_timer.track();
        is_paused.set(false);
    });
    Effect::new(move |_: Option<Option<Interval>>| {
        (host.is_game.get() && !is_paused.get()).then(|| tick(host))
    });
    host.mode(Mode::Paused, move || is_paused.get());
    let label = move || match is_paused.get() {
        true => text().resume(),
        false => text().pause(),
    };
    let pause = button(label, move || toggle(is_paused))
        .changing_icon(move || if is_paused.get() { RESUME } else { PAUSE })
        .class("button quiet icon-only");
    // A click on the covered grid resumes.
    let resuming = window_event_listener(ev::click, move |event| {
        if is_within(&event_target(&event), ".grid") {
            is_paused.set(false);
        }
    });
    on_cleanup(move || resuming.remove());
    view! {
        <div class="timer row" hidden=move || !host.is_game.get() || host.hides_timer.get()>
            <span role="timer" aria-label=|| text().time_played()>{move || duration(host.seconds_played.get())}</span>
            {pause.view()}
        </div>
    }
    .into_any()
}

fn tick(host: Host) -> Interval {
    let mut last = js_sys::Date::now();
    Interval::new(TICK_MS, move || {
        let now = js_sys::Date::now();
        let milliseconds = (now - std::mem::replace(&mut last, now)).min(LONGEST_TICK_MS) as u32;
        if !document().hidden() {
            host.send(Command::Spend { milliseconds });
        }
    })
}
