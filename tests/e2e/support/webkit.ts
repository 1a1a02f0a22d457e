// Playwright drives only its own builds of WebKit. WebKitGTK's driver speaks plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { expect } from "@playwright/test";

/** WebDriver's code for the key. */
export const CONTROL = "\uE009";

/** A command that hangs must fail before the test does, or the browser would not be closed. */
const PATIENCE_MS = 45_000;

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** `home` takes all that the browser stores. It has no headless mode, so it gets a screen of its own. */
export async function launchWebKit(home: string) {
  const port = await freePort();
  const env = { ...process.env, HOME: home, LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x960x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...env, DISPLAY: `:${parseInt(display)}` }, stdio: "ignore" });
  let session = "";

  async function send<Value>(command: string, body: object = {}, method = "POST"): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${command}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error} ${value.message}`);
    return value;
  }

  const find = async (selector: string) => Object.values(await send<object>("/element", { using: "css selector", value: selector }))[0];
  return {
    send,
    /** Later commands wait for the elements that they name. */
    async start() {
      await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
      const { sessionId } = await send<{ sessionId: string }>("", { capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } } });
      session = `/${sessionId}`;
    },
    find,
    click: async (selector: string) => send(`/element/${await find(selector)}/click`),
    /** Holds the keys down in turn, and lets them go. */
    press(...keys: string[]) {
      const strokes = (type: string) => keys.map((value) => ({ type, value }));
      return send("/actions", { actions: [{ type: "key", id: "keys", actions: [...strokes("keyDown"), ...strokes("keyUp").reverse()] }] });
    },
    evaluate: <Value>(expression: string) => send<Value>("/execute/sync", { script: `return ${expression}`, args: [] }),
    async close() {
      if (session) await send("", {}, "DELETE").catch(() => undefined);
      driver.kill();
      screen.kill();
    },
  };
}
