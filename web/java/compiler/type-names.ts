// From the way that a type is written to the type.
import type { PrimitiveName } from "../runtime/objects.ts";
import { findLibraryClass, libraryClasses } from "./library.ts";
import type { Scope } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { arrayOf, ClassInfo, isReference, OBJECT, PRIMITIVES, supertypes, type Type, type TypeVariable, VOID } from "./types.ts";

function nestedClass(owner: ClassInfo, name: string): ClassInfo | undefined {
  return supertypes(owner.type)
    .map(({ info }) => info.nested.get(name))
    .find(Boolean);
}

/** As on LeetCode, every class of the library is imported, but for nested ones. */
function findType(name: string, scope: Scope): ClassInfo | TypeVariable | undefined {
  for (const [{ types, owner }] of scope.outwards()) {
    const found = types.get(name) ?? (owner && nestedClass(owner, name));
    if (found) return found;
  }
  const info = findLibraryClass(name);
  return info?.binaryName.includes("$") ? undefined : info;
}

/** A class by a name with dots, which may begin with its package. */
export function findQualified(name: string, scope: Scope): ClassInfo | TypeVariable | undefined {
  const [, qualifier, last] = /^(?:(.*)\.)?(.*)$/.exec(name) as string[];
  if (!qualifier) return findType(last, scope);
  const [outer, library] = [findQualified(qualifier, scope), findLibraryClass(last)];
  return outer instanceof ClassInfo ? nestedClass(outer, last) : library?.binaryName === name ? library : undefined;
}

/** The JDK has more classes than are here, so only a name that none of them could have is an error. */
export function noSuchClass(node: Node, name = node.text): never {
  const isMisspelt = [...libraryClasses()].some((info) => info.name !== name && info.name.toLowerCase() === name.toLowerCase());
  return isMisspelt || /^[a-z]\w*$/.test(name) ? node.error(`cannot find symbol: class ${name}`) : node.decline(name);
}

export const dimensionCount = (node?: Node): number => node?.children.filter((child) => child.type === "[").length ?? 0;

export function typeArguments(list: Node, scope: Scope): Type[] {
  return list.named.map((node) => {
    const type = resolveType(node, scope);
    return isReference(type) ? type : node.error(`unexpected type: required reference, found ${node.text}`);
  });
}

export function resolveType(node: Node, scope: Scope): Type {
  switch (node.type) {
    case "void_type":
      return VOID;
    case "integral_type":
    case "boolean_type":
    case "floating_point_type":
      return PRIMITIVES[node.text as PrimitiveName] ?? node.decline(node.text);
    case "array_type":
      return arrayOf(resolveType(node.get("element"), scope), dimensionCount(node.get("dimensions")));
    case "wildcard": {
      const bound = node.children.length > 1 ? resolveType(node.children.at(-1) as Node, scope) : OBJECT;
      return { kind: "wildcard", bound, varies: node.child("super") ? "super" : "extends" };
    }
    case "generic_type": {
      const [raw, args] = [resolveType(node.named[0], scope), typeArguments(node.named[1], scope)];
      if (raw.kind === "class" && raw.info.name === "Collector") node.decline("Collector");
      const count = raw.kind === "class" ? raw.info.parameters.length : 0;
      return raw.kind === "class" && args.length === count && count > 0
        ? { ...raw, args }
        : node.error(`wrong number of type arguments; required ${count}`);
    }
    case "type_identifier":
    case "scoped_type_identifier": {
      const found = findQualified(node.text, scope) ?? noSuchClass(node);
      return found instanceof ClassInfo ? { kind: "class", info: found, args: [] } : found;
    }
    default:
      return node.decline();
  }
}

/** The type of a declared name, which may have brackets of its own, as in `int counts[]`. */
export const declaredType = (type: Type, declarator: Node): Type => arrayOf(type, dimensionCount(declarator.find("dimensions")));

/** Puts a class's or a method's type parameters into its scope. Their bounds are read by `readBounds`. */
export function declareTypeParameters(declaration: Node, scope: Scope): TypeVariable[] {
  return (declaration.find("type_parameters")?.named ?? []).map((node) => {
    const variable: TypeVariable = { kind: "variable", name: node.named[0].text };
    scope.types.set(variable.name, variable);
    return variable;
  });
}

export function readBounds(declaration: Node, variables: TypeVariable[], scope: Scope): void {
  declaration.find("type_parameters")?.named.forEach((node, at) => {
    const bounds = node.child("type_bound")?.named ?? [];
    if (bounds.length > 1) node.decline("several bounds");
    variables[at].bound = bounds[0] && resolveType(bounds[0], scope);
  });
}
