import type { APIEmbed } from 'discord.js';
import { type Buttons, type Context, type Repliable, requireUser } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, pageButtons, row } from '../discord/message.js';
import { mayAttach } from '../discord/permissions.js';
import { postPublicly, reply, update, withPostingLock } from '../discord/replies.js';
import { lines, plain, spaced } from '../discord/text.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { type Contest, updateContest } from '../play/competition.js';
import { withPicture } from '../play/explanation.js';
import { paint } from '../play/picture/paint.js';
import { gameTitle } from '../play/views/list.js';
import { UserError } from '../user-error.js';
import { type Debrief, type GameDebrief, loadDebrief } from './debrief.js';
import { type DebriefLesson, LESSONS } from './debrief-lessons.js';

/** It has headings that can be read from the back of a room, and names no one. */
function pageText(t: Translator, { game, students, mistakes }: GameDebrief, lesson: DebriefLesson): string {
  const [commonest, ...others] = mistakes.map(({ name, students: count }) =>
    t(`mistake.${name}`, { count, total: students }),
  );
  return lines(
    `# ${gameTitle(t, game)}`,
    `## ${commonest ? t('debrief.mistake', { mistake: commonest }) : t('debrief.no-mistakes', { count: students })}`,
    spaced(!commonest && t('debrief.usual-mistake'), lesson.failure),
    ...others.map((mistake) => t('debrief.other-mistake', { mistake })),
    `## ${lesson.idea}`,
    lesson.solution,
    `## ${t('debrief.question')}`,
    lesson.question,
  );
}

function frame(t: Translator, { name }: Contest, description: string): APIEmbed {
  return { title: t('debrief.title', { name: plain(name) }), color: COLOUR.results, description };
}

/** One game's page, in the class's language. Its text stands alone if the picture cannot be shown. */
async function drawPage(
  interaction: Repliable,
  { workers, actor, log }: Context,
  contest: Contest,
  game: GameDebrief,
): Promise<Message> {
  const t = translatorFor(contest.language);
  const lesson = LESSONS[game.game](t, game.mistakes[0]?.name);
  const page = { embed: frame(t, contest, pageText(t, game, lesson)) };
  const { picture } = lesson;
  if (!picture || !mayAttach(interaction)) return page;
  const bytes = await workers
    .run(actor, paint, picture.subject)
    .catch((err: unknown) => log.warn({ err }, 'A picture could not be drawn.'));
  return bytes ? withPicture(page, picture, bytes) : page;
}

export async function hostPage(
  interaction: Repliable,
  context: Context,
  named: string | undefined,
  wanted: number,
): Promise<Message> {
  const { workers, actor: host, t } = context;
  const { contest, games } = await workers.run(host, loadDebrief, { host, contest: named });
  const page = Math.min(wanted, games.length);
  const game = games[page - 1];
  if (!game) return { embed: frame(t, contest, t('debrief.no-moves')) };
  const rows = row(
    ...pageButtons(t, page, games.length, (to) => customId('debrief-page', contest.id, host.userId, to)),
    !contest.debriefed &&
      button(t('button.post-debrief'), customId('post-debrief', contest.id, host.userId), 'Success'),
  );
  return { ...(await drawPage(interaction, context, contest, game)), rows };
}

/** Every page in one message, so that it is posted whole or not at all. Only Hunt's page has a file. */
async function wholeDebrief(interaction: Repliable, context: Context, { contest, games }: Debrief): Promise<Message> {
  const pages = await Promise.all(games.map((game) => drawPage(interaction, context, contest, game)));
  return {
    embeds: pages.map(({ embed }, index) => (index === 0 ? { ...embed } : { ...embed, title: undefined })),
    file: pages.find(({ file }) => file)?.file,
  };
}

export const debriefButtons = {
  async debrief(interaction, context, contest, hostId) {
    requireUser(context, hostId);
    // It takes the place of the status, whose names and scores must not stay on the projector.
    await update(interaction, await hostPage(interaction, context, contest, 1));
  },
  async 'debrief-page'(interaction, context, contest, hostId, page) {
    requireUser(context, hostId);
    await update(interaction, await hostPage(interaction, context, contest, page));
  },
  'post-debrief'(interaction, context, contest, hostId) {
    const { runtime, workers, actor: host, t } = context;
    requireUser(context, hostId);
    return withPostingLock(`debrief ${contest}`, async () => {
      const debrief = await workers.run(host, loadDebrief, { host, contest });
      if (debrief.contest.debriefed) throw new UserError('debrief-posted', { name: debrief.contest.name });
      // The only students who moved may have been removed since the page was shown.
      if (debrief.games.length === 0) return reply(interaction, { content: t('debrief.no-moves') });
      if (await postPublicly(interaction, await wholeDebrief(interaction, context, debrief), t('debrief.unseen')))
        await runtime.store.write(`contest:${contest}`, (db) => updateContest(db, contest, { debriefed: 1 }));
    });
  },
} satisfies Partial<Buttons>;
