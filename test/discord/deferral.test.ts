import { EventEmitter, once } from 'node:events';
import { RESTEvents } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { reply } from '../../src/discord/answer.js';
import { connect, createClient } from '../../src/discord/client.js';
import { followDiscord } from '../../src/discord/clock.js';
import { route } from '../../src/discord/router.js';
import { range } from '../../src/games/index.js';
import { createLog } from '../../src/log.js';
import { newSqlite, openForTest } from '../support/engines.js';
import { campus } from '../support/live.js';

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
  const { discord, student } = await campus();
  await serving(discord, async (interaction) => {
    await expect.poll(() => callbacks(discord)).toBe(1);
    await reply(interaction, { content: 'At last.' }, 'public');
  });
  const answer = await student().command('slow');
  expect(answer.text).toBe('At last.');
  expect(answer.isPrivate).toBe(true);
  expect(discord.faults).toEqual([]);
});

test('300 deferred answers at once are not held to 50 a second', async () => {
  const { discord, channel, student } = await campus();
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
