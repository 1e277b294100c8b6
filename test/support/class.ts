import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { isPlaying } from '../../playground/simulated/board-reader.js';
import { winRound } from '../../playground/simulated/player.js';
import { startDiscordAndBot } from './bot.js';

export const MONDAY_NOON = Date.parse('2031-03-03T12:00:00Z');
export const ONE_COMMUTE = { game: 'commute', rounds: 1 };
export const TWO_COMMUTES = { game: 'commute', rounds: 2 };

/** The least time between two edits of a card, and a little more. */
const EDIT_GAP_MS = 3000;

/** A running bot on a fixed date, with a host and the means to move time. */
export async function startClass(env = {}, options = {}) {
  const world = await startDiscordAndBot(env, { now: MONDAY_NOON, ...options });
  const { discord, channel } = world;
  const passerBy = world.student('Passer-by');

  /** The bot learns the time from the next interaction. */
  async function pass(ms) {
    discord.skip(ms);
    await passerBy.command('help');
  }

  return Object.assign(world, {
    host: world.teacher(),
    pass,
    thread: (kind = 'thread') => discord.addChannel({ kind, parentId: channel.id }),
    /** What a public message says now. */
    read: (message) => passerBy.look(message).now().text,
    /** Waits for an edit of a public message, and returns its text. */
    async shows(message, expected) {
      await pass(EDIT_GAP_MS);
      await expect.poll(() => world.read(message)).toMatch(expected);
      return world.read(message);
    },
    /** Returns once the bot has looked over all its deadlines and cards, as it does to end a contest elsewhere on time. */
    async settle() {
      const elsewhere = discord.addChannel();
      await world.teacher(elsewhere).command('contest start', { duration: '10s' });
      await pass(10_000);
      await world.posted('Final results', elsewhere);
    },
    /** The bot comes back with nothing but its database. Only with `ownProcess` is it really killed. */
    async crash(downMs = 0) {
      await world.bot.stop('SIGKILL');
      discord.skip(downMs);
      await world.start(env);
    },
  });
}

export const tableOf = (screen) => parse(screen.files[0].bytes, { bom: true });
export const rowsOf = (screen) => parse(screen.files[0].bytes, { bom: true, columns: true });
export const columnOf = (screen, title) => Object.fromEntries(rowsOf(screen).map((row) => [row.name, row[title]]));

export async function giveUp(board) {
  return (await board.press('Give up')).press('Yes, give up');
}

/** Ends every remaining round in the same way, and returns the last board. */
export async function finish(board, endRound = winRound) {
  let screen = isPlaying(board) ? await endRound(board) : board;
  while (screen.has('Next round')) screen = await endRound(await screen.press('Next round'));
  return screen;
}

export async function download(person) {
  return (await (await person.command('privacy')).press('Download my data')).files[0].bytes.toString();
}

export async function puzzlesOf(person) {
  return JSON.parse(await download(person)).games.map(({ puzzle }) => puzzle);
}

export async function deleteData(person) {
  return (await (await person.command('privacy')).press('Delete my data')).press('Yes, delete');
}
