import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commands } from '../commands/index.js';
import { endContest } from '../src/contests/host.js';
import { extendPlayer, removePlayer, retryRound } from '../src/contests/host-player.js';
import { loadScoreboard } from '../src/contests/standings.js';
import { claimShare, playDaily } from '../src/daily/daily.js';
import { decodeCustomId } from '../src/discord/custom-id.js';
import { boardView } from '../src/discord/views/board.js';
import { cardView } from '../src/discord/views/card.js';
import { PRIVACY } from '../src/discord/views/privacy.js';
import * as games from '../src/games/index.js';
import { FORMATS } from '../src/gradebook/file.js';
import { revive } from '../src/play/session.js';
import { startGame } from '../src/play/start.js';
import { loadStats } from '../src/records/leaderboard.js';
import { deleteData, downloadData } from '../src/records/privacy.js';
import { copyToPostgres } from '../src/store/postgres/copy.js';
import { backUpSqlite } from '../src/store/sqlite/file.js';
import { DAY } from '../src/time.js';
import { bestMove, classroom } from './support/classroom.js';
import { newPostgres, newSqlite, POSTGRES } from './support/engines.js';

const FIXTURES = 'test/fixtures';

const optionPaths = ({ name, options = [], choices = [] }) => [
  name,
  ...[...options, ...choices].flatMap(optionPaths).map((path) => `${name} ${path}`),
];
const interfaceNames = () => [
  ...Object.keys(games).map((name) => `export ${name}`),
  ...commands.flatMap(({ definition }) => optionPaths(definition)),
];
const allSessions = async ({ runtime }) =>
  (await runtime.store.read((db) => db.selectFrom('sessions').selectAll().orderBy('id').execute())).map(revive);

/** What users can get out of a database. A later release may add to it, but must lose nothing. */
async function contentsOf(room, userIds, contestIds) {
  const contents = {
    users: [],
    contests: [],
    boards: (await allSessions(room)).map(({ id, state, points }) => ({ id, moves: state.moves, points })),
  };
  const inOrder = (rows) => rows.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  for (const userId of userIds) {
    const { records, ...stats } = await loadStats(room.runtime, userId);
    const data = JSON.parse(await downloadData(room.runtime, userId));
    contents.users.push({
      ...stats,
      records: inOrder(records),
      games: inOrder(data.games),
      entries: inOrder(data.entries),
      studentIds: data.studentIds,
    });
  }
  for (const contest of contestIds) {
    const files = await Promise.all(FORMATS.map((format) => room.rows({ contest, format })));
    contents.contests.push({ files, teams: (await loadScoreboard(room.runtime, contest))?.teams ?? null });
  }
  return contents;
}

/** Leaves a row in every table, and a session of every game and level. */
async function playATerm(room) {
  const { runtime } = room;
  const [ada, bob, cy, gone] = ['Ada', 'Bob', 'Zoë', 'Gone'].map(room.person);
  const boards = [];
  for (const game of games.GAME_NAMES) {
    for (const level of ['classic', ...games.LEVELS]) {
      const start = (player) =>
        startGame(runtime, room.origin(player, { channelId: level }), { game, level, replaces: () => true });
      let open = await start(ada);
      const opening = open.session.par ? [bestMove(open.session.state)] : ['7', '2 3', 'e 2'];
      for (const move of opening) open = await room.act(open, { kind: 'move', move });
      boards.push(
        open,
        await (open.session.par ? room.win(await start(bob)) : room.act(await start(bob), { kind: 'quit' })),
      );
    }
  }
  const finished = await room.open({ name: 'Week 1', game: 'mixed', rounds: 3, teams: 2, askId: 'email' });
  for (const player of [ada, bob, cy, gone]) {
    room.wait(1);
    boards.push(await room.winAll(player, finished, { typedId: `${player.username}@example.edu` }));
  }
  await retryRound(runtime, room.order({ player: bob }), 2);
  await removePlayer(runtime, room.order({ player: cy }));
  await endContest(runtime, room.order());
  room.wait(1);
  const open = await room.open({ name: 'Homework', duration: '7 days' });
  await extendPlayer(runtime, room.order({ player: bob }), DAY);
  for (const player of [ada, gone]) boards.push(await room.enter(player, open));
  const daily = await room.winAll(ada, (await playDaily(runtime, room.origin(ada))).arrival.round.terms);
  await claimShare(runtime, room.origin(ada), daily.round.terms.id);
  await deleteData(runtime, gone.userId);
  const messages = [
    ...[...boards, daily].map((board) => boardView(board, 'Ada')),
    cardView(await loadScoreboard(runtime, open.id)),
    PRIVACY,
  ];
  const customIds = messages.flatMap(({ rows }) =>
    rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id)),
  );
  return { customIds, userIds: [ada, bob, cy].map(({ userId }) => userId), contestIds: [finished.id, open.id, 'all'] };
}

if (process.env.RECORD_RELEASE) {
  test('this release is recorded', async () => {
    const folder = join(FIXTURES, `release-${process.env.RECORD_RELEASE}`);
    mkdirSync(folder);
    const path = await newSqlite();
    const room = await classroom(path);
    const { customIds, userIds, contestIds } = await playATerm(room);
    const controls = Object.fromEntries(customIds.map((id) => [id, decodeCustomId(id)]));
    const contents = await contentsOf(room, userIds, contestIds);
    backUpSqlite(path, join(folder, 'wayfinder.db'));
    writeFileSync(
      join(folder, 'expected.json'),
      JSON.stringify({ now: room.runtime.now(), names: interfaceNames(), controls, userIds, contestIds, contents }),
    );
    expect(contents.boards.length).toBeGreaterThan(24);
  });
}

describe.each(readdirSync(FIXTURES))('%s', (release) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, release, 'expected.json'), 'utf8'));

  async function copyOfDatabase() {
    const path = await newSqlite();
    copyFileSync(join(FIXTURES, release, 'wayfinder.db'), path);
    return path;
  }

  async function expectWhole(url) {
    const room = await classroom(url);
    room.wait(expected.now - room.runtime.now());
    expect(await contentsOf(room, expected.userIds, expected.contestIds)).toMatchObject(expected.contents);
    const unfinished = (await allSessions(room)).filter(({ ending, par }) => par && !ending);
    expect(unfinished.length).toBeGreaterThan(10);
    for (const session of unfinished) expect((await room.win({ session })).session.ending).toBe('won');
  }

  test('its exports, commands and options are all still there', () => {
    expect(interfaceNames()).toEqual(expect.arrayContaining(expected.names));
  });

  test('its buttons mean what they meant', () => {
    expect(Object.keys(expected.controls).map(decodeCustomId)).toEqual(Object.values(expected.controls));
  });

  test('its database opens whole, and its games play on', async () => expectWhole(await copyOfDatabase()));

  test.skipIf(!POSTGRES)('its database moves to PostgreSQL whole', async () => {
    const url = await newPostgres();
    await copyToPostgres(await copyOfDatabase(), url, () => {});
    await expectWhole(url);
  });
});
