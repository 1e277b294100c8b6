import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { range } from '../../dist/src/games/range.js';
import { median, printTable } from './harness.mjs';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const GAMES = ['commute', 'hunt', 'map'];

function medianMs(work) {
  const times = range(5).map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times);
}

function wayfinder(...args) {
  const { stdout } = spawnSync(process.execPath, [inRepository('dist/wayfinder-lab.mjs'), ...args], {
    encoding: 'utf8',
  });
  return stdout;
}

/** In a fresh process, as the judge is, since a large one takes longer to start another. */
function msFor100Starts(program) {
  const script = `const start = performance.now();
    for (let count = 0; count < 100; count++) child_process.spawnSync(process.argv[1]);
    process.stdout.write(String(performance.now() - start));`;
  return median(range(5).map(() => Number(execFileSync(process.execPath, ['-e', script, program]))));
}

export async function programs() {
  const folder = mkdtempSync(join(tmpdir(), 'wayfinder-bench-'));
  const compile = (source) => {
    const program = join(folder, source.replaceAll(/\W/g, '-'));
    execFileSync('g++', ['-o', program, inRepository(source)]);
    return program;
  };
  try {
    const startUp = medianMs(() => wayfinder('--version'));
    const [checks, matches] = [{}, {}];
    for (const game of GAMES) {
      // Only the hunt reads these arguments, as its treasure.
      const student = [compile(`test/programs/students/${game}.cpp`), '23', '8'];
      const check = () => JSON.parse(wayfinder('check', game, '--json', '--', ...student)).score;
      checks[game] = { Score: check(), 'Check, ms': medianMs(check) };

      const starter = compile(`examples/${game}.cpp`);
      const starts = msFor100Starts(starter);
      const judging = medianMs(() => wayfinder('judge', game, '--seed', 'bench', '--', starter)) - startUp;
      matches[game] = { '100 starts, ms': starts, '100 games, ms': judging, Ratio: judging / starts };
    }
    printTable('Checking a correct C++ program', 'Game', checks);
    printTable('Judging a C++ starter', 'Game', matches);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
