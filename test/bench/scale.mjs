import Sqlite from 'better-sqlite3';
import { commute, range } from '../../dist/src/games/index.js';
import { openStore } from '../../dist/src/store/open.js';
import { compare, inBatches, median, pressAway, timed, withBot } from './harness.mjs';

const GAMES_PER_USER = 100;
const CLASS = 30;
const TERM = 20;
const ACTIVE = 300;

/** Finished games, a month of dailies for each user, and a term of contests for each class of 30. */
async function fill({ path, channel, person }, games) {
  await (await openStore(path)).close();
  const file = new Sqlite(path);
  const classmates = range(CLASS).map(() => person());
  const userIds = range(games / GAMES_PER_USER).map(
    (n) => classmates[n]?.id ?? String(2n * 10n ** 17n + BigInt(n) * 7919n),
  );
  const today = new Date().toISOString().slice(0, 10);
  file.function('user_at', (n) => userIds[n % userIds.length]);
  file.function('home_at', (n) => (n === 0 ? channel.id : String(n)));
  const each = (count, insert) =>
    file.exec(
      `with recursive counter(n) as (select 0 union all select n + 1 from counter where n < ${count - 1}) ${insert} from counter`,
    );
  const users = userIds.length;
  const entry = `'player', 'Player', null, null, 0, 1, 0, 0, '', 3, 150 + n % 150, 3, 60000, null, 0`;
  file.exec('pragma cache_size = -500000; begin');
  each(
    games,
    `insert into sessions select cast(300000000000000000 + n as text), user_at(n), '1', null, null, 'commute', 'classic', 1,
    '${JSON.stringify(commute.deal('classic'))}', 3, '3,1,1', 3, 1, null, 0, 0, 'won', 100, 0, n, n, n`,
  );
  each(
    users * 30,
    `insert into entries select 'daily-' || date('${today}', '-' || (n / ${users}) || ' days'), user_at(n), ${entry}`,
  );
  each(
    users,
    `insert into daily_places select 'daily-${today}', iif(n < ${CLASS}, '${channel.guildId}', cast(n / ${CLASS} as text)), user_at(n), 'Player'`,
  );
  const contests = Math.floor(users / CLASS) * TERM;
  each(
    contests,
    `insert into contests select cast(n as text), '${channel.guildId}', home_at(n / ${TERM}), home_at(n / ${TERM}), 'Week ' || n, 'week ' || n,
    'mixed', 'easy', 3, 0, 0, null, 'finished', n, n, n, null, null, 0, 0`,
  );
  each(
    contests * CLASS,
    `insert into entries select cast(n / ${CLASS} as text), user_at(n / ${CLASS * TERM} * ${CLASS} + n % ${CLASS}), ${entry}`,
  );
  file.exec('commit').close();
  return classmates;
}

/** Moves, ends of rounds and new deals, in the mix that a contest has. */
const rideOn = (screen) => ['Subway', 'Next round'].find((label) => screen.has(label));

async function medianOver(items, act) {
  const waits = [];
  for (const item of items) waits.push((await timed(() => act(item))).ms);
  return median(waits);
}

function figuresOf(games, players) {
  return withBot(
    'wayfinder',
    { prepare: (place) => fill(place, games) },
    async ({ person, prepared: classmates, cpuMs, peakMemory }) => {
      const host = person({ teacher: true });
      await host.command('contest start', { game: 'commute', level: 'hard', rounds: 10, duration: '1h', teams: 4 });
      const boards = (await inBatches(range(players), () => person().command('play'))).slice(-ACTIVE);
      // The same number of interactions warms both bots up, however many have joined.
      await inBatches(range(3000 - players), () => host.command('play'));
      await pressAway(boards, 5, rideOn);
      const before = cpuMs();
      const crowd = await timed(() => pressAway(boards, 20, rideOn));
      const figures = {
        'time per press, 300 at once, ms': crowd.ms / crowd.value.length,
        'CPU per press, ms': (cpuMs() - before) / crowd.value.length,
        'time per press, alone, ms': await medianOver(boards.filter(rideOn), (board) => board.press(rideOn(board))),
        '/stats, ms': await medianOver(classmates, (user) => user.command('stats')),
        '/leaderboard, ms': await medianOver(classmates, (user) => user.command('leaderboard')),
        '/leaderboard daily, ms': await medianOver(classmates, (user) =>
          user.command('leaderboard', { board: 'daily' }),
        ),
        '/daily, ms': await medianOver(range(CLASS), () => person().command('daily')),
      };
      await host.command('contest cancel').then((question) => question.press('Yes'));
      const menus = await inBatches(classmates, (user) => user.command('privacy'));
      figures['/contest export all, ms'] = await medianOver(range(10), () =>
        host.command('contest export', { contest: 'all' }),
      );
      figures['Download my data, ms'] = await medianOver(menus, (menu) => menu.press('Download'));
      figures['Delete my data, ms'] = await medianOver(
        await inBatches(menus, (menu) => menu.press('Delete')),
        (question) => question.press('Yes'),
      );
      return { ...figures, 'peak memory, MiB': peakMemory() };
    },
  );
}

export function scale() {
  return compare('3,000 stored games and 300 players, against a million and 3,000', 3, {
    small: () => figuresOf(3000, 300),
    large: () => figuresOf(1_000_000, 3000),
  });
}
