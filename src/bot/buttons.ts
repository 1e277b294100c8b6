import { explainButtons } from '../discord/buttons/explain.js';
import { hostButtons } from '../discord/buttons/host.js';
import { moveButtons } from '../discord/buttons/move.js';
import { raceButtons } from '../discord/buttons/race.js';
import { recordButtons } from '../discord/buttons/records.js';
import { roundButtons } from '../discord/buttons/rounds.js';
import { startButtons } from '../discord/buttons/start.js';
import type { Buttons } from '../discord/context.js';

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
