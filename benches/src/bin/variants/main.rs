//! The speed of variants: published puzzles anywhere, and several races where there is a peer.

#[cfg(target_arch = "wasm32")]
mod cases;
mod published;
#[cfg(target_arch = "wasm32")]
mod race;

fn main() {
    #[cfg(target_arch = "wasm32")]
    if race::has_peer() {
        return race::run();
    }
    published::run();
}
