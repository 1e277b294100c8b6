import {
  describePoint,
  distanceSentence,
  explorerSentence,
  foundSentence,
  type HuntState,
  type HuntView,
  hunt,
  huntOverview,
} from '../../games/index.js';
import type { Console } from './console.js';
import { type Setup, scoreLine } from './dialogue.js';

const QUESTION = 'Please enter direction (n,s,e,w) and number of steps in that direction.\n';

export async function playHunt(console: Console, { level, random, reveal }: Setup): Promise<void> {
  const puzzle = hunt.deal(level, random);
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
    const next: HuntState | undefined = await console.ask(QUESTION, (line) => hunt.play(state, line));
    if (!next) return;
    state = next;
    show(hunt.view(state));
  }
  console.say(foundSentence(hunt.view(state)));
  if (level !== 'classic') console.say(scoreLine(par, state.moves.length, true));
}
