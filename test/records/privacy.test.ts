import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { endContest } from '../../src/contests/host.js';
import { PRIMARY_KEYS } from '../../src/database/tables.js';
import { seededRandom } from '../../src/games/index.js';
import { range } from '../../src/games/range.js';
import { ENGLISH } from '../../src/languages/list.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { startGame } from '../../src/play/start.js';
import { keepToken } from '../../src/races/card.js';
import { endRace, startRace } from '../../src/races/race.js';
import { writeUserData } from '../../src/records/download.js';
import { deleteData } from '../../src/records/privacy.js';
import { sweep } from '../../src/records/sweep.js';
import { DAY } from '../../src/time.js';
import { newSqlite, onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

const rowsOf = (room, table) => room.runtime.store.read((db) => db.selectFrom(table).selectAll().execute());
const everything = async (room) =>
  JSON.stringify(await Promise.all(Object.keys(PRIMARY_KEYS).map((table) => rowsOf(room, table))));

async function playEverything(room, player, contest) {
  await startGame(room.runtime, room.actor(player), { game: 'hunt', level: 'classic', replaces: () => true });
  await room.daily(player);
  await room.winAll(player, contest, { typedId: `${player.username}@example.edu` });
}

onBothEngines('a user’s data', (newDatabase) => {
  async function setUp() {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open({ name: 'Quiz', askId: 'email', teams: 2 });
    const ada = room.person('Lovelace');
    await playEverything(room, ada, contest);
    for (const name of ['Bob', 'Cy']) await room.enter(room.person(name), contest, { typedId: `${name}@example.edu` });
    return { room, runtime: room.runtime, contest, ada };
  }

  test('is downloaded whole, but for a treasure that is still hidden', async () => {
    const { runtime, ada } = await setUp();
    const json = String(await writeUserData(runtime, ada.userId));
    const { games, entries, studentIds, dailyPlaces } = JSON.parse(json);
    expect(games).toHaveLength(3);
    expect(entries).toHaveLength(2);
    expect(studentIds).toHaveLength(1);
    expect(dailyPlaces).toHaveLength(1);
    expect(entries).toContainEqual(
      expect.objectContaining({ contestName: 'Quiz', joinedAt: '2027-03-01T12:00:00.000Z' }),
    );
    expect(json).not.toMatch(/treasure|Bob/);
  });

  test('is erased from every table, and the team keeps its score', async () => {
    const { room, runtime, contest, ada } = await setUp();
    const before = await loadScoreboard(runtime, contest.id);
    await deleteData(runtime, ada.userId);
    const after = await loadScoreboard(runtime, contest.id);
    expect(await everything(room)).not.toMatch(new RegExp(`lovelace|${ada.userId}`, 'i'));
    expect(after.teams).toEqual(before.teams);
    expect(after.standings).toHaveLength(2);
    expect(after.contest.cardChanges).toBeGreaterThan(before.contest.cardChanges);
  });

  test('is taken off the race cards that can still be edited, and past races are not visited', async () => {
    const { room, runtime, ada } = await setUp();
    const race = () => startRace(runtime, room.actor(ada), { game: 'map', level: 'easy', rounds: 1 }, ENGLISH);
    const races = [await race(), await race(), await race()];
    const [past, justEnded] = races;
    for (const each of races) await room.enter(ada, each);
    for (const { id } of [past, justEnded]) await endRace(runtime, room.actor(ada), id, true);
    await keepToken(runtime, justEnded.id, { token: 'token', cardId: '1', issuedAt: runtime.now() });
    await runtime.store.write('chore:test', (db) => db.updateTable('contests').set({ cardChanges: 0 }).execute());
    await deleteData(runtime, ada.userId);
    const boards = await Promise.all(races.map(({ id }) => loadScoreboard(runtime, id)));
    expect(boards.map(({ contest }) => contest.cardChanges)).toEqual([0, 1, 1]);
    expect(await everything(room)).not.toContain(ada.userId);
  });

  test('leaves fingerprints only while a second attempt would be possible', async () => {
    const { room, runtime, contest, ada } = await setUp();
    await deleteData(runtime, ada.userId);
    await sweep(runtime);
    expect((await room.enter(ada, contest)).refused).toBe('attempt-spent');
    expect((await room.daily(ada)).refused).toBe('attempt-spent');
    await endContest(runtime, room.command());
    room.wait(DAY);
    await sweep(runtime);
    expect((await room.enter(ada, { id: 'daily-2027-03-01' })).refused).toBe('attempt-spent');
    room.wait(DAY);
    await sweep(runtime);
    // The contest may yet be extended for the whole class.
    expect(await rowsOf(room, 'spentAttempts')).toMatchObject([{ contestId: contest.id }]);
    room.wait(28 * DAY);
    await sweep(runtime);
    expect(await rowsOf(room, 'spentAttempts')).toEqual([]);
    expect((await room.daily(ada)).session.ending).toBeNull();
  });
});

function bytesBeside(path) {
  const folder = dirname(path);
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1').toLowerCase())
    .join();
}

test('no byte of a deleted user stays in SQLite’s files, however its pages were split', async () => {
  const path = await newSqlite();
  const room = await openFeatures(path);
  const contest = await room.open({ askId: 'email' });
  const random = seededRandom(5);
  const players = range(1500).map((n) => room.person(`Person${n}x`, `9${random(1e9)}9${random(1e8)}`));
  await Promise.all(players.map((player) => playEverything(room, player, contest)));
  const [stays, ...leavers] = players;
  await Promise.all(leavers.map(({ userId }) => deleteData(room.runtime, userId)));
  const bytes = bytesBeside(path);
  expect(players.filter(({ userId, username }) => bytes.includes(userId) || bytes.includes(username))).toEqual([stays]);
});

test('a scrub that a backup gets in the way of is finished by the sweep', async () => {
  const path = await newSqlite();
  const room = await openFeatures(path);
  const ada = room.person('Lovelace');
  await playEverything(room, ada, await room.open({ askId: 'email' }));
  const backup = new Sqlite(path, { readonly: true }).exec('begin; select * from entries');
  await deleteData(room.runtime, ada.userId);
  backup.close();
  expect(await rowsOf(room, 'pendingScrubs')).toHaveLength(1);
  await sweep(room.runtime);
  expect(await rowsOf(room, 'pendingScrubs')).toEqual([]);
  expect(bytesBeside(path)).not.toContain('lovelace');
});
