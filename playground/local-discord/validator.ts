import type { z } from 'zod';
import { invalidBody } from './errors.js';

const MAX_FAULTS = 1000;

interface ErrorTree {
  [key: string]: ErrorTree | { code: string; message: string }[];
}

/** Checks what the bot sends, and remembers what was wrong with it. */
export class Validator {
  readonly faults: string[] = [];

  constructor(readonly strict: boolean) {}

  record(fault: string): void {
    if (this.faults.length < MAX_FAULTS) this.faults.push(fault);
  }

  /** Unless strict, the body is taken on trust. The schemas given here therefore check and never transform. */
  check<Body>(schema: z.ZodType<Body>, body: unknown): Body {
    return this.strict ? parseBody(schema, body) : (body as Body);
  }
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const { issues } = result.error;
  const fault = issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`).join('; ');
  throw invalidBody(fault, errorTree(issues));
}

/** Discord's `errors` mirror the request's structure, with the complaints at the leaves. */
function errorTree(issues: readonly z.core.$ZodIssue[]): ErrorTree {
  const root: ErrorTree = {};
  for (const issue of issues) {
    let node = root;
    for (const key of issue.path.map(String)) {
      const known = node[key];
      const child = known === undefined || Array.isArray(known) ? {} : known;
      node[key] = child;
      node = child;
    }
    node._errors = [{ code: issue.code.toUpperCase(), message: issue.message }];
  }
  return root;
}
