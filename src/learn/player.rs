//! Play, pause, step and scrub through a trace.

use std::time::Duration;

use gridproof_kit::controls::button;
use gridproof_lesson::words::{number, text};
use leptos::{ev::KeyboardEvent, html, prelude::*};

use super::parts::{Words, bring_into_view, list_box, number_in, paragraph, prose};

const FIRST: &str = "M6 5v14M19 5l-9 7l9 7z";
const BACK: &str = "M15 5l-7 7l7 7";
const PLAY: &str = "M7 4.5l12 7.5l-12 7.5z";
const PAUSE: &str = "M8 5v14M16 5v14";
const FORWARD: &str = "M9 5l7 7l-7 7";
const LAST: &str = "M18 5v14M5 5l9 7l-9 7z";

const FRAMES_PER_SECOND: u64 = 30;

/// In steps a second.
pub const SPEEDS: [u64; 10] = [1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000, 1_000_000];

#[derive(Clone, Copy)]
pub struct Player {
    wanted: RwSignal<u64>,
    pub last: Signal<u64>,
    playing: RwSignal<bool>,
    stepped: RwSignal<bool>,
    speed: RwSignal<usize>,
    speeds: &'static [u64],
}

impl Player {
    pub fn new(last: Signal<u64>, speeds: &'static [u64]) -> Self {
        let player = Self {
            wanted: RwSignal::new(0),
            last,
            playing: RwSignal::new(false),
            stepped: RwSignal::new(false),
            speed: RwSignal::new(1),
            speeds,
        };
        Effect::new(move || {
            if !player.playing.get() {
                return;
            }
            let speed = speeds[player.speed.get()];
            let stride = (speed / FRAMES_PER_SECOND).max(1);
            let timer = set_interval_with_handle(
                move || untrack(|| player.advance(stride)),
                Duration::from_millis(1000 * stride / speed),
            );
            on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
        });
        player
    }

    pub fn position(self) -> u64 {
        self.wanted.get().min(self.last.get())
    }

    /// Pauses there. A step that is not recorded yet is reached when it is.
    pub fn jump(self, step: u64) {
        self.playing.set(false);
        self.wanted.set(step);
    }

    fn advance(self, steps: u64) {
        match self.position() + steps {
            next if next >= self.last.get() => self.jump(self.last.get()),
            next => self.wanted.set(next),
        }
    }

    fn step(self, by: i64) {
        self.stepped.set(true);
        self.jump(self.position().saturating_add_signed(by));
    }

    fn toggle(self) {
        if !self.playing.get() && self.position() == self.last.get() {
            self.wanted.set(0);
        }
        self.playing.update(|playing| *playing = !*playing);
    }

    fn change_speed(self, by: isize) {
        self.speed
            .update(|speed| *speed = speed.saturating_add_signed(by).min(self.speeds.len() - 1));
    }

    fn on_key(self, event: KeyboardEvent) {
        let target: web_sys::Element = event_target(&event);
        let is_button = target.tag_name() == "BUTTON";
        let uses_keys = target.matches("select, [tabindex='0']") == Ok(true);
        if uses_keys || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        match event.key().as_str() {
            "ArrowLeft" => self.step(-1),
            "ArrowRight" => self.step(1),
            "Home" => self.jump(0),
            "End" => self.jump(u64::MAX),
            "-" => self.change_speed(-1),
            "+" | "=" => self.change_speed(1),
            // On a button, Space presses it.
            " " if !is_button => self.toggle(),
            _ => return,
        }
        event.prevent_default();
    }

    /// A panel of the controls, the sentence that tells the current step, and the stage.
    pub fn view(self, narration: impl Words, stage: AnyView) -> AnyView {
        let key = move |path, label: fn() -> String, act: fn(Self)| {
            button(label, move || act(self))
                .icon(path)
                .class("button icon-only")
                .view()
        };
        let label = move || match self.playing.get() {
            true => text().pause(),
            false => text().play(),
        };
        let toggle = button(label, move || self.toggle())
            .class("button primary")
            .changing_icon(move || if self.playing.get() { PAUSE } else { PLAY })
            .view();
        let progress = move || text().step_of(&number(self.position()), &number(self.last.get()));
        let speed = |&speed| Signal::derive(move || text().per_second(&number(speed)));
        let speeds = self.speeds.iter().map(speed);
        let slider = NodeRef::<html::Input>::new();
        // In this order, because a range clamps its value to its maximum.
        Effect::new(move || {
            if let Some(slider) = slider.get() {
                slider.set_max(&self.last.get().to_string());
                slider.set_value(&self.position().to_string());
            }
        });
        // The label keeps the room of its longest text, or the slider would move under the thumb.
        let longest = move || {
            let last = number(self.last.get());
            text().step_of(&last, &last)
        };
        let controls = view! {
            <div class="learn-player" role="group" aria-label=move || text().playback()>
                <div class="learn-keys">
                    {key(FIRST, || text().first_step(), |player| player.jump(0))}
                    {key(BACK, || text().step_back(), |player| player.step(-1))}
                    {toggle}
                    {key(FORWARD, || text().step_forward(), |player| player.step(1))}
                    {key(LAST, || text().last_step(), |player| player.jump(u64::MAX))}
                </div>
                <input
                    type="range"
                    aria-label=move || text().timeline()
                    aria-valuetext=progress
                    node_ref=slider
                    on:input=move |event| self.jump(number_in(&event))
                />
                <span class="learn-progress muted" data-longest=longest>{progress}</span>
                {list_box(|| text().speed(), speeds.collect(), self.speed.into(), move |at| self.speed.set(at))}
                <p class="learn-narration" aria-live=move || if self.playing.get() { "off" } else { "polite" } aria-atomic="true">
                    {prose(narration)}
                </p>
            </div>
        };
        let panel = NodeRef::<html::Div>::new();
        Effect::new(move || {
            // Stepping by button too, or on a phone the board would be out of sight.
            let is_in_use = self.playing.get() || self.stepped.get();
            if let Some(panel) = panel.get().filter(|_| is_in_use) {
                bring_into_view(&panel, f64::MAX);
            }
        });
        view! {
            <div class="card stack learn-panel" node_ref=panel tabindex="-1" on:keydown=move |event| self.on_key(event)>
                {controls}
                <div class="learn-stage">{stage}</div>
                {paragraph("learn-key-help muted", || text().keys())}
            </div>
        }
        .into_any()
    }
}
