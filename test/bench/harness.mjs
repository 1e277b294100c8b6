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
export const rounded = (value) => Number(value.toPrecision(3));

export async function timed(act) {
  const start = performance.now();
  const value = await act();
  return { value, ms: performance.now() - start };
}

/** Runs `measure` against a fresh Discord, database and bot process. `prepare` may fill the database first. */
export async function withBot(name, { latencyMs = 0, prepare, databaseUrl }, measure) {
  const cwd = mkdtempSync(join(tmpdir(), 'wayfinder-bench-'));
  const discord = await LocalDiscord.start({ latencyMs, strict: false, historyLimit: 1000 });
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
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  const mebibytes = (field) => Number(proc('status').match(new RegExp(`${field}:\\s+(\\d+)`))[1]) / 1024;
  try {
    await once(child.stdout, 'data');
    child.stdout.pipe(process.stderr);
    return await measure({
      discord,
      person,
      prepared,
      peakMemory: () => mebibytes('VmHWM'),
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

/** Everyone presses `count` times, each as soon as their board is back. Gives every wait. */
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

/** Measures two things in turn, and prints each figure's median for both, with their ratio. */
export async function compare(title, rounds, measurers) {
  const samples = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measurers)) {
      for (const [figure, value] of Object.entries(await measure())) {
        samples[figure] = { ...samples[figure], [name]: [...(samples[figure]?.[name] ?? []), value] };
      }
    }
  }
  const rowOf = (byName) => {
    const medians = Object.entries(byName).map(([name, values]) => [name, median(values)]);
    return Object.fromEntries(
      [...medians, ['ratio', medians[1][1] / medians[0][1]]].map(([name, value]) => [name, rounded(value)]),
    );
  };
  console.log(`\n${title} (median of ${rounds})`);
  console.table(Object.fromEntries(Object.entries(samples).map(([figure, byName]) => [figure, rowOf(byName)])));
}
