import { contestButtons } from '../contests/buttons.js';
import { debriefButtons } from '../contests/debrief-pages.js';
import { dailyButtons } from '../daily/buttons.js';
import type { Buttons } from '../discord/context.js';
import { exerciseButtons } from '../exercises/buttons.js';
import { gradebookButtons } from '../gradebook/buttons.js';
import { playButtons } from '../play/buttons.js';
import { explanationButtons } from '../play/explanation-buttons.js';
import { startButtons } from '../play/start-buttons.js';
import { raceButtons } from '../races/buttons.js';
import { recordButtons } from '../records/buttons.js';

/** What each component does. The compiler sees to it that none of `custom-id.ts` is left out. */
export const BUTTONS: Buttons = {
  ...playButtons,
  ...explanationButtons,
  ...startButtons,
  ...contestButtons,
  ...debriefButtons,
  ...gradebookButtons,
  ...raceButtons,
  ...dailyButtons,
  ...recordButtons,
  ...exerciseButtons,
};
