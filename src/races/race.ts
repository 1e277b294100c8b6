import { changeContest, holdContest } from '../contests/lifecycle.js';
import { insertContest } from '../database/contests.js';
import { findRace, findSettledRaces, insertRace, updateRace } from '../database/races.js';
import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import { translatorFor } from '../languages/list.js';
import { type Contest, findContest, isLive } from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import { dealFor } from '../rounds/deal.js';
import type { Actor, Runtime } from '../runtime.js';
import { MINUTE, SECOND } from '../time.js';

// A race is a contest that belongs to no channel, and so to no term, export or leaderboard.

export const MAX_RACE_ROUNDS = 5;
const LENGTH_MS = 10 * MINUTE;
/** The time for a latecomer to join, once everyone else has finished. */
const LAST_CALL_MS = 10 * SECOND;

export type RaceOptions = Pick<Contest, 'game' | 'level' | 'rounds' | 'language'>;

async function createRace(
  runtime: Runtime,
  db: Db,
  actor: Actor,
  { game, level, rounds, language }: RaceOptions,
): Promise<Contest | Refusal> {
  const { id, userId, guildId = '', at } = actor;
  if (await findContest(db, id)) return refusal('repeated');
  const race: Contest = {
    id,
    kind: 'race',
    guildId,
    channelId: '',
    termChannelId: '',
    parentId: null,
    name: translatorFor(language)('race.name'),
    nameKey: id,
    game,
    level,
    rounds,
    teams: 0,
    anonymous: 0,
    askId: null,
    language,
    status: 'open',
    createdAt: at,
    opensAt: at,
    endsAt: at + LENGTH_MS,
    lengthMs: LENGTH_MS,
    cardId: null,
    resultsId: null,
    cardChanges: 0,
    resultsChanges: 0,
    debriefed: 0,
  };
  await insertContest(db, race);
  await insertRace(db, { contestId: id, starterId: userId, token: null, tokenUntil: null, rematchId: null });
  for (const round of range(rounds, 1)) await dealFor(db, race, round, runtime.random);
  return race;
}

export function startRace(runtime: Runtime, actor: Actor, options: RaceOptions): Promise<Contest | Refusal> {
  return runtime.store.write(actor.userId, (db) => createRace(runtime, db, actor, options));
}

/** Starts another like it, unless one is running already: then `isNew` is false. */
export function startRematch(
  runtime: Runtime,
  actor: Actor,
  id: string,
  language: string,
): Promise<{ race: Contest; isNew: boolean } | Refusal> {
  return runtime.store.write(actor.userId, async (db) => {
    const last = await holdContest(runtime, db, id, actor.at);
    const links = await findRace(db, id);
    if (!last || !links) return refusal('expired');
    const running = links.rematchId ? await findContest(db, links.rematchId) : undefined;
    if (running && isLive(running) && actor.at < running.endsAt) return { race: running, isNew: false };
    const race = await createRace(runtime, db, actor, { ...last, language });
    if ('refused' in race) return race;
    await updateRace(db, id, { rematchId: race.id });
    return { race, isNew: true };
  });
}

/** A race that has ended already stays as it is, whoever asks. */
export function endRace(runtime: Runtime, { userId, at }: Actor, id: string): Promise<Contest | Refusal> {
  return runtime.store.write(id, async (db) => {
    const race = await findContest(db, id);
    const links = await findRace(db, id);
    if (!race || !links) return refusal('expired');
    if (!isLive(race)) return race;
    if (at < race.endsAt && links.starterId !== userId) return refusal('not-starter');
    return changeContest(db, race, { status: 'finished', endsAt: Math.min(race.endsAt, at) });
  });
}

/** Ends the races in which nobody is left playing. */
export async function endSettledRaces(runtime: Runtime, isOurs: (race: { guildId: string }) => boolean): Promise<void> {
  const by = runtime.now() - LAST_CALL_MS;
  const end = async (db: Db, id: string): Promise<void> => {
    // Asked again with the race held, since someone may just have joined.
    const settled = (await findSettledRaces(db, by)).find((race) => race.id === id);
    const race = await findContest(db, id);
    if (settled && race)
      await changeContest(db, race, {
        status: 'finished',
        endsAt: Math.min(race.endsAt, settled.lastAt + LAST_CALL_MS),
      });
  };
  const settled = await runtime.store.read((db) => findSettledRaces(db, by));
  await Promise.all(settled.filter(isOurs).map(({ id }) => runtime.store.write(id, (db) => end(db, id))));
}
