import { range } from '../../games/range.js';
import { BADGE_RADIUS, badge, circle, INK, line, type Spot, star, write } from './pen.js';
import { PLOT, type Scene } from './scene.js';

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

export function drawPath({ pen, view, treasure: hidden, keyClues, spot }: Scene): void {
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
