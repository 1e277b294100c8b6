// `npm run bench`, or some of its parts: `npm run bench -- deal crowds`. It reads /proc, so it needs Linux.
import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { LEVELS } from '../../dist/src/games/game.js';
import { games } from '../../dist/src/games/list.js';
import { range } from '../../dist/src/games/range.js';
import { baseline } from './baseline.mjs';
import { cards, crowds, exercises, exports, heavy, postgres } from './crowds.mjs';
import { inBatches, pressAway, printTable, squareWalk, timed, withBot } from './harness.mjs';
import { grading, programs, sandbox } from './programs.mjs';
import { scale } from './scale.mjs';

async function deal() {
  const count = 2000;
  const meanOf = async (game, level) =>
    (await timed(() => range(count).map(() => games[game].deal(level, randomInt)))).ms / count;
  const rows = {};
  for (const level of LEVELS)
    rows[level] = { 'Commute, ms': await meanOf('commute', level), 'Map, ms': await meanOf('map', level) };
  rows.expert = { 'Map, ms': await meanOf('map', 'expert') };
  printTable('Dealing a puzzle', 'Level', rows);
}

function memory() {
  return withBot('wayfinder', {}, async (bench) => {
    const mebibytes = {};
    for (const stage of range(5, 1)) {
      for (const _ of range(100)) {
        const channel = bench.discord.addChannel();
        await pressAway(await inBatches(range(100), () => bench.person({ channel }).command('hunt')), 3, squareWalk);
      }
      mebibytes[`${stage}0,000`] = bench.memory();
    }
    printTable('Memory over time', 'Users so far', { 'Memory, MiB': mebibytes });
  });
}

// Programs come first, since this process starts them ever more slowly as it grows.
const parts = {
  programs,
  sandbox,
  grading,
  deal,
  baseline,
  crowds,
  heavy,
  exercises,
  exports,
  cards,
  postgres,
  scale,
  memory,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
const { ms } = await timed(async () => {
  for (const name of chosen) await parts[name]();
});
console.log(`\nThat took ${Math.round(ms / 1000)} s.`);
