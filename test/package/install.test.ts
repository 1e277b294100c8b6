import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { startDiscord } from '../support/bot.js';
import { scratch } from '../support/scratch.js';

const run = async (cwd, file, ...args) => (await promisify(execFile)(file, args, { cwd })).stdout;

const CONSUMER = `
import { type HuntState, hunt, seededRandom } from 'wayfinder-bot/games';
const state: HuntState = hunt.start(hunt.deal('easy', seededRandom(1)));
// @ts-expect-error A view has no treasure.
hunt.view(state).treasure;
`;

async function packed() {
  const folder = scratch();
  const name = (await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)).trim().split('\n').at(-1);
  return join(folder, name);
}

// The git URL installs the last commit, not the working tree.
test.each([
  ['npm pack', packed],
  ['a git URL', async () => `git+${pathToFileURL(resolve('.')).href}`],
])(
  'installed from %s, the package does all that it does in the checkout',
  { timeout: 1_500_000 },
  async (_, source) => {
    const world = await startDiscord();
    const { cwd } = world;
    const allowScripts = { 'better-sqlite3': true, 'wayfinder-bot': true };
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, type: 'module', allowScripts }));
    await run(cwd, 'npm', 'install', await source());
    const installed = { command: [join(cwd, 'node_modules', '.bin', 'wayfinder')] };

    expect((await world.run(['play', 'commute'], {}, installed).finish('3\n1\n1\n')).output).toContain('You have won!');

    await world.start({}, installed);
    const review = await (await winRound(await world.student().command('hunt'))).press('Review');
    await expect.poll(() => review.now().files).toHaveLength(1);

    const playground = world.run(['playground', '--port', '0'], {}, installed);
    await playground.prints(/http:\S+\n/);
    const [address] = playground.output.match(/http:\S+/);
    const [, script] = (await (await fetch(address)).text()).match(/<script[^>]* src="([^"]+)"/);
    expect((await fetch(new URL(script, address))).status).toBe(200);

    writeFileSync(join(cwd, 'consumer.ts'), CONSUMER);
    expect(
      await run(cwd, resolve('node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'consumer.ts'),
    ).toBe('');
  },
);
