import type { Draft } from './draft.js';

export const contestsSentences = {} as const satisfies Draft;
