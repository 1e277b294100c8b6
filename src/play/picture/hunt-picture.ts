import { createCanvas } from '@napi-rs/canvas';
import { describeDistance } from '../../games/hunt/text.js';
import { range } from '../../games/range.js';
import { BADGE_RADIUS, badge, circle, INK, line, type Spot, type Stroke, star, write } from './pen.js';
import { chooseKeyClues, PLOT, type Scene, type Subject, setScene } from './scene.js';

// A phone shows the picture at less than half this width, which is what the type is sized for.
const WIDTH = 760;
const TYPE = 32;
const KEY_TOP = PLOT.top + PLOT.side + 56;
const KEY_ROW = 48;

function drawAxes({ pen, frame, spot }: Scene): void {
  const { left, top } = PLOT;
  const [right, bottom] = [left + PLOT.side, top + PLOT.side];
  const upright = (x: number, style: Stroke): void =>
    line(
      pen,
      [top, bottom].map((y) => ({ x, y })),
      style,
    );
  const level = (y: number, style: Stroke): void =>
    line(
      pen,
      [left, right].map((x) => ({ x, y })),
      style,
    );
  const isLabelled = (value: number): boolean => frame.cells < 10 || value === 1 || value % 5 === 0;
  const gridLine = (value: number): Stroke => ({ colour: INK.grid, width: isLabelled(value) ? 3 : 1 });
  for (const offset of range(frame.cells)) {
    const cell = { x: frame.x + offset, y: frame.y + offset };
    const { x, y } = spot(cell);
    upright(x, gridLine(cell.x));
    level(y, gridLine(cell.y));
    if (isLabelled(cell.x)) write(pen, String(cell.x), { x, y: bottom + 26 }, TYPE);
    if (isLabelled(cell.y)) write(pen, String(cell.y), { x: left - 16, y }, TYPE, 'right');
  }
  upright(left, { colour: INK.text, width: 3 });
  level(bottom, { colour: INK.text, width: 3 });
  write(pen, 'y', { x: left, y: 28 }, TYPE);
  write(pen, 'x', { x: right + 26, y: bottom - 4 }, TYPE);
}

function drawCircles({ pen, view, keyClues, step, spot }: Scene): void {
  pen.save();
  pen.beginPath();
  pen.rect(PLOT.left, PLOT.top, PLOT.side, PLOT.side);
  pen.clip();
  // The more circles there are, the fainter each is, so that only the place where they all cross stands out.
  pen.globalAlpha = Math.max(0.05, Math.min(0.8, 5 / view.clues.length));
  for (const clue of view.clues) {
    if (!keyClues.some(({ at }) => at === clue.at))
      circle(pen, spot(clue.at), clue.distance * step, { colour: INK.faint, width: 2 });
  }
  for (const { at, distance, stroke } of keyClues) {
    // A whole-number distance is good to half a step each way: a band, not a line.
    pen.globalAlpha = 0.14;
    if (view.field.decimals === 0) circle(pen, spot(at), distance * step, { colour: stroke.colour, width: step });
    pen.globalAlpha = 1;
    circle(pen, spot(at), distance * step, stroke);
  }
  pen.restore();
}

/** Two clues to a row: a tall picture is shrunk to fit a message. */
function drawKey({ pen, view, keyClues }: Scene): void {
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
    write(pen, `r = ${describeDistance(clue, view.field)}`, { x: x + 128, y }, TYPE, 'left');
  }
}

/** A longer path is drawn faintly, with only some stops numbered. */
const SHORT_PATH = 12;

const GAP = 2 * BADGE_RADIUS + 2;

function apart(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isOnPlot({ x, y }: Spot): boolean {
  return x > PLOT.left && x < PLOT.left + PLOT.side && y > PLOT.top && y < PLOT.top + PLOT.side;
}

/** A number sits on its stop if that hides no other. If not, it takes the roomiest place nearby, on a thread. */
function placeFor(stop: Spot, stops: readonly Spot[], badges: readonly Spot[]): Spot | undefined {
  const others = stops.filter((other) => apart(other, stop) > 0);
  const isClear = (place: Spot): boolean =>
    isOnPlot(place) &&
    badges.every((other) => apart(other, place) >= GAP) &&
    others.every((other) => apart(other, place) > BADGE_RADIUS + 8);
  const room = (place: Spot): number => Math.min(...[...others, ...badges].map((other) => apart(other, place)));
  // The angles keep a thread off the path, which runs along the axes.
  const angles = range(8).map((eighth) => (eighth + 0.5) * (Math.PI / 4));
  const ring = (reach: number): Spot[] =>
    angles
      .map((angle) => ({ x: stop.x + reach * Math.cos(angle), y: stop.y + reach * Math.sin(angle) }))
      .sort((a, b) => room(b) - room(a));
  return [stop, ...ring(GAP + 10), ...ring(2 * GAP + 10)].find(isClear);
}

function drawPath({ pen, view, treasure: hidden, keyClues, spot }: Scene): void {
  const stops = [view.field.start, ...view.clues.map(({ at }) => at)].map(spot);
  const treasure = hidden && spot(hidden);
  const last = view.clues.length;
  const isLong = last > SHORT_PATH;
  line(pen, stops, isLong ? { colour: INK.faint, width: 2 } : { colour: INK.text, width: 4 });

  const winningMove = view.clues.at(-1)?.distance === 0 ? last : undefined;
  const milestones = isLong ? range(4, 1).map((quarter) => Math.round((quarter * last) / 4)) : range(last, 1);
  const numbered = [...new Set([...keyClues.map((clue) => clue.move), 0, ...milestones])].flatMap((move) => {
    const stop = stops[move];
    return stop && move !== winningMove ? [{ move, stop }] : [];
  });
  const labels: { move: number; place: Spot }[] = [];
  for (const { move, stop } of numbered) {
    const place = placeFor(
      stop,
      numbered.map((other) => other.stop),
      [...(treasure ? [treasure] : []), ...labels.map((label) => label.place)],
    );
    if (!place) continue;
    labels.push({ move, place });
    line(pen, [stop, place], { colour: INK.text, width: 2 });
    circle(pen, stop, 5, { colour: INK.text, width: 2 }, INK.text);
  }

  if (treasure) star(pen, treasure, 30);
  if (treasure && winningMove && !isLong) write(pen, String(winningMove), treasure, 22);
  for (const { move, place } of labels) {
    const colour = keyClues.find((clue) => clue.move === move)?.stroke.colour ?? INK.text;
    badge(pen, String(move), place, colour);
  }
}

/** The field with its axes, the numbered path, each clue's circle, and any treasure. A PNG, with no words in it. */
export function drawHunt(subject: Subject): Buffer {
  const keyClues = chooseKeyClues(subject.view);
  const canvas = createCanvas(WIDTH, KEY_TOP + Math.ceil(keyClues.length / 2) * KEY_ROW + 12);
  const pen = canvas.getContext('2d');
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const scene = setScene(pen, subject, keyClues);
  for (const draw of [drawAxes, drawCircles, drawPath, drawKey]) draw(scene);
  return canvas.toBuffer('image/png');
}
