import type { Exercise } from '../exercise.js';
import { playCommute } from './commute.js';
import type { Console } from './console.js';
import type { Setup } from './dialogue.js';
import { playHunt } from './hunt.js';
import { playMap } from './map.js';

/** Plays one game, to its end or to the end of the input. */
export function play(console: Console, exercise: Exercise, setup: Setup): Promise<void> {
  switch (exercise.game) {
    case 'commute':
      return playCommute(console, exercise, setup);
    case 'hunt':
      return playHunt(console, exercise, setup);
    case 'map':
      return playMap(console, setup);
  }
}

/** What a terminal shows when these lines are typed. */
export async function transcript(exercise: Exercise, setup: Setup, input: readonly string[]): Promise<string> {
  const lines: string[] = [];
  const untyped = [...input];
  const console: Console = {
    say: (...sentences) => void lines.push(...sentences),
    async ask(question, read) {
      for (let line = untyped.shift(); line !== undefined; line = untyped.shift()) {
        lines.push(question + line);
        const answer = read(line);
        if (answer.ok) return answer.value;
        lines.push(answer.message);
      }
      return undefined;
    },
    close: () => {},
  };
  await play(console, exercise, setup);
  return lines.join('\n');
}
