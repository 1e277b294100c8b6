import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { type Competition, type Contest, findContest, nameOf } from './competition.js';
import {
  changeEntry,
  checkNotBarred,
  deadlineOf,
  type Entry,
  findEntries,
  findEntry,
  namesFor,
  publicEntry,
  scoreOf,
} from './entry.js';
import { CRITERIA, type Criterion, KINDS } from './kinds.js';

export type Ranked<Row> = Row & { readonly rank: number };

/** Its `playedMs` includes the time of a round that is still open. */
export type Standing = Ranked<Entry>;

export interface TeamScore {
  readonly team: number;
  readonly members: number;
  readonly score: number;
}

/** All that the card and the final results show. It is frozen at the class's deadline. */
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
    return { ...row, rank };
  });
}

/** What a rank goes by. */
export type Score = Pick<Entry, 'points' | 'roundsDone' | 'wonMoves' | 'playedMs'>;

/** The one comparison of who is ahead. It is below 0 if `a` is. */
export function bestFirst({ kind, rounds }: Pick<Competition, 'kind' | 'rounds'>): (a: Score, b: Score) => number {
  const figure = (score: Score, criterion: Criterion): number =>
    criterion === 'finished' ? Number(score.roundsDone >= rounds) : score[criterion];
  return (a, b) => {
    for (const criterion of KINDS[kind].rankBy) {
      const difference = figure(a, criterion) - figure(b, criterion);
      if (difference !== 0) return CRITERIA[criterion] * difference;
    }
    return 0;
  };
}

/** The players, best first. An open round's clock runs until `now`, or the player's deadline. */
export function standingsOf<Row extends Entry>(contest: Contest, entries: readonly Row[], now: number): Ranked<Row>[] {
  const timed = entries
    .filter(({ joinedAt, removed }) => joinedAt !== null && !removed)
    .sort((a, b) => (a.joinedAt ?? 0) - (b.joinedAt ?? 0))
    .map((entry) => {
      const stop = Math.min(now, deadlineOf(contest, entry));
      return { ...entry, playedMs: entry.playedMs + Math.max(0, stop - (entry.clockFrom ?? stop)) };
    });
  return ranked<Row>(timed, bestFirst(contest));
}

/** The standings that the class may see, which are frozen at its deadline. */
async function publicStandings(
  db: Db,
  contest: Contest,
  now: number,
): Promise<ReturnType<typeof publicEntry<Standing>>[]> {
  return standingsOf(contest, (await findEntries(db, contest.id)).map(publicEntry), Math.min(now, contest.endsAt));
}

/** A job for the worker pool. It takes no user, so that one run can serve a crowd. */
export function loadPublicScores({ store, now }: Runtime, contestId: string): Promise<(Score & { userId: string })[]> {
  return store.read(async (db) => {
    const contest = await findContest(db, contestId);
    const standings = contest ? await publicStandings(db, contest, now()) : [];
    return standings.map(({ userId, points, roundsDone, wonMoves, playedMs }) => ({
      userId,
      points,
      roundsDone,
      wonMoves,
      playedMs,
    }));
  });
}

export interface OwnRank {
  readonly contest: Contest;
  readonly players: number;
  readonly own: Standing;
}

/** The player's own latest result among the others' public ones, so that nobody's rank shows another's extra time. */
export async function findOwnRank(
  { store, now }: Runtime,
  actor: Actor,
  contestId: string,
  scores: readonly (Score & { userId: string })[],
): Promise<OwnRank> {
  const { contest, own } = await store.write(`user:${actor.userId}`, async (db) => {
    const competition = await findContest(db, contestId);
    if (!competition) throw new UserError('competition-gone');
    const stored = await findEntry(db, contestId, actor.userId);
    checkNotBarred(competition, stored);
    // A card shows a new name only until the deadline, so after that there is nothing to write.
    const entry =
      stored && actor.at < competition.endsAt
        ? await changeEntry(db, { competition, entry: stored }, namesFor(competition, actor))
        : stored;
    return { contest: competition, own: standingsOf(competition, entry ? [entry] : [], now())[0] };
  });
  if (!own) throw new UserError('no-rank', { name: nameOf(contest) });
  const others = scores.filter(({ userId }) => userId !== actor.userId);
  const compare = bestFirst(contest);
  const rank = 1 + others.filter((other) => compare(other, own) < 0).length;
  return { contest, players: others.length + 1, own: { ...own, rank } };
}

async function teamScores(db: Db, contest: Contest, standings: readonly Standing[]): Promise<Ranked<TeamScore>[]> {
  if (contest.teams === 0) return [];
  const parts = [
    ...standings.map(({ team, points }) => ({ team, points, members: 1 })),
    ...(await db.selectFrom('teamRemainders').selectAll().where('contestId', '=', contest.id).execute()),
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
    // The contest's change counters are read first, so that no change is marked as shown before it has been loaded.
    const contest = await findContest(db, contestId);
    if (!contest) return undefined;
    const standings = await publicStandings(db, contest, now());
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

export interface RoundProgress {
  readonly round: number;
  readonly begun: number;
  readonly solved: number;
  readonly atPar: number;
}

/** Without the players who were removed and, `inPublic`, those whose entry has a snapshot from the deadline. */
export function findRoundProgress(db: Db, contestId: string, inPublic = false): Promise<RoundProgress[]> {
  const apart = db
    .selectFrom('entries')
    .select('userId')
    .where('contestId', '=', contestId)
    .where((eb) => (inPublic ? eb('removed', '=', 1).or('atDeadline', 'is not', null) : eb('removed', '=', 1)));
  return db
    .selectFrom('sessions')
    .select((eb) => [
      eb.ref('round').$notNull().as('round'),
      eb.fn.countAll<number>().as('begun'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').as('solved'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').filterWhereRef('moveCount', '<=', 'par').as('atPar'),
    ])
    .where('contestId', '=', contestId)
    .where('userId', 'not in', apart)
    .groupBy('round')
    .execute();
}
