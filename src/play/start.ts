import { type GameName, games, type Level, type Puzzle } from '../games/index.js';
import { deleteIdleGames, findOpenGame, findStartTimes } from '../store/sessions.js';
import type { SessionRow } from '../store/tables.js';
import { DAY, MINUTE } from '../time.js';
import type { Origin, Runtime } from './runtime.js';
import {
  type Board,
  changeSession,
  createSession,
  finishSession,
  loadSession,
  revive,
  type Session,
} from './session.js';

export const STARTS_PER_MINUTE = 30;
export const IDLE_DAYS = 30;
/** Small enough that a sweep never keeps a move waiting. */
const SWEEP_BATCH = 200;

export interface StartRequest {
  readonly game: GameName;
  readonly level: Level;
  /** In place of a dealt one. */
  readonly puzzle?: Puzzle | undefined;
  /** Left out, a new game is public and a resumed one stays as it was. */
  readonly isPrivate?: boolean | undefined;
  /** Whether the unfinished game gives way to a new one. Otherwise it is resumed. */
  replaces(open: Pick<SessionRow, 'id' | 'level' | 'moveCount'>): boolean;
}

export interface TooManyStarts {
  readonly refused: 'too-many-starts';
  readonly until: number;
}

function reviveIfSound(row: SessionRow): Session | undefined {
  try {
    return revive(row);
  } catch {
    return undefined;
  }
}

/** Starts a free game, or resumes the user's unfinished one of that kind in that channel. */
export function startGame(runtime: Runtime, origin: Origin, request: StartRequest): Promise<Board | TooManyStarts> {
  const { userId, channelId } = origin;
  const { game, level } = request;
  return runtime.store.write(userId, async (db): Promise<Board | TooManyStarts> => {
    const repeated = await loadSession(db, origin.id);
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
    if (limiting !== undefined) return { refused: 'too-many-starts', until: limiting + MINUTE };
    if (open) await finishSession(db, open, 'replaced', now);
    const puzzle = request.puzzle ?? games[game].deal(level, runtime.random);
    const seat = { channelId, contestId: null, round: null, isPrivate: isPrivate(false) };
    return { session: await createSession(db, origin, { game, level, puzzle }, seat, now) };
  });
}

export async function sweepIdleGames({ store, now }: Runtime): Promise<void> {
  let deleted: number;
  do deleted = await store.write('sweep', (db) => deleteIdleGames(db, now() - IDLE_DAYS * DAY, SWEEP_BATCH));
  while (deleted === SWEEP_BATCH);
}
