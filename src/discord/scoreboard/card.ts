import type { APIEmbedField } from 'discord.js';
import type { GameName } from '../../games/list.js';
import { range } from '../../games/range.js';
import type { Translator } from '../../languages/translator.js';
import { type Contest, gameOfRound, isLive, scoreOf, TEAM_NAMES } from '../../play/competition.js';
import type { OwnRank } from '../../rounds/own-rank.js';
import type { Scoreboard, Standing } from '../../rounds/standings.js';
import { customId } from '../custom-id.js';
import { button, COLOUR, type Message, row } from '../message.js';
import { bold, dotted, lines, moment, paragraphs, place, plain, shownName, spaced, stopwatch } from '../text.js';

const TOP = 10;
const TEAM_MARKS = ['🔴', '🔵', '🟢', '🟡', '🟣', '🟠', '🟤', '⚪'];
export const MEDALS = ['🥇', '🥈', '🥉'];

export function teamLabel(t: Translator, team: number): string {
  return spaced(TEAM_MARKS[team - 1], t(`team.${TEAM_NAMES[team - 1] ?? 'Red'}`));
}

export function roundName(t: Translator, round: number | null, game: GameName): string {
  return t('round.name', { round: round ?? 0, game: t(`game.${game}`) });
}

export function describeFormat(t: Translator, contest: Contest): string {
  const games = new Set(range(contest.rounds, 1).map((round) => t(`game.${gameOfRound(contest, round)}`)));
  return dotted(
    t('card.format', { count: contest.rounds, games: [...games].join(t('list.separator')) }),
    t(`level.${contest.level}`),
  );
}

export function standingLine(t: Translator, contest: Contest, standing: Standing, mark = place(standing.rank)): string {
  const { team, alias, name, roundsDone: done, totalMs } = standing;
  return dotted(
    spaced(mark, TEAM_MARKS[team - 1], contest.anonymous ? alias : shownName(name)),
    bold(t.number(scoreOf(contest, standing))),
    done === contest.rounds || !isLive(contest)
      ? stopwatch(t, totalMs)
      : t('card.progress', { done, rounds: contest.rounds }),
  );
}

function teamFields(t: Translator, { teams }: Scoreboard): APIEmbedField[] {
  const teamLines = teams.map(({ rank, team, score, members }) =>
    dotted(`${place(rank)} ${teamLabel(t, team)}`, bold(t.number(score)), t('players', { count: members })),
  );
  return teams.some(({ members }) => members > 0) ? [{ name: t('card.teams'), value: lines(...teamLines) }] : [];
}

export function schedule(t: Translator, { status, opensAt, endsAt }: Contest): string {
  if (status === 'finished') return t('card.ended', { when: moment(endsAt) });
  return lines(
    status === 'scheduled' && t('card.opens', { when: moment(opensAt) }),
    t('card.ends', { when: moment(endsAt) }),
  );
}

export function cardView(t: Translator, board: Scoreboard): Message {
  const { contest, standings } = board;
  const title = `🏁 ${plain(contest.name)}`;
  if (contest.status === 'cancelled')
    return { embed: { title, color: COLOUR.closed, description: t('card.cancelled') } };
  const live = isLive(contest);
  const finished = standings.filter(({ roundsDone }) => roundsDone === contest.rounds).length;
  const others = live
    ? t('card.playing', { count: standings.length - finished })
    : t('card.played', { count: standings.length });
  return {
    embed: {
      title,
      color: live ? COLOUR.playing : COLOUR.closed,
      description: paragraphs(
        lines(describeFormat(t, contest), schedule(t, contest)),
        live && t('card.how'),
        lines(
          bold(dotted(others, t('card.finished', { count: finished }))),
          ...standings.slice(0, TOP).map((standing) => standingLine(t, contest, standing)),
        ),
      ),
      fields: teamFields(t, board),
      footer: {
        text: dotted(contest.anonymous === 1 && t('card.aliases'), t(live ? 'card.board-back' : 'card.own-result')),
      },
    },
    // Play stays on every finished card. Were it there only for extra time, it would give that away.
    rows: row(
      button(t('button.play'), customId('play', contest.id), live ? 'Success' : 'Secondary'),
      button(t('button.rank'), customId('rank', contest.id)),
    ),
  };
}

export function resultsView(t: Translator, board: Scoreboard): Message {
  const { contest, standings, tallies } = board;
  const name = plain(contest.name);
  // The card announces the cancellation.
  if (contest.status === 'cancelled') return { content: t('results.withdrawn', { name }) };
  const players = standings.length;
  const podium = standings
    .slice(0, TOP)
    .filter(({ rank, points }) => rank <= MEDALS.length && points > 0)
    .map((standing) => standingLine(t, contest, standing, MEDALS[standing.rank - 1]));
  const rounds = tallies.map(({ round, solved, atPar }) =>
    t('results.round', { round: roundName(t, round, gameOfRound(contest, round)), solved, players, atPar }),
  );
  return {
    embed: {
      title: t('results.title'),
      color: COLOUR.results,
      description: paragraphs(
        lines(bold(name), t('players', { count: players })),
        lines(...podium) || t(players > 0 ? 'results.nobody-scored' : 'results.nobody-played'),
      ),
      fields: players > 0 ? [...teamFields(t, board), { name: t('results.rounds'), value: lines(...rounds) }] : [],
    },
    rows: row(button(t('button.rank'), customId('rank', contest.id))),
  };
}

export function ownRankView(t: Translator, { contest, players, own }: OwnRank): Message {
  return {
    embed: {
      title: t('rank.title', { rank: own.rank, players }),
      color: COLOUR.playing,
      description: lines(
        plain(contest.name),
        dotted(
          bold(t('score', { score: t.number(scoreOf(contest, own)) })),
          t('card.progress', { done: own.roundsDone, rounds: contest.rounds }),
          stopwatch(t, own.totalMs),
        ),
        own.alias && t('rank.alias', { alias: own.alias }),
        own.team > 0 && teamLabel(t, own.team),
      ),
    },
  };
}

/** For a server whose AutoMod objects to somebody's name. */
export function withoutNames(t: Translator, board: Scoreboard): Scoreboard {
  const standings = board.standings.map((standing, index) => ({
    ...standing,
    name: t('card.nameless-player', { number: index + 1 }),
  }));
  return { ...board, standings, contest: { ...board.contest, name: t('card.nameless-contest') } };
}
