import { type Buttons, type Context, type Repliable, requireUser } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, row } from '../discord/message.js';
import { postPublicly, reply, withPostingLock } from '../discord/replies.js';
import { bold, lines, paragraphs, plain } from '../discord/text.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { updateContest } from '../play/competition.js';
import { GAME_VIEWS, gameTitle } from '../play/views/list.js';
import { UserError } from '../user-error.js';
import { type Debrief, type GameDebrief, loadDebrief } from './debrief.js';

function section(t: Translator, { game, students: total, mistakes, example }: GameDebrief): string {
  return lines(
    `## ${gameTitle(t, game)}`,
    ...mistakes.flatMap(({ name, students: count }) => [
      `### ${t.find(`mistake.${name}`, { count, total })}`,
      t.find(`mistake.${name}.idea`),
    ]),
    mistakes.length === 0 && t('debrief.no-mistakes', { count: total }),
    `\n${bold(t('debrief.example'))}\n${GAME_VIEWS[game].workedExample(t, example)}`,
  );
}

/** In the card's language, with headings that can be read from the back of a room. It names no one. */
export function debriefView({ contest, games }: Debrief): Message {
  const t = translatorFor(contest.language);
  return {
    embed: {
      title: t('debrief.title', { name: plain(contest.name) }),
      color: COLOUR.results,
      description: paragraphs(...games.map((game) => section(t, game))) || t('debrief.no-moves'),
    },
  };
}

export async function showDebrief(
  interaction: Repliable,
  { workers, actor: host, t }: Context,
  contest: string | undefined,
): Promise<void> {
  const debrief = await workers.run(host, loadDebrief, { host, contest });
  const mayPost = !debrief.contest.debriefed && debrief.games.length > 0;
  const post = button(t('button.post-debrief'), customId('post-debrief', debrief.contest.id, host.userId), 'Success');
  return reply(interaction, { ...debriefView(debrief), rows: row(mayPost && post) });
}

export const debriefButtons = {
  debrief(interaction, context, contest, hostId) {
    requireUser(context, hostId);
    return showDebrief(interaction, context, contest);
  },
  'post-debrief'(interaction, context, contest, hostId) {
    const { runtime, workers, actor: host, t } = context;
    requireUser(context, hostId);
    return withPostingLock(`debrief ${contest}`, async () => {
      const debrief = await workers.run(host, loadDebrief, { host, contest });
      if (debrief.contest.debriefed) throw new UserError('debrief-posted', { name: debrief.contest.name });
      if (await postPublicly(interaction, debriefView(debrief), t('debrief.unseen')))
        await runtime.store.write(`contest:${contest}`, (db) => updateContest(db, contest, { debriefed: 1 }));
    });
  },
} satisfies Partial<Buttons>;
