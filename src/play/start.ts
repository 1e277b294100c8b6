import type { Db, SessionRow } from '../database/tables.js';
import type { Level } from '../games/game.js';
import { type GameName, games, type Puzzle } from '../games/list.js';
import type { Actor, Runtime } from '../runtime.js';
import { MINUTE, SECOND } from '../time.js';
import { UserError } from '../user-error.js';
import type { Board } from './round.js';
import {
  changeSession,
  finishSession,
  insertSessions,
  loadSession,
  newSession,
  restoreSession,
  type Session,
} from './session.js';

const STARTS_PER_MINUTE = 30;
export const IDLE_DAYS = 30;

export interface StartRequest {
  readonly game: GameName;
  readonly level: Level;
  /** In place of a dealt one. */
  readonly puzzle?: Puzzle | undefined;
  readonly isRepeat?: boolean;
  /** Left out, a new game is public and a resumed one stays as it was. */
  readonly isPrivate?: boolean | undefined;
  /** Whether the unfinished game gives way to a new one. Otherwise it is resumed. */
  replaces(open: Pick<SessionRow, 'id' | 'level' | 'moveCount' | 'puzzle' | 'repeated'>): boolean;
}

export interface Started extends Board {
  /** The unfinished game that gave way to this one. */
  readonly replaced?: SessionRow | undefined;
}

function restoreUnlessDamaged(row: SessionRow): Session | undefined {
  try {
    return restoreSession(row);
  } catch {
    return undefined;
  }
}

/** Starts a free game, or resumes the user's unfinished one of that kind in that channel. */
export function startGame({ store, random }: Runtime, actor: Actor, request: StartRequest): Promise<Started> {
  const { userId, channelId, at } = actor;
  const { game, level } = request;
  return store.write(`user:${userId}`, async (db): Promise<Started> => {
    const repeated = await loadSession(db, actor.id);
    if (repeated) return { session: repeated };

    const open = await findOpenGame(db, userId, channelId, game);
    const isPrivate = (otherwise: boolean): 0 | 1 => ((request.isPrivate ?? otherwise) ? 1 : 0);
    // A damaged game must not stand in the way for ever, so it gives way too.
    const resumed = open && !request.replaces(open) ? restoreUnlessDamaged(open) : undefined;
    if (resumed) {
      const change = { isPrivate: isPrivate(resumed.isPrivate === 1), touchedAt: at };
      const notice = { kind: 'resumed', level: level === 'classic' ? resumed.level : level } as const;
      return { session: await changeSession(db, resumed, change), notice };
    }

    await checkStartLimit(db, actor);
    if (open) await finishSession(db, open, 'replaced', at);
    const deal = { game, level, puzzle: request.puzzle ?? games[game].deal(level, random), isRepeat: request.isRepeat };
    const row = newSession(actor, deal, {
      channelId,
      contestId: null,
      round: null,
      isPrivate: isPrivate(false),
    });
    await insertSessions(db, [row]);
    return { session: restoreSession(row), notice: open?.moveCount ? { kind: 'replaced' } : undefined, replaced: open };
  });
}

/** Free games, races and rematches share one limit. The user must be locked. */
export async function checkStartLimit(db: Db, { userId, at }: Actor): Promise<void> {
  const since = at - MINUTE;
  const starts = await db
    .selectFrom('sessions')
    .select('startedAt')
    .where('userId', '=', userId)
    .where('startedAt', '>', since)
    .where('contestId', 'is', null)
    .unionAll(db.selectFrom('races').select('startedAt').where('starterId', '=', userId).where('startedAt', '>', since))
    .orderBy('startedAt')
    .execute();
  const limiting = starts.at(-STARTS_PER_MINUTE);
  if (!limiting) return;
  throw new UserError('too-many-starts', {
    most: STARTS_PER_MINUTE,
    seconds: Math.ceil((limiting.startedAt - since) / SECOND),
  });
}

function findOpenGame(db: Db, userId: string, channelId: string, game: GameName): Promise<SessionRow | undefined> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', userId)
    .where('channelId', '=', channelId)
    .where('game', '=', game)
    .where('ending', 'is', null)
    .where('contestId', 'is', null)
    .executeTakeFirst();
}

/** Deletes up to `limit` unfinished free games, and returns how many went. */
export async function deleteIdleGames(db: Db, touchedBefore: number, limit: number): Promise<number> {
  const idle = db
    .selectFrom('sessions')
    .select('id')
    .where('ending', 'is', null)
    .where('contestId', 'is', null)
    .where('touchedAt', '<', touchedBefore)
    .limit(limit);
  const result = await db
    .deleteFrom('sessions')
    .where('id', 'in', idle)
    .where('touchedAt', '<', touchedBefore)
    .executeTakeFirstOrThrow();
  return Number(result.numDeletedRows);
}
