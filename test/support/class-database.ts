import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { startClass } from './class.js';
import { newSqlite, openForTest } from './engines.js';
import { NOON } from './noon.js';

/** Noon in UTC, 13:00 in Berlin and 06:00 in Chicago. */
export const MONDAY = NOON;
export { ONE_COMMUTE } from './class.js';

/** Subway three times is par. The Jetpack, which is the fastest ride that fits, strands the player. */
export const TRAP = { distance: 15, speeds: [2, 5, 12], turns: 5, par: 3 };
/** The Jetpack three times is par. */
export const STRAIGHT = { distance: 30, speeds: [2, 5, 10], turns: 5, par: 3 };
/** `e 4` and `s 4` are par. */
export const CORNER = {
  kind: 'challenge',
  size: 5,
  rocks: [{ row: 1, column: 0 }],
  start: { row: 0, column: 0 },
  flag: { row: 4, column: 4 },
  par: 2,
};

/** The moments that a message writes out in full, in ms. */
export function momentsIn({ text }) {
  return [...text.matchAll(/<t:(\d+):[fF]>/g)].map(([, seconds]) => seconds * 1000);
}

export async function typeAll(screen, moves) {
  let current = screen;
  for (const move of moves) current = await current.type('Type a move', move);
  return current;
}

/** `startClass` on `MONDAY`, with direct access to the bot’s database. */
export async function startClassWithDatabase(newDatabase = newSqlite, settings = {}, options = {}) {
  const env = { DATABASE_URL: await newDatabase(), ...settings };
  const world = await startClass(env, { now: MONDAY, ...options });
  const { discord, channel, host } = world;
  const store = await openForTest(env.DATABASE_URL);
  const wall = (where = channel) => discord.messagesIn(where).map((message) => host.look(message).text);

  return Object.assign(world, {
    store,
    /** The text of each public message. */
    wall,
    rows: (table) => store.read((db) => db.selectFrom(table).selectAll().execute()),
    /** Polls with an interaction each time, since that is how the bot learns that Discord's clock has jumped. */
    eventually: (look) => expect.poll(() => host.command('help').then(look), { interval: 200, timeout: 20_000 }),
    /** Swaps the puzzle of a game that has no move yet. */
    rig: ({ id }, puzzle) =>
      store.write(id, (db) =>
        db
          .updateTable('sessions')
          .set({ puzzle: JSON.stringify(puzzle), par: puzzle.par ?? puzzle.field.par })
          .where('userId', '=', id)
          .where('ending', 'is', null)
          .where('moveCount', '=', 0)
          .execute(),
      ),
  });
}

/** A proxy for the local Discord’s REST API. `answer` may handle a call itself, and then returns true. */
export async function relay(discord, answer) {
  const server = createServer((incoming, response) => {
    if (answer(incoming, response)) return;
    const { method, headers } = incoming;
    const onward = request(new URL(incoming.url, discord.apiUrl), { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/api`;
}
