import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type Batch, batched } from '../batch.js';
import { findGamesAfter, findPersonalRows } from '../database/personal.js';
import type { SessionRow } from '../database/tables.js';
import { games } from '../games/list.js';
import { movesOf } from '../play/session.js';
import type { Runtime } from '../runtime.js';

const GAMES_AT_A_TIME = 250;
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

/** Everything stored about a user, as JSON with a game a line. They are read in pages, so that others can play meanwhile. */
export async function writeUserData({ store }: Runtime, userId: string): Promise<Buffer> {
  const rest = JSON.stringify({ userId, ...(await store.read((db) => findPersonalRows(db, userId))) }, readable, 2);
  const parts = [Buffer.from(`${rest.slice(0, -'\n}'.length)},\n  "games": [`)];
  for (let last: SessionRow | undefined; ; ) {
    const rows = await store.read((db) => findGamesAfter(db, userId, last, GAMES_AT_A_TIME));
    if (rows.length === 0) return Buffer.concat([...parts, Buffer.from('\n  ]\n}\n')]);
    parts.push(
      Buffer.from(
        (last ? ',' : '') + rows.map((row) => `\n    ${JSON.stringify(describeGame(row), readable)}`).join(','),
      ),
    );
    last = rows.at(-1);
    await nextTurn();
  }
}

const prepareOnce = batched(
  async ([{ runtime, userId, limit }]: Batch<{ runtime: Runtime; userId: string; limit: number }>) => {
    const bytes = await writeUserData(runtime, userId);
    return bytes.length > limit
      ? { name: `${FILE_NAME}.gz`, bytes: await promisify(gzip)(bytes) }
      : { name: FILE_NAME, bytes };
  },
);

/** Packed if it is over `limit` bytes. Presses that come together share one file. */
export function prepareDownload(
  runtime: Runtime,
  userId: string,
  limit: number,
): Promise<{ name: string; bytes: Buffer }> {
  return prepareOnce(`${userId} ${limit}`, { runtime, userId, limit });
}
