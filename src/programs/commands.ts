// The commands `exercise`, `play`, `check` and `judge`. Each loads its own parts, so that the others start quickly.
import { randomInt } from 'node:crypto';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { ALL_LEVELS } from '../games/game.js';
import { samePoint } from '../games/hunt/rules.js';
import { describePoint } from '../games/hunt/text.js';
import { type Level, type Point, seededRandom } from '../games/index.js';
import { readCell, readWholeNumber } from '../games/input.js';
import { GAME_NAMES, type GameName, games, hasLevel } from '../games/list.js';
import { addExerciseOptions, chosenExercise, EXIT_CODES, invocation, readSeconds } from './command-line.js';
import { type Exercise, optionsOf } from './exercise.js';
import { openConsole } from './play/console.js';
import type { Setup } from './play/dialogue.js';
import { dealHunt } from './play/hunt.js';
import { play } from './play/index.js';
import type { LoadSandbox, RunOptions } from './terminal.js';

interface HandoutOptions {
  readonly player: boolean;
  readonly canCompile: boolean;
}

interface PlayOptions extends Pick<Setup, 'reveal' | 'treasure'> {
  readonly level?: Level;
  readonly seed?: string;
  readonly cin: boolean;
}

interface JudgeOptions extends RunOptions {
  readonly level: Level;
  readonly games: number;
  readonly seed?: string;
}

const MAX_GAMES = 10_000;

/** Without `loadSandbox`, as in the lab file, a program can be given only as a command. */
export function addProgramCommands(program: Command, loadSandbox?: LoadSandbox): void {
  addExerciseOptions(gameCommand(program, 'exercise'))
    .description('print an exercise’s handout, in Markdown')
    .option('--player', 'print how to write a player for judge instead', false)
    .exitOverride(exitAsNotRun)
    .action((game: GameName, { player }: { player: boolean }, command: Command) =>
      printHandout(chosenExercise(game, command), { player, canCompile: Boolean(loadSandbox) }, command),
    );

  addExerciseOptions(gameCommand(program, 'play'))
    .description('play a game in the terminal')
    .addOption(new Option('--level <level>', 'a generated puzzle in place of the classic game').choices(ALL_LEVELS))
    .option('--seed <seed>', 'the same seed deals the same puzzle')
    .option('--treasure <x,y>', 'hide the hunt’s treasure here', readPoint)
    .option('--reveal', 'print where the hunt’s treasure is', false)
    .option('--cin', 'read and print as a C++ program does', false)
    .action(playInTerminal);

  const source = loadSandbox ? ', or its C or C++ source files' : '';
  addExerciseOptions(runningCommand(program, 'check', source))
    .description('check that your program does what the exercise asks')
    .action(async (game: GameName, words: string[], options: RunOptions, command: Command) => {
      const exercise = chosenExercise(game, command);
      return (await import('./terminal.js')).examine({ exercise }, words, options, loadSandbox);
    });

  runningCommand(program, 'judge', source && `${source}, or a folder or zip of a class’s players`)
    .description('let your program play, and score it against par')
    .addOption(new Option('--level <level>', 'how hard the puzzles are').choices(ALL_LEVELS).default('medium'))
    .option('--games <count>', 'how many games to play', readGames, 100)
    .option('--seed <seed>', 'the same seed deals the same puzzles')
    .action(async (game: GameName, words: string[], options: JudgeOptions, command: Command) => {
      const { level, seed = String(randomInt(1_000_000)) } = options;
      requireLevel(game, level, command);
      const match = { game, level, games: options.games, seed };
      return (await import('./terminal.js')).examine({ match }, words, options, loadSandbox);
    });
}

function gameCommand(program: Command, name: string): Command {
  return program.command(name).addArgument(new Argument('<game>', 'the game').choices(GAME_NAMES));
}

/** What `check` and `judge` share. */
function runningCommand(program: Command, name: string, orElse: string): Command {
  return gameCommand(program, name)
    .usage('<game> [options] -- <command...>')
    .argument('<command...>', `what starts your program, such as ./commute or python3 commute.py${orElse}`)
    .option('--timeout <seconds>', 'how long one run of the program may take (default: 5 for a command)', readSeconds)
    .option('--json', 'print Gradescope’s results.json', false)
    .exitOverride(exitAsNotRun);
}

/** Commander's own code for a wrong command line is 1, which here means that a program fell short. */
function exitAsNotRun({ exitCode }: { exitCode: number }): never {
  process.exit(exitCode && EXIT_CODES.notRun);
}

async function printHandout(
  exercise: Exercise,
  { player, canCompile }: HandoutOptions,
  command: Command,
): Promise<void> {
  if (player && isCustom(exercise))
    command.error('error: the judge deals its own puzzles, so --player takes no other option');
  const { handout, howToCheck } = await import('./handout.js');
  const { playerHandout } = await import('./player-handout.js');
  const sections = player
    ? [playerHandout(exercise.game, invocation())]
    : [await handout(exercise), howToCheck(exercise, invocation(), canCompile)];
  process.stdout.write(`${sections.join('\n\n')}\n`);
}

function playInTerminal(game: GameName, options: PlayOptions, command: Command): Promise<void> {
  const { level = 'classic', seed, cin } = options;
  const exercise = chosenExercise(game, command);
  requireLevel(game, level, command);
  if (level !== 'classic' && isCustom(exercise))
    command.error('error: a level deals its own puzzle, so leave out either --level or the exercise’s options');
  const random = seed === undefined ? (limit: number): number => randomInt(limit) : seededRandom(seed);
  const setup = { ...options, level, random };
  const problem = whyNotTreasure(exercise, setup);
  if (problem) command.error(`error: ${problem}`);
  const console = openConsole(process.stdin, process.stdout, cin);
  return play(console, exercise, setup).finally(console.close);
}

function isCustom(exercise: Exercise): boolean {
  return Object.keys(optionsOf(exercise)).length > 0;
}

function requireLevel(game: GameName, level: Level, command: Command): void {
  if (!hasLevel(game, level))
    command.error(`error: ${game} has no level ${level}, only ${games[game].levels.join(', ')}`);
}

function whyNotTreasure(exercise: Exercise, setup: Setup): string | undefined {
  const { treasure } = setup;
  if (!treasure) return undefined;
  if (exercise.game !== 'hunt') return 'only hunt takes --treasure';
  const { size, start } = dealHunt(exercise, { ...setup, random: seededRandom(0) }).field;
  if (samePoint(treasure, start)) return `the treasure cannot be on the start, ${describePoint(start)}`;
  const isOnField = [treasure.x, treasure.y].every((value) => value >= 1 && value <= size);
  return isOnField ? undefined : `the treasure’s x and y must be from 1 to ${size}`;
}

function readGames(text: string): number {
  const count = readWholeNumber(text) ?? 0;
  if (count >= 1 && count <= MAX_GAMES) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_GAMES}.`);
}

function readPoint(text: string): Point {
  const pair = readCell(text);
  if (pair.ok) return { x: pair.value.row, y: pair.value.column };
  throw new InvalidArgumentError('Give x and y with no space between them, such as 23,27.');
}
