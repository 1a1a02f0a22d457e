// The place of an editor in the page. It is a plain text area until CodeMirror has been fetched, and
// if that fails, until a later try succeeds.
import type { Content, Editor, Handlers } from "./contract.ts";

/** From web/loading.ts. */
declare const loadScript: <Exports>(file: string) => Promise<Exports>;

let loading: Promise<typeof import("./editor.ts")> | undefined;

function load(): NonNullable<typeof loading> {
  loading ??= loadScript<typeof import("./editor.ts")>("runners/editor.js").catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

function plainEditor(host: HTMLElement, { onChange, onRun, onPaste }: Handlers): Editor & { area: HTMLTextAreaElement } {
  const area = Object.assign(document.createElement("textarea"), { rows: 12, spellcheck: false, autocapitalize: "off", wrap: "off" });
  area.oninput = () => onChange(area.value);
  area.onpaste = (event) => !onPaste(event.clipboardData?.getData("text/plain") ?? "");
  area.onkeydown = (event) => !(event.key === "Enter" && (event.ctrlKey || event.metaKey) && (onRun(), true));
  host.append(area);
  const show = ({ source, label, isReadOnly }: Content): void => {
    if (area.value !== source) area.value = source;
    Object.assign(area, { ariaLabel: label, readOnly: isReadOnly });
  };
  return { area, show, destroy: () => area.remove() };
}

export class EditorSlot {
  #editor?: Editor;
  #content?: Content;

  constructor(host: HTMLElement, onChange: Handlers["onChange"], onRun: Handlers["onRun"], onPaste: Handlers["onPaste"]) {
    const handlers = { onChange, onRun, onPaste };
    const plain = (this.#editor = plainEditor(host, handlers));
    const upgrade = ({ createEditor }: Awaited<ReturnType<typeof load>>): void => {
      if (this.#editor !== plain) return;
      const { area } = plain;
      const caret = document.activeElement === area ? area.selectionStart : undefined;
      plain.destroy();
      this.#editor = createEditor(host, area.value, handlers, caret);
      if (this.#content) this.#editor.show({ ...this.#content, source: area.value });
    };
    const attempt = (): void => void load().then(upgrade, () => undefined);
    plain.area.onfocus = attempt;
    attempt();
  }

  /** A line of 0 is none. */
  show(source: string, language: string, label: string, line: number, isReadOnly: boolean): void {
    this.#editor?.show((this.#content = { source, language, label, line, isReadOnly }));
  }

  destroy(): void {
    this.#editor?.destroy();
    this.#editor = undefined;
  }
}
