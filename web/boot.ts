// Starts the page's WASM, and fetches the views' when the page asks for them.
import initPage, { start } from "page-bindings";

type Receiver = (message: unknown) => void;
interface ViewsModule {
  default: () => Promise<unknown>;
  mount: (container: HTMLElement, page: Receiver) => Receiver;
}

// The smallest module with a vector in it: one type, a function that returns v128.
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

let attempts = 0;

async function loadViews(container: HTMLElement, page: Receiver): Promise<Receiver> {
  // Browsers remember a failed import, so each retry needs an address of its own.
  const script = new URL(attempts++ ? `views.js?attempt=${attempts}` : "views.js", import.meta.url);
  const [views] = await Promise.all([import(script.href) as Promise<ViewsModule>, loadViewStyles()]);
  await views.default();
  const receiver = views.mount(container, page);
  // Last, so that filling the offline cache never competes with what is on screen.
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  }
  return receiver;
}

function loadViewStyles(): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL("views.css", import.meta.url).href;
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
}

function reveal(id: string): void {
  document.getElementById(id)?.removeAttribute("hidden");
}

async function boot(root: HTMLElement): Promise<void> {
  let earlyPaste: string | undefined;
  const keepPaste = (event: ClipboardEvent): void => {
    earlyPaste = event.clipboardData?.getData("text/plain");
  };
  addEventListener("paste", keepPaste);
  await initPage();
  removeEventListener("paste", keepPaste);
  start(root, loadViews, earlyPaste);
}

const root = document.getElementById("app");
if (!("WebAssembly" in globalThis && WebAssembly.validate(SIMD_PROBE))) {
  reveal("no-simd");
} else if (root) {
  boot(root).catch((error: unknown) => {
    console.error(error);
    reveal("not-loaded");
  });
}
