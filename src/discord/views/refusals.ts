import { MOST_PLAYERS } from '../../contests/contest.js';
import type { Refused } from '../../contests/refusal.js';
import { counted } from '../../games/index.js';
import type { StorageError } from '../../play/runtime.js';
import { IDLE_DAYS, STARTS_PER_MINUTE } from '../../play/start.js';
import { type Control, customId, decodeCustomId } from '../custom-id.js';
import { type Button, button, type Message, row } from './message.js';
import { bold, fromNow, moment, plain } from './text.js';

export const EXPIRED: Message = {
  content: `Sorry, that button has expired. Use \`/play\` for a contest, or \`/help\` for the games. An unfinished game is kept for ${IDLE_DAYS} idle days.`,
};
export const UNKNOWN_COMMAND: Message = {
  content: 'Sorry, I do not know that command any more. `/help` lists the ones I do.',
};
export const TOO_SLOW: Message = {
  content: 'Sorry, I was too slow to open the text box. Nothing has changed: please try again.',
};

const MOVES: readonly (Control | undefined)[] = ['move', 'step', 'typed-move', 'typed-cell'];

const DURATION_FAULTS = {
  unreadable: 'I could not read that as a length of time.',
  'too-short': 'That is too short: the least is 10 seconds.',
  'too-long': 'That is too long: the most is 30 days.',
};
const ID_FAULTS = {
  email: 'That is not an email address, such as name@school.example.',
  login: 'That is not a login: it starts with a letter or a digit and has no spaces, such as jdoe42.',
};

function sentence(refusal: Refused): string {
  const name = 'name' in refusal ? bold(plain(refusal.name)) : '';
  switch (refusal.refused) {
    case 'unknown-session':
      return EXPIRED.content ?? '';
    case 'not-yours':
      return 'That is someone else’s game, so your press changed nothing.';
    case 'too-many-starts':
      return `You can start ${STARTS_PER_MINUTE} games a minute. The next can start ${fromNow(refusal.until)}.`;
    case 'no-contest':
      return 'There is no contest in this channel. A host starts one with `/contest start`, and `/daily` is always open.';
    case 'full':
      return `This contest is full: it holds ${MOST_PLAYERS.toLocaleString('en')} players.`;
    case 'removed':
      return 'A host has removed you from this contest. If that is a mistake, they can undo it.';
    case 'id-locked':
      return 'Your first round is over, so only a host can change your id now, with `/contest student-id`.';
    case 'daily-over':
      return 'That daily is over. `/daily` opens today’s.';
    case 'already-shared':
      return 'You have shared this daily already.';
    case 'attempt-spent':
      return `You deleted your data after entering ${refusal.daily ? 'today’s daily' : 'this contest'}, and there is no second attempt.`;
    case 'not-open-yet':
      return `This contest has not opened yet. It opens ${moment(refusal.opensAt)}.`;
    case 'ended':
      return `${name} has ended.`;
    case 'cancelled':
      return `${name} was cancelled, and its scores do not count.`;
    case 'bad-id':
      return `${ID_FAULTS[refusal.kind]} Nothing was saved.`;
    case 'unknown-contest':
      return 'This channel has no contest of that name. Pick one from the list that appears as you type.';
    case 'repeated':
      return 'That is done already.';
    case 'name-reserved':
      return 'The name “all” stands for the whole term in `/contest export`. Please choose another.';
    case 'name-taken':
      return `This channel has had a contest called ${name} already. Please choose another name.`;
    case 'already-open':
      return `${name} is still open here, and a channel holds one contest at a time. Use \`/contest end\`, or another channel or thread.`;
    case 'already-scheduled':
      return `${name} is waiting to open here, and a channel holds one contest at a time. Use \`/contest cancel\`, or another channel or thread.`;
    case 'player-removed':
      return 'That player is removed from this contest. Bring them back first, with `/contest remove` and `undo`.';
    case 'player-deleted':
      return 'That player deleted their data after entering this contest, and has no second attempt while it is open.';
    case 'class-has-ended':
      return `${name} has ended, so it cannot be extended for everyone. Name a \`player\` to give one student extra time.`;
    case 'not-entered':
      return 'That player has not joined this contest.';
    case 'not-removed':
      return 'That player has not been removed, so there is nothing to undo.';
    case 'no-such-round':
      return `This contest has only ${counted(refusal.rounds, 'round')}.`;
    case 'round-not-begun':
      return `That player has not begun round ${refusal.round}, so it will be a fresh puzzle anyway.`;
    case 'bad-duration':
      return `\`${refusal.option}\`: ${DURATION_FAULTS[refusal.why]} Try \`90s\`, \`10 min\`, \`1h30\` or \`2 days\`.`;
  }
}

function wayOn(refusal: Refused): Button | undefined {
  if (refusal.refused === 'not-yours')
    return button('Start your own', customId('start', refusal.session.game, refusal.session.level), 'primary');
  if (refusal.refused !== 'bad-id' || refusal.contestId === undefined) return undefined;
  return button('Try again', customId('ask-id', refusal.contestId, refusal.kind), 'primary');
}

export function refusalView(refusal: Refused): Message {
  return { content: sentence(refusal), rows: row(wayOn(refusal)) };
}

export function failureView(pressedId: string | undefined, storage: StorageError | undefined): Message {
  if (!storage)
    return {
      content:
        'Sorry, something went wrong on my side. Your game is safe: try again, or use its command for a fresh board.',
    };
  if (storage.uncertain)
    return {
      content:
        'I lost touch with my database, and cannot tell whether that was saved. Please try again: no move counts twice.',
    };
  const wasMove = MOVES.includes(decodeCustomId(pressedId ?? '')?.control);
  const what = wasMove
    ? 'The move was not made, as I could not save it.'
    : 'Nothing was changed, as I could not reach my database.';
  return { content: `${what} Please try again in a moment.` };
}
