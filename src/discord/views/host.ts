import { type Contest, deadlineOf } from '../../contests/contest.js';
import type { Format, GradeFile } from '../../contests/exports.js';
import type { Gradebook, Student } from '../../contests/gradebook.js';
import type { Ruling } from '../../contests/host-player.js';
import { isLate } from '../../contests/round.js';
import { counted } from '../../games/index.js';
import { customId } from '../custom-id.js';
import type { PermissionName } from '../permissions.js';
import { describeFormat, shownName } from './card.js';
import { button, COLOUR, type Message, row } from './message.js';
import { bold, lines, listed, moment, paragraphs, plain } from './text.js';

/** Four such lists of the longest names still fit one embed. */
const NAMES_LISTED = 12;

export const WHOLE_TERM_LABEL = 'all (this channel and its threads)';
export const NOTHING_CHANGED: Message = { content: 'Nothing was changed.' };
export const SERVERS_ONLY: Message = { content: 'Contests are held in servers that have added Wayfinder.' };
export const TOO_BIG: Message = { content: 'That file is too big for Discord. Export the contests one at a time.' };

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

export const CANNOT_ATTACH: Message = {
  content: `To send the file I need ${permissionList(['Attach Files'])} in this channel. The results are safe.`,
};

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

export function endedView(contest: Contest): Message {
  return { content: `${named(contest)} has ended for everyone. \`/contest export\` gives the results.` };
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

export function extraTimeView(ruling: Ruling): Message {
  const until = moment(deadlineOf(ruling.contest, ruling.entry));
  return {
    content: `${player(ruling)} can play ${named(ruling.contest)} until ${until}, with \`/play\`. Nobody is told, so let them know.`,
  };
}

export function retryView(ruling: Ruling, round: number, now: number): Message {
  return {
    content: lines(
      `${player(ruling)} gets a fresh puzzle for round ${round} of ${named(ruling.contest)}, with \`/play\`. The export notes the retry.`,
      isLate(ruling.contest, ruling.entry, now) && '⚠️ Their time is up, so give them some with `/contest extend`.',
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

function group(heading: string, students: readonly Student[]): string | false {
  const names = students.map(({ name }) => shownName(name));
  return names.length > 0 && `${bold(`${heading} (${names.length}):`)} ${listed(names, NAMES_LISTED)}`;
}

export function exportView(book: Gradebook, format: Format, file: GradeFile): Message {
  const { missingId, sharedId, renamed } = file;
  const idTrouble = missingId.length + sharedId.length > 0;
  return {
    embed: {
      title: plain(book.title),
      color: idTrouble ? COLOUR.results : COLOUR.won,
      description: paragraphs(
        `The file has ${counted(file.rows, 'student')}. Whoever did not play has no row.`,
        group('Left out, with no id', missingId),
        group(format === 'csv' ? 'Sharing an id' : 'Left out, sharing an id', sharedId),
        idTrouble && 'Set an id with `/contest student-id`, then export again. The `csv` format lists everyone.',
        group(
          'Gave different ids, of which the latest is used',
          book.students.filter((student) => student.changedId),
        ),
        group(
          'Still playing',
          book.students.filter((student) => student.stillPlaying),
        ),
        renamed.length > 0 &&
          `So that the import keeps every column, these have a new title: ${listed(renamed.map(plain), 2)}.`,
      ),
    },
    file: { name: file.fileName, bytes: file.bytes },
  };
}
