//! Asks SudokuPad for the puzzle behind an id, once the user has pressed the button that says so.

use gridproof_formats::service::{Preview, PreviewService, Request};
use gridproof_kit::{prelude::*, task::Event};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

gridproof_words::catalogue!("lookup/words.yaml");

/// `index.html` allows this origin, and no other.
const SERVICE: &str = "https://sudokupad.app/api/puzzle/";
const PATIENCE_MS: u32 = 15_000;
/// How a puzzle starts there. Any other reply, such as a proxy's page, is not searched for digits.
const OPENINGS: [&str; 5] = ["scl", "ctc", "scf", "fpuz", "{"];

#[wasm_bindgen(raw_module = "lookup")]
extern "C" {
    fn request(address: &str, patience_ms: u32) -> Promise;
}

/// Gives what takes the ids that the page hands on.
pub fn start(host: Host) -> impl Fn(Blob) {
    let reader = Task::<PreviewService>::default();
    let turn = StoredValue::new(0_u32);
    move |id| {
        // An answer is dropped if the user has since changed the board, or asked again.
        *turn.write_value() += 1;
        let now = move || (turn.get_value(), host.sheet.get_untracked());
        let asked = now();
        host.tell(Notice::news(|| text().looking_up()));
        spawn_local(async move {
            let id = transfer::text_of(&id).await;
            let (status, reply) = ask(&id).await;
            let fail = |cause: &dyn Fn() -> String| {
                let advice = || text().by_hand(&cause(), &format_args!("{SERVICE}{id}"));
                host.tell(Notice::problem(advice).looking_up(Some(id.clone())));
            };
            match status {
                _ if now() != asked => {}
                0 => fail(&|| text().unanswered()),
                404 => fail(&|| text().unknown()),
                200 if OPENINGS.iter().any(|it| reply.trim_start().starts_with(it)) => {
                    read(host, reader, &reply)
                }
                200 => fail(&|| text().no_puzzle()),
                _ => fail(&|| text().error(&status)),
            }
        });
    }
}

async fn ask(id: &str) -> (u16, String) {
    let asking = JsFuture::from(request(&format!("{SERVICE}{id}"), PATIENCE_MS));
    let reply: Array = asking
        .await
        .map_or_else(|_| Array::new(), JsCast::unchecked_into);
    let status = reply.get(0).as_f64().unwrap_or_default() as u16;
    (status, reply.get(1).as_string().unwrap_or_default())
}

fn read(host: Host, reader: Task<PreviewService>, reply: &str) {
    let open = move |event: Event<Option<Preview>>| match event {
        Event::Reply(Some(preview), _) => match preview.first {
            Ok(record) => host.send(Command::OpenRecord(Box::new(record))),
            Err(refusal) => host.tell(Notice::problem(|| refusal.message.get())),
        },
        Event::Reply(None, _) => host.tell(Notice::problem(|| text().no_puzzle())),
        Event::Failed => host.tell(Notice::problem(|| gridproof_kit::words::text().failed())),
        Event::Done => {}
    };
    let request = Request {
        is_from_link: false,
    };
    reader.send(&request, &transfer::text_blob(reply, "text/plain"), open);
}
