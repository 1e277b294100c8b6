import { parse } from 'csv-parse/sync';
import { whereToPlay } from '../../src/contests/choose.js';
import { extendContest } from '../../src/contests/extension.js';
import { startContest } from '../../src/contests/plan.js';
import { whichDaily } from '../../src/daily/daily.js';
import { adviseHunt, hunt, seededRandom, shortestRides, shortestRoute } from '../../src/games/index.js';
import { writeShift } from '../../src/games/shift.js';
import { writeExport } from '../../src/gradebook/export.js';
import { loadResults } from '../../src/gradebook/results.js';
import { ENGLISH } from '../../src/languages/list.js';
import { enterRound } from '../../src/play/enter.js';
import { press } from '../../src/play/press.js';
import { findOwnRank, loadPublicScores } from '../../src/play/standings.js';
import { loadLeaderboard } from '../../src/records/leaderboard.js';
import { startOfDay } from '../../src/time.js';
import { UserError } from '../../src/user-error.js';
import { openForTest } from './engines.js';
import { NOON } from './noon.js';

const HERE = { channelId: '10', termChannelId: '10', guildId: '1' };

export function bestMove(state) {
  if (state.game === 'hunt') return writeShift(adviseHunt(hunt.view(state)).shift);
  if (state.game === 'map') return writeShift(shortestRoute(state)[0]);
  const { speeds } = state.puzzle;
  return String(speeds.indexOf(shortestRides(state.milesLeft, speeds)[0]) + 1);
}

/** A refusal as a value, such as `{ refused: 'overlap' }`, so that a test can compare it with others' results. */
export function settled(promise) {
  return promise.catch((error) => (error instanceof UserError ? { refused: error.reason } : Promise.reject(error)));
}

/** The rules on a real database, with a clock that moves only when the test says so. */
export async function openFeatures(databaseUrl) {
  let time = NOON;
  let serial = 100_000_000_000_000_000n;
  const nextId = () => String(serial++);
  const runtime = { store: await openForTest(databaseUrl), random: seededRandom(7), now: () => time };
  const actor = (person, where = {}) => ({ ...HERE, ...person, id: nextId(), at: time, ...where });
  const players = new Map();
  function person(name, userId = nextId()) {
    players.set(userId, { userId, username: name.toLowerCase(), name });
    return players.get(userId);
  }
  const host = person('Host');
  const { language } = ENGLISH;

  async function goTo(destination, actor) {
    return { ...(await settled(enterRound(runtime, actor, destination.contestId))), other: destination.other };
  }

  const room = {
    runtime,
    actor,
    person,
    people: (...names) => names.map((name) => person(name)),
    wait(ms) {
      time += ms;
    },
    command: (more = {}, where = {}) => ({ host: actor(host, where), contest: undefined, ...more }),
    /** Returns the contest, or the refusal. */
    async open({ opens, opensIn, closes, duration, timezone, ...options } = {}, where = {}) {
      const settings = { game: 'commute', rounds: 1, language: language.code, ...options };
      const times = { opens, opensIn, closes, duration, timezone, language };
      const started = await settled(startContest(runtime, actor(host, where), settings, times));
      return started.contest ?? started;
    },
    extend: (duration, { player, ...which } = {}, command = room.command(which)) =>
      settled(extendContest(runtime, command, { duration, language }, player)),
    enter: (player, contest, options = {}, where = {}) =>
      settled(enterRound(runtime, actor(player, where), contest.id, options)),
    /** As `/play` and `/daily` do: the board or the refusal, with whatever else is waiting as `other`. */
    play: async (player) => goTo(await whereToPlay(runtime, actor(player)), actor(player)),
    daily: async (player, where = {}) => goTo(await whichDaily(runtime, actor(player, where)), actor(player, where)),
    act({ session }, action, where = {}) {
      const owner = players.get(session.userId);
      return settled(press(runtime, actor(owner, where), session.id, { revision: session.moveCount, ...action }));
    },
    async win(board, where = {}) {
      let current = board;
      while (!current.session.ending) {
        if (current.round?.timeIsUp) throw new Error('The time is up.');
        current = await room.act(current, { kind: 'move', move: bestMove(current.session.state) }, where);
      }
      return current;
    },
    rank: async (player, { id }) => findOwnRank(runtime, actor(player), id, await loadPublicScores(runtime, id)),
    leaderboard: (board, page = 1, guildId = HERE.guildId) =>
      loadLeaderboard(runtime, { ...HERE, guildId, board, day: startOfDay(time), page }),
    async winAll(player, contest, options = {}) {
      let board = await room.win(await room.enter(player, contest, options));
      while (!board.round.summary) board = await room.win(await room.enter(player, contest, { advance: true }));
      return board;
    },
    async file({ format = 'csv', grade = 'score', points = 100, contest = undefined } = {}) {
      const book = await loadResults(runtime, room.command({ contest }), grade);
      const { file, lists } = await writeExport(book, { format, grade, points }, undefined, time);
      return { ...file, book, lists, table: parse(file.bytes, { bom: true, columns: format === 'csv' }) };
    },
    rows: async (options) => (await room.file(options)).table,
  };
  return room;
}
