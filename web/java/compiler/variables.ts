// Names, fields and array elements: reading them, and assigning to them.
import { nonNull, outside } from "../runtime/exceptions.ts";
import { assigned, cast, expressionAs } from "./conversions.ts";
import { Refusal } from "./errors.ts";
import { isString, unboxed } from "./library.ts";
import { constantValue } from "./literals.ts";
import { operate } from "./operators.ts";
import { Frame, type Scope, selfOf, UserClass, type Value } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { touchCode } from "./tracing.ts";
import { findQualified, noSuchClass } from "./type-names.ts";
import {
  BOOLEAN,
  ClassInfo,
  type ClassType,
  type Constant,
  type Field,
  INT,
  memberType,
  type Method,
  supertypes,
  type Type,
  typeName,
  VOID,
} from "./types.ts";

/** Something that can be read, and perhaps assigned to. */
interface Place extends Value {
  /** The code that finds it, and code for it in terms of those `parts`. */
  parts: string[];
  read(...parts: string[]): string;
  write(value: string, ...parts: string[]): string;
}

function place(type: Type, parts: string[], read: Place["read"], write?: Place["write"]): Place {
  return { code: read(...parts), type, parts, read, write: write ?? ((value, ...found) => `(${read(...found)} = ${value})`) };
}

/** The object that holds a class's static fields, once they are initialised. */
export const staticsOf = ({ js }: UserClass): string => `(ready${js} ? statics${js} : initialize${js}())`;

const outermost = (info: ClassInfo): string => info.binaryName.replace(/\$.*/, "");

export function checkAccess(member: Field | Method, node: Node, scope: Scope): void {
  if (member.isPrivate && outermost(member.owner) !== outermost(scope.enclosingClass))
    node.error(`${member.name} has private access in ${member.owner.name}`);
}

function findField(type: Type, name: string): [Field, ClassType] | undefined {
  const owner = supertypes(type).find(({ info }) => info.fields.has(name));
  return owner && [owner.info.fields.get(name) as Field, owner];
}

const constants = new WeakMap<Field, Constant | undefined>();

function constantOf(field: Field): Constant | undefined {
  const { owner, initializer, type } = field;
  if (!(owner instanceof UserClass)) return type.kind === "primitive" ? (field.value as Constant) : undefined;
  if (!constants.has(field) && field.isFinal && initializer && (type.kind === "primitive" || isString(type))) {
    constants.set(field, undefined);
    try {
      constants.set(field, expressionAs(initializer, type, owner.scope.inner({ frame: new Frame("", "initializer", VOID) })).constant);
    } catch (error) {
      // It is reported when the field itself is translated.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return constants.get(field);
}

/** `object` is absent where only a static field may stand. */
function fieldPlace([field, view]: [Field, ClassType], object: string | undefined, node: Node, scope: Scope): Place {
  checkAccess(field, node, scope);
  if (!field.isStatic && !object) node.error(`non-static variable ${field.name} cannot be referenced from a static context`);
  const { owner } = field;
  const holder = field.isStatic && owner instanceof UserClass ? staticsOf(owner) : (object as string);
  const found = owner.isLibrary
    ? place(field.type, [], () => scope.use(field.value))
    : place(field.isStatic ? field.type : memberType(field.type, view), [holder], (it) => `${it}.${field.js}`);
  const mayAssign =
    !field.initializer && owner === scope.enclosingClass && (scope.frame.kind === "constructor" || scope.frame.kind === "initializer");
  const write: Place["write"] = (...codes) => {
    if (field.isFinal && !mayAssign) node.error(`cannot assign a value to final variable ${field.name}`);
    scope.program.assignedFields.add(field);
    return found.write(...codes);
  };
  const constant = field.isStatic || node.type === "identifier" ? constantOf(field) : undefined;
  return { ...found, write, ...(constant !== undefined && constantValue(constant, field.type, scope)) };
}

function findVariable(node: Node, scope: Scope): Place | undefined {
  for (const [{ locals, owner }, isStatic] of scope.outwards()) {
    const local = locals.get(node.text);
    if (local) {
      if (isStatic) node.error(`non-static variable ${local.name} cannot be referenced from a static context`);
      scope.program.uses.set(node, { local, frame: scope.frame });
      return {
        ...place(local.type, [], () => local.js),
        ...(local.constant !== undefined && constantValue(local.constant, local.type, scope)),
      };
    }
    const field = owner && findField(owner.type, node.text);
    if (field) return fieldPlace(field, isStatic ? undefined : selfOf(owner), node, scope);
  }
  const imported = scope.program.staticImports
    .filter(({ name }) => name === node.text || name === "*")
    .map(({ from }) => findField(from.type, node.text))
    .find(Boolean);
  return imported && fieldPlace(imported, undefined, node, scope);
}

export function thisOf(wanted: (owner: UserClass) => boolean, node: Node, scope: Scope): Value {
  for (const [{ owner }, isStatic] of scope.outwards()) {
    if (owner && wanted(owner))
      return isStatic
        ? node.error("non-static variable this cannot be referenced from a static context")
        : { code: selfOf(owner), type: owner.type };
  }
  return node.error("an enclosing instance is required");
}

/** What stands before a dot: a class, or a value. */
export function qualifier(node: Node, scope: Scope): ClassInfo | Value {
  let first = node;
  while (first.type === "field_access") first = first.get("object");
  if (first.type !== "identifier" || findVariable(first, scope)) return scope.expression(node);
  const found = findQualified(node.text, scope);
  if (found instanceof ClassInfo) return found;
  if (/^javax?(\.[a-z]+)+\.\w+$/.test(node.text) || (node === first && /^[A-Z]\w*[a-z]/.test(node.text))) noSuchClass(node);
  return scope.expression(node);
}

export function notNull(value: Value, node: Node, scope: Scope, line = node.line): string {
  if (value.type.kind === "unknown") node.decline("inferring a type");
  if (value.type.kind === "primitive" || value.type.kind === "void" || value.type.kind === "null")
    node.mismatch(`${typeName(value.type)} cannot be dereferenced`);
  return /^self\w+$/.test(value.code) ? value.code : scope.call(nonNull, value.code, line);
}

function fieldAccess(node: Node, scope: Scope): Place | Value {
  const [object, name] = [qualifier(node.get("object"), scope), node.get("field")];
  if (object instanceof ClassInfo) {
    if (name.type === "this") return thisOf((owner) => owner === object, node, scope);
    const field =
      findField(object.type, name.text) ??
      (object.isLibrary ? name.decline(node.text) : name.error(`cannot find symbol: variable ${name.text}`));
    return fieldPlace(field, undefined, node, scope);
  }
  const code = notNull(object, name, scope, scope.frame.line);
  if (object.type.kind === "array" && name.text === "length") return { code: `${code}.length`, type: INT };
  return fieldPlace(
    findField(object.type, name.text) ?? name.mismatch(`cannot find symbol: variable ${name.text} in ${typeName(object.type)}`),
    code,
    node,
    scope,
  );
}

/** Each type of element has functions of its own, which keeps them fast. */
export function element(array: Value, index: string, scope: Scope): Place {
  const type = (array.type as Type & { kind: "array" }).element;
  const kind = type.kind === "primitive" ? type.name : "object";
  const check = `const held = array?.[index]; if (held === undefined) ${scope.call(outside, "array", "index", "line")};`;
  scope.program.helpers.set(`load_${kind}`, `(array, index, line) => { ${check} ${touchCode(false, scope)} return held; }`);
  scope.program.helpers.set(
    `store_${kind}`,
    `(array, index, value, line) => { ${check} ${touchCode(true, scope)} return (array[index] = value); }`,
  );
  return place(
    type,
    [array.code, index],
    (a, i) => `load_${kind}(${a}, ${i}, ${scope.frame.line})`,
    (value, a, i) => `store_${kind}(${a}, ${i}, ${value}, ${scope.frame.line})`,
  );
}

export function variable(node: Node, scope: Scope): Place | Value {
  if (node.type === "identifier") {
    return (
      findVariable(node, scope) ??
      (scope.program.staticImports.some(({ name }) => name === "*") && /^[A-Z]/.test(node.text)
        ? node.decline(node.text)
        : node.error(`cannot find symbol: variable ${node.text}`))
    );
  }
  if (node.type === "field_access") return fieldAccess(node, scope);
  const array = scope.expression(node.get("array"));
  if (array.type.kind === "unknown") node.decline("inferring a type");
  if (array.type.kind !== "array") node.mismatch(`array required, but ${typeName(array.type)} found`);
  return element(array, expressionAs(node.get("index"), INT, scope).code, scope);
}

function assignable(written: Node, scope: Scope): Place {
  const node = written.withoutParentheses();
  const found = ["identifier", "field_access", "array_access"].includes(node.type) ? variable(node, scope) : undefined;
  return found && "write" in found ? (found as Place) : node.error("unexpected type: required variable, found value");
}

/** `+=` and `++`, which find their place once and cast the result back. */
function modify(target: Place, operator: string, operand: Value, token: Node, scope: Scope, givesOld = false): Value {
  const parts = target.parts.map(() => scope.temporary());
  const steps = parts.map((name, at) => `${name} = ${target.parts[at]}`);
  const old = givesOld ? scope.temporary() : undefined;
  const read = old ? `(${old} = ${target.read(...parts)})` : target.read(...parts);
  const result = operate(operator, { code: read, type: target.type }, operand, token, scope);
  const isStep = token.type.length === 2 && token.type[0] === token.type[1];
  const narrowed = cast(result, isStep ? (unboxed(target.type) as Type) : target.type, token, scope);
  steps.push(target.write(assigned(narrowed, target.type, token, scope).code, ...parts));
  return { code: `(${[...steps, ...(old ? [old] : [])].join(", ")})`, type: target.type };
}

export function assignment(node: Node, scope: Scope): Value {
  const [target, token] = [assignable(node.get("left"), scope), node.get("operator")];
  if (token.type !== "=") return modify(target, token.type.slice(0, -1), scope.expression(node.get("right")), token, scope);
  return { code: target.write(expressionAs(node.get("right"), target.type, scope).code, ...target.parts), type: target.type };
}

export function increment(node: Node, scope: Scope): Value {
  const isPostfix = node.children[0].isNamed;
  const [target, token] = [assignable(node.named[0], scope), node.children[Number(isPostfix)]];
  if ((unboxed(target.type) ?? BOOLEAN) === BOOLEAN)
    token.mismatch(`bad operand type ${typeName(target.type)} for unary operator '${token.type}'`);
  return modify(target, token.type[0], constantValue(1, INT, scope), token, scope, isPostfix);
}
