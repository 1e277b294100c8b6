import type { APIEmbed } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, row } from '../discord/message.js';
import { fromNow, lines, listed, paragraphs, shownName, spaced } from '../discord/text.js';
import { range } from '../games/range.js';
import type { Translator } from '../languages/translator.js';
import { isLive } from '../play/competition.js';
import type { Entry } from '../play/entry.js';
import { routeFields } from '../play/routes.js';
import { describeFormat, MEDALS, standingLines } from '../play/scoreboard.js';
import { findRoundsOf, type Session } from '../play/session.js';
import type { Scoreboard } from '../play/standings.js';
import type { Runtime } from '../runtime.js';

const SHOWN = 15;
const ROOM_FOR_NAMES = 400;

/** A race's standings and, once it has ended, the rounds of the players whom it lists. */
export interface RaceBoard extends Scoreboard {
  readonly rounds: readonly Session[];
}

export async function withTopRounds({ store }: Runtime, board: Scoreboard): Promise<RaceBoard> {
  const { contest, standings } = board;
  const top = isLive(contest) ? [] : standings.slice(0, SHOWN);
  const userIds = top.map(({ userId }) => userId);
  return { ...board, rounds: await store.read((db) => findRoundsOf(db, contest.id, userIds)) };
}

/** Why a score with more moves can be the higher one. */
function pointsByRound({ contest, rounds }: RaceBoard, userId: string): string | false {
  const pointsIn = (round: number): number =>
    rounds.find((it) => it.userId === userId && it.round === round)?.points ?? 0;
  return !isLive(contest) && contest.rounds > 1 && `(${range(contest.rounds, 1).map(pointsIn).join(', ')})`;
}

function ranking(t: Translator, board: RaceBoard): string {
  const { contest, standings } = board;
  const medals = isLive(contest) ? [] : MEDALS;
  return lines(
    ...standingLines(t, contest, standings.slice(0, SHOWN), medals, ({ userId }) => pointsByRound(board, userId)),
    standings.length > SHOWN && t('and-more', { count: standings.length - SHOWN }),
  );
}

function namesOf(t: Translator, players: readonly Entry[]): string {
  return listed(
    t,
    players.map(({ name }) => shownName(name)),
    ROOM_FOR_NAMES,
  );
}

function stillPlaying({ contest, standings }: Scoreboard): Entry[] {
  return standings.filter(({ roundsDone }) => roundsDone < contest.rounds);
}

function isLastCall(board: Scoreboard): boolean {
  return board.standings.length > 1 && stillPlaying(board).length === 0;
}

function resultsEmbed(t: Translator, board: RaceBoard): APIEmbed {
  return {
    title: t('race.results'),
    color: COLOUR.results,
    description: ranking(t, board) || t('results.nobody-played'),
    fields: routeFields(t, board.standings.slice(0, MEDALS.length), board.rounds),
    footer:
      board.standings.length > 1
        ? { text: spaced(board.contest.rounds > 1 && t('race.points-by-round'), t('ranked-by-moves')) }
        : undefined,
  };
}

/** The public card. While the race runs, it shows scores and progress, and nothing of a puzzle. */
export function raceCardView(t: Translator, board: RaceBoard): Message {
  const { contest } = board;
  const { id, endsAt } = contest;
  if (!isLive(contest)) {
    const rematch = button(t('button.rematch'), customId('rematch', id), 'Primary');
    return { embed: resultsEmbed(t, board), rows: row(rematch, button(t('button.results'), customId('results', id))) };
  }
  const ends = isLastCall(board) ? t('race.last-call') : t('card.ends', { when: fromNow(endsAt) });
  return {
    embed: {
      title: `🏁 ${t('race.name')}`,
      color: COLOUR.playing,
      description: paragraphs(lines(describeFormat(t, contest), ends), t('race.how'), ranking(t, board)),
    },
    rows: row(
      button(t('button.play'), customId('race', id), 'Success'),
      button(t('button.end-race'), customId('end-race', id)),
    ),
  };
}

function howItWillEnd(t: Translator, board: Scoreboard): string {
  const awaited = stillPlaying(board);
  const when = fromNow(board.contest.endsAt);
  if (awaited.length > 0)
    return lines(t('race.awaited', { players: namesOf(t, awaited) }), t('race.how-it-ends', { when }));
  return isLastCall(board) ? t('race.last-call') : t('race.alone', { when });
}

/** What Results shows to one player, in their own language. */
export function ownResultsView(t: Translator, board: RaceBoard, userId: string): Message {
  const { contest, standings } = board;
  const { id } = contest;
  const own = standings.find((standing) => standing.userId === userId);
  const content = own && t('rank.title', { rank: own.rank, players: standings.length });
  const ownRounds = own && button(t('button.my-rounds'), customId('play', id));
  if (!isLive(contest))
    return {
      content,
      embed: resultsEmbed(t, board),
      rows: row(ownRounds, button(t('button.rematch'), customId('rematch', id), 'Primary')),
    };
  return {
    content,
    embed: {
      title: t('race.so-far'),
      color: COLOUR.playing,
      description: paragraphs(ranking(t, board), howItWillEnd(t, board)),
    },
    rows: row(
      button(t('button.refresh'), customId('refresh-results', id), 'Primary'),
      ownRounds,
      button(t('button.end-race'), customId('end-race', id)),
    ),
  };
}

export function confirmEndRaceView(t: Translator, id: string, playing: readonly Entry[]): Message {
  return {
    content: lines(t('race.awaited', { players: namesOf(t, playing) }), t('race.confirm-end')),
    rows: row(
      button(t('button.yes-end'), customId('confirm-end-race', id), 'Danger'),
      button(t('button.not-now'), customId('refresh-results', id)),
    ),
  };
}
