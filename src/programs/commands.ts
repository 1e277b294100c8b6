import { randomInt } from 'node:crypto';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../games/game.js';
import { hunt, samePoint } from '../games/hunt/rules.js';
import { describePoint } from '../games/hunt/text.js';
import { type Level, type Point, seededRandom } from '../games/index.js';
import { readCell, readWholeNumber } from '../games/input.js';
import { GAME_NAMES, type GameName } from '../games/list.js';
import { chosenExercise, EXIT_CODES, readSeconds, showProgress } from './command-line.js';
import type { Match } from './judge.js';
import { openConsole } from './play/console.js';
import type { Setup } from './play/dialogue.js';
import { play } from './play/index.js';
import { formatJson, formatText, notRunReport, progressBar, type Report } from './report.js';
import { createRunner, type Runner, StartError } from './run.js';

type PlayOptions = Omit<Setup, 'level' | 'random'> & {
  readonly level?: Level;
  readonly seed?: string;
  readonly cin: boolean;
};
type RunOptions = { readonly timeout: number; readonly json: boolean };
type JudgeOptions = RunOptions & Omit<Match, 'seed'> & { readonly seed?: string };

const MAX_GAMES = 10_000;
const CHECKERS = {
  commute: async () => (await import('./check/commute.js')).checkCommute,
  hunt: async () => (await import('./check/hunt.js')).checkHunt,
  map: async () => (await import('./check/map.js')).checkMap,
};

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

function whyNotTreasure(game: string, level: Level, treasure: Point): string | undefined {
  const { size, start } = hunt.deal(level, seededRandom(0)).field;
  if (game !== 'hunt') return 'only hunt takes --treasure';
  if (samePoint(treasure, start)) return `the treasure cannot be on the start, ${describePoint(start)}`;
  const isOnField = [treasure.x, treasure.y].every((value) => value >= 1 && value <= size);
  return isOnField ? undefined : `the treasure’s x and y must be from 1 to ${size}`;
}

async function printReport(
  command: readonly string[],
  { timeout, json }: RunOptions,
  examine: (run: Runner) => Promise<Report>,
): Promise<void> {
  const { stdout, stderr } = process;
  try {
    const run = createRunner(command, timeout, (done, total) => json || showProgress(progressBar(done, total)));
    const report = await examine(run).finally(() => json || showProgress(''));
    stdout.write(json ? formatJson(report) : formatText(report, stdout.isTTY && stdout.hasColors()));
    process.exitCode = report.tests.every(({ status }) => status === 'passed')
      ? EXIT_CODES.passed
      : EXIT_CODES.fellShort;
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    if (json) stdout.write(formatJson(notRunReport('Starts', error.message)));
    else stderr.write(`${error.message}\n`);
    process.exitCode = EXIT_CODES.notRun;
  }
}

/** What `check` and `judge` share. */
function runningCommand(program: Command, name: string, games: readonly string[]): Command {
  return program
    .command(name)
    .usage('<game> [options] -- <command...>')
    .addArgument(new Argument('<game>', 'the game').choices(games))
    .argument('<command...>', 'what starts your program, such as ./a.out or python3 main.py')
    .option('--timeout <seconds>', 'how long one run of the program may take', readSeconds, 5)
    .option('--json', 'print Gradescope’s results.json', false)
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES.notRun));
}

export function addProgramCommands(program: Command): void {
  program
    .command('play')
    .description('play a game in the terminal')
    .addArgument(new Argument('<game>').choices(GAME_NAMES))
    .addOption(new Option('--level <level>', 'a generated puzzle in place of the classic game').choices(LEVELS))
    .option('--seed <seed>', 'the same seed deals the same puzzle')
    .option('--treasure <x,y>', 'hide the hunt’s treasure here', readPoint)
    .option('--reveal', 'print where the hunt’s treasure is', false)
    .option('--cin', 'read and print as a C++ program does', false)
    .action((game: GameName, { level = 'classic', seed, ...flags }: PlayOptions, command: Command) => {
      const problem = flags.treasure && whyNotTreasure(game, level, flags.treasure);
      if (problem) command.error(`error: ${problem}`);
      const random = seed === undefined ? (limit: number): number => randomInt(limit) : seededRandom(seed);
      const console = openConsole(process.stdin, process.stdout, flags.cin);
      return play(console, chosenExercise(game, command), { level, random, ...flags }).finally(console.close);
    });

  runningCommand(program, 'check', Object.keys(CHECKERS))
    .description('check that your program does what the exercise asks')
    .action(async (game: keyof typeof CHECKERS, command: string[], options: RunOptions) =>
      printReport(command, options, await CHECKERS[game]()),
    );

  runningCommand(program, 'judge', GAME_NAMES)
    .description('let your program play, and score it against par')
    .addOption(new Option('--level <level>', 'how hard the puzzles are').choices(LEVELS).default('medium'))
    .option('--games <count>', 'how many games to play', readGames, 100)
    .option('--seed <seed>', 'the same seed deals the same puzzles')
    .action(async (game: GameName, command: string[], options: JudgeOptions) => {
      const { judgeInBatches } = await import('./judge.js');
      const seed = options.seed ?? String(randomInt(1_000_000));
      return printReport(command, options, (run) => judgeInBatches(game, { ...options, game, seed }, run));
    });
}
