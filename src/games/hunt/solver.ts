import { range } from '../range.js';
import type { Shift } from '../shift.js';
import { type Clue, type Field, type HuntView, type Point, samePoint, shownDistance } from './rules.js';

export interface HuntAdvice {
  /** The move to make. */
  readonly shift: Shift;
  /** The cells that fit every clue so far. */
  readonly possible: readonly Point[];
  /** The most cells that can still fit after this move's clue. */
  readonly possibleAfter: number;
}

/** A place to stop, and the possible cells sorted by the clue that each would give there, largest group first. */
interface Stop {
  readonly at: Point;
  readonly groups: readonly (readonly Point[])[];
}

function everyHidingPlace({ size, start }: Field): Point[] {
  const axis = range(size, 1);
  return axis.flatMap((x) => axis.map((y) => ({ x, y }))).filter((cell) => !samePoint(cell, start));
}

function fitting(cells: readonly Point[], { at, distance }: Clue, field: Field): Point[] {
  return cells.filter((cell) => shownDistance(at, cell, field) === distance);
}

/** The cells that fit every clue. */
export function possibleCells({ field, clues }: HuntView): Point[] {
  return clues.reduce((cells, clue) => fitting(cells, clue, field), everyHidingPlace(field));
}

/** How many cells were possible before the first clue, and then after each. */
export function possibleCounts({ field, clues }: HuntView): number[] {
  let cells = everyHidingPlace(field);
  const counts = [cells.length];
  for (const clue of clues) {
    cells = fitting(cells, clue, field);
    counts.push(cells.length);
  }
  return counts;
}

function stopAt(at: Point, cells: readonly Point[], field: Field): Stop {
  const byClue = new Map<number, Point[]>();
  for (const cell of cells) {
    if (samePoint(cell, at)) continue;
    const clue = shownDistance(at, cell, field);
    const group = byClue.get(clue);
    if (group) group.push(cell);
    else byClue.set(clue, [cell]);
  }
  return { at, groups: [...byClue.values()].sort((a, b) => b.length - a.length) };
}

function worstCase({ groups }: Stop): number {
  return groups[0]?.length ?? 0;
}

function reachable(from: Point, { size }: Field): Point[] {
  const places: Point[] = [];
  for (let index = 1; index <= size; index++) {
    if (index !== from.x) places.push({ x: index, y: from.y });
    if (index !== from.y) places.push({ x: from.x, y: index });
  }
  return places;
}

/** The stops one move away, those that tell the most first. */
function stopsFrom(from: Point, cells: readonly Point[], field: Field): Stop[] {
  return reachable(from, field)
    .map((at) => stopAt(at, cells, field))
    .sort((a, b) => worstCase(a) - worstCase(b));
}

function inLine(a: Point, b: Point): boolean {
  return a.x === b.x || a.y === b.y;
}

/**
 * Whether the treasure is sure to be found in `moves` moves, whichever of `cells` it is in.
 *
 * A stop is safe when each clue it might give leaves a position that is sure in one move fewer. Every stop is tried
 * against every clue, so a yes is a proof. The last two moves need no search: the very last must go straight to the
 * only cell left, so the one before it must share a line with every cell and tell them all apart.
 */
function isSure(from: Point, cells: readonly Point[], moves: number, field: Field): boolean {
  const [first] = cells;
  if (first && cells.length === 1) return moves >= (inLine(from, first) ? 1 : 2);
  if (moves < 2) return false;
  if (moves > 2) return stopsFrom(from, cells, field).some((stop) => isSafe(stop, moves - 1, field));
  return reachable(from, field).some(
    (at) => cells.every((cell) => inLine(at, cell)) && worstCase(stopAt(at, cells, field)) <= 1,
  );
}

function isSafe({ at, groups }: Stop, movesAfter: number, field: Field): boolean {
  return groups.every((group) => isSure(at, group, movesAfter, field));
}

function bestStop({ field, explorer, clues }: HuntView, cells: readonly Point[]): Stop | undefined {
  const stops = stopsFrom(explorer, cells, field);
  // Searching from the whole field is slow and always ends the same way: the most telling stop keeps par.
  if (clues.length === 0) return stops[0];
  for (let movesAfter = 0; movesAfter < field.par; movesAfter++) {
    const safe = stops.find((stop) => isSafe(stop, movesAfter, field));
    if (safe) return safe;
  }
  return stops[0];
}

/** The move that is sure to end the hunt soonest, from the clues alone. Followed from the start, it keeps par. */
export function adviseHunt(view: HuntView): HuntAdvice {
  if (view.clues.at(-1)?.distance === 0)
    throw new RangeError('The treasure is already found, so there is no next move.');
  const possible = possibleCells(view);
  const stop = possible.length > 0 && bestStop(view, possible);
  const [shift] = stop ? shiftsBetween(view.explorer, stop.at) : [];
  if (!stop || !shift) throw new RangeError('No cell fits these clues.');
  return { shift, possible, possibleAfter: worstCase(stop) };
}

/** A second stop that gave a better chance to beat par than the player's own, judged by the first clue alone. */
export interface BetterStop {
  readonly at: Point;
  /** How many cells fitted the first clue. */
  readonly possible: number;
  /** For how many of those cells this stop is sure to beat par. */
  readonly chances: number;
  /** The same count for the stop that the player chose. */
  readonly ownChances: number;
}

/**
 * Returns a second stop that would have beaten par in this game, if a player could have chosen it.
 *
 * With hindsight, any stop in line with the treasure is good. So the stops are ranked without the treasure: by how many
 * of the possible cells they would find under par. If the player's stop was sure to make par, a better one must be
 * too. The treasure only decides whether one of the best would have paid off this time.
 */
export function betterSecondStop({ field, clues }: HuntView, treasure: Point): BetterStop | undefined {
  const [first, second] = clues;
  if (!first || !second) return undefined;
  const cells = fitting(everyHidingPlace(field), first, field);
  const movesLeft = field.par - 2;
  const rate = (at: Point): Stop & { underPar: Point[] } => {
    const stop = stopAt(at, cells, field);
    const foundLater = stop.groups.filter((group) => isSure(at, group, movesLeft - 1, field)).flat();
    return { ...stop, underPar: [...cells.filter((cell) => samePoint(cell, at)), ...foundLater] };
  };
  const paysOff = ({ underPar }: { underPar: Point[] }): boolean => underPar.some((cell) => samePoint(cell, treasure));

  const own = rate(second.at);
  if (paysOff(own)) return undefined;
  const ownKeepsPar = isSafe(own, movesLeft, field);
  const isNoRiskier = (stop: Stop): boolean => !ownKeepsPar || isSafe(stop, movesLeft, field);
  const better = reachable(first.at, field)
    .map(rate)
    .filter((stop) => stop.underPar.length > own.underPar.length)
    .sort((a, b) => b.underPar.length - a.underPar.length);
  const chances = better.find(isNoRiskier)?.underPar.length;
  const best = better.find((stop) => stop.underPar.length === chances && paysOff(stop) && isNoRiskier(stop));
  return (
    best && { at: best.at, possible: cells.length, chances: best.underPar.length, ownChances: own.underPar.length }
  );
}

/** One move for x and one for y, where they differ. */
export function shiftsBetween(from: Point, to: Point): Shift[] {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const shifts: Shift[] = [
    { direction: east > 0 ? 'e' : 'w', steps: Math.abs(east) },
    { direction: north > 0 ? 'n' : 's', steps: Math.abs(north) },
  ];
  return shifts.filter(({ steps }) => steps > 0);
}
