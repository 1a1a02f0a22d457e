// What is known at one place of a program, and what its whole translation shares.
import type { Node } from "./syntax.ts";
import { ClassInfo, type Constant, type Type, type TypeVariable } from "./types.ts";

/** A translated expression. */
export interface Value {
  /** JavaScript that can stand as an operand. */
  code: string;
  type: Type;
  constant?: Constant;
  /** For a String: code for its characters, where that spares making the object. */
  text?: string;
  /** Its type was inferred, and could be another where another is wanted. */
  isInferred?: boolean;
}

export interface Local {
  name: string;
  js: string;
  type: Type;
  frame: Frame;
  isFinal: boolean;
  constant?: Constant;
  /** `catch` declares a `caught` one, and `instanceof` a `pattern`. */
  origin?: "caught" | "pattern";
}

export class UserClass extends ClassInfo {
  /** Inside its body. */
  scope!: Scope;
  /** The class of which each instance holds an instance. */
  outer?: UserClass;
  members: Node[] = [];

  constructor(
    name: string,
    kind: ClassInfo["kind"],
    readonly node: Node,
    readonly js: string,
  ) {
    super(name, kind, false);
  }
}

/** One JavaScript function: a method, a lambda or an initialiser. */
export class Frame {
  readonly temporaries: string[] = [];
  /** The types of a lambda's results. */
  readonly results: Type[] = [];
  /** The line that a crash here has in Java: that of the latest statement, call or branch. */
  line = 0;

  constructor(
    readonly name: string,
    readonly kind: "method" | "lambda" | "constructor" | "initializer",
    readonly returns: Type,
  ) {}
}

/** Java's constructs nest in each other, so their translators reach each other through this. */
interface Translators {
  expression(node: Node, scope: Scope, target?: Type): Value;
  statement(node: Node, scope: Scope): string;
  /** Declares a class inside a method, and gives its definition. `parent` is an anonymous one's. */
  localClass(node: Node, scope: Scope, parent?: Type): [UserClass, string];
}

export class Program {
  readonly staticImports: { from: ClassInfo; name: string }[] = [];
  /** What the code refers to, each with its name there. */
  readonly imports = new Map<unknown, string>();
  /** Helper functions that the code needs, by name. */
  readonly helpers = new Map<string, string>();
  /** For flow analysis: what each name stands for, and in which frame; constant conditions; what lambdas return. */
  readonly uses = new Map<Node, { local: Local; frame: Frame }>();
  readonly truths = new Map<Node, boolean>();
  readonly lambdaResults = new Map<Node, Type>();
  readonly assignedFields = new Set<unknown>();
  #names = 0;

  constructor(
    readonly translators: Translators,
    /** Whether the code reports each step. See tracing.ts. */
    readonly isTraced: boolean,
  ) {}

  /** No name of the learner's appears in the JavaScript. */
  newName(prefix: string): string {
    return prefix + this.#names++;
  }
}

export class Scope {
  readonly locals = new Map<string, Local>();
  readonly types = new Map<string, ClassInfo | TypeVariable>();
  /** Set where a class's body begins. */
  owner?: UserClass;
  /** Set where a static member begins: no instance of the classes around it is at hand. */
  isStatic = false;
  frame: Frame;
  /** The checked exceptions that may be thrown here. */
  handled: Type[];
  /** In a switch expression: translates what it yields. */
  yields?: (value: Node, scope: Scope) => string;

  constructor(
    readonly program: Program,
    readonly parent?: Scope,
  ) {
    this.frame = parent?.frame as Frame;
    this.handled = parent?.handled ?? [];
    this.yields = parent?.yields;
  }

  inner(changes: Partial<Pick<Scope, "owner" | "isStatic" | "frame" | "handled" | "yields">> = {}): Scope {
    return Object.assign(new Scope(this.program, this), changes);
  }

  /** This scope and those around it, each with whether a static member lies between. */
  *outwards(isStatic = false): Generator<[Scope, boolean]> {
    yield [this, isStatic];
    if (this.parent) yield* this.parent.outwards(isStatic || this.isStatic);
  }

  get enclosingClass(): UserClass {
    return this.owner ?? (this.parent as Scope).enclosingClass;
  }

  expression(node: Node, target?: Type): Value {
    return this.program.translators.expression(node, this, target);
  }

  statement(node: Node): string {
    return this.program.translators.statement(this.begin(node), this);
  }

  /** Makes the node's line the current one. */
  begin(node: Node): Node {
    this.frame.line = node.line;
    return node;
  }

  /** The name by which the code refers to a value of the runtime's. */
  use(value: unknown): string {
    const { imports } = this.program;
    if (!imports.has(value)) imports.set(value, `k${imports.size}`);
    return imports.get(value) as string;
  }

  call(helper: unknown, ...args: (string | number)[]): string {
    return `${this.use(helper)}(${args.join(", ")})`;
  }

  temporary(): string {
    const name = this.program.newName("t");
    this.frame.temporaries.push(name);
    return name;
  }

  declare(name: Node, type: Type, details: Partial<Local> = {}): Local {
    for (const [scope] of this.outwards()) {
      if (scope.owner) break;
      const other = scope.locals.get(name.text);
      if (other && other.origin !== "pattern" && name.text !== "_") name.error(`variable ${name.text} is already defined`);
    }
    const local = { name: name.text, js: this.program.newName("v"), type, frame: this.frame, isFinal: false, ...details };
    this.locals.set(local.name, local);
    this.program.uses.set(name, { local, frame: this.frame });
    return local;
  }
}

/** The variable that holds `this` in a class's methods, and in the lambdas and classes within them. */
export const selfOf = (owner: UserClass): string => `self${owner.js}`;
