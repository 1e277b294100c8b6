import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { startDiscord } from '../support/bot.js';

async function npmStart(...args) {
  const { cwd, run } = await startDiscord();
  copyFileSync('package.json', join(cwd, 'package.json'));
  symlinkSync(resolve('dist'), join(cwd, 'dist'));
  return run(['start', '--no-update-notifier', '--', ...args], {}, { command: ['npm'], group: true });
}

test('Ctrl+C stops a bot that npm start runs', async () => {
  const npm = await npmStart();
  await npm.prints('is online');
  await npm.stop('SIGINT');
  expect(npm.output).toContain('Stopped.');
});

test('npm start passes its arguments on', async () => {
  expect((await (await npmStart('--port', 'none')).finish()).output).toContain('A port is a number');
});
