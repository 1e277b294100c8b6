import { range } from '../games/index.js';
import type { Origin, Runtime } from '../play/runtime.js';
import { findContest } from '../store/contests.js';
import { findEntry } from '../store/entries.js';
import {
  countPlayers,
  findRank,
  findRoundTallies,
  findStandings,
  findTeamRemainders,
  findTeamTotals,
  type RoundTally,
  type Standing,
} from '../store/standings.js';
import type { Db } from '../store/tables.js';
import { type Contest, scoreOf } from './contest.js';
import { barred } from './press.js';
import type { Refused } from './refusal.js';

const TOP = 10;

export type Ranked<Row> = Row & { readonly rank: number };

export interface TeamScore {
  readonly team: number;
  readonly members: number;
  readonly score: number;
}

/** All that the card and the final results show. */
export interface Scoreboard {
  readonly contest: Contest;
  readonly top: readonly Ranked<Standing>[];
  readonly joined: number;
  readonly finished: number;
  readonly teams: readonly Ranked<TeamScore>[];
  /** Empty until the contest has finished. */
  readonly tallies: readonly RoundTally[];
}

export interface OwnRank {
  readonly contest: Contest;
  readonly joined: number;
  /** Nothing for someone who has not joined. */
  readonly own: Ranked<Standing> | undefined;
}

/** Numbers rows that are sorted best first. Equals share a rank: 1, 2, 2, 4. */
export function ranked<Row>(rows: readonly Row[], areEqual: (a: Row, b: Row) => boolean): Ranked<Row>[] {
  let rank = 0;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (!above || !areEqual(above, row)) rank = index + 1;
    return { ...row, rank };
  });
}

export async function standingsOf(db: Db, contest: Contest, now: number, limit?: number): Promise<Ranked<Standing>[]> {
  return ranked(
    await findStandings(db, contest, now, limit),
    (a, b) => a.points === b.points && a.totalMs === b.totalMs,
  );
}

async function teamScores(db: Db, contest: Contest): Promise<Ranked<TeamScore>[]> {
  if (contest.teams === 0) return [];
  const parts = [...(await findTeamTotals(db, contest.id)), ...(await findTeamRemainders(db, contest.id))];
  const scores = range(contest.teams, 1).map((team) => {
    const own = parts.filter((part) => part.team === team);
    const members = own.reduce((sum, part) => sum + part.members, 0);
    const points = own.reduce((sum, part) => sum + part.points, 0);
    return { team, members, score: members && scoreOf(contest, { points: points / members }) };
  });
  return ranked(
    scores.sort((a, b) => b.score - a.score),
    (a, b) => a.score === b.score,
  );
}

export function loadScoreboard({ store, now }: Runtime, contestId: string): Promise<Scoreboard | undefined> {
  return store.read(async (db) => {
    // The contest is read first, so whatever its counters count is in the rows read after it.
    const contest = await findContest(db, contestId);
    if (!contest) return undefined;
    return {
      contest,
      top: await standingsOf(db, contest, now(), TOP),
      ...(await countPlayers(db, contest)),
      teams: await teamScores(db, contest),
      tallies: contest.status === 'finished' ? await findRoundTallies(db, contestId) : [],
    };
  });
}

export function findOwnRank(
  { store, now }: Runtime,
  { userId }: Origin,
  contestId: string,
): Promise<OwnRank | Refused> {
  return store.read(async (db): Promise<OwnRank | Refused> => {
    const contest = await findContest(db, contestId);
    if (!contest) return { refused: 'no-contest' };
    const entry = await findEntry(db, { contestId, userId });
    const rank = await findRank(db, contest, userId, now());
    const { joined } = await countPlayers(db, contest);
    return barred(contest, entry) ?? { contest, joined, own: entry && rank ? { ...entry, ...rank } : undefined };
  });
}
