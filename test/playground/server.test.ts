import { on, once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../playground/index.js';
import type { Action, Outcome, ServerEvent, View } from '../../playground/web/protocol.js';
import { TEST_DISCORD } from '../support/noon.js';
import { startSamplerBot } from './sampler-bot.js';

async function start(port: number | undefined) {
  let apiUrl = '';
  const playground = await startPlayground({
    port,
    deadlineMs: TEST_DISCORD.deadlineMs,
    startBot: (connection) => {
      apiUrl = connection.apiUrl;
      return startSamplerBot(connection);
    },
  });
  onTestFinished(() => playground.stop());
  return { url: playground.url, apiUrl };
}

async function connect(url: string) {
  const socket = new WebSocket(url, { origin: url });
  const events = on(socket, 'message');
  await once(socket, 'open');
  const tab = {
    socket,
    view: undefined as View | undefined,
    async send(action: Action): Promise<Outcome> {
      socket.send(JSON.stringify({ id: 1, action }));
      for (;;) {
        const event: ServerEvent = JSON.parse(String((await events.next()).value[0]));
        if ('outcome' in event) return event.outcome;
        tab.view = event.view;
      }
    },
  };
  return tab;
}

test('a port that was asked for must be free; the default gives way to another', async () => {
  const { url } = await start(undefined);
  expect((await start(undefined)).url).not.toBe(url);
  const { port } = new URL(url);
  await expect(start(Number(port))).rejects.toThrow(`Port ${port} is already in use; choose another with --port.`);
});

test('the page may load nothing from elsewhere, and no other file is served', async () => {
  const { url } = await start(0);
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(await (await fetch(`${url}/licences.txt`)).text()).toContain('@skyra/discord-components-core');
  expect((await fetch(`${url}/..%2f..%2fpackage.json`)).status).toBe(404);
});

test('a foreign Host or Origin is refused on both ports, over HTTP and WebSocket', async () => {
  for (const address of Object.values(await start(0))) {
    for (const headers of [{ host: 'example.com' }, { origin: 'http://example.com' }, { origin: 'null' }]) {
      const response = await new Promise<IncomingMessage>((resolve) => get(address, { headers }, resolve));
      expect(response.resume().statusCode).toBe(403);
      const [error] = await once(new WebSocket(address, { headers }), 'error');
      expect(error.message).toContain('403');
    }
  }
});

test('a channel keeps its latest 50 messages', async () => {
  const tab = await connect((await start(0)).url);
  for (let count = 1; count <= 52; count++)
    await tab.send({ kind: 'run', command: 'echo', values: { text: `${count}` } });
  expect(tab.view?.messages.map(({ content }) => Number(content))).toEqual(
    Array.from({ length: 50 }, (_, it) => it + 3),
  );
});

test('an impossible action is refused, and an unreadable one closes only its own tab', async () => {
  const { url } = await start(0);
  const [tab, other] = [await connect(url), await connect(url)];
  other.socket.send('{"id":1,"action":{"kind":"fly"}}');
  expect((await once(other.socket, 'close'))[0]).toBe(1007);
  expect(await tab.send({ kind: 'press', messageId: '1', customId: 'x' })).toMatchObject({ kind: 'failed' });
  expect(await tab.send({ kind: 'add-class' })).toMatchObject({
    reason: expect.stringContaining('No contest is open'),
  });
});

test('a student cannot add a class, and nobody can bring rivals into a direct message', async () => {
  const tab = await connect((await start(0)).url);
  await tab.send({ kind: 'select-person', person: 'ada', channel: 'general' });
  expect(await tab.send({ kind: 'add-class' })).toMatchObject({ reason: 'Only the teacher can add a class.' });
  await tab.send({ kind: 'select-person', person: 'ada', channel: 'dm' });
  expect(await tab.send({ kind: 'play-daily' })).toMatchObject({ reason: expect.stringContaining('direct message') });
});
