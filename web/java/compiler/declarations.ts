// Finds the learner's classes and their members, before any body is translated.
import { libraryType } from "./library.ts";
import { haveSameParameters, methodsOf, functionalMethod } from "./members.ts";
import { type Scope, UserClass } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { declaredType, declareTypeParameters, readBounds, resolveType } from "./type-names.ts";
import { arrayOf, type ClassInfo, type ClassType, erased, type Field, isSubtype, type Method, OBJECT, type Type, typeName, VOID } from "./types.ts";

const KINDS: Record<string, ClassInfo["kind"]> = {
  class_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
  record_declaration: "record",
};

export const isClass = (node: Node): boolean => node.type in KINDS;

/** Each method's own scope, which has its type parameters. */
export const methodScopes = new WeakMap<Method, Scope>();

/** The class and those nested in it. `node` is a declaration, or the `new` of an anonymous class. */
export function declareClass(node: Node, around: Scope, isMember = false): UserClass[] {
  const [kind, name] = [KINDS[node.type] ?? "class", node.find("name")];
  const container = around.parent && around.enclosingClass;
  const info = new UserClass((container ? `${container.binaryName}$` : "") + (name?.text ?? "1"), kind, node, around.program.newName("C"));
  const isStatic = kind !== "class" || node.has("static") || (isMember && container?.kind === "interface");
  info.isAbstract = kind === "interface" || node.has("abstract");
  info.outer = isMember && !isStatic ? container : undefined;
  info.scope = around.inner({ isStatic }).inner({ owner: info, handled: [], yields: undefined });
  info.parameters = declareTypeParameters(node, info.scope);
  const body = node.find("body") ?? (node.child("class_body") as Node);
  info.members = body.named.flatMap((member) => (member.type === "enum_body_declarations" ? member.named : member));
  if (name) {
    const siblings = isMember ? (container as UserClass).nested : around.types;
    if (siblings.get(name.text) instanceof UserClass) name.error(`duplicate class: ${name.text}`);
    siblings.set(name.text, info);
  }
  return [info, ...info.members.filter(isClass).flatMap((member) => declareClass(member, info.scope, true))];
}

/** The library's code calls these by their own names, so a learner's class can stand in for one. */
function canBeInherited({ info }: ClassType): boolean {
  const isOpen = ["Object", "Comparable", "Iterable", "Iterator"].includes(info.name) || info.extends(libraryType("Throwable").info);
  return !info.isLibrary || isOpen || functionalMethod(info.type) !== undefined;
}

/** `parent` is an anonymous class's. */
export function readSupertypes(info: UserClass, parent?: Type): void {
  const { node, scope } = info;
  readBounds(node, info.parameters, scope);
  const read = (written: Node, wantsInterface: boolean): Type => {
    const type = resolveType(written, scope);
    if (type.kind !== "class" || (type.info.kind === "interface") !== wantsInterface)
      written.error(wantsInterface ? "interface expected here" : "no interface expected here");
    if ((type as ClassType).info.extends(info)) written.error(`cyclic inheritance involving ${info.name}`);
    return type;
  };
  const interfaces =
    (node.find("interfaces") ?? node.child("extends_interfaces"))?.named[0].named.map((written) => read(written, true)) ?? [];
  const written = (
    parent ? [parent] : [...node.all("superclass").map((clause) => read(clause.named[0], false)), ...interfaces]
  ) as ClassType[];
  for (const type of written) if (!canBeInherited(type)) node.decline(`a class that extends ${type.info.name}`);
  const implicit = info.kind === "enum" ? libraryType("Enum", info.type) : info.kind === "record" ? libraryType("Record") : OBJECT;
  info.supers = written[0]?.info.kind === "class" ? written : [implicit, ...written];
}

export const parametersOf = (list?: Node): Node[] => list?.named ?? [];
export const parameterName = (parameter: Node): Node => (parameter.child("variable_declarator") ?? parameter).get("name");

function parameterType(parameter: Node, scope: Scope): Type {
  if (parameter.type !== "spread_parameter") return declaredType(resolveType(parameter.get("type"), scope), parameter);
  return arrayOf(resolveType(parameter.named.find(({ type }) => type !== "modifiers") as Node, scope));
}

function addMethod(owner: UserClass, method: Partial<Method> & Pick<Method, "name">): Method {
  const js = owner.scope.program.newName("m");
  const whole = {
    owner,
    typeParameters: [],
    parameters: [],
    returns: VOID,
    throws: [],
    isStatic: false,
    isVarargs: false,
    isAbstract: false,
    js,
    ...method,
  };
  if (owner.methods.some((other) => other.name === whole.name && haveSameParameters(other, whole)))
    (method.node ?? owner.node).error(`method ${whole.name} is already defined in class ${owner.name}`);
  owner.methods.push(whole);
  return whole;
}

function declareMethod(owner: UserClass, node: Node): void {
  const [isStatic, name, written] = [node.has("static"), node.get("name"), node.find("type")];
  if (!written && name.text !== owner.name) name.error("invalid method declaration; return type required");
  const scope = owner.scope.inner({ isStatic });
  const typeParameters = declareTypeParameters(node, scope);
  readBounds(node, typeParameters, scope);
  const parameters = parametersOf(node.find("parameters") ?? owner.node.get("parameters"));
  const isAbstract = !node.find("body");
  if (isAbstract && owner.kind !== "interface" && !node.has("abstract")) name.error("missing method body, or declare abstract");
  const method = addMethod(owner, {
    name: written ? name.text : "new",
    typeParameters,
    parameters: parameters.map((parameter) => parameterType(parameter, scope)),
    returns: written ? declaredType(resolveType(written, scope), node) : owner.type,
    throws: node.child("throws")?.named.map((thrown) => resolveType(thrown, scope)) ?? [],
    isVarargs: parameters.at(-1)?.type === "spread_parameter",
    isPrivate: node.has("private"),
    isStatic,
    isAbstract,
    node,
  });
  methodScopes.set(method, scope);
}

function addField(owner: UserClass, name: Node, field: Omit<Field, "name" | "owner" | "js">): void {
  if (owner.fields.has(name.text)) name.error(`variable ${name.text} is already defined in class ${owner.name}`);
  owner.fields.set(name.text, { ...field, name: name.text, owner, js: owner.scope.program.newName("f") });
}

function declareFields(owner: UserClass, node: Node): void {
  const [type, isConstant] = [resolveType(node.get("type"), owner.scope), owner.kind === "interface"];
  const traits = { isStatic: isConstant || node.has("static"), isFinal: isConstant || node.has("final"), isPrivate: node.has("private") };
  for (const declarator of node.all("declarator"))
    addField(owner, declarator.get("name"), { ...traits, type: declaredType(type, declarator), initializer: declarator.find("value") });
}

/** A method without a `node` is one that Java supplies. */
export function declareMembers(owner: UserClass): void {
  const components = parametersOf(owner.node.find("parameters")).map((parameter) => ({
    name: parameterName(parameter),
    type: parameterType(parameter, owner.scope),
  }));
  for (const { name, type } of components) addField(owner, name, { type, isStatic: false, isFinal: true, isPrivate: true });
  for (const node of owner.members) {
    if (node.type === "enum_constant") {
      node.find("body")?.decline("an enum constant with a body");
      addField(owner, node.get("name"), { type: owner.type, isStatic: true, isFinal: true, initializer: node });
    } else if (node.type === "field_declaration" || node.type === "constant_declaration") {
      declareFields(owner, node);
    } else if (/(method|constructor)_declaration$/.test(node.type)) {
      declareMethod(owner, node);
    } else if (!isClass(node) && node.type !== "block" && node.type !== "static_initializer") {
      node.decline();
    }
  }
  const lacks = (name: string, parameters: Type[]): boolean =>
    !owner.methods.some((method) => method.name === name && haveSameParameters(method, { parameters }));
  const parameters = components.map(({ type }) => type);
  const needsConstructor =
    owner.kind === "record" ? lacks("new", parameters) : owner.kind !== "interface" && !owner.methods.some(({ name }) => name === "new");
  if (needsConstructor && owner.node.find("name")) addMethod(owner, { name: "new", parameters, returns: owner.type });
  for (const { name, type } of components) if (lacks(name.text, [])) addMethod(owner, { name: name.text, returns: type });
  if (owner.kind === "enum") addMethod(owner, { name: "values", returns: arrayOf(owner.type), isStatic: true });
}

/** Gives each method the JavaScript name of the one that it overrides. Its superclasses come first. */
export function linkOverrides(owner: UserClass): void {
  for (const method of owner.methods.filter(({ name, isStatic }) => name !== "new" && !isStatic)) {
    const node = method.node?.get("name") ?? owner.node;
    const overridden = owner.supers
      .flatMap((type) => methodsOf(type, method.name))
      .filter((other) => !other.method.isPrivate && haveSameParameters(other, method));
    const annotations = method.node?.child("modifiers")?.named ?? [];
    const isAccessor = owner.kind === "record" && owner.fields.has(method.name);
    if (overridden.length === 0 && !isAccessor && annotations.some(({ text }) => text === "@Override"))
      node.error("method does not override or implement a method from a supertype");
    for (const { method: other, returns } of overridden) {
      if (other.js !== overridden[0].method.js || (other.run && other.owner !== OBJECT.info))
        node.decline(`overriding ${other.owner.name}.${other.name}`);
      if (returns !== method.returns && (returns.kind === "primitive" || !isSubtype(erased(method.returns), erased(returns))))
        node.error(`return type ${typeName(method.returns)} is not compatible with ${typeName(returns)}`);
      const mustBePublic = other.owner.isLibrary || other.owner.kind === "interface";
      if (mustBePublic && method.node && owner.kind !== "interface" && !method.node.has("public"))
        node.error(`${method.name} cannot override ${other.owner.name}'s: attempting to assign weaker access privileges`);
      // JavaScript's own `toString` gives a JavaScript string.
      method.js = other.js === "toString" ? "toJavaString" : other.js;
    }
  }
  const missing = owner.isAbstract ? undefined : methodsOf(owner.type).find(({ method }) => method.isAbstract);
  if (missing) owner.node.error(`${owner.name} is not abstract and does not override abstract method ${missing.method.name}`);
}
