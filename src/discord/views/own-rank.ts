import { scoreOf, teamName } from '../../contests/contest.js';
import type { OwnRank } from '../../contests/standings.js';
import { COLOUR, type Message } from './message.js';
import { bold, dotted, figure, lines, plain, stopwatch } from './text.js';

const TEAM_MARKS = ['🔴', '🔵', '🟢', '🟡', '🟣', '🟠', '🟤', '⚪'];

export function teamMark(team: number): string | undefined {
  return TEAM_MARKS[team - 1];
}

export function teamLabel(team: number): string {
  return `${teamMark(team)} Team ${teamName(team)}`;
}

export function ownRankView({ contest, joined, own }: OwnRank): Message {
  if (!own) return { content: `You have no rank in ${bold(plain(contest.name))}, as you have not played in it.` };
  return {
    embed: {
      title: `Your rank: ${own.rank} of ${joined}`,
      color: COLOUR.playing,
      description: lines(
        plain(contest.name),
        dotted(
          bold(`Score: ${figure(scoreOf(contest, own))}`),
          `${own.roundsDone} of ${contest.rounds} played`,
          stopwatch(own.totalMs),
        ),
        own.alias && `On the scoreboard you are ${bold(own.alias)}.`,
        own.team > 0 && teamLabel(own.team),
      ),
    },
  };
}
