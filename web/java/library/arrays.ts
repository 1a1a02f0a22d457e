// java.util.Arrays
import { type Comparator, ordering } from "../runtime/collection.ts";
import { newArray, nonNull, raise } from "../runtime/exceptions.ts";
import { JList } from "../runtime/lists.ts";
import { elementText, equals, hashAll, isArray, type JArray, type Lambda } from "../runtime/objects.ts";
import type { Specification } from "./specification.ts";
import { Stream } from "./streams.ts";

const NUMBERS = "$ in byte short char int long double:";
const PRIMITIVES = "$ in boolean byte short char int long double:";

function checkRange(array: unknown[], start: number, end: number): void {
  if (start > end) raise("IllegalArgumentException", `fromIndex(${start}) > toIndex(${end})`);
  if (start < 0 || end > array.length) raise("ArrayIndexOutOfBoundsException", `Array index out of range: ${start < 0 ? start : end}`);
}

function sort(array: unknown[], start = 0, end = array.length, comparator: Comparator = null): void {
  checkRange(array, start, end);
  array
    .slice(start, end)
    .sort(ordering(comparator))
    .forEach((item, index) => (array[start + index] = item));
}

/** `blank` fills an array that is not typed, past the end of the original. */
function copier(blank: false | null) {
  return (array: unknown[], start: number, end: number): JArray => {
    if (start > end) raise("IllegalArgumentException", `${start} > ${end}`);
    if (start < 0 || start > array.length) raise("ArrayIndexOutOfBoundsException");
    const copy = Array.isArray(array)
      ? newArray(null, [end - start])
      : new ((array as Int32Array).constructor as Int32ArrayConstructor)(end - start);
    if (Array.isArray(copy)) copy.fill(blank);
    array.slice(start, end).forEach((item, index) => ((copy as unknown[])[index] = item));
    return copy;
  };
}

const copyOf = (blank: false | null) => (array: unknown[], length: number) =>
  length < 0 ? raise("NegativeArraySizeException", String(length)) : copier(blank)(array, 0, length);

function arrayText(array: JArray | null, isDeep: boolean): string {
  if (!array) return "null";
  return `[${Array.from(array as unknown[], (item) => (isDeep && isArray(item) ? arrayText(item, true) : elementText(array, item))).join(", ")}]`;
}

function areEqual(a: unknown, b: unknown, depth: number): boolean {
  if (depth === 0 || !isArray(a) || !isArray(b)) return equals(a, b);
  return a.length === b.length && (a as unknown[]).every((item, index) => areEqual(item, b[index], depth - 1));
}

export function binarySearch(items: unknown[], key: unknown): number {
  let [low, high] = [0, items.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const order = ordering()(items[middle], key);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}

export const ARRAYS: Specification = {
  "abstract java.util.Arrays": {
    "static <T> List<T> asList(T...)": (items: unknown[]) => new JList("Arrays$ArrayList", nonNull(items)),
    [`${PRIMITIVES} static void fill($[], $); static void fill(Object[], Object)`]: (array: unknown[], value: unknown) => array.fill(value),
    [`${PRIMITIVES} static void fill($[], int, int, $); static void fill(Object[], int, int, Object)`]: (
      array: unknown[],
      start: number,
      end: number,
      value: unknown,
    ) => (checkRange(array, start, end), array.fill(value, start, end)),
    "static void setAll(int[], IntUnaryOperator); static <T> void setAll(T[], IntFunction<T>)": (array: unknown[], make: Lambda) =>
      array.forEach((_, index) => (array[index] = make.run(index))),
    [`${NUMBERS} static void sort($[]); static void sort($[], int, int); static void sort(Object[]); static <T> void sort(T[], int, int, Comparator<T>)`]:
      sort,
    "static <T> void sort(T[], Comparator<T>)": (array: unknown[], comparator: Comparator) => sort(array, 0, array.length, comparator),
    [`${NUMBERS} static int binarySearch($[], $)`]: binarySearch,
    [`${PRIMITIVES} static $[] copyOf($[], int)`]: copyOf(false),
    "static <T> T[] copyOf(T[], int)": copyOf(null),
    [`${PRIMITIVES} static $[] copyOfRange($[], int, int)`]: copier(false),
    "static <T> T[] copyOfRange(T[], int, int)": copier(null),
    [`${PRIMITIVES} static boolean equals($[], $[]); static boolean equals(Object[], Object[])`]: (a: unknown, b: unknown) =>
      areEqual(a, b, 1),
    "static boolean deepEquals(Object[], Object[])": (a: unknown, b: unknown) => areEqual(a, b, Infinity),
    "$ in boolean byte short char int long Object: static int hashCode($[])": (array: unknown[] | null) => (array ? hashAll(array) : 0),
    [`${PRIMITIVES} static string toString($[]); static string toString(Object[])`]: (array: JArray) => arrayText(array, false),
    "static string deepToString(Object[])": (array: JArray) => arrayText(array, true),
    "static IntStream stream(int[]); static LongStream stream(long[]); static <T> Stream<T> stream(T[])": (array: unknown[]) =>
      new Stream(nonNull(array)),
    "static IntStream stream(int[], int, int); static <T> Stream<T> stream(T[], int, int)": (
      array: unknown[],
      start: number,
      end: number,
    ) => (checkRange(array, start, end), new Stream(array.slice(start, end))),
  },
};
