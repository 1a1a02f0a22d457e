// Java's static types, and how they relate.
import type { PrimitiveName } from "../runtime/objects.ts";
import type { Node } from "./syntax.ts";

export type PrimitiveType = { kind: "primitive"; name: PrimitiveName };
export type ArrayType = { kind: "array"; element: Type };
/** It is raw if it has fewer arguments than its class has parameters. */
export type ClassType = { kind: "class"; info: ClassInfo; args: Type[] };
export type TypeVariable = { kind: "variable"; name: string; bound?: Type };
/** The library's parameters vary `either` way, which spares it Java's wildcards. */
type Wildcard = { kind: "wildcard"; bound: Type; varies: "extends" | "super" | "either" };
/** `unknown` is a reference type that inference has not found. It fits any other, and has no members. */
export type Type = PrimitiveType | ArrayType | ClassType | TypeVariable | Wildcard | { kind: "void" | "null" | "unknown" };

export type Constant = number | bigint | boolean | string;

export interface Field {
  name: string;
  owner: ClassInfo;
  type: Type;
  isStatic: boolean;
  isFinal: boolean;
  isPrivate?: boolean;
  /** Its property in JavaScript, or a library field's value. */
  js: string;
  value?: unknown;
  initializer?: Node;
}

/** A type of the library's that is a JavaScript string on the other side. See specification.ts. */
export type Border = "string" | "chars" | "text";

export interface Method {
  name: string;
  owner: ClassInfo;
  typeParameters: TypeVariable[];
  parameters: Type[];
  returns: Type;
  throws: Type[];
  isStatic: boolean;
  isVarargs: boolean;
  isAbstract: boolean;
  isPrivate?: boolean;
  /** It is either the receiver's JavaScript method of this name, or the function `run`. */
  js: string;
  run?: unknown;
  borders?: { parameters: (Border | undefined)[]; returns?: Border };
  node?: Node;
}

export class ClassInfo {
  parameters: TypeVariable[] = [];
  /** The superclass is first. An interface has Object there. */
  supers: ClassType[] = [];
  isAbstract = false;
  readonly fields = new Map<string, Field>();
  /** Constructors are named `new`. */
  readonly methods: Method[] = [];
  readonly nested = new Map<string, ClassInfo>();

  constructor(
    readonly binaryName: string,
    readonly kind: "class" | "interface" | "enum" | "record",
    readonly isLibrary: boolean,
  ) {}

  get name(): string {
    return this.binaryName.replace(/.*[.$]/, "");
  }

  get type(): ClassType {
    return { kind: "class", info: this, args: this.parameters };
  }

  extends(other: ClassInfo): boolean {
    return this === other || this.supers.some(({ info }) => info.extends(other));
  }
}

const primitive = (name: PrimitiveName): PrimitiveType => ({ kind: "primitive", name });
export const PRIMITIVES = Object.fromEntries(
  (["boolean", "byte", "short", "char", "int", "long", "double"] as const).map((name) => [name, primitive(name)]),
) as Record<PrimitiveName, PrimitiveType>;
export const { boolean: BOOLEAN, char: CHAR, int: INT, long: LONG, double: DOUBLE } = PRIMITIVES;
export const [VOID, NULL, UNKNOWN]: Type[] = [{ kind: "void" }, { kind: "null" }, { kind: "unknown" }];
export const OBJECT = new ClassInfo("java.lang.Object", "class", true).type;

export const arrayOf = (element: Type, depth = 1): Type =>
  depth === 0 ? element : { kind: "array", element: arrayOf(element, depth - 1) };
export const isReference = (type: Type): boolean => type.kind !== "primitive" && type.kind !== "void";
export const isRaw = ({ info, args }: ClassType): boolean => args.length < info.parameters.length;

export function typeName(type: Type): string {
  if (type.kind === "array") return `${typeName(type.element)}[]`;
  if (type.kind === "class") return type.info.name + (type.args.length > 0 ? `<${type.args.map(typeName)}>` : "");
  if (type.kind === "wildcard") return type.varies === "either" ? typeName(type.bound) : `? ${type.varies} ${typeName(type.bound)}`;
  return "name" in type ? type.name : type.kind === "unknown" ? "?" : type.kind;
}

export type Bindings = Map<TypeVariable, Type>;

/** The type of a value that a wildcard stands for. */
export const captured = (type: Type): Type => (type.kind === "wildcard" ? captured(type.bound) : type);

export function substitute(type: Type, bindings: Bindings): Type {
  if (type.kind === "variable") return captured(bindings.get(type) ?? type);
  if (type.kind === "array") return arrayOf(substitute(type.element, bindings));
  if (type.kind === "wildcard") return { ...type, bound: substitute(type.bound, bindings) };
  return type.kind === "class" ? { ...type, args: type.args.map((arg) => substitute(arg, bindings)) } : type;
}

export function erased(type: Type): Type {
  if (type.kind === "variable" || type.kind === "wildcard") return erased(type.bound ?? OBJECT);
  if (type.kind === "array") return arrayOf(erased(type.element));
  return type.kind === "class" ? { ...type, args: [] } : type;
}

/** A member's type as it is in this instance of its class. */
export function memberType(type: Type, owner: ClassType): Type {
  return isRaw(owner) ? erased(type) : substitute(type, new Map(owner.info.parameters.map((parameter, at) => [parameter, owner.args[at]])));
}

/** The type and all above it, nearest first. */
export function supertypes(type: Type): ClassType[] {
  if (type.kind === "variable") return supertypes(type.bound ?? OBJECT);
  if (type.kind !== "class") return [OBJECT];
  const all = [type];
  for (const below of all) {
    for (const above of below.info.supers) {
      if (above.info !== OBJECT.info && !all.some(({ info }) => info === above.info)) all.push(memberType(above, below) as ClassType);
    }
  }
  return type.info === OBJECT.info ? all : [...all, OBJECT];
}

export function asSuper(type: Type, info: ClassInfo): ClassType | undefined {
  return type.kind === "class" && type.info === info ? type : supertypes(type).find((above) => above.info === info);
}

export function hasUnknown(type: Type): boolean {
  if (type.kind === "array") return hasUnknown(type.element);
  if (type.kind === "wildcard") return hasUnknown(type.bound);
  return type.kind === "unknown" || (type.kind === "class" && type.args.some(hasUnknown));
}

export function isSame(a: Type, b: Type): boolean {
  if (a === b || (a.kind === "unknown" && isReference(b)) || (b.kind === "unknown" && isReference(a))) return true;
  if (a.kind === "array") return b.kind === "array" && isSame(a.element, b.element);
  if (a.kind === "wildcard" || b.kind === "wildcard") return isSame(captured(a), captured(b));
  return (
    a.kind === "class" &&
    b.kind === "class" &&
    a.info === b.info &&
    a.args.length === b.args.length &&
    a.args.every((arg, at) => isSame(arg, b.args[at]))
  );
}

function contains(outer: Type, inner: Type): boolean {
  if (outer.kind !== "wildcard") return isSame(outer, inner);
  return (
    (outer.varies !== "super" && isSubtype(captured(inner), outer.bound)) ||
    (outer.varies !== "extends" && isSubtype(outer.bound, captured(inner)))
  );
}

const WIDER: Partial<Record<PrimitiveName, PrimitiveName>> = { byte: "short", short: "int", char: "int", int: "long", long: "double" };

/** With the widening of primitives, and unchecked conversion from raw types. */
export function isSubtype(below: Type, above: Type): boolean {
  if (below.kind === "primitive") {
    const wider = WIDER[below.name];
    return below === above || (wider !== undefined && isSubtype(PRIMITIVES[wider], above));
  }
  if (!isReference(below) || !isReference(above)) return false;
  if (below === above || below.kind === "null" || below.kind === "unknown" || above.kind === "unknown") return true;
  if (below.kind === "variable") return isSubtype(below.bound ?? OBJECT, above);
  if (above.kind === "array") {
    return (
      below.kind === "array" &&
      (below.element.kind === "primitive" ? below.element === above.element : isSubtype(below.element, above.element))
    );
  }
  const view = above.kind === "class" && asSuper(below, above.info);
  return !!view && (isRaw(view) || above.args.every((arg, at) => contains(arg, view.args[at])));
}

/** The nearest type that both are. */
export function commonSupertype(a: Type, b: Type): Type {
  if (isSubtype(b, a) && a.kind !== "null" && !hasUnknown(a)) return a;
  if (isSubtype(a, b) && b.kind !== "null") return b;
  return isSubtype(b, a) ? a : (supertypes(a).find((above) => isSubtype(b, above)) ?? OBJECT);
}
