import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The bot, a browser or another program, which takes a second or more for each test. */
function startsAProgram(file: string): boolean {
  const source = readFileSync(file, 'utf8');
  const helpers = [...source.matchAll(/from '(?:\.\/|[./]+support\/)([\w-]+)\.js'/g)].map(
    ([, name]) => `test/support/${name}.ts`,
  );
  return source.includes('node:child_process') || helpers.filter(existsSync).some(startsAProgram);
}

/** The rules and the features, in the test's own process and on SQLite alone. They need no build. */
function quickOnly() {
  const include = readdirSync('test', { recursive: true, encoding: 'utf8' })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.ts') && !file.startsWith('test/playground/'))
    .filter((file) => !startsAProgram(file));
  return { include, env: { TEST_POSTGRES_URL: '' }, globalSetup: [], maxWorkers: '100%' };
}

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    // The limits only catch a hang. No test passes or fails by its speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // Many tests wait for a card's next edit, so two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    globalSetup: 'test/support/announce.ts',
    ...(mode === 'quick' && quickOnly()),
  },
}));
