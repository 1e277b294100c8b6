import type { Draft } from './draft.js';

export const workersSentences = {} as const satisfies Draft;
