import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { range } from '../../dist/src/games/range.js';
import { readExercise } from '../../dist/src/programs/exercise.js';
import { readSourceFiles } from '../../dist/src/programs/sandbox/from-disk.js';
import { createSandbox } from '../../dist/src/programs/sandbox/sandbox.js';
import { median, printTable, timed } from './harness.mjs';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const GAMES = ['commute', 'hunt', 'map'];
const MAIN = inRepository('dist/src/main.js');
/** Two correct Commutes. The plain one is as a beginner writes it, and the other uses far more of the library. */
const SOURCES = {
  plain: inRepository('playground/page/samples/commute.cpp'),
  heavy: inRepository('test/programs/students/commute.cpp'),
};
const CLASSES = [
  { size: 120, kind: 'plain' },
  { size: 120, kind: 'heavy' },
  { size: 1200, kind: 'heavy' },
];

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

async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'wayfinder-bench-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function programs() {
  return inFolder((folder) => {
    const compile = (source) => {
      const program = join(folder, source.replaceAll(/\W/g, '-'));
      execFileSync('g++', ['-o', program, inRepository(source)]);
      return program;
    };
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
  });
}

/** What the sandbox is compared with. Either command throws unless it succeeds. */
function compileAndCheck(source, folder) {
  const program = join(folder, 'commute');
  execFileSync('g++', ['-o', program, source]);
  execFileSync(process.execPath, [MAIN, 'check', 'commute', '--', program]);
}

async function msInRunningSandbox(source) {
  const handle = createSandbox();
  const files = readSourceFiles([source]);
  const examine = async () =>
    assert.equal((await handle.examine({ exercise: readExercise('commute').value }, files)).score, 100);
  await examine();
  const times = [];
  for (const _ of range(9)) times.push((await timed(examine)).ms);
  handle.stop();
  return median(times);
}

export function sandbox() {
  return inFolder(async (folder) => {
    const rows = {};
    for (const [kind, source] of Object.entries(SOURCES)) {
      const running = await msInRunningSandbox(source);
      const baseline = medianMs(() => compileAndCheck(source, folder));
      rows[kind] = {
        'g++ and check, ms': baseline,
        'Sandbox running, ms': running,
        Ratio: running / baseline,
        'From the terminal, ms': medianMs(() => execFileSync(process.execPath, [MAIN, 'check', 'commute', source])),
      };
    }
    printTable('Compiling and checking a correct Commute', 'Program', rows);
  });
}

/** Of a process and its children together. One that has just ended has none. */
function residentMebibytes(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + residentMebibytes(child), own);
  } catch {
    return 0;
  }
}

async function gradeClassOf({ size, kind }, folder) {
  const submissions = join(folder, `${size}-${kind}`);
  const files = readSourceFiles([SOURCES[kind]]);
  for (const student of range(size).map(String)) {
    mkdirSync(join(submissions, student), { recursive: true });
    for (const { name, bytes } of files) writeFileSync(join(submissions, student, name), `// ${student}\n${bytes}`);
  }
  const child = spawn(process.execPath, [MAIN, 'grade', 'commute', submissions, '--out', `${submissions}-graded`]);
  let summary = '';
  let peak = 0;
  child.stdout.on('data', (text) => (summary += text));
  const sampler = setInterval(() => (peak = Math.max(peak, residentMebibytes(child.pid))), 50);
  const { ms } = await timed(() => once(child, 'close'));
  clearInterval(sampler);
  assert(summary.includes(`Marked ${size} of ${size}`), summary);
  return { seconds: ms / 1000, peak };
}

export function grading() {
  return inFolder(async (folder) => {
    const rows = {};
    for (const { size, kind } of CLASSES) {
      // Each turn of a loop takes as long as the others, so a few stand for all.
      const loop = (size * medianMs(() => compileAndCheck(SOURCES[kind], folder))) / 1000;
      const { seconds, peak } = await gradeClassOf({ size, kind }, folder);
      rows[`${size.toLocaleString('en')} ${kind}`] = {
        'Loop of g++ and check, s': loop,
        'Grade, s': seconds,
        Ratio: seconds / loop,
        'Peak memory, MiB': peak,
      };
    }
    printTable('Grading correct submissions', 'Students', rows);
  });
}
