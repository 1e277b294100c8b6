import { type APIEmbedField, bold } from 'discord.js';
import { dotted, lines, listed, shownName } from '../discord/text.js';
import { games } from '../games/list.js';
import { groupBy } from '../group-by.js';
import type { Translator } from '../languages/translator.js';
import { roundName } from './scoreboard.js';
import type { Session } from './session.js';
import { GAME_VIEWS } from './views/list.js';

/** Enough for an expert Map that is a few moves over par. */
const ROOM_FOR_MOVES = 65;
/** A field holds 1,024 characters, and the fewest moves come after the players. */
const ROOM_FOR_PLAYERS = 880;

/** For a race or a daily, whose players share their puzzles: a field for each round, with what each of them did. */
export function routeFields(
  t: Translator,
  players: readonly { readonly userId: string; readonly name: string }[],
  sessions: readonly Session[],
): APIEmbedField[] {
  const inOrder = sessions.toSorted((a, b) => (a.round ?? 0) - (b.round ?? 0));
  return [...groupBy(inOrder, ({ round }) => round).values()].flatMap((ofRound) => {
    const first = ofRound.find((session) => players.some(({ userId }) => userId === session.userId));
    if (!first) return [];
    const { round, game, state } = first;
    const view = GAME_VIEWS[game];
    const played = players.flatMap(({ userId, name }) =>
      ofRound.filter((session) => session.userId === userId).map((session) => routeLine(t, name, session)),
    );
    const route = view.shortestRoute(t, games[game].start(state.puzzle)).join(t('list.separator'));
    const value = lines(
      listed(t, played, ROOM_FOR_PLAYERS, '\n'),
      route && t('review.fewest-moves', { route: bold(route) }),
    );
    return [{ name: `${view.emoji} ${roundName(t, round, game)}`, value }];
  });
}

function routeLine(t: Translator, name: string, { game, state, ending, points }: Session): string {
  const value = dotted(
    listed(t, GAME_VIEWS[game].movesMade(t, state), ROOM_FOR_MOVES),
    ending !== 'won' && t('not-solved'),
    t('points', { count: points ?? 0 }),
  );
  return t('labelled', { label: shownName(name), value });
}
