import { describePoint, distanceSentence, explorerSentence } from '../../games/hunt/text.js';
import { foundSentence, type HuntState, type HuntView, hunt, huntOverview, type Result } from '../../games/index.js';
import { readWholeNumber, tidy } from '../../games/input.js';
import { EXITING } from '../../games/map/text.js';
import type { Console } from './console.js';
import { type Setup, scoreLine } from './dialogue.js';

const QUESTION = 'Please enter direction (n,s,e,w) and number of steps in that direction.\n';
const ABOUT_CIN = 'To give the direction and the steps on separate lines, as cin takes them, add --cin.';

const stays = (answer: string): boolean => !/^(?:x|q|quit|exit)$/.test(tidy(answer));

function readMove(state: HuntState, answer: string): Result<HuntState | 'left'> {
  if (!stays(answer)) return { ok: true, value: 'left' };
  const next = hunt.play(state, answer);
  return next.ok || readWholeNumber(answer) === undefined
    ? next
    : { ...next, message: `${next.message}\n${ABOUT_CIN}` };
}

export async function playHunt(console: Console, { level, random, reveal, treasure }: Setup): Promise<void> {
  const puzzle = { ...hunt.deal(level, random), ...(treasure && { treasure }) };
  const { size, par } = puzzle.field;
  const show = (view: HuntView): void => {
    const distance = distanceSentence(view);
    if (level === 'easy') console.say(huntOverview(view));
    if (distance) console.say(distance);
    console.say(explorerSentence(view));
  };

  if (level !== 'classic') console.say(`The field runs from 1 to ${size} each way. Par: ${par}`);
  if (puzzle.field.decimals === 0) console.say('Distances are rounded to whole numbers.');
  if (reveal) console.say(`Treasure: ${describePoint(puzzle.treasure)}`);
  let state = hunt.start(puzzle);
  show(hunt.view(state));
  while (hunt.outcome(state) === 'playing') {
    const next = await console.ask(QUESTION, (answer) => readMove(state, answer), stays);
    if (!next) return;
    if (next === 'left') return console.say(EXITING);
    state = next;
    show(hunt.view(state));
  }
  console.say(foundSentence(hunt.view(state)));
  if (level !== 'classic') console.say(scoreLine(par, state.moves.length, true));
}
