import type { Draft } from './draft.js';

export const gradebookSentences = {} as const satisfies Draft;
