import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { scratch } from './scratch.js';

export const BIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));
/** Nothing listens here, so a test that forgets its own address cannot reach the real Discord. */
const NOWHERE = 'http://127.0.0.1:9/api';

/** Starts the built `wayfinder`, with no settings but those given. With `group`, signals reach its children too. */
export function launch(args, { env = {}, cwd = scratch(), command = [process.execPath, BIN], group = false } = {}) {
  const [file, ...first] = command;
  const child = spawn(file, [...first, ...args], {
    cwd,
    detached: group,
    env: { PATH: process.env.PATH, DISCORD_API_URL: NOWHERE, ...env },
  });
  const program = {
    output: '',
    exit: once(child, 'close').then(([code]) => code),
    prints: (text) => expect.poll(() => program.output, { timeout: 30_000 }).toMatch(text),
    stop(signal = 'SIGTERM') {
      if (group && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
      else child.kill(signal);
      return program.exit;
    },
    async finish(input = '') {
      child.stdin.on('error', () => {}).end(input);
      return { code: await program.exit, output: program.output };
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (program.output += text));
  onTestFinished(async () => void (await program.stop('SIGKILL')));
  return program;
}
