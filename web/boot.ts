// Starts the page's WASM, and fetches each later module when it is asked for.
import initPage, { start } from "page-bindings";
import { countDeeds, keepGiven, loadBytes, loadScript, loadStyles, reloadIfOutdated, takeGiven } from "./loading.ts";
import { guardDoubleTaps } from "./taps.ts";

type Receiver = (message: unknown) => void;
interface Module {
  default: (source: { module_or_path: Response }) => Promise<unknown>;
  answer?: (question: Uint8Array) => Uint8Array;
  mount: (slots: HTMLElement[], page: Receiver) => Receiver;
}

// The smallest module with a vector in it: one type, a function that returns v128.
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

const FIRST_RETRY_MS = 5000;

const isReload = (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type === "reload";

let rules: Module | undefined;

/** See `src/kit/rules.rs`. */
function askRules(question: Uint8Array): Uint8Array | undefined {
  if (!rules) dispatchEvent(new Event("rules-wanted"));
  return rules?.answer?.(question);
}

async function loadModule(name: string, slots: HTMLElement[], page: Receiver): Promise<Receiver> {
  const [module, wasm] = await Promise.all([loadScript<Module>(`${name}.js`), loadBytes(`${name}_bg.wasm`), loadStyles(`${name}.css`)]);
  await module.default({ module_or_path: wasm });
  const receiver = module.mount(slots, page);
  if (name === "rules") {
    rules = module;
    dispatchEvent(new Event("rules-arrived"));
  }
  // Last, so that filling the offline cache never competes with what is on screen.
  if (name === "views" && "serviceWorker" in navigator) void keepOfflineCopy(FIRST_RETRY_MS);
  return receiver;
}

/** A failed install is not tried again until the next registration. The views tell of the first. */
async function keepOfflineCopy(retryMs: number): Promise<void> {
  try {
    const worker = (await navigator.serviceWorker.register("service-worker.js"))?.installing;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    if (worker?.state !== "redundant") return;
  } catch (error) {
    // A browser that forbids service workers will not change its mind.
    if (!(error instanceof TypeError)) return;
  }
  if (retryMs === FIRST_RETRY_MS && !navigator.serviceWorker.controller) dispatchEvent(new Event("offline-copy-failed"));
  setTimeout(() => void keepOfflineCopy(retryMs * 2), retryMs);
}

/**
 * The history's state names the game on screen. Chromium drops it if the address changes while a
 * reload is under way, so the tab keeps a copy.
 */
function keepHistoryState(startPage: () => void): void {
  const key = "gridproof.ticket";
  const unlessBlocked = (use: () => void): void => {
    try {
      use();
    } catch {
      // Then no game is saved for the state to name.
    }
  };
  if (isReload && history.state === null) {
    unlessBlocked(() => history.replaceState(sessionStorage.getItem(key), ""));
  }
  startPage();
  addEventListener("pagehide", () => unlessBlocked(() => sessionStorage.setItem(key, String(history.state))));
}

function reveal(id: string): void {
  document.getElementById(id)?.removeAttribute("hidden");
}

/** A panic ends as a trap. Each change was saved as it was made, so a reload loses nothing. */
function tellOfPanic(error: unknown): void {
  const dialog = document.querySelector<HTMLDialogElement>("#panic");
  if (!dialog || !(error instanceof WebAssembly.RuntimeError)) return;
  for (const line of dialog.querySelectorAll("p")) line.hidden = line.lang !== document.documentElement.lang;
  dialog.showModal();
}

async function boot(root: HTMLElement): Promise<void> {
  let earlyPaste: string | undefined;
  const keepPaste = (event: ClipboardEvent): void => {
    earlyPaste = event.clipboardData?.getData("text/plain");
  };
  addEventListener("paste", keepPaste);
  addEventListener("error", (event) => tellOfPanic(event.error));
  addEventListener("unhandledrejection", (event) => tellOfPanic(event.reason));
  const [given] = await Promise.all([isReload ? takeGiven() : undefined, initPage()]);
  removeEventListener("paste", keepPaste);
  Object.assign(globalThis, { loadModule, askRules, loadScript, keepGiven, reloadIfOutdated });
  guardDoubleTaps();
  countDeeds();
  keepHistoryState(() => start(root, earlyPaste ?? given));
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
