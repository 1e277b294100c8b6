import { once } from 'node:events';
import { Events, GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startDiscordAndSmallBot } from './small-bot-setup.js';

test('each server is served by its shard, and DMs by shard 0', async () => {
  const { discord, ada, bot, onCommand } = await startDiscordAndSmallBot(
    { recommendedShards: 2 },
    { shards: 'auto', intents: [GatewayIntentBits.Guilds] },
  );
  const shards: number[] = [];
  bot.client.ws.on('INTERACTION_CREATE' as never, (_data, shardId) => shards.push(shardId));
  onCommand((it) => it.reply('Here'));
  for (const place of [{ guildId: discord.guildIds[0] }, { guildId: discord.guildIds[1] }, { kind: 'dm' }] as const) {
    await ada.in(discord.addChannel(place)).command('go');
  }
  expect(shards).toEqual([0, 1, 0]);
  expect([0, 1, 2].map((shardId) => discord.connected(shardId))).toEqual([true, true, false]);
});

test.each([4000, 1006])('after close %i the bot resumes and gets the events it missed', async (closeCode) => {
  const { discord, ada, bot, onCommand } = await startDiscordAndSmallBot({ latencyMs: 10 });
  const resumed = once(bot.client, Events.ShardResume);
  onCommand((it) => it.reply('Back'));
  discord.dropGateway(closeCode);
  expect(discord.connected()).toBe(false);
  expect((await ada.command('go')).text).toBe('Back');
  await resumed;
  expect(discord.connected()).toBe(true);
});

test('heartbeats are acknowledged, an unknown session is invalid, and a wrong token closes with 4004', async () => {
  const { discord } = await startDiscordAndSmallBot();
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  const nextOp = async () => JSON.parse(String((await once(socket, 'message'))[0])).op;
  expect(await nextOp()).toBe(10);
  socket.send(JSON.stringify({ op: 1, d: null }));
  expect(await nextOp()).toBe(11);
  socket.send(JSON.stringify({ op: 6, d: { token: discord.token, session_id: 'none', seq: 1 } }));
  expect(await nextOp()).toBe(9);
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 0 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});
