import { range } from '../../dist/src/games/range.js';
import { compare, inBatches, median, pressAway, squareWalk, withBot } from './harness.mjs';

const ROUND_TRIP_MS = 50;

function withHunters(name, count, latencyMs, measure) {
  return withBot(name, { latencyMs }, async (bench) =>
    measure(await inBatches(range(count), () => bench.person().command('hunt')), bench),
  );
}

async function figuresOf(name) {
  const slowestOf = (count) =>
    withHunters(name, count, ROUND_TRIP_MS, async (boards) => Math.max(...(await pressAway(boards, 1, squareWalk))));
  return {
    ...(await withHunters(name, 1, ROUND_TRIP_MS, async (boards, { discord }) => {
      const before = discord.calls.length;
      const waits = await pressAway(boards, 20, squareWalk);
      return {
        'API calls per move': (discord.calls.length - before) / waits.length,
        'Press to board, one player, ms': median(waits),
      };
    })),
    'Slowest of 30 who press at one moment, ms': await slowestOf(30),
    'Slowest of 300 who press at one moment, ms': await slowestOf(300),
    ...(await withHunters(name, 100, 0, async (boards, { cpuMs, peakMemory }) => {
      await pressAway(boards, 20, squareWalk);
      const before = cpuMs();
      const { length } = await pressAway(boards, 40, squareWalk);
      return { 'CPU per press, ms': (cpuMs() - before) / length, 'Peak memory, MiB': peakMemory() };
    })),
  };
}

export function baseline() {
  return compare('Beside a bare handler', 5, {
    Bare: () => figuresOf('bare'),
    Wayfinder: () => figuresOf('wayfinder'),
  });
}
