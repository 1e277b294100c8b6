import Sqlite from 'better-sqlite3';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { winRound } from '../../playground/simulated/player.js';
import { range } from '../../src/games/range.js';
import { HOUR, SECOND } from '../../src/time.js';
import { startDiscordAndBot } from '../support/bot.js';
import { onBothEngines } from '../support/engines.js';

const ONE_COMMUTE = { game: 'commute', rounds: 1 };
const rowsOf = (screen) => parse(screen.files[0].bytes, { bom: true, columns: true });
const isChannelCall = ({ path }) => path.startsWith('/channels/');

onBothEngines('a contest in Discord', (newDatabase) => {
  const start = async () => startDiscordAndBot({ DATABASE_URL: await newDatabase() });

  test('runs from its card to the gradebook', async () => {
    const { discord, channel, student, teacher, posted } = await start();
    const host = teacher();
    expect(
      (await host.command('contest start', { name: 'Week *3*', 'ask-id': 'email', rounds: 2, teams: 2 })).isPrivate,
    ).toBe(true);
    const card = await posted('Week');
    const ada = student('Lovelace');
    const box = await ada.look(card).press('Play');
    expect(box.text).toContain('Only you and this server’s contest hosts see it');
    const typo = await (await box.submit('ada')).type('Try again', 'typo@example.edu');
    const first = await typo.type('Correct my id', 'ada@example.edu');
    expect(first.isPrivate).toBe(true);
    expect(first.has('Hint')).toBe(false);
    expect(first.text).toContain('ada@example.edu');
    expect((await winRound(first)).buttons).toEqual(['Next round', 'Review', 'My rank']);

    const second = await (await ada.command('play')).press('Next round');
    expect((await (await second.press('Give up')).press('Keep playing')).buttons).toEqual(second.buttons);
    const last = await (await second.press('Give up')).press('Yes, give up');
    expect(last.text).toContain('Score: 50 of 100');
    const [, alias] = (await ada.look(card).press('My rank')).text.match(/you are \*\*(.*)\*\*/);
    await posted(alias);
    await expect(ada.command('contest end')).rejects.toThrow();

    await host.command('contest end');
    const results = await posted('Final results');
    expect(host.look(results).text).toContain('Round 1, Commute: 1 of 1 solved it, 1 at par');
    expect(JSON.stringify(discord.messagesIn(channel))).not.toMatch(/Lovelace|ada@/);
    const [all, week] = await host.suggest('contest export', 'contest', '');
    expect(all.value).toBe('all');
    expect(week.name).toBe('Week *3*');
    expect(rowsOf(await host.command('contest export', { contest: week.value, points: 20 }))).toMatchObject([
      { name: 'Lovelace', student_id: 'ada@example.edu', score: '10' },
    ]);
    expect(discord.rateLimited).toBe(0);
  });

  test('keeps extra time out of its results, and withdraws them when cancelled', async () => {
    const { discord, channel, student, teacher, posted } = await start();
    const [host, ada] = [teacher(), student('Lovelace')];
    await host.command('contest start', ONE_COMMUTE);
    await host.command('contest end');
    const results = await posted('Final results');
    expect((await ada.command('play')).text).toContain('has ended');
    await host.command('contest extend', { duration: '1h', player: ada });
    await winRound(await ada.command('play'));
    expect((await ada.command('leaderboard')).text).not.toContain('Ada');
    expect(host.look(results).now().text).toContain('Nobody played.');

    const question = await host.command('contest cancel');
    expect((await question.press('Keep it')).text).toBe('Nothing was changed.');
    await (await host.command('contest cancel')).press('Yes');
    await expect
      .poll(() => discord.messagesIn(channel).map((message) => host.look(message).text))
      .toEqual([expect.stringContaining('cancelled'), expect.stringMatching(/^The results of .* are withdrawn\.$/)]);
  });

  test('shows a crowd with awkward names as plain text, in few edits', async () => {
    const { discord, student, teacher, posted } = await start();
    const began = discord.now;
    await teacher().command('contest start', { ...ONE_COMMUTE, teams: 8, name: '*'.repeat(60) });
    const card = await posted('playing');
    const names = ['_'.repeat(32), '<@1> @everyone', '[a](https://b.example)', '\u202e```', '# big'];
    // In waves, since forty at once against real deadlines would time the machine.
    for (const _ of range(8)) {
      await Promise.all(names.map(async (name) => winRound(await student(name).look(card).press('Play'))));
    }
    const { text } = student().look(await posted('40 finished'));
    expect(text).not.toMatch(/(?<!\\)(<@|\[a|`|_|# big)|@everyone|\u202e/);
    expect(discord.rateLimited).toBe(0);
    // The post, and then an edit every 2 seconds at most, however long the crowd took.
    expect(discord.calls.filter(isChannelCall).length).toBeLessThanOrEqual(2 + (discord.now - began) / (2 * SECOND));
    expect((await teacher().command('contest export', { format: 'moodle', points: 10 })).text).toMatch(
      /Left out, with no id \(40\).*# big \(/,
    );
  });
});

test('where the bot cannot post, nothing is started', async () => {
  const { discord, channel, teacher } = await startDiscordAndBot();
  const thread = discord.addChannel({
    kind: 'thread',
    parentId: channel.id,
    botPermissions: BOT_PERMISSIONS & ~Permission.SendMessagesInThreads,
  });
  expect((await teacher(thread).command('contest start')).text).toContain('Give me **Send Messages in Threads** in');
  channel.accessible = false;
  expect((await teacher().command('contest start')).text).toContain('View Channel');
  channel.accessible = true;
  expect((await teacher().command('contest start', { duration: '10-15 min' })).text).toContain('could not read');
  expect((await teacher().command('contest export')).text).toContain('no contest');
});

test('a deleted card returns, and lost access stops only the edits', async () => {
  const { discord, channel, student, teacher, posted, bot } = await startDiscordAndBot();
  await teacher().command('contest start', ONE_COMMUTE);
  discord.deleteMessage((await posted('playing')).id);
  const board = await student().command('play');
  await posted('1 playing');
  channel.accessible = false;
  await winRound(board);
  await bot.prints('could not be updated');
  const calls = discord.calls.filter(isChannelCall).length;
  await winRound(await student('Bob').command('play'));
  expect(rowsOf(await teacher().command('contest export'))).toHaveLength(2);
  expect(discord.calls.filter(isChannelCall)).toHaveLength(calls);
  channel.accessible = true;
  await teacher().command('contest end');
  await posted('Final results');
});

test('an end that passed while the bot was down is announced once', async () => {
  const world = await startDiscordAndBot({}, { ownProcess: true });
  await world.teacher().command('contest start', { duration: '1h' });
  await world.bot.stop('SIGKILL');
  world.discord.skip(HOUR);
  await world.start();
  // Only an interaction moves the bot's clock to the test's.
  await world.student().command('help');
  await world.posted('Final results');
  await world.bot.stop();
  // As if it had died between posting the results and noting that it had.
  new Sqlite(`${world.cwd}/data/wayfinder.db`)
    .exec('update contests set results_id = null, results_changes = 1')
    .close();
  await world.start();
  await expect
    .poll(() => world.discord.calls.filter((call) => isChannelCall(call) && call.method === 'POST'))
    .toHaveLength(3);
  expect(world.discord.messagesIn(world.channel)).toHaveLength(2);
});
