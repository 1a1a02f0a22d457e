//! Web Workers: `server` runs inside one and answers with the engine, `client` runs in the page.
//!
//! A message is an array of postcard bytes and an attachment (a `Blob`, or `undefined`).

#[cfg(feature = "leptos")]
pub mod client;
#[cfg(feature = "solver")]
pub mod server;
#[cfg(feature = "solver")]
pub mod services;
pub mod wire;
