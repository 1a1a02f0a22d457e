// Starts a worker's WASM. A rejected promise would go unseen; a reported error reaches the page.
import init from "worker-bindings";

declare const WASM_FILE: string;

// A query marks a second try, which replaces the cache's copies for all later workers too.
const stale = location.search ? [location.pathname, WASM_FILE] : [];
Promise.all(stale.map(async (file) => (await fetch(file, { cache: "reload" })).blob()))
  .then(() => init({ module_or_path: WASM_FILE }))
  .catch(reportError);
