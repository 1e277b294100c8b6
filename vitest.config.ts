import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Whether a test file, or a support file that it imports, can start the bot, a browser or another program. */
function startsAProgram(file: string): boolean {
  const source = readFileSync(file, 'utf8');
  const helpers = [...source.matchAll(/from '(?:\.\/|[./]+support\/)([\w-]+)\.js'/g)].map(
    ([, name]) => `test/support/${name}.ts`,
  );
  return source.includes('node:child_process') || helpers.filter(existsSync).some(startsAProgram);
}

const isQuick = (file: string): boolean => !file.startsWith('test/playground/') && !startsAProgram(file);
const mocksAModule = (file: string): boolean => readFileSync(file, 'utf8').includes('vi.mock(');
/** The tests of programs start thousands of processes, and a small worker starts one several times as fast. */
const needsOwnWorker = (file: string): boolean => mocksAModule(file) || file.startsWith('test/programs/');

const ALL_FILES = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'));

export default defineConfig(({ mode }) => {
  // The quick tests are those of the rules and the features, on SQLite alone.
  const quick = mode === 'quick';
  const files = quick ? ALL_FILES.filter(isQuick) : ALL_FILES;
  const common = {
    // The limits only catch a hang. No test passes or fails by its speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    restoreMocks: true,
    // As in a worker, the canvas need not look for the system's fonts.
    env: { DISABLE_SYSTEM_FONTS_LOAD: '1', ...(quick && { TEST_POSTGRES_URL: '' }) },
  };
  return {
    test: {
      // Many tests wait for a card's next edit, so two cores have room for five.
      maxWorkers: Math.max(5, availableParallelism() - 1),
      globalSetup: quick ? [] : ['test/support/announce.ts', 'test/support/bundle.ts'],
      projects: [
        // Loading discord.js and the bot takes longer than most files' tests, so a worker does it once.
        { test: { ...common, name: 'shared', include: files.filter((file) => !needsOwnWorker(file)), isolate: false } },
        { test: { ...common, name: 'isolated', include: files.filter(needsOwnWorker) } },
      ],
    },
  };
});
