// Starts a worker's WASM. A rejected promise would go unseen; a reported error reaches the page.
import init from "worker-bindings";

declare const WASM_FILE: string;

init({ module_or_path: WASM_FILE }).catch(reportError);
