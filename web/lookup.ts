// The page's one request to another origin. See src/views/lookup.

/** The reply's status and text. The status is 0 if no whole reply came in time. */
export async function request(address: string, patienceMs: number): Promise<[number, string]> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patienceMs);
  try {
    const reply = await fetch(address, { credentials: "omit", referrerPolicy: "no-referrer", signal: waiting.signal });
    return [reply.status, await reply.text()];
  } catch {
    return [0, ""];
  } finally {
    clearTimeout(timer);
  }
}
