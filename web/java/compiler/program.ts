// Translates a Java file into JavaScript.
//
//   parse ─▶ declare classes and members ─▶ type and translate each body ─▶ check the flow
import type { Parser } from "web-tree-sitter";
import { defineClasses, localClass } from "./classes.ts";
import { declareClass, isClass } from "./declarations.ts";
import { evaluate } from "./evaluate.ts";
import { expression } from "./expressions.ts";
import { checkFlow } from "./flow.ts";
import { unboxed } from "./library.ts";
import { methodsOf } from "./members.ts";
import { Program, Scope, type UserClass } from "./scope.ts";
import { statement } from "./statements.ts";
import { type Node, parse } from "./syntax.ts";
import { findQualified } from "./type-names.ts";
import { BOOLEAN, ClassInfo, type Method, typeName } from "./types.ts";

const PACKAGES = /^(java\.(io|lang|math|text|time|util(\.(concurrent(\.atomic)?|function|regex|stream))?)|javafx\.util)$/;

function readImport(node: Node, scope: Scope): void {
  const [path, isAll] = [node.named[0].text, node.child("asterisk") !== undefined];
  const classAt = (name: string): ClassInfo => {
    const found = findQualified(name, scope);
    return found instanceof ClassInfo ? found : node.decline(name);
  };
  if (node.child("static")) {
    const dot = isAll ? path.length : path.lastIndexOf(".");
    scope.program.staticImports.push({ from: classAt(path.slice(0, dot)), name: isAll ? "*" : path.slice(dot + 1) });
  } else if (!isAll) {
    scope.types.set(classAt(path).name, classAt(path));
  } else if (!PACKAGES.test(path)) {
    for (const [name, info] of classAt(path).nested) scope.types.set(name, info);
  }
}

/** Code for a function that calls the method: on a new object of its class, if it is not static and one can be made. */
function caller({ owner, isStatic, js }: Method): string | undefined {
  const { js: name, outer, isAbstract } = owner as UserClass;
  if (isStatic) return `(board) => ${name}.${js}(board)`;
  const plain = owner.methods.find((method) => method.name === "new" && method.parameters.length === 0);
  return plain && !outer && !isAbstract ? `(board) => new ${name}().${plain.js}().${js}(board)` : undefined;
}

/** The method that a problem asks for. */
export interface Entry {
  name: string;
  /** The type of its one parameter. */
  takes: string;
  givesVerdict: boolean;
}

/** Gives a fresh instance of the program, unless no method can be called with the board. Throws a `Refusal`. */
export function compile(parser: Parser, source: string, entry: Entry, isTraced: boolean): ((board: unknown) => unknown) | undefined {
  const root = parse(parser, source);
  const program = new Program({ expression, statement, localClass }, isTraced);
  const scope = new Scope(program);
  const stray = root.named.find((node) => !isClass(node) && !/^(import|package|annotation_type)_declaration$/.test(node.type));
  stray?.error("class, interface, enum, or record expected");
  const classes = root.named.filter(isClass).flatMap((node) => declareClass(node, scope));
  for (const node of root.named) if (node.type === "import_declaration") readImport(node, scope);
  const definitions = defineClasses(classes);
  checkFlow(root, program);

  const method = classes
    .flatMap((info) => methodsOf(info.type, entry.name).map(({ method }) => method))
    .find(({ isAbstract, parameters }) => !isAbstract && parameters.map(typeName).join() === entry.takes);
  const call = method && caller(method);
  if (!call) return undefined;
  if (entry.givesVerdict && unboxed(method.returns) !== BOOLEAN) (method.node ?? root).error(`${entry.name} must return a boolean`);
  const helpers = [...program.helpers].map(([name, code]) => `const ${name} = ${code};`).join("\n");
  return evaluate(`${helpers}\n${definitions}\nreturn ${call};`, program.imports) as (board: unknown) => unknown;
}
