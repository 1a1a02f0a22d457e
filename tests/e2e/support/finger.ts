// A finger, as the browser's own input. Its events carry their times, so a busy machine cannot turn a
// swipe into a long press, or a double tap into two taps.
import type { CDPSession, Locator, Page } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

interface Point {
  x: number;
  y: number;
}

async function centre(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function reach(target: Locator): Promise<Point> {
  await target.click({ trial: true });
  return centre(target);
}

export class Finger {
  private seconds = 0;

  private constructor(private readonly devtools: CDPSession) {}

  static async on(page: Page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  async tap(target: Locator) {
    await this.touch([await reach(target)]);
  }

  /** Twice on one spot, whatever is there by the second time. */
  async doubleTap(target: Locator, between?: () => Promise<unknown>) {
    const point = await reach(target);
    await this.touch([point]);
    await between?.();
    await this.touch([point], { after: 0.12 });
  }

  async swipe(target: Locator, right: number, down: number) {
    const { x, y } = await reach(target);
    await this.touch([0, 0.25, 0.5, 0.75, 1].map((part) => ({ x: x + right * part, y: y + down * part })));
  }

  /** From centre to centre, in one jump each. */
  async drag(targets: Locator[], { heldFor = 0 } = {}) {
    await reach(targets[0]);
    await this.touch(await Promise.all(targets.map(centre)), { heldFor });
  }

  private async touch([first, ...rest]: Point[], { after, heldFor = 0 }: { after?: number; heldFor?: number } = {}) {
    const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[], seconds: number) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (this.seconds += seconds) });
    if (after === undefined) this.seconds = Date.now() / 1000 - heldFor;
    // A press is not left waiting, or the browser would take it for a long one.
    await Promise.all([send("touchStart", [first], after ?? 0), rest.length ? send("touchMove", [rest[0]], heldFor + 0.001) : send("touchEnd", [], 0.001)]);
    if (!rest.length) return;
    for (const point of rest.slice(1)) await send("touchMove", [point], 0.016);
    // Coming to rest first leaves the page no speed to go on with.
    await send("touchEnd", [], 0.1);
  }
}
