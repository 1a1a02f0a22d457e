// The code by which a program reports each of its steps. It is there only when one is asked for.
import { type Scope, selfOf } from "./scope.ts";
import type { Node } from "./syntax.ts";
import type { Type } from "./types.ts";

/** What traced code calls. Whoever runs it fills these in. */
interface Tracer {
  step(line: number, method: string, variables: [name: string, type: Type][], values: unknown[]): void;
  touch(array: unknown, index: number, isWrite: boolean): void;
  enter(): void;
  leave(): void;
}

export const tracer = {} as Tracer;

export const touchCode = (isWrite: boolean, scope: Scope): string =>
  scope.program.isTraced ? `${scope.use(tracer)}.touch(array, index, ${isWrite});` : "";

/** The locals in scope, outermost first, after the fields of the class. */
function visible(scope: Scope): [string, Type, string][] {
  const found: [string, Type, string][] = [];
  for (const [{ locals, owner }, isStatic] of scope.outwards()) {
    const fields = [...(owner?.fields.values() ?? [])].filter((field) =>
      field.isStatic ? !field.isFinal || field.type.kind !== "primitive" : !isStatic,
    );
    found.unshift(...[...locals.values()].map(({ name, type, js }): [string, Type, string] => [name, type, js]));
    if (!owner) continue;
    found.unshift(
      ...fields.map(({ name, type, js, isStatic }): [string, Type, string] => [
        isStatic ? name : `this.${name}`,
        type,
        `${isStatic ? `statics${owner.js}` : selfOf(owner)}.${js}`,
      ]),
    );
    break;
  }
  return found;
}

/** Code to put before an expression, with its comma. */
export function stepCode(node: Node, scope: Scope): string {
  if (!scope.program.isTraced) return "";
  const variables = visible(scope);
  const described = scope.use(variables.map(([name, type]) => [name, type]));
  return `${scope.use(tracer)}.step(${node.line}, ${JSON.stringify(scope.frame.name)}, ${described}, [${variables.map(([, , code]) => code)}]), `;
}

export function tracedBody(body: string, scope: Scope): string {
  return scope.program.isTraced ? `${scope.use(tracer)}.enter(); try { ${body} } finally { ${scope.use(tracer)}.leave(); }` : body;
}
