import { choiceOption, named } from '../../src/discord/options.js';
import { mayAttach } from '../../src/discord/permissions.js';
import { refuse, reply } from '../../src/discord/replies.js';
import { exportView } from '../../src/discord/views/export.js';
import { FORMATS, writeGradeFile } from '../../src/gradebook/file.js';
import { loadGradebook } from '../../src/gradebook/gradebook.js';
import { checkRosterSize, loadRoster } from '../../src/gradebook/roster-file.js';
import { isRefusal } from '../../src/play/refusal.js';
import { contestOption, hostCommand, type Subcommand, subcommand } from './subcommand.js';

const format = choiceOption('format', 'option.format', FORMATS);
const grade = choiceOption('grade', 'option.grade', ['score', 'solved']);

export const exportGrades: Subcommand = {
  data: subcommand('export')
    .addStringOption(format.declare)
    .addStringOption(grade.declare)
    .addNumberOption((option) => named(option, 'points', 'option.points').setMinValue(0.5).setMaxValue(10_000))
    .addStringOption(contestOption('or-all'))
    .addAttachmentOption((option) => named(option, 'roster', 'option.roster')),

  async execute(interaction, context) {
    const { runtime, actor, t } = context;
    if (!mayAttach(interaction)) return reply(interaction, { content: t('export.cannot-attach') });
    const attached = interaction.options.getAttachment('roster');
    const tooBig = attached && checkRosterSize(attached);
    if (tooBig) return refuse(interaction, t, tooBig);
    const grading = {
      grade: grade.read(interaction) ?? 'score',
      points: interaction.options.getNumber('points') ?? 100,
    };
    const book = await loadGradebook(runtime, hostCommand(interaction, context), grading);
    if (isRefusal(book)) return refuse(interaction, t, book);
    const roster = attached && (await loadRoster(attached, book));
    if (roster && isRefusal(roster)) return refuse(interaction, t, roster);

    const chosen = format.read(interaction) ?? 'csv';
    const file = await writeGradeFile(book, chosen, roster?.ids);
    if (file.bytes.length > interaction.attachmentSizeLimit)
      return reply(interaction, { content: t('export.too-big') });
    return reply(interaction, exportView(t, book, chosen, file, actor.at));
  },
};
