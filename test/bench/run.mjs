// `npm run bench`, or some of its parts: `npm run bench -- deal reviews`. It reads /proc, so it needs Linux.
import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEVELS } from '../../dist/src/games/game.js';
import { games } from '../../dist/src/games/list.js';
import { range } from '../../dist/src/games/range.js';
import { baseline } from './baseline.mjs';
import { crowds, postgres } from './crowds.mjs';
import { inBatches, pressAway, rounded, squareWalk, timed, withBot } from './harness.mjs';
import { scale } from './scale.mjs';

async function deal() {
  const count = 2000;
  const meanOf = async (game, level) =>
    rounded((await timed(() => range(count).map(() => games[game].deal(level, randomInt)))).ms / count);
  const table = {};
  for (const level of LEVELS)
    table[level] = { commute: await meanOf('commute', level), map: await meanOf('map', level) };
  console.log('\nMean time to deal and prove a puzzle, ms');
  console.table(table);
}

function memory() {
  return withBot('wayfinder', {}, async (bench) => {
    const table = {};
    for (const stage of range(8, 1)) {
      for (const _ of range(100)) {
        const channel = bench.discord.addChannel();
        await pressAway(await inBatches(range(100), () => bench.person({ channel }).command('hunt')), 3, squareWalk);
      }
      table[`${stage * 10_000} users`] = { now: rounded(bench.memory()), peak: rounded(bench.peakMemory()) };
    }
    console.log('\nMemory as new users keep coming, each for a command and three moves, MiB');
    console.table(table);
  });
}

function reviews() {
  return withBot('wayfinder', {}, async (bench) => {
    const hunts = await inBatches(range(100), () => bench.person().command('hunt'));
    await pressAway(hunts, 4, squareWalk);
    await pressAway(hunts, 1, (screen) => screen.has('Give up') && 'Give up');
    const bystander = [await bench.person().command('map', { size: 5, row: 2, column: 2 })];
    const table = {};
    for (const wave of range(4, 1)) {
      const start = performance.now();
      const texts = await Promise.all(hunts.map((hunt) => timed(() => hunt.press('Review'))));
      const waits = [];
      while (texts.some(({ value }) => value.now().files.length === 0)) {
        waits.push(...(await pressAway(bystander, 4, squareWalk)));
        await sleep(200);
      }
      table[`wave ${wave}`] = {
        'slowest text, ms': rounded(Math.max(...texts.map(({ ms }) => ms))),
        'slowest other press, ms': rounded(Math.max(...waits)),
        'last picture, s': rounded((performance.now() - start) / 1000),
        'bot memory, MiB': rounded(bench.memory()),
      };
    }
    console.log('\n100 hunt reviews at once');
    console.table(table);
  });
}

const parts = { baseline, scale, crowds, postgres, memory, reviews, deal };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen) await parts[name]();
