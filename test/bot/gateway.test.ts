import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { identifyDelayMs, RECENT_IDENTIFY_MS } from '../../src/bot/backoff.js';
import { DAY, HOUR, SECOND } from '../../src/time.js';
import { startDiscord } from '../support/bot.js';
import { relay } from '../support/class-database.js';

const LIMIT = { total: 1000, remaining: 1000, reset_after: 10 * HOUR, max_concurrency: 16 };
const answer503 = (socket) => socket.end('HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n');

/** A bot whose way to the gateway, and whose limit on logins, the test can change. */
async function startBehindRelay({ refusals = 0, refuse = answer503, remaining = 1000 } = {}) {
  const world = await startDiscord();
  const gateway = { refusals, remaining, accepted: [] };
  const server = createServer((near) => {
    near.on('error', () => {});
    if (gateway.refusals-- > 0) return near.once('data', () => refuse(near));
    const far = connect(Number(new URL(world.discord.apiUrl).port), '127.0.0.1').on('error', () => {});
    gateway.accepted.push(near);
    near.pipe(far).pipe(near);
    onTestFinished(() => void far.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const DISCORD_API_URL = await relay(world.discord, (request, response) => {
    if (!request.url.endsWith('/gateway/bot')) return false;
    const url = `ws://127.0.0.1:${server.address().port}`;
    const session_start_limit = { ...LIMIT, remaining: gateway.remaining };
    return response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ url, shards: 1, session_start_limit }));
  });
  return { ...world, gateway, bot: world.run(['bot'], { DISCORD_API_URL }) };
}

test.each([
  ['answers 503', answer503],
  ['drops the connection', (socket) => socket.destroy()],
])('while the gateway %s the bot backs off, and it ends with one session', async (_, refuse) => {
  const { bot, gateway, student } = await startBehindRelay({ refusals: 3, refuse });
  await bot.prints(/gateway is not available.*again in 1 s.*again in 2 s.*is online/s);
  expect((await student().command('commute')).text).toContain('14 mile(s)');
  expect(gateway.accepted).toHaveLength(1);
});

test.each([
  [100, '"seconds":720,'],
  [0, /0 remaining.*Trying again/],
])('with %i logins left today, a start waits', async (remaining, line) => {
  const { bot, discord } = await startBehindRelay({ remaining });
  await bot.prints(line);
  expect(discord.connected()).toBe(false);
  expect(await bot.stop()).toBe(0);
});

test('a later login also looks at how many are left', async () => {
  const { bot, discord, gateway } = await startBehindRelay();
  await bot.prints('is online');
  gateway.remaining = 0;
  discord.dropGateway(4007);
  await bot.prints('"remaining":0,"seconds":36000,');
  expect(discord.connected()).toBe(false);
  expect(await bot.stop()).toBe(0);
});

test('a gateway that refuses every session is sent fewer than 1,000 logins a day, even if it reports none used', () => {
  const sentAt = [];
  for (let now = 0; now < DAY; now += 5 * SECOND) {
    now += identifyDelayMs(LIMIT, 1, sentAt.filter((at) => at > now - RECENT_IDENTIFY_MS).length);
    sentAt.push(now);
  }
  expect(sentAt.slice(0, 4)).toEqual([0, 5, 20, 45].map((seconds) => seconds * SECOND));
  expect(sentAt.length).toBeLessThan(750);
});

test('SIGTERM does not wait for a silent gateway to answer', async () => {
  const { bot, gateway } = await startBehindRelay();
  await bot.prints('is online');
  gateway.accepted[0].unpipe();
  expect(await bot.stop()).toBe(0);
  expect(bot.output).toContain('Stopped.');
  expect(bot.output).not.toContain('The gateway connection closed.');
});
