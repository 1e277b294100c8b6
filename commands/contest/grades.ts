import { WHOLE_TERM } from '../../src/contests/names.js';
import { newTermView } from '../../src/contests/replies.js';
import { beginTerm } from '../../src/contests/term.js';
import { attachmentOption, choiceOption, numberOption, required, stringOption } from '../../src/discord/options.js';
import { mayAttach } from '../../src/discord/permissions.js';
import { reply } from '../../src/discord/replies.js';
import { exportGrades, FORMATS } from '../../src/gradebook/export.js';
import { exportView, studentIdView } from '../../src/gradebook/messages.js';
import { correctStudentId } from '../../src/gradebook/set-id.js';
import { MAX_STUDENT_ID_LENGTH } from '../../src/gradebook/spelling.js';
import { UserError } from '../../src/user-error.js';
import { contestOption, PLAYER, subcommand } from './options.js';

const MAX_ROSTER_MB = 5;

export const studentId = subcommand(
  'student-id',
  {
    player: PLAYER,
    id: required(stringOption('option.id', { maxLength: MAX_STUDENT_ID_LENGTH })),
    contest: contestOption('for-id'),
  },
  async (interaction, { runtime, actor: host, t }, { player, id, contest }) =>
    reply(interaction, studentIdView(t, await correctStudentId(runtime, { host, contest, player }, id), host.userId)),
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
    const { contest, format = 'csv', grade = 'score', points, roster } = options;
    if (roster && roster.size > MAX_ROSTER_MB * 2 ** 20) throw new UserError('roster-too-big', { most: MAX_ROSTER_MB });
    const request = { format, grade, points, rosterUrl: roster?.url };
    const exported = await workers.run(host, exportGrades, { host, contest }, request);
    if ((exported.file?.bytes.length ?? 0) > interaction.attachmentSizeLimit) throw new UserError('export-too-big');
    return reply(interaction, exportView(t, exported, host.at));
  },
);

export const newTerm = subcommand('new-term', {}, async (interaction, { runtime, workers, actor: host, t }) => {
  if (!mayAttach(interaction)) throw new UserError('cannot-attach');
  const begun = await beginTerm(runtime, host);
  const term = begun.previous;
  const exported =
    term &&
    (await workers.run(host, exportGrades, { host, contest: WHOLE_TERM }, { format: 'csv', grade: 'score', term }));
  return reply(interaction, newTermView(t, begun, exported?.file, host));
});
