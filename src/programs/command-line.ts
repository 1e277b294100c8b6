// What the commands for exercises share.
import { extname, relative, sep } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { GameName } from '../games/list.js';
import { type Exercise, readExercise } from './exercise.js';

export const EXIT_CODES = { passed: 0, fellShort: 1, notRun: 2 };

const MAX_SECONDS = 3600;

export function addExerciseOptions(command: Command): Command {
  return command
    .option('--distance <miles>', 'commute: how far campus is, in place of 14')
    .option('--speeds <bus,subway,jetpack>', 'commute: the miles of each ride, in place of 2,5,10')
    .option('--turns <count>', 'commute: how many turns there are, in place of 4')
    .option('--one-step', 'hunt: a move is n, s, e or w alone')
    .option('--start <x,y>', 'hunt: where the explorer starts, in place of 15,15');
}

/** The exercise that a command's options name. If they name none, it says why and exits. */
export function chosenExercise(game: GameName, command: Command): Exercise {
  const exercise = readExercise(game, command.opts());
  return exercise.ok ? exercise.value : command.error(`error: ${exercise.message}`, { exitCode: EXIT_CODES.notRun });
}

/** How the user started Wayfinder, such as `npx wayfinder` or `node wayfinder-lab.mjs`. */
export function invocation(): string {
  const script = process.argv[1] ?? '';
  if (process.env.npm_command === 'exec') return 'npx wayfinder';
  // An installed command is a link with no extension or, on Windows, a batch file that names the package's script.
  if (!extname(script) || script.includes(`${sep}node_modules${sep}`)) return 'wayfinder';
  const path = relative('.', script).replaceAll(sep, '/');
  return /[^\w./:-]/.test(path) ? `node "${path}"` : `node ${path}`;
}

export function readSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds above 0, and at most ${MAX_SECONDS}.`);
}

export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
