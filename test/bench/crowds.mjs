import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { range } from '../../dist/src/games/range.js';
import { median, pressAway, rounded, squareWalk, timed, withBot } from './harness.mjs';
import { writePast } from './past.mjs';

const ROUNDS = 3;

/** Everyone acts within one second, while a player in another server keeps moving. */
async function besideAPlayer({ discord, person, peakMemory }, crowd, act) {
  const elsewhere = discord.addChannel({ guildId: discord.guildIds[1] });
  const board = [await person({ channel: elsewhere }).command('map', { size: 5, row: 2, column: 2 })];
  let waits;
  const acting = crowd.map(async (one, index) => {
    await sleep((1000 * index) / crowd.length);
    return timed(() => act(one, index)).then(
      ({ ms }) => ms,
      () => undefined,
    );
  });
  Promise.all(acting).then((all) => (waits = all));
  const ownWaits = [];
  while (!waits) {
    ownWaits.push(...(await pressAway(board, 4, squareWalk)));
    await sleep(20);
  }
  return {
    unanswered: waits.filter((ms) => ms === undefined).length,
    'slowest, ms': Math.max(...waits.filter(Boolean)),
    'player elsewhere, ms': Math.max(...ownWaits),
    'peak memory, MiB': peakMemory(),
  };
}

async function report(title, cases) {
  const table = {};
  for (const [name, measure] of Object.entries(cases)) {
    const runs = [];
    for (const _ of range(ROUNDS)) runs.push(await measure());
    const figureOf = (figure) =>
      (figure === 'unanswered' ? (all) => Math.max(...all) : median)(runs.map((run) => run[figure]));
    table[name] = Object.fromEntries(Object.keys(runs[0]).map((figure) => [figure, rounded(figureOf(figure))]));
  }
  console.log(`\n${title} (median of ${ROUNDS}; the most unanswered)`);
  console.table(table);
}

function withPast(size, write, act) {
  async function prepare({ path, channel, person }) {
    const people = range(size).map(() => person());
    await writePast(path, channel, people, write);
    return people;
  }
  return () =>
    withBot('wayfinder', { prepare }, async (bench) => {
      const menu = await bench.prepared[0].command('privacy');
      const { message } = await bench.person().command('commute');
      return besideAPlayer(bench, bench.prepared, (one) => act(one, { menu, message }));
    });
}

export function crowds() {
  const term = (contests, players) => (past) => {
    past.contests(contests, '0');
    past.entries(contests * players, `n / ${players}`, `n % ${players}`);
  };
  return report('Crowds, on SQLite', {
    '100 leaderboards, 200 contests of 300': withPast(100, term(200, 300), (one) => one.command('leaderboard')),
    '50 daily leaderboards of 20,000': withPast(
      50,
      (past) => past.dailies(20_000, 1),
      (one) => one.command('leaderboard', { board: 'daily' }),
    ),
    '1,000 My rank of 5,000': withPast(1000, term(1, 5000), (one, { message }) =>
      one.look(message).pressId('1:rank:0'),
    ),
    '5 downloads of 20,000 games': withPast(
      5,
      (past) => past.games(20_000, '0'),
      (_, { menu }) => menu.press('Download'),
    ),
  });
}

async function withFarawayDatabase(server, use) {
  const admin = new pg.Client(server);
  const name = `wayfinder_bench_${process.pid}`;
  await admin.connect();
  await admin.query(`create database ${name}`);
  const link = new Worker(new URL('faraway.mjs', import.meta.url), {
    workerData: { host: admin.host, port: admin.port },
  });
  try {
    const [port] = await once(link, 'message');
    return await use(Object.assign(new URL(server), { hostname: '127.0.0.1', port, pathname: name }).href);
  } finally {
    await link.terminate();
    await admin.query(`drop database ${name} with (force)`).finally(() => admin.end());
  }
}

export function postgres() {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server)
    return console.log('\nPostgreSQL is skipped. Set TEST_POSTGRES_URL to a server where it may create databases.');
  const inLectureHall = (size, measure) => () =>
    withFarawayDatabase(server, (databaseUrl) =>
      withBot('wayfinder', { databaseUrl }, async (bench) => {
        await bench
          .person({ teacher: true })
          .command('contest start', { game: 'commute', level: 'hard', teams: 4, anonymous: true });
        const students = range(size).map(() => bench.person());
        const [card] = bench.discord.messagesIn(students[0].channel);
        return measure(bench, students, (student) => student.look(card).press('Play'));
      }),
    );
  return report('PostgreSQL, 2 ms away', {
    '30 press Play': inLectureHall(30, besideAPlayer),
    '600 press Play': inLectureHall(600, besideAPlayer),
    '600 make a move': inLectureHall(600, async (bench, students, join) =>
      besideAPlayer(bench, await Promise.all(students.map(join)), (board) => board.press('Bus')),
    ),
  });
}
