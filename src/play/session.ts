import { prepared } from '../database/prepared.js';
import type { Db, Ending, SessionRow } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { type BadMove, type Level, pointsFor, RULES_VERSION } from '../games/game.js';
import { type GameName, games, type Puzzle, replay, type State } from '../games/list.js';
import type { Actor } from '../runtime.js';
import { UserError } from '../user-error.js';

export interface Session extends SessionRow {
  readonly state: State;
}

/** A word to the player about what just happened, shown once. */
export type Notice =
  | { readonly kind: 'bad-move'; readonly why: BadMove }
  | { readonly kind: 'outdated' | 'replaced' | 'shared-id' }
  /** `level` is what a new game would have instead. */
  | { readonly kind: 'resumed'; readonly level: Level };

export interface Deal {
  readonly game: GameName;
  readonly level: Level;
  readonly puzzle: Puzzle;
  /** The player has had this puzzle before. */
  readonly isRepeat?: boolean | undefined;
}

/** Where a session belongs: in a channel, or in a round. */
type Place = Pick<SessionRow, 'channelId' | 'contestId' | 'round' | 'isPrivate'>;

export function movesOf({ moves }: SessionRow): string[] {
  return moves === '' ? [] : moves.split(',');
}

/** A session stores only its puzzle and moves, and its state comes from replaying them. */
export function restoreSession(row: SessionRow): Session {
  if (row.rulesVersion > RULES_VERSION) throw new Error(`Session ${row.id} was dealt by a newer release.`);
  return { ...row, state: replay(row.game, JSON.parse(row.puzzle), movesOf(row)) };
}

export async function loadSession(db: Db, id: string): Promise<Session | undefined> {
  const row = await findSession(db, id);
  return row && restoreSession(row);
}

export async function loadOwnSession(db: Db, id: string, { userId }: Actor): Promise<Session> {
  const row = await findSession(db, id);
  if (!row) throw new UserError('unknown-session');
  if (row.userId === userId) return restoreSession(row);
  throw new UserError('not-yours').withButton({
    label: 'button.start-own',
    customId: customId('start', row.game, row.level),
  });
}

export function newSession(actor: Actor, { game, level, puzzle, isRepeat }: Deal, place: Place): SessionRow {
  return {
    id: actor.id,
    userId: actor.userId,
    ...place,
    game,
    level,
    rulesVersion: RULES_VERSION,
    puzzle: JSON.stringify(puzzle),
    par: games[game].par(puzzle) ?? null,
    moves: '',
    moveCount: 0,
    steps: 1,
    stepsBoard: null,
    publicBoardId: null,
    hinted: 0,
    repeated: isRepeat ? 1 : 0,
    ending: null,
    points: null,
    playedMs: 0,
    startedAt: actor.at,
    touchedAt: actor.at,
    finishedAt: null,
  };
}

export async function insertSessions(db: Db, rows: readonly SessionRow[]): Promise<void> {
  await db.insertInto('sessions').values(rows).execute();
}

export async function changeSession<Row extends SessionRow>(
  db: Db,
  session: Row,
  change: Partial<SessionRow>,
): Promise<Row> {
  await db.updateTable('sessions').set(change).where('id', '=', session.id).execute();
  return { ...session, ...change };
}

/** Freezes the result, so that a later change of the rules rewrites no one's grade. */
export function finishSession<Row extends SessionRow>(db: Db, session: Row, ending: Ending, now: number): Promise<Row> {
  const { par, moveCount } = session;
  const points = par && (ending === 'won' ? pointsFor(par, moveCount) : 0);
  return changeSession(db, session, { ending, points, finishedAt: now, touchedAt: now });
}

export const MAX_STEPS = 25;

const byId = prepared((db, { id }: { id: string }) => db.selectFrom('sessions').selectAll().where('id', '=', id));

export async function findSession(db: Db, id: string): Promise<SessionRow | undefined> {
  return (await byId(db, { id })).rows[0];
}

const roundsOfPlayer = prepared((db, { contestId, userId }: { contestId: string; userId: string }) =>
  db
    .selectFrom('sessions')
    .selectAll()
    .where('contestId', '=', contestId)
    .where('userId', '=', userId)
    .orderBy('round'),
);

export async function findRoundsOf(db: Db, contestId: string, userIds: readonly string[]): Promise<Session[]> {
  if (userIds.length === 0) return [];
  const all = db.selectFrom('sessions').selectAll().where('contestId', '=', contestId);
  return (await all.where('userId', 'in', userIds).execute()).map(restoreSession);
}

export async function findRounds(db: Db, contestId: string, userId: string): Promise<SessionRow[]> {
  return (await roundsOfPlayer(db, { contestId, userId })).rows;
}
