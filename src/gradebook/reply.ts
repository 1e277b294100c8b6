import { COLOUR, type Message } from '../discord/message.js';
import { bold, listed, moment, paragraphs, plain, shownName } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import type { Contest } from '../play/competition.js';
import type { Entry } from '../play/entry.js';
import type { Person } from '../runtime.js';
import { type Format, type GradeFile, isForImport } from './file.js';
import type { Gradebook } from './gradebook.js';
import { nearestId } from './roster.js';

/** The characters of an embed that are left for lists. */
const ROOM_FOR_LISTS = 2600;
const MAX_SUGGESTED = 60;

/** Namesakes get their username too. */
function namer(everyone: readonly Person[]): (student: Person) => string {
  const bearers = new Map<string, number>();
  for (const { name } of everyone) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return ({ name, username }) =>
    (bearers.get(name) ?? 1) === 1 ? shownName(name) : `${shownName(name)} (${shownName(username)})`;
}

/** Finding the nearest id reads the whole roster, so it is done only for as many as the reply has room for. */
function strangers(t: Translator, { roster }: GradeFile, nameOf: (student: Person) => string): string[] {
  return (roster?.strangers ?? []).map((student, index) => {
    const id = student.studentId ?? '';
    const nearest = roster && index < MAX_SUGGESTED ? nearestId(id, roster.ids) : undefined;
    return nearest
      ? t('export.nearest', { player: nameOf(student), id: plain(id), nearest: plain(nearest) })
      : `${nameOf(student)} (${plain(id)})`;
  });
}

/** The longest that a list may be, so that short lists leave their room to long ones. */
function roomForEach(lengths: number[]): number {
  let left = ROOM_FOR_LISTS;
  for (const [index, length] of lengths.sort((a, b) => a - b).entries()) {
    const share = left / (lengths.length - index);
    if (length >= share) return share;
    left -= length;
  }
  return ROOM_FOR_LISTS;
}

export function exportView(t: Translator, book: Gradebook, format: Format, file: GradeFile, now: number): Message {
  const { contests, students, points } = book;
  const nameOf = namer(students);
  const capitalised =
    format === 'canvas' && !file.roster
      ? file.students.flatMap(({ studentId }) => (studentId?.match(/\p{Lu}/u) ? [plain(studentId)] : []))
      : [];
  const lists = (
    [
      ['export.absent', file.roster?.absent.map(plain) ?? []],
      [isForImport(format) ? 'export.strangers-left-out' : 'export.strangers', strangers(t, file, nameOf)],
      [isForImport(format) ? 'export.missing-id-left-out' : 'export.missing-id', file.missingId.map(nameOf)],
      [isForImport(format) ? 'export.shared-id-left-out' : 'export.shared-id', file.sharedId.map(nameOf)],
      ['export.capitals', capitalised],
      ['export.changed-id', students.filter(({ changedId }) => changedId).map(nameOf)],
      [
        'export.still-open',
        contests
          .filter(({ status, opensAt, endsAt }) => status !== 'finished' && opensAt <= now && now < endsAt)
          .map(({ name }) => plain(name)),
      ],
      ['export.still-playing', book.stillPlaying.map(nameOf)],
      ['export.renamed', file.renamed.map(plain)],
    ] as const
  ).filter(([, items]) => items.length > 0);

  const room = roomForEach(lists.map(([, items]) => items.join(t('list.separator')).length));
  const [single] = book.detailColumns ? contests : [];
  const idTrouble = file.missingId.length + file.sharedId.length + (file.roster?.strangers.length ?? 0) > 0;
  const empty = isForImport(format)
    ? file.students.flatMap(({ grades }) => grades.filter((grade) => grade === undefined)).length
    : 0;
  return {
    embed: {
      title: single ? plain(single.name) : t('export.all-contests'),
      color: idTrouble || empty > 0 ? COLOUR.results : COLOUR.won,
      description: paragraphs(
        single && single.opensAt > now
          ? t('export.not-open', { when: moment(single.opensAt) })
          : t('export.rows', { count: file.students.length }),
        file.roster && !idTrouble && file.roster.absent.length === 0 && t('export.roster-matches'),
        empty > 0 && t('export.empty-cells', { count: empty }),
        isForImport(format) && t(`export.points-${format}`, { points }),
        ...lists.map(([heading, items]) => `${bold(t(heading, { count: items.length }))} ${listed(t, items, room)}`),
        idTrouble && t('export.set-ids'),
      ),
    },
    file,
  };
}

export function studentIdView(t: Translator, { contest, entry }: { contest: Contest; entry: Entry }): Message {
  const values = { name: plain(contest.name), player: shownName(entry.name), id: plain(entry.studentId ?? '') };
  return { content: t('host.id-set', values) };
}
