// CodeMirror. It lives in a shadow root, where it styles itself with constructed style sheets: the
// page's Content-Security-Policy forbids the <style> element that it would otherwise add.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, countColumn, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Content, Editor, Handlers } from "./contract.ts";
import { theme } from "./theme.ts";

const LANGUAGES: Record<string, Extension> = {
  python: python(),
  javascript: javascript(),
  typescript: javascript({ typescript: true }),
  java: java(),
  cpp: cpp(),
  go: go(),
  rust: rust(),
};

/** The most columns by which the rest of a wrapped line is set in. */
const DEEPEST_HANG = 16;

/** A long line wraps, and goes on one step deeper than it began. */
const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc, tabSize }) =>
    Decoration.set(
      Array.from({ length: doc.lines }, (_, index) => {
        const { from, text } = doc.line(index + 1);
        const hang = Math.min(countColumn(text, tabSize, Math.max(0, text.search(/\S/))) + tabSize, DEEPEST_HANG);
        return Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from);
      }),
    ),
  ),
];

/** Marks a change that the page has made, and so knows of. */
const fromThePage = Annotation.define<true>();

function settings({ language, label, line, isReadOnly }: Content): Extension {
  const mark = Decoration.line({ class: isReadOnly ? "running" : "faulty" });
  return [
    LANGUAGES[language] ?? [],
    indentUnit.of(language === "go" ? "\t" : "    "),
    EditorState.readOnly.of(isReadOnly),
    EditorView.editable.of(!isReadOnly),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(line > 0 && line <= doc.lines ? mark.range(doc.line(line).from) : []),
    ),
  ];
}

/** Scrolls the editor alone. CodeMirror's own way would move the page too. */
function reveal(view: EditorView, number: number): void {
  const { scrollDOM } = view;
  const read = (): ScrollToOptions => {
    const { from } = view.state.doc.line(Math.min(number, view.state.doc.lines));
    const { top, bottom } = view.lineBlockAt(from);
    const isInSight = top >= scrollDOM.scrollTop && bottom <= scrollDOM.scrollTop + scrollDOM.clientHeight - 16;
    return { top: isInSight ? undefined : top - scrollDOM.clientHeight / 3 };
  };
  view.requestMeasure({ read, write: (place) => scrollDOM.scrollTo(place) });
}

/** Left to itself, the browser would give the new text the old one's colour by an inline style, which the policy forbids. */
function replaceSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || data === null) return false;
  // CodeMirror hears of a new selection a moment after the browser has it. Only Chromium's shadow roots have one.
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = (view.root as Partial<Document>).getSelection?.() ?? {};
  if (view.state.selection.main.empty && !isCollapsed && anchorNode && focusNode) {
    view.dispatch({ selection: { anchor: view.posAtDOM(anchorNode, anchorOffset), head: view.posAtDOM(focusNode, focusOffset) } });
  }
  if (view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

/** `caret` is given if it is to take the focus. */
export function createEditor(host: HTMLElement, source: string, { onChange, onRun, onPaste }: Handlers, caret?: number): Editor {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const changing = new Compartment();
  const extensions = [
    [theme, wrapping, lineNumbers(), history(), indentOnInput(), bracketMatching(), changing.of([])],
    keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.domEventHandlers({
      paste: (event) => onPaste(event.clipboardData?.getData("text/plain") ?? ""),
      beforeinput: replaceSelection,
      // The page takes a dropped file.
      drop: (event) => Boolean(event.dataTransfer?.files.length),
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((transaction) => transaction.annotation(fromThePage))) onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ doc: source, selection: { anchor: caret ?? 0 }, extensions, root, parent: root });
  if (caret !== undefined) view.focus();
  // Outside the shadow root an event seems to come from no field, and the page's shortcuts would take it.
  for (const kind of ["keydown", "paste", "copy", "cut"])
    view.dom.addEventListener(kind, (event) => view.state.readOnly || event.stopPropagation());

  let shown: Content | undefined;
  return {
    show(content) {
      const isNew = !view.state.toText(content.source).eq(view.state.doc);
      const changes = isNew ? { from: 0, to: view.state.doc.length, insert: content.source } : [];
      const isSetAnew = !shown || JSON.stringify({ ...content, source: "" }) !== JSON.stringify({ ...shown, source: "" });
      // Apply, a starter and Clear are each one step that can be undone.
      if (isNew || isSetAnew)
        view.dispatch({
          changes,
          effects: changing.reconfigure(settings(content)),
          annotations: [fromThePage.of(true), isolateHistory.of("full")],
        });
      if (content.line > 0 && content.line !== shown?.line) reveal(view, content.line);
      shown = content;
    },
    destroy: () => view.destroy(),
  };
}
