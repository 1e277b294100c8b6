import { z } from 'zod';

/** A fault that the operator can fix. Its message is one sentence that names the fix, shown with no stack. */
export class SetupError extends Error {}

/** Fits an error, and also the plain object that one becomes on its way out of a thread. */
const errorSchema = z.object({
  message: z.string().catch(''),
  code: z.union([z.string(), z.number()]).optional().catch(undefined),
  status: z.number().optional().catch(undefined),
  cause: z.unknown().optional(),
});

/** What went wrong, in the words of the innermost error. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return reasonOf(error.errors[0]);
  const { data } = errorSchema.safeParse(error);
  if (!data) return String(error);
  const { message, code, status, cause } = data;
  if (cause) return reasonOf(cause);
  // discord.js's words for an answer that has none of its own.
  if (status && ['', 'No Description', 'Unknown Error'].includes(message)) return `HTTP status ${status}`;
  return message || String(code ?? 'no reason was given');
}
