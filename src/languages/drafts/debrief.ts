import type { Draft } from './draft.js';

export const debriefSentences = {} as const satisfies Draft;
