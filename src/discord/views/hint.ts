import {
  adviseHunt,
  type CommuteState,
  counted,
  describeCell,
  describePoint,
  describeShift,
  type HuntView,
  hunt,
  type MapState,
  type State,
  shifted,
  shortestRides,
  shortestShifts,
} from '../../games/index.js';
import { rideName } from './commute.js';
import { COLOUR, type Message } from './message.js';
import { bold } from './text.js';

const CELLS_NAMED = 4;

function commuteHint(state: CommuteState): string {
  const { puzzle, milesLeft, rides } = state;
  const route = shortestRides(milesLeft, puzzle.speeds) ?? [];
  const [first] = route;
  const turnsLeft = puzzle.turns - rides.length;
  if (first === undefined || route.length > turnsLeft) {
    return `No rides add up to exactly ${counted(milesLeft, 'mile')} in ${counted(turnsLeft, 'turn')}, so this game cannot be won any more. Finish it, and Review shows where it slipped.`;
  }
  const advice = `Take the ${bold(rideName(state, first))}.`;
  if (route.length === 1) return `${advice} It stops exactly on campus.`;
  return `${advice} Look for rides that add up exactly: ${milesLeft} = ${route.join(' + ')}, and no sum is shorter.`;
}

function huntHint(view: HuntView): string {
  const { shift, possible, possibleAfter } = adviseHunt(view);
  const advice = `Go ${bold(describeShift(shift))}.`;
  const cells = possible.slice(0, CELLS_NAMED).map(describePoint);
  if (possible.length === 1) {
    return `${advice} Only ${cells[0]} fits all your clues, so ${possibleAfter === 0 ? 'this move finds it' : 'walk there: one move for x, and one for y'}.`;
  }
  const narrows = possibleAfter <= 1 ? 'only one can be left' : `at most ${possibleAfter} can be left`;
  if (view.clues.length === 0) {
    return `${advice} A distance puts the treasure on a circle around you, and at the edge much of that circle lies outside the field. ${possible.length} cells are possible now, and after this move ${narrows}.`;
  }
  const which = possible.length <= CELLS_NAMED ? `: ${cells.join(', ')}` : '';
  const why =
    possibleAfter <= 1
      ? 'Each lies at its own distance from there'
      : 'The distance from there will tell some of them apart';
  return `${advice} ${possible.length} cells fit your clues${which}. ${why}, so after this move ${narrows}.`;
}

function mapHint({ puzzle, marker }: MapState): string {
  const route = (puzzle.kind === 'challenge' && marker && shortestShifts(marker, puzzle.flag, puzzle)) || [];
  const [first] = route;
  if (!first || !marker) throw new RangeError('A hint needs a challenge that is still open.');
  const advice = `Go ${bold(describeShift(first))}`;
  if (route.length === 1) return `${advice}. Nothing stands between X and the flag.`;
  const stop = describeCell(shifted(marker, first.direction, first.steps));
  return `${advice}, to ${stop}. From there the flag is ${counted(route.length - 1, 'move')} away, and no stop is closer. Count the corners, not the steps.`;
}

function advise(state: State): string {
  if (state.game === 'commute') return commuteHint(state);
  return state.game === 'hunt' ? huntHint(hunt.view(state)) : mapHint(state);
}

export function hintView(state: State): Message {
  return {
    embed: {
      title: '💡 Hint',
      color: COLOUR.results,
      description: advise(state),
      footer: { text: 'A hinted game counts toward no record.' },
    },
  };
}
