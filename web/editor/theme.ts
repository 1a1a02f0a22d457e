// The editor's look, from the page's own custom properties, which pass into its shadow root.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const marked = (colour: string): Record<string, string> => ({
  background: `var(--${colour}-soft)`,
  boxShadow: `inset 0.25rem 0 var(--${colour})`,
  outline: "1px solid transparent",
});

export const theme = [
  EditorView.theme({
    "&": { minHeight: "inherit", maxHeight: "inherit", color: "var(--ink)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { flex: "auto", overflow: "auto", font: "inherit" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-line": { paddingLeft: "calc(0.5rem + var(--hang, 0px))", textIndent: "calc(-1 * var(--hang, 0px))" },
    ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
    "&.cm-focused .cm-matchingBracket": { background: "var(--accent-soft)", outline: "1px solid var(--line-strong)" },
    ".faulty": marked("bad"),
    ".running": marked("warn"),
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.string, tags.character], color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
      { tag: [tags.typeName, tags.className], color: "light-dark(#7b3bb3, #d3adff)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
];
