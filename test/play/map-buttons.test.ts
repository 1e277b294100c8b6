import fc from 'fast-check';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { customId } from '../../src/discord/custom-id.js';
import { ALL_LEVELS } from '../../src/games/game.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { map, seededRandom } from '../../src/games/index.js';
import { replay } from '../../src/games/list.js';
import { range } from '../../src/games/range.js';
import { DIRECTION_NAMES } from '../../src/games/shift.js';
import { ENGLISH as t } from '../../src/languages/list.js';
import { boardView } from '../../src/play/board.js';
import { newCompetition } from '../../src/play/competition.js';
import { blankEntry } from '../../src/play/entry.js';
import { puzzlesOf } from '../support/class.js';
import { CORNER, startClassWithDatabase, typeAll } from '../support/class-database.js';
import { holds } from '../support/property.js';

const cell = (row, column) => ({ row, column });
const sessionOf = (state) => ({
  id: '1',
  game: state.game,
  level: 'hard',
  par: 7,
  round: null,
  moveCount: state.moves.length,
  state,
});
const gridOf = ({ rows }) => rows.map(({ components }) => components.map(({ label }) => label));
const isMove = (label) => /^(?:North|South|East|West) \d$/.test(label);

test('each legal move is one button, in order and in rows of five, and Give up never comes under the one that was pressed', () => {
  holds(fc.nat(), fc.constantFrom(...ALL_LEVELS), (seed, level) => {
    const random = seededRandom(seed);
    let state = map.start(map.deal(level, random));
    let pressed = -1;
    while (state.moves.length < 8 && map.outcome(state) === 'playing') {
      const grid = gridOf(boardView(t, { session: sessionOf(state) }, 'Ada'));
      const tried = Object.values(DIRECTION_NAMES).flatMap((name) => range(8, 1).map((steps) => `${name} ${steps}`));
      const legal = tried.filter((move) => map.play(state, move).ok);
      const rows = grid.filter((row) => row.every(isMove));
      expect(rows.flat().map((label) => label.toLowerCase())).toEqual(legal);
      expect(rows.slice(0, -1).every((row) => row.length === 5)).toBe(true);
      expect(grid[pressed] ?? []).not.toContain('Give up');
      expect(grid.at(-1)).toContain('Give up');

      const index = random(legal.length);
      pressed = Math.floor(index / 5);
      state = map.play(state, legal[index]).value;
    }
  });
});

test('sixteen moves and a link to another contest share five rows with the other buttons', () => {
  const state = map.start({ ...CORNER, size: 9, rocks: [], start: cell(3, 3) });
  const times = { createdAt: 0, opensAt: 0, endsAt: 1 };
  const competition = newCompetition('contest', {
    id: '2',
    name: 'Quiz',
    game: 'map',
    rounds: 1,
    askId: 'login',
    ...times,
  });
  const round = { competition, entry: blankEntry('2', { userId: '3' }), timeIsUp: false };
  const view = boardView(t, { session: { ...sessionOf(state), round: 1 }, round }, 'Ada', {
    link: { label: 'Go to Week 2' },
  });
  expect(gridOf(view).map((row) => row.length)).toEqual([1, 5, 5, 5, 4]);
  expect(gridOf(view).at(-1)).toEqual(['West 3', 'Type a move', 'Correct my id', 'Give up']);
});

test('the buttons of a board from an earlier release still move', async () => {
  const { student, rig } = await startClassWithDatabase();
  const ada = student();
  const board = await ada.command('map', { level: 'easy' });
  await rig(ada, CORNER);
  const id = board.message.components[0].components[0].custom_id.split(':')[2];
  expect((await board.pressId(customId('step', id, 0, 'e', 4))).text).toContain('X is at row 0 column 4');
});

test('an expert board counts its flags, reads them out, and is hinted and reviewed', async () => {
  const { student, rig } = await startClassWithDatabase();
  const ada = student();
  const board = await ada.command('map', { level: 'expert' });
  expect(board.text).toMatch(/Par: 9.*any order.*4 flags left/s);
  await rig(ada, { ...CORNER, kind: 'tour', flags: [cell(0, 1), cell(0, 3), cell(2, 4), cell(4, 0)], par: 3 });
  const moved = await typeAll(board, ['e 4']);
  expect(moved.text).toContain('2 flags left');
  expect((await moved.press('Type a move')).text).toMatch(/row 2 column 4\.\n.*row 4 column 0\.\nRow 1 has a rock/);
  const idea = await moved.press('Hint');
  expect(idea.text).toMatch(/order matters.*one move can take two flags.*takes 2 moves/s);
  expect((await idea.press('Show the move')).text).toContain('Go **south 4**');

  const won = await typeAll(moved, ['s 2', 's 2', 'w 4']);
  expect(won.text).toMatch(/You collected all the flags in 4 moves!.*75 points/s);
  expect((await won.press('Review')).text).toMatch(
    /slipped away on move 2.*at par, 3 moves\*\*\neast 4, south 4, west 4/s,
  );
});

test('an expert race plays the other games on hard, and a contest does not offer the level', async () => {
  const { host, student } = await startClassWithDatabase();
  const ada = student();
  const card = await ada.command('race', { level: 'expert' });
  expect(card.text).toContain('Expert for Map, otherwise Hard');
  let board = await card.press('Play');
  for (const _ of range(2)) board = await (await winRound(board)).press('Next round');
  expect(board.text).toContain('Map · Expert');
  expect((await puzzlesOf(ada)).map((puzzle) => puzzle.par ?? puzzle.field.par)).toEqual([6, 5, 9]);
  expect((await ada.command('race', { level: 'expert', game: 'hunt' })).text).toContain('Hunt · Hard');
  await expect(host.command('contest start', { level: 'expert' })).rejects.toThrow(/level/);
});

test('a long hunt keeps its first two clues beside the latest four', () => {
  const moves = range(9).map((number) => (number % 2 ? 'n 1' : 'e 1'));
  const state = replay('hunt', { field: FIELDS.classic, treasure: { x: 1, y: 1 } }, moves);
  const { description } = boardView(t, { session: { ...sessionOf(state), steps: 1 } }, 'Ada').embed;
  expect(description.match(/(?<=\*\*)\d(?=\.\*\*)/g)).toEqual(['1', '2', '6', '7', '8', '9']);
});
