import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { launch } from '../support/program.js';

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Whether the tests that need this tool must be skipped, which is then said. */
export function lacks(tool) {
  const missing = spawnSync(tool, ['--version']).status !== 0;
  if (missing) console.warn(`There is no ${tool}, so the tests that need it are skipped.`);
  return missing;
}

/** Returns a function that compiles a C++ file once, and returns the program's path. */
export function compiler() {
  const folder = mkdtempSync(join(tmpdir(), 'wayfinder-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const programs = new Map();
  return (source) => {
    if (!programs.has(source)) {
      const program = join(folder, String(programs.size));
      execFileSync('g++', ['-o', program, inRepository(source)]);
      programs.set(source, program);
    }
    return programs.get(source);
  };
}

/** Runs `check` or `judge` with --json. The time limit is so long that no test depends on it. */
export async function results(words, command, options = {}) {
  const [verb, ...rest] = words.split(' ');
  const { code, output } = await launch(
    [verb, '--timeout', '100', ...rest, '--json', '--', ...command],
    options,
  ).finish();
  const { score, tests } = JSON.parse(output);
  const crosses = tests.filter((test) => test.status === 'failed' && !test.output.startsWith('Not checked'));
  return { code, score, tests, crosses: crosses.map((test) => `${test.name}\n${test.output}`) };
}
