import { noteChange, updateContest } from '../database/contests.js';
import { deleteToken, deleteTokensBefore, findRace, updateRace } from '../database/races.js';
import type { Runtime } from '../runtime.js';
import { MINUTE } from '../time.js';

// The bot may have no access to a race's channel, so its card is edited by the token of an interaction on it.

/** Discord gives 15 minutes. The rest leaves time to forget it. */
const KEPT_MS = 14 * MINUTE;

export interface CardToken {
  readonly token: string;
  /** The card's id as that token knows it. */
  readonly cardId: string;
  readonly issuedAt: number;
}

export function keepToken({ store }: Runtime, raceId: string, { token, cardId, issuedAt }: CardToken): Promise<void> {
  return store.write(raceId, async (db) => {
    await updateRace(db, raceId, { token, tokenUntil: issuedAt + KEPT_MS });
    await updateContest(db, raceId, { cardId });
    await noteChange(db, raceId);
  });
}

export async function findToken({ store, now }: Runtime, raceId: string): Promise<string | undefined> {
  const race = await store.read((db) => findRace(db, raceId));
  return race?.token && now() < (race.tokenUntil ?? 0) ? race.token : undefined;
}

export function forgetToken({ store }: Runtime, raceId: string, token: string): Promise<void> {
  return store.write(raceId, (db) => deleteToken(db, raceId, token));
}

export function forgetOldTokens({ store, now }: Runtime): Promise<void> {
  return store.write('tokens', (db) => deleteTokensBefore(db, now()));
}
