import { range } from '../../dist/src/games/range.js';
import { compare, inBatches, median, pressAway, timed, withBot } from './harness.mjs';
import { writePast } from './past.mjs';

const GAMES_PER_USER = 100;
const CLASS = 30;
const TERM = 20;
const ACTIVE = 300;

/** Finished games, a month of dailies for each user, and a term of contests for each class of 30. */
async function fill({ path, channel, person }, games) {
  const classmates = range(CLASS).map(() => person());
  const users = games / GAMES_PER_USER;
  const contests = Math.floor(users / CLASS) * TERM;
  await writePast(path, channel, classmates, (past) => {
    past.games(games, `n % ${users}`);
    past.dailies(users, 30, `iif(n < ${CLASS}, '${channel.guildId}', cast(n / ${CLASS} as text))`);
    past.contests(contests, `n / ${TERM}`);
    past.entries(contests * CLASS, `n / ${CLASS}`, `n / ${CLASS * TERM} * ${CLASS} + n % ${CLASS}`);
  });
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
        'Time per press, 300 at once, ms': crowd.ms / crowd.value.length,
        'CPU per press, ms': (cpuMs() - before) / crowd.value.length,
        'Time per press, one at a time, ms': await medianOver(boards.filter(rideOn), (board) =>
          board.press(rideOn(board)),
        ),
        '`/stats`, ms': await medianOver(classmates, (user) => user.command('stats')),
        '`/leaderboard`, ms': await medianOver(classmates, (user) => user.command('leaderboard')),
        '`/leaderboard board:daily`, ms': await medianOver(classmates, (user) =>
          user.command('leaderboard', { board: 'daily' }),
        ),
        '`/daily`, ms': await medianOver(range(CLASS), () => person().command('daily')),
      };
      await host.command('contest cancel').then((question) => question.press('Yes'));
      const menus = await inBatches(classmates, (user) => user.command('privacy'));
      figures['`/contest export contest:all`, ms'] = await medianOver(range(10), () =>
        host.command('contest export', { contest: 'all' }),
      );
      figures['**Download my data**, ms'] = await medianOver(menus, (menu) => menu.press('Download'));
      figures['**Delete my data**, ms'] = await medianOver(
        await inBatches(menus, (menu) => menu.press('Delete')),
        (question) => question.press('Yes'),
      );
      return { ...figures, 'Peak memory, MiB': peakMemory() };
    },
  );
}

export function scale() {
  return compare('A large database', 1, {
    Small: () => figuresOf(3000, 300),
    Large: () => figuresOf(1_000_000, 3000),
  });
}
