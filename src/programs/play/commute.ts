import { RIDE_NAMES } from '../../games/commute/rules.js';
import { commuteEnding, milesSentence } from '../../games/commute/text.js';
import { type CommuteState, commute } from '../../games/index.js';
import { type CommuteExercise, startCommute } from '../exercise.js';
import type { Console } from './console.js';
import { type Setup, scoreLine } from './dialogue.js';

const QUESTION = 'How do you wish to travel? (1 bus, 2 subway, 3 jetpack) ';

export async function playCommute(
  console: Console,
  exercise: CommuteExercise,
  { level, random }: Setup,
): Promise<void> {
  const puzzle = level === 'classic' ? startCommute(exercise).puzzle : commute.deal(level, random);
  if (level !== 'classic') {
    const rides = puzzle.speeds.map((miles, index) => `${RIDE_NAMES[index]}: ${miles} miles.`);
    console.say(`${rides.join(' ')} You have ${puzzle.turns} turns. Par: ${puzzle.par}`);
  }
  let state = commute.start(puzzle);
  console.say(milesSentence(state));
  while (commute.outcome(state) === 'playing') {
    const next: CommuteState | undefined = await console.ask(QUESTION, (line) => commute.play(state, line));
    if (!next) return;
    state = next;
    console.say(milesSentence(state));
  }
  console.say(...commuteEnding(state));
  if (level !== 'classic') console.say(scoreLine(puzzle.par, state.moves.length, commute.outcome(state) === 'won'));
}
