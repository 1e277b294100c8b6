import type { Draft } from './draft.js';

export const playSentences = {} as const satisfies Draft;
