import { counted } from '../../games/index.js';
import type { Format, GradeFile } from '../../gradebook/file.js';
import type { Gradebook, Student } from '../../gradebook/gradebook.js';
import { shownName } from './card.js';
import { COLOUR, type Message } from './message.js';
import { bold, listed, paragraphs, plain } from './text.js';

/** The characters of an embed that are left for names. */
const ROOM_FOR_NAMES = 3200;

export const TOO_BIG: Message = { content: 'That file is too big for Discord. Export the contests one at a time.' };
export const CANNOT_ATTACH: Message = {
  content: 'To send the file I need **Attach Files** in this channel. The results are safe.',
};

/** As many names as fit. Namesakes get their username too. */
function nameList(students: readonly Student[], everyone: readonly Student[], room: number): string {
  const bearers = new Map<string, number>();
  for (const { name } of everyone) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  const names = students.map(({ name, username }) =>
    bearers.get(name) === 1 ? shownName(name) : `${shownName(name)} (${shownName(username)})`,
  );
  let used = 0;
  const fitting = names.filter((name) => {
    used += name.length + 2;
    return used <= room;
  });
  return listed(names, fitting.length);
}

export function exportView({ title, students }: Gradebook, format: Format, file: GradeFile): Message {
  const { missingId, sharedId, renamed } = file;
  const idTrouble = missingId.length + sharedId.length > 0;
  const groups = Object.entries({
    'Left out, with no id': missingId,
    [format === 'csv' ? 'Sharing an id' : 'Left out, sharing an id']: sharedId,
    'Had different ids, of which the latest is used': students.filter((student) => student.changedId),
    'Still playing': students.filter((student) => student.stillPlaying),
  }).filter(([, group]) => group.length > 0);
  return {
    embed: {
      title: plain(title),
      color: idTrouble ? COLOUR.results : COLOUR.won,
      description: paragraphs(
        `The file has ${counted(file.rows, 'student')}. Whoever did not play has no row.`,
        ...groups.map(
          ([heading, group]) =>
            `${bold(`${heading} (${group.length}):`)} ${nameList(group, students, ROOM_FOR_NAMES / groups.length)}`,
        ),
        idTrouble && 'Set an id with `/contest student-id`, then export again. The `csv` format lists everyone.',
        renamed.length > 0 &&
          `So that the import keeps every column, these have a new title: ${listed(renamed.map(plain), 2)}.`,
      ),
    },
    file: { name: file.fileName, bytes: file.bytes },
  };
}
