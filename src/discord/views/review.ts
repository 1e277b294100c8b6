import {
  type Cell,
  type CommuteState,
  counted,
  describeDistance,
  describePoint,
  describeShift,
  drawMap,
  greedyRemainder,
  type HuntState,
  hunt,
  type MapChallenge,
  type MapState,
  map,
  possibleCounts,
  range,
  readShift,
  type Shift,
  type State,
  shifted,
  shortestRides,
  shortestShifts,
  turnThatSlipped,
} from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { rideName } from './commute.js';
import { COLOUR, type Message } from './message.js';
import { block, bold, GAME_TITLES, lines, listed, paragraphs, place, small } from './text.js';

const MOVES_LISTED = 30;
const CLUES_LISTED = 10;
const PICTURE = 'hunt-review.png';

function commuteVerdict(state: CommuteState): string {
  const { puzzle, rides, milesLeft } = state;
  const turn = turnThatSlipped(state, milesLeft === 0 ? puzzle.par : puzzle.turns);
  if (turn === undefined)
    return milesLeft === 0 ? 'You took a shortest route.' : 'The win was still there when the game ended.';
  const left = rides.slice(0, turn).reduce((miles, ride) => miles - ride, puzzle.distance);
  const ride = `The ${rideName(state, rides[turn - 1] ?? 0)}`;
  if (milesLeft === 0)
    return `You won, but ${bold(`par slipped away on turn ${turn}.`)} ${ride} left ${counted(left, 'mile')}, which took more rides than were needed.`;
  const turnsLeft = puzzle.turns - turn;
  const short = turnsLeft === 0 ? 'with no turn left' : `and no rides add up to that in ${counted(turnsLeft, 'turn')}`;
  const cause =
    left < 0
      ? `${ride} went ${counted(-left, 'mile')} past campus.`
      : `${ride} left ${counted(left, 'mile')}, ${short}.`;
  return `${bold(`The win slipped away on turn ${turn}.`)} ${cause}`;
}

function commuteReview(state: CommuteState): string {
  const { distance, speeds } = state.puzzle;
  const best = shortestRides(distance, speeds) ?? [];
  const stranded = greedyRemainder(distance, speeds);
  return paragraphs(
    commuteVerdict(state),
    lines(
      state.rides.length > 0 && `Your rides: ${state.rides.join(' + ')}`,
      `A shortest route: ${bold(`${distance} = ${best.join(' + ')}`)}`,
    ),
    stranded > 0 &&
      `Always taking the fastest ride that fits fails here: it leaves you ${counted(stranded, 'mile')} short. Plan the whole sum first.`,
  );
}

function routeSection(heading: string, state: MapState, puzzle: MapChallenge, shifts: readonly Shift[]): string {
  const trail: Cell[] = [];
  for (const { direction, steps } of shifts) {
    const from = trail.at(-1) ?? puzzle.start;
    trail.push(...range(steps, 1).map((step) => shifted(from, direction, step)));
  }
  return lines(
    bold(`${heading}, ${counted(shifts.length, 'move')}`),
    shifts.length > 0 && listed(shifts.map(describeShift), MOVES_LISTED),
    shifts.length > 0 && block(drawMap({ ...state, marker: puzzle.start }, trail)),
  );
}

function mapReview(state: MapState): string {
  const { puzzle } = state;
  if (puzzle.kind === 'classic') throw new RangeError('The classic map has no par to review.');
  const taken = state.moves.map(readShift).flatMap((shift) => (shift.ok ? [shift.value] : []));
  const atPar = map.outcome(state) === 'won' && taken.length === puzzle.par;
  return lines(
    routeSection('Your route', state, puzzle, taken),
    atPar
      ? 'That is a shortest route.'
      : routeSection('A shortest route', state, puzzle, shortestShifts(puzzle.start, puzzle.flag, puzzle) ?? []),
    'A long shift costs no more than a short one, so the best route has the fewest corners, not the fewest steps.',
    small('X start · \\* route · F flag · # rock'),
  );
}

function huntReview(state: HuntState): string {
  const { field, treasure } = state.puzzle;
  const counts = possibleCounts(hunt.view(state));
  // A long game lists its first clues, and after them only those that ruled something out.
  const clueLines = state.clues.flatMap((clue, index) => {
    const left = counts[index + 1] ?? 1;
    const told = `${place(index + 1)} ${describePoint(clue.at)} ${describeDistance(clue, field)} away`;
    return index < CLUES_LISTED || left !== counts[index] ? [`${told}: ${bold(counted(left, 'cell'))}`] : [];
  });
  const shown = clueLines.slice(0, 2 * CLUES_LISTED);
  const hidden = state.clues.length - shown.length;
  const fixedAt = counts.indexOf(1);
  const deduced = (state.clues[fixedAt - 1]?.distance ?? 0) > 0;
  return paragraphs(
    lines(
      'Cells still possible after each clue:',
      `Start: ${bold(counted(counts[0] ?? 0, 'cell'))}`,
      ...shown,
      hidden > 0 && `${counted(hidden, 'more clue')} not listed.`,
    ),
    deduced
      ? `After move ${fixedAt}, only ${bold(describePoint(treasure))} fitted every clue. From there, it was at most two moves away: one for x and one for y.`
      : `The treasure was at ${bold(describePoint(treasure))}.`,
    'A distance puts the treasure on a circle around you. Two circles cross in at most two points, so two distances nearly fix it.',
  );
}

function explain(state: State): string {
  if (state.game === 'commute') return commuteReview(state);
  return state.game === 'hunt' ? huntReview(state) : mapReview(state);
}

export function reviewView({ game, state }: Session): Message {
  return { embed: { title: `🔎 ${GAME_TITLES[game]} review`, color: COLOUR.playing, description: explain(state) } };
}

export function withPicture({ embed }: Message, { puzzle, clues }: HuntState, bytes: Buffer): Message {
  const { field, treasure } = puzzle;
  const stops = listed(
    clues.map(({ at }) => describePoint(at)),
    CLUES_LISTED,
  );
  const description = lines(
    `The field, with x to the east and y to the north. The start is ${describePoint(field.start)}, and the treasure is a star at ${describePoint(treasure)}.`,
    clues.length > 0 &&
      `Your numbered path stops at ${stops}. Each clue is a circle around its stop, and the circles cross at the treasure.`,
  );
  return {
    embed: { ...embed, image: { url: `attachment://${PICTURE}` } },
    file: { name: PICTURE, bytes, description },
  };
}
