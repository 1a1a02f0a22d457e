// The second tap of a double tap must not press whatever the first one put under the finger.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;
const CONTROLS = "button, summary, a, [data-cell]";

/** Tells what one element does now from what it did before: a row's bin, or a key for the next cell. */
function purpose(control: Element): string {
  // A cell's name is its content. The coach's main button is made to be pressed again and again.
  if (control.closest("[data-cell], .coach")) return "";
  const group = document.getElementById(control.closest("[role=group]")?.getAttribute("aria-labelledby") ?? "");
  return `${control.ariaLabel ?? control.textContent} ${group?.textContent}`;
}

export function guardDoubleTaps(): void {
  let first: { event: MouseEvent; control: Element; purpose: string } | undefined;
  let isFinger = false;
  let isDropped = false;

  const isStray = (event: MouseEvent): boolean => {
    // Safari does not count taps.
    if (!first || !(isFinger || event.detail > 1)) return false;
    const { clientX, clientY, timeStamp } = first.event;
    if (event.timeStamp - timeStamp > DOUBLE_TAP_MS) return false;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > DOUBLE_TAP_PX) return false;
    const there = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);
    return there !== first.control || purpose(there) !== first.purpose;
  };
  const guard = (event: MouseEvent): void => {
    if (event.type === "mousedown") {
      isDropped = isStray(event);
      const control = (event.target as Element).closest?.(CONTROLS);
      if (!isDropped) first = control ? { event, control, purpose: purpose(control) } : undefined;
    }
    // A click by the keyboard has no count.
    if (isDropped && event.detail > 0) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  const noteKind = (event: PointerEvent): void => {
    isFinger = event.pointerType !== "mouse";
    isDropped = false;
  };
  addEventListener("pointerdown", noteKind, true);
  for (const type of ["mousedown", "click"] as const) addEventListener(type, guard, true);
}
