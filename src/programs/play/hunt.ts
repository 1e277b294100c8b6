import { refuse } from '../../games/game.js';
import { type HuntPuzzle, samePoint } from '../../games/hunt/rules.js';
import { describePoint, distanceSentence, explorerSentence } from '../../games/hunt/text.js';
import { foundSentence, type HuntState, type HuntView, hunt, huntOverview, type Result } from '../../games/index.js';
import { readShift, readWholeNumber, tidy } from '../../games/input.js';
import { EXITING } from '../../games/map/text.js';
import type { HuntExercise } from '../exercise.js';
import type { Console } from './console.js';
import { type Setup, scoreLine } from './dialogue.js';

const QUESTION = 'Please enter direction (n,s,e,w) and number of steps in that direction.\n';
const ONE_STEP_QUESTION = 'Please enter direction (n,s,e,w).\n';
const ONE_STEP_ONLY = refuse('unreadable', 'one-step', 'A move is one step: type n, s, e or w alone.');
const ABOUT_CIN = 'To give the direction and the steps on separate lines, as cin takes them, add --cin.';

const stays = (answer: string): boolean => !/^(?:x|q|quit|exit)$/.test(tidy(answer));

function readMove(state: HuntState, answer: string, oneStep: boolean): Result<HuntState | 'left'> {
  if (!stays(answer)) return { ok: true, value: 'left' };
  const shift = readShift(answer);
  if (oneStep && !(shift.ok && shift.value.steps === 1)) return ONE_STEP_ONLY;
  const next = hunt.play(state, answer);
  return next.ok || readWholeNumber(answer) === undefined
    ? next
    : { ...next, message: `${next.message}\n${ABOUT_CIN}` };
}

export function dealHunt({ start }: HuntExercise, { level, random, treasure }: Setup): HuntPuzzle {
  for (;;) {
    const dealt = hunt.deal(level, random);
    const field = level === 'classic' ? { ...dealt.field, start } : dealt.field;
    if (treasure) return { field, treasure };
    if (!samePoint(dealt.treasure, field.start)) return { ...dealt, field };
  }
}

export async function playHunt(console: Console, exercise: HuntExercise, setup: Setup): Promise<void> {
  const { oneStep } = exercise;
  const { level, reveal } = setup;
  const puzzle = dealHunt(exercise, setup);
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
    const next = await console.ask(
      oneStep ? ONE_STEP_QUESTION : QUESTION,
      (answer) => readMove(state, answer, oneStep),
      (word) => !oneStep && stays(word),
    );
    if (!next) return;
    if (next === 'left') return console.say(EXITING);
    state = next;
    show(hunt.view(state));
  }
  console.say(foundSentence(hunt.view(state)));
  if (level !== 'classic') console.say(scoreLine(par, state.moves.length, true));
}
