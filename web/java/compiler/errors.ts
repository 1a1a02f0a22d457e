// Why a program is not run.

/** It has a line of the learner's. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** javac would reject it too. The message is in javac's words. */
export class CompileError extends Refusal {}

/** An error of types. It is only as sure as the types are, so inference turns it into a decline. */
export class Mismatch extends CompileError {}

/** It may well be right, but cannot be run exactly here. The message names what is lacking. */
export class Declined extends Refusal {}
