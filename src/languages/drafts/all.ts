import { contestsSentences } from './contests.js';
import { debriefSentences } from './debrief.js';
import { gamesSentences } from './games.js';
import { gradebookSentences } from './gradebook.js';
import { playSentences } from './play.js';
import { timesSentences } from './times.js';
import { workersSentences } from './workers.js';

export const DRAFTS = {
  ...gamesSentences,
  ...timesSentences,
  ...workersSentences,
  ...gradebookSentences,
  ...contestsSentences,
  ...debriefSentences,
  ...playSentences,
} as const;
