import { ComponentType, type APIModalInteractionResponseCallbackData as TextBox, TextInputStyle } from 'discord.js';
import type { IdKind } from '../../contests/contest.js';
import { LONGEST_STUDENT_ID } from '../../contests/student-id.js';
import { describeCell, describePoint, halfGiven, type State } from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { customId } from '../custom-id.js';

const LONGEST_MOVE = 100;

interface Question {
  readonly title: string;
  readonly label: string;
  readonly description: string;
  readonly placeholder: string;
  readonly longest?: number;
}

function textBox(id: string, { title, label, description, placeholder, longest = LONGEST_MOVE }: Question): TextBox {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Short,
    placeholder,
    max_length: longest,
  } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, description, component }] };
}

/** On a phone the box covers the board, so it repeats the position. */
function whereNow(state: State): string {
  if (state.game === 'hunt') return `You are at ${describePoint(state.explorer)}. `;
  return state.game === 'map' && state.marker ? `X is at ${describeCell(state.marker)}. ` : '';
}

export function moveBox({ id, moveCount, state }: Session): TextBox {
  return textBox(customId('typed-move', id, moveCount), {
    title: 'Type a move',
    label: 'Direction and number of steps',
    description: `${whereNow(state)}The directions are n, s, e and w.`,
    placeholder: 'n 3',
  });
}

function otherHalf(state: State): string {
  const half = state.game === 'map' && halfGiven(state);
  if (!half) return '';
  return half.row === undefined
    ? ` You gave column ${half.column}, so the row alone will do.`
    : ` You gave row ${half.row}, so the column alone will do.`;
}

export function cellBox({ id, moveCount, state }: Session): TextBox {
  const { marker = undefined, size = 0 } = state.game === 'map' ? state : {};
  return textBox(customId('typed-cell', id, moveCount), {
    title: marker ? 'Update coordinates' : 'Place X',
    label: `${marker ? 'Update' : 'Initial'} location of X (row column):`,
    description: `Each is between 0 and ${size - 1}.${otherHalf(state)}`,
    placeholder: '4 3',
  });
}

export function studentIdBox(contestId: string, kind: IdKind): TextBox {
  return textBox(customId('typed-id', contestId), {
    title: 'Your id for the gradebook',
    label: kind === 'email' ? 'Your school email address' : 'Your school login',
    description: 'Only you and this server’s contest hosts see it. It goes to the gradebook with your score.',
    placeholder: kind === 'email' ? 'name@school.example' : 'jdoe42',
    longest: LONGEST_STUDENT_ID,
  });
}
