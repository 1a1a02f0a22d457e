//! What nearly every part of the page is written in: Leptos, the board's terms and the kit's own.

pub use gloo_timers::callback::Timeout;
pub use gridproof_core::{
    board::{Board, Cell, Digit, Operation, Sheet},
    verdict::Status,
};
pub use gridproof_picture::Overlay;
pub use leptos::{ev, html, prelude::*, task::spawn_local};
pub use wasm_bindgen::{JsCast, JsValue};

pub use crate::{
    bridge::{Command, Dialog, View},
    controls::*,
    host::Host,
    icon::{self, icon},
    layout::{Mode, Slot},
    loading::retry_button,
    notice::Notice,
    task::{Progress, Task},
    transfer,
};
