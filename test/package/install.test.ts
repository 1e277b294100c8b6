import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { commuteInCpp } from '../programs/sandbox-support.js';
import { startDiscord } from '../support/bot.js';
import { scratch } from '../support/scratch.js';

const SQLITE = resolve('node_modules/better-sqlite3');

const run = async (cwd, file, args, env = {}) =>
  (await promisify(execFile)(file, args, { cwd, env: { ...process.env, ...env } })).stdout;

const CONSUMER = `
import { type HuntState, hunt, seededRandom } from 'wayfinder-bot/games';
const state: HuntState = hunt.start(hunt.deal('easy', seededRandom(1)));
// @ts-expect-error A view has no treasure.
hunt.view(state).treasure;
`;

async function packed() {
  const folder = scratch();
  const output = await run('.', 'npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder]);
  return join(folder, output.trim().split('\n').at(-1));
}

/** Install scripts run as they do for a user, but take the checkout's SQLite as their prebuilt one and compile none. */
async function install(cwd, source) {
  const prebuilds = scratch();
  const { version } = JSON.parse(readFileSync(join(SQLITE, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(SQLITE, 'tar', ['-czf', join(prebuilds, name), 'build/Release/better_sqlite3.node']);
  const allowScripts = { 'better-sqlite3': true, 'wayfinder-bot': true };
  const overrides = { 'better-sqlite3': version };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, type: 'module', allowScripts, overrides }));
  await run(cwd, 'npm', ['install', '--prefer-offline', '--no-audit', source], {
    npm_config_ignore_scripts: 'false',
    npm_config_better_sqlite3_local_prebuilds: prebuilds,
  });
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
    await install(cwd, await source());
    const installed = { command: [join(cwd, 'node_modules', '.bin', 'wayfinder')] };

    expect((await world.run(['play', 'commute'], {}, installed).finish('3\n1\n1\n')).output).toContain('You have won!');

    writeFileSync(join(cwd, 'commute.cpp'), commuteInCpp());
    const checked = await world.run(['check', 'commute', 'commute.cpp'], {}, installed).finish();
    expect(checked.output).toMatch(/All \d+ checks passed/);

    const shipped = join(cwd, 'node_modules', 'wayfinder-bot');
    expect(readdirSync(join(shipped, 'examples'))).toEqual(readdirSync('examples'));
    // The one-file program must run far from any node_modules.
    const lab = join(scratch(), 'wayfinder-lab.mjs');
    copyFileSync(join(shipped, 'dist', 'wayfinder-lab.mjs'), lab);
    const alone = world.run(['play', 'commute'], {}, { command: [process.execPath, lab] });
    expect((await alone.finish('3\n1\n1\n')).output).toContain('You have won!');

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
      await run(cwd, resolve('node_modules/.bin/tsc'), ['--noEmit', '--strict', '--module', 'nodenext', 'consumer.ts']),
    ).toBe('');
  },
);
