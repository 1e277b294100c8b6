import { EventEmitter, once } from 'node:events';
import { RESTEvents } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { followDiscord } from '../../src/bot/clock.js';
import { connect, createClient } from '../../src/bot/gateway.js';
import { createLog } from '../../src/bot/log.js';
import { route } from '../../src/bot/router.js';
import { reply } from '../../src/discord/replies.js';
import { range } from '../../src/games/range.js';
import { startDiscord } from '../support/bot.js';
import { newSqlite, openForTest } from '../support/engines.js';

const callbacks = ({ calls }) => calls.filter(({ path }) => path.endsWith('/callback')).length;

/** The bot's own client and router, with `/slow` as their one command. */
async function serving(discord, execute) {
  const data = { name: 'slow', description: 'Takes its time', contexts: [0], integration_types: [0] };
  const log = createLog('silent', discord.token, String);
  const client = createClient({ token: discord.token, apiUrl: discord.apiUrl });
  const app = { runtime: { store: await openForTest(await newSqlite()) }, log };
  route(client, { app, commands: [{ data, execute }], clock: followDiscord(client.rest) });
  onTestFinished(() => client.destroy());
  await connect(client, discord.token, log);
  discord.commands = [{ ...data, id: '1', type: 1, default_member_permissions: null }];
  return client;
}

test('a slow command is deferred, and then answered privately', async () => {
  const { discord, student } = await startDiscord();
  await serving(discord, async (interaction) => {
    await expect.poll(() => callbacks(discord)).toBe(1);
    await reply(interaction, { content: 'At last.' }, 'public');
  });
  const answer = await student().command('slow');
  expect(answer.text).toBe('At last.');
  expect(answer.isPrivate).toBe(true);
  expect(discord.faults).toEqual([]);
});

test.each([
  [1000, ['POST']],
  [1_000_000, ['POST', 'PATCH']],
])('a file of %i bytes is sent by the calls %j', async (size, methods) => {
  const { discord, student } = await startDiscord();
  const file = { name: 'grades.csv', bytes: Buffer.alloc(size) };
  await serving(discord, (interaction) => reply(interaction, { content: 'Here.', file }));
  const before = discord.calls.length;
  const answer = await student().command('slow');
  expect(discord.calls.slice(before).map(({ method }) => method)).toEqual(methods);
  expect([answer.isPrivate, answer.files[0].bytes.length]).toEqual([true, size]);
});

test('300 deferred answers at once are not held to 50 a second', async () => {
  const { discord, channel, student } = await startDiscord();
  const deferrals = new EventEmitter();
  const client = await serving(discord, async (interaction) => {
    await interaction.deferReply();
    deferrals.emit('deferred', interaction);
  });
  const holds = [];
  client.rest.on(RESTEvents.RateLimited, (hold) => holds.push(hold));

  // They are deferred one by one, so that no deadline times the machine.
  const deferred = [];
  for (const n of range(300)) {
    student(`Student ${n}`).seat.run('slow', {});
    deferred.push(...(await once(deferrals, 'deferred')));
  }
  await Promise.all(deferred.map((interaction) => reply(interaction, { content: 'At last.' })));

  expect(holds).toEqual([]);
  expect(discord.messagesIn(channel).map(({ content }) => content)).toEqual(Array(300).fill('At last.'));
  expect(discord.faults).toEqual([]);
});
