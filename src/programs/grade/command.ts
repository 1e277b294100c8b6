import { Argument, type Command, InvalidArgumentError } from 'commander';
import { GAME_NAMES, type GameName } from '../../games/list.js';
import { SetupError } from '../../setup-error.js';
import { addExerciseOptions, chosenExercise, EXIT_CODES, readSeconds } from '../command-line.js';
import { printable } from '../report.js';
import { RUN_LIMITS } from '../sandbox/limits.js';
import type { GradeOptions } from './grade.js';

const MAX_POINTS = 10_000;

export function addGradeCommand(program: Command): void {
  const grade = program
    .command('grade')
    .description('check a class’s C or C++ submissions, and write their marks')
    .addArgument(new Argument('<game>', 'the game').choices(GAME_NAMES))
    .argument('<submissions>', 'a zip or a folder, such as Canvas’s download')
    .option('--gradebook <file>', 'the gradebook’s export, from which import.csv is made')
    .option('--column <name>', 'the assignment in that gradebook')
    .option('--points <points>', 'what the assignment is worth, if no gradebook says', readPoints)
    .option('--out <folder>', 'a new or empty folder for the results', 'graded')
    .option('--timeout <seconds>', 'how long one run of a program may take', readSeconds, RUN_LIMITS.seconds)
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES.notRun));

  addExerciseOptions(grade).action(async (game: GameName, submissions: string, options: GradeOptions) => {
    const exercise = chosenExercise(game, grade);
    const { gradeClass } = await import('./grade.js');
    try {
      process.stdout.write(printable(await gradeClass(exercise, submissions, options)));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      process.stderr.write(`${printable(error.message)}\n`);
      process.exitCode = EXIT_CODES.notRun;
    }
  });
}

function readPoints(text: string): number {
  const points = Number(text.replace(',', '.'));
  // 1,000 could be one or a thousand.
  if (/^\d+([.,]\d{1,2})?$/.test(text) && points > 0 && points <= MAX_POINTS) return points;
  throw new InvalidArgumentError(`Give a number above 0 and up to ${MAX_POINTS}, such as 10 or 7.5.`);
}
