import { addToServerBoards } from '../daily/servers.js';
import type { Db, IdKind } from '../database/tables.js';
import { pick, type Random } from '../games/random.js';
import { range } from '../games/range.js';
import { addTermIds, findUsersWithSharedId, knownStudentIds, requireStudentId } from '../gradebook/student-ids.js';
import { translatorFor } from '../languages/list.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { type Batch, batched } from './batch.js';
import { type Competition, markCardStale, nameOf } from './competition.js';
import {
  blankEntry,
  changeEntry,
  checkNotBarred,
  type Entry,
  findEntries,
  findSpentAttempts,
  fingerprintOf,
  IS_PLAYER,
  insertEntries,
  isLate,
  namesFor,
  needsSnapshot,
  writeSnapshot,
} from './entry.js';
import { KINDS } from './kinds.js';
import { type Board, dealerFor, findCompetition } from './round.js';
import { insertSessions, type Notice, restoreSession } from './session.js';

const TRIES_WITHOUT_NUMBER = 3;

export const SHARED_ID: Notice = { kind: 'shared-id' };

/** The contest wants a student id first. */
export interface IdQuestion {
  readonly asks: IdKind;
}

interface JoinRequest {
  readonly runtime: Runtime;
  readonly actor: Actor;
  readonly contestId: string;
  readonly typedId: string | undefined;
}

type Outcome = Board | IdQuestion | UserError;

interface Newcomer {
  readonly request: JoinRequest;
  readonly entry: Entry;
  /** The entry that a host made for them before they joined. */
  readonly expected: Entry | undefined;
}

/** Drawn by chance, so an alias tells nothing of who joined when. A crowded contest adds numbers. */
function drawAlias(taken: Set<string | null>, language: string, random: Random): string {
  const t = translatorFor(language);
  const draw = (words: string): string => pick(words.split(', '), random);
  for (let tries = 1; ; tries++) {
    const number = tries > TRIES_WITHOUT_NUMBER ? ` ${2 + random(98)}` : '';
    const alias = t('alias', { quality: draw(t('alias.qualities')), animal: draw(t('alias.animals')) }) + number;
    if (taken.has(alias)) continue;
    taken.add(alias);
    return alias;
  }
}

async function findAliases(db: Db, contestId: string): Promise<Set<string | null>> {
  const rows = await db.selectFrom('entries').select('alias').where('contestId', '=', contestId).execute();
  return new Set(rows.map(({ alias }) => alias));
}

/** The members of each team. A competition without teams has one team, 0. */
export async function findTeamSizes(db: Db, { id, kind }: Competition): Promise<Map<number, number>> {
  // Counting everyone who plays the daily would be slow, and it has no limit to check.
  if (KINDS[kind].maxPlayers === Infinity) return new Map();
  const rows = await db
    .selectFrom('entries')
    .select((eb) => ['team', eb.fn.countAll<number>().as('members')])
    .where('contestId', '=', id)
    .where(IS_PLAYER)
    .groupBy('team')
    .execute();
  return new Map(rows.map(({ team, members }) => [team, members]));
}

/** Counts one more player into the smallest team, and returns that team. */
export function takePlace(competition: Competition, sizes: Map<number, number>): number {
  const { kind, teams } = competition;
  const name = nameOf(competition);
  const most = KINDS[kind].maxPlayers;
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) >= most) throw new UserError('full', { name, most });
  const sizeOf = (team: number): number => sizes.get(team) ?? 0;
  const [team = 0] = range(teams, 1).sort((a, b) => sizeOf(a) - sizeOf(b));
  sizes.set(team, sizeOf(team) + 1);
  return team;
}

function checkOpenTo(
  competition: Competition,
  { userId, at }: Actor,
  expected: Entry | undefined,
  spent: Set<string>,
): void {
  const { id, kind, opensAt } = competition;
  const name = nameOf(competition);
  checkNotBarred(competition, expected);
  if (isLate(competition, expected, at)) throw new UserError(KINDS[kind].tooLate, { name });
  if (at < opensAt) throw new UserError('not-open-yet', { name, when: new Date(opensAt) });
  if (spent.has(fingerprintOf(id, userId))) throw new UserError('attempt-spent');
}

/** Stores the newcomers with their first round, in a few queries however many they are, and returns their boards. */
async function admit(
  db: Db,
  competition: Competition,
  newcomers: readonly Newcomer[],
  random: Random,
): Promise<[JoinRequest, Board][]> {
  if (newcomers.length === 0) return [];
  const { id, kind, askId } = competition;
  const actors = newcomers.map(({ request }) => request.actor);
  const deal = await dealerFor(db, competition, 1, random);
  const dealt = newcomers.map((newcomer) => ({ ...newcomer, row: deal(newcomer.request.actor) }));
  const unexpected = newcomers.filter(({ expected }) => !expected).map(({ entry }) => entry);
  await insertEntries(db, unexpected);
  for (const { entry, expected } of newcomers)
    if (expected) await changeEntry(db, { competition, entry: expected }, entry);
  await insertSessions(
    db,
    dealt.map(({ row }) => row),
  );
  if (kind === 'daily') await addToServerBoards(db, id, actors);
  // The card does not show whoever joins in extra time.
  if (KINDS[kind].hasCard && unexpected.some(({ atDeadline }) => !atDeadline)) await markCardStale(db, id);

  const userIds = actors.map(({ userId }) => userId);
  const sharers = askId ? await findUsersWithSharedId(db, competition, userIds) : [];
  return dealt.map(({ request, entry, row }) => {
    const notice = sharers.includes(entry.userId) ? SHARED_ID : undefined;
    return [request, { session: restoreSession(row), notice, round: { competition, entry, timeIsUp: false } }];
  });
}

/** Returns each newcomer's first board, and what stopped each request that did not get in. */
async function joinAll(db: Db, requests: Batch<JoinRequest>): Promise<Map<JoinRequest, Outcome>> {
  const [{ runtime, contestId, actor: first }] = requests;
  const competition = await findCompetition(db, contestId, first.at);
  if (!competition) throw new UserError('competition-gone');
  const { askId, anonymous, language } = competition;
  const userIds = requests.map(({ actor }) => actor.userId);
  const entries = new Map((await findEntries(db, contestId, userIds)).map((entry) => [entry.userId, entry]));
  const stopped = new Map<JoinRequest, IdQuestion | UserError>();
  if (userIds.every((userId) => entries.get(userId)?.joinedAt)) return stopped;

  const spent = await findSpentAttempts(db, contestId);
  const knownIds = await knownStudentIds(db, competition, userIds);
  const aliases = anonymous ? await findAliases(db, contestId) : undefined;
  const teamSizes = await findTeamSizes(db, competition);
  const newcomers: Newcomer[] = [];

  for (const request of requests) {
    const { actor, typedId } = request;
    const expected = entries.get(actor.userId);
    if (expected?.joinedAt) continue;
    try {
      checkOpenTo(competition, actor, expected, spent);
      const studentId =
        askId && (typedId === undefined ? knownIds.get(actor.userId) : requireStudentId(competition, askId, typedId));
      if (askId && !studentId) {
        stopped.set(request, { asks: askId });
        continue;
      }
      const before = expected ?? blankEntry(contestId, actor);
      const isInExtraTime = needsSnapshot({ competition, entry: before }, actor.at);
      const entry = {
        ...before,
        ...namesFor(competition, actor),
        team: takePlace(competition, teamSizes),
        alias: aliases ? drawAlias(aliases, language, runtime.random) : null,
        studentId: studentId ?? before.studentId,
        joinedAt: actor.at,
        clockFrom: actor.at,
        atDeadline: isInExtraTime ? writeSnapshot(before, []) : before.atDeadline,
      };
      newcomers.push({ request, entry, expected });
      entries.set(actor.userId, entry);
    } catch (error) {
      // One player's refusal must not roll the others back.
      if (!(error instanceof UserError)) throw error;
      stopped.set(request, error);
    }
  }
  await addTermIds(db, competition, [...entries.values()], first.at);
  return new Map<JoinRequest, Outcome>([...stopped, ...(await admit(db, competition, newcomers, runtime.random))]);
}

// Joining locks the contest, to keep teams even and aliases apart. A lecture hall would queue for that one by one.
const joinInBatches = batched((requests: Batch<JoinRequest>) =>
  requests[0].runtime.store.write(`contest:${requests[0].contestId}`, (db) => joinAll(db, requests)),
);

/** Has the player join, unless they have already. Returns a question if they must answer one first, or their first board. */
export async function join(
  runtime: Runtime,
  actor: Actor,
  contestId: string,
  typedId?: string,
): Promise<Board | IdQuestion | undefined> {
  const request = { runtime, actor, contestId, typedId };
  const outcome = (await joinInBatches(`${contestId} ${actor.termChannelId}`, request)).get(request);
  if (outcome instanceof UserError) throw outcome;
  return outcome;
}
