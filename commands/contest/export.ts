import { ApplicationCommandOptionType } from 'discord.js';
import { z } from 'zod';
import { replyPrivately } from '../../src/discord/call.js';
import { botMay } from '../../src/discord/permissions.js';
import { CANNOT_ATTACH, exportView, TOO_BIG } from '../../src/discord/views/export.js';
import { FORMATS, writeGradeFile } from '../../src/gradebook/file.js';
import { loadGradebook } from '../../src/gradebook/gradebook.js';
import { choice } from '../options.js';
import { orderOf, type Subcommand, WHICH_CONTEST } from './subcommand.js';

const GRADES = ['score', 'solved'] as const;

const exportOptions = z.object({
  format: z.enum(FORMATS).default('csv'),
  grade: z.enum(GRADES).default('score'),
  points: z.number().positive().default(100),
});

export const exportGrades: Subcommand = {
  name: 'export',
  description: 'Get the results as a file, for a spreadsheet, Canvas or Moodle',
  options: [
    choice('format', 'What the file is for (default: csv)', FORMATS),
    choice('grade', 'The score, or the share of rounds solved (default: score)', GRADES),
    {
      type: ApplicationCommandOptionType.Number,
      name: 'points',
      description: 'What a perfect result is worth (default: 100)',
      min_value: 0.5,
      max_value: 10_000,
    },
    { ...WHICH_CONTEST, description: 'Which contest, or all for the whole term (default: the latest)' },
  ],
  async run(call, options) {
    if (!botMay(call.interaction, 'Attach Files')) return call.respond.reply(CANNOT_ATTACH);
    const { format, grade, points } = exportOptions.parse(options);
    return replyPrivately(
      call,
      await loadGradebook(call.runtime, orderOf(call, options), { grade, points }),
      (book) => {
        const file = writeGradeFile(book, format, points);
        return file.bytes.length > call.interaction.fileLimit ? TOO_BIG : exportView(book, format, file);
      },
    );
  },
};
