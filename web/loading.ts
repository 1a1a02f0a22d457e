// Fetches the files of a build so that a second try can succeed where the first has failed.
//
// Two things stand in its way. A browser remembers a failed import by its address. And a deployment
// takes the files of the older build away, after which only a reload helps.
import { download } from "./runners/download.ts";

/** Scripts and styles are small, and give no sign of life while they load. */
const PATIENCE_MS = 30_000;
const GIVEN = "gridproof-given";

const attempts = new Map<string, number>();

function freshAddress(file: string): string {
  const attempt = (attempts.get(file) ?? 0) + 1;
  attempts.set(file, attempt);
  return new URL(`${document.documentElement.dataset.assets}${file}${attempt > 1 ? `?attempt=${attempt}` : ""}`, location.href).href;
}

function inTime<T>(loading: Promise<T>): Promise<T> {
  return Promise.race([loading, new Promise<T>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("stalled")))]);
}

export const loadScript = <Exports>(file: string): Promise<Exports> => inTime(import(freshAddress(file)));

export const loadBytes = (file: string): Promise<Response> => download(freshAddress(file));

export function loadStyles(file: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: freshAddress(file) });
  document.head.append(link);
  return inTime(new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
}

/** The last paste or file, and how many things the user has done since. */
let given: { content: string | Blob; deeds: number } | undefined;

export function keepGiven(content: string | Blob): void {
  given = { content, deeds: 0 };
}

export function countDeeds(): void {
  const count = (): void => void (given && given.deeds++);
  addEventListener("click", count, true);
  // The keys that lead to a button are no deeds of their own.
  addEventListener("keydown", ({ key }) => ["Tab", "Shift", "Enter", " "].includes(key) || count(), true);
}

/** Boards are saved as they change. What was given and is not on the board yet waits in a cache. */
export async function reloadIfOutdated(): Promise<void> {
  // Given again after any other deed than this press, it would undo that one.
  const waiting = given && given.deeds <= 1 ? given.content : undefined;
  if (waiting) keepGiven(waiting);
  // By this name the offline copy does not have it.
  const page = await fetch("index.html", { cache: "no-store" }).then((response) => response.text(), () => "");
  const assets = new DOMParser().parseFromString(page, "text/html").documentElement.dataset.assets;
  if (!assets || assets === document.documentElement.dataset.assets) return;
  if (waiting) {
    const form = new FormData();
    form.set("given", waiting);
    await globalThis.caches?.open(GIVEN).then((cache) => cache.put(GIVEN, new Response(form))).catch(() => undefined);
  }
  location.reload();
}

/** What waited for this reload, if anything did. */
export async function takeGiven(): Promise<string | File | undefined> {
  try {
    const kept = await caches.match(GIVEN, { cacheName: GIVEN });
    const content = (await kept?.formData())?.get("given");
    if (kept) await caches.delete(GIVEN);
    // A form ends each line of its text with CRLF.
    return typeof content === "string" ? content.replaceAll("\r\n", "\n") : (content ?? undefined);
  } catch {
    return undefined;
  }
}
