// Calls of methods and of constructors.
import { string } from "../runtime/objects.ts";
import { at } from "../runtime/thread.ts";
import { libraryType } from "./library.ts";
import { methodsOf, type Signature, signatureIn } from "./members.ts";
import { type Argument, argumentsOf, type Call, resolve } from "./overloads.ts";
import { type Scope, selfOf, UserClass, type Value } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { resolveType, typeArguments } from "./type-names.ts";
import { ClassInfo, type ClassType, isSubtype, OBJECT, substitute, supertypes, type Type, typeName } from "./types.ts";
import { checkAccess, notNull, qualifier, thisOf } from "./variables.ts";

export function checkHandled(thrown: Type, node: Node, scope: Scope): void {
  const allowed = [libraryType("RuntimeException"), libraryType("Error"), ...scope.handled];
  if (!allowed.some((type) => isSubtype(thrown, type)))
    node.error(`unreported exception ${typeName(thrown)}; must be caught or declared to be thrown`);
}

function checkCall({ method }: Signature, node: Node, scope: Scope): void {
  checkAccess(method, node, scope);
  for (const thrown of method.throws) checkHandled(thrown, node, scope);
}

/** Arguments that leave `node`'s line as the current one, for what the library throws. */
function onLine(codes: string[], node: Node, scope: Scope): string[] {
  return codes.map((code, index) => (index === codes.length - 1 ? scope.call(at, node.line, code) : code));
}

/** `receiver` is code that is not null, and is absent where only a static method may be called. */
export function callValue({ signature, codes, returns, isInferred }: Call, receiver: string | undefined, node: Node, scope: Scope): Value {
  const { owner, name, isStatic, js, run, borders } = signature.method;
  checkCall(signature, scope.begin(node), scope);
  if (!isStatic && !receiver) node.error(`non-static method ${name} cannot be referenced from a static context`);
  const args = owner.isLibrary ? onLine(codes, node, scope) : codes;
  let code = `${isStatic && owner instanceof UserClass ? owner.js : receiver}.${js}(${args})`;
  if (run) code = scope.call(run, ...(isStatic ? args : [receiver as string, ...args]));
  return borders?.returns ? { code: scope.call(string, code), text: code, type: returns } : { code, type: returns, isInferred };
}

function noSuchMethod(type: Type, name: Node): never {
  const isOwn = supertypes(type).every(({ info }) => !info.isLibrary || ["Object", "Record", "Comparable"].includes(info.name));
  const isObjects = ["clone", "notify", "wait", "valueOf"].includes(name.text);
  return isOwn && !isObjects
    ? name.mismatch(`cannot find symbol: method ${name.text} in ${typeName(type)}`)
    : name.decline(`${typeName(type).replace(/<.*/, "")}.${name.text}`);
}

/** There is at least one. */
export function methodsNamed(type: Type, name: Node): Signature[] {
  const found = methodsOf(type, name.text);
  return found.length > 0 ? found : noSuchMethod(type, name);
}

function unqualifiedTarget(name: Node, scope: Scope): [Signature[], string | undefined] {
  for (const [{ owner }, isStatic] of scope.outwards()) {
    const found = owner ? methodsOf(owner.type, name.text) : [];
    if (owner && found.length > 0) return [found, isStatic ? undefined : selfOf(owner)];
  }
  const imports = scope.program.staticImports.filter((imported) => imported.name === name.text || imported.name === "*");
  const found = imports.flatMap(({ from }) => methodsOf(from.type, name.text));
  if (found.length === 0) return imports.length > 0 ? name.decline(name.text) : noSuchMethod(scope.enclosingClass.type, name);
  return [found, undefined];
}

/** `super.name(…)` */
function superCall(node: Node, scope: Scope): Value {
  const name = node.get("name");
  const call = resolve(methodsNamed(scope.enclosingClass.supers[0], name), argumentsOf(node.get("arguments"), scope), name, scope);
  thisOf(() => true, node, scope);
  return call.signature.method.owner.isLibrary ? name.decline(`super.${name.text}`) : callValue(call, "super", name, scope);
}

export function invocation(node: Node, scope: Scope, target?: Type): Value {
  const [object, name] = [node.find("object"), node.get("name")];
  if (node.child("super"))
    return node.children.filter(({ type }) => type === ".").length > 1 ? node.decline("a qualified super") : superCall(node, scope);
  let candidates: Signature[];
  let receiver: string | undefined;
  if (object) {
    const found = qualifier(object, scope);
    if (!(found instanceof ClassInfo)) {
      receiver = notNull(found, name, scope);
      if (found.type.kind === "array" && name.text === "clone") return { code: `${receiver}.slice()`, type: found.type };
    }
    candidates = methodsNamed(found.type, name);
  } else {
    [candidates, receiver] = unqualifiedTarget(name, scope);
  }
  const explicit = node.find("type_arguments");
  if (explicit) {
    const args = typeArguments(explicit, scope);
    candidates = candidates.map(({ method, parameters, returns }) => {
      const bindings = new Map(
        method.typeParameters.map((variable, index) => [variable, args[index] ?? explicit.error("wrong number of type arguments")]),
      );
      return {
        method: { ...method, typeParameters: [] },
        parameters: parameters.map((type) => substitute(type, bindings)),
        returns: substitute(returns, bindings),
      };
    });
  }
  return callValue(resolve(candidates, argumentsOf(node.get("arguments"), scope), name, scope, target), receiver, name, scope);
}

/** With `isDiamond` the class's type arguments are inferred, as a method's are. */
export function constructorCall(type: ClassType, isDiamond: boolean, args: Argument[], node: Node, scope: Scope, target?: Type): Call {
  const constructors = type.info.methods.filter(({ name }) => name === "new");
  const candidates = constructors.map((method) =>
    isDiamond
      ? { method: { ...method, typeParameters: type.info.parameters }, parameters: method.parameters, returns: type.info.type }
      : { ...signatureIn(method, type), returns: type },
  );
  const call = resolve(candidates.length > 0 ? candidates : node.decline(`new ${type.info.name}`), args, node, scope, target);
  checkCall(call.signature, node, scope);
  return call;
}

/** Code that runs a constructor on `object`, for `super(…)`, `this(…)` or `new`. */
export function constructed(object: string, { signature: { method }, codes }: Call): string {
  if (method.owner === OBJECT.info) return object;
  return `${object}.${method.owner.isLibrary ? "describe" : method.js}(${codes})`;
}

/** An object of one of the learner's classes, before its constructor has run. */
function allocation(info: UserClass, node: Node, scope: Scope): string {
  const outer = supertypes(info.type)
    .map((type) => (type.info as UserClass).outer)
    .find(Boolean);
  return `new ${info.js}(${scope.call(at, node.line, outer ? thisOf((owner) => owner.extends(outer), node, scope).code : "null")})`;
}

export function instantiate(type: ClassType, isDiamond: boolean, args: Argument[], node: Node, scope: Scope, target?: Type): Value {
  const { info } = type;
  if (info.kind === "enum") node.error("enum classes must not be instantiated");
  if (info.isAbstract) node.error(`${info.name} is abstract; cannot be instantiated`);
  const call = constructorCall(type, isDiamond, args, node, scope, target);
  const code =
    info instanceof UserClass
      ? constructed(allocation(info, node, scope), call)
      : scope.call(call.signature.method.run, ...onLine(call.codes, node, scope));
  return { code: call.codes.length > 0 ? code : `(${scope.call(at, node.line)}, ${code})`, type: call.returns, isInferred: isDiamond };
}

export function creation(node: Node, scope: Scope, target?: Type): Value {
  if (node.children[0].type !== "new") node.decline("a qualified new");
  const written = node.get("type");
  const isDiamond = written.child("type_arguments")?.named.length === 0;
  const type = resolveType(isDiamond ? written.named[0] : written, scope);
  if (type.kind !== "class") return node.error(`unexpected type: required class, found ${typeName(type)}`);
  if (isDiamond && type.info.parameters.length === 0) node.error(`cannot use '<>' with non-generic class ${type.info.name}`);
  const args = argumentsOf(node.get("arguments"), scope);
  if (!node.child("class_body")) return instantiate(type, isDiamond, args, node, scope, target);

  const parent = !isDiamond
    ? type
    : target?.kind === "class" && target.info === type.info
      ? (substitute(target, new Map()) as ClassType)
      : node.decline("an anonymous class with <>");
  const [info, definition] = scope.program.translators.localClass(node, scope, parent);
  const call = constructorCall(info.supers[0], false, args, node, scope);
  const object = `${constructed(allocation(info, node, scope), call)}.fields${info.js}()`;
  return { code: `(() => { ${definition} return ${object}; })()`, type: info.type };
}
