// Unary, binary and conditional operators.
import { divisor } from "../runtime/exceptions.ts";
import { unsignedLong, wrapLong } from "../runtime/numbers.ts";
import { string } from "../runtime/objects.ts";
import { assigned, condition, convertNumber, mayBeBoth, textOf, unboxValue } from "./conversions.ts";
import { boxed, isString, STRING, unboxed } from "./library.ts";
import { constantValue, folded, integerLiteral } from "./literals.ts";
import type { Scope, Value } from "./scope.ts";
import type { Node } from "./syntax.ts";
import {
  BOOLEAN,
  commonSupertype,
  DOUBLE,
  hasUnknown,
  INT,
  isReference,
  isSubtype,
  LONG,
  type PrimitiveType,
  type Type,
  typeName,
} from "./types.ts";

const isNumeric = (type: Type): boolean => (unboxed(type) ?? BOOLEAN) !== BOOLEAN;
const isIntegral = (type: Type): boolean => isNumeric(type) && unboxed(type) !== DOUBLE;
const isBoolean = (type: Type): boolean => unboxed(type) === BOOLEAN;
const promoted = (...types: Type[]): PrimitiveType => [DOUBLE, LONG].find((wide) => types.map(unboxed).includes(wide)) ?? INT;

function badOperands(node: Node, operator: string, ...operands: Value[]): never {
  if (operands.some(({ type }) => hasUnknown(type))) node.decline(`inferring the operands of ${operator}`);
  return node.mismatch(`bad operand types for operator '${operator}': ${operands.map(({ type }) => typeName(type)).join(" and ")}`);
}

function arithmetic(operator: string, a: string, b: string, type: Type, scope: Scope): string {
  if (type === DOUBLE) return `(${a} ${operator} ${b})`;
  if ((operator === "/" || operator === "%") && !/^[1-9]\d*n?$/.test(b)) b = scope.call(divisor, b, scope.frame.line);
  if (type === LONG) return scope.call(wrapLong, `${a} ${operator} ${b}`);
  return operator === "*" ? scope.call(Math.imul, a, b) : `(${a} ${operator} ${b} | 0)`;
}

function shift(operator: string, a: string, count: string, type: Type, scope: Scope): string {
  if (type === INT) return `(${a} ${operator} ${count} | 0)`;
  const distance = scope.call(BigInt, `${count} & 63`);
  return scope.call(wrapLong, operator === ">>>" ? `${scope.call(unsignedLong, a)} >> ${distance}` : `${a} ${operator} ${distance}`);
}

/** `node` is the operator's token. */
export function operate(operator: string, left: Value, right: Value, node: Node, scope: Scope): Value {
  const both = (test: (type: Type) => boolean): boolean => test(left.type) && test(right.type);
  const as = (value: Value, type: PrimitiveType): string => convertNumber(unboxValue(value, scope), type, scope).code;
  const result = (code: string, type: Type): Value => folded({ code, type }, [left, right], scope);
  const wide = promoted(left.type, right.type);
  if (operator === "+" && (isString(left.type) || isString(right.type))) {
    const text = `(${textOf(left, node, scope)} + ${textOf(right, node, scope)})`;
    return folded({ code: scope.call(string, text), type: STRING, text }, [left, right], scope);
  }
  if (operator === "==" || operator === "!=") {
    if (both(isReference)) {
      if (!mayBeBoth(left.type, right.type)) node.mismatch(`incomparable types: ${typeName(left.type)} and ${typeName(right.type)}`);
      return result(`(${left.code} ${operator}= ${right.code})`, BOOLEAN);
    }
    const type = both(isBoolean) ? BOOLEAN : wide;
    if (both(isBoolean) || both(isNumeric)) return result(`(${as(left, type)} ${operator}= ${as(right, type)})`, BOOLEAN);
    const [object, primitive] = isReference(left.type) ? [left.type, right.type] : [right.type, left.type];
    if (isReference(object) && object.kind !== "null" && mayBeBoth(object, boxed(primitive)))
      node.decline("== between an Object and a primitive");
  } else if (both(isBoolean)) {
    const [a, b] = [as(left, BOOLEAN), as(right, BOOLEAN)];
    if (operator === "&&" || operator === "||") return result(`(${a} ${operator} ${b})`, BOOLEAN);
    if (/^[&|^]$/.test(operator)) return result(`(!!(${a} ${operator} ${b}))`, BOOLEAN);
  } else if (both(isNumeric)) {
    if (/^[<>]=?$/.test(operator)) return result(`(${as(left, wide)} ${operator} ${as(right, wide)})`, BOOLEAN);
    if (/^[-+*/%]$/.test(operator)) return result(arithmetic(operator, as(left, wide), as(right, wide), wide, scope), wide);
    if (both(isIntegral) && /^[&|^]$/.test(operator)) return result(`(${as(left, wide)} ${operator} ${as(right, wide)})`, wide);
    const shifted = promoted(left.type);
    if (both(isIntegral) && /^(<<|>>>?)$/.test(operator))
      return result(shift(operator, as(left, shifted), as(right, INT), shifted, scope), shifted);
  }
  return badOperands(node, operator, left, right);
}

export function binary(node: Node, scope: Scope): Value {
  const operator = node.get("operator");
  return operate(operator.type, scope.expression(node.get("left")), scope.expression(node.get("right")), operator, scope);
}

export function unary(node: Node, scope: Scope): Value {
  const [operator, inner] = [node.get("operator").type, node.get("operand")];
  if (operator === "-" && inner.type.endsWith("integer_literal")) return integerLiteral(inner, scope, true);
  const operand = unboxValue(scope.expression(inner), scope);
  if (!(operator === "!" ? isBoolean : operator === "~" ? isIntegral : isNumeric)(operand.type)) badOperands(node, operator, operand);
  const type = operator === "!" ? BOOLEAN : promoted(operand.type);
  const value = convertNumber(operand, type, scope);
  if (operator === "+") return value;
  if (operator === "-" && type !== DOUBLE) return operate("-", constantValue(0, INT, scope), value, node, scope);
  return folded({ code: `(${operator}${value.code})`, type }, [value], scope);
}

/** The type of a conditional or a switch expression with these results. */
export function resultType(results: Value[], target?: Type): Type {
  const types = results.map(({ type }) => type);
  if (types.every((type) => isReference(type) && unboxed(type) && unboxed(type) === unboxed(types[0]))) return types[0];
  if (types.every(isBoolean)) return BOOLEAN;
  if (types.every(isNumeric)) {
    // A constant int gives way to a smaller type that can hold it.
    const fits = ({ type, constant }: Value, small: PrimitiveType): boolean =>
      isSubtype(unboxed(type) as Type, small) ||
      (type === INT &&
        typeof constant === "number" &&
        (small.name === "char" ? constant >= 0 && constant < 65536 : Math.abs(constant + 0.5) < (small.name === "byte" ? 128 : 32768)));
    const small = types
      .map(unboxed)
      .find((type) => type && type !== INT && isSubtype(type, INT) && results.every((result) => fits(result, type)));
    return small ?? promoted(...types);
  }
  return target && !hasUnknown(target) ? target : types.map(boxed).reduce(commonSupertype);
}

export function conditional(node: Node, scope: Scope, target?: Type): Value {
  const test = node.get("condition");
  const code = condition(test, scope);
  const branches = [node.get("consequence"), node.get("alternative")];
  const values = branches.map((branch) => scope.expression(scope.begin(branch), target));
  const type = resultType(values, target);
  const [a, b] = values.map((value, at) => assigned(value, type, branches[at], scope));
  const truth = scope.program.truths.get(test);
  if (truth !== undefined && a.constant !== undefined && b.constant !== undefined) return truth ? a : b;
  return { code: `(${code} ? ${a.code} : ${b.code})`, type, isInferred: isReference(type) };
}
