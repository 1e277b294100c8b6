import type { Draft } from './draft.js';

export const gamesSentences = {} as const satisfies Draft;
