//! The messages between the page and its views, which are separate WASM modules.

use gridproof_core::board::{Board, Cell, Operation, Sheet};
use gridproof_formats::{Claim, DescribedSheet};
use gridproof_interface::{keys, verdict::Verdict};
use gridproof_picture::{Layers, Overlay};
pub use gridproof_saved::View;
use gridproof_words::Language;
use gridproof_workers::wire;
use js_sys::{Function, Promise};
use leptos::{prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{layout::Mode, notice::Notice, task::Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialog {
    Share,
    Recent,
    Help,
}

/// A key of the grid or the pad, while a rule is being drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKey {
    Symbol(char),
    Erase,
    Enter,
}

impl RuleKey {
    /// The window's event that carries it, as a keyboard event's `key`.
    pub const EVENT: &str = "rule-key";

    pub fn named(key: &str) -> Option<Self> {
        match key {
            "Backspace" | "Delete" => Some(Self::Erase),
            "Enter" => Some(Self::Enter),
            _ => key.parse().ok().map(keys::narrow).map(Self::Symbol),
        }
    }
}

/// The page's state, sent whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub sheet: Sheet,
    pub verdict: Verdict,
    pub claim: Option<Claim>,
    pub solution_shown: bool,
    pub selection: Vec<Cell>,
    pub view: View,
    pub places: [String; View::ALL.len()],
    pub is_game: bool,
    pub milliseconds_played: u64,
    pub hides_timer: bool,
    pub edits_rules: bool,
    pub dialog: Option<Dialog>,
    pub language: Language,
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    /// One step of undo.
    Apply(Vec<Operation>),
    Open(Sheet),
    /// From any view. A game that was on screen stays a game.
    OpenInCheck(Sheet),
    OpenRecord(Box<DescribedSheet>),
    Play(Board),
    /// The saved game with this key.
    Resume(String),
    Undo,
    GoBack {
        solution: Board,
    },
    /// Cancels the check, or tries an interrupted one again.
    CancelOrRetry,
    /// Tries again for the modules that did not load.
    LoadAgain,
    Spend {
        milliseconds: u32,
    },
    HideTimer(bool),
    /// The last cell gets the keyboard.
    Select(Vec<Cell>),
    Show(View),
    Place(View, String),
    /// If the selection is just the cells of a rule, it is ready to be changed.
    EditRules,
    CloseDialog,
    HideSolution,
    Draw(Overlay),
    Layers(Layers),
    Mode(Mode, bool),
    Notify(Notice),
    /// The file is the message's attachment.
    ReadFile,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);

    /// In `web/boot.ts`. It promises the function that takes snapshots.
    #[wasm_bindgen(js_name = loadModule)]
    pub fn load_module(name: &str, slots: &js_sys::Array, on_command: &JsValue) -> Promise;
}

/// Calls into the other module. If that panics, this one lives on, and `web/boot.ts` hears of it.
pub fn send(receiver: &Function, message: &impl Serialize, attachment: &JsValue) {
    let message = wire::pack(&wire::encode(message), attachment);
    if let Err(error) = receiver.call1(&JsValue::NULL, &message) {
        report_error(&error);
    }
}

/// Keeps a later module told of the page's state. `fetch` gives its download once it is due, and is
/// asked again if `progress` is set back to `Idle`.
pub fn attach(
    progress: RwSignal<Progress>,
    fetch: impl Fn() -> Option<Promise> + 'static,
    tell: impl Fn(&Function) + 'static,
) {
    let receiver = StoredValue::new_local(None::<Function>);
    let wait_for = move |loading: Promise| {
        progress.set(Progress::Waiting);
        spawn_local(async move {
            let loaded = JsFuture::from(loading).await.ok();
            progress.set(loaded.as_ref().map_or(Progress::Failed, |_| Progress::Done));
            receiver.set_value(loaded.map(JsCast::unchecked_into));
        });
    };
    Effect::new(move || match (progress.get(), receiver.get_value()) {
        (Progress::Idle, _) => fetch().into_iter().for_each(wait_for),
        (_, Some(receiver)) => tell(&receiver),
        _ => {}
    });
}
