import { attachmentOption, choiceOption, numberOption, required, stringOption } from '../../src/discord/options.js';
import { mayAttach } from '../../src/discord/permissions.js';
import { reply } from '../../src/discord/replies.js';
import { exportGrades } from '../../src/gradebook/export.js';
import { FORMATS } from '../../src/gradebook/file.js';
import { exportView, studentIdView } from '../../src/gradebook/reply.js';
import { checkRosterSize } from '../../src/gradebook/roster-file.js';
import { correctStudentId } from '../../src/gradebook/set-id.js';
import { MAX_STUDENT_ID_LENGTH } from '../../src/gradebook/student-ids.js';
import { UserError } from '../../src/user-error.js';
import { contestOption, PLAYER, subcommand } from './options.js';

export const studentId = subcommand(
  'student-id',
  {
    player: PLAYER,
    id: required(stringOption('option.id', { maxLength: MAX_STUDENT_ID_LENGTH })),
    contest: contestOption('ahead'),
  },
  async (interaction, { runtime, actor: host, t }, { player, id, contest }) =>
    reply(interaction, studentIdView(t, await correctStudentId(runtime, { host, contest, player }, id))),
);

export const exportResults = subcommand(
  'export',
  {
    format: choiceOption('option.format', FORMATS),
    grade: choiceOption('option.grade', ['score', 'solved']),
    points: numberOption('option.points', 0.5, 10_000),
    contest: contestOption('or-all'),
    roster: attachmentOption('option.roster'),
  },
  async (interaction, { workers, actor: host, t }, options) => {
    if (!mayAttach(interaction)) throw new UserError('cannot-attach');
    const { contest, format = 'csv', grade = 'score', points = 100, roster } = options;
    if (roster) checkRosterSize(roster);
    const { book, file } = await workers.run(host, exportGrades, { host, contest }, { format, grade, points, roster });
    if (file.bytes.length > interaction.attachmentSizeLimit) throw new UserError('export-too-big');
    return reply(interaction, exportView(t, book, format, file, host.at));
  },
);
