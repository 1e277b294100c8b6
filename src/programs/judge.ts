// Lets a program play a match of many games, and scores it against par.
import { type BadMove, counted, type Level, pointsFor } from '../games/game.js';
import { describePoint } from '../games/hunt/text.js';
import { shiftsOf } from '../games/input.js';
import { type GameName, games, type State } from '../games/list.js';
import { shortestRoute } from '../games/map/review.js';
import { map } from '../games/map/rules.js';
import { drawRoute } from '../games/map/text.js';
import { seededRandom } from '../games/random.js';
import { writeShift } from '../games/shift.js';
import { inBatches } from './in-batches.js';
import { answerLine, MAX_MOVES, puzzleLines } from './protocol.js';
import { type Audience, abridge, clip, errorLines, labelled, type Report } from './report.js';
import { type Failure, failureOf, type Reply, type Run, type Runner } from './runner.js';

export interface Match {
  readonly game: GameName;
  readonly level: Level;
  readonly games: number;
  readonly seed: string;
}

interface Played {
  readonly number: number;
  readonly start: State;
  readonly end: State;
  /** Each move with its answer. */
  readonly turns: readonly string[];
  readonly par: number;
  /** Why the game was lost, with the cause on the first line. Nothing if it was won. */
  readonly loss: readonly string[] | undefined;
  readonly run: Run;
}

/** What is kept of a match, which is as much after 10,000 games as after one. */
interface Tally {
  played: number;
  won: number;
  /** Of the games that were won. */
  moves: number;
  points: number;
  /** How many games were lost to each cause. */
  readonly losses: Map<string, number>;
  readonly failures: Set<Failure['kind']>;
  worst?: Played;
}

const MAX_STRIKES = 3;
const GAVE_UP = 'Your program ran too long or printed too much three times, so it was not run again.';
const WAITED = 'Your program waited for a line when it was its turn to move.';
const FLUSH =
  'If it printed a move, it forgot to flush: use std::endl in C++, fflush(stdout) in C, or flush=True in Python.\n' +
  'Otherwise it is stuck in a loop, is too slow, or waits for a line that the judge does not send.';
const NEXT_IDEAS: Readonly<Record<GameName, string>> = {
  commute: 'Before you move, work out the fewest rides for 1 mile, then 2, and so on (dynamic programming).',
  hunt: 'Keep a list of the cells that fit every distance so far, and move so as to shorten it (trilateration).',
  map: 'Find all the cells that one move reaches, then those that two reach, and so on (breadth-first search).',
};
const NEXT_FOR_FLAGS = 'Search breadth-first, where a state is your cell together with the flags that you have taken.';
const NEXT_FOR_RULES = 'First make every game reach its end: mend what lost the game below.';

export async function judge(match: Match, runner: Runner, { invocation, onProgress }: Audience = {}): Promise<Report> {
  const tally: Tally = { played: 0, won: 0, moves: 0, points: 0, losses: new Map(), failures: new Set() };
  const numbers = Array.from({ length: match.games }, (_, index) => index + 1);
  let strikes = 0;
  for await (const played of inBatches(numbers, runner.atOnce, (number) => playGame(match, number, runner))) {
    record(tally, played);
    onProgress?.(tally.played, match.games);
    const { kind } = played.run.ending;
    if ((kind === 'timeout' || kind === 'flood') && ++strikes === MAX_STRIKES) break;
  }
  return reportOn(match, tally, invocation);
}

async function playGame({ game: name, level, seed }: Match, number: number, runner: Runner): Promise<Played> {
  const game = games[name];
  const start = game.start(game.deal(level, seededRandom(`${seed}/${number}`)));
  const turns: string[] = [];
  let end = start;
  let loss: string[] | undefined;

  function reply(line: string): Reply {
    const next = game.play(end, line);
    const answer = next.ok ? answerLine(next.value) : 'refused';
    turns.push(`${clip(line.trim()).padEnd(4)} → ${answer}`);
    if (next.ok) end = next.value;
    loss = next.ok ? whyLost(end) : whyRefused(name, next);
    return { input: next.ok ? [answer] : [], isLast: game.outcome(end) === 'won' || loss !== undefined };
  }

  const run = await runner.run({ input: puzzleLines(start), reply });
  if (game.outcome(end) !== 'won') loss ??= whyUnfinished(run);
  return { number, start, end, turns, par: game.par(start.puzzle) ?? 0, loss, run };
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

function whyUnfinished(run: Run): string[] {
  const unended = /[^\n]+$/.exec(run.output.slice(-100))?.[0];
  const newline = unended && `It printed "${unended}" with no newline. End each move with one, and flush.`;
  if (run.ending.kind === 'waiting') return newline ? [WAITED, newline] : [WAITED];
  const cause = (failureOf(run)?.message ?? 'Your program ended before the game did.').split('\n');
  return run.ending.kind === 'timeout' ? [...cause, newline ?? FLUSH] : cause;
}

function record(tally: Tally, played: Played): void {
  const [cause] = played.loss ?? [];
  const failure = failureOf(played.run);
  tally.played++;
  if (cause) tally.losses.set(cause, (tally.losses.get(cause) ?? 0) + 1);
  else {
    tally.won++;
    tally.moves += played.turns.length;
    tally.points += pointsFor(played.par, played.turns.length);
  }
  if (failure) tally.failures.add(failure.kind);
  if (!tally.worst || isWorse(played, tally.worst)) tally.worst = played;
}

/** Of several wins the longest is the worst. Of several losses, the shortest is the easiest to follow. */
function isWorse(a: Played, b: Played): boolean {
  if (a.loss) return !b.loss || a.turns.length < b.turns.length;
  return !b.loss && a.turns.length > b.turns.length;
}

function reportOn(match: Match, tally: Tally, invocation: string | undefined): Report {
  const { game, level, seed } = match;
  const { won } = tally;
  const worst = tally.worst!;
  const score = mean(tally.points, match.games);
  const moves = won > 0 ? mean(tally.moves, won) : undefined;
  const losses = [...tally.losses];
  if (tally.played < match.games) losses.push([GAVE_UP, match.games - tally.played]);
  const again = `To play it yourself: ${invocation} play ${game} --level ${level} --seed "${seed}/${worst.number}"`;
  const output = [
    ...labelled('Won', [`${won} of ${counted(match.games, 'game')}`]),
    ...labelled(
      'Lost',
      losses.map(([cause, count]) => `${counted(count, 'game')}: ${cause}`),
    ),
    ...labelled('Points', [`${score} on average, out of 100`]),
    ...labelled('Moves', moves ? [`${moves} on average in the games won, against a par of ${worst.par}`] : []),
    ...labelled('Seed', [seed]),
    ...labelled('Try next', score < 100 ? [whatToTry(match, worst)] : []),
    '',
    ...describeGame(worst),
    ...(invocation ? [again] : []),
  ].join('\n');
  const status = won === match.games ? 'passed' : 'failed';
  return {
    score,
    tests: [{ name: `Wins every game of ${game}, level ${level}`, status, output }],
    summary: `${won} of ${counted(match.games, 'game')} won.`,
    footer: worst.loss ? '' : errorLines(worst.run.errors).join('\n'),
    failures: [...tally.failures],
    standing: { won, games: match.games, moves },
  };
}

function mean(sum: number, count: number): number {
  return Math.round((100 * sum) / count) / 100;
}

/** A better strategy is no help to a program that cannot yet play a game through. */
function whatToTry({ game, level }: Match, { end, loss }: Played): string {
  if (loss && !whyLost(end)) return NEXT_FOR_RULES;
  return level === 'expert' ? NEXT_FOR_FLAGS : NEXT_IDEAS[game];
}

function describeGame({ number, start, end, turns, par, loss, run }: Played): string[] {
  const numbered = turns.map((turn, index) => `${index + 1}.`.padEnd(String(turns.length).length + 2) + turn);
  const win = `won in ${counted(turns.length, 'move')}, ${counted(pointsFor(par, turns.length), 'point')}`;
  return [
    `The worst game was number ${number}: ${loss ? 'lost' : win}.`,
    ...labelled('Puzzle', puzzleLines(start)),
    ...labelled('Treasure', start.game === 'hunt' ? [describePoint(start.puzzle.treasure)] : []),
    ...labelled('Moves', turns.length > 0 ? ['your move → the answer', ...abridge(numbered, 40, 10)] : ['none']),
    ...(loss || turns.length > par ? besidePar(end) : []),
    ...(loss ? [...loss, ...errorLines(run.errors)] : []),
  ];
}

/** In Map, the player's route beside one at par. */
function besidePar(end: State): string[] {
  if (end.game !== 'map' || end.puzzle.kind === 'classic' || end.moves.length === 0) return [];
  const best = shortestRoute(map.start(end.puzzle)) ?? [];
  const left = ['yours', ...drawRoute(end.puzzle, shiftsOf(end.moves)).split('\n')];
  const right = ['at par', ...drawRoute(end.puzzle, best).split('\n')];
  const width = Math.max(...left.map(({ length }) => length));
  const lines = left.map((line, index) => `${line.padEnd(width)}    ${right[index]}`);
  return [...labelled('Routes', lines), ...labelled('At par', [best.map(writeShift).join(', ')])];
}
