import { createCanvas } from '@napi-rs/canvas';
import {
  type Clue,
  describeDistance,
  type HuntState,
  hunt,
  type Point,
  possibleCounts,
  range,
} from '../../games/index.js';
import { BADGE_RADIUS, badge, circle, INK, line, type Pen, type Spot, type Stroke, star, write } from './pen.js';

// A phone shows the picture at less than half this width, which is what the type is sized for.
const WIDTH = 760;
const PLOT = { left: 72, top: 64, side: 640 };
const KEY_TOP = PLOT.top + PLOT.side + 84;
const KEY_ROW = 48;
const TYPE = 32;
/** A longer path is drawn faintly, with only some stops numbered. */
const SHORT_PATH = 12;

/** Each differs in pattern as well as in colour. */
const KEY_STROKES: readonly Stroke[] = [
  { colour: '#0067a5', width: 5 },
  { colour: '#b84a00', width: 5, dash: [20, 10] },
  { colour: '#00704f', width: 6, dash: [5, 8] },
  { colour: '#8a3f8f', width: 5, dash: [24, 8, 5, 8] },
];

interface KeyClue extends Clue {
  readonly move: number;
  readonly stroke: Stroke;
}

interface Scene {
  readonly pen: Pen;
  readonly state: HuntState;
  readonly keyClues: readonly KeyClue[];
  /** Pixels for one step. */
  readonly step: number;
  spot(point: Point): Spot;
}

/** The clues that get a bold circle and a line in the key: those that narrowed the search, then the earliest. */
function chooseKeyClues(state: HuntState): KeyClue[] {
  const counts = possibleCounts(hunt.view(state));
  const narrowed = ({ move }: { move: number }): number => Number(counts[move] !== counts[move - 1]);
  const chosen = state.clues
    .map((clue, index) => ({ ...clue, move: index + 1 }))
    .filter((clue) => clue.distance > 0)
    .sort((a, b) => narrowed(b) - narrowed(a))
    .slice(0, KEY_STROKES.length)
    .sort((a, b) => a.move - b.move);
  return KEY_STROKES.flatMap((stroke, index) => (chosen[index] ? [{ ...chosen[index], stroke }] : []));
}

function drawAxes({ pen, state, spot }: Scene): void {
  const { size } = state.puzzle.field;
  const [right, bottom] = [PLOT.left + PLOT.side, PLOT.top + PLOT.side];
  for (const value of range(size, 1)) {
    const { x, y } = spot({ x: value, y: value });
    const labelled = size < 10 || value === 1 || value % 5 === 0;
    const style = { colour: INK.grid, width: labelled ? 3 : 1 };
    line(
      pen,
      [
        { x, y: PLOT.top },
        { x, y: bottom },
      ],
      style,
    );
    line(
      pen,
      [
        { x: PLOT.left, y },
        { x: right, y },
      ],
      style,
    );
    if (!labelled) continue;
    write(pen, String(value), { x, y: bottom + 26 }, TYPE);
    write(pen, String(value), { x: PLOT.left - 16, y }, TYPE, 'right');
  }
  line(
    pen,
    [
      { x: PLOT.left, y: PLOT.top },
      { x: PLOT.left, y: bottom },
      { x: right, y: bottom },
    ],
    { colour: INK.text, width: 3 },
  );
  write(pen, 'y (north)', { x: 20, y: 28 }, TYPE, 'left');
  write(pen, 'x (east)', { x: WIDTH - 20, y: bottom + 60 }, TYPE, 'right');
}

function drawCircles({ pen, state, keyClues, step, spot }: Scene): void {
  pen.save();
  pen.beginPath();
  pen.rect(PLOT.left, PLOT.top, PLOT.side, PLOT.side);
  pen.clip();
  // The more circles there are, the fainter each is, so that only the place where they all cross stands out.
  pen.globalAlpha = Math.max(0.05, Math.min(0.8, 5 / state.clues.length));
  for (const clue of state.clues) {
    if (!keyClues.some(({ at }) => at === clue.at))
      circle(pen, spot(clue.at), clue.distance * step, { colour: INK.faint, width: 2 });
  }
  for (const { at, distance, stroke } of keyClues) {
    // A whole-number distance is good to half a step each way: a band, not a line.
    pen.globalAlpha = 0.14;
    if (state.puzzle.field.decimals === 0)
      circle(pen, spot(at), distance * step, { colour: stroke.colour, width: step });
    pen.globalAlpha = 1;
    circle(pen, spot(at), distance * step, stroke);
  }
  pen.restore();
}

/** A place for a label near its stop, clear of the labels so far. */
function clearSpot(stop: Spot, taken: readonly Spot[]): Spot | undefined {
  const gap = 2 * BADGE_RADIUS + 2;
  const ring = (reach: number): Spot[] =>
    range(8).map((turn) => ({
      x: stop.x + reach * Math.cos((turn - 1) * (Math.PI / 4)),
      y: stop.y + reach * Math.sin((turn - 1) * (Math.PI / 4)),
    }));
  const onPlot = ({ x, y }: Spot): boolean =>
    x > PLOT.left && x < PLOT.left + PLOT.side && y > PLOT.top && y < PLOT.top + PLOT.side;
  return [stop, ...ring(gap + 12), ...ring(2 * gap + 12)].find(
    (place) => onPlot(place) && taken.every((other) => Math.hypot(other.x - place.x, other.y - place.y) >= gap),
  );
}

function drawPath({ pen, state, keyClues, spot }: Scene): void {
  const { field, treasure } = state.puzzle;
  const stops = [field.start, ...state.clues.map(({ at }) => at)].map(spot);
  const last = state.clues.length;
  const isLong = last > SHORT_PATH;
  line(pen, stops, isLong ? { colour: INK.faint, width: 2 } : { colour: INK.text, width: 4 });

  const others = isLong ? range(4, 1).map((quarter) => Math.round((quarter * last) / 4)) : range(last, 1);
  const winningMove = hunt.outcome(state) === 'won' ? last : undefined;
  const taken = [spot(treasure)];
  const labels: { move: number; place: Spot }[] = [];
  for (const move of new Set([...keyClues.map((clue) => clue.move), 0, ...others])) {
    const stop = move === winningMove ? undefined : stops[move];
    const place = stop && clearSpot(stop, taken);
    if (!stop || !place) continue;
    taken.push(place);
    labels.push({ move, place });
    line(pen, [stop, place], { colour: INK.text, width: 2, dash: [3, 3] });
    circle(pen, stop, 4, { colour: INK.text, width: 2 }, INK.text);
  }
  star(pen, spot(treasure), 30);
  if (winningMove && !isLong) write(pen, String(winningMove), spot(treasure), 22);
  for (const { move, place } of labels) {
    badge(
      pen,
      move === 0 ? 'S' : String(move),
      place,
      keyClues.find((clue) => clue.move === move)?.stroke.colour ?? INK.text,
    );
  }
}

/** Two clues to a row: a tall picture is shrunk to fit a message. */
function drawKey({ pen, state, keyClues }: Scene): void {
  for (const [index, clue] of keyClues.entries()) {
    const [x, y] = [44 + (index % 2) * (WIDTH / 2 - 10), KEY_TOP + (Math.floor(index / 2) + 0.5) * KEY_ROW];
    badge(pen, String(clue.move), { x, y }, clue.stroke.colour);
    line(
      pen,
      [
        { x: x + 30, y },
        { x: x + 114, y },
      ],
      clue.stroke,
    );
    write(pen, `${describeDistance(clue, state.puzzle.field)} away`, { x: x + 128, y }, TYPE, 'left');
  }
  badge(pen, 'S', { x: 380, y: 28 }, INK.text);
  write(pen, 'start', { x: 408, y: 28 }, TYPE, 'left');
  star(pen, { x: 550, y: 30 }, 22);
  write(pen, 'treasure', { x: 580, y: 28 }, TYPE, 'left');
}

/** The field with its axes, the numbered path, each clue's circle, and the treasure where they cross. A PNG. */
export function drawHunt(state: HuntState): Buffer {
  const keyClues = chooseKeyClues(state);
  const canvas = createCanvas(WIDTH, KEY_TOP + Math.ceil(keyClues.length / 2) * KEY_ROW + 12);
  const pen = canvas.getContext('2d');
  const step = PLOT.side / (state.puzzle.field.size + 1);
  const spot = ({ x, y }: Point): Spot => ({ x: PLOT.left + x * step, y: PLOT.top + PLOT.side - y * step });
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const draw of [drawAxes, drawCircles, drawPath, drawKey]) draw({ pen, state, keyClues, step, spot });
  return canvas.toBuffer('image/png');
}
