import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const GAMES = ['commute', 'hunt', 'map'];

function medianMs(work) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(times.sort((a, b) => a - b)[2]);
}

function wayfinder(...args) {
  const { stdout } = spawnSync(process.execPath, [inRepository('dist/wayfinder-lab.mjs'), ...args], {
    encoding: 'utf8',
  });
  return stdout;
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
      checks[game] = { score: check(), ms: medianMs(check) };

      const starter = compile(`examples/${game}.cpp`);
      const starts = medianMs(() => Array.from({ length: 100 }, () => spawnSync(starter)));
      const judging = medianMs(() => wayfinder('judge', game, '--seed', 'bench', '--', starter)) - startUp;
      matches[game] = { '100 starts': starts, '100 games': judging, ratio: Number((judging / starts).toFixed(2)) };
    }
    console.log('\nChecking a correct C++ program, with Node’s own start');
    console.table(checks);
    console.log(`\nJudging a C++ starter, without the ${startUp} ms that Node takes to start, ms`);
    console.table(matches);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
