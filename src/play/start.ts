import { deleteIdleGames, findOpenGame, findStartTimes } from '../database/sessions.js';
import type { SessionRow } from '../database/tables.js';
import type { Level } from '../games/game.js';
import { type GameName, games, type Puzzle } from '../games/list.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, MINUTE, SECOND } from '../time.js';
import { type Refusal, refusal } from './refusal.js';
import {
  type Board,
  changeSession,
  createSession,
  finishSession,
  loadOwnSession,
  loadSession,
  restoreSession,
  type Session,
} from './session.js';

const STARTS_PER_MINUTE = 30;
export const IDLE_DAYS = 30;
/** Small enough that a sweep never keeps a move waiting. */
const SWEEP_BATCH = 200;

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

function reviveIfSound(row: SessionRow): Session | undefined {
  try {
    return restoreSession(row);
  } catch {
    return undefined;
  }
}

/** Starts a free game, or resumes the user's unfinished one of that kind in that channel. */
export function startGame(runtime: Runtime, actor: Actor, request: StartRequest): Promise<Board | Refusal> {
  const { userId, channelId } = actor;
  const { game, level } = request;
  return runtime.store.write(userId, async (db): Promise<Board | Refusal> => {
    const repeated = await loadSession(db, actor.id);
    if (repeated) return { session: repeated };

    const now = runtime.now();
    const open = await findOpenGame(db, userId, channelId, game);
    const isPrivate = (otherwise: boolean): 0 | 1 => ((request.isPrivate ?? otherwise) ? 1 : 0);
    // A damaged game must not stand in the way for ever, so it gives way too.
    const resumed = open && !request.replaces(open) ? reviveIfSound(open) : undefined;
    if (resumed) {
      const change = { isPrivate: isPrivate(resumed.isPrivate === 1), touchedAt: now };
      const notice = { kind: 'resumed', level: level === 'classic' ? resumed.level : level } as const;
      return { session: await changeSession(db, resumed, change), notice };
    }

    const limiting = (await findStartTimes(db, userId, now - MINUTE)).at(-STARTS_PER_MINUTE);
    if (limiting !== undefined)
      return refusal('too-many-starts', {
        most: STARTS_PER_MINUTE,
        seconds: Math.ceil((limiting + MINUTE - now) / SECOND),
      });
    if (open) await finishSession(db, open, 'replaced', now);
    const puzzle = request.puzzle ?? games[game].deal(level, runtime.random);
    const place = { channelId, contestId: null, round: null, isPrivate: isPrivate(false) };
    return { session: await createSession(db, actor, { game, level, puzzle, isRepeat: request.isRepeat }, place, now) };
  });
}

export function findOwnSession({ store }: Runtime, actor: Actor, id: string): Promise<Session | Refusal> {
  return store.read((db) => loadOwnSession(db, id, actor));
}

export async function sweepIdleGames({ store, now }: Runtime): Promise<void> {
  let deleted: number;
  do deleted = await store.write('sweep', (db) => deleteIdleGames(db, now() - IDLE_DAYS * DAY, SWEEP_BATCH));
  while (deleted === SWEEP_BATCH);
}
