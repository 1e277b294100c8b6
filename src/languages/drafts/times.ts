import type { Draft } from './draft.js';

export const timesSentences = {} as const satisfies Draft;
