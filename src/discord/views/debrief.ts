import type { Debrief, GameDebrief } from '../../contests/debrief.js';
import { translatorFor } from '../../languages/list.js';
import type { Translator } from '../../languages/translator.js';
import { GAME_VIEWS, gameTitle } from '../../play/views/list.js';
import { COLOUR, type Message } from '../message.js';
import { bold, lines, paragraphs, plain } from '../text.js';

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
