import { parse } from 'csv-parse/sync';
import { play } from '../../src/contests/play.js';
import { press } from '../../src/contests/press.js';
import { startContest } from '../../src/contests/start.js';
import { adviseHunt, hunt, seededRandom, shortestRides, shortestShifts, writeShift } from '../../src/games/index.js';
import { writeGradeFile } from '../../src/gradebook/file.js';
import { loadGradebook } from '../../src/gradebook/gradebook.js';
import { openForTest } from './engines.js';

export const NOON = Date.parse('2027-03-01T12:00:00Z');
const HERE = { channelId: '10', homeId: '10', guildId: '1' };

export function bestMove(state) {
  if (state.game === 'hunt') return writeShift(adviseHunt(hunt.view(state)).shift);
  if (state.game === 'map') return writeShift(shortestShifts(state.marker, state.puzzle.flag, state.puzzle)[0]);
  const { speeds } = state.puzzle;
  return String(speeds.indexOf(shortestRides(state.milesLeft, speeds)[0]) + 1);
}

/** The rules on a real database, with a clock that moves only when the test says so. */
export async function classroom(databaseUrl) {
  let time = NOON;
  let serial = 100_000_000_000_000_000n;
  const nextId = () => String(serial++);
  const runtime = { store: await openForTest(databaseUrl), random: seededRandom(7), now: () => time };
  const origin = (person, where = {}) => ({ ...HERE, ...person, id: nextId(), at: time, ...where });
  const person = (name) => ({ userId: nextId(), username: name.toLowerCase(), name });
  const host = person('Host');

  const room = {
    runtime,
    origin,
    person,
    wait(ms) {
      time += ms;
    },
    order: (more = {}, where = {}) => ({ origin: origin(host, where), contest: undefined, ...more }),
    open: (options = {}, where = {}) =>
      startContest(runtime, origin(host, where), '1', { game: 'commute', rounds: 1, ...options }),
    enter: (player, contest, options = {}, where = {}) => play(runtime, origin(player, where), contest.id, options),
    act: ({ session }, action, where = {}) =>
      press(runtime, origin({ userId: session.userId }, where), session.id, { revision: session.moveCount, ...action }),
    async win(board) {
      let current = board;
      while (!current.session.ending) {
        if (current.round?.timeIsUp) throw new Error('The time is up.');
        current = await room.act(current, { kind: 'move', move: bestMove(current.session.state) });
      }
      return current;
    },
    async winAll(player, contest, options = {}) {
      let board = await room.win(await room.enter(player, contest, options));
      while (!board.round.wrapUp) board = await room.win(await room.enter(player, contest, { advance: true }));
      return board;
    },
    async file({ format = 'csv', grade = 'score', points = 100, contest = undefined } = {}) {
      const book = await loadGradebook(runtime, room.order({ contest }), { grade, points });
      const file = writeGradeFile(book, format, points);
      return { ...file, book, table: parse(file.bytes, { bom: true, columns: format === 'csv' }) };
    },
    rows: async (options) => (await room.file(options)).table,
  };
  return room;
}
