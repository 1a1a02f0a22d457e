// Java's values in JavaScript.
//
// | Java                        | JavaScript                                      |
// |-----------------------------|-------------------------------------------------|
// | byte short char int double  | number                                          |
// | long                        | bigint                                          |
// | String, Integer, Character… | JString and Box, so that `==` compares identity |
// | an array of numbers         | a typed array                                   |
// | any other array             | an array                                        |
// | a lambda                    | `{ run }`                                       |

export type Primitive = number | bigint | boolean;
type NumberArray = Int8Array | Int16Array | Uint16Array | Int32Array | BigInt64Array | Float64Array;
export type JArray = NumberArray | unknown[];

export interface Lambda<Result = unknown> {
  run(...values: unknown[]): Result;
}

const identities = new WeakMap<object, number>();
let identityCount = 0;

function identityHash(value: object): number {
  if (!identities.has(value)) identities.set(value, Math.imul(++identityCount, 0x9e3779b1) >>> 1);
  return identities.get(value) as number;
}

export class JObject {
  /** As `getClass().getName()` has it. */
  get className(): string {
    return "java.lang.Object";
  }

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    return identityHash(this);
  }

  toString(): string {
    return `${this.className}@${(this.hashCode() >>> 0).toString(16)}`;
  }
}

export class JString extends JObject {
  constructor(readonly value: string) {
    super();
  }

  get className(): string {
    return "java.lang.String";
  }

  equals(other: unknown): boolean {
    return other instanceof JString && other.value === this.value;
  }

  hashCode(): number {
    let sum = 0;
    for (let at = 0; at < this.value.length; at++) sum = (Math.imul(sum, 31) + this.value.charCodeAt(at)) | 0;
    return sum;
  }

  compareTo({ value }: JString): number {
    for (let at = 0; at < Math.min(value.length, this.value.length); at++) {
      if (value[at] !== this.value[at]) return this.value.charCodeAt(at) - value.charCodeAt(at);
    }
    return this.value.length - value.length;
  }

  toString(): string {
    return this.value;
  }
}

export const string = (value: string): JString => new JString(value);

const interned = new Map<string, JString>();

export function intern(value: string): JString {
  if (!interned.has(value)) interned.set(value, string(value));
  return interned.get(value) as JString;
}

export const BOX_NAMES = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  double: "Double",
};
export type PrimitiveName = keyof typeof BOX_NAMES;

export class Box extends JObject {
  constructor(
    readonly kind: PrimitiveName,
    readonly value: Primitive,
  ) {
    super();
  }

  get className(): string {
    return `java.lang.${BOX_NAMES[this.kind]}`;
  }

  equals(other: unknown): boolean {
    return other instanceof Box && other.kind === this.kind && Object.is(other.value, this.value);
  }

  hashCode(): number {
    const { kind, value } = this;
    return hash(kind === "double" ? new BigInt64Array(Float64Array.of(value as number).buffer)[0] : value);
  }

  compareTo({ value }: Box): number {
    const isSmall = this.kind === "char" || this.kind === "short" || this.kind === "byte";
    return isSmall ? (this.value as number) - (value as number) : sign(this.value, value);
  }

  toString(): string {
    return primitiveText(this.kind, this.value);
  }
}

export const sign = (a: Primitive, b: Primitive): number => (a < b ? -1 : a > b ? 1 : 0);

/** Like `Integer.valueOf`, it gives one object for each value from -128 to 127, and a new one for others. */
function boxer(kind: PrimitiveName): (value: Primitive) => Box {
  const cache: Box[] = [];
  return (value) => {
    const index = Number(value) + 128;
    return index >= 0 && index < 256 ? (cache[index] ??= new Box(kind, value)) : new Box(kind, value);
  };
}

export const box: Record<PrimitiveName, (value: Primitive) => Box> = {
  boolean: boxer("boolean"),
  byte: boxer("byte"),
  short: boxer("short"),
  char: boxer("char"),
  int: boxer("int"),
  long: boxer("long"),
  double: (value) => new Box("double", value),
};

export const NUMBER_ARRAYS = {
  byte: Int8Array,
  short: Int16Array,
  char: Uint16Array,
  int: Int32Array,
  long: BigInt64Array,
  double: Float64Array,
};

export const isArray = (value: unknown): value is JArray => Array.isArray(value) || ArrayBuffer.isView(value);

function doubleText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const isPlain = Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7;
  const [digits, exponent] = (isPlain ? String(value) : value.toExponential()).split("e");
  return (digits.includes(".") ? digits : `${digits}.0`) + (isPlain ? "" : `E${Number(exponent)}`);
}

export function primitiveText(kind: PrimitiveName, value: Primitive): string {
  if (kind === "char") return String.fromCharCode(value as number);
  return kind === "double" ? doubleText(value as number) : String(value);
}

/** Only `char` and `double` print otherwise than JavaScript's values do. */
export function elementText(array: JArray, element: unknown): string {
  if (array instanceof Uint16Array) return primitiveText("char", element as number);
  return array instanceof Float64Array ? doubleText(element as number) : text(element);
}

export const charsText = (chars: Uint16Array): string => chars.reduce((sum, char) => sum + String.fromCharCode(char), "");

/** `String.valueOf` */
export function text(value: unknown): string {
  if (value instanceof JObject || typeof value !== "object" || value === null) return String(value);
  const name = value instanceof Uint16Array ? "[C" : value instanceof Int32Array ? "[I" : isArray(value) ? "[Ljava.lang.Object;" : "Lambda";
  return `${name}@${identityHash(value).toString(16)}`;
}

/** `Objects.equals`, which also takes the primitives of arrays and streams. */
export const equals = (a: unknown, b: unknown): boolean => a === b || (a instanceof JObject && a.equals(b));

/** `Objects.hashCode`, likewise. */
export function hash(value: unknown): number {
  if (value instanceof JObject) return value.hashCode();
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (typeof value === "boolean") return value ? 1231 : 1237;
  return typeof value === "number" ? value | 0 : value === null ? 0 : identityHash(value as object);
}

export function hashAll(values: Iterable<unknown>, start = 1): number {
  let sum = start;
  for (const value of values) sum = (Math.imul(sum, 31) + hash(value)) | 0;
  return sum;
}
