import { expect, test } from 'vitest';
import { describeTimeZones } from '../../src/cli/doctor.js';
import { HOUR } from '../../src/time.js';
import { startDiscord, startDiscordAndBot } from '../support/bot.js';
import { relay } from '../support/class-database.js';

test('the bot waits for a network that comes up late, ever longer and aloud', async () => {
  const { discord, run, student } = await startDiscord();
  let isDown = true;
  const DISCORD_API_URL = await relay(discord, ({ socket }) => isDown && socket.destroy());
  const bot = run(['bot'], { DISCORD_API_URL });
  await bot.prints(/could not be reached.*again in 1 s.*again in 2 s/s);
  isDown = false;
  await bot.prints('is online');
  expect((await student().command('commute')).text).toContain('14 mile(s)');
});

test('a bot that is waiting stops on a signal, and exits once its token is rejected', async () => {
  const { discord, run } = await startDiscord();
  discord.intercept = () => ({ status: 502 });
  const [stopped, rejected] = [run(['bot']), run(['bot'], { DISCORD_TOKEN: 'not.the.token' })];
  for (const bot of [stopped, rejected]) await bot.prints('Trying again');
  expect(await stopped.stop()).toBe(0);
  discord.intercept = undefined;
  expect(await rejected.exit).toBe(1);
  expect(rejected.output).toContain('Discord rejected DISCORD_TOKEN');
});

test.each([
  [-HOUR, /warn +Clock: It is 3\d{3} s fast/],
  [HOUR, /warn +Clock: It is 3\d{3} s slow/],
])('doctor reports a clock that differs from Discord’s by %i ms', async (aheadMs, line) => {
  const { doctor } = await startDiscord({ now: Date.now() + aheadMs });
  expect((await doctor()).output).toMatch(line);
});

test.each([
  [403, 'HTTP status 403'],
  [502, 'Bad Gateway'],
])('doctor names the cause of a %i that has no words of its own', async (status, cause) => {
  const { discord, doctor } = await startDiscord();
  const DISCORD_API_URL = await relay(discord, (_, response) => response.writeHead(status).end('<html>'));
  const { isHealthy, output } = await doctor({ DISCORD_API_URL });
  expect(isHealthy).toBe(false);
  expect(output).toMatch(new RegExp(`FAIL +Token: .*${cause}`));
});

test.each([
  ['2027a', /^ok .*2027a, which is about a year old at most\.$/],
  ['2026c', /^ok .*2026c, which is 2 to 15 months old\.$/],
  ['2025c', /^warn .*2025c, which is 14 to 27 months old\. Update Node/],
  [undefined, /^skip /],
])('in March 2027, doctor gives the age of the time-zone data %s', (version, line) => {
  expect(describeTimeZones(version, new Date('2027-03-01'))).toMatch(line);
});

test('help and privacy lead to the operator', async () => {
  const { student } = await startDiscordAndBot({
    PRIVACY_URL: 'https://school.example/a_b',
    CONTACT: 'it_desk@school.example',
  });
  for (const command of ['help', 'privacy']) {
    const { text } = await student().command(command);
    expect(text).toContain('<https://school.example/a_b>');
    expect(text).toContain('it_desk@school.example');
  }
});
