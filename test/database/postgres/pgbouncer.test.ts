import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/games/range.js';
import { pressAll, startDiscord } from '../../support/bot.js';
import { newPostgres, onServer, POSTGRES } from '../../support/engines.js';
import { scratch } from '../../support/scratch.js';

// Debian puts it where only root's PATH looks.
const PGBOUNCER = ['pgbouncer', '/usr/sbin/pgbouncer'].find((file) => !spawnSync(file, ['--version']).error);

/** The same database behind PgBouncer, which gives each transaction another of its connections. */
async function behindPgBouncer(databaseUrl) {
  const url = new URL(databaseUrl);
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const password = url.password && `password=${decodeURIComponent(url.password)}`;
  const settings = join(scratch(), 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 4',
    'server_round_robin = 1',
  ];
  writeFileSync(settings, `${lines.join('\n')}\n`);
  // It will not run as root.
  const child = spawn(PGBOUNCER, [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), settings], { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const bounced = Object.assign(url, { host: `127.0.0.1:${port}` }).href;
  await expect.poll(() => onServer('select 1', bounced)).toBeDefined();
  return bounced;
}

test.skipIf(!POSTGRES)('two processes start and serve a class behind PgBouncer', async ({ skip }) => {
  if (!PGBOUNCER) {
    console.warn('The PgBouncer test is skipped. To run it, install pgbouncer.');
    skip();
  }
  const direct = await newPostgres();
  const DATABASE_URL = await behindPgBouncer(direct);
  const { discord, start, doctor, student } = await startDiscord({ ownProcess: true });
  const bots = await Promise.all(['0', '1'].map((SHARD_IDS) => start({ DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS })));
  const channels = discord.guildIds.map((guildId) => discord.addChannel({ guildId }));
  const play = async (n) =>
    pressAll(await student(`S${n}`, channels[n % 2]).command('commute'), ['Jetpack', 'Bus', 'Bus']);
  for (const board of await Promise.all(range(20).map(play))) expect(board.text).toContain('You have won!');
  expect((await doctor({ DATABASE_URL })).isHealthy).toBe(true);

  for (const bot of bots) await bot.stop();
  const locks = `select 1 from pg_locks join pg_database on oid = database where datname = current_database() and locktype = 'advisory'`;
  expect((await onServer(locks, direct)).rows).toEqual([]);
  expect((await onServer('show statement_timeout', DATABASE_URL)).rows).toEqual([{ statement_timeout: '0' }]);
});
