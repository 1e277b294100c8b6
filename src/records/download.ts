import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Db, SessionRow } from '../database/tables.js';
import { games } from '../games/list.js';
import { movesOf } from '../play/session.js';
import type { Runtime } from '../runtime.js';

/** Rows take several times the memory of their JSON, so only this many are loaded at once. */
const GAMES_AT_A_TIME = 1000;
const FILE_NAME = 'wayfinder-data.json';

function describeGame(row: SessionRow): object {
  // The download must be no way to cheat.
  const isSecret = games[row.game].hasSecret && !row.ending;
  return { ...row, moves: movesOf(row), puzzle: isSecret ? 'hidden until the game ends' : JSON.parse(row.puzzle) };
}

function readable(key: string, value: unknown): unknown {
  if (key === 'contestName') return value ?? undefined;
  if (key === 'atDeadline' && typeof value === 'string') return JSON.parse(value);
  return typeof value === 'number' && /At$|^clockFrom$/.test(key) ? new Date(value).toISOString() : value;
}

/** All but their games, which can be many. */
async function findPersonalRows(db: Db, userId: string): Promise<Record<string, readonly object[]>> {
  return {
    entries: await db
      .selectFrom('entries')
      .leftJoin('contests', 'contests.id', 'entries.contestId')
      .select('contests.name as contestName')
      .selectAll('entries')
      .where('userId', '=', userId)
      .execute(),
    studentIds: await db.selectFrom('studentIds').selectAll().where('userId', '=', userId).execute(),
    termIds: await db.selectFrom('termIds').selectAll().where('userId', '=', userId).execute(),
    dailyPlaces: await db.selectFrom('dailyPlaces').selectAll().where('userId', '=', userId).execute(),
    extraTimes: await db.selectFrom('extraTimes').selectAll().where('userId', '=', userId).execute(),
    racesStarted: await db.selectFrom('races').select('contestId').where('starterId', '=', userId).execute(),
  };
}

/** Everything stored about a user, as JSON with a game on each line. */
export function writeUserData({ store }: Runtime, userId: string): Promise<Buffer> {
  return store.read(async (db) => {
    const rest = JSON.stringify({ userId, ...(await findPersonalRows(db, userId)) }, readable, 2);
    const parts = [Buffer.from(`${rest.slice(0, -'\n}'.length)},\n  "games": [`)];
    const page = db
      .selectFrom('sessions')
      .selectAll()
      .where('userId', '=', userId)
      .orderBy('startedAt')
      .orderBy('id')
      .limit(GAMES_AT_A_TIME);
    for (let rows = await page.execute(); rows.length > 0; ) {
      const games = rows.map((row) => `\n    ${JSON.stringify(describeGame(row), readable)}`);
      parts.push(Buffer.from((parts.length > 1 ? ',' : '') + games.join(',')));
      const last = rows.at(-1);
      rows = await page.where(sql<boolean>`(started_at, id) > (${last?.startedAt}, ${last?.id})`).execute();
    }
    return Buffer.concat([...parts, Buffer.from('\n  ]\n}\n')]);
  });
}

/** A job for the worker pool. The file is packed if it is over `limit` bytes. */
export async function prepareDownload(
  runtime: Runtime,
  userId: string,
  limit: number,
): Promise<{ name: string; bytes: Uint8Array }> {
  const bytes = await writeUserData(runtime, userId);
  return bytes.length > limit ? { name: `${FILE_NAME}.gz`, bytes: gzipSync(bytes) } : { name: FILE_NAME, bytes };
}
