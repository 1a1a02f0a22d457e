// Translates classes. A JavaScript constructor only gives the fields their zeros; each of Java's is
// a method that returns the object.
import { JEnum } from "../library/lang.ts";
import { caught, JThrowable, raise } from "../runtime/exceptions.ts";
import { equals, hashAll, JObject, text } from "../runtime/objects.ts";
import { at } from "../runtime/thread.ts";
import { constructed, constructorCall } from "./calls.ts";
import { expressionAs, textOf } from "./conversions.ts";
import { declareClass, declareMembers, linkOverrides, methodScopes, parameterName, parametersOf, readSupertypes } from "./declarations.ts";
import { functionBody } from "./lambdas.ts";
import { argumentsOf } from "./overloads.ts";
import { Frame, type Scope, selfOf, UserClass } from "./scope.ts";
import { sequence } from "./statements.ts";
import type { Node } from "./syntax.ts";
import { BOOLEAN, type Field, LONG, type Method, OBJECT, type Type, VOID } from "./types.ts";
import { staticsOf } from "./variables.ts";

const zero = (type: Type): string => (type.kind !== "primitive" ? "null" : type === BOOLEAN ? "false" : type === LONG ? "0n" : "0");
const fieldsOf = (owner: UserClass, isStatic: boolean): Field[] =>
  [...owner.fields.values()].filter((field) => field.isStatic === isStatic);

/** Declares `this`, and the instances around it. */
function selves(owner: UserClass, code = "this"): string {
  return `const ${selfOf(owner)} = ${code}; ${owner.outer ? selves(owner.outer, `${selfOf(owner)}.outer${owner.js}`) : ""}`;
}

function enumConstant(node: Node, position: number, owner: UserClass, scope: Scope): string {
  const object = `Object.assign(new ${owner.js}(), { constantName: ${JSON.stringify(node.get("name").text)}, position: ${position} })`;
  return constructed(object, constructorCall(owner.type, false, argumentsOf(node.find("arguments"), scope), node, scope));
}

/** The fields' initialisers and the blocks between them, static or not, in their order. */
function initializers(owner: UserClass, isStatic: boolean): string {
  const scope = owner.scope.inner({ isStatic, frame: new Frame(owner.name, "initializer", VOID) });
  const holder = isStatic ? `statics${owner.js}` : "this";
  const steps = owner.members.flatMap((node, position) => {
    if (node.type === (isStatic ? "static_initializer" : "block")) return scope.statement(node.child("block") ?? node);
    const declared = node.type === "enum_constant" ? [node] : node.all("declarator");
    return fieldsOf(owner, isStatic).flatMap(({ name, initializer, type, js }) => {
      if (!initializer || !declared.some((declarator) => declarator.get("name").text === name)) return [];
      return `${holder}.${js} = ${initializer === node ? enumConstant(node, position, owner, scope) : expressionAs(scope.begin(initializer), type, scope).code};`;
    });
  });
  return functionBody(steps.join("\n"), scope);
}

/** `super(…)` or `this(…)`, and after `super` the fields' initialisers. */
function constructorStart(owner: UserClass, invocation: Node | undefined, scope: Scope): string {
  const [isThis, parent] = [invocation?.get("constructor").type === "this", owner.supers[0]];
  if (invocation?.find("object")) invocation.decline("a qualified super");
  if (!isThis && owner.kind !== "class") return `this.fields${owner.js}();`;
  const args = argumentsOf(invocation?.get("arguments"), scope);
  const call = constructorCall(isThis ? owner.type : parent, false, args, invocation ?? owner.node, scope);
  return `${constructed("this", call)}; ${isThis ? "" : `this.fields${owner.js}();`}`;
}

function suppliedMethod(method: Method, owner: UserClass): string {
  if (!method.isStatic) return `${method.js}() { return this.${owner.fields.get(method.name)?.js}; }`;
  const constants = fieldsOf(owner, true).filter(({ initializer }) => initializer?.type === "enum_constant");
  return `static ${method.js}() { return [${constants.map(({ js }) => `${staticsOf(owner)}.${js}`)}]; }`;
}

function translateMethod(method: Method, owner: UserClass): string {
  const { name, node, isStatic, js } = method;
  const isConstructor = name === "new";
  if (!node && !isConstructor) return suppliedMethod(method, owner);
  const frame = isConstructor ? new Frame(owner.name, "constructor", VOID) : new Frame(name, "method", method.returns);
  const scope = (methodScopes.get(method) ?? owner.scope).inner({ frame, handled: method.throws });
  const written = node?.find("parameters");
  const locals = parametersOf(written ?? owner.node.find("parameters")).map((parameter, index) =>
    scope.declare(parameterName(parameter), method.parameters[index], { isFinal: parameter.has("final") }),
  );
  const statements = node?.get("body").named ?? [];
  const invocation = statements[0]?.type === "explicit_constructor_invocation" ? statements.shift() : undefined;
  let body = (isConstructor ? constructorStart(owner, invocation, scope) : "") + sequence(statements, scope.inner());
  if (isConstructor) {
    // A record's compact or implicit constructor ends by storing its parameters.
    const stored = written ? [] : locals.map((local) => `this.${owner.fields.get(local.name)?.js} = ${local.js};`);
    body += `${stored.join(" ")} return this;`;
  }
  const start = (isStatic || isConstructor ? `${staticsOf(owner)};` : "") + (isStatic ? "" : selves(owner));
  const translated = `${isStatic ? "static " : ""}${js}(${locals.map((local) => local.js)}) { ${start} ${functionBody(body, scope)} }`;
  return js === "toJavaString" ? `${translated} toString() { return ${scope.call(text, "this.toJavaString()")}; }` : translated;
}

/** They come before the record's own methods, which so replace them. */
function recordMethods(owner: UserClass): string {
  const { scope, node } = owner;
  const fields = fieldsOf(owner, false);
  const shown = fields.map(
    ({ name, type, js }, index) =>
      `${JSON.stringify(`${index > 0 ? ", " : ""}${name}=`)} + ${textOf({ code: `this.${js}`, type }, node, scope)}`,
  );
  return `equals(other) { return ${[`other instanceof ${owner.js}`, ...fields.map(({ js }) => scope.call(equals, `this.${js}`, `other.${js}`))].join(" && ")}; }
    hashCode() { return ${scope.call(hashAll, `[${fields.map(({ js }) => `this.${js}`)}]`, 0)}; }
    toString() { return ${[JSON.stringify(`${owner.name}[`), ...shown, '"]"'].join(" + ")}; }`;
}

/** An interface's default methods are its `defaults`, which its classes take over. */
function inheritDefaults(made: { prototype: object; defaults?: object }, info: UserClass, interfaces: { defaults: object }[]): void {
  const inherited = Object.assign({}, ...interfaces.map(({ defaults }) => defaults)) as Record<string, unknown>;
  const own = Object.getOwnPropertyNames(made.prototype).filter((name) => /^(m\d|run$|compareTo$|iterator$)/.test(name));
  made.defaults = { ...inherited, ...Object.fromEntries(own.map((name) => [name, Reflect.get(made.prototype, name)])) };
  for (const [name, method] of Object.entries(inherited)) if (!(name in made.prototype)) Reflect.set(made.prototype, name, method);
  Object.assign(made.prototype, { info });
}

function failedInitializer(thrown: unknown): never {
  const { className, line } = caught(thrown);
  if (className.endsWith("Error")) throw thrown;
  return raise("ExceptionInInitializerError", at(line, undefined));
}

function translateClass(owner: UserClass): string {
  const { js, scope } = owner;
  const [parent, ...interfaces] = owner.supers.map(({ info }) => info);
  const base =
    parent instanceof UserClass
      ? parent.js
      : scope.use(owner.kind === "enum" ? JEnum : parent === OBJECT.info || owner.kind === "record" ? JObject : JThrowable);
  const methods = owner.methods.filter(({ isAbstract }) => !isAbstract).map((method) => translateMethod(method, owner));
  const code = `class ${js} extends ${base} {
      constructor(outer) { super(outer); this.outer${js} = outer; ${fieldsOf(owner, false)
        .map((field) => `this.${field.js} = ${zero(field.type)};`)
        .join(" ")} }
      get className() { return ${JSON.stringify(owner.binaryName)}; }
      fields${js}() { ${selves(owner)} ${initializers(owner, false)} return this; }
      ${owner.kind === "record" ? recordMethods(owner) : ""}
      ${methods.join("\n")}
    }
    ${scope.call(inheritDefaults, js, scope.use(owner), `[${interfaces.filter((info) => info instanceof UserClass).map((info) => info.js)}]`)};
    const statics${js} = { ${fieldsOf(owner, true).map((field) => `${field.js}: ${zero(field.type)}`)} };
    let ready${js} = false;
    function initialize${js}() {
      ready${js} = true;
      try { ${initializers(owner, true)} } catch (thrown) { ready${js} = false; ${scope.call(failedInitializer, "thrown")}; }
      return statics${js};
    }`;
  const blank = [...owner.fields.values()].find(
    (field) =>
      field.isFinal && !field.initializer && (field.isStatic || owner.kind !== "record") && !scope.program.assignedFields.has(field),
  );
  return blank ? owner.node.error(`variable ${blank.name} not initialized`) : code;
}

/** Defines classes that were declared together. `parent` is that of the first, if it is anonymous. */
export function defineClasses(classes: UserClass[], parent?: Type): string {
  classes.forEach((info, index) => readSupertypes(info, index === 0 ? parent : undefined));
  classes.forEach(declareMembers);
  const depth = (info: UserClass): number => classes.filter((other) => info.extends(other)).length;
  const ordered = classes.toSorted((a, b) => depth(a) - depth(b));
  ordered.forEach(linkOverrides);
  return ordered.map(translateClass).join("\n");
}

export function localClass(node: Node, scope: Scope, parent?: Type): [UserClass, string] {
  const classes = declareClass(node, scope);
  return [classes[0], defineClasses(classes, parent)];
}
