// Keeps one whole build for use offline.
//
// The page itself comes from the network when there is one, so a deployment shows at the next visit.
// All that a page loads lives under a folder named by the build's hash, so builds cannot mix.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
declare const FILES: string[];

// Several copies of the app may share an origin, and so its caches.
const PREFIX = `gridproof ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;
const NETWORK_PATIENCE_MS = 3000;

/** Some hosts answer with the site's page for any file that they lack. Kept, it would fail every later try. */
const isTheFile = (response: Response): boolean => response.status === 200 && !response.headers.get("content-type")?.startsWith("text/html");

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const fetchInto = async (file: string): Promise<void> => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!(file === "./" ? response.ok : isTheFile(response))) throw new Error(`${file} is missing`);
    await cache.put(file, response);
  };
  // File by file, so that what arrived is kept for the next try.
  const keep = async (file: string): Promise<void> => {
    if (!(await cache.match(file))) await fetchInto(file).catch(() => fetchInto(file));
  };
  await Promise.all(FILES.map(keep));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The newest of them stays, for tabs that are still open on it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const usable = fresh.then((response) => (response.status < 500 ? response : kept), () => kept);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([usable, late]);
}

async function file(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const options = { ignoreSearch: true, ignoreVary: true };
  const current = await caches.match(request, { ...options, cacheName: CACHE });
  const kept = current ?? (await caches.match(request, options));
  if (kept) return kept;
  const response = await fetch(request);
  // Large optional parts join the offline copy on their first use.
  if (isTheFile(response) && request.url.startsWith(`${self.registration.scope}app-${BUILD}/`)) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)));
  }
  return response;
}

function isThePage(request: Request): boolean {
  const address = new URL(request.url);
  const folder = address.origin + address.pathname.replace(/index\.html$/, "");
  return request.mode === "navigate" && folder === self.registration.scope;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  event.respondWith(isThePage(event.request) ? page(event.request) : file(event));
});

export {};
