import type { Clue, HuntView, Point } from '../../games/hunt/rules.js';
import { possibleCounts } from '../../games/hunt/solver.js';
import type { Pen, Spot, Stroke } from './pen.js';

export const PLOT = { left: 72, top: 64, side: 640 };
const MIN_CELLS_SHOWN = 12;

/** Each differs in pattern as well as in colour. */
const KEY_STROKES: readonly Stroke[] = [
  { colour: '#0067a5', width: 5 },
  { colour: '#b84a00', width: 5, dash: [20, 10] },
  { colour: '#00704f', width: 6, dash: [5, 8] },
  { colour: '#8a3f8f', width: 5, dash: [24, 8, 5, 8] },
];

/** A hint's picture is not even given the treasure. */
export interface Subject {
  readonly view: HuntView;
  readonly treasure?: Point | undefined;
}

export interface KeyClue extends Clue {
  readonly move: number;
  readonly stroke: Stroke;
}

/** The square of the field that is shown: its south-west cell, and its cells each way. */
export interface Frame extends Point {
  readonly cells: number;
}

export interface Scene extends Subject {
  readonly pen: Pen;
  readonly keyClues: readonly KeyClue[];
  readonly frame: Frame;
  /** Pixels for one step. */
  readonly step: number;
  spot(point: Point): Spot;
}

/** The clues that get a bold circle and a line in the key: those that narrowed the search, then the earliest. */
export function chooseKeyClues(view: HuntView): KeyClue[] {
  const counts = possibleCounts(view);
  const narrowed = ({ move }: { move: number }): number => Number(counts[move] !== counts[move - 1]);
  const chosen = view.clues
    .map((clue, index) => ({ ...clue, move: index + 1 }))
    .filter((clue) => clue.distance > 0)
    .sort((a, b) => narrowed(b) - narrowed(a))
    .slice(0, KEY_STROKES.length)
    .sort((a, b) => a.move - b.move);
  return KEY_STROKES.flatMap((stroke, index) => (chosen[index] ? [{ ...chosen[index], stroke }] : []));
}

/** A game of small steps is drawn closer, but never so close that a stop or a bold circle is cut off. */
function frameFor({ view: { field, clues }, treasure = field.start }: Subject, keyClues: readonly KeyClue[]): Frame {
  const span = (axis: keyof Point): { low: number; high: number } => {
    const values = [
      ...[field.start, treasure, ...clues.map(({ at }) => at)].map((point) => point[axis]),
      ...keyClues.flatMap(({ at, distance }) => [at[axis] - distance, at[axis] + distance]),
    ];
    return { low: Math.floor(Math.min(...values)), high: Math.ceil(Math.max(...values)) };
  };
  const [x, y] = [span('x'), span('y')];
  const needed = Math.max(MIN_CELLS_SHOWN, x.high - x.low + 1, y.high - y.low + 1);
  const cells = clues.length === 0 || needed > field.size * (2 / 3) ? field.size : needed;
  const first = ({ low, high }: typeof x): number =>
    Math.min(Math.max(1, Math.floor((low + high - cells) / 2) + 1), field.size - cells + 1);
  return { x: first(x), y: first(y), cells };
}

export function setScene(pen: Pen, subject: Subject, keyClues: readonly KeyClue[]): Scene {
  const frame = frameFor(subject, keyClues);
  const step = PLOT.side / (frame.cells + 1);
  const spot = ({ x, y }: Point): Spot => ({
    x: PLOT.left + (x - frame.x + 1) * step,
    y: PLOT.top + PLOT.side - (y - frame.y + 1) * step,
  });
  return { ...subject, pen, keyClues, frame, step, spot };
}
