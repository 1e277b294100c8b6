import { gradebookSentences } from './gradebook.js';
import { workersSentences } from './workers.js';

export const DRAFTS = { ...gradebookSentences, ...workersSentences } as const;
