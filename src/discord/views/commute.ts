import { type CommuteState, commuteEnding, commuteTrack, milesSentence, RIDE_NAMES } from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { customId } from '../custom-id.js';
import type { Face } from './face.js';
import { button, row } from './message.js';
import { block, bold, dotted, lines } from './text.js';

const RIDE_EMOJI = ['🚌', '🚇', '🚀'];

export function rideName({ puzzle }: CommuteState, miles: number): string {
  return RIDE_NAMES[puzzle.speeds.indexOf(miles)] ?? '';
}

export function commuteFace({ id, moveCount, ending }: Session, state: CommuteState): Face {
  const { puzzle, rides } = state;
  const rideButtons = puzzle.speeds.map((miles, index) =>
    button(
      `${rideName(state, miles)} · ${miles} miles`,
      customId('move', id, moveCount, String(index + 1)),
      'primary',
      RIDE_EMOJI[index],
    ),
  );
  return {
    rules: `Take one ride a turn, and stop exactly on campus within ${puzzle.turns} turns. Going past it loses.`,
    position: lines(
      bold(milesSentence(state)),
      !ending && `Turn ${moveCount + 1} of ${puzzle.turns}`,
      rides.length > 0 && `Rides: ${rides.map((miles) => `${rideName(state, miles)} ${miles}`).join(', ')}`,
      block(commuteTrack(state)),
    ),
    ending: commuteEnding(state),
    key: dotted('@ you', rides.length > 0 && 'o earlier stops', state.milesLeft !== 0 && '| campus'),
    controls: row(...rideButtons),
    tools: [],
  };
}
