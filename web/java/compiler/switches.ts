// Switch statements and expressions.
import { assigned, expressionAs, unboxValue } from "./conversions.ts";
import { isString, unboxed } from "./library.ts";
import { resultType } from "./operators.ts";
import type { Scope, Value } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { stepCode } from "./tracing.ts";
import { hasUnknown, INT, isSubtype, type Type, typeName } from "./types.ts";
import { notNull } from "./variables.ts";

const labelsOf = (group: Node): Node[] => group.named.filter(({ type }) => type === "switch_label");
export const bodyOf = (group: Node): Node[] => group.named.filter(({ type }) => type !== "switch_label");
export const hasDefault = (node: Node): boolean =>
  node
    .get("body")
    .named.flatMap(labelsOf)
    .some((label) => label.child("default"));

interface Selector {
  code: string;
  /** Code for the value of a label. */
  label(node: Node): string;
  /** How many labels cover every value. */
  count: number;
}

function selector(node: Node, scope: Scope): Selector {
  const value = scope.expression(node);
  const { type } = value;
  if (type.kind === "class" && type.info.kind === "enum") {
    const names = [...type.info.fields.values()].filter(({ initializer }) => initializer?.type === "enum_constant").map(({ name }) => name);
    const label = (label: Node): string => {
      const position = names.indexOf(label.text.replace(`${type.info.name}.`, ""));
      return position < 0 ? label.error("an enum switch case label must be a constant of the enum") : String(position);
    };
    return { code: `${notNull(value, node, scope)}.position`, label, count: names.length };
  }
  if (!isString(type) && !isSubtype(unboxed(type) ?? type, INT)) node.decline(`a switch on ${typeName(type)}`);
  const label = (label: Node): string =>
    JSON.stringify(
      expressionAs(label, unboxed(type) ?? type, scope).constant ??
        (label.type === "null_literal" ? label.decline("case null") : label.error("constant expression required")),
    );
  return { code: isString(type) ? `${notNull(value, node, scope)}.value` : unboxValue(value, scope).code, label, count: Infinity };
}

/** `yields` is given for an expression. */
function translate(node: Node, outer: Scope, yields?: Scope["yields"]): string {
  const { code, label, count } = selector(node.get("condition"), outer);
  const scope = outer.inner(yields && { yields });
  const seen = new Set<string>();
  const heading = (written: Node): string[] =>
    (written.child("default") ? [written] : written.named).map((value) => {
      const text = value === written ? "default" : `case ${label(value)}`;
      return seen.has(text) ? value.error("duplicate case label") : (seen.add(text), `${text}:`);
    });
  const groups = node.get("body").named.map((group) => {
    const headings = labelsOf(group).flatMap(heading).join(" ");
    const [first] = bodyOf(group);
    if (group.type !== "switch_rule") return [headings, ...bodyOf(group).map((statement) => scope.statement(statement))].join(" ");
    return `${headings} ${yields && first.type === "expression_statement" ? `${stepCode(first, scope)}0; ${yields(first.named[0], scope)}` : scope.statement(first)} break;`;
  });
  if (yields && !seen.has("default") && seen.size < count) node.error("the switch expression does not cover all possible input values");
  // A variable that one group declares is there for the next, even if that group is skipped.
  const shared = [...scope.locals.values()].filter(({ origin }) => !origin).map(({ js }) => js);
  const body = shared.reduce((text, name) => text.replace(`let ${name} `, `${name} `), groups.join("\n"));
  return `{ ${shared.length > 0 ? `let ${shared};` : ""} switch (${code}) { ${body} } }`;
}

export const switchStatement = (node: Node, scope: Scope): string => translate(node, scope);

/** It is translated twice: to find its type, and to convert each result to that. */
export function switchExpression(node: Node, outer: Scope, target?: Type): Value {
  const results: Value[] = [];
  translate(node, outer, (value, scope) => (results.push(scope.expression(value, target)), ""));
  if (results.length === 0) node.error("switch expression does not have any result expressions");
  // As an argument, each result would be converted by itself.
  if (!target && new Set(results.map(({ type }) => unboxed(type)).filter(Boolean)).size > 1)
    node.decline("a switch whose results are of several types");
  const type = target && !hasUnknown(target) ? target : resultType(results);
  const code = translate(node, outer, (value, scope) => `return ${assigned(scope.expression(value, target), type, value, scope).code};`);
  return { code: `(() => ${code})()`, type };
}
