import type { z } from 'zod';

/** A WebSocket frame's JSON, or nothing if it is no JSON or has another shape. */
export function readFrame<Frame>(schema: z.ZodType<Frame>, source: string): Frame | undefined {
  try {
    return schema.parse(JSON.parse(source));
  } catch {
    return undefined;
  }
}
