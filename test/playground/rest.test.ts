import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { button, row } from './small-bot.js';
import { startDiscordAndSmallBot } from './small-bot-setup.js';

async function startPostingBot(options?: Parameters<typeof startDiscordAndSmallBot>[0]) {
  const setup = await startDiscordAndSmallBot(options);
  const post = (body: object, channel = setup.channel) =>
    setup.bot.client.rest.post(Routes.channelMessages(channel.id), { body }) as Promise<{ id: string }>;
  return { ...setup, post };
}

test("messages beyond Discord's limits are refused", async () => {
  const { discord, post } = await startPostingBot();
  const long = (length: number) => 'x'.repeat(length);
  const options = Array.from({ length: 26 }, (_, index) => ({ label: 'x', value: `${index}` }));
  const bodies = [
    { content: long(2001) },
    { embeds: [{ title: long(257) }] },
    { embeds: [{ description: long(4000) }, { description: long(2001) }] },
    { embeds: [{ fields: [{ name: 'x', value: long(1025) }] }] },
    { components: [row(...[...'abcdef'].map((label) => button(label)))] },
    { components: [...'abcdef'].map((label) => row(button(label))) },
    { components: [row(button('a')), row(button('a'))] },
    { components: [row(button(long(81), 'a'))] },
    { components: [row(button('a', long(101)))] },
    { components: [row({ ...button('a'), emoji: { name: '→' } })] },
    { components: [row({ type: 3, custom_id: 'a', options })] },
    { content: 'x', nonce: long(26) },
    { content: 'x', flags: 64 },
  ];
  for (const body of bodies) await expect(post(body, discord.addChannel())).rejects.toMatchObject({ code: 50035 });
  await expect(post({ content: ' ' })).rejects.toMatchObject({ code: 50006 });
  await post({ content: long(2000), embeds: [{ description: long(4000) }, { description: long(2000) }] });
  expect(discord.faults).toHaveLength(bodies.length + 1);
});

test('without strictness nothing is validated or rate limited', async () => {
  const { discord, channel, post } = await startPostingBot({ strict: false, historyLimit: 6 });
  for (let count = 0; count < 8; count++) await post({ content: 'x'.repeat(2001) });
  expect(discord.messagesIn(channel)).toHaveLength(6);
  expect(discord.faults).toEqual([]);
  expect(discord.rateLimited).toBe(0);
});

test('a message that would ping is a fault', async () => {
  const { discord, ada, post } = await startPostingBot();
  await post({ content: `<@${ada.id}> @everyone`, allowed_mentions: { parse: [] } });
  expect(discord.faults).toEqual([]);
  await post({ content: `<@${ada.id}>` });
  expect(discord.faults).toEqual([`A message would ping <@${ada.id}>.`]);
});

test('an enforced nonce posts once', async () => {
  const { discord, channel, post } = await startPostingBot();
  const body = { content: 'Card', nonce: 'card', enforce_nonce: true };
  expect((await post(body)).id).toBe((await post(body)).id);
  expect(discord.messagesIn(channel)).toHaveLength(1);
});

test('the sixth write in five seconds gets a 429', async () => {
  const { discord, channel } = await startDiscordAndSmallBot();
  const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
  const url = `${discord.apiUrl}/v10/channels/${channel.id}/messages`;
  const write = () => fetch(url, { method: 'POST', headers, body: '{"content":"x"}' });
  const responses = await Promise.all(Array.from({ length: 6 }, write));
  expect(responses.map((it) => it.status).sort()).toEqual([200, 200, 200, 200, 200, 429]);
  expect(Number(responses.find((it) => !it.ok)?.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(discord.rateLimited).toBe(1);
});

test('deleted messages, lost permissions and lost access are refused without blame', async () => {
  const { discord, channel, bot, post } = await startPostingBot();
  const { id } = await post({ content: 'Card' });
  discord.deleteMessage(id);
  const edit = bot.client.rest.patch(Routes.channelMessage(channel.id, id), { body: { content: 'x' } });
  await expect(edit).rejects.toMatchObject({ code: 10008 });
  channel.botPermissions = BOT_PERMISSIONS & ~Permission.SendMessages;
  await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 50013 });
  channel.accessible = false;
  await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 50001 });
  expect(discord.faults).toEqual([]);
});

test('injected failures are retried by discord.js', async () => {
  const { discord, channel, post } = await startPostingBot();
  const failures = [{ status: 429 }, { status: 500 }, { delayMs: 5 }];
  discord.calls.length = 0;
  discord.intercept = () => failures.shift();
  await post({ content: 'x' });
  expect(discord.calls).toEqual(Array(3).fill({ method: 'POST', path: `/channels/${channel.id}/messages` }));
  expect(discord.messagesIn(channel)).toHaveLength(1);
});

test("commands are validated, keep their ids, and are listed with Discord's defaults", async () => {
  const { discord, bot } = await startDiscordAndSmallBot();
  const route = Routes.applicationCommands(bot.client.application.id);
  const { id } = discord.commands[0]!;
  const option = { type: 3, name: 'a', description: 'A' };
  const put = (command: object) =>
    bot.client.rest.put(route, { body: [{ name: 'go', description: 'Go', ...command }] });
  const optionalFirst = [option, { ...option, name: 'b', required: true }];
  for (const command of [{ name: 'Go' }, { description: '' }, { options: optionalFirst }]) {
    await expect(put(command)).rejects.toMatchObject({ code: 50035 });
  }
  await put({ options: [{ ...option, required: false }] });
  expect(await bot.client.rest.get(route)).toMatchObject([{ id, type: 1, nsfw: false, contexts: null }]);
  expect(discord.commands[0]?.options).toEqual([option]);
});

test('translations are validated, count by the longest, and are listed only on request', async () => {
  const { bot } = await startDiscordAndSmallBot();
  const route = Routes.applicationCommands(bot.client.application.id);
  const put = (command: object) =>
    bot.client.rest.put(route, { body: [{ name: 'go', description: 'Go', ...command }] });
  const translated = (count: number, name_localizations: object) => ({
    description_localizations: { de: 'Los' },
    options: [...'abcd'].map((name) => ({
      type: 4,
      name,
      description: 'A',
      description_localizations: { de: 'Ein' },
      choices: Array.from({ length: count }, (_, value) => ({ name: 'x', name_localizations, value })),
    })),
  });
  const long = 'x'.repeat(100);
  await expect(put({ description_localizations: { xx: 'Go' } })).rejects.toMatchObject({ code: 50035 });
  await expect(put(translated(1, { de: `${long}x` }))).rejects.toMatchObject({ code: 50035 });
  await expect(put(translated(20, { de: long }))).rejects.toThrow('8000');
  const command = translated(19, { de: long, fr: long });
  await put(command);
  expect(JSON.stringify(await bot.client.rest.get(route))).not.toContain('localizations');
  const query = new URLSearchParams({ with_localizations: 'true' });
  expect(await bot.client.rest.get(route, { query })).toMatchObject([command]);
});

test('a private thread has its own type, and needs Send Messages in Threads', async () => {
  const { discord, channel, bot, post } = await startPostingBot();
  const botPermissions = BOT_PERMISSIONS & ~Permission.SendMessagesInThreads;
  const thread = discord.addChannel({ kind: 'private-thread', parentId: channel.id, botPermissions });
  expect(await bot.client.rest.get(Routes.channel(thread.id))).toMatchObject({ type: 12, parent_id: channel.id });
  await expect(post({ content: 'x' }, thread)).rejects.toMatchObject({ code: 50013 });
});

test('a wrong token gets 401, and a web page 403', async () => {
  const { discord } = await startDiscordAndSmallBot();
  const status = async (path: string, headers: Record<string, string>) =>
    (await fetch(`${discord.apiUrl}/v10${path}`, { headers })).status;
  const authorization = `Bot ${discord.token}`;
  for (const path of ['/users/@me', '/applications/@me', '/oauth2/applications/@me', '/gateway/bot']) {
    expect(await status(path, { authorization })).toBe(200);
    expect(await status(path, { authorization: 'Bot wrong' })).toBe(401);
    expect(await status(path, { authorization, origin: 'https://example.com' })).toBe(403);
  }
});
