import type { Command } from '../src/discord/context.js';
import { type Definition, inOneLanguage } from '../src/discord/options.js';
import type { Translator } from '../src/languages/translator.js';
import * as commute from './commute.js';
import * as contest from './contest.js';
import * as daily from './daily.js';
import * as exercise from './exercise.js';
import * as help from './help.js';
import * as hunt from './hunt.js';
import * as leaderboard from './leaderboard.js';
import * as map from './map.js';
import * as play from './play.js';
import * as privacy from './privacy.js';
import * as race from './race.js';
import * as stats from './stats.js';

export const commands: readonly Command[] = [
  commute,
  hunt,
  map,
  race,
  daily,
  play,
  contest,
  exercise,
  stats,
  leaderboard,
  privacy,
  help,
];

/** What is registered with Discord. */
export function definitions(fixedLanguage: Translator | undefined): Definition[] {
  return commands.map(({ data }) => (fixedLanguage ? inOneLanguage(data, fixedLanguage) : data));
}
