import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LocalDiscord } from '../../dist/playground/local-discord/index.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BOTS = { bare: [here('bare.mjs')], wayfinder: [here('../../dist/src/main.js'), 'bot'] };
const MS_PER_TICK = 10;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(act) {
  const start = performance.now();
  const value = await act();
  return { value, ms: performance.now() - start };
}

/** Runs `measure` against a fresh Discord, database and bot process. `prepare` may fill the database first. */
export async function withBot(name, { latencyMs = 0, prepare, databaseUrl }, measure) {
  const cwd = mkdtempSync(join(tmpdir(), 'wayfinder-bench-'));
  // A late answer is measured, and not refused.
  const discord = await LocalDiscord.start({ latencyMs, deadlineMs: 30_000, strict: false, historyLimit: 2000 });
  const channel = discord.addChannel();
  const person = (options = {}) => discord.addPerson({ name: 'Player', channel, ...options });
  const path = join(cwd, 'bench.db');
  const prepared = await prepare?.({ path, channel, person });
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: databaseUrl ?? path,
    LOG_LEVEL: 'warn',
  };
  const child = spawn(process.execPath, BOTS[name], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const proc = (file, pid = child.pid) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const mebibytes = (field, pid) => Number(proc('status', pid).match(new RegExp(`${field}:\\s+(\\d+)`))[1]) / 1024;
  const workers = () => proc(`task/${child.pid}/children`).match(/\d+/g) ?? [];
  try {
    await once(child.stdout, 'data');
    child.stdout.pipe(process.stderr);
    return await measure({
      discord,
      person,
      prepared,
      peakMemory: () => mebibytes('VmHWM'),
      workersPeakMemory: () => workers().reduce((sum, pid) => sum + mebibytes('VmHWM', pid), 0),
      memory: () => mebibytes('VmRSS'),
      cpuMs() {
        const [user, system] = proc('stat').split(') ')[1].split(' ').slice(11, 13);
        return (Number(user) + Number(system)) * MS_PER_TICK;
      },
    });
  } finally {
    child.kill('SIGKILL');
    await once(child, 'close');
    await discord.stop();
    rmSync(cwd, { recursive: true });
  }
}

/** Everyone presses `count` times, each as soon as their board is back. Returns every wait. */
export async function pressAway(screens, count, labelFor) {
  const waits = [];
  const play = async (seat) => {
    for (let turn = 0; turn < count; turn++) {
      const label = labelFor(screens[seat], turn);
      if (!label) return;
      const { value, ms } = await timed(() => screens[seat].press(label));
      screens[seat] = value;
      waits.push(ms);
    }
  };
  await Promise.all(screens.map((_, seat) => play(seat)));
  return waits;
}

/** A small square on a hunt's field. Whoever steps on the treasure stops. */
export function squareWalk(screen, turn) {
  return screen.has('North') && ['North', 'East', 'South', 'West'][turn % 4];
}

export async function inBatches(items, act) {
  const results = [];
  for (let first = 0; first < items.length; first += 50)
    results.push(...(await Promise.all(items.slice(first, first + 50).map(act))));
  return results;
}

/** Prints a Markdown table for docs/performance.md. `rows` maps each row's name to its figures, by column. */
export function printTable(title, corner, rows) {
  const columns = Object.keys(Object.values(rows)[0]);
  const show = (figure) =>
    figure === undefined ? '' : Number(figure.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });
  const lines = [
    [corner, ...columns],
    ['---', ...columns.map(() => '--:')],
    ...Object.entries(rows).map(([name, row]) => [name, ...columns.map((column) => show(row[column]))]),
  ];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** Measures two things in turn, and prints each figure's median for both, with their ratio. */
export async function compare(title, rounds, measurers) {
  const runs = Object.keys(measurers).map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of Object.values(measurers).entries()) runs[index].push(await measure());
  const [firstName, secondName] = Object.keys(measurers);
  const rows = Object.keys(runs[0][0]).map((figure) => {
    const [first, second] = runs.map((results) => median(results.map((result) => result[figure])));
    return [figure, { [firstName]: first, [secondName]: second, Ratio: second / first }];
  });
  printTable(title, 'Figure', Object.fromEntries(rows));
}
