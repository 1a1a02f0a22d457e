//! The worker that reads pictures. It is fetched when the first one is given.

use gridproof_scan::{MOST_BYTES, Refusal, Request, ScanService};
use gridproof_workers::server::{self, Job};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, FileReaderSync};

fn answer(request: Request, job: &Job<ScanService>) {
    let file = bytes(job.attachment().unchecked_ref());
    job.reply(&file.and_then(|file| gridproof_scan::answer(&file, &request)));
}

fn bytes(file: &Blob) -> Result<Vec<u8>, Refusal> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Refusal::TooManyBytes);
    }
    let buffer = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(file));
    Ok(Uint8Array::new(&buffer.map_err(|_| Refusal::Broken)?.into()).to_vec())
}

fn main() {
    server::serve(|request| request.hand_to(answer));
}
