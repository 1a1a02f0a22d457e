// Lambdas and method references, and what every function's body begins with.
import { JObject } from "../runtime/objects.ts";
import { tick } from "../runtime/thread.ts";
import { blankArray } from "./arrays.ts";
import { callValue, instantiate, methodsNamed } from "./calls.ts";
import { assigned } from "./conversions.ts";
import { Declined, Mismatch } from "./errors.ts";
import { Inference } from "./inference.ts";
import { functionalMethod, methodsOf, type Signature, signatureIn } from "./members.ts";
import { lambdaParameters, resolve } from "./overloads.ts";
import { Frame, type Scope, UserClass, type Value } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { stepCode, tracedBody } from "./tracing.ts";
import { declaredType, resolveType } from "./type-names.ts";
import { asSuper, captured, ClassInfo, type ClassType, hasUnknown, INT, isSubtype, erased, type Type, typeName } from "./types.ts";
import { notNull, qualifier } from "./variables.ts";

export const STATEMENT_EXPRESSIONS = ["assignment_expression", "update_expression", "method_invocation", "object_creation_expression"];

/** `scope` is the function's own, in which `body` was translated. */
export function functionBody(body: string, scope: Scope): string {
  const { temporaries } = scope.frame;
  return `${temporaries.length > 0 ? `let ${temporaries};` : ""} ${scope.call(tick)}; ${tracedBody(body, scope)}`;
}

export function returned(value: Value, node: Node, scope: Scope): string {
  const result = assigned(value, scope.frame.returns, node, scope);
  scope.frame.results.push(result.type);
  return `return ${result.code};`;
}

function wantedMethod(node: Node, target?: Type): [ClassType, Signature] {
  if (!target || target.kind === "unknown") return node.decline("inferring the type of a lambda");
  return [
    target as ClassType,
    functionalMethod(target) ?? node.mismatch(`incompatible types: ${typeName(target)} is not a functional interface`),
  ];
}

/** Its type is the wanted one, with what the parameters and results tell of its unknown parts. */
function functionValue(wanted: ClassType, { method }: Signature, parameters: Value[], body: string, scope: Scope): Value {
  const { info } = wanted;
  const inference = new Inference(info.parameters, info.type);
  const generic = signatureIn(
    method.owner.methods.find((other) => other.js === method.js) ?? method,
    asSuper(info.type, method.owner) as ClassType,
  );
  parameters.forEach(({ type }, at) => inference.learn(generic.parameters[at], type));
  for (const result of scope.frame.results) inference.learn(generic.returns, result);
  const args = wanted.args.map((arg, at) => (hasUnknown(arg) ? inference.apply(info.parameters[at]) : captured(arg)));
  // The learner's interface may have default methods.
  const prototype =
    info instanceof UserClass
      ? `__proto__: Object.assign(new ${scope.use(JObject)}(), ${info.js}.defaults, { info: ${scope.use(info)} }),`
      : "";
  const names = parameters.map(({ code }) => code);
  return { code: `({ ${prototype} ${method.js}: (${names}) => { ${functionBody(body, scope)} } })`, type: { ...wanted, args } };
}

function functionScope(scope: Scope, { method, returns }: Signature): Scope {
  return scope.inner({ frame: new Frame(scope.frame.name, "lambda", returns), handled: method.throws, yields: undefined });
}

export function lambda(node: Node, outer: Scope, target?: Type): Value {
  const [wanted, signature] = wantedMethod(node, target);
  const scope = functionScope(outer, signature);
  const parameters = lambdaParameters(node);
  if (parameters.length !== signature.parameters.length)
    node.mismatch("incompatible types: incompatible parameter types in lambda expression");
  const locals = parameters.map((parameter, at) => {
    const written = parameter.find("type");
    const type = written && written.text !== "var" ? declaredType(resolveType(written, scope), parameter) : signature.parameters[at];
    if (!isSubtype(erased(signature.parameters[at]), erased(type)) && !isSubtype(erased(type), erased(signature.parameters[at])))
      node.mismatch("incompatible types: incompatible parameter types in lambda expression");
    return { code: scope.declare(parameter.find("name") ?? parameter, type).js, type };
  });
  const body = scope.begin(node.get("body"));
  outer.program.lambdaResults.set(node, signature.returns);
  let code;
  if (body.type === "block") code = scope.statement(body);
  else if (signature.returns.kind !== "void")
    code = `${stepCode(body, scope)}0; ${returned(scope.expression(body, signature.returns), body, scope)}`;
  else
    code = STATEMENT_EXPRESSIONS.includes(body.type)
      ? `${stepCode(body, scope)}${scope.expression(body).code};`
      : body.mismatch("incompatible types: bad return type in lambda expression");
  return functionValue(wanted, signature, locals, code, scope);
}

/** `Type::name` is a static method of all the parameters, or the first one's method of the others. */
function callOnType(type: Type, name: Node, parameters: Value[], scope: Scope): Value {
  const args = parameters.map((value) => ({ node: name, value }));
  const [first, ...rest] = args;
  if (type.kind === "array" && name.text === "clone" && first) return { code: `${notNull(first.value, name, scope)}.slice()`, type };
  const all = methodsNamed(type, name);
  const statics = all.filter(({ method }) => method.isStatic);
  const isReceiver =
    first &&
    isSubtype(erased(first.value.type), erased(type)) &&
    all.some(({ method, parameters }) => !method.isStatic && parameters.length === rest.length);
  if (statics.length > 0) {
    try {
      const call = resolve(statics, args, name, scope, scope.frame.returns);
      return isReceiver ? name.error(`reference to ${name.text} is ambiguous`) : callValue(call, undefined, name, scope);
    } catch (error) {
      if (!isReceiver || !(error instanceof Mismatch || error instanceof Declined)) throw error;
    }
  }
  if (!isReceiver) name.mismatch("incompatible types: invalid method reference");
  const receiver = first.value.type.kind === "unknown" ? { ...first.value, type } : first.value;
  const candidates = methodsOf(receiver.type, name.text).filter(({ method }) => !method.isStatic);
  return callValue(resolve(candidates, rest, name, scope, scope.frame.returns), notNull(receiver, name, scope), name, scope);
}

export function methodReference(node: Node, outer: Scope, target?: Type): Value {
  const [wanted, signature] = wantedMethod(node, target);
  const scope = functionScope(outer, signature);
  const [left, name] = [scope.begin(node).children[0], node.children.at(-1) as Node];
  const parameters = signature.parameters.map((type) => ({ code: scope.program.newName("v"), type }));
  const args = parameters.map((value) => ({ node, value }));
  const found = /_type$|type_identifier$/.test(left.type) ? resolveType(left, scope) : qualifier(left, outer);
  const type: Type | undefined =
    found instanceof ClassInfo ? { kind: "class", info: found, args: [] } : "kind" in found ? found : undefined;
  const bound = scope.program.newName("v");
  let result: Value;
  if (!type) {
    result = callValue(resolve(methodsNamed((found as Value).type, name), args, name, scope, signature.returns), bound, name, scope);
  } else if (name.type !== "new") {
    result = callOnType(type, name, parameters, scope);
  } else if (type.kind === "class") {
    result = instantiate(type, type.args.length < type.info.parameters.length, args, node, scope, signature.returns);
  } else {
    const length = parameters[0] ?? node.mismatch("incompatible types: invalid constructor reference");
    result = blankArray(type, [assigned(length, INT, node, scope).code], node.line, scope);
  }
  const body = signature.returns.kind === "void" ? `${result.code};` : returned(result, node, scope);
  const value = functionValue(wanted, signature, parameters, body, scope);
  // The receiver is found once, when the reference is made.
  return type ? value : { ...value, code: `((${bound}) => ${value.code})(${notNull(found as Value, left, outer)})` };
}
