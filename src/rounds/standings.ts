import { type Batch, batched } from '../batch.js';
import { range } from '../games/range.js';
import { type Refusal, refusal } from '../play/refusal.js';
import type { Actor, Runtime } from '../play/runtime.js';
import { findContest } from '../store/contests.js';
import { findEntriesIn, findEntry, findTeamRemainders, updateEntry } from '../store/entries.js';
import { findRoundProgress, type RoundProgress } from '../store/sessions.js';
import type { Db } from '../store/tables.js';
import { type Contest, deadlineOf, type Entry, scoreOf } from './competition.js';
import { barred, keepPublicCopy, publicEntry, showOnCard } from './entry.js';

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

export interface OwnRank {
  readonly contest: Contest;
  readonly players: number;
  readonly own: Standing;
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

/** Most points first, then least time. */
function bestFirst(a: Pick<Standing, 'points' | 'totalMs'>, b: typeof a): number {
  return b.points - a.points || a.totalMs - b.totalMs;
}

/** An open round's clock runs until now, or until the player's own deadline if that came first. */
export function standingsOf<Row extends Entry>(
  contest: Contest,
  entries: readonly Row[],
  now: number,
): Standing<Row>[] {
  const timed = entries
    .filter(({ joinedAt, removed }) => joinedAt !== null && !removed)
    .sort((a, b) => (a.joinedAt ?? 0) - (b.joinedAt ?? 0))
    .map((entry) => {
      const stop = Math.min(now, deadlineOf(contest, entry));
      return { ...entry, totalMs: entry.playedMs + Math.max(0, stop - (entry.clockFrom ?? stop)) };
    });
  return ranked(timed, bestFirst);
}

function publicStandings(
  contest: Contest,
  entries: readonly Entry[],
  now: number,
): Standing<ReturnType<typeof publicEntry>>[] {
  return standingsOf(contest, entries.map(publicEntry), Math.min(now, contest.endsAt));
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
    const standings = publicStandings(contest, await findEntriesIn(db, contestId), now());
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

const loadForCrowd = batched(([{ runtime, contestId }]: Batch<{ runtime: Runtime; contestId: string }>) =>
  runtime.store.read(async (db) => {
    const contest = await findContest(db, contestId);
    const entries = await findEntriesIn(db, contestId);
    const now = runtime.now();
    return (
      contest && {
        contest,
        now,
        entries: new Map(entries.map((entry) => [entry.userId, entry])),
        standings: publicStandings(contest, entries, now),
      }
    );
  }),
);

/** The player's own latest result among the others' public ones, so that nobody's rank shows another's extra time. */
export async function findOwnRank(runtime: Runtime, actor: Actor, contestId: string): Promise<OwnRank | Refusal> {
  const loaded = await loadForCrowd(contestId, { runtime, contestId });
  if (!loaded) return refusal('no-contest');
  const { contest, entries, standings, now } = loaded;
  const entry = entries.get(actor.userId);
  const [own] = standingsOf(contest, entry ? [entry] : [], now);
  const bar = barred(contest, entry);
  if (bar || !own) return bar ?? refusal('no-rank', { name: contest.name });

  if (own.name !== actor.name) await runtime.store.write(actor.userId, (db) => rename(db, contest, actor));
  const others = standings.filter(({ userId }) => userId !== actor.userId);
  const rank = 1 + others.filter((other) => bestFirst(other, own) < 0).length;
  return { contest, players: others.length + 1, own: { ...own, rank } };
}

async function rename(db: Db, competition: Contest, { userId, name, at }: Actor): Promise<void> {
  const entry = await findEntry(db, { contestId: competition.id, userId });
  if (entry)
    await showOnCard(db, await updateEntry(db, await keepPublicCopy(db, { competition, entry }, at), { name }));
}
