import { bold } from 'discord.js';
import type { SessionRow } from '../database/tables.js';
import { COLOUR, type Message } from '../discord/message.js';
import { dotted, lines, place, plain, shownName, spaced, stopwatch } from '../discord/text.js';
import type { GameName } from '../games/list.js';
import { range } from '../games/range.js';
import type { Translator } from '../languages/translator.js';
import { type Competition, type Contest, gameOfRound, isLive, levelOfRound, TEAM_NAMES } from './competition.js';
import { scoreOf } from './entry.js';
import { KINDS } from './kinds.js';
import { bestFirst, type OwnRank, type Ranked, type Score, type Standing } from './standings.js';

const TEAM_MARKS = ['🔴', '🔵', '🟢', '🟡', '🟣', '🟠', '🟤', '⚪'];

export const MEDALS = ['🥇', '🥈', '🥉'];

export function teamLabel(t: Translator, team: number): string {
  return spaced(TEAM_MARKS[team - 1], t(`team.${TEAM_NAMES[team - 1] ?? 'Red'}`));
}

export function roundName(t: Translator, round: number | null, game: GameName): string {
  return t('round.name', { round: round ?? 0, game: t(`game.${game}`) });
}

/** Points stop at 100, so this is all that shows a win in fewer moves than par. */
export function underPar(t: Translator, { ending, moveCount, par }: SessionRow): string | false {
  return ending === 'won' && par !== null && moveCount < par && bold(t('under-par', { count: par - moveCount }));
}

export function describeFormat(t: Translator, contest: Contest): string {
  const games = new Set(range(contest.rounds, 1).map((round) => t(`game.${gameOfRound(contest, round)}`)));
  const levels = new Set(range(contest.rounds, 1).map((round) => levelOfRound(contest, round)));
  const [level = contest.level] = levels;
  return dotted(
    t('card.format', { count: contest.rounds, games: [...games].join(t('list.separator')) }),
    levels.size > 1 ? t('card.expert-map') : t(`level.${level}`),
  );
}

export function ownRankView(t: Translator, { contest, players, own }: OwnRank): Message {
  return {
    embed: {
      title: t('rank.title', { rank: own.rank, players }),
      color: COLOUR.playing,
      description: lines(
        t.find(KINDS[contest.kind].title, { name: plain(contest.name) }),
        dotted(
          bold(t('score', { score: t.number(scoreOf(contest, own)) })),
          t('card.progress', { done: own.roundsDone, rounds: contest.rounds }),
          KINDS[contest.kind].rankBy.includes('wonMoves') && own.wonMoves > 0 && t('moves', { count: own.wonMoves }),
          stopwatch(t, own.playedMs),
        ),
        own.alias && t('rank.alias', { alias: own.alias }),
        own.team > 0 && teamLabel(t, own.team),
      ),
    },
  };
}

/** The fewest decimals at which no two ranks that time alone decides show the same time. */
export function decimalsFor(competition: Pick<Competition, 'kind' | 'rounds'>, rows: readonly Ranked<Score>[]): number {
  const compare = bestFirst(competition);
  const looksTied = (decimals: number): boolean => {
    const shown = rows.map((row) => ({ ...row, playedMs: Math.round(row.playedMs / 10 ** (3 - decimals)) }));
    return shown.some((row, index) =>
      shown.slice(0, index).some((above) => above.rank !== row.rank && compare(above, row) === 0),
    );
  };
  return range(3).find((decimals) => !looksTied(decimals)) ?? 3;
}

/** What follows a score: each figure that can decide a rank. */
export function tieBreakers(t: Translator, competition: Competition, score: Score, decimals = 0): string {
  const { kind, rounds } = competition;
  const { rankBy } = KINDS[kind];
  const isUnfinished = score.roundsDone < rounds;
  const isPlaying = isUnfinished && isLive(competition);
  return dotted(
    (isPlaying || (isUnfinished && rankBy.includes('finished'))) &&
      t('card.progress', { done: score.roundsDone, rounds }),
    rankBy.includes('wonMoves') && score.wonMoves > 0 && t('moves', { count: score.wonMoves }),
    !isPlaying && stopwatch(t, score.playedMs, decimals),
  );
}

/** A line for each player. Those with points get `medals` in place of their rank's number. */
export function standingLines(
  t: Translator,
  contest: Contest,
  standings: readonly Standing[],
  medals: readonly string[] = [],
  explainScore?: (standing: Standing) => string | false,
): string[] {
  const decimals = decimalsFor(contest, standings);
  return standings.map((standing) => {
    const { rank, points, team, alias, name } = standing;
    const mark = (points > 0 && medals[rank - 1]) || place(rank);
    return dotted(
      spaced(mark, TEAM_MARKS[team - 1], contest.anonymous ? alias : shownName(name)),
      spaced(bold(t.number(scoreOf(contest, standing))), explainScore?.(standing)),
      tieBreakers(t, contest, standing, decimals),
    );
  });
}
