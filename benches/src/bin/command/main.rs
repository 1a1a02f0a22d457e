//! The whole of `gridproof check --json`, from a file to a file. There is no such thing as WASM.

#[cfg(not(target_arch = "wasm32"))]
mod measure;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    measure::all();
}
