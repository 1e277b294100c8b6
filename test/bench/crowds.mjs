import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { SnowflakeUtil } from 'discord.js';
import pg from 'pg';
import { range } from '../../dist/src/games/range.js';
import { inBatches, median, pressAway, printTable, squareWalk, timed, withBot } from './harness.mjs';
import { gradedTerm, withPast } from './past.mjs';

const hasFile = (screen) => screen.files.length > 0;
const says = (words) => (screen) => screen.text.includes(words);
const isBoard = (screen) => screen.has('Bus');
const hostOf = (bench, channel) => bench.person({ teacher: true, ...(channel && { channel }) });
const otherServer = ({ discord }) => discord.addChannel({ guildId: discord.guildIds[1] });
const exportTerm = (host, options) => host.command('contest export', { contest: 'all', ...options });

/** Asks until `look` returns something, for a minute at most. */
async function until(look) {
  for (const _ of range(3000)) {
    const found = look();
    if (found) return found;
    await sleep(20);
  }
  throw new Error('It never happened.');
}

/** Everyone acts within one second, while a player in another server keeps moving. */
async function besideAPlayer(bench, crowd, act, isServed) {
  const player = bench.person({ channel: otherServer(bench) });
  const newBoard = () => player.command('map', { size: 5, row: 2, column: 2 });
  const board = [await newBoard()];
  let slowestFirstAnswer = 0;
  bench.discord.intercept = ({ path }) => {
    const id = path.match(/^\/interactions\/(\d+)/)?.[1];
    if (id)
      slowestFirstAnswer = Math.max(slowestFirstAnswer, bench.discord.clock.now() - SnowflakeUtil.timestampFrom(id));
  };
  let results;
  const acting = crowd.map(async (one, index) => {
    await sleep((1000 * index) / crowd.length);
    return timed(() => act(one).then(isServed, () => false));
  });
  Promise.all(acting).then((all) => (results = all));
  const ownWaits = [];
  while (!results) {
    const { ms } = await timed(() => pressAway(board, 1, () => (ownWaits.length % 2 ? 'South' : 'North')));
    ownWaits.push(ms);
    // A game ends at 1,000 moves.
    if (!board[0].has('North')) board[0] = await newBoard();
    await sleep(20);
  }
  return {
    'Not served': results.filter(({ value }) => !value).length,
    'First answer, s': slowestFirstAnswer / 1000,
    'Full answer, s': Math.max(...results.map(({ ms }) => ms)) / 1000,
    'Player elsewhere, ms': Math.max(...ownWaits),
    'Bot, MiB': bench.peakMemory(),
    'Workers, MiB': bench.workersPeakMemory(),
  };
}

async function report(title, corner, cases) {
  const rows = {};
  for (const [name, measure] of Object.entries(cases)) rows[name] = await measure();
  printTable(title, corner, rows);
}

const CROWDS = {
  '100 `/leaderboard`, on 200 contests of 300': () =>
    withPast(100, gradedTerm(200, 300), (bench, students) =>
      besideAPlayer(bench, students, (student) => student.command('leaderboard'), says('of 300')),
    ),
  '50 `/leaderboard board:daily`, with 20,000 players': () =>
    withPast(
      50,
      (past) => past.dailies(20_000, 1),
      (bench, players) =>
        besideAPlayer(bench, players, (one) => one.command('leaderboard', { board: 'daily' }), says('Your rank')),
    ),
  '300 `/stats` and 300 daily boards, with streaks of 1,000 days': () =>
    withPast(
      300,
      (past) => past.dailies(300, 1000),
      (bench, players) =>
        besideAPlayer(
          bench,
          players,
          (one) => Promise.all([one.command('stats'), one.command('leaderboard', { board: 'daily' })]),
          ([stats, board]) => says('Streak')(stats) && says('Your rank')(board),
        ),
    ),
  '1,000 **My rank**, with 5,000 players': () =>
    withPast(1000, gradedTerm(1, 5000), async (bench, students) => {
      const { message } = await bench.person().command('commute');
      return besideAPlayer(bench, students, (one) => one.look(message).pressId('1:rank:0'), says('of 5'));
    }),
  '20 exports of 200 contests of 300': () =>
    withPast(0, gradedTerm(200, 300), (bench) =>
      besideAPlayer(bench, range(20), () => exportTerm(hostOf(bench)), hasFile),
    ),
  '40 **Download my data**, of 2,000 games each': () =>
    withPast(
      40,
      (past) => past.games(80_000, 'n % 40'),
      async (bench, players) => {
        const menus = await inBatches(players, (player) => player.command('privacy'));
        return besideAPlayer(bench, menus, (menu) => menu.press('Download'), hasFile);
      },
    ),
  '100 hunt reviews, until each has its picture': () =>
    withBot('wayfinder', {}, async (bench) => {
      const hunts = await inBatches(range(100), () => bench.person().command('hunt'));
      await pressAway(hunts, 4, squareWalk);
      await pressAway(hunts, 1, (screen) => screen.has('Give up') && 'Give up');
      const pictured = (review) => until(() => hasFile(review.now()));
      return besideAPlayer(bench, hunts, (hunt) => hunt.press('Review').then(pictured), Boolean);
    }),
};

export const crowds = () => report('Crowds', 'Crowd', CROWDS);

export function heavy() {
  const alone = (write, act, isServed) => () =>
    withPast(1, write, (bench, [user]) => besideAPlayer(bench, [user], () => act(bench, user), isServed));
  // Of the 5,000 players, the first 60 are not on it.
  const withRoster = (rows) => {
    const list = `login\n${range(rows, 60)
      .map((n) => `login${n}`)
      .join('\n')}`;
    return (bench) => exportTerm(hostOf(bench), { roster: bench.discord.upload('class.csv', list) });
  };
  const largeTerm = gradedTerm(60, 5000);
  return report('One heavy request', 'Request', {
    '`/contest status`, in a term of 60 contests of 5,000': alone(
      largeTerm,
      (bench) => hostOf(bench).command('contest status'),
      (screen) => screen.has('Debrief'),
    ),
    'An export of that term': alone(largeTerm, (bench) => exportTerm(hostOf(bench)), hasFile),
    'An export with a roster of 19,000 that lacks 60 players': alone(gradedTerm(1, 5000), withRoster(19_000), hasFile),
    'A roster of 5 MB, which is refused': alone(gradedTerm(1, 5000), withRoster(440_000), says('20,000')),
    '**Download my data**, of 20,000 games': alone(
      (past) => past.games(20_000, '0'),
      async (_, user) => (await user.command('privacy')).press('Download'),
      hasFile,
    ),
  });
}

/** The sandbox's process is counted as the bot's one worker. */
export function exercises() {
  const source = readFileSync(new URL('../../playground/page/samples/commute.cpp', import.meta.url), 'utf8');
  async function handIn(modal, index) {
    const answer = await modal.attach({ 'commute.cpp': `// ${index}\n${source}` });
    await until(() => !says('⏳')(answer.now()));
    return answer.now();
  }
  const openUpload = async (bench) => (await bench.person().command('exercise', { game: 'commute' })).press('Check');
  const classOf = (size, isRunning) => () =>
    withBot('wayfinder', {}, async (bench) => {
      for (const index of range(isRunning ? 3 : 0)) await handIn(await openUpload(bench), -index);
      const modals = await inBatches(range(size), () => openUpload(bench));
      return besideAPlayer(bench, modals, (modal) => handIn(modal, modals.indexOf(modal)), says('All '));
    });
  return report('Handing in programs', 'Correct programs', {
    'One, the first after a pause': classOf(1, false),
    'One, with the sandbox running': classOf(1, true),
    '30 at once, after a pause': classOf(30, false),
  });
}

export async function exports() {
  const timeOf = (contests, students) =>
    withPast(0, gradedTerm(contests, students), async (bench) => {
      const times = [];
      for (const _ of range(5)) times.push((await timed(() => exportTerm(hostOf(bench)))).ms);
      return median(times);
    });
  const usual = await timeOf(30, 300);
  const rowOf = (ms) => ({ 'Export, ms': ms, Ratio: ms / usual });
  printTable('An export as a term grows', 'Term', {
    '300 students and 30 contests': rowOf(usual),
    '3,000 students and 30 contests': rowOf(await timeOf(30, 3000)),
    '300 students and 300 contests': rowOf(await timeOf(300, 300)),
  });
}

export async function cards() {
  const lagBeside = (races) =>
    withBot('wayfinder', {}, async (bench) => {
      const channel = otherServer(bench);
      const host = hostOf(bench, channel);
      await host.command('contest start', { game: 'commute' });
      const card = host.look(bench.discord.messagesIn(channel)[0]);
      const raceCards = await inBatches(range(races), () => bench.person().command('race'));
      await inBatches(raceCards, (raceCard) => raceCard.press('Play'));
      const lags = [];
      for (const _ of range(3)) {
        const before = card.now().text;
        await bench.person({ channel }).look(card.message).press('Play');
        lags.push((await timed(() => until(() => card.now().text !== before))).ms);
      }
      return { 'Slowest, s': Math.max(...lags) / 1000 };
    });
  await report('A contest’s card', 'Meanwhile, in another server', {
    Nothing: () => lagBeside(0),
    '900 races, whose cards all need an edit': () => lagBeside(900),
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
        await hostOf(bench).command('contest start', { game: 'commute', level: 'hard', teams: 4, anonymous: true });
        const students = range(size).map(() => bench.person());
        const [card] = bench.discord.messagesIn(students[0].channel);
        return measure(bench, students, (student) => student.look(card).press('Play'));
      }),
    );
  const joining = (bench, students, join) => besideAPlayer(bench, students, join, isBoard);
  return report('PostgreSQL', 'Crowd', {
    '30 press **Play**': inLectureHall(30, joining),
    '600 press **Play**': inLectureHall(600, joining),
    '600 make a move': inLectureHall(600, async (bench, students, join) =>
      besideAPlayer(bench, await inBatches(students, join), (board) => board.press('Bus'), says('mile')),
    ),
    '600 `/stats`': inLectureHall(600, (bench, students) =>
      besideAPlayer(
        bench,
        students,
        (student) => student.command('stats'),
        (screen) => !says('try again')(screen),
      ),
    ),
  });
}
