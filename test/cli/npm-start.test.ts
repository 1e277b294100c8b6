import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { startDiscord } from '../support/bot.js';

// npm signals only the shell that it started, and Debian's shell dies without telling its child. So the script has the
// shell `exec` Node. Windows has no `exec`: there, all before the `&` only sets a variable, and Node is the next command.

async function npmStart(...args) {
  const { cwd, run } = await startDiscord();
  copyFileSync('package.json', join(cwd, 'package.json'));
  symlinkSync(resolve('dist'), join(cwd, 'dist'));
  return run(['start', '--no-update-notifier', '--', ...args], {}, { command: ['npm'] });
}

test('SIGTERM to npm start stops the bot', async () => {
  const npm = await npmStart();
  await npm.prints('is online');
  expect(await npm.stop()).toBe(0);
  expect(npm.output).toContain('Stopped.');
});

test('npm start passes its arguments on', async () => {
  expect((await (await npmStart('--port', 'none')).finish()).output).toContain('A port is a number');
});
