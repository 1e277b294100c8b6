import { z } from 'zod';
import {
  ALL_LEVELS,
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
import { pick, type Random, sample } from '../random.js';
import { DIRECTION_NAMES, type Shift, writeShift } from '../shift.js';
import { startsWithTrap } from './flags.js';
import { cellsOf, freeSteps, type Grid, isAmong, isOnGrid, sameCell, shifted, trailOf } from './grid.js';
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

/** The expert level: take every flag, in any order, by stopping on it or passing over it. */
export interface MapTour extends Grid {
  readonly kind: 'tour';
  readonly start: Cell;
  readonly flags: readonly Cell[];
  readonly par: number;
}

export type MapLevel = MapChallenge | MapTour;
export type MapPuzzle = ClassicMap | MapLevel;

/** The next move gives the size while there is none, then X's cell. After that it is a shift, or `place 4 3`. */
export interface MapState {
  readonly game: 'map';
  readonly puzzle: MapPuzzle;
  readonly moves: readonly string[];
  readonly size: number | undefined;
  /** Where X is. */
  readonly marker: Cell | undefined;
  /** The flags that X has yet to take. */
  readonly flagsLeft: readonly Cell[];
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
const EXPERT = { size: 7, par: 9, rockCount: 11, flagCount: 4 };
const INVALID_SIZE = refuse('out-of-bounds', 'invalid-size', 'Invalid map size.');
const BEYOND_CLASSIC_MAP = refuse('out-of-bounds', 'beyond-map', 'Treasure cannot move beyond the map.');
const BEYOND_LEVEL = refuse('out-of-bounds', 'beyond-level', 'X cannot move beyond the map.');

const index = z.int().min(0);
const cell = z.object({ row: index, column: index });
const side = z.int().min(SMALLEST_MAP).max(LARGEST_MAP);
const terrain = { size: side, rocks: z.array(cell), start: cell };
const puzzleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('classic'), size: side.optional(), row: index.optional(), column: index.optional() }),
  z.object({ kind: z.literal('challenge'), ...terrain, flag: cell, par: index }),
  z.object({ kind: z.literal('tour'), ...terrain, flags: z.array(cell).min(1).max(EXPERT.flagCount), par: index }),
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

function deal(level: Level, random: Random): MapPuzzle {
  if (level === 'classic') return { kind: 'classic' };
  return level === 'expert' ? dealTour(random) : dealChallenge(level, random);
}

/** Scatters rocks and flags, then puts X on a cell from which the solver has proved the par and the trap. */
function dealTour(random: Random): MapTour {
  const { size, par, rockCount, flagCount } = EXPERT;
  const cells = cellsOf(size);
  for (;;) {
    const drawn = sample(cells, flagCount + rockCount, random);
    // In the order of the rows, which tells nothing of the route and is the easiest to read out.
    const flags = cells.filter((it) => drawn.slice(0, flagCount).includes(it));
    const rocks = cells.filter((it) => drawn.includes(it, flagCount));
    const starts = startsWithTrap(flags, { size, rocks }, par);
    if (starts.length > 0) return { kind: 'tour', size, rocks, start: pick(starts, random), flags, par };
  }
}

/** Scatters rocks, then plants the flag on a cell that the solver puts exactly par moves away. */
function dealChallenge(level: keyof typeof RECIPES, random: Random): MapChallenge {
  const { size, par, rockPercent, hasTrap } = RECIPES[level];
  const cells = cellsOf(size);
  for (;;) {
    const start = pick(cells, random);
    const rocks = cells.filter((candidate) => candidate !== start && random(100) < rockPercent);
    const goals = cellsAtPar(start, { size, rocks }, par, hasTrap);
    if (goals.length > 0) return { kind: 'challenge', size, rocks, start, flag: pick(goals, random), par };
  }
}

function firstMarker(puzzle: MapPuzzle, size: number | undefined): Cell | undefined {
  if (puzzle.kind !== 'classic') return puzzle.start;
  const { row, column } = puzzle;
  if (size === undefined || row === undefined || column === undefined) return undefined;
  return isOnGrid({ row, column }, size) ? { row, column } : undefined;
}

function flagsOf(puzzle: MapPuzzle): readonly Cell[] {
  if (puzzle.kind === 'classic') return [];
  return puzzle.kind === 'tour' ? puzzle.flags : [puzzle.flag];
}

function start(puzzle: MapPuzzle): MapState {
  const marker = firstMarker(puzzle, puzzle.size);
  const flagsLeft = flagsOf(puzzle).filter((flag) => !sameCell(flag, marker));
  return { game: 'map', puzzle, moves: [], size: puzzle.size, marker, flagsLeft };
}

function outcome({ puzzle, flagsLeft }: MapState): Outcome {
  return puzzle.kind !== 'classic' && flagsLeft.length === 0 ? 'won' : 'playing';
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
  if (state.puzzle.kind !== 'classic')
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
  const { puzzle } = state;
  const marker = shifted(from, move.direction, move.steps);
  if (!isOnGrid(marker, size)) return puzzle.kind === 'classic' ? BEYOND_CLASSIC_MAP : BEYOND_LEVEL;
  const room = puzzle.kind === 'classic' ? Infinity : freeSteps(from, move.direction, puzzle);
  if (move.steps > room) {
    const rock = { direction: move.direction, steps: room + 1 };
    return refuse(
      'blocked',
      'rock',
      `A rock is in the way, ${counted(rock.steps, 'step')} ${DIRECTION_NAMES[rock.direction]}.`,
      rock,
    );
  }
  // A challenge's one flag has to be stopped on.
  const taking = puzzle.kind === 'tour' ? trailOf(from, [move]) : [marker];
  const flagsLeft = state.flagsLeft.filter((flag) => !isAmong(flag, taking));
  return accept({ ...state, moves: [...state.moves, writeShift(move)], marker, flagsLeft });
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
  levels: ALL_LEVELS,
  hasSecret: false,
  deal,
  parse: (puzzle) => puzzleSchema.parse(puzzle),
  start,
  play,
  outcome,
  par: (puzzle) => (puzzle.kind === 'classic' ? undefined : puzzle.par),
  view: (state) => state,
};
