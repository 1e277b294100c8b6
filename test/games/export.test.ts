import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/games/range.js';

const runModule = (source) =>
  execFileSync(process.execPath, ['--input-type=module'], { input: source, encoding: 'utf8' });

test('importing the games loads neither discord.js nor a database', () => {
  const loaded = runModule(`
    import { createRequire } from 'node:module';
    await import('wayfinder-bot/games');
    console.log(Object.keys(createRequire(process.cwd() + '/').cache).length);`);
  expect(loaded.trim()).toBe('0');
});

test('the student’s program in the teaching guide finds the treasure', () => {
  const [, program] = readFileSync('docs/ideas.md', 'utf8').match(/```js\n(.*?)```/s);
  for (const seed of range(5)) {
    expect(runModule(program.replace("'my seed'", String(seed)))).toMatch(/You found the treasure in [1-4] moves?!\n$/);
  }
});
