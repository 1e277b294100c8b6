import { findRounds } from '../database/sessions.js';
import { games, type State } from '../games/list.js';
import { range } from '../games/range.js';
import { restoreSession, type Session } from '../play/session.js';
import { dealFor } from '../rounds/deal.js';
import type { Scoreboard } from '../rounds/standings.js';
import type { Runtime } from '../runtime.js';

export const PODIUM = 3;

export interface RaceRound {
  /** The puzzle, before any move. */
  readonly start: State;
  /** Those of the top three who came to this round. */
  readonly sessions: readonly Session[];
}

export function loadRaceRounds({ store, random }: Runtime, { contest, standings }: Scoreboard): Promise<RaceRound[]> {
  return store.read(async (db) => {
    const sessions: Session[] = [];
    for (const { userId } of standings.slice(0, PODIUM))
      sessions.push(...(await findRounds(db, contest.id, userId)).map(restoreSession));
    const rounds: RaceRound[] = [];
    for (const round of range(contest.rounds, 1)) {
      const { game, puzzle } = await dealFor(db, contest, round, random);
      rounds.push({
        start: games[game].start(puzzle),
        sessions: sessions.filter((session) => session.round === round),
      });
    }
    return rounds;
  });
}
