import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface SpawnedPlayground {
  url: string;
  /** Its working directory, empty at the start. */
  folder: string;
  stop(): Promise<void>;
}

/** Runs the built `wayfinder playground`, with settings for a real bot that it must leave alone. */
export async function spawnPlayground(): Promise<SpawnedPlayground> {
  const folder = await mkdtemp(join(tmpdir(), 'wayfinder-playground-'));
  const child = spawn(process.execPath, [resolve('dist/src/main.js'), 'playground', '--port', '0'], {
    cwd: folder,
    env: {
      ...process.env,
      DISCORD_TOKEN: 'unused',
      DISCORD_API_URL: 'http://127.0.0.1:9/api',
      DATABASE_URL: 'real.db',
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((found, failed) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\/?\s)/.exec(output)?.[0];
      if (address) found(address);
    });
    child.on('exit', () => failed(new Error(`The playground ended without an address:\n${output}`)));
  });
  return {
    url,
    folder,
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
