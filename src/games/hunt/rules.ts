import { z } from 'zod';
import {
  accept,
  type BadMove,
  type CommonLevel,
  counted,
  GAME_OVER,
  LEVELS,
  type Outcome,
  type Result,
  type Rules,
  refuse,
} from '../game.js';
import { readShift } from '../input.js';
import { between, type Random } from '../random.js';
import { DIRECTION_NAMES, type Direction, writeShift } from '../shift.js';

/** Counted from 1. North adds to y, east adds to x. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** All of a hunt puzzle but its secret. */
export interface Field {
  readonly size: number;
  readonly start: Point;
  /** How many decimals a distance is shown with. */
  readonly decimals: number;
  readonly par: number;
}

export interface HuntPuzzle {
  readonly field: Field;
  readonly treasure: Point;
}

/** A stop, and the distance from there to the treasure. */
export interface Clue {
  readonly at: Point;
  /** Rounded as it is shown, so nothing finer can leak. */
  readonly distance: number;
}

/** What a player may know: everything but the treasure. */
export interface HuntView {
  readonly field: Field;
  readonly explorer: Point;
  /** One for each move, oldest first. */
  readonly clues: readonly Clue[];
}

export interface HuntState {
  readonly game: 'hunt';
  readonly puzzle: HuntPuzzle;
  readonly moves: readonly string[];
  readonly explorer: Point;
  readonly clues: readonly Clue[];
}

const CLASSIC_FIELD: Field = { size: 30, start: { x: 15, y: 15 }, decimals: 2, par: 4 };
export const FIELDS: Readonly<Record<CommonLevel, Field>> = {
  classic: CLASSIC_FIELD,
  easy: { size: 9, start: { x: 5, y: 5 }, decimals: 2, par: 4 },
  medium: CLASSIC_FIELD,
  hard: { ...CLASSIC_FIELD, decimals: 0, par: 5 },
};

const HEADINGS: Readonly<Record<Direction, Point>> = {
  n: { x: 0, y: 1 },
  s: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  w: { x: -1, y: 0 },
};

const count = z.int().positive();
const point = z.object({ x: count, y: count });
const puzzleSchema = z.object({
  field: z.object({ size: count, start: point, decimals: z.int().min(0), par: count }),
  treasure: point,
});

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function shownDistance(from: Point, to: Point, { decimals }: Field): number {
  const scale = 10 ** decimals;
  return Math.round(Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2) * scale) / scale;
}

function deal(level: CommonLevel, random: Random): HuntPuzzle {
  const field = FIELDS[level];
  for (;;) {
    const treasure = { x: between(1, field.size, random), y: between(1, field.size, random) };
    if (!samePoint(treasure, field.start)) return { field, treasure };
  }
}

function outcome({ explorer, puzzle }: HuntState): Outcome {
  return samePoint(explorer, puzzle.treasure) ? 'won' : 'playing';
}

function stepsToEdge({ x, y }: Point, direction: Direction, size: number): number {
  return { n: size - y, s: y - 1, e: size - x, w: x - 1 }[direction];
}

function beyondField(direction: Direction, steps: number): BadMove {
  const edge = `${DIRECTION_NAMES[direction]} edge`;
  const where = steps === 0 ? `You are already at the ${edge}.` : `The ${edge} is ${counted(steps, 'step')} away.`;
  return refuse('out-of-bounds', 'beyond-field', `You cannot leave the field. ${where}`, { direction, steps });
}

/** Every press replays a whole hunt, which can be long, so the history is copied once and not for each move. */
function playAll(state: HuntState, typedMoves: readonly string[]): Result<HuntState> {
  const { puzzle } = state;
  const moves = [...state.moves];
  const clues = [...state.clues];
  let { explorer } = state;
  for (const typed of typedMoves) {
    if (samePoint(explorer, puzzle.treasure)) return GAME_OVER;
    const shift = readShift(typed);
    if (!shift.ok) return shift;

    const { direction, steps } = shift.value;
    const room = stepsToEdge(explorer, direction, puzzle.field.size);
    if (steps > room) return beyondField(direction, room);

    explorer = { x: explorer.x + HEADINGS[direction].x * steps, y: explorer.y + HEADINGS[direction].y * steps };
    moves.push(writeShift(shift.value));
    clues.push({ at: explorer, distance: shownDistance(explorer, puzzle.treasure, puzzle.field) });
  }
  return accept({ game: 'hunt', puzzle, moves, explorer, clues });
}

export const hunt: Rules<HuntPuzzle, HuntState, HuntView> = {
  levels: LEVELS,
  hasSecret: true,
  deal,
  parse: (puzzle) => puzzleSchema.parse(puzzle),
  start: (puzzle) => ({ game: 'hunt', puzzle, moves: [], explorer: puzzle.field.start, clues: [] }),
  play: (state, move) => playAll(state, [move]),
  playAll,
  outcome,
  par: (puzzle) => puzzle.field.par,
  view: ({ puzzle, explorer, clues }) => ({ field: puzzle.field, explorer, clues }),
};
