/** A fault that the operator can mend. Its message is one sentence that names the fix, shown with no stack. */
export class SetupError extends Error {}

/** What went wrong, in the words of the innermost error. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message;
}
