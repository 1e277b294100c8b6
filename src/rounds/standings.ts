import { findEntriesIn, findTeamRemainders } from '../database/entries.js';
import { findRoundProgress, type RoundProgress } from '../database/sessions.js';
import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import { type Contest, deadlineOf, type Entry, findContest, scoreOf } from '../play/competition.js';
import type { Runtime } from '../runtime.js';
import { publicEntry } from './entry.js';

export type Ranked<Row> = Row & { readonly rank: number };

/** `totalMs` is the playing time, with that of a round still open. */
export type Standing<Row = Entry> = Ranked<Row & { readonly totalMs: number }>;

export interface TeamScore {
  readonly team: number;
  readonly members: number;
  readonly score: number;
}

/** All that the card and the final results show. From the class's deadline on, it is as that moment found it. */
export interface Scoreboard {
  readonly contest: Contest;
  readonly standings: readonly Standing[];
  readonly teams: readonly Ranked<TeamScore>[];
  /** Empty until the contest has finished. */
  readonly tallies: readonly Omit<RoundProgress, 'begun'>[];
}

/** Equals share a rank: 1, 2, 2, 4. They stay in the order in which they came. */
export function ranked<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Ranked<Row>[] {
  let rank = 0;
  return rows.toSorted(compare).map((row, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, row) !== 0) rank = index + 1;
    return { rank, ...row };
  });
}

/** Most points first, then least time. */
export function bestFirst(a: Pick<Standing, 'points' | 'totalMs'>, b: typeof a): number {
  return b.points - a.points || a.totalMs - b.totalMs;
}

/** An open round's clock runs until `stop`. */
export function playingTime({ playedMs, clockFrom }: Pick<Entry, 'playedMs' | 'clockFrom'>, stop: number): number {
  return playedMs + Math.max(0, stop - (clockFrom ?? stop));
}

export function standingsOf<Row extends Entry>(
  contest: Contest,
  entries: readonly Row[],
  now: number,
): Standing<Row>[] {
  const timed = entries
    .filter(({ joinedAt, removed }) => joinedAt !== null && !removed)
    .sort((a, b) => (a.joinedAt ?? 0) - (b.joinedAt ?? 0))
    .map((entry) => ({ totalMs: playingTime(entry, Math.min(now, deadlineOf(contest, entry))), ...entry }));
  return ranked(timed, bestFirst);
}

async function teamScores(db: Db, contest: Contest, standings: readonly Standing[]): Promise<Ranked<TeamScore>[]> {
  if (contest.teams === 0) return [];
  const parts = [
    ...standings.map(({ team, points }) => ({ team, points, members: 1 })),
    ...(await findTeamRemainders(db, contest.id)),
  ];
  const scores = range(contest.teams, 1).map((team) => {
    const own = parts.filter((part) => part.team === team);
    const members = own.reduce((sum, part) => sum + part.members, 0);
    const points = own.reduce((sum, part) => sum + part.points, 0);
    return { team, members, score: members && scoreOf(contest, { points: points / members }) };
  });
  return ranked(scores, (a, b) => b.score - a.score);
}

export function loadScoreboard({ store, now }: Runtime, contestId: string): Promise<Scoreboard | undefined> {
  return store.read(async (db) => {
    // The contest is read first, so whatever its counters count is in the rows read after it.
    const contest = await findContest(db, contestId);
    if (!contest) return undefined;
    const standings = standingsOf(
      contest,
      (await findEntriesIn(db, contestId)).map(publicEntry),
      Math.min(now(), contest.endsAt),
    );
    const board = { contest, standings, teams: await teamScores(db, contest, standings), tallies: [] };
    if (contest.status !== 'finished') return board;

    const counted = await findRoundProgress(db, contestId, true);
    const copied = standings.flatMap(({ wins = [] }) => wins);
    const tallies = range(contest.rounds, 1).map((round) => {
      const { solved = 0, atPar = 0 } = counted.find((tally) => tally.round === round) ?? {};
      const wins = copied.filter((win) => win.round === round);
      return { round, solved: solved + wins.length, atPar: atPar + wins.filter((win) => win.atPar).length };
    });
    return { ...board, tallies };
  });
}
