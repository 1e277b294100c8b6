import { type Batch, batched } from '../batch.js';
import { noteChange } from '../database/contests.js';
import { findAliases, findEntriesIn, findTeamSizes, insertEntries, updateEntry } from '../database/entries.js';
import { findSpentAttempts } from '../database/personal.js';
import type { Db } from '../database/tables.js';
import { pick, type Random } from '../games/random.js';
import { range } from '../games/range.js';
import { translatorFor } from '../languages/list.js';
import {
  type Competition,
  type Entry,
  type IdKind,
  isDaily,
  isLate,
  isLive,
  loadCompetition,
  MAX_PLAYERS,
} from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import type { Actor, Runtime } from '../runtime.js';
import { barred, blankEntry, fingerprintOf, keepPublicCopy } from './entry.js';
import { knownStudentIds, readStudentId } from './student-id.js';

const TRIES_WITHOUT_NUMBER = 3;

/** The contest wants a student id first. */
export interface IdQuestion {
  readonly asks: IdKind;
  readonly contestId: string;
  /** What was typed has not the form of one. */
  readonly again: boolean;
}

interface Knock {
  readonly runtime: Runtime;
  readonly actor: Actor;
  readonly contestId: string;
  readonly typedId: string | undefined;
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

/** Hands out places, each in the team with the fewest members, until the contest is full. The contest must be held. */
export async function openPlaces(
  db: Db,
  { id, kind, teams }: Competition,
): Promise<() => { team: number } | undefined> {
  if (kind === 'daily') return () => ({ team: 0 });
  const sizes = new Map((await findTeamSizes(db, id)).map(({ team, members }) => [team, members]));
  const sizeOf = (team: number): number => sizes.get(team) ?? 0;
  return () => {
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) >= MAX_PLAYERS[kind]) return undefined;
    const [team = 0] = range(teams, 1).sort((a, b) => sizeOf(a) - sizeOf(b));
    sizes.set(team, sizeOf(team) + 1);
    return { team };
  };
}

/** `expected` is the entry that a host made for someone who had not joined. */
function closedTo(
  competition: Competition,
  { userId, at }: Actor,
  expected: Entry | undefined,
  spent: Set<string>,
): Refusal | undefined {
  const { id, name, opensAt } = competition;
  if (isLate(competition, expected, at) || !(expected || isLive(competition))) {
    return isDaily(id) ? refusal('daily-over') : refusal('ended', { name });
  }
  if (at < opensAt) return refusal('not-open-yet', { name, when: new Date(opensAt) });
  return spent.has(fingerprintOf(id, userId)) ? refusal('attempt-spent') : undefined;
}

async function admitAll(db: Db, knocks: Batch<Knock>): Promise<Map<Knock, IdQuestion | Refusal>> {
  const [{ runtime, contestId }] = knocks;
  const competition = await loadCompetition(db, contestId, knocks[0].actor.at);
  if (!competition) return new Map(knocks.map((knock) => [knock, refusal('no-contest')]));
  const { askId, anonymous, language, name } = competition;
  const userIds = knocks.map(({ actor }) => actor.userId);
  const entries = new Map((await findEntriesIn(db, contestId, userIds)).map((entry) => [entry.userId, entry]));
  const turnedAway = new Map<Knock, IdQuestion | Refusal>();
  if (userIds.every((userId) => entries.get(userId)?.joinedAt)) return turnedAway;

  const spent = await findSpentAttempts(db, contestId);
  const knownIds = await knownStudentIds(db, competition, userIds);
  const aliases = new Set(anonymous ? await findAliases(db, contestId) : []);
  const takePlace = await openPlaces(db, competition);
  const newcomers: Entry[] = [];
  let isPublic = false;

  async function admitOne(into: Competition, { actor, typedId }: Knock): Promise<IdQuestion | Refusal | undefined> {
    const expected = entries.get(actor.userId);
    if (expected?.joinedAt) return undefined;
    const closed = barred(into, expected) ?? closedTo(into, actor, expected, spent);
    if (closed) return closed;
    const studentId = askId && (typedId === undefined ? knownIds.get(actor.userId) : readStudentId(askId, typedId));
    if (askId && !studentId) return { asks: askId, contestId, again: typedId !== undefined };
    const place = takePlace();
    if (!place) return refusal('full', { name, most: MAX_PLAYERS[into.kind] });

    const alias = anonymous ? drawAlias(aliases, language, runtime.random) : null;
    const joining = { ...place, alias, studentId: studentId ?? expected?.studentId ?? null, joinedAt: actor.at };
    const entry = expected
      ? await updateEntry(db, await keepPublicCopy(db, { competition: into, entry: expected }, actor.at), joining)
      : { ...blankEntry(contestId, actor), ...joining };
    if (!expected) newcomers.push(entry);
    entries.set(actor.userId, entry);
    isPublic ||= !entry.atDeadline && !isDaily(contestId);
    return undefined;
  }

  for (const knock of knocks) {
    const answer = await admitOne(competition, knock);
    if (answer) turnedAway.set(knock, answer);
  }
  await insertEntries(db, newcomers);
  if (isPublic) await noteChange(db, contestId);
  return turnedAway;
}

// Joining holds the contest, to keep teams even and aliases apart. A lecture hall would queue for that one by one.
const admitTogether = batched((knocks: Batch<Knock>) =>
  knocks[0].runtime.store.write(knocks[0].contestId, (db) => admitAll(db, knocks)),
);

/** Has the player join, if they have not yet. Gives nothing if they are in. */
export async function admit(
  runtime: Runtime,
  actor: Actor,
  contestId: string,
  typedId?: string,
): Promise<IdQuestion | Refusal | undefined> {
  const knock = { runtime, actor, contestId, typedId };
  return (await admitTogether(`${contestId} ${actor.termChannelId}`, knock)).get(knock);
}
