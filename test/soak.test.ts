import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { BoardReader, isPlaying, TYPE_A_MOVE } from '../playground/simulated/board-reader.js';
import { seededRandom } from '../src/games/index.js';
import { pick } from '../src/games/random.js';
import { range } from '../src/games/range.js';
import { startDiscord } from './support/bot.js';
import { onBothEngines } from './support/engines.js';

const SEED = process.env.SOAK_SEED ?? 'soak';
const PLAYERS = 12;
const ROUNDS = 4;
const NETWORK_FAULTS = [{ status: 429 }, { status: 500 }, { status: 500 }, { delayMs: 100 }, { delayMs: 100 }];
/** What Discord says to a first answer that has missed its deadline. */
const TOO_LATE = { status: 404, code: 10_062 };

const movesShown = ({ text }) => Number(text.match(/(\d+) moves? · Par/)?.[1] ?? 0);
const isBoard = ({ text }) => text.includes('Par: ');

/** Does the same thing again until a board comes back, as a person does after "This interaction failed". */
async function retryUntilBoard(act) {
  for (;;) {
    const screen = await act().catch(() => undefined);
    if (screen && isBoard(screen)) return screen;
  }
}

/** Returns the number of moves that the player meant to make in each round. */
async function playThrough(player, random, onMove) {
  const meant = [];
  let board = await retryUntilBoard(() => player.command('play'));
  for (const round of range(ROUNDS, 1)) {
    const reader = new BoardReader();
    let moves = 0;
    for (; isPlaying(board); moves++) {
      const [shown, move, delivery] = [board, reader.bestMove(board), { twice: random(5) === 0 }];
      board = await retryUntilBoard(async () => {
        if ('press' in move) return shown.press(move.press, delivery);
        const box = await shown.press(TYPE_A_MOVE);
        // If the move has landed unseen, the outdated board is redrawn in place of the box.
        return box.modal ? box.submit(move.type, delivery) : box;
      });
      expect(board.text).toContain(`Round ${round} of`);
      // One fewer would be a move that was seen and then lost. One more would be a doubled one.
      expect(movesShown(board)).toBe(moves + 1);
      onMove();
    }
    meant.push(moves);
    const finished = board;
    if (round < ROUNDS) board = await retryUntilBoard(() => finished.press('Next round'));
  }
  return meant;
}

onBothEngines('through kills, dropped gateways and a failing API', (newDatabase) => {
  test('every move that a player saw is kept, and none is doubled', { timeout: 400_000 }, async () => {
    const world = await startDiscord({ ownProcess: true });
    const { discord } = world;
    const env = { DATABASE_URL: await newDatabase() };
    await world.start(env);
    const host = world.teacher();
    await host.command('contest start', { rounds: ROUNDS, level: 'medium', duration: '1h' });

    const random = seededRandom(SEED);
    discord.intercept = ({ path }) => {
      if (!/^\/(interactions|webhooks|channels)\//.test(path) || random(10) > 0) return undefined;
      return pick(path.endsWith('/callback') ? [...NETWORK_FAULTS, TOO_LATE] : NETWORK_FAULTS, random);
    };
    const kill = async () => {
      await world.bot.stop('SIGKILL');
      await world.start(env);
      discord.timeOutInteractions();
    };
    const disasters = [kill, () => discord.dropGateway(4000), kill, () => discord.dropGateway(1006), kill];
    let disasterOver = Promise.resolve();
    let untilNext = 10 + random(20);
    const onMove = () => {
      if (--untilNext > 0 || disasters.length === 0) return;
      untilNext = 15 + random(15);
      disasterOver = disasterOver.then(disasters.shift());
    };

    const players = range(PLAYERS).map((n) => world.student(`Player ${n}`));
    const meant = await Promise.all(
      players.map((player, n) => playThrough(player, seededRandom(`${SEED} ${n}`), onMove)),
    );
    await disasterOver;
    discord.intercept = undefined;
    await kill();
    await host.command('contest end');
    await world.posted('Final results');

    const rows = parse((await host.command('contest export')).files[0].bytes, { bom: true, columns: true });
    const stored = players.map(({ name }) => rows.find((row) => row.name === name));
    expect(stored.map((row) => range(ROUNDS, 1).map((round) => Number(row[`round_${round}_moves`])))).toEqual(meant);
    expect(stored.map(({ score }) => score)).toEqual(players.map(() => '100'));
    expect(disasters).toEqual([]);
    expect(discord.messagesIn(world.channel)).toHaveLength(2);
  });
});
