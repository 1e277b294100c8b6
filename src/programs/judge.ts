import { type BadMove, counted, type Level, pointsFor } from '../games/game.js';
import { describeDistance, describePoint } from '../games/hunt/text.js';
import { type GameName, games, type State } from '../games/list.js';
import { drawMap } from '../games/map/text.js';
import { seededRandom } from '../games/random.js';
import { range } from '../games/range.js';
import { type Audience, abridge, clip, errorLines, labelled, type Report } from './report.js';
import { GAVE_UP, inBatches, type Job, type Run, type Runner } from './run.js';
import type { Runner as AnyRunner } from './runner.js';

export interface Match {
  readonly game: GameName;
  readonly level: Level;
  readonly games: number;
  readonly seed: string;
}

interface Played {
  readonly number: number;
  readonly puzzle: readonly string[];
  readonly secret: readonly string[];
  /** Each move with its answer. */
  readonly turns: readonly string[];
  readonly par: number;
  readonly points: number;
  /** Why the game was lost. Nothing if it was won. */
  readonly loss: readonly string[] | undefined;
  /** Standard error, unless `loss` already has it. */
  readonly errors: string;
}

const MAX_MOVES = 1000;
const FLUSH =
  'If it printed a move, it forgot to flush: use std::endl in C++, fflush(stdout) in C, or flush=True in Python.\n' +
  'Otherwise it is stuck in a loop, is too slow, or waits for a line that the judge does not send.';

function puzzleLines(state: State): string[] {
  switch (state.game) {
    case 'commute':
      return [[state.puzzle.distance, ...state.puzzle.speeds, state.puzzle.turns].join(' ')];
    case 'hunt':
      return [`${state.puzzle.field.size} ${state.explorer.x} ${state.explorer.y}`];
    case 'map':
      return [String(state.size), ...(drawMap(state).match(/[-#XF].*/g) ?? [])];
  }
}

function answerLine(state: State): string {
  switch (state.game) {
    case 'commute':
      return String(state.milesLeft);
    case 'hunt':
      return games.hunt.outcome(state) === 'won' ? '0' : describeDistance(state.clues.at(-1)!, state.puzzle.field);
    case 'map':
      return `${state.marker?.row} ${state.marker?.column}`;
  }
}

function whyRefused(name: GameName, { code, message }: BadMove): string[] {
  const why = name === 'commute' ? 'A move is 1, 2 or 3.' : message;
  const hint = code === 'unreadable' ? ['Print only moves. Anything else belongs on standard error.'] : [];
  return ['Your program printed a move that was refused.', why, ...hint];
}

function whyLost(state: State): string[] | undefined {
  if (state.game === 'commute' && games.commute.outcome(state) === 'lost')
    return [state.milesLeft < 0 ? 'Your program went past campus.' : 'Your program ran out of turns.'];
  const isTooLong = state.moves.length >= MAX_MOVES && games[state.game].outcome(state) !== 'won';
  return isTooLong ? [`Your program had not won after ${MAX_MOVES} moves.`] : undefined;
}

function whyUnfinished({ failure, output, errors }: Run): string[] {
  const unended = /[^\n]+$/.exec(output.slice(-100))?.[0];
  const hint = unended ? `It printed "${unended}" with no newline. End each move with one, and flush.` : FLUSH;
  const cause = failure?.message ?? 'Your program ended before the game did.';
  return [cause, ...(failure?.kind === 'timeout' ? [hint] : []), ...errorLines(errors)];
}

function gameJob(name: GameName, { level, seed }: Match, number: number): Job<Played> {
  const game = games[name];
  let state = game.start(game.deal(level, seededRandom(`${seed}/${number}`)));
  const puzzle = puzzleLines(state);
  const turns: string[] = [];
  let loss: string[] | undefined;
  const hasWon = (): boolean => game.outcome(state) === 'won';
  return {
    input: `${puzzle.join('\n')}\n`,
    reply(line) {
      const next = game.play(state, line);
      const answer = next.ok ? answerLine(next.value) : 'refused';
      turns.push(`${clip(line.trim()).padEnd(4)} → ${answer}`);
      if (next.ok) state = next.value;
      loss = next.ok ? whyLost(state) : whyRefused(name, next);
      return { text: next.ok ? `${answer}\n` : '', isLast: hasWon() || loss !== undefined };
    },
    finish(run) {
      const par = game.par(state.puzzle) ?? 0;
      const secret = state.game === 'hunt' ? [describePoint(state.puzzle.treasure)] : [];
      const played = { number, puzzle, secret, turns, par, points: 0, loss, errors: run.errors };
      if (hasWon()) return { ...played, points: pointsFor(par, turns.length) };
      return loss ? played : { ...played, loss: whyUnfinished(run), errors: '' };
    },
  };
}

function mean(values: readonly number[], count = values.length): number {
  return Math.round((100 * values.reduce((sum, value) => sum + value, 0)) / count) / 100;
}

function replay({ number, puzzle, secret, turns, points, loss }: Played): string[] {
  const numbered = turns.map((turn, index) => `${index + 1}.`.padEnd(String(turns.length).length + 2) + turn);
  return [
    `The worst game was number ${number}: ${loss ? 'lost' : `won in ${counted(turns.length, 'move')}, ${counted(points, 'point')}`}.`,
    ...labelled('Puzzle', puzzle),
    ...labelled('Treasure', secret),
    ...labelled('Moves', turns.length > 0 ? ['your move → the answer', ...abridge(numbered, 40, 10)] : ['none']),
    ...(loss ?? []),
  ];
}

export function judge(match: Match, runner: AnyRunner, _audience: Audience = {}): Promise<Report> {
  return judgeInBatches(match.game, match, inBatches(runner));
}

export async function judgeInBatches(name: GameName, match: Match, run: Runner): Promise<Report> {
  const played = await run(range(match.games, 1).map((number) => gameJob(name, match, number)));
  const won = played.filter(({ loss }) => !loss);
  // Of several wins the longest is the worst. Of several losses, the shortest is the easiest to follow.
  const merit = ({ loss, turns }: Played): number => (loss ? turns.length - 3 * MAX_MOVES : -turns.length);
  const worst = played.reduce((a, b) => (merit(b) < merit(a) ? b : a));
  const causes = played.flatMap(({ loss }) => loss?.[0] ?? []);
  const losses = [...new Set(causes)].map(
    (cause) => `${counted(causes.filter((other) => other === cause).length, 'game')}: ${cause}`,
  );
  if (played.length < match.games) losses.push(`${counted(match.games - played.length, 'game')}: ${GAVE_UP}`);
  const score = mean(
    won.map(({ points }) => points),
    match.games,
  );
  const moves = `${mean(won.map(({ turns }) => turns.length))} on average in the games won, against a par of ${worst.par}`;
  const output = [
    ...labelled('Won', [`${won.length} of ${counted(match.games, 'game')}`]),
    ...labelled('Lost', losses),
    ...labelled('Points', [`${score} on average, out of 100`]),
    ...labelled('Moves', won.length > 0 ? [moves] : []),
    ...labelled('Seed', [match.seed]),
    '',
    ...replay(worst),
    `To play it yourself: wayfinder play ${name} --level ${match.level} --seed "${match.seed}/${worst.number}"`,
  ].join('\n');
  const status = won.length === match.games ? 'passed' : 'failed';
  const tests = [{ name: `Wins every game of ${name}, level ${match.level}`, status, output }] as const;
  return { score, tests, summary: '', failures: [], footer: errorLines(worst.errors).join('\n') };
}
