import { type Contest, deadlineOf } from '../../contests/contest.js';
import type { Ended } from '../../contests/host.js';
import type { ExtraTime, Retry, Ruling } from '../../contests/host-player.js';
import { isLate } from '../../contests/round.js';
import { counted } from '../../games/index.js';
import { customId } from '../custom-id.js';
import type { PermissionName } from '../permissions.js';
import { describeFormat, shownName } from './card.js';
import { button, type Message, row } from './message.js';
import { bold, lines, moment, plain } from './text.js';

export const WHOLE_TERM_LABEL = 'all (this channel and its threads)';
export const NOTHING_CHANGED: Message = { content: 'Nothing was changed.' };
export const SERVERS_ONLY: Message = { content: 'Contests are held in servers that have added Wayfinder.' };

function named({ name }: Contest): string {
  return bold(plain(name));
}

function player({ entry }: Ruling): string {
  return bold(shownName(entry.name));
}

function permissionList(names: readonly PermissionName[]): string {
  return new Intl.ListFormat('en').format(names.map(bold));
}

export function cannotPostView(missing: readonly PermissionName[]): Message {
  return {
    content: `No contest was started, as I cannot post its card here. Give me ${permissionList(missing)} in this channel, then try again.`,
  };
}

export function startedView(contest: Contest, cardIsUp: boolean): Message {
  return {
    content: lines(
      `${named(contest)} ${contest.status === 'open' ? 'is open' : `opens ${moment(contest.opensAt)}`}. It ends ${moment(contest.endsAt)}.`,
      describeFormat(contest),
      !cardIsUp && 'Discord has not taken the card yet. I will keep trying, and `/play` works meanwhile.',
      '`/contest export` gives the results at any time.',
    ),
  };
}

export function endedView({ contest, cutShort }: Ended): Message {
  return {
    content: lines(
      `${named(contest)} has ended for everyone. \`/contest export\` gives the results.`,
      cutShort > 0 &&
        `⚠️ That also ended the extra time of ${counted(cutShort, 'student')}. \`/contest extend\` with \`player\` gives it again.`,
    ),
  };
}

export function confirmCancelView(contest: Contest, hostId: string): Message {
  return {
    content: `Cancel ${named(contest)}? Its scores will count nowhere, and cannot be exported. This cannot be undone.`,
    rows: row(
      button('Yes, cancel it', customId('cancel', contest.id, hostId), 'danger'),
      button('Keep it', customId('keep')),
    ),
  };
}

export function cancelledView(contest: Contest): Message {
  return { content: `${named(contest)} is cancelled.` };
}

export function extendedView(contest: Contest): Message {
  return { content: `${named(contest)} now ends ${moment(contest.endsAt)}.` };
}

export function extraTimeView(ruling: ExtraTime): Message {
  const { contest, entry, reviewedRound } = ruling;
  return {
    content: lines(
      `${player(ruling)} can play ${named(contest)} until ${moment(deadlineOf(contest, entry))}, with \`/play\`. Nobody is told, so let them know.`,
      reviewedRound !== undefined &&
        `⚠️ They ran out of time in round ${reviewedRound} and have seen its solution, so it stays at 0. \`/contest retry\` deals them a fresh puzzle.`,
    ),
  };
}

export function retryView(ruling: Retry, now: number): Message {
  const { contest, entry, round, pointsErased } = ruling;
  return {
    content: lines(
      `${player(ruling)} gets a fresh puzzle for round ${round} of ${named(contest)}, with \`/play\`. The export notes the retry.`,
      pointsErased > 0 &&
        `⚠️ Their ${pointsErased} points for that round are erased, and it counts as 0 until they have played it.`,
      isLate(contest, entry, now) && '⚠️ Their time is up, so give them some with `/contest extend`.',
    ),
  };
}

export function removalView(ruling: Ruling): Message {
  const content = ruling.entry.removed
    ? `${player(ruling)} is removed from ${named(ruling.contest)} and its exports. The same command with \`undo\` brings them back.`
    : `${player(ruling)} is back in ${named(ruling.contest)}, with the rounds they had played.`;
  return { content };
}

export function studentIdView(ruling: Ruling): Message {
  return { content: `The id of ${player(ruling)} is now ${bold(plain(ruling.entry.studentId ?? ''))}.` };
}
