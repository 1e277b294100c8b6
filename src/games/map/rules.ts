import { z } from 'zod';
import {
  accept,
  type BadMove,
  counted,
  GAME_OVER,
  type Level,
  type Outcome,
  type Result,
  type Rules,
  refuse,
} from '../game.js';
import { type Cell, readCell, readShift, readWholeNumber } from '../input.js';
import { pick, type Random } from '../random.js';
import { range } from '../range.js';
import { DIRECTION_NAMES, type Shift, writeShift } from '../shift.js';
import { freeSteps, type Grid, isOnGrid, sameCell, shifted } from './grid.js';
import { cellsAtPar } from './solver.js';

/** The exercise. Its player is asked for whatever is left out here. */
export interface ClassicMap {
  readonly kind: 'classic';
  readonly size?: number | undefined;
  readonly row?: number | undefined;
  readonly column?: number | undefined;
}

/** Shift X from `start` onto the flag. */
export interface MapChallenge extends Grid {
  readonly kind: 'challenge';
  readonly start: Cell;
  readonly flag: Cell;
  readonly par: number;
}

export type MapPuzzle = ClassicMap | MapChallenge;

/** The next move gives the size while there is none, then X's cell. After that it is a shift, or `place 4 3`. */
export interface MapState {
  readonly game: 'map';
  readonly puzzle: MapPuzzle;
  readonly moves: readonly string[];
  readonly size: number | undefined;
  /** Where X is. */
  readonly marker: Cell | undefined;
}

export const SMALLEST_MAP = 5;
export const LARGEST_MAP = 9;

const PLACE = 'place ';
/** Traps are commonest with 28% rocks: about one grid in 70 has one. */
const RECIPES = {
  easy: { size: 5, par: 3, rockPercent: 32, hasTrap: false },
  medium: { size: 7, par: 5, rockPercent: 28, hasTrap: true },
  hard: { size: 9, par: 7, rockPercent: 28, hasTrap: true },
} as const;
const INVALID_SIZE = refuse('out-of-bounds', 'invalid-size', 'Invalid map size.');

const index = z.int().min(0);
const cell = z.object({ row: index, column: index });
const side = z.int().min(SMALLEST_MAP).max(LARGEST_MAP);
const puzzleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('classic'), size: side.optional(), row: index.optional(), column: index.optional() }),
  z.object({ kind: z.literal('challenge'), size: side, rocks: z.array(cell), start: cell, flag: cell, par: index }),
]);

/** The move that puts X on the cell that was typed. */
export function placing(typedCell: string): string {
  return PLACE + typedCell;
}

export function offTheMap(size: number): BadMove {
  return refuse('out-of-bounds', 'bad-coordinates', `Coordinates must be between 0 and ${size - 1}.`, {
    last: size - 1,
  });
}

/** A classic map with some of its questions answered beforehand. */
export function classicMap({ size, row, column }: Omit<ClassicMap, 'kind'>): Result<ClassicMap> {
  if (size !== undefined && !side.safeParse(size).success) return INVALID_SIZE;
  const largest = size ?? LARGEST_MAP;
  if (!isOnGrid({ row: row ?? 0, column: column ?? 0 }, largest)) return offTheMap(largest);
  return accept({ kind: 'classic', size, row, column });
}

/** Scatters rocks, then plants the flag on a cell that the solver puts exactly par moves away. */
function deal(level: Level, random: Random): MapPuzzle {
  if (level === 'classic') return { kind: 'classic' };
  const { size, par, rockPercent, hasTrap } = RECIPES[level];
  const cells = range(size).flatMap((row) => range(size).map((column) => ({ row, column })));
  for (;;) {
    const start = pick(cells, random);
    const rocks = cells.filter((candidate) => candidate !== start && random(100) < rockPercent);
    const goals = cellsAtPar(start, { size, rocks }, par, hasTrap);
    if (goals.length > 0) return { kind: 'challenge', size, rocks, start, flag: pick(goals, random), par };
  }
}

function firstMarker(puzzle: MapPuzzle, size: number | undefined): Cell | undefined {
  if (puzzle.kind === 'challenge') return puzzle.start;
  const { row, column } = puzzle;
  if (size === undefined || row === undefined || column === undefined) return undefined;
  return isOnGrid({ row, column }, size) ? { row, column } : undefined;
}

function outcome({ puzzle, marker }: MapState): Outcome {
  return puzzle.kind === 'challenge' && sameCell(puzzle.flag, marker) ? 'won' : 'playing';
}

function chooseSize(state: MapState, typed: string): Result<MapState> {
  const { data: size } = side.safeParse(readWholeNumber(typed));
  if (size === undefined) return INVALID_SIZE;
  return accept({ ...state, moves: [...state.moves, String(size)], size, marker: firstMarker(state.puzzle, size) });
}

/** The one coordinate that was given beforehand, while it can still be used. */
export function halfGiven({ puzzle, size = 0, marker }: MapState): Partial<Cell> | undefined {
  if (puzzle.kind !== 'classic' || marker) return undefined;
  const { row, column } = puzzle;
  if ((row === undefined) === (column === undefined) || (row ?? column ?? 0) >= size) return undefined;
  return row === undefined ? { column } : { row };
}

/** With half a cell given, a single number is the other half. */
function completeCell(state: MapState, typed: string): Result<Cell> {
  const [half, number] = [halfGiven(state), readWholeNumber(typed)];
  return half && number !== undefined ? accept({ row: number, column: number, ...half }) : readCell(typed);
}

function place(state: MapState, size: number, typed: string): Result<MapState> {
  if (state.puzzle.kind === 'challenge')
    return refuse(
      'not-allowed',
      'shift-only',
      'On a level, X cannot be placed. Give a direction and a number of steps. For example: n 3',
    );
  const target = completeCell(state, typed);
  if (!target.ok) return target;
  const marker = target.value;
  if (!isOnGrid(marker, size)) return offTheMap(size);
  return accept({ ...state, moves: [...state.moves, placing(`${marker.row} ${marker.column}`)], marker });
}

function shift(state: MapState, size: number, from: Cell, move: Shift): Result<MapState> {
  const marker = shifted(from, move.direction, move.steps);
  if (!isOnGrid(marker, size)) return refuse('out-of-bounds', 'beyond-map', 'Treasure cannot move beyond the map.');
  const room = state.puzzle.kind === 'challenge' ? freeSteps(from, move.direction, state.puzzle) : Infinity;
  if (move.steps > room) {
    const rock = { direction: move.direction, steps: room + 1 };
    return refuse(
      'blocked',
      'rock',
      `A rock is in the way, ${counted(rock.steps, 'step')} ${DIRECTION_NAMES[rock.direction]}.`,
      rock,
    );
  }
  return accept({ ...state, moves: [...state.moves, writeShift(move)], marker });
}

function play(state: MapState, move: string): Result<MapState> {
  if (outcome(state) !== 'playing') return GAME_OVER;
  if (state.size === undefined) return chooseSize(state, move);
  if (move.startsWith(PLACE)) return place(state, state.size, move.slice(PLACE.length));
  if (!state.marker) return place(state, state.size, move);
  const typed = readShift(move);
  return typed.ok ? shift(state, state.size, state.marker, typed.value) : typed;
}

/** Map hides nothing, so its view is its state. */
export const map: Rules<MapPuzzle, MapState, MapState> = {
  hasSecret: false,
  deal,
  parse: (puzzle) => puzzleSchema.parse(puzzle),
  start: (puzzle) => ({ game: 'map', puzzle, moves: [], size: puzzle.size, marker: firstMarker(puzzle, puzzle.size) }),
  play,
  outcome,
  par: (puzzle) => (puzzle.kind === 'challenge' ? puzzle.par : undefined),
  view: (state) => state,
};
