import { dailyOf, isDailyId } from '../daily/days.js';
import { updateServerBoards } from '../daily/servers.js';
import type { Store } from '../database/store.js';
import type { Db, SessionRow } from '../database/tables.js';
import { games } from '../games/list.js';
import type { Random } from '../games/random.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { type Competition, findContest, gameOfRound, isLive, levelOfRound } from './competition.js';
import {
  bookRound,
  changeEntry,
  checkNotBarred,
  findEntry,
  isLate,
  keepSnapshot,
  namesFor,
  type Participant,
} from './entry.js';
import { KINDS } from './kinds.js';
import {
  type Deal,
  findRounds,
  finishSession,
  loadOwnSession,
  type Notice,
  newSession,
  type Session,
} from './session.js';

/** What a board shows when its session is a round. */
export interface Round extends Participant {
  readonly timeIsUp: boolean;
  /** All of the player's rounds, once there is nothing left to play. */
  readonly summary?: readonly SessionRow[];
}

/** All that is needed to draw a board. */
export interface Board {
  readonly session: Session;
  readonly notice?: Notice | undefined;
  readonly round?: Round;
}

/** Where a command takes a player, and what else they might have meant. */
export interface Destination {
  readonly contestId: string;
  readonly other?: Competition | undefined;
}

export async function findCompetition(db: Db, id: string, now: number): Promise<Competition | undefined> {
  return isDailyId(id) ? dailyOf(id, now) : findContest(db, id);
}

/** Finds the entry of a player who has joined. It begins every transaction on a round. */
export async function checkIn(db: Db, actor: Actor, contestId: string): Promise<Participant> {
  const competition = await findCompetition(db, contestId, actor.at);
  const stored = await findEntry(db, contestId, actor.userId);
  if (!competition || !stored?.joinedAt) throw new UserError('unknown-session');
  checkNotBarred(competition, stored);

  // After the class's deadline, keep what the class may see, before this press changes anything.
  const participant = await keepSnapshot(db, { competition, entry: stored }, actor.at);

  // Bring the player's name up to date.
  const entry = await changeEntry(db, participant, namesFor(competition, actor));
  if (competition.kind === 'daily') await updateServerBoards(db, entry, actor);
  return { competition, entry };
}

/** The clock runs only while a round is open. After more time is granted, it waits until the player is back. */
export async function ensureClockRuns(db: Db, participant: Participant, at: number): Promise<Participant> {
  const { competition, entry } = participant;
  return { competition, entry: await changeEntry(db, participant, { clockFrom: entry.clockFrom ?? at }) };
}

/** Keeps a race from ending until this transaction has, so that its winner is declared with the round or without it. */
export async function holdOpen(store: Store, db: Db, { id, kind }: Competition): Promise<void> {
  if (!KINDS[kind].endIsFinal) return;
  await store.lock(db, `contest:${id}`);
  const race = await findContest(db, id);
  if (!race || !isLive(race)) throw new UserError('race-over');
}

export async function describeRound(db: Db, { competition, entry }: Participant, at: number): Promise<Round> {
  const round = { competition, entry, timeIsUp: isLate(competition, entry, at) };
  if (entry.roundsDone < competition.rounds && !round.timeIsUp) return round;
  return { ...round, summary: await findRounds(db, competition.id, entry.userId) };
}

/** The player's own id can be corrected until their first round ends. */
export function mayCorrectId({ competition, entry, timeIsUp }: Round): boolean {
  return competition.askId !== null && entry.roundsDone === 0 && entry.retried === '' && !timeIsUp;
}

/** A review gives the solution away, so a round that extra time could reopen has to be closed for it. */
export function mustCloseToReview({ session, round }: Board): boolean {
  return !session.ending && round?.timeIsUp === true && KINDS[round.competition.kind].hasExtraTime;
}

/** A late round stays open in case extra time is granted. This gives that up, and leaves any other game as it is. */
export function closeForReview({ store }: Runtime, actor: Actor, sessionId: string): Promise<void> {
  const { at } = actor;
  return store.write(`user:${actor.userId}`, async (db) => {
    const session = await loadOwnSession(db, sessionId, actor);
    if (!session.contestId) return;
    const round = await describeRound(db, await checkIn(db, actor, session.contestId), at);
    if (mustCloseToReview({ session, round }))
      await bookRound(db, round, await finishSession(db, session, 'timed-out', at), at);
  });
}

/** The puzzle that everyone gets in this round. It comes from chance and not from a seed, so no one can work it out. */
async function sharedDeal(
  db: Db,
  contestId: string,
  round: number,
  deal: () => Deal,
): Promise<Pick<Deal, 'level'> & { puzzle: string }> {
  const stored = await db
    .selectFrom('sharedPuzzles')
    .select(['level', 'puzzle'])
    .where('contestId', '=', contestId)
    .where('round', '=', round)
    .executeTakeFirst();
  if (stored) return stored;
  const { level, puzzle } = deal();
  // Of two that are dealt at once, the first stays, and both players get that one.
  return db
    .insertInto('sharedPuzzles')
    .values({ contestId, round, level, puzzle: JSON.stringify(puzzle) })
    .onConflict((conflict) => conflict.columns(['contestId', 'round']).doUpdateSet({ round }))
    .returning(['level', 'puzzle'])
    .executeTakeFirstOrThrow();
}

/** Returns the function that deals this round to a player. The caller stores the session. */
export async function dealerFor(
  db: Db,
  competition: Competition,
  round: number,
  random: Random,
): Promise<(player: Actor) => SessionRow> {
  const { id: contestId, kind } = competition;
  const game = gameOfRound(competition, round);
  const level = levelOfRound(competition, round);
  const place = { channelId: null, contestId, round, isPrivate: 1 } as const;
  const deal = (): Deal => ({ game, level, puzzle: games[game].deal(level, random) });
  if (!KINDS[kind].sharesPuzzles) return (player) => newSession(player, deal(), place);

  const shared = await sharedDeal(db, contestId, round, deal);
  const puzzle = games[game].parse(JSON.parse(shared.puzzle));
  return (player) => newSession(player, { game, level: shared.level, puzzle }, place);
}
