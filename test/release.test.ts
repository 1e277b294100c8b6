import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { definitions } from '../commands/index.js';
import { BUTTONS } from '../src/bot/buttons.js';
import { copyToPostgres } from '../src/database/postgres/copy.js';
import { backUpSqlite } from '../src/database/sqlite/file.js';
import { PRIMARY_KEYS } from '../src/database/tables.js';
import { decodeCustomId } from '../src/discord/custom-id.js';
import * as games from '../src/games/index.js';
import { restoreSession } from '../src/play/session.js';
import { loadScoreboard } from '../src/play/standings.js';
import { findToken } from '../src/races/card.js';
import { writeUserData } from '../src/records/download.js';
import { loadStats } from '../src/records/stats.js';
import { newPostgres, newSqlite, POSTGRES } from './support/engines.js';
import { openFeatures } from './support/features.js';
import { playATerm } from './support/sample-data.js';
import { scratch } from './support/scratch.js';

const FIXTURES = 'test/fixtures';
/** The releases exported more than their docs showed, and only these were promised. */
const DOCUMENTED_EXPORTS = [
  'commute',
  'hunt',
  'map',
  'seededRandom',
  'shortestRides',
  'adviseHunt',
  'shortestShifts',
  'shortestRoute',
  'commuteTrack',
  'huntOverview',
  'drawMap',
  'foundSentence',
];
const TEXT_FORMATS = ['csv', 'canvas', 'moodle'];

/** A term is imported only into an attached gradebook, and whoever made no move has no row in an import. */
function importNoGaps({ contestIds, contents }) {
  for (const [index, contest] of contents.contests.entries()) {
    const [csv, ...imports] = contest.files;
    const idle = csv.filter((row) => row.round_1_moves === '0' && row.score === '0').map((row) => row.student_id);
    const withoutIdle = (rows) => rows.filter((row) => !row.some((cell) => cell && idle.includes(cell)));
    contest.files = contestIds[index] === 'all' ? [csv] : [csv, ...imports.map(withoutIdle)];
  }
}

/** What has been changed on purpose since a release, as a change to its recording. */
const CHANGED_SINCE = {
  'release-1'(recording) {
    // Canvas falls back on the Student cell, so the login follows the name.
    for (const [, canvas] of recording.contents.contests.map(({ files }) => files)) {
      for (const row of canvas.slice(2)) row[0] = `${row[0]} (${row[3]})`;
    }
    importNoGaps(recording);
  },
  'release-2': importNoGaps,
};

const optionPaths = ({ name, options = [], choices = [] }) => [
  name,
  ...[...options, ...choices].flatMap(optionPaths).map((path) => `${name} ${path}`),
];
const interfaceNames = () => [
  ...Object.keys(games).map((name) => `export ${name}`),
  ...definitions().flatMap(optionPaths),
];
const rowsOf = ({ runtime }, table) =>
  runtime.store.read((db) => db.selectFrom(table).selectAll().orderBy(PRIMARY_KEYS[table][0]).execute());
const allSessions = async (room) => (await rowsOf(room, 'sessions')).map(restoreSession);
const inOrder = (rows) => rows.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
const ranking = ({ standings }) =>
  standings.map(({ rank, userId, points, playedMs }) => ({ rank, userId, points, totalMs: playedMs }));

async function userContents({ runtime }, userId) {
  const { userId: _, ...data } = JSON.parse(await writeUserData(runtime, userId));
  const { records, practice, ...stats } = await loadStats(runtime, userId);
  const lists = Object.entries({ ...data, records, practice }).map(([name, rows]) => [name, inOrder(rows)]);
  return { ...stats, ...Object.fromEntries(lists) };
}

async function contestContents(room, contest) {
  const formats = contest === 'all' ? ['csv'] : TEXT_FORMATS;
  const files = await Promise.all(formats.map((format) => room.rows({ contest, format })));
  const board = await loadScoreboard(room.runtime, contest);
  if (!board) return { files, teams: null };
  return { files, teams: board.teams, contest: board.contest, ranking: ranking(board), tallies: board.tallies };
}

async function raceContents(room, id) {
  const { runtime } = room;
  const board = await loadScoreboard(runtime, id);
  const puzzles = (await rowsOf(room, 'sharedPuzzles'))
    .filter(({ contestId }) => contestId === id)
    .sort((a, b) => a.round - b.round)
    .map(({ puzzle }) => JSON.parse(puzzle));
  return { race: board.contest, ranking: ranking(board), puzzles, token: await findToken(runtime, id) };
}

/** What users can get out of a database. A later release may add to it, but must lose nothing. */
async function contentsOf(room, { userIds, contestIds, raceIds = [] }) {
  return {
    users: await Promise.all(userIds.map((id) => userContents(room, id))),
    contests: await Promise.all(contestIds.map((id) => contestContents(room, id))),
    races: await Promise.all(raceIds.map((id) => raceContents(room, id))),
    boards: (await allSessions(room)).map(({ id, state, points }) => ({ id, moves: state.moves, points })),
    zone: (await rowsOf(room, 'timeZones'))[0]?.zone,
  };
}

async function record(folder) {
  const path = await newSqlite();
  const room = await openFeatures(path);
  const { customIds, ...ids } = await playATerm(room);
  const controls = Object.fromEntries(customIds.map((id) => [id, decodeCustomId(id)]));
  const contents = await contentsOf(room, ids);
  mkdirSync(folder);
  backUpSqlite(path, join(folder, 'wayfinder.db'));
  writeFileSync(
    join(folder, 'expected.json'),
    JSON.stringify({ now: room.runtime.now(), names: interfaceNames(), controls, ...ids, contents }),
  );
  return room;
}

const recordingIn = (folder) =>
  // Format 3 renamed this column.
  JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8').replaceAll('"homeId"', '"termChannelId"'));

async function copyOfDatabase(folder) {
  const path = await newSqlite();
  copyFileSync(join(folder, 'wayfinder.db'), path);
  return path;
}

async function expectWhole(url, expected) {
  const room = await openFeatures(url);
  room.wait(expected.now - room.runtime.now());
  expect(await contentsOf(room, expected)).toMatchObject(expected.contents);
  for (const userId of expected.userIds) room.person('Player', userId);
  const unfinished = (await allSessions(room)).filter(({ ending, par }) => par && !ending);
  expect(unfinished.length).toBeGreaterThan(10);
  for (const session of unfinished) expect((await room.win({ session })).session.ending).toBe('won');
}

test('a recording of this release has every table and control, and opens whole', async () => {
  const { RECORD_RELEASE } = process.env;
  const folder = RECORD_RELEASE ? join(FIXTURES, `release-${RECORD_RELEASE}`) : join(scratch(), 'release');
  const room = await record(folder);
  const recording = recordingIn(folder);

  for (const table of Object.keys(PRIMARY_KEYS)) expect(await rowsOf(room, table), table).not.toEqual([]);
  expect(await rowsOf(room, 'entries')).toContainEqual(expect.objectContaining({ atDeadline: expect.any(String) }));
  expect(await rowsOf(room, 'contests')).toContainEqual(expect.objectContaining({ status: 'scheduled' }));
  expect(new Set(Object.values(recording.controls).map(({ control }) => control))).toEqual(
    new Set(Object.keys(BUTTONS)),
  );
  await expectWhole(await copyOfDatabase(folder), recording);
});

describe.each(readdirSync(FIXTURES))('%s', (release) => {
  const folder = join(FIXTURES, release);
  const expected = recordingIn(folder);
  CHANGED_SINCE[release]?.(expected);

  test('its exports, commands and options are all still there', () => {
    const promised = expected.names.filter(
      (name) => !name.startsWith('export ') || DOCUMENTED_EXPORTS.includes(name.slice('export '.length)),
    );
    expect(interfaceNames()).toEqual(expect.arrayContaining(promised));
  });

  test('its buttons mean what they meant', () => {
    expect(Object.keys(expected.controls).map(decodeCustomId)).toEqual(Object.values(expected.controls));
  });

  test('its database opens whole, and its games play on', async () =>
    expectWhole(await copyOfDatabase(folder), expected));

  test.skipIf(!POSTGRES)('its database moves to PostgreSQL whole', async () => {
    const url = await newPostgres();
    await copyToPostgres(await copyOfDatabase(folder), url, () => {});
    await expectWhole(url, expected);
  });
});
