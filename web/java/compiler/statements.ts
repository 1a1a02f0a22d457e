// Translates any statement, by its kind.
import { caught } from "../runtime/exceptions.ts";
import { at, tick } from "../runtime/thread.ts";
import { checkHandled } from "./calls.ts";
import { assigned, condition, expressionAs, isInstance } from "./conversions.ts";
import { returned, STATEMENT_EXPRESSIONS } from "./lambdas.ts";
import { isString, libraryType } from "./library.ts";
import { type Scope, selfOf, type Value } from "./scope.ts";
import { switchStatement } from "./switches.ts";
import type { Node } from "./syntax.ts";
import { stepCode } from "./tracing.ts";
import { declaredType, resolveType } from "./type-names.ts";
import { asSuper, captured, commonSupertype, isSubtype, OBJECT, type Type, typeName } from "./types.ts";
import { element, notNull } from "./variables.ts";

const THROWABLE = libraryType("Throwable");

export const sequence = (nodes: Node[], scope: Scope): string => nodes.map((node) => scope.statement(node)).join("\n");

/** The body of an `if` or a loop. */
function nested(node: Node, scope: Scope): string {
  if (node.type.endsWith("_declaration")) node.error("variable declaration not allowed here");
  return `{ ${scope.inner().statement(node)} }`;
}

const loopBody = (node: Node, scope: Scope): string => `{ ${scope.call(tick)}; ${nested(node.get("body"), scope)} }`;
const test = (node: Node, scope: Scope): string => `(${stepCode(node, scope)}${condition(node, scope)})`;

function effect(node: Node, scope: Scope): string {
  return STATEMENT_EXPRESSIONS.includes(node.type) ? scope.expression(scope.begin(node)).code : node.error("not a statement");
}

function localVariables(node: Node, scope: Scope): string {
  const [written, isFinal] = [node.get("type"), node.has("final")];
  if (node.child("modifiers")?.children.some(({ type }) => type !== "final" && !type.endsWith("annotation")))
    node.error("illegal start of expression");
  const declarators = node.all("declarator").map((declarator) => {
    const [name, initializer] = [scope.begin(declarator).get("name"), declarator.find("value")];
    let value: Value | undefined;
    if (written.text === "var") value = scope.expression(initializer ?? name.error(`cannot infer type for local variable ${name.text}`));
    const type = value?.type ?? declaredType(resolveType(written, scope), declarator);
    if (type.kind === "void" || type.kind === "null") name.error(`cannot infer type for local variable ${name.text}`);
    const local = scope.declare(name, type, { isFinal });
    // A step inside the initialiser shows the variable, so it is declared first.
    value ??= initializer && expressionAs(initializer, type, scope);
    if (isFinal && (type.kind === "primitive" || isString(type))) local.constant = value?.constant;
    return scope.program.isTraced ? `let ${local.js} ; ${local.js} = ${value?.code};` : `let ${local.js} = ${value?.code};`;
  });
  return declarators.join(" ");
}

/** The label goes on the loop itself, for the sake of `continue`. */
function forLoop(node: Node, outer: Scope, label: string): string {
  const scope = outer.inner();
  const start = node
    .all("init")
    .map((part) => (part.type === "local_variable_declaration" ? localVariables(part, scope) : `${effect(part, scope)};`));
  const limit = node.find("condition");
  const goesOn = limit ? test(limit, scope) : `(${stepCode(node, scope)}true)`;
  return `{ ${start.join(" ")} ${label} for (; ${goesOn}; ${node.all("update").map((part) => effect(part, scope))}) ${loopBody(node, scope)} }`;
}

function forEach(node: Node, outer: Scope, label: string): string {
  const [source, written] = [outer.expression(node.get("value")), node.get("type")];
  const [held, index] = [outer.program.newName("v"), outer.program.newName("v")];
  const step = stepCode(node, outer);
  let header, item: Value;
  if (source.type.kind === "array") {
    header = `let ${held} = ${notNull(source, node, outer)}, ${index} = 0; ${step}${index} < ${held}.length; ${index}++`;
    item = element({ code: held, type: source.type }, index, outer);
  } else {
    const code = notNull(source, node, outer);
    const iterable =
      asSuper(source.type, libraryType("Iterable").info) ?? node.mismatch(`for-each not applicable to ${typeName(source.type)}`);
    header = `const ${held} = ${code}.iterator(); ${step}${held}.hasNext();`;
    item = { code: `${outer.call(at, node.line, held)}.next()`, type: captured(iterable.args[0] ?? OBJECT) };
  }
  const scope = outer.inner();
  const type = written.text === "var" ? item.type : declaredType(resolveType(written, scope), node);
  const first = assigned(item, type, node, scope).code;
  const local = scope.declare(node.get("name"), type, { isFinal: node.has("final") });
  return `${label} for (${header}) { let ${local.js} = ${first}; ${loopBody(node, scope)} }`;
}

function returnStatement(node: Node, scope: Scope): string {
  const [[value], { kind, returns }] = [node.named, scope.frame];
  if (kind === "initializer" || scope.yields) node.error("return outside method");
  if (returns.kind === "void")
    return value
      ? value.mismatch("incompatible types: unexpected return value")
      : `return ${kind === "constructor" ? selfOf(scope.enclosingClass) : ""};`;
  return returned(scope.expression(value ?? node.mismatch("incompatible types: missing return value"), returns), value, scope);
}

function throwStatement(node: Node, scope: Scope): string {
  const value = expressionAs(node.named[0], THROWABLE, scope);
  // Java knows what a caught exception can be, and so lets more of them be thrown again.
  if (scope.program.uses.get(node.named[0])?.local.origin !== "caught") checkHandled(value.type, node, scope);
  return `throw ${notNull({ ...value, type: THROWABLE }, node, scope)};`;
}

function tryStatement(node: Node, scope: Scope): string {
  const clauses = node.named.filter(({ type }) => type === "catch_clause");
  const caughtBy = (clause: Node): Type[] =>
    (clause.named[0].child("catch_type") as Node).named.map((written) => resolveType(written, scope));
  const body = scope.inner({ handled: [...scope.handled, ...clauses.flatMap(caughtBy)] }).statement(node.get("body"));
  const thrown = scope.program.newName("v");
  const handlers = clauses.map((clause, index) => {
    const [types, inner] = [caughtBy(clause), scope.inner()];
    const earlier = clauses.slice(0, index).flatMap(caughtBy);
    const tests = types.map((type) => {
      if (type.kind !== "class" || !isSubtype(type, THROWABLE))
        return clause.error(`incompatible types: ${typeName(type)} cannot be converted to Throwable`);
      if (earlier.some((other) => isSubtype(type, other))) clause.error(`exception ${typeName(type)} has already been caught`);
      return scope.call(isInstance, thrown, scope.use(type.info));
    });
    const local = inner.declare(clause.named[0].get("name"), types.reduce(commonSupertype), { origin: "caught" });
    return `if (${tests.join(" || ")}) { let ${local.js} = ${thrown}; ${inner.statement(clause.get("body"))} } else`;
  });
  const last = node.child("finally_clause");
  return `try ${body} catch (${thrown}) { ${thrown} = ${scope.call(caught, thrown)}; ${handlers.join(" ")} throw ${thrown}; } ${last ? `finally ${scope.statement(last.named[0])}` : ""}`;
}

/** By its characters' codes, so that it is sure to be a name. */
const labelName = (label?: Node): string => (label ? `label${[...label.text].map((char) => char.codePointAt(0)).join("_")}` : "");
const jump = (node: Node): string => `${node.children[0].type} ${labelName(node.named[0])};`;

const LOOPS: Record<string, (node: Node, scope: Scope, label: string) => string> = {
  for_statement: forLoop,
  enhanced_for_statement: forEach,
  while_statement: (node, scope, label) => `${label} while ${test(node.get("condition"), scope)} ${loopBody(node, scope)}`,
  do_statement: (node, scope, label) => `${label} do ${loopBody(node, scope)} while ${test(node.get("condition"), scope)};`,
};

function labeled(node: Node, scope: Scope): string {
  const [label, body] = [`${labelName(node.children[0])}:`, node.children[2]];
  return LOOPS[body.type]?.(body, scope, label) ?? `${label} ${nested(body, scope)}`;
}

function ifStatement(node: Node, scope: Scope): string {
  const otherwise = node.find("alternative");
  return `if ${test(node.get("condition"), scope)} ${nested(node.get("consequence"), scope)} ${otherwise ? `else ${nested(otherwise, scope)}` : ""}`;
}

const localClass = (node: Node, scope: Scope): string => scope.program.translators.localClass(node, scope)[1];

/** Those that hold others. */
const COMPOUND: Record<string, (node: Node, scope: Scope) => string> = {
  block: (node, scope) => `{ ${sequence(node.named, scope.inner())} }`,
  ";": () => ";",
  if_statement: ifStatement,
  labeled_statement: labeled,
  try_statement: tryStatement,
  class_declaration: localClass,
  record_declaration: localClass,
  enum_declaration: localClass,
  interface_declaration: localClass,
};

/** Those that are one step each. */
const SIMPLE: Record<string, (node: Node, scope: Scope) => string> = {
  expression_statement: (node, scope) =>
    node.named[0].type === "switch_expression" ? switchStatement(node.named[0], scope) : `${effect(node.named[0], scope)};`,
  local_variable_declaration: localVariables,
  switch_expression: switchStatement,
  return_statement: returnStatement,
  throw_statement: throwStatement,
  break_statement: jump,
  continue_statement: jump,
  yield_statement: (node, scope) => (scope.yields ?? node.error("yield outside of switch expression"))(node.named[0], scope),
  // Assertions are off, as on LeetCode, but must compile.
  assert_statement: (node, scope) => (condition(node.named[0], scope), node.named[1] && scope.expression(node.named[1]), ";"),
};

export function statement(node: Node, scope: Scope): string {
  if (node.type in LOOPS) return LOOPS[node.type](node, scope, "");
  if (node.type in COMPOUND) return COMPOUND[node.type](node, scope);
  const step = stepCode(node, scope);
  return (step && `${step}0;`) + (SIMPLE[node.type] ?? node.decline())(node, scope);
}
