import { createCanvas } from '@napi-rs/canvas';
import { describeDistance } from '../../games/hunt/text.js';
import { range } from '../../games/range.js';
import { drawPath } from './hunt-path.js';
import { badge, circle, INK, line, type Stroke, write } from './pen.js';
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
