import type { Buttons } from '../context.js';
import { explainButtons } from './explain.js';
import { hostButtons } from './host.js';
import { moveButtons } from './move.js';
import { raceButtons } from './race.js';
import { recordButtons } from './records.js';
import { roundButtons } from './rounds.js';
import { startButtons } from './start.js';

/** What each control does. The compiler sees to it that none of `custom-id.ts` is left out. */
export const BUTTONS: Buttons = {
  ...moveButtons,
  ...explainButtons,
  ...startButtons,
  ...roundButtons,
  ...raceButtons,
  ...hostButtons,
  ...recordButtons,
};
