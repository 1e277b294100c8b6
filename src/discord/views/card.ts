import type { APIEmbedField } from 'discord.js';
import { type Contest, gameOfRound, isLive, scoreOf } from '../../contests/contest.js';
import type { Scoreboard } from '../../contests/standings.js';
import { counted, range } from '../../games/index.js';
import { customId } from '../custom-id.js';
import { button, COLOUR, type Message, row } from './message.js';
import { teamLabel, teamMark } from './own-rank.js';
import {
  bold,
  dotted,
  figure,
  GAME_TITLES,
  LEVEL_TITLES,
  lines,
  medal,
  moment,
  paragraphs,
  place,
  plain,
  stopwatch,
} from './text.js';

type Leader = Scoreboard['top'][number];

/** Discord's own limit on a name. Ten of them, fully escaped, leave an embed ample room. */
const LONGEST_NAME = 32;
const PODIUM = 3;

export function shownName(name: string): string {
  return plain([...name].slice(0, LONGEST_NAME).join(''));
}

export function describeFormat(contest: Contest): string {
  const games = new Set(range(contest.rounds, 1).map((round) => GAME_TITLES[gameOfRound(contest, round)]));
  return dotted(`${counted(contest.rounds, 'round')} of ${[...games].join(', ')}`, LEVEL_TITLES[contest.level]);
}

function leaderLine(contest: Contest, leader: Leader, mark: string): string {
  const name = [mark, teamMark(leader.team), contest.anonymous ? leader.alias : shownName(leader.name)]
    .filter(Boolean)
    .join(' ');
  const finished = leader.roundsDone === contest.rounds;
  const progress =
    finished || !isLive(contest) ? stopwatch(leader.totalMs) : `${leader.roundsDone} of ${contest.rounds} played`;
  return dotted(name, bold(figure(scoreOf(contest, leader))), progress);
}

function teamFields({ teams }: Scoreboard): APIEmbedField[] {
  const value = lines(
    ...teams.map(({ rank, team, score, members }) =>
      dotted(`${place(rank)} ${teamLabel(team)}`, bold(figure(score)), counted(members, 'player')),
    ),
  );
  return value && teams.some(({ members }) => members > 0) ? [{ name: 'Teams', value }] : [];
}

function schedule({ status, opensAt, endsAt }: Contest): string {
  if (status === 'finished') return `Ended ${moment(endsAt)}`;
  return lines(status === 'scheduled' && `Opens ${moment(opensAt)}`, `Ends ${moment(endsAt)}`);
}

function cancelledPost({ name }: Contest): Message {
  return {
    embed: {
      title: `🏁 ${plain(name)}`,
      color: COLOUR.closed,
      description: 'This contest was cancelled, and its scores do not count.',
    },
  };
}

export function cardView(board: Scoreboard): Message {
  const { contest, top, joined, finished } = board;
  if (contest.status === 'cancelled') return cancelledPost(contest);
  const live = isLive(contest);
  return {
    embed: {
      title: `🏁 ${plain(contest.name)}`,
      color: live ? COLOUR.playing : COLOUR.closed,
      description: paragraphs(
        lines(describeFormat(contest), schedule(contest)),
        live &&
          'Press **Play** for your own private puzzles. Scores are out of 100: fewer moves score more, and less time breaks a tie.',
        lines(
          bold(dotted(live ? `${joined - finished} playing` : `${joined} played`, `${finished} finished`)),
          ...top.map((leader) => leaderLine(contest, leader, place(leader.rank))),
        ),
      ),
      fields: teamFields(board),
      footer: {
        text: dotted(
          contest.anonymous === 1 && 'Names are aliases',
          live ? '/play brings your board back' : 'Play shows your own result',
        ),
      },
    },
    // Play stays on every finished card. Were it there only for extra time, it would give that away.
    rows: row(
      button('Play', customId('play', contest.id), live ? 'success' : 'secondary'),
      button('My rank', customId('rank', contest.id)),
    ),
  };
}

export function resultsView(board: Scoreboard): Message {
  const { contest, top, joined, tallies } = board;
  if (contest.status === 'cancelled') return cancelledPost(contest);
  const podium = top
    .filter(({ rank, points }) => rank <= PODIUM && points > 0)
    .map((leader) => leaderLine(contest, leader, medal(leader.rank)));
  const rounds = range(contest.rounds, 1).map((round) => {
    const { solved = 0, atPar = 0 } = tallies.find((tally) => tally.round === round) ?? {};
    return `Round ${round}, ${GAME_TITLES[gameOfRound(contest, round)]}: ${solved} of ${joined} solved it, ${atPar} at par`;
  });
  return {
    embed: {
      title: '🏆 Final results',
      color: COLOUR.results,
      description: paragraphs(
        lines(bold(plain(contest.name)), counted(joined, 'player')),
        lines(...podium) || (joined > 0 ? 'Nobody scored.' : 'Nobody played.'),
      ),
      fields: joined > 0 ? [...teamFields(board), { name: 'Rounds', value: lines(...rounds) }] : [],
    },
    rows: row(button('My rank', customId('rank', contest.id))),
  };
}

/** For a server whose AutoMod objects to somebody's name. */
export function withoutNames(board: Scoreboard): Scoreboard {
  const top = board.top.map((leader, index) => ({ ...leader, name: `Player ${index + 1}` }));
  return { ...board, top, contest: { ...board.contest, name: 'Contest' } };
}
