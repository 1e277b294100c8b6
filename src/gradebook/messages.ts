import { bold } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, row } from '../discord/message.js';
import { calendarDate, dotted, lines, listed, moment, paragraphs, plain, shownName, spaced } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { DAY } from '../time.js';
import type { Export, ExportedColumn } from './export.js';
import type { Named, Topic } from './findings.js';
import type { IdChange } from './set-id.js';

/** Discord allows an embed's description 4,096 characters. */
const MAX_DESCRIPTION = 4000;
/** For "and 12,345 more", and the breaks around a list. */
const ROOM_PER_LIST = 30;
const MAX_CELL_LENGTH = 100;

/** `/contest student-id` mends these. */
const ID_FAULTS: readonly Topic[] = ['doubted-id', 'ambiguous', 'strangers', 'missing-id', 'unreachable'];
/** With any of these, a student has a result that the gradebook cannot be given yet. */
const OBSTACLES: readonly Topic[] = [...ID_FAULTS, 'shared-id', 'no-column', 'still-playing'];
/** With any of these, the players and the roster do not match. */
const MISMATCHES: readonly Topic[] = [...ID_FAULTS, 'shared-id', 'rows-without-id', 'absent'];

const cell = (text: string): string => plain([...text].slice(0, MAX_CELL_LENGTH).join(''));

function describe(t: Translator, { name, username, id, contest, nearest, formerId, kept }: Named): string {
  const player = username ? `${shownName(name)} (${shownName(username)})` : cell(name);
  if (kept)
    return t('export.kept-mark', { player, name: plain(kept.column), mark: cell(kept.mark), grade: kept.grade });
  if (contest) return `${player} (${plain(contest)})`;
  if (!id) return player;
  if (formerId) return t('export.former-id', { player, id: plain(id), former: plain(formerId) });
  return nearest ? t('export.nearest', { player, id: plain(id), nearest: plain(nearest) }) : `${player} (${plain(id)})`;
}

/** The longest that a list may be, so that short lists leave their room to long ones. */
function roomForEach(lengths: number[], room: number): number {
  let left = room;
  for (const [index, length] of lengths.sort((a, b) => a - b).entries()) {
    const share = left / (lengths.length - index);
    if (length >= share) return share;
    left -= length;
  }
  return room;
}

function hasAny({ lists }: Export, topics: readonly Topic[]): boolean {
  return lists.some(({ topic }) => topics.includes(topic));
}

/** With its date, so that a host sees at once if it is last year's. */
function columnLine(t: Translator, { name, heading, worth, openings }: ExportedColumn): string {
  const first = openings[0] ?? 0;
  const last = openings.at(-1) ?? 0;
  return dotted(
    worth === undefined ? bold(plain(name)) : t('export.worth', { name: plain(name), points: worth }),
    last - first < DAY ? calendarDate(first) : `${calendarDate(first)} – ${calendarDate(last)}`,
    heading && t('export.heading', { heading: cell(heading) }),
  );
}

/** What the file holds, and what importing it does. */
function summary(t: Translator, exported: Export, now: number): string {
  const { format, contest, file, rowCount: count, fillsGradebook, rosterFrom } = exported;
  if (contest && contest.opensAt > now) return t('export.not-open', { when: moment(contest.opensAt) });
  if (!file) return t(hasAny(exported, OBSTACLES) ? 'export.nothing-yet' : 'export.nothing-new');
  if (format === 'csv' || format === 'excel') {
    const hint = rosterFrom && t('export.wrong-format', { system: rosterFrom, format: rosterFrom.toLowerCase() });
    return paragraphs(t('export.rows', { count }), hint);
  }
  if (count === 0) return t('export.no-rows');
  return t(fillsGradebook ? 'export.fills' : 'export.replaces', { count });
}

/** A worth that is only the host's word has to be the gradebook's too. */
function worthWarning(t: Translator, { format, rowCount, columns }: Export): string | false {
  const isImport = format === 'canvas' || format === 'moodle';
  return (
    isImport && rowCount > 0 && columns.some(({ isWorthStated }) => !isWorthStated) && t(`export.points-${format}`)
  );
}

/** A part of the reply whose items are cut short if they do not all fit. */
interface List {
  readonly heading: string;
  readonly items: readonly string[];
  readonly count: number;
  readonly separator: string;
  readonly advice: string | false | undefined;
}

function headingOf(t: Translator, topic: Topic, count: number, { format, fillsGradebook, idHeading }: Export): string {
  const isImport = format === 'canvas' || format === 'moodle';
  if (topic === 'unreachable') return t('export.unreachable', { count, heading: cell(idHeading) });
  if (topic === 'still-playing' && fillsGradebook) return t('export.still-playing-left-out', { count });
  if (isImport && (topic === 'shared-id' || topic === 'ambiguous' || topic === 'strangers' || topic === 'missing-id'))
    return t(`export.${topic}-left-out`, { count });
  return t(`export.${topic}`, { count });
}

function adviceOn(t: Translator, topic: Topic): string | undefined {
  const hasAdvice = topic === 'no-column' || topic === 'shared-id' || topic === 'rounded' || topic === 'kept';
  return hasAdvice ? t(`export.${topic}.advice`) : undefined;
}

export function exportView(t: Translator, exported: Export, now: number): Message {
  const { contest, file, hasRoster } = exported;
  const has = (topics: readonly Topic[]): boolean => hasAny(exported, topics);
  const opening = paragraphs(summary(t, exported, now), hasRoster && !has(MISMATCHES) && t('export.roster-matches'));
  const closing = has(ID_FAULTS) && t('export.set-ids');
  const columns = exported.columns.map((column) => columnLine(t, column));
  const findings = exported.lists.map(({ topic, count, items }) => ({
    count,
    heading: bold(headingOf(t, topic, count, exported)),
    // These have commas of their own, as in `Lovelace, Ada`.
    separator: topic === 'kept' || topic === 'rows-without-id' ? '\n' : t('list.separator'),
    items: items.map((item) => describe(t, item)),
    advice: adviceOn(t, topic),
  }));

  const lists: List[] = [
    { heading: '', items: columns, count: columns.length, separator: '\n', advice: worthWarning(t, exported) },
    ...findings,
  ];

  const fixed = paragraphs(opening, closing, ...lists.flatMap(({ heading, advice }) => [heading, advice])).length;
  const lengths = lists.map(({ items, separator }) => items.join(separator).length + separator.length);
  const room = roomForEach(lengths, MAX_DESCRIPTION - fixed - ROOM_PER_LIST * lists.length);
  const shown = lists.map(({ heading, items, count, separator, advice }) =>
    lines((separator === '\n' ? lines : spaced)(heading, listed(t, items, room, separator, count)), advice),
  );
  return {
    embed: {
      title: contest ? plain(contest.name) : t('export.all-contests'),
      color: has([...ID_FAULTS, 'shared-id', 'no-column']) ? COLOUR.results : COLOUR.won,
      description: paragraphs(opening, ...shown, closing),
    },
    file,
  };
}

export function studentIdView(t: Translator, { contest, player, studentId, rival }: IdChange, hostId: string): Message {
  const values = { player: shownName(player.name), id: plain(studentId) };
  if (!rival) return { content: t('host.id-set', values) };
  return {
    content: paragraphs(
      t('host.id-set', values),
      t('host.confirm-same-student', { ...values, id: plain(rival.studentId), other: shownName(rival.name) }),
    ),
    rows: row(
      button(
        t('button.same-student'),
        customId('same-student', contest.id, hostId, player.userId, rival.userId),
        'Primary',
      ),
      button(t('button.different-students'), customId('different-students')),
    ),
  };
}
