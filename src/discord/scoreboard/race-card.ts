import type { APIEmbedField } from 'discord.js';
import type { Translator } from '../../languages/translator.js';
import { GAME_VIEWS } from '../../play/views/list.js';
import type { RaceRound } from '../../races/results.js';
import type { Scoreboard } from '../../rounds/standings.js';
import { customId } from '../custom-id.js';
import { button, COLOUR, type Message, row } from '../message.js';
import { bold, dotted, fromNow, lines, listed, paragraphs, shownName } from '../text.js';
import { describeFormat, MEDALS, roundName, standingLine } from './card.js';

const SHOWN = 15;
const ROOM_FOR_MOVES = 40;

function ranking(t: Translator, { contest, standings }: Scoreboard, medals: readonly string[] = []): string {
  return lines(
    ...standings
      .slice(0, SHOWN)
      .map((standing) =>
        standingLine(t, contest, standing, standing.points > 0 ? medals[standing.rank - 1] : undefined),
      ),
    standings.length > SHOWN && t('race.more', { count: standings.length - SHOWN }),
  );
}

/** It shows scores and progress, and nothing of a puzzle. */
export function raceCardView(t: Translator, board: Scoreboard): Message {
  const { contest, standings } = board;
  const isSettled = standings.length > 1 && standings.every(({ roundsDone }) => roundsDone === contest.rounds);
  return {
    embed: {
      title: `🏁 ${t('race.name')}`,
      color: COLOUR.playing,
      description: paragraphs(
        lines(
          describeFormat(t, contest),
          isSettled ? t('race.last-call') : t('card.ends', { when: fromNow(contest.endsAt) }),
        ),
        t('race.how'),
        ranking(t, board),
      ),
    },
    rows: row(
      button(t('button.play'), customId('race', contest.id), 'Success'),
      button(t('button.end-race'), customId('end-race', contest.id)),
    ),
  };
}

function roundField(
  t: Translator,
  { standings }: Scoreboard,
  { start, sessions }: RaceRound,
  index: number,
): APIEmbedField {
  const view = GAME_VIEWS[start.game];
  const played = sessions.map(({ userId, state, ending }) => {
    const name = shownName(standings.find((standing) => standing.userId === userId)?.name ?? '');
    return t('labelled', {
      label: name,
      value: dotted(listed(t, view.movesMade(t, state), ROOM_FOR_MOVES), ending !== 'won' && t('not-solved')),
    });
  });
  const route = view.shortestRoute(t, start).join(t('list.separator'));
  return {
    name: `${view.emoji} ${roundName(t, index + 1, start.game)}`,
    value: lines(...played, t('review.shortest-route', { route: bold(route) })),
  };
}

export function raceResultsView(t: Translator, board: Scoreboard, rounds: readonly RaceRound[]): Message {
  const { contest, standings } = board;
  return {
    embed: {
      title: t('race.results'),
      color: COLOUR.results,
      description: ranking(t, board, MEDALS) || t('results.nobody-played'),
      fields: standings.length > 0 ? rounds.map((round, index) => roundField(t, board, round, index)) : [],
    },
    rows: row(
      button(t('button.rematch'), customId('rematch', contest.id), 'Primary'),
      standings.length > SHOWN && button(t('button.rank'), customId('rank', contest.id)),
    ),
  };
}
